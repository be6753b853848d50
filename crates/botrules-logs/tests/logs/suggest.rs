use botrules::{Agent, Robots, SplitUrl};
use botrules_logs::{Suggestion, UrlList, suggest};
use botrules_reason::{Audience, Cohort, Diff};
use testkit::traffic::{Label, Request, SITES, Site};

use crate::*;

const ROBOTS: &str = "User-agent: *\nDisallow: /admin/\n";

fn log_of(site: &str, lines: usize, seed: u64) -> (String, Vec<Request>) {
    let (mut log, mut requests) = (Vec::new(), Vec::new());
    Site::named(site).write(&mut log, lines, seed, |request| requests.push(request)).unwrap();
    (String::from_utf8(log).unwrap(), requests)
}

fn try_suggest(log: &str, robots: &str, keep: &[&str]) -> Result<Suggestion, Error> {
    let mut list = UrlList::default();
    keep.iter().for_each(|url| list.insert(SplitUrl::parse(url).unwrap()));
    suggest([Log::new("log", log.as_bytes())], robots.as_bytes(), &list, &Options::default())
}

/// A suggestion, of which what holds for every one is checked.
fn suggested(log: &str, robots: &str, keep: &[&str]) -> Suggestion {
    let suggestion = try_suggest(log, robots, keep).unwrap();
    let diff = Diff::new(
        &Robots::parse(robots),
        &Robots::parse(suggestion.draft()),
        &Audience::everyone(),
    );
    let mut changes = diff.cohorts().iter().flat_map(Cohort::all_changes);
    assert!(diff.undecided().is_empty() && changes.all(|change| !change.new.is_allowed()));
    assert!(suggestion.rules.len() <= 12);
    let mut lines = suggestion.robots.lines();
    assert!(robots.lines().all(|old| lines.any(|new| new == old)), "{}", suggestion.robots);
    suggestion
}

fn is_open(suggestion: &Suggestion, agent: &str, url: &str) -> bool {
    Robots::parse(suggestion.draft()).rules_for(&Agent::new(agent)).check_path(url).is_allowed()
}

fn rules(suggestion: &Suggestion) -> Vec<&str> {
    suggestion.rules.iter().map(|rule| &*rule.rule).collect()
}

/// The share of the crawlers' wasted requests that the draft closes, and a kept URL that it closes.
fn score<'r>(suggestion: &Suggestion, requests: &'r [Request]) -> (f64, Option<&'r str>) {
    let draft = Robots::parse(suggestion.draft());
    let [google, bing] = ["Googlebot", "bingbot"].map(|name| draft.rules_for(&Agent::new(name)));
    let is_closed = |it: &&Request| !google.check_path(&it.url).is_allowed();
    let wasted = requests.iter().filter(|it| it.is_crawler && it.label == Label::Waste);
    let mut kept = requests.iter().filter(|it| it.label == Label::Keep);
    let harmed = kept.find(|it| is_closed(it) || !bing.check_path(&it.url).is_allowed());
    (
        wasted.clone().filter(is_closed).count() as f64 / wasted.count() as f64,
        harmed.map(|it| &*it.url),
    )
}

