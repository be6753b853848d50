//! Proofs about robots.txt files. No URL list is needed and nothing is sampled: an answer holds
//! for every URL, or comes with a witness that the ordinary matcher confirms.
//!
//! ```
//! use botrules::Robots;
//! use botrules_reason::{Audience, Diff};
//!
//! let old = Robots::parse("User-agent: *\nDisallow: /geheim");
//! let new = Robots::parse("User-agent: *\nDisallow: /geheim\nUser-agent: Googlebot\nDisallow: */feed/");
//!
//! let diff = Diff::new(&old, &new, &Audience::everyone());
//! let cohort = &diff.cohorts()[0];
//! assert!(cohort.agents.iter().any(|agent| agent == "Googlebot"));
//! assert!(cohort.changes.iter().any(|c| c.witness == "/geheim" && c.new.is_allowed()));
//! ```
//!
//! - [`Diff`] and [`equivalent`]: what differs between two files, for whom.
//! - [`Claim`] and [`Expectations`]: whether every URL of a pattern is open, or closed.
//! - [`overview`]: for whom a site is open, partly closed or closed.
//! - [`Account`]: what one file does: who is kept out, what is closed, who is treated differently.
//! - [`removable`]: which rules can go.
//! - [`Timeline`]: what may be crawled during and after an outage.
//!
//! Proofs leave out the path `/robots.txt`. Each call has a budget of work, a few seconds' worth,
//! and past it says "undecided". `docs/proofs.md` explains the method.

mod account;
mod audience;
mod budget;
mod claim;
mod decision;
mod diff;
mod expect;
mod glob;
mod inherit;
mod merge;
mod overview;
mod removable;
mod search;
mod timeline;
mod witness;

pub use crate::account::{Account, ClosedPath, ClosedTo, Statement, Treatment};
pub use crate::audience::{ANY_OTHER, Audience};
pub use crate::claim::{Claim, PatternError, Proof, Prover};
pub use crate::decision::{Decision, Witness};
pub use crate::diff::{
    Area, Change, Cohort, Coverage, Diff, Equivalence, Flip, RecordChange, equivalent,
    interchangeable,
};
pub use crate::expect::{
    Apart, Breach, Caveat, Expectations, ExpectationsError, NotKeptOut, PromiseResult, Status,
    TestReport,
};
pub use crate::overview::{Openness, Standing, overview};
pub use crate::removable::{Removable, removable};
pub use crate::timeline::{Phase, PhaseRuling, Timeline, TimelineError};
// For the sibling crates only.
#[doc(hidden)]
pub use crate::{
    account::{Closure, closures},
    diff::{Alteration, Baseline, Cause, MAIN_SEARCH_CRAWLERS, Section, SectionRow, Tally},
    inherit::{Inheritance, NewRule, only_inherits},
    overview::{Reach, is_closed_by_default},
    removable::removable_among,
};
