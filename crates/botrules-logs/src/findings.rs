//! What in a report is worth a sentence.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use botrules::registry::{self, Stance};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Text, finding};

use crate::format::HAPROXY;
use crate::lines::{Field, Lines};
use crate::roster::Members;
use crate::run::Reading;
use crate::suggest::LEAST_REQUESTS;
use crate::tally::Tally;
use crate::words::percent;
use crate::{CrawlerTraffic, Dns, Options, Report, Suggestion};

/// Fewer requests than these make no pattern.
const MANY: u64 = 1_000;

/// `listed_elsewhere` is how many URLs of the sitemap are on other hosts than the log's.
pub(crate) fn of_report(
    report: &Report,
    reading: &Reading,
    listed_elsewhere: usize,
    options: &Options,
) -> Vec<Finding> {
    let Reading { tally, members, .. } = reading;
    let mut findings = about_proposal(report);
    findings.extend(about_logs(reading));
    findings.extend(about_selection(report, options));
    if listed_elsewhere > 0 {
        findings.push(finding!(Note, "not-judged.other-hosts", count = listed_elsewhere));
    }
    findings.extend(about_rules(report, tally, options));
    findings.extend(about_identity(report, options));
    findings.extend(about_honeypot(report, tally));
    findings.extend(about_robots_txt(tally, members));
    findings.extend(about_crawlers(report));
    findings.sort_by_key(|finding| Reverse(finding.severity));
    findings
}

pub(crate) fn of_suggestion(suggestion: &Suggestion, reading: &Reading) -> Vec<Finding> {
    let (mut findings, tally) = (about_logs(reading), &reading.tally);
    if suggestion.is_too_short {
        let requests = suggestion.crawler_requests;
        findings.push(finding!(Warning, "log-too-short.few", requests, least = LEAST_REQUESTS));
    } else if !tally.any_log(|lines| lines.has_referrers) {
        findings.push(finding!(Warning, "no-referrers.none"));
    }
    findings.extend(several_hosts(tally));
    findings.sort_by_key(|finding| Reverse(finding.severity));
    findings
}

/// What could not be read.
fn about_logs(Reading { tally, files, .. }: &Reading) -> Vec<Finding> {
    let damaged = files.iter().filter_map(|(file, fault)| {
        Some(finding!(Warning, "damaged-log.in-part", file, cause = fault.as_ref()?.to_string()))
    });
    let mut findings = Vec::from_iter(damaged.chain(unparsed(tally)));
    let logs = || tally.files.iter().map(|(&number, lines)| (&files[number].0, lines));
    for field in [Field::Time, Field::Address, Field::Status, Field::Size] {
        findings.extend(unread(field, logs()));
    }
    if !tally.any_log(|lines| lines.has_user_agents) {
        findings.push(finding!(Warning, "no-user-agents.none"));
    } else if let Some((file, _)) = logs().find(|(_, it)| it.parsed >= 10 && !it.has_user_agents) {
        findings.push(finding!(Warning, "no-user-agents.in-one", file));
    }
    if let Some(length) = tally.longest_agents.cut_at()
        && tally.any_log(|lines| lines.formats.contains_key(HAPROXY))
    {
        findings.push(finding!(Warning, "unread-fields.cut-agents", length));
    }
    findings
}

fn unread<'a>(
    field: Field,
    logs: impl Iterator<Item = (&'a String, &'a Lines)>,
) -> Option<Finding> {
    let (mut count, mut all, mut first) = (0, 0, None);
    for (file, lines) in logs {
        let unread = lines.unread.get(&field);
        (count, all) = (count + unread.map_or(0, |it| it.0), all + lines.parsed);
        first = first.or(unread.map(|&(_, line)| (file, line)));
    }
    let ((file, line), severity) = (first?, if count * 100 > all { Warning } else { Note });
    Some(match field {
        Field::Time => finding!(severity, "unread-fields.time", count, line, file),
        Field::Address => finding!(severity, "unread-fields.address", count, line, file),
        Field::Status => finding!(severity, "unread-fields.status", count, line, file),
        Field::Size => finding!(severity, "unread-fields.size", count, line, file),
    })
}

