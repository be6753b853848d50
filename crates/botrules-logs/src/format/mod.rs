//! From a line to a request. Each line is recognised by itself, so a log may mix formats.

mod columns;
mod combined;
mod haproxy;
mod json;
mod keys;
mod layouts;
mod pattern;
mod time;
pub(crate) mod usual;
mod values;
mod wrapping;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::net::IpAddr;
use std::sync::LazyLock;

use botrules::SplitUrl;
use memchr::{memchr, memmem};

pub(crate) use self::columns::Columns;
use self::combined::Combined;
pub(crate) use self::haproxy::HAPROXY;
use self::keys::Schema;
pub use self::keys::{FieldsError, LogFields};
pub use self::pattern::{FormatError, LogFormat};
pub(crate) use self::values::address;
pub(crate) use self::wrapping::{Parts, is_part};
use crate::Options;

/// The name of a format that was not detected, but given.
pub(crate) const GIVEN_FORMAT: &str = "the given format";

/// A line may be inside so many wrappers, such as a container's and then an export's.
const WRAPPERS: usize = 3;

pub(crate) type Bytes<'a> = Cow<'a, [u8]>;

/// One request. What the log lacks, or has in a form that cannot be read, is empty or `None`.
#[derive(Debug, Default)]
pub(crate) struct Request<'a> {
    /// Seconds since 1970.
    pub time: Option<i64>,
    /// Who sent it. Where that is a trusted proxy, the worker puts the proxy's client here.
    pub peer: Option<IpAddr>,
    pub forwarded: Bytes<'a>,
    pub host: Bytes<'a>,
    /// The path and query.
    pub target: Bytes<'a>,
    /// It is 0 if the server sent no answer.
    pub status: Option<u16>,
    pub bytes: u64,
    pub has_unreadable_size: bool,
    pub referrer: Bytes<'a>,
    pub user_agent: Bytes<'a>,
    /// The hash of its id, in a format that may write several lines for one request.
    pub id: Option<u64>,
    /// Whether an address stands in the user's place. The client may then be that one, and what was
    /// taken for it a collector's.
    has_stray_address: bool,
}

/// What a line holds.
#[derive(Debug)]
pub(crate) enum Entry<'a> {
    /// A request, and the name of its format.
    Request(&'static str, Request<'a>),
    /// Something that a known format logs besides requests, or a second line for one.
    Other,
    /// What a collector has put on one line as a batch.
    Batch(Vec<Entry<'a>>),
}

impl<'a> Entry<'a> {
    /// The first of `found`, or a batch of all that have the first one's key.
    ///
    /// A collector may store one line twice under two keys, while the lines of a batch share theirs.
    fn of_alike<K: PartialEq>(mut found: impl Iterator<Item = (K, Self)>) -> Option<Self> {
        let (key, first) = found.next()?;
        let mut further = found.filter(|(own, _)| *own == key).map(|(_, entry)| entry).peekable();
        Some(match further.peek() {
            None => first,
            Some(_) => Entry::Batch([first].into_iter().chain(further).collect()),
        })
    }

    fn has_stray_address(&self) -> bool {
        matches!(self, Entry::Request(_, request) if request.has_stray_address)
    }

    pub fn into_owned(self) -> Entry<'static> {
        let (name, request) = match self {
            Entry::Request(name, request) => (name, request),
            Entry::Other => return Entry::Other,
            Entry::Batch(all) => {
                return Entry::Batch(all.into_iter().map(Entry::into_owned).collect());
            }
        };
        let own = |bytes: Bytes<'_>| Bytes::Owned(bytes.into_owned());
        let request = Request {
            forwarded: own(request.forwarded),
            host: own(request.host),
            target: own(request.target),
            referrer: own(request.referrer),
            user_agent: own(request.user_agent),
            ..request
        };
        Entry::Request(name, request)
    }
}

static ALB: LazyLock<LogFormat> = LazyLock::new(|| {
    LogFormat::built_in(
        r#"$type $time_iso8601 $elb $remote_addr_and_port $target $a $b $c $status $d $e $bytes_sent "$request" "$http_user_agent""#,
    )
});

/// Reads the lines of one chunk.
pub(crate) struct Reader<'a> {
    given: Option<&'a LogFormat>,
    schema: &'a Schema,
    combined: Combined<'a>,
    chunk: &'a [u8],
    /// Whether every line [has a stray address](Request::has_stray_address).
    all_have_strays: OnceCell<bool>,
    /// Those of the last heading.
    columns: Option<Columns>,
}

impl<'a> Reader<'a> {
    pub fn new(options: &'a Options, chunk: &'a [u8], columns: Option<Columns>) -> Self {
        Reader {
            given: options.format.as_ref(),
            schema: Schema::of(options.fields.as_ref()),
            combined: Combined::new(chunk, options.host.as_deref()),
            chunk,
            all_have_strays: OnceCell::new(),
            columns,
        }
    }

