use std::time::{Duration, Instant};

use insta::assert_snapshot;
use serde_json::{Value, json};
use testkit::Script;

use crate::{run, shown};

const TDMREP: &str = "/.well-known/tdmrep.json";
const HTML: &str = "Content-Type: text/html";

/// A path, and its status, headers and body.
type Page<'a> = (&'a str, u16, &'a [&'a str], &'a str);

/// A site with these pages, and 404 for the rest.
fn site(pages: &[Page<'_>]) -> Script {
    let own = |&(path, status, headers, body): &Page<'_>| {
        let headers = Vec::from_iter(headers.iter().map(ToString::to_string));
        (path.to_owned(), status, headers, body.to_owned())
    };
    let pages = Vec::from_iter(pages.iter().map(own));
    Script::new(move |reply| match pages.iter().find(|page| page.0 == reply.path) {
        Some((_, status, headers, body)) => {
            reply.send(*status, &Vec::from_iter(headers.iter().map(String::as_str)), body);
        }
        None => reply.send(404, &[], ""),
    })
}

fn robots(rules: &str) -> Page<'_> {
    ("/robots.txt", 200, &[], rules)
}

fn paths(site: &Script) -> Vec<String> {
    site.requests().iter().map(|head| head.split(' ').nth(1).unwrap().to_owned()).collect()
}

fn inspect(url: &str, flags: &str) -> Value {
    run(&format!("inspect {url} -a MyBot --format json {flags}"), "").json()["urls"][0].take()
}

fn answers(found: &Value) -> String {
    ["crawl", "index", "training", "ai_answers", "search"]
        .map(|it| found[it].as_str().unwrap())
        .join(" ")
}

