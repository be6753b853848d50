//! The head of a record or of an HTTP response: a first line, then `Name: value` lines.

use std::borrow::Cow;

use super::{HEAD_LIMIT, MAGIC};

/// Archives hold what servers really sent, so this reads what a strict parser would refuse.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    /// The head, and what follows its blank line.
    pub fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        for end in memchr::memchr_iter(b'\n', &bytes[..bytes.len().min(HEAD_LIMIT)]) {
            match &bytes[end + 1..] {
                [b'\r', b'\n', rest @ ..] | [b'\n', rest @ ..] => {
                    return Some((Fields(&bytes[..end]), rest));
                }
                rest if rest.starts_with(MAGIC) => break,
                _ => {}
            }
        }
        None
    }

    /// A head that nothing follows.
    pub fn whole(bytes: &'a [u8]) -> Self {
        Fields(bytes)
    }

    pub fn first_line(self) -> &'a [u8] {
        self.lines().next().unwrap_or_default()
    }

    pub fn all(self, name: &str) -> impl Iterator<Item = String> {
        self.lines().filter_map(move |line| {
            let (own, rest) = line.split_at_checked(name.len())?;
            let value = rest.trim_ascii_start().strip_prefix(b":")?;
            own.eq_ignore_ascii_case(name.as_bytes())
                .then(|| String::from_utf8_lossy(value.trim_ascii()).into_owned())
        })
    }

    /// Every name with its value.
    pub fn pairs(self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.lines().skip(1).filter_map(|line| {
            let (name, rest) = line.split_at(memchr::memchr(b':', line)?);
            let [name, value] =
                [name, &rest[1..]].map(|it| String::from_utf8_lossy(it.trim_ascii()));
            Some((name, value))
        })
    }

    pub fn get(self, name: &str) -> Option<String> {
        self.all(name).next()
    }

    fn lines(self) -> impl Iterator<Item = &'a [u8]> {
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\n', self.0).chain([self.0.len()]);
        ends.map(move |end| &self.0[std::mem::replace(&mut start, end + 1)..end])
    }
}
