//! What the findings say, and that their advice works.

use botrules_write::Language::{English, German};
use botrules_write::{Finding, generate, kinds};

use crate::{may, merged, wishes};

fn findings(toml: &str) -> Vec<Finding> {
    generate(&wishes(toml)).map_or_else(|refusal| refusal.findings, |file| file.findings)
}

fn find(toml: &str, code: &str) -> Option<Finding> {
    findings(toml).into_iter().find(|finding| finding.code == code)
}

#[test]
fn the_released_codes_stay() {
    let released = "invalid-value conflict cannot-merge file-too-large honeypot-open corrected duplicate \
        blank preset-yields overlap first-parameter-only ignored-by-crawler unconfirmed-token \
        unknown-crawler follows-group open-to-some closed-by-paths crawl-delay-ignored draft \
        not-access-control not-deindexing";
    for code in released.split(' ') {
        assert!(kinds().iter().any(|kind| kind.code() == code), "{code}");
    }
}

#[test]
fn findings_have_plurals_in_both_languages() {
    let one = "agents.Foo.access = 'block'";
    let two = "agents.Foo.access = 'block'\nagents.Bar.access = 'block'";
    for (toml, language, start) in [
        (one, English, "Foo is not in the list"),
        (two, English, "Bar and Foo are not in the list"),
        (one, German, "Foo steht nicht in der Liste"),
        (two, German, "Bar und Foo stehen nicht in der Liste"),
    ] {
        let mut finding = find(toml, "unknown-crawler").unwrap();
        finding.translate(language);
        assert!(finding.message().starts_with(start), "{}", finding.message());
    }
}

#[test]
fn a_refusal_has_its_own_remedy_in_german() {
    let mut finding = find("disallow = '/a#b'", "invalid-value").unwrap();
    finding.translate(German);
    assert_eq!(
        finding.message(),
        "`/a#b` enthält ein `#`, mit dem in der robots.txt ein Kommentar beginnt"
    );
    assert!(finding.remedy().ends_with("schreiben Sie `%23`."));
    assert!(!may(&merged("", "disallow = '/a%23b'"), "Googlebot", "/a%23b"));
}

#[test]
fn the_advised_pattern_closes_the_missed_url() {
    for (closed, open, page, missed) in [
        ("'/*?sort='", "", "/shoes", "?color=red&sort=price"),
        ("'/*?sort=$'", "", "/shoes", "?color=red&sort="),
        ("'/*?color='", "", "/shoes", "?size=m&color="),
        ("'/shop/*?id=1*'", "'/shop/'", "/shop/a", "?color=red&id=1"),
        ("'/s?q=ü'", "", "/s", "?color=red&q=%C3%BC"),
        // The usual example is closed by another rule, or opened by one that the advice would lose to.
        ("'/*?sort=', '/*?color='", "", "/shoes", "?size=m&sort=price"),
        ("'/*?sort='", "'/*?color=red&'", "/shoes", "?size=m&sort=price"),
    ] {
        let toml = |more: &str| format!("allow = [{open}]\ndisallow = [{closed}, {more}]");
        let hint = find(&toml(""), "first-parameter-only").unwrap();
        assert_eq!(hint.arguments["missed"].to_string(), missed);
        let advised = toml(&format!("'{}'", hint.arguments["also"]));
        for agent in ["Googlebot", "Other"] {
            let is_open = |toml: &str| may(&merged("", toml), agent, &format!("{page}{missed}"));
            assert_eq!([is_open(&toml("")), is_open(&advised)], [true, false], "{closed}");
        }
        assert!(findings(&advised).iter().all(|finding| finding.message() != hint.message()));
    }
}

#[test]
fn no_pattern_is_advised_that_would_change_nothing() {
    for toml in [
        "disallow = ['/*?sort=', '/*sort=']",
        "disallow = ['/*?sort=', '/*?']",
        "disallow = ['/shop/?sort=', '/shop/']",
        "disallow = '/s?q='\nallow = '/s?*****&q='",
    ] {
        assert_eq!(find(toml, "first-parameter-only"), None, "{toml}");
    }
}

#[test]
fn the_other_advice_works() {
    let allowed = "agents.GPTBot.access = 'allow'";
    assert!(find(&format!("disallow = '/'\n{allowed}"), "closed-by-paths").is_some());
    let by_default = merged("", &format!("default = 'block'\n{allowed}"));
    assert_eq!(["GPTBot", "Other"].map(|agent| may(&by_default, agent, "/")), [true, false]);

    let by_operator = "agents.OpenAI.access = 'block'";
    assert!(find(by_operator, "unknown-crawler").unwrap().remedy().contains("GPTBot"));
    let by_name = merged("", &format!("{by_operator}\nagents.GPTBot.access = 'block'"));
    assert!(!may(&by_name, "GPTBot", "/"));

    // Each refusal ends with an example of a valid value.
    for key in ["sitemaps", "content-usage", "content-signal"] {
        for language in [English, German] {
            let mut refusal = find(&format!("{key} = '?'"), "invalid-value").unwrap();
            refusal.translate(language);
            let message = refusal.message();
            let example = message.rsplit('`').nth(1).unwrap();
            assert!(merged("", &format!("{key} = '{example}'")).contains(example));
        }
    }
}

#[test]
fn the_draft_group_is_offered_only_where_it_would_add_something() {
    let training = "purposes.ai-training = 'block'";
    assert!(find(training, "unnamed-trainers").is_some());
    for toml in ["disallow = '/a'", &format!("{training}\ntraining-group = 'block'")] {
        assert!(find(toml, "unnamed-trainers").is_none(), "{toml}");
    }
}
