//! Each check with files that it must report and near misses that it must not.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::fmt::Write;

use botrules_lint::{Finding, Fixes, Intent, Language, Options, Severity, checks, fix, lint};

/// A code, its faults and its near misses. `|` is a line break, and `@` is `User-agent: `.
const CASES: &[(&str, &[&str], &[&str])] = &[
    ("final-star", &["@*|Disallow: /a/*|Allow: /b*"], &["@*|Disallow: *|Disallow: /*.pdf$"]),
    (
        "no-rules",
        &["Not found", "Crawl-delay: 5", "{\"error\": 404}"],
        &["", "# none", "Sitemap: https://example.com/s.xml", "@*"],
    ),
    (
        "pattern-encoding",
        &["@*|Disallow: /u\u{308}ber", "@*|Disallow: /Ã¼ber", "@*|Disallow: /\u{FFFD}ber"],
        &[
            "@*|Disallow: /über|Disallow: /%FCber|Disallow: /日本",
            "@*|Disallow: /u\u{308}|Disallow: /ü",
        ],
    ),
    (
        "retired-crawler",
        &[
            "@anthropic-ai|Disallow: /",
            "@Claude-Web|@ClaudeBot|Disallow: /",
            "@Googlebot-Mobile|Allow: /",
            "@cohere-ai|Disallow: /",
        ],
        &["@ClaudeBot|@Googlebot|Disallow: /"],
    ),
    (
        "sitemap-closed",
        &["@*|Disallow: /*.xml$|Sitemap: https://example.com/s.xml"],
        &[
            "@*|Disallow: /*.xml$|Sitemap: https://example.org/s.xml",
            "@*|Disallow: /|Sitemap: https://example.com/s.xml",
        ],
    ),
    (
        "sitemap-not-public",
        &["Sitemap: http://localhost:3000/s.xml", "Sitemap: http://10.0.0.5/s.xml"],
        &["Sitemap: https://example.org/s.xml"],
    ),
    (
        "agent-name",
        &[
            "@a, b|Disallow: /",
            "@My\u{2011}Bot",
            "@",
            "@My\\-Bot",
            "@LinkChecker*",
            "@Google*",
            "@*bot",
            "@* all",
            "@Googlebot Images",
            "@Bot/1.0",
            "@Peer39",
            "@008|@360 Spider|@0*",
            "@bingbot GPTBot",
        ],
        &[
            "@MJ12bot|@Screaming Frog SEO Spider|@*|@Mediapartners-Google*|@Googlebot*|@Baiduspider*",
        ],
    ),
    (
        "block-all-defeated",
        &[
            "@*|Allow: /|@*|Disallow: /",
            "@*|Disallow: /wp-admin/|Allow: /wp-admin/a.php|Disallow: /",
            "@*|Disallow: /a/|Allow: /a/b|@*|Disallow: /",
            "@Googlebot|Disallow: /a|@*|Disallow: /",
        ],
        &["@*|Disallow: /|Allow: /a", "@Googlebot|Allow: /|@*|Disallow: /"],
    ),
    (
        "blocks-assets",
        &[
            "@*|Disallow: /*?",
            "@*|Disallow: /css/|Disallow: /wp-includes/",
            "@*|Disallow: /*.js$|Disallow: /assets/*.css|Disallow: /sw.js",
            "@*|Disallow: /blog/wp-content/|Disallow: /*?|Disallow: /*/attachment/comment-page-",
            "@*|Disallow: /wp-admin/|Disallow: /*?ver=",
            "@*|Disallow: /static/js/|Disallow: /scripts/|Disallow: /themes/",
        ],
        &[
            "@*|Disallow: /",
            "@*|Disallow: /a|Disallow: /admin/js/|Disallow: /wp-admin/",
            "@*|Disallow: /*?|Allow: /*.css|Allow: /*.js",
            "@GPTBot|Disallow: /css/",
            "@*|Disallow: /*.json|Disallow: /*.jsp$|Disallow: /tag/wp-tips|Disallow: /admin/|Disallow: /admin/*.js",
        ],
    ),
    (
        "blocks-more-than-training",
        &["@GPTBot|@OAI-SearchBot|Disallow: /"],
        &["@GPTBot|@CCBot|Disallow: /"],
    ),
    (
        "cms-default",
        &[
            "@*|Disallow: /wp-admin/|Allow: /wp-admin/admin-ajax.php|Sitemap: https://example.com/wp-sitemap.xml",
        ],
        &["@*|Disallow: /wp-admin/|Disallow: /a"],
    ),
    (
        "dialects-disagree",
        &["@*|Disallow: /%7Ejoe", "@*|Disallow: /|Allow: /index.html"],
        &["@*|Disallow: /~joe|Disallow: /ä|Allow: /index.html"],
    ),
    (
        "group-reopens-path",
        &[
            "@*|Disallow: /geheim|@Googlebot|Disallow: */feed/",
            "@*|Disallow: /a|Allow: /a/b|@bingbot|Crawl-delay: 1",
            "@*|Disallow: /a|@Twitterbot|Allow: /",
            "@*|Disallow: /a|@Twitterbot|@Googlebot|Disallow: /b",
            "@*|Disallow: /a|Allow: /*.css|@x|Disallow: /b/",
        ],
        &[
            "@*|Disallow: /|@Googlebot|Allow: /",
            "@*|Disallow: /a|@Googlebot|Allow: /a",
            "@*|Disallow: /a|@GPTBot|Disallow: /|@AdsBot-Google|Disallow: /b",
        ],
    ),
    (
        "groups-joined",
        &[
            "@*|Crawl-delay: 5||@GPTBot|Disallow: /",
            "@*|# AI||@GPTBot|Disallow: /",
            "@bingbot|Crawl-delay: 5|@Other|Disallow: /a",
        ],
        &[
            "@*|Crawl-delay: 5|Disallow:|@GPTBot|Disallow: /",
            "@a||@b|Disallow: /",
            "@*|Crawl-delay: 5|@*|Disallow: /a",
            "@bingbot|Crawl-delay: 5|@*|Disallow: /a",
        ],
    ),
    (
        "hash-in-rule",
        &["@*|Disallow: /#*", "@*|Disallow: /a#top", "@GPTBot|Disallow: /#AI"],
        &["@*|Disallow: /a # why|Disallow: /b# why"],
    ),
    (
        "home-page-closed",
        &["@*|Disallow: /|Allow: /blog/"],
        &[
            "@*|Disallow: /|Allow: /blog/|Allow: /$",
            "@*|Disallow: /|Allow: /ads.txt",
            "@*|Disallow: /a/|Allow: /a/b|Disallow: /",
        ],
    ),
    ("html-body", &["<!DOCTYPE html>|<p>a: b"], &["# <html>"]),
    ("ignored-by-crawler", &["@ChatGPT-User|@Google-Safety|Disallow: /"], &["@GPTBot|Disallow: /"]),
    (
        "invalid-usage-signal",
        &[
            "@*|Content-Signal: ai-train=n",
            "@*|Content-Usage: Train-AI=n|Content-Usage: ai-train=n",
            "Content-Signal: search=yes",
        ],
        &[
            "@*|Content-Signal: search=yes,ai-train=no, use=reference|Content-Usage: /a train-ai=n, search=y",
        ],
    ),
    (
        "invisible-character",
        &["\u{FEFF}@*", "@*|\u{200B}Disallow:\u{A0}/a"],
        &["# a\u{A0}b|@*|Disallow: /ä"],
    ),
    ("joined-lines", &["@* Disallow: /a Allow: /a/b"], &["@*|Disallow: /wiki/Sitemap:Index"]),
    (
        "missing-sitemap",
        &["@*|Disallow:"],
        &["", "@*|Disallow: /", "@*|Sitemap: https://example.com/a.xml"],
    ),
    (
        "missing-slash",
        &["@*|Disallow: admin/|Disallow: .pdf", "@*|Disallow: example.com/a"],
        &["@*|Disallow: *.pdf|Disallow:"],
    ),
    (
        "misspelt-crawler",
        &["@Gooblebot|Disallow: /"],
        &["@Pingbot|@Googlebot|@Gooblebot|Disallow: /"],
    ),
    (
        "misspelt-key",
        &[
            "@*|Disalow: /a|Allow /b",
            "Allowed-hosts: x",
            "User: *|Dissalllow: /a|Dsallow: /b",
            "Sitemap https://example.com/a.xml",
        ],
        &["USER-AGENT: *|disallow : /a|Follow: x"],
    ),
    (
        "odd-pattern",
        &["@*|Disallow: /a b", "@*|Disallow: /a /b", "@*|Disallow: //a", "@*|Disallow: /a$/"],
        &["@*|Disallow: /a%20b$|Disallow: //b|Disallow: /b"],
    ),
    (
        "redundant-rule",
        &["@*|Disallow: /a|Disallow: /a/b # why|Disallow: /a", "@a|Allow: /a|Allow: /b"],
        &[
            "@*|Disallow: /p|Allow: /*.css|Disallow: /p/private/",
            "@*|Allow: /|Disallow:|Disallow: admin",
            "@*|Disallow: /#*|Disallow: /a",
            "@*|Disallow: /a|Disallow: /a/b # botrules: ignore x",
        ],
    ),
    (
        "relative-sitemap",
        &["Sitemap: /a.xml|Sitemap: //cdn.example.com/b.xml"],
        &["Sitemap: https://cdn.example.com/a.xml"],
    ),
    (
        "rule-without-group",
        &["Disallow: /a|Disallow: /b", "User: *|Disallow: /a"],
        &["Sitemap: https://example.com/a.xml|@*|Disallow: /a"],
    ),
    (
        "sensitive-path",
        &["@*|Disallow: /backup/db.sql|Disallow: /private/offer.pdf|Disallow: /secret/"],
        &[
            "@*|Disallow: /wp-admin/|Disallow: /user/password|Disallow: /*.sql$|Disallow: /secretary|Disallow: /secret-santa/|Disallow: /private/",
        ],
    ),
    ("site-closed", &["@*|Disallow: /"], &["@*|Disallow: /|Allow: /a"]),
    (
        "unknown-line",
        &["Foo: 1|some words here|Disallow /a /b|: 1"],
        &["#  /\\_/\\ : art|License: https://example.com/l.xml|Agentmap: /a|Known: 1"],
    ),
    (
        "unsupported-directive",
        &[
            "@*|Noindex: /a|Nofollow: /b|Host: example.com",
            "@*|Crawl-delay: 5|Crawl-delay: 1000|Crawl-delay: x",
            "@Googlebot|Crawl-delay: 5",
        ],
        &["@*|Disallow: /noindex"],
    ),
    (
        "url-as-pattern",
        &["@*|Disallow: https://example.com/a|Disallow: https://other.example/b"],
        &["@*|Disallow: /to/https://example.com/"],
    ),
    ("utf-16", &["@\0*\0"], &["@*\0"]),
];

