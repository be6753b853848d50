//! Makes a request of values that have names.

use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use memchr::memmem;
use percent_encoding::percent_decode;
use xxhash_rust::xxh3::xxh3_64;

use super::layouts::{Condition, Encoding, LAYOUTS, Layout};
use super::values::{present, size, status, target, with_query};
use super::{Bytes, Entry, GIVEN_FORMAT, Request, time};

/// The keys of a JSON log, or the headings of a CSV log, whose format is not detected.
///
/// It is made by parsing a text such as `url=req.path, client=ip, time=ts, status=code, agent=ua`.
/// A dot leads into a nested object, and of keys joined by `|` the first that a line has counts.
#[derive(Clone, Debug)]
pub struct LogFields(Arc<Schema>);

/// Why a text is no [`LogFields`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldsError {
    /// A part is not a known field with a key.
    #[error("`{part}` is no FIELD=KEY with one of the fields {}", LogFields::NAMES.join(", "))]
    #[non_exhaustive]
    UnknownField {
        /// That part.
        part: String,
    },
    /// No key is given for the URL.
    #[error("it names no key for `url`")]
    NoUrl,
}

#[derive(Clone, Copy)]
enum Field {
    Url,
    Path,
    Query,
    Host,
    Client,
    Forwarded,
    Date,
    Time,
    Status,
    Bytes,
    Referrer,
    Agent,
    Id,
}

const FIELDS: usize = Field::Id as usize + 1;

impl LogFields {
    /// The fields that can be given a key.
    #[doc(hidden)]
    pub const NAMES: &[&str] = &[
        "url",
        "path",
        "query",
        "host",
        "client",
        "forwarded",
        "date",
        "time",
        "status",
        "bytes",
        "referrer",
        "agent",
        "id",
    ];
}

/// The place of a field in [`LogFields::NAMES`], also under the other names that people give it.
fn field_named(name: &str) -> Option<usize> {
    let name = name.trim().to_lowercase().replace('-', "_");
    let name = match &*name {
        "uri" | "request" => "url",
        "ip" | "address" => "client",
        "timestamp" => "time",
        "size" => "bytes",
        "referer" => "referrer",
        "user_agent" | "ua" => "agent",
        other => other,
    };
    LogFields::NAMES.iter().position(|own| *own == name)
}

impl FromStr for LogFields {
    type Err = FieldsError;

    fn from_str(text: &str) -> Result<Self, FieldsError> {
        let mut schema = Schema::default();
        let fields = schema.slots_of_fields(text)?;
        let url = [&fields[Field::Url as usize][..], &fields[Field::Path as usize]].concat();
        let url = Some(url).filter(|keys| !keys.is_empty());
        schema.formats.push(Format {
            name: GIVEN_FORMAT,
            marks: vec![url.ok_or(FieldsError::NoUrl)?],
            fields,
            encoding: Encoding::Plain,
            exceptions: Vec::new(),
        });
        Ok(LogFields(Arc::new(schema)))
    }
}

/// Some formats, with a numbered slot for each of their keys.
#[derive(Debug, Default)]
pub(crate) struct Schema {
    /// By the [plain key](plain_key). The key of an object that holds others ends in a dot.
    slots: HashMap<Box<[u8]>, Slot>,
    formats: Vec<Format>,
}

pub(super) type Slot = usize;

/// A [`Layout`] with slots in place of its keys.
#[derive(Debug)]
struct Format {
    name: &'static str,
    marks: Vec<Vec<Slot>>,
    fields: [Vec<Slot>; FIELDS],
    encoding: Encoding,
    exceptions: Vec<(Slot, Condition)>,
}

/// The values of one line.
pub(super) struct Record<'a>(Vec<Option<Bytes<'a>>>);

impl<'a> Record<'a> {
    pub fn set(&mut self, slot: Slot, value: Bytes<'a>) {
        self.0[slot] = Some(value);
    }

    /// The value, unless it stands for nothing.
    fn get(&self, slot: Slot) -> Option<&Bytes<'a>> {
        self.0[slot].as_ref().filter(|value| !present(value).is_empty())
    }
}

