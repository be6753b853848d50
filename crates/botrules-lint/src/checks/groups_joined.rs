use std::collections::HashSet;

use botrules::syntax::Key;
use botrules_report::Severity::{Error, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, closes_all, example, names_star};

pub(super) const CHECK: Check = Check::new(kind!("groups-joined"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for group in file.robots.groups() {
        let head: Vec<_> = file
            .entries_from(group.line())
            .iter()
            .take_while(|entry| !entry.record.key().is_rule())
            .collect();
        let Some(ban) = group.rules().find(|rule| !rule.is_allow() && !rule.pattern().is_empty())
        else {
            continue;
        };
        let is_agent = |entry: &&Entry<'_>| entry.record.key() == Key::UserAgent;
        let has_star = names_star(&group);
        // Each place at which the author evidently ended a group: after a record, or after a
        // `*` that a gap sets apart from a total ban.
        let is_break = |a: &&Entry<'_>, b: &&Entry<'_>| {
            let is_apart =
                a.value == "*" && b.line.number() > a.line.number() + 1 && closes_all(&ban);
            is_agent(b) && (!is_agent(a) || is_apart)
        };
        let head: Vec<_> =
            head.into_iter().filter(|entry| entry.record.key() != Key::Unknown).collect();
        let runs: Vec<_> = head.chunk_by(|a, b| !is_break(a, b)).collect();
        let final_names: HashSet<_> = runs
            .last()
            .into_iter()
            .copied()
            .flatten()
            .map(|entry| entry.value.to_lowercase())
            .collect();
        for [agents, next] in runs.array_windows() {
            let last = agents[agents.len() - 1];
            let star = agents.iter().find(|entry| is_agent(entry) && entry.value == "*");
            let agent = star.unwrap_or(&agents[0]);
            if final_names.contains(&agent.value.to_lowercase()) {
                continue;
            }
            // To share the rules for everyone is what a crawler with only a delay of its own wants.
            if star.is_none() && !closes_all(&ban) && has_star {
                continue;
            }
            let severity = if star.is_some() || closes_all(&ban) { Error } else { Warning };
            let finding = agent.on_value(finding!(
                severity,
                "groups-joined.joined",
                value = &*agent.value,
                next = &*next[0].value,
                rule = ban.text(),
                line = ban.line(),
            ));
            let at = last.line.ending_span().start;
            let fix = Fix::intended(
                message!("groups-joined.fix-end"),
                at..at,
                [file.newline(), b"Disallow:"].concat(),
            );
            findings.push(
                finding.shown_by(&example(&String::from_utf8_lossy(ban.pattern()))).fixed_by(fix),
            );
        }
    }
    findings
}
