//! The result of an audit.

use botrules_report::{Language, Text, message, text};
use serde::Serialize;

use crate::{ClosingRule, SiteFinding};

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

/// How much was rendered in a browser.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rendered {
    /// How many pages.
    pub pages: u64,
    /// How many URL templates the site's pages have.
    pub templates: u64,
    /// Of how many of those no page was rendered.
    pub templates_left: u64,
    /// The requests of those pages to the owner's origins that failed.
    #[serde(skip)]
    pub(crate) failed_requests: u64,
    /// Whether nothing but the limit of pages has ended the rendering.
    #[serde(skip)]
    pub(crate) is_at_limit: bool,
}

/// A page as a crawler sees it, and as a visitor does.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub url: String,
    /// How much of the main text the crawler loses.
    pub percent: u64,
    /// JPEG images in Base64, the crawler's first.
    pub screenshots: [String; 2],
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
    /// What was rendered, if a browser was given.
    pub rendered: Option<Rendered>,
    /// The crawlers under whose User-Agents the site was asked.
    pub probed: Vec<String>,
    /// The worst first.
    pub findings: Vec<SiteFinding>,
    pub(crate) rules: Vec<ClosingRule>,
    #[serde(skip)]
    pub(crate) mended: Option<Vec<u8>>,
    #[serde(skip)]
    pub(crate) comparisons: Vec<Comparison>,
    #[serde(skip)]
    pub(crate) language: Language,
}

impl AuditReport {
    /// Puts the findings, their remedies and the HTML report into `language`.
    pub fn translate(&mut self, language: Language) {
        self.language = language;
        self.findings.iter_mut().for_each(|found| found.translate(language));
    }

    /// The first origin's robots.txt, or the draft, with the smallest changes that open the closed URLs
    /// of the warnings and errors. `None` if there is no file that could be changed.
    pub fn mended_robots_txt(&self) -> Option<&[u8]> {
        self.mended.as_deref()
    }

    /// Why the report is partial, as a sentence.
    #[doc(hidden)]
    pub fn partial_notice(&self) -> Option<Text> {
        Some(match self.stop? {
            Stop::Interrupted => text!("audit-partial.interrupted"),
            Stop::Pages => text!("audit-partial.pages"),
            Stop::Bytes => text!("audit-partial.bytes"),
            Stop::Time => text!("audit-partial.time"),
            Stop::Overload => text!("audit-partial.overload"),
        })
    }

    /// Whether something that a crawler would read was not read or not judged.
    pub(crate) fn has_gaps(&self) -> bool {
        let Unseen { closed: _, too_deep, traps, failed, external } = self.unseen;
        let unrendered = self.rendered.as_ref().map_or(0, |it| it.templates_left);
        too_deep + traps + failed + external + unrendered > 0
            || self.findings.iter().any(SiteFinding::is_gap)
    }

    /// What the audit could not see, as sentences.
    #[doc(hidden)]
    pub fn blind_spots(&self) -> Vec<Text> {
        let Unseen { closed, too_deep, traps, failed, external } = self.unseen;
        let of_third_party = message!("blocked-resource.third-party").id();
        let third_party = self.findings.iter().filter(|it| it.finding.id() == of_third_party);
        let third_party = third_party.count() as u64;
        let counted = [
            (closed, text!("audit-unseen.closed", count = closed)),
            (too_deep, text!("audit-unseen.too-deep", count = too_deep)),
            (traps, text!("audit-unseen.traps", count = traps)),
            (failed, text!("audit-unseen.failed", count = failed)),
            (external, text!("audit-unseen.external", count = external)),
            (third_party, text!("audit-unseen.third-party", count = third_party)),
        ];
        let counted = counted.into_iter().filter(|&(count, _)| count > 0);
        let scripts = match self.rendered {
            None => text!("audit-unseen.scripts"),
            Some(Rendered { pages, templates, templates_left: left, is_at_limit, .. }) => {
                text!(
                    "audit-unseen.rendered",
                    pages,
                    templates,
                    covered = templates - left,
                    more = left > 0 && is_at_limit
                )
            }
        };
        let firewall = match self.probed.is_empty() {
            true => text!("audit-unseen.not-probed"),
            false => text!("audit-unseen.probed", agents = Text::list(&self.probed, 20)),
        };
        counted.map(|(_, sentence)| sentence).chain([scripts, firewall]).collect()
    }
}
