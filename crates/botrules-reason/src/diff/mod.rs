//! What differs between two files, for whom.

mod changes;
mod records;

use botrules::{Robots, Rules, SplitUrl};
use serde::{Serialize, Serializer};

pub use self::changes::Change;
pub use self::records::RecordChange;
use crate::audience::{DIALECTS, File, gather};
use crate::budget::Budget;
use crate::{Audience, Decision, witness};

/// Whether two files give the same verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Equivalence {
    /// On every URL: proved.
    Equivalent,
    /// Not on some URL.
    Different,
    /// No difference was found, but the budget of work ran out.
    Undecided,
}

/// Whether two files give the same verdicts to every crawler, in both dialects.
pub fn equivalent(old: &Robots, new: &Robots) -> Equivalence {
    let mut result = Equivalence::Equivalent;
    // A crawler that borrows a registry token need not have its fallbacks.
    for (dialect, is_bare) in DIALECTS.into_iter().flat_map(|d| [(d, false), (d, true)]) {
        match Diff::new(old, new, &Audience::everyone().dialect(Some(dialect)).bare_tokens(is_bare))
            .result()
        {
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
    /// The crawlers, by their places in `agents`, for whom the files are not proved equivalent.
    affected: Vec<(Vec<usize>, [Rules; 2])>,
}

impl Diff {
    /// Compares two files for `audience`.
    pub fn new(old: &Robots, new: &Robots, audience: &Audience) -> Self {
        let (mut old_file, mut new_file, budget) = (File::new(old), File::new(new), Budget::new());
        let (names, agents): (Vec<_>, Vec<_>) =
            audience.members(&[&old_file, &new_file]).into_iter().unzip();
        let named = |mut places: Vec<usize>| -> Vec<String> {
            places.sort_unstable();
            places.into_iter().map(|place| names[place].clone()).collect()
        };

        let mut classes =
            gather(agents.iter().map(|a| (old_file.class(a), new_file.class(a))).zip(0..));
        // Neighbours then often have the same rules in the old file, which are prepared once.
        classes.sort_by_key(|&(class, _)| class);
        let mut records = records::Comparison::new(old, new);
        let (mut found, mut undecided, mut affected) = (Vec::new(), Vec::new(), Vec::new());
        for (_, places) in classes {
            let agent = &agents[places[0]];
            let (Ok(old_set), Ok(new_set)) =
                (old_file.rule_set(agent, &budget), new_file.rule_set(agent, &budget))
            else {
                undecided.extend(places);
                continue;
            };
            let (changes, is_complete) = changes::between(old_set, new_set, &budget);
            if !is_complete {
                undecided.extend(&places);
            }
            if !is_complete || !changes.is_empty() {
                affected.push((places.clone(), [old_set.rules.clone(), new_set.rules.clone()]));
            }
            for &place in &places {
                records.add(place, || {
                    [&mut old_file, &mut new_file].map(|file| file.rules(&agents[place]))
                });
            }
            found.extend((!changes.is_empty()).then_some((changes, places)));
        }
        found.sort_by_key(|(_, places)| places[0]);
        let cohort = |(changes, places): (_, Vec<Vec<_>>)| Cohort {
            agents: named(places.concat()),
            changes,
        };
        Diff {
            cohorts: gather(found).into_iter().map(cohort).collect(),
            records: records.finish(named),
            undecided: named(undecided),
            affected,
            agents: names,
        }
    }

    /// Whether any verdict changes.
    pub fn result(&self) -> Equivalence {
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

/// `result`, `changes` (each with its cohort's `agents`), `records` and `undecided`.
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
            changes: Vec<Row<'a>>,
            records: &'a [RecordChange],
            undecided: &'a [String],
        }
        let rows = self
            .cohorts
            .iter()
            .flat_map(|c| c.changes.iter().map(|change| Row { agents: &c.agents, change }));
        Report {
            result: self.result(),
            changes: rows.collect(),
            records: &self.records,
            undecided: &self.undecided,
        }
        .serialize(serializer)
    }
}
