//! `noindex`, size, empty shells and traps.

use crate::*;

const NOINDEX: &str = "<meta name=robots content=noindex>";

/// The warnings and errors for a start page that links to `paths`, all of which say noindex.
async fn with_noindex_on(paths: &[&str]) -> String {
    let links = String::from_iter(paths.iter().map(|path| format!("<a href='{path}'>a</a>")));
    let site = Script::new(move |reply| match &*reply.path {
        "/robots.txt" => reply.send(404, &[], ""),
        "/" => reply.send(200, &HTML, &links),
        _ => reply.send(200, &[HTML[0], "X-Robots-Tag: none"], "Hello"),
    });
    found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Warning).join(", ")
}

#[tokio::test]
async fn noindex_counts_on_most_pages_but_not_where_it_is_usual() {
    assert_eq!(with_noindex_on(&["/a", "/b", "/?p=3"]).await, "noindex-site /");
    assert_eq!(with_noindex_on(&["/a", "/b"]).await, "");
    let usual = ["/tag/a/", "/2024/05/", "/login", "/wiki/Special:Log", "/a?b=1&c=2", "/a", "/b"];
    assert_eq!(with_noindex_on(&usual).await, "");
    let all = Vec::from_iter((0..12).map(|n| format!("/shop?id={n}&colour=red")));
    assert_eq!(
        with_noindex_on(&Vec::from_iter(all.iter().map(String::as_str))).await,
        "noindex-site /"
    );
}

#[tokio::test]
async fn the_start_page_is_where_the_redirects_end() {
    let site = static_site(&[("/", "-> /en/"), ("/en/", NOINDEX)]);
    assert_eq!(
        found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Error),
        ["noindex-start /en/"]
    );
    let for_bing = static_site(&[("/", "<meta name=bingbot content=noindex>")]);
    assert!(found(&audit(&for_bing.url("/"), |_| {}).await.findings, Severity::Warning).is_empty());
}

#[tokio::test]
async fn a_page_past_two_megabytes_is_too_large() {
    for (bytes, expected) in
        [(2_000_000, None), (2 << 20, Some(Severity::Note)), (3 << 20, Some(Severity::Warning))]
    {
        let report = audit(&static_site(&[("/", &"a".repeat(bytes))]).url("/"), |_| {}).await;
        let found = report.findings.iter().find(|it| it.finding.code == "page-too-large");
        assert_eq!(found.map(|it| it.finding.severity), expected);
    }
}

#[tokio::test]
async fn only_a_page_without_content_is_an_empty_shell() {
    for (body, is_shell) in [
        ("", true),
        (
            "<nav><a href=/>Home</a></nav><h1>Shop</h1><div id=root></div><footer>Imprint</footer>",
            true,
        ),
        ("<noscript>You need JavaScript.</noscript><app-root>Loading…</app-root>", true),
        ("<div id=app><img src=spinner.gif></div>", true),
        ("<div id=app><h1>Acme</h1><img src=/logo.svg></div>", true),
        ("<a href=#c>Skip to content</a><div id=shop></div><p>We use cookies.</p>", true),
        ("<div id=app><h1>Oak table</h1><p>Made by hand.</p></div>", false),
        ("<main><img src=/wp-content/uploads/a.jpg></main>", false),
        ("Unser Hofladen", false),
        ("Welcome", false),
        ("<img src=photo.jpg>", false),
        ("<main><img src=photo.jpg></main>", false),
    ] {
        let site = static_site(&[(
            "/",
            &format!("<title>Shop</title><body>{body}<script src=a.js></script>"),
        )]);
        let found = found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Warning);
        assert_eq!(found == ["empty-shell /"], is_shell, "{body}");
    }
}

#[tokio::test]
async fn a_challenge_is_not_taken_for_the_page() {
    let site = static_site(&[("/", &format!("<title>Just a moment...</title>{NOINDEX}"))]);
    assert_eq!(
        found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Warning),
        ["start-failing /"]
    );
}

#[tokio::test]
async fn a_trap_is_named_with_its_rule_and_leaves_room_for_the_pages() {
    // A wiki of 150 pages in a row, each with a history of 50 revisions.
    let wiki = Script::new(|reply| {
        let page = reply.path.strip_prefix("/wiki/Page_").and_then(|it| it.parse::<u32>().ok());
        let links = match page.or((reply.path == "/").then_some(0)) {
            _ if reply.path == "/robots.txt" => return reply.send(404, &[], ""),
            Some(page) => String::from_iter((0..50).map(|revision| {
                let next = (2 * page + revision % 2).min(150);
                format!("<a href='/w/index.php?title=Page_{page}&oldid={revision}'>a</a><a href=/wiki/Page_{next}>b</a>")
            })),
            None => NOINDEX.to_owned(),
        };
        reply.send(200, &HTML, links);
    });
    let report = audit(&wiki.url("/"), |options| options.max_pages = 400).await;
    let trap = only(&report, "crawler-trap");
    assert_eq!(found(&report.findings, Severity::Warning).len(), 1);
    assert!(
        trap.remedy.starts_with("Add `Disallow: /") && trap.remedy.contains("oldid="),
        "{trap:?}"
    );
    assert_eq!((report.partial, trap.links), (false, 151 * 50));
    assert_eq!(wiki.requests().iter().filter(|it| it.starts_with("GET /wiki/")).count(), 151);
}

#[tokio::test]
async fn a_site_whose_pages_cannot_be_had_does_not_pass() {
    for (status, expected) in [(401, "not-checked /"), (404, "pages-missing /0")] {
        let links = String::from_iter((0..9).map(|n| format!("<a href=/{n}>a</a>")));
        let site = Script::new(move |reply| match &*reply.path {
            "/" => reply.send(200, &HTML, &links),
            "/robots.txt" => reply.send(404, &[], ""),
            _ => reply.send(status, &[], ""),
        });
        assert_eq!(
            found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Warning),
            [expected]
        );
    }
    let expired =
        static_site(&[("/", "<meta name=robots content='unavailable_after: 2020-01-01'>")]);
    assert_eq!(
        found(&audit(&expired.url("/"), |_| {}).await.findings, Severity::Warning),
        ["noindex-start /"]
    );
}
