//! What must hold for any input to the parsers. `scripts/fuzz` searches for inputs that break it;
//! each find goes into `seeds/`, all of which the test below replays.
#![allow(clippy::unwrap_used, reason = "a panic is what the fuzzer looks for")]

mod naive;

use botrules::directives::{Directive, Value, in_header};
use botrules::{Agent, Dialect, Robots, SIZE_LIMIT};
use botrules_logs::{Log, Version};
use botrules_survey::warc::{Captures, Reply};
use testkit::warc::{gzip, response};

/// Any file parses, its lines cover it, and tidying and safe fixes settle.
pub fn robots(bytes: &[u8]) {
    let robots = Robots::parse(bytes);
    let mut end = robots.lines().next().map_or(0, |line| line.span().start);
    for line in robots.lines() {
        assert_eq!(std::mem::replace(&mut end, line.span().end), line.span().start);
    }
    // The shortcuts of `parse` read what the lossless view shows.
    let first_group = robots.groups().next().map_or(usize::MAX, |group| group.line());
    let records = robots.lines().filter_map(|line| Some((line.number(), line.record()?)));
    let shown = records.filter(|(line, record)| *line > first_group && record.key().is_rule());
    let rules = robots.groups().flat_map(|group| group.rules());
    assert!(
        rules.map(|it| (it.line(), it.pattern())).eq(shown.map(|(line, it)| (line, it.value())))
    );
    for agent in ["Googlebot-Image", "MyBot", &String::from_utf8_lossy(bytes)] {
        let rules = robots.rules_for(&Agent::new(agent));
        let _ =
            (rules.crawl_delay(), rules.request_rates().count(), rules.unknown_records().count());
        let _ =
            (rules.content_usage("/a"), rules.content_signal("/a"), robots.clean_params().count());
    }
    for finding in botrules_lint::lint(bytes, &Default::default()) {
        assert!(finding.span.end <= bytes.len() && !finding.message().is_empty());
    }
    if let Ok(tidy) = botrules_write::tidy(bytes) {
        assert_eq!(botrules_write::tidy(&tidy).unwrap(), tidy);
    }
}

/// The first line holds paths between tabs, and the rest rules. The scan and the index both agree
/// with the naive matcher.
pub fn matcher(bytes: &[u8]) {
    let (paths, lines) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(0));
    for &dialect in Dialect::ALL {
        let robots = Robots::parse([b"User-agent: *\n", lines].concat());
        let rules = robots.rules_for(&Agent::token("a").with_dialect(dialect));
        for _ in ["scan", "index"] {
            for path in paths.split(|&byte| byte == b'\t').take(6).map(|path| [b"/", path].concat())
            {
                let verdict = rules.check_path(&path);
                let found = (verdict.is_allowed(), verdict.rule().map(|rule| rule.line()));
                assert_eq!(
                    found,
                    naive::decide(&rules, &path),
                    "{dialect}: {}",
                    path.escape_ascii()
                );
            }
            rules.prepare();
        }
    }
}

/// Any log gives a report or an error, also with its first line for a format string.
pub fn log_lines(bytes: &[u8]) {
    let mut options = botrules_logs::Options::default();
    options.robots.push(Version::new(Robots::parse("User-agent: *\nDisallow: /a"), None));
    options.honeypots.push("/trap".into());
    let first = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let format = first.strip_prefix(b"=").map(String::from_utf8_lossy);
    options.format = format.and_then(|format| format.parse().ok());
    if let Ok(report) = botrules_logs::analyze([Log::new("log", bytes)], &options) {
        report.write_html(&mut Vec::new()).unwrap();
    }
    // The shortcut for the combined format takes no indented line, which is otherwise read alike.
    let text = String::from_utf8_lossy(bytes);
    let [plain, indented] = ["", " "].map(|indent| {
        let lines = text.split('\n').filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let log = String::from_iter(lines.map(|line| format!("{indent}{line}\n")));
        let report = botrules_logs::analyze([Log::new("log", log.as_bytes())], &Default::default());
        report
            .ok()
            .filter(|it| it.formats == ["combined"] && it.unparsed == 0)
            .map(|it| format!("{:?}", it.all))
    });
    assert!(plain.zip(indented).is_none_or(|(plain, indented)| plain == indented));
    // With its lines for URLs, it also gives a suggestion.
    let request = |url: &[u8]| {
        let end = b" HTTP/1.1\" 200 1 \"-\" \"Googlebot\"\n";
        [&b"::1 - - [17/May/2026:10:00:00 +0000] \"GET /"[..], url, end].concat()
    };
    let log =
        Vec::from_iter(bytes.split(|&byte| byte == b'\n').cycle().take(250).flat_map(request));
    let logs = [Log::new("log", &log[..])];
    if let Ok(suggestion) =
        botrules_logs::suggest(logs, b"", &Default::default(), &Default::default())
    {
        assert!(suggestion.rules.len() <= 12);
    }
}

