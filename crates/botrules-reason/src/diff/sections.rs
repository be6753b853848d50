//! A diff as reports show it: alike cohorts together, and the counts of a list of URLs.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Change, Cohort, Diff, Flip};
use crate::audience::gather;

/// Cohorts whose changes differ only in line numbers, as those of a block list with a group for
/// each crawler do.
#[derive(Debug)]
pub struct Section<'a>(Vec<&'a Cohort>);

/// A change, for all the crawlers of a [`Section`].
#[derive(Debug)]
pub struct SectionRow<'a> {
    /// The change as the first cohort has it.
    pub change: &'a Change,
    /// The change of which this is a further one.
    pub cause: Option<&'a Change>,
    /// The lines of the old rule and of the new one, over all cohorts.
    pub lines: [BTreeSet<usize>; 2],
}

impl Diff {
    /// The cohorts, gathered for showing.
    #[doc(hidden)]
    pub fn sections(&self) -> Vec<Section<'_>> {
        let by_wording = self.cohorts().iter().map(|cohort| {
            let changes = cohort.all_changes();
            (Vec::from_iter(changes.map(|it| (&it.witness, &it.old.rule, &it.new.rule))), cohort)
        });
        gather(by_wording).into_iter().map(|(_, cohorts)| Section(cohorts)).collect()
    }

    /// For how many crawlers a verdict changes.
    #[doc(hidden)]
    pub fn changed_count(&self) -> usize {
        self.cohorts().iter().map(|cohort| cohort.agents.len()).sum()
    }
}

impl<'a> Section<'a> {
    /// The crawlers.
    pub fn agents(&self) -> Vec<&'a String> {
        self.0.iter().flat_map(|cohort| &cohort.agents).collect()
    }

    /// Each change, followed by its further ones.
    pub fn rows(&self) -> Vec<SectionRow<'a>> {
        let row = |change, cause| SectionRow { change, cause, lines: Default::default() };
        let mut rows = Vec::new();
        for change in &self.0[0].changes {
            rows.push(row(change, None));
            rows.extend(change.further.iter().map(|further| row(further, Some(change))));
        }
        for cohort in &self.0 {
            for (row, change) in rows.iter_mut().zip(cohort.all_changes()) {
                row.lines[0].extend(change.old.line);
                row.lines[1].extend(change.new.line);
            }
        }
        rows
    }

    /// How many changes open something, and how many close something.
    pub fn counts(&self) -> (usize, usize) {
        let changes = &self.0[0].changes;
        let opened = changes.iter().filter(|change| change.new.is_allowed()).count();
        (opened, changes.len() - opened)
    }
}

/// Counts of a list's URLs. One may open for some crawlers and close for others.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    /// All.
    pub checked: usize,
    /// Those whose verdict turns for some crawler.
    pub flipped: usize,
    /// Those that are now open to some.
    pub opened: usize,
    /// Those that are now closed to some.
    pub closed: usize,
}

impl Tally {
    /// Counts a URL by its [`Diff::flips`].
    pub fn add(&mut self, flips: &[Flip<'_>]) {
        self.checked += 1;
        self.flipped += usize::from(!flips.is_empty());
        self.opened += usize::from(flips.iter().any(|flip| flip.new.is_allowed()));
        self.closed += usize::from(flips.iter().any(|flip| flip.old.is_allowed()));
    }
}
