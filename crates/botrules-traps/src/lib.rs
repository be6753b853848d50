//! Finds crawler traps among a site's URLs, and the robots.txt rules that safely end them.
//!
//! This crate serves the other crates of botrules, and is not a stable interface. Programs call
//! `botrules_logs::suggest`.
//!
//! 1. [`Site`] learns the URL templates and the facets from a sample of the URLs.
//! 2. `signs` finds what marks a URL as a trap's, and `standing` sorts the URLs into wasted, kept
//!    and doubtful ones.
//! 3. `candidates` writes many rules for each trap, and `reach` matches each against every URL.
//! 4. `choose` takes the few that close the most waste and no kept URL.
//! 5. [`plan`] adds them to the file, and proves that this opens nothing.

mod candidates;
mod choose;
mod facets;
mod names;
mod plan;
mod reach;
mod rest;
mod search;
mod signs;
mod site;
mod standing;
mod template;
mod twins;
mod url;

use std::{panic, thread};

pub use crate::choose::LINE_LIMIT;
pub use crate::facets::DEEP;
pub use crate::plan::{Plan, Rule, Task, plan};
pub use crate::rest::{LeftOpen, Obstacle, Reason};
pub use crate::signs::Trap;
pub use crate::site::{Anatomy, Site};
pub use crate::standing::{Doubt, Kept};
pub use crate::url::{Url, pairs, path_end};

/// What is known of one URL.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit<'a> {
    /// The path and query, as Google's matcher [normalises](botrules::engine::normalize_path) them.
    pub target: &'a str,
    /// The requests of the crawlers to which it is open.
    pub requests: u32,
    /// Those of them that were redirected for good, with 301 or 308.
    pub moved: u32,
    /// Those that were redirected for now, as a link is that only acts.
    pub diverted: u32,
    /// Those that were answered with 404 or 410.
    pub gone: u32,
    /// The size of its page, or 0.
    pub size: u32,
    /// Whether anybody got a page there, or was led to one for good.
    pub is_served: bool,
    /// Whether people come to it from search.
    pub has_arrivals: bool,
    /// Whether the owner wants it crawled.
    pub is_listed: bool,
}

/// Calls `work` with a part of `items` for each core, and gives the results in order.
pub fn in_parts<'a, T: Sync, R: Send>(
    items: &'a [T],
    work: impl Fn(&'a [T]) -> R + Sync,
) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let parts = items.chunks(items.len().div_ceil(cores).max(1));
        let workers = Vec::from_iter(parts.map(|part| scope.spawn(|| work(part))));
        let results = workers.into_iter().map(thread::ScopedJoinHandle::join);
        results.map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}

/// A number that is the same for a text in every run.
fn hash(text: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(text.as_bytes())
}

/// Whether `word` is one of `words`, which spaces part, in any letter case.
fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|own| own.eq_ignore_ascii_case(word))
}
