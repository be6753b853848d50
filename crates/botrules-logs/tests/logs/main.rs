//! Sample lines, a generated log, and real servers' logs.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod budget;
mod formats;
mod identity;
mod rules;
mod servers;
mod suggest;
mod wrappings;

use botrules_logs::{CrawlerTraffic, Error, Log, Options, Report, analyze};

const GOOGLEBOT: &str = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";

fn try_read(log: impl AsRef<[u8]>, change: impl FnOnce(&mut Options)) -> Result<Report, Error> {
    let mut options = Options::default();
    change(&mut options);
    analyze([Log::new("log", log.as_ref())], &options)
}

fn read(log: impl AsRef<[u8]>, change: impl FnOnce(&mut Options)) -> Report {
    try_read(log, change).unwrap()
}

/// A line of May 2026, at a `time` such as `17 10:00:00`, for a `request` such as `/a 200`.
fn line(client: &str, time: &str, request: &str, user_agent: &str) -> String {
    let ((day, clock), (url, status)) =
        (time.split_once(' ').unwrap(), request.split_once(' ').unwrap());
    format!(
        "{client} - - [{day}/May/2026:{clock} +0000] \"GET {url} HTTP/1.1\" {status} 100 \"-\" \"{user_agent}\"\n"
    )
}

fn identities(crawler: &CrawlerTraffic) -> [u64; 3] {
    [crawler.traffic.verified, crawler.traffic.spoofed, crawler.traffic.unverified]
}

fn codes(report: &Report) -> Vec<&str> {
    report.findings.iter().map(|finding| finding.code).collect()
}

#[test]
fn a_retired_hosts_incident() {
    let (reader, writer) = std::io::pipe().unwrap();
    std::thread::spawn(|| testkit::incident::write(writer, 1));
    let mut options = Options::default();
    options.what_if_bytes = Some(850);
    let report = analyze([Log::new("log", reader)], &options).unwrap();
    assert_eq!(
        Vec::from_iter(
            report.summary().iter().map(|it| it.render(botrules_logs::Language::English))
        ),
        [
            "732,498 requests for 696,907 distinct URLs; unparsed lines: 0.",
            "Logged bytes, which are not network traffic: 1,731,625,272 bytes (1.73 GB, 1.61 GiB).",
            "At 850 bytes each: 622,623,300 bytes (0.62 GB, 0.58 GiB), which is 64.0% less.",
            "Crawlers: 698,400 requests for 696,907 distinct URLs; 1,493 repeats (0.214%).",
        ]
    );
    assert_eq!(
        (report.purposes[0].traffic.distinct_urls, report.all_crawlers.parameters[0].count),
        (696_907, 696_907)
    );
    assert!(codes(&report).contains(&"mostly-distinct"));
}
