//! `botrules survey` on one core and on all, over archives of the reference data's real files.
//! It needs GNU time.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};

use testkit::{measure, warc};

fn main() -> Result<(), Box<dyn Error>> {
    let data = std::env::var("BOTRULES_DATA").or(Err("set BOTRULES_DATA"))?;
    let files = fs::read_dir(format!("{data}/sites"))?.map(|entry| fs::read(entry?.path()));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("sites.warc.gz").display().to_string();

    for (sites, runs) in
        [(65_000, &[(1, false), (0, false), (0, true)][..]), (650_000, &[(0, false)])]
    {
        let mut out = BufWriter::new(File::create(&path)?);
        for (n, body) in (0..sites).zip(files.iter().cycle()) {
            // Not in order, as in a real crawl.
            let url = format!(
                "https://www.site-{:08x}.example/robots.txt",
                u32::wrapping_mul(n, 2_654_435_761)
            );
            out.write_all(&warc::gzip(&warc::record(
                "request",
                &url,
                b"GET /robots.txt HTTP/1.1\r\n\r\n",
            )))?;
            out.write_all(&warc::gzip(&warc::response(&url, "200 OK", body)))?;
        }
        out.flush()?;
        for &(cores, lints) in runs {
            let mut command = if cores == 1 { vec!["taskset", "-c", "0"] } else { vec![] };
            command.extend([env!("CARGO_BIN_EXE_botrules"), "survey", &path, "--format", "jsonl"]);
            command.extend((!lints).then_some("--no-lint"));
            let (cores, lint) =
                (["all cores", "one core"][cores], ["no lint", "lint"][usize::from(lints)]);
            let seconds = measure(&format!("{sites} sites, {cores}, {lint}"), &command, 2)?;
            println!("  {:.0} a second", f64::from(sites) / seconds);
        }
    }
    Ok(())
}
