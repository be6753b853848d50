//! The single values of a line, which the formats write alike.

use std::net::{IpAddr, SocketAddr};

use memchr::{memchr, memrchr};

use super::{Bytes, Request};

/// `-` stands for nothing.
pub(super) fn present(value: &[u8]) -> &[u8] {
    if value == b"-" { b"" } else { value }
}

pub(super) fn number(text: &[u8]) -> Option<u64> {
    let digit =
        |sum: u64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + u64::from(byte - b'0'));
    (1..=15).contains(&text.len()).then(|| text.iter().try_fold(0, digit))?
}

pub(super) fn status(text: &[u8]) -> Option<u16> {
    match text {
        b"-" | b"0" | b"-1" => Some(0),
        _ => number(text).filter(|_| text.len() == 3).map(|status| status as u16),
    }
}

pub(super) fn size(text: &[u8]) -> Option<u64> {
    if matches!(text, b"-" | b"-1") { Some(0) } else { number(text) }
}

/// An address, with or without a port.
pub(crate) fn address(text: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(text).ok()?;
    let address = text.parse().ok().or_else(|| text.parse().ok().map(|at: SocketAddr| at.ip()));
    address.map(|address: IpAddr| address.to_canonical())
}

/// With the end of a prefix, `12:2001:db8::1` is a valid address too, but none that is in use.
pub(super) fn is_in_use(address: &IpAddr) -> bool {
    match address {
        IpAddr::V4(_) => true,
        IpAddr::V6(v6) => matches!(v6.segments()[0], 0 | 0x64 | 0x2000..0x4000 | 0xFC00..),
    }
}

/// `text` without the port that follows its last colon, as it does even after a bare IPv6 address.
pub(super) fn without_port(text: &[u8]) -> Option<&[u8]> {
    let host = &text[..memrchr(b':', text)?];
    Some(host.strip_prefix(b"[").and_then(|host| host.strip_suffix(b"]")).unwrap_or(host))
}

/// The middle of `GET /a b HTTP/1.1`.
pub(super) fn target(line: &[u8]) -> Option<&[u8]> {
    // A client that hung up, or took the server for a proxy, asked for no URL.
    if matches!(line, b"" | b"-" | b"<BADREQ>") || line.starts_with(b"CONNECT ") {
        return Some(b"*");
    }
    // With a second quote before it, the line is inside a cell of CSV.
    let rest = &line[memchr(b' ', line).filter(|_| line[0] != b'"')? + 1..];
    let protocol = memrchr(b' ', rest).filter(|&at| rest[at..].starts_with(b" HTTP/"));
    Some(&rest[..protocol.unwrap_or(rest.len())])
}

pub(super) fn with_query<'a>(path: Bytes<'a>, query: &[u8]) -> Bytes<'a> {
    match present(query.strip_prefix(b"?").unwrap_or(query)) {
        b"" => path,
        _ if path.contains(&b'?') => path,
        query => [&path, &b"?"[..], query].concat().into(),
    }
}

/// The byte that two hex digits stand for.
pub(super) fn hex_byte(digits: [u8; 2]) -> Option<u8> {
    let [high, low] = digits.map(|digit| char::from(digit).to_digit(16));
    Some((high? * 16 + low?) as u8)
}

impl Request<'_> {
    /// Takes a list of forwarded addresses that stands in the client's place. Its last address is
    /// as good as the peer's.
    pub(super) fn set_clients(&mut self, list: &[u8]) {
        let mut parts = list.rsplitn(2, |&byte| byte == b',');
        self.peer = parts.next().and_then(|last| address(last.trim_ascii()));
        if let Some(others) = parts.next() {
            self.forwarded = others.to_vec().into();
        }
    }
}
