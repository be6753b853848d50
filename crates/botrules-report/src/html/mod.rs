//! The frame of every HTML report: one file with a verdict, charts, and tables to sort and filter.
//!
//! All text is escaped, and a Content-Security-Policy lets only the frame's own script run.

mod letterhead;

use std::io::{self, Write};

use askama::Template;
use askama::filters::{Html, Safe, escape};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub use self::letterhead::{Letterhead, Logo, site_of};
use crate::{Severity, Text, text};

const STYLE: &str = include_str!("../../templates/report.css");
const SCRIPT: &str = include_str!("../../templates/report.js");
/// A browser gets slow with more rows in a table.
pub(crate) const ROW_LIMIT: usize = 10_000;

/// What every report must say, whatever else it has.
#[derive(Debug)]
pub struct Outline {
    /// What kind of report it is.
    pub title: Text,
    /// The site, or else the files that it is about.
    pub site: String,
    /// What was looked at, such as the crawler or the period.
    pub scope: Text,
    /// Whether the verdict is good news.
    pub tone: Tone,
    /// Two sentences: the answer, and what it means or rests on.
    pub verdict: [Text; 2],
    /// What to do, the most urgent first.
    pub next_steps: Vec<Step>,
    /// What the verdict does not cover.
    pub not_checked: Vec<Text>,
}

/// One thing to do.
#[derive(Debug)]
pub struct Step {
    /// What is wrong, in a sentence.
    pub problem: Text,
    /// What to do about it.
    pub action: Text,
}

/// Screenshots that are shown side by side.
#[derive(Debug)]
pub struct Pictures {
    /// What they show, in a sentence.
    pub caption: Text,
    /// Each one's label, and its JPEG image in Base64.
    pub images: Vec<(Text, String)>,
}

/// What happened to one site, the newest first.
#[derive(Debug)]
pub struct Timeline {
    /// What a [`Cell::Jump`] leads to.
    pub anchor: i64,
    /// The site.
    pub title: Text,
    /// Whether it is shown without a click.
    pub is_open: bool,
    /// The events.
    pub moments: Vec<Moment>,
}

/// One event of a [`Timeline`].
#[derive(Debug)]
pub struct Moment {
    /// When.
    pub time: String,
    /// Its kind.
    pub badge: (Tone, Text),
    /// What happened.
    pub headline: String,
    /// What that means.
    pub details: Vec<String>,
    /// The lines that went, after `-`, and that came, after `+`.
    pub lines: Vec<String>,
}

/// A report. Its parts stand between the next steps and what was not checked.
#[derive(Debug, Template)]
#[template(path = "report.html")]
pub struct Document<'a> {
    letterhead: &'a Letterhead,
    outline: Outline,
    parts: Vec<Part>,
}

#[derive(Debug)]
enum Part {
    Notice(Tone, Text),
    Figures(Vec<(Text, Text)>),
    Bars(Text, Vec<Bar>),
    Columns(Text, Vec<Bar>),
    Table { title: Text, headings: Vec<Text>, rows: Vec<Vec<Cell>>, left_out: Option<Text> },
    List(Text, Vec<Text>),
    Pictures(Text, Vec<Pictures>),
    Timelines(Text, Vec<Timeline>),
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

impl From<Severity> for Tone {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Error => Tone::Bad,
            Severity::Warning => Tone::Doubtful,
            Severity::Note => Tone::Neutral,
        }
    }
}

#[derive(Debug)]
struct Bar {
    label: Text,
    value: Text,
    percent: f64,
    tone: Tone,
}

/// A table's cell.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Cell {
    /// Words, in which a line break is kept.
    Text(Text),
    /// Words, and under them more in a smaller type.
    Detailed(Text, Text),
    /// A number, which sorts as one.
    Number(u64),
    /// A dash in a column of numbers, where nothing was counted.
    NoNumber,
    /// A short name, which is not wrapped at its hyphens.
    Name(Text),
    /// Addresses, rules or the like, each on its own line. Those that start with `http` are links.
    Code(Vec<Text>),
    /// A link to the [`Timeline`] with this anchor.
    Jump(Text, i64),
    /// A word with a colour, by which it sorts.
    Badge(Tone, Text),
}

impl Cell {
    /// Its content, for a terminal.
    #[doc(hidden)]
    pub fn into_text(self) -> Text {
        match self {
            Cell::Text(text) | Cell::Name(text) | Cell::Jump(text, _) | Cell::Badge(_, text) => {
                text
            }
            Cell::Detailed(text, detail) => Text::joined([text, detail], " "),
            Cell::Number(number) => number.into(),
            Cell::NoNumber => "–".into(),
            Cell::Code(lines) => Text::joined(lines, " "),
        }
    }
}

impl From<Severity> for Cell {
    fn from(severity: Severity) -> Self {
        Cell::Badge(severity.into(), severity.into())
    }
}

impl<'a> Document<'a> {
    /// A report with only what every report has.
    pub fn new(letterhead: &'a Letterhead, outline: Outline) -> Self {
        Document { letterhead, outline, parts: Vec::new() }
    }

