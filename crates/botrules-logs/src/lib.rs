//! Reads access logs: which crawlers came, which were real, and which broke robots.txt.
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

mod chunks;
mod distinct;
mod findings;
mod format;
mod html;
mod identity;
mod kinds;
mod options;
mod outline;
mod report;
mod roster;
mod run;
mod tally;
mod top;
mod words;
mod worker;

pub use botrules_report::{Finding, Kind, Language, Severity};

pub use crate::chunks::Log;
pub use crate::format::{FormatError, LogFormat};
pub use crate::identity::{AddressList, Dns, Ranges};
#[doc(hidden)]
pub use crate::identity::{download_list, list_sources};
pub use crate::kinds::kinds;
pub use crate::options::{AddressRange, Options, RangeError, Version};
pub use crate::report::{
    Count, CrawlerTraffic, Interval, Proposal, PurposeTraffic, Report, Sample, Traffic, Trapped,
    Violation, WhatIf,
};
pub use crate::run::analyze;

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
