//! All that one fetch showed.

use std::time::{Duration, SystemTime};

use botrules::access::{Answer, Flaw, Outcome, Policy, State};
use botrules::{Dialect, SIZE_LIMIT};
use serde::{Serialize, Serializer};

use crate::{Failure, Page, Redirect, Trail};

/// How far a fetch has come. It outlives a deadline that cuts the fetch off.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub trail: Trail,
    pub final_url: String,
    /// The response for `final_url`, once its status is known.
    pub page: Option<Page>,
}

impl Progress {
    pub fn new(url: &str) -> Self {
        Progress { trail: Trail::default(), final_url: url.to_owned(), page: None }
    }
}

/// The result of a fetch of robots.txt.
#[derive(Clone, Debug)]
pub struct Fetched {
    url: String,
    progress: Progress,
    failure: Option<Failure>,
    answer: Answer,
}

impl Fetched {
    pub(crate) fn new(url: String, progress: Progress, failure: Option<Failure>) -> Self {
        let response = progress.page.as_ref().map(Page::response);
        let (answer, failure) = match (failure, response) {
            (Some(failure), response) => {
                (progress.trail.outcome(&failure, response.is_some()).into(), Some(failure))
            }
            (None, Some(response)) => {
                let failure = response.flaw().map(|flaw| match flaw {
                    Flaw::NoLocation => Failure::BadRedirect("none".into()),
                    Flaw::Proxy => Failure::Network(flaw.to_string()),
                    _ => Failure::Body(flaw.to_string()),
                });
                (response.answer(SystemTime::now()), failure)
            }
            (None, None) => (Outcome::SiteDown.into(), None),
        };
        Fetched { url, progress, failure, answer }
    }

    /// The URL that was asked for first.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The URL that was asked for last.
    pub fn final_url(&self) -> &str {
        &self.progress.final_url
    }

    /// The redirects, in order.
    pub fn redirects(&self) -> &[Redirect] {
        self.progress.trail.redirects()
    }

    /// The last request's status, if it got one.
    pub fn status(&self) -> Option<u16> {
        self.progress.page.as_ref().map(Page::status)
    }

    /// The first value of a header of the last response.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.progress.page.as_ref()?.header(name).next()
    }

    /// The decoded body of a 2xx response, up to one byte past the size limit. No other is read.
    pub fn body(&self) -> Option<&[u8]> {
        let page = self.progress.page.as_ref().filter(|_| self.failure.is_none())?;
        page.response().file()
    }

    /// Whether a firewall has answered in the site's place.
    #[doc(hidden)]
    pub fn is_challenge(&self) -> bool {
        self.progress.page.as_ref().is_some_and(|page| page.response().is_challenge())
    }

    /// What went wrong, other than a status.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The failure or else the status, in words.
    pub fn summary(&self) -> String {
        summary(self.failure.as_ref(), self.status())
    }

    /// What it means.
    pub fn outcome(&self) -> &Outcome {
        &self.answer.outcome
    }

    /// What to tell the access policy.
    pub fn answer(&self) -> Answer {
        self.answer.clone()
    }

    /// How long a crawler waits after this, as a first answer, before it fetches again.
    pub fn lifetime(&self) -> Duration {
        let state = State::new(self.answer(), SystemTime::UNIX_EPOCH);
        let next = Policy::new(Dialect::Rfc9309).next_fetch(&state);
        next.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }
}

pub(crate) fn summary(failure: Option<impl ToString>, status: Option<u16>) -> String {
    match failure {
        Some(failure) => failure.to_string(),
        None => format!("the server answers {}", status.unwrap_or_default()),
    }
}

/// With `access` and `why` as they are for a crawler that has no earlier copy.
impl Serialize for Fetched {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ruling = Policy::new(Dialect::Rfc9309).first_ruling(self.outcome());
        serde_json::json!({
            "url": self.url,
            "final_url": self.final_url(),
            "redirects": self.redirects(),
            "status": self.status(),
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
