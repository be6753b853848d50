//! The one search under every proof: is there a path in this glob that gets this verdict?

use std::collections::{BTreeSet, HashSet};

use botrules::Rules;
use botrules::engine::{self, FullIndex, Rank};

use crate::budget::{Budget, Undecided};
use crate::glob::Glob;
use crate::{merge, witness};

/// One crawler's rules, prepared for searching.
pub(crate) struct RuleSet {
    pub(crate) rules: Rules,
    index: FullIndex,
    /// By whether they allow, and then by prefix.
    globs: Vec<RuleGlob>,
    prefix_lengths: BTreeSet<usize>,
    /// For `Disallow` and for `Allow`, the normalised patterns.
    patterns: [HashSet<Vec<u8>>; 2],
}

/// The paths of a rule, or some of them.
pub(crate) struct RuleGlob {
    pub(crate) rank: Rank,
    pub(crate) pattern: Vec<u8>,
    pub(crate) glob: Glob,
}

impl RuleSet {
    pub(crate) fn new(rules: &Rules, budget: &Budget) -> Result<Self, Undecided> {
        let mut globs = Vec::new();
        let mut patterns = [HashSet::new(), HashSet::new()];
        for (rank, pattern) in engine::patterns(rules) {
            // Dear on purpose: this is what bounds memory.
            budget.spend(4_000 + 40 * pattern.len())?;
            patterns[usize::from(rank.is_allow())].insert(pattern.to_vec());
            let own = Glob::all_of(pattern, rules.dialect());
            globs.extend(own.map(|glob| RuleGlob { rank, pattern: pattern.to_vec(), glob }));
        }
        globs.sort_by(|a, b| a.key().cmp(&b.key()));
        let prefix_lengths = globs.iter().map(|rule| rule.glob.prefix().len()).collect();
        Ok(RuleSet {
            rules: rules.clone(),
            index: FullIndex::new(rules),
            globs,
            prefix_lengths,
            patterns,
        })
    }

    pub(crate) fn globs(&self) -> &[RuleGlob] {
        &self.globs
    }

    /// Whether a rule of another set is in this one too.
    pub(crate) fn contains(&self, rule: &RuleGlob) -> bool {
        self.patterns[usize::from(rule.rank.is_allow())].contains(&rule.pattern)
    }

    /// The rule that decides `path` among those that `count`.
    pub(crate) fn best(
        &self,
        path: &[u8],
        budget: &Budget,
        counts: impl Fn(Rank) -> bool,
    ) -> Result<Option<Rank>, Undecided> {
        budget.spend(150 + 4 * path.len())?;
        let (best, steps) =
            self.index.best(path, |rank| budget.spend(10 + path.len()).is_ok() && counts(rank));
        budget.spend(steps * (10 + path.len() / 8)).map(|()| best)
    }

    /// The rules of one kind that can match a path which starts with `prefix`, shortest first.
    pub(crate) fn compatible<'a>(
        &'a self,
        is_allow: bool,
        prefix: &'a [u8],
    ) -> impl Iterator<Item = (usize, &'a RuleGlob)> {
        let from = move |start: &[u8]| {
            let first = self.globs.partition_point(|rule| rule.key() < (is_allow, start));
            (first..)
                .zip(&self.globs[first..])
                .take_while(move |(_, rule)| rule.rank.is_allow() == is_allow)
        };
        let shorter = self.prefix_lengths.range(..prefix.len()).flat_map(move |&len| {
            from(&prefix[..len]).take_while(move |(_, rule)| rule.glob.prefix() == &prefix[..len])
        });
        shorter
            .chain(from(prefix).take_while(move |(_, rule)| rule.glob.prefix().starts_with(prefix)))
    }
}

impl RuleGlob {
    fn key(&self) -> (bool, &[u8]) {
        (self.rank.is_allow(), self.glob.prefix())
    }
}

/// A question to [`RuleSet::find`].
pub(crate) trait Query {
    /// The verdict that is sought.
    fn seeks_allow(&self) -> bool;

    /// Whether `path` is of interest at all. This may only turn on certain patterns *not*
    /// matching, so that it holds for a glob's generic path if it holds for any of its paths.
    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided>;

    /// Whether a rule of the searched set is in force.
    fn counts(&self, _: Rank) -> bool {
        true
    }

    /// The places in [`RuleSet::globs`] of the only rules worth trying, where those are few.
    fn shortlist(&self) -> Option<&[usize]> {
        None
    }

    /// False where it is plain that no path of the rule at this place in [`RuleSet::globs`] is
    /// admitted. It only saves work.
    fn may_admit(&self, _place: usize, _: &RuleGlob, _: &Budget) -> Result<bool, Undecided> {
        Ok(true)
    }
}

impl RuleSet {
    /// A path in `glob` that `query` admits and that gets the verdict it seeks, or `None` as
    /// proof that there is none. The path is in the form in which it is matched.
    ///
    /// If such a path is decided by a rule, so is the generic path of a merge of `glob` with that
    /// rule, since no more rules match the generic path. If by none, so is `glob`'s own.
    pub(crate) fn find(
        &self,
        glob: &Glob,
        query: &impl Query,
        budget: &Budget,
    ) -> Result<Option<String>, Undecided> {
        let best = |path: &[u8]| self.best(path, budget, |rank| query.counts(rank));
        let is_sought = |path: &[u8]| {
            Ok(engine::is_normal(self.rules.dialect(), path)
                && best(path)?.is_none_or(Rank::is_allow) == query.seeks_allow()
                && query.admits(path, budget)?)
        };
        let mut is_unspelt = false;
        let mut visit = |generic: &[u8]| {
            if generic == witness::ROBOTS_TXT.as_bytes() || !is_sought(generic)? {
                return Ok(None);
            }
            let path = witness::spell(generic, |path| is_sought(path.as_bytes()))?;
            is_unspelt |= path.is_none();
            Ok(path)
        };
        let generic = glob.generic();
        if !query.admits(&generic, budget)? {
            return Ok(None);
        }
        if let Some(path) = visit(&generic)? {
            return Ok(Some(path));
        }
        // This rule matches all of `glob`, so only a stronger one can decide otherwise.
        let floor = best(&generic)?;
        budget.spend(50 * self.prefix_lengths.len().min(generic.len()))?;
        let found = budget.for_merges(|| {
            let listed =
                query.shortlist().map(|places| places.iter().map(|&i| (i, &self.globs[i])));
            let indexed =
                listed.is_none().then(|| self.compatible(query.seeks_allow(), glob.prefix()));
            for (place, rule) in listed.into_iter().flatten().chain(indexed.into_iter().flatten()) {
                budget.spend(10 + glob.prefix().len() / 8)?;
                if Some(rule.rank) > floor
                    && rule.rank.is_allow() == query.seeks_allow()
                    && query.counts(rule.rank)
                    && query.may_admit(place, rule, budget)?
                    && let Some(path) = merge::find_map([glob, &rule.glob], budget, &mut visit)?
                {
                    return Ok(Some(path));
                }
            }
            Ok(None)
        })?;
        if found.is_none() && is_unspelt { Err(Undecided) } else { Ok(found) }
    }
}

/// The first thing that any of `searches` finds; undecided if none does and one gave up.
pub(crate) fn first_found<T>(
    searches: impl IntoIterator<Item = Result<Option<T>, Undecided>>,
) -> Result<Option<T>, Undecided> {
    let mut outcome = Ok(None);
    for search in searches {
        match search {
            Ok(None) => {}
            Ok(found) => return Ok(found),
            Err(undecided) => outcome = Err(undecided),
        }
    }
    outcome
}
