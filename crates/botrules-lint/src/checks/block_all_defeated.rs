use botrules::Dialect;
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, agent_of, closes_all, is_closed_by_default, names_star, open_url};

pub(super) const CHECK: Check = Check::new(kind!("block-all-defeated"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let star = file.star(Dialect::Rfc9309);
    let Some(ban) =
        star.groups().filter(names_star).flat_map(|group| group.rules()).filter(closes_all).last()
    else {
        return Vec::new();
    };
    // Nobody writes narrower bans and then a total one: it was added later, here or as a group.
    let is_last = ban.group().rules().last() == Some(ban);
    let is_appended =
        is_last && ban.group().rules().any(|rule| !rule.is_allow() && rule.pattern().len() > 2);
    let is_merged = is_appended || star.groups().count() > 1 && ban.group().rules().count() == 1;

    if let Some(open) = open_url(&star)
        && let Some((line, rule)) = open.decision.line.zip(open.decision.rule)
    {
        // An `Allow` beside the ban, and narrower, is an exception that the author meant.
        let is_void = !is_closed_by_default(&star);
        if is_void || is_merged {
            let severity = if is_void { Error } else { Warning };
            let finding =
                finding!(severity, "block-all-defeated.by-rule", rule, line, witness = open.path);
            return vec![file.on_line(ban.line(), finding)];
        }
    }
    if ban.group().rules().count() > 1 && !is_appended {
        return Vec::new();
    }
    // A group that opens something in so many words grants an exception.
    let grants = |group: &botrules::Group<'_>| {
        group.rules().any(|rule| rule.is_allow() || rule.pattern().is_empty())
    };
    let mut others = file.robots.groups().filter(|group| {
        !names_star(group) && (is_merged || !grants(group) && group.line() < ban.line())
    });
    let open = others.find_map(|group| {
        let name = group.agents().next()?;
        let rules = file.rules_for(&agent_of(&name));
        (!is_closed_by_default(&rules)).then(|| Some((name, group.line(), open_url(&rules)?)))?
    });
    let severity = if is_merged { Warning } else { Note };
    Vec::from_iter(open.map(|(agent, line, open)| {
        let finding =
            finding!(severity, "block-all-defeated.by-group", agent, line, witness = open.path);
        file.on_line(ban.line(), finding)
    }))
}
