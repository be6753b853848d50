use std::borrow::Cow;
use std::cmp::Reverse;

use botrules::Rule;
use botrules_report::{Finding, Language, Severity, Text, kind};
use serde::Serialize;

use crate::{Kind, kinds};

/// A finding about a URL. Its `line` is in the robots.txt of that URL's origin.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SiteFinding {
    /// What was found.
    #[serde(flatten)]
    pub finding: Finding,
    /// Where.
    pub url: String,
    /// The deciding rule as written.
    pub rule: Option<String>,
    /// The first few pages, sitemaps or style sheets that name the URL.
    pub linked_from: Vec<String>,
    /// How many do.
    pub links: u64,
    /// What to do.
    #[serde(skip)]
    pub remedy: Cow<'static, str>,
}

impl SiteFinding {
    /// The headings of [`SiteFinding::cells`].
    #[doc(hidden)]
    pub const COLUMNS: &'static [&'static str] =
        &["severity", "code", "url", "message", "line", "rule", "links", "linked_from", "remedy"];

    pub(crate) fn new(finding: Finding, url: impl Into<String>) -> Self {
        let remedy = finding.remedy().into();
        SiteFinding {
            finding,
            url: url.into(),
            rule: None,
            linked_from: Vec::new(),
            links: 0,
            remedy,
        }
    }

    pub(crate) fn decided_by(mut self, rule: Option<Rule<'_>>) -> Self {
        (self.finding.line, self.rule) = rule.map(|rule| (rule.line(), rule.text().into())).unzip();
        self
    }

    pub(crate) fn with_referrers(self, linked_from: Vec<String>, links: u64) -> Self {
        SiteFinding { linked_from, links, ..self }
    }

    pub(crate) fn is(&self, kind: &Kind) -> bool {
        self.finding.code == kind.code()
    }

    /// Whether it means that pages went unchecked, or may have.
    pub(crate) fn is_gap(&self) -> bool {
        [
            kind!("not-checked"),
            kind!("start-failing"),
            kind!("sitemap-broken"),
            kind!("empty-shell"),
            kind!("render-failed"),
        ]
        .iter()
        .any(|kind| self.is(kind))
    }

    pub(crate) fn translate(&mut self, language: Language) {
        self.finding.translate(language);
        self.remedy = self.finding.remedy().into();
    }

    /// Whether the two have one severity, kind and remedy, so that a report can group them.
    #[doc(hidden)]
    pub fn is_like(&self, other: &SiteFinding) -> bool {
        let key = |it: &SiteFinding| (it.finding.severity, it.finding.code, it.remedy_id());
        key(self) == key(other)
    }

    /// The remedy's id in the catalogue.
    fn remedy_id(&self) -> &'static str {
        match self.finding.remedy_text() {
            Text::Message(remedy, _) => remedy.id(),
            _ => self.finding.code,
        }
    }

    /// The finding as a row of a table.
    #[doc(hidden)]
    pub fn cells(&self) -> impl Iterator<Item = String> {
        let SiteFinding { finding, url, rule, linked_from, links, remedy } = self;
        let line = finding.line.map(|line| line.to_string()).unwrap_or_default();
        let start =
            [finding.severity.name().into(), finding.code.into(), url.clone(), finding.message()];
        let rest =
            [line, rule.clone().unwrap_or_default(), links.to_string(), linked_from.join(" ")];
        start.into_iter().chain(rest).chain([remedy.to_string()])
    }
}

/// The worst first; then in the order of mending, which starts with the file itself.
pub(crate) fn sort(findings: &mut [SiteFinding]) {
    findings.sort_by_cached_key(|found| {
        let place = kinds().iter().position(|kind| kind.code() == found.finding.code);
        (
            Reverse(found.finding.severity),
            place,
            found.finding.code,
            found.remedy_id(),
            Reverse(found.links),
            found.url.clone(),
        )
    });
}

/// The linter infers from the file that a rule closes assets. Where the crawl has met such an asset,
/// that would tell one fault twice.
pub(crate) fn drop_confirmed_guesses(findings: &mut Vec<SiteFinding>) {
    let rule = |it: &SiteFinding| (botrules::Origin::of(&it.url).ok(), it.finding.line);
    let met = findings.iter().filter(|it| it.finding.code == "blocked-resource");
    let met = std::collections::HashSet::<_>::from_iter(
        met.filter(|it| it.finding.severity > Severity::Note).map(rule),
    );
    findings.retain(|it| {
        it.finding.code != "blocks-assets"
            || !it.finding.also.is_empty()
            || !met.contains(&rule(it))
    });
}
