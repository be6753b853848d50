//! Counts the requests of chunks, on one thread.

use std::net::IpAddr;
use std::rc::Rc;
use std::sync::Arc;

use botrules::registry::Purpose;
use botrules::{Rules, SplitUrl};
use foldhash::HashMap;

use crate::chunks::Chunk;
use crate::distinct::{self, Distinct, Novelty, Visit};
use crate::format::{self, Columns, Request};
use crate::identity::{self, Identity};
use crate::roster::{Member, Roster};
use crate::tally::{Counts, HOUR, SAMPLES, Tally};
use crate::{Options, Sample, Trapped, Violation};

const USER_AGENTS_KEPT: usize = 20_000;
const USER_AGENT_LIMIT: usize = 1_000;

/// What all workers share.
pub(crate) struct Shared<'a> {
    pub options: &'a Options,
    pub roster: Roster<'a>,
    pub distinct: Distinct,
    /// Rules that disallow the honeypots.
    pub trap: Option<Rules>,
}

/// In an `Rc`, so that workers do not contend for one count of references.
type Claim = Option<Rc<Arc<Member>>>;

pub(crate) struct Worker<'a> {
    shared: &'a Shared<'a>,
    claims: HashMap<Box<[u8]>, Claim>,
    pub tally: Tally,
}