/// A key in the form in which `userAgent`, `user_agent` and `User Agent` are equal.
pub(super) fn plain_key(key: &[u8]) -> impl Iterator<Item = u8> {
    key.iter().filter(|byte| !matches!(byte, b' ' | b'-' | b'_')).map(u8::to_ascii_lowercase)
}

static BUILT_IN: LazyLock<Schema> = LazyLock::new(|| {
    let mut schema = Schema::default();
    for Layout { name, marks, fields, encoding, exceptions } in LAYOUTS {
        let format = Format {
            name,
            marks: marks.split(',').map(|keys| schema.slots_of(keys)).collect(),
            // A test reads a line of each layout, so none is lost to a typing error here.
            fields: schema.slots_of_fields(fields).unwrap_or_default(),
            encoding: *encoding,
            exceptions: exceptions.iter().map(|(key, it)| (schema.add(key), *it)).collect(),
        };
        schema.formats.push(format);
    }
    schema
});

impl Schema {
    pub fn of(given: Option<&LogFields>) -> &Schema {
        given.map_or(&BUILT_IN, |fields| &fields.0)
    }

    fn add(&mut self, key: &str) -> Slot {
        let key = Vec::from_iter(plain_key(key.as_bytes()));
        let mut slot = |key: &[u8]| {
            let next = self.slots.len();
            *self.slots.entry(key.into()).or_insert(next)
        };
        memchr::memchr_iter(b'.', &key).for_each(|at| _ = slot(&key[..=at]));
        slot(&key)
    }

    fn slots_of(&mut self, keys: &str) -> Vec<Slot> {
        keys.split('|').map(|key| self.add(key)).collect()
    }

    fn slots_of_fields(&mut self, text: &str) -> Result<[Vec<Slot>; FIELDS], FieldsError> {
        let mut fields: [Vec<_>; FIELDS] = Default::default();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            let pair = part.split_once('=').filter(|(_, keys)| !keys.trim().is_empty());
            let pair = pair.and_then(|(name, keys)| Some((field_named(name)?, keys)));
            let (field, keys) = pair.ok_or(FieldsError::UnknownField { part: part.into() })?;
            fields[field].extend(self.slots_of(keys));
        }
        Ok(fields)
    }

    /// The slot of a [plain key](plain_key), if any format has that key.
    pub(super) fn slot(&self, key: &[u8]) -> Option<Slot> {
        self.slots.get(key).copied()
    }

    pub(super) fn record<'a>(&self) -> Record<'a> {
        Record(vec![None; self.slots.len()])
    }

    /// The name of the first format that is known by these slots.
    pub(super) fn recognise(&self, has: impl Fn(Slot) -> bool) -> Option<&'static str> {
        let fits = |it: &&Format| it.marks.iter().all(|group| group.iter().any(|&slot| has(slot)));
        self.formats.iter().find(fits).map(|format| format.name)
    }

    /// Reads `record` in the format with this `name`, or else in the one that its keys show.
    pub(super) fn read<'a>(&self, record: &Record<'a>, name: Option<&str>) -> Option<Entry<'a>> {
        let name = name.or_else(|| self.recognise(|slot| record.0[slot].is_some()))?;
        let format = self.formats.iter().find(|format| format.name == name)?;
        let holds = |&(slot, condition): &(Slot, Condition)| {
            let is =
                |text: &str| record.get(slot).map(|it| it.eq_ignore_ascii_case(text.as_bytes()));
            match condition {
                Condition::IsMissing => record.get(slot).is_none(),
                Condition::Is(text) => is(text) == Some(true),
                Condition::IsNoneOf(texts) => texts.iter().all(|text| is(text) == Some(false)),
            }
        };
        if format.exceptions.iter().any(holds) {
            return Some(Entry::Other);
        }
        Some(Entry::Request(format.name, format.request(record)?))
    }
}

