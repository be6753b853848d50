//! Keeps answers beyond the process, and shares them, and their fetching, with others.
//!
//! Memory is always in front of a store. A store that is down or corrupt is
//! [reported](crate::Verdict::store_error), and the site is asked directly. If that fails too,
//! nothing is allowed for want of a copy that the store may have had.

mod folder;
#[cfg(feature = "redis")]
mod redis;

use std::io;
use std::time::Duration;

use botrules::Origin;

pub use self::folder::Folder;
#[cfg(feature = "redis")]
pub use self::redis::Redis;
use crate::BoxFuture;

/// The right to fetch an origin's file, which ends when this is dropped.
pub type Lock = Box<dyn Send + Sync>;

/// Holds one record for each origin. A record is bytes with their own version and checksum.
pub trait Store: Send + Sync + 'static {
    /// The record, if there is one.
    fn load<'a>(&'a self, origin: &'a Origin) -> BoxFuture<'a, io::Result<Option<Vec<u8>>>>;

    /// Replaces the record, wholly or not at all. It may matter for two months.
    fn save<'a>(&'a self, origin: &'a Origin, record: &'a [u8]) -> BoxFuture<'a, io::Result<()>>;

    /// The lock, unless another has it. That of a dead process must end within `lease`.
    ///
    /// By default everyone gets it, and so fetches for themselves.
    fn lock<'a>(
        &'a self,
        origin: &'a Origin,
        lease: Duration,
    ) -> BoxFuture<'a, io::Result<Option<Lock>>> {
        let _ = (origin, lease);
        Box::pin(async { Ok(Some(Box::new(()) as Lock)) })
    }
}
