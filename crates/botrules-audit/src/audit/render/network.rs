//! Answers the browser's requests. Each is judged by its own origin's robots.txt, and then made by the
//! audit's fetcher, at the audit's pace. The browser itself reaches no server.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use botrules::Origin;
use botrules_fetch::{Errand, Fetcher, Page};
use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;
use tokio::sync::Semaphore;
use url::Url;

use crate::audit::external::ForeignFiles;
use crate::audit::site::Site;
use crate::audit::visit::PAGE_LIMIT;
use crate::audit::{AuditOptions, indexing};
use crate::role::Role;
use crate::{SiteFinding, lock, path_of, web_url};

/// The most requests of one page. Heavy real pages make a few hundred.
const REQUEST_LIMIT: usize = 1_000;
/// The most bytes of files to keep for further pages.
const CACHE_LIMIT: usize = 128 << 20;
/// A page's time is extended for the turns of so many calls. One that polls would never end.
const PACED_CALLS: usize = 30;
/// A page may load itself again, as after setting a cookie, but not without end.
const LOAD_LIMIT: usize = 3;

/// What the browser says of a request that it holds back.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Paused {
    pub request_id: String,
    request: Request,
    resource_type: String,
    #[serde(default)]
    frame_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    url: String,
    method: String,
    headers: HashMap<String, String>,
    #[serde(default)]
    post_data_entries: Vec<PostData>,
}

#[derive(Deserialize)]
struct PostData {
    #[serde(default)]
    bytes: String,
}

impl Paused {
    pub fn is_document(&self) -> bool {
        self.resource_type == "Document"
    }

    fn role(&self) -> Role {
        let has = |header: &str, start: &str| {
            let mut headers = self.request.headers.iter();
            headers
                .any(|(name, value)| name.eq_ignore_ascii_case(header) && value.starts_with(start))
        };
        match &*self.resource_type {
            // Google runs no service worker.
            _ if has("service-worker", "") || has("sec-purpose", "prefetch") => Role::Optional,
            "Document" => Role::Frame,
            "Stylesheet" => Role::Style,
            "Script" => Role::Script,
            "Image" => Role::Image,
            "Font" => Role::Font,
            "Media" | "TextTrack" => Role::Media,
            "Ping" | "CSPViolationReport" | "Manifest" | "Prefetch" => Role::Optional,
            "Other" if has("accept", "image/") => Role::Optional,
            // A worker's script.
            "Other" => Role::Script,
            _ => Role::Data,
        }
    }

    /// `None` if it could change something on the server.
    fn errand(&self) -> Option<Errand<'static>> {
        let Request { method, headers, post_data_entries, .. } = &self.request;
        let parts = post_data_entries.iter().flat_map(|it| BASE64_STANDARD.decode(&it.bytes));
        // The fetcher says who asks, and how it can decode.
        let is_kept = |name: &str| {
            let name = name.to_ascii_lowercase();
            !name.starts_with("sec-ch-") && !name.starts_with("if-") && name != "content-length"
        };
        let headers = headers.clone().into_iter().filter(|(name, _)| is_kept(name)).collect();
        let is_form = self.is_document() && method != "GET";
        Errand::default()
            .headers(headers)
            .method(method, parts.flatten().collect())
            .filter(|_| !is_form)
    }
}

pub(super) enum Answer {
    Page(Arc<Page>),
    /// A 204, with which a browser stays on its page.
    Stay,
    Refusal,
}

/// What one load of a page has asked for.
#[derive(Default)]
pub(super) struct Log {
    pub references: IndexSet<(Url, Role)>,
    /// Those that were refused, since robots.txt closes them.
    pub closed: IndexSet<Url>,
    /// The scripts and data that the page could not be given for another reason.
    pub missed: IndexSet<Url>,
    /// Those that the server refused or failed to give, each with the status.
    pub denied: IndexMap<Url, u16>,
    /// The answers to its calls, by their URLs and bodies. One that is repeated is not sent again.
    pub calls: IndexMap<(Url, String), Arc<Page>>,
    /// Where the page has tried to go instead.
    pub navigation: Option<Url>,
    pub findings: Vec<SiteFinding>,
    /// How many requests to the owner's origins were made, and how many of them failed.
    pub paced: u32,
    pub failed: u64,
    /// The page itself, if that was given to the browser.
    pub page: Option<Arc<Page>>,
    requests: usize,
    loads: usize,
    paced_calls: usize,
}

/// One load of a page.
pub(super) struct Load<'a> {
    pub url: &'a Url,
    pub main_frame: String,
    /// Whether closed URLs are refused, as for a crawler.
    pub obeys: bool,
    pub log: Mutex<Log>,
}

pub(super) struct Network<'a> {
    pub fetcher: &'a Fetcher,
    pub sites: &'a [Site],
    options: &'a AuditOptions,
    files: &'a ForeignFiles<'a>,
    slots: Semaphore,
    /// The files so far, and the sum of their sizes.
    cache: Mutex<(HashMap<Url, Arc<Page>>, usize)>,
    /// The bytes that the whole audit has read.
    pub bytes: AtomicU64,
}

impl Log {
    pub fn is_past_limit(&self) -> bool {
        self.requests > REQUEST_LIMIT
    }
}

impl<'a> Network<'a> {
    pub fn new(
        fetcher: &'a Fetcher,
        sites: &'a [Site],
        options: &'a AuditOptions,
        files: &'a ForeignFiles<'a>,
    ) -> Self {
        let slots = Semaphore::new(options.concurrency.clamp(1, Semaphore::MAX_PERMITS));
        Network { fetcher, sites, options, files, slots, cache: Mutex::default(), bytes: 0.into() }
    }

