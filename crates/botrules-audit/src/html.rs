//! An audit's report as a page that can be handed to the site's owner.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::SystemTime;

use botrules_report::html::{Cell, Document, Letterhead, Outline, Pictures, Step, Tone};
use botrules_report::{Severity, Text, kind, text};

use crate::{AuditReport, Block, ClosingRule, Kind, SiteFinding};

/// A step names so many of its URLs. The tables have them all.
const URLS_IN_STEP: usize = 2;
/// The last section spells out so many of the findings that left something unchecked.
const GAPS_SHOWN: usize = 10;

impl AuditReport {
    /// Writes the report as one self-contained page, dated today.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_html_with(&Letterhead::new(self.language, SystemTime::now()), out)
    }

    /// As [`AuditReport::write_html`], with the sender's language, title and logo.
    #[doc(hidden)]
    pub fn write_html_with(&self, letterhead: &Letterhead, out: &mut impl Write) -> io::Result<()> {
        let (notes, problems): (Vec<_>, Vec<_>) =
            self.findings.iter().partition(|found| found.finding.severity == Severity::Note);
        let mut page = Document::new(letterhead, self.outline(&problems));
        let count = |severity| {
            Text::from(self.findings.iter().filter(|it| it.finding.severity == severity).count())
        };
        page.figures([
            (text!("audit-html.requested"), self.pages.into()),
            (text!("audit-html.errors"), count(Severity::Error)),
            (text!("audit-html.warnings"), count(Severity::Warning)),
            (text!("audit-html.notes"), count(Severity::Note)),
        ]);
        let pictures = self.comparisons.iter().map(|it| {
            let labels = [Text::from(&self.agent), text!("audit-html.visitor")];
            Pictures {
                caption: text!("audit-html.lost", url = &it.url, percent = it.percent),
                images: labels.into_iter().zip(it.screenshots.clone()).collect(),
            }
        });
        page.pictures(text!("audit-html.both-ways"), pictures.collect());
        add_details(&mut page, text!("audit-html.problems"), &problems);
        let kinds_of_notes = notes.chunk_by(|a, b| a.is_like(b)).map(|alike| {
            let first = &alike[0].finding;
            let meaning = Cell::Detailed(first.kind().summary_text(), first.remedy_text());
            vec![meaning, Cell::Number(alike.len() as u64)]
        });
        let headings = [text!("audit-html.finding"), text!("audit-html.cases")];
        page.table(text!("audit-html.worth-knowing"), headings, kinds_of_notes);
        add_details(&mut page, text!("audit-html.all-notes"), &notes);
        page.write(out)
    }

    fn outline(&self, problems: &[&SiteFinding]) -> Outline {
        let mut blocks = self.blocks();
        blocks.retain(|block| block.findings[0].finding.severity > Severity::Note);
        let mut next_steps = Vec::from_iter(blocks.iter().map(step));
        let verdict = [self.answer(next_steps.len()), self.basis()];
        let is_whole = !self.partial && !self.has_gaps() && self.pages > 0;
        if !is_whole && !problems.iter().any(|found| found.is_gap()) {
            let problem = text!("audit-step.incomplete");
            next_steps.push(Step { problem, action: text!("audit-step.complete-it") });
        }
        let tone = match problems.iter().map(|found| found.finding.severity).max() {
            Some(worst) => worst.into(),
            None if is_whole => Tone::Good,
            None => Tone::Doubtful,
        };
        let start = url::Url::parse(&self.url).ok();
        let host =
            start.as_ref().map(|url| &url[url::Position::BeforeHost..url::Position::AfterPort]);
        Outline {
            title: text!("audit-html.title"),
            site: host.unwrap_or(&self.url).to_owned(),
            scope: text!(
                "audit-html.scope",
                url = &self.url,
                agent = &self.agent,
                draft = self.draft
            ),
            tone,
            verdict,
            next_steps,
            not_checked: self.not_checked(),
        }
    }

    /// The verdict's first sentence.
    fn answer(&self, problems: usize) -> Text {
        // A fault of a further origin does not speak for the site.
        let start = botrules::Origin::of(&self.url).ok();
        let has = |kind: &Kind| {
            let is_of_start = |url| start.as_ref().is_some_and(|origin| origin.contains(url));
            self.findings.iter().any(|found| found.is(kind) && is_of_start(&found.url))
        };
        let is_blank = |it: &SiteFinding| {
            it.is(kind!("content-lost")) && it.finding.severity == Severity::Error
        };
        let agent = &self.agent;
        if has(kind!("robots-failing")) {
            text!("audit-verdict.unreachable")
        } else if has(kind!("blocked-start")) {
            text!("audit-verdict.start-closed", agent, draft = self.draft)
        } else if has(kind!("noindex-start")) {
            text!("audit-verdict.start-noindex")
        } else if self.findings.iter().any(is_blank) {
            text!("audit-verdict.content-lost", agent)
        } else if problems > 0 {
            text!("audit-verdict.problems", count = problems)
        } else if self.pages == 0 {
            text!("audit-verdict.nothing-read")
        } else if self.partial || self.has_gaps() {
            text!("audit-verdict.incomplete")
        } else {
            text!("audit-verdict.fine", agent)
        }
    }

    /// The verdict's second sentence: how much the first rests on.
    fn basis(&self) -> Text {
        let pages = self.pages;
        if pages == 0 {
            text!("audit-verdict.no-pages")
        } else if self.partial {
            text!("audit-verdict.ended-early", pages)
        } else if self.has_gaps() {
            text!("audit-verdict.with-gaps", pages)
        } else {
            text!("audit-verdict.basis", pages, draft = self.draft)
        }
    }

    fn not_checked(&self) -> Vec<Text> {
        let gaps = self.findings.iter().filter(|found| found.is_gap()).take(GAPS_SHOWN);
        let gaps = gaps
            .map(|it| text!("audit-unseen.finding", url = &it.url, message = it.finding.text()));
        let always = [
            text!("audit-unseen.unlinked"),
            text!("audit-unseen.other-crawlers", agent = &self.agent),
        ];
        self.partial_notice()
            .into_iter()
            .chain(gaps)
            .chain(self.blind_spots())
            .chain(always)
            .collect()
    }
}

