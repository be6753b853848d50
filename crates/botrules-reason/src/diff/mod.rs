//! What differs between two files, for whom.

mod baseline;
mod causes;
pub(crate) mod changes;
pub(crate) mod effect;
mod records;
mod sections;

use std::collections::HashMap;
use std::rc::Rc;

use botrules::{Robots, Rules, SplitUrl};
use serde::{Serialize, Serializer};

pub use self::baseline::Baseline;
pub use self::causes::{Alteration, Cause, MAIN_SEARCH_CRAWLERS};
pub use self::changes::Change;
use self::changes::Witnesses;
pub use self::effect::{Area, Coverage};
pub use self::records::RecordChange;
pub use self::sections::{Section, SectionRow, Tally};
use crate::audience::{DIALECTS, File, gather};
use crate::budget::Budget;
use crate::{Audience, Decision, witness};

/// Once the budget is spent, so many sets of groups are still resolved for [`Diff::flips`].
const UNPAID_CLASSES: usize = 500;

/// Whether two files give the same verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Equivalence {
    /// On every URL: proved.
    Equivalent,
    /// Not on some URL.
    Different,
    /// No difference was found, but the budget of work ran out, or a [`Diff`] had
    /// [no robots.txt](Diff::has_no_robots_txt) to compare.
    Undecided,
}

/// Whether two files give the same verdicts to every crawler, in both dialects.
pub fn equivalent(old: &Robots, new: &Robots) -> Equivalence {
    in_every_reading(old, new, Diff::of_verdicts)
}

/// As [`equivalent`], where sitemaps, delays and the other [records](Diff::records) count too.
pub fn interchangeable(old: &Robots, new: &Robots) -> Equivalence {
    in_every_reading(old, new, |diff| {
        if diff.records.is_empty() { diff.of_verdicts() } else { Equivalence::Different }
    })
}

fn in_every_reading(old: &Robots, new: &Robots, judge: fn(&Diff) -> Equivalence) -> Equivalence {
    let mut result = Equivalence::Equivalent;
    // A crawler that borrows a registry token need not have its fallbacks.
    for (dialect, is_bare) in DIALECTS.into_iter().flat_map(|d| [(d, false), (d, true)]) {
        let audience = Audience::everyone().dialect(Some(dialect)).bare_tokens(is_bare);
        match judge(&Diff::of_cohorts(old, new, &audience, 1)) {
            Equivalence::Equivalent => {}
            Equivalence::Different => return Equivalence::Different,
            Equivalence::Undecided => result = Equivalence::Undecided,
        }
    }
    result
}

/// Crawlers that fare alike, and what changes for them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cohort {
    /// Their names.
    pub agents: Vec<String>,
    /// A change for each rule that only one file gives them and that turns some verdict.
    /// Newly open URLs come first.
    pub changes: Vec<Change>,
}

impl Cohort {
    /// Each change, followed by its further ones.
    pub fn all_changes(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().flat_map(|change| [change].into_iter().chain(&change.further))
    }
}

/// A URL from a list whose verdict turns.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Flip<'a> {
    /// For whom.
    pub agents: Vec<&'a str>,
    /// The verdict before.
    pub old: Decision,
    /// The verdict after.
    pub new: Decision,
}

/// The difference between two files.
#[derive(Clone, Debug)]
pub struct Diff {
    agents: Vec<String>,
    cohorts: Vec<Cohort>,
    records: Vec<RecordChange>,
    undecided: Vec<String>,
    has_no_robots_txt: bool,
    /// The crawlers, by their places in `agents`, for whom the files are not proved equivalent.
    affected: Vec<(Vec<usize>, [Rules; 2])>,
}

impl Diff {
    /// Compares two files for `audience`.
    pub fn new(old: &Robots, new: &Robots, audience: &Audience) -> Self {
        Self::of_cohorts(old, new, audience, usize::MAX)
    }

