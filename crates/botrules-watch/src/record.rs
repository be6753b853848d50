//! What is remembered of a site from one round to the next. It is stored as JSON.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::Rank;
use crate::flapping::{Alternation, Relapses, Suspicion};

/// The SHA-256 of a file in hexadecimal, or nothing where there is no file.
pub(crate) type Digest = String;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The current version, and its number. `None` before the first answer.
    pub current: Option<Digest>,
    pub versions: u64,
    /// When its meaning last changed.
    pub changed_at: Option<Timestamp>,
    /// The file before that change, and the rank of its alert.
    pub before: Option<(Digest, Rank)>,
    /// Whether the current version closes the site to Google or Bing, and whether expectations want that.
    pub is_hidden: bool,
    pub is_meant_closed: bool,
    /// Whether it is no robots.txt, although the one before had rules.
    pub is_gone: bool,
    /// Says that the answer is 401 or 403, behind which there may be a file that only we do not get.
    pub refusal: Option<String>,
    /// A changed file that no second fetch has confirmed, and in how many rounds in a row that happened.
    pub unconfirmed: Option<(Digest, u32)>,
    pub outage: Option<Outage>,
    pub relapses: Relapses,
    pub suspicion: Option<Suspicion>,
    pub alternation: Option<Alternation>,
    /// The words for each broken expectation, by its key.
    pub broken: BTreeMap<String, String>,
    /// A hash of what those were worked out from.
    pub tested: Option<String>,
    /// The key URLs of which there is something to remember.
    pub key_urls: BTreeMap<String, KeyUrl>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeyUrl {
    /// How it breaks its promise, and whether robots.txt is the cause.
    pub fault: Option<String>,
    pub is_closed: bool,
    /// Why the page could not be read.
    pub unchecked: Option<String>,
    pub relapses: Relapses,
}

/// Rounds in a row in which a site, or our own network, has failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outage {
    pub since: Timestamp,
    /// Those that have not alerted yet. So a lasting outage is not written to the state again and again.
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
        // A true outage is news also to those who have only heard of a challenge.
        if outage.told >= Some(rank) {
            outage.rounds = 0;
            return None;
        }
        if outage.rounds == 0 {
            outage.since = now;
        }
        outage.rounds += 1;
        (outage.rounds >= threshold).then(|| {
            (outage.rounds, outage.told) = (0, Some(rank));
            outage.since
        })
    }
}

botrules::named_enum! {
    /// How a site is doing. The worst comes first.
    Health {
        /// Its file closes it to Google or Bing, and no expectation asks for that.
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
    pub fn broken_promises(&self) -> impl Iterator<Item = &String> {
        self.broken.values().chain(self.key_urls.values().flat_map(|it| &it.fault))
    }

    fn unchecked_urls(&self) -> impl Iterator<Item = &String> {
        self.key_urls.values().flat_map(|it| &it.unchecked)
    }

    pub fn health(&self, is_network_down: bool) -> Health {
        let is_broken = self.broken_promises().next().is_some();
        let is_unchecked = is_network_down
            || self.current.is_none()
            || self.outage.is_some()
            || self.refusal.is_some()
            || self.unconfirmed.is_some()
            || self.unchecked_urls().next().is_some();
        let all = [
            (self.is_hidden && !self.is_meant_closed, Health::Closed),
            (is_broken, Health::PromiseBroken),
            (self.outage.as_ref().is_some_and(|it| it.told.is_some()), Health::Failing),
            (self.is_gone, Health::Gone),
            (self.alternation.is_some(), Health::Alternating),
            (is_unchecked, Health::Unchecked),
        ];
        all.into_iter().find(|(holds, _)| *holds).map_or(Health::Ok, |(_, health)| health)
    }

    /// What is wrong or unchecked, in words.
    pub fn remarks(&self) -> Vec<String> {
        let outage = self.outage.iter().map(|it| &it.cause);
        self.broken_promises()
            .chain(outage)
            .chain(&self.refusal)
            .chain(self.unchecked_urls())
            .cloned()
            .collect()
    }
}
