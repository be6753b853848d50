//! The whole `check` command on long CSV lists: its time and memory, on all cores and on one.
//! It needs GNU time.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};

use testkit::race;

const ROBOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/robots.txt");
const AGENTS: [&str; 5] = ["Googlebot", "bingbot", "GPTBot", "ClaudeBot", "AdsBot-Google"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("urls.csv").display().to_string();
    for (urls, formats, rounds) in
        [(1_000_000, &["text", "jsonl", "csv"][..], 5), (10_000_000, &["jsonl"], 1)]
    {
        write_list(&list, urls)?;
        for format in formats {
            // Some URLs are disallowed, and so the exit status must be 1.
            let mut check = vec!["sh", "-c", r#""$@"; [ $? = 1 ]"#, "sh"];
            check.extend([env!("CARGO_BIN_EXE_botrules"), "check", "--robots", ROBOTS]);
            check.extend(["--urls", &list, "--format", format]);
            check.extend(AGENTS.iter().flat_map(|agent| ["--agent", agent]));
            let alone = [&["taskset", "-c", "0"][..], &check].concat();
            let name = format!("{urls} URLs × 5 agents as {format}");
            race(&[(&name, &check), ("  on one core", &alone)], rounds)?;
        }
    }
    Ok(())
}

fn write_list(path: &str, urls: usize) -> std::io::Result<()> {
    let mut list = BufWriter::new(File::create(path)?);
    writeln!(list, "Address,Status,Title")?;
    for (i, folder) in (0..urls).zip(["products", "admin", "admin/help", "blog"].iter().cycle()) {
        writeln!(list, "https://example.com/{folder}/page-{i}.html?ref={i},200,\"Page, {i}\"")?;
    }
    list.flush()
}
