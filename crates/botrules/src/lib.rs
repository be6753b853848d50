//! May this crawler fetch this URL, and which line of robots.txt says so?
//!
//! ```
//! use botrules::{Agent, Robots};
//!
//! let robots = Robots::parse("User-agent: *\nDisallow: /admin/\nAllow: /admin/help/\n");
//! let rules = robots.rules_for(&Agent::new("Googlebot-Image"));
//!
//! assert!(rules.check_path("/admin/help/faq.html").is_allowed());
//!
//! let verdict = rules.check_url("https://example.com/admin/login")?;
//! assert!(!verdict.is_allowed());
//! let rule = verdict.rule().expect("only a rule disallows");
//! assert_eq!((rule.line(), &*rule.text()), (2, "Disallow: /admin/"));
//! # Ok::<(), botrules::UrlError>(())
//! ```
//!
//! - [`Robots`] is a parsed file. Any bytes parse.
//! - [`Agent`] is a crawler, by name or User-Agent header, as the [`registry`] knows it.
//! - [`Rules`] is what a file says to one agent, in one [`Dialect`]. Keep it and share it.
//! - [`Verdict`] is the answer for one URL.
//! - [`access`] says what a server's answers mean: statuses, outages, and when to fetch again.
//! - [`directives`] reads robots meta tags, `X-Robots-Tag` and usage signals.
//! - [`syntax`] shows every line as written, for linters and formatters.
//!
//! The crate opens no file or socket and reads no clock.
//!
//! # Features
//!
//! The first two are on by default.
//!
//! - `origin`: `Origin`, which says which robots.txt governs a URL. Needs the `url` crate.
//! - `usage`: `directives`, and `Content-Usage` and `Content-Signal` preferences. Needs the `sfv` crate.
//! - `uses`: the module `uses`, which says whether a site reserves a URL from AI training, AI answers
//!   or search. Needs `html5gum`, `jiff` and `serde_json`.
//! - `serde`: `Serialize` for the enums that have names, and for [`access::Verdict`].

pub mod access;
mod agent;
mod dialect;
#[cfg(feature = "usage")]
pub mod directives;
mod directory;
#[doc(hidden)]
pub mod engine;
mod form;
mod group;
mod heap;
mod matcher;
mod named;
#[cfg(feature = "origin")]
mod origin;
mod private;
mod records;
pub mod registry;
mod robots;
mod rules;
mod simd;
pub mod syntax;
mod url;
#[cfg(feature = "uses")]
pub mod uses;
mod verdict;

pub use crate::agent::Agent;
pub use crate::dialect::Dialect;
#[cfg(feature = "usage")]
pub use crate::directives::usage::Preferences;
pub use crate::form::Form;
pub use crate::group::{Group, Rule};
#[cfg(feature = "origin")]
pub use crate::origin::Origin;
pub use crate::records::{CleanParam, RequestRate};
pub use crate::robots::{Robots, SIZE_LIMIT};
pub use crate::rules::Rules;
pub use crate::url::{SplitUrl, UrlError};
pub use crate::verdict::{Reason, Verdict};
