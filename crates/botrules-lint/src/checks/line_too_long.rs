use botrules::syntax::Oddity;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("line-too-long"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let long = file.lines.iter().filter(|line| line.oddities().any(|it| it == Oddity::TooLong));
    long.map(|line| finding!(Warning, "line-too-long.cut").at(line.number(), line.content_span()))
        .collect()
}
