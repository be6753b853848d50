//! Serialisable views of results, and writers that keep text from files and sites inert.

mod check;
mod crawler;
mod csv;
mod finding;
#[cfg(feature = "html")]
pub mod html;
mod json;
mod sarif;
mod text;

pub use crate::check::{Check, Explanation, Match};
pub use crate::crawler::CrawlerFacts;
pub use crate::csv::CsvWriter;
pub use crate::finding::{Argument, Edit, Finding, Fix, Severity};
pub use crate::json::{write_json, write_json_pretty};
pub use crate::sarif::{RuleText, github_annotation, sarif};
pub use crate::text::{grouped, markdown_code, printable};
