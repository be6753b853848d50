//! Puts what has happened into words, and ranks it by harm.

use std::time::{Duration, Instant, SystemTime};

use botrules::access::{Outcome, Policy, State, Why};
use botrules::{Dialect, Form, Robots};
use botrules_reason::{Audience, Cause, Diff, MAIN_SEARCH_CRAWLERS, RecordChange};
use botrules_report::diff::words;
use botrules_report::{Language, Text, Visibility, printable, text};
use jiff::Timestamp;
use similar::{Algorithm, ChangeTag};

use crate::look::{Served, Trouble};
use crate::{Event, Kind, Rank};

const CAUSES_SHOWN: usize = 5;
const DETAILS_KEPT: usize = 20;
const LINES_KEPT: usize = 40;
/// Longer texts are cut, so that an alert fits each channel.
const SENTENCE_LIMIT: usize = 400;
const LINE_LIMIT: usize = 160;

/// An event that is yet to get its site, time and language.
pub(crate) struct News {
    pub kind: Kind,
    pub rank: Rank,
    pub headline: Text,
    pub details: Vec<Text>,
    pub lines: Vec<String>,
    pub version: Option<u64>,
}

impl News {
    pub fn new(kind: Kind, rank: Rank, headline: Text) -> Self {
        News { kind, rank, headline, details: Vec::new(), lines: Vec::new(), version: None }
    }

    /// `label` starts the summary. The state gives the event its id.
    pub fn event(self, [site, label]: [&str; 2], language: Language, time: Timestamp) -> Event {
        let sentence = |text: &Text| cut(&text.sentence_pieces(language).concat(), SENTENCE_LIMIT);
        let mut details = Vec::from_iter(self.details.iter().take(DETAILS_KEPT).map(sentence));
        let mut lines =
            Vec::from_iter(self.lines.iter().take(LINES_KEPT).map(|it| cut(it, LINE_LIMIT)));
        for (kept, all) in [(&mut details, self.details.len()), (&mut lines, self.lines.len())] {
            let count = all - kept.len();
            kept.extend((count > 0).then(|| text!("watch-event.more", count).plain(language)));
        }
        Event {
            id: String::new(),
            time,
            site: cut(site, LINE_LIMIT),
            url: None,
            kind: self.kind,
            rank: self.rank,
            alerts: self.kind.alerts(),
            summary: cut(&format!("{label}: {}", self.headline.plain(language)), SENTENCE_LIMIT),
            details,
            lines,
            version: self.version,
        }
    }

    /// As an event that is about the watcher itself.
    pub fn own_event(self, language: Language, time: Timestamp) -> Event {
        self.event(["*", "botrules"], language, time)
    }
}

/// `text` as a record keeps it.
pub(crate) fn remark(text: &Text, language: Language) -> String {
    cut(&text.plain(language), SENTENCE_LIMIT)
}

/// `text` without control characters, in at most `most` characters.
pub(crate) fn cut(text: &str, most: usize) -> String {
    let text = printable(text);
    match text.char_indices().nth(most - 1).filter(|_| text.chars().nth(most).is_some()) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}

/// `2026-05-17 10:00 UTC`
pub fn time(time: Timestamp) -> String {
    let civil = jiff::tz::Offset::UTC.to_datetime(time);
    format!("{} {:02}:{:02} UTC", civil.date(), civil.hour(), civil.minute())
}

/// Each line that went, after `-`, and each that came, after `+`, with its number in its own file.
pub fn changed_lines(old: &Robots, new: &Robots) -> Vec<String> {
    let [old, new] = [old, new].map(|robots| {
        let text = |line: botrules::syntax::Line<'_>| {
            &robots.as_bytes()[line.span().start..line.ending_span().start]
        };
        Vec::from_iter(robots.lines().map(text))
    });
    // Past that, the lines still turn one file into the other, but may not be the fewest.
    let deadline = Some(Instant::now() + Duration::from_secs(1));
    let steps = similar::capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline);
    let changes = steps.iter().flat_map(|step| step.iter_changes(&old, &new));
    let line = |change: similar::Change<&[u8]>| {
        let (sign, index) = match change.tag() {
            ChangeTag::Delete => ('-', change.old_index()?),
            ChangeTag::Insert => ('+', change.new_index()?),
            ChangeTag::Equal => return None,
        };
        Some(format!("{sign} {}: {}", index + 1, String::from_utf8_lossy(change.value())))
    };
    changes.filter_map(line).collect()
}

/// How `new` differs from `old` for crawlers, unless it is proved not to.
pub(crate) fn difference(old: &Served, new: &Served) -> Option<Diff> {
    if old.digest == new.digest {
        return None;
    }
    let diff = Diff::new(&old.robots, &new.robots, &Audience::everyone());
    let is_same =
        diff.cohorts().is_empty() && diff.undecided().is_empty() && diff.records().is_empty();
    (!is_same).then_some(diff)
}

pub(crate) fn first_answer(served: &Served) -> News {
    let headline = match served.robots.is_foreign() {
        _ if served.is_absent() => text!("watch-event.new-absent", status = served.status),
        true => text!("watch-event.new-foreign"),
        false => text!("watch-event.new", what = Visibility::of(&served.robots).sentence()),
    };
    News::new(Kind::New, Rank::Low, headline)
}

pub(crate) fn edit(old: &Served, new: &Served) -> News {
    let lines = changed_lines(&old.robots, &new.robots);
    News { lines, ..News::new(Kind::Edited, Rank::Low, text!("watch-event.edited")) }
}