    /// Stops once it has found changes for `most` classes of crawlers.
    fn of_cohorts(old: &Robots, new: &Robots, audience: &Audience, most: usize) -> Self {
        let (mut old_file, mut new_file) = (File::new(old), File::new(new));
        // What was found is reported even if the search has spent all.
        let (budget, report_budget) = (Budget::new(), Budget::new());
        let (names, agents): (Vec<_>, Vec<_>) =
            audience.members(&[&old_file, &new_file]).into_iter().unzip();
        let named = |mut places: Vec<usize>| -> Vec<String> {
            places.sort_unstable();
            places.into_iter().map(|place| names[place].clone()).collect()
        };

        let mut classes =
            gather(agents.iter().map(|a| (old_file.class(a), new_file.class(a))).zip(0..));
        // Neighbours then often have the same rules in one file, which are resolved once.
        classes.sort_by_key(|&(class, _)| class);
        let mut records = records::Comparison::new(old, new);
        // A block list gives many crawlers the same rules on different lines.
        let mut searched = HashMap::new();
        let (mut found, mut undecided, mut affected) = (Vec::new(), Vec::new(), Vec::new());
        for (_, places) in classes {
            let agent = &agents[places[0]];
            let witnesses =
                match (old_file.alike_set(agent, &budget), new_file.alike_set(agent, &budget)) {
                    (Ok(old), Ok(new)) => &*searched
                        .entry((Rc::as_ptr(&old), Rc::as_ptr(&new)))
                        .or_insert_with(|| Witnesses::between([&old, &new], &budget)),
                    _ if affected.len() < UNPAID_CLASSES => &Witnesses::default(),
                    _ => {
                        undecided.extend(places);
                        continue;
                    }
                };
            let mut rules_at = |place: usize| {
                [&mut old_file, &mut new_file].map(|file| file.rules(&agents[place]))
            };
            let has_records =
                places.iter().all(|&place| records.add(place, || rules_at(place)).is_ok());
            let rules = rules_at(places[0]);
            let changes = witnesses.changes(&rules, &report_budget);
            let is_complete = witnesses.is_complete && changes.is_ok() && has_records;
            let changes = changes.unwrap_or_default();
            if !is_complete {
                undecided.extend(&places);
            }
            if !is_complete || !changes.is_empty() {
                affected.push((places.clone(), rules));
            }
            found.extend((!changes.is_empty()).then_some((changes, places)));
            if found.len() == most {
                break;
            }
        }
        found.sort_by_cached_key(|(_, places)| places[0]);
        let cohort = |(changes, places): (_, Vec<Vec<_>>)| Cohort {
            agents: named(places.concat()),
            changes,
        };
        Diff {
            cohorts: gather(found).into_iter().map(cohort).collect(),
            records: records.finish(named),
            undecided: named(undecided),
            has_no_robots_txt: old.is_foreign() && new.is_foreign(),
            affected,
            agents: names,
        }
    }

    /// Whether any verdict changes.
    pub fn result(&self) -> Equivalence {
        if self.has_no_robots_txt { Equivalence::Undecided } else { self.of_verdicts() }
    }

    /// Says that neither input is a robots.txt, where only their source shows it.
    #[doc(hidden)]
    pub fn set_no_robots_txt(&mut self) {
        self.has_no_robots_txt = true;
    }

    /// Whether both inputs are [something else](Robots::is_foreign), such as error pages. Crawlers
    /// find no rule in either, but to call them equivalent would pass for good news.
    pub fn has_no_robots_txt(&self) -> bool {
        self.has_no_robots_txt
    }

    fn of_verdicts(&self) -> Equivalence {
        match (self.cohorts.is_empty(), self.undecided.is_empty()) {
            (false, _) => Equivalence::Different,
            (true, false) => Equivalence::Undecided,
            (true, true) => Equivalence::Equivalent,
        }
    }

    /// The crawlers that were compared.
    pub fn agents(&self) -> &[String] {
        &self.agents
    }

    /// The changes of verdict.
    pub fn cohorts(&self) -> &[Cohort] {
        &self.cohorts
    }

    /// The changes to sitemaps, delays and the like, which turn no verdict.
    pub fn records(&self) -> &[RecordChange] {
        &self.records
    }

    /// The crawlers for whom more may change than is listed, since the budget of work ran out.
    pub fn undecided(&self) -> &[String] {
        &self.undecided
    }

    /// For whom the verdict on `url` turns, and how.
    pub fn flips(&self, url: SplitUrl<'_>) -> Vec<Flip<'_>> {
        let affected = self.affected.iter().filter(|_| url.path() != witness::ROBOTS_TXT);
        let turned = affected.filter_map(|(places, rules)| {
            let [old, new] = rules.each_ref().map(|rules| rules.check_path(url.path()));
            (old.is_allowed() != new.is_allowed()).then(|| ((old.into(), new.into()), &places[..]))
        });
        let flip = |((old, new), places): (_, Vec<&[usize]>)| {
            let mut places = places.concat();
            places.sort_unstable();
            Flip {
                agents: places.into_iter().map(|place| &*self.agents[place]).collect(),
                old,
                new,
            }
        };
        gather(turned).into_iter().map(flip).collect()
    }
}

/// `result`, `agents`, `changes` (each with its cohort's `agents`), `records`, `undecided` and
/// `no_robots_txt`, if that is true.
impl Serialize for Diff {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Row<'a> {
            agents: &'a [String],
            #[serde(flatten)]
            change: &'a Change,
        }
        #[derive(Serialize)]
        struct Report<'a> {
            result: Equivalence,
            agents: &'a [String],
            changes: Vec<Row<'a>>,
            records: &'a [RecordChange],
            undecided: &'a [String],
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            no_robots_txt: bool,
        }
        let rows = self
            .cohorts
            .iter()
            .flat_map(|c| c.all_changes().map(|change| Row { agents: &c.agents, change }));
        Report {
            result: self.result(),
            agents: &self.agents,
            changes: rows.collect(),
            records: &self.records,
            undecided: &self.undecided,
            no_robots_txt: self.has_no_robots_txt,
        }
        .serialize(serializer)
    }
}
