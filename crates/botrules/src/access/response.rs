//! From a server's response to the answer that it gives.

use std::time::SystemTime;

use super::{Answer, Outcome};
use crate::{Robots, SIZE_LIMIT};

/// A response to a request for robots.txt, from whichever HTTP client or archive.
///
/// ```
/// use std::time::SystemTime;
///
/// use botrules::access::{Flaw, Outcome, Response};
///
/// let moved = Response::new(301).headers([("Location", "/new.txt")]);
/// assert_eq!(moved.location(), Some("/new.txt"));
///
/// let cut = Response::new(200).body(b"User-agent: *\n").cut(true);
/// assert_eq!(cut.flaw(), Some(Flaw::Cut));
/// assert!(matches!(cut.answer(SystemTime::now()).outcome, Outcome::Unreachable));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Response<'a> {
    status: u16,
    headers: Vec<(&'a str, &'a str)>,
    body: &'a [u8],
    is_cut: bool,
    copy: Option<&'a Robots>,
}

/// Why a response leaves open what the site's rules are, although its status is no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The body ends early, or cannot be decoded.
    #[error("it is cut short")]
    Cut,
    /// A 206 holds only a part of the file.
    #[error("only a part of it is sent")]
    Partial,
    /// A 3xx has no `Location`, or a 304 no copy to renew.
    #[error("it has no Location")]
    NoLocation,
    /// A proxy answers 407 in the site's place, which must not pass for the site's "no file".
    #[error("the proxy wants a password")]
    Proxy,
}

impl<'a> Response<'a> {
    /// A response with this status, and as yet no header and an empty body.
    pub fn new(status: u16) -> Self {
        Response { status, headers: Vec::new(), body: b"", is_cut: false, copy: None }
    }

    /// Adds headers, each as its name and value.
    pub fn headers(mut self, headers: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        self.headers.extend(headers);
        self
    }

    /// Gives the body, with its `Content-Encoding` undone. One byte past [`SIZE_LIMIT`] is enough.
    pub fn body(self, body: &'a [u8]) -> Self {
        Response { body, ..self }
    }

    /// Says that the body ended early, or could not be decoded any further.
    pub fn cut(self, is_cut: bool) -> Self {
        Response { is_cut, ..self }
    }

    /// Gives the file that a 304 renews, if the request was conditional.
    pub fn revalidating(self, copy: Option<&'a Robots>) -> Self {
        Response { copy, ..self }
    }

    /// Whether the body matters. It does not after an error, however damaged or endless it is.
    pub fn needs_body(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// Where the fetch goes on, as the server wrote it, if this is a redirect.
    pub fn location(&self) -> Option<&'a str> {
        let is_redirect = (300..400).contains(&self.status) && self.status != 304;
        self.header("location").filter(|location| is_redirect && !location.is_empty())
    }

    /// What makes it useless, other than its status.
    pub fn flaw(&self) -> Option<Flaw> {
        // Crawlers read no further than the size limit, so they miss nothing that is lost past it.
        let is_short = self.body.len() < SIZE_LIMIT;
        match self.status {
            206 if !self.has_whole_range() => Some(Flaw::Partial),
            200..300 if self.is_cut && is_short => Some(Flaw::Cut),
            304 if self.copy.is_some() => None,
            300..400 if self.location().is_none() => Some(Flaw::NoLocation),
            407 if self.header("proxy-authenticate").is_some() => Some(Flaw::Proxy),
            _ => None,
        }
    }

    /// The bytes of the file that it serves, if it serves one.
    pub fn file(&self) -> Option<&'a [u8]> {
        (self.needs_body() && self.flaw().is_none()).then_some(self.body)
    }

    /// How a fetch ends with this response. If it has a [`location`](Self::location), that is one
    /// redirect too many.
    pub fn outcome(&self) -> Outcome {
        match (self.flaw(), self.copy) {
            (Some(Flaw::Proxy), _) => Outcome::SiteDown,
            (Some(_), _) => Outcome::Unreachable,
            (None, Some(copy)) if self.status == 304 => Outcome::File(copy.clone()),
            (None, _) if self.needs_body() => Outcome::File(Robots::parse(self.body)),
            (None, _) => Outcome::of_status(self.status).unwrap_or(Outcome::Unavailable),
        }
    }

    /// The [`outcome`](Self::outcome), and how long it holds from `now`.
    pub fn answer(&self, now: SystemTime) -> Answer {
        let is_meant = self.flaw().is_none() && self.location().is_none();
        Answer::new(self.outcome(), self.holds_for(now).filter(|_| is_meant))
    }

    /// Whether a firewall answers in the site's place, with a test for browsers or a page of its own.
    ///
    /// Most say so in a header. The others are known by their title or their script, if the body was read.
    #[doc(hidden)]
    pub fn is_challenge(&self) -> bool {
        const HEADERS: [&str; 4] =
            ["cf-mitigated", "x-amzn-waf-action", "x-vercel-mitigated", "sg-captcha"];
        const TITLES: [&str; 13] = [
            "access denied<",
            "access to this page has been denied",
            "attention required!",
            "checking your browser",
            "ddos-guard<",
            "error: the request could not be satisfied",
            "just a moment...",
            "making sure you&#39;re not a bot",
            "one moment, please...",
            "pardon our interruption",
            "request rejected<",
            "sucuri website firewall - access denied",
            "vercel security checkpoint",
        ];
        let start = self.body[..self.body.len().min(4096)].to_ascii_lowercase();
        let find = |text: &str| memchr::memmem::find(&start, text.as_bytes());
        let title = find("<title>").map(|at| start[at + 7..].trim_ascii_start());
        // Ordinary pages load Imperva's script too, but have a title.
        let has_script = find("//ct.captcha-delivery.com/").is_some()
            || title.is_none() && find("src=\"/_incapsula_resource?").is_some();
        HEADERS.iter().any(|name| self.header(name).is_some())
            || title.is_some_and(|title| TITLES.iter().any(|it| title.starts_with(it.as_bytes())))
            || has_script && self.body.len() < 4096
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.status
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &'a str> {
        let named = self.headers.iter().filter(move |(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim())
    }

    pub(crate) fn header(&self, name: &str) -> Option<&'a str> {
        self.all(name).next()
    }

    /// Whether `Content-Range` is like `bytes 0-32/33`, or covers all that crawlers read.
    fn has_whole_range(&self) -> bool {
        let is_whole = || {
            let range = self.header("content-range")?.to_ascii_lowercase();
            let (last, size) = range.strip_prefix("bytes 0-")?.split_once('/')?;
            let sent = last.parse::<usize>().ok()?.checked_add(1)?;
            // The range counts the bytes as they were sent, which may be packed.
            let has_all = self.body.len() >= sent || self.header("content-encoding").is_some();
            Some(size.parse() == Ok(sent) && has_all || self.body.len() >= SIZE_LIMIT)
        };
        is_whole() == Some(true)
    }
}
