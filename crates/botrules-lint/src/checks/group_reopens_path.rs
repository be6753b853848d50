use std::collections::{HashMap, HashSet};

use botrules::registry::{self, Crawler, Purpose};
use botrules::syntax::Key;
use botrules::{Agent, Group, Rules, SIZE_LIMIT};
use botrules_reason::{Baseline, Change, Inheritance, NewRule, only_inherits};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{File, agent_of, is_blanket, is_closed_by_default, names_star};

pub(super) const CHECK: Check =
    Check::new(kind!("group-reopens-path"), run).unfolded().with_fixes_proved_by(only_inherits);

/// A finding names so many of the patterns that are left open. Its argument `paths` has a URL for each.
const PATTERNS_SHOWN: usize = 5;

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.is_closed_by_default() {
        return Vec::new();
    }
    let (mut baselines, mut seen, mut findings) = (HashMap::new(), HashSet::new(), Vec::new());
    let (mut size, mut inheritances) = (file.bytes.len(), HashMap::new());
    for group in file.robots.groups().filter(|group| !names_star(group)) {
        // An unknown crawler that is let in everywhere is most likely a tool of the owner's.
        let mut patterns = group.rules().map(|rule| rule.pattern()).peekable();
        let opens_all = patterns.peek().is_some()
            && patterns.all(|pattern| pattern.is_empty() || is_blanket(pattern));
        let is_usual = |agent: &Agent| {
            known_crawler(agent).map_or(opens_all, |it| fills_no_index(it) || is_unread(file, it))
        };
        let mut agents: Vec<_> = group
            .agents()
            .map(|name| agent_of(&name))
            .filter(|agent| !agent.ignores_star())
            .collect();
        agents.sort_by_cached_key(|agent| (is_usual(agent), agent.crawler().is_none()));

        let found =
            agents.iter().filter(|agent| seen.insert(file.class(agent))).find_map(|agent| {
                let rules = file.rules_for(agent);
                if rules.groups().any(|group| names_star(&group)) || is_closed_by_default(&rules) {
                    return None;
                }
                let dialect = agent.dialect();
                let baseline =
                    baselines.entry(dialect).or_insert_with(|| Baseline::new(&file.star(dialect)));
                let is_unmeant = |path: &String| {
                    rules.check_path(path).rule().is_none_or(|rule| is_blanket(rule.pattern()))
                };
                let paths: Vec<_> = openings(baseline, &rules)
                    .map(|change| change.witness)
                    .filter(is_unmeant)
                    .collect();
                Some((agent, paths.first()?.clone(), paths, rules))
            });
        if found.is_none() && baselines.values().any(Baseline::is_spent) {
            findings.push(
                file.on_line(group.line(), finding!(Warning, "group-reopens-path.undecided")),
            );
            break;
        }
        let Some((agent, first, paths, rules)) = found else { continue };
        // The other crawlers of this group need no finding of their own.
        seen.extend(agents.iter().map(|agent| file.class(agent)));

        let mut patterns = closing_patterns(&file.star(agent.dialect()), &paths);
        let has_more = patterns.len() > PATTERNS_SHOWN;
        patterns.truncate(PATTERNS_SHOWN);
        let finding = finding!(
            if is_usual(agent) { Note } else { Warning },
            "group-reopens-path.own-group",
            agent = agent.name(),
            patterns,
            has_more,
        );
        // Repeats that outgrow the size limit would lose rules.
        let fix = (!is_usual(agent) && size <= SIZE_LIMIT)
            .then(|| {
                let new = || Inheritance::new(&file.star(agent.dialect()));
                let lacking =
                    inheritances.entry(agent.dialect()).or_insert_with(new).rules_for(&rules);
                repeat(file, &group, &lacking?)
            })
            .flatten();
        size += fix.iter().flat_map(|fix| &fix.edits).map(|edit| edit.text.len()).sum::<usize>();
        let finding = file.on_line(group.line(), finding).with("paths", paths).shown_by(&first);
        findings.push(finding.fixed_by(fix.filter(|_| size <= SIZE_LIMIT)));
    }
    findings
}

/// The crawler that `agent` is, or the only one of an operator with this name, such as `Pinterest`.
fn known_crawler(agent: &Agent) -> Option<&'static Crawler> {
    let of_operator = || {
        let is_its = |crawler: &&Crawler| crawler.operator().eq_ignore_ascii_case(agent.name());
        let mut crawlers = registry::crawlers().iter().filter(is_its);
        crawlers.next().filter(|_| crawlers.next().is_none())
    };
    agent.crawler().filter(|crawler| !crawler.is_community_listed()).or_else(of_operator)
}

/// Whether it is usual to let `crawler` see every page, since nobody finds them through it.
fn fills_no_index(crawler: &Crawler) -> bool {
    matches!(crawler.purpose(), Purpose::Preview | Purpose::Ads | Purpose::Seo)
}

/// Whether `name` is retired, and no crawler in use falls back on its group.
fn is_unread(file: &File<'_>, name: &Crawler) -> bool {
    let reads_it = |crawler| file.rules_for(&Agent::from(crawler)).token() == Some(name.token());
    name.is_retired() && !registry::crawlers().iter().any(reads_it)
}

/// The first patterns of `star` that close `paths`. An owner knows these, while a path may be an example.
fn closing_patterns(star: &Rules, paths: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    let rules = paths.iter().filter_map(|path| star.check_path(path).rule());
    let rules = rules.filter(|rule| seen.insert(rule.line()));
    rules
        .take(PATTERNS_SHOWN + 1)
        .map(|rule| String::from_utf8_lossy(rule.pattern()).into())
        .collect()
}

fn openings(baseline: &Baseline, rules: &Rules) -> impl Iterator<Item = Change> + use<> {
    let changes = baseline.changes_to(rules).into_iter().filter(|change| change.new.is_allowed());
    changes.flat_map(|mut change| {
        let further = std::mem::take(&mut change.further);
        [change].into_iter().chain(further)
    })
}

/// Adds `rules` at the end of `group`.
fn repeat(file: &File<'_>, group: &Group<'_>, rules: &[NewRule]) -> Option<Fix> {
    let written = |(is_allow, pattern): &NewRule| {
        let key: &[u8] = if *is_allow { b"Allow: " } else { b"Disallow: " };
        [file.newline(), key, pattern].concat()
    };
    let last_agent = || file.with_key(Key::UserAgent).last().map(|entry| entry.line.number());
    let last = group.rules().last().map(|rule| rule.line()).or_else(last_agent)?;
    let at = file.lines.get(last - 1)?.ending_span().start;
    let text: Vec<_> = rules.iter().flat_map(written).collect();
    (!text.is_empty())
        .then(|| Fix::intended(message!("group-reopens-path.fix-repeat"), at..at, text))
}
