//! Renders the findings of `audit` and `retire`.

use std::io::{self, Write};

use botrules_audit::SiteFinding;
use botrules_report::{CsvWriter, Severity};

use crate::Status;
use crate::output::{self, BOLD, DIM, PLAIN, count, paint};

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
    let kind = |found: &SiteFinding| (found.finding.severity, found.finding.code);
    for alike in findings.chunk_by(|a, b| kind(a) == kind(b)) {
        let (severity, code) = kind(&alike[0]);
        let heading = format!("{}[{code}]", severity.name());
        let number = if alike.len() > 1 { format!(" ({})", alike.len()) } else { String::new() };
        writeln!(out, "{}{number}", paint(output::colour(severity).bold(), &heading))?;
        for found in alike.iter().take(SHOWN) {
            writeln!(
                out,
                "  {}\n    {}",
                paint(BOLD, &found.url),
                paint(PLAIN, &found.finding.message())
            )?;
            if let Some((line, rule)) = found.finding.line.zip(found.rule.as_ref()) {
                writeln!(
                    out,
                    "    {}",
                    paint(DIM, &format!("line {line}: {}", output::excerpt(rule)))
                )?;
            }
            if let Some(first) = found.linked_from.first() {
                let more = if found.links > 1 {
                    format!(" and {} more", found.links - 1)
                } else {
                    String::new()
                };
                writeln!(out, "    {}", paint(DIM, &format!("from {first}{more}")))?;
            }
        }
        if alike.len() > SHOWN {
            writeln!(out, "  and {} more; the other formats list them", alike.len() - SHOWN)?;
        }
        writeln!(out, "  To do: {}\n", alike[0].remedy)?;
    }
    Ok(())
}

/// `1 error, 2 warnings, 0 notes`.
pub fn tally(findings: &[SiteFinding]) -> String {
    let of = |severity: Severity| {
        count(findings.iter().filter(|f| f.finding.severity == severity).count(), severity.name())
    };
    [Severity::Error, Severity::Warning, Severity::Note].map(of).join(", ")
}
