//! Giving a named group what `*` closes, without closing what both leave open.
//!
//! To copy the `Disallow` rules is not enough: their exceptions must come too, and those could
//! then outrank the group's own `Disallow` rules. So where the two overlap, a narrower rule is added.

use std::collections::{BTreeMap, HashSet};

use botrules::engine::{self, Rank};
use botrules::{Agent, Robots, Rules};

use crate::audience::File;
use crate::budget::{Budget, Undecided};
use crate::glob::Glob;
use crate::search::{Query, RuleGlob, RuleSet};
use crate::{ANY_OTHER, Audience, Diff, merge};

/// A fix with more narrower rules than this would not be understood.
const NARROWER_LIMIT: usize = 200;

/// A rule to be written: whether it allows, and its pattern.
pub type NewRule = (bool, Vec<u8>);

/// Works out the rules that named groups lack, within one budget of work.
pub struct Inheritance {
    star: Option<RuleSet>,
    budget: Budget,
}

impl Inheritance {
    /// Prepares the rules of `*`.
    pub fn new(star: &Rules) -> Self {
        let budget = Budget::new();
        Inheritance { star: RuleSet::new(star, &budget).ok(), budget }
    }

    /// The rules to add to `own`, unless they are too many or cannot be worked out.
    pub fn rules_for(&self, own: &Rules) -> Option<Vec<NewRule>> {
        let (star, budget) = (self.star.as_ref()?, &self.budget);
        let own = RuleSet::new(own, budget).ok()?;
        // Where the group has a rule with the same pattern, that is its word on the matter.
        let spoken_of = HashSet::<_>::from_iter(own.globs().iter().map(|rule| &rule.pattern));
        let is_new = |rule: &&RuleGlob| !spoken_of.contains(&rule.pattern);
        let is_ban = |rule: &&RuleGlob| !rule.rank.is_allow() && !engine::is_blanket(&rule.pattern);
        let bans = star.globs().iter().filter(is_new).filter(is_ban);
        let mut copied = BTreeMap::from_iter(bans.map(|rule| (rule.rank.entry(), rule.rank)));
        let mut narrower = Vec::new();
        for allow in star.globs().iter().filter(is_new).filter(|rule| rule.rank.is_allow()) {
            let outranked = overlaps(star, false, allow, budget, |ban| {
                ban.rank < allow.rank && copied.contains_key(&ban.rank.entry())
            });
            // The group may close all of it anyway, and then needs no exception there.
            let is_open = own.find(&allow.glob, &AnyOpen, budget).ok()?.is_some();
            if is_open && !outranked.ok()?.is_empty() {
                copied.insert(allow.rank.entry(), allow.rank);
            }
        }
        for allow in star.globs().iter().filter(|rule| rule.rank.is_allow()) {
            if copied.contains_key(&allow.rank.entry()) {
                narrow(&own, allow, &mut narrower, budget)?;
            }
        }
        let mut as_written = star.rules.groups().flat_map(|group| group.rules());
        let copies =
            copied.keys().filter_map(|&entry| as_written.find(|it| engine::entry(it) == entry));
        let copies = Vec::from_iter(copies.map(|rule| (rule.is_allow(), rule.pattern().to_vec())));
        let mut seen = HashSet::new();
        Some(copies.into_iter().chain(narrower).filter(|rule| seen.insert(rule.clone())).collect())
    }
}

/// Adds the rules that keep closed what `own` closes within `allow`, and keep its exceptions open.
fn narrow(own: &RuleSet, allow: &RuleGlob, out: &mut Vec<NewRule>, budget: &Budget) -> Option<()> {
    let is_outranked = |ban: &RuleGlob| ban.pattern.len() <= allow.pattern.len();
    for (ban, both) in overlaps(own, false, allow, budget, is_outranked).ok()? {
        let pattern = lengthened(both.pattern(), allow.pattern.len() + 1)?;
        let narrower = RuleGlob { rank: ban, pattern, glob: both };
        let is_exception = |exception: &RuleGlob| exception.rank > ban;
        for (_, part) in overlaps(own, true, &narrower, budget, is_exception).ok()? {
            out.push((true, lengthened(part.pattern(), narrower.pattern.len())?));
        }
        out.push((false, narrower.pattern));
    }
    (out.len() <= NARROWER_LIMIT).then_some(())
}

