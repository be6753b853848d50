use botrules::{Dialect, engine};
use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, agent_of, example};

pub(super) const CHECK: Check = Check::new(kind!("dialects-disagree"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for group in file.robots.groups() {
        let Some(agent) = group
            .agents()
            .next()
            .map(|name| if name == "*" { botrules::Agent::token("*") } else { agent_of(&name) })
        else {
            continue;
        };
        let mut both = None;
        for rule in group.rules() {
            let [google, standard] = [Dialect::Google, Dialect::Rfc9309]
                .map(|d| engine::normalize_pattern(d, rule.pattern()));
            let [google, standard] =
                [google, standard].map(|pattern| String::from_utf8_lossy(&pattern).into_owned());
            let folder = google
                .rsplit_once("/index.htm")
                .filter(|_| rule.is_allow())
                .map(|(folder, _)| format!("{folder}/"));
            if google == standard && folder.is_none() {
                continue;
            }
            let [by_google, by_standard] = &*both.get_or_insert_with(|| {
                [Dialect::Google, Dialect::Rfc9309]
                    .map(|d| file.rules_for(&agent.clone().with_dialect(d)))
            });
            let literal = example(&standard).replace("%2A", "*").replace("%24", "$");
            let paths = folder
                .map(|folder| example(&folder))
                .into_iter()
                .chain([literal, example(&google)]);
            let is_ours = |rules: &botrules::Rules, path: &str| {
                rules.check_path(path).rule().is_some_and(|own| own.line() == rule.line())
            };
            let mut differing = paths.filter(|path| {
                by_google.token() == by_standard.token()
                    && by_google.check_path(path).is_allowed()
                        != by_standard.check_path(path).is_allowed()
                    && (is_ours(by_google, path) || is_ours(by_standard, path))
            });
            findings.extend(differing.next().map(|witness| {
                let finding = match by_google.check_path(&witness).is_allowed() {
                    true => finding!(Note, "dialects-disagree.open-for-google", witness),
                    false => finding!(Note, "dialects-disagree.closed-for-google", witness),
                };
                file.on_line(rule.line(), finding)
            }));
        }
    }
    findings
}
