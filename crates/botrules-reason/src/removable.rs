use std::collections::{HashMap, HashSet};

use botrules::engine::{self, Directory, Rank};
use botrules::{Robots, Rule};

use crate::audience::DIALECTS;
use crate::budget::{Budget, Undecided};
use crate::search::{self, Query, RuleGlob, RuleSet};

/// The rules that can go.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Removable<'a> {
    /// Rules that can all go together, in the file's order.
    pub rules: Vec<Rule<'a>>,
    /// Whether none of the others can go as well. False if the budget of work ran out, and for a
    /// file past the size limit, where removing any line would let new ones in.
    pub is_complete: bool,
}

/// Finds rules whose removal changes no verdict, for any crawler, in either dialect.
///
/// Where two rules could each go but not both, the earlier stays. So does a group's last rule
/// unless the group ends the file, since without it the group would join the next.
///
/// ```
/// let robots = botrules::Robots::parse("User-agent: *\nDisallow: /p\nDisallow: /p/private/");
/// assert_eq!(botrules_reason::removable(&robots).rules[0].line(), 3);
///
/// // Here the longer rule is needed: it alone closes /p/private/a.css.
/// let robots = botrules::Robots::parse("User-agent: *\nDisallow: /p\nAllow: /*.css\nDisallow: /p/private/");
/// assert!(botrules_reason::removable(&robots).rules.is_empty());
/// ```
pub fn removable(robots: &Robots) -> Removable<'_> {
    removable_among(robots, |_| true)
}

/// As [`removable`], where only the rules that `may_go` are to be had.
pub fn removable_among(robots: &Robots, may_go: impl Fn(&Rule<'_>) -> bool) -> Removable<'_> {
    let budget = Budget::new();
    let sets = if robots.is_truncated() { Err(Undecided) } else { rule_sets(robots, &budget) };
    let Ok(sets) = sets else { return Removable { rules: Vec::new(), is_complete: false } };
    let mut uses = HashMap::<_, Vec<_>>::new();
    for set in &sets {
        set.globs()
            .iter()
            .for_each(|rule| uses.entry(rule.rank.entry()).or_default().push((set, rule)));
    }

    let mut groups: Vec<Vec<_>> = robots.groups().map(|group| group.rules().collect()).collect();
    let (mut gone, mut rules) = (HashSet::new(), Vec::new());
    let is_complete = loop {
        let (count, mut is_complete) = (rules.len(), true);
        for (i, group) in groups.iter_mut().rev().enumerate() {
            let mut spare = group.len().saturating_sub(usize::from(i > 0));
            for rule in group.iter().rev().filter(|rule| may_go(rule)) {
                if spare == 0 {
                    break;
                }
                let entry = engine::entry(rule);
                let searches = uses.get(&entry).into_iter().flatten().map(|&(set, rule)| {
                    set.find(&rule.glob, &Needed { set, rank: rule.rank, gone: &gone }, &budget)
                });
                match search::first_found(searches) {
                    Ok(Some(_)) => {}
                    Ok(None) => {
                        gone.insert(entry);
                        rules.push(*rule);
                        spare -= 1;
                    }
                    Err(Undecided) => is_complete = false,
                }
            }
            group.retain(|rule| !gone.contains(&engine::entry(rule)));
        }
        // A rule may have been needed only against one that has gone since.
        if rules.len() == count {
            break is_complete;
        }
    };
    rules.sort_by_cached_key(Rule::line);
    Removable { rules, is_complete }
}

/// Every set of rules that some crawler gets in some dialect.
fn rule_sets(robots: &Robots, budget: &Budget) -> Result<Vec<RuleSet>, Undecided> {
    let mut sets = Vec::new();
    for dialect in DIALECTS {
        let mut directory = Directory::new(robots, dialect);
        for class in 0..directory.class_count() {
            sets.push(RuleSet::new(&directory.rules((None, class)), budget)?);
        }
    }
    Ok(sets)
}

/// Seeks a path that a rule decides, and that gets the other verdict without it.
struct Needed<'a> {
    set: &'a RuleSet,
    rank: Rank,
    gone: &'a HashSet<usize>,
}

impl Query for Needed<'_> {
    fn seeks_allow(&self) -> bool {
        !self.rank.is_allow()
    }

    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided> {
        Ok(self.set.best(path, budget, |rank| !self.gone.contains(&rank.entry()))?
            == Some(self.rank))
    }

    fn counts(&self, rank: Rank) -> bool {
        rank.entry() != self.rank.entry() && !self.gone.contains(&rank.entry())
    }

    fn may_admit(&self, _: usize, rule: &RuleGlob, _: &Budget) -> Result<bool, Undecided> {
        Ok(rule.rank < self.rank)
    }
}
