//! Every line of a file as written: the one reader of robots.txt syntax.
//!
//! [`Robots::parse`](crate::Robots::parse) is built on [`lines`], so what a linter sees here is
//! what the matcher sees. The view is lossless: the lines' spans add up to the input.
//!
//! ```
//! use botrules::syntax::{self, Key, Oddity};
//!
//! let line = syntax::lines(b"Disalow /tmp # scratch\n").next().unwrap();
//! let record = line.record().unwrap();
//! assert_eq!((record.key(), record.value()), (Key::Disallow, &b"/tmp"[..]));
//! assert_eq!(line.comment_span(), Some(13..22));
//! assert!(line.oddities().eq([Oddity::MissingColon, Oddity::MisspeltKey]));
//! ```

mod key;
mod line;
mod record;
pub(crate) mod whole;

use std::iter::FusedIterator;

use wide::u8x16;

pub use self::key::Key;
pub use self::line::{Line, Oddity};
pub use self::record::Record;
use crate::simd::{self, Text};

/// The bytes of a line that are read; the rest is ignored, as Google does.
pub const LINE_LIMIT: usize = 16_663;

/// Splits `text` at CR, LF and CRLF. Unlike crawlers, this reads past the size limit.
pub fn lines(text: &[u8]) -> Lines<'_> {
    Lines { text, at: 0, number: 0 }
}

/// The iterator of [`lines`].
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    text: &'a [u8],
    at: usize,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        let (text, start) = (self.text, self.at);
        if start >= text.len() {
            return None;
        }
        let find = |from: usize, class: fn(u8x16) -> u8x16| {
            Text::new(&text[from..]).position(class).map_or(text.len(), |i| from + i)
        };
        let stop = find(start, |v| simd::one_of(v, b"\n\r#\0"));
        let end = match text.get(stop) {
            Some(b'#' | 0) => find(stop, |v| simd::one_of(v, b"\n\r")),
            _ => stop,
        };
        let next = match text[end..] {
            [b'\r', b'\n', ..] => end + 2,
            [_, ..] => end + 1,
            [] => end,
        };
        self.at = next;
        self.number += 1;
        Some(Line { text, number: self.number, start, stop, end, next })
    }
}

impl FusedIterator for Lines<'_> {}

/// The length of the byte order mark that starts `text`. A part of one counts too.
pub(crate) fn bom_len(text: &[u8]) -> usize {
    text.iter().zip(b"\xEF\xBB\xBF").take_while(|(a, b)| a == b).count()
}

#[inline(always)]
fn not_space(v: u8x16) -> u8x16 {
    !simd::one_of(v, b" \t\x0B\x0C")
}

/// White space as C has it: unlike [`u8::is_ascii_whitespace`], with the vertical tab.
#[inline]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
