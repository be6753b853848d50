//! From a site's URLs and its robots.txt to a draft that is proved safe.

use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots, Rules, engine};
use botrules_reason::{Audience, Cohort, Diff};
use botrules_write::{Extended, Refusal, add_to_groups};

use crate::candidates::{self, Candidate};
use crate::choose::Choice;
use crate::reach::{Reach, rules_of};
use crate::rest::{self, LeftOpen};
use crate::signs::Detector;
use crate::standing::{Standing, Survey};
use crate::{Trap, Visit, in_parts};

/// What rules are wanted for.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    /// Every URL that is known, whoever asked for it.
    pub visits: &'a [Visit<'a>],
    /// The year of the newest visit. Without it, no calendar is found.
    pub year: Option<u16>,
    /// The site's robots.txt.
    pub robots: &'a [u8],
    /// The crawlers that are to get the rules, the busiest first.
    pub agents: &'a [Agent],
}

/// The rules, the file with them, and what they leave open.
#[derive(Debug)]
pub struct Plan<'a> {
    /// Each `Disallow` rule. Those for one trap stand together, and the most useful come first.
    pub rules: Vec<Rule>,
    /// The file.
    pub draft: Extended,
    /// For each visit, the first of the rules that closes it.
    pub closed_by: Vec<Option<u8>>,
    /// The crawlers' requests that were looked at.
    pub requests: u64,
    /// Those for URLs in traps.
    pub wasted_requests: u64,
    /// The traps and the doubtful URLs that stay open, the busiest first.
    pub left_open: Vec<LeftOpen<'a>>,
}

/// One `Disallow` rule.
#[derive(Clone, Debug)]
pub struct Rule {
    /// What it closes.
    pub trap: Trap,
    /// Its pattern.
    pub pattern: String,
    /// The patterns of the `Allow` rules that it needs, and no earlier rule does.
    pub exceptions: Vec<String>,
}

/// Finds the traps, and the rules for them.
pub fn plan<'a>(task: &Task<'a>) -> Result<Plan<'a>, Refusal> {
    let Task { visits, robots, .. } = *task;
    let requests: u64 = visits.iter().map(|visit| u64::from(visit.requests)).sum();
    let least = (requests / 2_000).max(3);
    let detector = Detector::learn(visits, task.year);
    let Survey { standings, causes, .. } = Survey::of(visits, &detector);
    let candidates = candidates::all(&causes, &detector, least);

    let old = Robots::parse(robots);
    let mut present = Vec::<Rules>::new();
    for rules in task.agents.iter().map(|agent| old.rules_for(agent)) {
        present.extend((!present.iter().any(|it| engine::same_rules(it, &rules))).then_some(rules));
    }
    let reach = Reach::of(&candidates, visits, &standings, &present);
    let mut choice = Choice::new(&candidates, &reach, least);
    let kept = visits.iter().zip(&standings).filter(|(_, it)| matches!(it, Standing::Kept(_)));
    let kept = Vec::from_iter(kept.map(|(visit, _)| visit.target));

    // Each round bans a candidate, and with no candidate left nothing can go wrong.
    let (chosen, rules, draft) = loop {
        let chosen = choice.make();
        let rules = rules(&chosen, &candidates, &choice);
        let draft = add_to_groups(robots, task.agents, "Crawler traps", &lines(&rules))?;
        let mut faulty = closing_kept(&rules, &kept, &present);
        faulty.extend(opening(&rules, &old, &draft));
        if faulty.is_empty() {
            break (chosen, rules, draft);
        }
        let is_faulty = |&number: &usize| {
            let exceptions = choice.exceptions(number).into_iter().flatten();
            let mut own = exceptions.chain([&candidates[number].pattern]);
            own.any(|pattern| faulty.contains(&normal(pattern.as_bytes())))
        };
        let banned = Vec::from_iter(chosen.iter().copied().filter(is_faulty));
        let banned = if banned.is_empty() { chosen } else { banned };
        banned.into_iter().for_each(|number| choice.ban(number));
    };

    let closed_by = closed_by(&rules, visits);
    let wasted = visits.iter().zip(&standings).filter(|(_, it)| matches!(it, Standing::Waste(_)));
    let obstacle = |trap| choice.obstacle(trap, &chosen);
    Ok(Plan {
        requests,
        wasted_requests: wasted.map(|(visit, _)| u64::from(visit.requests)).sum(),
        left_open: rest::left_open(visits, &standings, &closed_by, least, obstacle),
        rules,
        draft,
        closed_by,
    })
}

