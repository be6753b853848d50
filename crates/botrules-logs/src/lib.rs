//! Reads access logs: which crawlers came, which were real, and which broke robots.txt. [`analyze`]
//! also shows where their requests go, and [`suggest`] finds rules that end the waste.
//!
//! ```
//! use botrules::Robots;
//! use botrules_logs::{Log, Options, Version, analyze};
//!
//! let line = r#"192.0.2.1 - - [17/May/2026:10:05:03 +0000] "GET /admin/ HTTP/1.1" 200 512 "-" "GPTBot/1.3""#;
//! let mut options = Options::default();
//! options.robots.push(Version::new(Robots::parse("User-agent: *\nDisallow: /admin/"), None));
//!
//! let report = analyze([Log::new("access.log", line.as_bytes())], &options)?;
//! assert_eq!((&*report.crawlers[0].name, report.crawlers[0].traffic.violations), ("GPTBot", 1));
//! # Ok::<(), botrules_logs::Error>(())
//! ```

mod arrivals;
mod budget;
mod chunks;
mod clients;
mod comparison;
mod findings;
mod format;
mod html;
mod identity;
mod json_array;
mod kinds;
mod lines;
mod marks;
mod options;
mod outline;
mod per_url;
mod proposal;
mod report;
mod roster;
mod run;
mod suggest;
mod tally;
mod top;
mod url_list;
mod urls;
mod words;
mod worker;

pub use botrules_report::{Finding, Kind, Language, Severity};

#[doc(hidden)]
pub use crate::budget::Table;
pub use crate::budget::{Budget, Coverage, LastVisit, Share};
pub use crate::chunks::Log;
pub use crate::clients::Client;
pub use crate::comparison::Comparison;
pub use crate::format::{FieldsError, FormatError, LogFields, LogFormat};
pub use crate::identity::{AddressList, Dns, Ranges};
#[doc(hidden)]
pub use crate::identity::{download_list, list_sources};
pub use crate::kinds::kinds;
pub use crate::options::{AddressRange, Options, RangeError, Version};
pub use crate::proposal::{Accident, Proposal};
pub use crate::report::{
    Count, CrawlerTraffic, Interval, PurposeTraffic, Report, Sample, Traffic, Trapped, Violation,
    WhatIf,
};
pub use crate::run::analyze;
pub use crate::suggest::{LeftOpen, SuggestedRule, Suggestion, suggest};
pub use crate::url_list::UrlList;
#[doc(hidden)]
pub use crate::words::statuses;

/// Why there is no report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A log cannot be read at all.
    #[error("cannot read {log}: {cause}")]
    #[non_exhaustive]
    Read {
        /// Its name.
        log: String,
        /// Why not.
        cause: std::io::Error,
    },
    /// No line of a log is a request.
    #[error("{log} is no access log in a known format: {diagnosis}")]
    #[non_exhaustive]
    NothingParses {
        /// Its name.
        log: String,
        /// What it looks like.
        diagnosis: String,
    },
    /// A honeypot would catch everyone, or nobody.
    #[error("the honeypot `{path:.200}` is no path below the root, such as /trap/")]
    #[non_exhaustive]
    Honeypot {
        /// As it was given.
        path: String,
    },
    /// Rules cannot be added to the robots.txt.
    #[error("rules cannot be added: {}", Vec::from_iter(findings.iter().map(Finding::message)).join("; "))]
    #[non_exhaustive]
    Unchangeable {
        /// Why not.
        findings: Vec<Finding>,
    },
    /// The logs have no line at all.
    #[error("the log is empty")]
    Empty,
    /// A host was asked for, and a log names none.
    #[error("{log} does not say which host each request was for")]
    #[non_exhaustive]
    NoHosts {
        /// Its name.
        log: String,
    },
}
