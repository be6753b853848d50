//! The one follower of redirects: where does this one lead, and may we go there?
//!
//! It does no I/O, so the fetcher, the audit, archives and Python's HTTP clients all share it.

use botrules::access::{Outcome, REDIRECT_LIMIT, Response};
use serde::Serialize;
use url::Url;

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

/// The redirects of one fetch so far.
#[derive(Clone, Debug, Default)]
pub struct Trail(Vec<Redirect>);

impl Trail {
    /// Where `response`, the answer for `url`, leads; `None` if it is no redirect.
    ///
    /// A target is refused unless its scheme `is_supported`.
    pub fn target(
        url: &Url,
        response: &Response<'_>,
        is_supported: impl Fn(&str) -> bool,
    ) -> Option<Result<Url, Failure>> {
        let location = response.location()?;
        let next = url.join(location).ok().filter(|to| to.has_host() && is_supported(to.scheme()));
        Some(next.map(as_requested).ok_or_else(|| Failure::BadRedirect(location.into())))
    }

    /// Takes the step from `url` to `location`, unless that closes a loop or is one too many.
    pub fn step(&mut self, url: &str, status: u16, location: &str) -> Result<(), Failure> {
        self.0.push(Redirect { url: url.into(), status, location: location.into() });
        let is_loop = self.0.iter().any(|redirect| redirect.url == location);
        if is_loop || self.0.len() > REDIRECT_LIMIT {
            Err(Failure::TooManyRedirects)
        } else {
            Ok(())
        }
    }

    /// [`target`](Self::target) and [`step`](Self::step): the URL to request next, if there is one.
    pub fn follow(
        &mut self,
        url: &Url,
        response: &Response<'_>,
        is_supported: impl Fn(&str) -> bool,
    ) -> Result<Option<Url>, Failure> {
        let Some(next) = Self::target(url, response, is_supported).transpose()? else {
            return Ok(None);
        };
        self.step(url.as_str(), response.status(), next.as_str()).map(|()| Some(next))
    }

    /// The redirects, in order.
    pub fn redirects(&self) -> &[Redirect] {
        &self.0
    }

    /// What it means for robots.txt that the fetch failed here.
    pub fn outcome(&self, failure: &Failure, has_status: bool) -> Outcome {
        match failure {
            Failure::TooManyRedirects => Outcome::Unavailable,
            Failure::BadRedirect(_) | Failure::Local(_) => Outcome::Unreachable,
            _ if self.0.is_empty() && !has_status => Outcome::SiteDown,
            _ => Outcome::Unreachable,
        }
    }
}

/// Whether a scheme is that of web pages.
pub fn is_web(scheme: &str) -> bool {
    matches!(scheme, "http" | "https")
}

/// Without the fragment, user name and password, which no request's target has.
pub fn as_requested(mut url: Url) -> Url {
    url.set_fragment(None);
    if url.authority().contains('@') {
        // These fail only for URLs without a host.
        let _ = (url.set_username(""), url.set_password(None));
    }
    url
}
