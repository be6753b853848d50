//! The W3C extended format of IIS and CloudFront, whose columns a `#Fields:` line names.

use std::sync::LazyLock;

use percent_encoding::percent_decode;

use super::{Bytes, Request, address, present, size, status, time, with_query};

/// CloudFront's, as far as they are needed, for lines that were parted from their header.
const CLOUDFRONT: &[u8] = b"#Fields: date time x-edge-location sc-bytes c-ip cs-method cs(Host) \
    cs-uri-stem sc-status cs(Referer) cs(User-Agent) cs-uri-query cs(Cookie) x-edge-result-type \
    x-edge-request-id x-host-header cs-protocol cs-bytes time-taken x-forwarded-for";

/// The columns' names in lower case.
#[derive(Clone, Debug)]
pub(crate) struct Columns(Vec<Vec<u8>>);

impl Columns {
    pub const START: &[u8] = b"#Fields:";

    pub fn of(line: &[u8]) -> Option<Self> {
        let names = line
            .strip_prefix(Self::START)?
            .split(u8::is_ascii_whitespace)
            .filter(|name| !name.is_empty());
        Some(Columns(names.map(<[u8]>::to_ascii_lowercase).collect()))
    }

    pub(super) fn cloudfront() -> &'static Self {
        static COLUMNS: LazyLock<Columns> =
            LazyLock::new(|| Columns::of(CLOUDFRONT).unwrap_or(Columns(Vec::new())));
        &COLUMNS
    }

    pub(super) fn parse<'a>(&self, line: &'a [u8]) -> Option<(&'static str, Request<'a>)> {
        let is_cloudfront = line.contains(&b'\t');
        // CloudFront encodes every value once more; IIS only writes `+` for a space.
        let exact = |value: &'a [u8]| -> Bytes<'a> {
            if is_cloudfront { percent_decode(value).into() } else { value.into() }
        };
        let spaced = |value: &'a [u8]| -> Bytes<'a> {
            if is_cloudfront {
                exact(value)
            } else {
                value.iter().map(|&b| if b == b'+' { b' ' } else { b }).collect()
            }
        };
        let (mut request, mut rest) = (Request::default(), Some(line));
        let (mut date, mut clock, mut query) = (None, &b"00:00:00"[..], Bytes::default());
        for name in &self.0 {
            let value;
            (value, rest) = next_value(rest?, if is_cloudfront { b'\t' } else { b' ' })?;
            match &name[..] {
                b"date" => date = Some(value),
                b"time" => clock = value,
                b"c-ip" => request.peer = address(value),
                b"x-forwarded-for" | b"cs(x-forwarded-for)" => {
                    request.forwarded = spaced(present(value));
                }
                b"x-host-header" => request.host = present(value).into(),
                b"cs-host" | b"cs(host)" if request.host.is_empty() => {
                    request.host = present(value).into();
                }
                b"cs-uri-stem" | b"cs-uri" => request.target = exact(value),
                b"cs-uri-query" => query = exact(value),
                b"sc-status" => request.status = status(value)?,
                b"sc-bytes" => request.bytes = size(value)?,
                b"cs(referer)" => request.referrer = exact(present(value)),
                b"cs(user-agent)" => request.user_agent = spaced(present(value)),
                _ => {}
            }
        }
        if let Some(date) = date {
            request.time = Some(time::iso(&[date, b"T", clock, b"Z"].concat())?);
        }
        request.target = with_query(request.target, &query);
        Some((if is_cloudfront { "CloudFront" } else { "IIS" }, request))
    }
}

/// A value without its quotes, and what follows its separator if it has one.
fn next_value(text: &[u8], separator: u8) -> Option<(&[u8], Option<&[u8]>)> {
    let (text, end, gap) = match text.strip_prefix(b"\"").filter(|_| separator == b' ') {
        Some(quoted) => (quoted, memchr::memchr(b'"', quoted)?, 2),
        None => (text, memchr::memchr(separator, text).unwrap_or(text.len()), 1),
    };
    Some((&text[..end], text.get(end + gap..)))
}
