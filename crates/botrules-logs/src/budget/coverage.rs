//! A search crawler's requests beside the sitemap.

use std::cmp::Reverse;

use botrules_traps::Anatomy;
use foldhash::HashMap;
use serde::Serialize;

use super::{DAY, most_requested};
use crate::Count;
use crate::top::least;
use crate::url_list::Listed;
use crate::urls::{Visits, requests};

/// The most URLs in each list.
const URLS: usize = 1_000;
/// Each range of days by its name and its end.
const AGES: [(&str, u64); 5] =
    [("0", 0), ("1-7", 7), ("8-30", 30), ("31-90", 90), ("91+", u64::MAX)];

/// What a crawler has made of the sitemap, within the time of the log.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Coverage {
    /// How many different URLs the sitemap lists.
    pub listed: u64,
    /// How many of them the crawler never requested.
    pub never_crawled: u64,
    /// The first 1,000 of those.
    pub never_crawled_urls: Vec<String>,
    /// How many pages it requested that are not listed. Images, styles and scripts are no pages.
    pub not_listed: u64,
    /// The 1,000 of those that it requested most.
    pub not_listed_urls: Vec<Count>,
    /// The listed URLs by the whole days from their last visit to the end of the log.
    pub days_since_visit: Vec<Count>,
    /// The 1,000 listed URLs whose last visit is longest ago.
    pub longest_unvisited: Vec<LastVisit>,
}

/// When a URL was last requested.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LastVisit {
    /// Its path and query.
    pub url: String,
    /// The whole days from then to the end of the log.
    pub days: u64,
}

/// The URLs that one crawler requested.
#[derive(Default)]
pub(super) struct Sightings<'a> {
    /// The listed ones by their numbers, with the time of the last visit.
    listed: HashMap<usize, Option<i64>>,
    others: Vec<(&'a str, u64)>,
}

impl<'a> Sightings<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>, number: Option<usize>, visits: &[Visits]) {
        match number {
            Some(number) => self.saw(number, visits.iter().filter_map(Visits::last).max()),
            None if anatomy.is_resource => {}
            None => self.others.push((anatomy.url.target, requests(visits))),
        }
    }

    fn saw(&mut self, number: usize, time: Option<i64>) {
        let last = self.listed.entry(number).or_default();
        *last = time.max(*last);
    }

    pub fn merge(&mut self, other: Sightings<'a>) {
        other.listed.into_iter().for_each(|(number, time)| self.saw(number, time));
        self.others.extend(other.others);
    }

    pub fn coverage(self, listed: &Listed<'_>, end: Option<i64>) -> Coverage {
        let never =
            listed.targets.iter().enumerate().filter(|(it, _)| !self.listed.contains_key(it));
        let ages = self.listed.iter().filter_map(|(&number, &last)| {
            Some((
                Reverse((end? - last?).unsigned_abs() / DAY.unsigned_abs()),
                listed.targets[number],
            ))
        });
        let ages = Vec::from_iter(ages);
        let mut ranges = AGES.map(|(name, _)| Count { name: name.into(), count: 0 });
        for (Reverse(days), _) in &ages {
            ranges[AGES.partition_point(|(_, end)| end < days)].count += 1;
        }
        let mut others = most_requested(self.others, usize::MAX);
        let not_listed = others.len() as u64;
        others.truncate(URLS);
        let last_visit =
            |(Reverse(days), url): (Reverse<u64>, &str)| LastVisit { url: url.into(), days };
        Coverage {
            listed: listed.targets.len() as u64,
            never_crawled: (listed.targets.len() - self.listed.len()) as u64,
            never_crawled_urls: never.take(URLS).map(|(_, &url)| url.into()).collect(),
            not_listed,
            not_listed_urls: others,
            days_since_visit: if ages.is_empty() { Vec::new() } else { ranges.into() },
            longest_unvisited: least(ages, URLS).into_iter().map(last_visit).collect(),
        }
    }
}
