//! What the pages of a retired host answer.

use std::collections::BTreeMap;

use botrules::{Agent, Robots, Rules};
use botrules_fetch::{Failure, Page, Trail, is_web};
use botrules_report::Severity::{self, Note, Warning};
use botrules_report::finding;
use botrules_write::Goal;
use url::Url;

use super::ErrorResponse;
use crate::{SiteFinding, causes, markup, path_of, polite};

/// Whose indexes a host is to leave.
pub(super) const SEARCH_ENGINES: [&str; 2] = ["Googlebot", "bingbot"];
const BODY_LIMIT: usize = 10 << 20;
/// After so many refusals or failures in a row, the rest would answer alike.
pub(super) const FAILURE_LIMIT: u32 = 5;

pub(super) fn body_limit(page: &Page) -> usize {
    if page.status() >= 400 || markup::is_html(page) { BODY_LIMIT } else { 0 }
}

/// Where a redirect leads, and its status. Google takes an instant refresh for a 301.
pub(super) fn target(url: &Url, page: &Page) -> Option<(Url, u16)> {
    if !(200..300).contains(&page.status()) {
        return Some((Trail::target(url, &page.response(), is_web)?.ok()?, page.status()));
    }
    let refresh = markup::read(page, url, &Agent::token(polite::OWN_TOKEN)).refresh;
    refresh.and_then(|(target, is_instant)| is_instant.then_some((target, 301)))
}

pub(super) fn has_failed(answer: &Result<Page, Failure>) -> bool {
    answer.as_ref().map_or(true, |page| polite::is_refusal(page.status()))
}

/// The answers of one origin.
pub(super) struct Answers {
    goal: Goal,
    engines: [(Agent, Rules); 2],
    findings: Vec<SiteFinding>,
    largest_errors: BTreeMap<u16, ErrorResponse>,
    without_policy: Option<String>,
    failed_in_a_row: u32,
}

impl Answers {
    pub fn new(goal: Goal, file: &Robots) -> Self {
        let engines =
            SEARCH_ENGINES.map(|name| (Agent::new(name), file.rules_for(&Agent::new(name))));
        Answers {
            goal,
            engines,
            findings: Vec::new(),
            largest_errors: BTreeMap::new(),
            without_policy: None,
            failed_in_a_row: 0,
        }
    }

    pub fn take(&mut self, url: &Url, answer: Result<Page, Failure>) {
        self.failed_in_a_row = if has_failed(&answer) { self.failed_in_a_row + 1 } else { 0 };
        if let Some(page) = answer.as_ref().ok().filter(|page| page.status() >= 400) {
            self.error(url, page);
        }
        self.findings.extend(self.judge(url, answer));
        if self.failed_in_a_row == FAILURE_LIMIT {
            self.findings
                .push(SiteFinding::new(finding!(Note, "not-checked.gave-up"), url.as_str()));
        }
    }

    pub fn redirects_without_end(&mut self, url: &str) {
        self.findings
            .push(SiteFinding::new(finding!(self.severity(), "page-unclear.endless"), url));
    }

    /// How much a page's wrong answer matters. To shed load, only robots.txt must be right.
    fn severity(&self) -> Severity {
        if self.goal == Goal::Deindex { Warning } else { Note }
    }

    fn judge(&self, url: &Url, answer: Result<Page, Failure>) -> Option<SiteFinding> {
        let severity = self.severity();
        let page = match answer {
            Ok(page) => page,
            Err(failure) => {
                let cause = causes::of_failure(&failure);
                let found = finding!(severity, "page-unclear.no-answer", cause);
                return Some(SiteFinding::new(found, url.as_str()));
            }
        };
        let is_noindex =
            || self.engines.iter().all(|(agent, _)| markup::read(&page, url, agent).is_noindex);
        let rule = self
            .engines
            .iter()
            .map(|(_, rules)| rules.check_path(path_of(url)))
            .find(|v| !v.is_allowed());
        let rule = rule.and_then(|verdict| verdict.rule()).filter(|_| self.goal == Goal::Deindex);
        let target = target(url, &page);
        let status = target.as_ref().map_or(page.status(), |(_, status)| *status);
        let found = match status {
            200..300 if !is_noindex() => finding!(severity, "page-online.answers", status),
            300..=399 if target.is_none() => {
                finding!(severity, "page-unclear.no-target", status)
            }
            300 | 302..=307 | 309..=399 | 429 | 500.. => {
                finding!(severity, "page-unclear.temporary", status)
            }
            401 | 403 if rule.is_none() && self.goal == Goal::Deindex => {
                finding!(Note, "not-checked.refused", status)
            }
            _ if rule.is_none() => return None,
            200..300 => finding!(severity, "blocked-noindex.unseen", status),
            300..=399 => finding!(severity, "blocked-redirect.unseen", status),
            _ => finding!(severity, "blocked-gone.unseen", status),
        };
        Some(SiteFinding::new(found, url.as_str()).decided_by(rule))
    }

    fn error(&mut self, url: &Url, page: &Page) {
        let response =
            ErrorResponse { url: url.to_string(), status: page.status(), bytes: page.body().len() };
        if self
            .largest_errors
            .get(&response.status)
            .is_none_or(|largest| largest.bytes < response.bytes)
        {
            self.largest_errors.insert(response.status, response);
        }
        let is_page = markup::is_html(page) && !page.body().is_empty();
        if self.without_policy.is_none()
            && is_page
            && !markup::read(page, url, &self.engines[0].0).has_policy
        {
            self.without_policy = Some(url.to_string());
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.failed_in_a_row >= FAILURE_LIMIT
    }

    pub fn has_blocked(&self) -> bool {
        self.findings.iter().any(|found| found.finding.code.starts_with("blocked-"))
    }

    pub fn finish(self, findings: &mut Vec<SiteFinding>, errors: &mut Vec<ErrorResponse>) {
        findings.extend(self.findings);
        findings.extend(self.largest_errors.values().map(|error| {
            let found = finding!(
                Note,
                "error-page-size.largest",
                status = error.status,
                bytes = error.bytes
            );
            SiteFinding::new(found, &error.url)
        }));
        let lacks_policy = |url| SiteFinding::new(finding!(Note, "error-page-policy.missing"), url);
        findings.extend(self.without_policy.map(lacks_policy));
        errors.extend(self.largest_errors.into_values());
    }
}
