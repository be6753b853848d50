use foldhash::HashMap;

use crate::Count;

/// Up to so many different texts are counted exactly.
const EXACT: usize = 4_000;
const TEXT_LIMIT: usize = 500;

/// The commonest texts, in bounded memory. Past [`EXACT`] of them, the rarer half is forgotten
/// from time to time, so the counts are then lower bounds.
#[derive(Clone, Default)]
pub(crate) struct Top(HashMap<Box<[u8]>, u64>);

impl Top {
    pub fn add(&mut self, text: &[u8]) {
        let text = &text[..text.len().min(TEXT_LIMIT)];
        if let Some(count) = self.0.get_mut(text) {
            *count += 1;
            return;
        }
        if self.0.len() >= EXACT {
            let mut counts: Vec<_> = self.0.values().copied().collect();
            let median = *counts.select_nth_unstable(EXACT / 2).1;
            self.0.retain(|_, count| *count > median);
        }
        self.0.insert(text.into(), 1);
    }

    pub fn merge(&mut self, other: &Top) {
        other.0.iter().for_each(|(text, count)| *self.0.entry(text.clone()).or_default() += count);
    }

    pub fn first(&self, most: usize) -> Vec<Count> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.sort_unstable_by_key(|&(text, count)| (std::cmp::Reverse(count), text));
        all.into_iter()
            .take(most)
            .map(|(text, &count)| Count { name: String::from_utf8_lossy(text).into(), count })
            .collect()
    }
}
