//! Renders a sample of the pages in Chromium, as a search engine does, between the steps of the crawl.

mod chromium;
mod devtools;
mod loss;
mod network;
mod tab;

use std::cmp::Reverse;
use std::sync::atomic::Ordering;

use botrules_fetch::Fetcher;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Text, finding};
use url::Url;

pub use self::chromium::Chromium;
use self::devtools::Browser;
use self::network::{Log, Network};
use self::tab::{Fault, View};
use super::crawl::Crawl;
use super::external::ForeignFiles;
use super::{Progress, run};
use crate::report::{Comparison, Rendered};
use crate::role::Role;
use crate::{Error, SiteFinding, Stop, markup};

/// So many pages of one template are rendered, if the limit leaves room.
const PER_TEMPLATE: usize = 3;
/// A page is rendered after so many requests, so that a crawl which runs out of time has some.
const STRIDE: u64 = 500;
const COMPARISON_LIMIT: usize = 12;

/// Crawls and renders in turns, since a rendered page may link to further ones.
pub(super) async fn crawl(
    chromium: &Chromium,
    fetcher: &Fetcher,
    files: &ForeignFiles<'_>,
    crawl: &mut Crawl<'_>,
    on_progress: &mut impl FnMut(Progress),
) -> Result<Option<Stop>, Error> {
    let network = Network::new(fetcher, crawl.sites, crawl.options, files);
    crawl.rendered = Some(Rendered::default());
    // A browser that does not start is told before the crawl, and not after it.
    let mut renderer = Renderer { chromium, network, browser: Some(start(chromium).await?) };
    let (mut stride, mut tried) = (1, Vec::new());
    loop {
        if let Some(stop) = run(fetcher, crawl, stride, on_progress).await {
            return Ok(Some(stop));
        }
        stride = STRIDE;
        let is_crawled = crawl.frontier.waiting() == 0;
        if is_crawled && tried.len() <= 1 {
            crawl.learn_traps();
        }
        match next_page(crawl, &tried, is_crawled) {
            Some((page, url)) => {
                tried.push(page);
                renderer.examine(&url, crawl).await?;
            }
            None if is_crawled => {
                crawl.rendered.get_or_insert_default().is_at_limit = true;
                return Ok(crawl.frontier.is_full.then_some(Stop::Pages));
            }
            None => {}
        }
        if let Some(stop) = crawl.must_stop() {
            return Ok(Some(stop));
        }
    }
}

/// A start page, or else one of the template that has had the fewest, and of those the largest.
fn next_page(crawl: &Crawl<'_>, tried: &[usize], is_crawled: bool) -> Option<(usize, Url)> {
    // While the crawl goes on, half of the limit is kept for templates that are yet to be found.
    let limit = crawl.options.max_rendered.div_ceil(if is_crawled { 1 } else { 2 });
    if tried.len() as u64 >= limit {
        return None;
    }
    let candidates = crawl.templates_to_render().into_iter().filter_map(|mut pages| {
        let size = pages.len();
        pages.retain(|page| !tried.contains(page));
        let done = size - pages.len();
        let start = pages.iter().find(|&&page| crawl.atlas.places[page].is_start);
        // The first, the last and a middle page differ more than the first three.
        let spread = [pages.first(), pages.last(), pages.get(pages.len() / 2)];
        let sample = spread[..if is_crawled { PER_TEMPLATE } else { 1 }].get(done).copied();
        Some(((start.is_none(), done, Reverse(size)), *start.or(sample.flatten())?))
    });
    let (_, page) = candidates.min()?;
    Some((page, Url::parse(crawl.atlas.places.get_index(page)?.0).ok()?))
}

async fn start(chromium: &Chromium) -> Result<Browser, Error> {
    let browser = Browser::start(chromium).await?;
    let cause = "it does not let its requests be intercepted".to_owned();
    browser.intercept().await.map_err(|_| Error::Browser { cause })?;
    Ok(browser)
}

struct Renderer<'a> {
    chromium: &'a Chromium,
    network: Network<'a>,
    /// `None` after a page has crashed it or made it hang.
    browser: Option<Browser>,
}

