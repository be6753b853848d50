//! Facets as segments at the end of the path: `/brand-alva/size-m/`, `/brand/alva/size/m/` or `/alva/m/`.
//!
//! In a tree of pages, a name has one depth. A facet floats, since those before it are optional.

use foldhash::{HashMap, HashSet};

use super::DEEP;
use crate::names::{announces_facets, is_facet_name};
use crate::{Anatomy, hash};

/// The segments of a path that are facets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    /// The number of the first.
    pub first: usize,
    pub facets: usize,
    /// How many segments each facet takes.
    pub step: usize,
}

/// The name in `brand-alva`, or else the whole segment.
fn key(segment: &str) -> &str {
    let end = segment.bytes().position(|byte| matches!(byte, b'-' | b'_' | b':' | b'='));
    &segment[..end.filter(|&end| end > 0).unwrap_or(segment.len())]
}

/// The segments up to those that pick a page.
fn segments<'s, 'a>(anatomy: &'s Anatomy<'a>) -> &'s [&'a str] {
    let segments = anatomy.segments.strip_suffix(&[""]).unwrap_or(&anatomy.segments);
    &segments[..segments.len().saturating_sub(anatomy.paging_segments())]
}

/// The longest run at the end, after the first segment, in which each facet starts with a key.
fn run(segments: &[&str], step: usize, is_key: impl Fn(&str) -> bool) -> Option<Run> {
    let starts = segments.get(1..)?.rchunks_exact(step).map(|facet| facet[0]);
    let facets = starts.take_while(|segment| is_key(segment)).count();
    (facets > 0).then(|| Run { first: segments.len() - facets * step, facets, step })
}

/// By the hash of a section.
#[derive(Debug, Default)]
pub(super) struct Known(HashMap<u64, Keys>);

#[derive(Debug)]
struct Keys {
    floating: HashSet<u64>,
    step: usize,
}

impl Keys {
    fn run(&self, segments: &[&str]) -> Option<Run> {
        let is_key = |segment: &str| {
            let key = key(segment);
            !announces_facets(segment) && (self.floating.contains(&hash(key)) || is_facet_name(key))
        };
        run(segments, self.step, is_key)
    }
}

impl Known {
    pub fn run(&self, anatomy: &Anatomy<'_>) -> Option<Run> {
        anatomy.segments.get(1).filter(|second| !second.is_empty())?;
        if let Some(keys) = self.0.get(&hash(anatomy.section())) {
            return keys.run(segments(anatomy));
        }
        // Where the site has shown too little, only several well-known names count.
        anatomy.segments.get(2).filter(|it| !it.is_empty())?;
        let segments = segments(anatomy);
        let has_value =
            |segment: &str| key(segment).len() < segment.len() && is_facet_name(key(segment));
        let runs = [run(segments, 1, has_value), run(segments, 2, is_facet_name)];
        runs.into_iter().flatten().find(|run| run.facets > 1)
    }
}

/// For each section, its paths, and whether people come to each from search.
#[derive(Default)]
pub(super) struct Lessons<'a>(HashMap<u64, HashMap<Vec<&'a str>, bool>>);

impl<'a> Lessons<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>, has_arrivals: bool) {
        if anatomy.segments.get(1).is_some() {
            let paths = self.0.entry(hash(anatomy.section())).or_default();
            *paths.entry(segments(anatomy).to_vec()).or_default() |= has_arrivals;
        }
    }

    pub fn conclude(self) -> Known {
        let learned = self.0.into_iter().filter_map(|(section, it)| Some((section, keys(&it)?)));
        Known(learned.collect())
    }
}

