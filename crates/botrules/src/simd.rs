//! Searches in short texts, 32 bytes at a time.
//!
//! Lines, patterns and paths are a few dozen bytes long. At that size the time goes to branches
//! on the length, which no processor predicts. A [`Text`] avoids them by reading past its end,
//! into bytes that it also borrows, and discarding what it finds there.

use std::ops::Range;

use wide::{bytemuck, i8x16, u8x16, u64x2};

/// How many bytes one step reads, and so how many should follow a [`Text`].
pub(crate) const WINDOW: usize = 32;

/// A byte string with whatever follows it in memory. With little after it, it is only slower.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Text<'a> {
    room: &'a [u8],
    len: usize,
}

impl<'a> Text<'a> {
    #[inline(always)]
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Text { room: bytes, len: bytes.len() }
    }

    #[inline(always)]
    pub(crate) fn within(buffer: &'a [u8], span: Range<usize>) -> Self {
        Text { room: &buffer[span.start..], len: span.end - span.start }
    }

    #[inline(always)]
    pub(crate) fn bytes(self) -> &'a [u8] {
        &self.room[..self.len]
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.len
    }

    /// All but the first `count` bytes.
    #[inline(always)]
    pub(crate) fn skip(self, count: usize) -> Self {
        Text::within(self.room, count..self.len)
    }

    /// The first `len` bytes.
    #[inline(always)]
    pub(crate) fn take(self, len: usize) -> Self {
        debug_assert!(len <= self.len);
        Text { len, ..self }
    }

    /// The first [`WINDOW`] bytes, past the end too, and the rest. Without room, nothing and all.
    #[inline(always)]
    pub(crate) fn first_window(self) -> (&'a [u8], &'a [u8]) {
        match self.room.first_chunk::<WINDOW>() {
            Some(window) => (window, self.bytes().get(WINDOW..).unwrap_or_default()),
            None => (&[], self.bytes()),
        }
    }

    /// So many bytes from `at`, past the end too.
    #[inline(always)]
    pub(crate) fn array<const N: usize>(self, at: usize) -> [u8; N] {
        let rest = &self.room[at..];
        rest.first_chunk().copied().unwrap_or_else(|| padded(rest))
    }

    /// The index of the first byte in `class`, which maps a vector to its lanes that belong.
    #[inline(always)]
    pub(crate) fn position(self, class: impl Fn(u8x16) -> u8x16) -> Option<usize> {
        Some(first_hit(
            self.len,
            #[inline(always)]
            |at| self.mask(at, &class),
        ))
        .filter(|&i| i < self.len)
    }

    /// How many bytes the two start with in common.
    #[inline(always)]
    pub(crate) fn common_prefix(self, other: Text<'_>) -> usize {
        first_hit(
            self.len.min(other.len),
            #[inline(always)]
            |at| {
                let ([a, b], [c, d]) = (self.window(at), other.window(at));
                !(a.simd_eq(c).to_bitmask() | b.simd_eq(d).to_bitmask() << 16)
            },
        )
    }

    /// One bit for each byte in `class` of the window from `at`, past the end too.
    #[inline(always)]
    pub(crate) fn mask(self, at: usize, class: impl Fn(u8x16) -> u8x16) -> u32 {
        let [low, high] = self.window(at);
        class(low).to_bitmask() | class(high).to_bitmask() << 16
    }

    #[inline(always)]
    fn window(self, at: usize) -> [u8x16; 2] {
        let spare;
        let window = match self.room.get(at..at + WINDOW) {
            Some(window) => window,
            None => {
                spare = padded::<WINDOW>(&self.room[at..]);
                &spare
            }
        };
        let halves = window.as_chunks().0;
        [u8x16::from_array(halves[0]), u8x16::from_array(halves[1])]
    }
}

/// Fewer than `N` bytes, and then zeros.
#[cold]
pub(crate) fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let mut array = [0; N];
    array[..bytes.len()].copy_from_slice(bytes);
    array
}

