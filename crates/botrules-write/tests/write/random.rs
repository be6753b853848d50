//! Random wishes, held against what they mean when written out for each crawler by itself.

use botrules::registry::{self, Crawler, Purpose};
use botrules::{Agent, Robots};
use botrules_lint::{Options, Severity, lint};
use botrules_reason::{Audience, Claim, Diff, Equivalence, Proof};
use botrules_write::{DefaultAccess, Treatment, Wishes, generate, merge};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const NAMES: [&str; 7] =
    ["GPTBot", "CCBot", "AdsBot-Google", "MJ12bot", "AI2Bot", "Applebot", "MyBot"];

fn path() -> impl Strategy<Value = String> {
    vec(select(&["a", "b", "/", "*", "?c=", ".css", "index.html"][..]), 1..4)
        .prop_map(|parts| format!("/{}", parts.concat()))
        .prop_filter("a part of the site", |path| path.trim_end_matches('*') != "/")
}

prop_compose! {
    fn any_wishes()(
        default in option::of(select(DefaultAccess::ALL)),
        disallow in vec(path(), 0..4),
        allow in vec(path(), 0..3),
        ai in option::of(select(Treatment::ALL)),
        purposes in vec((select(&[Purpose::AiTraining, Purpose::AiUser, Purpose::Seo][..]), select(Treatment::ALL)), 0..2),
        agents in vec((select(&NAMES[..]), option::of(select(Treatment::ALL)), vec("/own[ab]", 0..2)), 0..3),
        crawl_delay in option::of("[1-9]"),
    ) -> Wishes {
        let mut wishes = Wishes::default();
        (wishes.default, wishes.disallow, wishes.allow) = (default, disallow, allow);
        (wishes.ai, wishes.purposes, wishes.crawl_delay) = (ai, purposes.into_iter().collect(), crawl_delay);
        for (name, access, disallow) in agents {
            (wishes.agent(name).access, wishes.agent(name).disallow) = (access, disallow);
        }
        wishes
    }
}

fn any_file() -> impl Strategy<Value = String> {
    let names = ["*", "*", "GPTBot", "Googlebot", "CCBot, MyBot", "AdsBot-Google", "Bad"];
    let line = prop_oneof![
        3 => select(names.to_vec()).prop_map(|name| format!("User-agent: {name}")),
        2 => path().prop_map(|path| format!("Disallow: {path}")),
        1 => path().prop_map(|path| format!("Allow: {path} # why")),
        2 => select(&["Disallow: /", "Allow: /", "Disallow:", "Crawl-delay: 7", "", "# note"][..]).prop_map(String::from),
    ];
    vec(line, 0..14).prop_map(|lines| lines.join("\n"))
}

fn treatment(wishes: &Wishes, name: &str) -> Treatment {
    let purpose = registry::find(name).map(Crawler::purpose);
    let is_ai = purpose.is_some_and(|purpose| purpose.name().starts_with("ai-"));
    (wishes.agents.get(name).and_then(|own| own.access))
        .or(purpose.and_then(|purpose| wishes.purposes.get(&purpose).copied()))
        .or(wishes.ai.filter(|_| is_ai))
        .unwrap_or(Treatment::Inherit)
}

/// The wishes for one crawler, as a file with nothing but its group.
fn meaning(wishes: &Wishes, name: &str) -> String {
    let own = wishes.agents.get(name).map_or(&[][..], |own| &own.disallow);
    let is_closed = wishes.default == Some(DefaultAccess::Block);
    let disallow = wishes.disallow.iter().chain(own).map(|path| format!("Disallow: {path}\n"));
    let paths: String =
        disallow.chain(wishes.allow.iter().map(|p| format!("Allow: {p}\n"))).collect();
    let rules = match treatment(wishes, name) {
        Treatment::Block => "Disallow: /".to_owned(),
        Treatment::Allow => paths,
        _ if is_closed => paths + "Disallow: /",
        _ if Agent::new(name).ignores_star() && own.is_empty() => String::new(),
        _ => paths,
    };
    format!("User-agent: {name}\n{rules}")
}

fn crawlers() -> impl Iterator<Item = &'static str> {
    let known =
        registry::crawlers().iter().map(Crawler::token).filter(|name| !name.starts_with("__"));
    known.chain(["MyBot", "Unnamed"])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(9309),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_file_meets_the_wishes_and_lints_without_an_error(wishes in any_wishes()) {
        let file = generate(&wishes).unwrap().bytes;
        let robots = Robots::parse(&file);
        for name in crawlers() {
            let diff = Diff::new(&Robots::parse(meaning(&wishes, name)), &robots, &Audience::of([name]));
            prop_assert_eq!(diff.result(), Equivalence::Equivalent, "{}", name);
        }
        let errors: Vec<_> = lint(&file, &Options::default()).into_iter().filter(|f| f.severity == Severity::Error).collect();
        prop_assert_eq!(errors, []);
    }

    #[test]
    fn a_merge_opens_only_what_is_asked_keeps_the_text_and_is_done_at_once(old in any_file(), wishes in any_wishes()) {
        let new = merge(old.as_bytes(), &wishes).unwrap().bytes;
        let text = String::from_utf8(new).unwrap();
        prop_assert_eq!(&String::from_utf8(merge(text.as_bytes(), &wishes).unwrap().bytes).unwrap(), &text);
        let mut lines = text.lines();
        prop_assert!(old.lines().filter(|l| !l.is_empty()).all(|old| lines.any(|new| new.ends_with(old))));

        let diff = Diff::new(&Robots::parse(&old), &Robots::parse(&text), &Audience::of(crawlers().chain(["Bad"])));
        for cohort in diff.cohorts() {
            for change in cohort.all_changes().filter(|change| change.new.is_allowed()) {
                let url = Claim::open(&format!("{}$", change.witness)).unwrap();
                let is_asked = wishes.allow.iter().any(|p| url.is_within(p) || p.contains("index.html"));
                let is_opened = |name: &String| treatment(&wishes, name) == Treatment::Allow;
                prop_assert!(is_asked || wishes.default == Some(DefaultAccess::Allow) || cohort.agents.iter().all(is_opened), "{:?}", cohort);
            }
        }
        for name in crawlers().filter(|name| treatment(&wishes, name) == Treatment::Block) {
            let rules = Robots::parse(&text).rules_for(&Agent::new(name));
            prop_assert_eq!(Claim::closed("/").unwrap().prove(&rules), Proof::Holds);
        }
    }
}
