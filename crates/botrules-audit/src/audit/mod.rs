//! Crawls a site as a chosen crawler would see it.
//!
//! `frontier` decides what to request, `visit` reads the answers, `ledger` keeps who names each
//! closed URL and makes the findings, `harmless` knows which of them need no action, and
//! `external` judges other origins at the end.

mod external;
mod frontier;
mod harmless;
mod ledger;
mod site;
mod visit;

use std::pin::pin;
use std::time::Duration;

use botrules::{Agent, Origin};
use botrules_fetch::Fetcher;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use self::site::Site;
use self::visit::Crawl;
use crate::{AuditReport, Error, Language, Stop, finding, web_url};

/// How long to wait for the robots.txt of other origins once the crawl is interrupted or out of time.
const FINAL_WAIT: Duration = Duration::from_secs(3);

/// What to audit, how gently, and how far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AuditOptions {
    /// The crawler whose rules count: Googlebot.
    pub agent: Agent,
    /// A file to judge by in place of the first origin's live one.
    pub draft: Option<Vec<u8>>,
    /// Further origins of the same owner, which are crawled too.
    pub origins: Vec<Origin>,
    /// Whether closed URLs are requested too.
    pub ignores_robots: bool,
    /// Whether the robots.txt of other origins is fetched: yes.
    pub checks_external: bool,
    /// How many requests may be under way: 4.
    pub concurrency: usize,
    /// The time between two requests to an origin; `None` is its Crawl-delay, up to a minute.
    pub delay: Option<Duration>,
    /// The most URLs to request: 10,000.
    pub max_pages: u64,
    /// The most links to follow from the start page or a sitemap's entry: 30.
    pub max_depth: u32,
    /// The most queries of one path to request, those in sitemaps aside: 200.
    pub max_variants: u32,
    /// The most bytes to read: 2 GB.
    pub max_bytes: u64,
    /// The most time to take: an hour.
    pub max_time: Duration,
}

impl Default for AuditOptions {
    fn default() -> Self {
        AuditOptions {
            agent: Agent::new("Googlebot"),
            draft: None,
            origins: Vec::new(),
            ignores_robots: false,
            checks_external: true,
            concurrency: 4,
            delay: None,
            max_pages: 10_000,
            max_depth: 30,
            max_variants: 200,
            max_bytes: 2_000_000_000,
            max_time: Duration::from_hours(1),
        }
    }
}

/// How far a crawl has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The URLs requested.
    pub done: u64,
    /// Those and the ones that wait.
    pub known: u64,
}

/// Audits the site at `start`. Once `interrupt` completes, the report so far is given.
pub async fn audit(
    fetcher: &Fetcher,
    start: &str,
    options: &AuditOptions,
    mut on_progress: impl FnMut(Progress),
    interrupt: impl Future<Output = ()>,
) -> Result<AuditReport, Error> {
    let start = web_url(None, start).ok_or_else(|| Error::Url { url: start.to_owned() })?;
    let mut stop = pin!(async {
        tokio::select! {
            () = interrupt => Stop::Interrupted,
            () = tokio::time::sleep(options.max_time) => Stop::Time,
        }
    });
    let mut findings = Vec::new();
    let (sites, mut stopped) = tokio::select! {
        sites = Site::open_all(fetcher, &start, options, &mut findings) => (sites?, None),
        stop = &mut stop => (Vec::new(), Some(stop)),
    };
    let mut crawl = Crawl::new(&sites, options, findings);
    if stopped.is_none() {
        crawl.seed(&start);
        stopped = tokio::select! {
            stop = run(fetcher, &mut crawl, &mut on_progress) => stop,
            stop = &mut stop => Some(stop),
        };
    }
    if let Some(own) = sites.first().filter(|_| options.checks_external) {
        let Crawl { external, ledger, findings, .. } = &mut crawl;
        let judge = external.judge(fetcher, &own.origin, &options.agent, ledger, findings);
        if matches!(stopped, Some(Stop::Interrupted | Stop::Time)) {
            // What this does not get to is counted as not judged.
            let _ = tokio::time::timeout(FINAL_WAIT, judge).await;
        } else {
            tokio::select! {
                () = judge => {}
                stop = &mut stop => stopped = Some(stop),
            }
        }
    }
    let (pages, bytes) = (crawl.pages, crawl.bytes);
    let (mut findings, unseen) = crawl.finish();
    finding::drop_confirmed_guesses(&mut findings);
    finding::sort(&mut findings);
    Ok(AuditReport {
        url: start.into(),
        agent: options.agent.name().to_owned(),
        draft: options.draft.is_some(),
        pages,
        bytes,
        partial: stopped.is_some(),
        stop: stopped,
        unseen,
        findings,
        language: Language::English,
    })
}

async fn run(
    fetcher: &Fetcher,
    crawl: &mut Crawl<'_>,
    on_progress: &mut impl FnMut(Progress),
) -> Option<Stop> {
    let (sites, options) = (crawl.sites, crawl.options);
    let mut under_way = FuturesUnordered::new();
    loop {
        while under_way.len() < options.concurrency.max(1)
            && let Some(task) = crawl.frontier.next()
        {
            under_way.push(async move {
                let limit = |page: &_| visit::body_limit(task.role, page);
                (sites[task.site].pace.get(fetcher, task.url.as_str(), limit).await, task)
            });
        }
        let Some((answer, task)) = under_way.next().await else {
            break crawl.frontier.is_full.then_some(Stop::Pages);
        };
        crawl.take(&task, answer);
        let waiting = (crawl.frontier.waiting() + under_way.len()) as u64;
        on_progress(Progress { done: crawl.pages, known: crawl.pages + waiting });
        if let Some(stop) = crawl.must_stop() {
            break Some(stop);
        }
    }
}
