//! The proofs speak of every name under which a crawler can come.

use botrules::{Agent, Robots, registry};
use botrules_reason::{Audience, Equivalence, Expectations, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::confirmed;

const NAMES: [&str; 14] = [
    "*",
    "Baiduspider",
    "Baiduspider-render",
    "Googlebot",
    "Googlebot-Image",
    "Googlebot-Mobile",
    "Google-NotebookLM",
    "Yandex",
    "YandexVideo",
    "anthropic-ai",
    "ClaudeBot",
    "PanguBot",
    "FigTree",
    "FigTree Robot",
];

fn file() -> impl Strategy<Value = String> {
    let group = (select(&NAMES[..]), select(&["", "/", "/a"][..]));
    let group = group.prop_map(|(name, path)| format!("User-agent: {name}\nDisallow: {path}\n"));
    vec(group, 0..4).prop_map(|groups| groups.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9309),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn if_a_check_differs_for_any_name_the_diff_says_so(both in file(), old in file(), new in file()) {
        let [old, new] = [old, new].map(|own| Robots::parse(both.clone() + &own));
        let headers = ["FigTree Robot libwww-perl/5.04", "FigTree Robot/1.0", "Other"];
        let mut names = registry::all().flat_map(registry::Crawler::names).chain(NAMES).chain(headers);
        let differs = names.any(|name| {
            let [old, new] = [&old, &new].map(|robots| robots.rules_for(&Agent::new(name)));
            ["/", "/a"].iter().any(|it| old.check_path(it).is_allowed() != new.check_path(it).is_allowed())
        });
        let result = confirmed(&old, &new, &Audience::everyone()).result();
        prop_assert_eq!(result == Equivalence::Different, differs);
    }
}

#[test]
fn a_group_for_an_alias_breaks_a_promise() {
    let old = "User-agent: *\nDisallow: /a\n";
    let new = Robots::parse(format!("{old}User-agent: Baiduspider-render\nAllow: /"));
    for whom in ["everyone = true", "agents = 'Baiduspider'", "purposes = 'search'"] {
        let promise =
            Expectations::parse(&format!("version = 1\n[[expect]]\n{whom}\nclosed = '/a'"));
        let report = promise.unwrap().test(&new, &Audience::everyone());
        assert_eq!(report.result, Status::Broken, "{whom}");
        assert_eq!(report.expectations[0].breaches[0].agents, ["Baiduspider-render"]);
    }
    let diff = confirmed(&Robots::parse(old), &new, &Audience::of(["Baiduspider"]));
    assert_eq!(diff.result(), Equivalence::Different);
}
