//! The matcher's insides, for the other botrules crates, which pin this crate's exact version.
//!
//! **This is not a stable interface.** It lets them reason with the one parser and matcher.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

#[cfg(feature = "serde")]
pub use serde_core::{Serialize, Serializer};

pub use crate::agent::header::is_browser_word;
use crate::dialect::Name;
pub use crate::matcher::Rank;
use crate::matcher::index::{Index, Keep};
use crate::matcher::{Matcher, glob};
pub use crate::named::Named;
pub use crate::private::is_private;
use crate::simd::{self, Text};
use crate::syntax::Key;
use crate::{Agent, Dialect, Group, Robots, Rule, Rules};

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
pub struct FullIndex(Index);

impl FullIndex {
    /// Indexes every one of `rules`.
    pub fn new(rules: &Rules) -> Self {
        FullIndex(Index::new(rules.matcher.patterns(&rules.robots.0), Keep::All))
    }

    /// The strongest rule that `counts` and matches. `counts` is asked before each try.
    pub fn best(&self, path: &[u8], counts: impl FnMut(Rank) -> bool) -> Option<Rank> {
        simd::with_room(path, |path| self.0.best(path, counts))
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

/// Whom a file names in one dialect. It resolves many agents without a pass over the file for each.
pub struct Directory {
    robots: Robots,
    dialect: Dialect,
    /// Each name once, as first written, in order.
    names: Vec<String>,
    /// By name in lower case, or `None` for everyone: its place in `classes`.
    class_of: HashMap<Option<Vec<u8>>, usize>,
    classes: Vec<Vec<u32>>,
    last: Option<(usize, Arc<Matcher>)>,
}

impl Directory {
    /// Reads the `User-agent` lines.
    pub fn new(robots: &Robots, dialect: Dialect) -> Self {
        let file = &robots.0;
        let (mut names, mut order) = (Vec::new(), Vec::new());
        let mut groups_of = HashMap::<_, Vec<u32>>::new();
        for group in 0..file.group_count() {
            let lines =
                file.numbered(group, dialect).filter(|(_, entry)| entry.key == Key::UserAgent);
            for name in lines.flat_map(|(_, entry)| dialect.names(file.value(entry).bytes())) {
                let groups = groups_of.entry(key(name)).or_insert_with(|| {
                    order.push(key(name));
                    if let Name::Token(token @ [_, ..]) = name {
                        names.extend(str::from_utf8(token).map(str::to_owned));
                    }
                    Vec::new()
                });
                if groups.last() != Some(&group) {
                    groups.push(group);
                }
            }
        }
        let (mut classes, mut ids) = (vec![Vec::new()], HashMap::new());
        let mut class = |groups: Vec<u32>| {
            *ids.entry(groups).or_insert_with_key(|groups| {
                classes.push(groups.clone());
                classes.len() - 1
            })
        };
        let class_of = order.iter().filter_map(|name| groups_of.remove_entry(name));
        let class_of = class_of.map(|(name, groups)| (name, class(groups))).collect();
        Directory { robots: robots.clone(), dialect, names, class_of, classes, last: None }
    }

    /// The tokens that the file names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How many distinct sets of groups an agent can get. Class 0 is the empty set.
    pub fn class_count(&self) -> usize {
        self.classes.len()
    }

    /// Whether a group has `token` among its names.
    pub fn has_name(&self, token: &str) -> bool {
        self.class_of.contains_key(&key(Name::Token(token.as_bytes())))
    }

    /// The class that `agent` gets, and the token by which, unless that is `*`.
    pub fn class<'a>(&self, agent: &'a Agent) -> (Option<&'a str>, usize) {
        agent.choose(|name| self.class_of.get(&key(name)).copied()).unwrap_or_default()
    }

    /// The rules of a class. Asking for the same class again is cheap.
    pub fn rules(&mut self, (token, class): (Option<&str>, usize)) -> Rules {
        let matcher = match self.last.take() {
            Some((last, matcher)) if last == class => matcher,
            _ => Arc::new(Matcher::new(&self.robots.0, self.classes[class].clone(), self.dialect)),
        };
        self.last = Some((class, Arc::clone(&matcher)));
        Rules::new(&self.robots, matcher, token)
    }
}

fn key(name: Name<'_>) -> Option<Vec<u8>> {
    match name {
        Name::Everyone => None,
        Name::Token(token) => Some(token.to_ascii_lowercase()),
    }
}
