//! Reports lead with the answer: the summary of a diff, and the frame of every HTML report.

use insta::assert_snapshot;
use testkit::Script;

use crate::{command, finish, on_real_files, run};

const OLD: &str = "examples/robots.txt";
const NEW: &str = "examples/robots-proposed.txt";

/// The sentences of the summary for the change from `old` to `new`, in which `@` is `User-agent: `.
fn causes(old: &str, new: &str) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, old.replace('@', "User-agent: ")).unwrap();
    let text =
        run(&format!("diff {} -", file.path().display()), new.replace('@', "User-agent: ")).stdout;
    text.replace("\n  ", " ")
        .lines()
        .filter_map(|line| line.strip_prefix("- "))
        .map(String::from)
        .collect()
}

#[test]
fn a_summary_names_each_cause_once_with_search_first() {
    let own_group = "a crawler with a group of its own reads no other.";
    assert_eq!(
        causes(
            "@*\nDisallow: /a",
            "@GPTBot\n@CCBot\n@ClaudeBot\n@Bytespider\nDisallow: /\n@*\nDisallow: /a\n@SeznamBot\nDisallow:"
        ),
        [
            &format!("The new group at line 8 opens /a to SeznamBot: {own_group}"),
            "Line 5 closes the whole site to 4 AI crawlers (such as GPTBot and ClaudeBot).",
        ]
    );
    assert_eq!(
        causes("@*\nDisallow: /a\nDisallow: /b\nDisallow: /b/c", "@*\nDisallow: /b/c"),
        [
            "Removing lines 2 and 3 of the old file opens /a and /b (some with exceptions) to every crawler that heeds User-agent: *."
        ]
    );
    assert_eq!(
        causes("@CCBot\nDisallow: /\nAllow: /a", "@CCBot\nDisallow: /"),
        ["Removing line 3 of the old file closes the whole site to CCBot."]
    );
    assert_eq!(
        causes("@CCBot\nDisallow: /*.pdf\nAllow: /docs/a/", "@CCBot\nDisallow: /*.pdf"),
        ["Removing line 3 of the old file closes some URLs such as /docs/a/page.pdf to CCBot."]
    );
    assert_eq!(
        causes("@CCBot\nDisallow: /", ""),
        ["Losing the group at line 1 of the old file opens the whole site to CCBot."]
    );
}

#[test]
fn details_and_german() {
    let outcomes = [
        "diff OLD NEW --details --urls examples/urls.csv",
        "test NEW examples/expectations.toml",
        "lint NEW",
        "explain site-closed",
    ]
    .map(|args| args.replace("OLD", OLD).replace("NEW", NEW))
    .map(|args| finish(command(&args).env("BOTRULES_LANG", "de"), "").to_string());
    assert_snapshot!(outcomes.join("\n\n"));
}

#[test]
fn a_long_diff_fits_a_screen_or_two_and_details_has_the_rest() {
    let groups = String::from_iter(
        (b'a'..=b'z').map(char::from).map(|it| format!("User-agent: bot{it}\nDisallow: /{it}\n")),
    );
    let [brief, full] =
        ["", "--details"].map(|flag| run(&format!("diff {OLD} - {flag}"), &groups).stdout);
    assert!(
        brief.lines().count() <= 30
            && brief.contains("--details")
            && !brief.contains("closes /z to botz"),
        "{brief}"
    );
    assert!(full.contains("closes /z to botz"));
}

#[test]
fn broken_promises_are_annotated_in_both_files() {
    let promises = "version = 1\n[[expect]]\nagents = 'Googlebot'\nopen = ['/', '/admin/%0A']";
    assert_snapshot!(run(&format!("test {OLD} - --format github"), promises));
}

#[test]
fn every_html_report_has_the_frame() {
    let logo = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &logo,
        r#"<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>"#,
    )
    .unwrap();
    let today = || jiff::Timestamp::now().strftime("datetime=\"%Y-%m-%d\"").to_string();
    for (args, status, verdict) in [
        (format!("describe {OLD}"), 0, "verdict neutral"),
        (format!("lint {OLD}"), 0, "verdict good"),
        (format!("lint {OLD} --select html-body"), 0, "verdict doubtful"),
        (format!("lint {OLD} missing.txt"), 2, "verdict doubtful"),
        (format!("lint {NEW}"), 1, "verdict doubtful"),
        (format!("diff {OLD} {OLD}"), 0, "verdict good"),
        (format!("diff {OLD} {NEW} --urls examples/urls.csv"), 1, "verdict doubtful"),
        (format!("test {OLD} examples/expectations.toml"), 0, "verdict good"),
        (format!("test {NEW} examples/expectations.toml"), 1, "verdict bad"),
    ] {
        let (before, flags) = (
            today(),
            format!(
                "--format html --lang de --site-name example.com --title <b> --logo {}",
                logo.path().display()
            ),
        );
        let outcome = run(&format!("{args} {flags}"), "");
        assert_eq!(outcome.status, status, "{args}");
        assert!([before, today()].iter().any(|date| outcome.stdout.contains(date)));
        let parts = [
            "lang=\"de\"",
            "<h1>&#60;b&#62;</h1>",
            "<b>example.com</b>",
            "data:image/svg+xml",
            verdict,
            "Nächste Schritte",
            "Was nicht geprüft wurde",
        ];
        let end = parts.iter().fold(&*outcome.stdout, |rest, part| {
            rest.split_once(part).unwrap_or_else(|| panic!("{args}: {part}")).1
        });
        assert!(!end.contains("<section") && !outcome.stdout.contains("alert(1)"), "{args}");
    }
}

