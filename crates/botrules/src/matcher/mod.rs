//! Finds the strongest rule that matches a normalised path.
//!
//! The first few checks scan the rules, since many files are asked only once. After that an
//! [`Index`] pays.

mod candidate;
mod crowd;
pub(crate) mod glob;
pub(crate) mod index;

use std::num::{NonZeroU8, NonZeroU64};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use self::index::{Index, Keep, TooRepetitive};
use crate::Dialect;
use crate::dialect::is_barred;
use crate::heap::vector;
use crate::robots::{Entry, File};
use crate::simd::{self, Text};
use crate::syntax::Key;

/// Building the index costs about as much as this many scans.
const SCANS_BEFORE_INDEX: u8 = 32;

/// A rule's strength, and with it the rule: the longer wins, then `Allow`, then the earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(NonZeroU64);

impl Rank {
    /// Stands for RFC 9309's permission to fetch `/robots.txt`, which beats every rule.
    pub(crate) const EXEMPTION: Rank = Rank(NonZeroU64::MAX);

    /// `None` for an empty pattern, which is no rule.
    fn new(len: usize, is_allow: bool, entry: usize) -> Option<Self> {
        let bits = (len as u64) << 33 | u64::from(is_allow) << 32 | u64::from(!(entry as u32));
        NonZeroU64::new(bits).filter(|_| len > 0).map(Rank)
    }

    /// Whether the rule is an `Allow`.
    #[inline]
    pub fn is_allow(self) -> bool {
        self.0.get() >> 32 & 1 == 1
    }

    /// The rule's place among the file's records.
    #[inline]
    pub fn entry(self) -> usize {
        !(self.0.get() as u32) as usize
    }
}

/// The rules of some groups of a file, in one dialect.
pub(crate) struct Matcher {
    pub(crate) dialect: Dialect,
    /// The groups, whose plain rules are matched where they stand in the file.
    pub(crate) groups: Vec<u32>,
    /// The other rules, normalised.
    rewritten: Vec<(Rank, Vec<u8>)>,
    /// The plain rules that have a [barred](is_barred) byte, with that escaped as RFC 9309 needs.
    /// Only a path with an escape can match one, so most matchers never have to look for them.
    escaped: OnceLock<Vec<(Rank, Vec<u8>)>>,
    scans: AtomicU8,
    index: OnceLock<Index>,
}

impl Matcher {
    pub(crate) fn new(file: &File, groups: Vec<u32>, dialect: Dialect) -> Self {
        let mut rewritten = Vec::new();
        for &group in &groups {
            for (i, entry) in file.numbered(group, dialect) {
                let is_allow = entry.key == Key::Allow;
                if entry.gate.is_some() & !is_allow {
                    continue;
                }
                let mut rewrite = |pattern: &[u8]| {
                    let pattern = dialect.normalize_pattern(pattern);
                    rewritten.extend(Rank::new(pattern.len(), is_allow, i).zip(Some(pattern)));
                };
                if entry.gate.is_none() && entry.key.is_rule() {
                    rewrite(file.value(entry).bytes());
                }
                if is_allow && let Some(folder) = dialect.index_folder(file.value(entry).bytes()) {
                    rewrite(&[folder, b"$"].concat());
                }
            }
        }
        let (escaped, scans, index) = (OnceLock::new(), AtomicU8::new(0), OnceLock::new());
        Matcher { dialect, groups, rewritten, escaped, scans, index }
    }

    pub(crate) fn heap_size(&self) -> usize {
        let lists = [&self.rewritten].into_iter().chain(self.escaped.get());
        let lists =
            lists.map(|list| vector(list) + list.iter().map(|(_, it)| vector(it)).sum::<usize>());
        size_of::<Self>()
            + vector(&self.groups)
            + lists.sum::<usize>()
            + self.index.get().map_or(0, Index::heap_size)
    }

