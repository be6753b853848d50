use botrules_report::Severity::Error;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("file-too-large"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let template = "crawlers stop reading at 500 KiB; line {line} is the first that is lost";
    let lost = file
        .robots
        .first_lost_line()
        .and_then(|number| botrules::syntax::lines(file.bytes).nth(number - 1));
    Vec::from_iter(lost.map(|line| {
        Finding::new(Error, template)
            .at(line.number(), line.content_span())
            .with("line", line.number())
    }))
}
