use std::borrow::Cow;
use std::fmt;
use std::hint::select_unpredictable as select;
use std::num::NonZeroU8;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use crate::dialect::Name;
use crate::heap::{block, vector};
use crate::matcher::Matcher;
use crate::simd::Text;
use crate::syntax::whole::{self, Found, ROOM};
use crate::syntax::{self, Key, Lines, Record};
use crate::{Agent, CleanParam, Dialect, Form, Group, Rules};

/// The bytes of a file that crawlers read: 500 KiB.
///
/// To learn whether a stream is longer, hand [`Robots::parse`] one byte more.
pub const SIZE_LIMIT: usize = 500 * 1024;

/// A parsed robots.txt. It owns its data and is cheap to clone.
#[derive(Clone)]
pub struct Robots(pub(crate) Arc<File>);

pub(crate) struct File {
    /// The text, and [`ROOM`] after it.
    padded: Box<[u8]>,
    /// The records with a known key, in order.
    pub(crate) entries: Box<[Entry]>,
    /// The entry at which each group starts.
    groups: Vec<u32>,
    first_lost_line: Option<u32>,
    /// One matcher for each set of groups asked for, in order. Agents that resolve alike share it.
    matchers: Mutex<Vec<Arc<Matcher>>>,
}

/// A record in twelve bytes. The size and line limits keep its numbers in range.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) line: u32,
    start: u32,
    len: u16,
    pub(crate) key: Key,
    /// For a rule that no dialect rewrites: the byte that it needs after a path's first `/`, or
    /// `*` if any may do. This lets a scan pass over most rules without reading them.
    pub(crate) gate: Option<NonZeroU8>,
}

impl Entry {
    pub(crate) fn value_span(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }
}

impl Robots {
    /// Reads the first [`SIZE_LIMIT`] bytes of a file. Lines that make no sense are skipped.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Self {
        Robots(Arc::new(File::parse(bytes.as_ref())))
    }

    /// What the file says to `agent`.
    pub fn rules_for(&self, agent: &Agent) -> Rules {
        let groups_naming =
            |name| Some(self.0.groups_naming(agent.dialect(), name)).filter(|g| !g.is_empty());
        let (token, groups) = agent.choose(groups_naming).unwrap_or_default();
        Rules::new(self, self.0.matcher(groups, agent.dialect()), token)
    }

    /// The groups, in order.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group<'_>> {
        (0..self.0.group_count()).map(|index| Group::new(&self.0, index))
    }

    /// Whether the input was longer than [`SIZE_LIMIT`].
    pub fn is_truncated(&self) -> bool {
        self.0.first_lost_line.is_some()
    }

    /// The first line that the size limit cut or left out.
    pub fn first_lost_line(&self) -> Option<usize> {
        self.0.first_lost_line.map(|line| line as usize)
    }

    /// Whether the file is text at all.
    pub fn form(&self) -> Form {
        Form::of(self.0.bytes())
    }

    /// Whether the bytes are something else, such as an error page or a list of URLs: they have
    /// content, and none of it is a record that crawlers know. An empty file is a robots.txt.
    pub fn is_foreign(&self) -> bool {
        // Prose has lines that pass for a `Host` or an `Allow`, but seldom with such a value.
        let is_telling = |entry: &Entry| match (entry.key, self.0.value(*entry).bytes()) {
            (Key::UserAgent | Key::CrawlDelay | Key::ContentSignal | Key::ContentUsage, _) => true,
            (Key::Allow | Key::Disallow, value) => matches!(value, [] | [b'/' | b'*', ..]),
            (Key::Sitemap | Key::License, value) => value.contains(&b'/'),
            _ => false,
        };
        let has_content =
            |line: syntax::Line<'_>| !self.as_bytes()[line.content_span()].trim_ascii().is_empty();
        !self.0.entries.iter().any(is_telling)
            && (self.form() != Form::Text || self.lines().any(has_content))
    }

    /// The bytes that were read.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.bytes()
    }

    /// Every line that was read, as written.
    pub fn lines(&self) -> Lines<'_> {
        syntax::lines(self.0.bytes())
    }

    /// The records whose key is [`Key::Unknown`], such as `Noindex`.
    pub fn unknown_records(&self) -> impl Iterator<Item = Record<'_>> {
        self.lines().filter_map(|line| line.record()).filter(|record| record.key() == Key::Unknown)
    }

    /// The `Sitemap` values as written, wherever they stand. Crawlers need them absolute.
    pub fn sitemaps(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.0.values(self.0.whole_entries(), Key::Sitemap)
    }

    /// The first `Host`: the preferred mirror, which Yandex read until 2018.
    pub fn host(&self) -> Option<Cow<'_, str>> {
        self.0.values(self.0.whole_entries(), Key::Host).next()
    }

    /// Yandex's `Clean-param` records, wherever they stand.
    pub fn clean_params(&self) -> impl Iterator<Item = CleanParam> {
        let values = self.0.values(self.0.whole_entries(), Key::CleanParam);
        values.filter_map(|value| CleanParam::parse(&value))
    }

    /// The `License` URLs before the first group. [`Rules::licenses`] has those for one agent.
    pub fn licenses(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.0.values(self.0.preamble(), Key::License)
    }
}

