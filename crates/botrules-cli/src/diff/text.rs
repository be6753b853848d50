use std::io::{self, Write};

use anstyle::Style;
use botrules_reason::{Decision, Diff, Flip, SectionRow, Tally};
use botrules_report::DiffView;

use super::{agents_of, direction, headline, places, record, tally_sentence};
use crate::names;
use crate::output::{BOLD, DIM, GREEN, PLAIN, RED, Stdout, count, paint};
use crate::table::Table;

pub struct Text {
    flips: Table<5>,
    has_flips: bool,
}

impl Text {
    pub fn new() -> Self {
        Text {
            flips: Table::new(["CHANGE", "URL", "OLD LINE", "NEW LINE", "FOR"]),
            has_flips: false,
        }
    }
}

fn colour(new: &Decision) -> Style {
    if new.is_allowed() { GREEN } else { RED }
}

fn write_row(out: &mut impl Write, row: &SectionRow<'_>) -> io::Result<()> {
    let (SectionRow { change, cause, .. }, places) = (row, places(row));
    let rule = |decision: &Decision, place: &str| {
        decision
            .rule
            .as_ref()
            .map_or("no rule matches".to_owned(), |rule| format!("{place}: {rule}"))
    };
    let (before, after) = (rule(&change.old, &places[0]), rule(&change.new, &places[1]));
    let witness = paint(PLAIN, &change.witness);
    if let Some(cause) = cause {
        let differing = if change.old == cause.old {
            format!("after, {after}")
        } else {
            format!("before, {before}")
        };
        return writeln!(out, "    likewise  {witness}  {}", paint(DIM, &format!("({differing})")));
    }
    let label = format!("{:<10}", direction(&change.new));
    writeln!(out, "  {}  {witness}", paint(colour(&change.new), &label))?;
    writeln!(out, "    before    {}\n    after     {}", paint(PLAIN, &before), paint(PLAIN, &after))
}

pub fn proof(out: &mut impl Write, diff: &Diff) -> io::Result<()> {
    let (result, sentence) = headline(diff);
    writeln!(out, "{}: {}", paint(BOLD, result), paint(PLAIN, &sentence))?;
    for section in diff.sections() {
        let (opened, closed) = section.counts();
        let counts = format!("{}, {}", count(opened, "opening"), count(closed, "closing"));
        writeln!(
            out,
            "\n{}",
            paint(BOLD, &format!("For {} ({counts}):", agents_of(&section, diff)))
        )?;
        section.rows().iter().try_for_each(|row| write_row(out, row))?;
    }
    if !diff.records().is_empty() {
        writeln!(out, "\n{}", paint(BOLD, "Other changes, which turn no verdict:"))?;
    }
    diff.records().iter().try_for_each(|change| {
        writeln!(out, "  {}", paint(PLAIN, &record(diff, change, str::to_owned)))
    })
}

impl DiffView<Stdout> for Text {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()> {
        proof(out, diff)
    }

    fn flip(
        &mut self,
        out: &mut Stdout,
        diff: &Diff,
        url: &str,
        flip: &Flip<'_>,
    ) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_flips, true) {
            writeln!(out)?;
        }
        let line =
            |decision: &Decision| decision.line.map_or("-".to_owned(), |line| line.to_string());
        self.flips.row(
            out,
            [
                (colour(&flip.new), direction(&flip.new)),
                (PLAIN, url),
                (PLAIN, &line(&flip.old)),
                (PLAIN, &line(&flip.new)),
                (PLAIN, &names::among(&flip.agents, diff.agents(), 2)),
            ],
        )
    }

    fn finish(&mut self, out: &mut Stdout, tally: Option<Tally>) -> io::Result<()> {
        self.flips.finish(out)?;
        tally.map_or(Ok(()), |tally| writeln!(out, "\n{}", tally_sentence(tally)))
    }
}
