//! `Allow` lines that a finding advises. They are tried in the file first, since the longest rule wins.

use botrules::{Agent, Robots, Rules};
use botrules_report::words::Message;
use botrules_report::{Fix, Text};

use crate::file::File;

/// Some `Allow` lines, added to a file on trial.
pub(crate) struct Advice {
    lines: Vec<String>,
    at: usize,
    inserted: Vec<u8>,
    /// The crawler's rules in the file with these lines.
    pub(crate) rules: Rules,
}

impl Advice {
    /// Adds an `Allow` for each of `patterns` below the rule on `line`, and so to that rule's group.
    pub(crate) fn try_out(
        file: &File<'_>,
        agent: &Agent,
        line: usize,
        patterns: &[String],
    ) -> Option<Self> {
        let lines = Vec::from_iter(patterns.iter().map(|pattern| format!("Allow: {pattern}")));
        let at = file.lines.get(line - 1)?.ending_span().start;
        let inserted = lines.iter().flat_map(|line| [file.newline(), line.as_bytes()].concat());
        let inserted = Vec::from_iter(inserted);
        let robots = Robots::parse([&file.bytes[..at], &inserted, &file.bytes[at..]].concat());
        // Lines that push the file over the size limit would cost it other rules.
        (!robots.is_truncated()).then(|| Advice {
            lines,
            at,
            inserted,
            rules: robots.rules_for(agent),
        })
    }

    /// The lines, for a message.
    pub(crate) fn lines(&self) -> Text {
        Text::list(&self.lines, usize::MAX)
    }

    /// The fix that adds the lines.
    pub(crate) fn into_fix(self, title: &'static Message) -> Fix {
        Fix::intended(title, self.at..self.at, self.inserted)
    }
}
