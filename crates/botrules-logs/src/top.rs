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
    // Nearly always a bit for each shows that all differ, which is quicker than to sort them.
    let bits = texts.iter().fold(0_u128, |bits, it| bits | 1 << (it.hash % 128));
    if (bits.count_ones() as usize) < texts.len() {
        texts.sort_unstable_by_key(|it| it.hash);
        texts.dedup_by_key(|it| it.hash);
    }
}

/// The commonest texts, in bounded memory. When it is full, the rarer half is forgotten, so the
/// counts are then lower bounds.
#[derive(Clone, Default)]
pub(crate) struct Top {
    /// By hash, the place in `items`.
    places: HashMap<u64, u32>,
    items: Vec<Item>,
    /// In one piece, since in some logs nearly every text is new and soon forgotten.
    texts: Vec<u8>,
}

#[derive(Clone)]
struct Item {
    hash: u64,
    count: u64,
    span: Range<usize>,
}

impl Top {
    pub fn add(&mut self, text: &[u8]) {
        self.add_within(text, EXACT);
    }

    /// As [`Top::add`], where it is full with `room` texts.
    pub fn add_within(&mut self, text: &[u8], room: usize) {
        self.add_hashed(Hashed::new(text), room);
    }

    #[inline]
    pub fn add_hashed(&mut self, text: Hashed<'_>, room: usize) {
        self.count(text, 1, room);
    }

    pub fn merge(&mut self, other: &Top) {
        for Item { hash, count, span } in &other.items {
            self.count(
                Hashed { hash: *hash, text: &other.texts[span.clone()] },
                *count,
                usize::MAX,
            );
        }
    }

    pub fn first(&self, most: usize) -> Vec<Count> {
        let all = self.items.iter().map(|it| (Reverse(it.count), &self.texts[it.span.clone()]));
        let first = least(all.collect(), most).into_iter();
        first
            .map(|(Reverse(count), text)| Count {
                name: String::from_utf8_lossy(text).into(),
                count,
            })
            .collect()
    }

    #[inline(always)]
    fn count(&mut self, Hashed { hash, text }: Hashed<'_>, count: u64, room: usize) {
        if let Some(&place) = self.places.get(&hash) {
            return self.items[place as usize].count += count;
        } else if self.items.len() >= room {
            self.forget_rarer_half();
        }
        self.places.insert(hash, self.items.len() as u32);
        self.items.push(Item {
            hash,
            count,
            span: self.texts.len()..self.texts.len() + text.len(),
        });
        self.texts.extend_from_slice(text);
    }

    #[cold]
    fn forget_rarer_half(&mut self) {
        let mut counts = Vec::from_iter(self.items.iter().map(|it| it.count));
        let median = *counts.select_nth_unstable(self.items.len() / 2).1;
        self.items.retain(|it| it.count > median);
        self.places.clear();
        let mut end = 0;
        for (item, place) in self.items.iter_mut().zip(0..) {
            self.places.insert(item.hash, place);
            self.texts.copy_within(item.span.clone(), end);
            item.span = end..end + item.span.len();
            end = item.span.end;
        }
        self.texts.truncate(end);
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