fn only(code: &str) -> Options {
    let mut options = Options::default();
    options.select = vec![code.to_owned()];
    options.origin = botrules::Origin::of("https://example.com").ok();
    options.known_keys = vec!["known".to_owned()];
    options
}

fn file(case: &str) -> Vec<u8> {
    let text = case.replace('|', "\n").replace('@', "User-agent: ");
    match case.ends_with("\0*\0") {
        true => text.replace('\0', "").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.into_bytes(),
    }
}

#[test]
fn faults_are_reported_and_near_misses_are_not() {
    for &(code, faults, near_misses) in CASES {
        let (options, mut report) = (only(code), String::new());
        for case in faults {
            let findings = lint(&file(case), &options);
            assert!(!findings.is_empty(), "{code} misses {case}");
            writeln!(report, "{case:?}").unwrap();
            for f in findings {
                let message = format!("{}\n    {}", f.message(), f.remedy());
                assert!(!message.contains('{') && !message.contains("``"), "{message}");
                writeln!(
                    report,
                    "  {} {:?} {:?} {:?}: {message}",
                    f.severity.name(),
                    f.line,
                    f.also,
                    f.witness
                )
                .unwrap();
            }
            let fixed = fix(&file(case), &options, Fixes::All);
            if !fixed.codes.is_empty() {
                writeln!(report, "  fixed: {:?}", String::from_utf8_lossy(&fixed.bytes)).unwrap();
            }
        }
        insta::assert_snapshot!(code, report);
        for case in near_misses {
            assert_eq!(lint(&file(case), &options), [], "{code} on {case}");
        }
    }
    // `file-too-large`, `line-too-long`, `site-open` and `wrong-file-name` have their own tests.
    assert_eq!(CASES.len() + 4, checks().len());
}