#[test]
fn each_kind_of_site_loses_its_waste_and_nothing_else() {
    let mut faults = Vec::new();
    for (site, (lines, seed)) in SITES.iter().flat_map(|it| [(it, (3_000, 1)), (it, (30_000, 2))]) {
        let (log, requests) = log_of(site.name, lines, seed);
        let suggestion = suggested(&log, ROBOTS, &[]);
        let (closed, harmed) = score(&suggestion, &requests);
        // A rule must also spare the good URLs that the log happens not to have.
        let harmed = harmed
            .map(String::from)
            .or_else(|| score(&suggestion, &log_of(site.name, 5_000, 9).1).1.map(String::from));
        let is_enough = match site.name.split(' ').next() {
            Some("healthy") => suggestion.rules.is_empty() && suggestion.robots == ROBOTS,
            Some("shop") => closed >= 0.95,
            _ => closed >= 0.8,
        };
        let result =
            format!("{} ({lines}): {closed:.3} {harmed:?} {:?}", site.name, rules(&suggestion));
        println!("{result}");
        faults.extend((!is_enough || harmed.is_some()).then_some(result));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_order_of_the_lines_does_not_matter() {
    let (log, _) = log_of("wiki", 10_000, 3);
    let backwards = String::from_iter(log.lines().rev().map(|line| format!("{line}\n")));
    let [a, b] =
        [log, backwards].map(|log| serde_json::to_string(&suggested(&log, ROBOTS, &[])).unwrap());
    assert_eq!(a, b);
}

/// 300 lists, each also in two other orders.
fn sorted_lists(agent: &str) -> String {
    let urls =
        (0..300).flat_map(|n| ["", "?sort=a", "?sort=b"].map(|end| format!("/list/{n}{end} 200")));
    urls.map(|request| line("192.0.2.1", "17 10:00:00", &request, agent)).collect()
}

fn arrival(request: &str, referrer: &str) -> String {
    line("192.0.2.9", "17 10:00:00", request, "Firefox")
        .replace("\"-\"", &format!("\"{referrer}\""))
}

#[test]
fn a_few_kept_urls_get_exceptions_and_many_stop_the_rule() {
    let log = sorted_lists(GOOGLEBOT) + &arrival("/list/7?sort=a 200", "https://www.google.co.uk/");
    let suggestion = suggested(&log, ROBOTS, &["https://a.test/list/caf\u{e9}?sort=b"]);
    assert_eq!(
        rules(&suggestion),
        ["Disallow: /*?sort=", "Allow: /list/caf%C3%A9?sort=b$", "Allow: /list/7?sort=a$"]
    );
    assert_eq!((suggestion.saved_requests, suggestion.saved_bytes), (599, 59_900));

    let arrivals = |status, referrer| {
        let arrivals = (0..30)
            .map(|n| arrival(&format!("/list/{n}?sort={} {status}", ["a", "b"][n % 2]), referrer));
        suggested(&(sorted_lists(GOOGLEBOT) + &String::from_iter(arrivals)), ROBOTS, &[])
    };
    let vetoed = arrivals(200, "https://duckduckgo.com/");
    assert!(
        vetoed.rules.is_empty() && vetoed.left_open[0].reason.contains("people reach from search")
    );
    // Referrer spam that ends at no page, and a link in a mail, show nothing.
    for (status, referrer) in [(302, "https://www.google.com/"), (200, "https://mail.google.com/")]
    {
        assert_eq!(rules(&arrivals(status, referrer)), ["Disallow: /*?sort="]);
    }
}

#[test]
fn a_trap_that_ranks_gets_no_rule_for_the_parts_that_happen_not_to() {
    let (log, requests) = log_of("shop with segments", 5_000, 4);
    let deep = requests.iter().filter(|it| it.label == Label::Waste && it.url.contains("tags="));
    let arrivals =
        deep.take(15).map(|it| arrival(&format!("{} 200", it.url), "https://www.bing.com/"));
    let suggestion = suggested(&(log + &String::from_iter(arrivals)), ROBOTS, &[]);
    assert!(!suggestion.robots.contains('|'), "{:?}", rules(&suggestion));
    assert!(suggestion.left_open[0].reason.contains("people reach from search"));
}

#[test]
fn an_exception_that_would_open_a_url_to_anyone_is_not_made() {
    let robots = "User-agent: *\nDisallow:\n\nUser-agent: bingbot\nDisallow: /list/7\n";
    let suggestion = suggested(&sorted_lists(GOOGLEBOT), robots, &["/list/7?sort=a"]);
    assert!(is_open(&suggestion, "Googlebot", "/list/7?sort=a"));
    assert!(!is_open(&suggestion, "bingbot", "/list/7?sort=a"));
}

#[test]
fn rules_go_only_into_the_groups_that_need_them() {
    let robots = "# Ours\r\nUser-agent: Googlebot\r\nDisallow: /a\r\n\r\nUser-agent: GPTBot\r\nDisallow: /\r\n\r\n\
        User-agent: AdsBot-Google\r\nUser-agent: Twitterbot\r\nDisallow:\r\n\r\nUser-agent: Slow\r\nCrawl-delay: 5";
    let log = [GOOGLEBOT, "GPTBot", "Twitterbot"].map(sorted_lists).concat();
    let suggestion = suggested(&log, robots, &[]);
    let agents = ["Googlebot", "bingbot", "AdsBot-Google", "Twitterbot", "Slow"];
    assert_eq!(
        agents.map(|it| is_open(&suggestion, it, "/list/1?sort=a")),
        [false, false, true, true, true]
    );
    assert_eq!((suggestion.robots.matches("sort").count(), suggestion.saved_requests), (2, 600));
    assert!(!suggestion.robots.replace("\r\n", "").contains('\n'));

    let again = suggested(&log, &suggestion.robots, &[]);
    assert!(again.rules.is_empty() && again.robots == suggestion.robots, "{:?}", rules(&again));
}

#[test]
fn only_crawlers_that_obey_count_as_savings() {
    let log = [GOOGLEBOT, "Bytespider", "NewBot"].map(sorted_lists).concat();
    let rule = &suggested(&log, "", &[]).rules[0];
    assert_eq!((rule.requests, rule.distinct_urls, rule.saved_requests), (1_800, 600, 600));
}

#[test]
fn a_rule_outranks_the_owners_allow() {
    let suggestion =
        suggested(&sorted_lists(GOOGLEBOT), "User-agent: *\nDisallow: /\nAllow: /list/****\n", &[]);
    assert!(!is_open(&suggestion, "Googlebot", "/list/1?sort=a"), "{:?}", rules(&suggestion));
}

#[test]
fn what_cannot_be_judged_is_said() {
    let short = String::from_iter(sorted_lists(GOOGLEBOT).split_inclusive('\n').take(199));
    let suggestion = suggested(&(short + &arrival("/ 200", "-").repeat(500)), ROBOTS, &[]);
    assert!(suggestion.is_too_short && suggestion.rules.is_empty());
    assert_eq!(suggestion.findings[0].code, "log-too-short");

    assert_eq!(suggested(&sorted_lists(GOOGLEBOT), ROBOTS, &[]).findings[0].code, "no-referrers");
    let refusal = try_suggest(&sorted_lists(GOOGLEBOT), "<!doctype html><html>", &[]);
    assert!(matches!(refusal, Err(Error::Unchangeable { .. })));
}

#[test]
fn no_trap_is_said_only_of_requests_that_were_judged() {
    let pages = |end: &str| {
        let urls = (0..300).map(|n| format!("/list?page={n}{end} 200"));
        String::from_iter(urls.map(|request| line("192.0.2.1", "17 10:00:00", &request, GOOGLEBOT)))
    };
    for (log, robots, verdict) in [
        (pages(""), ROBOTS, "No known trap shows in the 300"),
        (sorted_lists(GOOGLEBOT), "User-agent: *\nDisallow: /", "too few to judge"),
        (sorted_lists("Twitterbot"), ROBOTS, "too few to judge"),
        (pages("&per_page=24"), ROBOTS, "may be the only way"),
    ] {
        let said =
            suggested(&log, robots, &[]).verdict()[0].render(botrules_logs::Language::English);
        assert!(said.contains(verdict), "{said}");
    }
}

#[test]
fn an_arrival_outside_the_chosen_time_protects_its_url() {
    let old = arrival("/list/7?sort=a 200", "https://www.google.com/").replace("/2026:", "/2020:");
    let (log, mut options) = (old + &sorted_lists(GOOGLEBOT), Options::default());
    options.since = Some(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_700_000_000));
    let suggestion =
        suggest([Log::new("log", log.as_bytes())], b"", &UrlList::default(), &options).unwrap();
    assert_eq!(rules(&suggestion), ["Disallow: /*?sort=", "Allow: /list/7?sort=a$"]);
    assert!(suggestion.first > options.since);
}

#[test]
fn a_calendar_keeps_its_years_with_content() {
    let months = (1990..2060).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let log = String::from_iter(months.map(|(year, month)| {
        let size = if (2019..2029).contains(&year) { " 200 30600 " } else { " 200 30000 " };
        line("192.0.2.1", "17 10:00:00", &format!("/cal/{year}-{month:02} 200"), GOOGLEBOT)
            .replace(" 200 100 ", size)
    }));
    for robots in [ROBOTS, "User-agent: *\nDisallow: /*.ics\n"] {
        let suggestion = suggested(&log, robots, &[]);
        let is_open = |year| is_open(&suggestion, "Googlebot", &format!("/cal/{year}-05"));
        assert!(
            (2019..2029).all(is_open) && !is_open(1995) && !is_open(2045),
            "{:?}",
            rules(&suggestion)
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn a_real_blog_loses_only_its_sorted_folder_listings() {
    let path = format!("{}/apache-2015.log", std::env::var("BOTRULES_DATA").unwrap());
    let suggestion = suggested(&std::fs::read_to_string(path).unwrap(), ROBOTS, &[]);
    assert_eq!(rules(&suggestion), ["Disallow: /*?C="]);
}
