//! A suggestion as a page that can be handed to the site's owner.

use std::io::{self, Write};

use botrules_report::html::{Cell, Document, Letterhead, Outline, Step, Tone};
use botrules_report::{Severity, Text, text};

use super::{SuggestedRule, Suggestion};
use crate::budget::code;
use crate::outline::{SOURCES_SHOWN, as_sentence};

impl Suggestion {
    /// Writes it as one self-contained page.
    #[doc(hidden)]
    pub fn write_html_with(&self, letterhead: &Letterhead, out: &mut impl Write) -> io::Result<()> {
        let mut page = Document::new(letterhead, self.outline(letterhead));
        let of_trap = |rules: &[SuggestedRule]| {
            (rules[0].title(), rules.iter().map(|rule| rule.requests).sum(), Tone::Doubtful)
        };
        let mut bars = Vec::from_iter(self.by_trap().map(of_trap));
        if !bars.is_empty() {
            let others = self.crawler_requests - self.closed_requests;
            bars.push((text!("suggest-section.other-requests"), others, Tone::Neutral));
        }
        page.bars(text!("suggest-section.chart"), bars);

        let rows = self.rules.iter().map(|rule| {
            let number = |number| if rule.is_allow { Cell::NoNumber } else { Cell::Number(number) };
            let reason = if rule.is_allow { rule.reason_text() } else { rule.title() };
            let examples = Cell::Code(rule.examples.iter().take(2).map(Text::from).collect());
            let [requests, bytes] = [rule.saved_requests, rule.saved_bytes].map(number);
            vec![code(&rule.rule), Cell::Text(reason), requests, bytes, examples]
        });
        let headings = [
            text!("suggest-column.rule"),
            text!("suggest-column.reason"),
            text!("logs-column.requests"),
            text!("logs-column.bytes"),
            text!("logs-column.example"),
        ];
        page.table(text!("suggest-section.rules"), headings, rows);
        page.list(text!("suggest-section.proof"), self.assurances());

        let rows = self
            .left_open
            .iter()
            .map(|it| vec![Cell::Detailed(it.title(), it.reason_text()), code(&it.example)]);
        let headings = [text!("logs-column.requests"), text!("logs-column.example")];
        page.table(text!("suggest-section.left-open"), headings, rows);
        let draft = Cell::Code(self.robots.lines().map(Text::from).collect());
        let rows = (!self.rules.is_empty()).then(|| vec![draft]);
        page.table(text!("suggest-section.draft"), ["robots.txt".into()], rows);
        page.write(out)
    }

    fn outline(&self, letterhead: &Letterhead) -> Outline {
        let (warnings, notes): (Vec<_>, Vec<_>) =
            self.findings.iter().partition(|finding| finding.severity > Severity::Note);
        let of_trap = |rules: &[SuggestedRule]| {
            let lines = Text::list(
                rules.iter().map(|it| text!("suggest-rule.code", rule = &it.rule)),
                rules.len(),
            );
            let requests: u64 = rules.iter().map(|rule| rule.requests).sum();
            Step {
                problem: text!("suggest-rule.problem", kind = rules[0].title(), requests),
                action: text!(
                    "suggest-rule.action",
                    reason = rules[0].reason_text(),
                    lines,
                    caution = rules[0].caution_text()
                ),
            }
        };
        let of_finding =
            warnings.iter().map(|it| Step { problem: as_sentence(it), action: it.remedy_text() });
        let has_trap = !self.rules.is_empty() || self.left_open.iter().any(|left| left.is_trap);
        Outline {
            title: text!("suggest-section.title"),
            site: Text::list(&self.sources, SOURCES_SHOWN).plain(letterhead.language),
            scope: self.period(),
            tone: match (has_trap, warnings.is_empty() && self.is_conclusive()) {
                (true, _) => Tone::Doubtful,
                (false, false) => Tone::Neutral,
                (false, true) => Tone::Good,
            },
            verdict: self.verdict(),
            next_steps: of_finding.chain(self.by_trap().map(of_trap)).collect(),
            not_checked: warnings
                .iter()
                .chain(&notes)
                .copied()
                .map(as_sentence)
                .chain(self.not_checked())
                .collect(),
        }
    }
}
