use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("final-star"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let template = "`{value}` matches the same URLs without its final `*`";
    let entries =
        file.patterns().filter(|entry| entry.value.len() > 1 && entry.value.ends_with('*'));
    entries.map(|entry| entry.on_value(Note, template)).collect()
}
