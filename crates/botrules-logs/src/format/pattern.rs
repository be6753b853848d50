//! Layouts that are given by nginx's `log_format` or Apache's `LogFormat`.

use std::str::FromStr;

use memchr::{memchr, memchr2};

use super::{Bytes, Request, address, present, size, status, time, with_query};

/// A layout of lines, from a format string of nginx or Apache. Further fields may follow.
#[derive(Clone, Debug)]
pub struct LogFormat {
    start: Vec<u8>,
    /// Each field, and the text that ends it.
    fields: Vec<(Field, Vec<u8>)>,
}

/// Why a format string cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It has no field with the URL.
    #[error("it has no request: one of $request, $request_uri, %r or %U")]
    NoRequest,
    /// Two fields have nothing between them.
    #[error("two of its fields have nothing between them")]
    Ambiguous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Client,
    /// With a port after the last colon, even in IPv6.
    ClientAndPort,
    /// The forwarded addresses in the client's place. The last is as good as the peer.
    Clients,
    Ident,
    Forwarded,
    Host,
    Time,
    RequestLine,
    Target,
    Query,
    Status,
    Size,
    Referrer,
    UserAgent,
    Other,
}

fn field(name: &str) -> Field {
    match name {
        "remote_addr" | "%h" | "%a" | "%{c}a" | "%{c}h" => Field::Client,
        "remote_addr_and_port" => Field::ClientAndPort,
        "%l" => Field::Ident,
        "http_x_forwarded_for" | "http_x_real_ip" | "http_cf_connecting_ip" => Field::Forwarded,
        "host" | "http_host" | "server_name" | "%v" | "%V" => Field::Host,
        "time_local" | "time_iso8601" | "msec" | "%t" | "%{sec}t" | "%{msec}t" | "%{usec}t" => {
            Field::Time
        }
        "request" | "%r" => Field::RequestLine,
        "request_uri" | "uri" | "%U" => Field::Target,
        "args" | "query_string" | "%q" => Field::Query,
        "status" | "%s" => Field::Status,
        "body_bytes_sent" | "bytes_sent" | "%b" | "%B" | "%O" => Field::Size,
        "http_referer" => Field::Referrer,
        "http_user_agent" => Field::UserAgent,
        _ => match name.strip_prefix("%{").and_then(|name| name.strip_suffix("}i")) {
            Some(header) => field(&format!("http_{}", header.to_lowercase().replace('-', "_"))),
            None if name.starts_with("%{") && name.ends_with("}t") && !name.contains("_frac") => {
                Field::Time
            }
            None => Field::Other,
        },
    }
}

/// The name of the variable or directive that `text` starts with, and what follows.
fn variable(text: &str) -> Option<(String, &str)> {
    if let Some(rest) = text.strip_prefix("${") {
        return rest.split_once('}').map(|(name, rest)| (name.to_owned(), rest));
    } else if let Some(rest) = text.strip_prefix('$') {
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
        return (end > 0).then(|| (rest[..end].to_owned(), &rest[end..]));
    }
    let rest = text
        .strip_prefix('%')?
        .trim_start_matches(|c: char| c.is_ascii_digit() || "<>!,".contains(c));
    let letter = if rest.starts_with('{') { rest.find('}')? + 1 } else { 0 };
    let is_letter = rest[letter..].starts_with(|c: char| c.is_ascii_alphabetic());
    is_letter.then(|| (format!("%{}", &rest[..=letter]), &rest[letter + 1..]))
}

impl FromStr for LogFormat {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        // As it stands in a configuration file; and a path with its query is one field.
        let text = text
            .replace("\\\"", "\"")
            .replace("\\t", "\t")
            .replace("%U%q", "%U")
            .replace("$uri$is_args$args", "$uri");
        let text = text.replace("%t", "[%t]");
        let (mut format, mut rest) = (LogFormat { start: Vec::new(), fields: Vec::new() }, &*text);
        while let Some(first) = rest.chars().next() {
            if let Some((name, after)) = variable(rest) {
                if format.fields.last().is_some_and(|(_, end)| end.is_empty()) {
                    return Err(FormatError::Ambiguous);
                }
                format.fields.push((field(&name), Vec::new()));
                rest = after;
            } else {
                let literal = format.fields.last_mut().map_or(&mut format.start, |(_, end)| end);
                literal.extend(first.to_string().bytes());
                rest = &rest[first.len_utf8()..];
            }
        }
        if !format.fields.iter().any(|(f, _)| matches!(f, Field::Client | Field::ClientAndPort))
            && let Some((field, _)) = format.fields.iter_mut().find(|(f, _)| *f == Field::Forwarded)
        {
            *field = Field::Clients;
        }
        let has_request =
            format.fields.iter().any(|(f, _)| matches!(f, Field::RequestLine | Field::Target));
        if has_request { Ok(format) } else { Err(FormatError::NoRequest) }
    }
}

