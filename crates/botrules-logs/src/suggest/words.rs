//! The sentences about a suggestion that the terminal and the page share.

use botrules_report::{Text, text};
use botrules_traps::{Doubt, Kept, LINE_LIMIT, Obstacle, Reason, Trap};

use super::{LEAST_REQUESTS, LeftOpen, SuggestedRule, Suggestion};
use crate::words::{percent, period, short_size};

pub(super) fn caution(trap: Trap) -> Text {
    let [_, _, caution] = trap.words();
    caution
}

/// What is left open, and why.
pub(super) fn left_open(left: &botrules_traps::LeftOpen<'_>) -> [Text; 2] {
    let (trap, obstacle) = match left.reason {
        Reason::Trap(trap, obstacle) => (trap, obstacle),
        Reason::Doubt(doubt) => return of_doubt(doubt),
    };
    let [title, ..] = trap.words();
    let why = match obstacle {
        Obstacle::Kept(kept, url) => {
            let why = match kept {
                Kept::Listed => text!("suggest-kept.listed"),
                Kept::Arrivals => text!("suggest-kept.arrivals"),
                Kept::Resource => text!("suggest-kept.resource"),
                Kept::OnlyWay => text!("suggest-kept.only-way"),
                Kept::Pagination => text!("suggest-kept.pagination"),
                Kept::Page => text!("suggest-kept.page"),
            };
            text!("suggest-open.kept", url, why)
        }
        Obstacle::Answered => text!("suggest-open.answered"),
        Obstacle::NoLineLeft => text!("suggest-open.no-line-left", limit = LINE_LIMIT),
        Obstacle::NoRule => text!("suggest-open.no-rule"),
    };
    [title, why]
}

fn of_doubt(doubt: Doubt) -> [Text; 2] {
    match doubt {
        Doubt::Tracking => [text!("suggest-open.tracking"), text!("suggest-open.tracking-why")],
        Doubt::ThreeFacets => {
            [text!("suggest-open.three-facets"), text!("suggest-open.three-facets-why")]
        }
        Doubt::NotServed => {
            [text!("suggest-open.not-served"), text!("suggest-open.not-served-why")]
        }
        Doubt::OnlyWay => [text!("suggest-open.only-way"), text!("suggest-open.only-way-why")],
    }
}

#[doc(hidden)]
impl SuggestedRule {
    /// The name of its trap.
    pub fn title(&self) -> Text {
        let [title, ..] = self.kind.words();
        title
    }

    /// Why it is suggested.
    pub fn reason_text(&self) -> Text {
        let [_, reason, _] = self.kind.words();
        match self.is_allow {
            true if self.pattern.ends_with('$') => text!("suggest-rule.keeps-url"),
            true => text!("suggest-rule.keeps-years"),
            false => reason,
        }
    }

    /// What to look out for with the rules for its trap.
    pub fn caution_text(&self) -> Text {
        caution(self.kind)
    }

    /// What it closes and saves.
    pub fn effect(&self) -> Text {
        let (requests, urls, saved) = (self.requests, self.distinct_urls, self.saved_requests);
        text!("suggest-rule.effect", requests, urls, saved, size = short_size(self.saved_bytes))
    }
}

#[doc(hidden)]
impl LeftOpen {
    /// What it is, and how many requests.
    pub fn title(&self) -> Text {
        text!("suggest-open.title", kind = self.words[0].clone(), requests = self.requests)
    }

    /// Why it is left open.
    pub fn reason_text(&self) -> Text {
        self.words[1].clone()
    }
}

#[doc(hidden)]
impl Suggestion {
    /// The time that the log covers.
    pub fn period(&self) -> Text {
        period(self.first, self.last)
    }

    /// The rules of each trap.
    pub fn by_trap(&self) -> impl Iterator<Item = &[SuggestedRule]> {
        self.rules.chunk_by(|a, b| a.kind == b.kind)
    }

    fn has_only_ways(&self) -> bool {
        self.left_open.iter().any(|left| left.kind == Doubt::OnlyWay.name())
    }

    /// Whether enough was looked at, and nothing in it is like a trap.
    pub(super) fn is_conclusive(&self) -> bool {
        self.judged_requests >= LEAST_REQUESTS && !self.has_only_ways()
    }

    /// What was found, and what the rules do about it.
    pub fn verdict(&self) -> [Text; 2] {
        let (requests, wasted) = (self.crawler_requests, self.wasted_requests);
        if self.is_too_short {
            return [
                text!("suggest-verdict.too-short", requests),
                text!("suggest-verdict.not-judged"),
            ];
        }
        let found = match wasted {
            0 if self.judged_requests < LEAST_REQUESTS => {
                text!("suggest-verdict.few-judged", requests, judged = self.judged_requests)
            }
            0 if self.has_only_ways() => text!("suggest-verdict.unsure"),
            0 => text!("suggest-verdict.no-waste", requests = self.judged_requests),
            _ => text!(
                "suggest-verdict.waste",
                requests,
                wasted,
                percent = percent(wasted, requests)
            ),
        };
        let has_open_trap = self.left_open.iter().any(|left| left.is_trap);
        let remedy = match self.rules.len() {
            0 if has_open_trap => text!("suggest-verdict.no-safe-rule"),
            0 => text!("suggest-verdict.no-rule-needed"),
            lines => {
                let (closed, saved, size) =
                    (self.closed_requests, self.saved_requests, short_size(self.saved_bytes));
                text!("suggest-verdict.rules", lines, closed, saved, size)
            }
        };
        [found, remedy]
    }

    /// What is proved of the draft, if it has rules.
    pub fn assurances(&self) -> Vec<Text> {
        if self.rules.is_empty() {
            return Vec::new();
        }
        let (listed, entries) = (self.listed_urls, self.search_entry_urls);
        let groups = Text::list(&self.groups, 10);
        let mut sentences = vec![
            text!("suggest-proof.groups", groups),
            text!("suggest-proof.opens-nothing"),
            text!("suggest-proof.pages"),
        ];
        sentences.extend((entries > 0).then(|| text!("suggest-proof.arrivals", count = entries)));
        sentences.extend((listed > 0).then(|| text!("suggest-proof.listed", count = listed)));
        sentences
    }

    /// What the result does not cover.
    pub fn not_checked(&self) -> Vec<Text> {
        let mut sentences = Vec::new();
        if self.is_too_short {
            return sentences;
        }
        if let count @ 1.. = self.already_closed_requests {
            sentences.push(text!("suggest-unseen.already-closed", count));
        }
        if !self.rules.is_empty() {
            sentences.push(text!("suggest-unseen.other-urls", has_list = self.listed_urls > 0));
            sentences
                .extend([text!("suggest-unseen.indexed"), text!("suggest-unseen.upper-bound")]);
        }
        sentences.push(text!("suggest-unseen.other-traps"));
        sentences
    }
}
