use botrules::registry::Crawler;
use botrules::syntax::Key;
use botrules::{Agent, Rules};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File, agent_of, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(kind!("retired-crawler"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let (value, agent) = (&*entry.value, agent_of(&entry.value));
        let crawler = agent.crawler().filter(|crawler| crawler.is_retired())?;
        Some(match crawler.successor() {
            Some(successor) => with_successor(file, entry, &file.rules_for(&agent), successor),
            None if crawler.operator() == "Google" => {
                entry.on_value(finding!(Note, "retired-crawler.google", value))
            }
            None => {
                let operator = crawler.operator();
                entry.on_value(finding!(Note, "retired-crawler.disowned", operator, value))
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
    let (value, successor) = (&*entry.value, successor.token());
    if rules.token() == Some(successor) {
        entry.on_value(finding!(Note, "retired-crawler.successor-named", value, successor))
    } else {
        let is_let_in = is_closed_by_default(retired) && !is_closed_by_default(&rules);
        entry.on_value(finding!(
            if is_let_in { Warning } else { Note },
            "retired-crawler.successor-unnamed",
            value,
            successor
        ))
    }
}
