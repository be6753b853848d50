//! `botrules audit` of 100,000 pages that nginx serves on loopback, with no delay.
//! It needs nginx and GNU time.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use testkit::Daemon;

const PAGES: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    // Page /12 links to /120 to /129, besides a menu of 40 links, and is about 10 KB long.
    let children: String =
        (0..10).map(|digit| format!("<a href=${{uri}}{digit}>child</a>")).collect();
    let menu: String =
        (0..40).map(|i| format!("<li><a class=menu href=/closed/{i}>item</a>")).collect();
    let text =
        "<p class=text>Some <b>words</b> that fill the page, as words do, for a line or so.</p>"
            .repeat(45);
    let site = Daemon::nginx(&format!(
        r#"access_log off; default_type text/html; set $a "{text}"; set $b "{menu}";
        location = /robots.txt {{ return 200 "User-agent: *\nDisallow: /closed/"; }}
        location / {{ return 200 "<link rel=stylesheet href=/a.css>$b$a{children}$a"; }}"#
    ));
    let start = Instant::now();
    let output = Command::new("/usr/bin/time")
        .args([
            "-f",
            "%M",
            env!("CARGO_BIN_EXE_botrules"),
            "audit",
            &site.url("/"),
            "--format",
            "json",
        ])
        .args(["--delay", "0", "--concurrency", "16", "--max-pages", &PAGES.to_string()])
        .env("NO_PROXY", "*")
        .output()?;
    let (seconds, report) = (
        start.elapsed().as_secs_f64(),
        serde_json::from_slice::<serde_json::Value>(&output.stdout)?,
    );
    let kilobytes: f64 =
        String::from_utf8(output.stderr)?.lines().last().unwrap_or_default().parse()?;
    let pages = report["pages"].as_f64().unwrap_or_default();
    println!(
        "{pages} pages, {} bytes: {:.0} pages a second, {:.0} MB resident",
        report["bytes"],
        pages / seconds,
        kilobytes / 1e3
    );
    Ok(())
}
