//! Reads the answers to fetches of robots.txt from a WARC archive.
//!
//! ```
//! use botrules_survey::warc::{Captures, Reply};
//!
//! let archive = "WARC/1.1\r\nWARC-Type: response\r\n\
//!     WARC-Target-URI: http://example.com/robots.txt\r\nContent-Length: 26\r\n\r\n\
//!     HTTP/1.1 404 Not Found\r\n\r\n\r\n\r\n";
//! let capture = Captures::new(archive.as_bytes()).next().unwrap()?;
//! assert_eq!((capture.status, capture.reply), (404, Reply::Unavailable));
//! # Ok::<(), botrules_survey::warc::Error>(())
//! ```

mod fields;
mod http;
mod pieces;
mod records;
mod window;

use std::io::{self, Read};

use botrules::access::Outcome;
use botrules::{Origin, SIZE_LIMIT};
use url::Url;

use self::http::Response;
use self::records::{Record, Records};

const MAGIC: &[u8] = b"WARC/1.";
const BETWEEN: &[u8] = b"\r\n\r\nWARC/1.";
/// So much of a record is looked at, and held in memory.
const RECORD_LIMIT: usize = 8 << 20;
const HEAD_LIMIT: usize = 256 << 10;

/// One answer of a server.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// What was asked for, spelt as [`Reply::Redirect`] spells it. A redirect may have led anywhere.
    pub url: String,
    /// When, to the second, such as `2026-05-17T10:00:00Z`.
    pub date: Option<String>,
    /// The HTTP status.
    pub status: u16,
    /// What the answer means.
    pub reply: Reply,
}

/// What one answer means for a fetch of robots.txt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The decoded body of a 2xx answer, to one byte past the size limit.
    File(Vec<u8>),
    /// The fetch goes on at this absolute URL, whose answer may be in another archive.
    Redirect(String),
    /// There is no file.
    Unavailable,
    /// 429, 5xx, a redirect to nowhere, or a body that is cut or cannot be decoded.
    Unreachable,
}

/// Why a capture is missing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A record is damaged, for this reason. The next can be read.
    #[error("a record is damaged: {0}")]
    Damaged(&'static str),
    /// The reader failed. Nothing follows.
    #[error(transparent)]
    Read(io::Error),
}

impl Capture {
    /// The origin whose robots.txt was asked for; `None` for any other URL.
    pub fn origin(&self) -> Option<Origin> {
        Origin::governed_by(&self.url).ok().flatten()
    }

    /// `None` for a record that holds no answer of a web server.
    fn of(Record { fields, block }: Record<'_>) -> Result<Option<Self>, &'static str> {
        let kind = fields.get("warc-type").ok_or("it has no WARC-Type")?.to_ascii_lowercase();
        if kind != "response" && kind != "resource" {
            return Ok(None);
        }
        let url = fields.get("warc-target-uri").ok_or("it has no WARC-Target-URI")?;
        // Version 1.0 of the format can be read as asking for brackets, and Wget did.
        let url =
            Url::parse(url.trim_matches(['<', '>'])).or(Err("its WARC-Target-URI is no URL"))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Ok(None);
        }
        let (status, mut reply) = match kind.as_str() {
            "resource" => (200, Reply::File(block[..block.len().min(SIZE_LIMIT + 1)].to_vec())),
            _ => {
                let response = Response::parse(block).ok_or("it holds no HTTP response")?;
                // "Not modified" leaves the answer before it in force.
                if response.status == 304 {
                    return Ok(None);
                }
                (response.status, reply(&url, &response))
            }
        };
        let is_short = matches!(&reply, Reply::File(body) if body.len() < SIZE_LIMIT);
        let is_part = ["warc-truncated", "warc-segment-number"].map(|name| fields.get(name));
        if is_short && is_part.iter().any(Option::is_some) {
            reply = Reply::Unreachable;
        }
        let date = fields.get("warc-date").and_then(|date| Some(format!("{}Z", date.get(..19)?)));
        Ok(Some(Capture { url: spelling(url), date, status, reply }))
    }
}

fn reply(url: &Url, response: &Response<'_>) -> Reply {
    match Outcome::of_status(response.status) {
        Some(outcome) if outcome.is_failure() => Reply::Unreachable,
        Some(_) => Reply::Unavailable,
        None if response.status < 300 => response.body().map_or(Reply::Unreachable, Reply::File),
        None => {
            let location = response.fields.get("location").filter(|to| !to.is_empty());
            let next = location.and_then(|to| url.join(&to).ok()).filter(Url::has_host);
            next.map_or(Reply::Unreachable, |next| Reply::Redirect(spelling(next)))
        }
    }
}

fn spelling(mut url: Url) -> String {
    url.set_fragment(None);
    // These fail only for URLs without a host.
    let _ = (url.set_username(""), url.set_password(None));
    url.into()
}

/// The captures in an archive that is plain, gzipped by record, or gzipped as a whole.
pub struct Captures<R: Read>(Option<Records<R>>);

impl<R: Read> Captures<R> {
    /// Reads from `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        Captures(Some(Records::new(reader)))
    }
}

impl<R: Read> Iterator for Captures<R> {
    type Item = Result<Capture, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(found) = self.0.as_mut()?.next(Capture::of) else {
                return self.0.take()?.fault().map(|fault| Err(Error::Read(fault)));
            };
            if let Some(found) = found.flatten().map_err(Error::Damaged).transpose() {
                return Some(found);
            }
        }
    }
}
