//! Chooses the few candidates that close the most waste and no kept URL.

use foldhash::HashSet;

use crate::candidates::Candidate;
use crate::reach::{Harm, KEPT_EXAMPLES, Reach, Share};
use crate::standing::Kept;
use crate::{Obstacle, Trap};

/// The most `Allow` and `Disallow` lines that are suggested.
pub const LINE_LIMIT: usize = 12;
/// A longer URL is not written out as an exception.
const EXCEPTION_LENGTH: usize = 400;

/// How candidates are weighed.
struct Way {
    trust_weight: f64,
    /// What an `Allow` line costs beside a `Disallow` line.
    exception_cost: f64,
}

/// One rule with a few exceptions is what a person would write. Where the lines run out that way, narrower
/// rules are tried in place of exceptions, and then wider and less trusted ones.
const WAYS: [Way; 3] = [
    Way { trust_weight: 1.0, exception_cost: 0.05 },
    Way { trust_weight: 1.0, exception_cost: 1.0 },
    Way { trust_weight: 0.2, exception_cost: 1.0 },
];

/// The candidates, and what each would cost.
pub(crate) struct Choice<'c, 'a> {
    candidates: &'c [Candidate],
    reach: &'c Reach<'a>,
    /// For each candidate, the `Allow` patterns that make it safe, or `None` if none do.
    exceptions: Vec<Option<Vec<String>>>,
    /// The fewest requests that are worth a line.
    least: u64,
}

/// The `Allow` patterns that spare the kept URLs of a rule which closes `share`.
///
/// The log shows only some of a site's URLs. So where a rule closes more than a stray few that are
/// kept, it probably closes others too, and no exception makes it safe.
fn sparing(harm: &Harm<'_>, share: &Share) -> Option<Vec<String>> {
    // So many wasted URLs make one kept URL a stray. Two may be there by chance, and more hardly.
    let rarity = |(place, (reason, url)): (usize, &(Kept, &str))| match reason {
        _ if url.len() > EXCEPTION_LENGTH || url.contains(['*', '$', '#']) => None,
        Kept::Listed | Kept::Arrivals if place >= 2 => Some(60),
        Kept::Listed => Some(1),
        Kept::Arrivals => Some(15),
        Kept::Page | Kept::Pagination => Some(1_000),
        Kept::Resource | Kept::OnlyWay => None,
    };
    let needed: u64 = harm.examples.iter().enumerate().map(rarity).sum::<Option<_>>()?;
    let exact = harm.examples.iter().map(|(_, url)| format!("{url}$"));
    (harm.urls < KEPT_EXAMPLES && needed <= share.wasted_urls).then(|| exact.collect())
}

impl<'c, 'a> Choice<'c, 'a> {
    pub fn new(candidates: &'c [Candidate], reach: &'c Reach<'a>, least: u64) -> Self {
        let all = candidates.iter().zip(&reach.harms).zip(reach.beyond(&[]));
        let exceptions = all.map(|((candidate, harm), share)| {
            // Where a trap's URLs rank, a narrow rule must spare them by more than chance.
            let expected = candidate.wanted_share * share.wasted_urls as f64;
            let is_by_chance = expected > 0.0 && expected < 3.0 * (1 + harm.urls) as f64;
            let sparing = sparing(harm, &share).filter(|_| !is_by_chance)?;
            Some([candidate.exceptions.clone(), sparing].concat())
        });
        Choice { candidates, reach, exceptions: exceptions.collect(), least }
    }

    /// The `Allow` patterns of a candidate, or `None` if it is not safe.
    pub fn exceptions(&self, number: usize) -> Option<&[String]> {
        self.exceptions[number].as_deref()
    }

    pub fn ban(&mut self, number: usize) {
        self.exceptions[number] = None;
    }

    /// The chosen candidates, each of which adds something to those before it.
    pub fn make(&self) -> Vec<usize> {
        let ways = WAYS.iter().map(|way| self.greedy(way));
        let best = ways.reduce(|best, next| {
            let is_short_of_lines = self.lines(&best) + 1 >= LINE_LIMIT;
            let is_much_better = self.closed(&next) * 100 > self.closed(&best) * 102;
            if is_short_of_lines && is_much_better { next } else { best }
        });
        best.unwrap_or_default()
    }

