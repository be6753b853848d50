//! The counts that workers keep, and add up at the end.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, SystemTime};

use foldhash::{HashMap, HashSet};
use jiff::Timestamp;
use xxhash_rust::xxh3::xxh3_64;

use crate::clients::Clients;
use crate::format::Request;
use crate::identity::Identity;
use crate::lines::Lines;
use crate::roster::{Member, Members};
use crate::top::{EXACT, Top};
use crate::{Trapped, Violation};

pub(crate) const HOUR: i64 = 3_600;

/// Of one crawler, or of everyone else. A spoofed request is in its crawler's `requests` and
/// `identities`, and counts for everyone else in all other figures.
#[derive(Clone, Default)]
pub(crate) struct Counts {
    pub requests: u64,
    pub bytes: u64,
    pub distinct_urls: u64,
    /// By [`Identity`](crate::identity::Identity).
    pub identities: [u64; 3],
    pub statuses: HashMap<u16, u64>,
    pub hours: HashMap<i64, u64>,
    pub paths: Top,
    pub referrers: Top,
    /// How many distinct URLs have each parameter.
    pub parameters: Top,
    /// For each status of /robots.txt: how often, and when first.
    pub robots_txt: BTreeMap<u16, (u64, i64)>,
    /// The time of the last request for anything else that was not spoofed.
    pub last_page: Option<i64>,
    /// Whether rules were in force for any request.
    pub is_judged: bool,
    /// The requests and bytes that the proposed file closes, and the present one does not.
    pub saved: (u64, u64),
    /// The requests before the time of a comparison, and from then on.
    pub periods: [u64; 2],
    /// By line and rule.
    pub violations: BTreeMap<(usize, String), Violation>,
    /// For each second under a Crawl-delay: the requests, and the delay in milliseconds.
    pub paced: HashMap<i64, (u32, u32)>,
}

impl Counts {
    /// Counts all but the request itself. Each top list has `room` for so many texts.
    pub fn count(
        &mut self,
        request: &Request<'_>,
        path: &[u8],
        is_after: Option<bool>,
        room: usize,
    ) {
        self.bytes = self.bytes.saturating_add(request.bytes);
        *self.statuses.entry(request.status.unwrap_or(0)).or_default() += 1;
        if let Some(time) = request.time {
            *self.hours.entry(time.div_euclid(HOUR)).or_default() += 1;
        }
        is_after.into_iter().for_each(|is_after| self.periods[usize::from(is_after)] += 1);
        self.paths.add_within(path, room);
        if !request.referrer.is_empty() {
            self.referrers.add_within(&request.referrer, room);
        }
    }

    pub fn count_spoofed(&mut self) {
        self.requests += 1;
        self.identities[Identity::Spoofed as usize] += 1;
    }

    /// The requests that are not spoofed.
    pub fn real_requests(&self) -> u64 {
        self.requests - self.identities[Identity::Spoofed as usize]
    }

    pub fn violation_count(&self) -> u64 {
        self.violations.values().map(|violation| violation.requests).sum()
    }

    /// Whether a new rule can be expected to stop `member`, whose counts these are.
    ///
    /// When a search engine asks for closed URLs, it is far likelier that the file has changed than
    /// that the engine ignores it.
    pub fn obeys(&self, member: &Member) -> bool {
        let breaks_rules = self.violation_count() * 100 > self.real_requests();
        member.says_it_obeys() && (member.is_search() || !breaks_rules)
    }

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
        self.saved = (self.saved.0 + other.saved.0, self.saved.1.saturating_add(other.saved.1));
        self.periods.iter_mut().zip(other.periods).for_each(|(own, more)| *own += more);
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

/// The longest User-Agents. If several different ones are equally long, they were probably cut.
#[derive(Default)]
pub(crate) struct LongestAgents {
    length: usize,
    hashes: HashSet<u64>,
}

impl LongestAgents {
    const ENOUGH: usize = 3;

    pub fn add(&mut self, user_agent: &[u8]) {
        self.add_hash(user_agent.len(), xxh3_64(user_agent));
    }

    fn add_hash(&mut self, length: usize, hash: u64) {
        if length > self.length {
            *self = LongestAgents { length, hashes: HashSet::default() };
        }
        if length == self.length && self.hashes.len() < Self::ENOUGH {
            self.hashes.insert(hash);
        }
    }

    pub fn cut_at(&self) -> Option<usize> {
        (self.hashes.len() == Self::ENOUGH).then_some(self.length)
    }
}

/// The crawlers share room for so many texts in each kind of top list.
const SHARED_ROOM: usize = 25 * EXACT;
const TRAPPED_LIMIT: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Tally {
    pub files: BTreeMap<usize, Lines>,
    pub hosts: Top,
    pub clients: Clients,
    pub longest_agents: LongestAgents,
    /// The requests that were left out because only verified ones were asked for.
    pub not_verified: u64,
    pub span: Option<(i64, i64)>,
    pub others: Counts,
    /// By the crawler's number.
    pub crawlers: Vec<Counts>,
    pub distinct_urls: u64,
    pub crawler_distinct_urls: u64,
    pub crawler_parameters: Top,
    pub purpose_distinct_urls: [u64; 15],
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

    /// Each crawler that came, with its counts.
    pub fn each_crawler<'a>(
        &'a self,
        members: &'a Members,
    ) -> impl Iterator<Item = (&'a Member, &'a Counts)> {
        let counted =
            members.iter().filter_map(|it| Some((it, self.crawlers.get(usize::from(it.number))?)));
        counted.filter(|(_, counts)| counts.requests > 0)
    }

    /// For how many texts a crawler's top list has room. It shrinks as more crawlers come.
    pub fn shared_room(&self) -> usize {
        (SHARED_ROOM / self.crawlers.len().max(1)).min(EXACT)
    }

    /// As [`Tally::shared_room`], but the few search crawlers keep all their room.
    pub fn room_for(&self, member: &Member) -> usize {
        if member.is_search() { EXACT } else { self.shared_room() }
    }

    /// The times of the first and the last request.
    pub fn times(&self) -> [Option<SystemTime>; 2] {
        [self.span.map(|span| span.0), self.span.map(|span| span.1)]
            .map(|time| SystemTime::try_from(Timestamp::from_second(time?).ok()?).ok())
    }

    /// The hosts that the requests were for, the busiest first.
    pub fn host_names(&self) -> Vec<String> {
        self.hosts.first(50).into_iter().map(|host| host.name).collect()
    }

    pub fn any_log(&self, holds: impl Fn(&Lines) -> bool) -> bool {
        self.files.values().any(holds)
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
            self.files.entry(file).or_default().merge(more);
        }
        self.hosts.merge(&other.hosts);
        self.clients.merge(other.clients);
        self.not_verified += other.not_verified;
        let LongestAgents { length, hashes } = other.longest_agents;
        hashes.into_iter().for_each(|hash| self.longest_agents.add_hash(length, hash));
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
        self.verified.extend(other.verified);
        self.trapped_without_address += other.trapped_without_address;
        self.is_trap_full |= other.is_trap_full;
        other.trapped.into_values().for_each(|trapped| self.trap(trapped));
        self
    }
}
