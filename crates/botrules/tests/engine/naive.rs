//! Holds the tuned parser and matcher to naive ones.

use botrules::engine::{self, FullIndex, Rank};
use botrules::syntax::{self, Key};
use botrules::{Dialect, Robots};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{DIALECTS, rules};

fn matches(pattern: &[u8], path: &[u8]) -> bool {
    match pattern {
        [] => true,
        [b'$'] => path.is_empty(),
        [b'*', rest @ ..] => (0..=path.len()).any(|i| matches(rest, &path[i..])),
        [byte, rest @ ..] => path.first() == Some(byte) && matches(rest, &path[1..]),
    }
}

/// Normalises by replacement, which is enough for the pieces below.
fn normal(text: &str, dialect: Dialect, is_pattern: bool) -> String {
    let (body, anchor) =
        text.strip_suffix('$').filter(|_| is_pattern).map_or((text, ""), |b| (b, "$"));
    let mut body = body.replace('ä', "%C3%A4").replace("%2a", "%2A").replace("%7c", "%7C");
    if dialect == Dialect::Rfc9309 {
        body = body.replace("%73", "s").replace('$', "%24").replace(' ', "%20").replace('|', "%7C");
        body = if is_pattern { body } else { body.replace('*', "%2A") };
    }
    (if is_pattern { body } else { body.replace(' ', "%20") }) + anchor
}

/// The verdict and the deciding line.
fn decide(lines: &[(bool, String)], path: &str, dialect: Dialect) -> (bool, Option<usize>) {
    let path = normal(path, dialect, false);
    let matching = lines.iter().enumerate().filter_map(|(i, (is_allow, pattern))| {
        let pattern = normal(pattern.trim(), dialect, true);
        let is_match = !pattern.is_empty() && matches(pattern.as_bytes(), path.as_bytes());
        is_match.then_some((pattern.len(), *is_allow, std::cmp::Reverse(i + 2)))
    });
    matching.max().map_or((true, None), |(_, is_allow, line)| (is_allow, Some(line.0)))
}