fn about_selection(report: &Report, options: &Options) -> Vec<Finding> {
    let mut findings = Vec::new();
    match (report.all.requests, report.left_out_unverified) {
        (0, 0) => return vec![finding!(Warning, "nothing-selected.time-or-host")],
        (0, _) => return vec![finding!(Warning, "nothing-selected.none-verified")],
        _ => {}
    }
    if report.all_crawlers.requests == 0 && !options.agents.is_empty() {
        let agents = options.agents.clone();
        findings.push(finding!(Warning, "nothing-selected.agents", agents));
    }
    if options.compare.is_some() && report.comparison.is_none() {
        findings.push(finding!(Warning, "nothing-selected.one-period"));
    }
    if report.comparison.as_ref().is_some_and(|it| it.days_before.min(it.days_after) < 0.95) {
        findings.push(finding!(Warning, "short-period.under-a-day"));
    }
    if report.has_sitemap && report.budgets().next().is_none() {
        findings.push(finding!(Warning, "nothing-selected.no-search-crawler"));
    }
    if report.all.bytes == 0 {
        findings.push(finding!(Note, "no-sizes.none"));
    }
    findings
}

fn about_proposal(report: &Report) -> Vec<Finding> {
    let (Some(proposal), mut findings) = (&report.proposed, Vec::new()) else { return Vec::new() };
    if let count @ 1.. = proposal.new_accidents {
        findings.push(finding!(Warning, "proposal-accidents.new", count));
    }
    if let [first, ..] = &proposal.resources[..] {
        let (count, example) = (proposal.resources_closed, &first.name);
        findings.push(finding!(Warning, "proposal-accidents.resources", count, example));
    }
    if let count @ 1.. = proposal.old_accidents {
        findings.push(finding!(Note, "proposal-accidents.old", count));
    }
    if !report.has_referrers {
        findings.push(finding!(Warning, "no-referrers.none"));
    }
    findings
}

fn several_hosts(tally: &Tally) -> Option<Finding> {
    let hosts = tally.host_names();
    (hosts.len() > 1).then(|| finding!(Warning, "several-hosts.mixed", hosts))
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
    if !options.robots.is_empty() || options.proposed.is_some() {
        findings.extend(several_hosts(tally));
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

fn unparsed(tally: &Tally) -> Option<Finding> {
    let first = tally.files.values().find_map(|lines| lines.samples.first())?;
    let unparsed = tally.files.values().map(|lines| lines.unparsed).sum::<u64>();
    let all = tally.files.values().map(|lines| lines.parsed + lines.unparsed).sum::<u64>();
    // Any server's log has a few cut lines.
    let severity = if unparsed * 100 > all { Warning } else { Note };
    Some(finding!(
        severity,
        "unparsed-lines.some",
        unparsed,
        lines = all,
        line = first.line,
        file = &first.file
    ))
}

fn about_robots_txt(tally: &Tally, members: &Members) -> impl Iterator<Item = Finding> {
    let mut by_status = BTreeMap::<_, Vec<_>>::new();
    for (member, counts) in tally.each_crawler(members) {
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
    let facets = || report.budgets().flat_map(|(_, budget)| &budget.facets);
    let all: u64 = facets().map(|share| share.requests).sum();
    let deep: u64 = facets().filter(|it| it.name.ends_with('+')).map(|it| it.requests).sum();
    if all >= LEAST_REQUESTS && deep * 20 >= all {
        findings.push(finding!(Note, "deep-facets.share", percent = percent(deep, all)));
    }
    if report.crawler_requests - report.all_crawlers.spoofed >= MANY
        && report.all_crawlers.repeat_share < 0.1
    {
        findings.push(finding!(Note, "mostly-distinct.new-urls"));
    }
    findings
}
