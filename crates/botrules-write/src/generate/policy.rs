//! The rules and records that apply to a crawler, regardless of their place in the file.

use std::ops::Deref;
use std::rc::Rc;
use std::time::Duration;

use botrules::syntax::Key;
use botrules::{Dialect, Rules, engine};
use indexmap::IndexSet;

/// The records of a group besides its rules, in the order in which they are written.
pub(super) const RECORDS: [Key; 5] =
    [Key::CrawlDelay, Key::RequestRate, Key::ContentSignal, Key::ContentUsage, Key::License];

/// A line's key and value. Patterns are normalised, so two spellings of one rule are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub key: Key,
    pub value: Rc<str>,
}

impl Entry {
    pub fn new(key: Key, value: &[u8]) -> Self {
        let normal = key.is_rule().then(|| engine::normalize_pattern(Dialect::Google, value));
        Entry { key, value: String::from_utf8_lossy(normal.as_deref().unwrap_or(value)).into() }
    }

    /// Whether it has `key` and matches every URL, as `Disallow: /` does.
    pub fn is_blanket(&self, key: Key) -> bool {
        self.key == key && engine::is_blanket(self.value.as_bytes())
    }

    /// A usage statement's path, which may be empty, and its members, such as `search=yes`.
    fn statement(&self) -> (&str, impl Iterator<Item = &str>) {
        let scoped = self.value.split_once([' ', '\t']).filter(|_| self.value.starts_with('/'));
        let (scope, members) = scoped.unwrap_or(("", &self.value));
        (scope, members.split(',').map(str::trim))
    }

    /// What each member of a usage statement is about: a path and a label.
    pub fn labels(&self) -> impl Iterator<Item = (&str, &str)> {
        let (scope, members) = self.statement();
        members.map(move |member| (scope, member.split('=').next().unwrap_or(member).trim()))
    }

    /// The rule that says the opposite of the same pattern.
    pub fn opposite(&self) -> Self {
        let key = if self.key == Key::Allow { Key::Disallow } else { Key::Allow };
        Entry { key, value: self.value.clone() }
    }
}

/// Rules and records in order. Crawlers with equal policies get equal verdicts.
/// Clones share their entries until one changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Policy(Rc<Entries>);

type Entries = IndexSet<Entry, foldhash::fast::RandomState>;

impl Policy {
    pub fn of(rules: &Rules) -> Self {
        let written = rules.groups().flat_map(|group| group.rules()).map(|rule| {
            Entry::new(if rule.is_allow() { Key::Allow } else { Key::Disallow }, rule.pattern())
        });
        let records = RECORDS.into_iter().flat_map(|key| {
            engine::values(rules, key)
                .into_iter()
                .map(move |value| Entry { key, value: value.into() })
        });
        written.chain(records).filter(|entry| !entry.value.is_empty()).collect()
    }

    /// A number that a policy shares with its unchanged clones. Once all are dropped, it may be reused.
    pub fn id(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub fn insert(&mut self, entry: Entry) {
        if !self.contains(&entry) {
            Rc::make_mut(&mut self.0).insert(entry);
        }
    }

    pub fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        entries.into_iter().for_each(|entry| self.insert(entry));
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        if !self.iter().all(&is_kept) {
            *self = self.iter().filter(|entry| is_kept(entry)).cloned().collect();
        }
    }

    pub fn with_key(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.iter().filter(move |entry| entry.key == key)
    }

    /// The first valid delay. This is the only thing for which the order of the entries matters.
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.with_key(Key::CrawlDelay).find_map(|entry| engine::crawl_delay(&entry.value))
    }

    pub fn has(&self, key: Key) -> bool {
        self.with_key(key).next().is_some()
    }

    /// Whether every URL is closed unless an `Allow` rule opens it.
    pub fn is_closed_by_default(&self) -> bool {
        let has_blanket = |key| self.iter().any(|entry| entry.is_blanket(key));
        has_blanket(Key::Disallow) && !has_blanket(Key::Allow)
    }

    /// Whether every URL is closed, without exception.
    pub fn is_closed(&self) -> bool {
        self.is_closed_by_default() && !self.has(Key::Allow)
    }

    /// Closes the whole site, and removes the `Allow` rules for which `kept` is false.
    pub fn close(&mut self, kept: impl Fn(&Entry) -> bool) {
        self.retain(|entry| entry.key != Key::Allow || kept(entry));
        if !self.iter().any(|entry| entry.is_blanket(Key::Disallow)) {
            self.insert(Entry::new(Key::Disallow, b"/"));
        }
    }

    /// Removes the rules that close the whole site.
    pub fn open(&mut self) {
        self.retain(|entry| !entry.is_blanket(Key::Disallow));
    }

    /// Adds the rules with `key` from `wished`, in place of the old ones that say the opposite.
    pub fn add_rules(&mut self, wished: &Policy, key: Key) {
        let is_overruled = |old: &Entry| {
            old.key.is_rule()
                && old.key != key
                && wished.contains(&old.opposite())
                && !wished.contains(old)
        };
        if wished.has(key) {
            self.retain(|old| !is_overruled(old));
        }
        self.extend(wished.with_key(key).cloned());
    }

    /// Puts the records with `key` from `wished`, if there are any, in place of the old ones.
    /// An old usage statement keeps the labels that `wished` does not mention.
    pub fn set_records(&mut self, wished: &Policy, key: Key) {
        let stated: Vec<_> = wished.with_key(key).flat_map(Entry::labels).collect();
        if stated.is_empty() {
            return;
        }
        let remainder = |old: &Entry| {
            if old.key != key || wished.contains(old) {
                return Some(old.clone());
            }
            let (scope, members) = old.statement();
            let kept = members.zip(old.labels()).filter(|(_, label)| !stated.contains(label));
            let kept: Vec<_> = kept.map(|(member, _)| member).collect();
            let value = format!("{scope} {}", kept.join(", ")).trim().into();
            (key != Key::CrawlDelay && !kept.is_empty()).then_some(Entry { key, value })
        };
        *self = self.iter().filter_map(remainder).chain(wished.with_key(key).cloned()).collect();
    }
}

impl FromIterator<Entry> for Policy {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Policy(Rc::new(entries.into_iter().collect()))
    }
}

impl Deref for Policy {
    type Target = Entries;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
