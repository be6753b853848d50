//! Reads a line by a [`LogFormat`].

use jiff::fmt::strtime::BrokenDownTime;
use memchr::{memchr, memchr2, memmem, memrchr_iter};

use super::{Field, LogFormat};
use crate::format::values::{
    address, hex_byte, is_in_use, present, size, status, target, with_query, without_port,
};
use crate::format::{Bytes, Request, time};

/// A User-Agent without quotes may be followed by so many words of other fields.
const WORDS_AFTER_AGENT: usize = 64;

/// What has been read of a line.
#[derive(Default)]
struct Progress<'a> {
    request: Request<'a>,
    query: &'a [u8],
    /// The pieces of the time, each followed by `|`.
    time: Vec<u8>,
}

impl LogFormat {
    pub(in crate::format) fn read<'a>(&self, line: &'a [u8]) -> Option<Request<'a>> {
        let mut progress = Progress::default();
        let rest = self.read_from(0, line.strip_prefix(&self.start[..])?, &mut progress, true)?;
        let Progress { mut request, query, time } = progress;
        if let Some(more) = rest.strip_prefix(b" \"") {
            // After the size, that is a longer layout's line, cut short.
            if self.fields.last().is_some_and(|(field, _)| *field == Field::Size) {
                return None;
            }
            // nginx's packaged format has the forwarded addresses next.
            if request.forwarded.is_empty() {
                request.forwarded = present(more.split(|&byte| byte == b'"').next()?).into();
            }
        }
        if !self.time_format.is_empty() {
            request.time = time::formatted(&self.time_format, &time);
        }
        request.target = with_query(request.target, query);
        Some(request)
    }

    /// Whether `request` has the client's address, if this layout has it.
    pub(in crate::format) fn is_sound(&self, request: &Request<'_>) -> bool {
        request.peer.as_ref().is_some_and(is_in_use)
            || !self.has(|it| matches!(it, Field::Client | Field::ClientAndPort | Field::Clients))
    }

    /// Reads the fields from the `first` on, and returns what follows the last.
    fn read_from<'a>(
        &self,
        first: usize,
        mut rest: &'a [u8],
        progress: &mut Progress<'a>,
        may_retry: bool,
    ) -> Option<&'a [u8]> {
        for (number, (field, end)) in self.fields.iter().enumerate().skip(first) {
            let is_last = number + 1 == self.fields.len();
            // Without quotes, a User-Agent is as long as the fields after it allow.
            if *field == Field::UserAgent && end.starts_with(b" ") && !is_last && may_retry {
                let ends = memrchr_iter(b' ', rest).take(WORDS_AFTER_AGENT);
                let mut ends = ends.filter(|&at| !rest[..at].ends_with(b","));
                return ends.find_map(|at| {
                    let after = rest[at..].strip_prefix(&end[..])?;
                    progress.take(field, &rest[..at], true)?;
                    self.read_from(number + 1, after, progress, false)
                });
            }
            let (length, is_escaped) = value_length(field, rest, end, is_last)?;
            progress.take(field, &rest[..length], is_escaped)?;
            rest = &rest[length + end.len()..];
        }
        Some(rest)
    }
}

impl<'a> Progress<'a> {
    /// Gives `None` if the value cannot be this field's, so that the line is not in this layout.
    fn take(&mut self, field: &Field, value: &'a [u8], is_escaped: bool) -> Option<()> {
        let text = |value: &'a [u8]| if is_escaped { unescaped(value) } else { value.into() };
        let request = &mut self.request;
        match field {
            Field::Client => request.peer = address(value),
            Field::ClientAndPort => request.peer = without_port(value).and_then(address),
            Field::Clients => request.set_clients(value),
            Field::Forwarded => request.forwarded = text(present(value)),
            Field::Host => request.host = text(present(value)),
            Field::Time | Field::LocalTime => request.time = Some(time::any(value)?),
            Field::TimePiece(_) => self.time.extend(value.iter().chain(b"|")),
            Field::RequestLine => request.target = text(target(value)?),
            Field::Target | Field::Path => request.target = text(value),
            Field::Query => self.query = value,
            Field::Status => request.status = Some(status(value)?),
            Field::Size => request.bytes = size(value)?,
            Field::Referrer => request.referrer = text(present(value)),
            Field::UserAgent => request.user_agent = text(present(value)),
            Field::User => {
                let mut words = value.split(|&byte| byte == b' ');
                request.has_stray_address |= words.any(|word| address(word).is_some());
            }
            Field::Fraction | Field::Other => {}
        }
        Some(())
    }
}

