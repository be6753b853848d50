use botrules::engine;
use botrules::syntax::Key;
use botrules_report::Finding;
use botrules_report::Severity::Warning;

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(
"invalid-usage-signal",
"A Content-Signal or Content-Usage line says nothing, or less than meant.",
"\
The two look alike but differ in labels and values:

    Content-Signal: search=yes, ai-input=yes, ai-train=no
    Content-Usage: search=y, train-ai=n

A value that does not fit states no preference, and in `Content-Usage`, which is a draft, one capital
letter in a label voids the whole line. Both count only inside a group.",
run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let first_group = file.robots.groups().next().map_or(usize::MAX, |group| group.line());
    let check = |entry: &Entry<'_>| {
        let key = entry.record.key();
        let (template, foreign_label) = match key {
            Key::ContentSignal => (
                "this states no clear preference; write it like `search=yes, ai-train=no`",
                "train-ai",
            ),
            Key::ContentUsage => (
                "this states no clear preference; write it like `search=y, train-ai=n`",
                "ai-train",
            ),
            _ => return None,
        };
        if entry.line.number() < first_group {
            return Some(entry.on_key(Warning, "`{key}` counts only under a `User-agent` line"));
        }
        let is_valid = engine::is_valid_statement(key, &entry.value)
            && !entry.value.contains(&format!("{foreign_label}="));
        (!is_valid).then(|| entry.on_value(Warning, template))
    };
    file.entries.iter().filter_map(check).collect()
}
