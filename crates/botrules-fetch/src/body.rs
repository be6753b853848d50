//! Decodes a body, and stops at a limit that is counted after decoding.

use std::io;

use async_compression::tokio::bufread::{BrotliDecoder, GzipDecoder};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};

use crate::transport::Response;

/// Only what can be decoded is asked for.
pub(crate) const ACCEPTED: &str = "gzip, br";
/// A proxy may pack what is packed; more layers serve only to make work.
const LAYER_LIMIT: usize = 2;

/// The first `limit` bytes.
pub(crate) async fn read(response: Response, limit: usize) -> io::Result<Vec<u8>> {
    let codings = response.headers("content-encoding").flat_map(|value| value.split(','));
    let codings = codings.map(|coding| coding.trim().to_ascii_lowercase());
    // Misconfigured servers name their character set here.
    let is_none = |coding: &String| {
        coding.is_empty()
            || ["identity", "none", "utf", "iso-", "windows-"]
                .iter()
                .any(|start| coding.starts_with(start))
    };
    let codings: Vec<_> = codings.filter(|coding| !is_none(coding)).collect();
    if codings.len() > LAYER_LIMIT {
        return Err(io::Error::other("it is encoded more than twice"));
    }
    if response.status == 206 && !response.header("content-range").is_some_and(is_whole) {
        return Err(io::Error::other("only a part of it is sent"));
    }
    let mut body = response.body;
    for coding in codings.iter().rev() {
        let mut packed = BufReader::new(body);
        if packed.fill_buf().await?.is_empty() {
            return Ok(Vec::new());
        }
        body = match coding.as_str() {
            "gzip" | "x-gzip" => {
                let mut decoder = GzipDecoder::new(packed);
                decoder.multiple_members(true);
                Box::pin(decoder)
            }
            "br" => Box::pin(BrotliDecoder::new(packed)),
            _ => return Err(io::Error::other(format!("its encoding `{coding:.40}` is unknown"))),
        };
    }
    let mut bytes = Vec::new();
    body.take(limit as u64).read_to_end(&mut bytes).await?;
    Ok(bytes)
}

/// Whether a `Content-Range` is like `bytes 0-32/33`.
fn is_whole(range: &str) -> bool {
    let numbers = range.strip_prefix("bytes 0-").and_then(|rest| rest.split_once('/'));
    let numbers = numbers.and_then(|(last, size)| last.parse::<u64>().ok().zip(size.parse().ok()));
    numbers.is_some_and(|(last, size)| last.checked_add(1) == Some(size))
}