fn step(block: &Block<'_>) -> Step {
    block.rule.map_or_else(|| step_of_alike(&block.findings), |rule| step_of_rule(rule, block))
}

fn step_of_rule(rule: &ClosingRule, block: &Block<'_>) -> Step {
    let examples = block.examples();
    let urls = Text::list(examples.iter().map(|(found, _)| &found.url), URLS_IN_STEP);
    let remedies = block.remedies(URLS_IN_STEP).into_iter().map(|it| it.finding.remedy_text());
    let mut lines = vec![text!("audit-step.affected", remedy = Text::joined(remedies, " "), urls)];
    if let Some(mend) = &rule.mend {
        for (step, added) in mend.steps() {
            lines.push(step);
            lines.extend(added.iter().map(|line| text!("audit-step.code", line)));
        }
        lines.push(mend.effect.clone());
    }
    let problem = text!("audit-step.rule", summary = rule.summary.clone(), rule = &rule.rule);
    Step { problem, action: Text::joined(lines, "\n") }
}

/// One step for findings that have one remedy.
fn step_of_alike(alike: &[&SiteFinding]) -> Step {
    let (first, more) = (&alike[0].finding, alike.len() - 1);
    let (message, remedy) = (first.text(), first.remedy_text());
    let is_about_file = alike[0].url.ends_with("/robots.txt");
    if let Some(line) = first.line.filter(|_| is_about_file) {
        return Step { problem: text!("audit-step.in-file", line, message, more), action: remedy };
    }
    // The other messages speak of "this URL", which needs the table.
    let kinds = [kind!("not-checked"), kind!("crawler-trap"), kind!("noindex-site")];
    let stands_alone = is_about_file || kinds.iter().any(|kind| alike[0].is(kind));
    if alike[0].is(kind!("refused-crawler")) {
        let agents = alike.iter().filter_map(|it| it.finding.arguments.get("agent"));
        let problem = text!("audit-step.refused", agents = Text::list(agents, usize::MAX));
        return Step { problem, action: remedy };
    }
    let problem = match stands_alone && more == 0 {
        true => text!("audit-step.sentence", message),
        false => first.kind().summary_text(),
    };
    let mut seen = HashSet::new();
    let urls = alike.iter().map(|found| &found.url).filter(|&url| seen.insert(url));
    let urls = Text::list(urls, URLS_IN_STEP);
    Step { problem, action: text!("audit-step.affected", remedy, urls) }
}

fn add_details(page: &mut Document<'_>, title: Text, findings: &[&SiteFinding]) {
    let rows = findings.iter().map(|found| {
        let message = text!("audit-step.sentence", message = found.finding.text());
        let rule = found.finding.line.zip(found.rule.as_ref());
        let rule = rule.map_or("".into(), |(line, rule)| text!("audit-html.rule", line, rule));
        let count = found.links.saturating_sub(1);
        let more = (count > 0).then(|| text!("audit-html.more-pages", count));
        let linked_from = found.linked_from.first().map(Text::from).into_iter().chain(more);
        vec![
            found.finding.severity.into(),
            Cell::Detailed(message, rule),
            Cell::Code(vec![Text::from(&found.url)]),
            Cell::Code(linked_from.collect()),
        ]
    });
    let headings = [
        text!("audit-html.severity"),
        text!("audit-html.finding"),
        text!("audit-html.url"),
        text!("audit-html.linked-from"),
    ];
    page.table(title, headings, rows);
}
