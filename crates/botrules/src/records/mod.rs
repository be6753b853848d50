//! The values of records other than rules.

mod clean_param;
mod rate;
#[cfg(feature = "usage")]
mod usage;

pub use self::clean_param::CleanParam;
pub use self::rate::RequestRate;
pub(crate) use self::rate::crawl_delay;
#[cfg(feature = "usage")]
pub use self::usage::Preferences;
