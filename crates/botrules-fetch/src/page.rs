use std::time::Duration;

use crate::headers;
use crate::transport::Response;

/// The response to [`Fetcher::get`](crate::Fetcher::get).
#[derive(Clone, Debug)]
pub struct Page {
    status: u16,
    headers: Vec<(String, String)>,
    retry_after: Option<Duration>,
    pub(crate) body: Vec<u8>,
}

impl Page {
    pub(crate) fn new(response: &Response) -> Self {
        let (headers, retry_after) = (response.all_headers(), headers::retry_after(response));
        Page { status: response.status, headers, retry_after, body: Vec::new() }
    }

    /// The status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// Each value of a header.
    pub fn headers<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.headers.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, v)| &**v)
    }

    /// How long `Retry-After` asks to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        self.retry_after
    }

    /// As much of the decoded body as was asked for.
    pub fn body(&self) -> &[u8] {
        &self.body
    }
}
