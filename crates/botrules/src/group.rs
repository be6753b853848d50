//! Views of a parsed file's groups and rules, as written.

use std::borrow::Cow;
use std::fmt;

use crate::Dialect;
use crate::robots::{Entry, File};
use crate::syntax::{self, Key};

/// One or more `User-agent` lines and the rules under them.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    file: &'a File,
    index: u32,
}

impl<'a> Group<'a> {
    pub(crate) fn new(file: &'a File, index: u32) -> Self {
        Group { file, index }
    }

    /// The number of the group's first `User-agent` line.
    pub fn line(&self) -> usize {
        self.entries().next().map_or(0, |(_, entry)| entry.line as usize)
    }

    /// The values of the `User-agent` lines as written.
    pub fn agents(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let file = self.file;
        self.entries()
            .filter(|(_, entry)| entry.key == Key::UserAgent)
            .map(|(_, entry)| String::from_utf8_lossy(file.value(entry).bytes()))
    }

    /// The `Allow` and `Disallow` lines, the empty ones too.
    pub fn rules(&self) -> impl Iterator<Item = Rule<'a>> + use<'a> {
        let file = self.file;
        self.entries().filter(|(_, entry)| entry.key.is_rule()).map(|(i, _)| Rule::new(file, i))
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, Entry)> + use<'a> {
        self.file.numbered(self.index, Dialect::Google)
    }
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Group({}: {:?})", self.line(), self.agents().collect::<Vec<_>>())
    }
}

/// An `Allow` or `Disallow` line.
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    file: &'a File,
    pub(crate) entry: usize,
}

impl<'a> Rule<'a> {
    pub(crate) fn new(file: &'a File, entry: usize) -> Self {
        Rule { file, entry }
    }

    /// Whether it is an `Allow` rather than a `Disallow`.
    pub fn is_allow(&self) -> bool {
        self.entry().key == Key::Allow
    }

    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.entry().line as usize
    }

    /// The pattern as written, such as `/admin/`.
    pub fn pattern(&self) -> &'a [u8] {
        self.file.value(self.entry()).bytes()
    }

    /// The line as written without its comment, such as `Disallow: /admin/`.
    /// Bytes that are not UTF-8 show as U+FFFD.
    pub fn text(&self) -> Cow<'a, str> {
        let (text, value) = (self.file.bytes(), self.entry().value_span());
        // A rule is never on the first line, so no byte order mark comes before it.
        let line = text[..value.start].iter().rposition(|b| matches!(b, b'\n' | b'\r'));
        let line = line.unwrap_or(0);
        let indent = text[line..].iter().take_while(|&&byte| syntax::is_space(byte)).count();
        String::from_utf8_lossy(&text[line + indent..value.end])
    }

    /// The group that the rule stands in.
    pub fn group(&self) -> Group<'a> {
        Group::new(self.file, self.file.group_of(self.entry))
    }

    fn entry(&self) -> Entry {
        self.file.entries[self.entry]
    }
}

/// The same line of the same parsed file.
impl PartialEq for Rule<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.file, other.file) && self.entry == other.entry
    }
}

impl Eq for Rule<'_> {}

/// As [`Rule::text`].
impl fmt::Display for Rule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Rule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({}: {:?})", self.line(), self.text())
    }
}
