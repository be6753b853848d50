//! The library's tests, in one binary so that they link once.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod agents;
mod dialects;
mod directives;
mod faults;
mod limits;
mod naive;
mod names;
mod origins;
mod records;
mod reference;
mod spec;
mod syntax;
#[cfg(feature = "uses")]
mod uses;

use botrules::{Agent, Dialect, Robots, Rules};

const DIALECTS: [Dialect; 2] = [Dialect::Google, Dialect::Rfc9309];

fn rules(file: impl AsRef<[u8]>, token: &str, dialect: Dialect) -> Rules {
    Robots::parse(file).rules_for(&Agent::token(token).with_dialect(dialect))
}

/// Whether `url` is allowed and by which line, on which the scan and the index must agree.
fn verdict(
    file: impl AsRef<[u8]>,
    token: &str,
    dialect: Dialect,
    url: &str,
) -> (bool, Option<usize>) {
    let rules = rules(file, token, dialect);
    let check = || {
        let verdict = rules.check_url(url).unwrap();
        (verdict.is_allowed(), verdict.rule().map(|rule| rule.line()))
    };
    let scanned = check();
    rules.prepare();
    assert_eq!(check(), scanned, "the index differs from the scan on {url}");
    scanned
}

/// The verdicts of Google and of the standard on `url`, under `User-agent: *` and `lines`.
fn allowed(lines: &str, url: &str) -> [bool; 2] {
    DIALECTS.map(|dialect| verdict(format!("User-agent: *\n{lines}"), "bot", dialect, url).0)
}
