use botrules::registry::Crawler;
use botrules::syntax::Key;
use botrules::{Agent, Rules};
use botrules_report::Finding;
use botrules_report::Severity::{Note, Warning};

use super::Check;
use crate::file::{Entry, File, agent_of, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(
    "retired-crawler",
    "A group is for a name that no crawler uses any more.",
    "\
Such a group does no harm, but may not do what it was written for. Anthropic no longer sends
`anthropic-ai` or `Claude-Web`. In 2024 it was reported to say that ClaudeBot obeys groups for them;
that is unconfirmed, so name ClaudeBot itself. A group for `Googlebot-Mobile` binds nobody: Google's
smartphone crawler reads the one for Googlebot. Cohere says that it runs no crawler.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let agent = agent_of(&entry.value);
        let crawler = agent.crawler().filter(|crawler| crawler.is_retired())?;
        Some(match crawler.successor() {
            Some(successor) => with_successor(file, entry, &file.rules_for(&agent), successor),
            None if crawler.operator() == "Google" => entry.on_value(
                Note,
                "`{value}` is retired, so this binds nobody; Google's smartphone crawler reads the group for Googlebot",
            ),
            None => {
                let template = "{operator} says that it runs no crawler named `{value}`, so this binds nobody";
                entry.on_value(Note, template).with("operator", crawler.operator())
            }
        })
    };
    file.with_key(Key::UserAgent).filter_map(check).collect()
}

fn with_successor(
    file: &File<'_>,
    entry: &Entry<'_>,
    retired: &Rules,
    successor: &'static Crawler,
) -> Finding {
    let rules = file.rules_for(&Agent::from(successor));
    let finding = if rules.token() == Some(successor.token()) {
        entry.on_value(
            Note,
            "`{value}` is retired; {successor} has a group of its own, and follows that",
        )
    } else {
        let is_let_in = is_closed_by_default(retired) && !is_closed_by_default(&rules);
        entry.on_value(
            if is_let_in { Warning } else { Note },
            "`{value}` is retired; that {successor} obeys this group is unconfirmed, so name {successor} too",
        )
    };
    finding.with("successor", successor.token())
}
