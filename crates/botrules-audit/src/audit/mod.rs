//! Crawls a site as a chosen crawler would see it.
//!
//! - `crawl` holds the state, `frontier` decides what to request, and `visit` and `sitemaps` read the
//!   answers. `render` adds what a browser sees, and `probe` what other crawlers are answered.
//! - `ledger` keeps who names each closed URL, `external` judges those of other origins, `harmless`
//!   knows which need no action, and `mend` sums up the others by rule, with the change that opens them.
//! - `atlas` keeps the open URLs. From those, `traps` and `indexing` make their findings.

mod atlas;
mod crawl;
mod external;
mod frontier;
mod harmless;
mod indexing;
mod ledger;
mod mend;
mod probe;
#[cfg(feature = "render")]
mod render;
mod site;
mod sitemaps;
mod traps;
mod visit;

use std::pin::pin;
use std::time::Duration;

use botrules::{Agent, Origin};
use botrules_fetch::Fetcher;
use botrules_report::Severity::Note;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use self::crawl::Crawl;
use self::external::ForeignFiles;
pub use self::probe::MAIN_CRAWLERS;
#[cfg(feature = "render")]
pub use self::render::Chromium;
use self::site::Site;
use crate::{AuditReport, Error, Language, SiteFinding, Stop, finding, web_url};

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
    /// The browser in which pages are rendered: none.
    #[cfg(feature = "render")]
    pub chromium: Option<Chromium>,
    /// The most pages to render: 50.
    pub max_rendered: u64,
    /// The crawlers under whose User-Agents robots.txt and a few pages are asked for: none.
    pub probe_agents: Vec<Agent>,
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
            #[cfg(feature = "render")]
            chromium: None,
            max_rendered: 50,
            probe_agents: Vec::new(),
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
    if let Some(own) = sites.first() {
        let files = ForeignFiles::new(fetcher, &own.origin, &options.agent);
        crawl.seed(&start);
        stopped = tokio::select! {
            stop = explore(fetcher, &files, &mut crawl, &mut on_progress) => stop?,
            stop = &mut stop => Some(stop),
        };
        let is_cut_short = matches!(stopped, Some(Stop::Interrupted | Stop::Time));
        let may_probe = !is_cut_short && stopped != Some(Stop::Overload);
        let last_requests = async {
            if options.checks_external {
                crawl.external.judge(&files, &mut crawl.ledger, &mut crawl.findings).await;
            }
            if may_probe {
                crawl.probe(fetcher).await;
            }
        };
        if is_cut_short {
            // What this does not get to is counted as not judged.
            let _ = tokio::time::timeout(FINAL_WAIT, last_requests).await;
        } else {
            tokio::select! {
                () = last_requests => {}
                stop = &mut stop => stopped = Some(stop),
            }
        }
    }
    Ok(report(crawl, start.into(), stopped))
}

fn report(mut crawl: Crawl<'_>, url: String, stop: Option<Stop>) -> AuditReport {
    let mut findings = crawl.conclude();
    let own_roots = Vec::from_iter(crawl.sites.iter().map(|site| &site.root));
    let closed = crawl.ledger.findings(&own_roots);
    let (rules, mended) = mend::by_rule(&closed, &crawl);
    findings.extend(closed.into_iter().map(|it| it.found));
    if let Some(root) = own_roots.first().filter(|_| crawl.ledger.has_overflowed) {
        findings.push(SiteFinding::new(
            botrules_report::finding!(Note, "not-checked.many-closed"),
            root.as_str(),
        ));
    }
    finding::drop_confirmed_guesses(&mut findings);
    finding::sort(&mut findings);
    AuditReport {
        url,
        agent: crawl.options.agent.name().to_owned(),
        draft: crawl.options.draft.is_some(),
        pages: crawl.pages,
        bytes: crawl.bytes,
        partial: stop.is_some(),
        stop,
        unseen: crawl.unseen(),
        rendered: crawl.rendered,
        probed: crawl.probed,
        findings,
        rules,
        mended,
        comparisons: crawl.comparisons,
        language: Language::English,
    }
}

/// Crawls, and renders if that is asked for.
async fn explore(
    fetcher: &Fetcher,
    #[cfg_attr(not(feature = "render"), expect(unused_variables))] files: &ForeignFiles<'_>,
    crawl: &mut Crawl<'_>,
    on_progress: &mut impl FnMut(Progress),
) -> Result<Option<Stop>, Error> {
    #[cfg(feature = "render")]
    if let Some(chromium) = &crawl.options.chromium {
        return render::crawl(chromium, fetcher, files, crawl, on_progress).await;
    }
    let stop = run(fetcher, crawl, u64::MAX, on_progress).await;
    Ok(stop.or(crawl.frontier.is_full.then_some(Stop::Pages)))
}

/// Requests up to `most` of the URLs that wait.
async fn run(
    fetcher: &Fetcher,
    crawl: &mut Crawl<'_>,
    mut most: u64,
    on_progress: &mut impl FnMut(Progress),
) -> Option<Stop> {
    let (sites, options) = (crawl.sites, crawl.options);
    let mut under_way = FuturesUnordered::new();
    loop {
        let is_at_end = under_way.is_empty() && crawl.frontier.waiting() == 0;
        if crawl.traps.is_due(&crawl.atlas) || is_at_end && crawl.frontier.has_aside() {
            crawl.learn_traps();
        }
        while under_way.len() < options.concurrency.max(1)
            && most > 0
            && let Some(task) = crawl.frontier.next()
        {
            most -= 1;
            under_way.push(async move {
                let limit = |page: &_| visit::body_limit(task.role, page);
                (sites[task.site].pace.get(fetcher, task.url.as_str(), limit).await, task)
            });
        }
        let (answer, task) = under_way.next().await?;
        crawl.take(&task, answer);
        let waiting = (crawl.frontier.waiting() + under_way.len()) as u64;
        on_progress(Progress { done: crawl.pages, known: crawl.pages + waiting });
        if let Some(stop) = crawl.must_stop() {
            break Some(stop);
        }
    }
}
