//! What in a report is worth a sentence.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use botrules::registry::{self, Stance};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Text, finding};

use crate::roster::Member;
use crate::tally::Tally;
use crate::{CrawlerTraffic, Dns, Options, Report};

/// Fewer requests than these make no pattern.
const MANY: u64 = 1_000;

pub(crate) fn all(
    report: &Report,
    tally: &Tally,
    members: &[Arc<Member>],
    files: &[(String, Option<io::Error>)],
    options: &Options,
) -> Vec<Finding> {
    let mut findings = about_input(report, tally, files, options);
    findings.extend(about_rules(report, tally, options));
    findings.extend(about_identity(report, options));
    findings.extend(about_honeypot(report, tally));
    findings.extend(about_robots_txt(tally, members));
    findings.extend(about_crawlers(report));
    findings.sort_by_key(|finding| Reverse(finding.severity));
    findings
}

fn about_input(
    report: &Report,
    tally: &Tally,
    files: &[(String, Option<io::Error>)],
    options: &Options,
) -> Vec<Finding> {
    let damaged = files.iter().filter_map(|(file, fault)| {
        Some(finding!(Warning, "damaged-log.in-part", file, cause = fault.as_ref()?.to_string()))
    });
    let mut findings = Vec::from_iter(damaged.chain(unparsed(report, tally)));
    if !report.has_user_agents {
        findings.push(finding!(Warning, "no-user-agents.none"));
    }
    if report.all.requests == 0 {
        findings.push(finding!(Warning, "nothing-selected.time-or-host"));
        return findings;
    }
    if report.all_crawlers.requests == 0 && !options.agents.is_empty() {
        findings.push(finding!(
            Warning,
            "nothing-selected.agents",
            agents = options.agents.clone()
        ));
    }
    if report.all.bytes == 0 {
        findings.push(finding!(Note, "no-sizes.none"));
    }
    findings
}

/// Which requests were not checked against robots.txt, or perhaps against the wrong one.
fn about_rules(report: &Report, tally: &Tally, options: &Options) -> Vec<Finding> {
    let mut findings = Vec::new();
    if report.has_user_agents && options.robots.is_empty() {
        findings.push(finding!(Note, "not-judged.no-rules"));
    }
    if !report.has_rules && !options.robots.is_empty() {
        findings.push(finding!(Warning, "not-judged.foreign-file"));
    }
    let oldest = options.robots.iter().map(|version| version.since).min();
    let judged_from = oldest.filter(|&since| since != i64::MIN);
    let judged_from =
        judged_from.map(|since| since.saturating_add_unsigned(options.grace.as_secs()));
    if judged_from.zip(tally.span).is_some_and(|(from, (first, _))| first < from) {
        findings.push(finding!(Note, "not-judged.too-early"));
    }
    let hosts: Vec<_> = tally.hosts.first(50).into_iter().map(|host| host.name).collect();
    if hosts.len() > 1 && (!options.robots.is_empty() || options.proposed.is_some()) {
        findings.push(finding!(Warning, "several-hosts.mixed", hosts));
    }
    findings
}

fn about_identity(report: &Report, options: &Options) -> Vec<Finding> {
    let faults = options.ranges.faults.iter();
    let damaged = faults.map(|(file, cause)| finding!(Warning, "damaged-list.unused", file, cause));
    let (mut findings, crawlers) = (Vec::from_iter(damaged), &report.all_crawlers);
    if options.dns.as_ref().is_some_and(Dns::has_failed) {
        findings.push(finding!(Warning, "dns-failed.some"));
    }
    if crawlers.unverified > 0 && options.dns.is_none() && report.address_lists.is_empty() {
        findings.push(finding!(Note, "not-verified.unproved"));
    }
    if crawlers.spoofed > 0 && crawlers.verified == 0 && (report.has_ranges || report.has_dns) {
        findings.push(finding!(Note, "all-spoofed.none-verified"));
    }
    findings
}

fn about_honeypot(report: &Report, tally: &Tally) -> Vec<Finding> {
    let mut findings = Vec::new();
    let clients = report.honeypot.iter().flatten();
    let doubtful = clients.filter(|client| client.unverified_crawler && client.excuse().is_none());
    let addresses = Vec::from_iter(doubtful.map(|client| client.address.to_string()));
    if !addresses.is_empty() {
        findings.push(finding!(Warning, "unverified-in-trap.may-be-real", addresses));
    }
    if let count @ 1.. = tally.trapped_without_address {
        findings.push(finding!(Warning, "not-judged.no-address", count));
    }
    if tally.is_trap_full {
        findings.push(finding!(Warning, "honeypot-full.cut"));
    }
    findings
}

fn unparsed(report: &Report, tally: &Tally) -> Option<Finding> {
    let first = report.unparsed_samples.first()?;
    let all = tally.files.values().map(|lines| lines.parsed + lines.unparsed).sum::<u64>();
    // Any server's log has a few cut lines.
    let severity = if report.unparsed * 100 > all { Warning } else { Note };
    Some(finding!(
        severity,
        "unparsed-lines.some",
        unparsed = report.unparsed,
        lines = all,
        line = first.line,
        file = &first.file
    ))
}

fn about_robots_txt(tally: &Tally, members: &[Arc<Member>]) -> impl Iterator<Item = Finding> {
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    for (member, counts) in
        members.iter().filter_map(|m| Some((m, tally.crawlers.get(usize::from(m.number))?)))
    {
        for (&status, &(_, first)) in &counts.robots_txt {
            if matches!(status, 404 | 410 | 500..600)
                && counts.last_page.is_some_and(|last| last >= first)
            {
                by_status
                    .entry(status)
                    .or_default()
                    .push((Reverse(counts.requests), member.agent.name().to_owned()));
            }
        }
    }
    by_status.into_iter().map(|(status, mut crawlers)| {
        crawlers.sort_unstable();
        let agents = Vec::from_iter(crawlers.into_iter().map(|(_, name)| name));
        match status {
            500.. => finding!(Warning, "robots-failing.in-log", status, agents),
            _ => finding!(Warning, "robots-gone.in-log", status, agents),
        }
    })
}

fn about_crawlers(report: &Report) -> Vec<Finding> {
    let those_that = |holds: fn(&CrawlerTraffic) -> bool| {
        let names = report.crawlers.iter().filter(|it| holds(it)).map(|it| it.name.clone());
        Some(Vec::from_iter(names)).filter(|names| !names.is_empty()).map(Text::from)
    };
    fn ignores_delay(crawler: &CrawlerTraffic) -> bool {
        registry::find(&crawler.name).is_some_and(|known| known.crawl_delay() == Stance::No)
    }
    let mut findings = Vec::new();
    if let Some(agents) = those_that(|it| it.traffic.violations > 0) {
        findings.push(finding!(Warning, "violations.by", agents));
    }
    if let Some(agents) = those_that(|it| it.delay_breaches > 0 && !ignores_delay(it)) {
        findings.push(finding!(Warning, "delay-breaches.by", agents));
    }
    if let Some(agents) = those_that(|it| it.delay_breaches > 0 && ignores_delay(it)) {
        findings.push(finding!(Note, "crawl-delay-ignored.not-kept", agents));
    }
    if let Some(agents) = those_that(|it| it.traffic.spoofed > 0) {
        findings.push(finding!(Note, "spoofed.posed-as", agents));
    }
    if report.crawler_requests >= MANY && report.all_crawlers.repeat_share < 0.1 {
        findings.push(finding!(Note, "mostly-distinct.new-urls"));
    }
    findings
}