/// The place of a purpose among all, where unknown bots come last.
pub(crate) fn purpose_number(purpose: Option<Purpose>) -> usize {
    Purpose::ALL.iter().position(|&own| Some(own) == purpose).unwrap_or(Purpose::ALL.len())
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Self {
        Worker { shared, claims: HashMap::default(), tally: Tally::default() }
    }

    pub fn take(&mut self, chunk: &Chunk) {
        let (options, requests) = (self.shared.options, self.parse(chunk));
        let client = |request: &Request<'_>| identity::client(request, &options.trusted_proxies);
        if let Some(dns) = &options.dns {
            let doubtful = requests.iter().filter_map(|(request, claim)| {
                let (crawler, address) = (claim.as_ref()?.agent.crawler()?, client(request)?);
                identity::needs_dns(crawler, address, &options.ranges).then_some(address)
            });
            dns.learn(doubtful.collect());
        }
        let visit = |(request, claim): &(Request<'_>, Claim)| {
            let member = claim.as_deref().map(|member| &**member);
            (
                distinct::key(&request.host, &request.target),
                self.count(request, member, client(request)),
            )
        };
        let visits: Vec<_> = requests.iter().map(visit).collect();
        let novelties = self.shared.distinct.see(&visits);
        let mut names = Vec::new();
        for (((request, _), (_, visit)), new) in requests.iter().zip(visits).zip(&novelties) {
            self.count_novelty(request, visit, new, &mut names);
        }
    }

    /// The requests that are asked for, each with the crawler that it claims to be from.
    fn parse<'c>(&mut self, chunk: &'c Chunk) -> Vec<(Request<'c>, Claim)> {
        let (options, mut columns) = (self.shared.options, chunk.columns.clone());
        let (mut lines, mut requests) =
            (self.tally.files.remove(&chunk.file).unwrap_or_default(), Vec::with_capacity(2048));
        let mut start = 0;
        for (number, end) in (chunk.first_line..)
            .zip(memchr::memchr_iter(b'\n', &chunk.bytes).chain([chunk.bytes.len()]))
        {
            let line = &chunk.bytes[std::mem::replace(&mut start, end + 1)..end];
            // A log that is truncated while open starts with NULs.
            let line = line[line.iter().take_while(|&&byte| byte == 0).count()..].trim_ascii();
            if line.is_empty() || line.starts_with(b"#") {
                columns = Columns::of(line).or(columns);
                continue;
            }
            let Some((name, mut request)) =
                format::parse(line, options.format.as_ref(), columns.as_ref())
            else {
                lines.unparsed += 1;
                let text = || String::from_utf8_lossy(&line[..line.len().min(300)]).into();
                lines.samples.extend((lines.samples.len() < SAMPLES).then(|| Sample {
                    file: String::new(),
                    line: number,
                    text: text(),
                }));
                continue;
            };
            lines.parsed += 1;
            lines.has_hosts |= !request.host.is_empty();
            *self.tally.formats.entry(name).or_default() += 1;
            self.tally.has_user_agents |= !request.user_agent.is_empty();
            if !request.host.is_empty() {
                request.host = bare_host(&request.host).into();
            }
            if is_wanted(&request, options) {
                let claim = self.claim(&request.user_agent);
                requests.push((request, claim));
            }
        }
        self.tally.files.insert(chunk.file, lines);
        requests
    }

    fn claim(&mut self, user_agent: &[u8]) -> Claim {
        let user_agent = &user_agent[..user_agent.len().min(USER_AGENT_LIMIT)];
        if let Some(claim) = self.claims.get(user_agent) {
            return claim.clone();
        }
        if self.claims.len() >= USER_AGENTS_KEPT {
            self.claims.clear();
        }
        let claim = self.shared.roster.identify(user_agent).map(Rc::new);
        self.claims.insert(user_agent.into(), claim.clone());
        claim
    }

    fn count(
        &mut self,
        request: &Request<'_>,
        member: Option<&Member>,
        client: Option<IpAddr>,
    ) -> Option<Visit> {
        let (Shared { options, trap, .. }, tally) = (self.shared, &mut self.tally);
        let (path, _) = split_query(&request.target);
        let identity = identity_of(request, member, client, options);
        request.time.into_iter().for_each(|time| tally.cover((time, time)));
        if !request.host.is_empty() {
            tally.hosts.add(&request.host);
        }
        let is_trapped =
            trap.as_ref().is_some_and(|trap| !trap.check_path(&request.target).is_allowed());
        tally.trapped_without_address += u64::from(is_trapped && client.is_none());
        if let Some(address) = client.filter(|_| is_trapped) {
            let user_agent = format!("{:.200}", String::from_utf8_lossy(&request.user_agent));
            tally.trap(Trapped {
                address,
                requests: 1,
                user_agent,
                verified: identity == Identity::Verified,
                operator_address: false,
                unverified_crawler: (identity == Identity::Unverified
                    || options.dns.is_none() && options.ranges.lists().next().is_none())
                    && member.is_some_and(|m| m.purpose().is_some()),
            });
        }
        if trap.is_some() && identity == Identity::Verified {
            tally.verified.extend(client);
        }
        let Some(member) = member else {
            count_basics(&mut tally.others, request, path);
            return None;
        };

        let counts = tally.crawler(member.number);
        count_basics(counts, request, path);
        counts.identities[identity as usize] += 1;
        let is_saved =
            identity != Identity::Spoofed && judge(counts, request, path, member, options);
        let is_found =
            member.purpose() == Some(Purpose::Search) && matches!(request.status, 200..300 | 304);
        let purpose = purpose_number(member.purpose());
        let visit = Visit {
            crawler: member.number,
            purpose: purpose as u8,
            is_closed_by_proposal: is_saved && is_found,
        };
        if is_saved {
            tally.saved = (tally.saved.0 + 1, tally.saved.1.saturating_add(request.bytes));
        }
        if visit.is_closed_by_proposal {
            tally.search_urls.add(&request.target);
        }
        Some(visit)
    }

    fn count_novelty<'r>(
        &mut self,
        request: &'r Request<'_>,
        visit: Option<Visit>,
        new: &Novelty,
        names: &mut Vec<&'r [u8]>,
    ) {
        let tally = &mut self.tally;
        tally.distinct_urls += u64::from(new.to_all);
        let Some(visit) = visit.filter(|_| new.to_crawler || new.to_proposal) else { return };
        tally.crawler_distinct_urls += u64::from(new.to_crawlers);
        tally.purpose_distinct_urls[usize::from(visit.purpose)] += u64::from(new.to_purpose);
        tally.search_urls_closed += u64::from(new.to_proposal);
        tally.crawler(visit.crawler).distinct_urls += u64::from(new.to_crawler);
        parameters(split_query(&request.target).1, names);
        for name in names {
            if new.to_crawler {
                tally.crawler(visit.crawler).parameters.add(name);
            }
            if new.to_crawlers {
                tally.crawler_parameters.add(name);
            }
        }
    }
}

