//! Chooses the few candidates that close the most waste and no kept URL.

use foldhash::HashSet;

use crate::candidates::Candidate;
use crate::reach::{Harm, KEPT_EXAMPLES, Reach, Share};
use crate::standing::Kept;

/// The most `Allow` and `Disallow` lines that are suggested.
pub const LINE_LIMIT: usize = 12;
/// A longer URL is not written out as an exception.
const EXCEPTION_LENGTH: usize = 200;

/// The candidates, and what each would cost.
pub(crate) struct Choice<'c> {
    candidates: &'c [Candidate],
    reach: &'c Reach<'c>,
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
    let rarity = |(reason, url): &(Kept, &str)| match reason {
        _ if url.len() > EXCEPTION_LENGTH || url.contains(['*', '$', '#']) => None,
        Kept::Listed => Some(1),
        Kept::Arrivals => Some(50),
        Kept::Page | Kept::Pagination => Some(2_000),
        Kept::Resource | Kept::OnlyWay => None,
    };
    let needed: u64 = harm.examples.iter().map(rarity).sum::<Option<_>>()?;
    let exact = harm.examples.iter().map(|(_, url)| format!("{url}$"));
    (harm.urls < KEPT_EXAMPLES && needed <= share.wasted_urls).then(|| exact.collect())
}

impl<'c> Choice<'c> {
    pub fn new(candidates: &'c [Candidate], reach: &'c Reach<'c>, least: u64) -> Self {
        let all = candidates.iter().zip(&reach.harms).zip(reach.beyond(&[]));
        let exceptions = all.map(|((candidate, harm), share)| {
            Some([candidate.exceptions.clone(), sparing(harm, &share)?].concat())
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
        // Less trusted rules are wider. They are taken only where the lines run out otherwise.
        let [careful, bold] = [1.0, 0.2].map(|weight| self.greedy(weight));
        let is_short_of_lines = self.lines(&careful) + 1 >= LINE_LIMIT;
        let is_much_better = self.closed(&bold) * 100 > self.closed(&careful) * 102;
        if is_short_of_lines && is_much_better { bold } else { careful }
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

    /// Takes the best candidate for its lines, again and again. `weight` says how much trust counts.
    fn greedy(&self, weight: f64) -> Vec<usize> {
        let (mut taken, mut dropped) = (Vec::new(), Vec::new());
        loop {
            let used = self.lines(&taken);
            let merit = |(number, share): (usize, &Share)| {
                self.exceptions(number).filter(|_| !dropped.contains(&number))?;
                let (gain, candidate) = (self.gain(share)?, &self.candidates[number]);
                let lines = self.lines(&[&taken[..], &[number]].concat());
                let merit = gain as f64 * candidate.trust.powf(weight) / (lines - used) as f64;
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