impl Format {
    fn request<'a>(&self, record: &Record<'a>) -> Option<Request<'a>> {
        let slots = |field: Field| self.fields[field as usize].iter().copied();
        let get = |field| slots(field).find_map(|slot| record.get(slot));
        let text = |field| get(field).map(|it| self.encoding.decoded(it)).unwrap_or_default();
        let header = |field| self.encoding.with_spaces(text(field));
        // Beside a whole URL, the query is that after the server's own rewriting.
        let has_query_apart = get(Field::Url).is_none() || slots(Field::Path).next().is_none();
        let query = if has_query_apart { text(Field::Query) } else { Bytes::default() };
        let path = text(if get(Field::Url).is_some() { Field::Url } else { Field::Path });
        let length = get(Field::Bytes).map_or(Some(0), |text| size(whole(text)));
        let mut request = Request {
            time: get(Field::Time).and_then(|clock| {
                let with_date = || time::any(&[get(Field::Date)?, &b"T"[..], clock].concat());
                time::any(clock).or_else(with_date)
            }),
            forwarded: header(Field::Forwarded),
            host: text(Field::Host),
            target: with_query(url(path)?, &clients_query(query)),
            status: slots(Field::Status).find_map(|slot| status(whole(record.0[slot].as_ref()?))),
            bytes: length.unwrap_or(0),
            has_unreadable_size: length.is_none(),
            referrer: text(Field::Referrer),
            user_agent: header(Field::Agent),
            id: get(Field::Id).map(|id| xxh3_64(id)),
            ..Request::default()
        };
        if slots(Field::Time).all(|slot| record.0[slot].is_none()) {
            request.time = get(Field::Date).and_then(|date| time::any(date));
        }
        match get(Field::Client) {
            Some(client) => request.set_clients(client),
            None => {
                let list = std::mem::take(&mut request.forwarded);
                request.set_clients(&list);
            }
        }
        Some(request)
    }
}

/// A table that has passed through pandas has `200.0` for 200.
fn whole(number: &[u8]) -> &[u8] {
    number.strip_suffix(b".0").unwrap_or(number)
}

/// The path and query of a value that is those, a whole URL, or a request line.
fn url(value: Bytes<'_>) -> Option<Bytes<'_>> {
    match value.first() {
        Some(first) if !first.is_ascii_uppercase() => Some(value),
        _ => Some(target(&value)?.to_vec().into()),
    }
}

/// A query without the parameters that Azure's and IIS's proxies add, which make every URL distinct.
fn clients_query(query: Bytes<'_>) -> Bytes<'_> {
    const ADDED: [&[u8]; 4] =
        [b"X-ARR-", b"X-AzureApplicationGateway-", b"SERVER-STATUS=", b"SERVER-ROUTED="];
    let is_added = |pair: &&[u8]| ADDED.iter().any(|start| pair.starts_with(start));
    let pairs = || query.split(|&byte| byte == b'&');
    if !pairs().any(|pair| is_added(&pair)) {
        return query;
    }
    Vec::from_iter(pairs().filter(|pair| !is_added(pair))).join(&b'&').into()
}

impl Encoding {
    fn decoded<'a>(self, value: &Bytes<'a>) -> Bytes<'a> {
        match self {
            Encoding::Percent if value.contains(&b'%') => percent_decode(value).collect(),
            _ => value.clone(),
        }
    }

    /// A header with its spaces back.
    fn with_spaces(self, header: Bytes<'_>) -> Bytes<'_> {
        match self {
            // For some years, CloudFront encoded the User-Agent twice.
            Encoding::Percent if memmem::find(&header, b"%20").is_some() => self.decoded(&header),
            // Crawlers put a real plus before the address of their page.
            Encoding::Plus => {
                let is_space = |at: usize| {
                    let is_before_page = header[at + 1..].starts_with(b"http")
                        && matches!(header[..at], [.., b'+' | b'(']);
                    header[at] == b'+' && !is_before_page
                };
                (0..header.len()).map(|at| if is_space(at) { b' ' } else { header[at] }).collect()
            }
            _ => header,
        }
    }
}
