//! A shortcut for the line that most logs have throughout: the combined format with no prefix, no
//! user and no escapes. It reads such a line as [`Combined`](super::combined::Combined) would, and
//! takes a fifth off the time of a whole report.

use std::hint::select_unpredictable as select;
use std::net::IpAddr;

use memchr::{memchr, memchr2};

use super::values::{address, is_in_use, present, size, status, target};
use super::{Request, time};

pub(crate) const NAME: &str = "combined";

/// Such as `17/May/2026:10:00:00 +0000`.
type Stamp = [u8; 26];

#[derive(Default)]
pub(crate) struct Usual {
    /// The time of the last line, which the next mostly repeats.
    last: Option<(Stamp, i64)>,
}

impl Usual {
    #[inline(always)]
    pub fn read<'l>(&mut self, line: &'l [u8]) -> Option<Request<'l>> {
        let (peer, rest) = ipv4(line).or_else(|| any_address(line))?;
        let (stamp, rest) = rest.strip_prefix(b" - - [")?.split_first_chunk()?;
        let (request, rest) = up_to_quote(rest.strip_prefix(b"] \"")?)?;
        let (code, rest) = rest.strip_prefix(b" ")?.split_first_chunk::<3>()?;
        let rest = rest.strip_prefix(b" ")?;
        let (bytes, rest) = rest.split_at(rest.iter().position(|&byte| byte == b' ')?);
        let (referrer, rest) = match rest.strip_prefix(b" \"-\"") {
            Some(rest) => (&b""[..], rest),
            None => up_to_quote(rest.strip_prefix(b" \"")?)?,
        };
        let (user_agent, rest) = up_to_quote(rest.strip_prefix(b" \"")?)?;
        // nginx's packaged format has the forwarded addresses next.
        let forwarded = match rest.strip_prefix(b" \"") {
            Some(rest) => up_to_quote(rest)?.0,
            None => b"",
        };
        Some(Request {
            time: Some(self.time(stamp)?),
            peer: Some(peer),
            forwarded: present(forwarded).into(),
            target: target(request).filter(|it| it.starts_with(b"/"))?.into(),
            status: Some(status(code)?),
            bytes: size(bytes)?,
            referrer: referrer.into(),
            user_agent: present(user_agent).into(),
            ..Request::default()
        })
    }

    #[inline(always)]
    fn time(&mut self, stamp: &Stamp) -> Option<i64> {
        if self.last.as_ref().is_none_or(|(last, _)| last != stamp) {
            // The general reader takes the last bracket before the time for its start.
            let time = time::any(stamp).filter(|_| !stamp.contains(&b'['))?;
            self.last = Some((*stamp, time));
        }
        self.last.map(|(_, time)| time)
    }
}

/// The address at the start of `line`, and what follows it.
fn any_address(line: &[u8]) -> Option<(IpAddr, &[u8])> {
    let (client, rest) = line.split_at(memchr(b' ', line)?);
    Some((address(client).filter(is_in_use)?, rest))
}

/// The same for IPv4 without a port, with no branch on how many digits each number has. It takes
/// 3% off a whole report.
#[inline(always)]
fn ipv4(mut rest: &[u8]) -> Option<(IpAddr, &[u8])> {
    let mut octets = [0; 4];
    for (octet, end) in octets.iter_mut().zip(*b"... ") {
        let bytes = rest.first_chunk::<4>()?;
        let [a, b, c] = [0, 1, 2].map(|at| u32::from(bytes[at].wrapping_sub(b'0')));
        let digits = 1 + usize::from(b < 10) + usize::from((b < 10) & (c < 10));
        let number = select(digits == 1, a, select(digits == 2, a * 10 + b, a * 100 + b * 10 + c));
        let is_valid = (a < 10) & ((a > 0) | (digits == 1)) & (bytes[digits] == end);
        *octet = u8::try_from(number).ok().filter(|_| is_valid)?;
        rest = &rest[digits + usize::from(end == b'.')..];
    }
    Some((octets.into(), rest))
}

/// What stands before the first quote and what follows it, unless an escape comes first.
#[inline(always)]
fn up_to_quote(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (value, rest) = text.split_at(memchr2(b'"', b'\\', text)?);
    Some((value, rest.strip_prefix(b"\"")?))
}

#[cfg(test)]
mod tests {
    use super::super::{Entry, Reader};
    use super::*;

    #[test]
    fn the_shortcut_reads_what_the_general_reader_does() {
        let line = r#"192.0.2.1 - - [17/May/2026:10:00:00 +0200] "GET /a?b HTTP/1.1" 200 12 "-" "Bot/1" "::1""#;
        let pieces =
            ["", " ", "\t", "\"", "\"\"", "\\", "-", "[", "]", "] \"", ",", ":", "0", "x", "{"];
        let (options, mut usual, mut taken) = (crate::Options::default(), Usual::default(), 0);
        let edits = (0..=line.len()).flat_map(|at| [0, 1, 2, 3, 8, 17].map(|cut| (at, at + cut)));
        for ((from, to), piece) in edits.flat_map(|edit| pieces.map(|piece| (edit, piece))) {
            let line = [&line[..from], piece, line.get(to..).unwrap_or_default()].concat();
            let Some(request) = usual.read(line.trim().as_bytes()) else { continue };
            let general = Reader::new(&options, line.as_bytes(), None).read(line.trim().as_bytes());
            let entry = Some(Entry::Request(NAME, request));
            assert_eq!(format!("{entry:?}"), format!("{general:?}"), "{line}");
            taken += 1;
        }
        assert!(taken > 1000, "{taken}");
    }

    #[test]
    fn addresses_are_those_of_the_standard_library() {
        let odd = ["", "00", "01", "012", "0000", "1000", "1a", "a", "-1", "1.", "1:80"];
        for number in (0..300).map(|it| it.to_string()).chain(odd.map(String::from)) {
            for text in [format!("{number}.2.3.4"), format!("1.2.3.{number}")] {
                let line = format!("{text} - - ");
                let expected = text.parse().ok().map(|address| (address, &b" - - "[..]));
                assert_eq!(ipv4(line.as_bytes()), expected, "{text}");
            }
        }
    }
}
