use botrules::access::Outcome;
use botrules::syntax::Key;
use botrules_report::Severity::Note;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("no-rules"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    if let Some(status) = file.options.status {
        return vec![match Outcome::of_status(status) {
            Some(Outcome::Forbidden) => finding!(Warning, "no-rules.refused", status),
            _ => finding!(Note, "no-rules.absent", status),
        }];
    }
    // Rules without a group have a finding of their own.
    let has_rule = || file.patterns().any(|entry| entry.value.starts_with(['/', '*']));
    if file.robots.groups().len() > 0 || has_rule() {
        return Vec::new();
    }
    let finding = if file.robots.is_foreign() {
        finding!(Warning, "no-rules.foreign")
    } else if file
        .entries
        .iter()
        .any(|it| matches!(it.record.key(), Key::CrawlDelay | Key::Allow | Key::Disallow))
    {
        finding!(Warning, "no-rules.no-user-agent")
    } else {
        return Vec::new();
    };
    let first = file.lines.iter().find(|line| !file.trimmed(line.content_span()).is_empty());
    Vec::from_iter(first.map(|line| file.on_line(line.number(), finding)))
}
