//! The common and combined formats of Apache and nginx, after any prefix.
//!
//! A line is found by its time in brackets, and the client is read backwards from there. Read from
//! the start, a word of a collector's prefix would pass for the client or the host.

use std::cell::OnceCell;
use std::net::IpAddr;
use std::sync::LazyLock;

use memchr::{memchr_iter, memmem, memrchr, memrchr2};

use super::values::{address, is_in_use};
use super::{Entry, LogFormat, Request, time};

/// What follows the time, with the format's name without and with a host.
static TAILS: LazyLock<[([&str; 2], LogFormat); 3]> = LazyLock::new(|| {
    [
        (["combined", "vhost_combined"], r#""%r" %>s %b "%{Referer}i" "%{User-Agent}i""#),
        // People put the time that a request took, or its host, in the middle.
        (["combined", "vhost_combined"], r#""%r" %>s %b $other "%{Referer}i" "%{User-Agent}i""#),
        (["common", "vhost_common"], r#""%r" %>s %b"#),
    ]
    .map(|(names, layout)| (names, LogFormat::built_in(layout)))
});

/// Envoy has its time in brackets too, but nothing before it.
static ENVOY: LazyLock<LogFormat> = LazyLock::new(|| {
    LogFormat::built_in(
        r#""$request" $status $flags $received $bytes_sent $duration $upstream "$http_x_forwarded_for" "$http_user_agent" "$id" "$host""#,
    )
});

/// So many brackets of a line are tried, and so many lines show what a chunk's prefix is like.
const TRIES: usize = 20;

pub(super) struct Combined<'a> {
    chunk: &'a [u8],
    /// The host that was asked for, which counts as one whatever it looks like.
    wanted_host: Option<&'a str>,
    prefix_looks_like_client: OnceCell<bool>,
}

impl<'a> Combined<'a> {
    pub fn new(chunk: &'a [u8], wanted_host: Option<&'a str>) -> Self {
        Combined { chunk, wanted_host, prefix_looks_like_client: OnceCell::new() }
    }

    pub fn read<'l>(&self, line: &'l [u8]) -> Option<Entry<'l>> {
        let (head, time, tail) = split(line)?;
        if head.last() != Some(&b'-')
            && client_places(head).next().is_none()
            && let Some(request) = ENVOY.read(tail)
        {
            return Some(Entry::Request("Envoy", Request { time: Some(time), ..request }));
        }
        let (names, mut request) =
            TAILS.iter().find_map(|(names, it)| Some((names, it.read(tail)?)))?;
        request.time = Some(time);
        let before = read_clients(self.up_to_client(head)?, &mut request);
        request.host = self.host(before).unwrap_or_default().into();
        Some(Entry::Request(names[usize::from(!request.host.is_empty())], request))
    }

    /// `head` without the ident and the user at its end.
    fn up_to_client<'l>(&self, head: &'l [u8]) -> Option<&'l [u8]> {
        let plain = head.strip_suffix(b" - -");
        if let Some(client) = plain.filter(|it| memrchr(b' ', it).is_none()) {
            return Some(client);
        }
        let mut places = client_places(head);
        match (places.next(), places.last()) {
            // Any client can choose its user name, and may put another's address there.
            (Some(first), Some(_)) if !self.prefix_looks_like_client() => Some(first),
            (_, Some(place)) | (Some(place), None) => Some(place),
            (None, None) => plain.or_else(|| head.rsplitn(3, |&byte| byte == b' ').nth(2)),
        }
    }

    /// Whether every line has two possible clients, so that the first must be a collector's.
    fn prefix_looks_like_client(&self) -> bool {
        *self.prefix_looks_like_client.get_or_init(|| {
            let mut heads = self.chunk.split(|&byte| byte == b'\n').take(TRIES).filter_map(split);
            heads.all(|(head, ..)| client_places(head).nth(1).is_some())
        })
    }

    /// The word before the client, if it is a virtual host and not the end of a prefix.
    fn host<'l>(&self, before: &'l [u8]) -> Option<&'l [u8]> {
        let (prefix, word) = last_word(before.strip_suffix(b" ")?);
        let word = str::from_utf8(word).ok()?;
        let with_port = word.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        let name = with_port.map_or(word, |(name, _)| name);
        let is_name =
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
        let is_domain = name == "localhost"
            || name.rsplit_once('.').is_some_and(|(_, last)| {
                last.len() > 1
                    && last.starts_with(|c: char| c.is_ascii_alphabetic())
                    && !["log", "access", "service", "stdout"].contains(&last)
            });
        let is_host = match with_port {
            Some((_, "80" | "443" | "8080" | "8443")) => true,
            Some((_, "514" | "601" | "6514")) => false,
            // A syslog prefix has the machine's name too, but before the tag and its colon.
            _ => is_domain && matches!(prefix.trim_ascii_end(), [] | [.., b':' | b'|']),
        };
        let is_wanted = self.wanted_host.is_some_and(|host| host.eq_ignore_ascii_case(name));
        (is_name && is_host || is_wanted).then_some(word.as_bytes())
    }
}