    /// Adds a sentence that must not be missed.
    pub fn notice(&mut self, tone: Tone, text: Text) {
        self.parts.push(Part::Notice(tone, text));
    }

    /// Adds a row of headline figures, each a label and a value.
    pub fn figures(&mut self, figures: impl IntoIterator<Item = (Text, Text)>) {
        self.parts.push(Part::Figures(figures.into_iter().collect()));
    }

    /// Adds a chart with a bar for each label, unless there is none.
    pub fn bars(&mut self, title: Text, values: Vec<(Text, u64, Tone)>) {
        self.parts.extend(scaled(values).map(|bars| Part::Bars(title, bars)));
    }

    /// Adds a chart with a column for each point in time, unless there is none.
    pub fn columns(&mut self, title: Text, values: Vec<(Text, u64, Tone)>) {
        self.parts.extend(scaled(values).map(|bars| Part::Columns(title, bars)));
    }

    /// Adds a table, unless it has no row. Of over 10,000 rows, the rest is only counted.
    pub fn table(
        &mut self,
        title: Text,
        headings: impl Into<Vec<Text>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) {
        let mut all = rows.into_iter();
        let rows = Vec::from_iter(all.by_ref().take(ROW_LIMIT));
        let left_out = Some(all.count()).filter(|&count| count > 0);
        let left_out = left_out.map(|count| text!("html.rows-left-out", count));
        if !rows.is_empty() {
            self.parts.push(Part::Table { title, headings: headings.into(), rows, left_out });
        }
    }

    /// Adds a list of sentences, unless there is none.
    pub fn list(&mut self, title: Text, items: Vec<Text>) {
        self.parts.extend((!items.is_empty()).then_some(Part::List(title, items)));
    }

    /// Adds screenshots, unless there are none.
    pub fn pictures(&mut self, title: Text, sets: Vec<Pictures>) {
        self.parts.extend((!sets.is_empty()).then_some(Part::Pictures(title, sets)));
    }

    /// Adds timelines, unless there is none.
    pub fn timelines(&mut self, title: Text, timelines: Vec<Timeline>) {
        self.parts.extend((!timelines.is_empty()).then_some(Part::Timelines(title, timelines)));
    }

    /// Writes the file.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        // The frame has no control character but the line break, so any other is from the content.
        let page = self.render().map_err(io::Error::other)?;
        page.split('\n').try_for_each(|line| writeln!(out, "{}", crate::printable(line)))
    }
}

/// What the template asks for.
impl Document<'_> {
    fn script_hash(&self) -> String {
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    }

    fn title(&self) -> String {
        self.letterhead.title.clone().unwrap_or_else(|| self.plain(&self.outline.title))
    }

    fn site(&self) -> &str {
        self.letterhead.site.as_ref().unwrap_or(&self.outline.site)
    }

    fn date(&self) -> String {
        let date = self.letterhead.date;
        let [day, month, year] =
            [date.day().into(), date.month().into(), date.year()].map(|it| it.to_string());
        self.plain(&text!("html.date", day, month, year))
    }

    fn plain(&self, text: &Text) -> String {
        text.plain(self.letterhead.language)
    }

    fn markup(&self, text: &Text) -> Safe<String> {
        markup(&text.pieces(self.letterhead.language))
    }

    fn sentence(&self, text: &Text) -> Safe<String> {
        markup(&text.sentence_pieces(self.letterhead.language))
    }

    fn number(&self, number: &u64) -> String {
        self.plain(&Text::Number(*number))
    }
}

/// The pieces of a [`Text`] as HTML: escaped, and with its code marked.
fn markup(pieces: &[String]) -> Safe<String> {
    let piece = |(i, piece): (usize, &String)| {
        let Ok(escaped) = escape(piece, Html);
        if i % 2 == 1 { format!("<code>{escaped}</code>") } else { escaped.to_string() }
    };
    Safe(pieces.iter().enumerate().map(piece).collect())
}

fn scaled(values: Vec<(Text, u64, Tone)>) -> Option<Vec<Bar>> {
    let most = values.iter().map(|(_, value, _)| *value).max()?.max(1);
    let bar = |(label, value, tone): (Text, u64, Tone)| Bar {
        label,
        value: value.into(),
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
        let letterhead = Letterhead::new(crate::Language::German, std::time::UNIX_EPOCH);
        let outline = Outline {
            title: "".into(),
            site: "".into(),
            scope: "".into(),
            tone: Tone::Good,
            verdict: ["".into(), "".into()],
            next_steps: Vec::new(),
            not_checked: Vec::new(),
        };
        let mut document = Document::new(&letterhead, outline);
        document.table(
            "".into(),
            [],
            (1..=10_002).map(|row| vec![Cell::Text(format!("<row {row}").into())]),
        );
        let page = document.render().unwrap();
        assert!(page.contains("&#60;row 10000") && !page.contains("row 10001"));
        assert!(page.contains("2 weitere Zeilen") && page.contains("1. Januar 1970"));
    }
}
