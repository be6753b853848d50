//! Checks whether the shutdown of a host is set up for its goal.

mod advice;
mod pages;
mod robots;

use std::time::Duration;

use botrules::{Origin, Robots};
use botrules_fetch::Fetcher;
use botrules_write::Goal;
use futures_util::{StreamExt, stream};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::polite::Pace;
use crate::{Error, Progress, SiteFinding, finding, web_url};

const CONCURRENCY: usize = 4;

/// A 4xx or 5xx answer of a retired host.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ErrorResponse {
    /// What was asked for.
    pub url: String,
    /// The status.
    pub status: u16,
    /// The size of the decoded body, counted up to 10 MiB.
    pub bytes: usize,
}

/// What is wrong with a shutdown, and how to go on.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RetireReport {
    /// The goal's name.
    pub goal: &'static str,
    /// The origins that were checked.
    pub origins: Vec<String>,
    /// How many URLs were requested, robots.txt aside.
    pub pages: u64,
    /// The worst first.
    pub findings: Vec<SiteFinding>,
    /// For each origin and status, the largest error response.
    pub error_responses: Vec<ErrorResponse>,
    /// What to do, in order.
    pub steps: &'static [&'static str],
    /// What to expect, and what not.
    pub expectations: &'static [&'static str],
}

/// Checks the robots.txt of each origin among `urls`, and requests each URL, closed or not.
pub async fn retire(
    fetcher: &Fetcher,
    urls: &[String],
    goal: Goal,
    mut on_progress: impl FnMut(Progress),
) -> Result<RetireReport, Error> {
    let mut origins = IndexMap::<_, IndexSet<_>>::new();
    for text in urls {
        let url = web_url(None, text).and_then(|url| Some((Origin::of(url.as_str()).ok()?, url)));
        let (origin, url) = url.ok_or_else(|| Error::Url(text.clone()))?;
        origins
            .entry(origin)
            .or_default()
            .extend(Some(url).filter(|url| url.path() != "/robots.txt"));
    }
    let known = origins.values().map(|urls| urls.len() as u64).sum();
    let (mut findings, mut error_responses, mut done) = (Vec::new(), Vec::new(), 0);
    for (origin, urls) in &origins {
        let fetched = fetcher.fetch(origin).await;
        let file = Robots::parse(fetched.body().unwrap_or_default());
        let (pace, mut seen) = (&Pace::new(Duration::ZERO), pages::Seen::new(goal, &file));
        let get = |url: &'_ url::Url| {
            let url = url.clone();
            async move { (pace.get(fetcher, url.as_str(), pages::body_limit).await, url) }
        };
        let mut answers = stream::iter(urls).map(get).buffered(CONCURRENCY);
        while let Some((answer, url)) = answers.next().await {
            done += 1;
            on_progress(Progress { done, known });
            if !seen.take(&url, answer) {
                break;
            }
        }
        findings.extend(robots::findings(&fetched, &file, goal, seen.has_blocked()));
        seen.finish(&mut findings, &mut error_responses);
    }
    finding::sort(&mut findings);
    Ok(RetireReport {
        goal: goal.name(),
        origins: origins.keys().map(Origin::to_string).collect(),
        pages: done,
        findings,
        error_responses,
        steps: if goal == Goal::Deindex { advice::DEINDEX } else { advice::UNLOAD },
        expectations: advice::EXPECTATIONS,
    })
}
