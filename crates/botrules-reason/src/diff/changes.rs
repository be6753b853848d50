//! The changes of verdict for one crawler.

use std::cell::OnceCell;
use std::collections::HashMap;

use botrules::Rules;
use botrules::engine::{self, Rank};
use serde::Serialize;

use crate::Decision;
use crate::budget::{Budget, Undecided};
use crate::search::{Query, RuleGlob, RuleSet};

/// Up to so many rules are quicker to try one by one than to look up by prefix.
const SHORTLIST: usize = 32;

/// A URL whose verdict turns, standing for all that the same rules turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The URL's path and query.
    pub witness: String,
    /// The verdict before.
    pub old: Decision,
    /// The verdict after.
    pub new: Decision,
    /// More that a rule of this change turns: a change for each further rule, the same in both
    /// files, that it overrides or no longer overrides.
    #[serde(skip)]
    pub further: Vec<Change>,
}

/// Paths whose verdicts turn, each with those of its [`Change::further`].
#[derive(Default)]
pub(crate) struct Witnesses {
    paths: Vec<(String, Vec<String>)>,
    /// Whether every rule that decides a turned URL decides one of these.
    pub(crate) is_complete: bool,
}

impl Witnesses {
    /// Of two opposite rules that decide a URL before and after, one must be missing from the
    /// other set, or each would outrank the other. So a first round over those rules finds every
    /// difference, and a second only pairs the shared rules with what the first has found.
    pub(crate) fn between(sets: [&RuleSet; 2], budget: &Budget) -> Self {
        let mut found = Witnesses { paths: Vec::new(), is_complete: true };
        // For each set, the rules that decide a witness, and under which of `paths` that is.
        let mut shown = [HashMap::new(), HashMap::new()];
        let deciders = |path: &str| {
            sets.map(|set| set.rules.check_path(path).rule().as_ref().map(engine::entry))
        };
        // Any other witness would make a ban of the whole site look like one of a folder.
        let [old, new] = sets.map(|set| set.rules.check_path("/").is_allowed());
        if old != new {
            found.paths.push(("/".to_owned(), Vec::new()));
            shown = deciders("/").map(|entry| HashMap::from_iter(entry.map(|entry| (entry, 0))));
        }
        for (is_shared, side) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let (own, other) = (sets[side], sets[1 - side]);
            let is_cause = |rule: &RuleGlob| shown[1 - side].contains_key(&rule.rank.entry());
            let is_rival = |rule| !is_shared || is_cause(rule) && !own.contains(rule);
            let rivals: Vec<_> =
                other.globs().iter().map(|rule| is_rival(rule).then(OnceCell::new)).collect();
            let places: Vec<_> =
                (0..rivals.len()).filter(|&place| rivals[place].is_some()).collect();
            let shortlist = Some(&places[..]).filter(|places| places.len() <= SHORTLIST);
            if is_shared && places.is_empty() {
                continue;
            }
            for rule in own.globs() {
                if budget.spend(50 + rule.pattern.len()).is_err() {
                    found.is_complete = false;
                    return found;
                }
                if other.contains(rule) != is_shared || shown[side].contains_key(&rule.rank.entry())
                {
                    continue;
                }
                let search = other.find(
                    &rule.glob,
                    &Turned { own, rank: rule.rank, rivals: &rivals, shortlist },
                    budget,
                );
                found.is_complete &= search.is_ok();
                let Ok(Some(path)) = search else { continue };
                let deciders = deciders(&path);
                let cause =
                    deciders[1 - side].and_then(|entry| shown[1 - side].get(&entry).copied());
                let place = cause.filter(|_| is_shared).unwrap_or(found.paths.len());
                for (shown, entry) in shown.iter_mut().zip(deciders) {
                    entry.map(|entry| shown.entry(entry).or_insert(place));
                }
                match found.paths.get_mut(place) {
                    Some((_, further)) => further.push(path),
                    None => found.paths.push((path, Vec::new())),
                }
            }
        }
        found
    }

    /// The changes by the public matcher, for rules with the same patterns as were searched.
    pub(crate) fn changes(
        &self,
        rules: &[Rules; 2],
        budget: &Budget,
    ) -> Result<Vec<Change>, Undecided> {
        let change = |path: &String, mut further: Vec<Change>| {
            // What is kept is paid for, which bounds the report's size.
            budget.spend(2_000 + 30 * path.len())?;
            let [old, new] = rules.each_ref().map(|rules| Decision::from(rules.check_path(path)));
            further.sort_by_key(|change| (change.old.line, change.new.line));
            let turns = old.is_allowed() != new.is_allowed();
            turns.then(|| Change { witness: path.clone(), old, new, further }).ok_or(Undecided)
        };
        let mut changes = Vec::with_capacity(self.paths.len());
        for (path, further) in &self.paths {
            let further = further.iter().map(|path| change(path, Vec::new()));
            changes.push(change(path, further.collect::<Result<_, _>>()?)?);
        }
        changes.sort_by_key(|change| {
            let closing = if change.new.is_allowed() { &change.old } else { &change.new };
            (!change.new.is_allowed(), closing.line)
        });
        Ok(changes)
    }
}

/// Seeks a path that a rule decides in its own set, and that gets the other verdict in the other.
struct Turned<'a> {
    own: &'a RuleSet,
    rank: Rank,
    /// For each rule of the other set that is worth trying: once known, the strongest in this
    /// set that matches all of its paths.
    rivals: &'a [Option<OnceCell<Option<Rank>>>],
    shortlist: Option<&'a [usize]>,
}

impl Query for Turned<'_> {
    fn seeks_allow(&self) -> bool {
        !self.rank.is_allow()
    }

    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided> {
        Ok(self.own.best(path, budget, |_| true)? == Some(self.rank))
    }

    fn shortlist(&self) -> Option<&[usize]> {
        self.shortlist
    }

    fn may_admit(&self, place: usize, rule: &RuleGlob, budget: &Budget) -> Result<bool, Undecided> {
        let Some(known) = &self.rivals[place] else { return Ok(false) };
        let cover = match known.get() {
            Some(&cover) => cover,
            None => self.own.best(&rule.glob.generic(), budget, |_| true)?,
        };
        Ok(*known.get_or_init(|| cover) <= Some(self.rank))
    }
}