#[test]
fn line_too_long_starts_one_byte_past_what_google_reads() {
    let lines = |length: usize| {
        let file = format!("User-agent: *\n{:a<length$}# a comment\n", "Disallow: /");
        Vec::from_iter(lint(file.as_bytes(), &only("line-too-long")).iter().map(|it| it.line))
    };
    assert_eq!((lines(16_663), lines(16_664)), (vec![], vec![Some(2)]));
}

#[test]
fn file_too_large_names_the_first_lost_line() {
    let file = |lines| format!("User-agent: *\n{}", "Disallow: /a\n".repeat(lines));
    insta::assert_snapshot!(lint(file(40_000).as_bytes(), &only("file-too-large"))[0].message());
    assert_eq!(lint(file(39_000).as_bytes(), &only("file-too-large")), []);
}

#[test]
fn a_rule_in_windows_1252_is_mended() {
    let (old, options) = (b"User-agent: *\nDisallow: /\xFCber\n", only("pattern-encoding"));
    assert!(lint(old, &options)[0].message().contains("no URL that a browser sends"));
    assert_eq!(fix(old, &options, Fixes::All).bytes, "User-agent: *\nDisallow: /über\n".as_bytes());
    // One is in Latin-2, and the other may be right.
    for rule in [&b"/ko\xB9\xEDk"[..], b"/*?farbe=gr\xFCn"] {
        let findings = lint(&[b"User-agent: *\nDisallow: ", rule].concat(), &options);
        assert!(findings.len() == 1 && findings[0].fix.is_none(), "{findings:?}");
    }
}

