//! What in a report is worth a sentence.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use botrules::registry::{self, Stance};
use botrules_report::Finding;
use botrules_report::Severity::{Note, Warning};

use crate::kinds;
use crate::roster::Member;
use crate::tally::Tally;
use crate::{Dns, Options, Report};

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
    let damaged = files.iter().filter_map(|(name, fault)| {
        let finding =
            Finding::of(kinds::DAMAGED_LOG, Warning, "{file} could be read only in part: {cause}");
        Some(finding.with("file", &**name).with("cause", &*fault.as_ref()?.to_string()))
    });
    let lists = options.ranges.faults.iter().map(|(name, cause)| {
        Finding::of(kinds::DAMAGED_LIST, Warning, "the address list {file} is not used: {cause}")
            .with("file", &**name)
            .with("cause", &**cause)
    });
    let hosts: Vec<_> = tally.hosts.first(50).into_iter().map(|host| host.name).collect();
    let (crawlers, has_rules) =
        (&report.all_crawlers, !options.robots.is_empty() || options.proposed.is_some());
    let doubtful =
        report.honeypot.iter().flatten().filter(|c| c.unverified_crawler && c.excuse().is_none());
    let doubtful: Vec<_> = doubtful.map(|client| client.address.to_string()).collect();
    let judged_from =
        options.robots.iter().map(|version| version.since).min().filter(|&since| since != i64::MIN);
    let judged_from =
        judged_from.map(|since| since.saturating_add_unsigned(options.grace.as_secs()));
    let others = [
        (
            !doubtful.is_empty(),
            Finding::of(
                kinds::UNVERIFIED_IN_TRAP,
                Warning,
                "these clients in the honeypot name a known crawler and could not be checked, \
                 so they may be real: {addresses}",
            )
            .with("addresses", doubtful.clone()),
        ),
        (
            tally.trapped_without_address > 0,
            Finding::of(
                kinds::NOT_JUDGED,
                Warning,
                "the log gives no client's address for {count} of the requests in the honeypot, so they are not listed",
            )
            .with("count", tally.trapped_without_address as usize),
        ),
        (
            report.has_user_agents && options.robots.is_empty(),
            Finding::of(kinds::NOT_JUDGED, Note, "no request was held against the rules; give them with --robots"),
        ),
        (
            !report.has_rules && !options.robots.is_empty(),
            Finding::of(kinds::NOT_JUDGED, Warning, "what --robots names is no robots.txt, so it has no rule to break"),
        ),
        (
            tally.is_trap_full,
            Finding::of(
                kinds::HONEYPOT_FULL,
                Warning,
                "over a million clients entered the honeypot; the rest are not listed",
            ),
        ),
        (
            judged_from.zip(tally.span).is_some_and(|(from, (first, _))| first < from),
            Finding::of(
                kinds::NOT_JUDGED,
                Note,
                "requests before the first version of robots.txt, or within its grace period, \
                 are not judged",
            ),
        ),
        (
            options.dns.as_ref().is_some_and(Dns::has_failed),
            Finding::of(
                kinds::DNS_FAILED,
                Warning,
                "some DNS look-ups failed; those requests count as unverified",
            ),
        ),
        (
            !report.has_user_agents,
            Finding::of(
                kinds::NO_USER_AGENTS,
                Warning,
                "the log has no User-Agents, so crawlers cannot be told from people; log in the combined format",
            ),
        ),
        (
            report.all.requests == 0,
            Finding::of(kinds::NOTHING_SELECTED, Warning, "no request is for that time and host"),
        ),
        (
            report.all.requests > 0 && crawlers.requests == 0 && !options.agents.is_empty(),
            Finding::of(kinds::NOTHING_SELECTED, Warning, "no request names {agents}")
                .with("agents", options.agents.clone()),
        ),
        (
            report.all.requests > 0 && report.all.bytes == 0,
            Finding::of(kinds::NO_SIZES, Note, "the log gives no sizes"),
        ),
        (
            has_rules && hosts.len() > 1,
            Finding::of(
                kinds::SEVERAL_HOSTS,
                Warning,
                "one robots.txt is held against several hosts ({hosts}); choose one with --host",
            )
            .with("hosts", hosts.clone()),
        ),
        (
            crawlers.unverified > 0 && options.dns.is_none() && report.address_lists.is_empty(),
            Finding::of(
                kinds::NOT_VERIFIED,
                Note,
                "a User-Agent proves nothing; verify it with --ip-ranges or --verify-dns",
            ),
        ),
        (
            crawlers.spoofed > 0 && crawlers.verified == 0 && (report.has_ranges || report.has_dns),
            Finding::of(
                kinds::ALL_SPOOFED,
                Note,
                "no crawler is verified; if a proxy is in front, log the forwarded address and give --trusted-proxy",
            ),
        ),
    ];
    damaged
        .chain(unparsed(report, tally))
        .chain(lists)
        .chain(others.into_iter().filter_map(|(holds, finding)| holds.then_some(finding)))
        .collect()
}

