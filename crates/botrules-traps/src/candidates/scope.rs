//! The parts of a site that a rule may be for, and how far each can be trusted.

use crate::Anatomy;
use crate::template::start;
use crate::url::extension;

/// How surely a rule spares the good URLs that the log does not show. A rule with half the trust of
/// another is chosen only if it closes twice as much.
pub(super) mod trust {
    /// It names its trap.
    pub const SURE: f64 = 1.0;
    /// Its mark means something else on a few sites.
    pub const LIKELY: f64 = 0.85;
    /// Its mark means something else on many sites, but not in the part of this one that it is for.
    pub const FAIR: f64 = 0.65;
    /// It reaches parts of the site where the trap was not seen.
    pub const WIDE: f64 = 0.45;
    /// It is taken only to save a line.
    pub const LAST_RESORT: f64 = 0.3;
    /// As a factor, this only decides between two that close the same.
    pub const SECOND: f64 = 0.99;
}

use trust::{LIKELY, SECOND, SURE, WIDE};

/// A pattern for the path of a URL and of others like it.
pub(super) struct Scope {
    pub pattern: String,
    breadth: Breadth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Breadth {
    Everywhere,
    /// All files of one type.
    Extension,
    /// A folder at this depth.
    Folder(i32),
    Path,
}

impl Scope {
    /// Each scope of a URL.
    pub fn all(anatomy: &Anatomy<'_>) -> Vec<Scope> {
        let (url, scope) = (anatomy.url, |pattern, breadth| Scope { pattern, breadth });
        let mut scopes = vec![scope("/*".into(), Breadth::Everywhere)];
        let folders = folders(anatomy, usize::MAX);
        scopes.extend(
            folders.map(|(folder, depth)| scope(format!("{folder}*"), Breadth::Folder(depth))),
        );
        // One of many paths names a page, and not its trap.
        scopes.extend(
            (!anatomy.template.contains('*')).then(|| scope(url.path.into(), Breadth::Path)),
        );
        scopes.extend(
            extension(url.last_segment()).map(|it| scope(format!("/*.{it}"), Breadth::Extension)),
        );
        scopes
    }

    /// Whether it is for the whole site, or may be.
    pub fn is_wide(&self) -> bool {
        matches!(self.breadth, Breadth::Everywhere | Breadth::Extension)
    }

    /// For a rule with a telling name, which a person would write for the whole site.
    pub fn trust_by_name(&self) -> f64 {
        match self.breadth {
            Breadth::Everywhere => SURE,
            Breadth::Extension => LIKELY,
            Breadth::Folder(depth) => SECOND.powi(depth),
            Breadth::Path => SECOND.powi(4),
        }
    }

    /// For a rule whose name tells less, and that is safer the narrower it is.
    pub fn trust_by_place(&self) -> f64 {
        match self.breadth {
            Breadth::Everywhere | Breadth::Extension => LIKELY,
            Breadth::Folder(depth) => SECOND.powi(8 - depth),
            Breadth::Path => SURE,
        }
    }

    /// For a rule that only counts separators, and so may meet anything elsewhere.
    pub fn trust_by_count(&self) -> f64 {
        if self.is_wide() { WIDE } else { self.trust_by_place() }
    }

    /// The pattern with `text` somewhere in the query.
    pub fn in_query(&self, text: &str) -> String {
        format!("{}?*{text}", self.pattern)
    }

    /// The pattern with `text` at the start of a parameter that has this `place`.
    pub fn with_parameter(&self, place: usize, text: &str) -> String {
        match place {
            0 => format!("{}?{text}", self.pattern),
            _ if self.pattern.ends_with('*') => format!("{}&{text}", self.pattern),
            _ => self.in_query(&format!("&{text}")),
        }
    }
}

/// The first folders of a URL's template that have a name, before the segment `limit`, with their depths.
pub(super) fn folders<'a>(
    anatomy: &'a Anatomy<'_>,
    limit: usize,
) -> impl Iterator<Item = (&'a str, i32)> {
    let depths = (1..anatomy.template.matches('/').count()).take(limit.min(3));
    let folders = depths.map(|depth| (start(&anatomy.template, depth), depth as i32));
    folders.filter(|(folder, _)| !folder.ends_with("*/"))
}