    /// The normalised patterns.
    pub(crate) fn patterns<'a>(&'a self, file: &'a File) -> impl Iterator<Item = (Rank, Text<'a>)> {
        let escaped = self.escaped(file);
        let stands = |(_, pattern): &(Rank, Text<'_>)| escaped.is_empty() || !has_barred(*pattern);
        self.plain(file).filter(stands).chain(texts(&self.rewritten)).chain(texts(escaped))
    }

    fn plain<'a>(&'a self, file: &'a File) -> impl Iterator<Item = (Rank, Text<'a>)> {
        let entries = self.groups.iter().flat_map(|&group| file.numbered(group, self.dialect));
        let plain = entries.filter(|(_, entry)| entry.gate.is_some());
        plain.filter_map(|(i, entry)| plain_rule(file, i, entry))
    }

    fn escaped(&self, file: &File) -> &[(Rank, Vec<u8>)] {
        if self.dialect == Dialect::Google {
            return &[];
        }
        let escape = |(rank, pattern): (Rank, Text<'_>)| {
            let pattern = self.dialect.normalize_pattern(pattern.bytes());
            Rank::new(pattern.len(), rank.is_allow(), rank.entry()).zip(Some(pattern))
        };
        let barred = || self.plain(file).filter(|&(_, pattern)| has_barred(pattern));
        self.escaped.get_or_init(|| barred().filter_map(escape).collect())
    }

    pub(crate) fn index(&self, file: &File) -> &Index {
        self.index.get_or_init(|| Index::new(self.patterns(file), Keep::Winners))
    }

    /// What [`Matcher::best`] gives for every path, if the index shows that to be the same.
    #[inline(always)]
    pub(crate) fn settled(&self) -> Option<Option<Rank>> {
        self.index.get()?.settled
    }

    /// The strongest rule that matches `path`.
    #[inline(always)]
    pub(crate) fn best(&self, file: &File, path: Text<'_>) -> Option<Rank> {
        match self.index.get().map(|index| index.best(path, |_| true).0) {
            Some(Ok(best)) => best,
            None | Some(Err(TooRepetitive)) => self.scan(file, path),
        }
    }

    #[inline(never)]
    fn scan(&self, file: &File, path: Text<'_>) -> Option<Rank> {
        if self.scans.fetch_add(1, Ordering::Relaxed) >= SCANS_BEFORE_INDEX {
            self.index(file);
        }
        let mut best = None;
        let mut try_rule = |(rank, pattern)| {
            if Some(rank) > best && glob::matches(pattern, path) {
                best = Some(rank);
            }
        };
        let second = path.bytes().get(1).copied().unwrap_or(b'$');
        for &group in &self.groups {
            for (i, entry) in file.numbered(group, self.dialect) {
                let gate = entry.gate.map_or(0, NonZeroU8::get);
                if (gate == second) | (gate == b'*') {
                    plain_rule(file, i, entry).map(&mut try_rule);
                }
            }
        }
        texts(&self.rewritten).for_each(&mut try_rule);
        if self.dialect != Dialect::Google && path.position(|v| simd::one_of(v, b"%")).is_some() {
            texts(self.escaped(file)).for_each(try_rule);
        }
        best
    }
}

fn texts(rules: &[(Rank, Vec<u8>)]) -> impl Iterator<Item = (Rank, Text<'_>)> {
    rules.iter().map(|(rank, pattern)| (*rank, Text::new(pattern)))
}

fn has_barred(pattern: Text<'_>) -> bool {
    let first = pattern.position(simd::maybe_escaped).unwrap_or(pattern.len());
    pattern.bytes()[first..].iter().any(|&byte| is_barred(byte))
}

#[inline(always)]
fn plain_rule(file: &File, i: usize, entry: Entry) -> Option<(Rank, Text<'_>)> {
    let pattern = file.value(entry);
    Some((Rank::new(pattern.len(), entry.key == Key::Allow, i)?, pattern))
}
