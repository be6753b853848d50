//! Broken relative links: `/shop/help/help/help/`.

use foldhash::{HashMap, HashSet};

use crate::names::is_facet_name;
use crate::url::{DEPTH_LIMIT, is_number};
use crate::{Anatomy, hash};

/// The hashes of the segments that some URLs have four times or more. Sound ones may have one thrice.
pub(super) struct Loops(HashSet<u64>);

/// Each segment that a path has at least so many `times`, from the place of that repeat.
fn repeats<'s, 'a>(
    anatomy: &'s Anatomy<'a>,
    times: usize,
) -> impl Iterator<Item = &'a str> + use<'s, 'a> {
    let segments = anatomy.segments.iter().copied().take(DEPTH_LIMIT);
    let is_word =
        |segment: &str| segment.len() > 1 && !is_number(segment) && !is_facet_name(segment);
    segments.clone().enumerate().skip(times - 1).filter_map(move |(place, segment)| {
        let before = segments.clone().take(place).filter(|earlier| *earlier == segment);
        (before.count() + 1 == times && is_word(segment)).then_some(segment)
    })
}

impl Loops {
    pub fn lessons() -> Lessons {
        Lessons(HashMap::default())
    }

    pub fn repeat<'a>(&self, anatomy: &Anatomy<'a>) -> Option<&'a str> {
        if self.0.is_empty() || anatomy.facets.run.is_some() {
            return None;
        }
        repeats(anatomy, 2).find(|segment| self.0.contains(&hash(segment)))
    }
}

/// For each segment, the URLs that have it three times, and whether any has it four times.
pub(super) struct Lessons(HashMap<u64, (usize, bool)>);

impl Lessons {
    pub fn add(&mut self, anatomy: &Anatomy<'_>) {
        repeats(anatomy, 3).for_each(|segment| self.0.entry(hash(segment)).or_default().0 += 1);
        repeats(anatomy, 4).for_each(|segment| self.0.entry(hash(segment)).or_default().1 = true);
    }

    pub fn conclude(self) -> Loops {
        let growing = self.0.into_iter().filter(|(_, (urls, grows))| *urls >= 3 && *grows);
        Loops(growing.map(|(segment, _)| segment).collect())
    }
}
