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
//! let report = analyze([Ok(Log::new("access.log", line.as_bytes()))], &options)?;
//! assert_eq!((&*report.crawlers[0].name, report.crawlers[0].traffic.violations), ("GPTBot", 1));
//! # Ok::<(), botrules_logs::Error>(())
//! ```

mod chunks;
mod distinct;
mod findings;
mod format;
mod html;
mod identity;
mod options;
mod report;
mod roster;
mod run;
mod tally;
mod top;
mod worker;

pub use crate::chunks::Log;
pub use crate::format::{FormatError, LogFormat};
pub use crate::identity::{AddressList, Dns, Ranges, download_list, list_sources};
pub use crate::options::{Options, Version};
pub use crate::report::{
    Count, Crawler, Proposal, Purpose, Report, Sample, Traffic, Trapped, Violation, WhatIf,
    bytes_in_words,
};
pub use crate::run::analyze;

/// Why there is no report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The log with this name cannot be read at all.
    #[error("cannot read {0}: {1}")]
    Read(String, #[source] std::io::Error),
    /// No line of the log with this name is a request, for this reason.
    #[error("{0} is no access log in a known format: {1}")]
    NothingParses(String, String),
    /// The logs have no line at all.
    #[error("the log is empty")]
    Empty,
    /// A host was asked for, and the logs name none.
    #[error("the log does not say which host each request was for")]
    NoHosts,
}
