//! Writes the rules that might close a trap: for each wasted URL, several from wide to narrow.
//!
//! None needs to be safe, since each is matched against all of the site's URLs afterwards.

mod scope;
mod writer;

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use crate::reach::KEPT_EXAMPLES;
use crate::signs::{Cause, Detector};
use crate::standing::Waste;
use crate::{Anatomy, Trap};

/// So many candidates are tried for each cause, and so many causes.
const PER_CAUSE: usize = 40;
const CAUSES: usize = 40;

/// A `Disallow` rule, with the `Allow` rules that belong to it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub trap: Trap,
    pub pattern: String,
    pub exceptions: Vec<String>,
    /// From 0 to 1, as [`scope::trust`] explains.
    pub trust: f64,
    /// The share of its cause's URLs that are listed or rank, or 0 if those are only a few strays.
    pub wanted_share: f64,
}

impl Candidate {
    /// What tells it from others.
    fn lines(&self) -> (String, Vec<String>) {
        (self.pattern.clone(), self.exceptions.clone())
    }
}

/// The candidates for each cause that is worth a rule. `least` is the fewest requests that are.
pub(crate) fn all(
    causes: &HashMap<Cause, Waste<'_>>,
    detector: &Detector,
    least: u64,
) -> Vec<Candidate> {
    let mut causes =
        Vec::from_iter(causes.iter().filter(|(_, waste)| waste.is_worth_a_rule(least)));
    causes.sort_unstable_by_key(|&(cause, waste)| (Reverse(waste.requests), *cause));
    let each =
        causes.into_iter().take(CAUSES).flat_map(|(cause, it)| of_cause(*cause, it, detector));
    let mut seen = HashSet::default();
    each.filter(|candidate| seen.insert(candidate.lines())).collect()
}

impl Waste<'_> {
    pub(crate) fn is_worth_a_rule(&self, least: u64) -> bool {
        self.urls >= 3 && self.requests >= least && self.moved <= 2 * self.requests
    }
}

fn of_cause(cause: Cause, waste: &Waste<'_>, detector: &Detector) -> Vec<Candidate> {
    let (mut anatomy, mut signs) = (Anatomy::default(), Vec::new());
    let mut counted = HashMap::<_, (usize, Candidate)>::default();
    for (_, target) in &waste.examples {
        detector.site.dissect(target, &mut anatomy);
        detector.find(&anatomy, &mut signs);
        let Some(sign) = signs.iter().find(|sign| sign.cause() == cause) else { continue };
        let mut seen = HashSet::default();
        for candidate in writer::write(&anatomy, sign, detector) {
            if seen.insert(candidate.lines()) {
                counted.entry(candidate.lines()).or_insert((0, candidate)).0 += 1;
            }
        }
    }
    // A pattern that fits only one URL names that URL, not its trap.
    let mut counted = Vec::from_iter(counted.into_values().filter(|(urls, _)| *urls > 1));
    let merit = |(urls, it): &(usize, Candidate)| *urls as f64 * it.trust;
    counted
        .sort_by(|a, b| merit(b).total_cmp(&merit(a)).then_with(|| a.1.lines().cmp(&b.1.lines())));
    let wanted = if waste.wanted_urls >= KEPT_EXAMPLES { waste.wanted_urls } else { 0 };
    let wanted_share = wanted as f64 / (waste.urls + wanted) as f64;
    counted.into_iter().take(PER_CAUSE).map(|(_, it)| Candidate { wanted_share, ..it }).collect()
}
