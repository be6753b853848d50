//! What is remembered of a site from one round to the next. It is stored as JSON.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::Rank;
use crate::alternation::Alternation;

/// The SHA-256 of a file in hexadecimal, or nothing where there is no file.
pub(crate) type Digest = String;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The current version, and its number. `None` before the first answer.
    pub current: Option<Digest>,
    pub versions: u64,
    pub changed_at: Option<Timestamp>,
    /// Whether that version closes the site to Google or Bing.
    pub is_hidden: bool,
    /// Whether it is no file, although the one before had rules.
    pub is_gone: bool,
    /// Whether the last round saw a change, and its second fetch failed.
    pub is_unconfirmed: bool,
    pub outage: Option<Outage>,
    pub alternation: Option<Alternation>,
    /// The words for each broken expectation, by a key that is the same in every language.
    pub broken: BTreeMap<String, String>,
    /// A hash of what those were worked out from.
    pub tested: String,
    /// The same for each key URL that is closed or says noindex.
    pub broken_urls: BTreeMap<String, String>,
    /// Why some key URLs could not be checked.
    pub unchecked_urls: Vec<String>,
    pub has_promises: bool,
}

/// Rounds in a row in which a site, or our own network, has failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outage {
    pub since: Timestamp,
    /// It is not counted on once it is told, so that the state need not be written.
    pub rounds: u32,
    pub cause: String,
    /// The rank with which it was told.
    pub told: Option<Rank>,
}

impl Outage {
    /// Counts a failed round, and gives the outage if it is now to be told.
    pub fn count(
        outage: &mut Option<Outage>,
        now: Timestamp,
        cause: String,
        (threshold, rank): (u32, Rank),
    ) -> Option<Timestamp> {
        let first = || Outage { since: now, rounds: 0, cause: String::new(), told: None };
        let outage = outage.get_or_insert_with(first);
        outage.cause = cause;
        if outage.told.is_some() {
            return None;
        }
        outage.rounds += 1;
        outage.told = (outage.rounds >= threshold).then_some(rank);
        outage.told.map(|_| outage.since)
    }
}

botrules::named_enum! {
    /// How a site is doing. The worst comes first.
    Health {
        /// Its file closes it to Google or Bing, and no expectation speaks for that.
        Closed = "closed",
        /// An expectation or a key URL does not hold.
        PromiseBroken = "promise-broken",
        /// Its file has been unreachable for long enough to be told.
        Failing = "failing",
        /// It had rules, and now has no file.
        Gone = "gone",
        /// It serves two files in turn.
        Alternating = "alternating",
        /// The last round could not check it, or not all of it.
        Unchecked = "unchecked",
        /// Nothing is wrong.
        Ok = "ok",
    }
}

impl Record {
    pub fn is_alternating(&self) -> bool {
        self.alternation.as_ref().is_some_and(|it| it.is_told)
    }

    pub fn broken_promises(&self) -> impl Iterator<Item = &String> {
        self.broken.values().chain(self.broken_urls.values())
    }

    pub fn health(&self, is_network_down: bool) -> Health {
        let is_broken = self.broken_promises().next().is_some();
        let is_unchecked = is_network_down
            || self.current.is_none()
            || self.outage.is_some()
            || self.is_unconfirmed
            || !self.unchecked_urls.is_empty();
        let all = [
            (self.is_hidden && (is_broken || !self.has_promises), Health::Closed),
            (is_broken, Health::PromiseBroken),
            (self.outage.as_ref().is_some_and(|it| it.told.is_some()), Health::Failing),
            (self.is_gone, Health::Gone),
            (self.is_alternating(), Health::Alternating),
            (is_unchecked, Health::Unchecked),
        ];
        all.into_iter().find(|(holds, _)| *holds).map_or(Health::Ok, |(_, health)| health)
    }

    /// What is wrong or unchecked, in words.
    pub fn remarks(&self) -> Vec<String> {
        let outage = self.outage.iter().map(|it| &it.cause);
        outage.chain(self.broken_promises()).chain(&self.unchecked_urls).cloned().collect()
    }
}
