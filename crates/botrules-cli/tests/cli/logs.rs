use insta::assert_snapshot;

use crate::run;

#[test]
fn json_has_the_promised_keys() {
    let json =
        run("logs examples/acc*.log examples/access.log -r examples/robots.txt --format json", "")
            .json();
    let totals = [
        "requests",
        "unparsed",
        "bytes",
        "crawler_requests",
        "crawler_distinct_urls",
        "crawler_repeats",
    ];
    assert_eq!(totals.map(|key| json[key].as_u64().unwrap()), [6, 0, 68_393, 5, 5, 0]);
    let first = &json["crawlers"][0];
    let counts = ["requests", "verified", "spoofed", "unverified", "violations"]
        .map(|key| first[key].as_u64().unwrap());
    assert_eq!((first["name"].as_str(), counts), (Some("GPTBot"), [2, 0, 0, 2, 2]));
}

#[test]
fn times_select_requests_and_date_versions() {
    let count = |args: &str, key: &str| {
        run(&format!("logs examples/access.log --format json {args}"), "").json()[key]
            .as_u64()
            .unwrap()
    };
    assert_eq!(count("--since 2026-05-17T12:00+02:00 --until 2026-05-17", "requests"), 4);
    assert_eq!(count("--until 2026-05-17T10:00", "requests"), 2);
    assert_eq!(count("-r examples/robots.txt@2026-05-17 --grace-hours 11", "violations"), 1);
}

#[test]
fn the_other_outputs() {
    assert_snapshot!(run("logs examples/access.log --format csv", ""));
    assert_snapshot!(run("logs examples/access.log --honeypot /admin/ --deny-list nftables", ""));
    assert_snapshot!(run("logs examples/urls.csv", ""));
}

#[test]
fn text_from_a_log_stays_text() {
    let log = r#"192.0.2.1 - - [17/May/2026:10:00:00 +0000] "GET /<img>\x1B[2J HTTP/1.1" 200 1 "javascript:a" "=a&bot""#;
    let [text, csv, html] =
        ["text", "csv", "html"].map(|format| run(&format!("logs - --format {format}"), log).stdout);
    assert!(text.contains("/<img>") && !text.contains('\x1B'));
    assert!(csv.contains("\n'=a&bot,"), "{csv}");
    assert!(
        html.contains("&#60;img&#62;") && !html.contains("<img") && !html.contains("href=\"java")
    );
}

#[test]
fn a_choice_that_matches_nothing_says_so() {
    let shown = run("logs examples/access.log -a GTPBot --log-format combined", "").stdout;
    assert!(shown.contains("no request names GTPBot") && !shown.contains("top paths"), "{shown}");
    assert!(run("logs examples/access.log --honeypot /*", "").stderr.contains("below the root"));
}

#[test]
fn what_was_not_checked_is_not_shown_as_none() {
    for format in ["text", "html"] {
        let shown = run(&format!("logs examples/access.log --format {format}"), "").stdout;
        assert!(shown.matches("not checked").count() >= 2, "{shown}");
    }
    let json = run("logs examples/access.log --format json", "").json();
    assert_eq!(json["has_ranges"], false);
    let unchecked = |flags| {
        let shown =
            run(&format!("logs examples/access.log -r examples/robots.txt{flags}"), "").stdout;
        shown.lines().find(|it| it.starts_with("GPTBot ")).unwrap().matches("not checked").count()
    };
    assert_eq!(["", "@2030-01-01"].map(unchecked), [2, 4]);
}

