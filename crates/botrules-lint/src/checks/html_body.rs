use botrules::Form;
use botrules_report::Severity::Error;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("html-body"), run).on_any_form();

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.robots.form() != Form::Html {
        return Vec::new();
    }
    let finding = match file.robots.groups().len() {
        0 => finding!(Error, "html-body.without-rules"),
        _ => finding!(Error, "html-body.with-rules"),
    };
    vec![file.on_line(1, finding)]
}
