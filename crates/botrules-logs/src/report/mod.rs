//! The result. Its fields are the keys of the JSON form.

mod build;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::SystemTime;

use botrules::registry::Purpose;
use botrules_report::{Finding, Language};
use jiff::Timestamp;
use serde::{Serialize, Serializer};

pub(crate) use self::build::{build, sources};
use crate::per_url::PerUrl;
use crate::{AddressList, Budget, Client, Comparison, Proposal};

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
    /// How many lines their format marks as no visitor's request, or as a repeat of one.
    pub other_lines: u64,
    /// How many requests were left out because only verified ones were asked for.
    pub left_out_unverified: u64,
    /// The formats that were found.
    pub formats: Vec<&'static str>,
    /// Whether any line has a User-Agent. If not, nothing can be said of crawlers.
    pub has_user_agents: bool,
    /// Whether any line has a referrer. If not, nothing can be said of arrivals from search.
    pub has_referrers: bool,
    /// Whether a sitemap was given.
    pub has_sitemap: bool,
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
    /// The requests that name a crawler, spoofed ones too.
    pub crawler_requests: u64,
    /// The different URLs among those that are not spoofed.
    pub crawler_distinct_urls: u64,
    /// Those for a URL that some crawler had asked for before.
    pub crawler_repeats: u64,
    /// All crawlers together.
    pub all_crawlers: Traffic,
    /// Each crawler, the busiest first.
    pub crawlers: Vec<CrawlerTraffic>,
    /// Each purpose, the busiest first.
    pub purposes: Vec<PurposeTraffic>,
    /// The 20 busiest client addresses. Past 50,000 different ones, counts are lower bounds.
    pub clients: Vec<Client>,
    /// The two periods that are compared, if a time within the log was given.
    pub comparison: Option<Comparison>,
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
    #[serde(skip)]
    pub(crate) per_url: Option<Arc<PerUrl>>,
}

/// Some requests, counted. For crawlers, spoofed requests are only in `requests` and `spoofed`.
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

pub(crate) fn rfc_3339<S: Serializer>(time: &Option<SystemTime>, to: S) -> Result<S::Ok, S::Error> {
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
    /// Its requests before the time of the [comparison](Report::comparison), and those from then on.
    pub before_and_after: Option<[u64; 2]>,
    /// Where its requests go, if it is a search crawler.
    pub budget: Option<Budget>,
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