    /// Takes the columns for the next lines from `line`, if it names any.
    pub fn note_directive(&mut self, line: &[u8], options: &Options) {
        self.columns = Columns::of_directive(line, options.fields.as_ref()).or(self.columns.take());
    }

    /// Whether lines are tried as combined first: no format is given, and no heading names columns.
    pub fn tries_combined_first(&self) -> bool {
        self.given.is_none() && self.columns.is_none()
    }

    pub fn read<'l>(&self, line: &'l [u8]) -> Option<Entry<'l>> {
        let mut entry = self.unwrapped(line, WRAPPERS, false)?;
        // In one line, a client may have put that address into its user name. In all, it is the client.
        if self.given.is_some() && entry.has_stray_address() && self.all_have_strays() {
            entry = self.unwrapped(line, WRAPPERS, true).unwrap_or(entry);
        }
        split_origins(&mut entry).map(|()| entry)
    }

    fn all_have_strays(&self) -> bool {
        *self.all_have_strays.get_or_init(|| {
            let lines = self.chunk.split(|&byte| byte == b'\n').take(20);
            lines
                .filter_map(|it| self.unwrapped(it, WRAPPERS, false))
                .all(|it| it.has_stray_address())
        })
    }

    /// Reads `line`, or else a line that stands in quotes inside it, or after a prefix.
    fn unwrapped<'l>(&self, line: &'l [u8], wrappers: usize, is_strict: bool) -> Option<Entry<'l>> {
        let inside = || {
            let wrappers = wrappers.checked_sub(1)?;
            let found = wrapping::quoted_values(line).filter_map(|(key, value)| {
                Some((key, self.unwrapped(value.trim_ascii(), wrappers, is_strict)?.into_owned()))
            });
            // Only JSON has batches. Two cells of CSV have no keys to tell them apart.
            Entry::of_alike(found.take(if line.ends_with(b"}") { usize::MAX } else { 1 }))
        };
        // Trying each place is slow, and the counted formats have a tab or two quotes in a row.
        let after_prefix = || {
            if let Some(columns) = self.columns.as_ref().filter(|columns| columns.is_wrapped) {
                return wrapping::after_prefixes(line).find_map(|it| columns.read(it, self.schema));
            }
            memchr(b'\t', line).or_else(|| memmem::find(line, br#"" ""#))?;
            wrapping::after_prefixes(line).find_map(|it| self.counted(it))
        };
        match self.given {
            // Its first field would take a prefix in, so a line counts at once only if it is sound.
            Some(format) => {
                let entry = |request| Entry::Request(GIVEN_FORMAT, request);
                let is_sound =
                    |it: &Request<'_>| format.is_sound(it) && !(is_strict && it.has_stray_address);
                let sound = |line| format.read(line).filter(is_sound).map(entry);
                (sound(line).or_else(inside))
                    .or_else(|| wrapping::after_prefixes(line).find_map(sound))
                    .or_else(|| format.read(line).filter(|_| !is_strict).map(entry))
            }
            None => self.anchored(line).or_else(inside).or_else(after_prefix),
        }
    }

    /// Tries the formats in which something marks the request's place, whatever stands before it.
    fn anchored<'l>(&self, line: &'l [u8]) -> Option<Entry<'l>> {
        let json = || json::read(line, self.schema);
        if line.starts_with(b"{") {
            return json().or_else(|| self.combined.read(line));
        }
        (self.columns.as_ref().and_then(|columns| columns.read(line, self.schema)))
            .or_else(|| self.combined.read(line))
            .or_else(json)
            .or_else(|| haproxy::read(line))
            .or_else(|| self.counted(line))
    }

    /// Tries the formats whose fields are counted from the start of `line`.
    fn counted<'l>(&self, line: &'l [u8]) -> Option<Entry<'l>> {
        let alb = ALB.read(line).filter(|request| ALB.is_sound(request));
        let alb = alb.map(|request| Entry::Request("ALB", request));
        alb.or_else(|| Columns::read_cloudfront(line))
    }
}

/// Load balancers and proxies log the whole URL, of which the host is kept apart.
fn split_origins(entry: &mut Entry<'_>) -> Option<()> {
    let request = match entry {
        Entry::Request(_, request) => request,
        Entry::Other => return Some(()),
        Entry::Batch(all) => return all.iter_mut().try_for_each(split_origins),
    };
    if request.target.starts_with(b"/") || *request.target == *b"*" {
        return Some(());
    }
    let url = SplitUrl::parse(str::from_utf8(&request.target).ok()?).ok()?;
    let (host, path) = (url.origin()?.split_once("://")?.1, url.path());
    let target = format!("{}{path}", if path.starts_with('/') { "" } else { "/" });
    if request.host.is_empty() {
        request.host = host.as_bytes().to_vec().into();
    }
    request.target = target.into_bytes().into();
    Some(())
}
