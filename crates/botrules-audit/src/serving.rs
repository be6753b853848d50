//! How robots.txt itself is served.

use std::time::Duration;

use botrules::access::Outcome;
use botrules::{Form, Origin, Robots};
use botrules_fetch::Fetched;
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::finding;

use crate::{SiteFinding, causes};

/// The findings about the answer to a request for robots.txt, whatever the file says.
pub(crate) fn findings(fetched: &Fetched) -> Vec<SiteFinding> {
    let cause = causes::of_fetch(fetched);
    let mut findings = Vec::from_iter(match (fetched.outcome(), fetched.status()) {
        // The linter says what an HTML page means.
        (Outcome::File(robots), _) if robots.form() == Form::Html => None,
        (Outcome::File(_), _) => match fetched.header("content-type") {
            Some(given) if given.to_ascii_lowercase().starts_with("text/plain") => None,
            Some(given) => Some(finding!(Warning, "robots-type.other", type = given)),
            None => Some(finding!(Warning, "robots-type.none", type = "no type")),
        },
        (outcome, _) if outcome.is_failure() => {
            Some(finding!(Error, "robots-failing.unreachable", cause))
        }
        (_, Some(404 | 410)) => Some(finding!(Note, "robots-missing.absent", cause)),
        _ => Some(finding!(Warning, "robots-gone.not-served", cause)),
    });
    if !fetched.redirects().is_empty() {
        findings.push(finding!(Note, "robots-redirected.to", location = fetched.final_url()));
    }
    if let Some(time) = fetched.answer().holds_for
        && time > Duration::from_hours(24)
        && !fetched.outcome().is_failure()
    {
        let hours = (time.as_secs() / 3600).to_string();
        findings.push(finding!(Note, "robots-cached.long", hours));
    }
    if let Some(tag) = fetched.header("x-robots-tag") {
        findings.push(finding!(Note, "robots-tag.sent", tag));
    }
    findings.into_iter().map(|finding| SiteFinding::new(finding, fetched.url())).collect()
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
        let span = finding.line.and_then(|line| lines.get(line.checked_sub(1)?));
        let rule = span
            .map(|span| format!("{:.200}", String::from_utf8_lossy(&bytes[span.clone()]).trim()));
        SiteFinding { rule, ..SiteFinding::new(finding, origin.robots_url()) }
    };
    botrules_lint::lint(bytes, &options).into_iter().map(wrap).collect()
}
