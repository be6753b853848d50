//! `diff`, `test`, and `check` without URLs. The manual's examples cover their plain text.

use insta::assert_snapshot;
use serde_json::json;

use crate::{Outcome, run};

fn diff(old: &str, new: &str, flags: &str) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, old).unwrap();
    run(&format!("diff {} - {flags}", file.path().display()), new)
}

const OLD: &str = "User-agent: *\nDisallow: /geheim\n";

#[test]
fn the_json_of_a_diff() {
    let new = format!("{OLD}User-agent: Googlebot\nDisallow: /feed\nCrawl-delay: 2");
    let outcome = diff(OLD, &new, "-a Googlebot-Image -a bingbot --format json");
    let (agents, none) =
        (["Googlebot-Image"], json!({"verdict": "allow", "line": null, "rule": null}));
    let closed = |line, rule| json!({"verdict": "disallow", "line": line, "rule": rule});
    assert_eq!(outcome.status, 1);
    assert_eq!(
        outcome.json(),
        json!({
            "result": "different",
            "agents": ["Googlebot-Image", "bingbot"],
            "changes": [
                {"agents": agents, "witness": "/geheim", "old": closed(2, "Disallow: /geheim"), "new": none},
                {"agents": agents, "witness": "/feed", "old": none, "new": closed(4, "Disallow: /feed")},
            ],
            "records": [{"record": "Crawl-delay", "agents": agents, "removed": [], "added": ["2"]}],
            "undecided": [],
        })
    );
}

#[test]
fn other_records_leave_the_status_alone() {
    assert_snapshot!(diff(
        OLD,
        &format!(
            "# new\n{OLD}Disallow: /geheim/x\nCrawl-delay: 1\nSitemap: https://example.com/a.xml"
        ),
        ""
    ));
}

#[test]
fn a_block_list_is_shown_once() {
    let list = ["GPTBot", "CCBot", "Odd"]
        .map(|name| format!("User-agent: {name}\nDisallow: /\n"))
        .concat();
    assert_snapshot!(diff(OLD, &format!("{OLD}{list}"), ""));
}

#[test]
fn real_urls_are_counted_and_listed() {
    let report = diff(
        OLD,
        "User-agent: *\nDisallow: /admin/",
        "-a x --urls examples/urls.csv --format json",
    )
    .json();
    assert_eq!(report["urls"], json!({"checked": 5, "flipped": 2, "opened": 0, "closed": 2}));
    assert_eq!(
        (&report["flips"][0]["url"], &report["flips"][0]["new"]["line"]),
        (&json!("https://example.com/admin/login"), &json!(2))
    );
    assert_eq!(diff(OLD, OLD, "--urls examples/urls.csv --format json").json()["flips"], json!([]));
}

#[test]
fn markdown_keeps_text_as_text_and_fits_a_comment() {
    let new =
        "User-agent: *\nUser-agent: @team\nDisallow: /a|`<b>\nDisallow: /admin/l\nSitemap: [x](y)";
    assert_snapshot!(diff(OLD, new, "--format markdown --urls examples/urls.csv"));
    let many: String = (0..5000).map(|i| format!("Disallow: /{i}/\n")).collect();
    let comment = diff(OLD, &format!("{OLD}{many}"), "--format markdown").stdout;
    assert!(comment.len() < 65_536 && comment.contains("more rows left out"));
}

#[test]
fn undecided_is_2() {
    let stars = |letter: &str| (0..30).map(|i| format!("*{letter}{i}")).collect::<String>();
    let old = format!("User-agent: *\nDisallow: /\nAllow: /{0}\nDisallow: /{0}**\n", stars("a"));
    let outcome = diff(&old, &format!("{old}Disallow: /{}*", stars("bb")), "-a x --format json");
    assert_eq!((outcome.status, &outcome.json()["result"]), (2, &json!("undecided")));
    assert!(outcome.stderr.contains("no answer for x"));
}

#[test]
fn promises_kept_and_broken() {
    assert_eq!(run("test examples/robots.txt examples/expectations.toml", "").status, 0);
    let outcome = run(
        "test examples/robots.txt - --format json",
        "version = 1\n[[expect]]\nagents = 'AdsBot-Google'\nall-closed = '/admin/'",
    );
    assert_snapshot!(outcome);
}

#[test]
fn mistakes_in_the_expectations() {
    let misspelt = run(
        "test examples/robots.txt -",
        "version = 1\n\n[[expect]]\neveryone = true\nall-closd = '/'",
    );
    let swapped = run("test examples/expectations.toml examples/robots.txt", "");
    assert_snapshot!(format!("{misspelt}\n{swapped}"));
}

#[test]
fn the_overview_is_0_even_for_a_closed_site() {
    let outcome = run(
        "check -r - --format json",
        "User-agent: *\nDisallow: /\nUser-agent: Odd\nDisallow: /a",
    );
    let standings = outcome.json();
    let of =
        |name: &str| standings.as_array().unwrap().iter().find(|s| s["agent"] == name).unwrap();
    assert_eq!(outcome.status, 0);
    assert_eq!(
        ["Googlebot", "AdsBot-Google", "Odd", "*"].map(|name| &of(name)["access"]),
        ["closed", "open", "partly-closed", "closed"]
    );
    assert_eq!(
        of("Odd")["closed"],
        json!({"witness": "/a", "verdict": "disallow", "line": 4, "rule": "Disallow: /a"})
    );
}

#[test]
fn a_spreadsheet_names_those_concerned_and_no_others() {
    let new = "User-agent: *\nDisallow: /\nUser-agent: GPTBot\nDisallow: /\n";
    let rows = run("diff examples/robots.txt - --format csv", new).stdout;
    let row = rows.lines().find(|row| row.starts_with("/,closed,")).unwrap();
    let agents: Vec<_> = row.split('"').nth(1).unwrap().split(", ").collect();
    assert!(agents.contains(&"bingbot") && agents.contains(&"*") && !row.contains("GPTBot"));
}

#[test]
fn a_diff_gives_a_spreadsheet() {
    let diff = "diff examples/robots.txt examples/robots-proposed.txt -a Googlebot --format CSV";
    let listed = run(&format!("{diff} --urls -"), "/admin/a\n/same\n");
    insta::assert_snapshot!(format!("{}\n{listed}", run(diff, "")));
    assert!(
        !run(&format!("{diff} --urls - --column nope").replace("CSV", "text"), "/a")
            .stdout
            .contains("0 of 0")
    );
}

fn test(robots: &str, promises: &[u8]) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [b"version = 1\n[[expect]]\neveryone = true\n", promises].concat())
        .unwrap();
    run(&format!("test - {}", file.path().display()), robots)
}

#[test]
fn a_byte_in_windows_1252_affects_only_itself() {
    for promises in [&b"# M\xFCller\nopen = '/\xC3\xBCber'"[..], b"# M\xFCller\nopen = '/\xFCber'"]
    {
        let outcome = test("User-agent: *\nDisallow: /über", promises);
        assert!(outcome.status == 1 && outcome.stdout.contains("BROKEN  /über"), "{outcome}");
    }
}

#[test]
fn what_proves_nothing_does_not_pass() {
    for outcome in [
        test("User-agent: *\nAllow: /", b"all-closed = ['/robots.txt$']"),
        test("<!DOCTYPE html><p>Not found", b"open = '/'"),
        diff("<!DOCTYPE html><p>Not found", "Bad gateway", ""),
    ] {
        assert_eq!(outcome.status, 2, "{outcome}");
    }
}
