//! Tells servers that keep alternating between two files from a change and its rollback.
//!
//! Each switch between the two adds to a score, and each quiet round takes one off. A change, its
//! rollback and one stray answer stay below the threshold. A third change in a row, or a second stray
//! answer soon after the first, reaches it.

use serde::{Deserialize, Serialize};

use crate::record::Digest;

/// What a confirmed change adds.
pub(crate) const CHANGE: u32 = 4;
/// What an answer adds that the second fetch did not confirm.
pub(crate) const STRAY: u32 = 6;
const THRESHOLD: u32 = 11;
/// An alternation is over after so many quiet rounds, and after five times its longest pause.
const LEAST_QUIET: u32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alternation {
    /// The file from before the first switch, and the other one.
    pub files: [Digest; 2],
    pub is_told: bool,
    score: u32,
    quiet: u32,
    longest_pause: u32,
}

impl Alternation {
    pub fn new(files: [Digest; 2]) -> Self {
        Alternation { files, is_told: false, score: 0, quiet: 0, longest_pause: 0 }
    }

    /// Counts a switch, and says whether the alternation is now to be told.
    pub fn switches(&mut self, points: u32) -> bool {
        self.longest_pause = self.longest_pause.max(std::mem::take(&mut self.quiet));
        self.score = (self.score + points).min(THRESHOLD);
        let is_news = !self.is_told && self.score == THRESHOLD;
        self.is_told |= is_news;
        is_news
    }

    /// Counts a round without a switch, and says whether it is over.
    pub fn rests(&mut self) -> bool {
        (self.quiet, self.score) = (self.quiet + 1, self.score.saturating_sub(1));
        match self.is_told {
            true => self.quiet >= LEAST_QUIET.max(self.longest_pause.saturating_mul(5)),
            false => self.score == 0,
        }
    }
}
