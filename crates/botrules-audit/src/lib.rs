//! Holds a site against its own robots.txt ([`audit`]), says what a crawler concludes about a URL
//! ([`Inspector`]), and checks the shutdown of a host ([`retire`]).
//!
//! ```no_run
//! # async fn run() -> Result<(), Box<dyn std::error::Error>> {
//! use botrules_audit::{AuditOptions, audit};
//! use botrules_fetch::Fetcher;
//!
//! let fetcher = Fetcher::builder("MyAudit/1.0").build()?;
//! let never = std::future::pending();
//! let report = audit(&fetcher, "https://example.com/", &AuditOptions::default(), |_| {}, never).await?;
//! for found in &report.findings {
//!     println!("{}: {}", found.url, found.finding.message());
//! }
//! # Ok(()) }
//! ```

mod audit;
#[doc(hidden)]
pub mod causes;
mod closing;
mod finding;
mod html;
mod inspect;
mod kinds;
mod markup;
mod polite;
mod report;
mod retire;
mod role;
mod serving;
#[doc(hidden)]
pub mod sitemap;

use std::sync::{Mutex, MutexGuard, PoisonError};

use botrules::Origin;
use botrules_fetch::{Failure, Fetched, Fetcher, as_requested, is_web};
pub use botrules_report::{Finding, Kind, Language, Severity};
pub use botrules_write::Goal;

#[cfg(feature = "render")]
pub use crate::audit::Chromium;
pub use crate::audit::{AuditOptions, MAIN_CRAWLERS, Progress, audit};
#[doc(hidden)]
pub use crate::closing::{Block, ClosingRule};
pub use crate::finding::SiteFinding;
pub use crate::inspect::{
    Conclusion, Hop, IndexReason, InspectOptions, InspectReport, Inspection, Inspector,
    SiteEvidence,
};
pub use crate::kinds::kinds;
#[doc(hidden)]
pub use crate::markup::{says_noindex, urls_in};
pub use crate::report::{AuditReport, Rendered, Stop, Unseen};
pub use crate::retire::{ErrorResponse, RetireOptions, RetireReport, retire};

/// Why a site cannot be looked at.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text is no HTTP or HTTPS URL.
    #[error("`{url:.200}` is no URL that starts with http:// or https://")]
    #[non_exhaustive]
    Url {
        /// The text.
        url: String,
    },
    /// This machine could not make a request, which says nothing about the site.
    #[error("this machine cannot make the request: {cause}")]
    #[non_exhaustive]
    Local {
        /// Why not.
        cause: String,
    },
    /// The site gives no answer at all.
    #[error("could not reach {origin}: {cause}")]
    #[non_exhaustive]
    Down {
        /// The site.
        origin: String,
        /// Why not.
        cause: String,
    },
    /// There is no Chromium to render pages in.
    #[error("no Chromium was found")]
    NoChromium,
    /// Chromium does not start.
    #[error("Chromium does not start: {cause}")]
    #[non_exhaustive]
    Browser {
        /// Why not.
        cause: String,
    },
}

/// What these locks guard stays usable after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The robots.txt of `origin`, unless the fault is this machine's.
async fn fetch_robots_txt(fetcher: &Fetcher, origin: &Origin) -> Result<Fetched, Error> {
    let fetched = fetcher.fetch(origin).await;
    match fetched.failure() {
        Some(Failure::Local(cause)) => Err(Error::Local { cause: cause.clone() }),
        _ => Ok(fetched),
    }
}

/// A web address as a browser would request it.
fn web_url(base: Option<&url::Url>, text: &str) -> Option<url::Url> {
    let url = url::Url::options().base_url(base).parse(text).ok()?;
    is_web(url.scheme()).then(|| as_requested(url))
}

/// The path and query.
fn path_of(url: &url::Url) -> &str {
    &url[url::Position::BeforePath..]
}
