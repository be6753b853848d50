//! Sorts a site's URLs into those that are waste, those that must stay open, and the doubtful rest.

use foldhash::HashMap;

use crate::facets::DEEP;
use crate::names::Role;
use crate::signs::{Cause, Detector, Sign};
use crate::twins::Twins;
use crate::{Anatomy, Trap, Visit, hash, in_parts};

/// So many URLs of each cause are kept, to write rules from.
const EXAMPLES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// With the first of its traps.
    Waste(Trap),
    Kept(Kept),
    /// A rule may close it in passing, but none is written for it.
    Doubtful(Doubt),
}

/// Why a URL must stay open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kept {
    /// The owner has listed it.
    Listed,
    /// People come to it from search.
    Arrivals,
    /// It is an image, a style, a script, or data that a page loads.
    Resource,
    /// It has a trap's parameter, but such pages are never linked without it.
    OnlyWay,
    /// It is a later page of a list.
    Pagination,
    /// Nothing marks it as waste.
    Page,
}

/// Why it is disputable whether a URL should be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// It has a tracking parameter, and a canonical keeps the value of links to it.
    Tracking,
    /// It combines three facets.
    ThreeFacets,
    /// It has no page.
    NotServed,
    /// It is [kept](Kept::OnlyWay) although it has a trap's parameter.
    OnlyWay,
}

impl Doubt {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Doubt::Tracking => "tracking",
            Doubt::ThreeFacets => "three-facets",
            Doubt::NotServed => "not-served",
            Doubt::OnlyWay => "only-way",
        }
    }
}

/// The wasted URLs with one cause.
#[derive(Default)]
pub(crate) struct Waste<'a> {
    pub urls: usize,
    pub requests: u64,
    pub moved: u64,
    /// The URLs with the same sign that are listed, or that people reach from search.
    pub wanted_urls: usize,
    /// Those with the least hashes.
    pub examples: Vec<(u64, &'a str)>,
}

impl<'a> Waste<'a> {
    fn add(&mut self, visit: &Visit<'a>) {
        self.urls += usize::from(visit.worth() > 0);
        self.requests += visit.worth();
        self.moved += u64::from(visit.moved);
        self.examples.push((hash(visit.target), visit.target));
        if self.examples.len() >= 4 * EXAMPLES {
            self.trim();
        }
    }

    fn trim(&mut self) {
        self.examples.sort_unstable();
        self.examples.truncate(EXAMPLES);
    }
}

impl Visit<'_> {
    /// The requests that speak for a rule. Crawlers must see a 301 or a 404, to forget the URL.
    pub(crate) fn worth(&self) -> u64 {
        self.requests.saturating_sub(self.moved).saturating_sub(self.gone).into()
    }
}

/// The standing of each URL, and the waste by cause.
#[derive(Default)]
pub(crate) struct Survey<'a> {
    pub standings: Vec<Standing>,
    pub causes: HashMap<Cause, Waste<'a>>,
    twins: Twins,
}

impl<'a> Survey<'a> {
    pub fn of(visits: &[Visit<'a>], detector: &Detector) -> Self {
        let parts = in_parts(visits, |part| {
            let (mut survey, mut anatomy, mut signs) =
                (Survey::default(), Anatomy::default(), Vec::new());
            for visit in part {
                detector.site.dissect(visit.target, &mut anatomy);
                detector.find(&anatomy, &mut signs);
                survey.add(visit, &anatomy, &signs, standing(visit, &anatomy, &signs, detector));
            }
            survey
        });
        let mut survey = parts.into_iter().reduce(Survey::merged).unwrap_or_default();
        survey.causes.values_mut().for_each(Waste::trim);
        survey
            .twins
            .only_ways()
            .for_each(|it| survey.standings[it] = Standing::Kept(Kept::OnlyWay));
        survey
    }

    fn add(
        &mut self,
        visit: &Visit<'a>,
        anatomy: &Anatomy<'a>,
        signs: &[Sign<'a>],
        standing: Standing,
    ) {
        let place = self.standings.len();
        self.standings.push(standing);
        let is_waste = matches!(standing, Standing::Waste(_)) && visit.requests > 0;
        if is_waste {
            signs.iter().for_each(|sign| self.causes.entry(sign.cause()).or_default().add(visit));
        }
        if visit.is_listed || visit.has_arrivals {
            signs.iter().for_each(|it| self.causes.entry(it.cause()).or_default().wanted_urls += 1);
        }
        if visit.is_served && (is_waste || signs.is_empty()) {
            self.twins.add(place, anatomy, signs);
        }
    }

    fn merged(mut self, other: Survey<'a>) -> Self {
        let offset = self.standings.len();
        self.standings.extend(other.standings);
        self.twins.merge(other.twins, offset);
        for (cause, more) in other.causes {
            let own = self.causes.entry(cause).or_default();
            (own.urls, own.requests) = (own.urls + more.urls, own.requests + more.requests);
            (own.moved, own.wanted_urls) =
                (own.moved + more.moved, own.wanted_urls + more.wanted_urls);
            own.examples.extend(more.examples);
        }
        self
    }
}

fn standing(
    visit: &Visit<'_>,
    anatomy: &Anatomy<'_>,
    signs: &[Sign<'_>],
    detector: &Detector,
) -> Standing {
    match signs.first() {
        _ if visit.is_listed => Standing::Kept(Kept::Listed),
        _ if visit.has_arrivals => Standing::Kept(Kept::Arrivals),
        _ if anatomy.is_resource && visit.is_served && !detector.is_in_loop(anatomy) => {
            Standing::Kept(Kept::Resource)
        }
        Some(sign) if !anatomy.is_resource => Standing::Waste(sign.trap),
        _ if !visit.is_served || anatomy.is_resource => Standing::Doubtful(Doubt::NotServed),
        _ if anatomy.facet_count() == DEEP - 1 => Standing::Doubtful(Doubt::ThreeFacets),
        _ if anatomy.has(Role::Tracking) => Standing::Doubtful(Doubt::Tracking),
        _ if anatomy.is_paged() => Standing::Kept(Kept::Pagination),
        _ => Standing::Kept(Kept::Page),
    }
}
