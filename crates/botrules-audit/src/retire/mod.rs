//! Checks whether the shutdown of a host is set up for its goal.

mod advice;
mod pages;
mod robots;

use std::collections::HashMap;

use botrules::{Agent, Origin, Robots};
use botrules_fetch::{Fetched, Fetcher, Trail};
use botrules_write::Goal;
use futures_util::{StreamExt, stream};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use url::Url;

use self::advice::Advice;
use crate::polite::{DELAY_LIMIT, OWN_TOKEN, Pace};
use crate::{Error, Language, Progress, SiteFinding, finding, web_url};

/// How gently a retired host is asked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RetireOptions {
    /// The time between two requests to an origin; `None` is its Crawl-delay, up to a minute.
    pub delay: Option<std::time::Duration>,
}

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
    /// What the shutdown is to achieve.
    pub goal: Goal,
    /// The origins that were given.
    pub origins: Vec<String>,
    /// How many URLs were requested, robots.txt aside.
    pub pages: u64,
    /// Whether it was interrupted.
    pub partial: bool,
    /// The worst first.
    pub findings: Vec<SiteFinding>,
    /// For each origin and status, the largest error response.
    pub error_responses: Vec<ErrorResponse>,
    /// What to do, in order.
    pub steps: &'static [&'static str],
    /// What to expect, and what not.
    pub what_to_expect: &'static [&'static str],
}

impl RetireReport {
    /// Puts the findings, their remedies, the steps and the expectations into `language`.
    pub fn translate(&mut self, language: Language) {
        self.findings.iter_mut().for_each(|found| found.translate(language));
        self.steps = Advice::of(language).steps(self.goal);
        self.what_to_expect = &Advice::of(language).expectations;
    }
}

/// An origin whose robots.txt was asked for.
struct Site {
    fetched: Fetched,
    file: Robots,
    pace: Pace,
    answers: pages::Answers,
}

impl Site {
    fn new(fetched: Fetched, goal: Goal, options: &RetireOptions) -> Self {
        let file = Robots::parse(fetched.body().unwrap_or_default());
        let asked =
            file.rules_for(&Agent::token(OWN_TOKEN)).crawl_delay().map(|d| d.min(DELAY_LIMIT));
        let pace = Pace::new(options.delay.or(asked).unwrap_or_default());
        Site { answers: pages::Answers::new(goal, &file), fetched, file, pace }
    }
}

/// Checks the robots.txt of each origin among `urls`, and requests each URL, closed or not.
///
/// An entry that is only a path is requested on every origin. Once `interrupt` completes, the report so
/// far is given.
pub async fn retire(
    fetcher: &Fetcher,
    urls: &[String],
    goal: Goal,
    options: &RetireOptions,
    mut on_progress: impl FnMut(Progress),
    interrupt: impl Future<Output = ()>,
) -> Result<RetireReport, Error> {
    let (origins, urls) = resolve(urls)?;
    let names = origins.iter().map(Origin::to_string).collect();
    let (mut sites, mut pages) = (IndexMap::new(), 0);
    let check = async {
        for origin in origins {
            let site = Site::new(crate::fetch_robots_txt(fetcher, &origin).await?, goal, options);
            sites.insert(origin, site);
        }
        request(fetcher, urls, &mut sites, |progress| {
            pages = progress.done;
            on_progress(progress);
        })
        .await;
        Ok::<_, Error>(())
    };
    let partial = tokio::select! {
        result = check => result.map(|()| false)?,
        () = interrupt => true,
    };
    let (mut findings, mut error_responses) = (Vec::new(), Vec::new());
    for Site { fetched, file, answers, .. } in sites.into_values() {
        findings.extend(robots::findings(&fetched, &file, goal, answers.has_blocked()));
        answers.finish(&mut findings, &mut error_responses);
    }
    finding::sort(&mut findings);
    Ok(RetireReport {
        goal,
        origins: names,
        pages,
        partial,
        findings,
        error_responses,
        steps: Advice::of(Language::English).steps(goal),
        what_to_expect: &Advice::of(Language::English).expectations,
    })
}

/// The origins that `given` names, and its pages.
fn resolve(given: &[String]) -> Result<(IndexSet<Origin>, IndexSet<Url>), Error> {
    let parse = |text: &str| web_url(None, text).ok_or_else(|| Error::Url { url: text.into() });
    let has_origin = given.iter().any(|text| !text.starts_with('/'));
    let (paths, urls): (Vec<_>, Vec<_>) =
        given.iter().partition(|text| has_origin && text.starts_with('/'));
    let mut urls: IndexSet<_> = urls.into_iter().map(|url| parse(url)).collect::<Result<_, _>>()?;
    let origins: IndexSet<_> = urls.iter().flat_map(|url| Origin::of(url.as_str())).collect();
    for origin in &origins {
        for path in &paths {
            urls.insert(parse(&format!("{origin}{path}"))?);
        }
    }
    urls.retain(|url| url.path() != "/robots.txt");
    Ok((origins, urls))
}

async fn request(
    fetcher: &Fetcher,
    mut urls: IndexSet<Url>,
    sites: &mut IndexMap<Origin, Site>,
    mut on_progress: impl FnMut(Progress),
) {
    // For each URL that was given: its redirects so far, and where they have led.
    let mut chains = Vec::from_iter(urls.iter().map(|url| (Trail::default(), url.clone())));
    let mut redirects = HashMap::new();
    // Each round after the first requests where the last one's redirects lead on these origins.
    let (mut done, mut next) = (0, 0);
    while !chains.is_empty() {
        let round = std::mem::replace(&mut next, urls.len())..next;
        let known = urls.len() as u64;
        for (origin, Site { answers, pace, .. }) in &mut *sites {
            let pace = &*pace;
            let own = urls[round.clone()].iter().filter(|url| origin.contains(url.as_str()));
            let get = |url| async move {
                (pace.get(fetcher, Url::as_str(url), pages::body_limit).await, url)
            };
            let mut responses = stream::iter(own).map(get).buffered(CONCURRENCY);
            while !answers.has_given_up()
                && let Some((answer, url)) = responses.next().await
            {
                done += 1;
                on_progress(Progress { done, known });
                let redirect =
                    |page: &botrules_fetch::Page| Some((pages::target(url, page)?, page.status()));
                redirects
                    .extend(answer.as_ref().ok().and_then(redirect).map(|it| (url.clone(), it)));
                answers.take(url, answer);
            }
        }
        chains.retain_mut(|(trail, url)| {
            let Some((target, status)) = redirects.get(url) else { return false };
            if trail.step(url.as_str(), *status, target.as_str()).is_err() {
                let start = &trail.redirects()[0].url;
                let site = Origin::of(start).ok().and_then(|origin| sites.get_mut(&origin));
                site.into_iter().for_each(|site| site.answers.redirects_without_end(start));
                return false;
            }
            *url = target.clone();
            urls.insert(target.clone());
            true
        });
    }
}
