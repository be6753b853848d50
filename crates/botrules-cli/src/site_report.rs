//! Renders the findings of `audit` and `retire`.

use std::io::{self, Write};

use botrules_audit::{Block, ClosingRule, SiteFinding};
use botrules_report::{CsvWriter, Severity, Text};

use crate::Status;
use crate::language::{said, say, word};
use crate::output::{self, BOLD, DIM, PLAIN, paint};

/// So many findings of a kind are shown as text.
const SHOWN: usize = 10;
/// So many are shown of those that one rule causes.
const SHOWN_OF_RULE: usize = 4;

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

pub fn text(out: &mut impl Write, blocks: &[Block<'_>]) -> io::Result<()> {
    for block in blocks {
        let (first, count) = (&block.findings[0].finding, block.findings.len());
        let mut codes = Vec::from_iter(block.findings.iter().map(|found| found.finding.code));
        codes.dedup();
        let heading = format!("{}[{}]", said(first.severity), codes.join(", "));
        write!(out, "{}", paint(output::colour(first.severity).bold(), &heading))?;
        match block.rule {
            Some(rule) => {
                writeln!(out, ": {}", paint(BOLD, &said(rule.summary.clone())))?;
                writeln!(out, "  {}", paint(PLAIN, &output::excerpt(&rule.rule)))?;
            }
            None if count > 1 => writeln!(out, " ({})", said(count))?,
            None => writeln!(out)?,
        }
        let (most, mut left) = (if block.rule.is_some() { SHOWN_OF_RULE } else { SHOWN }, count);
        for (found, alike) in block.examples().into_iter().take(most) {
            one_finding(out, found, block.rule.is_none().then_some(alike))?;
            left -= 1 + alike;
        }
        if left > 0 {
            writeln!(out, "  {}", say!("site-finding.more", count = left))?;
        }
        block.remedies(most).into_iter().try_for_each(|found| to_do(out, &found.remedy))?;
        block.rule.into_iter().try_for_each(|rule| mend(out, rule))?;
        writeln!(out)?;
    }
    Ok(())
}

fn mend(out: &mut impl Write, rule: &ClosingRule) -> io::Result<()> {
    let Some(mend) = &rule.mend else { return Ok(()) };
    for (step, lines) in mend.steps() {
        writeln!(out, "  {}", said(step))?;
        lines.iter().try_for_each(|line| writeln!(out, "    {}", paint(BOLD, line)))?;
    }
    let effect = output::wrapped("  ", &said(mend.effect.clone()));
    effect.iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// `alike` counts the further URLs that its rule closes. It is `None` where the heading has the rule.
fn one_finding(out: &mut impl Write, found: &SiteFinding, alike: Option<usize>) -> io::Result<()> {
    writeln!(out, "  {}", paint(BOLD, &found.url))?;
    writeln!(out, "    {}", paint(PLAIN, &found.finding.message()))?;
    if let Some(((line, rule), more)) = found.finding.line.zip(found.rule.as_ref()).zip(alike) {
        let rule = output::excerpt(rule);
        let rule = match more {
            0 => say!("site-finding.rule", line, rule),
            _ => say!("site-finding.rule-of-more", line, rule, more),
        };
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
