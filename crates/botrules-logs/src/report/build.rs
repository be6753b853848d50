//! Makes the report of what the workers have counted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use botrules_report::Language;
use jiff::Timestamp;

use super::{CrawlerTraffic, Interval, PurposeTraffic, Report, Traffic, Trapped, WhatIf};
use crate::budget::{self, Frame};
use crate::per_url::PerUrl;
use crate::run::Reading;
use crate::tally::{Counts, HOUR, Tally};
use crate::worker::purpose_number;
use crate::{Comparison, Options, findings, proposal};

const TOP: usize = 20;
/// Up to so many points in time are listed.
const POINTS: i64 = 200;

pub(crate) fn build(reading: Reading, options: &Options) -> Report {
    let Reading { tally, members, table, .. } = &reading;
    let mut report = counted(&reading, options);

    let (hosts, end) = (tally.host_names(), tally.span.map(|span| span.1));
    let site = budget::learn_site(table);
    let listed = options.sitemap.as_ref().map(|list| list.on_hosts(&hosts));
    let is_compared = report.comparison.is_some();
    let frame = Frame { site: &site, listed: listed.as_ref(), is_compared, end };
    for (number, budget) in budget::all(table, members, &frame) {
        let name = members.get(number).map(|member| member.agent.name());
        if let Some(crawler) = report.crawlers.iter_mut().find(|it| Some(&*it.name) == name) {
            crawler.budget = Some(budget);
        }
    }
    report.proposed = (options.proposed.as_ref()).map(|proposed| {
        proposal::of(proposed, &table.rows(), listed.as_ref(), (tally, members), options)
    });
    let listed_elsewhere = listed.map_or(0, |listed| listed.on_other_hosts);
    report.findings = findings::of_report(&report, &reading, listed_elsewhere, options);

    if options.per_url {
        let names = members.iter().map(|it| (it.number, it.agent.name().to_owned())).collect();
        let sitemap = options.sitemap.clone();
        report.per_url =
            Some(Arc::new(PerUrl { table: reading.table, site, names, sitemap, hosts, end }));
    }
    report
}

/// The part of the report that needs no single URL.
fn counted(reading: &Reading, options: &Options) -> Report {
    let Reading { tally, members, .. } = reading;
    let hours = tally.span.map(|(first, last)| [first, last].map(|time| time.div_euclid(HOUR)));
    let length = hours.map_or(0, |[first, last]| last - first + 1);
    let interval = if length <= POINTS { 1 } else { 24 * (length / 24 / POINTS + 1) };
    let traffic = |counts: &Counts, distinct_urls| traffic(counts, distinct_urls, hours, interval);
    let comparison =
        options.compare.zip(tally.span).and_then(|(at, span)| Comparison::new(at, span));

    let (mut crawlers, mut by_purpose, mut sum) =
        (Vec::new(), BTreeMap::<_, Counts>::new(), Counts::default());
    for (member, counts) in tally.each_crawler(members) {
        let mut broken_rules: Vec<_> = counts.violations.values().cloned().collect();
        broken_rules.sort_by_key(|violation| Reverse(violation.requests));
        let (name, purpose) = (member.agent.name().to_owned(), member.purpose());
        crawlers.push(CrawlerTraffic {
            name,
            purpose,
            traffic: traffic(counts, counts.distinct_urls),
            broken_rules,
            delay_breaches: counts.delay_breaches(),
            before_and_after: comparison.as_ref().map(|_| counts.periods),
            budget: None,
        });
        by_purpose.entry((purpose_number(member.purpose()), purpose)).or_default().merge(counts);
        sum.merge(counts);
    }
    crawlers
        .sort_by_cached_key(|crawler| (Reverse(crawler.traffic.requests), crawler.name.clone()));
    let purpose = |(&(number, purpose), counts)| PurposeTraffic {
        purpose,
        traffic: traffic(counts, tally.purpose_distinct_urls[number]),
    };
    let mut purposes: Vec<_> = by_purpose.iter().map(purpose).collect();
    purposes.sort_by_key(|purpose| Reverse(purpose.traffic.requests));
    sum.parameters = tally.crawler_parameters.clone();
    let all_crawlers = traffic(&sum, tally.crawler_distinct_urls);
    sum.merge(&tally.others);

    let what_if = options.what_if_bytes.filter(|_| sum.bytes > 0).map(|bytes_each| {
        let bytes = bytes_each.saturating_mul(sum.requests);
        WhatIf { bytes_each, bytes, saved_share: 1.0 - bytes as f64 / sum.bytes as f64 }
    });
    let ([first, last], logs) = (tally.times(), || tally.files.values());
    Report {
        all: traffic(&sum, tally.distinct_urls),
        unparsed: logs().map(|lines| lines.unparsed).sum(),
        unparsed_samples: logs().flat_map(|lines| lines.samples.clone()).collect(),
        other_lines: logs().map(|lines| lines.others).sum(),
        left_out_unverified: tally.not_verified,
        formats: BTreeSet::from_iter(logs().flat_map(|it| it.formats.keys().copied()))
            .into_iter()
            .collect(),
        has_user_agents: tally.any_log(|lines| lines.has_user_agents),
        has_referrers: tally.any_log(|lines| lines.has_referrers),
        has_sitemap: options.sitemap.is_some(),
        has_rules: options.robots.iter().any(|version| !version.robots.is_foreign()),
        has_ranges: options.ranges.lists().next().is_some(),
        has_dns: options.dns.is_some(),
        first,
        last,
        interval_hours: interval,
        crawler_requests: all_crawlers.requests,
        crawler_distinct_urls: all_crawlers.distinct_urls,
        crawler_repeats: all_crawlers.repeats,
        all_crawlers,
        crawlers,
        purposes,
        clients: tally.clients.busiest(TOP, members),
        comparison,
        address_lists: options.ranges.lists().cloned().collect(),
        what_if,
        proposed: None,
        honeypot: (!options.honeypots.is_empty()).then(|| trapped(tally, options)),
        findings: Vec::new(),
        language: Language::English,
        sources: sources(reading, options),
        chosen_agents: options.agents.clone(),
        per_url: None,
    }
}