impl LogFormat {
    pub(super) fn parse<'a>(&self, line: &'a [u8]) -> Option<Request<'a>> {
        let (mut request, mut rest, mut query) =
            (Request::default(), line.strip_prefix(&self.start[..])?, &b""[..]);
        for (field, end) in &self.fields {
            let (value, is_escaped, after) = split(rest, end, *field == Field::Clients)?;
            let text = || if is_escaped { unescaped(value) } else { present(value).into() };
            rest = after;
            match field {
                Field::Client => request.peer = address(value),
                Field::ClientAndPort => {
                    request.peer = address(value)
                        .filter(|_| value[0] == b'[')
                        .or_else(|| address(&value[..memchr::memrchr(b':', value)?]));
                }
                Field::Clients => {
                    let mut parts = value.rsplitn(2, |&byte| byte == b',');
                    request.peer = address(parts.next()?.trim_ascii());
                    request.forwarded = parts.next().unwrap_or_default().into();
                }
                // An address here is the client of a layout that starts with the host.
                Field::Ident if value != b"-" && address(value).is_some() => return None,
                Field::Forwarded => request.forwarded = text(),
                Field::Host => request.host = text(),
                Field::Time => request.time = Some(time::any(value)?),
                Field::RequestLine if is_escaped => request.target = unescaped(target(value)?),
                Field::RequestLine => request.target = target(value)?.into(),
                Field::Target => request.target = text(),
                Field::Query => query = value,
                Field::Status => request.status = status(value)?,
                Field::Size => request.bytes = size(value)?,
                Field::Referrer => request.referrer = text(),
                Field::UserAgent => request.user_agent = text(),
                Field::Ident | Field::Other => {}
            }
        }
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
        request.target = with_query(request.target, query);
        Some(request)
    }
}

/// The value up to `end`, whether it has escapes, and what follows `end`.
fn split<'a>(text: &'a [u8], end: &[u8], is_list: bool) -> Option<(&'a [u8], bool, &'a [u8])> {
    let Some(&first) = end.first() else {
        let (value, rest) = text.split_at(memchr2(b' ', b'\t', text).unwrap_or(text.len()));
        return Some((value, false, rest));
    };
    let (mut at, mut is_escaped) = (0, false);
    loop {
        // Most fields are a few bytes long, and so is each end: a call would cost more than a look.
        let rest = text.get(at..)?;
        let near = rest.iter().take(5).position(|&byte| byte == first || byte == b'\\');
        at += near.or_else(|| memchr2(first, b'\\', rest))?;
        let is_end = end.iter().enumerate().all(|(i, byte)| text.get(at + i) == Some(byte));
        if is_end && !(is_list && first == b' ' && text[..at].ends_with(b",")) {
            return Some((&text[..at], is_escaped, &text[at + end.len()..]));
        }
        is_escaped |= text[at] == b'\\';
        at += 1 + usize::from(text[at] == b'\\' && first == b'"');
    }
}

/// The middle of `GET /a b HTTP/1.1`.
fn target(line: &[u8]) -> Option<&[u8]> {
    // A client that hung up, or took the server for a proxy, asked for no URL.
    if present(line).is_empty() || line.starts_with(b"CONNECT ") {
        return Some(b"*");
    }
    let rest = &line[memchr(b' ', line)? + 1..];
    let protocol = memchr::memrchr(b' ', rest).filter(|&at| rest[at..].starts_with(b" HTTP/"));
    Some(&rest[..protocol.unwrap_or(rest.len())])
}

fn unescaped(text: &[u8]) -> Bytes<'static> {
    let (mut plain, mut rest) = (Vec::with_capacity(text.len()), text);
    let hex = |digits: &[u8]| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
    while let Some((&byte, after)) = rest.split_first() {
        let (byte, after) = match (byte, after) {
            (b'\\', [b'x', high, low, more @ ..]) => {
                hex(&[*high, *low]).map_or((byte, after), |byte| (byte, more))
            }
            (b'\\', [escaped @ (b'"' | b'\\' | b'/'), more @ ..]) => (*escaped, more),
            _ => (byte, after),
        };
        plain.push(byte);
        rest = after;
    }
    plain.into()
}
