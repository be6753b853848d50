//! The lines of robots.txt that speak of uses, and those that were meant to and cannot be read.

use std::borrow::Cow;
use std::collections::HashSet;

use super::evidence::Spot;
use super::{Evidence, Position, Remark, Signal, Source, statement};
use crate::dialect::Name;
use crate::directives::Vocabulary;
use crate::directives::usage::split_scope;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::{Form, Robots, Rules};

/// The ends of unknown keys that are about crawlers or uses, as `<pre>User-agent` and
/// `DisallowAITraining` are.
const TELLING: [&str; 5] = ["useragent", "training", "noai", "reservation", "robotstag"];

/// A `Content-Usage` or `Content-Signal` line.
#[derive(Debug)]
pub(super) struct Line {
    /// The normalised pattern of its path, which may be empty.
    pub scope: Vec<u8>,
    /// Whether it is a `Content-Usage` of the crawler's own groups, of which only the longest count.
    pub is_ranked: bool,
    pub evidence: Vec<Evidence>,
}

/// Where a line stands, as one crawler sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Own,
    /// Under `*`, while the crawler has a group of its own.
    Everyone,
    /// Before the first group.
    Preamble,
    /// Set apart at the end of the file, where owners add what is not meant for the last group.
    End,
    /// In another crawler's group.
    Other,
}

pub(super) fn lines(own: &Rules) -> Vec<Line> {
    let line = |vocabulary: Vocabulary, (line, value, place): (usize, Cow<'_, str>, Place)| {
        let (scope, stated) = match split_scope(&value) {
            // The space after the path is missing.
            (scope, "") if scope.contains('=') => ("", scope),
            (scope, stated) => (scope.trim_end_matches(','), stated),
        };
        let text = format!("{}: {value}", vocabulary.key().name().unwrap_or_default());
        let spot = Spot { source: Source::RobotsTxt, line: Some(line), text: &text };
        let is_usage = vocabulary == Vocabulary::ContentUsage;
        let placed = |it: Evidence| match place {
            Place::Own => it,
            // The draft lets only the crawler's own groups speak to it.
            Place::Everyone | Place::Preamble if !is_usage => it,
            _ if !it.counts() => it,
            Place::Preamble | Place::End if it.says != Position::Permitted => it.doubted(),
            _ => it.remarked(Remark::OtherCrawler),
        };
        Line {
            scope: own.dialect().normalize_pattern(scope.as_bytes()),
            is_ranked: is_usage && place == Place::Own,
            evidence: statement::evidence(vocabulary, stated, spot).map(placed).collect(),
        }
    };
    let of = |&it: &Vocabulary| placed(own, it.key()).into_iter().map(move |own| line(it, own));
    Vocabulary::ALL.iter().flat_map(of).collect()
}

pub(super) fn licences(own: &Rules) -> impl Iterator<Item = Evidence> {
    placed(own, Key::License).into_iter().map(|(line, url, place)| {
        let text = format!("License: {url}");
        let spot = Spot { source: Source::RobotsTxt, line: Some(line), text: &text };
        let remark = if place == Place::Other { Remark::OtherCrawler } else { Remark::Licence };
        spot.unknown(Signal::Rsl, remark)
    })
}

/// Every value of `key` in the file, with its line.
fn placed(own: &Rules, key: Key) -> Vec<(usize, Cow<'_, str>, Place)> {
    let (robots, dialect) = (own.robots(), own.dialect());
    let file = &robots.0;
    if !file.entries.iter().any(|it| it.key == key) {
        return Vec::new();
    }
    let everyone = file.matcher(file.groups_naming(dialect, Name::Everyone), dialect);
    let [own, everyone] = [own, &Rules::new(robots, everyone, None)]
        .map(|rules| HashSet::<_>::from_iter(rules.numbered_values(key).map(|(line, _)| line)));
    let start = file.entries.get(file.preamble().end).map_or(usize::MAX, |it| it.line as usize);
    let end = end_of_groups(&file.entries);
    let place = |line| match line {
        _ if own.contains(&line) => Place::Own,
        _ if everyone.contains(&line) => Place::Everyone,
        _ if line < start => Place::Preamble,
        _ if line > end => Place::End,
        _ => Place::Other,
    };
    let all = file.numbered_values(0..file.entries.len(), key);
    all.map(|(line, value)| (line, value, place(line))).collect()
}

/// The last line that follows on the last rule or name without a gap or a `Sitemap` between.
fn end_of_groups(entries: &[Entry]) -> usize {
    let last = entries.iter().rposition(|it| it.key.is_rule() || it.key == Key::UserAgent);
    let follows = |a: &Entry, b: &Entry| b.line == a.line + 1 && !b.key.is_of_file();
    let run = entries[last.unwrap_or_default()..].chunk_by(follows).next();
    run.and_then(<[_]>::last).map_or(0, |it| it.line as usize)
}

/// What hides from crawlers, in whole or in part, what the owner wrote.
pub(super) fn damage(robots: &Robots) -> Vec<Evidence> {
    let unread = |remark, line, text: &str| Evidence {
        line,
        ..Evidence::unread(Source::RobotsTxt, remark, text)
    };
    // Such as a challenge page, a file as a browser shows it, or one in UTF-16.
    match robots.form() {
        Form::Text if robots.is_foreign() => return vec![unread(Remark::Malformed, None, "")],
        Form::Text => {}
        form => return vec![unread(Remark::Malformed, None, form.name())],
    }
    let slip = |line: crate::syntax::Line<'_>| {
        let text = || String::from_utf8_lossy(&robots.as_bytes()[line.content_span()]);
        let mangled = || unread(Remark::Malformed, Some(line.number()), text().trim());
        let Some(record) = line.record() else {
            // The rest of a line that an editor has wrapped.
            let is_rest =
                !line.content_span().is_empty() && text().contains("train") && text().contains('=');
            return is_rest.then(mangled);
        };
        match record.key() {
            // The line breaks are lost.
            Key::UserAgent if record.value().contains(&b':') => {
                text().to_ascii_lowercase().contains("disallow:").then(mangled)
            }
            Key::Unknown => {
                let letters = record.written_key().iter().filter(|it| it.is_ascii_alphabetic());
                let key = String::from_iter(letters.map(|it| char::from(it.to_ascii_lowercase())));
                let signal = match key.trim_end_matches('s') {
                    "contentsignal" => Signal::ContentSignal,
                    "contentusage" => Signal::ContentUsage,
                    key => return TELLING.iter().any(|it| key.ends_with(it)).then(mangled),
                };
                Some(Evidence { signal: Some(signal), ..mangled() })
            }
            _ => None,
        }
    };
    let lost = robots.first_lost_line().map(|line| unread(Remark::TooLarge, Some(line), ""));
    robots.lines().filter_map(slip).chain(lost).collect()
}
