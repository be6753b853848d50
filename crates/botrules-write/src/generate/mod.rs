//! From wishes to a file. Generating is merging into an empty file.
//!
//! The steps, each in its module:
//!
//! 1. `typed` corrects or refuses each value, and `plan` combines the values into a plan.
//! 2. `target` works out which rules each crawler must get.
//! 3. `edit` changes the file until each crawler gets them.
//! 4. `prove` checks the result, and `review` and `parameters` report what may surprise the owner.

mod edit;
mod extend;
mod open;
mod parameters;
mod plan;
mod policy;
mod prove;
mod resolver;
mod review;
mod target;
mod text;
mod typed;

use botrules::{Form, Robots, SIZE_LIMIT};
use botrules_report::Severity::Error;
use botrules_report::{Finding, finding};

pub use self::extend::{Extended, add_to_groups};
pub use self::open::{Opening, Shape, Wanted};
use self::plan::Plan;
pub(crate) use self::plan::TRAINING_GROUP;
use crate::Wishes;

/// A robots.txt that is proved to meet the wishes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The file.
    pub bytes: Vec<u8>,
    /// The values that were corrected, the wishes that robots.txt cannot enforce, and other surprises.
    ///
    /// The argument `wish` names the key of [`Wishes`] that one is about, as in TOML.
    pub findings: Vec<Finding>,
}

/// Why no file is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", findings.iter().map(Finding::message).collect::<Vec<_>>().join("; "))]
#[non_exhaustive]
pub struct Refusal {
    /// The errors, with `wish` as in [`Generated::findings`].
    pub findings: Vec<Finding>,
}

impl From<Finding> for Refusal {
    fn from(finding: Finding) -> Self {
        Refusal { findings: vec![finding] }
    }
}

/// A new file that meets `wishes`.
///
/// A full URL as a path, a missing slash, spaces, letters outside ASCII, duplicates and blanks are
/// put right and reported. What could mean something else, or become a line of its own, is refused.
pub fn generate(wishes: &Wishes) -> Result<Generated, Refusal> {
    merge(b"", wishes)
}

/// The file `old`, changed to meet `wishes`. Merging the same wishes again changes nothing.
///
/// No text is lost: a line that must go becomes a comment. Closed paths go into every group, and
/// open ones into every group but those that close the site to crawlers by name.
pub fn merge(old: &[u8], wishes: &Wishes) -> Result<Generated, Refusal> {
    let (mut plan, mut findings) = Plan::new(wishes)?;
    let robots = editable(old)?;
    findings.extend(plan.yield_to(&robots));
    let targets = target::for_everyone(&robots, &plan)?;
    let bytes = edit::apply(old, &targets, &plan.sitemaps)?;
    let new = whole(&bytes)?;
    prove::meets_targets(&new, &targets)?;
    prove::meets_wishes(&robots, &new, &plan)?;
    findings.extend(review::explain(&robots, &new, &targets, &plan));
    Ok(Generated { bytes, findings })
}

/// Parses a file, and refuses one to which lines cannot be added.
fn editable(bytes: &[u8]) -> Result<Robots, Refusal> {
    let robots = whole(bytes)?;
    match robots.form() {
        Form::Text => Ok(robots),
        Form::Html => Err(finding!(Error, "cannot-merge.html").into()),
        _ => Err(finding!(Error, "cannot-merge.not-text").into()),
    }
}

/// Parses a file, and refuses one that is too large for crawlers to read to its end.
fn whole(bytes: &[u8]) -> Result<Robots, Refusal> {
    if bytes.len() > SIZE_LIMIT { Err(too_large()) } else { Ok(Robots::parse(bytes)) }
}

fn too_large() -> Refusal {
    finding!(Error, "file-too-large.would-be").into()
}
