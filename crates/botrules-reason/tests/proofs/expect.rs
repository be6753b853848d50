use botrules::Robots;
use botrules_reason::{Audience, Caveat, Expectations, PromiseResult, Status};

fn test(robots: &str, table: &str) -> Vec<PromiseResult> {
    let expectations = Expectations::parse(&format!("version = 1\n[[expect]]\n{table}")).unwrap();
    expectations.test(&Robots::parse(robots), &Audience::everyone()).expectations
}

fn breaches(outcome: &PromiseResult) -> Vec<String> {
    let breach = |b: &botrules_reason::Breach| {
        format!("{} {} {:?}", b.agents.join(","), b.witness.path, b.witness.decision.line)
    };
    outcome.breaches.iter().map(breach).collect()
}

const SHOP: &str =
    "User-agent: *\nDisallow: /admin/\nAllow: /admin/help/\nUser-agent: Odd\nAllow: /";

#[test]
fn a_pattern_is_proved_or_refuted() {
    let outcomes = test(SHOP, "everyone = true\nall-closed = '/admin/'");
    assert!(breaches(&outcomes[0])[0].ends_with(",* /admin/help/ Some(3)"));
    assert_eq!(breaches(&outcomes[0])[1], "Odd /admin/ Some(5)");
    let outcomes = test(
        SHOP,
        "everyone = true\nexcept-agents = ['odd']\nall-closed = '/admin/'\nexcept = ['/*/help/']",
    );
    assert_eq!(outcomes[0].result, Status::Kept);
}

#[test]
fn urls_come_in_the_files_order() {
    let outcomes = test(
        SHOP,
        "purposes = ['archive']\nclosed = ['https://example.com/admin/x',\n'/']\nopen = '/'",
    );
    assert!(outcomes.iter().map(|o| (o.line, o.result)).eq([
        (4, Status::Kept),
        (5, Status::Broken),
        (6, Status::Kept)
    ]));
    assert_eq!(breaches(&outcomes[1]), ["archive.org_bot,ia_archiver / None"]);
}

#[test]
fn a_space_in_a_pattern_does_not_make_it_true() {
    let outcomes = test(
        "User-agent: *\nDisallow: /a b",
        "agents = ['Googlebot', 'bingbot']\nall-closed = '/a b'",
    );
    assert_eq!(breaches(&outcomes[0]), ["Googlebot /a%20b None"]);
}

#[test]
fn those_who_ignore_star_or_the_file_are_named() {
    let closed = "User-agent: *\nDisallow: /";
    let outcome = &test(closed, "everyone = true\nall-closed = '/'")[0];
    let reason = |name: &str| {
        outcome.apart.iter().find(|a| a.agents.iter().any(|a| a == name)).map(|a| a.reason)
    };
    assert_eq!(outcome.result, Status::Kept);
    assert_eq!(
        ["AdsBot-Google", "Google-Safety", "ChatGPT-User", "Googlebot"].map(reason),
        [
            Some(Caveat::IgnoresStar),
            Some(Caveat::IgnoresRobotsTxt),
            Some(Caveat::MayIgnoreRobotsTxt),
            None
        ],
    );
    // Named by the promise or by the file, AdsBot is held to it.
    assert_eq!(test(closed, "agents = 'AdsBot-Google'\nclosed = '/'")[0].result, Status::Broken);
    let opened = format!("{closed}\nUser-agent: AdsBot-Google\nAllow: /");
    assert_eq!(
        breaches(&test(&opened, "everyone = true\nclosed = '/'")[0]),
        ["AdsBot-Google / Some(4)"]
    );
}

#[test]
fn no_promise_is_kept_for_want_of_a_crawler_to_break_it() {
    assert_eq!(test("", "purposes = 'service'\nall-closed = '/'")[0].result, Status::Broken);
    let named = "User-agent: Google-Safety\nDisallow: /";
    assert_eq!(test(named, "agents = 'Google-Safety'\nclosed = '/'")[0].result, Status::Broken);
}

#[test]
fn many_tables_share_the_work_on_a_large_file() {
    let rules: String = (0..10_000).map(|i| format!("Disallow: /{i}/\n")).collect();
    let tables =
        ["everyone = true\nclosed = '/7/'\nall-closed = '/8/'"; 300].join("\n[[expect]]\n");
    let outcomes = test(&format!("User-agent: *\n{rules}"), &tables);
    assert!(outcomes.iter().all(|outcome| outcome.result == Status::Kept));
}

#[test]
fn faults_have_a_position_and_a_suggestion() {
    for (toml, fault, suggestion) in [
        ("", "line 1, column 1: the version is missing", "version = 1"),
        ("version = 2\nnew = 1", "line 1, column 11: version 2 is not known", "version = 1"),
        ("version = 1", "line 1, column 1: there is no [[expect]] table", "[[expect]]"),
        ("version = 1\n[expect]", "line 2, column 1: there is no [[expect]] table", "[[expect]]"),
        ("version = 1\nclosed = '/'", "line 2, column 1: unknown key `closed`", "[[expect]]"),
        ("+  agnets = 'a'", "line 3, column 3: unknown key `agnets`", "`agents`?"),
        ("+all_closed = '/'", "line 3, column 1: unknown key `all_closed`", "`all-closed`?"),
        (
            "+purposes = ['ai_training']",
            "line 3, column 13: unknown purpose `ai_training`",
            "`ai-training`?",
        ),
        ("+closed = '/'", "line 2, column 1: this expectation is about no crawler", "everyone"),
        ("+agents = 'a'", "line 2, column 1: this expectation promises nothing", "all-open"),
        ("+agents = 'GPTBot, CCBot'", "line 3, column 10: this would be one name", "quote each"),
        (
            "+agents = 'a'\nexcept-agents = 'A'",
            "line 2, column 1: this expectation is about no",
            "",
        ),
        ("+agents = '*'", "line 3, column 10: `*` is no crawler", "everyone"),
        ("+open = ['/a/*']", "line 3, column 9: `/a/*` is a pattern", "all-open"),
        ("+open = 'a'", "line 3, column 8: `a` is no URL", "starts with `/`"),
        ("+open = [1]", "line 3, column 9: `open` takes text", ""),
        ("+all-open = 'a'", "line 3, column 12: a pattern must start", ""),
        (
            "+all-open = '/a/b'\nexcept = '/a'",
            "line 4, column 10: the exceptions leave nothing",
            "",
        ),
        ("+open = '/a'\nexcept = '/b'", "line 4, column 10: `except` applies only", ""),
        ("+open = /a", "line 3, column 8: ", ""),
    ] {
        let error =
            Expectations::parse(&toml.replace('+', "version = 1\n[[expect]]\n")).unwrap_err();
        assert!(error.to_string().starts_with(fault), "{toml}: {error}");
        assert!(
            error.suggestion.as_deref().unwrap_or("").contains(suggestion),
            "{toml}: {error:?}"
        );
    }
}

/// What users stored with a release must open in every later one: never edit this file.
#[test]
fn version_1_opens() {
    let expectations = Expectations::parse(include_str!("version-1.toml")).unwrap();
    let report = expectations.test(&Robots::parse(SHOP), &Audience::everyone());
    let statuses = report.expectations.iter().map(|outcome| outcome.result);
    assert!(statuses.eq([Status::Kept, Status::Kept, Status::Kept, Status::Broken]));
}
