use botrules::Rules;

use super::changes::{Change, Witnesses};
use crate::budget::Budget;
use crate::search::RuleSet;

/// One crawler's rules, to hold those of others against: what does a named group re-open?
///
/// All its comparisons share one budget of work.
pub struct Baseline {
    set: Option<RuleSet>,
    budget: Budget,
}

impl Baseline {
    /// Prepares `rules`.
    pub fn new(rules: &Rules) -> Self {
        let budget = Budget::new();
        Baseline { set: RuleSet::new(rules, &budget).ok(), budget }
    }

    /// Whether the budget has run out, so that changes may have been missed and will be.
    pub fn is_spent(&self) -> bool {
        self.budget.spend(0).is_err()
    }

    /// The changes that were found from the baseline to `rules`. There may be more if the budget
    /// ran out, and there are none if the dialects differ.
    pub fn changes_to(&self, rules: &Rules) -> Vec<Change> {
        let find = || {
            let old = self.set.as_ref().filter(|set| set.rules.dialect() == rules.dialect())?;
            let new = RuleSet::new(rules, &self.budget).ok()?;
            let witnesses = Witnesses::between([old, &new], &self.budget);
            witnesses.changes(&[old.rules.clone(), new.rules], &self.budget).ok()
        };
        find().unwrap_or_default()
    }
}