/// The floating keys of one section, if they are facets.
fn keys(paths: &HashMap<Vec<&str>, bool>) -> Option<Keys> {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    paths.keys().filter(|path| path.len() > DEEP).nth(9)?;
    // For each key, a bit for each depth at which it stands.
    let (mut depths, mut uses) = (HashMap::<_, u64>::default(), HashMap::<_, usize>::default());
    for (depth, segment) in paths.keys().flat_map(|path| path.iter().enumerate().skip(1).take(63)) {
        *depths.entry(key(segment)).or_default() |= 1 << depth;
        *uses.entry(*segment).or_default() += 1;
    }
    depths.retain(|_, depths| depths.count_ones() > 1);
    // Where a name and its value take a segment each, both float by twos.
    let by_twos = depths.values().filter(|&depths| depths & EVEN == 0 || depths & !EVEN == 0);
    let step = if by_twos.count() * 10 >= depths.len() * 9 { 2 } else { 1 };
    let mut keys = Keys { floating: depths.keys().map(|key| hash(key)).collect(), step };
    keys.floating.extend(first_key(paths.keys(), &keys).map(hash));

    let mut evidence = Evidence::default();
    for (path, &has_arrivals) in paths {
        match keys.run(path).filter(|run| run.facets >= DEEP) {
            Some(run) => evidence.add_deep(path, run, has_arrivals, &uses),
            None => evidence.shallow_arrivals += usize::from(has_arrivals),
        }
    }
    evidence.shows_facets(step).then_some(keys)
}

/// Where facets keep an order, the first never floats. It stands before the others, in a place where
/// they can start too. Subcategories do that as well, but they are many.
fn first_key<'p, 'a: 'p>(
    paths: impl Iterator<Item = &'p Vec<&'a str>>,
    keys: &Keys,
) -> Option<&'a str> {
    let runs = Vec::from_iter(paths.filter_map(|path| Some((path, keys.run(path)?.first))));
    let starts = HashSet::from_iter(runs.iter().map(|(_, first)| *first));
    let before = runs.iter().filter_map(|(path, first)| {
        let segment = path[first.checked_sub(keys.step).filter(|place| starts.contains(place))?];
        (keys.step == 2 || key(segment).len() < segment.len()).then(|| key(segment))
    });
    let mut counts = HashMap::<_, usize>::default();
    before.for_each(|key| *counts.entry(key).or_default() += 1);
    let all: usize = counts.values().sum();
    counts.into_iter().find(|(_, count)| count * 5 >= all * 4).map(|(key, _)| key)
}

/// What the paths with long runs are like.
#[derive(Default)]
struct Evidence<'a> {
    deep: usize,
    with_own_segment: usize,
    with_repeated_key: usize,
    announced: usize,
    deep_arrivals: usize,
    shallow_arrivals: usize,
    keys: HashSet<&'a str>,
    segments: HashSet<&'a str>,
    combinations: HashSet<u64>,
}

impl<'a> Evidence<'a> {
    fn add_deep(
        &mut self,
        path: &[&'a str],
        run: Run,
        has_arrivals: bool,
        uses: &HashMap<&str, usize>,
    ) {
        let facets = &path[run.first..];
        let keys = HashSet::from_iter(facets.iter().step_by(run.step).map(|segment| key(segment)));
        self.deep += 1;
        self.with_own_segment += usize::from(facets.iter().any(|it| uses.get(it) == Some(&1)));
        self.with_repeated_key += usize::from(keys.len() < run.facets);
        self.announced += usize::from(path.iter().any(|segment| announces_facets(segment)));
        self.deep_arrivals += usize::from(has_arrivals);
        self.combinations.insert(keys.iter().map(|key| hash(key)).fold(0, u64::wrapping_add));
        self.keys.extend(keys);
        self.segments.extend(facets);
    }

    /// Words float in a manual or a tree of source files too, so something more must speak for facets.
    fn shows_facets(&self, step: usize) -> bool {
        let combines = self.deep >= 10 && self.with_own_segment * 2 <= self.deep;
        let is_loop = self.with_repeated_key * 2 > self.deep;
        let has_known_names = self.keys.iter().filter(|key| is_facet_name(key)).count() > 1;
        let has_names_and_values = (step == 2 || self.segments.len() >= 2 * self.keys.len())
            && self.keys.len() <= 30
            && self.combinations.len() >= 5
            && self.with_repeated_key * 20 <= self.deep;
        let only_shallow_ones_rank = !is_loop
            && self.shallow_arrivals >= 10
            && self.deep_arrivals * 100 <= self.shallow_arrivals
            && self.deep >= 50
            && self.combinations.len() > self.keys.len();
        let is_announced = self.announced * 2 > self.deep;
        combines
            && (has_known_names || has_names_and_values || is_announced || only_shallow_ones_rank)
    }
}
