//! Renders a sample of the pages in Chromium, as a search engine does, between the steps of the crawl.

mod chromium;
mod devtools;
mod network;
mod tab;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::Ordering;

use botrules_fetch::Fetcher;
use botrules_report::Severity::{Error as Severe, Note, Warning};
use botrules_report::{Finding, Text, finding};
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
const URLS_NAMED: usize = 3;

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
            None if is_crawled => return Ok(crawl.frontier.is_full.then_some(Stop::Pages)),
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
            _ if !log.is_served => Some(finding!(Warning, "render-failed.not-served")),
            Err(Fault::Hang) => Some(finding!(Warning, "render-failed.hang")),
            Err(Fault::Crash) => Some(finding!(Warning, "render-failed.crash")),
            Ok(_) if log.is_past_limit() => Some(finding!(Warning, "render-failed.flood")),
            Ok(view) if view.has_settled => None,
            Ok(_) => Some(finding!(Warning, "render-failed.unfinished", seconds)),
        };
        log.findings.extend(found.map(|found| SiteFinding::new(found, url.as_str())));
        for found in log.findings.drain(..) {
            if !crawl.findings.iter().any(|it| it.url == found.url && it.is_like(&found)) {
                crawl.findings.push(found);
            }
        }
        Ok((view.ok().filter(|_| log.is_served), log))
    }

    async fn examine(&mut self, url: &Url, crawl: &mut Crawl<'_>) -> Result<(), Error> {
        let (view, log) = self.render(url, true, crawl).await?;
        crawl.add_rendering(url, view.as_ref(), &log);
        let Some(view) = view.filter(|_| log.navigation.is_none()) else { return Ok(()) };
        let agent = &crawl.options.agent;
        let is_blank = markup::is_shell(&view.html) && crawl.atlas.requested(url).is_shell;
        let [closed, missed] = [&log.closed, &log.missed]
            .map(|urls| Text::list(urls.iter().map(Url::as_str), URLS_NAMED));
        let mut found = match is_blank {
            true if !log.closed.is_empty() => Some(finding!(
                Severe,
                "content-lost.blank",
                agent = agent.name(),
                closed = closed.clone()
            )),
            true if !log.missed.is_empty() => Some(finding!(Warning, "empty-shell.missed", missed)),
            true => Some(finding!(Warning, "empty-shell.stays")),
            false => None,
        };
        // If nothing was refused, a visitor sees the same.
        if crawl.options.ignores_robots && !log.closed.is_empty() {
            let (whole, whole_log) = self.render(url, false, crawl).await?;
            // What the refused scripts would have asked for may be closed too, and must be opened with them.
            for (target, role) in whole_log.references {
                crawl.note(&target, role, Some(url.as_str()));
            }
            if let Some(whole) = whole {
                let percent = percent_lost(&view, &whole);
                found = match found {
                    Some(_) if percent == 0 => Some(finding!(Warning, "empty-shell.stays")),
                    _ => Some(loss(percent, agent.name(), closed)),
                };
                let screenshots = [view.screenshot, whole.screenshot];
                crawl.comparisons.push(Comparison { url: url.to_string(), percent, screenshots });
                crawl.comparisons.sort_by_key(|it| Reverse(it.percent));
                crawl.comparisons.truncate(COMPARISON_LIMIT);
            }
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
        let html = view.map_or("", |view| &view.html);
        let mut document = markup::read_html(html, url, None, &self.options.agent);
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

fn loss(percent: u64, agent: &str, closed: Text) -> Finding {
    match percent {
        50.. => finding!(Severe, "content-lost.main", agent, percent, closed),
        10.. => finding!(Warning, "content-lost.part", agent, percent, closed),
        _ => finding!(Note, "content-lost.little", agent, percent, closed),
    }
}

/// How much of the main content of `whole` is missing from `seen`, by the letters of its words.
fn percent_lost(seen: &View, whole: &View) -> u64 {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    let mut present = HashMap::<_, usize>::new();
    words(&seen.main).chain(words(&seen.rest)).for_each(|it| *present.entry(it).or_default() += 1);
    let content = if words(&whole.main).next().is_some() { &whole.main } else { &whole.rest };
    let (mut all, mut lost) = (0, 0);
    for word in words(content) {
        all += word.len() as u64;
        match present.get_mut(word).filter(|count| **count > 0) {
            Some(count) => *count -= 1,
            None => lost += word.len() as u64,
        }
    }
    (100 * lost).div_ceil(all.max(1))
}
