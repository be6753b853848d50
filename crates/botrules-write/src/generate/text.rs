//! Inserts text into a file, and leaves all its other bytes as they are.

use std::collections::BTreeMap;

use botrules::Robots;
use botrules::syntax::Line;

/// A file's bytes, and the texts that are to go between them, with the file's own line ends.
pub(super) struct Text<'a> {
    old: &'a [u8],
    newline: &'a [u8],
    insertions: BTreeMap<usize, String>,
}

impl<'a> Text<'a> {
    pub fn new(robots: &'a Robots) -> Self {
        let old = robots.as_bytes();
        let newline =
            robots.lines().map(|line| &old[line.ending_span()]).find(|end| !end.is_empty());
        Text { old, newline: newline.unwrap_or(b"\n"), insertions: BTreeMap::new() }
    }

    pub fn comment_out(&mut self, line: &Line<'_>) {
        self.insertions.entry(line.content_span().start).or_default().push_str("# ");
    }

    /// Before the line's end, so that it works for a last line without one.
    pub fn insert_after(&mut self, line: &Line<'_>, lines: &str) {
        let text = self.insertions.entry(line.ending_span().start).or_default();
        text.extend(["\n", lines.strip_suffix('\n').unwrap_or(lines)]);
    }

    /// At the end, after a blank line.
    pub fn append(&mut self, lines: &str) {
        let content = self.old.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(self.old);
        let ends = |count| content.ends_with(&self.newline.repeat(count));
        let gap = if content.is_empty() || ends(2) { 0 } else { 2 - usize::from(ends(1)) };
        self.insertions.entry(self.old.len()).or_default().extend([&"\n".repeat(gap), lines]);
    }

    pub fn finish(self) -> Vec<u8> {
        let (mut new, mut done) = (Vec::new(), 0);
        for (at, text) in self.insertions {
            new.extend(&self.old[done..at]);
            new.extend(text.split('\n').map(str::as_bytes).collect::<Vec<_>>().join(self.newline));
            done = at;
        }
        new.extend(&self.old[done..]);
        new
    }
}