/// `pattern` with so many further stars that it has `len` bytes, if it has room for a star.
fn lengthened(mut pattern: Vec<u8>, len: usize) -> Option<Vec<u8>> {
    while pattern.len() < len {
        let is_anchored = pattern.ends_with(b"$");
        let at = if is_anchored {
            pattern.iter().position(|&byte| byte == b'*')?
        } else {
            pattern.len()
        };
        pattern.insert(at, b'*');
    }
    Some(pattern)
}

/// The globs that together hold the paths which `rule` shares with each wanted rule of one kind.
fn overlaps(
    set: &RuleSet,
    is_allow: bool,
    rule: &RuleGlob,
    budget: &Budget,
    is_wanted: impl Fn(&RuleGlob) -> bool,
) -> Result<Vec<(Rank, Glob)>, Undecided> {
    let mut found = Vec::new();
    for (_, other) in set.compatible(is_allow, rule.glob.prefix()) {
        budget.spend(100)?;
        if is_wanted(other) {
            merge::find_map([&rule.glob, &other.glob], budget, |path| {
                found.push((other.rank, Glob::of_generic(path)));
                budget.spend(1_000 + 30 * path.len()).map(|()| None::<()>)
            })?;
        }
    }
    Ok(found)
}

/// Whether it is proved, for every crawler, that `new` opens nothing that `old` closes, and closes
/// nothing that `old` leaves open both to that crawler and to `*`.
pub fn only_inherits(old: &Robots, new: &Robots) -> bool {
    let diff = Diff::new(old, new, &Audience::everyone());
    let mut changes = diff.cohorts().iter().flat_map(crate::Cohort::all_changes);
    if !diff.undecided().is_empty() || changes.any(|change| change.new.is_allowed()) {
        return false;
    }
    let (mut old, mut new, budget) = (File::new(old), File::new(new), Budget::new());
    let mut seen = HashSet::new();
    let mut members = Audience::everyone().members(&[&old, &new]);
    let changed = HashSet::<_>::from_iter(diff.cohorts().iter().flat_map(|it| &it.agents));
    members
        .retain(|(name, it)| changed.contains(name) && seen.insert((old.class(it), new.class(it))));
    members.iter().all(|(_, agent)| {
        let mut closes_too_much = || {
            let star =
                old.rule_set(&Agent::token(ANY_OTHER).with_dialect(agent.dialect()), &budget)?;
            let (own, new) = (old.rule_set(agent, &budget)?, new.rule_set(agent, &budget)?);
            closes_what_both_open(&new, &own, &star, &budget)
        };
        matches!(closes_too_much(), Ok(false))
    })
}

/// A path that is open in `star` matches none of its rules, or is decided by an `Allow`. So each
/// ban is searched by itself, and then within each `Allow` that overlaps it.
fn closes_what_both_open(
    new: &RuleSet,
    own: &RuleSet,
    star: &RuleSet,
    budget: &Budget,
) -> Result<bool, Undecided> {
    for ban in new.globs().iter().filter(|rule| !rule.rank.is_allow()) {
        let within = overlaps(star, true, ban, budget, |_| true)?;
        let parts = within.iter().map(|(allow, part)| (Some(*allow), part));
        for (allow, part) in parts.chain([(None, &ban.glob)]) {
            if own.find(part, &WronglyClosed { new, ban: ban.rank, star, allow }, budget)?.is_some()
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

struct AnyOpen;

impl Query for AnyOpen {
    fn seeks_allow(&self) -> bool {
        true
    }

    fn admits(&self, _: &[u8], _: &Budget) -> Result<bool, Undecided> {
        Ok(true)
    }
}

/// Seeks an open path that `ban` decides in `new`, and `allow` or else no rule in `star`.
struct WronglyClosed<'a> {
    new: &'a RuleSet,
    ban: Rank,
    star: &'a RuleSet,
    allow: Option<Rank>,
}

impl Query for WronglyClosed<'_> {
    fn seeks_allow(&self) -> bool {
        true
    }

    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided> {
        Ok(self.star.best(path, budget, |_| true)? == self.allow
            && self.new.best(path, budget, |_| true)? == Some(self.ban))
    }
}
