//! The result. Its fields are the keys of the JSON form.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::SystemTime;

use botrules::registry::Purpose;
use botrules_report::{Finding, Language};
use jiff::Timestamp;
use serde::{Serialize, Serializer};

use crate::roster::Member;
use crate::tally::{Counts, HOUR, Tally};
use crate::worker::purpose_number;
use crate::{AddressList, Options};

const TOP: usize = 20;
const SEARCH_URLS: usize = 1_000;
/// Up to so many points in time are listed.
const POINTS: i64 = 200;

/// What the logs show.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// All requests, people's too.
    #[serde(flatten)]
    pub all: Traffic,
    /// How many lines are no request.
    pub unparsed: u64,
    /// The first few of those in each log.
    pub unparsed_samples: Vec<Sample>,
    /// The formats that were found.
    pub formats: Vec<&'static str>,
    /// Whether any line has a User-Agent. If not, nothing can be said of crawlers.
    pub has_user_agents: bool,
    /// Whether a robots.txt was given. If not, no request counts as a violation.
    pub has_rules: bool,
    /// Whether any address list was at hand.
    pub has_ranges: bool,
    /// Whether DNS was asked. With neither, no request is checked against its address.
    pub has_dns: bool,
    /// The time of the first request.
    #[serde(serialize_with = "rfc_3339")]
    pub first: Option<SystemTime>,
    /// The time of the last.
    #[serde(serialize_with = "rfc_3339")]
    pub last: Option<SystemTime>,
    /// How many hours each point of `over_time` covers.
    pub interval_hours: i64,
    /// The requests that name a crawler.
    pub crawler_requests: u64,
    /// The different URLs among those.
    pub crawler_distinct_urls: u64,
    /// Those for a URL that some crawler had asked for before.
    pub crawler_repeats: u64,
    /// All crawlers together.
    pub all_crawlers: Traffic,
    /// Each crawler, the busiest first.
    pub crawlers: Vec<CrawlerTraffic>,
    /// Each purpose, the busiest first.
    pub purposes: Vec<PurposeTraffic>,
    /// The address lists that were used.
    pub address_lists: Vec<AddressList>,
    /// What smaller responses would have come to.
    pub what_if: Option<WhatIf>,
    /// What the proposed file would have done.
    pub proposed: Option<Proposal>,
    /// The clients that entered a honeypot, if one was given. Trusted proxies are not among them.
    pub honeypot: Option<Vec<Trapped>>,
    /// What is worth knowing, the worst first.
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub(crate) language: Language,
    /// The hosts that the requests were for, or the logs' names if they give no host.
    #[serde(skip)]
    pub(crate) sources: Vec<String>,
    /// The only crawlers that were looked for. It is empty if all were.
    #[serde(skip)]
    pub(crate) chosen_agents: Vec<String>,
}

/// Some requests, counted.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Traffic {
    /// How many.
    pub requests: u64,
    /// The bytes as logged, which are not network traffic.
    pub bytes: u64,
    /// The different URLs.
    pub distinct_urls: u64,
    /// The requests for a URL that was requested before.
    pub repeats: u64,
    /// Their share of the requests, from 0 to 1.
    pub repeat_share: f64,
    /// Those from the crawler that they name.
    pub verified: u64,
    /// Those from somewhere else.
    pub spoofed: u64,
    /// Those that name a crawler, and could not be checked.
    pub unverified: u64,
    /// Crawlers' requests for closed URLs, spoofed ones aside.
    pub violations: u64,
    #[serde(skip)]
    pub(crate) is_judged: bool,
    /// The requests by status; 0 is none logged.
    pub statuses: BTreeMap<u16, u64>,
    /// Crawlers' requests for /robots.txt by status, spoofed ones aside.
    pub robots_txt: BTreeMap<u16, u64>,
    /// The commonest paths. Past 4,000 different ones, counts are lower bounds.
    pub top_paths: Vec<Count>,
    /// The commonest referrers, likewise.
    pub top_referrers: Vec<Count>,
    /// The query parameters, each with how many of the crawlers' distinct URLs have it.
    pub parameters: Vec<Count>,
    /// The requests in each interval.
    pub over_time: Vec<Interval>,
}

