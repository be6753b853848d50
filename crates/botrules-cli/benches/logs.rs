//! `botrules logs` beside GoAccess, DuckDB and `wc -l`, `suggest` beside `logs`, and both on ten
//! times the lines. It needs those programs and GNU time. Given the path of a log in the combined
//! format, it times only that, beside DuckDB.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};

use testkit::traffic::Site;
use testkit::{measure, race};

const BOTRULES: &str = env!("CARGO_BIN_EXE_botrules");

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(log) = std::env::args().skip(1).find(|it| !it.starts_with("--")) {
        return beside_duckdb(&log, &log).map(drop);
    }
    let folder = tempfile::tempdir()?;
    let [log, report, robots] = ["access.log", "report.json", "robots.txt"]
        .map(|name| folder.path().join(name).display().to_string());
    fs::write(&robots, "User-agent: *\nDisallow: /admin/\n")?;
    let logs = [BOTRULES, "logs", &log, "--format", "json"];
    let suggest = [BOTRULES, "suggest", &log, "--robots", &robots, "--format", "json"];

    testkit::incident::write(File::create(&log)?, 1)?;
    let seconds = measure("a retired host: logs", &logs, 5)?;
    let peer = measure("GoAccess", &["goaccess", &log, "--log-format=COMBINED", "-o", &report], 1)?;
    println!("botrules is {:.1}× as fast", peer / seconds);
    testkit::incident::write(File::create(&log)?, 10)?;
    let longer = measure("ten times the lines: logs", &logs, 3)?;
    println!("that takes {:.1}× as long\n", longer / seconds);

    let shop = Site::named("shop with parameters");
    shop.write(File::create(&log)?, 1_400_000, 1, drop)?;
    let counting = beside_duckdb("a shop: logs", &log)?;
    let suggesting = measure("a shop: suggest", &suggest, 5)?;
    println!("suggest takes {:.1}× as long as logs", suggesting / counting);
    shop.write(File::create(&log)?, 14_000_000, 1, drop)?;
    let longer = measure("ten times the lines: suggest", &suggest, 2)?;
    println!("that takes {:.1}× as long\n", longer / suggesting);

    for names in [5, 500] {
        write_bots(&log, names)?;
        measure(&format!("{names} bots: logs"), &logs, 2)?;
        measure(&format!("{names} bots: suggest"), &suggest, 2)?;
    }
    Ok(())
}

/// DuckDB gives only the requests, bytes and distinct URLs of each User-Agent.
fn beside_duckdb(name: &str, log: &str) -> Result<f64, Box<dyn Error>> {
    let query = format!(
        "SELECT column9, count(*), sum(try_cast(column7 AS bigint)), \
         count(DISTINCT split_part(column5, ' ', 2)) \
         FROM read_csv('{log}', delim = ' ', header = false, all_varchar = true) GROUP BY 1"
    );
    let logs = [BOTRULES, "logs", log, "--format", "json"];
    let duckdb = ["duckdb", "-c", &query];
    Ok(race(&[(name, &logs), ("DuckDB", &duckdb), ("wc -l", &["wc", "-l", log])], 9)?[0])
}

/// Writes 4 million lines, in which so many bots share the requests for 8,000 URLs evenly.
fn write_bots(path: &str, names: usize) -> std::io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    for line in 0..4_000_000 {
        let (name, url) = (line % names, line / 500);
        writeln!(
            out,
            "192.0.2.1 - - [17/May/2026:10:00:00 +0000] \"GET /articles/a-long-title-{url}?from{url}=1 HTTP/1.1\" 200 1 \"https://site.example/{url}\" \"Number{name}Bot/1.0\""
        )?;
    }
    out.flush()
}
