//! The crawl budget: where each search crawler's requests go.

mod coverage;
mod tables;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use botrules_traps::{Anatomy, DEEP, Site, Visit};
use foldhash::{HashMap, HashMapExt};
use serde::Serialize;

use self::coverage::Sightings;
pub use self::coverage::{Coverage, LastVisit};
pub use self::tables::Table;
pub(crate) use self::tables::code;
use crate::Count;
use crate::roster::{Member, Members};
use crate::top::{Hashed, keep_each_once, least};
use crate::url_list::Listed;
use crate::urls::{self, Visitor, Visits};

pub(crate) const DAY: i64 = 86_400;
/// The most folders, templates or parameters that are listed, and the most URLs for one status.
const TOP: usize = 50;
const FACETS: [&str; DEEP + 1] = ["0", "1", "2", "3", "4+"];

/// Where one search crawler's requests go. Spoofed ones are left out.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Budget {
    /// By the path's first folder, the 50 busiest first.
    pub folders: Vec<Share>,
    /// By URL template, such as `/product/*/reviews`.
    pub templates: Vec<Share>,
    /// By query parameter. A request counts for each parameter that it has.
    pub parameters: Vec<Share>,
    /// By the number of facets, from `0` to `4+`.
    pub facets: Vec<Share>,
    /// For each redirect and each error, the 50 URLs that got it most.
    pub status_urls: BTreeMap<u16, Vec<Count>>,
    /// How the requests compare with the sitemap, if one was given.
    pub sitemap: Option<Coverage>,
    /// The requests before the time of a comparison, if one was given.
    pub before: Option<Share>,
    /// The requests from that time on.
    pub after: Option<Share>,
}

/// A part of a crawler's requests.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// What they have in common.
    pub name: String,
    /// How many.
    pub requests: u64,
    /// The different URLs.
    pub distinct_urls: u64,
    /// The bytes as logged.
    pub bytes: u64,
    /// The requests by status.
    pub statuses: BTreeMap<u16, u64>,
    /// The requests before the time of a comparison, and those from then on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before_and_after: Option<[u64; 2]>,
}

impl Share {
    /// Adds the visits of one URL.
    fn add<'v>(&mut self, all: impl IntoIterator<Item = &'v Visits>) {
        let before = self.requests;
        for visits in all {
            let requests = u64::from(visits.requests);
            self.requests += requests;
            self.bytes = self.bytes.saturating_add(visits.bytes);
            *self.statuses.entry(visits.outcome.status()).or_default() += requests;
            if let Some(period) = visits.outcome.period() {
                self.before_and_after.get_or_insert_default()[period] += requests;
            }
        }
        self.distinct_urls += u64::from(self.requests > before);
    }

    fn merge(&mut self, other: Share) {
        self.requests += other.requests;
        self.distinct_urls += other.distinct_urls;
        self.bytes = self.bytes.saturating_add(other.bytes);
        other
            .statuses
            .into_iter()
            .for_each(|(status, more)| *self.statuses.entry(status).or_default() += more);
        if let Some(more) = other.before_and_after {
            let own = self.before_and_after.get_or_insert_default();
            *own = [own[0] + more[0], own[1] + more[1]];
        }
    }
}

/// How the URLs of `table` show the site to be built.
pub(crate) fn learn_site(table: &urls::Table) -> Site {
    let is_taken = Site::sampler(table.len());
    let sample = table.in_parts(|rows| {
        Vec::from_iter(rows.filter(|row| is_taken(row.target())).map(|row| Visit {
            target: row.target(),
            has_arrivals: row.arrivals() > 0,
            ..Visit::default()
        }))
    });
    Site::learn(&sample.concat())
}

/// The shares of one crawler, by the hashes of their names.
#[derive(Default)]
struct Shares(HashMap<u64, Share>);

impl Shares {
    fn add(&mut self, name: Hashed<'_>, visits: &[Visits]) {
        let new = || Share { name: String::from_utf8_lossy(name.text).into(), ..Share::default() };
        self.0.entry(name.hash).or_insert_with(new).add(visits);
    }

    fn merge(&mut self, other: Shares) {
        for (hash, more) in other.0 {
            match self.0.entry(hash) {
                Entry::Occupied(own) => own.into_mut().merge(more),
                Entry::Vacant(place) => _ = place.insert(more),
            }
        }
    }

    fn busiest(self) -> Vec<Share> {
        let mut all = Vec::from_iter(self.0.into_values());
        all.sort_unstable_by(|a, b| (b.requests, &a.name).cmp(&(a.requests, &b.name)));
        all.truncate(TOP);
        all
    }
}

/// The names of the shares that one URL belongs to.
struct Names<'a> {
    folder: Hashed<'a>,
    template: Hashed<'a>,
    parameters: &'a [Hashed<'a>],
    facets: Hashed<'a>,
}