/// The requests in [some hours](Report::interval_hours).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Interval {
    /// When it starts, such as `2026-05-17T10:00:00Z`.
    pub start: String,
    /// How many.
    pub requests: u64,
}

fn rfc_3339<S: Serializer>(time: &Option<SystemTime>, to: S) -> Result<S::Ok, S::Error> {
    time.and_then(|time| Timestamp::try_from(time).ok()).serialize(to)
}

/// A text, and how often it comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The text.
    pub name: String,
    /// How often.
    pub count: u64,
}

/// The requests that name one crawler.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CrawlerTraffic {
    /// Its token.
    pub name: String,
    /// Its purpose, if the registry knows it.
    pub purpose: Option<Purpose>,
    /// The counts.
    #[serde(flatten)]
    pub traffic: Traffic,
    /// The violations by deciding rule, the commonest first.
    pub broken_rules: Vec<Violation>,
    /// The requests that came sooner after another than its Crawl-delay allows.
    pub delay_breaches: u64,
}

/// The requests of all crawlers with one purpose.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PurposeTraffic {
    /// `None` for the bots that the registry lacks.
    pub purpose: Option<Purpose>,
    /// The counts.
    #[serde(flatten)]
    pub traffic: Traffic,
}

/// The requests that one rule closed.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The line, in the version that was in force.
    pub line: usize,
    /// The rule as written.
    pub rule: String,
    /// How many.
    pub requests: u64,
    /// One of their URLs.
    pub witness: String,
}

/// A line that is no request.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// The log's name.
    pub file: String,
    /// The line's number.
    pub line: u64,
    /// Its start.
    pub text: String,
}

/// All requests, priced at one size.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WhatIf {
    /// That size.
    pub bytes_each: u64,
    /// The sum.
    pub bytes: u64,
    /// By what share that is less than was logged; below 0 if it is more.
    pub saved_share: f64,
}

/// What a file would have saved, had the crawlers obeyed it that obeyed the present one.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Proposal {
    /// The requests.
    pub saved_requests: u64,
    /// Their bytes.
    pub saved_bytes: u64,
    /// How many URLs it closes that search crawlers fetched with success.
    pub search_urls_closed: u64,
    /// The 1,000 of those that were fetched most.
    pub search_urls: Vec<Count>,
}

/// A client that entered a honeypot.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trapped {
    /// Its address.
    pub address: IpAddr,
    /// How often.
    pub requests: u64,
    /// One of its User-Agents.
    pub user_agent: String,
    /// Whether it is a verified crawler, and so is not to be denied.
    pub verified: bool,
    /// Whether an operator's list or DNS gives its address to any crawler, so that it is not to be denied.
    pub operator_address: bool,
    /// Whether it names a known crawler, which could be neither verified nor refuted.
    pub unverified_crawler: bool,
}

impl Report {
    /// Puts the findings and the HTML report into `language`.
    pub fn translate(&mut self, language: Language) {
        self.language = language;
        self.findings.iter_mut().for_each(|finding| finding.translate(language));
    }

    /// The headings of [`Report::rows`].
    #[doc(hidden)]
    pub const COLUMNS: &'static [&'static str] = &[
        "name",
        "purpose",
        "requests",
        "verified",
        "spoofed",
        "unverified",
        "violations",
        "delay_breaches",
        "distinct_urls",
        "repeats",
        "bytes",
        "robots_txt_requests",
    ];

    /// The crawlers as a table: name and purpose, and then the numbers.
    #[doc(hidden)]
    pub fn rows(&self) -> impl Iterator<Item = ([&str; 2], [u64; 10])> {
        self.crawlers.iter().map(
            |CrawlerTraffic { name, purpose, traffic: t, delay_breaches, .. }| {
                let numbers = [
                    t.requests,
                    t.verified,
                    t.spoofed,
                    t.unverified,
                    t.violations,
                    *delay_breaches,
                    t.distinct_urls,
                    t.repeats,
                    t.bytes,
                    t.robots_txt.values().sum(),
                ];
                ([name.as_str(), purpose.map_or("", Purpose::name)], numbers)
            },
        )
    }

    /// The addresses to deny: those in a honeypot, except any that belong to a crawler's operator.
    pub fn to_deny(&self) -> impl Iterator<Item = IpAddr> {
        self.honeypot
            .iter()
            .flatten()
            .filter(|client| !client.verified && !client.operator_address)
            .map(|client| client.address)
    }
}

