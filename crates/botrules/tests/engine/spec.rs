//! The examples in RFC 9309 and in Google's specification, and the rules on groups.

use botrules::{Agent, Reason, Robots};

use crate::{DIALECTS, allowed, rules, verdict};

#[test]
fn googles_path_examples() {
    let fish =
        "/fish /fish.html /fish/salmon.html /fishheads /fishheads/yummy.html /fish.php?id=anything";
    let no_fish = "/Fish.asp /catfish /?id=fish /desert/fish";
    let php = "/index.php /filename.php /folder/filename.php /folder/filename.php?parameters \
               /folder/any.php.file.html /filename.php/";
    for (pattern, matched, unmatched) in [
        ("/", "/ /a /a/b?c", ""),
        ("/*", "/ /a /a/b?c", ""),
        ("/$", "/", "/a /?a /$"),
        ("/fish", fish, no_fish),
        ("/fish*", fish, no_fish),
        (
            "/fish/",
            "/fish/ /fish/?id=anything /fish/salmon.htm",
            "/fish /fish.html /animals/fish/ /Fish/Salmon.asp",
        ),
        ("/*.php", php, "/ /windows.PHP"),
        (
            "/*.php$",
            "/filename.php /folder/filename.php",
            "/filename.php?parameters /filename.php/ /filename.php5 /windows.PHP",
        ),
        ("/fish*.php", "/fish.php /fishheads/catfish.php?parameters", "/Fish.PHP"),
    ] {
        for (paths, is_allowed) in [(matched, false), (unmatched, true)] {
            for path in paths.split_whitespace() {
                assert_eq!(
                    allowed(&format!("Disallow: {pattern}"), path),
                    [is_allowed; 2],
                    "{pattern} on {path}"
                );
            }
        }
    }
}

#[test]
fn googles_precedence_examples() {
    for (path, allow, disallow, is_allowed) in [
        ("/page", "/p", "/", true),
        ("/folder/page", "/folder", "/folder", true),
        ("/page.htm", "/page", "/*.htm", false),
        ("/page.php5", "/page", "/*.ph", true),
        ("/", "/$", "/", true),
        ("/page.htm", "/$", "/", false),
    ] {
        assert_eq!(
            allowed(&format!("Allow: {allow}\nDisallow: {disallow}"), path),
            [is_allowed; 2]
        );
        assert_eq!(
            allowed(&format!("Disallow: {disallow}\nAllow: {allow}"), path),
            [is_allowed; 2]
        );
    }
}

#[test]
fn the_rfcs_encoding_examples() {
    for (pattern, path, google_matches) in [
        ("/foo/bar?baz=quz", "/foo/bar?baz=quz", true),
        ("/foo/bar/ツ", "/foo/bar/%E3%83%84", true),
        ("/foo/bar/%E3%83%84", "/foo/bar/ツ", true),
        ("/foo/bar/%E3%83%84", "/foo/bar/%E3%83%84", true),
        ("/foo/bar/baz", "/foo/bar/%62%61%7A", false),
        ("/foo/bar/%62%61%7A", "/foo/bar/baz", false),
        ("/path/file-with-a-%2A.html", "/path/file-with-a-*.html", false),
        ("/path/foo-%24", "/path/foo-$", false),
    ] {
        assert_eq!(
            allowed(&format!("Disallow: {pattern}"), path),
            [!google_matches, false],
            "{pattern}"
        );
    }
}

/// Here the RFC's figure 4 would have the two equal; `docs/matching.md` says why they are not.
#[test]
fn escapes_of_reserved_characters_stay_distinct() {
    let (raw, escaped) = ("/foo/bar?baz=https://foo.bar", "/foo/bar?baz=https%3A%2F%2Ffoo.bar");
    assert_eq!(allowed(&format!("Disallow: {raw}"), escaped), [true; 2]);
    assert_eq!(allowed(&format!("Disallow: {escaped}"), raw), [true; 2]);
}

#[test]
fn groups_merge_and_inherit_nothing() {
    let file = "User-agent: a\nDisallow: /1\nUser-agent: *\nDisallow: /2\n\
                User-agent: A/1.2\nDisallow: /3\nUser-agent: a*\nDisallow: /4\nUser-agent: last";
    for dialect in DIALECTS {
        let lines =
            |token| ["/1", "/2", "/3", "/4"].map(|path| verdict(file, token, dialect, path).1);
        assert_eq!(lines("a"), [Some(2), None, Some(6), Some(8)]);
        assert_eq!(lines("other"), [None, Some(4), None, None]);
        assert_eq!(lines("last"), [None; 4]);
    }
}

#[test]
fn googles_crawlers_fall_back_as_documented() {
    let chosen = |file: &str, name| {
        Robots::parse(file).rules_for(&Agent::new(name)).token().map(str::to_owned)
    };
    let file = "User-agent: *\nAllow: /\nUser-agent: Googlebot\nAllow: /\nUser-agent: GoogleOther\nAllow: /";
    for (names, token) in [
        (
            "Googlebot-Image Googlebot-Video Googlebot-News Google-InspectionTool Google-CloudVertexBot",
            Some("Googlebot"),
        ),
        ("GoogleOther-Image GoogleOther-Video", Some("GoogleOther")),
        ("Storebot-Google", Some("*")),
        ("AdsBot-Google AdsBot-Google-Mobile Mediapartners-Google APIs-Google", None),
    ] {
        for name in names.split(' ') {
            assert_eq!(chosen(file, name).as_deref(), token, "{name}");
            assert_eq!(chosen(&format!("{file}\nUser-agent: {name}"), name).as_deref(), Some(name));
        }
    }
}

#[test]
fn a_verdict_names_its_rule_as_written_and_its_group() {
    let file =
        "User-agent: x\nAllow: /\n\nUser-agent: y\nUser-agent: *\n \tdisalow :/ä/  # why\nAllow: /";
    let rules = rules(file, "bot", DIALECTS[0]);
    let rule = rules.check_path("/%c3%a4/b").rule().unwrap();
    assert_eq!((rule.line(), &*rule.text(), rule.pattern()), (6, "disalow :/ä/", "/ä/".as_bytes()));
    assert_eq!(rule.group().line(), 4);
    assert!(rule.group().agents().eq(["y", "*"]));
    assert!(rules.matching("/ä/b").iter().map(botrules::Rule::line).eq([6, 7]));
}

#[test]
fn a_verdict_without_a_rule_says_why() {
    let file = "User-agent: a\nDisallow: /r";
    let [a, b] = ["a", "b"].map(|token| rules(file, token, DIALECTS[1]));
    assert!(matches!(a.check_path("/x").reason(), Reason::NoMatchingRule));
    assert!(matches!(a.check_path("/robots.txt").reason(), Reason::RobotsTxt));
    assert!(matches!(b.check_path("/r").reason(), Reason::NoGroup));
}

#[test]
fn rules_outlive_their_file_and_cross_threads() {
    let rules = rules(String::from("User-agent: *\nDisallow: /a"), "bot", DIALECTS[0]);
    let spawn = |rules: botrules::Rules| {
        std::thread::spawn(move || (0..300).all(|_| !rules.check_path("/a").is_allowed()))
    };
    for thread in [rules.clone(), rules].map(spawn) {
        assert!(thread.join().unwrap());
    }
}