#[test]
fn an_address_of_the_operator_s_is_never_spoofed_or_denied() {
    let ranges = tempfile::tempdir().unwrap();
    for (list, prefix) in
        [("common-crawlers", "192.0.2.0/28"), ("special-crawlers", "192.0.2.16/28")]
    {
        let json = format!(r#"{{"prefixes": [{{"ipv4Prefix": "{prefix}"}}]}}"#);
        std::fs::write(ranges.path().join(format!("{list}.json")), json).unwrap();
    }
    let line = |host| {
        format!(
            "192.0.2.{host} - - [17/May/2026:10:00:00 +0000] \"GET /trap/ HTTP/1.1\" 200 1 \"-\" \"Storebot-Google/1.0\"\n"
        )
    };
    let log = [1, 17, 99].map(line).concat();
    let args = format!("logs - --ip-ranges {} --honeypot /trap/", ranges.path().display());
    let denied = run(&format!("{args} --deny-list nginx"), &log).stdout;
    assert_eq!(
        Vec::from_iter(denied.lines().filter(|it| it.starts_with("deny"))),
        ["deny 192.0.2.99;"]
    );
    assert_eq!(run(&format!("{args} --format json"), &log).json()["crawlers"][0]["spoofed"], 1);
}

#[test]
fn controls_and_formulas_are_inert() {
    let log = "192.0.2.1 - - [17/May/2026:10:00:00 +0000] \"GET /\\x1B[2J\u{202E} HTTP/1.1\" 200 1 \"-\" \"GPTBot\"";
    let html = run("logs - --format html", log).stdout;
    assert!(html.contains("[2J") && !html.contains(['\x1B', '\u{202E}']));

    let csv = run("check -r - /b;=1+1 --format csv", "").stdout;
    assert!(csv.contains("/b;") && !csv.contains(";="), "{csv}");

    let names = (0..40).map(|n| format!("User-agent: ::error::x{n}\n")).collect::<String>();
    let overview = run("check -r -", names + "Disallow: /").stdout;
    assert!(
        overview.contains("error") && !overview.lines().any(|it| it.trim_start().starts_with("::"))
    );
}

#[test]
fn the_report_in_german() {
    assert_snapshot!(run("logs examples/access.log -r examples/robots.txt --lang de", ""));
    let json =
        run("logs examples/access.log -r examples/robots.txt --lang de --format json", "").json();
    assert_eq!(
        json["findings"][0]["message"],
        "GPTBot und ShopSpider haben gesperrte URLs abgerufen"
    );
    assert_eq!(json["crawlers"][0]["purpose"], "ai-training");
}

#[test]
fn the_page_s_verdict_passes_only_what_was_checked() {
    let line = |path| {
        format!(
            "192.0.2.1 - - [17/May/2026:10:00:00 +0000] \"GET {path} HTTP/1.1\" 200 1 \"-\" \"Googlebot\"\n"
        )
    };
    let rules = "-r examples/robots.txt";
    for (flags, log, tone, sentence) in [
        ("", line("/"), "neutral", "Whether the crawlers obey robots.txt was not checked."),
        (rules, line("/"), "good", "None of them was for a URL that robots.txt closes."),
        (rules, line("/").repeat(200) + "cut\n", "neutral", "but not all could be checked."),
        (rules, line("/admin/"), "doubtful", "1 of these requests was for a URL that"),
        ("-a GPTBot", line("/"), "doubtful", "No request in the log names one of the chosen"),
    ] {
        let page = run(format!("logs - --format html {flags}").trim(), log).stdout;
        assert!(page.contains(&format!("\"verdict {tone}\"")) && page.contains(sentence), "{page}");
    }
    assert!(run("logs -", line("/")).stdout.contains("1 request for 1 distinct URL;"));
}

#[test]
fn the_crawl_budget_with_all_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    let [draft, table] = ["draft.txt", "urls.csv"].map(|name| folder.path().join(name));
    std::fs::write(&draft, "User-agent: *\nDisallow: /*?color=\n").unwrap();
    let flags = format!(
        "--compare 2026-05-17T10:00 --proposed {} --per-url {}",
        draft.display(),
        table.display()
    );
    let command = format!("logs examples/shop.log --sitemap - {flags}");
    assert_snapshot!(run(&command, "/shop/boots/\n/shop/boots/?color=pink\n/about\n"));
    let table = std::fs::read_to_string(table).unwrap();
    assert!(
        table.starts_with("url,crawler,requests,") && table.contains("\n/about,,0,"),
        "{table}"
    );

    let index = "<sitemapindex><sitemap><loc>https://a.test/1.xml</loc></sitemap></sitemapindex>";
    for (flags, input, cause) in [
        ("--sitemap -", index, "is a sitemap index"),
        ("--sitemap -", "/a\n/b\nno URL\n/c", "rows that are no URL"),
        ("--per-url examples/shop.log", "", "would be overwritten"),
        ("--verified-only", "", "needs a way to verify"),
        ("--log-fields when=ts", "", "`when=ts` in --log-fields"),
    ] {
        let refusal = run(&format!("logs examples/shop.log {flags}"), input);
        assert!(refusal.stdout.is_empty() && refusal.stderr.contains(cause), "{refusal}");
    }
}

#[test]
fn suggest_changes_the_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let (path, old) =
        (folder.path().join("robots.txt"), b"# caf\xE9\nUser-agent: *\nDisallow: /a\n");
    std::fs::write(&path, old).unwrap();
    let command = format!("suggest examples/shop.log -r {}", path.display());
    let json = run(&format!("{command} --keep - --format json"), "/product/1?add-to-cart=1").json();
    let rules = Vec::from_iter(
        json["rules"].as_array().unwrap().iter().map(|it| it["rule"].as_str().unwrap()),
    );
    assert_eq!(rules[1..], ["Disallow: /*?add-to-cart=", "Allow: /product/1?add-to-cart=1$"]);
    assert!(rules.iter().all(|rule| json["robots"].as_str().unwrap().contains(rule)));
    assert_eq!(std::fs::read(&path).unwrap(), old);

    run(&format!("{command} --write"), "");
    let new = std::fs::read(&path).unwrap();
    assert!(new.starts_with(old) && new.ends_with(b"Disallow: /*?add-to-cart=\n"));
    assert!(run(&format!("{command} --write"), "").stdout.contains("your file closes already"));
    assert_eq!(std::fs::read(&path).unwrap(), new);
}

#[test]
fn suggest_in_its_other_forms() {
    assert_snapshot!(run("suggest examples/shop.log -r examples/robots.txt --lang de", ""));
    assert_snapshot!(run("suggest examples/shop.log -r examples/robots.txt --format csv", ""));
    assert_snapshot!(run("suggest examples/access.log -r examples/robots.txt", ""));
    assert_snapshot!(run("suggest examples/shop.log -r examples/urls.csv", ""));
    for (log, tone) in [("shop", "doubtful"), ("access", "neutral")] {
        let page = run(&format!("suggest examples/{log}.log -r - --format html"), "").stdout;
        assert!(page.contains(&format!("\"verdict {tone}\"")), "{page}");
    }
}
