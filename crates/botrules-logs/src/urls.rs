//! What the workers know together about each URL: who has asked for it, and with what answers.
//!
//! Every URL is known by a 128-bit hash, which tells new ones from repeats. Only where a report
//! needs them, its text and its [`Visits`] are kept too.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use roaring::RoaringBitmap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use crate::format::Request;

/// Enough that workers seldom meet, and a table that grows copies only a little.
const SHARDS: usize = 32;

/// The bytes that a client escapes before it sends a URL. So do bytes outside ASCII.
const UNSENT: &AsciiSet = &CONTROLS.add(b' ');

/// A path and query as a client sends them, in ASCII.
pub(crate) fn escaped(target: &[u8]) -> Cow<'_, str> {
    // Without an early end, this is checked many bytes at a time.
    let is_plain = target.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
    match str::from_utf8(target) {
        Ok(target) if is_plain => target.into(),
        _ => percent_encode(target, UNSENT).into(),
    }
}

/// In four words, which unlike a `u128` need no padding beside the marks.
type Key = [u32; 4];

/// Whose visits are counted together: a crawler by its number, or one of the constants.
pub(crate) type Visitor = u16;
/// People who come from a search engine's results.
pub(crate) const ARRIVALS: Visitor = u16::MAX;
/// All other people, impostors, and the crawlers that fetch only what a person points them to.
pub(crate) const PEOPLE: Visitor = u16::MAX - 1;
/// The crawlers that are not counted one by one.
pub(crate) const OTHER_CRAWLERS: Visitor = u16::MAX - 2;

/// The requests for one URL that agree in their visitor and their [`Outcome`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visits {
    url: u32,
    pub visitor: Visitor,
    pub outcome: Outcome,
    pub requests: u32,
    /// The time of the last, or 0 if none has a time.
    last: u32,
    pub bytes: u64,
}

/// A status and two flags in two bytes, since there are millions of [`Visits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outcome(u16);

impl Outcome {
    pub fn new(status: u16, is_violation: bool, is_after: Option<bool>) -> Self {
        let period = is_after.map_or(0, |is_after| 1 + u16::from(is_after));
        Outcome(status | u16::from(is_violation) << 10 | period << 11)
    }

    pub fn status(self) -> u16 {
        self.0 & 0x3FF
    }

    pub fn is_page(self) -> bool {
        matches!(self.status(), 200..300 | 304)
    }

    pub fn is_violation(self) -> bool {
        self.0 >> 10 & 1 == 1
    }

    /// 0 before the time of a comparison, and 1 from then on.
    pub fn period(self) -> Option<usize> {
        usize::from(self.0 >> 11).checked_sub(1)
    }
}

impl Visits {
    pub fn of(request: &Request<'_>, visitor: Visitor, outcome: Outcome) -> Self {
        let last = request.time.map_or(0, |time| u32::try_from(time).unwrap_or(u32::MAX));
        Visits { url: 0, visitor, outcome, requests: 1, last, bytes: request.bytes }
    }

    pub fn last(&self) -> Option<i64> {
        (self.last > 0).then_some(self.last.into())
    }
}

pub(crate) fn requests<'a>(visits: impl IntoIterator<Item = &'a Visits>) -> u64 {
    visits.into_iter().map(|visits| u64::from(visits.requests)).sum()
}

/// A request, as far as the table needs it.
pub(crate) struct Sighting<'r> {
    key: Key,
    request: &'r Request<'r>,
    /// The number of the crawler and of its purpose, unless the request is spoofed or a person's.
    pub crawler: Option<(u16, u8)>,
    /// What is to be kept of it.
    visits: Option<Visits>,
    /// Whether it is in the report's figures.
    is_counted: bool,
}

impl<'r> Sighting<'r> {
    pub fn new(
        request: &'r Request<'r>,
        crawler: Option<(u16, u8)>,
        visits: Option<Visits>,
    ) -> Self {
        let hash = xxh3_128_with_seed(&request.target, xxh3_64(&request.host));
        let key = [0, 32, 64, 96].map(|shift| (hash >> shift) as u32);
        let visits = visits.filter(|_| *request.target != *b"*");
        Sighting { key, request, crawler, visits, is_counted: true }
    }

    /// One that is left out of the figures, but tells something about its URL.
    pub fn uncounted(request: &'r Request<'r>, visits: Visits) -> Self {
        Sighting { is_counted: false, ..Sighting::new(request, None, Some(visits)) }
    }

    pub fn target(&self) -> &'r [u8] {
        &self.request.target
    }
}

/// To whom a URL is new.
#[derive(Clone, Default)]
pub(crate) struct Novelty {
    pub to_all: bool,
    pub to_crawlers: bool,
    pub to_purpose: bool,
    pub to_crawler: bool,
}

/// The table while it is filled.
pub(crate) struct Urls(Vec<Mutex<Shard>>);

#[derive(Default)]
struct Shard {
    marks: HashMap<Key, Marks>,
    /// The URLs of each crawler that has no bit in the marks. A bitmap takes at most two bytes for
    /// each URL, and one bit where the crawler has requested many.
    further: HashMap<u16, RoaringBitmap>,
    kept: Kept,
    /// So many visits were left when those that agree were last added up.
    summed: usize,
}

struct Marks {
    /// The URL's number in its shard.
    url: u32,
    /// A bit for each of the first crawlers, which are mostly the busiest.
    crawlers: u16,
    /// A bit for each purpose, [`IS_COUNTED`] and [`HAS_TEXT`].
    bits: u16,
}

const IS_COUNTED: u16 = 1 << 14;
const HAS_TEXT: u16 = 1 << 15;

#[derive(Debug, Default)]
struct Kept {
    /// The host and target of each URL, in one piece.
    texts: String,
    places: Vec<Place>,
    visits: Vec<Visits>,
}

