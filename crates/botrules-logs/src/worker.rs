//! Counts the requests of chunks, on one thread.

use std::rc::Rc;

use botrules::registry::Purpose;
use botrules::{Rules, SplitUrl};
use botrules_traps::{pairs, path_end};
use foldhash::HashMap;

use crate::arrivals::is_arrival;
use crate::chunks::Chunk;
use crate::format::Request;
use crate::identity::{self, Identity};
use crate::lines::Ids;
use crate::options::seconds;
use crate::roster::{Claim, Member, Roster};
use crate::tally::{Counts, Tally};
use crate::top::{EXACT, Hashed, keep_each_once};
use crate::urls::{ARRIVALS, Novelty, OTHER_CRAWLERS, Outcome, PEOPLE, Sighting, Urls};
use crate::{Options, Trapped, Violation};

const USER_AGENTS_KEPT: usize = 20_000;
const USER_AGENT_LIMIT: usize = 1_000;

/// What all workers share.
pub(crate) struct Shared<'a> {
    pub options: &'a Options,
    pub roster: Roster<'a>,
    pub urls: Urls,
    pub ids: Ids,
    /// Rules that disallow the honeypots.
    pub trap: Option<Rules>,
    /// Whether the visits of every URL are kept, and not only those that the crawl budget needs.
    pub keeps_all_urls: bool,
}

pub(crate) struct Worker<'a> {
    shared: &'a Shared<'a>,
    selection: Selection,
    /// By User-Agent.
    claims: HashMap<Box<[u8]>, Rc<Claim>>,
    pub tally: Tally,
}

/// The options that are asked for each request, in the form in which it has them.
struct Selection {
    since: Option<i64>,
    until: Option<i64>,
    compare: Option<i64>,
    host: Option<Vec<u8>>,
}

