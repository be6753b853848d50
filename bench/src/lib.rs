//! Inputs and timing for the benchmarks. `docs/performance.md` has the method and the figures.

pub mod generated;
pub mod sites;
pub mod timing;

/// The Rust examples of the manual, since this crate is not published and has what they need.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../README.md"), include_str!("../../docs/crawling.md"))]
struct Manual;
