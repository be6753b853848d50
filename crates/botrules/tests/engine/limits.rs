//! The size and line limits, and memory. Times are the benchmarks' job.

use botrules::syntax::LINE_LIMIT;
use botrules::{Robots, SIZE_LIMIT};

use crate::{DIALECTS, allowed, rules, verdict};

/// A file whose fourth line is `line`, of which `kept` bytes lie inside the size limit.
fn cut(line: &str, kept: usize) -> String {
    let head = "User-agent: *\nDisallow: /first\n#";
    format!("{head}{}\n{line}", "-".repeat(SIZE_LIMIT - head.len() - 1 - kept))
}

#[test]
fn google_uses_the_cut_line_and_the_standard_drops_it() {
    let file = cut("Disallow: /abc\nDisallow: /z", 12);
    assert_eq!(Robots::parse(&file).first_lost_line(), Some(4));
    let verdicts = |path| DIALECTS.map(|dialect| verdict(&file, "bot", dialect, path).0);
    assert_eq!(verdicts("/a"), [false, true]);
    assert_eq!(verdicts("/first"), [false, false]);
    assert_eq!(verdicts("/z"), [true, true]);

    let file = cut("User-agent: botanist", 15);
    assert_eq!(DIALECTS.map(|dialect| verdict(&file, "bot", dialect, "/first").0), [true, false]);
    assert_eq!(
        Robots::parse(cut("Sitemap: https://example.com/map.xml", 20)).sitemaps().count(),
        0
    );
}

#[test]
fn a_line_that_ends_at_the_limit_is_whole() {
    for (rest, kept, lost) in [("", 12, None), ("\nmore", 12, Some(5)), ("\r\nmore", 13, Some(5))] {
        let file = cut(&format!("Disallow: /a{rest}"), kept);
        assert_eq!(Robots::parse(&file).first_lost_line(), lost);
        assert_eq!(DIALECTS.map(|dialect| verdict(&file, "bot", dialect, "/a").0), [false; 2]);
    }
}

#[test]
fn a_long_line_is_cut() {
    let path = format!("/{}", "a".repeat(LINE_LIMIT - "Disallow: /".len()));
    let rule = format!("Disallow: {path}b");
    assert_eq!(allowed(&rule, &path), [false; 2]);
    assert_eq!(allowed(&rule, &path[..path.len() - 1]), [true; 2]);
}

#[test]
fn hostile_files_take_little_memory() {
    let path = format!("/{}", "a".repeat(8000));
    for lines in [
        format!("Disallow: /{}*b\n", "*a".repeat(999)).repeat(250),
        format!("Disallow: /{}", "*a".repeat(5_000_000)),
        "Disallow: /*aaaa*b\n".repeat(26_000),
    ] {
        let file = format!("User-agent: *\n{lines}");
        let heap =
            allocation_counter::measure(|| assert!(verdict(&file, "bot", DIALECTS[0], &path).0));
        assert!(heap.bytes_max < 12_000_000, "{heap:?}");
    }
}

#[test]
fn checking_an_encoded_path_allocates_nothing() {
    for dialect in DIALECTS {
        let rules = rules("User-agent: *\nDisallow: /ä\nDisallow: /*.pdf$", "bot", dialect);
        let long = format!("/{}.pdf", "long/".repeat(100));
        let check = || {
            assert!(!rules.check_path("/%C3%A4#top").is_allowed());
            assert!(!rules.check_path(&long).is_allowed());
            assert!(rules.check_url("https://example.com/a?b").unwrap().is_allowed());
        };
        assert_eq!(allocation_counter::measure(check).count_total, 0);
        rules.prepare();
        assert_eq!(allocation_counter::measure(check).count_total, 0);
    }
}