/// The place of a purpose among all, where unknown bots come last.
pub(crate) fn purpose_number(purpose: Option<Purpose>) -> usize {
    Purpose::ALL.iter().position(|&own| Some(own) == purpose).unwrap_or(Purpose::ALL.len())
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Self {
        let Options { since, until, compare, host, .. } = shared.options;
        let [since, until, compare] = [since, until, compare].map(|time| time.map(seconds));
        let selection = Selection { since, until, compare, host: host.as_deref().map(host_of) };
        Worker { shared, selection, claims: HashMap::default(), tally: Tally::default() }
    }

    pub fn take(&mut self, chunk: &Chunk) {
        let (options, requests) = (self.shared.options, self.parse(chunk));
        let claims = Vec::from_iter(requests.iter().map(|it| self.claim(&it.user_agent)));
        let claimed = || requests.iter().zip(&claims);
        if let Some(dns) = &options.dns {
            let doubtful = claimed().filter_map(|(request, claim)| {
                let (crawler, address) = (claim.member.as_ref()?.agent.crawler()?, request.peer?);
                identity::needs_dns(crawler, address, &options.ranges).then_some(address)
            });
            dns.learn(doubtful.collect());
        }
        let mut sightings = vec![Sighting::default(); requests.len()];
        for ((request, claim), sighting) in claimed().zip(&mut sightings) {
            self.count(request, claim, sighting);
        }
        let (novelties, mut names) = (self.shared.urls.see(&requests, &sightings), Vec::new());
        for ((request, sighting), new) in requests.iter().zip(&sightings).zip(&novelties) {
            self.count_novelty(&request.target, sighting, new, &mut names);
        }
    }

    /// The requests that are asked for, each with its client in the place of the peer.
    fn parse<'c>(&mut self, chunk: &'c Chunk) -> Vec<Request<'c>> {
        let Shared { options, ids, keeps_all_urls, .. } = self.shared;
        let mut requests =
            self.tally.files.entry(chunk.file).or_default().read(chunk, options, ids);
        requests.retain_mut(|request| {
            if !request.host.is_empty() {
                request.host = bare_host(&request.host).into();
            }
            if !options.trusted_proxies.is_empty() {
                request.peer = identity::client(request, &options.trusted_proxies);
            }
            // A URL that ranked at another time must not be closed either.
            let protects_url = || *keeps_all_urls && is_arrival(request);
            self.selection.has_host(request) && (self.selection.has_time(request) || protects_url())
        });
        requests
    }

    fn claim(&mut self, user_agent: &[u8]) -> Rc<Claim> {
        let user_agent = &user_agent[..user_agent.len().min(USER_AGENT_LIMIT)];
        if let Some(claim) = self.claims.get(user_agent) {
            return Rc::clone(claim);
        }
        if self.claims.len() >= USER_AGENTS_KEPT {
            self.claims.clear();
        }
        self.tally.longest_agents.add(user_agent);
        let claim = Rc::new(self.shared.roster.identify(user_agent));
        self.claims.insert(user_agent.into(), Rc::clone(&claim));
        claim
    }

    /// Counts a request, and notes in `sighting` what the table of URLs is to know of it.
    fn count(&mut self, request: &Request<'_>, claim: &Claim, sighting: &mut Sighting) {
        let (Shared { options, keeps_all_urls, .. }, member) =
            (self.shared, claim.member.as_deref());
        let identity = identity_of(request, member, options);
        let is_after =
            self.selection.compare.zip(request.time).map(|(change, time)| time >= change);
        let visit = |visitor, is_violation| {
            (visitor, Outcome::new(request.status.unwrap_or(0), is_violation, is_after))
        };
        let of_person = || match member.is_none() && is_arrival(request) {
            true => Some(visit(ARRIVALS, false)),
            false => keeps_all_urls.then(|| visit(PEOPLE, false)),
        };
        let is_dropped = options.verified_only && identity != Identity::Verified;
        if is_dropped || !self.selection.has_time(request) {
            self.tally.not_verified += u64::from(is_dropped);
            sighting.visit = of_person();
            return;
        }
        sighting.is_counted = true;
        self.count_client(request, claim, identity);
        let (tally, path) = (&mut self.tally, &request.target[..path_end(&request.target)]);
        let Some(member) = member.filter(|_| identity != Identity::Spoofed) else {
            match member {
                Some(member) => tally.crawler(member.number).count_spoofed(),
                None => tally.others.requests += 1,
            }
            tally.others.count(request, path, is_after, EXACT);
            sighting.visit = of_person();
            return;
        };

        let room = tally.room_for(member);
        let counts = tally.crawler(member.number);
        counts.requests += 1;
        counts.identities[identity as usize] += 1;
        counts.count(request, path, is_after, room);
        let is_violation = judge(counts, request, path, member, options);
        let visitor = match member {
            _ if *keeps_all_urls && !member.follows_links() => Some(PEOPLE),
            _ if member.is_search() || options.per_url => Some(member.number),
            // Only known crawlers stay apart, so that memory does not grow with the names.
            _ if member.says_it_obeys() => keeps_all_urls.then_some(member.number),
            _ => keeps_all_urls.then_some(OTHER_CRAWLERS),
        };
        sighting.crawler = Some((member.number, purpose_number(member.purpose()) as u8));
        sighting.visit = visitor.map(|it| visit(it, is_violation));
    }

    /// Counts what does not depend on the crawler.
    fn count_client(&mut self, request: &Request<'_>, claim: &Claim, identity: Identity) {
        let (Shared { options, trap, .. }, tally) = (self.shared, &mut self.tally);
        request.time.into_iter().for_each(|time| tally.cover((time, time)));
        if !request.host.is_empty() {
            tally.hosts.add(&request.host);
        }
        if let Some(address) = &request.peer {
            tally.clients.add(address, claim, identity, request.bytes);
        }
        let Some(trap) = trap else { return };
        if identity == Identity::Verified {
            tally.verified.extend(request.peer);
        }
        if trap.check_path(&request.target).is_allowed() {
            return;
        }
        let Some(address) = request.peer else { return tally.trapped_without_address += 1 };
        let is_unchecked = options.dns.is_none() && options.ranges.lists().next().is_none();
        tally.trap(Trapped {
            address,
            requests: 1,
            user_agent: claim.user_agent.to_string(),
            verified: identity == Identity::Verified,
            operator_address: false,
            unverified_crawler: (identity == Identity::Unverified || is_unchecked)
                && claim.member.as_ref().is_some_and(|member| member.purpose().is_some()),
        });
    }

    fn count_novelty<'r>(
        &mut self,
        target: &'r [u8],
        sighting: &Sighting,
        new: &Novelty,
        names: &mut Vec<Hashed<'r>>,
    ) {
        let tally = &mut self.tally;
        tally.distinct_urls += u64::from(new.to_all);
        let Some((crawler, purpose)) = sighting.crawler.filter(|_| new.to_crawler) else { return };
        tally.crawler_distinct_urls += u64::from(new.to_crawlers);
        tally.purpose_distinct_urls[usize::from(purpose)] += u64::from(new.to_purpose);
        tally.crawler(crawler).distinct_urls += 1;
        parameters(target, names);
        let room = tally.shared_room();
        for name in names {
            tally.crawler(crawler).parameters.add_hashed(*name, room);
            if new.to_crawlers {
                tally.crawler_parameters.add_hashed(*name, EXACT);
            }
        }
    }
}

