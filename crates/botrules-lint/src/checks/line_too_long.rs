use botrules::syntax::Oddity;
use botrules_report::Finding;
use botrules_report::Severity::Warning;

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "line-too-long",
    "A line is longer than 16,663 bytes.",
    "\
Google ignores the rest of such a line, and a pattern that is cut can match far more. Other crawlers
may cut it elsewhere, or drop it.

Put each rule on a line of its own, and shorten it with a wildcard.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let template = "Google reads only the first 16,663 bytes of this line";
    let long = file.lines.iter().filter(|line| line.oddities().any(|it| it == Oddity::TooLong));
    long.map(|line| Finding::new(Warning, template).at(line.number(), line.content_span()))
        .collect()
}
