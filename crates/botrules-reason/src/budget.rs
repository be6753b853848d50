//! Bounds the work of a proof. It counts steps rather than time, so answers are the same on
//! every machine. A step is very roughly a nanosecond.

use std::cell::Cell;

/// The steps of one public call: so many for merges, and as many again for all else. Hostile
/// rules then cannot starve the cheap questions, which find most witnesses.
const POOL: u64 = 4_000_000_000;

/// The steps for the merges of one rule or pattern.
const SHARE: u64 = POOL / 8;

/// The answer could not be had: the budget ran out, or a witness could not be spelt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undecided;

pub(crate) struct Budget {
    left: Cell<u64>,
    left_for_merges: Cell<u64>,
}

impl Budget {
    pub(crate) fn new() -> Self {
        Budget { left: Cell::new(POOL), left_for_merges: Cell::new(POOL) }
    }

    pub(crate) fn spend(&self, steps: usize) -> Result<(), Undecided> {
        self.left.set(self.left.get().saturating_sub(steps as u64));
        if self.left.get() > 0 { Ok(()) } else { Err(Undecided) }
    }

    /// Runs `search` on a share of the pool for merges.
    pub(crate) fn for_merges<T>(&self, search: impl FnOnce() -> T) -> T {
        let share = SHARE.min(self.left_for_merges.get());
        let left = self.left.replace(share);
        let result = search();
        let spent = share - self.left.replace(left);
        self.left_for_merges.update(|pool| pool - spent);
        result
    }
}
