//! The values of records other than rules.

mod clean_param;
mod rate;

pub use self::clean_param::CleanParam;
pub use self::rate::RequestRate;
pub(crate) use self::rate::crawl_delay;
