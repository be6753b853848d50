//! What the HTML report opens and ends with: the verdict, the next steps, and what was not checked.

use std::cmp::Reverse;

use botrules_report::html::{Outline, Step, Tone};
use botrules_report::{Finding, Kind, Language, Severity, Text, kind, text};

use crate::Report;

/// The kinds of finding which mean that some requests were not read, or not checked against their rules.
const GAPS: [&Kind; 8] = [
    kind!("unread-fields"),
    kind!("no-referrers"),
    kind!("damaged-log"),
    kind!("unparsed-lines"),
    kind!("no-user-agents"),
    kind!("not-judged"),
    kind!("several-hosts"),
    kind!("honeypot-full"),
];
/// The kinds of finding that are about the site and its crawlers. The others are about the analysis.
const ABOUT_THE_SITE: [&Kind; 9] = [
    kind!("proposal-accidents"),
    kind!("deep-facets"),
    kind!("robots-failing"),
    kind!("robots-gone"),
    kind!("violations"),
    kind!("delay-breaches"),
    kind!("crawl-delay-ignored"),
    kind!("spoofed"),
    kind!("mostly-distinct"),
];
/// The heading names so many hosts or logs.
pub(crate) const SOURCES_SHOWN: usize = 3;

fn is_among(finding: &Finding, kinds: &[&Kind]) -> bool {
    kinds.iter().any(|kind| kind.code() == finding.code)
}

pub(crate) fn as_sentence(finding: &Finding) -> Text {
    text!("logs-html.sentence", message = finding.text())
}

impl Report {
    pub(crate) fn outline(&self, language: Language) -> Outline {
        let mut findings = Vec::from_iter(&self.findings);
        findings.sort_by_key(|it| Reverse((it.severity, is_among(it, &ABOUT_THE_SITE))));
        // Small gaps in the analysis are told at the end. They are nothing for the site's owner to do.
        findings.retain(|it| it.severity > Severity::Note || !is_among(it, &GAPS));
        let step = |it: &Finding| Step { problem: as_sentence(it), action: it.remedy_text() };
        let (tone, conduct) = self.conduct();
        // That crawlers obey is no good news about a draft, or about a site that wastes their visits.
        let has_waste = self.findings.iter().any(|it| is_among(it, &[kind!("deep-facets")]));
        let tone = if tone == Tone::Good && has_waste || self.proposed.is_some() {
            Tone::Neutral
        } else {
            tone
        };
        let worst = self.findings.iter().map(|finding| finding.severity).max();
        Outline {
            title: text!("logs-html.title"),
            site: Text::list(&self.sources, SOURCES_SHOWN).plain(language),
            scope: self.period(),
            tone: worst.filter(|&worst| worst > Severity::Note).map_or(tone, Tone::from),
            verdict: self.proposal_verdict().unwrap_or([self.who_came(), conduct]),
            next_steps: findings.into_iter().map(step).collect(),
            not_checked: self.not_checked(),
        }
    }

    /// Whoever proposes a file wants to know about that first.
    fn proposal_verdict(&self) -> Option<[Text; 2]> {
        Some([
            self.proposal_harm().into_iter().next()?,
            self.proposal_savings().into_iter().next()?,
        ])
    }

    fn who_came(&self) -> Text {
        let (requests, all) = (self.crawler_requests, self.all.requests);
        let is_chosen = !self.chosen_agents.is_empty();
        match self.crawlers.first().filter(|_| requests > 0) {
            _ if all == 0 => text!("logs-verdict.no-requests"),
            _ if !self.has_user_agents => text!("logs-verdict.no-user-agents"),
            None => text!("logs-verdict.no-crawlers", is_chosen),
            Some(busiest) => {
                let percent = Text::decimal(100.0 * requests as f64 / all as f64, 1);
                text!(
                    "logs-verdict.share",
                    requests,
                    all,
                    percent,
                    is_chosen,
                    busiest = busiest.label()
                )
            }
        }
    }

    /// Whether the crawlers kept to robots.txt. It is good news only if every request was checked.
    fn conduct(&self) -> (Tone, Text) {
        let too_soon = self.crawlers.iter().map(|crawler| crawler.delay_breaches).sum();
        let has_gaps = self.all_crawlers.spoofed + self.left_out_unverified > 0
            || self.findings.iter().any(|it| is_among(it, &GAPS));
        match self.rule_counts(&self.all_crawlers, too_soon) {
            _ if self.crawler_requests == 0 => {
                (Tone::Neutral, text!("logs-verdict.nothing-to-judge"))
            }
            [None, _] => (Tone::Neutral, text!("logs-verdict.not-judged")),
            [Some(count @ 1..), _] => (Tone::Doubtful, text!("logs-verdict.violations", count)),
            [_, Some(count @ 1..)] => (Tone::Doubtful, text!("logs-verdict.too-soon", count)),
            _ if has_gaps => (Tone::Neutral, text!("logs-verdict.obeyed-in-part")),
            _ => (Tone::Good, text!("logs-verdict.obeyed")),
        }
    }

    fn not_checked(&self) -> Vec<Text> {
        let gaps = self.findings.iter().filter(|finding| is_among(finding, &GAPS));
        let mut sentences = Vec::from_iter(gaps.map(as_sentence));
        if !self.chosen_agents.is_empty() {
            sentences.push(text!("logs-unseen.chosen", agents = self.chosen_agents.clone()));
        }
        if let count @ 1.. = self.all_crawlers.unverified {
            sentences.push(text!("logs-unseen.unverified", count));
        }
        if let count @ 1.. = self.all_crawlers.spoofed {
            sentences.push(text!("logs-unseen.spoofed", count));
        }
        sentences.extend(self.proposal_harm().into_iter().skip(1));
        if let count @ 1.. = self.left_out_unverified {
            sentences.push(text!("logs-total.verified-only", count));
        }
        sentences.extend([text!("logs-unseen.disguised"), text!("logs-unseen.cached")]);
        sentences
    }
}