#[test]
fn the_site_is_named_by_its_sitemaps_only_if_they_agree() {
    let page = |more: &str| {
        run("lint - --format html", format!("Sitemap: https://a.example/s\n{more}")).stdout
    };
    assert!(page("").contains("<b>a.example</b>"));
    assert!(page("Sitemap: https://cdn.example/s").contains("<b>standard input</b>"));
}

#[test]
fn a_letterhead_that_cannot_be_used_is_refused() {
    let outcomes =
        ["--title a", "--format html --logo Cargo.toml", "--format html --logo missing.png"];
    assert_snapshot!(
        outcomes.map(|flags| run(&format!("lint {OLD} {flags}"), "").to_string()).join("\n")
    );
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn a_merge_into_any_real_file_is_summed_up_in_30_lines() {
    let merged = on_real_files(|path| {
        let outcome =
            run(&format!("generate --merge {path} --ai block --disallow /intern/ --lang de"), "");
        assert!(outcome.stderr.lines().count() <= 30, "{path}: {}", outcome.stderr);
        outcome.status == 0
    });
    assert!(merged.into_iter().filter(|&is_merged| is_merged).count() > 1200);
}

#[test]
fn a_summary_blames_only_what_changed() {
    let everyone = "every crawler that heeds User-agent: *";
    assert_eq!(
        causes("@*\nDisallow: /*?", "@*\nDisallow: /*?\nAllow: /blog/"),
        [format!("Line 3 opens some URLs such as /blog/page? to {everyone}.")]
    );
    assert_eq!(
        causes("@GPTBot\nDisallow: /", "@GPTBot\n@CCBot\nDisallow: /"),
        ["Line 2 adds a name to an existing group, which closes the whole site to CCBot."]
    );
    assert_eq!(
        causes("@CCBot\nDisallow:\n@*\nDisallow: /a", "@*\nDisallow: /a"),
        ["Losing the group at line 1 of the old file closes /a to CCBot."]
    );
    assert_eq!(
        causes("@CCBot\nDisallow: /", "@CCBot\nDisallow: /x"),
        ["Removing line 2 of the old file opens the whole site except /x to CCBot."]
    );
}

#[test]
fn no_report_is_green_over_a_hidden_site_a_lost_sitemap_or_a_silenced_finding() {
    let is_green = |args: &str, file: &str| {
        let html = run(&format!("{args} --format html"), file.replace('@', "User-agent: ")).stdout;
        assert!(html.contains("class=\"verdict "), "{args}");
        html.contains("class=\"verdict good")
    };
    assert!(is_green("lint -", "@*\nDisallow: /a"));
    assert!(is_green("lint - --intent private", "@*\nDisallow: /"));
    for file in [
        "@*\nDisallow: /\nAllow: /robots.txt",
        "@*\nDisallow: /\nAllow: /$",
        "@bingbot\nDisallow: /",
        "@*\nDisallow: a # botrules: ignore missing-slash",
    ] {
        assert!(!is_green("lint -", file), "{file}");
    }
    let old = std::fs::read_to_string(format!("{}/{OLD}", crate::ROOT)).unwrap();
    assert!(is_green(&format!("diff {OLD} -"), &old));
    assert!(!is_green(
        &format!("diff - {OLD}"),
        &format!("{old}\nSitemap: https://example.com/gone.xml")
    ));

    let site = testkit::Script::new(|reply| reply.send(403, &[], "no"));
    let html = run(&format!("lint {} --format html", site.url("/")), "").stdout;
    assert!(
        html.contains("The site does not show its robots.txt") && !html.contains("has no error")
    );
}

#[test]
fn an_audit_tells_a_closed_style_sheet_once() {
    let site = testkit::Script::new(|reply| match &*reply.path {
        "/robots.txt" => {
            let file = "User-agent: *\nDisallow: /wp-content/themes/\nDisallow: /wp-includes/";
            reply.send(200, &["Content-Type: text/plain"], file);
        }
        "/" => reply.send(
            200,
            &["Content-Type: text/html"],
            "<link rel=stylesheet href=/wp-content/themes/a.css>",
        ),
        _ => reply.send(404, &[], ""),
    });
    let report = run(&format!("audit {} --format json", site.url("/")), "").json();
    let warnings =
        report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] == "warning");
    let mut found = Vec::from_iter(warnings.map(|it| format!("{} {}", it["line"], it["code"])));
    found.sort();
    assert_eq!(found, ["2 \"blocked-resource\"", "3 \"blocks-assets\""]);
}

#[test]
fn an_outage_gets_a_red_report() {
    let server = Script::new(|reply| reply.send(503, &[], ""));
    let site = server.url("/");
    for job in [
        format!("describe {site}"),
        format!("lint {site}"),
        format!("diff {site} {NEW}"),
        format!("diff {OLD} {site}"),
        format!("test {site} examples/expectations.toml"),
    ] {
        let outcome = run(&format!("{job} --format html --lang de"), "");
        assert_eq!(outcome.status, 2, "{job}");
        let verdict = outcome.stdout.split("class=\"verdict bad\">").nth(1).unwrap();
        assert!(verdict.starts_with("<p>Die robots.txt ließ sich nicht abrufen"), "{job}");
        assert!(verdict.contains("503"), "{job}");
        assert_eq!(run(&format!("{job} --format json"), "").stdout, "", "{job}");
    }
}
