//! Records other than rules.

use std::time::Duration;

use botrules::{Dialect, Robots, Rules};

use crate::rules;

fn under_star(lines: &str) -> Rules {
    rules(format!("User-agent: *\n{lines}"), "bot", Dialect::Rfc9309)
}

#[test]
fn records_of_the_whole_file() {
    let robots = Robots::parse(
        "Sitemap: https://example.com/a.xml\nUser-agent: *\nNoindex: /old\nSitemap:\nDisallow: /\n\
         sitemap: /b.xml\nHost: example.com\nHost: other.example\nClean-param: a&b /x*\nClean-param: c",
    );
    assert!(robots.sitemaps().eq(["https://example.com/a.xml", "/b.xml"]));
    assert_eq!(robots.host().as_deref(), Some("example.com"));
    let [first, second] = robots.clean_params().collect::<Vec<_>>().try_into().unwrap();
    assert!(first.parameters().eq(["a", "b"]));
    assert_eq!((first.path(), second.path()), (Some("/x*"), None));
    let unknown = robots.unknown_records().map(|record| (record.written_key(), record.value()));
    assert!(unknown.eq([(&b"Noindex"[..], &b"/old"[..])]));
}

#[test]
fn crawl_delays() {
    for (value, millis) in
        [("10", Some(10_000)), ("0.25", Some(250)), (".5", Some(500)), ("0", Some(0))]
            .into_iter()
            .chain(["", ".", "-1", "inf", "NaN", "1e3", "[5]", "1.2.3"].map(|value| (value, None)))
    {
        let delay = under_star(&format!("Crawl-delay: {value}")).crawl_delay();
        assert_eq!(delay, millis.map(Duration::from_millis), "{value}");
    }
    assert_eq!(
        under_star(&format!("Crawl-delay: {}", "9".repeat(400))).crawl_delay(),
        Some(Duration::from_secs(3_000_000_000))
    );
}

#[test]
fn each_agent_of_a_joined_group_gets_the_delay_under_its_name() {
    let file = "Crawl-delay: 9\nUser-agent: a\nCrawl-delay: 1\nUser-agent: b\nUser-agent: *\nCrawl-delay: 2\n\
                User-agent: c\nDisallow: /\nUser-agent: d\nDisallow: /";
    let delay = |token| rules(file, token, Dialect::Rfc9309).crawl_delay().map(|d| d.as_secs());
    assert_eq!(["a", "b", "other", "c", "d"].map(delay), [Some(1), Some(2), Some(2), None, None]);
}

#[test]
fn request_rates() {
    let rate = |value| under_star(&format!("Request-rate: {value}")).request_rates().next();
    for (value, requests, seconds) in
        [("1/10", 1, 10), ("100/15m", 100, 900), ("5 / 1H", 5, 3600), ("3/d", 3, 86_400)]
    {
        assert_eq!(
            rate(value).map(|r| (r.requests(), r.period().as_secs())),
            Some((requests, seconds))
        );
    }
    let night = rate("4/2s 2300-06:30").unwrap();
    assert_eq!(night.interval(), Duration::from_millis(500));
    assert_eq!(night.window(), Some((Duration::from_secs(82_800), Duration::from_secs(23_400))));
    for value in ["10", "0/1", "1/0", "1/", "1/5x", "1/5 2500-2600", "1/5 ä-ö"] {
        assert_eq!(rate(value), None, "{value}");
    }
}

#[test]
fn a_groups_licenses_replace_the_global_ones() {
    let file =
        "License: https://example.com/all\nUser-agent: a\nLicense: https://example.com/a\nAllow: /";
    assert!(rules(file, "a", Dialect::Rfc9309).licenses().eq(["https://example.com/a"]));
    assert!(rules(file, "b", Dialect::Rfc9309).licenses().eq(["https://example.com/all"]));
}

#[test]
#[cfg(feature = "usage")]
fn content_usage_by_path_as_in_the_drafts_example() {
    let rules = under_star(
        "Allow: /\nDisallow: /never/\nContent-Usage: /ai-ok/ train-ai=y\nContent-Usage: train-ai=n",
    );
    let train = |path| rules.content_usage(path).allows("train-ai");
    assert_eq!(["/test", "/ai-ok/test", "/never/test"].map(train), [Some(false), Some(true), None]);
}

#[test]
#[cfg(feature = "usage")]
fn content_usage_is_a_structured_field() {
    for (statements, expected) in [
        ("train-ai=y, train-ai=n", Some(false)),
        ("train-ai=n, train-ai=y;why=\"a,b\", other=(1 2)", Some(true)),
        ("train-ai=y, train-ai=yes", None),
        ("train-ai=\"y\"", None),
        ("train-ai=y, Search=n", None),
        ("train-ai=n\nContent-Usage: train-ai=y", Some(false)),
        ("train-ai=y\nContent-Usage: train-ai=n", Some(false)),
        ("train-ai=n\nContent-Usage: /a\tsearch=y", None),
    ] {
        let rules = under_star(&format!("Content-Usage: {statements}"));
        assert_eq!(rules.content_usage("/a").allows("train-ai"), expected, "{statements}");
    }
}

#[test]
#[cfg(feature = "usage")]
fn content_signals() {
    let rules = under_star(
        "Content-Signal: search=yes,AI-Train = No, use=reference\nContent-Signal: /blog/ ai-train=yes",
    );
    let signal = rules.content_signal("/");
    assert_eq!(
        ["search", "ai-train", "ai-input"].map(|label| signal.allows(label)),
        [Some(true), Some(false), None]
    );
    assert_eq!(signal.value("use"), Some("reference"));
    assert_eq!(rules.content_signal("/blog/a").allows("ai-train"), Some(true));
}

#[test]
fn unknown_records_are_those_of_the_crawler_s_groups() {
    let robots =
        Robots::parse("A: 0\nUser-agent: a\nB: 1\nAllow: /\nUser-agent: *\nC: 2\nAllow: /");
    let rules = robots.rules_for(&botrules::Agent::token("b"));
    assert!(rules.unknown_records().map(|record| record.value()).eq([b"2"]));
}
