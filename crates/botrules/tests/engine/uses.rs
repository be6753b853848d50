//! Each signal by itself, each pair that can conflict, and what cannot be read.

use botrules::access::{Outcome, Policy, Response};
use botrules::uses::Position::{self, Permitted, Reserved, Unknown, Unstated};
use botrules::uses::{
    Assessment, Evidence, Maturity, Remark, RobotsSignals, Signal, Signals, Source, Sources,
    TdmRep, Use, assess,
};
use botrules::{Agent, Dialect, Robots, SIZE_LIMIT};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A part of what a site sends.
#[derive(Clone, Copy, Debug)]
enum Part<'a> {
    File(&'a str),
    Tdm(&'a str),
    Header(&'a str, &'a str),
    Html(&'a str),
}
use Part::{File, Header, Html, Tdm};

fn judged(agent: &str, path: &str, parts: &[Part<'_>], ignored: &[Signal]) -> Assessment {
    let (mut file, mut html, mut tdmrep, mut headers) =
        (String::new(), String::new(), TdmRep::default(), vec![]);
    for part in parts {
        match *part {
            File(text) => file += &format!("{text}\n"),
            Tdm(text) => tdmrep = TdmRep::parse(text),
            Header(name, value) => headers.push((name, value)),
            Html(text) => html += text,
        }
    }
    let robots = Robots::parse(file);
    let sources = Sources::new().robots(&robots).tdmrep(&tdmrep).headers(headers).html(&html);
    assess(path, &Agent::new(agent), &sources.ignore(ignored.iter().copied())).unwrap()
}

fn uses(parts: &[Part<'_>]) -> Assessment {
    judged("MyBot", "/a/b", parts, &[])
}

fn positions(uses: &Assessment) -> [Position; 3] {
    [Use::Training, Use::AiAnswers, Use::Search].map(|it| uses.position(it))
}

fn training(parts: &[Part<'_>]) -> Position {
    uses(parts).position(Use::Training)
}

const TDM_1: Part<'_> = Tdm(r#"[{"location": "/", "tdm-reservation": 1}]"#);
const TDM_0: Part<'_> = Tdm(r#"[{"location": "/", "tdm-reservation": 0}]"#);
const ALL_YES: Part<'_> = Header("Content-Signal", "ai-train=yes, ai-input=yes, search=yes");

/// Every way to reserve or permit, with its signal and its answers.
#[rustfmt::skip]
const STATEMENTS: &[(Signal, Part<'_>, [Position; 3])] = &[
    (Signal::Disallow, File("User-agent: MyBot\nDisallow: /a/"), [Reserved, Reserved, Reserved]),
    (Signal::TrainingCrawler, File("User-agent: GPTBot\nDisallow: /"), [Reserved, Unstated, Unstated]),
    (Signal::CommunityCrawler, File("User-agent: PanguBot\nDisallow: /a"), [Reserved, Unstated, Unstated]),
    (Signal::TrainingCrawler, File("User-agent: anthropic-ai\nDisallow: /"), [Reserved, Unstated, Unstated]),
    (Signal::AnswerCrawler, File("User-agent: PerplexityBot\nDisallow: /"), [Unstated, Reserved, Unstated]),
    (Signal::AnswerCrawler, File("User-agent: ChatGPT-User\nDisallow: /"), [Unstated, Reserved, Unstated]),
    (Signal::TrainingGroup, File("User-agent: __usage_ai-training\nDisallow: /a/"), [Reserved, Unstated, Unstated]),
    (Signal::TrainingGroup, File("User-agent: __usage_ai-training\nAllow: /"), [Permitted, Unstated, Unstated]),
    (Signal::ContentUsage, File("User-agent: MyBot\nContent-Usage: train-ai=n, ai-use=n, search=n\nAllow: /z"), [Reserved, Reserved, Reserved]),
    (Signal::ContentUsage, File("User-agent: MyBot\nContent-Usage: train-ai=y, ai-use=y, search=y\nAllow: /z"), [Permitted, Permitted, Permitted]),
    (Signal::ContentUsage, Header("content-usage", "train-ai=n, search=y"), [Reserved, Unstated, Permitted]),
    (Signal::ContentUsage, Header("Content-Usage", "train-ai=y, ai-use=n"), [Permitted, Reserved, Unstated]),
    (Signal::ContentSignal, File("User-agent: *\nContent-signal: search=yes,ai-train=no\nAllow: /z"), [Reserved, Unstated, Permitted]),
    (Signal::ContentSignal, File("User-agent: *\nContent-Signal: ai-train=yes, ai-input=no\nAllow: /z"), [Permitted, Reserved, Unstated]),
    (Signal::ContentSignal, Header("Content-Signal", "AI-Train = No; search=no"), [Reserved, Unstated, Reserved]),
    (Signal::ContentSignal, ALL_YES, [Permitted, Permitted, Permitted]),
    (Signal::TdmRep, TDM_1, [Reserved, Reserved, Unstated]),
    (Signal::TdmRep, TDM_0, [Permitted, Permitted, Unstated]),
    (Signal::TdmRep, Header("TDM-Reservation", " 1"), [Reserved, Reserved, Unstated]),
    (Signal::TdmRep, Header("tdm-reservation", "0"), [Permitted, Permitted, Unstated]),
    (Signal::TdmRep, Html("<meta name=tdm-reservation content=1>"), [Reserved, Reserved, Unstated]),
    (Signal::TdmRep, Html("<meta name=tdm-reservation content=0>"), [Permitted, Permitted, Unstated]),
    (Signal::NoAi, Header("X-Robots-Tag", "max-image-preview:large, NoAI"), [Reserved, Reserved, Unstated]),
    (Signal::NoAi, Html("<META CONTENT='index, noai' NAME=Robots>"), [Reserved, Reserved, Unstated]),
    (Signal::NoImageAi, Header("X-Robots-Tag", "mybot: noimageai"), [Reserved, Reserved, Unstated]),
    (Signal::NoIndex, Header("X-Robots-Tag", "none"), [Unstated, Unstated, Reserved]),
    (Signal::NoIndex, Html("<meta name=mybot content=noindex>"), [Unstated, Unstated, Reserved]),
    (Signal::NoSnippet, Html("<meta name=robots content=nosnippet>"), [Unstated, Reserved, Unstated]),
    (Signal::NoSnippet, Header("X-Robots-Tag", "max-snippet:0"), [Unstated, Reserved, Unstated]),
    (Signal::NoArchive, Html("<meta name=robots content=noarchive>"), [Reserved, Reserved, Unstated]),
    (Signal::NoArchive, Header("X-Robots-Tag", "nocache"), [Reserved, Reserved, Unstated]),
    (Signal::AiDirective, Header("X-Robots-Tag", "MyBot: ai-training:disallow, ai-grounding:allow"), [Reserved, Permitted, Unstated]),
    (Signal::AiDirective, Html("<meta name=robots content='ai-training:allow, ai-grounding:disallowextended'>"), [Permitted, Reserved, Unstated]),
    (Signal::Rsl, File("User-agent: MyBot\nLicense: https://example.com/l.xml\nAllow: /z"), [Unknown, Unknown, Unknown]),
    (Signal::Rsl, Header("Link", "</l.xml>; rel=\"license\"; type=\"application/rsl+xml\""), [Unknown, Unknown, Unknown]),
    (Signal::Rsl, Html("<link rel=license type='application/rsl+xml' href=/l.xml>"), [Unknown, Unknown, Unknown]),
    (Signal::Rsl, Html("<script type='application/rsl+xml'><rsl/></script>"), [Unknown, Unknown, Unknown]),
];

#[test]
fn each_signal_speaks_by_itself_and_can_be_turned_off() {
    for &(signal, part, expected) in STATEMENTS {
        let found = uses(&[part]);
        assert_eq!(positions(&found), expected, "{part:?}");
        for evidence in found.evidence() {
            assert_eq!(evidence.signal(), Some(signal), "{part:?}");
            assert!(evidence.source().signals().contains(signal), "{part:?}");
            assert!(evidence.uses().iter().all(|it| signal.uses().contains(it)), "{part:?}");
        }
        assert_eq!(positions(&judged("MyBot", "/a/b", &[part], &[signal])), [Unstated; 3]);
    }
    let tried = Signals::from_iter(STATEMENTS.iter().map(|it| it.0).chain([Signal::Paywall]));
    assert!(tried.iter().eq(Signal::ALL.iter().copied()));
}

#[test]
fn in_each_pair_a_reservation_wins_unless_the_specification_ranks_them() {
    let rank = |part| match part {
        File(_) => 0,
        Tdm(_) => 1,
        Header(..) => 2,
        Html(_) => 3,
    };
    for &(signal, part, own) in STATEMENTS {
        for &(other_signal, other, others) in STATEMENTS {
            let mut expected = [0, 1, 2].map(|it| own[it].max(others[it]));
            match (signal, other_signal) {
                // A site has one such file.
                _ if matches!((part, other), (Tdm(_), Tdm(_))) => continue,
                (Signal::TdmRep, Signal::TdmRep) if rank(part) > rank(other) => expected = own,
                (Signal::TdmRep, Signal::TdmRep) if rank(part) < rank(other) => expected = others,
                _ => {}
            }
            assert_eq!(positions(&uses(&[part, other])), expected, "{part:?} with {other:?}");
        }
    }
}

#[test]
fn silence_and_leave_to_crawl_are_no_consent() {
    for file in [
        "",
        "User-agent: GPTBot\nAllow: /",
        "User-agent: GPTBot\nDisallow: /other/",
        "User-agent: __usage_ai-training\nDisallow:",
        "# As a condition of accessing this website, you agree to these content signals",
        "User-agent: Yandex\nUser-agent: Baiduspider\nUser-agent: YaK\nDisallow: /",
    ] {
        let found = uses(&[File(file)]);
        assert_eq!((positions(&found), found.evidence()), ([Unstated; 3], &[][..]), "{file}");
    }
    let nothing = assess("/", &Agent::new("MyBot"), &Sources::new()).unwrap();
    assert_eq!(positions(&nothing), [Unknown; 3]);
}

#[test]
fn a_closed_url_names_its_line_and_the_crawlers_that_meet_it() {
    let file =
        File("User-agent: MyBot\nUser-agent: CCBot\nAllow: /\n\nUser-agent: *\nDisallow: /a # no");
    let found = uses(&[file]);
    assert_eq!(positions(&found), [Reserved, Reserved, Unstated]);
    let [closed] = &Vec::from_iter(found.deciding(Use::Training))[..] else { panic!("{found:?}") };
    assert_eq!(
        (closed.source(), closed.line(), closed.text()),
        (Source::RobotsTxt, Some(6), "Disallow: /a")
    );
    let crawlers = Vec::from_iter(closed.crawlers());
    assert!(crawlers.contains(&"GPTBot") && crawlers.contains(&"Google-Extended"));
    assert!(!crawlers.contains(&"CCBot") && !crawlers.contains(&"anthropic-ai"));
}

#[test]
fn google_has_one_token_for_training_and_answers() {
    let found = uses(&[File("User-agent: Google-Extended\nDisallow: /a")]);
    assert_eq!(positions(&found), [Reserved, Reserved, Unstated]);
}

#[test]
fn the_training_group_takes_the_longest_match_and_yields_to_no_crawler_s_own_group() {
    let file = File(
        "User-agent: __usage_ai-training\nDisallow: /\nAllow: /a/\nUser-agent: ClaudeBot\nAllow: /",
    );
    assert_eq!(training(&[file]), Permitted);
    assert_eq!(judged("ClaudeBot", "/z", &[file], &[]).position(Use::Training), Reserved);
    assert_eq!(Signal::TrainingGroup.maturity(), Maturity::Draft);
}

#[test]
fn content_usage_is_ranked_by_its_draft() {
    let example = File(
        "User-agent: *\nContent-Usage: train-ai=n\nContent-Usage: /a/ train-ai=y\nDisallow: /a/never",
    );
    let found = uses(&[example]);
    assert_eq!(found.position(Use::Training), Permitted);
    assert_eq!(
        (found.evidence()[0].line(), found.evidence()[0].remark()),
        (Some(2), Some(Remark::Overridden))
    );
    assert_eq!(judged("MyBot", "/z", &[example], &[]).position(Use::Training), Reserved);
    let closings = [Signal::Disallow, Signal::TrainingCrawler];
    assert_eq!(
        judged("MyBot", "/a/never", &[example], &closings).position(Use::Training),
        Unstated
    );

    // The longest line wins whole.
    let whole = File("User-agent: *\nContent-Usage: train-ai=n\nContent-Usage: /a/ search=y");
    assert_eq!(positions(&uses(&[whole])), [Unstated, Unstated, Permitted]);
    assert_eq!(training(&[Header("Content-Usage", "train-ai=n, train-ai=y")]), Permitted);

    let found = uses(&[File(
        "User-agent: *\nContent-Usage: train-ai=n\nAllow: /\nUser-agent: MyBot\nAllow: /",
    )]);
    assert_eq!(
        (found.position(Use::Training), found.evidence()[0].remark()),
        (Unstated, Some(Remark::OtherCrawler))
    );
}

#[test]
fn every_content_signal_that_could_be_meant_counts() {
    let own = "User-agent: MyBot\nContent-Signal: ai-train=yes\nAllow: /";
    for (refusal, line) in [
        ("Content-Signal: ai-train=no", 1),
        ("User-agent: *\nContent-Signal: ai-train=no\nAllow: /", 2),
        ("User-agent: MyBot\nContent-Signal: ai-train=no\nContent-Signal: /a/ ai-train=yes", 2),
        ("User-agent: MyBot\nContent-Signal: ai-train=no, ai-train=yes", 2),
        ("User-agent: MyBot\nContent-Signal: /a/ search=yes ai-train=no", 2),
    ] {
        let found = uses(&[File(refusal), File(own)]);
        assert_eq!(found.position(Use::Training), Reserved, "{refusal}");
        assert!(found.deciding(Use::Training).map(Evidence::line).eq([Some(line)]), "{refusal}");
    }
    assert_eq!(training(&[File("Content-Signal: /other/ ai-train=no"), File(own)]), Permitted);
    assert_eq!(training(&[File("Content-Signal: /a/, ai-train=no")]), Reserved);
    let others = uses(&[File("User-agent: bingbot\nAllow: /\nContent-Signal: ai-train=no")]);
    assert_eq!(positions(&others), [Unstated; 3]);
    assert_eq!(others.evidence()[0].remark(), Some(Remark::OtherCrawler));
}

#[test]
fn dropped_labels_are_shown_and_state_nothing() {
    let found = uses(&[Header("Content-Usage", "tdm=n, train-genai=n")]);
    let shown = &found.evidence()[0];
    assert_eq!(
        (positions(&found), shown.text(), shown.counts()),
        ([Unstated; 3], "tdm, train-genai", false)
    );
}

#[test]
fn tdmrep_takes_the_first_location_and_an_unset_value_resets_nothing() {
    let file = Tdm(
        "\u{feff}[\n{\"location\": \"/%61/*.pdf$\", \"tdm-reservation\": 0},\n {\"location\": \"/a\",\n  \"tdm-reservation\": 1},\n{\"location\": \"/a/b\", \"tdm-reservation\": 0}]",
    );
    let at = |path| judged("MyBot", path, &[file], &[]).position(Use::Training);
    assert_eq!(
        ["/a/b.pdf", "/a/b.pdf?x", "/a/b", "/A/b"].map(at),
        [Permitted, Reserved, Reserved, Unstated]
    );
    let found = uses(&[file, Header("tdm-reservation", "no")]);
    let reason = found.deciding(Use::Training).next().unwrap();
    assert_eq!(
        (reason.line(), reason.text()),
        (Some(3), r#"{"location": "/a", "tdm-reservation": 1}"#)
    );
    assert_eq!(training(&[Header("tdm-reservation", "0, 1")]), Reserved);
    assert_eq!(training(&[Tdm(r#"[{"location": "/", "tdm-reservation": 1.0}]"#)]), Reserved);
    assert_eq!(training(&[Tdm(r#"[{"location": "/", "tdm-reservation": "1"}]"#)]), Reserved);
}

#[test]
fn a_tag_means_what_the_crawler_s_operator_says() {
    let of = |agent, part| positions(&judged(agent, "/", &[part], &[]));
    let noarchive = Header("X-Robots-Tag", "noarchive");
    assert_eq!(of("Amazonbot", noarchive), [Reserved, Unstated, Unstated]);
    assert_eq!(of("bingbot", noarchive), [Reserved, Reserved, Unstated]);
    assert_eq!(of("Googlebot", noarchive), [Unstated; 3]);
    let bing = Html("<meta name=Bingbot content='ai-training:disallow'>");
    assert_eq!((of("bingbot", bing)[0], of("MyBot", bing)[0]), (Reserved, Unstated));
    assert!(uses(&[bing]).evidence()[0].crawlers().eq(["Bingbot"]));
    let paywall = Html(
        r#"<script type="application/ld+json">{"@graph": [{"isAccessibleForFree": "False"}]}</script>"#,
    );
    assert_eq!(
        (of("Applebot", paywall), of("MyBot", paywall)),
        ([Unstated, Reserved, Unstated], [Unstated; 3])
    );
    assert_eq!(
        of("MyBot", Header("X-Robots-Tag", "max-snippet:20, max-snippet:-1")),
        [Unstated; 3]
    );
}

#[test]
fn unavailable_after_is_held_against_the_response_s_date() {
    let date = Header("Date", "Tue, 29 Dec 2026 10:00:00 GMT");
    let search = |end: &str, date| {
        uses(&[Header("X-Robots-Tag", &format!("unavailable_after: {end}")), date])
            .position(Use::Search)
    };
    for past in [
        "25 Jun 2010 15:00:00 PST",
        "Friday, 25-Jun-10 15:00:00 GMT",
        "2020-09-21",
        "2026-12-29T10:30:00+01:00",
    ] {
        assert_eq!((search(past, date), search(past, Html(""))), (Reserved, Unknown), "{past}");
    }
    assert_eq!([search("2030-01-01", date), search("soon", date)], [Unstated; 2]);
}

#[test]
fn tags_are_found_where_a_crawler_finds_them() {
    let tag = "<meta name=robots content=noai>";
    for (around, expected) in [
        ("<body><p>text\r\n\r\n@", Reserved),
        ("<noscript>\n\n@</noscript>", Reserved),
        ("<script>if (a<b) {}</script>\n<title>a<b</title>\n@", Reserved),
        ("<svg><title/></svg>\n<script src='a.js'/>\n@", Reserved),
        ("<!-- @ -->", Unstated),
        ("<script>let a = '@'</script>", Unstated),
        ("<textarea>@</textarea>", Unstated),
    ] {
        let found = uses(&[Html(&around.replace('@', tag))]);
        assert_eq!(found.position(Use::Training), expected, "{around}");
        assert!(
            found.evidence().iter().all(|it| (it.line(), it.text()) == (Some(3), tag)),
            "{found:?}"
        );
    }
    for tag in [
        "<meta http-equiv=X-Robots-Tag content=noai>",
        "<meta property=robots content=noai/>",
        "<meta name='robots, googlebot' content=noai>",
    ] {
        assert_eq!(training(&[Html(tag)]), Reserved, "{tag}");
    }
    assert_eq!(training(&[Html("<meta name=description content='noai, noindex'>")]), Unstated);
}

#[test]
fn joined_header_lines_leave_open_whom_a_directive_is_for() {
    let of = |value, are_joined| {
        let (sources, lines) = (Sources::new(), [("X-Robots-Tag", value)]);
        let sources =
            if are_joined { sources.joined_headers(lines) } else { sources.headers(lines) };
        positions(&assess("/", &Agent::new("MyBot"), &sources).unwrap())
    };
    assert_eq!(of("googlebot: noindex, noai", false), [Unstated; 3]);
    assert_eq!(of("googlebot: noindex, noai", true), [Unknown, Unknown, Unstated]);
    assert_eq!(of("noai, googlebot: noindex", true), [Reserved, Reserved, Unstated]);
    assert_eq!(of("googlebot: noindex\nnoai", false), [Reserved, Reserved, Unstated]);
    assert_eq!(of("googlebot: noindex,\r\n noai", false), [Unstated; 3]);
    let usage = Sources::new().joined_headers([("Content-Usage", "train-ai=n, train-ai=y")]);
    assert_eq!(positions(&assess("/", &Agent::new("MyBot"), &usage).unwrap())[0], Reserved);
}

#[test]
fn what_cannot_be_read_is_never_a_permission() {
    let long = "x, ".repeat(1 << 20);
    let (meta, spaces) =
        (format!("<meta name=robots content='{long}'>"), " ".repeat(TdmRep::SIZE_LIMIT) + "[]");
    let cut = "User-agent: a\nAllow: /\n".repeat(SIZE_LIMIT / 20);
    let deep = "[".repeat(100_000);
    for part in [
        Tdm(""),
        Tdm("[{"),
        Tdm("null"),
        Tdm("<html>"),
        Tdm(r#"{"location": "/", "tdm-reservation": 0}"#),
        Tdm(r#"[7, {"location": "/", "tdm-reservation": 0}]"#),
        Tdm(r#"[{"location": "a/", "tdm-reservation": 1}]"#),
        Tdm(r#"[{"location": "/", "tdm-reservation": true}]"#),
        Tdm(r#"[{"location": "/"}]"#),
        Tdm(&spaces),
        Tdm(&deep),
        Header("X-Robots-Tag", &long),
        Header("Content-Usage", &long),
        Header("Content-Usage", "Train-AI=n"),
        Header("Content-Usage", "train-ai=no"),
        Header("Content-Signal", "ai-train=never"),
        Header("Content-Signal", "no training"),
        Header("Content-Usage", "ai-train=n"),
        Header("Content-Usage", "search=y; train-ai=n"),
        Header("Content-Signal", "train-ai=no"),
        Header("Content-Signal", "\"ai_training=no\""),
        Html("<meta name=robots content='ai-training: no'>"),
        Html("\u{1b}\u{3}k\u{12}\u{5}packed"),
        File("User-agent: *\nContent-Signals: ai-train=no"),
        File("User-agent: *\n\u{a0}Content Usage: train-ai=n"),
        File("User-agent: *\nContent-Signal: /a/ai-train=no"),
        File("User-agent: *\nContent-Signal: search=yes,\n ai-train=no"),
        File("User-agent: *\nAI-Training: no"),
        File("Content-Usage: train-ai=n"),
        File("User-agent: AhrefsBot\nDisallow: /\n\nContent-Signal: ai-train=no"),
        File("User-agent: AhrefsBot\nDisallow: /\nSitemap: /s\nLicense: /l.xml"),
        File("User-agent: *\nLicense: /l.xml\nAllow: /\nUser-agent: MyBot\nAllow: /"),
        File("<html><body><pre>\nUser-agent: *\nAllow: /"),
        File("<pre>User-agent: GPTBot\nDisallow: /"),
        File("User-agent: * Allow: / User-agent: GPTBot Disallow: /"),
        Html(&meta),
        Html("<\0m\0e\0t\0a\0"),
        File("<!doctype html><title>Just a moment</title>"),
        File(&cut),
    ] {
        let shown = format!("{:.80}", format!("{part:?}"));
        assert_eq!(training(&[part, ALL_YES]), Unknown, "{shown}");
        assert_eq!(training(&[part, Header("X-Robots-Tag", "noai")]), Reserved, "{shown}");
    }
    assert_eq!(training(&[Header("cf-mitigated", "challenge"), ALL_YES]), Unknown);
    assert_eq!(training(&[Header("Set-Cookie", &long), ALL_YES]), Permitted);
    let without = judged("MyBot", "/", &[Tdm("[{"), ALL_YES], &[Signal::TdmRep]);
    assert_eq!(without.position(Use::Training), Permitted);
    assert!(uses(&[Tdm("[{")]).read().eq([Source::RobotsTxt, Source::Header, Source::Page]));
}

#[test]
fn an_outage_is_unknown_and_a_missing_file_says_nothing() {
    let of = |sources: Sources<'_>| {
        assess("/", &Agent::new("MyBot"), &sources.headers([("tdm-reservation", "0")]))
    };
    let training = |sources| of(sources).unwrap().position(Use::Training);
    let policy = Policy::new(Dialect::Rfc9309);
    for (outcome, expected) in [
        (&Outcome::Unavailable, Permitted),
        (&Outcome::Forbidden, Unknown),
        (&Outcome::SiteDown, Unknown),
    ] {
        assert_eq!(training(Sources::new().ruling(policy.first_ruling(outcome))), expected);
    }
    assert_eq!(training(Sources::new().unread(Source::Page, "timeout")), Unknown);
    let statuses = [200, 202, 204, 206, 403].map(|it| training(Sources::new().status(it)));
    assert_eq!(statuses, [Permitted, Unknown, Unknown, Unknown, Unknown]);
    let page = Response::new(200).body(b"<!doctype html>");
    for (response, expected) in [
        (Response::new(404), Permitted),
        (Response::new(403), Permitted),
        (page.clone().headers([("Content-Type", "text/html")]), Permitted),
        (page.headers([("Content-Type", "application/json")]), Unknown),
        (Response::new(200).body(b"[]").cut(true), Unknown),
        (Response::new(429), Unknown),
        (Response::new(500), Unknown),
        (Response::new(301), Unknown),
    ] {
        let tdmrep = TdmRep::of_response(&response);
        assert_eq!(
            of(Sources::new().tdmrep(&tdmrep)).unwrap().position(Use::Training),
            expected,
            "{response:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tally_is_the_answer_without_its_evidence(
        file in "((User-agent: (\\*|MyBot|GPTBot|Google-Extended|YouBot|__usage_ai-training)|(Allow|Disallow): /[ab]{0,2}|Content-(Usage|Signal): (/[ab] )?(train-ai|ai-train|search)=(y|n|yes|no|x))\n){0,12}",
        path in "/[ab]{0,3}",
    ) {
        let (outcome, agent) = (Outcome::File(Robots::parse(&file)), Agent::new("MyBot"));
        let ruling = Policy::new(Dialect::Rfc9309).first_ruling(&outcome);
        let tally = RobotsSignals::new(&ruling, &agent, Signals::default()).tally(&path);
        let uses = assess(&path, &agent, &Sources::new().ruling(ruling)).unwrap();
        for &it in Use::ALL {
            let signals = uses.deciding(it).filter_map(Evidence::signal).collect();
            prop_assert_eq!(tally.of(it), (uses.position(it), signals));
        }
    }

    #[test]
    fn no_text_panics(text in "(<meta name=robots |content=|<script type=application/ld\\+json>|[\\[\\]{}\":,;=<>/ \r\né\u{0}]|location|noai|unavailable_after){0,30}") {
        let found = uses(&[File(&text), Tdm(&text), Header("X-Robots-Tag", &text), Header("Content-Signal", &text), Html(&text)]);
        prop_assert_ne!(found.position(Use::Training), Permitted);
    }
}