pub(crate) fn build(
    tally: &Tally,
    members: &[Arc<Member>],
    logs: &[&str],
    options: &Options,
) -> Report {
    let hours = tally.span.map(|(first, last)| [first, last].map(|time| time.div_euclid(HOUR)));
    let length = hours.map_or(0, |[first, last]| last - first + 1);
    let interval = if length <= POINTS { 1 } else { 24 * (length / 24 / POINTS + 1) };
    let traffic = |counts: &Counts, distinct_urls| traffic(counts, distinct_urls, hours, interval);

    let (mut crawlers, mut by_purpose, mut sum) =
        (Vec::new(), BTreeMap::<_, Counts>::new(), Counts::default());
    for (member, counts) in
        members.iter().filter_map(|m| Some((m, tally.crawlers.get(usize::from(m.number))?)))
    {
        let mut broken_rules: Vec<_> = counts.violations.values().cloned().collect();
        broken_rules.sort_by_key(|violation| Reverse(violation.requests));
        let (name, purpose) = (member.agent.name().to_owned(), member.purpose());
        crawlers.push(CrawlerTraffic {
            name,
            purpose,
            traffic: traffic(counts, counts.distinct_urls),
            broken_rules,
            delay_breaches: counts.delay_breaches(),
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
    let mut trapped: Vec<_> = tally.trapped.values().cloned().collect();
    for client in &mut trapped {
        client.verified = tally.verified.contains(&client.address);
        client.operator_address = options.ranges.contains(client.address)
            || options.dns.as_ref().is_some_and(|dns| dns.vouches_for(client.address));
    }
    trapped.sort_by_key(|client| Reverse(client.requests));
    let [first, last] = [tally.span.map(|span| span.0), tally.span.map(|span| span.1)]
        .map(|time| SystemTime::try_from(Timestamp::from_second(time?).ok()?).ok());
    Report {
        all: traffic(&sum, tally.distinct_urls),
        unparsed: tally.files.values().map(|lines| lines.unparsed).sum(),
        unparsed_samples: tally.files.values().flat_map(|lines| lines.samples.clone()).collect(),
        formats: tally.formats.keys().copied().collect(),
        has_user_agents: tally.has_user_agents,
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
        address_lists: options.ranges.lists().cloned().collect(),
        what_if,
        proposed: options.proposed.as_ref().map(|_| Proposal {
            saved_requests: tally.saved.0,
            saved_bytes: tally.saved.1,
            search_urls_closed: tally.search_urls_closed,
            search_urls: tally.search_urls.first(SEARCH_URLS),
        }),
        honeypot: (!options.honeypots.is_empty()).then_some(trapped),
        findings: Vec::new(),
        language: Language::English,
        sources: sources(tally, logs, options),
        chosen_agents: options.agents.clone(),
    }
}

fn sources(tally: &Tally, logs: &[&str], options: &Options) -> Vec<String> {
    let hosts = tally.hosts.first(TOP).into_iter().map(|host| host.name);
    let hosts = Vec::from_iter(hosts.filter(|host| !host.is_empty()));
    // A report is handed on, and the folders of its sender are of no concern to its reader.
    let file_name = |log: &&str| log.rsplit(['/', '\\']).next().unwrap_or(log).to_owned();
    match &options.host {
        Some(host) => vec![host.clone()],
        None if hosts.is_empty() => logs.iter().map(file_name).collect(),
        None => hosts,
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
    let ([verified, spoofed, unverified], repeats) =
        (counts.identities, counts.requests - distinct_urls);
    Traffic {
        requests: counts.requests,
        bytes: counts.bytes,
        distinct_urls,
        repeats,
        repeat_share: repeats as f64 / counts.requests.max(1) as f64,
        verified,
        spoofed,
        unverified,
        is_judged: counts.is_judged,
        violations: counts.violations.values().map(|violation| violation.requests).sum(),
        statuses: counts.statuses.clone(),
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
