//! An HTTP response as an archive has it.

use std::borrow::Cow;
use std::io::{self, Read};

use botrules::SIZE_LIMIT;
use flate2::bufread::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};

use super::fields::Fields;

/// A proxy may pack what is packed; more layers serve only to make work.
const LAYER_LIMIT: usize = 2;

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
        let codings = format!("{},{transfer}", list("content-encoding"));
        let is_recoded = codings != "," || !list("x-crawler-content-encoding").is_empty();
        let promised = self.fields.get("content-length").and_then(|len| len.parse::<usize>().ok());
        if !is_recoded && promised.is_some_and(|len| payload.len() < len.min(SIZE_LIMIT)) {
            return None;
        }
        let mut body = Cow::Borrowed(payload);
        let is_cut_head = !payload.is_empty() && payload.iter().all(u8::is_ascii_hexdigit);
        if transfer.contains("chunked") && (is_cut_head || chunk_head(payload).is_some()) {
            body = dechunk(payload)?.into();
        }
        let codings = codings.rsplit(',').map(str::trim).filter(|it| !["", "chunked"].contains(it));
        for coding in codings.take(LAYER_LIMIT) {
            let packed = &body[..];
            let is_text = || !packed.iter().take(512).any(|byte| matches!(byte, 0..9 | 14..27));
            let unpacked = match (coding, packed) {
                ("gzip" | "x-gzip", [0x1F, 0x8B, ..]) => first_bytes(MultiGzDecoder::new(packed)),
                ("zstd", [0x28, 0xB5, 0x2F, 0xFD, ..]) => {
                    zstd::Decoder::with_buffer(packed).and_then(first_bytes)
                }
                ("deflate", _) => first_bytes(ZlibDecoder::new(packed))
                    .or_else(|_| first_bytes(DeflateDecoder::new(packed))),
                ("br", _) => first_bytes(brotli_decompressor::Decompressor::new(packed, 4096)),
                ("gzip" | "x-gzip" | "zstd", _) if !is_text() => return None,
                _ => continue,
            };
            match unpacked {
                // These two have no signature, and a line of text may pass for an empty stream.
                Ok(bytes) if !bytes.is_empty() || !is_text() || packed.len() < 8 => {
                    body = bytes.into();
                }
                _ if is_text() => {}
                _ => return None,
            }
        }
        Some(body[..body.len().min(SIZE_LIMIT + 1)].to_vec())
    }
}

fn first_bytes(decoder: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    decoder.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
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
