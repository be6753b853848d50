use botrules::syntax::Key;
use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File, agent_of};

pub(super) const CHECK: Check = Check::new(kind!("ignored-by-crawler"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let disobeys = |entry: &&Entry<'_>| {
        agent_of(&entry.value)
            .crawler()
            .is_some_and(botrules::registry::Crawler::may_ignore_robots_txt)
    };
    let entries: Vec<_> = file.with_key(Key::UserAgent).filter(disobeys).collect();
    let mut names: Vec<_> =
        entries.iter().map(|entry| agent_of(&entry.value).name().to_owned()).collect();
    names.sort_unstable();
    names.dedup();
    let finding = |entry: &Entry<'_>| {
        entry.on_value(finding!(Note, "ignored-by-crawler.named", agents = names.clone()))
    };
    entries.into_iter().map(finding).collect()
}
