//! The whole `check` command on long CSV lists: its time, and on Linux its peak memory.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROBOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/robots.txt");
const AGENTS: [&str; 5] = ["Googlebot", "bingbot", "GPTBot", "ClaudeBot", "AdsBot-Google"];

fn main() -> io::Result<()> {
    for format in ["text", "jsonl", "csv"] {
        check(100_000, format)?;
    }
    check(10_000_000, "jsonl")
}

fn check(urls: usize, format: &str) -> io::Result<()> {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_botrules"))
        .args(["check", "--robots", ROBOTS, "--urls", "-", "--format", format])
        .args(AGENTS.map(|agent| format!("--agent={agent}")))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()?;
    let mut list = BufWriter::new(child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?);
    writeln!(list, "Address,Status,Title")?;
    for (i, folder) in (0..urls).zip(["products", "admin", "admin/help", "blog"].iter().cycle()) {
        writeln!(list, "https://example.com/{folder}/page-{i}.html?ref={i},200,\"Page, {i}\"")?;
    }
    list.flush()?;
    // The command has read all but a pipeful, and waits for more.
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    drop(list);
    assert_eq!(child.wait()?.code(), Some(1), "some URLs are disallowed");
    let seconds = start.elapsed().as_secs_f64();
    println!("{urls:>10} URLs × 5 agents as {format:<5} {seconds:>6.2} s, peak {}", peak.trim());
    Ok(())
}
