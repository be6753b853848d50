//! Requests the URLs of a retired host, and follows each redirect to its end.

use std::collections::HashMap;

use botrules::access::{AgentRuling, Policy};
use botrules::{Agent, Origin};
use botrules_fetch::{Errand, Failure, Fetcher, Page, Trail};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Text, finding};
use futures_util::{StreamExt, stream};
use indexmap::{IndexMap, IndexSet};
use url::Url;

use super::pages::{self, FAILURE_LIMIT, SEARCH_ENGINES};
use super::{RetireOptions, Site};
use crate::polite::{DELAY_LIMIT, OWN_TOKEN, Pace};
use crate::{Progress, SiteFinding, causes, markup, path_of};

const CONCURRENCY: usize = 4;
/// The most other origins to follow redirects to.
const ORIGIN_LIMIT: usize = 1_000;

/// What a URL has answered.
enum Hop {
    Redirect(Url, u16),
    Status(u16),
    /// It is a page that says noindex.
    Noindex,
    Failed(Text),
    /// Another origin's robots.txt keeps this search engine from it.
    Closed(&'static str),
}

impl Hop {
    fn of(url: &Url, answer: &Result<Page, Failure>) -> Self {
        let is_noindex = |page| markup::says_noindex(page, url, &Agent::new(SEARCH_ENGINES[0]));
        match answer {
            Ok(page)
                if page.status() == 200
                    && pages::target(url, page).is_none()
                    && is_noindex(page) =>
            {
                Hop::Noindex
            }
            Ok(page) => pages::target(url, page)
                .map_or(Hop::Status(page.status()), |(target, status)| {
                    Hop::Redirect(target, status)
                }),
            Err(failure) => Hop::Failed(causes::of_failure(failure)),
        }
    }
}

/// An origin to which the retired host redirects.
struct Successor {
    rulings: [(&'static str, AgentRuling); 2],
    /// Why its robots.txt is unreachable.
    outage: Option<Text>,
    pace: Pace,
    failed_in_a_row: u32,
}

impl Successor {
    async fn open(fetcher: &Fetcher, [origin, own]: [&Origin; 2], options: &RetireOptions) -> Self {
        let fetched = fetcher.fetch_linked(origin, own).await;
        let ruling = |agent: &Agent| {
            Policy::new(agent.dialect()).first_ruling(fetched.outcome()).for_agent(agent)
        };
        let file = botrules::Robots::parse(fetched.body().unwrap_or_default());
        let asked = file.rules_for(&Agent::token(OWN_TOKEN)).crawl_delay();
        Successor {
            rulings: SEARCH_ENGINES.map(|name| (name, ruling(&Agent::new(name)))),
            outage: fetched.outcome().is_failure().then(|| causes::of_fetch(&fetched)),
            pace: Pace::new(
                options.delay.or(asked.map(|it| it.min(DELAY_LIMIT))).unwrap_or_default(),
            ),
            failed_in_a_row: 0,
        }
    }
}

pub(super) struct Chains<'a> {
    fetcher: &'a Fetcher,
    options: &'a RetireOptions,
    hops: HashMap<Url, Hop>,
    successors: HashMap<Origin, Successor>,
    pub findings: Vec<SiteFinding>,
    pub progress: Progress,
    /// The first URL whose redirects were not followed to their end, and how many there are.
    unfollowed: Option<(String, usize)>,
}

impl<'a> Chains<'a> {
    pub fn new(fetcher: &'a Fetcher, options: &'a RetireOptions) -> Self {
        Chains {
            fetcher,
            options,
            hops: HashMap::new(),
            successors: HashMap::new(),
            findings: Vec::new(),
            progress: Progress { done: 0, known: 0 },
            unfollowed: None,
        }
    }

