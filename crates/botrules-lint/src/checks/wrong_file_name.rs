use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("wrong-file-name"), run).on_any_form();

fn run(file: &File<'_>) -> Vec<Finding> {
    let name = file.options.file_name.as_deref().unwrap_or_default();
    let is_near = ["robots.txt", "robot.txt", "robots.txt.txt", "robots.text"]
        .iter()
        .any(|near| name.eq_ignore_ascii_case(near));
    let finding = finding!(Warning, "wrong-file-name.near-miss", name);
    Vec::from_iter((is_near && name != "robots.txt").then_some(finding))
}
