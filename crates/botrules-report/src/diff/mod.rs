//! The formats of a diff, with a list of URLs that is streamed. JSON and CSV are here.

#[cfg(feature = "html")]
mod html;
mod markdown;
pub mod words;

use std::io::{self, Write};

use botrules_reason::{Decision, Diff, Flip, Tally};
use serde::Serialize;

#[cfg(feature = "html")]
pub use self::html::DiffHtml;
pub use self::markdown::DiffMarkdown;
use crate::{CsvWriter, write_json, write_json_pretty};

/// A format of a diff. A list of URLs is streamed, so it comes after the proof.
pub trait DiffView<W: Write> {
    /// Writes what the proof found.
    fn proof(&mut self, out: &mut W, diff: &Diff) -> io::Result<()>;
    /// Writes a URL of the list whose verdict turns.
    fn flip(&mut self, out: &mut W, diff: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()>;
    /// Takes what was not read of the list. Only a report that travels without the warnings needs that.
    fn list_gaps(&mut self, _: Vec<crate::Text>) {}
    /// Ends the output, with the counts of the list if there is one that was read whole.
    fn finish(&mut self, out: &mut W, diff: &Diff, tally: Option<Tally>) -> io::Result<()>;
}

/// The diff's own object. With a list it is left open, for `flips` to stream into and `urls` to end.
#[derive(Debug)]
pub struct DiffJson {
    has_list: bool,
    has_flips: bool,
}

impl DiffJson {
    /// With or without a list of URLs.
    pub fn new(has_list: bool) -> Self {
        DiffJson { has_list, has_flips: false }
    }
}

impl<W: Write> DiffView<W> for DiffJson {
    fn proof(&mut self, out: &mut W, diff: &Diff) -> io::Result<()> {
        if !self.has_list {
            return write_json_pretty(out, diff);
        }
        crate::json::write_json_unclosed(&mut *out, diff)?;
        out.write_all(b",\n  \"flips\": [")
    }

    fn flip(&mut self, out: &mut W, _: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        #[derive(Serialize)]
        struct Row<'a> {
            url: &'a str,
            #[serde(flatten)]
            flip: &'a Flip<'a>,
        }
        let is_first = !std::mem::replace(&mut self.has_flips, true);
        out.write_all(if is_first { b"\n    " } else { b",\n    " })?;
        write_json(out, &Row { url, flip })
    }

    fn finish(&mut self, out: &mut W, _: &Diff, tally: Option<Tally>) -> io::Result<()> {
        if !self.has_list {
            return Ok(());
        }
        out.write_all(b"\n  ],\n  \"urls\": ")?;
        write_json(&mut *out, &tally)?;
        out.write_all(b"\n}\n")
    }
}

/// A row for each URL of the list that turns; without a list, for each witness.
#[derive(Debug)]
pub struct DiffCsv {
    /// Whether there is a list of URLs.
    pub has_list: bool,
}

const COLUMNS: [&str; 7] =
    ["url", "change", "agents", "old_line", "old_rule", "new_line", "new_rule"];

/// `agents` has every name: a filter for one would also find it in "every crawler, except …".
fn row(
    out: &mut impl Write,
    url: &str,
    agents: &str,
    [old, new]: [&Decision; 2],
) -> io::Result<()> {
    let [old_line, new_line] =
        [old, new].map(|it| it.line.map(|n| n.to_string()).unwrap_or_default());
    let [old_rule, new_rule] = [old, new].map(|it| it.rule.as_deref().unwrap_or_default());
    let change = if new.is_allowed() { "opened" } else { "closed" };
    // A writer flushes its output when it is dropped, which for each row would be slow.
    let mut bytes = Vec::new();
    CsvWriter::new(&mut bytes)
        .row([url, change, agents, &old_line, old_rule, &new_line, new_rule])?;
    out.write_all(&bytes)
}

impl<W: Write> DiffView<W> for DiffCsv {
    fn proof(&mut self, out: &mut W, diff: &Diff) -> io::Result<()> {
        CsvWriter::new(&mut *out).row(COLUMNS)?;
        for cohort in diff.cohorts().iter().filter(|_| !self.has_list) {
            let agents = cohort.agents.join(", ");
            cohort
                .all_changes()
                .try_for_each(|it| row(out, &it.witness, &agents, [&it.old, &it.new]))?;
        }
        Ok(())
    }

    fn flip(&mut self, out: &mut W, _: &Diff, url: &str, flip: &Flip<'_>) -> io::Result<()> {
        row(out, url, &flip.agents.join(", "), [&flip.old, &flip.new])
    }

    fn finish(&mut self, _: &mut W, _: &Diff, _: Option<Tally>) -> io::Result<()> {
        Ok(())
    }
}
