use std::cell::Cell;

use botrules_write::Goal::{self, Deindex, Unload};
use testkit::Script;

use crate::*;

const BAN: &str = "User-agent: *\nDisallow: /\n";

/// The warnings and errors for a host that answers robots.txt and its one page so.
async fn verdict(goal: Goal, robots: (u16, &'static str), page: (u16, &'static str)) -> String {
    let main = Script::fixed(200, &TEXT, robots.1);
    let location = format!("Location: {}", main.url("/robots.txt"));
    let host = Script::new(move |reply| match &*reply.path {
        "/robots.txt" => reply.send(robots.0, &[TEXT[0], &location], robots.1),
        _ => reply.send(page.0, &[HTML[0], &location], page.1),
    });
    found(&retire(&[host.url("/a")], goal).await.findings, Severity::Warning).join(", ")
}

#[tokio::test]
async fn to_deindex_crawlers_must_see_that_pages_are_gone() {
    let noindex = "<meta name=robots content=noindex>";
    for (robots, page, expected) in [
        ((200, ""), (410, ""), ""),
        ((410, BAN), (404, ""), ""),
        ((200, ""), (200, noindex), ""),
        ((200, ""), (301, ""), ""),
        ((200, BAN), (410, ""), "blocked-gone /a"),
        ((200, BAN), (200, noindex), "blocked-noindex /a"),
        ((200, "User-agent: bingbot\nDisallow: /b"), (410, ""), "still-closed /robots.txt"),
        ((200, ""), (200, "<p>Hello"), "page-online /a"),
        ((200, ""), (302, ""), "page-unclear /a"),
        ((500, ""), (410, ""), "robots-failing /robots.txt"),
    ] {
        assert_eq!(verdict(Deindex, robots, page).await, expected, "{robots:?} {page:?}");
    }
}

#[tokio::test]
async fn to_unload_robots_txt_must_provably_close_all() {
    for (robots, expected) in [
        ((200, BAN), ""),
        ((301, BAN), ""),
        ((410, BAN), "robots-gone /robots.txt"),
        ((403, BAN), "robots-gone /robots.txt"),
        ((301, "User-agent: *\nDisallow: /admin/"), "robots-redirected /robots.txt"),
        ((503, BAN), "robots-failing /robots.txt"),
        ((200, "User-agent: *\nDisallow: /\nAllow: /*.css$"), "block-all-defeated /robots.txt"),
        (
            (200, "User-agent: *\nDisallow: /\nUser-agent: Some\nDisallow: /a"),
            "block-all-defeated /robots.txt",
        ),
        ((200, "User-agent: Googlebot\nDisallow: /"), "block-all-missing /robots.txt"),
    ] {
        assert_eq!(verdict(Unload, robots, (410, "")).await, expected, "{robots:?}");
    }
}

#[tokio::test]
async fn an_error_page_is_weighed_and_needs_a_policy() {
    for (header, lacks_policy) in
        [("X: y", true), ("Content-Security-Policy: default-src 'none'", false)]
    {
        let report =
            retire(&[Script::fixed(410, &[HTML[0], header], "a".repeat(2364)).url("/")], Deindex)
                .await;
        assert_eq!(report.error_responses[0].bytes, 2364);
        assert_eq!(
            found(&report.findings, Severity::Note).contains(&"error-page-policy /".to_owned()),
            lacks_policy
        );
        assert!(report.steps.last().unwrap().contains("botrules logs"));
    }
}

#[tokio::test]
async fn a_redirect_within_the_host_is_followed() {
    let host = Script::new(|reply| match &*reply.path {
        "/" => reply.send(301, &["Location: /en/"], ""),
        "/en/" => reply.send(200, &HTML, "<p>Hello"),
        _ => reply.send(404, &[], ""),
    });
    assert_eq!(
        found(&retire(&[host.url("/")], Deindex).await.findings, Severity::Warning),
        ["page-online /en/"]
    );
}

#[tokio::test]
async fn an_interrupt_gives_the_findings_so_far() {
    let host = Script::fixed(200, &TEXT, "User-agent: *\nCrawl-delay: 60\n");
    let (urls, done) = (["/a".to_owned(), host.url("/robots.txt"), "/b".into()], Cell::new(0));
    let interrupt = async {
        while done.get() == 0 {
            tokio::task::yield_now().await;
        }
    };
    let (fetcher, options) = (fetcher(), Default::default());
    let check =
        botrules_audit::retire(&fetcher, &urls, Deindex, &options, |p| done.set(p.done), interrupt);
    let report = check.await.unwrap();
    assert!(report.partial && report.pages == 1);
    assert_eq!(found(&report.findings, Severity::Warning), ["page-online /a"]);
}

#[tokio::test]
async fn redirects_must_lead_somewhere() {
    let host = Script::new(|reply| match (&*reply.path, reply.path[1..].parse::<u8>()) {
        (_, Ok(left @ 1..)) => reply.send(301, &[&format!("Location: /{}", left - 1)], ""),
        ("/loop", _) => reply.send(301, &["Location: /loop"], ""),
        ("/bare", _) => reply.send(301, &[], ""),
        ("/same", _) => reply.send(304, &[], ""),
        _ => reply.send(410, &[], ""),
    });
    let urls = ["/5", "/6", "/loop", "/bare", "/same"].map(|path| host.url(path));
    assert_eq!(
        found(&retire(&urls, Deindex).await.findings, Severity::Warning),
        ["/6", "/bare", "/loop", "/same"].map(|path| format!("page-unclear {path}"))
    );
}

#[tokio::test]
async fn a_redirect_is_followed_to_its_end_on_another_origin() {
    let new = static_site(&[
        ("/robots.txt", "User-agent: bingbot\nDisallow: /closed"),
        ("/kept", "Hello"),
        ("/twice", "-> /lost"),
    ]);
    let root = new.url("");
    let old = Script::new(move |reply| match &*reply.path.clone() {
        "/robots.txt" | "/nowhere" | "/slash/" => reply.send(404, &[], ""),
        "/inside" => reply.send(301, &["Location: /nowhere"], ""),
        "/slash" => reply.send(301, &["Location: /slash/"], ""),
        "/refresh" => reply.send(200, &[HTML[0], &format!("Refresh: 0; url={root}/kept")], ""),
        "/later" => reply.send(200, &[HTML[0], &format!("Refresh: 5; url={root}/kept")], ""),
        path => reply.send(301, &[&format!("Location: {root}{path}")], ""),
    });
    let paths = ["/kept", "/lost", "/twice", "/closed", "/inside", "/slash", "/refresh", "/later"];
    let urls = paths.map(|path| old.url(path));
    let fetcher =
        Fetcher::builder("a").proxy_from_env(false).header("X-Key", "secret").build().unwrap();
    let check = async |skips_external| {
        let mut options = botrules_audit::RetireOptions::default();
        options.skips_external = skips_external;
        let never = std::future::pending();
        let report =
            botrules_audit::retire(&fetcher, &urls, Deindex, &options, |_| {}, never).await;
        let mut found = found(&report.unwrap().findings, Severity::Note);
        found.retain(|found| !found.starts_with("error-page"));
        found.join(", ")
    };
    assert_eq!(check(true).await, "not-checked /kept, page-online /later, redirect-broken /inside");
    assert!(new.requests().is_empty());
    assert_eq!(
        check(false).await,
        "page-online /later, redirect-broken /closed, redirect-broken /inside, \
         redirect-broken /lost, redirect-broken /twice"
    );
    assert!(new.requests().iter().all(|it| !it.contains("secret") && !it.contains("/closed")));
}