#[derive(Debug)]
struct Place {
    url: u32,
    length: u32,
    start: usize,
}

impl Place {
    fn range(&self) -> Range<usize> {
        self.start..self.start + self.length as usize
    }
}

impl Urls {
    pub fn new() -> Self {
        Urls((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    /// Takes many at once, shard by shard: without a lock between them, their cache misses overlap.
    pub fn see(&self, sightings: &[Sighting<'_>]) -> Vec<Novelty> {
        let shard_of = |sighting: &Sighting<'_>| sighting.key[0] as usize % SHARDS;
        let mut places = [const { Vec::new() }; SHARDS];
        for (place, sighting) in sightings.iter().enumerate() {
            places[shard_of(sighting)].push(place);
        }
        let mut novelties = vec![Novelty::default(); sightings.len()];
        // Each batch starts elsewhere, so that workers do not queue behind each other.
        let start = sightings.first().map_or(0, shard_of);
        for (shard, places) in self.0.iter().zip(&places).cycle().skip(start).take(SHARDS) {
            let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
            for &place in places {
                novelties[place] = shard.see(&sightings[place]);
            }
        }
        novelties
    }

    pub fn finish(self) -> Table {
        let finish = |shard: &Mutex<Shard>| {
            let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
            let mut kept = std::mem::take(&mut *shard).kept;
            kept.sum_up();
            kept.places.sort_by_key(|place| place.url);
            kept
        };
        let parts = botrules_traps::in_parts(&self.0, |it| Vec::from_iter(it.iter().map(finish)));
        Table(parts.into_iter().flatten().collect())
    }
}

impl Shard {
    fn see(&mut self, sighting: &Sighting<'_>) -> Novelty {
        let (url, mut new) = (self.marks.len() as u32, Novelty::default());
        let unseen = Marks { url, crawlers: 0, bits: 0 };
        let marks = self.marks.entry(sighting.key).or_insert(unseen);
        if sighting.is_counted {
            new.to_all = marks.bits & IS_COUNTED == 0;
            marks.bits |= IS_COUNTED;
        }
        if let Some(visits) = sighting.visits {
            if marks.bits & HAS_TEXT == 0 {
                marks.bits |= HAS_TEXT;
                self.kept.add_text(marks.url, sighting.request);
            }
            self.kept.visits.push(Visits { url: marks.url, ..visits });
            // Appending and sorting now and then is quicker than a look-up for each request.
            if self.kept.visits.len() > 2 * self.summed.max(16 << 10) {
                self.kept.sum_up();
                self.summed = self.kept.visits.len();
            }
        }
        let Some((crawler, purpose)) = sighting.crawler else { return new };
        new.to_crawlers = marks.bits & !(IS_COUNTED | HAS_TEXT) == 0;
        let crawlers = marks.crawlers;
        new.to_crawler = match 1_u16.checked_shl(crawler.into()) {
            Some(bit) => {
                marks.crawlers |= bit;
                crawlers & bit == 0
            }
            None => self.further.entry(crawler).or_default().insert(marks.url),
        };
        new.to_purpose = marks.bits & 1 << purpose == 0;
        marks.bits |= 1 << purpose;
        new
    }
}

impl Kept {
    fn add_text(&mut self, url: u32, request: &Request<'_>) {
        const IN_HOST: &AsciiSet = &UNSENT.add(b'/');
        let start = self.texts.len();
        self.texts.extend(percent_encode(&request.host, IN_HOST));
        self.texts.push_str(&escaped(&request.target));
        self.places.push(Place { url, length: (self.texts.len() - start) as u32, start });
    }

    fn sum_up(&mut self) {
        let key = |it: &Visits| {
            u64::from(it.url) << 32 | u64::from(it.visitor) << 16 | u64::from(it.outcome.0)
        };
        self.visits.sort_by_key(key);
        self.visits.dedup_by(|more, sum| {
            let agrees = key(more) == key(sum);
            if agrees {
                sum.requests = sum.requests.saturating_add(more.requests);
                sum.bytes = sum.bytes.saturating_add(more.bytes);
                sum.last = sum.last.max(more.last);
            }
            agrees
        });
    }
}

/// The URLs whose visits were kept.
#[derive(Debug)]
pub(crate) struct Table(Vec<Kept>);

/// One URL of the [`Table`].
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// The host and the target, in ASCII.
    pub url: &'a str,
    /// In the order of their visitors.
    pub visits: &'a [Visits],
}

impl Table {
    /// All rows, in no fixed order.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::with_capacity(self.0.iter().map(|kept| kept.places.len()).sum());
        for Kept { texts, places, visits } in &self.0 {
            let each = places.iter().zip(visits.chunk_by(|a, b| a.url == b.url));
            rows.extend(each.map(|(place, visits)| Row { url: &texts[place.range()], visits }));
        }
        rows
    }
}

impl<'a> Row<'a> {
    pub fn host(&self) -> &'a str {
        &self.url[..self.url.len() - self.target().len()]
    }

    pub fn target(&self) -> &'a str {
        &self.url[self.url.bytes().position(|byte| byte == b'/').unwrap_or(0)..]
    }

    /// The visits of each crawler.
    pub fn by_crawler(&self) -> impl Iterator<Item = (Visitor, &'a [Visits])> + Clone + use<'a> {
        let all = self.visits.chunk_by(|a, b| a.visitor == b.visitor);
        all.map(|visits| (visits[0].visitor, visits)).filter(|(it, _)| *it <= OTHER_CRAWLERS)
    }

    /// How many people came to it from search.
    pub fn arrivals(&self) -> u64 {
        requests(self.visits.iter().rev().take_while(|visits| visits.visitor == ARRIVALS))
    }
}
