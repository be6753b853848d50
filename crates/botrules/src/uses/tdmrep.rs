//! TDMRep: the reservation of text and data mining, in a file, a header or a meta tag.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::evidence::Spot;
use super::{Evidence, Position, Remark, Signal, Source};
use crate::access::{Outcome, Response};
use crate::{Dialect, Form, engine};

/// Locations are compared as RFC 9309 compares paths.
const DIALECT: Dialect = Dialect::Rfc9309;

/// A site's `/.well-known/tdmrep.json`. The default is that of a site without one.
///
/// ```
/// use botrules::Agent;
/// use botrules::uses::{Position, Sources, TdmRep, Use, assess};
///
/// let tdmrep = TdmRep::parse(r#"[{"location": "/books/", "tdm-reservation": 1}]"#);
/// let uses = assess("/books/1", &Agent::new("MyBot"), &Sources::new().tdmrep(&tdmrep))?;
/// assert_eq!(uses.position(Use::Training), Position::Reserved);
/// # Ok::<(), botrules::UrlError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct TdmRep {
    /// Each location's normalised pattern, in order. What cannot be read stands for every path.
    entries: Vec<(Vec<u8>, Evidence)>,
}

impl TdmRep {
    /// Where a site serves it.
    pub const PATH: &str = "/.well-known/tdmrep.json";
    /// The most bytes that are read: 4 MiB.
    pub const SIZE_LIMIT: usize = 4 << 20;

    /// Reads the file. One that is broken or too large leaves the uses unknown.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        if bytes.len() > Self::SIZE_LIMIT {
            return Self::unread(Remark::TooLarge, "");
        }
        let text = String::from_utf8_lossy(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        let raw = match serde_json::from_str::<Vec<&RawValue>>(&text) {
            Ok(raw) => raw,
            Err(cause) => return Self::unread(Remark::Malformed, &cause.to_string()),
        };
        let (mut line, mut counted) = (1, 0);
        let mut entries = Vec::new();
        for raw in raw {
            // Each is a slice of the text.
            let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
            line += text[counted..start].matches('\n').count();
            counted = start;
            entries.push(entry(raw.get(), line));
            // Only the first match counts, so none after an entry for every path can.
            if entries.last().is_some_and(|(location, _)| location.is_empty()) {
                break;
            }
        }
        TdmRep { entries }
    }

    /// What the response to a request for the file means, once redirects are followed.
    ///
    /// A site has no file if it answers with a 4xx status other than 408 and 429, or with a web page, as
    /// many do for every path.
    pub fn of_response(response: &Response<'_>) -> Self {
        let is_html = response.header("content-type").is_some_and(|it| it.contains("html"));
        let is_meant = response.flaw().is_none() && response.status() != 408;
        match (response.file(), Outcome::of_status(response.status())) {
            (Some(body), _) if is_html && Form::of(body) == Form::Html => Self::default(),
            (Some(body), _) => Self::parse(body),
            (None, Some(outcome)) if !outcome.is_failure() && is_meant => Self::default(),
            (None, _) => Self::unread(Remark::Unreachable, &format!("HTTP {}", response.status())),
        }
    }

    fn unread(remark: Remark, cause: &str) -> Self {
        TdmRep { entries: vec![(Vec::new(), Evidence::unread(Source::TdmRep, remark, cause))] }
    }

    /// The specification takes the first entry that matches, and not the longest.
    pub(super) fn evidence(&self, path: &str) -> Option<Evidence> {
        let path = DIALECT.normalize_path(path.as_bytes());
        let first = self.entries.iter().find(|(location, _)| engine::matches(location, &path));
        first.map(|(_, evidence)| evidence.clone())
    }
}

fn entry(json: &str, line: usize) -> (Vec<u8>, Evidence) {
    let text = Vec::from_iter(json.split_whitespace()).join(" ");
    let spot = Spot { source: Source::TdmRep, line: Some(line), text: &text };
    let malformed = || spot.unknown(Signal::TdmRep, Remark::Malformed);
    let fields = serde_json::from_str::<BTreeMap<String, Value>>(json).unwrap_or_default();
    let location = fields.get("location").and_then(Value::as_str);
    // A location such as `books/` or a whole URL would match nothing, although something is meant.
    let Some(location) = location.filter(|it| it.starts_with(['/', '*'])) else {
        return (Vec::new(), malformed());
    };
    let evidence = match fields.get("tdm-reservation") {
        Some(value) if *value == 1.0 || *value == "1" => {
            spot.says(Signal::TdmRep, Position::Reserved)
        }
        Some(value) if *value == 0.0 || *value == "0" => {
            spot.says(Signal::TdmRep, Position::Permitted)
        }
        _ => malformed(),
    };
    (DIALECT.normalize_pattern(location.as_bytes()), evidence)
}

/// The header overrides the file and the page overrides both, even with a 0.
pub(super) fn mark_overridden(evidence: &mut [Evidence]) {
    let is_stated = |it: &Evidence| {
        it.signal == Some(Signal::TdmRep)
            && matches!(it.says, Position::Reserved | Position::Permitted)
    };
    let last = evidence.iter().filter(|it| is_stated(it)).map(|it| it.source).max();
    for earlier in evidence.iter_mut().filter(|it| is_stated(it) && Some(it.source) < last) {
        earlier.remark = Some(Remark::Overridden);
    }
}
