use botrules_report::Severity::Error;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("file-too-large"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let lost = file
        .robots
        .first_lost_line()
        .and_then(|number| botrules::syntax::lines(file.bytes).nth(number - 1));
    Vec::from_iter(lost.map(|line| {
        finding!(Error, "file-too-large.cut", line = line.number())
            .at(line.number(), line.content_span())
    }))
}
