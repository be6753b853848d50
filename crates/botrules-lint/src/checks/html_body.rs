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
    let template = match file.robots.groups().len() {
        0 => "this is an HTML page; crawlers find no rules in it and may fetch everything",
        _ => "this is an HTML page; crawlers obey only those of its lines that look like rules",
    };
    vec![file.on_line(1, Error, template)]
}
