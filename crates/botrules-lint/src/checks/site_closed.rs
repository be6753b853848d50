use botrules::Agent;
use botrules_report::Severity::{Error, Note};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::Intent;
use crate::file::{File, is_closed_by_default, open_url};

pub(super) const CHECK: Check = Check::new(kind!("site-closed"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.options.intent == Some(Intent::Private) {
        return Vec::new();
    }
    let rules = file.rules_for(&Agent::new("Googlebot"));
    let Some(ban) = rules.check_path("/").rule().filter(|rule| !rule.is_allow()) else {
        return Vec::new();
    };
    let is_public = file.options.intent == Some(Intent::Public);
    let finding = match is_closed_by_default(&rules) && open_url(&rules).is_none() {
        true => finding!(if is_public { Error } else { Note }, "site-closed.whole-site"),
        // An `Allow: /ads.txt` beside the ban does not make a site public.
        false if is_public => {
            finding!(Error, "site-closed.home-page")
        }
        false => return Vec::new(),
    };
    vec![file.on_line(ban.line(), finding).shown_by("/")]
}