    pub async fn answer(&self, paused: &Paused, load: &Load<'_>) -> Answer {
        let (Some(url), role) = (web_url(None, &paused.request.url), paused.role()) else {
            return Answer::Refusal;
        };
        if paused.is_document() && paused.frame_id == load.main_frame {
            return self.navigate(url, paused, load).await;
        }
        // The browser asks for that by itself.
        if role == Role::Optional && url.path() == "/favicon.ico" {
            return Answer::Refusal;
        }
        let is_within_limit = {
            let mut log = lock(&load.log);
            log.requests += 1;
            !log.is_past_limit() && {
                log.references.insert((url.clone(), role));
                true
            }
        };
        let is_closed = if is_within_limit { self.is_closed(&url, role).await } else { None };
        if is_closed == Some(true) && load.obeys {
            lock(&load.log).closed.extend((role != Role::Optional).then_some(url));
            return Answer::Refusal;
        }
        // These add no text, and a stream would never end.
        if matches!(role, Role::Optional | Role::Media) || paused.resource_type == "EventSource" {
            return Answer::Refusal;
        }
        let page = match is_closed {
            Some(_) => self.fetch(&url, role, paused, load).await,
            None => None,
        };
        match page.as_ref().map(|page| page.status()) {
            _ if !matches!(role, Role::Script | Role::Data) => {}
            None => _ = lock(&load.log).missed.insert(url),
            Some(status @ 400..) => _ = lock(&load.log).denied.insert(url, status),
            Some(_) => {}
        }
        page.map_or(Answer::Refusal, Answer::Page)
    }

    /// Serves the page itself. Any other is left to the crawl.
    async fn navigate(&self, url: Url, paused: &Paused, load: &Load<'_>) -> Answer {
        {
            let mut log = lock(&load.log);
            log.loads += 1;
            if url != *load.url || log.loads > LOAD_LIMIT {
                log.navigation = log.navigation.take().or((url != *load.url).then_some(url));
                return Answer::Stay;
            }
        }
        let page = self.fetch(&url, Role::Frame, paused, load).await;
        let is_page = |page: &Arc<Page>| page.status() < 400 && !page.response().is_challenge();
        let page = page.filter(is_page);
        page.iter().for_each(|page| lock(&load.log).page = Some(Arc::clone(page)));
        page.map_or(Answer::Stay, Answer::Page)
    }

    /// Whether robots.txt closes `url`. `None` if that file may not be fetched, or is unreachable.
    async fn is_closed(&self, url: &Url, role: Role) -> Option<bool> {
        let path = path_of(url);
        if let Some(site) = Site::number_of(self.sites, url.as_str()).map(|it| &self.sites[it]) {
            let is_allowed = site.ruling.check_path(path).is_allowed();
            return Some(!is_allowed || site.judge.closes(path, role).is_some());
        }
        let origin = Origin::of(url.as_str()).ok().filter(|_| self.options.checks_external)?;
        let file = self.files.get(&origin, true).await;
        Some((*file).as_ref().ok()?.closes(path, role).is_some())
    }

    async fn fetch(
        &self,
        url: &Url,
        role: Role,
        paused: &Paused,
        load: &Load<'_>,
    ) -> Option<Arc<Page>> {
        let is_file = !matches!(role, Role::Data | Role::Frame) && paused.request.method == "GET";
        if let Some(page) = lock(&self.cache).0.get(url).filter(|_| is_file) {
            return Some(Arc::clone(page));
        }
        let Request { method, post_data_entries, .. } = &paused.request;
        let sent = [&**method].into_iter().chain(post_data_entries.iter().map(|it| &*it.bytes));
        let call = (role == Role::Data).then(|| (url.clone(), String::from_iter(sent)));
        if let Some(page) = call.as_ref().and_then(|it| lock(&load.log).calls.get(it).cloned()) {
            return Some(page);
        }
        let (errand, _slot) = (paused.errand()?, self.slots.acquire().await.ok()?);
        if self.bytes.load(Ordering::Relaxed) >= self.options.max_bytes {
            return None;
        }
        let site = Site::number_of(self.sites, url.as_str()).map(|it| &self.sites[it]);
        if site.is_some() {
            let mut log = lock(&load.log);
            log.paced_calls += usize::from(!is_file);
            log.paced += u32::from(is_file || log.paced_calls <= PACED_CALLS);
        }
        let page = match site {
            Some(site) => site.pace.send(self.fetcher, url.as_str(), &errand, |_| PAGE_LIMIT).await,
            None => {
                let errand = errand.foreign_to(Some(load.url));
                self.fetcher.send(url.as_str(), errand, |_| PAGE_LIMIT).await
            }
        };
        let mut log = lock(&load.log);
        let has_failed = page.as_ref().map_or(true, |page| matches!(page.status(), 429 | 500..));
        log.failed += u64::from(has_failed && site.is_some());
        let page = Arc::new(page.ok()?);
        let size = page.body().len();
        self.bytes.fetch_add(size as u64, Ordering::Relaxed);
        if site.is_some() && matches!(role, Role::Script | Role::Data) && load.obeys {
            log.findings.extend(indexing::too_large(url, &page));
        }
        let is_small = size <= CACHE_LIMIT / REQUEST_LIMIT && page.status() < 400;
        log.calls.extend(call.filter(|_| is_small).map(|call| (call, Arc::clone(&page))));
        let mut cache = lock(&self.cache);
        if is_file && !has_failed && cache.1 + size <= CACHE_LIMIT {
            cache.1 += size;
            cache.0.insert(url.clone(), Arc::clone(&page));
        }
        Some(page)
    }
}
