//! Tells new URLs from repeats, by 128-bit hashes that all workers share.

use std::sync::{Mutex, PoisonError};

use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

/// Enough that workers seldom meet, and a table that grows copies only a little.
const SHARDS: usize = 32;

/// In four words, which unlike a `u128` need no padding beside the marks.
pub(crate) type Key = [u32; 4];

pub(crate) fn key(host: &[u8], target: &[u8]) -> Key {
    let hash = xxh3_128_with_seed(target, xxh3_64(host));
    [0, 32, 64, 96].map(|shift| (hash >> shift) as u32)
}

pub(crate) struct Distinct(Vec<Mutex<Shard>>);

#[derive(Default)]
struct Shard {
    urls: HashMap<Key, Marks>,
    /// For the few URLs with several crawlers: each but the first.
    further: HashSet<(Key, u16)>,
}

#[derive(Default)]
struct Marks {
    /// One more than the first crawler's number, or 0.
    first_crawler: u16,
    /// A bit for each purpose, and one for [`Visit::is_closed_by_proposal`].
    bits: u16,
}

/// Who asks for a URL.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub crawler: u16,
    /// Below 15.
    pub purpose: u8,
    pub is_closed_by_proposal: bool,
}

/// To whom a URL is new.
#[derive(Clone, Default)]
pub(crate) struct Novelty {
    pub to_all: bool,
    pub to_crawlers: bool,
    pub to_purpose: bool,
    pub to_crawler: bool,
    pub to_proposal: bool,
}

impl Distinct {
    pub fn new() -> Self {
        Distinct((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    /// Takes many at once, shard by shard: without a lock between them, their cache misses overlap.
    pub fn see(&self, visits: &[(Key, Option<Visit>)]) -> Vec<Novelty> {
        let mut places = [const { Vec::new() }; SHARDS];
        for (place, (key, _)) in visits.iter().enumerate() {
            places[key[0] as usize % SHARDS].push(place);
        }
        let mut novelties = vec![Novelty::default(); visits.len()];
        // Each batch starts elsewhere, so that workers do not queue behind each other.
        let start = visits.first().map_or(0, |(key, _)| key[0] as usize % SHARDS);
        for (shard, places) in self.0.iter().zip(&places).cycle().skip(start).take(SHARDS) {
            let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
            for &place in places {
                novelties[place] = shard.see(visits[place].0, visits[place].1);
            }
        }
        novelties
    }
}

impl Shard {
    fn see(&mut self, key: Key, visit: Option<Visit>) -> Novelty {
        let (Shard { urls, further }, mut new) = (self, Novelty::default());
        let marks = urls.entry(key).or_insert_with(|| {
            new.to_all = true;
            Marks::default()
        });
        let Some(Visit { crawler, purpose, is_closed_by_proposal }) = visit else { return new };
        new.to_crawlers = marks.first_crawler == 0;
        if new.to_crawlers {
            marks.first_crawler = crawler + 1;
        }
        new.to_crawler =
            new.to_crawlers || marks.first_crawler != crawler + 1 && further.insert((key, crawler));
        let (purpose, proposal) = (1 << purpose, u16::from(is_closed_by_proposal) << 15);
        (new.to_purpose, new.to_proposal) =
            (purpose & !marks.bits != 0, proposal & !marks.bits != 0);
        marks.bits |= purpose | proposal;
        new
    }
}
