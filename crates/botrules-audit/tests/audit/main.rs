//! Audits and shutdowns of sites on loopback.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod bounds;
mod browser;
mod html;
mod indexing;
mod mend;
mod probe;
mod references;
mod retire;
mod servers;
mod sitemaps;
mod stock;

use std::collections::HashMap;

use botrules_audit::{AuditOptions, AuditReport, SiteFinding};
use botrules_fetch::Fetcher;
use botrules_report::Severity;
use testkit::Script;

const HTML: [&str; 1] = ["Content-Type: text/html"];
const TEXT: [&str; 1] = ["Content-Type: text/plain"];

/// A site with these files by their paths, in which `SITE` stands for its origin. The type of each
/// follows from its name, and any other URL answers 404.
fn static_site(files: &[(&str, &str)]) -> Script {
    let files =
        HashMap::<_, _>::from_iter(files.iter().map(|&(a, b)| (a.to_owned(), b.to_owned())));
    Script::new(move |reply| {
        let Some(body) = files.get(&reply.path) else { return reply.send(404, &TEXT, "") };
        let body = body.replace("SITE", &format!("http://{}", reply.header("host")));
        let kind = match reply.path.rsplit_once('.').map(|(_, end)| end) {
            Some("txt") => "text/plain",
            Some("css") => "text/css",
            Some("js") => "text/javascript",
            Some("xml") => "application/xml",
            _ => "text/html; charset=utf-8",
        };
        match body.strip_prefix("-> ") {
            Some(target) => reply.send(302, &[&format!("Location: {target}")], ""),
            None => reply.send(200, &[&format!("Content-Type: {kind}")], body),
        }
    })
}

/// The one finding with this code.
fn only<'a>(report: &'a AuditReport, code: &str) -> &'a SiteFinding {
    let all = Vec::from_iter(report.findings.iter().filter(|found| found.finding.code == code));
    assert_eq!(all.len(), 1, "{code} in {:?}", found(&report.findings, Severity::Note));
    all[0]
}

fn fetcher() -> Fetcher {
    Fetcher::builder("botrules/test").proxy_from_env(false).build().unwrap()
}

async fn audit(url: &str, change: impl FnOnce(&mut AuditOptions)) -> AuditReport {
    let mut options = AuditOptions::default();
    change(&mut options);
    botrules_audit::audit(&fetcher(), url, &options, |_| {}, std::future::pending()).await.unwrap()
}

/// The code and path of each finding of at least this severity, sorted.
fn found(findings: &[SiteFinding], least: Severity) -> Vec<String> {
    let findings = findings.iter().filter(|found| found.finding.severity >= least);
    let short =
        |f: &SiteFinding| format!("{} /{}", f.finding.code, f.url.splitn(4, '/').nth(3).unwrap());
    let mut found: Vec<_> = findings.map(short).collect();
    found.sort();
    found
}

async fn retire(urls: &[String], goal: botrules_audit::Goal) -> botrules_audit::RetireReport {
    let never = std::future::pending();
    botrules_audit::retire(&fetcher(), urls, goal, &Default::default(), |_| {}, never)
        .await
        .unwrap()
}
