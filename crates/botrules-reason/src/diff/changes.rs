//! The changes of verdict for one crawler.

use std::cell::OnceCell;
use std::collections::HashSet;

use botrules::engine::Rank;
use serde::Serialize;

use crate::Decision;
use crate::budget::{Budget, Undecided};
use crate::search::{Query, RuleGlob, RuleSet};

/// A URL whose verdict turns, standing for all that the same rule turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The URL's path and query.
    pub witness: String,
    /// The verdict before.
    pub old: Decision,
    /// The verdict after.
    pub new: Decision,
}

/// The changes, and whether they are all.
///
/// Of two opposite rules that decide a URL before and after, one must be missing from the other
/// set, or each would outrank the other. So only such rules are searched, for one witness each.
pub(super) fn between(old: &RuleSet, new: &RuleSet, budget: &Budget) -> (Vec<Change>, bool) {
    let (mut changes, mut is_complete) = (Vec::new(), true);
    // For each file, the rules that decide a witness already.
    let mut shown = [HashSet::new(), HashSet::new()];
    for (side, own, other) in [(0, old, new), (1, new, old)] {
        let covers = vec![OnceCell::new(); other.globs().len()];
        for rule in own.globs() {
            if budget.spend(50 + rule.pattern.len()).is_err() {
                is_complete = false;
                break;
            }
            if other.contains(rule) || shown[side].contains(&rule.rank.entry()) {
                continue;
            }
            let found = other
                .find(&rule.glob, &Turned { own, rank: rule.rank, covers: &covers }, budget)
                .and_then(|path| {
                    let Some(path) = path else { return Ok(None) };
                    // What is kept is paid for, which bounds the report's size.
                    budget.spend(5_000 + 100 * path.len())?;
                    let verdicts = [old, new].map(|set| set.rules.check_path(&path));
                    if verdicts[0].is_allowed() == verdicts[1].is_allowed() {
                        return Err(Undecided);
                    }
                    for (shown, verdict) in shown.iter_mut().zip(&verdicts) {
                        shown.extend(verdict.rule().as_ref().map(botrules::engine::entry));
                    }
                    let [old, new] = verdicts.map(Decision::from);
                    Ok(Some(Change { witness: path, old, new }))
                });
            is_complete &= found.is_ok();
            changes.extend(found.ok().flatten());
        }
    }
    changes.sort_by_key(|change| {
        let closing = if change.new.is_allowed() { &change.old } else { &change.new };
        (!change.new.is_allowed(), closing.line)
    });
    (changes, is_complete)
}

/// Seeks a path that a rule decides in its own set, and that gets the other verdict in the other.
struct Turned<'a> {
    own: &'a RuleSet,
    rank: Rank,
    /// For each rule of the other set, the strongest in this one that matches all of its paths.
    covers: &'a [OnceCell<Option<Rank>>],
}

impl Query for Turned<'_> {
    fn seeks_allow(&self) -> bool {
        !self.rank.is_allow()
    }

    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided> {
        Ok(self.own.best(path, budget, |_| true)? == Some(self.rank))
    }

    fn may_admit(&self, place: usize, rule: &RuleGlob, budget: &Budget) -> Result<bool, Undecided> {
        let cover = match self.covers[place].get() {
            Some(&cover) => cover,
            None => self.own.best(&rule.glob.generic(), budget, |_| true)?,
        };
        Ok(*self.covers[place].get_or_init(|| cover) <= Some(self.rank))
    }
}