/// The first bit set in the windows' masks, or else `len`.
#[inline(always)]
fn first_hit(len: usize, mask_at: impl Fn(usize) -> u32) -> usize {
    // The first window nearly always settles it, and is cheaper outside the loop.
    let (mut hit, mut end) = (len.min(mask_at(0).trailing_zeros() as usize), WINDOW);
    while hit == end {
        (hit, end) = (len.min(end + mask_at(end).trailing_zeros() as usize), end + WINDOW);
    }
    hit
}

/// Calls `job` with `bytes` as a text that has room after it, unless it is long.
#[inline(always)]
pub(crate) fn with_room<T>(bytes: &[u8], job: impl FnOnce(Text<'_>) -> T) -> T {
    const SHORT: usize = 96;
    let mut buffer = [0; SHORT + WINDOW];
    let text = if (8..=WINDOW).contains(&bytes.len()) {
        // Four loads that overlap, since `memcpy` branches on the length too.
        let word = |at: usize| {
            let from = at.min(bytes.len() - 8);
            let loaded = bytes[from..].first_chunk().map_or(0, |word| u64::from_le_bytes(*word));
            loaded.wrapping_shr(8 * (at - from) as u32).to_le()
        };
        // Stored as they will be loaded: waiting for smaller stores took a tenth of a check's time.
        for (at, half) in [0, 16].into_iter().zip(buffer.as_chunks_mut::<16>().0) {
            *half = bytemuck::cast(u64x2::from_array([word(at), word(at + 8)]));
        }
        Text::within(&buffer, 0..bytes.len())
    } else if bytes.len() <= SHORT {
        buffer[..bytes.len()].copy_from_slice(bytes);
        Text::within(&buffer, 0..bytes.len())
    } else {
        Text::new(bytes)
    };
    job(text)
}

/// The lanes of `v` that hold one of `bytes`.
#[inline(always)]
pub(crate) fn one_of<const N: usize>(v: u8x16, bytes: &[u8; N]) -> u8x16 {
    bytes.iter().fold(u8x16::ZERO, |hits, &byte| hits | v.simd_eq(u8x16::splat(byte)))
}

/// The lanes of `v` that hold anything but `&` to `~`. Among them is every byte that ends a
/// value or that a dialect may rewrite, but for those of [`maybe_escaped`], and it takes only two instructions.
#[inline(always)]
pub(crate) fn not_plain(v: u8x16) -> u8x16 {
    (v + u8x16::splat(1)).cast_signed().simd_lt(i8x16::splat(b'&' as i8 + 1)).cast_unsigned()
}

/// The lanes of `v` that hold a byte which a dialect may escape in a path, or `~`.
#[inline(always)]
pub(crate) fn maybe_escaped(v: u8x16) -> u8x16 {
    // One bit tells `[\]^` from `{|}~`, and another `<` from `>`.
    let folded = ((v | u8x16::splat(0x20)) + u8x16::splat(1)).cast_signed();
    let brackets = folded.simd_gt(i8x16::splat(b'{' as i8)).cast_unsigned();
    not_plain(v) | brackets | one_of(v | u8x16::splat(2), b">") | one_of(v, b"*`")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_follows_a_text_changes_nothing() {
        for len in 0..100 {
            for first in 0..=len + 2 {
                for room in [0, 3, 40] {
                    let clean = vec![b'a'; len + room];
                    let mut bytes = clean.clone();
                    bytes.iter_mut().skip(first).for_each(|byte| *byte = 0);
                    let text = Text::within(&bytes, 0..len);
                    assert_eq!(text.position(not_plain), (first < len).then_some(first));
                    assert_eq!(text.common_prefix(Text::new(&clean)), first.min(len));
                }
            }
        }
    }

    #[test]
    fn plain_is_ampersand_to_tilde() {
        for byte in 0..=u8::MAX {
            let is_plain = Text::new(&[byte]).position(not_plain).is_none();
            assert_eq!(is_plain, (b'&'..=b'~').contains(&byte));
            let is_odd = !is_plain || crate::dialect::is_barred(byte) || b"*~".contains(&byte);
            assert_eq!(Text::new(&[byte]).position(maybe_escaped).is_some(), is_odd);
        }
    }
}
