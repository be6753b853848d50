use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::Count;

/// Up to so many different texts are usually counted exactly.
pub(crate) const EXACT: usize = 4_000;
const TEXT_LIMIT: usize = 500;

/// A text as it is counted.
#[derive(Clone, Copy)]
pub(crate) struct Hashed<'a> {
    pub hash: u64,
    pub text: &'a [u8],
}

impl<'a> Hashed<'a> {
    /// The start of `text`, if it is long.
    pub fn new(text: &'a [u8]) -> Self {
        Self::whole(&text[..text.len().min(TEXT_LIMIT)])
    }

    pub fn whole(text: &'a [u8]) -> Self {
        Hashed { hash: xxh3_64(text), text }
    }
}

/// Drops the repeats among `texts`, which may change their order.
pub(crate) fn keep_each_once(texts: &mut Vec<Hashed<'_>>) {
    texts.sort_unstable_by_key(|it| it.hash);
    texts.dedup_by_key(|it| it.hash);
}

/// The commonest texts, in bounded memory. When it is full, the rarer half is forgotten, so the
/// counts are then lower bounds.
#[derive(Clone, Default)]
pub(crate) struct Top {
    /// By hash: the count, and the place in `texts`.
    counts: HashMap<u64, (u64, Range<usize>)>,
    /// In one piece, since in some logs nearly every text is new and soon forgotten.
    texts: Vec<u8>,
}

impl Top {
    pub fn add(&mut self, text: &[u8]) {
        self.add_within(text, EXACT);
    }

    /// As [`Top::add`], where it is full with `room` texts.
    pub fn add_within(&mut self, text: &[u8], room: usize) {
        self.add_hashed(Hashed::new(text), room);
    }

    pub fn add_hashed(&mut self, Hashed { hash, text }: Hashed<'_>, room: usize) {
        if self.counts.len() >= room && !self.counts.contains_key(&hash) {
            self.forget_rarer_half();
        }
        self.count(hash, text, 1);
    }

    pub fn merge(&mut self, other: &Top) {
        for (&hash, (count, place)) in &other.counts {
            self.count(hash, &other.texts[place.clone()], *count);
        }
    }

    pub fn first(&self, most: usize) -> Vec<Count> {
        let all =
            self.counts.values().map(|(count, at)| (Reverse(*count), &self.texts[at.clone()]));
        let count =
            |(Reverse(count), text)| Count { name: String::from_utf8_lossy(text).into(), count };
        least(all.collect(), most).into_iter().map(count).collect()
    }

    fn count(&mut self, hash: u64, text: &[u8], more: u64) {
        if let Some((count, _)) = self.counts.get_mut(&hash) {
            return *count += more;
        }
        self.counts.insert(hash, (more, self.texts.len()..self.texts.len() + text.len()));
        self.texts.extend_from_slice(text);
    }

    fn forget_rarer_half(&mut self) {
        let mut counts = Vec::from_iter(self.counts.values().map(|(count, _)| *count));
        let middle = counts.len() / 2;
        let median = *counts.select_nth_unstable(middle).1;
        let kept = Vec::from_iter(self.counts.drain().filter(|(_, (count, _))| *count > median));
        let room = Vec::with_capacity(self.texts.len());
        let texts = std::mem::replace(&mut self.texts, room);
        kept.into_iter().for_each(|(hash, (count, place))| self.count(hash, &texts[place], count));
    }
}

/// The least `most` of `items`, in order.
pub(crate) fn least<T: Ord>(mut items: Vec<T>, most: usize) -> Vec<T> {
    if items.len() > most {
        items.select_nth_unstable(most);
        items.truncate(most);
    }
    items.sort_unstable();
    items
}