/// "Google and Bing", if the cause is about them.
fn main_engines(cause: &Cause<'_>) -> Option<Text> {
    let engines = MAIN_SEARCH_CRAWLERS.into_iter().zip(["Google", "Bing"]);
    let names = Vec::from_iter(engines.filter(|(it, _)| cause.agents.contains(it)).map(|it| it.1));
    (!names.is_empty()).then(|| Text::list(names, 2))
}

fn harm(cause: &Cause<'_>) -> Rank {
    match main_engines(cause) {
        Some(_) if cause.is_site_wide() => Rank::Critical,
        Some(_) if !cause.opens => Rank::High,
        _ => Rank::Medium,
    }
}

/// Whether a sitemap is no longer named, and not just with another query, which may be a version.
fn loses_sitemap(change: &RecordChange) -> bool {
    let is_replaced = |old: &String| {
        change.added.iter().any(|new| new.split('?').next() == old.split('?').next())
    };
    change.record == "Sitemap" && !change.removed.iter().all(is_replaced)
}

/// The news that `new` has taken the place of `old`, unless the two mean the same.
pub(crate) fn change(old: &Served, new: &Served) -> Option<News> {
    let diff = &difference(old, new)?;
    let mut causes = diff.causes();
    causes.sort_by_key(|cause| (std::cmp::Reverse(harm(cause)), cause.opens));
    let records = diff.records();
    let is_sitemap_lost = records.iter().any(loses_sitemap);
    let has_usage = records.iter().any(|it| it.record.starts_with("Content-"));
    let others =
        [(!diff.undecided().is_empty(), Rank::High), (is_sitemap_lost || has_usage, Rank::Medium)];
    let others = others.into_iter().filter(|(holds, _)| *holds).map(|(_, rank)| rank);
    let rank = causes.iter().map(harm).chain(others).max().unwrap_or(Rank::Low);

    let has_verdicts = !causes.is_empty() || !diff.undecided().is_empty();
    let is_gone = new.is_absent() && has_verdicts;
    let headline = match (causes.first(), records.first()) {
        _ if is_gone && new.status < 400 => text!("watch-event.gone-in-loop"),
        _ if is_gone => text!("watch-event.gone", status = new.status),
        _ if new.robots.form() == Form::Html && new.robots.is_foreign() => {
            text!("watch-event.html")
        }
        (Some(cause), _) => {
            let what = botrules_report::whom::areas(&cause.areas, 2);
            let whom = main_engines(cause).filter(|_| cause.is_site_wide() || !cause.opens);
            let whom = whom.unwrap_or_else(|| {
                botrules_report::crawlers_among(&cause.agents, diff.agents(), 2)
            });
            let is_whole = cause
                .areas
                .iter()
                .any(|it| it.is_site() && it.coverage == botrules_reason::Coverage::Whole);
            match is_whole {
                true => text!("watch-event.site", opens = cause.opens, whom),
                false => text!("watch-event.part", opens = cause.opens, what, whom),
            }
        }
        _ if has_verdicts => text!("watch-event.undecided"),
        (_, record) => {
            let keys = record.into_iter().chain(records).map(|it| it.record);
            let keys = std::collections::BTreeSet::from_iter(keys);
            text!("watch-event.records", records = Text::list(keys, 4))
        }
    };
    let mut details = Vec::from_iter(has_verdicts.then(|| words::headline(diff)));
    details.extend(causes.iter().take(CAUSES_SHOWN).map(|cause| words::cause(diff, cause, 3)));
    if let count @ 1.. = causes.len().saturating_sub(CAUSES_SHOWN) {
        details.push(text!("watch-event.more-causes", count));
    }
    details.extend(records.iter().map(|record| words::record(diff, record, 3)));
    if is_gone && new.is_refusal() {
        details.push(text!("watch-event.maybe-only-us"));
    }
    let rank = if new.is_no_file() && has_verdicts { rank.max(Rank::High) } else { rank };
    let news = News::new(if is_gone { Kind::Gone } else { Kind::Changed }, rank, headline);
    Some(News { details, lines: changed_lines(&old.robots, &new.robots), ..news })
}

/// The news that a site has been failing `since`, with what Google does about it.
pub(crate) fn outage(
    trouble: Trouble,
    cause: Text,
    since: Timestamp,
    last: Option<&Served>,
) -> News {
    if trouble == Trouble::Challenge {
        let news = News::new(Kind::Failing, Rank::Medium, text!("watch-event.challenged", cause));
        return News { details: vec![text!("watch-event.challenge-means")], ..news };
    }
    let start = SystemTime::try_from(since).unwrap_or(SystemTime::UNIX_EPOCH);
    let failure =
        if trouble == Trouble::Unconnected { Outcome::SiteDown } else { Outcome::Unreachable };
    let mut state =
        State::new(last.map_or(failure.clone(), |it| Outcome::File(it.robots.clone())), start);
    state.update(failure, start);
    let mut details = vec![text!("watch-outage.since", time = time(since))];
    let mut now = Some(start);
    while let Some(ruling) = now.map(|now| Policy::new(Dialect::Google).ruling(&state, now)) {
        now = ruling.until();
        let until = now.and_then(|it| Timestamp::try_from(it).ok()).map(time).unwrap_or_default();
        details.push(match ruling.why() {
            Why::Unreachable => text!("watch-outage.pause", until),
            // Google may well have a copy where we have none.
            Why::LastGoodCopy | Why::NoCopy => text!("watch-outage.copy", until),
            Why::SiteDown => text!("watch-outage.stays-away"),
            _ => text!("watch-outage.gives-up"),
        });
    }
    News { details, ..News::new(Kind::Failing, Rank::High, text!("watch-event.failing", cause)) }
}
