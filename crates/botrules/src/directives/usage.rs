//! `Content-Usage` and `Content-Signal`: what fetched content may be used for.

use std::collections::BTreeMap;

use super::{Directive, Source, Value};
use crate::Rules;
use crate::matcher::glob;
use crate::simd::Text;
use crate::syntax::Key;

crate::named_enum! {
    /// A way to say what content may be used for. The two look alike, but differ in labels and values.
    Vocabulary {
        /// The IETF draft's `Content-Usage: train-ai=n`.
        ContentUsage = "content-usage",
        /// Cloudflare's `Content-Signal: ai-train=no`.
        ContentSignal = "content-signal",
    }
}

impl Vocabulary {
    /// The vocabulary of the records with this key.
    pub fn of_key(key: Key) -> Option<Self> {
        Self::ALL.iter().copied().find(|vocabulary| vocabulary.key() == key)
    }

    /// The labels that it defines. Readers ignore any other.
    pub fn labels(self) -> &'static [&'static str] {
        match self {
            Vocabulary::ContentUsage => &["search", "ai-use", "train-ai"],
            Vocabulary::ContentSignal => &["search", "ai-input", "ai-train", "use"],
        }
    }

    /// Whether every member of a record's value says something.
    #[doc(hidden)]
    pub fn is_well_formed(self, value: &str) -> bool {
        let (_, statement) = split_scope(value);
        let says = |stated: Preferences| {
            let is_clear = |(label, value)| {
                self == Vocabulary::ContentUsage || label == "use" || matches!(value, "yes" | "no")
            };
            !stated.is_empty() && stated.iter().all(is_clear)
        };
        !self.read(statement).is_empty()
            && statement.split(',').all(|member| says(self.read(member)))
    }

    /// The labels in a record's value that it does not define.
    #[doc(hidden)]
    pub fn unknown_labels(self, value: &str) -> Vec<String> {
        let labels = self.read(split_scope(value).1).0.into_keys();
        labels.filter(|label| !self.labels().contains(&label.as_str())).collect()
    }

    pub(crate) fn key(self) -> Key {
        match self {
            Vocabulary::ContentUsage => Key::ContentUsage,
            Vocabulary::ContentSignal => Key::ContentSignal,
        }
    }

    fn read(self, statement: &str) -> Preferences {
        match self {
            Vocabulary::ContentUsage => Preferences::from_usage(statement.trim()),
            Vocabulary::ContentSignal => Preferences::from_signal(statement),
        }
    }

    /// Each label with whether it is allowed, if its value says; `None` if the statement has no such form.
    #[cfg(feature = "uses")]
    pub(crate) fn members(self, statement: &str) -> Option<Vec<(String, Option<bool>)>> {
        if self == Vocabulary::ContentUsage {
            let dictionary: sfv::Dictionary = sfv::Parser::new(statement.trim()).parse().ok()?;
            let stated = self.read(statement);
            let member = |label: &str| (label.to_owned(), stated.allows(label));
            return Some(dictionary.keys().map(|label| member(label.as_str())).collect());
        }
        // One at a time, since nothing says that a later label replaces an earlier.
        let member = |text: &str| {
            let stated = self.read(text);
            let (label, _) = stated.iter().next()?;
            Some((label.to_owned(), stated.allows(label)))
        };
        let members = statement.split([',', ';']).filter(|text| !text.trim().is_empty());
        let mut found = Vec::new();
        for text in members {
            match text.matches('=').count() {
                2.. => found.extend(text.split_whitespace().map(member)),
                _ => found.push(member(text)),
            }
        }
        found.into_iter().collect()
    }

    pub(super) fn directives(self, statement: &str, source: Source) -> Vec<Directive> {
        let stated = self.read(statement);
        let directive = |(label, written): (&str, &str)| {
            let usage =
                |is_allowed| Value::Usage { vocabulary: self, label: label.into(), is_allowed };
            let value = stated.allows(label).map_or(Value::Unknown, usage);
            let text = format!("{label}={written}");
            Directive { value, agent: None, source, text, is_after_comma: false }
        };
        stated.iter().map(directive).collect()
    }

    /// The statements with the longest path that matches `path`, each with its line.
    pub(super) fn statements_for(self, rules: &Rules, path: &[u8]) -> Vec<(usize, String)> {
        // The draft gives a disallowed URL no preference.
        if self == Vocabulary::ContentUsage && !rules.check_path(path).is_allowed() {
            return Vec::new();
        }
        let path = rules.dialect().normalize_path(path);
        let (mut longest, mut statements) = (0, Vec::new());
        for (line, value) in rules.numbered_values(self.key()) {
            let (scope, statement) = split_scope(&value);
            let pattern = rules.dialect().normalize_pattern(scope.as_bytes());
            if pattern.len() < longest || !glob::matches(Text::new(&pattern), Text::new(&path)) {
                continue;
            }
            if pattern.len() > longest {
                (longest, statements) = (pattern.len(), Vec::new());
            }
            statements.push((line, statement.to_owned()));
        }
        statements
    }

    fn preferences(self, rules: &Rules, path: &[u8]) -> Preferences {
        let mut preferences = Preferences::default();
        for (_, statement) in self.statements_for(rules, path) {
            preferences.merge(&self.read(&statement));
        }
        preferences
    }
}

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
pub(crate) fn split_scope(value: &str) -> (&str, &str) {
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
        Vocabulary::ContentUsage.preferences(self, path.as_ref())
    }

    /// Cloudflare's `Content-Signal` preferences for a path (`search`, `ai-input`, `ai-train`).
    ///
    /// A leading path is read as in `Content-Usage`; that Cloudflare means it so is unconfirmed.
    pub fn content_signal(&self, path: impl AsRef<[u8]>) -> Preferences {
        Vocabulary::ContentSignal.preferences(self, path.as_ref())
    }
}
