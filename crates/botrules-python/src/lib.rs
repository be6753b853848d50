//! `botrules._native`, whose types are declared in `python/botrules/_native.pyi`.

#![expect(
    clippy::needless_pass_by_value,
    reason = "PyO3 hands over the arguments that it extracts"
)]

mod access;
mod agent;
mod client;
mod convert;
mod fetch;
mod reports;
mod resolved;
mod robots;
mod rules;
mod table;
mod uses;

/// Tables are judged faster with it than with the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::access::{Policy, Ruling, State};
    #[pymodule_export]
    use crate::agent::Agent;
    #[pymodule_export]
    use crate::client::{Check, Client};
    #[pymodule_export]
    use crate::convert::UrlError;
    #[pymodule_export]
    use crate::fetch::Fetch;
    #[pymodule_export]
    use crate::reports::{
        crawler, crawlers, diff, explain, generate, lint, overview, read_sitemap,
    };
    #[pymodule_export]
    use crate::robots::{Robots, robots_url};
    #[pymodule_export]
    use crate::rules::{Rules, Verdict};
    #[pymodule_export]
    use crate::table::{Archive, Judge, origins, read_archives};
    #[pymodule_export]
    use crate::uses::assess;

    #[pymodule_export]
    const REDIRECT_LIMIT: usize = botrules::access::REDIRECT_LIMIT;
    #[pymodule_export]
    const SIZE_LIMIT: usize = botrules::SIZE_LIMIT;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
