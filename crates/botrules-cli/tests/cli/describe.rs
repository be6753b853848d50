//! `describe`.

use insta::assert_snapshot;
use serde_json::json;
use testkit::Script;

use crate::{on_real_files, run, shown};

const SHOP: &str = "User-agent: *\nDisallow: /admin/\nAllow: /admin/help/\nDisallow: /cart\nCrawl-delay: 1.5\n\
    Content-Signal: ai-train=no\n\nUser-agent: Googlebot\nDisallow: /admin/\nDisallow: /*.pdf$\n\n\
    User-agent: GPTBot\nUser-agent: ChatGPT-User\nDisallow: /\n\nSitemap: https://shop.example/s.xml\n";

#[test]
fn a_shop_in_both_languages() {
    let outcomes = ["", "--lang de", "--format markdown"]
        .map(|it| run(&format!("describe - {it}"), SHOP).to_string());
    assert_snapshot!(outcomes.join("\n\n"));
}

#[test]
fn json_has_the_facts() {
    let json = run("describe - --format json --lang de", SHOP).json();
    assert_eq!(json["kept_out"], json!(["GPTBot", "ChatGPT-User"]));
    assert_eq!(
        json["closed"],
        json!([
            {"pattern": "/admin/", "line": 2, "exceptions": ["/admin/help/"], "to": "all"},
            {"pattern": "/cart", "line": 4, "exceptions": [], "to": "unnamed"},
        ])
    );
    let google = &json["treated_differently"][0];
    assert_eq!(
        google["opened"],
        json!([{"pattern": "/cart", "coverage": "with-exceptions", "exceptions": [], "witness": "/cart"}])
    );
    assert_eq!((&google["agents"][0], &google["lines"]), (&json!("Googlebot"), &json!([8])));
    assert!(json["summary"][0].as_str().unwrap().starts_with("Google und Bing dürfen"));
}

#[test]
fn the_first_sentence_is_about_search_engines() {
    for (file, sentence) in [
        ("", "Google and Bing may crawl the whole site."),
        ("User-agent: *\nDisallow: /*", "Google and Bing may crawl nothing on the site."),
        (
            "User-agent: *\nDisallow: /\nAllow: /$",
            "Google and Bing may crawl only some paths of the site.",
        ),
        (
            "User-agent: bingbot\nDisallow: /",
            "Google may crawl the whole site; Bing may crawl nothing on the site.",
        ),
        ("<!DOCTYPE html><p>Not found", "This is no robots.txt."),
    ] {
        assert_eq!(run("describe -", file).stdout.lines().next(), Some(sentence));
    }
}

#[test]
fn a_rule_that_google_reads_otherwise_is_not_closed_to_all() {
    let json = run(
        "describe - --format json",
        "User-agent: *\nDisallow: /a b\nDisallow: /c/\nAllow: /c/index.html",
    )
    .json();
    assert_eq!(json["closed"][0]["to"], "unnamed-but-google");
    assert_eq!(json["closed"][1]["exceptions"], json!(["/c/index.html", "/c/$"]));
}

#[test]
fn nothing_is_said_of_a_file_that_was_not_seen() {
    let [missing, refused] =
        [404, 403].map(|status| Script::new(move |reply| reply.send(status, &[], "")));
    assert_snapshot!([&missing, &refused].map(|site| shown("describe SITE", site)).join("\n\n"));
    assert_eq!(
        run(&format!("describe {} --format json", refused.url("/")), "").json().get("crawlers"),
        None
    );
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn real_files_are_described_briefly() {
    let mut lengths = on_real_files(|path| {
        let outcome = run(&format!("describe {path} --lang de"), "");
        assert_eq!(outcome.status, 0, "{path}");
        outcome.stdout.lines().count()
    });
    lengths.sort_unstable();
    let [median, long] = [50, 99].map(|percent| lengths[lengths.len() * percent / 100]);
    assert!(median <= 25 && long <= 60, "{median}, {long}");
}

#[test]
fn a_ban_with_exceptions_is_not_called_let_in() {
    let file =
        "User-agent: *\nDisallow: /*?s=\n\nUser-agent: GPTBot\nAllow: /guide/\nDisallow: /\n";
    let text = run("describe -", file).stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("1 of the 30 known AI crawlers may fetch only some paths"), "{text}");
    assert!(text.contains("Training: GPTBot may fetch only some paths; 9 let in."), "{text}");
    assert!(text.contains("also closed: the whole site except /guide/"), "{text}");
    // That folder is open to the others too, but for one kind of URL.
    assert!(text.contains("(line 4): some URLs such as /guide/"), "{text}");
}
