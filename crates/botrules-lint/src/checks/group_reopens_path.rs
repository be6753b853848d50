use std::collections::{HashMap, HashSet};

use botrules::registry::Purpose;
use botrules::{Group, Rules};
use botrules_reason::Baseline;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{File, agent_of, example, is_blanket, is_closed_by_default, names_star};

pub(super) const CHECK: Check = Check::new(
    "group-reopens-path",
    "A named group leaves open what * closes.",
    "\
A crawler that finds a group with its name reads only that. It inherits nothing from `*`:

    User-agent: *
    Disallow: /private

    User-agent: Googlebot
    Disallow: */feed/

This opens /private to Googlebot. Repeat the shared rules in the named group. An `Allow` that names
the path, and an exception to a site that is closed to all, are taken as meant.",
    run,
)
.unfolded();

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.is_closed_by_default() {
        return Vec::new();
    }
    let (mut baselines, mut findings) = (HashMap::new(), Vec::new());
    let mut size = file.bytes.len();
    for group in file.robots.groups().filter(|group| !names_star(group)) {
        let mut agents =
            group.agents().map(|name| agent_of(&name)).filter(|agent| !agent.ignores_star());
        let Some(agent) = agents.next() else { continue };
        let rules = file.rules_for(&agent);
        if rules
            .groups()
            .next()
            .is_none_or(|first| first.line() != group.line() || names_star(&first))
            || is_closed_by_default(&rules)
        {
            continue;
        }
        let (star, baseline) = &*baselines.entry(agent.dialect()).or_insert_with(|| {
            let star = file.star(agent.dialect());
            (star.clone(), Baseline::new(&star))
        });
        let changes = baseline.changes_to(&rules);
        let is_unmeant = |path: &str| {
            rules
                .check_path(path)
                .rule()
                .is_none_or(|rule| rule.is_allow() && is_blanket(rule.pattern()))
        };
        let mut paths: Vec<_> =
            (changes.iter().flat_map(|change| [change].into_iter().chain(&change.further)))
                .filter(|change| change.new.is_allowed() && is_unmeant(&change.witness))
                .map(|change| change.witness.clone())
                .collect();
        paths.dedup();
        let Some(first) = paths.first().cloned() else { continue };
        // To let a preview, an ad checker or some tool see every page is usual, and fills no index.
        let opens_all = group.rules().next().is_some()
            && group.rules().all(|rule| rule.pattern().is_empty() || is_blanket(rule.pattern()));
        let is_usual = agent.crawler().map_or(opens_all, |crawler| {
            matches!(crawler.purpose(), Purpose::Preview | Purpose::Ads)
        });
        let template =
            "`{agent}` reads only its own group, which leaves open what `*` closes: {paths}";
        let finding = file.on_line(group.line(), if is_usual { Note } else { Warning }, template);
        // Repeats that outgrow the size limit would lose rules.
        let fix = if is_usual || size > botrules::SIZE_LIMIT {
            None
        } else {
            repeat(file, &group, star, &rules)
        };
        size += fix.iter().flat_map(|fix| &fix.edits).map(|edit| edit.text.len()).sum::<usize>();
        let fix = fix.filter(|_| size <= botrules::SIZE_LIMIT);
        findings.push(
            finding.with("agent", agent.name()).with("paths", paths).shown_by(&first).fixed_by(fix),
        );
    }
    findings
}

/// Adds to `group` the rules of `*` whose patterns the crawler's own rules do not speak of.
fn repeat(file: &File<'_>, group: &Group<'_>, star: &Rules, own: &Rules) -> Option<Fix> {
    let mut patterns: HashSet<_> =
        own.groups().flat_map(|group| group.rules()).map(|rule| rule.pattern()).collect();
    let mut text = Vec::new();
    for rule in star.groups().flat_map(|group| group.rules()) {
        // An exception for everyone must not open what the named group closes.
        let reopens = rule.is_allow()
            && !own.check_path(example(&String::from_utf8_lossy(rule.pattern()))).is_allowed();
        if !rule.pattern().is_empty()
            && !is_blanket(rule.pattern())
            && !reopens
            && patterns.insert(rule.pattern())
        {
            let key: &[u8] = if rule.is_allow() { b"Allow: " } else { b"Disallow: " };
            text.extend([file.newline(), key, rule.pattern()].concat());
        }
    }
    let last_agent =
        || file.with_key(botrules::syntax::Key::UserAgent).last().map(|entry| entry.line.number());
    let at = file
        .lines
        .get(group.rules().last().map(|rule| rule.line()).or_else(last_agent)? - 1)?
        .ending_span()
        .start;
    (!text.is_empty()).then(|| Fix::intended("repeat the rules of `*` in this group", at..at, text))
}
