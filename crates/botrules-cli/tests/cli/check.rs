use std::io::{Read, Write};

use insta::assert_snapshot;
use serde_json::json;

use crate::{command, finish, run};

const SHOP: &str = "check -r examples/robots.txt";

#[test]
fn the_shipped_example() {
    assert_snapshot!(run(&format!("{SHOP} -a Googlebot -a GPTBot --urls examples/urls.csv"), ""));
}

#[test]
fn googlebot_is_the_default_and_all_allowed_is_0() {
    assert_snapshot!(run(&format!("{SHOP} /admin/help/faq.html"), ""));
}

#[test]
fn records_keep_url_and_agent_as_given() {
    let args = format!("{SHOP} -a gptbot/1.3 -a Other /ä#top");
    let records = json!([
        {"url": "/ä#top", "agent": "gptbot/1.3", "verdict": "disallow", "line": 8, "rule": "Disallow: /"},
        {"url": "/ä#top", "agent": "Other", "verdict": "allow", "line": null, "rule": null},
    ]);
    assert_eq!(run(&format!("{args} --format json"), "").json(), records);
    let lines = run(&format!("{args} --format jsonl"), "").stdout;
    assert_eq!(
        lines
            .lines()
            .map(|line| line.parse::<serde_json::Value>().unwrap())
            .collect::<serde_json::Value>(),
        records
    );
    assert_snapshot!(run(&format!("{args} --format csv"), ""));
}

#[test]
fn explanations() {
    let file = "User-agent: Googlebot\nDisallow: /a\nUser-agent: *\nDisallow: /\nUser-agent: googlebot\nAllow: /*.png";
    let args = "check -r - --explain -a Googlebot-Image -a AdsBot-Google -a Other /a.png";
    assert_snapshot!(run(args, file));
    assert_eq!(
        run(&format!("{args} --format json"), file).json()[0]["explanation"],
        json!({"dialect": "google", "token": "Googlebot", "groups": [1, 5], "lost": [{"line": 2, "rule": "Disallow: /a"}]}),
    );
}

#[test]
fn only_is_a_filter() {
    let outcome = run(&format!("{SHOP} --urls - --only disallowed"), "/\n/admin/\n/checkout/1");
    assert_eq!((&*outcome.stdout, outcome.status), ("/admin/\n/checkout/1\n", 0));
    assert_eq!(run(&format!("{SHOP} /admin/ --only allowed --format json"), "").json(), json!([]));
}

#[test]
fn dialects_and_bare_tokens() {
    let file = "User-agent: Googlebot\nUser-agent: MJ12bot\nDisallow: /";
    let status = |flags| run(&format!("check -r - /a {flags}"), file).status;
    assert_eq!(["-a MJ12bot", "-a MJ12bot --dialect google"].map(status), [1, 0]);
    assert_eq!(["-a Googlebot-Image", "-a Googlebot-Image --bare-token"].map(status), [1, 0]);
}

