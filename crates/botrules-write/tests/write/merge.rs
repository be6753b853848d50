use std::{env, fs};

use botrules::Robots;
use botrules_reason::{Audience, Cohort, Diff};
use botrules_write::merge;

use crate::{may, merged, wishes};

#[test]
fn a_closed_path_goes_into_every_group_that_needs_it() {
    let old = "# Shop\r\nUser-agent: *\r\nDisallow: /a # why\r\n\r\nUser-agent: Googlebot\r\nAllow: /b\r\n\r\nUser-agent: Bad\r\nDisallow: /";
    assert_eq!(
        merged(old, "disallow = '/b'\nallow = '/a/x'"),
        "# Shop\r\nUser-agent: *\r\nDisallow: /a # why\r\nDisallow: /b\r\nAllow: /a/x\r\n\r\n\
         User-agent: Googlebot\r\n# Allow: /b\r\nDisallow: /b\r\nAllow: /a/x\r\n\r\nUser-agent: Bad\r\nDisallow: /"
    );
}

#[test]
fn a_new_group_repeats_what_the_file_closes() {
    let new = merged(
        "User-agent: *\nDisallow: /private/\nCrawl-delay: 3\n",
        "agents.Googlebot.disallow = '/feed'",
    );
    assert!(new.ends_with("User-agent: Googlebot\nDisallow: /private/\nDisallow: /feed\nCrawl-delay: 3\n\n# It would follow another crawler's group\nUser-agent: Applebot\nDisallow: /private/\nCrawl-delay: 3\n"), "{new}");
}

#[test]
fn lifting_one_ban_keeps_the_others_and_the_closed_paths() {
    let old = "User-agent: *\nDisallow: /private/\n\nUser-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n\nSitemap: https://example.com/a.xml\n";
    assert_eq!(
        merged(old, "agents.GPTBot.access = 'allow'\nsitemaps = 'https://example.com/b.xml'"),
        "User-agent: *\nDisallow: /private/\n\n# User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n\n\
         # Further rules\nUser-agent: GPTBot\nDisallow: /private/\n\n\
         Sitemap: https://example.com/a.xml\nSitemap: https://example.com/b.xml\n"
    );
}

#[test]
fn no_group_runs_into_another() {
    assert!(may(&merged("User-agent: *\nCrawl-delay: 1", "ai = 'block'"), "Other", "/"));
    let new =
        merged("User-agent: *\nDisallow: /\nUser-agent: Bad\nDisallow: /", "default = 'allow'");
    assert!(may(&new, "Other", "/") && !may(&new, "Bad", "/"));
}

#[test]
fn a_crawlers_own_delay_stays() {
    let old = "User-agent: *\nDisallow:\nCrawl-delay: 1\nUser-agent: a\nDisallow:\nCrawl-delay: 1\nUser-agent: b\nDisallow:\nCrawl-delay: 9\n";
    let new = merged(old, "crawl-delay = 2");
    assert_eq!(new, old.replace("Crawl-delay: 1", "# Crawl-delay: 1\nCrawl-delay: 2"));
}

#[test]
fn a_delay_between_two_names_is_replaced_where_it_stands() {
    let old =
        "User-agent: *\nCrawl-delay: 2\n\nUser-agent: bingbot\nCrawl-delay: 10\nDisallow: /x\n";
    assert_eq!(
        merged(old, "crawl-delay = 5"),
        old.replace("Crawl-delay: 2", "# Crawl-delay: 2\nCrawl-delay: 5")
    );
}

#[test]
fn a_preset_opens_nothing_that_the_file_closes() {
    for closed in ["/", "/core/", "/*.css"] {
        let new = merged(&format!("User-agent: *\nDisallow: {closed}\n"), "preset = 'drupal'");
        assert!(!may(&new, "Googlebot", "/core/a.css"), "{new}");
    }
    let new = merged("User-agent: *\nDisallow: /core/private/files/\n", "preset = 'drupal'");
    assert!(may(&new, "Googlebot", "/core/a.css"));
}

#[test]
fn a_signal_keeps_what_was_said_of_other_uses() {
    let new = merged(
        "User-agent: *\nDisallow:\nContent-Signal: search=yes, ai-train=no\n",
        "content-signal = 'search=no'",
    );
    let rules = Robots::parse(new).rules_for(&botrules::Agent::new("Other"));
    let signal = rules.content_signal("/");
    assert_eq!([signal.allows("search"), signal.allows("ai-train")], [Some(false); 2]);
}

#[test]
fn what_is_no_text_is_left_alone() {
    let refusal = merge(b"<!DOCTYPE html><html></html>", &wishes("ai = 'block'")).unwrap_err();
    assert_eq!(refusal.findings[0].code, "cannot-merge");
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn real_files_take_wishes_and_open_nothing() {
    let toml = "disallow = '/zz-new/'\ncrawl-delay = 4\npurposes.ai-training = 'block'\nagents.Googlebot.disallow = '/zz-feed'";
    let (wishes, mut refused) = (wishes(toml), Vec::new());
    for entry in fs::read_dir(env::var("BOTRULES_DATA").unwrap() + "/sites").unwrap() {
        let path = entry.unwrap().path();
        let old = Robots::parse(fs::read(&path).unwrap());
        match merge(old.as_bytes(), &wishes) {
            Ok(new) => {
                let diff = Diff::new(&old, &Robots::parse(&new.bytes), &Audience::everyone());
                let mut changes = diff.cohorts().iter().flat_map(Cohort::all_changes);
                assert!(changes.all(|change| !change.new.is_allowed()), "{path:?}");
                assert!(merge(&new.bytes, &wishes).unwrap().bytes == new.bytes, "{path:?}");
            }
            Err(_) if old.form() != botrules::Form::Text => {}
            Err(refusal) => refused.push(format!("{path:?}: {refusal}")),
        }
    }
    assert!(refused.is_empty(), "{refused:#?}");
}

#[test]
fn a_group_of_thousands_of_names_counts_once_towards_the_limit() {
    let name = |n: u32| String::from_iter(n.to_string().bytes().map(|b| char::from(b + 49)));
    let names = String::from_iter((0..3_000).map(|n| format!("User-agent: bad{}\n", name(n))));
    let new = merged(&format!("{names}Disallow: /\n"), "agents.badb.access = 'allow'");
    assert!(may(&new, "badb", "/a") && !may(&new, "badc", "/a"));
}

#[test]
fn no_other_crawler_gets_another_delay() {
    let old = "User-agent: GPTBot\nCrawl-delay: 10\nUser-agent: bingbot\nCrawl-delay: 10\nCrawl-delay: 1\nDisallow: /a\n";
    let refusal = merge(old.as_bytes(), &wishes("agents.GPTBot.crawl-delay = 7")).unwrap_err();
    assert!(refusal.to_string().starts_with("bingbot has several Crawl-delay lines"), "{refusal}");
}
