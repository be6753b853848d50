//! The matcher's insides, for the other botrules crates, which pin this crate's exact version.
//!
//! **This is not a stable interface.** It lets them reason with the one parser and matcher.

use std::borrow::Cow;
use std::sync::Arc;

#[cfg(feature = "serde")]
pub use serde_core::{Serialize, Serializer};

pub use crate::agent::header::is_browser_word;
pub use crate::directory::Directory;
pub use crate::matcher::Rank;
use crate::matcher::glob;
use crate::matcher::index::{Index, Keep};
pub use crate::named::Named;
pub use crate::private::is_private;
use crate::simd::{self, Text};
use crate::syntax::Key;
use crate::{Dialect, Group, Robots, Rule, Rules};

/// The normalised patterns of `rules`. An `Allow` of an index page may give two.
pub fn patterns(rules: &Rules) -> impl Iterator<Item = (Rank, &[u8])> {
    rules.matcher.patterns(&rules.robots.0).map(|(rank, pattern)| (rank, pattern.bytes()))
}

/// What [`Rank::entry`] gives for this rule.
pub fn entry(rule: &Rule<'_>) -> usize {
    rule.entry
}

/// The values of `key` that are meant for the crawler of `rules`.
pub fn values(rules: &Rules, key: Key) -> Vec<String> {
    rules.values(key).map(Into::into).collect()
}

/// The keys of a group's lines, in order.
pub fn keys(group: Group<'_>) -> impl Iterator<Item = Key> {
    group.entries().map(|(_, entry)| entry.key)
}

/// The value of a `Crawl-delay` line, if it is valid.
pub fn crawl_delay(value: &str) -> Option<std::time::Duration> {
    crate::records::crawl_delay(value)
}

/// A pattern as it is matched.
pub fn normalize_pattern(dialect: Dialect, pattern: &[u8]) -> Vec<u8> {
    dialect.normalize_pattern(pattern)
}

/// A path as it is matched.
pub fn normalize_path(dialect: Dialect, path: &[u8]) -> Cow<'_, [u8]> {
    dialect.normalize_path(path)
}

/// Whether a pattern matches every URL.
pub fn is_blanket(pattern: &[u8]) -> bool {
    // No pattern holds a `#`, so only a star matches it, and a star would match any other rest too.
    !pattern.is_empty() && matches(pattern, b"/#")
}

/// Whether a normalised path can contain `text`.
pub fn is_normal(dialect: Dialect, text: &[u8]) -> bool {
    dialect.is_normal(text)
}

/// Whether a normalised pattern matches `path`, which is taken as it is.
pub fn matches(pattern: &[u8], path: &[u8]) -> bool {
    glob::matches(Text::new(pattern), Text::new(path))
}

/// An index that takes paths as they are, and can leave rules out.
pub struct FullIndex {
    index: Index,
    rules: Rules,
}

impl FullIndex {
    /// Indexes every one of `rules`.
    pub fn new(rules: &Rules) -> Self {
        let index = Index::new(rules.matcher.patterns(&rules.robots.0), Keep::All);
        FullIndex { index, rules: rules.clone() }
    }

    /// The strongest rule that `counts` and matches, and how many steps in the index that took.
    /// `counts` is asked before each try.
    pub fn best(&self, path: &[u8], mut counts: impl FnMut(Rank) -> bool) -> (Option<Rank>, usize) {
        let (found, steps) = simd::with_room(path, |path| self.index.best(path, &mut counts));
        let scan = |_| {
            let all = patterns(&self.rules);
            all.filter(|&(rank, it)| counts(rank) && matches(it, path)).map(|(rank, _)| rank).max()
        };
        (found.unwrap_or_else(scan), steps)
    }
}

/// The bytes that the file and these rules take, their index included if it is built.
pub fn heap_size(rules: &Rules) -> usize {
    rules.robots.0.heap_size() + rules.matcher.heap_size()
}

/// Bytes that parse to the same file. One past the size limit says that it was cut, and where.
pub fn source(robots: &Robots) -> Cow<'_, [u8]> {
    let Some(lost) = robots.first_lost_line() else { return robots.as_bytes().into() };
    [robots.as_bytes(), if lost > robots.lines().count() { b"\n" } else { b"x" }].concat().into()
}

/// Whether both are the same groups of the same parsed file, resolved once.
pub fn same_rules(a: &Rules, b: &Rules) -> bool {
    Arc::ptr_eq(&a.matcher, &b.matcher)
}
