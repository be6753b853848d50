use std::fmt;
use std::ops::Range;

use super::{LINE_LIMIT, Record, bom_len};

/// One line of a file. Its spans are byte offsets into the whole input.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub(super) text: &'a [u8],
    pub(super) number: usize,
    pub(super) start: usize,
    /// The first `#` or NUL, or else `end`.
    pub(super) stop: usize,
    /// The start of the line ending.
    pub(super) end: usize,
    pub(super) next: usize,
}

/// A departure from RFC 9309's grammar that is read all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Oddity {
    /// The file starts with a UTF-8 byte order mark, or a part of one. It is skipped.
    ByteOrderMark,
    /// Key and value are two words without a colon.
    MissingColon,
    /// The key is one of the typos that Google accepts, such as `Disalow`.
    MisspeltKey,
    /// The key only starts like a known one, such as `Disallowed`.
    KeySuffix,
    /// A NUL byte hides the rest of the line.
    Nul,
    /// The line's content goes on past [`LINE_LIMIT`].
    TooLong,
}

impl<'a> Line<'a> {
    /// The line's number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The whole line, with its ending and any byte order mark.
    pub fn span(&self) -> Range<usize> {
        self.start..self.next
    }

    /// What crawlers read: no byte order mark or comment, nothing past a NUL or [`LINE_LIMIT`].
    #[inline(always)]
    pub fn content_span(&self) -> Range<usize> {
        let start = if self.start == 0 { bom_len(self.text) } else { self.start };
        start..self.stop.min(start + LINE_LIMIT)
    }

    /// The comment, from its `#` to the line ending.
    pub fn comment_span(&self) -> Option<Range<usize>> {
        (self.text.get(self.stop) == Some(&b'#')).then_some(self.stop..self.end)
    }

    /// The CR, LF or CRLF; empty where the input ends without one.
    pub fn ending_span(&self) -> Range<usize> {
        self.end..self.next
    }

    /// The key and value, unless the line is blank, a comment or unreadable.
    #[inline(always)]
    pub fn record(&self) -> Option<Record<'a>> {
        Record::read(self.text, self.content_span())
    }

    /// What was tolerated in reading the line.
    pub fn oddities(&self) -> impl Iterator<Item = Oddity> + use<> {
        let (content, record) = (self.content_span(), self.record());
        let (misspelt, suffix) = record.as_ref().map_or((false, false), Record::key_faults);
        [
            (content.start > self.start, Oddity::ByteOrderMark),
            (record.is_some_and(|record| !record.has_colon()), Oddity::MissingColon),
            (misspelt, Oddity::MisspeltKey),
            (suffix, Oddity::KeySuffix),
            (self.text.get(self.stop) == Some(&0), Oddity::Nul),
            (content.end < self.stop, Oddity::TooLong),
        ]
        .into_iter()
        .filter_map(|(found, oddity)| found.then_some(oddity))
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({}: \"{}\")", self.number, self.text[self.span()].escape_ascii())
    }
}
