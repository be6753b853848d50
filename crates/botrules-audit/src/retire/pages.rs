//! What the pages of a retired host answer.

use std::collections::BTreeMap;

use botrules::{Agent, Robots, Rules};
use botrules_fetch::{Failure, Page, Trail, is_web};
use botrules_report::Kind;
use botrules_report::Severity::{Note, Warning};
use botrules_write::Goal;
use url::Url;

use super::ErrorResponse;
use crate::kinds::{
    BLOCKED_GONE, BLOCKED_NOINDEX, BLOCKED_REDIRECT, ERROR_PAGE_POLICY, ERROR_PAGE_SIZE,
    NOT_CHECKED, PAGE_ONLINE, PAGE_UNCLEAR,
};
use crate::{SiteFinding, markup, path_of, polite};

/// Whose indexes a host is to leave.
pub(super) const SEARCH_ENGINES: [&str; 2] = ["Googlebot", "bingbot"];
const BODY_LIMIT: usize = 10 << 20;
/// After so many refusals or failures in a row, the rest would answer alike.
const FAILURE_LIMIT: u32 = 5;

pub(super) fn body_limit(page: &Page) -> usize {
    if page.status() >= 400 || markup::is_html(page) { BODY_LIMIT } else { 0 }
}

/// Where a redirect leads.
pub(super) fn target(url: &Url, page: &Page) -> Option<Url> {
    Trail::target(url, &page.response(), is_web)?.ok()
}

/// The answers of one origin.
pub(super) struct Seen {
    goal: Goal,
    engines: [(Agent, Rules); 2],
    findings: Vec<SiteFinding>,
    largest_errors: BTreeMap<u16, ErrorResponse>,
    without_policy: Option<String>,
    failed_in_a_row: u32,
}

impl Seen {
    pub fn new(goal: Goal, file: &Robots) -> Self {
        let engines =
            SEARCH_ENGINES.map(|name| (Agent::new(name), file.rules_for(&Agent::new(name))));
        let (findings, largest_errors, without_policy, failed_in_a_row) = Default::default();
        Seen { goal, engines, findings, largest_errors, without_policy, failed_in_a_row }
    }

    pub fn take(&mut self, url: &Url, answer: Result<Page, Failure>) {
        let has_failed = answer.as_ref().map_or(true, |page| polite::is_refusal(page.status()));
        self.failed_in_a_row = if has_failed { self.failed_in_a_row + 1 } else { 0 };
        if let Some(page) = answer.as_ref().ok().filter(|page| page.status() >= 400) {
            self.error(url, page);
        }
        self.findings.extend(self.judge(url, answer));
        if self.failed_in_a_row == FAILURE_LIMIT {
            let template =
                "after five failures in a row, no further URL of this origin was requested";
            self.findings.push(SiteFinding::new(NOT_CHECKED, Note, url.as_str(), template));
        }
    }

    pub fn redirects_without_end(&mut self, url: &str) {
        let template = "this URL starts a loop of redirects, or a chain of more than five";
        self.findings.push(self.found(PAGE_UNCLEAR, url, template));
    }

    fn found(&self, kind: &'static Kind, url: &str, template: &'static str) -> SiteFinding {
        // To shed load, only robots.txt must be right.
        let severity = if self.goal == Goal::Deindex { Warning } else { Note };
        SiteFinding::new(kind, severity, url, template)
    }

    fn judge(&self, url: &Url, answer: Result<Page, Failure>) -> Option<SiteFinding> {
        let found = |kind, template| self.found(kind, url.as_str(), template);
        let page = match answer {
            Ok(page) => page,
            Err(failure) => {
                return Some(
                    found(PAGE_UNCLEAR, "this URL gives no answer: {cause}")
                        .with("cause", &*failure.to_string()),
                );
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
        let found = match page.status() {
            200..300 if !is_noindex() => found(PAGE_ONLINE, "this page still answers {status}"),
            300..=399 if target(url, &page).is_none() => {
                found(PAGE_UNCLEAR, "this URL answers {status}, and leads nowhere")
            }
            300 | 302..=307 | 309..=399 | 429 | 500.. => found(
                PAGE_UNCLEAR,
                "this URL answers {status}, which keeps it in the index for now",
            ),
            401 | 403 if rule.is_none() && self.goal == Goal::Deindex => SiteFinding::new(
                NOT_CHECKED,
                Note,
                url.as_str(),
                "this URL answers {status}, which does as a 404 unless only this command is refused",
            ),
            _ if rule.is_none() => return None,
            200..300 => found(
                BLOCKED_NOINDEX,
                "this page says noindex, but is closed, so crawlers never see that",
            ),
            300..=399 => found(
                BLOCKED_REDIRECT,
                "this URL has moved for good, but is closed, so crawlers never see that",
            ),
            _ => found(
                BLOCKED_GONE,
                "this URL answers {status}, but is closed, so crawlers never see that",
            ),
        };
        Some(found.with("status", usize::from(page.status())).by(rule))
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
            let found = SiteFinding::new(
                ERROR_PAGE_SIZE,
                Note,
                &error.url,
                "the largest body of a {status}, in bytes: {bytes}",
            );
            found.with("status", usize::from(error.status)).with("bytes", error.bytes)
        }));
        let template = "this error page is HTML, and has no Content-Security-Policy";
        findings.extend(
            self.without_policy.map(|url| SiteFinding::new(ERROR_PAGE_POLICY, Note, url, template)),
        );
        errors.extend(self.largest_errors.into_values());
    }
}
