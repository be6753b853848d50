use std::fs;

use insta::assert_snapshot;

use crate::run;

#[test]
fn the_shop() {
    let shop = run(
        "generate --disallow /admin/ --disallow /checkout/ --disallow /*?sort= --allow /admin/help/ \
         --ai block --sitemap https://example.com/sitemap.xml --sitemap https://example.com/products.xml",
        "",
    );
    let urls = "/admin/help/faq.html /admin/login /products/shirt.html -a Googlebot -a GPTBot";
    let verdicts = |outcome: crate::Outcome| -> Vec<_> {
        outcome.json().as_array().unwrap().iter().map(|row| row["verdict"].clone()).collect()
    };
    assert_eq!(
        verdicts(run(&format!("check -r - --format json {urls}"), &shop.stdout)),
        verdicts(run(&format!("check -r examples/robots.txt --format json {urls}"), ""))
    );
    assert_snapshot!(shop);
}

#[test]
fn flags_add_to_the_config() {
    let config = "version = 1\ndisallow = '/a'\ncrawl-delay = 1";
    let outcome = run("generate --config - --disallow /b --crawl-delay 2", config);
    assert_eq!(outcome.stdout, "User-agent: *\nDisallow: /a\nDisallow: /b\nCrawl-delay: 2\n");
}

#[test]
fn refusals_print_no_file() {
    assert_snapshot!(run("generate --disallow /a#b --crawl-delay -1 --sitemap /s.xml", ""));
    let json = run("generate --disallow /a#b --format json", "");
    assert_eq!(
        (json.status, &json.json()["findings"][0]["arguments"]["wish"]),
        (2, &"disallow".into())
    );
    assert_eq!(run("generate --server nginx", "").status, 2);
    assert_eq!(run("generate --block-agent a --allow-agent A", "").status, 2);
}

#[test]
fn a_merge_in_place_shows_what_changes() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "User-agent: *\nDisallow: /a\n").unwrap();
    let args = format!("generate --merge {} --block-agent GPTBot --write", file.path().display());
    let [first, second] = [(); 2].map(|()| run(&args, ""));
    assert!(fs::read_to_string(&file).unwrap().ends_with("User-agent: GPTBot\nDisallow: /\n"));
    assert!(
        first.stdout.is_empty() && first.stderr.contains("closes the whole site to GPTBot"),
        "{first}"
    );
    assert!(second.stderr.starts_with("Equivalent"), "{second}");
}

/// Those of `names` to which the file that `flags` make of `old` closes the site.
fn closed_after(old: &str, flags: &str, names: &[&'static str]) -> Vec<&'static str> {
    let outcome = run(&format!("generate --merge - {flags}"), old);
    assert_eq!(outcome.status, 0, "{outcome}");
    let robots = botrules::Robots::parse(outcome.stdout);
    let is_closed =
        |name: &&str| !robots.rules_for(&botrules::Agent::new(name)).check_path("/a/").is_allowed();
    names.iter().copied().filter(is_closed).collect()
}

#[test]
fn the_crawler_that_is_named_is_closed_and_no_other() {
    let names = ["Google-NotebookLM", "Googlebot", "Googlebot-Mobile", "GPTBot"];
    assert_eq!(closed_after("", "--block-agent msnbot", &["msnbot", "bingbot"]), ["msnbot"]);
    let open = "User-agent: Google-NotebookLM\nAllow: /";
    assert_eq!(
        closed_after(open, "--block-agent Google-NotebookLM", &names),
        ["Google-NotebookLM"]
    );
    assert_eq!(closed_after("", "--block-agent Googlebot-Mobile", &names), ["Googlebot-Mobile"]);
}

#[test]
fn any_ban_is_lifted() {
    for ban in ["/", "*", "*/", "/*", "/**", "*/*", "/*$", "*$"] {
        let old = format!("User-agent: GPTBot\nUser-agent: CCBot\nDisallow: {ban}");
        assert_eq!(
            closed_after(&old, "--allow-agent GPTBot", &["GPTBot", "CCBot"]),
            ["CCBot"],
            "{ban}"
        );
    }
}

#[test]
fn the_community_s_names_come_only_when_asked_for_and_spare_search_and_previews() {
    let names = ["PanguBot", "Applebot", "facebookexternalhit", "PetalBot", "Googlebot", "bingbot"];
    assert_eq!(closed_after("", "--ai block", &names), [""; 0]);
    assert_eq!(closed_after("", "--ai block --community", &names), ["PanguBot"]);
}

#[test]
fn rules_that_outlast_an_allowance_are_mentioned() {
    let outcome =
        run("generate --merge - --allow-agent GPTBot", "User-agent: GPTBot\nDisallow: /$");
    assert!(outcome.stderr.contains("stays closed to GPTBot"), "{outcome}");
}

#[test]
fn slips_are_named() {
    for (flags, warning) in [
        ("--content-signal ai-trian=no", "ai-trian"),
        ("--block-agent OpenAI", "does not close the site to GPTBot, OAI-SearchBot"),
        ("--block-agent Yandex", "YandexAdditional"),
    ] {
        let outcome = run(&format!("generate {flags}"), "");
        assert!(outcome.stderr.contains(warning), "{outcome}");
    }
}

#[test]
fn a_merge_into_an_emptied_file_is_warned_of() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let outcome = run(&format!("generate --merge {} --disallow /a", file.path().display()), "");
    assert!(outcome.stderr.contains("the shell has emptied it"), "{outcome}");
}