#[test]
fn groups_that_the_proof_did_not_reach_are_not_passed() {
    let rules = String::from_iter((0..12_000).map(|n| format!("Disallow: /{n}/\n")));
    let groups =
        String::from_iter((0..300).map(|n| format!("User-agent: x{n}\nDisallow: /q{n}\n")));
    let findings =
        lint(format!("User-agent: *\n{rules}{groups}").as_bytes(), &only("group-reopens-path"));
    assert!(findings.last().unwrap().message().contains("is not checked"));
}

#[test]
fn wrong_file_name() {
    let findings = |name: &str| {
        let mut options = only("wrong-file-name");
        options.file_name = Some(name.to_owned());
        lint(b"", &options)
    };
    insta::assert_snapshot!(findings("Robots.TXT")[0].message());
    assert!(findings("robots.txt").is_empty() && findings("draft.txt").is_empty());
}

#[test]
fn intent_makes_errors() {
    let severities = |case, intent| {
        let mut options = only("site-closed");
        options.select.push("site-open".into());
        options.intent = Some(intent);
        lint(&file(case), &options)
            .iter()
            .map(|finding| finding.severity.name())
            .collect::<Vec<_>>()
    };
    assert_eq!(severities("@*|Disallow: /", Intent::Public), ["error"]);
    assert_eq!(severities("@*|Disallow: /|@x|Allow: /a", Intent::Private), ["error"]);
    assert!(severities("@*|Disallow: /", Intent::Private).is_empty());
}

#[test]
fn a_comment_silences_a_finding_and_its_fix() {
    let case = "@*|# botrules: ignore missing-slash|Disallow: a|Disallow: b # botrules: ignore x, missing-slash|Disallow: c";
    let fixed = fix(&file(case), &only("missing-slash"), Fixes::All).bytes;
    assert_eq!(fixed, file(&case.replace(": c", ": /c")));
    assert_eq!(
        lint(
            &file(&format!("{case}|# botrules: ignore-file missing-slash")),
            &only("missing-slash")
        ),
        []
    );
}

#[test]
fn no_rule_is_removed_while_an_error_may_be_why_it_is_redundant() {
    let bytes = file("@*|Allow: /public/|Disalllow: /");
    assert_eq!(fix(&bytes, &Options::default(), Fixes::Safe).bytes, bytes);
}

#[test]
fn a_sound_file_has_no_finding() {
    for case in [
        "",
        "#  /\\_/\\|@*|Content-Signal: search=yes|Disallow:|License: https://example.com/l.xml|Sitemap: https://example.com/a.xml",
    ] {
        assert_eq!(lint(&file(case), &Options::default()), []);
    }
}

#[test]
fn final_star_runs_only_on_request() {
    let bytes = file("@*|Disallow: /a/*|Sitemap: https://example.com/a.xml");
    assert_eq!(lint(&bytes, &Options::default()), []);
    assert_eq!(lint(&bytes, &only("final-star")).len(), 1);
}

