//! Renders verdicts as they come, and keeps count of them.

use std::io::{self, Write};

use botrules::Agent;
use botrules_report::{Check, CsvWriter};

use super::{Args, Crawlers, Only, explain};
use crate::language::{say, word};
use crate::output::{DIM, JsonStream, ListFormat, PLAIN, paint};
use crate::table::Table;

#[derive(Clone)]
pub struct Sink<'a> {
    crawlers: &'a Crawlers,
    only: Option<Only>,
    form: Form,
    has_begun: bool,
    /// Of the verdicts that are shown, how many allow and how many disallow.
    shown: [usize; 2],
    /// For each crawler, whether any URL is closed to it.
    pub is_refused: Vec<bool>,
}

#[derive(Clone)]
enum Form {
    Table(Table),
    Urls,
    Explained,
    Json(JsonStream),
    Csv,
}

impl<'a> Sink<'a> {
    pub fn new(args: &Args, crawlers: &'a Crawlers) -> Self {
        let form = match args.format {
            ListFormat::Json | ListFormat::Jsonl => Form::Json(JsonStream::new(args.format)),
            ListFormat::Csv => Form::Csv,
            ListFormat::Text if args.explain => Form::Explained,
            ListFormat::Text if args.only.is_some() && crawlers.agents.len() == 1 => Form::Urls,
            ListFormat::Text => Form::Table(Table::new([
                word!("check-heading.verdict"),
                word!("check-heading.agent"),
                "URL",
                word!("check-heading.line"),
                word!("check-heading.rule"),
            ])),
        };
        let is_refused = vec![false; crawlers.agents.len()];
        Sink { crawlers, only: args.only, form, has_begun: false, shown: [0; 2], is_refused }
    }

    /// Writes those of `checks` that are asked for. Each URL's come in the order of the crawlers.
    pub fn write<'c>(
        &mut self,
        out: &mut impl Write,
        checks: impl Iterator<Item = Check<'c>>,
    ) -> io::Result<()> {
        let Sink { crawlers, only, form, has_begun, shown, is_refused } = self;
        let numbered = checks.zip((0..is_refused.len()).cycle());
        let mut rows = numbered.filter_map(|(check, number)| {
            is_refused[number] |= !check.is_allowed();
            Only::shows(*only, check.is_allowed()).then(|| {
                shown[usize::from(!check.is_allowed())] += 1;
                (check, &crawlers.agents[number].1, !std::mem::replace(has_begun, true))
            })
        });
        match form {
            Form::Table(table) => rows.try_for_each(|(it, agent, _)| row(table, out, &it, agent)),
            Form::Urls => rows.try_for_each(|(it, ..)| writeln!(out, "{}", paint(PLAIN, it.url))),
            Form::Explained => rows.try_for_each(|(check, agent, is_first)| {
                out.write_all(if is_first { b"" } else { b"\n" })?;
                explain::write(out, &check, agent)
            }),
            Form::Json(json) => rows.try_for_each(|(check, ..)| json.push(out, &check)),
            Form::Csv => {
                let mut csv = CsvWriter::new(out);
                for (check, _, is_first) in rows {
                    is_first.then(|| csv.row(Check::COLUMNS)).transpose()?;
                    csv.row(check.cells())?;
                }
                csv.flush()
            }
        }
    }

    /// A sink that renders further verdicts as this one would, once that no longer depends on those
    /// before them.
    pub fn fork(&self) -> Option<Self> {
        let is_settled = !matches!(&self.form, Form::Table(table) if !table.is_settled());
        (self.has_begun && is_settled).then(|| Sink { shown: [0; 2], ..self.clone() })
    }

    /// Adds the counts of a [fork](Self::fork).
    pub fn join(&mut self, fork: &Self) {
        self.shown = [0, 1].map(|kind| self.shown[kind] + fork.shown[kind]);
        self.is_refused.iter_mut().zip(&fork.is_refused).for_each(|(own, more)| *own |= more);
    }

    /// Ends the output. Of a list that could not be read at all, nothing is shown.
    pub fn finish(self, mut out: impl Write, is_complete: bool) -> io::Result<()> {
        let [allowed, disallowed] = self.shown;
        match self.form {
            _ if !self.has_begun && !is_complete => {}
            Form::Table(mut table) => {
                table.finish(&mut out)?;
                // A few rows are their own summary.
                if allowed + disallowed >= 10 && allowed > 0 && disallowed > 0 {
                    writeln!(out, "\n{}", say!("check.tally", allowed, disallowed))?;
                }
            }
            Form::Json(json) => json.finish(&mut out)?,
            Form::Csv if !self.has_begun => {
                let mut csv = CsvWriter::new(&mut out);
                csv.row(Check::COLUMNS)?;
                csv.flush()?;
            }
            Form::Urls | Form::Explained | Form::Csv => {}
        }
        out.flush()
    }
}

fn row(
    table: &mut Table,
    out: &mut impl Write,
    check: &Check<'_>,
    agent: &Agent,
) -> io::Result<()> {
    let line = check.line.map(|line| line.to_string()).unwrap_or_default();
    let no_rule = || (DIM, explain::why_no_rule(check, agent));
    let cells = [
        (explain::colour(check), explain::verdict(check.is_allowed())),
        (PLAIN, agent.first_token()),
        (PLAIN, check.url),
        (PLAIN, &line),
        check.rule.as_deref().map_or_else(no_rule, |rule| (PLAIN, rule)),
    ];
    table.row(out, cells)
}
