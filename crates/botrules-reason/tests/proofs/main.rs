//! The proofs' tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod diff;
mod exhaustive;
mod expect;
mod removable;
mod sites;

use botrules::Robots;
use botrules_reason::{Audience, Decision, Diff};

fn under_star(lines: &str) -> Robots {
    Robots::parse(format!("User-agent: *\n{lines}"))
}

/// The diff, once the public matcher has confirmed every witness for every crawler.
fn confirmed(old: &Robots, new: &Robots, audience: &Audience) -> Diff {
    let diff = Diff::new(old, new, audience);
    for cohort in diff.cohorts() {
        for name in &cohort.agents {
            let is_known = botrules::registry::find(name).is_some();
            let agent = audience.clone().bare_tokens(true).agent(name);
            let agent = if is_known { audience.agent(name) } else { agent };
            let rules = [old, new].map(|robots| robots.rules_for(&agent));
            for change in cohort.all_changes() {
                let [old, new] =
                    rules.each_ref().map(|rules| Decision::from(rules.check_path(&change.witness)));
                assert!(
                    old == change.old && new == change.new && old.is_allowed() != new.is_allowed(),
                    "{name}: {change:?}"
                );
            }
        }
    }
    diff
}

/// The file without some of its lines.
fn without(robots: &Robots, numbers: &[usize]) -> Robots {
    let kept = robots.lines().filter(|line| !numbers.contains(&line.number()));
    Robots::parse(kept.flat_map(|line| robots.as_bytes()[line.span()].to_vec()).collect::<Vec<_>>())
}
