//! Serialisable views of results, and writers that keep text from files and sites inert.

mod check;
mod crawler;
mod csv;
mod json;
mod text;

pub use crate::check::{Check, Explanation, Match};
pub use crate::crawler::CrawlerFacts;
pub use crate::csv::CsvWriter;
pub use crate::json::{write_json, write_json_pretty};
pub use crate::text::{markdown_code, printable};
