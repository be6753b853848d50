//! `Content-Usage` and `Content-Signal`: what fetched content may be used for.

use std::collections::BTreeMap;

use crate::Rules;
use crate::matcher::glob;
use crate::simd::Text;
use crate::syntax::Key;

/// What a site says about uses of its content, by label.
///
/// ```
/// use botrules::{Agent, Robots};
///
/// let robots = Robots::parse(
///     "User-agent: *\nAllow: /\nContent-Usage: train-ai=n\nContent-Usage: /open/ train-ai=y",
/// );
/// let rules = robots.rules_for(&Agent::new("GPTBot"));
/// assert_eq!(rules.content_usage("/news").allows("train-ai"), Some(false));
/// assert_eq!(rules.content_usage("/open/a").allows("train-ai"), Some(true));
/// assert_eq!(rules.content_usage("/news").allows("search"), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences(BTreeMap<String, String>);

impl Preferences {
    /// Whether the use is allowed or refused; `None` where nothing is said.
    pub fn allows(&self, label: &str) -> Option<bool> {
        match self.value(label)? {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        }
    }

    /// The value for a label, also one that is no yes or no, as in `use=reference`.
    pub fn value(&self, label: &str) -> Option<&str> {
        self.0.get(label).map(String::as_str)
    }

    /// The labels with their values, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(label, value)| (label.as_str(), value.as_str()))
    }

    /// Whether nothing is said.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// An RFC 9651 dictionary, in which only the tokens `y` and `n` say anything.
    fn from_usage(statement: &str) -> Self {
        let dictionary: sfv::Dictionary = sfv::Parser::new(statement).parse().unwrap_or_default();
        let stated = dictionary.iter().filter_map(|(label, member)| {
            let sfv::ListEntry::Item(item) = member else { return None };
            let value = item.bare_item.as_token()?.as_str();
            matches!(value, "y" | "n").then(|| (label.as_str().to_owned(), value.to_owned()))
        });
        Preferences(stated.collect())
    }

    /// `label=value` pairs between commas. No grammar is published, so case and spaces are free.
    fn from_signal(statement: &str) -> Self {
        let tidy = |text: &str| text.trim().to_ascii_lowercase();
        let pairs = statement.split(',').filter_map(|pair| pair.split_once('='));
        Preferences(pairs.map(|(label, value)| (tidy(label), tidy(value))).collect())
    }

    /// Whether every member of a line's value says something.
    pub(crate) fn is_valid(key: Key, value: &str) -> bool {
        let (_, statement) = split_scope(value);
        let read = if key == Key::ContentUsage { Self::from_usage } else { Self::from_signal };
        let says = |stated: &Self| {
            stated.iter().all(|(label, value)| {
                label == "use" || matches!(value, "yes" | "no") || key == Key::ContentUsage
            })
        };
        let members = statement.split(',').map(|member| read(member.trim()));
        !read(statement.trim()).is_empty()
            && members.into_iter().all(|stated| !stated.is_empty() && says(&stated))
    }

    /// Adds another statement: a refusal wins, then a permission.
    fn merge(&mut self, other: &Self) {
        for (label, value) in other.iter() {
            let stands = match self.allows(label) {
                Some(true) => other.allows(label) != Some(false),
                Some(false) => true,
                None => false,
            };
            if !stands {
                self.0.insert(label.to_owned(), value.to_owned());
            }
        }
    }
}

/// A line's path, which may be empty, and its statement.
fn split_scope(value: &str) -> (&str, &str) {
    if value.starts_with('/') {
        value.split_once([' ', '\t']).unwrap_or((value, ""))
    } else {
        ("", value)
    }
}

impl Rules {
    /// The `Content-Usage` preferences for a path (an IETF draft; labels `train-ai`, `search`).
    ///
    /// The statements with the longest matching path count. A disallowed path has none.
    pub fn content_usage(&self, path: impl AsRef<[u8]>) -> Preferences {
        if !self.check_path(&path).is_allowed() {
            return Preferences::default();
        }
        self.preferences(Key::ContentUsage, path.as_ref(), Preferences::from_usage)
    }

    /// Cloudflare's `Content-Signal` preferences for a path (`search`, `ai-input`, `ai-train`).
    ///
    /// A leading path is read as in `Content-Usage`; that Cloudflare means it so is unconfirmed.
    pub fn content_signal(&self, path: impl AsRef<[u8]>) -> Preferences {
        self.preferences(Key::ContentSignal, path.as_ref(), Preferences::from_signal)
    }

    fn preferences(&self, key: Key, path: &[u8], read: fn(&str) -> Preferences) -> Preferences {
        let path = self.dialect().normalize_path(path);
        let (mut longest, mut preferences) = (0, Preferences::default());
        for value in self.values(key) {
            let (scope, statement) = split_scope(&value);
            let pattern = self.dialect().normalize_pattern(scope.as_bytes());
            if pattern.len() < longest || !glob::matches(Text::new(&pattern), Text::new(&path)) {
                continue;
            }
            if pattern.len() > longest {
                (longest, preferences) = (pattern.len(), Preferences::default());
            }
            preferences.merge(&read(statement.trim_start()));
        }
        preferences
    }
}
