//! A diff's summary: its changes by cause, the most harmful first.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use botrules::registry::{Crawler, Purpose};
use botrules::syntax::{Key, Line};
use botrules::{Agent, Rules};

use super::effect::{Area, Coverage, Effect, effects};
use super::{Change, Diff};
use crate::audience::gather;
use crate::{ANY_OTHER, Openness, Prover};

/// The crawlers of the search engines that bring most sites most of their visitors.
pub const MAIN_SEARCH_CRAWLERS: [&str; 2] = ["Googlebot", "bingbot"];

/// A group counts as new if so many of its first names had none before. Block lists have thousands.
const NAMES_TRIED: usize = 20;

/// What was done to the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alteration {
    /// The crawlers read rules that they did not read before. The lines are those rules'.
    Added,
    /// Rules are gone from their groups. The lines are those rules', in the old file.
    Removed,
    /// They have a new group, and so no longer read their former one. The lines are the new groups'.
    NewGroup,
    /// Their names were added to a group that was there before. The lines are those with the names.
    JoinedGroup,
    /// Their group is gone. The lines are where it started, in the old file.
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

    /// Whether it closes the site, with or without exceptions, to a search engine.
    pub fn hides_site(&self) -> bool {
        self.concerns_search() && self.is_site_wide() && !self.opens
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
        // Each area is kept once, since hundreds of groups can each open the same thousands.
        let (mut place_of_area, mut areas) = (HashMap::new(), Vec::new());
        for (places, rules) in &self.affected {
            let Some(changes) = changes_for.get(&self.agents[places[0]]) else { continue };
            let switch = switch_of_group(rules);
            for effect in main_effects(rules, changes, &mut prover) {
                let (alteration, line) = match switch {
                    // The new group's own rules say more than that it is new.
                    Some((Alteration::NewGroup, _)) | None if effect.is_new => {
                        (Alteration::Added, effect.line)
                    }
                    Some(switch) => switch,
                    None => (Alteration::Removed, effect.line),
                };
                let Effect { opens, area, .. } = effect;
                // Only of an area that changes in part do reports show the witness.
                let witness = (area.coverage == Coverage::InPart).then(|| area.witness.clone());
                let shown = (area.pattern.clone(), area.coverage, witness, area.exceptions.clone());
                let place = *place_of_area.entry((opens, alteration, shown)).or_insert_with(|| {
                    areas.push((opens, alteration, area, Vec::new()));
                    areas.len() - 1
                });
                areas[place].3.push((line, places));
            }
        }
        // First all crawlers for each area, and then all areas for each set of crawlers.
        let by_area = areas.into_iter().map(|(opens, alteration, area, cases)| {
            let places =
                BTreeSet::from_iter(cases.iter().flat_map(|(_, places)| places.iter().copied()));
            let lines = Vec::from_iter(cases.iter().map(|&(line, _)| line));
            ((opens, alteration, places), (area, lines))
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
            effect.area.exceptions.clear();
        }
    }
    effects
}

/// Why a crawler reads the groups for another name than before, if it does, and the line that shows it.
fn switch_of_group([old, new]: &[Rules; 2]) -> Option<(Alteration, usize)> {
    let has_group = |rules: &Rules, name: &str| {
        let agent = Agent::token(name).with_dialect(rules.dialect());
        rules.robots().rules_for(&agent).token().is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    if old.token() == new.token() {
        return None;
    }
    let own = new.token().filter(|&token| token != ANY_OTHER && !has_group(old, token));
    let Some((token, group)) = own.zip(new.groups().next()) else {
        return Some((Alteration::LostGroup, old.groups().next()?.line()));
    };
    if !group.agents().take(NAMES_TRIED).any(|name| has_group(old, &name)) {
        return Some((Alteration::NewGroup, group.line()));
    }
    let names_it = |line: &Line<'_>| {
        let record = line.record().filter(|record| record.key() == Key::UserAgent);
        record.is_some_and(|it| it.value().eq_ignore_ascii_case(token.as_bytes()))
    };
    let line = new.robots().lines().skip(group.line() - 1).find(names_it);
    Some((Alteration::JoinedGroup, line.map_or(group.line(), |line| line.number())))
}
