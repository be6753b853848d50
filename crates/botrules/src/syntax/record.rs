use std::fmt;
use std::ops::Range;

use super::{Key, is_space};

/// A line's key and value, without the white space around them.
#[derive(Clone)]
pub struct Record<'a> {
    text: &'a [u8],
    key: Key,
    key_span: Range<usize>,
    value_span: Range<usize>,
}

impl<'a> Record<'a> {
    /// What the key is read as.
    pub fn key(&self) -> Key {
        self.key
    }

    /// The key as written.
    pub fn written_key(&self) -> &'a [u8] {
        &self.text[self.key_span()]
    }

    /// The value as written. It may be empty.
    pub fn value(&self) -> &'a [u8] {
        &self.text[self.value_span()]
    }

    /// Where the key stands in the input.
    pub fn key_span(&self) -> Range<usize> {
        self.key_span.clone()
    }

    /// Where the value stands in the input.
    pub fn value_span(&self) -> Range<usize> {
        self.value_span.clone()
    }

    #[inline(always)]
    pub(super) fn read(text: &'a [u8], content: Range<usize>) -> Option<Self> {
        // Nineteen records in twenty start in one of these ways, which need no search.
        let (key, key_len) = match &text[content.clone()] {
            [] => return None,
            line if line.starts_with(b"Disallow:") => (Key::Disallow, 8),
            line if line.starts_with(b"User-agent:") => (Key::UserAgent, 10),
            line if line.starts_with(b"Allow:") => (Key::Allow, 5),
            line if line.starts_with(b"Sitemap:") => (Key::Sitemap, 7),
            _ => return Self::read_any(text, content),
        };
        let colon = content.start + key_len;
        let value_span = trim(text, colon + 1..content.end);
        Some(Record { text, key, key_span: content.start..colon, value_span })
    }

    #[inline(never)]
    fn read_any(text: &'a [u8], content: Range<usize>) -> Option<Self> {
        let content = trim(text, content);
        let line = &text[content.clone()];
        let separator = content.start + memchr::memchr(b':', line).or_else(|| only_gap(line))?;
        let key_span = trim(text, content.start..separator);
        if key_span.is_empty() {
            return None;
        }
        let (key, _) = Key::read(&text[key_span.clone()]);
        Some(Record { text, key, key_span, value_span: trim(text, separator + 1..content.end) })
    }

    pub(super) fn has_colon(&self) -> bool {
        self.text[self.key_span.end..self.value_span.start].contains(&b':')
    }

    /// Whether the key is misspelt, and whether it has a suffix.
    pub(super) fn key_faults(&self) -> (bool, bool) {
        let written = self.written_key();
        let (key, len) = Key::read(written);
        (key != Key::Unknown && !key.is_spelt(&written[..len]), len < written.len())
    }
}

/// The gap in a line of exactly two words, which stands in for a forgotten colon.
fn only_gap(line: &[u8]) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t');
    let first = line.iter().position(is_gap)?;
    let last = line.iter().rposition(is_gap)?;
    line[first..last].iter().all(is_gap).then_some(first)
}

#[inline(always)]
fn trim(text: &[u8], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    while start < end && is_space(text[end - 1]) {
        end -= 1;
    }
    while start < end && is_space(text[start]) {
        start += 1;
    }
    start..end
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Record({:?}: \"{}\")", self.key, self.value().escape_ascii())
    }
}
