use botrules::Agent;
use botrules_report::Finding;
use botrules_report::Severity::{Error, Note};

use super::Check;
use crate::Intent;
use crate::file::{File, is_closed_by_default, open_url};

pub(super) const CHECK: Check = Check::new(
    "site-closed",
    "The site is closed to search engines.",
    "\
The `Disallow: /` of a staging site often reaches production.
This is a note, unless `--intent public` makes it an error.",
    run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.options.intent == Some(Intent::Private) {
        return Vec::new();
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
