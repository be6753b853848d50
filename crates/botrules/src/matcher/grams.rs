//! A prefilter for wildcard rules that share a prefix, as all `/*…` rules do.
//!
//! Each rule is filed under the rarest four-byte run in its literals. One pass over the path
//! then finds the few rules that can match. Unlike an Aho-Corasick automaton, this takes a few
//! words a rule and next to no time to build.

use std::cmp::Reverse;

use super::Rank;
use super::candidate::{self, Candidate};
use crate::heap::block;
use crate::simd::Text;

/// Up to this many rules are quicker to try one by one.
const FEW: usize = 6;

type Gram = [u8; 4];

pub(super) struct Grams {
    /// A power of two of them, and one more that only ends the last.
    buckets: Box<[Bucket]>,
    /// By bucket, and within each from the strongest down.
    candidates: Box<[Candidate]>,
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    /// One bit for each gram in the bucket, so that most places in a path cost one test.
    bits: u64,
    first_candidate: u32,
}

impl Grams {
    pub(super) fn heap_size(&self) -> usize {
        block(&self.buckets) + block(&self.candidates)
    }

    /// Takes those of `rules` that can be filed, if they are enough to be worth it.
    pub(super) fn extract(rules: &mut Vec<Candidate>, arena: &[u8]) -> Option<Self> {
        let grams_of = |rule: &Candidate| grams_of(rule.tail(arena).bytes());
        let count = rules.iter().filter(|rule| grams_of(rule).next().is_some()).count();
        if count <= FEW {
            return None;
        }
        let size = count.next_power_of_two();
        let mut uses = vec![0_u16; size * 64];
        for gram in rules.iter().flat_map(grams_of) {
            let uses = &mut uses[slot(gram, size)];
            *uses = uses.saturating_add(1);
        }
        let mut filed = Vec::with_capacity(count);
        rules.retain(|rule| {
            let rarest = grams_of(rule).map(|gram| slot(gram, size)).min_by_key(|&slot| uses[slot]);
            filed.extend(rarest.map(|slot| (slot, *rule)));
            rarest.is_none()
        });
        filed.sort_unstable_by_key(|(slot, candidate)| (slot / 64, Reverse(candidate.rank)));

        let mut buckets = vec![Bucket::default(); size + 1];
        for (slot, _) in &filed {
            buckets[slot / 64].bits |= 1 << (slot % 64);
            buckets[slot / 64 + 1].first_candidate += 1;
        }
        for i in 1..=size {
            buckets[i].first_candidate += buckets[i - 1].first_candidate;
        }
        let candidates = filed.into_iter().map(|(_, candidate)| candidate).collect();
        Some(Grams { buckets: buckets.into(), candidates })
    }

    /// Raises `best` to the strongest filed rule that matches.
    pub(super) fn improve(
        &self,
        best: &mut Option<Rank>,
        arena: &[u8],
        rest: Text<'_>,
        counts: &mut impl FnMut(Rank) -> bool,
    ) {
        let size = self.buckets.len() - 1;
        let mut tried = 0;
        for &gram in rest.bytes().array_windows() {
            let slot = slot(gram, size);
            if self.buckets[slot / 64].bits >> (slot % 64) & 1 == 0 {
                continue;
            }
            let candidates = self.bucket(slot / 64);
            tried += candidates.len();
            // A path that repeats itself leads to the same rules again and again.
            if tried > self.candidates.len() {
                return (0..size)
                    .for_each(|i| candidate::improve(best, self.bucket(i), arena, rest, counts));
            }
            candidate::improve(best, candidates, arena, rest, counts);
        }
    }

    fn bucket(&self, i: usize) -> &[Candidate] {
        let (start, end) = (self.buckets[i].first_candidate, self.buckets[i + 1].first_candidate);
        &self.candidates[start as usize..end as usize]
    }
}

/// The runs that every path matched by `tail` contains.
fn grams_of(tail: &[u8]) -> impl Iterator<Item = Gram> {
    let literals = tail.strip_suffix(b"$").unwrap_or(tail);
    literals.array_windows().copied().filter(|gram| !gram.contains(&b'*'))
}

/// One of 64 bits in one of `size` buckets, by Fibonacci hashing.
#[inline(always)]
fn slot(gram: Gram, size: usize) -> usize {
    let hash = u64::from(u32::from_le_bytes(gram)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (hash >> 32) as usize & (size * 64 - 1)
}
