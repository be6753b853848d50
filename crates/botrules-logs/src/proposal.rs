//! What a proposed robots.txt would have done: first the harm, then the savings.

use std::cmp::Reverse;

use botrules::{Agent, Robots, Rules};
use botrules_reason::MAIN_SEARCH_CRAWLERS;
use botrules_traps::Url;
use foldhash::HashMap;
use serde::Serialize;

use crate::arrivals::is_paid;
use crate::budget::most_requested;
use crate::roster::Members;
use crate::tally::Tally;
use crate::top::least;
use crate::url_list::Listed;
use crate::urls::{Row, requests};
use crate::{Count, Options};

/// The most URLs in each list.
const URLS: usize = 1_000;

/// What a file would have closed and saved.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Proposal {
    /// Up to 1,000 URLs that it closes although people come to them from search or the sitemap lists
    /// them. Those that are open now come first, and among them the most visited.
    pub accidents: Vec<Accident>,
    /// How many such URLs are open now.
    pub new_accidents: u64,
    /// How many the present file closes too.
    pub old_accidents: u64,
    /// The rules behind the new accidents, each with how many it causes.
    pub accident_rules: Vec<Count>,
    /// How many of [`Proposal::search_urls_closed`] are images, styles, scripts or data that pages load.
    pub resources_closed: u64,
    /// The 20 of those that were fetched most.
    pub resources: Vec<Count>,
    /// The most requests that it would have saved: those of the crawlers that obey robots.txt. A
    /// crawler may spend them on other URLs.
    pub saved_requests: u64,
    /// Their bytes.
    pub saved_bytes: u64,
    /// The other crawlers that requested URLs which it closes, each with those requests.
    pub not_obeying: Vec<Count>,
    /// How many URLs it closes that search crawlers fetched with success.
    pub search_urls_closed: u64,
    /// The 1,000 of those that were fetched most.
    pub search_urls: Vec<Count>,
}

/// A URL that a proposed file closes, and probably should not.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Accident {
    /// Its path and query.
    pub url: String,
    /// How often people came to it from a search engine.
    pub arrivals: u64,
    /// Whether the sitemap lists it.
    pub in_sitemap: bool,
    /// The search crawlers to which it is closed.
    pub agents: Vec<String>,
    /// The line that closes it to the first of them.
    pub line: usize,
    /// That rule as written.
    pub rule: String,
    /// Whether the present file closes it to them too.
    pub was_closed: bool,
}

/// A search crawler with its present and its proposed rules.
struct Reader {
    name: String,
    is_main: bool,
    present: Option<Rules>,
    proposed: Rules,
}

impl Reader {
    fn was_open(&self, url: &str) -> bool {
        self.present.as_ref().is_none_or(|rules| rules.check_path(url).is_allowed())
    }

    /// Whether the proposed file closes `url`, and the present one does so too or not, as `was_closed` says.
    /// A lesser crawler that is shut out already is so on purpose.
    fn closes(&self, url: &str, was_closed: bool) -> bool {
        !self.proposed.check_path(url).is_allowed()
            && self.was_open(url) != was_closed
            && (self.is_main || !was_closed)
    }

    fn rule(&self, url: &str) -> Option<(usize, String)> {
        self.proposed.check_path(url).rule().map(|rule| (rule.line(), rule.text().into()))
    }
}

/// Whether it was closed before, its arrivals, a URL, and whether it is listed: in the order of a report.
type Closed<'a> = (bool, Reverse<u64>, &'a str, bool);