fn rules(chosen: &[usize], candidates: &[Candidate], choice: &Choice<'_, '_>) -> Vec<Rule> {
    let (mut rules, mut by_trap) = (Vec::<Rule>::new(), chosen.to_vec());
    by_trap.sort_by_key(|&it| {
        chosen.iter().position(|&first| candidates[first].trap == candidates[it].trap)
    });
    for number in by_trap {
        let Candidate { trap, pattern, .. } = candidates[number].clone();
        let mut exceptions = choice.exceptions(number).unwrap_or_default().to_vec();
        exceptions.retain(|it| !rules.iter().any(|rule| rule.exceptions.contains(it)));
        rules.push(Rule { trap, pattern, exceptions });
    }
    rules
}

fn lines(rules: &[Rule]) -> Vec<(Key, &str)> {
    let mut lines = Vec::new();
    for rule in rules {
        lines.push((Key::Disallow, &*rule.pattern));
        lines.extend(rule.exceptions.iter().map(|pattern| (Key::Allow, &**pattern)));
    }
    lines
}

/// `rules` as a file of their own.
fn alone(rules: &[Rule], dialect: Dialect) -> Rules {
    let line =
        |(key, pattern): (Key, &str)| format!("{}: {pattern}\n", key.name().unwrap_or_default());
    rules_of(lines(rules).into_iter().map(line), dialect)
}

fn normal(pattern: &[u8]) -> String {
    String::from_utf8_lossy(&engine::normalize_pattern(Dialect::Google, pattern)).into()
}

/// The patterns that close a kept URL in either dialect.
///
/// Adding rules to a file closes no URL that they leave open by themselves, so this covers every crawler.
fn closing_kept(rules: &[Rule], kept: &[&str], present: &[Rules]) -> Vec<String> {
    let readings = [Dialect::Google, Dialect::Rfc9309].map(|dialect| alone(rules, dialect));
    let closing = |url: &&str| {
        let rule =
            readings.iter().find_map(|it| it.check_path(url).rule().filter(|it| !it.is_allow()))?;
        present.iter().any(|it| it.check_path(url).is_allowed()).then(|| normal(rule.pattern()))
    };
    in_parts(kept, |part| part.iter().find_map(closing)).into_iter().flatten().collect()
}

/// The `Allow` patterns of which it is not proved that they open nothing to any crawler.
///
/// `add_to_groups` has proved that the draft only adds lines, and a further `Disallow` opens nothing.
fn opening(rules: &[Rule], old: &Robots, draft: &Extended) -> Vec<String> {
    let exceptions = rules.iter().flat_map(|rule| &rule.exceptions);
    let all = Vec::from_iter(exceptions.map(|pattern| normal(pattern.as_bytes())));
    if all.is_empty() {
        return all;
    }
    let diff = Diff::new(old, &Robots::parse(&draft.bytes), &Audience::everyone().community(true));
    if !diff.undecided().is_empty() {
        return all;
    }
    let changes = diff.cohorts().iter().flat_map(Cohort::all_changes);
    let opened = changes.filter(|change| change.new.is_allowed());
    let rules = opened.map(|change| change.new.rule.as_deref().unwrap_or_default());
    rules.map(|rule| rule.trim_start_matches("Allow: ").to_owned()).collect()
}

fn closed_by(rules: &[Rule], visits: &[Visit<'_>]) -> Vec<Option<u8>> {
    let all = alone(rules, Dialect::Google);
    let patterns = Vec::from_iter(rules.iter().map(|rule| normal(rule.pattern.as_bytes())));
    let first = |visit: &Visit<'_>| {
        let is_closed = visit.requests > 0 && !all.check_path(visit.target).is_allowed();
        let matches =
            |pattern: &String| engine::matches(pattern.as_bytes(), visit.target.as_bytes());
        is_closed.then(|| patterns.iter().position(matches))?.map(|number| number as u8)
    };
    in_parts(visits, |part| Vec::from_iter(part.iter().map(first))).concat()
}
