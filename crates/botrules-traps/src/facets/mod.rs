//! Counts the facets of a URL: as parameters, as a list, or as segments of the path.
//!
//! Many other URLs have several parameters, commas or segments too. What tells facets from those is
//! that a small stock of values comes in ever new combinations, so each form is learned from the site.

mod lists;
mod parameters;
mod segments;

pub(crate) use self::lists::List;
pub(crate) use self::segments::Run;
use crate::Anatomy;
use crate::url::Place;

/// From so many facets on, a URL is waste. People come from search to pages with one or two.
pub const DEEP: usize = 4;

/// The facets of one URL.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FacetCount<'a> {
    pub total: usize,
    /// How many parameters are facets.
    pub parameters: usize,
    /// Its longest list.
    pub list: Option<List<'a>>,
    pub run: Option<Run>,
}

/// Where a site has its facets.
#[derive(Debug, Default)]
pub(crate) struct Facets {
    parameters: parameters::Known,
    lists: lists::Known,
    segments: segments::Known,
}

/// What the sample has shown so far.
#[derive(Default)]
pub(crate) struct Lessons<'a> {
    parameters: parameters::Lessons<'a>,
    lists: lists::Lessons<'a>,
    segments: segments::Lessons<'a>,
}

impl<'a> Lessons<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>, has_arrivals: bool) {
        self.parameters.add(anatomy);
        self.lists.add(anatomy);
        self.segments.add(anatomy, has_arrivals);
    }

    pub fn conclude(self) -> Facets {
        Facets {
            parameters: self.parameters.conclude(),
            lists: self.lists.conclude(),
            segments: self.segments.conclude(),
        }
    }
}

impl Facets {
    pub fn lessons<'a>() -> Lessons<'a> {
        Lessons::default()
    }

    pub fn count<'a>(&self, anatomy: &Anatomy<'a>) -> FacetCount<'a> {
        let (parameters, run) = (self.parameters.count(anatomy), self.segments.run(anatomy));
        let total = parameters + run.map_or(0, |run| run.facets);
        let mut count = FacetCount { total, parameters, list: None, run };
        if !lists::may_have_any(anatomy.url) {
            return count;
        }
        for list in self.lists.of(anatomy) {
            // One of its items may be counted already, as a parameter or a segment.
            let is_counted = match list.place {
                Place::Parameter(parameter) => self.parameters.is_facet(parameter),
                Place::Segment(place) => run.is_some_and(|run| run.first <= place),
            };
            count.total += list.length - usize::from(is_counted).min(count.total);
            if count.list.is_none_or(|longest| longest.length < list.length) {
                count.list = Some(list);
            }
        }
        count
    }
}
