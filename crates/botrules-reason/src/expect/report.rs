//! The results of testing a robots.txt against an expectations file.

use botrules::registry::Purpose;
use serde::Serialize;

use crate::Witness;

/// Whether a promise is kept. A worse status compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The promise holds for every URL and crawler that it is about.
    Kept,
    /// No counterexample was found, but the proof ran out of budget before it had finished.
    Undecided,
    /// The promise fails for at least one URL and crawler.
    Broken,
}

/// The results for all promises of an expectations file.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TestReport {
    /// The worst status of any promise.
    pub result: Status,
    /// The result for each promised URL and pattern, in the file's order.
    pub expectations: Vec<PromiseResult>,
}

/// One promise that a URL or pattern is open or closed, and whether it is kept.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PromiseResult {
    /// The `name` of the promise's `[[expect]]` table.
    pub name: Option<String>,
    /// The line of the URL or pattern in the expectations file.
    pub line: usize,
    /// Whether the promise is about every crawler.
    pub everyone: bool,
    /// The crawlers that the table names in `agents`.
    pub agents: Vec<String>,
    /// The purposes that the table names in `purposes`.
    pub purposes: Vec<Purpose>,
    /// The crawlers that the table leaves out with `except-agents`.
    pub except_agents: Vec<String>,
    /// True if the URLs must be open, and false if they must be closed.
    pub expects_open: bool,
    /// The promised URL, or `None` if the promise is about a pattern.
    pub url: Option<String>,
    /// The promised pattern, or `None` if the promise is about a single URL.
    pub pattern: Option<String>,
    /// The pattern's exceptions.
    pub except: Vec<String>,
    /// Whether the promise is kept.
    pub result: Status,
    /// The counterexamples.
    pub breaches: Vec<Breach>,
    /// The crawlers for which the proof ran out of budget.
    pub undecided: Vec<String>,
    /// If the URLs must be closed, the crawlers that may fetch them whatever the rules say.
    pub apart: Vec<Apart>,
}

/// A URL that breaks a promise.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Breach {
    /// The crawlers for which the URL breaks the promise.
    pub agents: Vec<String>,
    /// The URL and its verdict.
    #[serde(flatten)]
    pub witness: Witness,
}

/// Crawlers that may fetch a URL although the file closes it. [`NotKeptOut`] is a clearer name
/// for this type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Apart {
    /// Why the rules may not stop these crawlers.
    pub reason: Caveat,
    /// The crawlers' names.
    pub agents: Vec<String>,
}

/// Crawlers that may fetch a URL although the file closes it. This is the same type as [`Apart`].
pub type NotKeptOut = Apart;

/// Why a crawler may fetch a URL although the file closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Caveat {
    /// The crawler ignores `User-agent: *`, and no group names it.
    IgnoresStar,
    /// The crawler does not obey robots.txt.
    IgnoresRobotsTxt,
    /// The crawler's operator says that it does not always obey. The file must still close the
    /// URLs to it for the promise to be kept.
    MayIgnoreRobotsTxt,
}