/// What stands before the time, the time, and what follows it from the request on.
fn split(line: &[u8]) -> Option<(&[u8], i64, &[u8])> {
    memchr_iter(b']', line).take(TRIES).find_map(|end| {
        let tail = line[end + 1..].strip_prefix(b" ")?;
        // With a doubled quote, the line is inside a cell of CSV.
        if !tail.starts_with(b"\"") || tail.starts_with(b"\"\"") && !tail.starts_with(b"\"\" ") {
            return None;
        }
        let start = memrchr(b'[', &line[..end])?;
        Some((line[..start].trim_ascii_end(), time::any(&line[start + 1..end])?, tail))
    })
}

/// Each start of `head` that ends with an address, and is followed by an empty ident.
fn client_places(head: &[u8]) -> impl Iterator<Item = &[u8]> {
    let starts = memmem::find_iter(head, b" - ").take(TRIES).map(|end| &head[..end]);
    starts.filter(|start| last_address(last_word(start).1).is_some())
}

/// Reads the client, or the list of forwarded addresses, at the end of `text`. Returns what is before.
fn read_clients<'l>(text: &'l [u8], request: &mut Request<'l>) -> &'l [u8] {
    let (mut before, word) = last_word(text);
    let Some((start, peer)) = last_address(word) else { return before };
    (request.peer, before) = (Some(peer), &text[..before.len() + start]);
    let end = before.trim_ascii_end().len().saturating_sub(1);
    while let Some(rest) = before.trim_ascii_end().strip_suffix(b",") {
        let start = memrchr2(b' ', b',', rest).map_or(0, |at| at + 1);
        let Some((skipped, _)) = last_address(&rest[start..]) else { break };
        before = &rest[..start + skipped];
        request.forwarded = text[before.len()..end].into();
    }
    before
}

pub(super) fn last_word(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(memrchr2(b' ', b'\t', text).map_or(0, |at| at + 1))
}

/// The address with which `word` ends, as in `access.log:192.0.2.1`, and where it starts.
pub(super) fn last_address(word: &[u8]) -> Option<(usize, IpAddr)> {
    const LONGEST: usize = "[0000:0000:0000:0000:0000:ffff:255.255.255.255]:65535".len();
    let starts = word.len().saturating_sub(LONGEST)..word.len();
    // `docker compose` ends its coloured prefix with a reset.
    let is_start = |before: &[u8]| {
        !before.last().is_some_and(u8::is_ascii_alphanumeric) || before.ends_with(b"[0m")
    };
    let mut starts = starts.filter(|&at| is_start(&word[..at]));
    starts.find_map(|at| Some((at, address(&word[at..]).filter(is_in_use)?)))
}
