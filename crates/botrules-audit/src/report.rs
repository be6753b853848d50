//! The result of an audit, and its page.

use std::io::{self, Write};

use botrules_report::html::{Cell, Document, Tone};
use botrules_report::{Severity, grouped};
use indexmap::IndexMap;
use serde::Serialize;

use crate::SiteFinding;

/// Why a crawl ended before it had seen all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The caller interrupted it.
    Interrupted,
    /// It reached the limit of pages.
    Pages,
    /// It reached the limit of bytes.
    Bytes,
    /// It reached the limit of time.
    Time,
    /// The server kept refusing or failing.
    Overload,
}

/// How many URLs were known and not looked at, by cause.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Unseen {
    /// robots.txt closes them, and was obeyed.
    pub closed: u64,
    /// They are too many links away from the start.
    pub too_deep: u64,
    /// They are yet another query of one path, or absurdly long.
    pub traps: u64,
    /// Their request failed, or was answered with 429 or 5xx.
    pub failed: u64,
    /// They are of other origins, whose robots.txt was not had.
    pub external: u64,
}

/// What an audit found, and what it did not see.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AuditReport {
    /// Where it started.
    pub url: String,
    /// The crawler whose rules counted.
    pub agent: String,
    /// Whether a draft stood in for the live file.
    pub draft: bool,
    /// How many URLs were requested, robots.txt aside.
    pub pages: u64,
    /// The bytes that were read of them.
    pub bytes: u64,
    /// Whether it ended early.
    pub partial: bool,
    /// Why.
    pub stop: Option<Stop>,
    /// What was not looked at.
    pub unseen: Unseen,
    /// The worst first.
    pub findings: Vec<SiteFinding>,
}

impl AuditReport {
    /// Why the report is partial, as a sentence.
    #[doc(hidden)]
    pub fn partial_notice(&self) -> Option<String> {
        let cause = match self.stop? {
            Stop::Interrupted => "it was interrupted",
            Stop::Pages => "it reached its limit of pages (--max-pages)",
            Stop::Bytes => "it reached its limit of bytes (--max-bytes)",
            Stop::Time => "it reached its limit of time (--max-time)",
            Stop::Overload => "the server kept refusing or failing",
        };
        Some(format!("This report is partial: the crawl ended early, since {cause}."))
    }

    /// Whether something that a crawler would read was not read or not judged.
    fn has_gaps(&self) -> bool {
        let Unseen { closed: _, too_deep, traps, failed, external } = self.unseen;
        let is_gap = |found: &SiteFinding| found.finding.code == crate::kinds::NOT_CHECKED.code();
        too_deep + traps + failed + external > 0 || self.findings.iter().any(is_gap)
    }

    /// What the audit could not see, as sentences.
    #[doc(hidden)]
    pub fn blind_spots(&self) -> Vec<String> {
        let Unseen { closed, too_deep, traps, failed, external } = self.unseen;
        let counts = [
            (
                closed,
                "Closed URLs that were not requested",
                ". A noindex, a 404 or a listing there stays unseen; --ignore-robots looks behind the rules",
            ),
            (too_deep, "URLs past the limit of depth (--max-depth)", ""),
            (traps, "URLs left out as a likely trap (--max-variants)", ""),
            (failed, "URLs whose request failed", ""),
            (external, "URLs of other origins that were not judged", ""),
        ];
        let counted = counts.into_iter().filter(|(count, ..)| *count > 0);
        let counted =
            counted.map(|(count, what, more)| format!("{what}: {}{more}.", grouped(count)));
        counted
            .chain(["No JavaScript was run, so what scripts load or link is not seen.".into()])
            .collect()
    }

    /// Writes the report as one self-contained page.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let draft = if self.draft { ", with a draft of robots.txt" } else { "" };
        let mut page = Document::new(
            "robots.txt audit",
            &format!("{}, as {} sees it{draft}", self.url, self.agent),
        );
        let count = |severity| {
            self.findings.iter().filter(|f| f.finding.severity == severity).count() as u64
        };
        match self.partial_notice() {
            Some(notice) => page.notice(Tone::Doubtful, &notice),
            None if count(Severity::Error) + count(Severity::Warning) > 0 => {}
            None if self.has_gaps() => page.notice(
                Tone::Doubtful,
                "Nothing is wrong in what was read, but not all was read: see what was not seen, below.",
            ),
            None => page.notice(Tone::Good, "The open pages that were found agree with the site's rules."),
        }
        page.figures([
            ("Errors", grouped(count(Severity::Error))),
            ("Warnings", grouped(count(Severity::Warning))),
            ("Notes", grouped(count(Severity::Note))),
            ("URLs requested", grouped(self.pages)),
        ]);
        let mut by_kind = IndexMap::<_, (u64, &str)>::new();
        for found in &self.findings {
            by_kind
                .entry((found.finding.severity, found.finding.code))
                .or_insert((0, &found.remedy))
                .0 += 1;
        }
        let bars = by_kind
            .iter()
            .map(|(&(severity, code), &(count, _))| (code.into(), count, severity.into()));
        page.bars("Findings by kind", bars.collect());

        let badge = |severity: Severity| Cell::Badge(severity.into(), severity.name().into());
        let remedies = by_kind.iter().map(|(&(severity, code), &(count, remedy))| {
            let of_lint =
                botrules_lint::checks().iter().map(|check| (check.code(), check.summary()));
            let mut summaries =
                crate::kinds().iter().map(|kind| (kind.code(), kind.summary())).chain(of_lint);
            let summary = summaries.find(|(own, _)| *own == code).unwrap_or_default().1;
            vec![
                badge(severity),
                Cell::Code(vec![code.into()]),
                Cell::Number(count),
                Cell::Text(summary.into()),
                Cell::Text(remedy.into()),
            ]
        });
        page.table(
            "What to do, in this order",
            &["Severity", "Kind", "Count", "Meaning", "Remedy"],
            remedies,
        );
        let rows = self.findings.iter().map(|found| {
            let rule = found
                .finding
                .line
                .zip(found.rule.as_ref())
                .map(|(line, rule)| format!("{line}: {rule}"));
            let more = found.links.saturating_sub(found.linked_from.len() as u64);
            let linked_from = found
                .linked_from
                .iter()
                .cloned()
                .chain((more > 0).then(|| format!("and {} more", grouped(more))));
            vec![
                badge(found.finding.severity),
                Cell::Text(format!("{}\n{}", found.finding.code, found.finding.message())),
                Cell::Code(vec![found.url.clone()]),
                Cell::Code(rule.into_iter().collect()),
                Cell::Code(linked_from.collect()),
            ]
        });
        page.table(
            "All findings",
            &["Severity", "Finding", "URL", "Deciding line", "Linked from"],
            rows,
        );
        page.list("What was not seen", self.blind_spots());
        page.write(out)
    }
}