/// What is summed for one crawler.
#[derive(Default)]
struct Sums<'a> {
    /// By folder, template, parameter and facets.
    shares: [Shares; 4],
    periods: [Share; 2],
    status_urls: BTreeMap<u16, Vec<(&'a str, u64)>>,
    sightings: Sightings<'a>,
}

impl<'a> Sums<'a> {
    fn add(&mut self, target: &'a str, names: &Names<'_>, visits: &[Visits]) {
        let [folders, templates, parameters, facets] = &mut self.shares;
        folders.add(names.folder, visits);
        templates.add(names.template, visits);
        names.parameters.iter().for_each(|&name| parameters.add(name, visits));
        facets.add(names.facets, visits);
        for (period, share) in self.periods.iter_mut().enumerate() {
            share.add(visits.iter().filter(|it| it.outcome.period() == Some(period)));
        }
        for visits in visits.iter().filter(|it| matches!(it.outcome.status(), 300..=303 | 305..)) {
            let urls = self.status_urls.entry(visits.outcome.status()).or_default();
            urls.push((target, visits.requests.into()));
        }
    }

    fn merge(&mut self, other: Sums<'a>) {
        self.shares.iter_mut().zip(other.shares).for_each(|(own, more)| own.merge(more));
        self.periods.iter_mut().zip(other.periods).for_each(|(own, more)| own.merge(more));
        for (status, urls) in other.status_urls {
            self.status_urls.entry(status).or_default().extend(urls);
        }
        self.sightings.merge(other.sightings);
    }
}

/// What the budget is held against.
pub(crate) struct Frame<'a> {
    pub site: &'a Site,
    pub listed: Option<&'a Listed<'a>>,
    pub is_compared: bool,
    /// The time of the log's last request.
    pub end: Option<i64>,
}

/// The budget of each search crawler.
pub(crate) fn all(
    table: &urls::Table,
    members: &Members,
    frame: &Frame<'_>,
) -> HashMap<Visitor, Budget> {
    let is_search =
        |(visitor, _): &(Visitor, _)| members.get(*visitor).is_some_and(Member::is_search);
    let parts = table.in_parts(|rows| {
        let mut sums = HashMap::<Visitor, Sums<'_>>::default();
        let facets = FACETS.map(|name| Hashed::whole(name.as_bytes()));
        let (mut anatomy, mut parameters) = (Anatomy::default(), Vec::new());
        for row in rows.filter(|row| row.by_crawler().any(|it| is_search(&it))) {
            frame.site.dissect(row.target(), &mut anatomy);
            parameters.clear();
            parameters.extend(anatomy.parameter_names().map(|it| Hashed::whole(it.as_bytes())));
            keep_each_once(&mut parameters);
            let names = Names {
                folder: Hashed::whole(anatomy.folder().as_bytes()),
                template: Hashed::whole(anatomy.template.as_bytes()),
                parameters: &parameters,
                facets: facets[anatomy.facet_count().min(DEEP)],
            };
            let number = frame.listed.map(|listed| listed.number(anatomy.url.target));
            for (crawler, visits) in row.by_crawler().filter(is_search) {
                let sums = sums.entry(crawler).or_default();
                sums.add(anatomy.url.target, &names, visits);
                number.into_iter().for_each(|number| sums.sightings.add(&anatomy, number, visits));
            }
        }
        sums
    });
    let mut all = HashMap::<Visitor, Sums<'_>>::default();
    parts
        .into_iter()
        .flatten()
        .for_each(|(crawler, sums)| all.entry(crawler).or_default().merge(sums));
    all.into_iter().map(|(crawler, sums)| (crawler, budget(sums, frame))).collect()
}

fn budget(sums: Sums<'_>, frame: &Frame<'_>) -> Budget {
    let [folders, templates, parameters, mut facets] = sums.shares.map(Shares::busiest);
    facets.sort_by(|a, b| a.name.cmp(&b.name));
    let [before, after] = sums.periods;
    let period = |name: &str, share| {
        frame.is_compared.then(|| Share { name: name.into(), before_and_after: None, ..share })
    };
    let status_urls =
        sums.status_urls.into_iter().map(|(status, urls)| (status, most_requested(urls, TOP)));
    Budget {
        folders,
        templates,
        parameters,
        facets,
        status_urls: status_urls.collect(),
        sitemap: frame.listed.map(|listed| sums.sightings.coverage(listed, frame.end)),
        before: period("before", before),
        after: period("after", after),
    }
}

/// The first `most` of `urls`, where one URL may come several times.
pub(crate) fn most_requested(urls: Vec<(&str, u64)>, most: usize) -> Vec<Count> {
    let mut sums = HashMap::<_, u64>::with_capacity(urls.len());
    urls.into_iter().for_each(|(url, requests)| *sums.entry(url).or_default() += requests);
    let urls =
        least(sums.into_iter().map(|(url, requests)| (Reverse(requests), url)).collect(), most);
    urls.into_iter().map(|(Reverse(count), url)| Count { name: url.into(), count }).collect()
}
