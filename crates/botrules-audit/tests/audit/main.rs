//! Audits and shutdowns of sites on loopback.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod bounds;
mod html;
mod retire;
mod servers;
mod stock;

use botrules_audit::{AuditOptions, AuditReport, SiteFinding};
use botrules_fetch::Fetcher;
use botrules_report::Severity;

const HTML: [&str; 1] = ["Content-Type: text/html"];
const TEXT: [&str; 1] = ["Content-Type: text/plain"];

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
