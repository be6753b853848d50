//! Judges what a crawler misses of a rendered page.

use std::collections::HashMap;

use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, Text, finding};
use url::Url;

use super::network::Log;
use super::tab::View;
use crate::audit::harmless;
use crate::markup;
use crate::role::Role;

/// The loss of so many percent of the main text is a warning, and that of so many an error.
pub(super) const NOTABLE: u64 = 10;
const MAIN: u64 = 50;
/// A page with fewer letters may well lack its content.
const THIN: usize = 200;

fn list<'a>(urls: impl IntoIterator<Item = &'a Url>) -> Text {
    Text::list(urls.into_iter().map(Url::as_str), 3)
}

/// The closed URLs from which the content would have come. Those are the calls, if there are any. Of
/// other domains' scripts, most are trackers, and count only if nothing else was refused.
pub(super) fn suspects<'a>(log: &'a Log, own_roots: &[&Url]) -> impl Iterator<Item = &'a Url> {
    let has = move |url: &Url, role| log.references.contains(&(url.clone(), role));
    let is_plain = |url: &Url| has(url, Role::Data) || !harmless::is_third_party(url, own_roots);
    let has_plain = log.closed.iter().any(is_plain);
    log.closed
        .iter()
        .filter(move |url| has(url, Role::Data) || !has_plain && has(url, Role::Script))
}

/// What the crawler's view shows by itself.
pub(super) fn of_one_view(
    view: &View,
    log: &Log,
    was_shell: bool,
    agent: &str,
    own_roots: &[&Url],
) -> Option<Finding> {
    let before = markup::measure(&markup::text_of(log.page.as_ref()?));
    let after = markup::measure(&view.html);
    // Either scripts have added nothing to a shell, or they have taken the page's text away.
    let is_blank = after.is_empty
        && match was_shell {
            true => after.letters <= before.letters || after.is_notice,
            false => after.letters * 2 < before.letters || after.is_notice && !before.is_notice,
        };
    let is_thin = after.letters < THIN && (was_shell || after.is_empty);
    let denied = log.denied.iter().find(|(url, status)| {
        is_blank || is_thin && **status != 404 && !harmless::is_personal_call(url)
    });
    // A closed call to the owner's own domain has a warning in any case.
    let calls = log.closed.iter().filter(|&url| {
        log.references.contains(&(url.clone(), Role::Data))
            && harmless::is_third_party(url, own_roots)
    });
    let calls = Vec::from_iter(calls);
    Some(match denied {
        _ if is_blank && !log.closed.is_empty() => {
            finding!(Error, "content-lost.blank", agent, closed = list(&log.closed))
        }
        Some((file, &status)) => {
            finding!(Warning, "empty-shell.denied", file = file.as_str(), status)
        }
        _ if is_blank && !log.missed.is_empty() => {
            finding!(Warning, "empty-shell.missed", missed = list(&log.missed))
        }
        _ if is_blank && was_shell => finding!(Warning, "empty-shell.stays"),
        _ if is_blank => finding!(Warning, "empty-shell.emptied"),
        _ if is_thin && !calls.is_empty() => {
            finding!(Warning, "content-lost.perhaps", agent, closed = list(calls))
        }
        _ => return None,
    })
}

/// What takes the place of the finding about one view, once the loss is measured.
pub(super) fn of_both_views(
    first: Option<Finding>,
    log: &Log,
    percent: u64,
    agent: &str,
) -> Option<Finding> {
    let closed = list(&log.closed);
    Some(match (percent, first) {
        (MAIN.., _) => finding!(Error, "content-lost.main", agent, percent, closed),
        (NOTABLE.., _) => finding!(Warning, "content-lost.part", agent, percent, closed),
        (_, Some(first)) if first.code == "empty-shell" => first,
        // It is just as blank for a visitor.
        (_, Some(first)) if first.severity == Error => finding!(Warning, "empty-shell.stays"),
        _ => finding!(Note, "content-lost.little", agent, percent, closed),
    })
}

/// How much of the main content that both `whole` and `again` have is missing from `seen`, by the
/// letters of its words.
pub(super) fn percent(seen: &View, whole: &View, again: &View) -> u64 {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    /// Strikes `word` from `counts`, and says whether it was there.
    fn strike(counts: &mut HashMap<&str, usize>, word: &str) -> bool {
        counts.get_mut(word).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    }
    let [mut seen, mut again] = [seen, again].map(|view| {
        let mut counts = HashMap::new();
        words(&view.main)
            .chain(words(&view.rest))
            .for_each(|it| *counts.entry(it).or_default() += 1);
        counts
    });
    let content = if words(&whole.main).next().is_some() { &whole.main } else { &whole.rest };
    let (mut all, mut lost) = (0, 0);
    for word in words(content).filter(|word| strike(&mut again, word)) {
        all += word.len() as u64;
        lost += if strike(&mut seen, word) { 0 } else { word.len() as u64 };
    }
    (100 * lost).div_ceil(all.max(1))
}
