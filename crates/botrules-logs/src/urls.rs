//! What the workers know together about each URL: who has asked for it, and with what answers.
//!
//! Every URL is known by 69 bits of a hash, which tell new ones from repeats. The chance that any two
//! of ten million URLs share them is one in ten million. Only where a report needs them, a URL's text
//! and its [`Visits`] are kept too.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use botrules_traps::in_parts;
use foldhash::HashMap;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use roaring::RoaringBitmap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use crate::format::Request;
use crate::marks::MarkTable;

/// Enough that workers seldom meet, and a table that grows copies only a little.
const SHARDS: usize = 32;

/// The bytes that a client escapes before it sends a URL. So do bytes outside ASCII.
const UNSENT: &AsciiSet = &CONTROLS.add(b' ');

/// A path and query as a client sends them, in ASCII.
pub(crate) fn escaped(target: &[u8]) -> Cow<'_, str> {
    percent_encode(target, UNSENT).into()
}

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
    fn of(request: &Request<'_>, url: u32, (visitor, outcome): (Visitor, Outcome)) -> Self {
        let last = request.time.map_or(0, |time| u32::try_from(time).unwrap_or(u32::MAX));
        Visits { url, visitor, outcome, requests: 1, last, bytes: request.bytes }
    }

    pub fn last(&self) -> Option<i64> {
        (self.last > 0).then_some(self.last.into())
    }
}

pub(crate) fn requests<'a>(visits: impl IntoIterator<Item = &'a Visits>) -> u64 {
    visits.into_iter().map(|visits| u64::from(visits.requests)).sum()
}

/// What the table needs to know besides the request itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sighting {
    /// The number of the crawler and of its purpose, unless the request is spoofed or a person's.
    pub crawler: Option<(u16, u8)>,
    /// As whose visit it is kept, if at all.
    pub visit: Option<(Visitor, Outcome)>,
    /// Whether it is in the report's figures. One that is not may still tell something about its URL.
    pub is_counted: bool,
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
    marks: MarkTable,
    /// The URLs of each crawler that has no bit in the marks. A bitmap takes at most two bytes for
    /// each URL, and one bit where the crawler has requested many.
    further: HashMap<u16, RoaringBitmap>,
    kept: Kept,
}

/// The other bits of [`Marks::bits`](crate::marks::Marks::bits) are one for each purpose.
const IS_COUNTED: u16 = 1 << 14;
const HAS_TEXT: u16 = 1 << 15;

#[derive(Default)]
struct Kept {
    /// The host and target of each URL, in one piece.
    texts: Vec<u8>,
    places: Vec<Place>,
    /// In order, and no two of them agree.
    visits: Vec<Visits>,
    /// Those that have come out of order since, as those for an earlier URL do.
    later: Vec<Visits>,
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

    /// Takes many at once, shard by shard.
    pub fn see(&self, requests: &[Request<'_>], sightings: &[Sighting]) -> Vec<Novelty> {
        let room = 2 * requests.len() / SHARDS;
        let mut batches = [(); SHARDS].map(|()| Vec::with_capacity(room));
        for (place, (request, sighting)) in requests.iter().zip(sightings).enumerate() {
            if sighting.is_counted || sighting.visit.is_some() {
                let hash = xxh3_128_with_seed(&request.target, xxh3_64(&request.host));
                batches[(hash >> 64) as usize % SHARDS].push((hash as u64, place));
            }
        }
        let mut novelties = vec![Novelty::default(); sightings.len()];
        // Each chunk starts elsewhere, so that workers do not queue behind each other.
        let start = requests.first().map_or(0, |it| xxh3_64(&it.target) as usize % SHARDS);
        for (shard, batch) in self.0.iter().zip(&batches).cycle().skip(start).take(SHARDS) {
            let mut shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
            shard.marks.preload(batch.iter().map(|&(hash, _)| hash));
            for &(hash, place) in batch {
                shard.see(hash, &requests[place], &sightings[place], &mut novelties[place]);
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
            let texts = String::from_utf8(kept.texts).expect("escaped texts are ASCII");
            Part { texts, places: kept.places, visits: kept.visits }
        };
        let parts = in_parts(&self.0, |it| Vec::from_iter(it.iter().map(finish)));
        Table(parts.into_iter().flatten().collect())
    }
}

impl Shard {
    fn see(&mut self, hash: u64, request: &Request<'_>, sighting: &Sighting, new: &mut Novelty) {
        let marks = self.marks.entry(hash);
        if sighting.is_counted {
            new.to_all = marks.bits & IS_COUNTED == 0;
            marks.bits |= IS_COUNTED;
        }
        if let Some(visit) = sighting.visit.filter(|_| *request.target != *b"*") {
            if marks.bits & HAS_TEXT == 0 {
                marks.bits |= HAS_TEXT;
                self.kept.add_text(marks.url, request);
            }
            self.kept.add_visits(Visits::of(request, marks.url, visit));
        }
        let Some((crawler, purpose)) = sighting.crawler else { return };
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
    }
}

impl Kept {
    fn add_text(&mut self, url: u32, request: &Request<'_>) {
        const IN_HOST: &AsciiSet = &UNSENT.add(b'/');
        let start = self.texts.len();
        self.texts.extend(percent_encode(&request.host, IN_HOST).flat_map(str::bytes));
        // Without an early end, this is checked many bytes at a time.
        if request.target.iter().fold(true, |all, byte| all & byte.is_ascii_graphic()) {
            self.texts.extend_from_slice(&request.target);
        } else {
            self.texts.extend_from_slice(escaped(&request.target).as_bytes());
        }
        self.places.push(Place { url, length: (self.texts.len() - start) as u32, start });
    }

    #[inline(always)]
    fn add_visits(&mut self, visits: Visits) {
        if self.visits.last().is_none_or(|last| last.url < visits.url) {
            return self.visits.push(visits);
        }
        // Appending and sorting now and then is quicker than a look-up for each request.
        self.later.push(visits);
        if self.later.len() > self.visits.len().max(16 << 10) {
            self.sum_up();
        }
    }

    fn sum_up(&mut self) {
        let key = |it: &Visits| {
            u64::from(it.url) << 32 | u64::from(it.visitor) << 16 | u64::from(it.outcome.0)
        };
        self.later.sort_unstable_by_key(key);
        self.visits.append(&mut self.later);
        // This merges the two runs.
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
pub(crate) struct Table(Vec<Part>);

/// What one shard has [`Kept`], in the order of its URLs.
#[derive(Debug)]
struct Part {
    texts: String,
    places: Vec<Place>,
    visits: Vec<Visits>,
}

/// One URL of the [`Table`].
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    /// The host and the target, in ASCII.
    pub url: &'a str,
    /// In the order of their visitors.
    pub visits: &'a [Visits],
}

impl Table {
    pub fn len(&self) -> usize {
        self.0.iter().map(|part| part.places.len()).sum()
    }

    /// All rows, in no fixed order.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::with_capacity(self.len());
        rows.extend(self.0.iter().flat_map(Part::rows));
        rows
    }

    /// Calls `work` with some of the rows on each core.
    pub fn in_parts<'a, R: Send>(
        &'a self,
        work: impl Fn(&mut dyn Iterator<Item = Row<'a>>) -> R + Sync,
    ) -> Vec<R> {
        in_parts(&self.0, |parts| work(&mut parts.iter().flat_map(Part::rows)))
    }
}

impl Part {
    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let each = self.places.iter().zip(self.visits.chunk_by(|a, b| a.url == b.url));
        each.map(|(place, visits)| Row { url: &self.texts[place.range()], visits })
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