impl File {
    fn parse(bytes: &[u8]) -> Self {
        let (text, lost) = bytes.split_at(bytes.len().min(SIZE_LIMIT));
        let padded = [text, &[b'\n'; ROOM]].concat();
        // Room for nearly every real file; the surplus is given back below.
        let mut entries = Vec::with_capacity(text.len() / 16 + 4);
        let (mut groups, mut in_agents) = (Vec::with_capacity(6), false);
        let last_line = whole::read(
            &padded,
            #[inline(always)]
            |Found { line, key, value_span: value, plain_start }| {
                if (key == Key::UserAgent) & !in_agents {
                    groups.push(entries.len() as u32);
                }
                in_agents = (key == Key::UserAgent) | (in_agents & !key.is_rule());
                let (start, len) = (value.start as u32, value.len() as u16);
                let gate = plain_start.filter(|_| key.is_rule()).and_then(|[first, second]| {
                    NonZeroU8::new(select((first == b'/') & (len > 1), second, b'*'))
                });
                entries.push(Entry { line: line as u32, start, len, key, gate });
            },
        ) as u32;
        let is_break = |byte: Option<&u8>| matches!(byte, Some(b'\n' | b'\r'));
        let last_is_whole = is_break(text.last()) || is_break(lost.first());
        File {
            padded: padded.into(),
            groups,
            entries: entries.into(),
            first_lost_line: (!lost.is_empty()).then_some(last_line + u32::from(last_is_whole)),
            matchers: Mutex::default(),
        }
    }

    /// Without the matchers.
    pub(crate) fn heap_size(&self) -> usize {
        size_of::<File>() + block(&self.padded) + block(&self.entries) + vector(&self.groups)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.padded[..self.padded.len() - ROOM]
    }

    #[inline(always)]
    pub(crate) fn value(&self, entry: Entry) -> Text<'_> {
        Text::within(&self.padded, entry.value_span())
    }

    /// The values of `key` among `entries`, less the empty ones.
    pub(crate) fn values(
        &self,
        entries: Range<usize>,
        key: Key,
    ) -> impl Iterator<Item = Cow<'_, str>> {
        self.numbered_values(entries, key).map(|(_, value)| value)
    }

    /// Those values, each with its line.
    pub(crate) fn numbered_values(
        &self,
        entries: Range<usize>,
        key: Key,
    ) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        self.entries[entries]
            .iter()
            .filter(move |entry| entry.key == key && entry.len > 0)
            .map(|&entry| (entry.line as usize, String::from_utf8_lossy(self.value(entry).bytes())))
    }

    /// All entries but one that the size limit cut in two.
    fn whole_entries(&self) -> Range<usize> {
        let is_cut = self.entries.last().is_some_and(|e| Some(e.line) == self.first_lost_line);
        0..self.entries.len() - usize::from(is_cut)
    }

    /// The entries before the first group.
    pub(crate) fn preamble(&self) -> Range<usize> {
        0..self.groups.first().map_or(self.whole_entries().end, |&start| start as usize)
    }

    pub(crate) fn group_count(&self) -> u32 {
        self.groups.len() as u32
    }

    /// The entries of a group that `dialect` reads.
    #[inline(always)]
    pub(crate) fn group_entries(&self, group: u32, dialect: Dialect) -> Range<usize> {
        let end = match (self.groups.get(group as usize + 1), dialect) {
            (Some(&next), _) => next as usize,
            (None, Dialect::Google) => self.entries.len(),
            (None, Dialect::Rfc9309) => self.whole_entries().end,
        };
        self.groups[group as usize] as usize..end
    }

    /// Those entries, each with its index.
    #[inline(always)]
    pub(crate) fn numbered(
        &self,
        group: u32,
        dialect: Dialect,
    ) -> impl Iterator<Item = (usize, Entry)> + use<'_> {
        let range = self.group_entries(group, dialect);
        range.clone().zip(self.entries[range].iter().copied())
    }

    /// The first `User-agent` entry of a group that has `name`.
    #[inline(always)]
    pub(crate) fn naming(&self, group: u32, dialect: Dialect, name: Name<'_>) -> Option<usize> {
        for (i, entry) in self.numbered(group, dialect) {
            match entry.key {
                Key::UserAgent if dialect.addresses(self.value(entry), name) => return Some(i),
                Key::Allow | Key::Disallow => break,
                _ => {}
            }
        }
        None
    }

    /// The groups that have `name`.
    pub(crate) fn groups_naming(&self, dialect: Dialect, name: Name<'_>) -> Vec<u32> {
        let mut groups = Vec::new();
        for group in 0..self.group_count() {
            if self.naming(group, dialect, name).is_some() {
                groups.push(group);
            }
        }
        groups
    }

    /// The group of an entry that stands in one.
    pub(crate) fn group_of(&self, entry: usize) -> u32 {
        self.groups.partition_point(|&start| start as usize <= entry).saturating_sub(1) as u32
    }

    /// The matcher for the rules of `groups` together.
    pub(crate) fn matcher(&self, groups: Vec<u32>, dialect: Dialect) -> Arc<Matcher> {
        let mut matchers = self.matchers.lock().unwrap_or_else(PoisonError::into_inner);
        let found = matchers.binary_search_by(|m| (m.dialect, &m.groups).cmp(&(dialect, &groups)));
        let (Ok(place) | Err(place)) = found;
        if found.is_err() {
            matchers.insert(place, Arc::new(Matcher::new(self, groups, dialect)));
        }
        Arc::clone(&matchers[place])
    }
}

/// The empty file, which allows everything.
impl Default for Robots {
    fn default() -> Self {
        Robots::parse("")
    }
}

impl fmt::Debug for Robots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Robots")
            .field("bytes", &self.0.bytes().len())
            .field("groups", &self.0.groups.len())
            .field("is_truncated", &self.is_truncated())
            .finish()
    }
}
