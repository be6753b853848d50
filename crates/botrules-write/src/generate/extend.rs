//! Adds rules to the groups that some crawlers obey, and to no other.

use std::collections::{BTreeMap, HashSet};

use botrules::syntax::{Key, Line};
use botrules::{Agent, Robots};
use botrules_reason::{ANY_OTHER, Audience};
use botrules_report::Severity::Error;
use botrules_report::finding;

use super::policy::{Entry, Policy, RECORDS};
use super::resolver::Resolver;
use super::text::Text;
use super::{Refusal, editable, whole};

/// A file with further rules.
#[derive(Clone, Debug)]
pub struct Extended {
    /// The file.
    pub bytes: Vec<u8>,
    /// For each group that has changed, the name by which it was chosen.
    pub groups: Vec<String>,
}

/// The file `old` with `rules` under the comment `heading`, for each of `agents` that may crawl at all.
///
/// It is proved that no crawler loses a line, or gains any but these.
pub fn add_to_groups(
    old: &[u8],
    agents: &[Agent],
    heading: &str,
    rules: &[(Key, &str)],
) -> Result<Extended, Refusal> {
    let robots = editable(old)?;
    let rules = Policy::from_iter(rules.iter().map(|(key, it)| Entry::new(*key, it.as_bytes())));
    let block = |told: &Policy| {
        let line = |it: &Entry| format!("{}: {}\n", it.key.name().unwrap_or_default(), it.value);
        let lines = String::from_iter(rules.iter().filter(|it| !told.contains(*it)).map(line));
        (!lines.is_empty()).then(|| format!("# {heading}\n{lines}"))
    };

    // By the group's first line. Those that obey no group share the line 0.
    let mut blocks = BTreeMap::new();
    let mut resolver = Resolver::new(&robots);
    for agent in agents {
        let (obeyed, told) = resolver.told(agent);
        let groups = Vec::from_iter(obeyed.groups().map(|group| group.line()));
        let is_out_of_reach = told.is_closed() || groups.is_empty() && agent.ignores_star();
        if !is_out_of_reach
            && !groups.iter().any(|group| blocks.contains_key(group))
            && let Some(block) = block(&told)
        {
            let name = obeyed.token().unwrap_or(ANY_OTHER).to_owned();
            blocks.insert(groups.last().copied().unwrap_or(0), (name, block));
        }
    }

    let (mut text, ends) = (Text::new(&robots), group_ends(&robots));
    for (group, (_, block)) in &blocks {
        ends.get(group).into_iter().for_each(|(end, _)| text.insert_after(end, block));
    }
    if let Some((_, block)) = blocks.get(&0) {
        // A last group without a rule would run into the new one.
        if let Some((group, (end, false))) = ends.last_key_value()
            && !blocks.contains_key(group)
        {
            text.insert_after(end, "Disallow:\n");
        }
        text.append(&format!("User-agent: *\n{block}"));
    }
    let bytes = text.finish();
    only_gains(&robots, &whole(&bytes)?, &rules)?;
    Ok(Extended { bytes, groups: blocks.into_values().map(|(name, _)| name).collect() })
}

/// For each group by its first line: its last rule, or else its last line; and whether it has a rule.
fn group_ends(robots: &Robots) -> BTreeMap<usize, (Line<'_>, bool)> {
    let starts = HashSet::<_>::from_iter(robots.groups().map(|group| group.line()));
    let mut ends = BTreeMap::new();
    for line in robots.lines() {
        let Some(key) = line.record().map(|record| record.key()) else { continue };
        if starts.contains(&line.number()) {
            ends.insert(line.number(), (line, false));
        } else if let Some((end, has_rule)) = ends.values_mut().next_back()
            && (key.is_rule() || !*has_rule && (key == Key::UserAgent || RECORDS.contains(&key)))
        {
            (*end, *has_rule) = (line, key.is_rule());
        }
    }
    ends
}

fn only_gains(old: &Robots, new: &Robots, rules: &Policy) -> Result<(), Refusal> {
    let (mut before, mut after, mut seen) =
        (Resolver::new(old), Resolver::new(new), HashSet::new());
    for (name, agent) in Audience::everyone().community(true).members_in(&[old, new]) {
        let (old, new) = (before.told(&agent).1, after.told(&agent).1);
        let is_known = |entry: &Entry| old.contains(entry) || rules.contains(entry);
        if seen.insert((before.class(&agent), after.class(&agent)))
            && !(old.iter().all(|entry| new.contains(entry)) && new.iter().all(is_known))
        {
            return Err(finding!(Error, "cannot-merge.unmet", agent = name).into());
        }
    }
    Ok(())
}
