//! The counts that workers keep, and add up at the end.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use foldhash::{HashMap, HashSet};

use crate::top::Top;
use crate::{Sample, Trapped, Violation};

pub(crate) const SAMPLES: usize = 5;
pub(crate) const HOUR: i64 = 3_600;

/// Of one crawler, or of everyone else.
#[derive(Clone, Default)]
pub(crate) struct Counts {
    pub requests: u64,
    pub bytes: u64,
    pub distinct_urls: u64,
    /// By [`Identity`](crate::identity::Identity).
    pub identities: [u64; 3],
    pub statuses: BTreeMap<u16, u64>,
    pub hours: HashMap<i64, u64>,
    pub paths: Top,
    pub referrers: Top,
    /// How many distinct URLs have each parameter.
    pub parameters: Top,
    /// For each status of /robots.txt: how often, and when first.
    pub robots_txt: BTreeMap<u16, (u64, i64)>,
    /// The time of the last request for anything else that was not spoofed.
    pub last_page: Option<i64>,
    /// By line and rule.
    /// Whether rules were in force for any request.
    pub is_judged: bool,
    pub violations: BTreeMap<(usize, String), Violation>,
    /// For each second under a Crawl-delay: the requests, and the delay in milliseconds.
    pub paced: HashMap<i64, (u32, u32)>,
}

impl Counts {
    pub fn merge(&mut self, other: &Counts) {
        self.requests += other.requests;
        self.bytes = self.bytes.saturating_add(other.bytes);
        self.distinct_urls += other.distinct_urls;
        self.identities.iter_mut().zip(other.identities).for_each(|(own, more)| *own += more);
        other
            .statuses
            .iter()
            .for_each(|(&status, count)| *self.statuses.entry(status).or_default() += count);
        other.hours.iter().for_each(|(&hour, count)| *self.hours.entry(hour).or_default() += count);
        self.paths.merge(&other.paths);
        self.referrers.merge(&other.referrers);
        self.parameters.merge(&other.parameters);
        for (&status, &(count, first)) in &other.robots_txt {
            self.fetched_robots_txt(status, count, first);
        }
        self.last_page = self.last_page.max(other.last_page);
        self.is_judged |= other.is_judged;
        for (key, more) in &other.violations {
            let own = self
                .violations
                .entry(key.clone())
                .or_insert_with(|| Violation { requests: 0, ..more.clone() });
            own.requests += more.requests;
            own.witness = own.witness.clone().min(more.witness.clone());
        }
    }

    /// Apart from the rest, since it means something only within one crawler.
    pub fn merge_pace(&mut self, other: &Counts) {
        other.paced.iter().for_each(|(&second, &(count, delay))| {
            self.paced.entry(second).or_insert((0, delay)).0 += count;
        });
    }

    pub fn fetched_robots_txt(&mut self, status: u16, count: u64, time: i64) {
        let (own, first) = self.robots_txt.entry(status).or_insert((0, time));
        (*own, *first) = (*own + count, time.min(*first));
    }

    pub fn pace(&mut self, second: i64, delay: Duration) {
        self.paced
            .entry(second)
            .or_insert((0, delay.as_millis().clamp(1, u32::MAX.into()) as u32))
            .0 += 1;
    }

    /// The requests that certainly came too soon, given that logs tell only whole seconds.
    pub fn delay_breaches(&self) -> u64 {
        let mut seconds: Vec<_> =
            self.paced.iter().map(|(&second, &paced)| (second, paced)).collect();
        seconds.sort_unstable();
        let within = seconds
            .iter()
            .map(|&(_, (count, delay))| u64::from(count.saturating_sub(1000u32.div_ceil(delay))));
        let between = seconds
            .windows(2)
            .filter(|pair| (pair[1].0 - pair[0].0 + 1) * 1000 <= i64::from(pair[1].1.1));
        within.sum::<u64>() + between.count() as u64
    }
}

