//! The verdict of the HTML report.

use botrules_audit::Language;
use testkit::Script;

use crate::*;

fn site(robots: (u16, &'static str), page: &'static str) -> Script {
    Script::new(move |reply| match &*reply.path {
        "/robots.txt" => reply.send(robots.0, &TEXT, robots.1),
        "/fails" => reply.send(500, &[], ""),
        _ => reply.send(200, &HTML, page),
    })
}

fn html(report: &AuditReport) -> String {
    let mut page = Vec::new();
    report.write_html(&mut page).unwrap();
    String::from_utf8(page).unwrap()
}

#[tokio::test]
async fn only_a_whole_audit_without_problems_is_good_news() {
    let rules = (200, "User-agent: *\nDisallow: /x/\n");
    for (robots, page, tone, sentence) in [
        (rules, "<a href=/a>", "good", "found no problem on the pages that are open to Googlebot"),
        (rules, "<a href=/fails>", "doubtful", "The audit is incomplete"),
        (rules, "<img src=/x/a.png><img src=/x/b.png>", "doubtful", "found 1 problem that needs"),
        ((500, ""), "", "bad", "No page was requested"),
    ] {
        let page = html(&audit(&site(robots, page).url("/"), |_| {}).await);
        assert!(page.contains(&format!("\"verdict {tone}\"")) && page.contains(sentence), "{page}");
        assert_eq!(page.contains("nothing that you need to do"), tone == "good");
    }
    let no_start = html(&audit(&Script::fixed(404, &[], "").url("/"), |_| {}).await);
    assert!(no_start.contains("some of the site could not be checked"), "{no_start}");
    let cut = audit(&site(rules, "<a href=/a>").url("/"), |options| options.max_pages = 1).await;
    assert!(html(&cut).contains("The crawl ended early, after 1 URL,"));
}

#[tokio::test]
async fn a_translated_report_is_german_throughout() {
    let site = site((200, "User-agent: *\nDisallow: /x/\n"), "<img src=/x/a.png>");
    let mut report = audit(&site.url("/"), |_| {}).await;
    report.translate(Language::German);
    assert!(report.findings[0].finding.message().starts_with("dieses Bild ist gesperrt"));
    assert!(report.findings[0].remedy.starts_with("Geben Sie diese Dateien"));
    let page = html(&report);
    assert!(page.contains("Das Audit hat 1 Problem gefunden, um das Sie sich kümmern sollten."));
    assert!(!page.contains("blocked-resource") && !page.contains("closed"));
}
