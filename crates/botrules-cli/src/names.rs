//! Says briefly which crawlers are meant.

use std::collections::HashSet;

use botrules::registry::{self, Crawler};
use botrules_reason::ANY_OTHER;

use crate::output::excerpt;

/// The first `most` names, and how many more there are.
pub fn some(names: &[impl AsRef<str>], most: usize) -> String {
    // "and 1 more" would be no shorter than the name.
    let shown = if names.len() > most.saturating_add(1) { most } else { names.len() };
    let name =
        |name: &str| if name == ANY_OTHER { "any other crawler".to_owned() } else { excerpt(name) };
    let list = names[..shown].iter().map(|n| name(n.as_ref())).collect::<Vec<_>>().join(", ");
    if shown < names.len() { format!("{list} and {} more", names.len() - shown) } else { list }
}

/// `names` out of `all`: by who is missing, where that is shorter.
pub fn among(names: &[impl AsRef<str>], all: &[String], most: usize) -> String {
    if !names.iter().any(|name| name.as_ref() == ANY_OTHER)
        || names.len() * 2 <= all.len()
        || all.len() < 10
    {
        return some(names, most);
    }
    let names: HashSet<_> = names.iter().map(AsRef::as_ref).collect();
    let ignores_star = |name: &&String| registry::find(name).is_some_and(Crawler::ignores_star);
    let missing = || all.iter().filter(|name| !names.contains(name.as_str()));
    let is_star = missing().filter(ignores_star).count() == all.iter().filter(ignores_star).count();
    let missing: Vec<_> = missing().filter(|name| !(is_star && ignores_star(name))).collect();
    let crawlers = if is_star { "every crawler that heeds *" } else { "every crawler" };
    if missing.is_empty() {
        crawlers.to_owned()
    } else {
        format!("{crawlers}, except {}", some(&missing, most))
    }
}