/// Of one log.
#[derive(Clone, Default)]
pub(crate) struct Lines {
    pub parsed: u64,
    pub unparsed: u64,
    pub samples: Vec<Sample>,
    pub has_hosts: bool,
}

const TRAPPED_LIMIT: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Tally {
    pub files: BTreeMap<usize, Lines>,
    pub formats: BTreeMap<&'static str, u64>,
    pub hosts: Top,
    pub has_user_agents: bool,
    pub span: Option<(i64, i64)>,
    pub others: Counts,
    /// By the crawler's number.
    pub crawlers: Vec<Counts>,
    pub distinct_urls: u64,
    pub crawler_distinct_urls: u64,
    pub crawler_parameters: Top,
    pub purpose_distinct_urls: [u64; 15],
    pub saved: (u64, u64),
    pub search_urls_closed: u64,
    pub search_urls: Top,
    pub trapped: BTreeMap<IpAddr, Trapped>,
    pub is_trap_full: bool,
    pub trapped_without_address: u64,
    /// With a honeypot: every address that was a real crawler's in any request.
    pub verified: HashSet<IpAddr>,
}

impl Tally {
    pub fn crawler(&mut self, number: u16) -> &mut Counts {
        let number = usize::from(number);
        if self.crawlers.len() <= number {
            self.crawlers.resize_with(number + 1, Counts::default);
        }
        &mut self.crawlers[number]
    }

    pub fn cover(&mut self, (first, last): (i64, i64)) {
        self.span =
            Some(self.span.map_or((first, last), |own| (own.0.min(first), own.1.max(last))));
    }

    pub fn trap(&mut self, more: Trapped) {
        let own = self
            .trapped
            .entry(more.address)
            .or_insert_with(|| Trapped { requests: 0, ..more.clone() });
        own.requests += more.requests;
        own.unverified_crawler |= more.unverified_crawler;
        own.user_agent = more.user_agent.min(std::mem::take(&mut own.user_agent));
        // The lowest addresses stay, whichever worker meets them.
        if self.trapped.len() > TRAPPED_LIMIT {
            self.trapped.pop_last();
            self.is_trap_full = true;
        }
    }

    pub fn merged(mut self, other: Tally) -> Tally {
        for (file, more) in other.files {
            let own = self.files.entry(file).or_default();
            (own.parsed, own.unparsed) = (own.parsed + more.parsed, own.unparsed + more.unparsed);
            own.has_hosts |= more.has_hosts;
            own.samples.extend(more.samples);
            own.samples.sort_by_key(|sample| sample.line);
            own.samples.truncate(SAMPLES);
        }
        other
            .formats
            .iter()
            .for_each(|(name, count)| *self.formats.entry(name).or_default() += count);
        self.hosts.merge(&other.hosts);
        self.has_user_agents |= other.has_user_agents;
        other.span.into_iter().for_each(|span| self.cover(span));
        self.others.merge(&other.others);
        for (number, more) in (0..).zip(&other.crawlers) {
            self.crawler(number).merge(more);
            self.crawler(number).merge_pace(more);
        }
        self.distinct_urls += other.distinct_urls;
        self.crawler_distinct_urls += other.crawler_distinct_urls;
        self.crawler_parameters.merge(&other.crawler_parameters);
        self.purpose_distinct_urls
            .iter_mut()
            .zip(other.purpose_distinct_urls)
            .for_each(|(own, more)| *own += more);
        self.saved = (self.saved.0 + other.saved.0, self.saved.1.saturating_add(other.saved.1));
        self.search_urls_closed += other.search_urls_closed;
        self.search_urls.merge(&other.search_urls);
        self.verified.extend(other.verified);
        self.trapped_without_address += other.trapped_without_address;
        self.is_trap_full |= other.is_trap_full;
        other.trapped.into_values().for_each(|trapped| self.trap(trapped));
        self
    }
}
