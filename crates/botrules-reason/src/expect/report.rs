use botrules::registry::Purpose;
use serde::Serialize;

use crate::Witness;

/// Whether a promise is kept. The worse is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// For every URL and crawler that it is about.
    Kept,
    /// No breach was found, but the budget of work ran out.
    Undecided,
    /// Not for some URL and crawler.
    Broken,
}

/// What became of every promise.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    /// The worst status.
    pub result: Status,
    /// One for each URL and pattern, in the file's order.
    pub expectations: Vec<PromiseResult>,
}

/// One promise, and what became of it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PromiseResult {
    /// Its table's `name`.
    pub name: Option<String>,
    /// The line of its URL or pattern in the expectations file.
    pub line: usize,
    /// Whether it is about everyone.
    pub everyone: bool,
    /// The crawlers that it names.
    pub agents: Vec<String>,
    /// The purposes that it names.
    pub purposes: Vec<Purpose>,
    /// The crawlers that it leaves out.
    pub except_agents: Vec<String>,
    /// Whether its URLs are to be open rather than closed.
    pub expects_open: bool,
    /// Its URL, unless it has a pattern.
    pub url: Option<String>,
    /// Its pattern, unless it has a URL.
    pub pattern: Option<String>,
    /// The pattern's exceptions.
    pub except: Vec<String>,
    /// Whether it is kept.
    pub result: Status,
    /// The counterexamples.
    pub breaches: Vec<Breach>,
    /// The crawlers for whom the budget of work ran out.
    pub undecided: Vec<String>,
    /// The crawlers that a "closed" may not keep out.
    pub apart: Vec<Apart>,
}

/// A URL that breaks a promise.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Breach {
    /// For whom.
    pub agents: Vec<String>,
    /// The URL and its verdict.
    #[serde(flatten)]
    pub witness: Witness,
}

/// Crawlers that a closed URL may not keep out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Apart {
    /// Why.
    pub reason: Caveat,
    /// Their names.
    pub agents: Vec<String>,
}

/// Why a closed URL may not keep a crawler out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Caveat {
    /// It ignores `*`, and no group names it.
    IgnoresStar,
    /// It does not read the file.
    IgnoresRobotsTxt,
    /// Its operator says that it does not always obey. It is held to the promise.
    MayIgnoreRobotsTxt,
}
