//! Finds the bytes that part a URL, 64 bytes at a time.
//!
//! The parts are a few bytes long, so a loop over their bytes spends its time on the branch at each
//! one's end, which no processor predicts. With such loops, a report on a shop's log takes 7% longer.

use std::ops::Range;

use wide::u8x16;

const BLOCK: usize = 64;

/// The places of some bytes in a text, in order.
#[derive(Clone)]
pub(crate) struct Search<'a, const N: usize> {
    text: &'a [u8],
    wanted: [u8; N],
    /// From the start of the present block to the end of the search.
    rest: Range<usize>,
    /// A bit for each place in that block that is still to come.
    bits: u64,
}

impl<'a, const N: usize> Search<'a, N> {
    /// Those of `wanted` in the `span` of `text`.
    #[inline(always)]
    pub fn new(text: &'a [u8], span: Range<usize>, wanted: &[u8; N]) -> Self {
        let mut search = Search { text, wanted: *wanted, rest: span, bits: 0 };
        search.read_block();
        search
    }

    #[inline(always)]
    fn read_block(&mut self) {
        let Some(last) = self.text.len().checked_sub(16) else {
            let places = self.rest.clone().filter(|&at| self.wanted.contains(&self.text[at]));
            self.bits = places.fold(0, |bits, at| bits | 1 << (at - self.rest.start));
            return;
        };
        let mut bits = 0;
        for offset in (0..BLOCK).step_by(16) {
            // A load that would pass the text's end starts earlier.
            let at = self.rest.start + offset;
            let from = at.min(last);
            let bytes = u8x16::from_array(self.text[from..from + 16].as_chunks().0[0]);
            let each = self.wanted.iter().map(|&byte| bytes.simd_eq(u8x16::splat(byte)));
            let found = each.fold(u8x16::ZERO, |all, one| all | one).to_bitmask();
            bits |= u64::from(found >> (at - from).min(16)) << offset;
        }
        self.bits = bits & !u64::MAX.unbounded_shl(self.rest.len().min(BLOCK) as u32);
    }
}

impl<const N: usize> Iterator for Search<'_, N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            if self.rest.len() <= BLOCK {
                return None;
            }
            self.rest.start += BLOCK;
            self.read_block();
        }
        let place = self.rest.start + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(place)
    }
}

#[test]
fn it_finds_what_a_plain_loop_does() {
    for len in 0..150 {
        let text = Vec::from_iter((0..len).map(|at| b"a&=bc"[(at * at + len) % 7 % 5]));
        for (start, end) in (0..=len).flat_map(|start| (start..=len).map(move |end| (start, end))) {
            let plain = (start..end).filter(|&at| b"&=".contains(&text[at]));
            assert!(Search::new(&text, start..end, b"&=").eq(plain), "{len} {start} {end}");
        }
    }
}
