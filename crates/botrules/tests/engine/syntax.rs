//! Reading lines: each leniency is Google's.

use botrules::syntax::{self, Key, Oddity};

use crate::{DIALECTS, verdict};

#[test]
fn records_and_oddities() {
    use Key::*;
    use Oddity::*;
    let long = format!("Allow: /a{}b", " ".repeat(syntax::LINE_LIMIT));
    for (line, record, oddities) in [
        (&b"DISALLOW \t:\x0B/a \x0C# why"[..], Some((Disallow, "/a")), &[][..]),
        (b"Disallow:", Some((Disallow, "")), &[]),
        (b"Disallow \t /a", Some((Disallow, "/a")), &[MissingColon]),
        (b"Disallow /a /b", None, &[]),
        (b"Disallow https://a/b", Some((Disallow, "//a/b")), &[KeySuffix]),
        (b"Dissallowed: /a", Some((Disallow, "/a")), &[MisspeltKey, KeySuffix]),
        (b"user agent: a", Some((UserAgent, "a")), &[MisspeltKey]),
        (b"Site-map: a:b", Some((Sitemap, "a:b")), &[MisspeltKey]),
        (b"crawl-DELAY: 1", Some((CrawlDelay, "1")), &[]),
        (b"Hostname: a", Some((Unknown, "a")), &[]),
        (b"Allow: /a\0b # c", Some((Allow, "/a")), &[Nul]),
        (b"\xEF\xBB\xBFAllow: /", Some((Allow, "/")), &[ByteOrderMark]),
        (b"\xEFAllow: /", Some((Allow, "/")), &[ByteOrderMark]),
        (long.as_bytes(), Some((Allow, "/a")), &[TooLong]),
        (b": /a", None, &[]),
        (b"# Disallow: /", None, &[]),
    ] {
        let read = syntax::lines(line).next().unwrap();
        let found = read.record().map(|r| (r.key(), str::from_utf8(r.value()).unwrap()));
        assert_eq!(
            (found, &read.oddities().collect::<Vec<_>>()[..]),
            (record, oddities),
            "{read:?}"
        );
    }
}

#[test]
fn every_line_ending_counts_once() {
    let text = b"a\r\nb\n\rc\r\r\nd";
    let endings: Vec<_> = syntax::lines(text).map(|line| &text[line.ending_span()]).collect();
    assert_eq!(endings, [&b"\r\n"[..], b"\n", b"\r", b"\r", b"\r\n", b""]);
}

#[test]
fn rules_are_found_in_html_and_among_bad_bytes() {
    let file = b"<html><pre>\xFF\nUser-agent: *\nDisallow: /caf\xE9\n</pre></html>";
    for dialect in DIALECTS {
        assert_eq!(verdict(file, "bot", dialect, "/caf%E9"), (false, Some(3)));
    }
}
