//! The formats of `test` that are written as the results come.

use std::cell::RefCell;
use std::io::{self, Write};

use botrules_reason::{PromiseResult, Status};
use botrules_report::promises::{self, Totals, promise};
use botrules_report::{Severity, Text, github_annotation, text, write_json_pretty};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::language::language;
use crate::output::{DIM, GREEN, PLAIN, RED, Stdout, YELLOW, paint};

fn plain(text: &Text) -> String {
    text.plain(language())
}

pub fn text(out: &mut Stdout, result: &PromiseResult, file: &str) -> io::Result<()> {
    let (status, width) =
        (plain(&promises::status(result.result)), plain(&promises::status(Status::Broken)).len());
    let (style, status) = match result.result {
        Status::Kept => (GREEN, format!("{status:width$}")),
        Status::Broken => (RED, status.to_uppercase()),
        Status::Undecided => (YELLOW, status),
    };
    let (promise, place) = (plain(&promise(result)), format!("({file}:{})", result.line));
    writeln!(out, "{}  {} {}", paint(style, &status), paint(PLAIN, &promise), paint(DIM, &place))?;
    if let Some(reason) = promises::reason(result) {
        writeln!(out, "{:width$}  {}", "", paint(PLAIN, &plain(&reason)))?;
    }
    for breach in &result.breaches {
        let [breach, rule] = promises::breach(breach).map(|it| plain(&it));
        writeln!(
            out,
            "{:width$}  {}\n{0:width$}    {}",
            "",
            paint(PLAIN, &breach),
            paint(PLAIN, &rule)
        )?;
    }
    Ok(())
}

pub fn totals(out: &mut Stdout, totals: &Totals) -> io::Result<()> {
    for [reason, agents] in totals.caveats() {
        writeln!(out, "\n{}:\n  {}", plain(&reason), paint(PLAIN, &plain(&agents)))?;
    }
    writeln!(out, "\n{}", plain(&totals.text()))
}

/// An annotation at a promise that is not kept, and one at each line of `robots` that breaks it. A pull
/// request shows annotations beside the files that it changes, which is mostly only the robots.txt.
pub fn github(
    out: &mut Stdout,
    result: &PromiseResult,
    file: &str,
    robots: Option<&str>,
) -> io::Result<()> {
    if result.result == Status::Kept {
        return Ok(());
    }
    let title = plain(&text!("test-view.annotation", status = promises::status(result.result)));
    let mut annotate = |file, line, evidence: Vec<Text>| {
        let expected = text!("test-view.expected", promise = promise(result));
        let actual = text!("test-view.actual", evidence = Text::joined(evidence, "; "));
        let message = plain(&Text::joined([expected, actual], " "));
        writeln!(out, "{}", github_annotation(Severity::Error, file, Some(line), &title, &message))
    };
    let breaches = &result.breaches[..result.breaches.len().min(5)];
    annotate(
        file,
        result.line,
        promises::reason(result)
            .into_iter()
            .chain(breaches.iter().map(promises::evidence))
            .collect(),
    )?;
    for breach in breaches {
        if let Some((robots, line)) = robots.zip(breach.witness.decision.line) {
            annotate(robots, line, vec![promises::evidence(breach)])?;
        }
    }
    Ok(())
}

/// Writes a [`botrules_reason::TestReport`]. Its `result` comes last, once `totals` has seen all results.
pub fn json(
    out: &mut Stdout,
    results: &mut dyn Iterator<Item = PromiseResult>,
    totals: &RefCell<Totals>,
) -> io::Result<()> {
    write_json_pretty(out, &Report { results: Results(RefCell::new(results)), totals })
}

struct Report<'a> {
    results: Results<'a>,
    totals: &'a RefCell<Totals>,
}

struct Results<'a>(RefCell<&'a mut dyn Iterator<Item = PromiseResult>>);

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut report = serializer.serialize_struct("TestReport", 2)?;
        report.serialize_field("expectations", &self.results)?;
        report.serialize_field("result", &self.totals.borrow().worst())?;
        report.end()
    }
}

impl Serialize for Results<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut **self.0.borrow_mut())
    }
}
