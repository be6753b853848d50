//! What programs rely on. Each line of the listings in `released/` must stay true.

use std::collections::{BTreeMap, BTreeSet};

use insta::assert_snapshot;
use serde_json::Value;
use testkit::{Script, warc};

use crate::run;

/// Fails if a line of the listing `name` is not `present`. `BOTRULES_RELEASE` adds the new ones.
fn hold_to_release(name: &str, present: &BTreeSet<String>) {
    let path = format!("{}/released/{name}.txt", crate::ROOT);
    let released = std::fs::read_to_string(&path).unwrap();
    let gone = Vec::from_iter(released.lines().filter(|line| !present.contains(*line)));
    assert!(gone.is_empty(), "released, and gone: {gone:#?}");
    if std::env::var_os("BOTRULES_RELEASE").is_some() {
        std::fs::write(path, String::from_iter(present.iter().map(|it| format!("{it}\n"))))
            .unwrap();
    }
}

/// Each command's name and short help.
fn help_pages(main: &str) -> impl Iterator<Item = (&str, String)> {
    let listed = main.split("Commands:\n").nth(1).unwrap().lines().take_while(|it| !it.is_empty());
    let names = listed.filter_map(|line| line[2..].split(' ').next());
    let names = names.filter(|name| !["", "help"].contains(name));
    names.map(|name| (name, run(&format!("{name} -h"), "").stdout))
}

#[test]
fn help() {
    let main = run("--help", "").stdout;
    let pages = help_pages(&main).map(|(name, page)| format!("\n==== {name}\n{page}"));
    assert_snapshot!(main.clone() + &String::from_iter(pages));
}

#[test]
fn no_released_flag_or_value_is_gone() {
    let (main, mut present) = (run("--help", "").stdout, BTreeSet::new());
    for (command, page) in help_pages(&main) {
        present.insert(command.to_owned());
        // A flag's text goes on in lines that are indented further than any flag.
        for line in page.replace("\n       ", " ").lines().filter(|line| line.starts_with("  ")) {
            let words = Vec::from_iter(line.split([' ', ',']).filter(|word| !word.is_empty()));
            let flags = words.iter().take_while(|word| word.starts_with('-')).count();
            let arity = words[flags..].iter().take_while(|word| word.starts_with('<')).count();
            present.extend(
                words[..flags].iter().map(|flag| format!("{command} {flag} takes {arity}")),
            );
            let listed = words.iter().skip_while(|word| **word != "values:").skip(1);
            let name = words[flags.saturating_sub(1)];
            present.extend(
                listed.map(|value| format!("{command} {name} {}", value.trim_matches(']'))),
            );
        }
    }
    hold_to_release("flags", &present);
}

#[test]
fn no_released_code_is_gone() {
    let table = run("explain", "").stdout;
    let codes = table.lines().skip(1).flat_map(|line| line.split(' ').next());
    hold_to_release("codes", &codes.map(String::from).collect());
}

type Shape = BTreeMap<String, BTreeSet<&'static str>>;

/// The types of the values under each path of keys.
fn add(shape: &mut Shape, path: &str, value: &Value) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| add(shape, &format!("{path}[]"), item));
            "array"
        }
        Value::Object(map) => {
            for (key, item) in map {
                let key = if key.parse::<u16>().is_ok() { "STATUS" } else { key };
                add(shape, &format!("{path}.{key}"), item);
            }
            "object"
        }
    };
    shape.entry(path.to_owned()).or_default().insert(kind);
}

