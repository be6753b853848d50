//! The names under which crawlers come, and the groups that they get by them.

use botrules::engine::{self, Directory};
use botrules::syntax::Key;
use botrules::{Agent, Robots, Rules, registry};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{DIALECTS, allowed};

#[test]
fn an_agent_keeps_its_group() {
    for (agent, group, expected) in [
        ("FigTree bot@example.com", "FigTree", true),
        ("FigTree Robot libwww-perl/5.04", "FigTree", true),
        ("YandexVideo", "Yandex", true),
        ("Brightbot 1.0", "Brightbot 1.0", true),
        ("Brightbot 1.0", "Brightbot", true),
        ("Baiduspider-render", "Baiduspider-render", true),
        ("Baiduspider-render", "Baiduspider", true),
        ("Baiduspider", "Baiduspider-render", false),
        ("Googlebot", "Googlebot-Mobile", false),
    ] {
        let robots = Robots::parse(format!("User-agent: {group}\nDisallow: /"));
        let is_closed = !robots.rules_for(&Agent::new(agent)).check_path("/").is_allowed();
        assert_eq!(is_closed, expected, "{agent} under {group}");
    }
}

#[test]
fn only_the_standard_takes_a_barred_character_for_its_escape() {
    assert_eq!(allowed("Disallow: /a|b", "/a%7Cb"), [true, false]);
    assert_eq!(allowed("Disallow: /*filter[", "/x?filter%5Ba"), [true, false]);
    assert_eq!(allowed("Disallow: /a%7cb", "/a|b"), [true, false]);
    assert_eq!(allowed("Disallow: /a|b", "/a|b"), [false, false]);
}

#[test]
fn an_ordinary_word_identifies_no_request() {
    for word in ["Code", "Operator"] {
        assert!(registry::find(word).unwrap().is_ordinary_word());
        for header in [format!("{word}/1.0"), format!("Mozilla/5.0 (X11) Chrome/140 {word}/1.9")] {
            assert_eq!(Agent::from_header(&header).crawler(), None, "{header}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9309),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_directory_gives_what_the_file_gives(lines in vec(select(&[
        "User-agent: a", "User-agent: A", "User-agent: b", "User-agent: a b", "User-agent: *",
        "Disallow: /", "Crawl-delay: 1", "Crawl-delay: 2", "Sitemap: /s", "Other: x",
    ][..]), 0..14)) {
        let robots = Robots::parse(lines.join("\n"));
        let told = |rules: &Rules| {
            (Vec::from_iter(rules.groups().map(|it| it.line())), engine::values(rules, Key::CrawlDelay))
        };
        for dialect in DIALECTS {
            let mut directory = Directory::new(&robots, dialect);
            for agent in ["a", "b", "c"].map(|name| Agent::token(name).with_dialect(dialect)) {
                let class = directory.class(&agent);
                prop_assert_eq!(told(&directory.rules(class)), told(&robots.rules_for(&agent)));
            }
        }
    }
}
