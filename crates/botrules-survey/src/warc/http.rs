//! An HTTP response as an archive has it.

use botrules::SIZE_LIMIT;
use botrules_fetch::Codings;
use std::borrow::Cow;

use super::fields::Fields;

pub(super) struct Response<'a> {
    pub status: u16,
    pub fields: Fields<'a>,
    /// `None` where the head is cut.
    payload: Option<&'a [u8]>,
}

impl<'a> Response<'a> {
    pub fn parse(mut block: &'a [u8]) -> Option<Self> {
        loop {
            let (fields, payload) = Fields::split(block).unzip();
            let fields = fields.unwrap_or(Fields::whole(block));
            let line = String::from_utf8_lossy(fields.first_line().strip_prefix(b"HTTP/")?);
            let status = line.split_whitespace().nth(1)?.parse().ok()?;
            match (status, payload) {
                (100..200, Some(next)) if next.starts_with(b"HTTP/") => block = next,
                _ => return Some(Response { status, fields, payload }),
            }
        }
    }

    /// The body, to one byte past the size limit; `None` if it is cut before that, or corrupt.
    ///
    /// Many archives keep the headers of a coding that they have undone, so the bytes decide.
    pub fn body(&self) -> Option<Vec<u8>> {
        let list = |name| self.fields.all(name).collect::<Vec<_>>().join(",").to_ascii_lowercase();
        let (payload, transfer) = (self.payload?, list("transfer-encoding"));
        let codings =
            Codings::parse([&*format!("{},{transfer}", list("content-encoding"))]).ok()?;
        let is_recoded = !codings.is_empty()
            || transfer.contains("chunked")
            || !list("x-crawler-content-encoding").is_empty();
        let promised = self.fields.get("content-length").and_then(|len| len.parse::<usize>().ok());
        if !is_recoded && promised.is_some_and(|len| payload.len() < len.min(SIZE_LIMIT)) {
            return None;
        }
        let mut body = Cow::Borrowed(payload);
        let is_cut_head = !payload.is_empty() && payload.iter().all(u8::is_ascii_hexdigit);
        if transfer.contains("chunked") && (is_cut_head || chunk_head(payload).is_some()) {
            body = dechunk(payload)?.into();
        }

        let is_text = || !body.iter().take(512).any(|byte| matches!(byte, 0..9 | 14..27 | 31));
        match (!codings.is_empty()).then(|| codings.decode(&body, SIZE_LIMIT + 1)) {
            // Deflate and Brotli have no signature, and a line of text may pass for an empty stream.
            Some(Ok(bytes)) if !bytes.is_empty() || !is_text() || body.len() < 8 => Some(bytes),
            Some(_) if !is_text() => None,
            _ => Some(body[..body.len().min(SIZE_LIMIT + 1)].to_vec()),
        }
    }
}

/// A chunk's length, and what follows that line.
fn chunk_head(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (line, rest) = bytes.split_at(memchr::memchr(b'\n', bytes)? + 1);
    let digits = str::from_utf8(line).ok()?.split(';').next()?.trim();
    Some((usize::from_str_radix(digits, 16).ok()?, rest))
}

fn dechunk(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    while body.len() <= SIZE_LIMIT {
        let (len @ 1.., after) = chunk_head(rest)? else { break };
        let (chunk, after) = after.split_at(len.min(after.len()));
        body.extend(chunk);
        rest = after.trim_ascii_start();
    }
    Some(body)
}