impl Renderer<'_> {
    /// The page as a crawler sees it if it `obeys`, or else as a visitor does.
    async fn render(
        &mut self,
        url: &Url,
        obeys: bool,
        crawl: &mut Crawl<'_>,
    ) -> Result<(Option<View>, Log), Error> {
        let mut browser = match self.browser.take() {
            Some(browser) => browser,
            None => start(self.chromium).await?,
        };
        self.network.bytes.store(crawl.bytes, Ordering::Relaxed);
        let (view, mut log) =
            browser.render(url, &self.network, obeys, crawl.options.ignores_robots).await;
        crawl.bytes = self.network.bytes.load(Ordering::Relaxed);
        self.browser = view.is_ok().then_some(browser);
        let seconds = Text::decimal(self.network.fetcher.timeout().as_secs_f64(), 0);
        let found = match &view {
            _ if log.page.is_none() => Some(finding!(Warning, "render-failed.not-served")),
            Err(Fault::Hang) => Some(finding!(Warning, "render-failed.hang")),
            Err(Fault::Crash) => Some(finding!(Warning, "render-failed.crash")),
            Ok(_) if log.is_past_limit() => Some(finding!(Warning, "render-failed.flood")),
            Ok(view) if view.has_settled => None,
            // A page that is there may well keep a request open for news.
            Ok(view) => {
                let severity = if markup::measure(&view.html).is_empty { Warning } else { Note };
                Some(finding!(severity, "render-failed.unfinished", seconds))
            }
        };
        log.findings.extend(found.map(|found| SiteFinding::new(found, url.as_str())));
        for found in log.findings.drain(..) {
            if !crawl.findings.iter().any(|it| it.url == found.url && it.is_like(&found)) {
                crawl.findings.push(found);
            }
        }
        Ok((view.ok().filter(|_| log.page.is_some()), log))
    }

    async fn examine(&mut self, url: &Url, crawl: &mut Crawl<'_>) -> Result<(), Error> {
        let (view, log) = self.render(url, true, crawl).await?;
        crawl.add_rendering(url, view.as_ref(), &log);
        let Some(view) = view.filter(|_| log.navigation.is_none()) else { return Ok(()) };
        let (agent, was_shell) = (&crawl.options.agent, crawl.atlas.requested(url).is_shell);
        let own_roots = Vec::from_iter(crawl.sites.iter().map(|site| &site.root));
        let mut found = loss::of_one_view(&view, &log, was_shell, agent.name(), &own_roots);
        // If nothing was refused, a visitor sees the same.
        if crawl.options.ignores_robots
            && !log.closed.is_empty()
            && let (Some(whole), whole_log) = self.render(url, false, crawl).await?
        {
            // What the refused files would have loaded and linked to must be checked too.
            let base = crate::web_url(None, &whole.url);
            let mut document =
                markup::read_html(&whole.html, base.as_ref().unwrap_or(url), None, agent);
            document
                .references
                .retain(|(to, role)| role.is_resource() || !crawl.ledger.knows(to, *role));
            document.references.extend(whole_log.references);
            crawl.follow(url, document);
            let mut percent = loss::percent(&view, &whole, &whole);
            // Text that differs with each load is not robots.txt's doing.
            if percent >= loss::NOTABLE
                && let (Some(again), _) = self.render(url, false, crawl).await?
            {
                percent = loss::percent(&view, &whole, &again);
            }
            found = loss::of_both_views(found, &log, percent, agent.name());
            let screenshots = [view.screenshot, whole.screenshot];
            crawl.comparisons.push(Comparison { url: url.to_string(), percent, screenshots });
            crawl.comparisons.sort_by_key(|it| Reverse(it.percent));
            crawl.comparisons.truncate(COMPARISON_LIMIT);
        }
        if found.as_ref().is_some_and(|it| it.code == "content-lost" && it.severity > Note) {
            crawl.ledger.needed.extend(loss::suspects(&log, &own_roots).cloned());
        }
        crawl.findings.extend(found.map(|found| SiteFinding::new(found, url.as_str())));
        Ok(())
    }
}

impl Crawl<'_> {
    /// Takes in what the page has asked for, and what it says once its scripts have run.
    fn add_rendering(&mut self, url: &Url, view: Option<&View>, log: &Log) {
        let rendered = self.rendered.get_or_insert_default();
        rendered.pages += u64::from(view.is_some());
        rendered.failed_requests += log.failed;
        let is_own_data =
            |((url, method), page): &(&(Url, String), &std::sync::Arc<botrules_fetch::Page>)| {
                method == "GET" && page.status() == 200 && self.site_of(url) == Some(0)
            };
        let data = log.calls.iter().find(is_own_data).map(|((url, _), _)| url.to_string());
        self.data_url = self.data_url.take().or(data);
        let html = view.map_or("", |view| &view.html);
        let base = view.and_then(|view| crate::web_url(None, &view.url));
        let mut document =
            markup::read_html(html, base.as_ref().unwrap_or(url), None, &self.options.agent);
        let place = self.atlas.requested(url);
        // After a fault too, since that has a finding of its own.
        place.is_rendered = true;
        place.is_noindex_by_script = document.is_noindex && !place.is_noindex;
        place.is_noindex |= document.is_noindex;
        // Links to closed URLs were counted once already, when the page was first read.
        document
            .references
            .retain(|(to, role)| role.is_resource() || !self.ledger.knows(to, *role));
        document.references.extend(log.references.iter().cloned());
        if let Some(target) = &log.navigation {
            document.references.push((target.clone(), Role::Navigation));
            // The page is then only a way to another, which may be the real start page.
            let (was_start, depth) = (std::mem::take(&mut place.is_start), place.depth + 1);
            let is_open = |site: usize| self.sites[site].is_open(target);
            if was_start && self.site_of(target).is_some_and(is_open) {
                self.meet(target.clone(), Role::Start, Some(url.as_str()), depth);
            }
        }
        self.follow(url, document);
    }
}
