//! Writes robots.txt files, and proves what it writes.
//!
//! ```
//! use botrules_write::{Treatment, Wishes, generate};
//!
//! let mut wishes = Wishes::default();
//! wishes.disallow.push("/admin/".into());
//! wishes.agent("GPTBot").access = Some(Treatment::Block);
//! let file = generate(&wishes)?;
//! assert_eq!(
//!     file.bytes,
//!     b"User-agent: *\nDisallow: /admin/\n\n# AI training\nUser-agent: GPTBot\nDisallow: /\n"
//! );
//!
//! let tidy = botrules_write::tidy(b"user-agent:*\r\n\r\n\r\ndisalow /tmp #scratch")?;
//! assert_eq!(tidy, b"User-agent: *\n\nDisallow: /tmp #scratch\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod config;
mod deny;
mod generate;
mod preset;
mod refusable;
mod retire;
mod server;
mod tidy;
mod wishes;

use std::sync::LazyLock;

pub use botrules_report::{Finding, Kind, Language, Severity};

pub use crate::config::ConfigError;
pub use crate::deny::{Gatekeeper, deny_list, geo_deny_list};
#[doc(hidden)]
pub use crate::generate::{Extended, Opening, Shape, Wanted, add_to_groups};
pub use crate::generate::{Generated, Refusal, generate, merge};
pub use crate::preset::Preset;
pub use crate::retire::{Goal, retirement_config};
#[doc(hidden)]
pub use crate::server::why_not_refused;
pub use crate::server::{Server, refuse_closed_crawlers};
pub use crate::tidy::{TidyError, minimize, tidy};
pub use crate::wishes::{AgentWishes, DefaultAccess, Treatment, Wishes};

/// Every kind of finding that this crate gives.
pub fn kinds() -> &'static [&'static Kind] {
    static KINDS: LazyLock<Vec<&Kind>> = LazyLock::new(|| Kind::shown_by(&["generate"]));
    &KINDS
}
