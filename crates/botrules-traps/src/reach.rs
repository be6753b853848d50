//! Matches every candidate against every URL, with the matcher that judges robots.txt.

use botrules::engine::{self, FullIndex};
use botrules::{Agent, Dialect, Robots, Rule, Rules};
use foldhash::HashMap;

use crate::candidates::Candidate;
use crate::standing::{Kept, Standing};
use crate::{Visit, in_parts};

/// Of the kept URLs that a candidate closes, so many are remembered.
pub(crate) const KEPT_EXAMPLES: usize = 10;

/// The rules for `*` in a file of these `lines`.
pub(crate) fn rules_of(lines: impl Iterator<Item = String>, dialect: Dialect) -> Rules {
    let file = String::from_iter(["User-agent: *\n".into()].into_iter().chain(lines));
    Robots::parse(file).rules_for(&Agent::token("*").with_dialect(dialect))
}

/// How often a text has each of some punctuation marks. A URL needs all that a pattern has, and
/// checking that first spares most of the matching.
#[derive(Clone, Copy)]
struct Punctuation([u8; 16]);

impl Punctuation {
    fn of(text: &[u8]) -> Self {
        const MARKS: &[u8; 16] = b"/?&=,|%-_;:.~+7C";
        let mut counts = [0_u8; 16];
        for byte in text {
            for (count, mark) in counts.iter_mut().zip(MARKS) {
                *count = count.saturating_add(u8::from(byte == mark));
            }
        }
        Punctuation(counts)
    }

    fn has(self, needed: Punctuation) -> bool {
        self.0.iter().zip(needed.0).fold(true, |all, (own, needed)| all & (*own >= needed))
    }
}

/// Finds all candidates that close a URL.
struct Matcher<'c> {
    candidates: &'c [Candidate],
    /// It tells which patterns with wildcards are worth a try.
    index: FullIndex,
    literal: Vec<usize>,
    /// Each candidate's pattern as it is matched.
    patterns: Vec<(Vec<u8>, Punctuation)>,
}

impl<'c> Matcher<'c> {
    fn new(candidates: &'c [Candidate]) -> Self {
        let normal =
            |it: &Candidate| engine::normalize_pattern(Dialect::Google, it.pattern.as_bytes());
        let lines = candidates.iter().map(|it| format!("Disallow: {}\n", it.pattern));
        let is_literal = |&it: &usize| !candidates[it].pattern.trim_end_matches('*').contains('*');
        Matcher {
            candidates,
            index: FullIndex::new(&rules_of(lines, Dialect::Google)),
            literal: (0..candidates.len()).filter(is_literal).collect(),
            patterns: candidates
                .iter()
                .map(normal)
                .map(|it| (it.clone(), Punctuation::of(&it)))
                .collect(),
        }
    }

    fn find(&self, target: &str, found: &mut Vec<u16>) {
        let target = target.as_bytes();
        let punctuation = Punctuation::of(target);
        found.clear();
        let mut try_one = |number: usize| {
            let is_excepted = |it: &String| engine::matches(it.as_bytes(), target);
            let (pattern, needed) = &self.patterns[number];
            if punctuation.has(*needed)
                && engine::matches(pattern, target)
                && !self.candidates[number].exceptions.iter().any(is_excepted)
            {
                found.push(number as u16);
            }
        };
        let start = |&&number: &&usize| target.starts_with(&self.patterns[number].0);
        self.literal.iter().filter(start).for_each(|&number| try_one(number));
        // The `User-agent` line is the file's first entry.
        self.index.best(target, |rank| {
            try_one(rank.entry() - 1);
            false
        });
        found.sort_unstable();
        found.dedup();
    }
}

/// The wasted and doubtful URLs that just the same candidates close.
#[derive(Clone, Copy, Default)]
pub(crate) struct Share {
    pub wasted_urls: u64,
    pub wasted_requests: u64,
    pub doubtful_requests: u64,
}

impl Share {
    pub fn add(&mut self, other: &Share) {
        self.wasted_urls += other.wasted_urls;
        self.wasted_requests += other.wasted_requests;
        self.doubtful_requests += other.doubtful_requests;
    }
}

