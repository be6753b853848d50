//! HAProxy's `option httplog`, after any prefix.

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::combined::{last_address, last_word};
use super::values::{address, hex_byte, size, status, target, without_port};
use super::{Bytes, Entry, Request, time};

pub(crate) const HAPROXY: &str = "HAProxy";

pub(super) fn read(line: &[u8]) -> Option<Entry<'_>> {
    let request = memchr_iter(b'[', line).take(20).find_map(|start| from_time(line, start))?;
    Some(Entry::Request(HAPROXY, request))
}

/// Reads `line` if its time starts with the bracket at `start`.
fn from_time(line: &[u8], start: usize) -> Option<Request<'_>> {
    let mut words = line[start..].splitn(12, |&byte| byte == b' ');
    let time = time::any(words.next()?)?;
    // The frontend and the backend come first, and the cookies, state and queues after the size.
    let (timers, answer, length) = (words.nth(2)?, words.next()?, words.next()?);
    let rest = words.nth(5).filter(|_| memchr_iter(b'/', timers).count() == 4)?;
    let (captures, request_line) = rest.split_at(memchr(b'"', rest)?);
    let request_line = &request_line[1..][..memchr(b'"', &request_line[1..])?];
    // With a quote that is doubled or escaped, the line is inside a wrapper.
    if request_line.is_empty() || captures.ends_with(b"\\") {
        return None;
    }
    let client = last_word(line[..start].trim_ascii_end()).1;
    let mut request = Request {
        time: Some(time),
        peer: without_port(client).and_then(last_address).map(|(_, address)| address),
        status: Some(status(answer)?),
        bytes: size(length.strip_prefix(b"+").unwrap_or(length))?,
        target: unescaped(target(request_line)?),
        ..Request::default()
    };
    // The second pair of braces has the response's headers.
    let headers = captures.strip_prefix(b"{").and_then(|it| Some(&it[..memchr(b'}', it)?]));
    for value in headers.unwrap_or_default().split(|&byte| byte == b'|') {
        take_header(&mut request, unescaped(value));
    }
    Some(request)
}

/// Captured headers have no names, so each is known by its form.
fn take_header<'a>(request: &mut Request<'a>, value: Bytes<'a>) {
    let first_word = value.split(|&byte| byte == b' ').next().unwrap_or_default();
    let last_item = &value[memrchr(b',', &value).map_or(0, |at| at + 1)..];
    let is_host = value.contains(&b'.')
        && value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-.:".contains(byte));
    let is_media_type = ["text/", "application/", "image/", "font/", "video/", "*/*"]
        .iter()
        .any(|start| value.starts_with(start.as_bytes()));
    let field = if memmem::find(first_word, b"://").is_some() && first_word.len() == value.len() {
        &mut request.referrer
    } else if address(last_item.trim_ascii()).is_some() && !is_host_and_port(&value) {
        &mut request.forwarded
    } else if is_host {
        &mut request.host
    } else if is_media_type {
        return;
    } else {
        // A product with its version is surely the User-Agent, and a mere word only perhaps.
        if first_word.contains(&b'/') && !request.user_agent.contains(&b'/') {
            request.user_agent = Bytes::default();
        }
        &mut request.user_agent
    };
    if field.is_empty() {
        *field = value;
    }
}

/// An IPv4 address with a port is the `Host` of a server without a name.
fn is_host_and_port(value: &[u8]) -> bool {
    memchr_iter(b':', value).count() == 1 && !value.contains(&b',')
}

/// HAProxy writes `#` and two hex digits for a byte that would disturb the line.
fn unescaped(text: &[u8]) -> Bytes<'_> {
    if memchr(b'#', text).is_none() {
        return text.into();
    }
    let mut pieces = text.split(|&byte| byte == b'#');
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let escape = piece.split_first_chunk().and_then(|(it, rest)| Some((hex_byte(*it)?, rest)));
        let (byte, rest) = escape.unwrap_or((b'#', piece));
        plain.push(byte);
        plain.extend_from_slice(rest);
    }
    plain.into()
}
