//! The shell of every HTML report: one file with charts, and tables to sort and filter.
//!
//! All text is escaped, and a Content-Security-Policy lets only the shell's own script run.

use std::io::{self, Write};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const STYLE: &str = include_str!("../templates/report.css");
const SCRIPT: &str = include_str!("../templates/report.js");
/// A browser gets slow with more.
const ROW_LIMIT: usize = 10_000;

/// A report, put together from top to bottom.
#[derive(Debug, Template)]
#[template(path = "report.html")]
pub struct Document {
    title: String,
    subject: String,
    parts: Vec<Part>,
}

#[derive(Debug)]
enum Part {
    Notice(Tone, String),
    Figures(Vec<(String, String)>),
    Bars(String, Vec<Bar>),
    Columns(String, Vec<Bar>),
    Table { title: String, headings: Vec<String>, rows: Vec<Vec<Cell>>, left_out: usize },
    List(String, Vec<String>),
}

/// How something is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// As an error.
    Bad,
    /// As a warning.
    Doubtful,
    /// As a fact.
    Neutral,
    /// As a success.
    Good,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Tone::Bad => "bad",
            Tone::Doubtful => "doubtful",
            Tone::Neutral => "neutral",
            Tone::Good => "good",
        }
    }
}

impl From<crate::Severity> for Tone {
    fn from(severity: crate::Severity) -> Self {
        match severity {
            crate::Severity::Error => Tone::Bad,
            crate::Severity::Warning => Tone::Doubtful,
            crate::Severity::Note => Tone::Neutral,
        }
    }
}

#[derive(Debug)]
struct Bar {
    label: String,
    value: String,
    percent: f64,
    tone: Tone,
}

/// A table's cell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Cell {
    /// A text, in which a line break is kept.
    Text(String),
    /// A number, which sorts as one.
    Number(u64),
    /// Addresses, rules or the like, each on its own line. Those that start with `http` are links.
    Code(Vec<String>),
    /// A word with a colour, by which it sorts.
    Badge(Tone, String),
}

impl Document {
    /// An empty report.
    pub fn new(title: &str, subject: &str) -> Self {
        Document { title: title.into(), subject: subject.into(), parts: Vec::new() }
    }

    /// Adds a sentence that must not be missed.
    pub fn notice(&mut self, tone: Tone, text: &str) {
        self.parts.push(Part::Notice(tone, text.into()));
    }

    /// Adds a row of headline figures, each a label and a value.
    pub fn figures<'a>(&mut self, figures: impl IntoIterator<Item = (&'a str, String)>) {
        self.parts
            .push(Part::Figures(figures.into_iter().map(|(l, value)| (l.into(), value)).collect()));
    }

    /// Adds a chart with a bar for each label, unless there is none.
    pub fn bars(&mut self, title: &str, values: Vec<(String, u64, Tone)>) {
        self.parts.extend(scaled(values).map(|bars| Part::Bars(title.into(), bars)));
    }

    /// Adds a chart with a column for each point in time, unless there is none.
    pub fn columns(&mut self, title: &str, values: Vec<(String, u64, Tone)>) {
        self.parts.extend(scaled(values).map(|bars| Part::Columns(title.into(), bars)));
    }

    /// Adds a table, unless it has no row. Of over 10,000 rows, the rest is only counted.
    pub fn table(
        &mut self,
        title: &str,
        headings: &[&str],
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) {
        let mut all = rows.into_iter();
        let rows: Vec<_> = all.by_ref().take(ROW_LIMIT).collect();
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        if !rows.is_empty() {
            self.parts.push(Part::Table {
                title: title.into(),
                headings,
                rows,
                left_out: all.count(),
            });
        }
    }

    /// Adds a list of sentences, unless there is none.
    pub fn list(&mut self, title: &str, items: Vec<String>) {
        self.parts.extend((!items.is_empty()).then(|| Part::List(title.into(), items)));
    }

    /// Writes the file.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        // The shell has no control character but the line break, so any other is from the content.
        let page = self.render().map_err(io::Error::other)?;
        page.split('\n').try_for_each(|line| writeln!(out, "{}", crate::printable(line)))
    }

    fn script_hash(&self) -> String {
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    }
}

fn scaled(values: Vec<(String, u64, Tone)>) -> Option<Vec<Bar>> {
    let most = values.iter().map(|(_, value, _)| *value).max()?.max(1);
    let bar = |(label, value, tone)| Bar {
        label,
        value: crate::grouped(value),
        percent: 100.0 * value as f64 / most as f64,
        tone,
    };
    Some(values.into_iter().map(bar).collect())
}

fn is_link(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_past_the_limit_are_counted() {
        let mut document = Document::new("", "");
        document.table("", &[""], (1..=10_002).map(|row| vec![Cell::Text(format!("row {row}"))]));
        let page = document.render().unwrap();
        assert!(page.contains("row 10000") && !page.contains("row 10001"));
        assert!(page.contains("<p>2 more rows"));
    }
}