/// The kept URLs that one candidate closes.
#[derive(Clone, Default)]
pub(crate) struct Harm<'a> {
    pub urls: usize,
    /// The first few, by their reasons.
    pub examples: Vec<(Kept, &'a str)>,
}

impl<'a> Harm<'a> {
    fn add(&mut self, example: (Kept, &'a str)) {
        if self.examples.len() < KEPT_EXAMPLES
            || self.examples.last().is_some_and(|last| example < *last)
        {
            if let Err(place) = self.examples.binary_search(&example) {
                self.examples.insert(place, example);
            }
            self.examples.truncate(KEPT_EXAMPLES);
        }
    }
}

/// What the candidates close.
pub(crate) struct Reach<'a> {
    /// By the numbers of the candidates.
    pub shares: HashMap<Box<[u16]>, Share>,
    /// For each candidate.
    pub harms: Vec<Harm<'a>>,
}

impl<'a> Reach<'a> {
    /// `present` are the rules that the crawlers have now, first those of the busiest.
    pub fn of(
        candidates: &[Candidate],
        visits: &[Visit<'a>],
        standings: &[Standing],
        present: &[Rules],
    ) -> Self {
        let matcher = Matcher::new(candidates);
        let empty =
            || Reach { shares: HashMap::default(), harms: vec![Harm::default(); candidates.len()] };
        let urls = Vec::from_iter(visits.iter().zip(standings));
        let parts = in_parts(&urls, |part| {
            let (mut reach, mut found) = (empty(), Vec::new());
            for &(visit, &standing) in part {
                if visit.worth() == 0 && !matches!(standing, Standing::Kept(_)) {
                    continue;
                }
                matcher.find(visit.target, &mut found);
                if found.is_empty() {
                    continue;
                }
                let mut verdicts = present.iter().map(|rules| rules.check_path(visit.target));
                match standing {
                    Standing::Kept(reason) if verdicts.any(|it| it.is_allowed()) => {
                        reach.add_harm(&found, (reason, visit.target));
                    }
                    Standing::Kept(_) => {}
                    _ => {
                        // A rule has no effect where the owner has a longer `Allow`.
                        let allowed =
                            verdicts.next().and_then(|it| it.rule()).filter(Rule::is_allow);
                        let length = allowed.map_or(0, |rule| rule.pattern().len());
                        found.retain(|&it| candidates[usize::from(it)].pattern.len() > length);
                        reach.add_share(&found, visit, standing);
                    }
                }
            }
            reach
        });
        parts.into_iter().fold(empty(), Reach::merged)
    }

    fn add_harm(&mut self, found: &[u16], example: (Kept, &'a str)) {
        for &number in found {
            let harm = &mut self.harms[usize::from(number)];
            harm.urls += 1;
            harm.add(example);
        }
    }

    fn add_share(&mut self, found: &[u16], visit: &Visit<'_>, standing: Standing) {
        let share = match standing {
            Standing::Waste(_) => {
                Share { wasted_urls: 1, wasted_requests: visit.worth(), doubtful_requests: 0 }
            }
            _ => Share { doubtful_requests: visit.worth(), ..Share::default() },
        };
        match self.shares.get_mut(found) {
            Some(own) => own.add(&share),
            None => _ = self.shares.insert(found.into(), share),
        }
    }

    fn merged(mut self, other: Reach<'a>) -> Self {
        other
            .shares
            .into_iter()
            .for_each(|(key, more)| self.shares.entry(key).or_default().add(&more));
        for (own, more) in self.harms.iter_mut().zip(other.harms) {
            own.urls += more.urls;
            more.examples.into_iter().for_each(|example| own.add(example));
        }
        self
    }

    /// For each candidate, what it closes that none of `taken` does.
    pub fn beyond(&self, taken: &[usize]) -> Vec<Share> {
        let mut sums = vec![Share::default(); self.harms.len()];
        for (numbers, share) in &self.shares {
            if !taken.iter().any(|&it| numbers.binary_search(&(it as u16)).is_ok()) {
                numbers.iter().for_each(|&it| sums[usize::from(it)].add(share));
            }
        }
        sums
    }
}