fn text(pieces: &'static [&str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

/// Short pieces collide often; the long ones reach the prefilter and cross SIMD windows.
const PIECES: &[&str] = &[
    "s",
    "s",
    "t",
    "/",
    "*",
    "*",
    "$",
    "%73",
    "%2a",
    "%24",
    "|",
    "%7c",
    "ä",
    " ",
    "ssss",
    "stst",
    "tsst",
    "sssssssssssssssssssssssssssssst",
];

const SYNTAX: &[&str] = &[
    "\nDisallow: ",
    "\nDisallow: /",
    "\r\nAllow: /",
    "\nUser-agent: ",
    "\n",
    "\r",
    "\r\n",
    "disalow",
    "\ndISALLOW:",
    "\nsitemap: ",
    "\nUSER\ragent: ",
    "\n                                  Allow:",
    "<",
    "Sitemap",
    "Host",
    ":",
    " ",
    "\t",
    "\x0B",
    "#",
    "\0",
    "$",
    "*",
    "%",
    "/a",
    "ä",
    "\u{FEFF}",
    "/a-longer-path/of-29-bytes.txt",
];

/// Each line says whether it allows, and has its pattern in two pieces.
fn agree(lines: Vec<(bool, &str, String)>, paths: &[String]) -> Result<(), TestCaseError> {
    let lines = lines.into_iter().map(|(allow, start, rest)| (allow, format!("{start}{rest}")));
    let (lines, mut file) = (Vec::from_iter(lines), String::from("User-agent: *\n"));
    for (is_allow, pattern) in &lines {
        file += &format!("{}: {pattern}\n", if *is_allow { "Allow" } else { "Disallow" });
    }
    for dialect in DIALECTS {
        let rules = rules(&file, "bot", dialect);
        let full = FullIndex::new(&rules);
        for (number, path) in paths.iter().map(|rest| format!("/{rest}")).enumerate() {
            // The first checks scan and the later ones use the index.
            (number == 8).then(|| rules.prepare());
            let verdict = rules.check_path(&path);
            let line = verdict.rule().map(|rule| rule.line());
            let expected = decide(&lines, &path, dialect);
            prop_assert_eq!((verdict.is_allowed(), line), expected, "{} {}", dialect, path);
            let matching = rules.matching(&path);
            prop_assert_eq!(matching.first().map(botrules::Rule::line), line);

            let [first, second] = [0, 1].map(|place| matching.get(place).map(engine::entry));
            let path = engine::normalize_path(dialect, path.as_bytes());
            let (next, _) = full.best(&path, |rank| Some(rank.entry()) != first);
            prop_assert_eq!(next.map(Rank::entry), second);
        }
    }
    Ok(())
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(9309);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Few words that start alike, and enough stars that the index of wildcard rules nests.
const WORDS: &[&str] = &["s*", "s*", "s*", "t*", "section-s", "section-t", "st", "/", "*", "$"];

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn hundreds_of_wildcard_rules_with_one_prefix_agree_too(
        start in select(&["/*", "*", "/s*", "/*section-s/section-", "/*s*s*s*"][..]),
        lines in vec((any::<bool>(), select(&["s", "t", "/"][..]), text(WORDS, 5)), 50..400),
        paths in vec(text(&["s", "t", "/", "x", "$", "section-s", "section-t", "/section-s/"], 14), 30),
    ) {
        let line = |(allow, first, rest)| (allow, start, format!("{first}{rest}"));
        agree(lines.into_iter().map(line).collect(), &paths)?;
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn the_matcher_agrees_with_a_naive_one(
        lines in vec((any::<bool>(), select(&["/", "/*", "/s", "*", ""][..]), text(PIECES, 5)), 0..40),
        paths in vec(text(PIECES, 12), 20),
    ) {
        agree(lines, &paths)?;
    }

    #[test]
    fn the_parsers_shortcuts_read_what_the_lossless_view_shows(file in text(SYNTAX, 60)) {
        let file = format!("User-agent: *\n{file}");
        let robots = Robots::parse(&file);
        let records = |wanted: fn(Key) -> bool| {
            let records = syntax::lines(file.as_bytes()).filter_map(|line| Some((line.number(), line.record()?)));
            records.filter(move |(_, record)| wanted(record.key())).map(|(number, record)| (number, record.value()))
        };
        let rules = robots.groups().flat_map(|group| group.rules());
        prop_assert!(rules.map(|rule| (rule.line(), rule.pattern())).eq(records(Key::is_rule)));
        let agents = robots.groups().flat_map(|group| group.agents());
        prop_assert!(agents.eq(records(|key| key == Key::UserAgent).map(|(_, value)| String::from_utf8_lossy(value))));
    }

    #[test]
    fn any_bytes_parse_and_their_lines_add_up(
        bytes in prop_oneof![vec(any::<u8>(), 0..200), text(SYNTAX, 60).prop_map(String::into_bytes)],
        path in vec(any::<u8>(), 0..40),
    ) {
        let joined: Vec<_> = syntax::lines(&bytes).flat_map(|line| bytes[line.span()].to_vec()).collect();
        prop_assert_eq!(&joined, &bytes);
        for dialect in DIALECTS {
            let rules = rules(&bytes, "bot", dialect);
            let scanned = format!("{:?}", rules.check_path(&path));
            rules.prepare();
            prop_assert_eq!(format!("{:?}", rules.check_path(&path)), scanned);
        }
    }
}

#[test]
fn a_node_may_have_a_child_for_every_character() {
    let characters = || ('&'..='~').filter(|&c| c != '*');
    let lines: String = characters().map(|c| format!("Disallow: /{c}x\n")).collect();
    for c in characters() {
        assert_eq!(crate::allowed(&lines, &format!("/{c}x")), [false; 2], "{c}");
        assert_eq!(crate::allowed(&lines, &format!("/{c}y")), [true; 2], "{c}");
    }
}

#[test]
fn a_path_that_repeats_itself_gets_its_verdict_from_a_scan() {
    let lines = (0..200).map(|n| format!("Disallow: /*a*a*a*a*a{n}x\n"));
    let rules = rules(format!("User-agent: *\n{}", String::from_iter(lines)), "bot", DIALECTS[0]);
    rules.prepare();
    let path = format!("/{}", "a".repeat(5000));
    assert_eq!(rules.check_path(format!("{path}199x")).rule().map(|it| it.line()), Some(201));
    assert!(rules.check_path(format!("{path}200x")).is_allowed());
    let (best, steps) = FullIndex::new(&rules).best(format!("{path}7x").as_bytes(), |_| true);
    assert_eq!((best.map(Rank::entry), steps), (Some(8), 402));
}

#[test]
fn rules_that_are_the_same_for_all_paths_still_exempt_robots_txt() {
    for lines in ["", "Disallow: /", "Disallow: *\nAllow: /*", "Allow: /\nDisallow: /**$"] {
        for dialect in DIALECTS {
            let [scanned, indexed] =
                [(); 2].map(|()| rules(format!("User-agent: *\n{lines}"), "bot", dialect));
            indexed.prepare();
            for path in
                ["", "/", "/a", "/#", "robots.txt", "/robots.txt#a", "/%72obots.txt", "/rob"]
            {
                let [expected, found] =
                    [&scanned, &indexed].map(|it| format!("{:?}", it.check_path(path)));
                assert_eq!(found, expected, "{dialect} {lines} {path}");
            }
        }
    }
}

#[test]
fn a_url_is_checked_by_the_path_that_it_splits_into() {
    let rules =
        rules("User-agent: *\nDisallow: /$\nDisallow: /a$\nDisallow: /?", "bot", DIALECTS[1]);
    for url in [
        "https://h#/a",
        "https://#h",
        "https://h/a#b",
        "https://h?#",
        "#",
        "a#://h",
        "https://h# ",
        "/a#",
    ] {
        let expected = botrules::SplitUrl::parse(url).map(|url| rules.check_path(url.path()));
        assert_eq!(rules.check_url(url), expected, "{url}");
    }
}
