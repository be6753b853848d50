use botrules_reason::{Audience, Openness, overview};
use botrules_report::Severity::Error;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::Intent;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("site-open"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    if file.options.intent != Some(Intent::Private) {
        return Vec::new();
    }
    let mut standings = overview(&file.robots, &Audience::everyone());
    standings.retain(|standing| !standing.ignores_star && standing.access != Openness::Closed);
    let open = standings.iter().find_map(|standing| Some((standing, standing.open.as_ref()?)));
    let finding = match (open, standings.first()) {
        (Some((standing, open)), _) => {
            finding!(Error, "site-open.open", agent = &*standing.agent, witness = &open.path)
        }
        (None, Some(standing)) => {
            finding!(Error, "site-open.undecided", agent = &*standing.agent)
        }
        (None, None) => return Vec::new(),
    };
    vec![finding]
}
