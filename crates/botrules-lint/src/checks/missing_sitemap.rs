use botrules::syntax::Key;
use botrules_report::Finding;
use botrules_report::Severity::Note;

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "missing-sitemap",
    "The file names no sitemap.",
    "\
A `Sitemap` line tells every search engine where the list of pages is. It is optional, and not asked
of an empty file or a closed site.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    let is_missing = file.robots.groups().len() > 0
        && file.with_key(Key::Sitemap).next().is_none()
        && !file.is_closed_by_default();
    Vec::from_iter(is_missing.then(|| {
        Finding::new(
            Note,
            "no sitemap is named; add `Sitemap: https://…/sitemap.xml` if there is one",
        )
    }))
}
