//! Changes to records other than rules.

use std::collections::{BTreeSet, HashMap};

use botrules::syntax::Key;
use botrules::{Robots, Rules, engine};
use serde::Serialize;

use crate::budget::{Budget, Undecided};

const OF_THE_FILE: [Key; 3] = [Key::Sitemap, Key::Host, Key::CleanParam];
const OF_A_GROUP: [Key; 5] =
    [Key::CrawlDelay, Key::RequestRate, Key::ContentSignal, Key::ContentUsage, Key::License];

/// Values of a record that only one of two files has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RecordChange {
    /// The key, such as `Sitemap`.
    pub record: &'static str,
    /// For whom; `None` for a record of the whole file.
    pub agents: Option<Vec<String>>,
    /// The values that only the old file has.
    pub removed: Vec<String>,
    /// The values that only the new file has.
    pub added: Vec<String>,
}

type Values = BTreeSet<String>;

pub(super) struct Comparison {
    changes: Vec<RecordChange>,
    /// The keys of a group that either file has at all.
    keys: Vec<Key>,
    /// The crawlers for each key, its removed values and its added ones.
    by_change: HashMap<(Key, [Values; 2]), Vec<usize>>,
    budget: Budget,
}

impl Comparison {
    pub(super) fn new(old: &Robots, new: &Robots) -> Self {
        let records = [old, new].map(|robots| {
            let records = robots.lines().filter_map(|line| line.record());
            records
                .filter(|record| !record.key().is_rule() && !record.value().is_empty())
                .collect::<Vec<_>>()
        });
        let values = |key| {
            records.each_ref().map(|records| -> Values {
                let of_key = records.iter().filter(|record| record.key() == key);
                of_key.map(|record| String::from_utf8_lossy(record.value()).into_owned()).collect()
            })
        };
        Comparison {
            changes: OF_THE_FILE
                .into_iter()
                .filter_map(|key| change(key, None, &values(key)))
                .collect(),
            keys: OF_A_GROUP
                .into_iter()
                .filter(|&key| values(key).iter().any(|v| !v.is_empty()))
                .collect(),
            by_change: HashMap::new(),
            budget: Budget::new(),
        }
    }

    /// Compares what the crawler at `place` is told.
    pub(super) fn add(
        &mut self,
        place: usize,
        rules: impl FnOnce() -> [Rules; 2],
    ) -> Result<(), Undecided> {
        if self.keys.is_empty() {
            return Ok(());
        }
        self.budget.spend(0)?;
        let rules = rules();
        for &key in &self.keys {
            let [old, new] = rules.each_ref().map(|rules| values(rules, key));
            self.budget
                .spend(old.iter().chain(&new).map(|value| 1_000 + 20 * value.len()).sum())?;
            if old != new {
                self.by_change.entry((key, [&old - &new, &new - &old])).or_default().push(place);
            }
        }
        Ok(())
    }

    pub(super) fn finish(mut self, named: impl Fn(Vec<usize>) -> Vec<String>) -> Vec<RecordChange> {
        let mut alike: Vec<_> = self.by_change.into_iter().collect();
        alike.sort_by_cached_key(|((key, _), places)| (key.name(), places.iter().copied().min()));
        let changes = alike
            .into_iter()
            .filter_map(|((key, values), places)| change(key, Some(named(places)), &values));
        self.changes.extend(changes);
        self.changes
    }
}

/// The values in a regular form, so that respelling one is no change.
fn values(rules: &Rules, key: Key) -> Values {
    match key {
        Key::CrawlDelay => {
            rules.crawl_delay().map(|delay| delay.as_secs_f64().to_string()).into_iter().collect()
        }
        Key::License => rules.licenses().map(Into::into).collect(),
        _ => {
            let regular =
                |value: String| value.split(',').map(str::trim).collect::<Vec<_>>().join(", ");
            engine::values(rules, key).into_iter().map(regular).collect()
        }
    }
}

fn change(key: Key, agents: Option<Vec<String>>, [old, new]: &[Values; 2]) -> Option<RecordChange> {
    let only = |a: &Values, b| a.difference(b).cloned().collect();
    (old != new).then_some(RecordChange {
        record: key.name()?,
        agents,
        removed: only(old, new),
        added: only(new, old),
    })
}
