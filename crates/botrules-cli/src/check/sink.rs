//! Renders verdicts as they come.

use std::io::{self, Write};

use botrules::Agent;
use botrules_report::{Check, CsvWriter};

use super::{Args, explain};
use crate::language::{say, word};
use crate::output::{self, DIM, JsonStream, ListFormat, PLAIN, Stdout, paint};
use crate::table::Table;

pub struct Sink {
    form: Form,
    allowed: usize,
    disallowed: usize,
}

enum Form {
    Table(Stdout, Table),
    Urls(Stdout),
    Explained(Stdout),
    Json(JsonStream),
    Csv(Box<CsvWriter<Stdout>>),
}

impl Sink {
    pub fn new(args: &Args, agent_count: usize) -> Self {
        let form = match args.format {
            ListFormat::Json | ListFormat::Jsonl => Form::Json(JsonStream::new(args.format)),
            ListFormat::Csv => Form::Csv(Box::new(CsvWriter::new(output::stdout()))),
            ListFormat::Text if args.explain => Form::Explained(output::stdout()),
            ListFormat::Text if args.only.is_some() && agent_count == 1 => {
                Form::Urls(output::stdout())
            }
            ListFormat::Text => Form::Table(
                output::stdout(),
                Table::new([
                    word!("check-heading.verdict"),
                    word!("check-heading.agent"),
                    "URL",
                    word!("check-heading.line"),
                    word!("check-heading.rule"),
                ]),
            ),
        };
        Sink { form, allowed: 0, disallowed: 0 }
    }

    pub fn push(&mut self, check: &Check<'_>, agent: &Agent) -> io::Result<()> {
        let is_first = self.allowed + self.disallowed == 0;
        *if check.is_allowed() { &mut self.allowed } else { &mut self.disallowed } += 1;
        let line = || check.line.map(|line| line.to_string()).unwrap_or_default();
        match &mut self.form {
            Form::Table(out, table) => table.row(
                out,
                [
                    (explain::colour(check), explain::verdict(check.is_allowed())),
                    (PLAIN, agent.first_token()),
                    (PLAIN, check.url),
                    (PLAIN, &line()),
                    check
                        .rule
                        .as_deref()
                        .map_or((DIM, explain::why_no_rule(check, agent)), |rule| (PLAIN, rule)),
                ],
            ),
            Form::Urls(out) => writeln!(out, "{}", paint(PLAIN, check.url)),
            Form::Explained(out) => {
                out.write_all(if is_first { b"" } else { b"\n" })?;
                explain::write(out, check, agent)
            }
            Form::Json(json) => json.push(check),
            Form::Csv(csv) => {
                if is_first {
                    csv.row(Check::COLUMNS)?;
                }
                csv.row(check.cells())
            }
        }
    }

    /// Ends the output. Of a list that could not be read at all, nothing is shown.
    pub fn finish(self, is_complete: bool) -> io::Result<()> {
        let Sink { form, allowed, disallowed } = self;
        match form {
            _ if allowed + disallowed == 0 && !is_complete => Ok(()),
            Form::Table(mut out, mut table) => {
                table.finish(&mut out)?;
                // A few rows are their own summary.
                if allowed + disallowed >= 10 && allowed > 0 && disallowed > 0 {
                    writeln!(out, "\n{}", say!("check.tally", allowed, disallowed))?;
                }
                out.flush()
            }
            Form::Urls(mut out) | Form::Explained(mut out) => out.flush(),
            Form::Json(json) => json.finish(),
            Form::Csv(mut csv) => {
                if allowed + disallowed == 0 {
                    csv.row(Check::COLUMNS)?;
                }
                csv.flush()
            }
        }
    }
}
