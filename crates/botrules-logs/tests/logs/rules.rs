use botrules::Robots;
use botrules_logs::Version;

use crate::*;

fn version(rules: &str, since: Option<&str>) -> Version {
    Version::new(
        Robots::parse(format!("User-agent: *\n{rules}")),
        since.map(|time| time.parse::<jiff::Timestamp>().unwrap().try_into().unwrap()),
    )
}

#[test]
fn a_request_is_judged_by_the_rules_then_in_force_with_grace() {
    for (client, time, url, violations) in [
        ("192.0.2.1", "09 23:00:00", "/old", 1),
        ("192.0.2.1", "10 01:00:00", "/old", 0),
        ("192.0.2.1", "10 23:59:59", "/new", 0),
        ("192.0.2.1", "11 00:00:00", "/new", 1),
        ("192.0.2.1", "10 01:00:00", "/r", 1),
        ("192.0.2.1", "12 00:00:00", "/robots.txt", 0),
        ("203.0.113.1", "12 00:00:00", "/new", 0),
    ] {
        let report = read(line(client, time, &format!("{url} 200"), GOOGLEBOT), |options| {
            options.ranges = identity::ranges();
            options.robots = vec![
                version("Disallow: /new\nDisallow: /r", Some("2026-05-10T00:00Z")),
                version("Disallow: /old\nDisallow: /r", None),
            ];
        });
        assert_eq!(report.crawlers[0].traffic.violations, violations, "{client} {time} {url}");
    }
}

#[test]
fn delay_breaches_do_not_depend_on_the_order_of_lines() {
    for (delay, breaches) in [("10", 3), ("1", 2), ("0.5", 1)] {
        let log = ["19", "00", "10", "10", "10", "30"]
            .map(|s| line("192.0.2.1", &format!("17 10:00:{s}"), "/ 200", "ClaudeBot"));
        let report = read(log.concat(), |options| {
            options.robots.push(version(&format!("Crawl-delay: {delay}"), None));
        });
        assert_eq!(report.crawlers[0].delay_breaches, breaches, "{delay}");
    }
}

#[test]
fn a_proposal_is_priced_and_its_losses_are_listed() {
    let requests = [
        ("/a/1 200", GOOGLEBOT),
        ("/a/1 200", GOOGLEBOT),
        ("/a/2 404", GOOGLEBOT),
        ("/a/3 200", "GPTBot"),
        ("/b 200", GOOGLEBOT),
        ("/a/4 200", "Firefox"),
    ];
    let log =
        requests.map(|(request, agent)| line("192.0.2.1", "17 10:00:00", request, agent)).concat();
    let proposal =
        read(log, |options| options.proposed = Some(Robots::parse("User-agent: *\nDisallow: /a")))
            .proposed
            .unwrap();
    assert_eq!(
        (proposal.saved_requests, proposal.saved_bytes, proposal.search_urls_closed),
        (4, 400, 1)
    );
    assert_eq!(proposal.search_urls[0].name, "/a/1");
}

#[test]
fn a_missing_or_failing_file_is_found_if_crawling_went_on() {
    for (status, page_time, expected) in [
        (410, "17 11:00:00", Some("robots-gone")),
        (503, "17 11:00:00", Some("robots-failing")),
        (503, "17 09:00:00", None),
        (200, "17 11:00:00", None),
    ] {
        let log = line("192.0.2.1", page_time, "/a 200", GOOGLEBOT)
            + &line("192.0.2.1", "17 10:00:00", &format!("/robots.txt {status}"), GOOGLEBOT);
        assert_eq!(
            codes(&read(log, |_| {})).into_iter().find(|code| code.starts_with("robots-")),
            expected
        );
    }
}

#[test]
fn a_deny_list_spares_verified_crawlers_and_proxies() {
    let log = ["192.0.2.1", "203.0.113.1", "10.0.0.1"]
        .map(|client| line(client, "17 10:00:00", "/trap/a 200", GOOGLEBOT))
        .concat();
    let report = read(
        log + &line("192.0.2.2", "17 10:00:00", "/ 200", GOOGLEBOT)
            + &line("192.0.2.2", "17 10:00:00", "/trap/ 200", "a")
            + &line("203.0.113.2", "17 10:00:00", "/trapeze 200", "a"),
        |options| {
            (options.ranges, options.honeypots) = (identity::ranges(), vec!["/trap/".into()]);
            options.trusted_proxies.push("10.0.0.0/8".parse().unwrap());
        },
    );
    assert_eq!(
        Vec::from_iter(report.to_deny().map(|address| address.to_string())),
        ["203.0.113.1"]
    );
}
