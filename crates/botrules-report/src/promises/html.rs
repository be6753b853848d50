use std::collections::BTreeMap;
use std::io::{self, Write};

use botrules_reason::{PromiseResult, Status};

use super::{Totals, evidence, promise, reason, status};
use crate::findings_html::not_checked_by_file;
use crate::html::{Cell, Document, Letterhead, Outline, ROW_LIMIT, Step, Tone};
use crate::{Text, text};

/// So many promises that are not kept get a step of their own.
const STEPS: usize = 6;

/// The results of `test` as a report for a client.
#[derive(Debug, Default)]
pub struct PromisesHtml {
    rows: BTreeMap<Status, Vec<Vec<Cell>>>,
    steps: Vec<Step>,
}

impl PromisesHtml {
    /// Takes a result. Of more than a table shows, nothing is kept.
    pub fn add(&mut self, result: &PromiseResult) {
        let rows = self.rows.entry(result.result).or_default();
        if rows.len() == ROW_LIMIT {
            return;
        }
        let breaches = result.breaches.iter().take(5).map(evidence);
        let evidence = Vec::from_iter(reason(result).into_iter().chain(breaches));
        if let Some(evidence) = evidence.first().filter(|_| self.steps.len() < STEPS) {
            let problem = text!("test-view.expected", promise = promise(result));
            let action = match result.breaches.first() {
                Some(first) => text!(
                    "test-view.mend",
                    evidence = evidence.clone(),
                    has_rule = first.witness.decision.line.is_some()
                ),
                None if result.result == Status::Broken => {
                    text!("test-view.refuse", evidence = evidence.clone())
                }
                None => text!("test-view.simplify", evidence = evidence.clone()),
            };
            self.steps.push(Step { problem, action });
        }
        let tone = match result.result {
            Status::Kept => Tone::Good,
            Status::Broken => Tone::Bad,
            Status::Undecided => Tone::Doubtful,
        };
        let badge = Cell::Badge(tone, status(result.result));
        rows.push(vec![badge, Cell::Detailed(promise(result), Text::joined(evidence, "\n"))]);
    }

    /// Writes the page. `files` are the names of the robots.txt and of the expectations, and `gaps` say
    /// why crawlers read less of the robots.txt than it seems.
    pub fn write(
        mut self,
        letterhead: &Letterhead,
        site: String,
        [robots, expectations]: [String; 2],
        gaps: Vec<Text>,
        totals: &Totals,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let [kept, broken, undecided] =
            [Status::Kept, Status::Broken, Status::Undecided].map(|it| totals.count(it));
        let all = kept + broken + undecided;
        let (tone, verdict) = match totals.worst() {
            Status::Kept => {
                (Tone::Good, [text!("test-view.all-kept", all), text!("test-view.proved")])
            }
            Status::Broken => (
                Tone::Bad,
                [text!("test-view.broken", broken, all), text!("test-view.broken-means")],
            ),
            Status::Undecided => (
                Tone::Doubtful,
                [text!("test-view.undecided", undecided, all), text!("test-view.undecided-means")],
            ),
        };
        if let Some(count @ 1..) = (broken + undecided).checked_sub(self.steps.len()) {
            self.steps.push(Step {
                problem: text!("test-view.more", count),
                action: text!("lint-view.read-findings"),
            });
        }
        let caveats = totals.caveats().map(|caveat| Text::joined(caveat, ": "));
        let outline = Outline {
            title: text!("test-view.title"),
            site,
            scope: text!("test-view.scope", robots, expectations),
            tone,
            verdict,
            next_steps: self.steps,
            not_checked: gaps
                .into_iter()
                .chain([text!("test-view.only-these")])
                .chain(caveats)
                .chain(not_checked_by_file())
                .collect(),
        };
        let mut page = Document::new(letterhead, outline);
        // An empty row for each that was not kept, so that the table counts it among those left out.
        let rows = self
            .rows
            .into_values()
            .rev()
            .flatten()
            .chain(std::iter::repeat_with(Vec::new))
            .take(all);
        page.table(
            text!("test-view.results"),
            [text!("test-view.result"), text!("test-view.expectation")],
            rows,
        );
        page.write(out)
    }
}
