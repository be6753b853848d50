//! The sentences about a diff that the terminal, Markdown and HTML share.

use botrules_reason::{
    Alteration, Cause, Decision, Diff, Equivalence, RecordChange, SectionRow, Tally,
};

use crate::whom::{areas, crawlers_among};
use crate::{Text, text};

/// The result in a word or two.
pub fn result(diff: &Diff) -> Text {
    match diff.result() {
        _ if diff.has_no_robots_txt() => text!("diff.not-compared"),
        Equivalence::Equivalent => text!("diff.equivalent"),
        Equivalence::Different => text!("diff.different"),
        Equivalence::Undecided => text!("diff.undecided"),
    }
}

/// The answer in a sentence.
pub fn headline(diff: &Diff) -> Text {
    let all = diff.agents();
    match diff.result() {
        _ if diff.has_no_robots_txt() => text!("diff.no-robots-txt"),
        Equivalence::Equivalent
            if all.len() >= 10 && all.iter().any(|it| it == botrules_reason::ANY_OTHER) =>
        {
            text!("diff.no-change")
        }
        Equivalence::Equivalent => text!("diff.no-change-for", agents = Text::crawlers(all, 5)),
        Equivalence::Different if diff.undecided().is_empty() => {
            text!("diff.change-for", changed = diff.changed_count(), all = all.len())
        }
        Equivalence::Different => text!("diff.change-and-perhaps-more"),
        Equivalence::Undecided => text!("diff.gave-up"),
    }
}

/// What the change means for search engines, unless that is not known.
pub fn for_search(diff: &Diff, causes: &[Cause<'_>]) -> Option<Text> {
    let is_search = |name: &str| {
        let purpose =
            botrules::Agent::new(name).crawler().map(botrules::registry::Crawler::purpose);
        purpose == Some(botrules::registry::Purpose::Search)
    };
    let of_search = || causes.iter().filter(|cause| cause.concerns_search());
    let [gains, loses] = [true, false].map(|opens| of_search().any(|cause| cause.opens == opens));
    let is_known = diff.result() == Equivalence::Different
        && diff.agents().iter().any(|name| is_search(name))
        && !diff.undecided().iter().any(|name| is_search(name));
    let is_everyone = diff.agents().iter().any(|it| it == botrules_reason::ANY_OTHER);
    if let Some(cause) = causes.iter().find(|cause| cause.hides_site()) {
        let engines = Vec::from_iter(cause.agents.iter().filter(|name| is_search(name)));
        let whom = crawlers_among(&engines, diff.agents(), 2);
        return Some(text!("diff.search-shut-out", whom, what = areas(&cause.areas, 2)));
    }
    match (loses, gains) {
        (true, true) => Some(text!("diff.search-loses-and-gains")),
        (true, false) => Some(text!("diff.search-loses")),
        (false, true) => Some(text!("diff.search-gains")),
        (false, false) => is_known.then(|| text!("diff.search-unchanged", everyone = is_everyone)),
    }
}

/// "Line 14 closes the whole site to 29 AI crawlers." It names at most `most` paths and crawlers.
pub fn cause(diff: &Diff, cause: &Cause<'_>, most: usize) -> Text {
    let lines = Text::line_numbers(cause.lines.iter().copied(), most.min(5) - 1);
    let (what, opens) = (areas(&cause.areas, most), cause.opens);
    let whom = crawlers_among(&cause.agents, diff.agents(), most);
    match cause.alteration {
        Alteration::Added => text!("diff.added", lines, opens, what, whom),
        Alteration::Removed => text!("diff.removed", lines, opens, what, whom),
        Alteration::NewGroup => text!("diff.new-group", lines, opens, what, whom),
        Alteration::JoinedGroup => text!("diff.joined-group", lines, opens, what, whom),
        Alteration::LostGroup => text!("diff.lost-group", lines, opens, what, whom),
    }
}

/// "now open" or "now closed".
pub fn direction(opens: bool) -> Text {
    text!("diff.direction", opens)
}

/// The rule that decided before, and the one that decides now, each with its lines.
pub fn rules(row: &SectionRow<'_>) -> [Text; 2] {
    let rule = |decision: &Decision, side: usize| match &decision.rule {
        Some(rule) => {
            text!("diff.rule", lines = Text::lines(row.lines[side].iter().copied(), 4), rule)
        }
        None => text!("diff.no-rule"),
    };
    [rule(&row.change.old, 0), rule(&row.change.new, 1)]
}

/// A change to a sitemap, a delay or the like, with at most `most` values in each list.
pub fn record(diff: &Diff, change: &RecordChange, most: usize) -> Text {
    let [removed, added] = [&change.removed, &change.added].map(|values| Text::list(values, most));
    let what = match (change.removed.len(), change.added.len()) {
        (1, 1) => text!("diff.record-replaced", removed, added),
        (_, 0) => text!("diff.record-removed", removed),
        (0, _) => text!("diff.record-added", added),
        _ => text!("diff.record-removed-and-added", removed, added),
    };
    let record = change.record;
    match &change.agents {
        Some(agents) => text!(
            "diff.record-for",
            record,
            whom = crawlers_among(agents, diff.agents(), most),
            what
        ),
        None => text!("diff.record", record, what),
    }
}

/// How many URLs of a list turn.
pub fn tally(Tally { checked, flipped, opened, closed }: Tally) -> Text {
    text!("diff.list-tally", checked, flipped, opened, closed)
}
