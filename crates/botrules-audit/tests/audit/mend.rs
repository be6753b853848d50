//! Findings by the rule that causes them, and the change that mends each.

use crate::*;

/// The mended file of a site with `robots`, whose start page is `html`.
async fn mended(robots: &str, html: &str) -> String {
    let site = static_site(&[("/robots.txt", robots), ("/", html)]);
    let report = audit(&site.url("/"), |_| {}).await;
    let draft = report.mended_robots_txt().unwrap().to_vec();
    let again = audit(&site.url("/"), |options| options.draft = Some(draft.clone())).await;
    let left = found(&again.findings, Severity::Warning);
    assert!(!left.iter().any(|it| it.starts_with("blocked-")), "{left:?}");
    String::from_utf8(draft).unwrap()
}

fn images(paths: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    paths.into_iter().map(|path| format!("<img src='{path}'>")).collect()
}

#[tokio::test]
async fn the_change_is_as_narrow_as_a_few_lines_allow() {
    let many = |folder: &str| {
        images((0..20).map(|n| format!("/z/{}/{n}.png", folder.replace('N', &n.to_string()))))
    };
    for (rule, html, added) in [
        ("/z", "<link rel=preload as=fetch href=/z/v1>".to_owned(), "Allow: /z/v1$"),
        ("/z/", images(["/z/a.png"]), "Allow: /z/a.png$"),
        ("/z/", images(["/z/a.png?v=1", "/z/a.png?v=2"]), "Allow: /z/a.png?"),
        ("/z/", images(["/z/b/logo.3f9a01bc.svg"]), "Allow: /z/b/*.svg$"),
        ("/z/", many("b"), "Allow: /z/b/*.png$"),
        ("/z/", many("b/N"), "Allow: /z/b/*.png$"),
        (
            "/*?some-long-parameter=",
            images(["/a?some-long-parameter=1"]),
            "Allow: /a?********************",
        ),
        ("/z/", "<link rel=preload as=fetch href=/z/item/17>".to_owned(), "Allow: /z/item/"),
    ] {
        let robots = format!("User-agent: *\r\nDisallow: {rule} # why\r\nDisallow: /admin/");
        let expected = robots.replace("why", &format!("why\r\n{added}"));
        assert_eq!(mended(&robots, &html).await, expected);
    }
}

#[tokio::test]
async fn a_rule_that_is_the_fault_itself_goes_and_its_group_stays_apart() {
    assert_eq!(
        mended("User-agent: *\nDisallow: /\n\nUser-agent: GPTBot\nDisallow: /\n", "Hello").await,
        "User-agent: *\n# Disallow: /\nDisallow:\n\nUser-agent: GPTBot\nDisallow: /\n"
    );
}

#[tokio::test]
async fn each_crawler_that_needs_the_url_gets_it() {
    let robots = "User-agent: *\nDisallow: /z/\nUser-agent: Googlebot-Image\nDisallow: /\n";
    assert_eq!(mended(robots, "<img src=/z/a.png>").await.matches("Allow: /z/a.png$").count(), 2);
}

#[tokio::test]
async fn a_linked_url_stays_closed_if_it_can() {
    let html = images((0..8).map(|n| format!("/z/{n}.png"))) + "<a href=/z/secret.png>a</a>";
    let draft = mended("User-agent: *\nDisallow: /z/\n", &html).await;
    assert_eq!((draft.matches("Allow: /z/").count(), draft.contains("*.png")), (8, false));
}

#[tokio::test]
async fn a_rule_counts_its_files_and_their_pages() {
    let site = static_site(&[
        ("/robots.txt", "User-agent: *\nDisallow: /z/\nDisallow: /z/b\n"),
        ("/", "<a href=/a>a</a><script src=/z/1.js></script><link rel=stylesheet href=/a.css>"),
        ("/a", "a<script src=/z/1.js></script><script src=/z/2.js></script>"),
        ("/a.css", "@font-face { src: url(/z/f.woff) }"),
    ]);
    let report = audit(&site.url("/"), |_| {}).await;
    let (blocks, english) = (report.blocks(), botrules_audit::Language::English);
    let rule = blocks.iter().find_map(|block| block.rule).unwrap();
    assert_eq!(
        rule.summary.render(english),
        "line 2 closes 2 scripts and 1 font on 2 pages and in 1 style sheet"
    );
    assert_eq!(rule.mend.as_ref().unwrap().opens, ["/z/1.js$", "/z/2.js$", "/z/f.woff$"]);
}

#[tokio::test]
async fn a_call_for_one_page_is_opened_for_all_of_its_template() {
    let site = static_site(&[
        ("/robots.txt", "User-agent: *\nDisallow: /api/"),
        ("/", "<a href=/product/oak>a</a>"),
        (
            "/product/oak",
            "<link rel=preload as=fetch href=/api/item/oak><link rel=preload as=fetch href=/api/oak/stars>",
        ),
    ]);
    let report = audit(&site.url("/"), |_| {}).await;
    assert!(
        report.mended_robots_txt().unwrap().ends_with(b"Allow: /api/*/stars$\nAllow: /api/item/")
    );
}
