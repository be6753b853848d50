//! The linter's findings as a report for a client.

use std::cmp::Reverse;
use std::io::{self, Write};

use crate::html::{Cell, Document, Letterhead, Outline, Step, Tone};
use crate::{Finding, Severity, Text, Visibility, text};

/// So many kinds of finding get a step of their own.
const STEPS: usize = 8;

/// What `lint` found in one file or several.
#[derive(Debug)]
pub struct LintHtml<'a> {
    /// The site, or else the files.
    pub site: String,
    /// The files that were read.
    pub files: Vec<String>,
    /// Each finding with its file, and the text of its line.
    pub findings: Vec<(&'a str, &'a Finding, &'a str)>,
    /// What the arguments, or a file that could not be read, kept from being looked for.
    pub gaps: Vec<Text>,
    /// Whether some site gave no file.
    pub lacks_file: bool,
    /// The status with which some site refused to show its file.
    pub refusal: Option<u16>,
    /// That of a file which shuts out search engines, unless that is declared to be meant.
    pub hidden: Option<Visibility>,
}

impl LintHtml<'_> {
    /// Writes the page.
    pub fn write(mut self, letterhead: &Letterhead, out: &mut impl Write) -> io::Result<()> {
        self.findings.sort_by_cached_key(|(_, finding, _)| Reverse(finding.severity));
        let count = |severity| self.findings.iter().filter(|it| it.1.severity == severity).count();
        let [errors, warnings, notes] =
            [Severity::Error, Severity::Warning, Severity::Note].map(count);
        let files = self.files.len();
        let (tone, verdict) = match (errors, warnings) {
            (1.., _) => (
                Tone::Bad,
                [
                    text!("lint-view.has-errors", errors, files),
                    text!("lint-view.errors-mean", warnings),
                ],
            ),
            _ if let Some(status) = self.refusal => (
                Tone::Doubtful,
                [text!("describe.refused", status), text!("describe.refused-means")],
            ),
            // That is harmless only if the owner means it, so it comes before any warning.
            _ if let Some(hidden) = self.hidden => {
                (Tone::Doubtful, [hidden.sentence(), text!("lint-view.closed-means")])
            }
            (0, 1..) => (
                Tone::Doubtful,
                [
                    text!("lint-view.has-warnings", warnings, files),
                    text!("lint-view.warnings-mean"),
                ],
            ),
            _ if self.lacks_file => (
                Tone::Doubtful,
                [text!("lint-view.lacks-file", files), text!("lint-view.lacks-file-means")],
            ),
            _ if !self.gaps.is_empty() => {
                (Tone::Doubtful, [text!("lint-view.clean-so-far"), text!("lint-view.has-gaps")])
            }
            _ => (
                Tone::Good,
                [text!("lint-view.clean", files), text!("lint-view.notes-mean", notes)],
            ),
        };
        let outline = Outline {
            title: text!("lint-view.title"),
            site: self.site,
            scope: text!("lint-view.scope", files = Text::list(&self.files, 5)),
            tone,
            verdict,
            next_steps: next_steps(self.hidden, self.findings.iter().map(|it| it.1)),
            not_checked: [self.gaps, not_checked_by_file()].concat(),
        };
        let mut page = Document::new(letterhead, outline);
        let rows = self.findings.iter().map(|&(file, finding, source)| {
            let lines = finding.line.into_iter().chain(finding.also.iter().copied());
            let place = [
                (files > 1).then(|| file.into()),
                finding.line.map(|_| Text::lines(lines, 5)),
                (!source.is_empty()).then(|| source.into()),
            ];
            let remedy = text!(
                "lint-view.remedy-and-code",
                remedy = finding.remedy_text(),
                code = finding.code
            );
            vec![
                finding.severity.into(),
                Cell::Detailed(finding.text(), remedy),
                Cell::Code(place.into_iter().flatten().collect()),
            ]
        });
        let headings =
            [text!("lint-view.severity"), text!("lint-view.finding"), text!("lint-view.place")];
        page.table(text!("lint-view.findings"), headings, rows);
        page.write(out)
    }
}

/// A step if the site is `hidden`, and one for each kind of warning or error, the worst first.
pub(crate) fn next_steps<'a>(
    hidden: Option<Visibility>,
    findings: impl Iterator<Item = &'a Finding>,
) -> Vec<Step> {
    let hidden =
        hidden.map(|it| Step { problem: it.sentence(), action: text!("describe.check-hidden") });
    let matters = |it: &&Finding| it.severity >= Severity::Warning;
    let mut findings = Vec::from_iter(findings.filter(matters));
    findings.sort_by_cached_key(|finding| Reverse(finding.severity));
    let mut seen = std::collections::HashSet::new();
    let first_of_kind = Vec::from_iter(findings.iter().filter(|it| seen.insert(it.code)));
    let step = |first: &&&Finding| {
        let alike = findings.iter().filter(|it| it.code == first.code);
        let places = alike.map(|it| 1 + it.also.len()).sum::<usize>();
        let at_line = |line| text!("finding-at-line", line, message = first.text().capitalised());
        Step {
            problem: text!(
                "lint-view.step",
                problem = first.line.map_or_else(|| first.text(), at_line),
                others = places - 1
            ),
            action: first.remedy_text(),
        }
    };
    let more = first_of_kind.len().checked_sub(STEPS + 1).map(|beyond| Step {
        problem: text!("lint-view.more-kinds", count = beyond + 1),
        action: text!("lint-view.read-findings"),
    });
    hidden.into_iter().chain(first_of_kind.iter().take(STEPS).map(step)).chain(more).collect()
}

/// What no look at a file alone can show.
pub(crate) fn not_checked_by_file() -> Vec<Text> {
    vec![text!("not-checked-by-file.site"), text!("not-checked-by-file.obedience")]
}
