use botrules::directives::{self, Source, Value};
use botrules::{Agent, Robots};

#[test]
fn noindex_is_told_from_its_look_alikes() {
    let agent = Agent::new("Googlebot-News");
    for (value, expected) in [
        ("NOINDEX", true),
        ("follow noindex", true),
        ("none", true),
        ("googlebot: nofollow, noindex", true),
        ("ai-training:disallow, noindex", true),
        ("max-snippet:20, noindex", true),
        ("max-snippet:20 max-image-preview:large noindex", true),
        ("unavailable_after: 25 Jun 2030 15:00:00 PST noindex", true),
        ("ai-search: none, noindex", true),
        ("otherbot: none, noindex", false),
        ("unavailable_after: Friday, 25-Jun-10 15:00:00 PST, noindex", true),
        ("bingbot: noindex, googlebot: all", false),
        ("bingbot: nofollow, noindex", false),
        ("max-image-preview: none", false),
        ("googlebot: max-image-preview:none", false),
        ("noimageindex", false),
    ] {
        let found = directives::in_header("x-robots-tag", value);
        let says_so = found.iter().any(|it| it.is_for(&agent) && *it.value() == Value::NoIndex);
        assert_eq!(says_so, expected, "{value}");
    }
}

#[test]
fn values_are_typed() {
    let found =
        directives::in_meta("ROBOTS", "max-snippet:-1, ai-training:disallow, x", &Agent::new("a"));
    let values = Vec::from_iter(found.iter().map(|it| it.value().clone()));
    assert_eq!(values, [Value::MaxSnippet(None), Value::AiTraining(false), Value::Unknown]);
    assert!(directives::in_meta("description", "noindex", &Agent::new("a")).is_empty());
}

#[test]
fn a_signal_is_for_the_names_right_above_it() {
    let robots =
        Robots::parse("User-agent: A\nCrawl-delay: 5\nUser-agent: B\nContent-Signal: ai-train=no");
    let signals = |name| directives::in_robots_txt(&robots.rules_for(&Agent::new(name)), "/");
    assert!(signals("A").is_empty());
    let [signal] = &signals("B")[..] else { panic!("B has one signal") };
    assert!(
        matches!(signal.value(), Value::Usage { label, is_allowed: false, .. } if label == "ai-train")
    );
    assert!(matches!(signal.source(), Source::RobotsTxt { .. }));
}