    pub async fn follow(
        &mut self,
        mut urls: IndexSet<Url>,
        sites: &mut IndexMap<Origin, Site>,
        mut on_progress: impl FnMut(Progress),
    ) {
        // For each URL that was given: its redirects so far, and where they have led.
        let mut chains = Vec::from_iter(urls.iter().map(|url| (Trail::default(), url.clone())));
        // Each round after the first requests where the last one's redirects lead.
        let mut next = 0;
        while !chains.is_empty() {
            self.progress.known = urls.len() as u64;
            let mut round = IndexMap::<_, Vec<_>>::new();
            for url in &urls[std::mem::replace(&mut next, urls.len())..] {
                Origin::of(url.as_str())
                    .into_iter()
                    .for_each(|it| round.entry(it).or_default().push(url));
            }
            for (origin, urls) in round {
                if let Some(site) = sites.get_mut(&origin) {
                    self.request_own(site, urls, &mut on_progress).await;
                } else if let Some((own, _)) = sites.first() {
                    self.request_foreign([&origin, own], urls, &mut on_progress).await;
                }
            }
            chains.retain_mut(|(trail, url)| {
                let Some(Hop::Redirect(target, status)) = self.hops.get(url) else {
                    self.end(trail, url, sites);
                    return false;
                };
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
        if let Some((url, count)) = self.unfollowed.take() {
            let found = match self.options.skips_external {
                true => finding!(Note, "not-checked.redirects", count),
                false => finding!(Warning, "not-checked.successor-failing", count),
            };
            self.findings.push(SiteFinding::new(found, url));
        }
    }

    async fn request_own(
        &mut self,
        Site { answers, pace, .. }: &mut Site,
        urls: Vec<&Url>,
        on_progress: &mut impl FnMut(Progress),
    ) {
        let (fetcher, pace) = (self.fetcher, &*pace);
        let get = |url| async move {
            (pace.get(fetcher, Url::as_str(url), pages::body_limit).await, url)
        };
        let mut responses = stream::iter(urls).map(get).buffered(CONCURRENCY);
        while !answers.has_given_up()
            && let Some((answer, url)) = responses.next().await
        {
            self.progress.done += 1;
            on_progress(self.progress);
            self.hops.insert(url.clone(), Hop::of(url, &answer));
            answers.take(url, answer);
        }
    }

    async fn request_foreign(
        &mut self,
        [origin, own]: [&Origin; 2],
        mut urls: Vec<&Url>,
        on_progress: &mut impl FnMut(Progress),
    ) {
        if !self.options.skips_external
            && !self.successors.contains_key(origin)
            && self.successors.len() < ORIGIN_LIMIT
        {
            let successor = Successor::open(self.fetcher, [origin, own], self.options).await;
            self.successors.insert(origin.clone(), successor);
        }
        let Some(Successor { rulings, outage, pace, failed_in_a_row }) =
            self.successors.get_mut(origin)
        else {
            return;
        };
        urls.retain(|&url| {
            let closed = rulings.iter().find(|(_, it)| !it.check_path(path_of(url)).is_allowed());
            let hop = closed.map(|(name, _)| outage.clone().map_or(Hop::Closed(name), Hop::Failed));
            hop.map(|hop| self.hops.insert(url.clone(), hop)).is_none()
        });
        let root = Url::parse(&own.robots_url()).ok();
        let (fetcher, pace, errand) =
            (self.fetcher, &*pace, &Errand::default().foreign_to(root.as_ref()));
        let get = |url| async move {
            (pace.send(fetcher, Url::as_str(url), errand, pages::body_limit).await, url)
        };
        let mut responses = stream::iter(urls).map(get).buffered(CONCURRENCY);
        while *failed_in_a_row < FAILURE_LIMIT
            && let Some((answer, url)) = responses.next().await
        {
            self.progress.done += 1;
            on_progress(self.progress);
            *failed_in_a_row = if pages::has_failed(&answer) { *failed_in_a_row + 1 } else { 0 };
            self.hops.insert(url.clone(), Hop::of(url, &answer));
        }
    }

    /// Judges where the redirects of `trail` have ended.
    fn end(&mut self, trail: &Trail, end: &Url, sites: &IndexMap<Origin, Site>) {
        let Some(start) = trail.redirects().first().map(|first| &first.url) else { return };
        let is_retired = sites.keys().any(|origin| origin.contains(end.as_str()));
        // From `http` to `https`, or to a name with a slash, it is still the page that was to go.
        let is_same_page = Url::parse(start).is_ok_and(|start| {
            start.path().trim_end_matches('/') == end.path().trim_end_matches('/')
        });
        let target = end.as_str();
        let found = match self.hops.get(end) {
            Some(&Hop::Status(status @ 404)) if is_retired && !is_same_page => {
                finding!(Warning, "redirect-broken.gone", target, status)
            }
            // What the retired host answers there has a finding of its own.
            _ if is_retired => return,
            Some(Hop::Status(200..300)) => return,
            Some(Hop::Noindex) => finding!(Warning, "redirect-broken.noindex", target),
            Some(&Hop::Status(status @ (404 | 410))) => {
                finding!(Warning, "redirect-broken.gone", target, status)
            }
            Some(&Hop::Status(status)) => {
                let cause = causes::of_answer(None, Some(status));
                finding!(Warning, "redirect-broken.failing", target, cause)
            }
            Some(Hop::Failed(cause)) => {
                finding!(Warning, "redirect-broken.failing", target, cause = cause.clone())
            }
            Some(&Hop::Closed(agent)) => finding!(Warning, "redirect-broken.closed", target, agent),
            Some(Hop::Redirect(..)) | None => {
                self.unfollowed.get_or_insert_with(|| (start.clone(), 0)).1 += 1;
                return;
            }
        };
        self.findings.push(SiteFinding::new(found, start));
    }
}
