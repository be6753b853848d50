//! Many wildcard rules that share a prefix, as all `/*…` rules do.
//!
//! What follows their star is a pattern again, which may start anywhere in the rest of the path. So
//! they get an index of their own, which is asked at each place where one of them may start.
//! Unlike an Aho-Corasick automaton, that takes a few words a rule and next to no time to build.

use super::Rank;
use super::index::{Index, Item, Keep, Search};
use crate::heap::block;
use crate::simd::Text;

pub(super) struct Crowd {
    index: Index,
    /// The length of the shortest prefix.
    shortest: usize,
    /// One bit for the [`slot`] of each prefix. The number of words is a power of two.
    starts: Box<[u64]>,
}

impl Crowd {
    /// Each of `items` has a prefix.
    pub(super) fn new(items: Vec<Item<'_>>, keep: Keep, nesting: usize) -> Self {
        let shortest = items.iter().map(|item| item.prefix.len()).min().unwrap_or(1);
        let mut starts = vec![0; items.len().next_power_of_two() / 2].into_boxed_slice();
        for item in &items {
            let (place, bit) = slot(item.prefix, 0, shortest, starts.len());
            starts[place] |= bit;
        }
        Crowd { index: Index::nested(items, keep, nesting), shortest, starts }
    }

    pub(super) fn heap_size(&self) -> usize {
        size_of::<Self>() + block(&self.starts) + self.index.heap_size()
    }

    /// Lets the rules compete that match `rest`, which follows their prefix.
    pub(super) fn search(&self, rest: Text<'_>, search: &mut Search<impl FnMut(Rank) -> bool>) {
        let may_start = |&at: &usize| {
            let (place, bit) = slot(rest, at, self.shortest, self.starts.len());
            self.starts[place] & bit != 0
        };
        for at in (0..(rest.len() + 1).saturating_sub(self.shortest)).filter(may_start) {
            if !search.takes_step() {
                return;
            }
            self.index.search(rest.skip(at), search);
        }
    }
}

/// A word among so many, and a bit in it, for the `len` bytes from `at`. Their first and last eight
/// are hashed, since rules that start alike mostly differ later: with the first eight alone, checks
/// on large files took up to twice as long.
#[inline(always)]
fn slot(text: Text<'_>, at: usize, len: usize, words: usize) -> (usize, u64) {
    let word = |at| u64::from_le_bytes(text.array(at)) << (64 - 8 * len.min(8));
    let ends = word(at).rotate_left(29) ^ word(at + len.saturating_sub(8));
    let hash = ends.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((hash >> 42) as usize & (words - 1), 1 << (hash >> 58))
}
