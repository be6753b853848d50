//! The survey's tests, in one binary. Archives that `warcio` writes are read in `python/tests`.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod damage;
mod sites;
