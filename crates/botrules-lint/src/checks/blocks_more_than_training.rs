use botrules::Agent;
use botrules::registry::{self, Purpose};
use botrules_report::Severity::Note;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{File, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(kind!("blocks-more-than-training"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let ban_of = |crawler: &'static registry::Crawler| {
        let rules = file.rules_for(&Agent::from(crawler));
        let line = rules.check_path("/").rule().filter(|_| is_closed_by_default(&rules))?.line();
        Some((crawler, line))
    };
    let banned: Vec<_> = if file.is_closed_by_default() {
        Vec::new()
    } else {
        registry::crawlers().iter().filter_map(ban_of).collect()
    };
    let is_welcome =
        |purpose| matches!(purpose, Purpose::AiSearch | Purpose::AiUser | Purpose::Preview);
    let training: Vec<_> = banned
        .iter()
        .filter(|(crawler, _)| crawler.purpose() == Purpose::AiTraining)
        .map(|&(_, line)| line)
        .collect();
    let others: Vec<_> = banned
        .iter()
        .filter(|(c, line)| {
            is_welcome(c.purpose()) || c.purpose() == Purpose::Search && training.contains(line)
        })
        .collect();
    let Some((_, line)) = others.first().filter(|_| !training.is_empty()) else {
        return Vec::new();
    };
    let names: Vec<_> = others.iter().map(|(crawler, _)| crawler.token().to_owned()).collect();
    vec![
        file.on_line(*line, finding!(Note, "blocks-more-than-training.others", agents = names))
            .shown_by("/"),
    ]
}
