//! What is written is held against the proofs, the linter and real servers.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod findings;
mod generate;
mod merge;
mod random;
mod servers;
mod tidy;

use botrules::{Agent, Robots};
use botrules_write::Wishes;

fn wishes(toml: &str) -> Wishes {
    Wishes::from_toml(&format!("version = 1\n{toml}")).unwrap()
}

/// The merged file, which a second merge must leave alone.
fn merged(old: &str, toml: &str) -> String {
    let new = botrules_write::merge(old.as_bytes(), &wishes(toml)).unwrap().bytes;
    assert_eq!(botrules_write::merge(&new, &wishes(toml)).unwrap().bytes, new);
    String::from_utf8(new).unwrap()
}

fn may(file: &str, agent: &str, path: &str) -> bool {
    Robots::parse(file).rules_for(&Agent::new(agent)).check_path(path).is_allowed()
}
