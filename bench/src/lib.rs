//! Inputs and timing for the benchmarks. `docs/performance.md` has the method and the figures.

pub mod generated;
pub mod sites;
pub mod timing;