pub(crate) fn of(
    proposed: &Robots,
    rows: &[Row<'_>],
    listed: Option<&Listed<'_>>,
    (tally, members): (&Tally, &Members),
    options: &Options,
) -> Proposal {
    let (mut saved, mut not_obeying) = ((0, 0_u64), Vec::new());
    for (member, counts) in tally.each_crawler(members).filter(|(_, counts)| counts.saved.0 > 0) {
        match counts.obeys(member) {
            true => saved = (saved.0 + counts.saved.0, saved.1.saturating_add(counts.saved.1)),
            false => not_obeying.push((member.agent.name(), counts.saved.0)),
        }
    }
    let readers = readers(proposed, members, options);
    let closed = wanted_and_closed(rows, listed, &readers);
    let new = closed.iter().filter(|(was_closed, ..)| !was_closed).map(|&(_, _, url, _)| url);
    let rules =
        new.filter_map(|url| Some(readers.iter().find(|it| it.closes(url, false))?.rule(url)?.1));
    let rules = Vec::from_iter(rules);
    let (new_accidents, old_accidents) = (rules.len() as u64, (closed.len() - rules.len()) as u64);
    let accidents =
        least(closed, URLS).into_iter().filter_map(|it| accident(it, &readers)).collect();
    let mut search_urls = most_requested(fetched_and_closed(rows, members), usize::MAX);
    let search_urls_closed = search_urls.len() as u64;
    let resources = search_urls.iter().filter(|url| Url::new(&url.name).is_resource());
    let (resources_closed, resources) =
        (resources.clone().count() as u64, resources.take(20).cloned().collect());
    search_urls.truncate(URLS);
    Proposal {
        accidents,
        new_accidents,
        old_accidents,
        accident_rules: most_requested(rules.iter().map(|rule| (&**rule, 1)).collect(), usize::MAX),
        resources_closed,
        resources,
        saved_requests: saved.0,
        saved_bytes: saved.1,
        not_obeying: most_requested(not_obeying, usize::MAX),
        search_urls_closed,
        search_urls,
    }
}

/// The main search crawlers, and the others that came.
fn readers(proposed: &Robots, members: &Members, options: &Options) -> Vec<Reader> {
    let present = options.robots.iter().max_by_key(|version| version.since);
    let others = members.iter().filter(|it| it.is_search()).map(|it| it.agent.name());
    let mut others = Vec::from_iter(others.filter(|name| !MAIN_SEARCH_CRAWLERS.contains(name)));
    others.sort_unstable();
    let reader = |name: &str| {
        let agent = Agent::named(name);
        Reader {
            name: name.into(),
            is_main: MAIN_SEARCH_CRAWLERS.contains(&name),
            present: present.map(|version| version.robots.rules_for(&agent)),
            proposed: proposed.rules_for(&agent),
        }
    };
    MAIN_SEARCH_CRAWLERS.into_iter().chain(others).map(reader).collect()
}

fn wanted_and_closed<'a>(
    rows: &[Row<'a>],
    listed: Option<&Listed<'a>>,
    readers: &[Reader],
) -> Vec<Closed<'a>> {
    // For each URL, its arrivals and whether it is listed.
    let listed_urls = listed.iter().flat_map(|listed| &listed.targets);
    let mut wanted = HashMap::from_iter(listed_urls.map(|&url| (url, (0, true))));
    for row in rows.iter().filter(|row| row.arrivals() > 0 && !is_paid(row.target())) {
        let as_listed = listed.and_then(|it| Some(it.targets[it.number(row.target())?]));
        wanted.entry(as_listed.unwrap_or(row.target())).or_insert((0, false)).0 += row.arrivals();
    }
    let closed = wanted.into_iter().filter_map(|(url, (arrivals, in_sitemap))| {
        let was_closed =
            [false, true].into_iter().find(|&was| readers.iter().any(|it| it.closes(url, was)))?;
        Some((was_closed, Reverse(arrivals), url, in_sitemap))
    });
    closed.collect()
}

fn accident(
    (was_closed, Reverse(arrivals), url, in_sitemap): Closed<'_>,
    readers: &[Reader],
) -> Option<Accident> {
    let mut closing = readers.iter().filter(|reader| reader.closes(url, was_closed));
    let agents = closing.clone().map(|reader| reader.name.clone()).collect();
    let (line, rule) = closing.next()?.rule(url)?;
    Some(Accident { url: url.into(), arrivals, in_sitemap, agents, line, rule, was_closed })
}

/// Each URL that is newly closed to a search crawler which fetched it, with those requests.
fn fetched_and_closed<'a>(rows: &[Row<'a>], members: &Members) -> Vec<(&'a str, u64)> {
    let mut urls = Vec::new();
    for row in rows {
        for (crawler, visits) in row.by_crawler() {
            let rules = members
                .get(crawler)
                .filter(|it| it.is_search())
                .and_then(|it| it.proposed.as_ref());
            let fetched =
                visits.iter().filter(|it| it.outcome.is_page() && !it.outcome.is_violation());
            if let count @ 1.. = requests(fetched)
                && row.target() != "/robots.txt"
                && rules.is_some_and(|rules| !rules.check_path(row.target()).is_allowed())
            {
                urls.push((row.target(), count));
            }
        }
    }
    urls
}
