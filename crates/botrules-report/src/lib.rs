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
mod description;
#[doc(hidden)]
pub mod diff;
mod finding;
#[cfg(feature = "html")]
mod findings_html;
mod fix;
#[cfg(feature = "html")]
#[doc(hidden)]
pub mod html;
mod json;
mod kind;
mod lists;
#[cfg(feature = "html")]
mod outage_html;
#[doc(hidden)]
pub mod promises;
mod sarif;
mod text;
mod visibility;
#[doc(hidden)]
pub mod whom;
#[doc(hidden)]
pub mod words;

pub use crate::finding::{Argument, Finding, Severity};
#[cfg(feature = "html")]
#[doc(hidden)]
pub use crate::findings_html::LintHtml;
pub use crate::fix::{Edit, Fix};
pub use crate::kind::Kind;
#[cfg(feature = "html")]
#[doc(hidden)]
pub use crate::outage_html::write_outage_html;
pub use crate::words::Language;
#[doc(hidden)]
pub use crate::{
    check::{Check, Explanation, Match},
    crawler::CrawlerFacts,
    csv::CsvWriter,
    description::{Description, Extent, Section, closure_sentences},
    json::{write_json, write_json_pretty},
    lists::{list_error, list_gap},
    sarif::{github_annotation, sarif},
    text::{markdown_code, printable},
    visibility::Visibility,
    whom::crawlers_among,
    words::Text,
};
