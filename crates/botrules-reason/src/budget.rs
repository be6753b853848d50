//! Bounds the work of a proof. It counts steps rather than time, so answers are the same on
//! every machine. A step is very roughly a nanosecond.

use std::cell::Cell;

/// The steps of one public call.
const TOTAL: u64 = 6_000_000_000;

/// The steps of one search, so that a hostile pair of rules leaves some for the others.
const PER_SEARCH: u64 = TOTAL / 8;

/// The answer could not be had: the budget ran out, or a witness could not be spelt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Undecided;

pub(crate) struct Budget {
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl Budget {
    pub(crate) fn new() -> Self {
        Budget { spent: Cell::new(0), limit: Cell::new(TOTAL) }
    }

    pub(crate) fn spend(&self, steps: usize) -> Result<(), Undecided> {
        self.spent.set(self.spent.get().saturating_add(steps as u64));
        if self.spent.get() <= self.limit.get() { Ok(()) } else { Err(Undecided) }
    }

    /// Runs one search within its share.
    pub(crate) fn share<T>(&self, search: impl FnOnce() -> T) -> T {
        self.limit.set(TOTAL.min(self.spent.get().saturating_add(PER_SEARCH)));
        let result = search();
        self.limit.set(TOTAL);
        result
    }
}