/// The length of the value with which `text` starts, and whether it may have escapes. `end` follows it.
fn value_length(field: &Field, text: &[u8], end: &[u8], is_last: bool) -> Option<(usize, bool)> {
    if end.first().is_some_and(|&first| first == b'"') && !matches!(field, Field::TimePiece(_)) {
        return find_end(text, end, 0);
    }
    // So much of the text belongs to the value, whatever it has in it.
    let least = match field {
        Field::TimePiece(format) => {
            let (_, length) = BrokenDownTime::parse_prefix(format, text).ok()?;
            return text[length..].starts_with(end).then_some((length, false));
        }
        Field::Fraction if end.is_empty() => {
            return Some((text.iter().take_while(|byte| byte.is_ascii_digit()).count(), false));
        }
        Field::LocalTime if matches!(text.get(20..22), Some(b" +" | b" -")) => 22,
        Field::RequestLine => memmem::find(text, b" HTTP/").map_or(0, |at| at + 1),
        _ => 0,
    };
    let up_to = |length: Option<usize>| Some((length.unwrap_or(text.len()), true));
    match field {
        _ if !end.is_empty() => find_end(text, end, least),
        // A path follows without a gap.
        _ if !is_last => Some((memchr(b'/', text)?, false)),
        Field::UserAgent => up_to(memchr(b'\t', text)),
        _ => {
            let ends = [b" ", b"\t"].map(|end| find_end(text, end, least).map(|(at, _)| at));
            up_to(ends.into_iter().flatten().min())
        }
    }
}

/// Where `end` first stands from `at` on, and whether there are escapes before it.
fn find_end(text: &[u8], end: &[u8], mut at: usize) -> Option<(usize, bool)> {
    let (first, mut is_escaped) = (*end.first()?, false);
    loop {
        // Most fields are a few bytes long, and so is each end: a call would cost more than a look.
        let rest = text.get(at..)?;
        let near = rest.iter().take(5).position(|&byte| byte == first || byte == b'\\');
        at += near.or_else(|| memchr2(first, b'\\', rest))?;
        let is_end = end.iter().enumerate().all(|(i, byte)| text.get(at + i) == Some(byte));
        if is_end && !(first == b' ' && is_inside_list(text, at)) {
            return Some((at, is_escaped));
        }
        is_escaped |= text[at] == b'\\';
        at += 1 + usize::from(text[at] == b'\\' && first == b'"');
    }
}

/// nginx joins addresses with `, `, and what it tried upstream with ` : ` too.
fn is_inside_list(text: &[u8], space: usize) -> bool {
    let (before, after) = text.split_at(space);
    let is_in_path = before.starts_with(b"/") || before.starts_with(b"http");
    !is_in_path && (before.ends_with(b",") || before.ends_with(b" :") || after.starts_with(b" : "))
}

fn unescaped(text: &[u8]) -> Bytes<'static> {
    let (mut plain, mut rest) = (Vec::with_capacity(text.len()), text);
    while let Some((&byte, after)) = rest.split_first() {
        let (byte, after) = match (byte, after) {
            (b'\\', [b'x', high, low, more @ ..]) => {
                hex_byte([*high, *low]).map_or((byte, after), |byte| (byte, more))
            }
            (b'\\', [escaped @ (b'"' | b'\\' | b'/'), more @ ..]) => (*escaped, more),
            _ => (byte, after),
        };
        plain.push(byte);
        rest = after;
    }
    plain.into()
}
