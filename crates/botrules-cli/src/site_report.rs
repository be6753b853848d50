//! Renders the findings of `audit` and `retire`.

use std::io::{self, Write};

use botrules_audit::SiteFinding;
use botrules_report::{CsvWriter, Severity, Text};

use crate::Status;
use crate::language::{said, say, word};
use crate::output::{self, BOLD, DIM, PLAIN, paint};

/// So many findings of a kind are shown as text.
const SHOWN: usize = 10;

pub fn status(findings: &[SiteFinding]) -> Status {
    let is_bad = findings.iter().any(|found| found.finding.severity >= Severity::Warning);
    if is_bad { Status::Bad } else { Status::Good }
}

pub fn csv(out: impl Write, findings: &[SiteFinding]) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(SiteFinding::COLUMNS)?;
    findings.iter().try_for_each(|found| csv.row(found.cells()))?;
    csv.flush()
}

pub fn text(out: &mut impl Write, findings: &[SiteFinding]) -> io::Result<()> {
    for alike in findings.chunk_by(SiteFinding::is_like) {
        let first = &alike[0].finding;
        let heading = format!("{}[{}]", said(first.severity), first.code);
        let number =
            if alike.len() > 1 { format!(" ({})", said(alike.len())) } else { String::new() };
        writeln!(out, "{}{number}", paint(output::colour(first.severity).bold(), &heading))?;
        let shown = &alike[..alike.len().min(SHOWN)];
        shown.iter().try_for_each(|found| one_finding(out, found))?;
        if alike.len() > SHOWN {
            writeln!(out, "  {}", say!("site-finding.more", count = alike.len() - SHOWN))?;
        }
        // A remedy may name its finding's own rule or path.
        let mut remedies = Vec::from_iter(shown.iter().map(|found| &found.remedy));
        remedies.dedup();
        remedies.into_iter().try_for_each(|remedy| to_do(out, remedy))?;
        writeln!(out)?;
    }
    Ok(())
}

fn one_finding(out: &mut impl Write, found: &SiteFinding) -> io::Result<()> {
    writeln!(out, "  {}", paint(BOLD, &found.url))?;
    writeln!(out, "    {}", paint(PLAIN, &found.finding.message()))?;
    if let Some((line, rule)) = found.finding.line.zip(found.rule.as_ref()) {
        let rule = say!("site-finding.rule", line, rule = output::excerpt(rule));
        writeln!(out, "    {}", paint(DIM, &rule))?;
    }
    if let Some(url) = found.linked_from.first() {
        let from = say!("site-finding.linked-from", url, more = found.links.saturating_sub(1));
        writeln!(out, "    {}", paint(DIM, &from))?;
    }
    Ok(())
}

/// Writes a remedy under its finding.
pub fn to_do(out: &mut impl Write, remedy: &str) -> io::Result<()> {
    let lines = output::wrapped(&format!("  {}", word!("site-finding.to-do")), remedy);
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// `1 error, 2 warnings, 0 notes`.
pub fn tally(findings: &[SiteFinding]) -> Text {
    Text::tally(findings.iter().map(|found| found.finding.severity))
}
