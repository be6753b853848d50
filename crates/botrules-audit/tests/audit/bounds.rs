//! Traps, politeness and other origins.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use botrules::Origin;
use botrules_audit::Stop;
use testkit::{Reply, Script};

use crate::*;

/// A site with these `rules`, whose pages `page` makes from their paths.
fn site(rules: &'static str, page: impl Fn(&mut Reply) + Send + Sync + 'static) -> Script {
    Script::new(move |reply| match &*reply.path {
        "/robots.txt" => reply.send(200, &TEXT, rules),
        _ => page(reply),
    })
}

fn endless(link: fn(&Reply) -> String) -> Script {
    site("", move |reply| reply.send(200, &HTML, link(reply)))
}

#[tokio::test]
async fn calendars_parameters_and_loops_end() {
    let calendar = endless(|reply| format!("<a href=/month/{}>next</a>", reply.number));
    let report = audit(&calendar.url("/"), |_| {}).await;
    assert_eq!((report.pages, report.unseen.too_deep, report.partial), (31, 1, false));

    let facets =
        endless(|reply| format!("<a href='/?a={0}'>a</a><a href='/?b={0}'>b</a>", reply.number));
    let report = audit(&facets.url("/"), |options| options.max_variants = 20).await;
    assert_eq!((report.pages, report.unseen.traps), (21, 22));

    let relative = endless(|_| "<a href=a/>a</a><a href=b/>b</a>".to_owned());
    assert_eq!(audit(&relative.url("/"), |_| {}).await.pages, 19);

    let circle = site("", |reply| {
        reply.send(301, &[if reply.path == "/" { "Location: /en" } else { "Location: /" }], "");
    });
    assert_eq!(
        found(&audit(&circle.url("/"), |_| {}).await.findings, Severity::Warning),
        ["start-failing /en"]
    );

    let redirects =
        site("", |reply| reply.send(302, &[&format!("Location: /{}", reply.number)], ""));
    assert_eq!(
        found(&audit(&redirects.url("/"), |_| {}).await.findings, Severity::Warning).len(),
        1
    );
}

#[tokio::test]
async fn each_limit_and_an_interrupt_give_a_partial_report() {
    let tree = endless(|_| "<a href=1/>a</a><a href=2/>b</a>".to_owned());
    type Change = fn(&mut AuditOptions);
    let limits: [(Change, _); 3] = [
        (|options| options.max_pages = 20, Stop::Pages),
        (|options| options.max_bytes = 100, Stop::Bytes),
        (
            |options| {
                (options.max_time, options.max_pages) = (Duration::from_millis(100), u64::MAX);
            },
            Stop::Time,
        ),
    ];
    for (change, stop) in limits {
        let report = audit(&tree.url("/"), change).await;
        assert_eq!((report.stop, report.partial), (Some(stop), true));
    }
    let (done, options, fetcher) = (std::cell::Cell::new(0), AuditOptions::default(), fetcher());
    let interrupt = async {
        while done.get() < 5 {
            tokio::task::yield_now().await;
        }
    };
    let report =
        botrules_audit::audit(&fetcher, &tree.url("/"), &options, |p| done.set(p.done), interrupt)
            .await
            .unwrap();
    assert!(report.stop == Some(Stop::Interrupted) && report.pages >= 5 && report.partial);
}

#[tokio::test]
async fn crawl_delay_and_retry_after_are_waited_for() {
    let times = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&times);
    let server = site("User-agent: *\nCrawl-delay: 0.2", move |reply| {
        let mut times = log.lock().unwrap();
        times.push(Instant::now());
        let status = if times.len() == 1 { 429 } else { 200 };
        reply.send(status, &[HTML[0], "Retry-After: 1"], "<a href=/a>a</a><a href=/b>b</a>");
    });
    let report = audit(&server.url("/"), |_| {}).await;
    let times = times.lock().unwrap();
    assert_eq!((times.len(), report.unseen.failed), (4, 0));
    // Lower bounds from the first request, which a slow machine cannot break.
    assert!(
        times[1] - times[0] >= Duration::from_secs(1)
            && times[3] - times[0] >= Duration::from_millis(1400)
    );
}

#[tokio::test]
async fn a_further_origin_is_crawled_by_its_own_file_and_another_gets_no_header() {
    let third = Script::fixed(404, &[], "");
    let page = format!("<script src=/a.js></script><img src={}>", third.url("/a.png"));
    let second = site("User-agent: *\nDisallow: /a.js", move |reply| reply.send(200, &HTML, &page));
    let first = site("", |reply| reply.send(200, &HTML, "<script src=/a.js></script>"));
    let mut options = AuditOptions::default();
    options.origins.push(Origin::of(&second.url("")).unwrap());
    let fetcher =
        Fetcher::builder("a").proxy_from_env(false).header("X-Key", "secret").build().unwrap();
    let report =
        botrules_audit::audit(&fetcher, &first.url("/"), &options, |_| {}, std::future::pending())
            .await
            .unwrap();
    let blocked: Vec<_> = report
        .findings
        .iter()
        .filter(|f| f.finding.code == "blocked-resource")
        .map(|f| &f.url)
        .collect();
    assert_eq!(blocked, [&second.url("/a.js")]);
    assert!(matches!(&third.requests()[..], [only] if !only.contains("secret")));
}

#[tokio::test]
async fn how_the_file_is_served() {
    let shell = Script::fixed(
        200,
        &[HTML[0], "Cache-Control: max-age=999999", "X-Robots-Tag: noindex"],
        "<!DOCTYPE html><html>",
    );
    assert_eq!(
        found(&audit(&shell.url("/"), |_| {}).await.findings, Severity::Note),
        [
            "html-body /robots.txt",
            "noindex-start /",
            "robots-cached /robots.txt",
            "robots-tag /robots.txt"
        ]
    );
    let failing = Script::fixed(500, &[], "");
    assert_eq!(
        found(&audit(&failing.url("/"), |_| {}).await.findings, Severity::Note),
        ["robots-failing /robots.txt"]
    );
    assert_eq!(failing.requests().len(), 1);
}

#[tokio::test]
async fn a_site_that_refuses_its_pages_does_not_pass() {
    let walled = site("", |reply| {
        reply.send(
            if reply.path == "/" { 200 } else { 403 },
            &HTML,
            "<a href=a></a><a href=b></a><a href=c></a>",
        );
    });
    assert_eq!(
        found(&audit(&walled.url("/"), |_| {}).await.findings, Severity::Warning),
        ["not-checked /"]
    );
}

#[tokio::test]
async fn what_a_limit_leaves_out_is_said() {
    let rules = "User-agent: *\nDisallow: /a/\nDisallow: /a/\nDisallow: /b/\nDisallow: /c/\n";
    let long = site(rules, |reply| reply.send(200, &HTML, " ".repeat(10 << 20)));
    let report = audit(&long.url("/"), |options| options.max_pages = 8).await;
    let mut found = found(&report.findings, Severity::Note);
    found.retain(|found| found.starts_with("not-checked"));
    assert_eq!(found, ["not-checked /", "not-checked /c/"]);
}
