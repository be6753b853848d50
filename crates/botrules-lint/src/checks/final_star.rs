use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("final-star"), run).opt_in();

fn run(file: &File<'_>) -> Vec<Finding> {
    let entries =
        file.patterns().filter(|entry| entry.value.len() > 1 && entry.value.ends_with('*'));
    entries
        .map(|entry| entry.on_value(finding!(Note, "final-star.needless", value = &*entry.value)))
        .collect()
}