#[test]
fn no_released_json_key_or_csv_heading_is_gone() {
    let site = Script::new(|reply| match &*reply.path {
        "/robots.txt" => reply.send(301, &["Location: /r"], ""),
        "/r" => reply.send(200, &["Content-Type: text/plain"], "User-agent: *\nDisallow: /x/"),
        "/" => reply.send(
            200,
            &["Content-Type: text/html"],
            "<script src=/x/a.js></script><a href=/b>",
        ),
        _ => reply.send(410, &[], "gone"),
    });
    let down = Script::new(|_| {});
    let ranges = tempfile::tempdir().unwrap();
    let list =
        r#"{"creationTime": "2026-05-01T00:00:00", "prefixes": [{"ipv4Prefix": "192.0.2.0/24"}]}"#;
    std::fs::write(ranges.path().join("gptbot.json"), list).unwrap();
    let log = std::fs::read_to_string(format!("{}/examples/access.log", crate::ROOT)).unwrap();
    // These ranges make GPTBot an impostor, whose parameters do not count.
    let log = log.clone() + &log.replace("GPTBot", "CCBot");
    let archive =
        warc::response("http://a/robots.txt", "200 OK", b"User-agent: GPTBot\nDisallow: /");
    let texts = [
        ("OLD", "examples/robots.txt"),
        ("NEW", "examples/robots-proposed.txt"),
        ("SITE", &site.url("")),
        ("DOWN", &down.url("/")),
        ("RANGES", ranges.path().to_str().unwrap()),
    ];

    let mut present = BTreeSet::new();
    for (args, stdin) in [
        ("check -r OLD /admin/help/a / --explain", vec![]),
        ("check DOWN", vec![]),
        ("check -r OLD", vec![]),
        ("diff OLD - --urls examples/urls.csv", b"User-agent: *\nCrawl-delay: 1".into()),
        ("test NEW examples/expectations.toml", vec![]),
        ("lint -", b"User-agent: *\nDisallow: a\nDisallow: b".into()),
        ("generate --merge OLD --ai block --server nginx", vec![]),
        ("fetch SITE", vec![]),
        ("fetch DOWN", vec![]),
        ("inspect SITE/ SITE/x/a SITE/robots.txt DOWN", vec![]),
        ("simulate 200, down @2d -r OLD --url /admin/", vec![]),
        ("audit SITE --max-pages 1", vec![]),
        ("retire SITE/x/a --goal deindex", vec![]),
        ("retire --goal unload --server nginx", vec![]),
        (
            "logs - -r OLD --proposed NEW --honeypot /admin/ --what-if-bytes 9 --ip-ranges RANGES",
            format!("{log}junk\n").into(),
        ),
        (
            "logs examples/shop.log --sitemap - --compare 2026-05-17T10:00 --proposed NEW",
            b"/a/feed/\n/shop/hats/".into(),
        ),
        ("suggest examples/shop.log -r OLD", vec![]),
        ("survey -", [&archive[..], b"junk"].concat()),
        ("survey - --format jsonl", archive.clone()),
        ("crawlers", vec![]),
        (
            "watch - --state RANGES/state --once --failures 1",
            [texts[2].1, texts[3].1].join("\n").into(),
        ),
        ("history SITE --state RANGES/state", vec![]),
    ] {
        let format = if args.contains("--format") { "" } else { " --format json" };
        let filled = texts.iter().fold(args.to_owned() + format, |it, (a, b)| it.replace(a, b));
        let (outcome, mut shape) = (run(&filled, &stdin), Shape::new());
        add(&mut shape, "", &outcome.json());
        present.insert(format!("{args}: exit {}", outcome.status));
        for (path, kinds) in shape {
            present.extend(kinds.iter().map(|kind| format!("{args}: ${path} is {kind}")));
        }
        let csv = run(&filled.replace("jsonl", "csv").replace("format json", "format csv"), &stdin);
        let headings = csv.stdout.lines().take(1).flat_map(|line| line.split(','));
        // The survey's further columns are the registry's crawlers, which may change.
        let headings = headings.take(if args.starts_with("survey") { 11 } else { usize::MAX });
        present.extend(headings.zip(1..).map(|(name, n)| format!("{args}: column {n} is {name}")));
    }
    hold_to_release("outputs", &present);
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(&format!("completions {shell}"), "").stdout.contains("block-purpose"),
            "{shell}"
        );
    }
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&format!("man {}/man1", folder.path().display()), "").status, 0);
    let page = |name| std::fs::read_to_string(folder.path().join("man1").join(name)).unwrap();
    assert!(page("botrules-check.1").contains(r"\-\-bare\-token"));
    assert_eq!(page("botrules.1"), run("man", "").stdout);
}
