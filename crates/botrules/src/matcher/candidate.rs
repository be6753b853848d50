use super::{Rank, glob};
use crate::simd::Text;

/// A rule whose prefix is known to match, so that only its tail is left to try.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) rank: Rank,
    tail_start: u32,
    tail_end: u32,
}

impl Candidate {
    /// Appends `tail` to `arena`.
    pub(super) fn new(rank: Rank, tail: &[u8], arena: &mut Vec<u8>) -> Self {
        let tail_start = arena.len() as u32;
        arena.extend(tail);
        Candidate { rank, tail_start, tail_end: arena.len() as u32 }
    }

    #[inline(always)]
    pub(super) fn tail<'a>(&self, arena: &'a [u8]) -> Text<'a> {
        Text::within(arena, self.tail_start as usize..self.tail_end as usize)
    }
}

/// Raises `best` to the first of `candidates`, which are in falling order, that matches `rest`.
#[inline(always)]
pub(super) fn improve(
    best: &mut Option<Rank>,
    candidates: &[Candidate],
    arena: &[u8],
    rest: Text<'_>,
    counts: &mut impl FnMut(Rank) -> bool,
) {
    for candidate in candidates {
        if Some(candidate.rank) <= *best {
            return;
        }
        if counts(candidate.rank) && glob::tail_matches(candidate.tail(arena), rest) {
            *best = Some(candidate.rank);
            return;
        }
    }
}
