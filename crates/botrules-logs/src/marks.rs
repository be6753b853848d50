//! A hash table of what is known about each URL, whose look-ups can be announced.
//!
//! It is far larger than a processor's caches, and each look-up in the standard table would wait for
//! main memory alone. Announced ones wait together, which takes 6% off the report on a shop's log.

/// What is known about one URL.
#[derive(Clone, Copy, Default)]
pub(crate) struct Marks {
    hash: u64,
    /// The URL's number in its table, from 1. An empty slot has 0.
    pub url: u32,
    /// A bit for each of the first crawlers, which are mostly the busiest.
    pub crawlers: u16,
    /// For the table's user to give meaning to.
    pub bits: u16,
}

/// A URL is in the first slot, from its home on, that no other has taken.
#[derive(Default)]
pub(crate) struct MarkTable {
    slots: Vec<Marks>,
    len: u32,
}

impl MarkTable {
    /// Makes room for the URLs with these hashes, and brings their slots into the cache.
    pub fn announce(&mut self, hashes: impl ExactSizeIterator<Item = u64>) {
        let needed = self.len as usize + hashes.len();
        if needed * 10 >= self.slots.len() * 7 {
            let larger = vec![Marks::default(); needed * 3 + 64];
            for marks in std::mem::replace(&mut self.slots, larger) {
                if marks.url != 0 {
                    let place = self.place(marks.hash);
                    self.slots[place] = marks;
                }
            }
        }
        let touch = |place: usize| self.slots.get(place).map_or(0, |it| it.url);
        let homes = hashes.map(|hash| self.home(hash));
        std::hint::black_box(homes.fold(0, |all, home| all ^ touch(home) ^ touch(home + 3)));
    }

    /// The marks of an announced URL, which are new if it had none.
    pub fn entry(&mut self, hash: u64) -> &mut Marks {
        let place = self.place(hash);
        let marks = &mut self.slots[place];
        if marks.url == 0 {
            self.len += 1;
            (marks.hash, marks.url) = (hash, self.len);
        }
        marks
    }

    fn place(&self, hash: u64) -> usize {
        let mut place = self.home(hash);
        while self.slots[place].url != 0 && self.slots[place].hash != hash {
            place = if place + 1 == self.slots.len() { 0 } else { place + 1 };
        }
        place
    }

    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }
}

#[test]
fn each_hash_keeps_its_number_while_the_table_grows() {
    // The first share the last slot as their home, so that their run wraps around.
    let spread = (0..5_000_u64).map(|it| it.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let hashes = Vec::from_iter((u64::MAX - 99..=u64::MAX).chain(spread));
    let mut table = MarkTable::default();
    for _ in 0..2 {
        let mut numbers = Vec::new();
        for batch in hashes.chunks(37) {
            table.announce(batch.iter().copied());
            numbers.extend(batch.iter().map(|&hash| table.entry(hash).url));
        }
        assert!(numbers.into_iter().eq(1..=5_100));
    }
}
