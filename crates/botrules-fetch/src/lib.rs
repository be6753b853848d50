//! Fetches and caches robots.txt, so that a crawler need only ask about URLs.
//!
//! ```no_run
//! # async fn crawl() -> Result<(), Box<dyn std::error::Error>> {
//! use botrules_fetch::Client;
//!
//! let client = Client::new("MyBot/1.0 (+https://example.com/bot)")?;
//! let verdict = client.check("https://example.com/shop/").await?;
//! if !verdict.is_allowed() {
//!     println!("closed, since: {}", verdict.why());
//! }
//! # Ok(()) }
//! ```
//!
//! - [`Client`] gives verdicts. It applies the [access policy](botrules::access), makes one request
//!   for an origin however many tasks ask, and caches within a bound. It needs a Tokio runtime;
//!   [`blocking::Client`] brings its own.
//! - [`Fetcher`] makes single fetches, and tells all about them.
//! - A [`store`] keeps answers beyond the process, and shares them with others.
//! - A [`transport`] adds a scheme to HTTP, HTTPS and FTP.
//!
//! # Features
//!
//! - `redis`: a store in Redis or Valkey.

pub mod blocking;
mod body;
mod client;
mod errand;
mod error;
mod fetched;
mod fetcher;
mod headers;
mod page;

mod record;
mod shared;
mod site;
pub mod store;
mod trail;
pub mod transport;
mod turns;

pub use crate::client::{Client, ClientBuilder};
#[doc(hidden)]
pub use crate::errand::Errand;
pub use crate::error::{BuildError, CheckError, Failure};
pub use crate::fetched::Fetched;
pub use crate::fetcher::{Fetcher, FetcherBuilder};
pub use crate::headers::holds_for;
pub use crate::page::Page;
pub use crate::site::Verdict;
pub use crate::trail::Redirect;
// For the sibling crates that get their responses elsewhere.
#[doc(hidden)]
pub use crate::{
    body::Codings,
    fetcher::{is_header, keeps_headers},
    trail::{Trail, as_requested, is_web},
    turns::Turn,
};

/// What the traits' methods return, so that they can be used as objects.
pub type BoxFuture<'a, T> = std::pin::Pin<Box<dyn Future<Output = T> + Send + 'a>>;
