use std::borrow::Cow;
use std::cmp::Reverse;

use botrules::Rule;
use botrules_report::{Finding, Severity};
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

    pub(crate) fn new(
        kind: &'static Kind,
        severity: Severity,
        url: impl Into<String>,
        template: &'static str,
    ) -> Self {
        Self::wrap(Finding::of(kind, severity, template), url.into(), kind.remedy().into())
    }

    pub(crate) fn wrap(finding: Finding, url: String, remedy: Cow<'static, str>) -> Self {
        SiteFinding { finding, url, rule: None, linked_from: Vec::new(), links: 0, remedy }
    }

    pub(crate) fn with(
        mut self,
        name: &'static str,
        value: impl Into<botrules_report::Text>,
    ) -> Self {
        self.finding = self.finding.with(name, value);
        self
    }

    pub(crate) fn by(mut self, rule: Option<Rule<'_>>) -> Self {
        (self.finding.line, self.rule) = rule.map(|rule| (rule.line(), rule.text().into())).unzip();
        self
    }

    /// In place of the kind's remedy.
    pub(crate) fn mended_by(self, remedy: &'static str) -> Self {
        SiteFinding { remedy: remedy.into(), ..self }
    }

    pub(crate) fn from(self, linked_from: Vec<String>, links: u64) -> Self {
        SiteFinding { linked_from, links, ..self }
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
            Reverse(found.links),
            found.url.clone(),
        )
    });
}
