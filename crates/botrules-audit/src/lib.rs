//! Holds a site against its own robots.txt ([`audit`]), and checks the shutdown of a host ([`retire`]).
//!
//! ```no_run
//! # async fn run() -> Result<(), Box<dyn std::error::Error>> {
//! use botrules_audit::{Options, audit};
//! use botrules_fetch::Fetcher;
//!
//! let fetcher = Fetcher::builder("MyAudit/1.0").build()?;
//! let never = std::future::pending();
//! let report = audit(&fetcher, "https://example.com/", &Options::default(), |_| {}, never).await?;
//! for found in &report.findings {
//!     println!("{}: {}", found.url, found.finding.message());
//! }
//! # Ok(()) }
//! ```

mod audit;
mod css;
mod directives;
mod finding;
mod html;
mod kinds;
mod polite;
mod report;
mod retire;
mod serving;

pub use crate::audit::{Options, Progress, audit};
pub use crate::finding::SiteFinding;
pub use crate::kinds::{Kind, kinds};
pub use crate::report::{AuditReport, Stop, Unseen};
pub use crate::retire::{ErrorResponse, RetireReport, retire};

/// Why a site cannot be looked at.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// This is no HTTP or HTTPS URL.
    #[error("`{0:.200}` is no URL that starts with http:// or https://")]
    Url(String),
    /// This site gives no answer at all, for this reason.
    #[error("could not reach {0}: {1}")]
    Down(String, String),
}

/// A web address as a browser would request it.
fn web_url(base: Option<&url::Url>, text: &str) -> Option<url::Url> {
    let mut url = url::Url::options().base_url(base).parse(text).ok()?;
    url.set_fragment(None);
    url.set_username("").and(url.set_password(None)).ok()?;
    matches!(url.scheme(), "http" | "https").then_some(url)
}

/// The path and query.
fn path_of(url: &url::Url) -> &str {
    &url[url::Position::BeforePath..]
}
