use botrules::Agent;
use botrules_reason::{Audience, overview};
use botrules_report::Finding;
use botrules_report::Severity::{Error, Note};

use super::Check;
use crate::Intent;
use crate::file::{File, is_closed_by_default, open_url};

pub(super) const CHECK: Check = Check::new(
    "site-closed",
    "The site is closed to search engines, or open though meant to be private.",
    "\
The `Disallow: /` of a staging site often reaches production, and a staging site is often left open.
This is a note, unless `--expect public` or `--expect private` says what the site is meant to be.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.options.intent == Some(Intent::Private) {
        let mut standings = overview(&file.robots, &Audience::everyone())
            .into_iter()
            .filter(|standing| !standing.ignores_star);
        let open = standings.find_map(|standing| Some((standing.agent, standing.open?.path)));
        let template = "the site is meant to be private, but `{agent}` may fetch {witness}";
        return Vec::from_iter(open.map(|(agent, path)| {
            Finding::new(Error, template).with("agent", &*agent).shown_by(&path)
        }));
    }
    let rules = file.rules_for(&Agent::new("Googlebot"));
    let Some(ban) = rules
        .check_path("/")
        .rule()
        .filter(|_| is_closed_by_default(&rules) && open_url(&rules).is_none())
    else {
        return Vec::new();
    };
    let severity = if file.options.intent == Some(Intent::Public) { Error } else { Note };
    vec![file.on_line(ban.line(), severity, "the whole site is closed to Googlebot").shown_by("/")]
}
