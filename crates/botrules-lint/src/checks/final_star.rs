use botrules_report::Finding;
use botrules_report::Severity::Note;

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "final-star",
    "A pattern ends in a * that matches nothing more.",
    "\
Every pattern matches whatever follows it, so `/shop/*` matches the same URLs as `/shop/`. The star
does count towards the rule's length, and so may decide between two rules: `botrules diff` shows
whether it can go.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let template = "`{value}` matches the same URLs without its final `*`";
    let entries =
        file.patterns().filter(|entry| entry.value.len() > 1 && entry.value.ends_with('*'));
    entries.map(|entry| entry.on_value(Note, template)).collect()
}
