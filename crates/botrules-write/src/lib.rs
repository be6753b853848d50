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
mod kinds;
mod preset;
mod refusable;
mod retire;
mod server;
mod tidy;
mod wishes;

pub use botrules_report::{Finding, Kind, Severity};

pub use crate::config::ConfigError;
pub use crate::deny::{Gatekeeper, deny_list, geo_deny_list};
pub use crate::generate::{Generated, Refusal, generate, merge};
pub use crate::kinds::kinds;
pub use crate::preset::Preset;
pub use crate::retire::{Goal, retirement_config};
pub use crate::server::{Server, refuse_closed_crawlers};
pub use crate::tidy::{TidyError, minimize, tidy};
pub use crate::wishes::{AgentWishes, DefaultAccess, Treatment, Wishes};