    /// Why the best further rule for `trap` is not among the `chosen`.
    pub fn obstacle(&self, trap: Trap, chosen: &[usize]) -> Obstacle<'a> {
        let shares = self.reach.beyond(chosen);
        let useful =
            |&it: &usize| self.candidates[it].trap == trap && self.gain(&shares[it]).is_some();
        let merit = |it: usize| shares[it].wasted_requests as f64 * self.candidates[it].trust;
        let best = (0..shares.len()).filter(useful).max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        let Some(best) = best else { return Obstacle::NoRule };
        match (self.exceptions(best), self.reach.harms[best].examples.first()) {
            (Some(_), _) if self.lines(&[chosen, &[best]].concat()) > LINE_LIMIT => {
                Obstacle::NoLineLeft
            }
            (None, Some(&(reason, url))) => Obstacle::Kept(reason, url),
            _ => Obstacle::NoRule,
        }
    }

    /// Whether an `Allow` that another rule needs would undo a part of this one.
    fn is_undone(&self, number: usize, taken: &[usize]) -> bool {
        let Candidate { pattern, exceptions, .. } = &self.candidates[number];
        let mut others = taken.iter().flat_map(|&it| &self.candidates[it].exceptions);
        others.any(|other| other.starts_with(pattern) && !exceptions.contains(other))
    }

    fn lines(&self, taken: &[usize]) -> usize {
        let exceptions = taken.iter().flat_map(|&it| self.exceptions(it)).flatten();
        taken.len() + HashSet::from_iter(exceptions).len()
    }

    fn closed(&self, taken: &[usize]) -> u64 {
        let is_closed = |numbers: &[u16]| taken.iter().any(|&it| numbers.contains(&(it as u16)));
        let shares = self.reach.shares.iter().filter(|(numbers, _)| is_closed(numbers));
        shares.map(|(_, share)| share.wasted_requests).sum()
    }

    fn gain(&self, share: &Share) -> Option<u64> {
        let gain = share.wasted_requests.checked_sub(share.doubtful_requests)?;
        (share.wasted_urls > 1 && gain >= self.least).then_some(gain)
    }

    /// Takes the best candidate for its lines, again and again.
    fn greedy(&self, way: &Way) -> Vec<usize> {
        let (mut taken, mut dropped) = (Vec::new(), Vec::new());
        loop {
            let used = self.lines(&taken);
            let merit = |(number, share): (usize, &Share)| {
                self.exceptions(number)
                    .filter(|_| !dropped.contains(&number) && !self.is_undone(number, &taken))?;
                let (gain, candidate) = (self.gain(share)?, &self.candidates[number]);
                let lines = self.lines(&[&taken[..], &[number]].concat());
                let cost = 1.0 + way.exception_cost * (lines - used - 1) as f64;
                let merit = gain as f64 * candidate.trust.powf(way.trust_weight) / cost;
                (lines <= LINE_LIMIT).then_some((merit, number))
            };
            let shares = self.reach.beyond(&taken);
            let shorter = |a: usize, b: usize| {
                let [a, b] = [a, b].map(|it| &self.candidates[it].pattern);
                (b.len(), b).cmp(&(a.len(), a))
            };
            let merits = shares.iter().enumerate().filter_map(merit);
            let best = merits.max_by(|a, b| a.0.total_cmp(&b.0).then_with(|| shorter(a.1, b.1)));
            let Some((_, best)) = best else { return taken };
            taken.push(best);
            // A wide rule may make an earlier narrow one needless.
            while let Some(needless) =
                (0..taken.len()).find(|&place| self.is_needless(&taken, place))
            {
                dropped.push(taken.remove(needless));
            }
        }
    }

    fn is_needless(&self, taken: &[usize], place: usize) -> bool {
        let others = [&taken[..place], &taken[place + 1..]].concat();
        self.reach.beyond(&others)[taken[place]].wasted_requests < self.least
    }
}
