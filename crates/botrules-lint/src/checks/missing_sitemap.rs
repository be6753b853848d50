use botrules::syntax::Key;
use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("missing-sitemap"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let is_missing = file.robots.groups().len() > 0
        && file.with_key(Key::Sitemap).next().is_none()
        && !file.is_closed_by_default();
    Vec::from_iter(is_missing.then(|| finding!(Note, "missing-sitemap.none")))
}
