//! A diff for a terminal: the summary, and with `--details` every change.

use std::io::{self, Write};

use anstyle::Style;
use botrules_reason::{Decision, Diff, Flip, SectionRow, Tally};
use botrules_report::diff::{DiffView, words};
use botrules_report::{Text, crawlers_among, text};

use crate::language::{language, say, word};
use crate::output::{BOLD, DIM, GREEN, PLAIN, RED, Stdout, paint, wrapped};
use crate::table::Table;

/// Without `--details`, no further cause or record is begun once so many lines are written of them.
const CAUSE_LINES: usize = 14;
const RECORD_LINES: usize = 4;
/// Without `--details`, so many URLs of a list are shown.
const FLIPS: usize = 20;

pub struct Terminal {
    has_details: bool,
    flips: Table,
    flip_count: usize,
}

impl Terminal {
    pub fn new(has_details: bool) -> Self {
        let [change, whom] = [word!("diff-text.change"), word!("diff-text.for")];
        let headings =
            [change, "URL", word!("diff-text.old-line"), word!("diff-text.new-line"), whom];
        Terminal { has_details, flips: Table::new(headings), flip_count: 0 }
    }
}

fn plain(text: &Text) -> String {
    text.plain(language())
}

fn colour(new: &Decision) -> Style {
    if new.is_allowed() { GREEN } else { RED }
}

pub fn proof(out: &mut impl Write, diff: &Diff, has_details: bool) -> io::Result<()> {
    let causes = diff.causes();
    writeln!(
        out,
        "{}. {}",
        paint(BOLD, &plain(&words::result(diff))),
        paint(PLAIN, &plain(&words::headline(diff)))
    )?;
    if let Some(sentence) = words::for_search(diff, &causes) {
        writeln!(out, "{}\n", plain(&sentence))?;
    } else if !causes.is_empty() {
        writeln!(out)?;
    }
    let limit = |lines| if has_details { usize::MAX } else { lines };
    let sentences = causes.iter().map(|cause| words::cause(diff, cause, 3));
    if let count @ 1.. = bullets(out, sentences, limit(CAUSE_LINES))? {
        writeln!(out, "{}", say!("diff-text.more-causes", count))?;
    }
    if has_details {
        every_change(out, diff)?;
    }
    if !diff.records().is_empty() {
        writeln!(out, "\n{}", paint(BOLD, &format!("{}:", word!("diff-view.records"))))?;
    }
    let sentences = diff.records().iter().map(|it| words::record(diff, it, limit(2)));
    let left_out = bullets(out, sentences, limit(RECORD_LINES))?;
    if left_out > 0 {
        writeln!(out, "{}", say!("diff-text.more", count = left_out))?;
    }
    let is_cut =
        left_out > 0 || diff.records().iter().any(|it| it.added.len().max(it.removed.len()) > 3);
    if !has_details && (!causes.is_empty() || is_cut) {
        writeln!(out, "\n{}", paint(DIM, word!("diff-text.details")))?;
    }
    Ok(())
}

/// Writes sentences until `most_lines` are written, and says how many are left out.
fn bullets(
    out: &mut impl Write,
    mut sentences: impl ExactSizeIterator<Item = Text>,
    most_lines: usize,
) -> io::Result<usize> {
    let mut written = 0;
    while written < most_lines
        && let Some(sentence) = sentences.next()
    {
        for line in wrapped("- ", &plain(&sentence)) {
            writeln!(out, "{}", paint(PLAIN, &line))?;
            written += 1;
        }
    }
    Ok(sentences.len())
}

fn every_change(out: &mut impl Write, diff: &Diff) -> io::Result<()> {
    for section in diff.sections() {
        let ((opened, closed), agents) = (section.counts(), section.agents());
        // Every name, unless those of the missing crawlers are fewer.
        let whom = crawlers_among(&agents, diff.agents(), usize::MAX);
        writeln!(out)?;
        for line in wrapped("", &plain(&text!("diff-text.section", whom, opened, closed))) {
            writeln!(out, "{}", paint(BOLD, &line))?;
        }
        section.rows().iter().try_for_each(|row| write_row(out, row))?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, row: &SectionRow<'_>) -> io::Result<()> {
    let (change, witness) = (row.change, paint(PLAIN, &row.change.witness));
    let [old, new] = words::rules(row).map(|rule| plain(&rule));
    let (before, after) = (word!("diff-text.before"), word!("diff-text.after"));
    let width = plain(&words::direction(false)).len();
    if let Some(cause) = row.cause {
        let differing = if change.old == cause.old {
            format!("({after}, {new})")
        } else {
            format!("({before}, {old})")
        };
        return writeln!(
            out,
            "    {:width$}{witness}  {}",
            word!("diff-text.likewise"),
            paint(DIM, &differing)
        );
    }
    let label = format!("{:width$}", plain(&words::direction(change.new.is_allowed())));
    writeln!(out, "  {}  {witness}", paint(colour(&change.new), &label))?;
    writeln!(
        out,
        "    {before:width$}{}\n    {after:width$}{}",
        paint(PLAIN, &old),
        paint(PLAIN, &new)
    )
}

impl DiffView<Stdout> for Terminal {
    fn proof(&mut self, out: &mut Stdout, diff: &Diff) -> io::Result<()> {
        proof(out, diff, self.has_details)
    }

    fn flip(
        &mut self,
        out: &mut Stdout,
        diff: &Diff,
        url: &str,
        flip: &Flip<'_>,
    ) -> io::Result<()> {
        self.flip_count += 1;
        match self.flip_count {
            1 => writeln!(out)?,
            count if count > FLIPS && !self.has_details => return Ok(()),
            _ => {}
        }
        let line =
            |decision: &Decision| decision.line.map_or("-".to_owned(), |line| line.to_string());
        self.flips.row(
            out,
            [
                (colour(&flip.new), &plain(&words::direction(flip.new.is_allowed()))),
                (PLAIN, url),
                (PLAIN, &line(&flip.old)),
                (PLAIN, &line(&flip.new)),
                (PLAIN, &plain(&crawlers_among(&flip.agents, diff.agents(), 2))),
            ],
        )
    }

    fn finish(&mut self, out: &mut Stdout, _: &Diff, tally: Option<Tally>) -> io::Result<()> {
        self.flips.finish(out)?;
        if self.flip_count > FLIPS && !self.has_details {
            writeln!(out, "{}", say!("diff-text.more-urls", count = self.flip_count - FLIPS))?;
        }
        tally.map_or(Ok(()), |tally| writeln!(out, "\n{}", plain(&words::tally(tally))))
    }
}
