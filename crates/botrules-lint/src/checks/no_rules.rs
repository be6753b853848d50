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
        let (severity, template) = match Outcome::of_status(status) {
            Some(Outcome::Forbidden) => (
                Warning,
                "the site answers {status}, so its file was not checked; a crawler that is refused too may fetch everything",
            ),
            _ => (
                Note,
                "the site answers {status} and no file, so there was nothing to check; crawlers may fetch everything",
            ),
        };
        return vec![Finding::new(severity, template).with("status", usize::from(status))];
    }
    // Rules without a group have a finding of their own.
    let has_rule = || file.patterns().any(|entry| entry.value.starts_with(['/', '*']));
    if file.robots.groups().len() > 0 || has_rule() {
        return Vec::new();
    }
    let template = if file.robots.is_foreign() {
        "this is no robots.txt: it has no `User-agent` line and no rule, so crawlers may fetch everything"
    } else if file
        .entries
        .iter()
        .any(|it| matches!(it.record.key(), Key::CrawlDelay | Key::Allow | Key::Disallow))
    {
        "the file has no `User-agent` line, so no rule or delay in it counts"
    } else {
        return Vec::new();
    };
    let first = file.lines.iter().find(|line| !file.trimmed(line.content_span()).is_empty());
    Vec::from_iter(first.map(|line| file.on_line(line.number(), Warning, template)))
}
