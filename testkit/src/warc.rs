//! Writes WARC records.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

/// A record of a `kind` such as `response`.
pub fn record(kind: &str, url: &str, block: &[u8]) -> Vec<u8> {
    let head = format!(
        "WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Date: 2026-05-17T10:00:00Z\r\n\
         WARC-Target-URI: {url}\r\nContent-Length: {}\r\n\r\n",
        block.len()
    );
    [head.as_bytes(), block, b"\r\n\r\n"].concat()
}

/// A response record. `status` is like `200 OK`, and may go on with lines of headers.
pub fn response(url: &str, status: &str, body: &[u8]) -> Vec<u8> {
    record("response", url, &[format!("HTTP/1.1 {status}\r\n\r\n").as_bytes(), body].concat())
}

/// One gzip member.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes every write")
}
