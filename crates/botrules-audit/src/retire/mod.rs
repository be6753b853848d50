//! Checks whether the shutdown of a host is set up for its goal.

mod advice;
mod chains;
mod pages;
mod robots;

use botrules::{Agent, Origin, Robots};
use botrules_fetch::{Fetched, Fetcher};
use botrules_write::Goal;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use url::Url;

use self::advice::Advice;
use self::chains::Chains;
use crate::polite::{DELAY_LIMIT, OWN_TOKEN, Pace};
use crate::{Error, Language, Progress, SiteFinding, finding, web_url};

/// How gently a retired host is asked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RetireOptions {
    /// The time between two requests to an origin; `None` is its Crawl-delay, up to a minute.
    pub delay: Option<std::time::Duration>,
    /// Whether a redirect to an origin that was not given goes unchecked.
    pub skips_external: bool,
}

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

/// Checks the robots.txt of each origin among `urls`, and requests each URL, closed or not. Each
/// redirect is followed to its end.
///
/// An entry that is only a path is requested on every origin. Once `interrupt` completes, the report so
/// far is given.
pub async fn retire(
    fetcher: &Fetcher,
    urls: &[String],
    goal: Goal,
    options: &RetireOptions,
    on_progress: impl FnMut(Progress),
    interrupt: impl Future<Output = ()>,
) -> Result<RetireReport, Error> {
    let (origins, urls) = resolve(urls)?;
    let names = origins.iter().map(Origin::to_string).collect();
    let (mut sites, mut chains) = (IndexMap::new(), Chains::new(fetcher, options));
    let check = async {
        for origin in origins {
            let site = Site::new(crate::fetch_robots_txt(fetcher, &origin).await?, goal, options);
            sites.insert(origin, site);
        }
        chains.follow(urls, &mut sites, on_progress).await;
        Ok::<_, Error>(())
    };
    let partial = tokio::select! {
        result = check => result.map(|()| false)?,
        () = interrupt => true,
    };
    let (mut findings, mut error_responses) = (chains.findings, Vec::new());
    for Site { fetched, file, answers, .. } in sites.into_values() {
        findings.extend(robots::findings(&fetched, &file, goal, answers.has_blocked()));
        answers.finish(&mut findings, &mut error_responses);
    }
    finding::sort(&mut findings);
    Ok(RetireReport {
        goal,
        origins: names,
        pages: chains.progress.done,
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
