//! How robots.txt itself is served.

use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Form, Origin, Robots};
use botrules_fetch::Fetched;
use botrules_report::Severity::{self, Error, Note, Warning};

use crate::SiteFinding;
use crate::kinds::{
    ROBOTS_CACHED, ROBOTS_FAILING, ROBOTS_GONE, ROBOTS_MISSING, ROBOTS_REDIRECTED, ROBOTS_TAG,
    ROBOTS_TYPE,
};

/// `if_redirected` is how much a redirect to another origin matters.
pub(crate) fn findings(fetched: &Fetched, if_redirected: Severity) -> Vec<SiteFinding> {
    let mut findings = Vec::new();
    let mut say = |kind, severity, template: &'static str, value: &str| {
        let name = template.split(['{', '}']).nth(1).unwrap_or_default();
        findings.push(SiteFinding::new(kind, severity, fetched.url(), template).with(name, value));
    };
    match (fetched.outcome(), fetched.status()) {
        (Outcome::File(robots), _) => {
            let kind = fetched.header("content-type").unwrap_or("no type");
            // The linter says what an HTML page means.
            if !kind.to_ascii_lowercase().starts_with("text/plain") && robots.form() != Form::Html {
                say(
                    ROBOTS_TYPE,
                    Warning,
                    "robots.txt is served as {type}, not as text/plain",
                    kind,
                );
            }
        }
        (outcome, _) if outcome.is_failure() => {
            say(
                ROBOTS_FAILING,
                Error,
                "robots.txt is unreachable ({cause}), so crawlers fetch nothing for now",
                &fetched.summary(),
            );
        }
        (_, Some(404 | 410)) => say(
            ROBOTS_MISSING,
            Note,
            "there is no robots.txt ({cause}), so everything is open",
            &fetched.summary(),
        ),
        _ => say(
            ROBOTS_GONE,
            Warning,
            "robots.txt is not served ({cause}), so everything is open",
            &fetched.summary(),
        ),
    }
    if !fetched.redirects().is_empty() {
        let is_away = Origin::of(fetched.url()) != Origin::of(fetched.final_url());
        let severity = if is_away { if_redirected } else { Note };
        say(
            ROBOTS_REDIRECTED,
            severity,
            "robots.txt redirects to {location}, whose answer then applies here",
            fetched.final_url(),
        );
    }
    if let Some(time) = fetched
        .answer()
        .holds_for
        .filter(|time| *time > Duration::from_hours(24) && !fetched.outcome().is_failure())
    {
        say(
            ROBOTS_CACHED,
            Note,
            "caches may keep robots.txt for {hours} hours",
            &(time.as_secs() / 3600).to_string(),
        );
    }
    if let Some(tag) = fetched.header("x-robots-tag") {
        say(ROBOTS_TAG, Note, "robots.txt is served with `X-Robots-Tag: {tag}`", tag);
    }
    findings
}

/// The linter's findings on the `bytes` that stand for the file of `origin`.
pub(crate) fn lint(bytes: &[u8], origin: &Origin) -> Vec<SiteFinding> {
    let mut options = botrules_lint::Options::default();
    options.origin = Some(origin.clone());
    // The crawl reports a closed sitemap itself, for the chosen crawler.
    options.ignore = vec!["sitemap-closed".into()];
    let robots = Robots::parse(bytes);
    let lines: Vec<_> = robots.lines().map(|line| line.content_span()).collect();
    let wrap = |finding: botrules_lint::Finding| {
        let fix =
            finding.fix.as_ref().map(|fix| format!("Fix: {}. ", fix.title)).unwrap_or_default();
        let check = botrules_lint::checks().iter().find(|check| check.code() == finding.code);
        let reason = check.and_then(|check| check.explanation().split("\n\n").next());
        let remedy = fix + &reason.unwrap_or_default().replace('\n', " ");
        let span = finding.line.and_then(|line| lines.get(line.checked_sub(1)?));
        let rule = span
            .map(|span| format!("{:.200}", String::from_utf8_lossy(&bytes[span.clone()]).trim()));
        SiteFinding { rule, ..SiteFinding::wrap(finding, origin.robots_url(), remedy.into()) }
    };
    botrules_lint::lint(bytes, &options).into_iter().map(wrap).collect()
}