fn trapped(tally: &Tally, options: &Options) -> Vec<Trapped> {
    let mut trapped: Vec<_> = tally.trapped.values().cloned().collect();
    for client in &mut trapped {
        client.verified = tally.verified.contains(&client.address);
        client.operator_address = options.ranges.contains(client.address)
            || options.dns.as_ref().is_some_and(|dns| dns.vouches_for(client.address));
    }
    trapped.sort_by_key(|client| Reverse(client.requests));
    trapped
}

/// The hosts that the requests were for, or the logs' names if they give no host.
pub(crate) fn sources(reading: &Reading, options: &Options) -> Vec<String> {
    // A report is handed on, and the folders of its sender are of no concern to its reader.
    let file_name =
        |(log, _): &(String, _)| log.rsplit(['/', '\\']).next().unwrap_or(log).to_owned();
    match (&options.host, reading.tally.host_names()) {
        (Some(host), _) => vec![host.clone()],
        (None, hosts) if hosts.is_empty() => reading.files.iter().map(file_name).collect(),
        (None, hosts) => hosts,
    }
}

fn traffic(counts: &Counts, distinct_urls: u64, hours: Option<[i64; 2]>, interval: i64) -> Traffic {
    let points = hours
        .into_iter()
        .flat_map(|[first, last]| first.div_euclid(interval)..=last.div_euclid(interval));
    let mut over_time: BTreeMap<_, _> = points.map(|point| (point, 0)).collect();
    counts.hours.iter().for_each(|(hour, count)| {
        *over_time.entry(hour.div_euclid(interval)).or_default() += count;
    });
    let point = |(point, requests): (i64, u64)| Interval {
        start: Timestamp::from_second(point * interval * HOUR).unwrap_or_default().to_string(),
        requests,
    };
    let [verified, spoofed, unverified] = counts.identities;
    let counted: u64 = counts.statuses.values().sum();
    let repeats = counted - distinct_urls;
    Traffic {
        requests: counts.requests,
        bytes: counts.bytes,
        distinct_urls,
        repeats,
        repeat_share: repeats as f64 / counted.max(1) as f64,
        verified,
        spoofed,
        unverified,
        is_judged: counts.is_judged,
        violations: counts.violation_count(),
        statuses: counts.statuses.clone().into_iter().collect(),
        robots_txt: counts
            .robots_txt
            .iter()
            .map(|(&status, &(count, _))| (status, count))
            .collect(),
        top_paths: counts.paths.first(TOP),
        top_referrers: counts.referrers.first(TOP),
        parameters: counts.parameters.first(TOP),
        over_time: over_time.into_iter().map(point).collect(),
    }
}
