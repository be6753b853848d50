use botrules_reason::{Audience, overview};
use botrules_report::Finding;
use botrules_report::Severity::Error;

use super::Check;
use crate::Intent;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(
    "site-open",
    "The site is open, though meant to be private.",
    "\
A staging site is often left open. This is looked for only with `--intent private`. A password keeps
a site private; robots.txt only asks.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.options.intent != Some(Intent::Private) {
        return Vec::new();
    }
    let mut standings = overview(&file.robots, &Audience::everyone())
        .into_iter()
        .filter(|standing| !standing.ignores_star);
    let open = standings.find_map(|standing| Some((standing.agent, standing.open?.path)));
    let template = "the site is meant to be private, but `{agent}` may fetch {witness}";
    Vec::from_iter(
        open.map(|(agent, path)| {
            Finding::new(Error, template).with("agent", &*agent).shown_by(&path)
        }),
    )
}
