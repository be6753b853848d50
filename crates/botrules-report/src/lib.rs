//! The one [`Finding`] type, which the linter, the generator, the audit and the logs all give.
//!
//! ```
//! use botrules_report::{Finding, Severity};
//!
//! fn show_errors(findings: &[Finding]) {
//!     for finding in findings.iter().filter(|finding| finding.severity == Severity::Error) {
//!         println!("{}: {}", finding.code, finding.message());
//!     }
//! }
//! ```
//!
//! What is hidden here serves the other botrules crates, and is no stable interface: views of
//! results, and writers that keep text from files and sites inert.

mod check;
mod crawler;
mod csv;
mod diff;
mod finding;
mod fix;
#[cfg(feature = "html")]
#[doc(hidden)]
pub mod html;
#[cfg(feature = "html")]
#[doc(hidden)]
pub mod html2;
mod json;
mod kind;
mod sarif;
mod text;
#[doc(hidden)]
pub mod words;

pub use crate::finding::{Argument, Finding, Severity};
pub use crate::fix::{Edit, Fix};
pub use crate::kind::Kind;
pub use crate::words::Language;
#[doc(hidden)]
pub use crate::{
    check::{Check, Explanation, Match},
    crawler::CrawlerFacts,
    csv::CsvWriter,
    diff::{DiffCsv, DiffJson, DiffView},
    json::{write_json, write_json_pretty},
    sarif::{RuleText, github_annotation, sarif},
    text::{grouped, markdown_code, printable},
    words::Text,
};