#[test]
fn stock_files_draw_no_warning() {
    let closed =
        |paths: &str| String::from_iter(paths.split(' ').map(|it| format!("|Disallow: {it}")));
    let assets = |folders: &str| {
        let allowed =
            |it| ["css$", "css?", "js$", "js?"].map(|end| format!("|Allow: /{it}/*.{end}"));
        String::from_iter(folders.split(' ').flat_map(allowed))
    };
    let shop = closed("/admin /cart /checkout /*?*oseid=* /search /cdn/wpm/*.js");
    let stock = [
        "@*|Disallow: /wp-admin/|Allow: /wp-admin/admin-ajax.php".to_owned(),
        format!(
            "@*{}",
            closed("/wp-content/uploads/wc-logs/ /*?add-to-cart= /*?*add-to-cart= /wp-admin/")
        ),
        format!(
            "@*{shop}|Disallow: /*.atom|@adsbot-google|Disallow: /checkout|@Nutch|Disallow: /|@AhrefsBot|Crawl-delay: 10{shop}|@MJ12bot|Crawl-delay: 10|@Pinterest|Crawl-delay: 1"
        ),
        format!(
            "@*{}{}",
            assets("core profiles"),
            closed("/core/ /profiles/ /README.md /node/add/ /user/login")
        ),
        format!(
            "@*{}{}",
            assets("misc modules profiles themes"),
            closed(
                "/includes/ /misc/ /modules/ /profiles/ /scripts/ /themes/ /node/add/ /?q=admin/"
            )
        ),
        format!(
            "@*{}",
            closed("/administrator/ /api/ /cache/ /components/ /language/ /modules/ /plugins/")
        ),
    ];
    for case in stock {
        let mut findings = lint(&file(&case), &Options::default());
        findings.retain(|finding| finding.severity > Severity::Note);
        assert_eq!(Vec::from_iter(findings.iter().map(Finding::message)), [""; 0], "{case}");
    }
}

fn real_files() -> impl Iterator<Item = std::path::PathBuf> {
    let folder = std::path::PathBuf::from(std::env::var_os("BOTRULES_DATA").unwrap()).join("sites");
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn on_real_files_every_finding_has_german_of_its_own() {
    let findings =
        real_files().flat_map(|path| lint(&std::fs::read(path).unwrap(), &Options::default()));
    let mut count = 0;
    for english in findings {
        let mut german = english.clone();
        german.translate(Language::German);
        assert_ne!(english.message(), german.message());
        assert!(!english.message().contains("``"), "{english:?}");
        assert_ne!(english.remedy(), german.remedy());
        count += 1;
    }
    assert!(count > 2_000);
}

/// Follows each remedy as an owner would, from its words alone.
#[test]
#[ignore = "needs BOTRULES_DATA"]
fn on_real_files_the_advised_lines_end_their_finding() {
    let mut options = Options::default();
    options.select =
        ["blocks-assets", "home-page-closed", "sitemap-closed"].map(String::from).into();
    let mut followed = 0;
    for path in real_files() {
        let bytes = std::fs::read(&path).unwrap();
        for finding in lint(&bytes, &options) {
            let remedy = finding.remedy();
            let Some((advice, rest)) = remedy.split_once(" below line ") else { continue };
            let line: usize = rest.split([' ', '.']).next().unwrap().parse().unwrap();
            let allowed = advice.split('`').filter(|piece| piece.starts_with("Allow: "));
            let added = String::from_iter(allowed.map(|piece| format!("\n{piece}")));
            let at = botrules::syntax::lines(&bytes).nth(line - 1).unwrap().ending_span().start;
            let mended = [&bytes[..at], added.as_bytes(), &bytes[at..]].concat();
            let is_same =
                |it: &Finding| it.line == finding.line && it.message() == finding.message();
            assert!(!lint(&mended, &options).iter().any(is_same), "{path:?}: {remedy}");
            followed += 1;
        }
    }
    assert!(followed > 150);
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn on_real_files_fixes_settle_and_the_safe_ones_keep_every_verdict() {
    let mut changed = 0;
    for path in real_files() {
        let (bytes, options) = (std::fs::read(&path).unwrap(), Options::default());
        for is_bold in [false, true] {
            let fixed = fix(&bytes, &options, if is_bold { Fixes::All } else { Fixes::Safe }).bytes;
            let left = lint(&fixed, &options)
                .into_iter()
                .find(|f| f.fix.as_ref().is_some_and(|fix| fix.is_safe || is_bold));
            assert_eq!(left.map(|finding| finding.message()), None, "{path:?}");
            let [old, new] = [&bytes, &fixed].map(botrules::Robots::parse);
            assert!(
                is_bold
                    || botrules_reason::equivalent(&old, &new)
                        == botrules_reason::Equivalence::Equivalent
            );
            changed += usize::from(fixed != bytes);
        }
    }
    assert!(changed > 500);
}