/// Any archive ends, and a sound member after it is read, whatever the input is a part of.
pub fn warc(bytes: &[u8]) {
    let sound = gzip(&response("http://sound.example/robots.txt", "200 OK", b""));
    let is_sound = |url: &str| url == "http://sound.example/robots.txt";
    for capture in Captures::new(bytes).flatten() {
        assert!(!matches!(capture.reply, Reply::File(body) if body.len() > SIZE_LIMIT + 1));
    }
    let as_response = response("http://a.example/robots.txt", "200 OK\r\nA: b", bytes);
    let as_head = testkit::warc::record("response", "http://a.example/", bytes);
    for start in [gzip(bytes), gzip(&as_response), gzip(&as_head), [&sound[..3], bytes].concat()] {
        let archive = [start, sound.clone()].concat();
        assert!(Captures::new(&archive[..]).flatten().any(|capture| is_sound(&capture.url)));
    }
}

/// Robots meta values: a last directive for the crawler always counts.
pub fn meta(bytes: &[u8]) {
    let (text, agent) = (String::from_utf8_lossy(bytes), Agent::new("Googlebot"));
    let is_noindex = |it: &Directive| *it.value() == Value::NoIndex && it.is_for(&agent);
    let says_noindex = |text: &str| in_header("X-Robots-Tag", text).iter().any(is_noindex);
    let says_so = says_noindex(&text);
    assert!(
        !says_so || ["noindex", "none"].iter().any(|it| text.to_ascii_lowercase().contains(it))
    );
    assert!(says_noindex(&format!("{text}, googlebot: noindex")));
}

/// Pages, style sheets and sitemaps name only web addresses.
pub fn site_files(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut urls = botrules_audit::urls_in(&format!("<script></script>{text}"));
    urls.extend(botrules_audit::urls_in(&format!("<style>{text}")));
    urls.extend(botrules_audit::sitemap::read(bytes).urls);
    assert!(urls.iter().all(|url| url.scheme().starts_with("http") && url.fragment().is_none()));
}

/// Any list gives URLs or an error.
pub fn url_lists(bytes: &[u8]) {
    let _ = botrules_input::read_urls(bytes, &Default::default(), |item| {
        if let botrules_input::Item::Url { url, .. } = item {
            assert!(botrules::SplitUrl::parse(url).is_ok(), "{url:?}");
        }
        Ok::<_, botrules_input::Error>(())
    });
}

/// Any settings for `watch` give sites or an error.
pub fn watched_sites(bytes: &[u8]) {
    let (text, language) = (String::from_utf8_lossy(bytes), botrules_report::Language::English);
    let faults = match botrules_watch::Sites::from_toml(&text, language, |_| Err("none".into())) {
        Ok(sites) => sites.faults,
        Err(error) => vec![error.text()],
    };
    assert!(faults.iter().all(|fault| !fault.render(language).is_empty()));
}

#[test]
fn every_seed_and_find_passes() {
    for (name, target) in [
        ("robots", robots as fn(&[u8])),
        ("matcher", matcher),
        ("log_lines", log_lines),
        ("warc", warc),
        ("meta", meta),
        ("site_files", site_files),
        ("url_lists", url_lists),
        ("watched_sites", watched_sites),
    ] {
        for seed in
            std::fs::read_dir(format!("{}/seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        {
            target(&std::fs::read(seed.unwrap().path()).unwrap());
        }
    }
}
