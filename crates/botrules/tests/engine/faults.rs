//! Small inputs that broke other parsers, written from public bug reports. The verdicts are
//! model-labelled, and the `google` column is checked against Google's parser.

use botrules::Dialect;

use crate::reference::agree;

const CASES: &str = include_str!("reported-faults.jsonl");

#[test]
fn in_googles_dialect() {
    assert_eq!(agree(CASES, "google", Dialect::Google), 48);
}

#[test]
fn in_the_standards_dialect() {
    assert_eq!(agree(CASES, "rfc9309", Dialect::Rfc9309), 48);
}
