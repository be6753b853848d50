//! The proofs' tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod diff;
mod exhaustive;
mod expect;
mod names;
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
            let agent = audience.agent(name);
            // A file may name `DISCo Pump 3.1`, which as a header would lose its version.
            let is_whole = botrules::registry::find(name).is_some()
                || agent.name() == name
                || name.ends_with("/1.0") && name.contains(' ');
            let agent =
                if is_whole { agent } else { audience.clone().bare_tokens(true).agent(name) };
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
