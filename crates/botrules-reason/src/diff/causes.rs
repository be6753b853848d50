//! A diff's summary: its changes by cause, the most harmful first.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use botrules::registry::{Crawler, Purpose};
use botrules::{Agent, Rules};

use super::effect::{Area, Coverage, Effect, effects};
use super::{Change, Diff};
use crate::audience::gather;
use crate::{ANY_OTHER, Openness, Prover};

/// The crawlers of the search engines that bring most sites most of their visitors.
pub const MAIN_SEARCH_CRAWLERS: [&str; 2] = ["Googlebot", "bingbot"];

/// What was done to the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alteration {
    /// The crawlers read rules that they did not read before. The lines are those rules'.
    Added,
    /// Rules are gone from their groups. The lines are those rules', in the old file.
    Removed,
    /// They have a new group, and so no longer read their former one. The lines are the new groups'.
    NewGroup,
    /// Their group is gone. The lines are those of its rules, in the old file.
    LostGroup,
}

/// Alike alterations that open, or close, something to the same crawlers.
#[derive(Clone, Debug)]
pub struct Cause<'a> {
    /// Whether URLs are opened rather than closed.
    pub opens: bool,
    /// By what.
    pub alteration: Alteration,
    /// Where.
    pub lines: BTreeSet<usize>,
    /// Which URLs.
    pub areas: Vec<Area>,
    /// To whom.
    pub agents: Vec<&'a str>,
}

impl Cause<'_> {
    /// Whether a search engine's crawler is among the agents.
    pub fn concerns_search(&self) -> bool {
        self.purposes().any(|purpose| purpose == Purpose::Search)
    }

    /// Whether one of the areas is the site itself, with or without exceptions.
    pub fn is_site_wide(&self) -> bool {
        self.areas.iter().any(Area::is_site)
    }

    fn purposes(&self) -> impl Iterator<Item = Purpose> {
        self.agents.iter().filter_map(|name| Agent::new(name).crawler().map(Crawler::purpose))
    }

    /// The more harm it can do, the greater.
    fn harm(&self) -> impl Ord + use<> {
        let is_main = |name: &&str| MAIN_SEARCH_CRAWLERS.contains(&Agent::new(name).name());
        let brings_visitors = |it| {
            matches!(it, Purpose::AiSearch | Purpose::AiUser | Purpose::Ads | Purpose::Preview)
        };
        let whom = (
            self.agents.iter().any(is_main),
            self.concerns_search(),
            self.concerns_search() || self.purposes().any(brings_visitors),
        );
        let is_broad = self.areas.iter().any(|area| area.coverage != Coverage::InPart);
        (whom, self.is_site_wide(), is_broad, !self.opens, self.agents.len())
    }
}

impl Diff {
    /// Every change of verdict by its cause. What search crawlers lose or newly reach comes first.
    #[doc(hidden)]
    pub fn causes(&self) -> Vec<Cause<'_>> {
        let of_agent =
            self.cohorts.iter().flat_map(|it| it.agents.iter().map(|name| (name, &it.changes)));
        let (changes_for, mut prover) = (HashMap::<_, _>::from_iter(of_agent), Prover::new());
        let mut found = Vec::new();
        for (places, rules) in &self.affected {
            let Some(changes) = changes_for.get(&self.agents[places[0]]) else { continue };
            for effect in main_effects(rules, changes, &mut prover) {
                let (alteration, line) = alteration_behind(&effect, rules);
                let Effect { opens, area, .. } = effect;
                // Only of an area that changes in part do reports show the witness.
                let shown = (area.coverage == Coverage::InPart).then(|| area.witness.clone());
                found.push((
                    (opens, alteration, area.pattern.clone(), area.coverage, shown),
                    (area, line, places),
                ));
            }
        }
        // First all crawlers for each area, and then all areas for each set of crawlers.
        let by_area = gather(found).into_iter().map(|((opens, alteration, ..), cases)| {
            let places =
                BTreeSet::from_iter(cases.iter().flat_map(|(.., places)| places.iter().copied()));
            let lines = Vec::from_iter(cases.iter().map(|&(_, line, _)| line));
            ((opens, alteration, places), (cases[0].0.clone(), lines))
        });
        let cause =
            |((opens, alteration, places), parts): ((_, _, BTreeSet<usize>), Vec<(_, Vec<_>)>)| {
                Cause {
                    opens,
                    alteration,
                    lines: parts.iter().flat_map(|(_, lines)| lines).copied().collect(),
                    areas: parts.into_iter().map(|(area, _)| area).collect(),
                    agents: places.into_iter().map(|place| &*self.agents[place]).collect(),
                }
            };
        let mut causes = Vec::from_iter(gather(by_area).into_iter().map(cause));
        causes.sort_by_cached_key(|cause| Reverse(cause.harm()));
        causes
    }
}

/// As [`effects`], but only one where the whole site ends up closed, or goes from closed to open.
fn main_effects(rules: &[Rules; 2], changes: &[Change], prover: &mut Prover) -> Vec<Effect> {
    let mut effects = effects(rules, changes, prover);
    if let Some(total) =
        effects.iter().find(|it| it.area.is_site() && it.area.coverage == Coverage::Whole)
    {
        return vec![total.clone()];
    }
    // The site can also become closed when its last exception goes.
    if prover.access(&rules[1]) == Openness::Closed {
        for effect in &mut effects {
            effect.area.pattern = "/".to_owned();
            effect.area.coverage = Coverage::Whole;
        }
    }
    effects
}

fn alteration_behind(effect: &Effect, [old, new]: &[Rules; 2]) -> (Alteration, usize) {
    if effect.is_new {
        return (Alteration::Added, effect.line);
    }
    if old.token() == new.token() {
        return (Alteration::Removed, effect.line);
    }
    let has_old_group = |token| {
        token == ANY_OTHER || new.robots().rules_for(&Agent::token(token)).token() == Some(token)
    };
    let new_group = new.groups().next().filter(|_| new.token() != Some(ANY_OTHER));
    match new_group.filter(|_| old.token().is_none_or(has_old_group)) {
        Some(group) => (Alteration::NewGroup, group.line()),
        None if old.token() == Some(ANY_OTHER) => (Alteration::Removed, effect.line),
        None => (Alteration::LostGroup, effect.line),
    }
}
