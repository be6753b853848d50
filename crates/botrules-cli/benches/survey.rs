//! `botrules survey` beside `gzip -dc`, over archives of the reference data's real files.
//! It needs GNU time.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};

use testkit::{measure, race, warc};

fn main() -> Result<(), Box<dyn Error>> {
    let data = std::env::var("BOTRULES_DATA").or(Err("set BOTRULES_DATA"))?;
    let files = fs::read_dir(format!("{data}/sites"))?.map(|entry| fs::read(entry?.path()));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("sites.warc.gz").display().to_string();
    let survey = [env!("CARGO_BIN_EXE_botrules"), "survey", &path, "--format", "jsonl"];
    let quick = [&survey[..], &["--no-lint"]].concat();
    let alone = [&["taskset", "-c", "0"][..], &quick].concat();
    let commands: [(_, &[_]); _] = [
        ("gzip -dc", &["gzip", "-dc", &path]),
        ("survey --no-lint", &quick),
        ("  on one core", &alone),
        ("survey", &survey),
    ];

    // A file that was seen before is not read again, so real archives lie between these two.
    for (title, is_unique) in [("each with a file of its own", true), ("sharing the files", false)]
    {
        println!("65,000 sites, {title}");
        write_archive(&path, &files, 65_000, is_unique)?;
        race(&commands, 3)?;
    }
    write_archive(&path, &files, 650_000, true)?;
    measure("ten times the sites, --no-lint", &quick, 2).map(drop)
}

fn write_archive(path: &str, files: &[Vec<u8>], sites: u32, is_unique: bool) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    for (n, body) in (0..sites).zip(files.iter().cycle()) {
        // Not in order, as in a real crawl.
        let url =
            format!("https://www.site-{:08x}.example/robots.txt", n.wrapping_mul(0x9e37_79b1));
        let comment = if is_unique { format!("\n# {n}") } else { String::new() };
        let request = warc::record("request", &url, b"GET /robots.txt HTTP/1.1\r\n\r\n");
        let response = warc::response(&url, "200 OK", &[body, comment.as_bytes()].concat());
        out.write_all(&[warc::gzip(&request), warc::gzip(&response)].concat())?;
    }
    out.flush()
}
