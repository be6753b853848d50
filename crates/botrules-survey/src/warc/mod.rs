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

use botrules::{Origin, SIZE_LIMIT, access};
use botrules_fetch::{Trail, as_requested, is_web};
use botrules_report::{Language, text};
use url::Url;

use self::fields::Fields;
use self::http::Response;
use self::records::{Record, Records};

const MAGIC: &[u8] = b"WARC/";
const BETWEEN: &[u8] = b"\r\n\r\nWARC/";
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
    /// Of a [`Reply::File`], the names by which a revisit can refer to it. Of a [`Reply::Revisit`],
    /// the names that it refers to. They are its digest, its record's ID, and its URL with its date.
    pub payload_names: Vec<String>,
}

/// What one answer means for a fetch of robots.txt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The decoded body of a 2xx answer, to one byte past the size limit.
    File(Vec<u8>),
    /// The fetch goes on at this absolute URL, whose answer may be in another archive.
    Redirect(String),
    /// A 2xx answer with the same body as another capture, which may be in another archive.
    Revisit,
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
    #[error("{}", text!("survey-skip.damaged", damage = *.0).render(Language::English))]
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
        let kind =
            fields.get("warc-type").ok_or(cause!("survey-damage.no-type"))?.to_ascii_lowercase();
        if !["response", "resource", "revisit"].contains(&kind.as_str()) {
            return Ok(None);
        }
        let url = fields.get("warc-target-uri").ok_or(cause!("survey-damage.no-target"))?;
        // Version 1.0 of the format can be read as asking for brackets, and Wget did.
        let url =
            Url::parse(url.trim_matches(['<', '>'])).or(Err(cause!("survey-damage.bad-target")))?;
        if !is_web(url.scheme()) {
            return Ok(None);
        }
        let is_part =
            ["warc-truncated", "warc-segment-number"].iter().any(|it| fields.get(it).is_some());
        let profile = (kind == "revisit").then(|| fields.get("warc-profile").unwrap_or_default());
        let (status, reply) = match (&*kind, Response::parse(block)) {
            // "Not modified" leaves the answer before it in force.
            _ if profile.is_some_and(|it| it.ends_with("server-not-modified")) => return Ok(None),
            ("resource", _) => {
                let body = &block[..block.len().min(SIZE_LIMIT + 1)];
                (200, reply(&url, &access::Response::new(200).body(body).cut(is_part)))
            }
            (_, Some(response)) if response.status == 304 => return Ok(None),
            ("revisit", Some(response)) if (200..300).contains(&response.status) => {
                (response.status, Reply::Revisit)
            }
            ("revisit", None) => (200, Reply::Revisit),
            (_, Some(response)) => {
                let headers = Vec::from_iter(response.fields.pairs());
                let head = access::Response::new(response.status)
                    .headers(headers.iter().map(|(a, b)| (&**a, &**b)));
                let body = if head.needs_body() { response.body() } else { None };
                let whole =
                    head.body(body.as_deref().unwrap_or_default()).cut(is_part || body.is_none());
                (response.status, reply(&url, &whole))
            }
            (_, None) => return Err(cause!("survey-damage.no-response")),
        };
        let (url, date) = (String::from(as_requested(url)), to_the_second(fields.get("warc-date")));
        let payload_names = match reply {
            Reply::File(_) => {
                payload_names(fields, "warc-record-id", Some(&url).zip(date.as_ref()))
            }
            Reply::Revisit => {
                let url = fields.get("warc-refers-to-target-uri");
                let url = url.and_then(|url| Url::parse(url.trim_matches(['<', '>'])).ok());
                let url = url.map(|url| String::from(as_requested(url)));
                let date = to_the_second(fields.get("warc-refers-to-date"));
                payload_names(fields, "warc-refers-to", url.as_ref().zip(date.as_ref()))
            }
            _ => Vec::new(),
        };
        Ok(Some(Capture { url, date, status, reply, payload_names }))
    }
}

fn reply(url: &Url, response: &access::Response<'_>) -> Reply {
    // The next answer may be in any archive, whatever its scheme.
    match (Trail::target(url, response, |_| true), response.file()) {
        (Some(target), _) => target.map_or(Reply::Unreachable, |url| Reply::Redirect(url.into())),
        (None, Some(bytes)) => Reply::File(bytes.to_vec()),
        (None, None) if response.outcome().is_failure() => Reply::Unreachable,
        (None, None) => Reply::Unavailable,
    }
}

fn to_the_second(date: Option<String>) -> Option<String> {
    Some(format!("{}Z", date?.get(..19)?))
}

fn payload_names(
    fields: Fields<'_>,
    id_field: &str,
    place: Option<(&String, &String)>,
) -> Vec<String> {
    let digest = fields.get("warc-payload-digest").map(|digest| digest.to_ascii_lowercase());
    let place = place.map(|(url, date)| format!("{url} {date}"));
    [digest, fields.get(id_field), place].into_iter().flatten().collect()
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
