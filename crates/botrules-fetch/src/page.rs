use std::time::{Duration, SystemTime};

use botrules::access;

/// The response to [`Fetcher::get`](crate::Fetcher::get).
#[derive(Clone, Debug)]
pub struct Page {
    status: u16,
    headers: Vec<(String, String)>,
    pub(crate) body: Vec<u8>,
}

impl Page {
    pub(crate) fn new(status: u16, headers: Vec<(String, String)>) -> Self {
        Page { status, headers, body: Vec::new() }
    }

    /// The status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// Each value of a header.
    pub fn headers<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.header(name)
    }

    pub(crate) fn header<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.headers
            .iter()
            .filter(move |(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, v)| &**v)
    }

    /// Each header line, as its name and value.
    pub fn header_lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// How long `Retry-After` asks to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        self.response().retry_after(SystemTime::now())
    }

    /// As much of the decoded body as was asked for.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// In the form whose meaning `botrules` gives.
    #[doc(hidden)]
    pub fn response(&self) -> access::Response<'_> {
        access::Response::new(self.status).headers(self.header_lines()).body(&self.body)
    }
}
