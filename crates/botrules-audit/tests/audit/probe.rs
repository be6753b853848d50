//! Requests under the names of crawlers.

use botrules::Agent;

use crate::*;

const RULES: &str = "User-agent: *\nDisallow: /z/\n\nUser-agent: GPTBot\nDisallow: /\n";

#[tokio::test]
async fn each_crawler_that_is_welcomed_and_turned_away_gets_one_finding() {
    let site = Script::new(|reply| {
        let name = reply.header("user-agent").to_owned();
        let is = |agent| name.contains(agent);
        match &*reply.path {
            _ if is("GPTBot") || is("PerplexityBot") => reply.send(403, &[], ""),
            "/robots.txt" if is("Applebot") => {
                reply.send(200, &TEXT, "User-agent: *\nDisallow: /a");
            }
            "/robots.txt" if is("YandexBot") => reply.send(503, &[], ""),
            "/robots.txt" => reply.send(200, &TEXT, format!("# {}\n{RULES}", reply.number)),
            "/a" if is("bingbot") => reply.send(200, &HTML, "<title>Just a moment...</title>"),
            _ if is("OAI-SearchBot") => reply.send(202, &["x-amzn-waf-action: challenge"], ""),
            _ if is("DuckDuckBot") => {}
            _ if is("Baiduspider") => reply.send(200, &HTML, "No"),
            "/" if is("Googlebot") => reply.send(302, &["Location: /en/"], ""),
            _ => reply.send(200, &HTML, "<a href=/a>a</a><a href=/z/b>b</a>"),
        }
    });
    let names =
        [botrules_audit::MAIN_CRAWLERS, &["GPTBot", "YandexBot", "Baiduspider", "Google-Extended"]]
            .concat();
    let report = audit(&site.url("/"), |options| {
        (options.probe_agents, options.ignores_robots) =
            (names.into_iter().map(Agent::new).collect(), true);
    })
    .await;
    let with_agent = |found: &SiteFinding| {
        Some(format!("{} {}", found.finding.arguments.get("agent")?, found.finding.id()))
    };
    let mut found = Vec::from_iter(report.findings.iter().filter_map(with_agent));
    found.sort();
    assert_eq!(
        found,
        [
            "Applebot robots-varies.for-it",
            "Baiduspider refused-crawler.pages",
            "DuckDuckBot refused-crawler.pages",
            "GPTBot not-probed.closed",
            "Google-Extended not-probed.no-header",
            "OAI-SearchBot refused-crawler.pages",
            "PerplexityBot refused-crawler.pages",
            "YandexBot refused-crawler.file",
            "bingbot refused-crawler.pages",
        ]
    );
    assert!(
        site.requests().iter().all(|it| !it.starts_with("GET /z/") || it.contains("botrules/test"))
    );
}

#[tokio::test]
async fn a_limit_on_everyone_is_not_blamed_on_the_name() {
    let site =
        Script::new(|reply| reply.send(if reply.number < 3 { 200 } else { 429 }, &HTML, "Hello"));
    let report =
        audit(&site.url("/"), |options| options.probe_agents = vec![Agent::new("bingbot")]).await;
    assert_eq!(only(&report, "not-probed").finding.id(), "not-probed.refused-too");
    assert!(
        report.probed.is_empty()
            && report.findings.iter().all(|it| it.finding.code != "refused-crawler")
    );
}