fn identity_of(request: &Request<'_>, member: Option<&Member>, options: &Options) -> Identity {
    let Some((crawler, address)) =
        member.and_then(|member| member.agent.crawler()).zip(request.peer.as_ref())
    else {
        return Identity::Unverified;
    };

    match identity::judge(crawler, *address, &options.ranges, options.dns.as_ref()) {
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

/// Holds a request against the present and the proposed rules, and says whether it is a violation.
fn judge(
    counts: &mut Counts,
    request: &Request<'_>,
    path: &[u8],
    member: &Member,
    options: &Options,
) -> bool {
    let grace = options.grace.as_secs().try_into().unwrap_or(i64::MAX);
    let judgement = member.judge(&request.target, request.time, grace);
    counts.is_judged |= judgement.is_made;
    if path == b"/robots.txt" {
        let status = request.status.unwrap_or(0);
        counts.fetched_robots_txt(status, 1, request.time.unwrap_or(i64::MIN));
        return false;
    }
    counts.last_page = counts.last_page.max(Some(request.time.unwrap_or(i64::MAX)));
    if let Some((time, delay)) = request.time.zip(judgement.delay) {
        counts.pace(time, delay);
    }
    let Some(rule) = judgement.broken else {
        if member.proposed.as_ref().is_some_and(|it| !it.check_path(&request.target).is_allowed()) {
            counts.saved = (counts.saved.0 + 1, counts.saved.1.saturating_add(request.bytes));
        }
        return false;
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
    true
}

/// Fills `names` with the name of each parameter of `target`, once.
fn parameters<'t>(target: &'t [u8], names: &mut Vec<Hashed<'t>>) {
    let all = pairs(target, path_end(target)).map(|[name, _]| &target[name]);
    names.clear();
    names.extend(all.filter(|name| !name.is_empty()).map(Hashed::new));
    keep_each_once(names);
}

/// In lower case, and without a port.
fn bare_host(host: &[u8]) -> Vec<u8> {
    let port = memchr::memrchr(b':', host).filter(|_| !host.ends_with(b"]"));
    host[..port.unwrap_or(host.len())].to_ascii_lowercase()
}

/// The [`bare_host`] of a host or a URL.
pub(crate) fn host_of(given: &str) -> Vec<u8> {
    let origin = SplitUrl::parse(given).ok().and_then(|url| url.origin()?.split_once("://"));
    bare_host(origin.map_or(given, |(_, host)| host).as_bytes())
}

impl Selection {
    fn has_time(&self, request: &Request<'_>) -> bool {
        self.since.is_none_or(|since| request.time.is_some_and(|time| time >= since))
            && self.until.is_none_or(|until| request.time.is_some_and(|time| time < until))
    }

    fn has_host(&self, request: &Request<'_>) -> bool {
        self.host.as_ref().is_none_or(|host| **host == *request.host)
    }
}