#[test]
fn all_conclusions_are_shown_with_their_evidence() {
    let rules = "Content-Signal: search=yes, ai-train=yes\n\nUser-agent: *\nDisallow: /admin/\n\n\
        User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /news/\n";
    let story =
        "<head>\n<link rel=canonical href=/story>\n<meta name=robots content='noindex, noai'>";
    let server = site(&[
        robots(rules),
        (TDMREP, 200, &[], r#"[{"location": "/news/", "tdm-reservation": 1}]"#),
        ("/old", 301, &["Location: /news/story"], ""),
        ("/news/story", 200, &[HTML, "X-Robots-Tag: bingbot: noarchive"], story),
        ("/about", 200, &[HTML], "<p>About"),
    ]);
    let args = "inspect SITE/old SITE/about SITE/admin/users SITE/gone -a MyBot";
    assert_snapshot!(shown(args, &server));
    assert_eq!(
        paths(&server).iter().filter(|it| [TDMREP, "/robots.txt"].contains(&&***it)).count(),
        2
    );
    assert_snapshot!("in_german", shown(&format!("{args} --lang de"), &server));
    assert_snapshot!("as_json", shown("inspect SITE/old -a MyBot --format json", &server));
}

#[test]
fn a_closed_url_is_requested_only_when_that_is_asked_for() {
    let page = ("/a", 200, &[HTML][..], "<meta name=robots content=noindex>");
    for (closed_to, expected) in [
        ("MyBot", "disallow unknown reserved reserved reserved"),
        // It is botrules that would make the request.
        ("botrules", "allow unknown unknown unknown unknown"),
    ] {
        let server = site(&[robots(&format!("User-agent: {closed_to}\nDisallow: /")), page]);
        assert_eq!(answers(&inspect(&server.url("/a"), "")), expected);
        assert_eq!(paths(&server), ["/robots.txt"]);
        assert_eq!(inspect(&server.url("/a"), "--ignore-robots")["index"], "disallow");
    }
    let server = site(&[robots("User-agent: *\nDisallow: /.well-known/"), page]);
    assert_eq!(inspect(&server.url("/a"), "")["training"], "unknown");
    assert_eq!(paths(&server), ["/robots.txt", "/a"]);
}

#[test]
fn each_redirect_is_judged_by_its_own_origin_and_gets_no_secrets() {
    let end = site(&[robots("User-agent: *\nDisallow: /closed"), ("/open", 200, &[HTML], "")]);
    let [open, closed] = ["/open", "/closed"].map(|it| format!("Location: {}", end.url(it)));
    let start = site(&[
        robots("User-agent: *\nContent-Signal: ai-train=yes\nDisallow: /open"),
        ("/a", 302, &[&open], ""),
        ("/b", 302, &[&closed], ""),
        ("/loop", 302, &["Location: /loop"], ""),
    ]);
    // The first site cannot give leave for the second.
    let found = inspect(&start.url("/a"), "-H Authorization:secret");
    assert_eq!(answers(&found), "allow allow unstated unstated unstated");
    assert!(start.requests().iter().all(|it| it.contains("secret")));
    assert!(!end.requests().iter().any(|it| it.contains("secret")));

    let found = inspect(&start.url("/b"), "");
    assert_eq!([&found["crawl"], &found["line"]], [&json!("disallow"), &json!(2)]);
    assert!(!paths(&end).contains(&"/closed".into()));
    assert_eq!(
        answers(&inspect(&start.url("/loop"), "")),
        "unknown unknown unknown unknown unknown"
    );
    let status = |path| run(&format!("inspect {}", start.url(path)), "").status;
    assert_eq!(["/a", "/b", "/loop"].map(status), [0, 1, 2]);
}

#[test]
fn what_cannot_be_read_is_never_permitted() {
    let leave = robots("User-agent: *\nContent-Signal: ai-train=yes");
    let (page, huge) =
        (("/a", 200, &[HTML][..], ""), format!("X-Robots-Tag: {}", "a, ".repeat(9000)));
    let vast = format!("X-Other: {}", "a".repeat(2 << 20));
    let training = |pages: &[Page<'_>]| inspect(&site(pages).url("/a"), "")["training"].take();
    assert_eq!(training(&[leave, page]), "permitted");
    for pages in [
        &[leave, page, (TDMREP, 200, &[], "[{\"location\": ")][..],
        &[leave, page, (TDMREP, 503, &[], "")],
        &[leave, ("/a", 200, &[HTML, &huge], "")],
        &[leave, ("/a", 200, &[HTML, &vast], "")],
        &[leave, ("/a", 403, &[HTML], "")],
        &[leave, ("/a", 500, &[HTML], "")],
        &[leave, ("/a", 202, &[HTML], "")],
        &[leave, ("/a", 206, &[HTML], "<html>")],
        &[("/robots.txt", 403, &[], ""), page],
        &[("/robots.txt", 302, &["Location: /robots.txt"], ""), page],
        &[leave],
        &[("/robots.txt", 503, &[], ""), ("/a", 200, &["tdm-reservation: 0"], "")],
    ] {
        assert_eq!(training(pages), "unknown", "{:.200}", format!("{pages:?}"));
    }
}

#[test]
fn a_page_is_read_under_any_type_and_other_content_is_named_as_unread() {
    let page = "<!doctype html><meta name=robots content='noai, noindex'>";
    for kind in ["", "*/*", "text/plain", "application/octet-stream"] {
        let server = site(&[("/a", 200, &[&format!("Content-Type: {kind}")], page)]);
        let found = inspect(&server.url("/a"), "");
        assert_eq!(answers(&found), "allow disallow reserved reserved reserved", "{kind}");
    }
    let server =
        site(&[("/a", 200, &["Content-Type: application/pdf"], "%PDF"), ("/b", 402, &[], "")]);
    assert_eq!(inspect(&server.url("/a"), "")["index_reason"], "headers-only");
    assert_eq!(inspect(&server.url("/b"), "")["index"], "unknown");
}

#[test]
fn a_signal_can_be_left_out() {
    let server = site(&[robots("User-agent: GPTBot\nDisallow: /"), ("/a", 200, &[], "")]);
    assert_eq!(inspect(&server.url("/a"), "")["training"], "reserved");
    let found = inspect(&server.url("/a"), "--ignore-signal training-crawler,tdmrep");
    assert_eq!(found["training"], "unstated");
    assert_eq!(paths(&server).iter().filter(|it| *it == TDMREP).count(), 1);
}

#[test]
fn a_list_keeps_its_order_and_the_sites_delay() {
    let server = site(&[robots("User-agent: *\nCrawl-delay: 0.2")]);
    let urls = ["/c", "/a", "/b"].map(|it| server.url(it));
    let start = Instant::now();
    let outcome = run("inspect --urls - --format json", format!("{}\n/path\n", urls.join("\n")));
    assert!(start.elapsed() > Duration::from_millis(600));
    let found = outcome.json()["urls"].take();
    assert_eq!(Vec::from_iter(found.as_array().unwrap().iter().map(|it| it["url"].clone())), urls);
    assert!(outcome.status == 2 && outcome.stderr.contains("/path"), "{outcome}");
}