#[test]
fn crawlers_from_the_registry_come_once() {
    let agents = |flags| {
        let records = run(&format!("{SHOP} / --format json {flags}"), "").json();
        records
            .as_array()
            .unwrap()
            .iter()
            .map(|r| r["agent"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        agents("-a IA_archiver --purpose archive --purpose archive"),
        ["IA_archiver", "archive.org_bot"]
    );
    assert_eq!(agents("--all-agents").len(), botrules::registry::crawlers().len());
}

#[test]
fn a_bad_row_is_reported_while_the_rest_go_on() {
    let list = "https://example.com/\nhttps://EXAMPLE.com:443/\n\nexample.com/x\nhttp://example.com/\nftp://example.com/admin/";
    assert_snapshot!(run(&format!("{SHOP} -a Gooblebot --urls -"), list));
}

#[test]
fn names_that_are_likely_slips_draw_a_warning() {
    for (name, hint) in [
        ("Googlebot,GPTBot", "one name"),
        ("Googlebot Desktop", "mean Googlebot?"),
        ("Bing", "mean bingbot?"),
        ("OpenAI", "GPTBot or"),
    ] {
        assert!(finish(command(SHOP).args(["/", "-a", name]), "").stderr.contains(hint), "{name}");
    }
    assert_eq!(run(&format!("{SHOP} / -a MyBot"), "").stderr, "");
}

#[test]
fn mistakes_in_the_arguments() {
    let mistakes = [
        "check /a",
        "check examples/robots.txt /a",
        "check -r examples/robots.txt examples/urls.csv",
        "check -r missing.txt /a",
        "check -r examples /a",
        "check -r - --urls -",
        "check -r examples/robots.txt -a x --urls -",
        "check -r examples/robots.txt -a x --urls examples/urls.csv --column Link",
    ];
    assert_snapshot!(mistakes.map(|args| format!("$ {args}\n{}\n", run(args, ""))).concat());
}

#[test]
fn files_that_crawlers_misread_get_the_verdict_and_a_warning() {
    let utf16: Vec<_> =
        "\u{FEFF}User-agent: *\nDisallow: /".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let large = format!("User-agent: *\n{}Disallow: /", "# filler\n".repeat(60_000));
    for (file, warning) in [
        (&utf16[..], "UTF-16"),
        (b"<!DOCTYPE html>", "HTML"),
        (large.as_bytes(), "line 56889"),
        (b"Disallow: /", "no `User-agent`"),
        (b"\nDisallow: /\nSitemap: /a", "line 2"),
    ] {
        let outcome = run("check -r - /a", file);
        assert!(outcome.status == 0 && outcome.stderr.contains(warning), "{outcome}");
    }
}

#[test]
fn text_stays_text() {
    for format in ["text", "text --explain", "csv", "json"] {
        let args = format!("check -r - -a =x /\x1B[2J\u{9B} \x1B[2J --format {format}");
        let shown = run(&args, "User-agent: *\nDisallow: /\x1B[2J").to_string();
        assert!(
            shown.contains("Disallow")
                && !shown.contains(['\x1B', '\u{9B}'])
                && !shown.contains(",=x"),
            "{shown}"
        );
    }
}

#[test]
fn colour_is_for_terminals() {
    let is_coloured = |variables: &[&str]| {
        let mut command = command(&format!("{SHOP} /"));
        finish(command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1"))), "")
            .stdout
            .contains('\x1B')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn a_closed_pipe_ends_quietly_but_the_unread_rest_is_not_allowed() {
    for format in ["text", "csv", "jsonl"] {
        let mut child =
            command(&format!("{SHOP} -a x --urls - --format {format}")).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let feeder =
            std::thread::spawn(move || (0..1_000_000).try_for_each(|_| stdin.write_all(b"/a\n")));
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(2), &b""[..]));
        assert!(feeder.join().unwrap().is_err(), "the command read on");
    }
}

#[test]
fn verdicts_in_german() {
    let file = "User-agent: Googlebot\nDisallow: /a\nUser-agent: *\nDisallow: /\nUser-agent: googlebot\nAllow: /*.png";
    let outcomes = [
        "-a Googlebot -a ChatGPT-User /a /ä /b.png /größe /robots.txt",
        "--explain -a Googlebot-Image -a AdsBot-Google -a Other /a.png",
        "--purpose ads --purpose ai-user -a Other",
    ]
    .map(|args| format!("$ {args}\n{}\n", run(&format!("check -r - --lang de {args}"), file)));
    assert_snapshot!(outcomes.concat());
}

#[test]
fn mistakes_in_german() {
    let list = "Bericht\nURL\nhttps://example.com/\nexample.com/x\nhttp://example.com:x/\nhttp://b.example/";
    let outcomes = [
        ("check /a", ""),
        ("check examples/robots.txt /a", ""),
        ("check -r missing.txt /a", ""),
        ("check -r examples /a", ""),
        ("check -r - --urls -", ""),
        ("check -r - -a Bing -a Claude-Web /a", "\nDisallow: /"),
        ("check -r examples/robots.txt -a x --urls missing.csv", ""),
        ("check -r examples/robots.txt -a x --urls -", ""),
        ("check -r examples/robots.txt -a x --urls -", "[{\"url\": 1}]"),
        ("check -r examples/robots.txt --urls -", list),
        ("check -r examples/robots.txt -a x --urls examples/urls.csv --column Link", ""),
        ("tidy - --check", "user-agent:*\ndisallow:/a"),
        ("tidy - --write", ""),
        ("logs -", "[Mon Dec 21 2026] [error] oops\n"),
    ]
    .map(|(args, stdin)| format!("$ {args}\n{}\n", run(&format!("{args} --lang de"), stdin)));
    assert_snapshot!(outcomes.concat());
}

#[test]
fn data_is_the_same_in_both_languages() {
    for args in [
        "check -r examples/robots.txt --all-agents --urls examples/urls.csv",
        "check -r examples/robots.txt",
        "crawlers",
        "crawlers such",
        "survey examples/robots.txt",
    ] {
        for format in ["json", "jsonl", "csv"] {
            let stdout = |lang| run(&format!("{args} --format {format} --lang {lang}"), "").stdout;
            assert_eq!(stdout("en"), stdout("de"), "{args} as {format}");
        }
    }
}

#[test]
fn the_language_comes_from_the_flag_or_its_variable_and_never_from_the_locale() {
    let check = |flag: &str, variable: &str, value: &str| {
        finish(command(&format!("{SHOP} /admin/ {flag}")).env(variable, value), "")
    };
    let is_german = |outcome: crate::Outcome| {
        assert_eq!(outcome.status, 1, "{outcome}");
        outcome.stdout.contains("gesperrt")
    };
    for value in ["de", "DE", "de-DE", "de_AT", "de_DE.UTF-8"] {
        assert!(is_german(check("", "BOTRULES_LANG", value)), "{value}");
    }
    for value in ["", "en", "en_US.UTF-8"] {
        assert!(!is_german(check("", "BOTRULES_LANG", value)), "{value}");
    }
    for variable in ["LANG", "LC_ALL", "LC_MESSAGES", "LANGUAGE"] {
        assert!(!is_german(check("", variable, "de_DE.UTF-8")), "{variable}");
    }
    assert!(!is_german(check("--lang en", "BOTRULES_LANG", "de")));
    for value in ["fr", "deutsch"] {
        let outcome = check("", "BOTRULES_LANG", value);
        assert!(outcome.status == 2 && outcome.stderr.contains("BOTRULES_LANG: give `en`"));
    }
    assert!(is_german(check("--lang de-CH", "BOTRULES_LANG", "fr")));
    assert!(finish(command("").env("BOTRULES_LANG", "de"), "").stderr.contains("Commands:"));
}

/// Long enough for many batches, which all cores share.
#[test]
fn a_long_list_keeps_its_order_and_its_counts_in_every_format() {
    const COUNT: usize = 12_000;
    let is_closed = |n: usize| n % 3000 == 2999;
    let url = |n| format!("/{}/{n:0>100}", if is_closed(n) { "admin" } else { "other" });
    let list = String::from_iter((0..COUNT).map(|n| url(n) + "\n"));
    let check = |args: &str| run(&format!("check -r examples/robots.txt --urls - {args}"), &list);
    let verdict = |n| if is_closed(n) { "disallow" } else { "allow" };

    let json = check("-a MyBot --format json");
    let rows = json.json();
    let rows = rows.as_array().unwrap().iter().map(|row| json!([row["url"], row["verdict"]]));
    assert!(rows.eq((0..COUNT).map(|n| json!([url(n), verdict(n)]))) && json.status == 1);

    let csv = check("-a MyBot --format csv").stdout;
    let rows = csv.lines().skip(1).map(|row| row.split(',').take(3).collect::<String>());
    assert!(rows.eq((0..COUNT).map(|n| format!("{}MyBot{}", url(n), verdict(n)))));

    let text = check("-a MyBot").stdout;
    let rows = text.lines().skip(1).take(COUNT).map(|row| row.split_whitespace().nth(2).unwrap());
    assert!(rows.eq((0..COUNT).map(url)));
    assert!(text.ends_with("\n11,996 allowed, 4 disallowed\n"), "{}", &text[text.len() - 99..]);

    // So few rows are shown that the table never settles its widths.
    let few = check("-a MyBot -a OtherBot --only disallowed").stdout;
    let rows = few.lines().skip(1).map(|row| row.split_whitespace().nth(2).unwrap());
    assert!(rows.eq((0..COUNT).filter(|&n| is_closed(n)).flat_map(|n| [url(n), url(n)])));
}

#[test]
fn verdicts_come_while_the_list_is_still_open() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let mut check = command("check -r examples/robots.txt --urls - -a MyBot --format jsonl");
    let mut child = check.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut list, shown) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || BufReader::new(shown).lines().try_for_each(|it| sender.send(it)));
    list.write_all(String::from_iter((0..30_000).map(|n| format!("/{n}\n"))).as_bytes()).unwrap();
    // The rest may wait in the buffer of the output.
    for n in 0..29_000 {
        let line = lines.recv_timeout(std::time::Duration::from_secs(60)).unwrap().unwrap();
        assert!(line.contains(&format!("\"/{n}\"")), "{line}");
    }
    drop(list);
    assert!(child.wait().unwrap().success());
}
