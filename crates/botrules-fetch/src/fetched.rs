//! All that one fetch showed.

use std::time::{Duration, SystemTime};

use botrules::access::{Answer, Outcome, Policy, State};
use botrules::{Dialect, Robots, SIZE_LIMIT};
use serde::{Serialize, Serializer};

use crate::Failure;

/// A response that leads on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Redirect {
    /// What was asked for.
    pub url: String,
    /// The status, such as 301.
    pub status: u16,
    /// Where it leads, as an absolute URL.
    pub location: String,
}

/// The result of a fetch of robots.txt.
#[derive(Clone, Debug)]
pub struct Fetched {
    pub(crate) url: String,
    pub(crate) final_url: String,
    pub(crate) redirects: Vec<Redirect>,
    pub(crate) status: Option<u16>,
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) body: Option<Vec<u8>>,
    pub(crate) holds_for: Option<Duration>,
    failure: Option<Failure>,
    outcome: Outcome,
}

impl Fetched {
    pub(crate) fn new(url: String) -> Self {
        let (redirects, status, headers, body, holds_for, failure) = Default::default();
        let (final_url, outcome) = (url.clone(), Outcome::Unreachable);
        Fetched { url, final_url, redirects, status, headers, body, holds_for, failure, outcome }
    }

    pub(crate) fn finish(&mut self, failure: Option<Failure>) {
        self.outcome = match (&failure, &self.body) {
            (None, Some(body)) => Outcome::File(Robots::parse(body)),
            (None, None) => {
                self.status.and_then(Outcome::of_status).unwrap_or(Outcome::Unreachable)
            }
            (Some(Failure::TooManyRedirects), _) => Outcome::Unavailable,
            (Some(_), _) if self.status.is_none() && self.redirects.is_empty() => Outcome::SiteDown,
            (Some(_), _) => Outcome::Unreachable,
        };
        self.holds_for = self.holds_for.filter(|_| failure.is_none());
        self.failure = failure;
    }

    /// The URL that was asked for first.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The URL that was asked for last.
    pub fn final_url(&self) -> &str {
        &self.final_url
    }

    /// The redirects, in order.
    pub fn redirects(&self) -> &[Redirect] {
        &self.redirects
    }

    /// The last request's status, if it got one.
    pub fn status(&self) -> Option<u16> {
        self.status
    }

    /// The first value of a header of the last response.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| &**value)
    }

    /// The decoded body of a 2xx response, up to one byte past the size limit. No other is read.
    pub fn body(&self) -> Option<&[u8]> {
        self.body.as_deref()
    }

    /// What went wrong, other than a status.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The failure or else the status, in words.
    pub fn summary(&self) -> String {
        match &self.failure {
            Some(failure) => failure.to_string(),
            None => format!("the server answers {}", self.status.unwrap_or_default()),
        }
    }

    /// What it means.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What to tell the access policy.
    pub fn answer(&self) -> Answer {
        Answer::new(self.outcome.clone(), self.holds_for)
    }

    /// How long a crawler waits after this, as a first answer, before it fetches again.
    pub fn lifetime(&self) -> Duration {
        let next = Policy::new(Dialect::Rfc9309).next_fetch(&self.state());
        next.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }

    fn state(&self) -> State {
        State::new(self.answer(), SystemTime::UNIX_EPOCH)
    }
}

/// With `access` and `why` as they are for a crawler that has no earlier copy.
impl Serialize for Fetched {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let state = self.state();
        let ruling = Policy::new(Dialect::Rfc9309).ruling(&state, SystemTime::UNIX_EPOCH);
        serde_json::json!({
            "url": self.url,
            "final_url": self.final_url,
            "redirects": self.redirects,
            "status": self.status,
            "failure": self.failure().map(Failure::to_string),
            "content_type": self.header("content-type"),
            "bytes": self.body().map(|body| body.len().min(SIZE_LIMIT)),
            "truncated": self.body().is_some_and(|body| body.len() > SIZE_LIMIT),
            "lifetime_seconds": self.lifetime().as_secs(),
            "access": ruling.access().name(),
            "why": ruling.why().name(),
        })
        .serialize(serializer)
    }
}
