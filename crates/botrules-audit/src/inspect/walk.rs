//! Follows a URL's redirects, and asks each origin's robots.txt before each request.

use botrules::access::Verdict as AgentVerdict;
use botrules::uses::Remark;
use botrules::{Agent, Origin};
use botrules_fetch::{CheckError, Client, Failure, Page, Trail, Verdict, is_web, keeps_headers};
use botrules_report::Text;
use url::Url;

use super::Inspector;
use crate::{Error, causes, path_of};

/// One URL that was judged.
pub(super) struct Step {
    pub url: Url,
    /// The answer for its origin's robots.txt.
    pub site: Verdict,
    pub verdict: AgentVerdict,
    pub is_requested: bool,
    pub status: Option<u16>,
}

pub(super) enum End {
    Page(Page),
    /// robots.txt closes the last step.
    Closed,
    /// The last step's request failed.
    Failed(Failure),
    /// The last step redirects to a URL that was not judged.
    Astray(Failure),
}

impl End {
    /// The response, if it is a success.
    pub fn page(&self) -> Option<&Page> {
        match self {
            End::Page(page) if page.response().needs_body() => Some(page),
            _ => None,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            End::Failed(failure) | End::Astray(failure) => Some(failure),
            _ => None,
        }
    }

    /// Why there is no [`page`](Self::page).
    pub fn gap(&self) -> (Remark, Text) {
        match self {
            End::Closed => (Remark::NotRequested, "".into()),
            End::Page(page) => (Remark::Unreachable, causes::of_answer(None, Some(page.status()))),
            End::Failed(failure) | End::Astray(failure) => {
                (Remark::Unreachable, causes::of_failure(failure))
            }
        }
    }
}

pub(super) struct Walk {
    /// Those that redirect to the last.
    pub earlier: Vec<Step>,
    pub last: Step,
    pub end: End,
}

impl Inspector {
    /// Requests `start`, which the caller reached from `first`. `limit` says how much of a body to read.
    pub(super) async fn walk(
        &self,
        first: &Url,
        start: Url,
        limit: fn(&Page) -> usize,
    ) -> Result<Walk, Error> {
        let (mut url, mut earlier, mut trail) = (start, Vec::new(), Trail::default());
        loop {
            let client = if keeps_headers(first, &url) { &self.client } else { &self.stranger };
            let (mut step, page) = self.step(client, url, limit).await?;
            step.status = page.as_ref().and_then(|page| Some(page.as_ref().ok()?.status()));
            let end = match page {
                None => End::Closed,
                Some(Err(failure)) => End::Failed(failure),
                Some(Ok(page)) => match trail.follow(&step.url, &page.response(), is_web) {
                    Ok(None) => End::Page(page),
                    Err(failure) => End::Astray(failure),
                    Ok(Some(next)) => match client.fetcher().admit_redirect(&step.url, &next).await
                    {
                        Err(failure) => End::Astray(failure),
                        Ok(()) => {
                            earlier.push(step);
                            url = next;
                            continue;
                        }
                    },
                },
            };
            return match end {
                End::Failed(Failure::Local(cause)) | End::Astray(Failure::Local(cause)) => {
                    Err(Error::Local { cause })
                }
                end => Ok(Walk { earlier, last: step, end }),
            };
        }
    }

    /// Judges `url`, and requests it in its turn unless it is closed.
    async fn step(
        &self,
        client: &Client,
        url: Url,
        limit: fn(&Page) -> usize,
    ) -> Result<(Step, Option<Result<Page, Failure>>), Error> {
        let bad_url = || Error::Url { url: url.to_string() };
        let site = client.check(url.as_str()).await.map_err(|error| match error {
            CheckError::Url(_) | CheckError::Scheme(_) => bad_url(),
            CheckError::Local(cause) => Error::Local { cause },
            other => Error::Local { cause: other.to_string() },
        })?;
        let of = |agent: &Agent| site.ruling().for_agent(agent);
        let (crawler, requester) = (of(client.agent()), self.options.requester.as_ref().map(of));
        let both = || [Some(&crawler), requester.as_ref()].into_iter().flatten();
        let verdict = crawler.check_path(path_of(&url));
        let is_requested = self.options.ignores_robots
            || both().all(|it| it.check_path(path_of(&url)).is_allowed());
        let mut page = None;
        if is_requested {
            let delay = both().filter_map(|it| it.rules()?.crawl_delay()).max();
            client.turn(Origin::of(url.as_str()).map_err(|_| bad_url())?, delay).await;
            page = Some(client.fetcher().get(url.as_str(), limit).await);
        }
        Ok((Step { url, site, verdict, is_requested, status: None }, page))
    }
}
