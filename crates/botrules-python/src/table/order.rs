//! Works through a shuffled list origin by origin, and puts the results back in its order.
//!
//! In the order given, most of the time would go to fetching each site's rules from main memory.

use std::hash::BuildHasher;
use std::sync::Arc;

use arrow_array::ArrayRef;
use foldhash::fast::FixedState;
use pyo3::PyResult;
use rayon::prelude::*;

use crate::convert::value_error;

/// The rows that are worked on together, and fit the processor's cache with their sites' rules.
pub const LOT: usize = 1 << 8;
/// The rows in one chunk of a result. So many of the longest rules stay within 32-bit offsets.
const CHUNK: usize = 1 << 15;

pub struct Order {
    /// Each has an origin's hash in its high half, and a row's number in its low half.
    sorted: Vec<u64>,
    /// For each row, its place in `sorted`.
    places: Vec<u32>,
}

impl Order {
    pub fn by_origin(urls: &[&str]) -> PyResult<Self> {
        let count = u32::try_from(urls.len()).map_err(value_error)?;
        let keys = urls.par_iter().zip(0..count).map(|(url, row)| hash(url) << 32 | u64::from(row));
        let mut sorted: Vec<_> = keys.collect();
        sorted.par_sort_unstable();
        let mut places = vec![0; urls.len()];
        sorted.iter().zip(0..).for_each(|(&key, place)| places[row(key)] = place);
        Ok(Order { sorted, places })
    }

    /// What `work` makes of each lot of the sorted URLs.
    pub fn map<'a, T: Send>(
        &self,
        urls: &[&'a str],
        work: impl Fn(&[&'a str]) -> T + Sync,
    ) -> Vec<T> {
        let of_lot = |keys: &[u64]| {
            let lot = Vec::from_iter(keys.iter().map(|&key| urls[row(key)]));
            preload(lot.iter().copied());
            work(&lot)
        };
        self.sorted.par_chunks(LOT).map(of_lot).collect()
    }

    /// The chunks of the columns that `build` makes of the lots' results, in the order of the rows.
    pub fn restored<T: Clone + Sync, const N: usize>(
        &self,
        lots: &[Vec<T>],
        build: impl Fn(&[T]) -> [ArrayRef; N] + Sync,
    ) -> [Vec<ArrayRef>; N] {
        let result = |&place: &u32| lots[place as usize / LOT][place as usize % LOT].clone();
        let chunk = |places: &[u32]| build(&Vec::from_iter(places.iter().map(result)));
        let mut chunks: Vec<_> = self.places.par_chunks(CHUNK).map(chunk).collect();
        // Without a chunk, a column would have no type.
        chunks.extend(self.places.is_empty().then(|| build(&[])));
        std::array::from_fn(|column| chunks.iter().map(|it| Arc::clone(&it[column])).collect())
    }
}

/// Of the text up to the first slash after `https://`, which is the origin of nearly every URL.
fn hash(url: &str) -> u64 {
    let rest = url.as_bytes().get("https://".len()..).unwrap_or_default();
    FixedState::default().hash_one(&rest[..memchr::memchr(b'/', rest).unwrap_or(rest.len())])
}

fn row(key: u64) -> usize {
    key as u32 as usize
}

/// Reads both ends of each text. In a loop that does nothing else, the processor waits for many
/// cache misses at once.
pub fn preload<'a>(texts: impl Iterator<Item = &'a str>) {
    let ends =
        |text: &str| text.bytes().next().unwrap_or(0) ^ text.bytes().next_back().unwrap_or(0);
    std::hint::black_box(texts.fold(0, |all, text| all ^ ends(text)));
}