fn unparsed(report: &Report, tally: &Tally) -> Option<Finding> {
    let first = report.unparsed_samples.first()?;
    let all = tally.files.values().map(|lines| lines.parsed + lines.unparsed).sum::<u64>();
    // Any server's log has a few cut lines.
    let severity = if report.unparsed * 100 > all { Warning } else { Note };
    let template = "{unparsed} of {lines} lines could not be read, first line {line} of {file}";
    let finding = Finding::of(kinds::UNPARSED_LINES, severity, template)
        .with("unparsed", report.unparsed as usize)
        .with("lines", all as usize);
    Some(finding.with("line", first.line as usize).with("file", &*first.file))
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
        let finding = match status {
            500.. => Finding::of(kinds::ROBOTS_FAILING, Warning, "/robots.txt answered {status} to {agents}, and crawling went on: a failure is no lasting ban"),
            _ => Finding::of(kinds::ROBOTS_GONE, Warning, "/robots.txt answered {status} to {agents}, which allows everything, and crawling went on"),
        };
        finding.with("status", usize::from(status)).with("agents", Vec::from_iter(crawlers.into_iter().map(|(_, name)| name)))
    })
}

fn about_crawlers(report: &Report) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut say = |code, severity, template, holds: &dyn Fn(&crate::CrawlerTraffic) -> bool| {
        let names: Vec<_> =
            report.crawlers.iter().filter(|c| holds(c)).map(|c| c.name.clone()).collect();
        findings.extend(
            (!names.is_empty())
                .then(|| Finding::of(code, severity, template).with("agents", names)),
        );
    };
    let ignores_delay = |c: &crate::CrawlerTraffic| {
        registry::find(&c.name).is_some_and(|known| known.crawl_delay() == Stance::No)
    };
    say(kinds::VIOLATIONS, Warning, "closed URLs were requested by {agents}", &|c| {
        c.traffic.violations > 0
    });
    say(kinds::DELAY_BREACHES, Warning, "the Crawl-delay was not kept by {agents}", &|c| {
        c.delay_breaches > 0 && !ignores_delay(c)
    });
    say(
        kinds::CRAWL_DELAY_IGNORED,
        Note,
        "the Crawl-delay was not kept by {agents}, whose operators say that they ignore it",
        &|c| c.delay_breaches > 0 && ignores_delay(c),
    );
    say(
        kinds::SPOOFED,
        Note,
        "others posed as {agents}; what the impostors did is not counted as violations",
        &|c| c.traffic.spoofed > 0,
    );
    if report.crawler_requests >= MANY && report.all_crawlers.repeat_share < 0.1 {
        let template = "nearly every request of the crawlers is for a new URL; a large site, parameters or a loop of links can each cause that";
        findings.push(Finding::of(kinds::MOSTLY_DISTINCT, Note, template));
    }
    findings
}
