//! Reads the records of a whole file, with shortcuts for the lines that nineteen in twenty are.
//!
//! A line is *usual* if it has one of the four common keys in any letter case, a colon, a space, and
//! a value with nothing to trim, strip or encode. One search then reads it.

use std::ops::Range;

use super::{Key, Lines, is_space, not_space};
use crate::dialect::is_plain;
use crate::simd::{self, Text, WINDOW};

/// So many line feeds must follow a text, so that its last line is like any other.
pub(crate) const ROOM: usize = 96;
// The longest usual value has `$\r\n` after it, and a look at the stops needs 64 bytes in whole windows.
const _: () = assert!(ROOM >= Stops::REACH + WINDOW + 3 && ROOM >= 64 + WINDOW - 1);

/// A record with a known key.
pub(crate) struct Found {
    pub(crate) line: usize,
    pub(crate) key: Key,
    pub(crate) value_span: Range<usize>,
    /// The first two bytes from the value's start on, unless a dialect may rewrite the value.
    pub(crate) plain_start: Option<[u8; 2]>,
}

/// Calls `each` with what [`Line::record`](super::Line::record) gives for known keys, and counts the
/// lines. `padded` is the text with [`ROOM`] after it.
#[inline(always)]
pub(crate) fn read(padded: &[u8], mut each: impl FnMut(Found)) -> usize {
    let (mut at, mut line, all_stops) = (0, 0, Stops::of(padded));
    while let Some(rest) = padded.get(at..)
        && let Some((bytes, [_, ..])) = rest.split_first_chunk::<ROOM>()
    {
        line += 1;
        let stops = all_stops.starting(at);
        let usual = if starts_with(bytes, b"disallow: ") {
            plain_value(bytes, 10, stops).map(|value| (Key::Disallow, value))
        } else if let [b'\n', next @ ..] | [b'\r', b'\n', next @ ..] = rest {
            at += rest.len() - next.len();
            continue;
        } else if starts_with(bytes, b"user-agent: ") {
            plain_value(bytes, 12, stops).map(|value| (Key::UserAgent, value))
        } else if starts_with(bytes, b"allow: ") {
            plain_value(bytes, 7, stops).map(|value| (Key::Allow, value))
        } else if starts_with(bytes, b"sitemap: ") {
            plain_value(bytes, 9, stops).map(|value| (Key::Sitemap, value))
        } else if starts_with(bytes, b"disallow:") {
            plain_value(bytes, 9, stops).map(|value| (Key::Disallow, value))
        } else if at > 0
            && let Some(next) = after_prose(rest)
        {
            at += rest.len() - next.len();
            continue;
        } else {
            None
        };
        if let Some((key, (value, plain_start, next))) = usual {
            let value_span = at + value.start..at + value.end;
            each(Found { line, key, value_span, plain_start: Some(plain_start) });
            at += next;
        } else {
            let (found, next) = unusual(padded, at, line);
            found.into_iter().for_each(&mut each);
            at = next;
        }
    }
    line
}

/// What follows the line at the start of `text`, if no key starts as it does: a comment, or HTML.
/// A file's first line may start with a byte order mark, and is not for this.
#[inline(always)]
fn after_prose(text: &[u8]) -> Option<&[u8]> {
    let end = Text::new(text).position(|v| simd::one_of(v, b"\n\r"))?;
    let initial =
        if is_space(text[0]) { text[Text::new(text).position(not_space)?] } else { text[0] };
    let rest = text[end..].strip_prefix(b"\r\n").unwrap_or(&text[end + 1..]);
    (!Key::may_start_with(initial)).then_some(rest)
}

/// The record of the line that starts `at`, by the general reader, and the start of the next line.
#[inline(never)]
fn unusual(padded: &[u8], at: usize, number: usize) -> (Option<Found>, usize) {
    let mut lines = Lines { text: padded, at, number };
    let record = lines.next().and_then(|line| line.record()).filter(|it| it.key() != Key::Unknown);
    let found = record.map(|record| {
        let (key, value_span) = (record.key(), record.value_span());
        let is_plain = is_plain(Text::within(padded, value_span.clone()));
        let plain_start = padded[value_span.start..].first_chunk().copied().filter(|_| is_plain);
        Found { line: number, key, value_span, plain_start }
    });
    (found, lines.at)
}

/// Whether `line` starts with `lower` in any letter case. For a constant, this is two comparisons.
#[inline(always)]
fn starts_with(line: &[u8; ROOM], lower: &[u8]) -> bool {
    let word =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte));
    let case = lower
        .iter()
        .rev()
        .fold(0, |word, byte| word << 8 | u128::from(byte.is_ascii_lowercase()) << 5);
    let head = u128::from_le_bytes(line.as_chunks().0[0]);
    (head | case) & (u128::MAX >> (128 - 8 * lower.len())) == word(lower)
}

/// The value from `start` on, if it has nothing to trim, strip or encode. With it come its first
/// two bytes, and the start of the next line. `stops` are the line's.
#[inline(always)]
fn plain_value(
    line: &[u8; ROOM],
    start: usize,
    stops: u64,
) -> Option<(Range<usize>, [u8; 2], usize)> {
    let further = || Text::new(line).mask(Stops::REACH, simd::not_plain);
    let stop = match stops >> start << start {
        0 => Stops::REACH + further().trailing_zeros() as usize,
        stops => stops.trailing_zeros() as usize,
    };
    // Branches, not arithmetic: the next line's start then depends on `stop` alone.
    let (end, next) = if line[stop] == b'\n' {
        (stop, stop + 1)
    } else {
        match line[stop..] {
            [b'\r', b'\n', ..] => (stop, stop + 2),
            [b'$', b'\n', ..] => (stop + 1, stop + 2),
            [b'$', b'\r', b'\n', ..] => (stop + 1, stop + 3),
            _ => return None,
        }
    };
    Some((start..end, [line[start], line[start + 1]], next))
}

/// A bit for each byte of a text that is [not plain](simd::not_plain).
///
/// A line cannot be read until the end of the one before is known. These bits tell that sooner than a
/// search in the line would, and so take 5% off a parse.
struct Stops(Vec<[u8; WINDOW / 8]>);

impl Stops {
    /// At least so many bytes are covered by one look.
    const REACH: usize = 56;

    #[inline(always)]
    fn of(padded: &[u8]) -> Self {
        let mask = |window: &[u8; WINDOW]| Text::new(window).mask(0, simd::not_plain).to_le_bytes();
        Stops(padded.as_chunks().0.iter().map(mask).collect())
    }

    /// Those from `at` on, where at least [`ROOM`] bytes follow.
    #[inline(always)]
    fn starting(&self, at: usize) -> u64 {
        let word = self.0.as_flattened()[at / 8..].first_chunk().copied().unwrap_or_default();
        u64::from_le_bytes(word) >> (at % 8)
    }
}