fn identity_of(
    request: &Request<'_>,
    member: Option<&Member>,
    client: Option<IpAddr>,
    options: &Options,
) -> Identity {
    let Some((crawler, address)) = member.and_then(|member| member.agent.crawler()).zip(client)
    else {
        return Identity::Unverified;
    };

    match identity::judge(crawler, address, &options.ranges, options.dns.as_ref()) {
        // This form of Claude-User comes from users' own machines.
        Identity::Spoofed
            if memchr::memmem::find(&request.user_agent, b"(claude-code/").is_some()
                && crawler.token() == "Claude-User" =>
        {
            Identity::Unverified
        }
        identity => identity,
    }
}

/// Holds a request against the rules, and says whether the proposed file would have saved it.
fn judge(
    counts: &mut Counts,
    request: &Request<'_>,
    path: &[u8],
    member: &Member,
    options: &Options,
) -> bool {
    let judgement = member.judge(
        &request.target,
        request.time,
        options.grace.as_secs().try_into().unwrap_or(i64::MAX),
    );
    counts.is_judged |= judgement.is_made;
    if path == b"/robots.txt" {
        counts.fetched_robots_txt(request.status, 1, request.time.unwrap_or(i64::MIN));
        return false;
    }
    counts.last_page = counts.last_page.max(Some(request.time.unwrap_or(i64::MAX)));
    if let Some((time, delay)) = request.time.zip(judgement.delay) {
        counts.pace(time, delay);
    }
    let Some(rule) = judgement.broken else {
        return member
            .proposed
            .as_ref()
            .is_some_and(|rules| !rules.check_path(&request.target).is_allowed());
    };
    let example = String::from_utf8_lossy(&request.target[..request.target.len().min(300)]);
    let new = || Violation {
        line: rule.line(),
        rule: rule.text().into(),
        requests: 0,
        witness: example.to_string(),
    };
    let violation = counts.violations.entry((rule.line(), rule.text().into())).or_insert_with(new);
    violation.requests += 1;
    // The least, so that the order of the lines does not matter.
    if *example < *violation.witness {
        violation.witness = example.into();
    }
    // Who breaks the present rules would break the new ones too.
    false
}

fn count_basics(counts: &mut Counts, request: &Request<'_>, path: &[u8]) {
    counts.requests += 1;
    counts.bytes = counts.bytes.saturating_add(request.bytes);
    *counts.statuses.entry(request.status).or_default() += 1;
    if let Some(time) = request.time {
        *counts.hours.entry(time.div_euclid(HOUR)).or_default() += 1;
    }
    counts.paths.add(path);
    if !request.referrer.is_empty() {
        counts.referrers.add(&request.referrer);
    }
}

/// Fills `names` with each name in a query once.
fn parameters<'q>(query: &'q [u8], names: &mut Vec<&'q [u8]>) {
    let all = query.split(|&b| b == b'&').filter_map(|pair| pair.split(|&b| b == b'=').next());
    names.clear();
    names.extend(all.filter(|name| !name.is_empty()));
    names.sort_unstable();
    names.dedup();
}

fn split_query(target: &[u8]) -> (&[u8], &[u8]) {
    memchr::memchr(b'?', target).map_or((target, b""), |at| (&target[..at], &target[at + 1..]))
}

/// In lower case, and without a port.
fn bare_host(host: &[u8]) -> Vec<u8> {
    let port = memchr::memrchr(b':', host).filter(|_| !host.ends_with(b"]"));
    host[..port.unwrap_or(host.len())].to_ascii_lowercase()
}

fn is_wanted(request: &Request<'_>, options: &Options) -> bool {
    let is_host = |wanted: &String| {
        let origin = SplitUrl::parse(wanted).ok().and_then(|url| url.origin()?.split_once("://"));
        *request.host == bare_host(origin.map_or(&**wanted, |(_, host)| host).as_bytes())
    };
    let is_before = |limit| request.time.map(|time| time < crate::options::seconds(limit));
    options.since.is_none_or(|since| is_before(since) == Some(false))
        && options.until.is_none_or(|until| is_before(until) == Some(true))
        && options.host.as_ref().is_none_or(is_host)
}
