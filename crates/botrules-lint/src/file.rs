//! What every check looks at.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::Range;

use botrules::engine::Directory;
pub(crate) use botrules::engine::is_blanket;
use botrules::syntax::{Key, Line, Record};
use botrules::{Agent, Dialect, Group, Robots, Rule, Rules};
pub(crate) use botrules_reason::is_closed_by_default;
use botrules_reason::{Claim, Proof};
use botrules_report::Finding;

use crate::Options;

pub(crate) struct File<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) options: &'a Options,
    pub(crate) robots: Robots,
    /// The lines that crawlers read whole.
    pub(crate) lines: Vec<Line<'a>>,
    pub(crate) entries: Vec<Entry<'a>>,
    directories: [RefCell<Directory>; 2],
}

/// A record, with its line and its value as text.
pub(crate) struct Entry<'a> {
    pub(crate) line: Line<'a>,
    pub(crate) record: Record<'a>,
    pub(crate) value: Cow<'a, str>,
}

impl<'a> File<'a> {
    pub(crate) fn new(bytes: &'a [u8], options: &'a Options) -> Self {
        let robots = Robots::parse(bytes);
        let whole = robots.first_lost_line().map_or(usize::MAX, |line| line - 1);
        let lines: Vec<_> = botrules::syntax::lines(bytes).take(whole).collect();
        let entry = |line: &Line<'a>| {
            let record = line.record()?;
            Some(Entry { line: *line, value: String::from_utf8_lossy(record.value()), record })
        };
        let directories = [Dialect::Google, Dialect::Rfc9309]
            .map(|dialect| Directory::new(&robots, dialect).into());
        File {
            bytes,
            options,
            entries: lines.iter().filter_map(entry).collect(),
            lines,
            robots,
            directories,
        }
    }

    pub(crate) fn with_key(&self, key: Key) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.record.key() == key)
    }

    /// The `Allow` and `Disallow` lines that have a pattern.
    pub(crate) fn patterns(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| entry.record.key().is_rule() && !entry.value.is_empty())
    }

    /// The records from `line` on.
    pub(crate) fn entries_from(&self, line: usize) -> &[Entry<'a>] {
        &self.entries[self.entries.partition_point(|entry| entry.line.number() < line)..]
    }

    /// Places `finding` on a whole line.
    pub(crate) fn on_line(&self, number: usize, finding: Finding) -> Finding {
        let span =
            self.lines.get(number - 1).map_or(0..0, |line| self.trimmed(line.content_span()));
        finding.at(number, span)
    }

    pub(crate) fn trimmed(&self, span: Range<usize>) -> Range<usize> {
        let text = &self.bytes[span.clone()];
        let start = span.end - text.trim_ascii_start().len();
        start..start + text.trim_ascii().len()
    }

    /// Whether a comment to the linter is on this line or above it, and would stray without it.
    pub(crate) fn is_annotated(&self, number: usize) -> bool {
        let comments = self
            .lines
            .get(number.saturating_sub(2)..number)
            .into_iter()
            .flatten()
            .filter_map(Line::comment_span);
        comments
            .map(|span| String::from_utf8_lossy(&self.bytes[span]))
            .any(|text| text.contains("botrules:"))
    }

    /// The file's own line ending.
    pub(crate) fn newline(&self) -> &'a [u8] {
        let ending = self.lines.first().map(|line| &self.bytes[line.ending_span()]);
        ending.filter(|ending| !ending.is_empty()).unwrap_or(b"\n")
    }

    pub(crate) fn rules_for(&self, agent: &Agent) -> Rules {
        let mut directory =
            self.directories[usize::from(agent.dialect() == Dialect::Rfc9309)].borrow_mut();
        let class = directory.class(agent);
        directory.rules(class)
    }

    /// What is equal for crawlers that get the same groups in the same dialect.
    pub(crate) fn class(&self, agent: &Agent) -> (Dialect, usize) {
        let directory = &self.directories[usize::from(agent.dialect() == Dialect::Rfc9309)];
        (agent.dialect(), directory.borrow().class(agent).1)
    }

    /// The rules for a crawler that no group names.
    pub(crate) fn star(&self, dialect: Dialect) -> Rules {
        self.rules_for(&Agent::token("*").with_dialect(dialect))
    }

    /// Whether the site is closed to any crawler that no group names, but for exceptions.
    pub(crate) fn is_closed_by_default(&self) -> bool {
        is_closed_by_default(&self.star(Dialect::Rfc9309))
    }
}

impl Entry<'_> {
    /// Places `finding` on the value, which becomes its argument `value`.
    pub(crate) fn on_value(&self, finding: Finding) -> Finding {
        finding.at(self.line.number(), self.record.value_span()).with("value", &*self.value)
    }

    /// Places `finding` on the key, which becomes its argument `key`.
    pub(crate) fn on_key(&self, finding: Finding) -> Finding {
        finding.at(self.line.number(), self.record.key_span()).with("key", &*self.written_key())
    }

    pub(crate) fn written_key(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.record.written_key())
    }

    /// Whether a fix may write `value` back: it has no bytes that are not UTF-8.
    pub(crate) fn is_utf8(&self) -> bool {
        matches!(self.value, Cow::Borrowed(_))
    }
}

pub(crate) fn closes_all(rule: &Rule<'_>) -> bool {
    !rule.is_allow() && is_blanket(rule.pattern())
}

/// A URL that is open, unless none is or the proof gives up.
pub(crate) fn open_url(rules: &Rules) -> Option<botrules_reason::Witness> {
    match Claim::closed("/").ok()?.prove(rules) {
        Proof::Fails(witness) => Some(witness),
        _ => None,
    }
}

pub(crate) fn names_star(group: &Group<'_>) -> bool {
    group.agents().any(|name| name == "*")
}

/// The crawler that the value of a `User-agent` line is first of all meant for.
pub(crate) fn agent_of(value: &str) -> Agent {
    let name = value.split([',', '/']).next().unwrap_or(value).trim().trim_end_matches('*');
    Agent::named(name)
}

/// A path that `pattern` is plainly meant to match.
pub(crate) fn example(pattern: &str) -> String {
    let path = pattern.trim_end_matches(['*', '$']).replace("/*", "/page").replace('*', "");
    if path.starts_with('/') { path } else { format!("/{path}") }
}
