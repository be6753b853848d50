//! Tells what keeps coming and going from a change and its rollback, so that it alerts once.

use serde::{Deserialize, Serialize};

use crate::Rank;
use crate::record::Digest;

/// What keeps coming back is over after so many quiet rounds, at the soonest.
pub(crate) const CALM: u32 = 12;

/// How another file was seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sighting {
    /// In both fetches of a round.
    Confirmed,
    /// In only one.
    Stray,
}

/// Switches between two files, which are not yet taken for an alternation.
///
/// Each adds to a score, and each quiet round takes one off. A change, its rollback and one stray answer
/// some rounds later stay below the threshold. A third change in a row, or a second stray answer soon
/// after the first, reaches it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Suspicion {
    /// The file from before the first switch, and the other one.
    pub files: [Digest; 2],
    score: u32,
}

impl Suspicion {
    pub fn new(files: [Digest; 2]) -> Self {
        Suspicion { files, score: 0 }
    }

    /// Counts a switch, and says whether this is now an alternation.
    pub fn switches(&mut self, sighting: Sighting) -> bool {
        self.score += if sighting == Sighting::Stray { 6 } else { 4 };
        self.score >= 11
    }

    /// Counts a round without a switch, and says whether it is over.
    pub fn rests(&mut self) -> bool {
        self.score = self.score.saturating_sub(1);
        self.score == 0
    }
}

/// Files that are known to take turns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alternation {
    pub files: Vec<Digest>,
    /// The one on which the servers may settle without that being news.
    pub believed: Option<Digest>,
    /// That of its alert.
    pub rank: Rank,
    /// The rounds since the last switch, and those between earlier switches.
    quiet: u32,
    last_pause: u32,
    longest_pause: u32,
}

impl Alternation {
    const FILE_LIMIT: usize = 4;
    /// Two servers that answer at random give the same file for so many rounds once in 4,096 times.
    const HOLD: u32 = 6;
    const CALM_LIMIT: u32 = 96;

    pub fn new(first: Digest, believed: Option<Digest>) -> Self {
        let (files, rank) = (vec![first], Rank::Low);
        Alternation { files, believed, rank, quiet: 0, last_pause: 0, longest_pause: 0 }
    }

    pub fn add(&mut self, file: Digest, rank: Rank) {
        self.files.truncate(Self::FILE_LIMIT - 1);
        self.files.push(file);
        self.rank = self.rank.max(rank);
        self.switches();
    }

    pub fn switches(&mut self) {
        self.last_pause = std::mem::take(&mut self.quiet);
        self.longest_pause = self.longest_pause.max(self.last_pause);
    }

    /// Counts a round without a switch, and says whether the servers have settled for now. Where
    /// switches are rare, one round shows that.
    pub fn rests(&mut self) -> bool {
        self.quiet += 1;
        self.quiet.max(self.last_pause) >= Self::HOLD
    }

    pub fn is_over(&self) -> bool {
        self.quiet >= self.longest_pause.saturating_mul(5).clamp(CALM, Self::CALM_LIMIT)
    }
}

/// How often an outage or a noindex has come back of late.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Relapses {
    count: u32,
    quiet: u32,
}

impl Relapses {
    const UNSTEADY: u32 = 4;

    /// Counts a bad round: 1 if the trouble starts in it, 0 if it goes on, and 2 if the two fetches differ.
    pub fn add(&mut self, count: u32) {
        *self = Relapses { count: (self.count + count).min(Self::UNSTEADY), quiet: 0 };
    }

    pub fn is_unsteady(&self) -> bool {
        self.count >= Self::UNSTEADY
    }

    /// Counts a good round, and says whether the trouble may be called over.
    pub fn rests(&mut self) -> bool {
        self.quiet += 1;
        if self.count == 0 || self.quiet >= CALM {
            *self = Relapses::default();
        }
        !self.is_unsteady()
    }
}
