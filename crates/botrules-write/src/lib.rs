//! Writes robots.txt files, and proves what it writes.
//!
//! ```
//! let tidy = botrules_write::tidy(b"user-agent:*\r\n\r\n\r\ndisalow /tmp #scratch")?;
//! assert_eq!(tidy, b"User-agent: *\n\nDisallow: /tmp #scratch\n");
//! # Ok::<(), botrules_write::TidyError>(())
//! ```

mod tidy;

pub use crate::tidy::{TidyError, minimize, tidy};
