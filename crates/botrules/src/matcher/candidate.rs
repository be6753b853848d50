use super::{Rank, glob};
use crate::simd::Text;

/// A rule whose prefix is known to match, so that only its tail is left to try.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) rank: Rank,
    /// The bytes that a path needs for the tail to match.
    pub(super) needs: ByteSet,
    tail_start: u32,
    tail_end: u32,
}

impl Candidate {
    /// Appends `tail` to `arena`.
    pub(super) fn new(rank: Rank, tail: &[u8], arena: &mut Vec<u8>) -> Self {
        let tail_start = arena.len() as u32;
        arena.extend(tail);
        let needs = ByteSet::of(tail);
        Candidate { rank, needs, tail_start, tail_end: arena.len() as u32 }
    }

    /// Whether the tail matches `rest`, which follows the prefix.
    #[inline(never)]
    pub(super) fn matches(&self, arena: &[u8], rest: Text<'_>) -> bool {
        let tail = Text::within(arena, self.tail_start as usize..self.tail_end as usize);
        glob::tail_matches(tail, rest)
    }
}

/// Which bytes a text has, roughly: rare ones share a bit, and `*` and `$` have none.
///
/// Most wildcard rules need a byte that the path lacks, such as `?`, and one test then rules them
/// out. That takes an eighth off a check on real files.
#[derive(Clone, Copy)]
pub(super) struct ByteSet(u64);

static BITS: [u64; 256] = {
    let (mut bits, mut byte) = ([0; 256], 0);
    while byte < bits.len() {
        bits[byte] = match byte as u8 {
            b'*' | b'$' => 0,
            b'a'..=b'z' => 1 << (byte - b'a' as usize),
            b'%'..=b'?' => 1 << (26 + byte - b'%' as usize),
            b'_' => 1 << 53,
            _ => 1 << (54 + byte % 10),
        };
        byte += 1;
    }
    bits
};

impl ByteSet {
    #[inline(always)]
    fn of(bytes: &[u8]) -> Self {
        ByteSet(bytes.iter().fold(0, |set, &byte| set | BITS[usize::from(byte)]))
    }

    /// Those of `path`, and perhaps some that follow it.
    #[inline(never)]
    pub(super) fn around(path: Text<'_>) -> Self {
        let (window, rest) = path.first_window();
        ByteSet(Self::of(window).0 | Self::of(rest).0)
    }

    #[inline(always)]
    pub(super) fn is_within(self, other: ByteSet) -> bool {
        self.0 & !other.0 == 0
    }
}
