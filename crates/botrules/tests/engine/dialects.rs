//! Where Google and the standard differ, and how URLs are read. Verdicts are `[google, rfc9309]`.

use botrules::UrlError;

use crate::{DIALECTS, allowed, rules, verdict};

#[test]
fn agent_lines() {
    for (value, token, expected) in [
        ("MJ12bot", "MJ12bot", [false, true]),
        ("MJ12bot", "MJ", [true, false]),
        ("Screaming Frog SEO Spider", "screaming frog seo spider", [false, true]),
        ("redbot, bluebot/2.0", "bluebot", [false, true]),
        ("redbot, bluebot", "redbot", [true, true]),
        ("redbot, *", "other", [false, true]),
        ("* and others", "other", [true, true]),
        ("*bot", "other", [false, false]),
        ("bot*", "bot", [true, true]),
    ] {
        let file = format!("User-agent: {value}\nDisallow: /");
        assert_eq!(
            DIALECTS.map(|d| !verdict(&file, token, d, "/").0),
            expected,
            "{value} for {token}"
        );
    }
}

#[test]
fn patterns() {
    for (lines, url, expected) in [
        ("Disallow: /%7Ejoe", "/~joe", [true, false]),
        ("Disallow: /~joe", "/%7ejoe", [true, false]),
        ("Disallow: /a%2fb", "/a%2Fb", [false, false]),
        ("Disallow: /a%2Fb", "/a/b", [true, true]),
        ("Disallow: /a%2A", "/a%2a", [false, false]),
        ("Disallow: /a$b", "/a$b", [false, false]),
        ("Disallow: /a$b", "/a%24b", [true, false]),
        ("Disallow: /a$*", "/a", [true, true]),
        ("Disallow: /a b", "/a b", [true, false]),
        ("Disallow: /a%20b", "/a b", [false, false]),
        ("Disallow: /100%off", "/100%off", [false, false]),
        ("Disallow: /s", "/%%37%33", [true, true]),
        ("Disallow: a", "/a", [true, true]),
        ("Disallow: /", "/robots.txt", [false, true]),
        ("Disallow: /", "/robots.txt?x", [false, false]),
        ("Disallow: /d/\nAllow: /d/index.html", "/d/", [true, false]),
        ("Disallow: /d/\nAllow: /d/index.html", "/d/x", [false, false]),
        ("Disallow: /d/**\nAllow: /d/index.html", "/d/", [false, false]),
        // Length is measured after encoding.
        ("Disallow: /ä\nAllow: /*abcd", "/äabcd", [false, false]),
        ("Disallow: /%61\nAllow: /*b", "/%61b", [false, true]),
    ] {
        assert_eq!(allowed(lines, url), expected, "{lines:?} on {url}");
    }
}

#[test]
fn the_path_of_a_url() {
    for (url, path) in [
        ("https://example.com", "/"),
        ("https://example.com?a", "/?a"),
        ("https://example.com;a", "/;a"),
        ("https://example.com#/a", "/"),
        ("ftp://user@example.com:21/a/../b#c", "/a/../b"),
        ("//a/b", "//a/b"),
        ("/a\\b\"\u{7f}\t", "/a\\b\"%7F%09"),
    ] {
        assert_eq!(allowed(&format!("Disallow: {path}$"), url), [false; 2], "{url}");
    }
}

#[test]
fn an_absolute_url_given_as_a_path_counts_by_its_path() {
    let rules = rules("User-agent: *\nDisallow: /a", "bot", DIALECTS[0]);
    assert_eq!(rules.check_path("https://example.com/a"), rules.check_path("a"));
    assert!(!rules.check_path("a").is_allowed());
}

#[test]
fn what_is_no_url() {
    let rules = rules("", "bot", DIALECTS[0]);
    for (url, error) in [
        ("", UrlError::MissingScheme),
        ("example.com/a?b=https://c", UrlError::MissingScheme),
        ("mailto:a@example.com", UrlError::MissingScheme),
        ("https:///a", UrlError::MissingHost),
        ("https://example.com is down", UrlError::InvalidHost),
    ] {
        assert_eq!(rules.check_url(url).unwrap_err(), error, "{url}");
    }
}
