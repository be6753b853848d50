//! Reads each answer, and passes on the URLs that it names.

use botrules_fetch::{Failure, Page, Trail, is_web};
use botrules_report::Severity::{Error, Note, Warning};
use indexmap::IndexSet;
use url::Url;

use super::external::External;
use super::frontier::{Cause, Frontier, Task};
use super::ledger::{Hidden, Ledger};
use super::site::Site;
use super::{AuditOptions, sitemap};
use crate::kinds::{
    EXPOSED_PATH, HUMANS_TXT, NOT_CHECKED, SITEMAP_BROKEN, SITEMAP_NOT_FOUND, START_FAILING,
};
use crate::markup::{self, Role};
use crate::{SiteFinding, Stop, Unseen, path_of, web_url};

/// Of a page or a style sheet, so much is read.
const PAGE_LIMIT: usize = 10 << 20;
/// Reading a small body that is of no interest keeps the connection.
const SMALL_BODY: usize = 16 << 10;
/// After so many refusals or failures in a row, the server is left alone.
const FAILURE_LIMIT: u32 = 10;

pub(super) struct Crawl<'a> {
    pub sites: &'a [Site],
    pub options: &'a AuditOptions,
    pub frontier: Frontier,
    pub ledger: Ledger,
    pub external: External,
    pub findings: Vec<SiteFinding>,
    pub pages: u64,
    pub bytes: u64,
    failed: u64,
    failed_in_a_row: u32,
    /// The paths that the files name, and where they redirect.
    named: std::collections::HashSet<Url>,
}

pub(super) fn body_limit(role: Role, page: &Page) -> usize {
    match role {
        _ if !(200..300).contains(&page.status()) => 0,
        Role::Sitemap => sitemap::SIZE_LIMIT + 1,
        Role::Style => PAGE_LIMIT,
        Role::Preview | Role::Humans => SMALL_BODY,
        _ if markup::is_html(page) => PAGE_LIMIT,
        _ => SMALL_BODY,
    }
}

impl<'a> Crawl<'a> {
    pub fn new(sites: &'a [Site], options: &'a AuditOptions, findings: Vec<SiteFinding>) -> Self {
        let (frontier, ledger, external, named, pages, bytes, failed, failed_in_a_row) =
            Default::default();
        Crawl {
            sites,
            options,
            frontier,
            ledger,
            external,
            findings,
            pages,
            bytes,
            failed,
            failed_in_a_row,
            named,
        }
    }

    pub fn seed(&mut self, start: &Url) {
        for (i, site) in self.sites.iter().enumerate() {
            let robots_url = site.origin.robots_url();
            self.meet(if i == 0 { start } else { &site.root }.clone(), Role::Start, None, 0);
            let sitemaps =
                site.judge.rules.robots().sitemaps().filter_map(|url| web_url(None, &url));
            sitemaps.for_each(|url| self.meet(url, Role::Sitemap, Some(&robots_url), 0));
        }
        for site in self.sites {
            web_url(Some(&site.root), "humans.txt")
                .into_iter()
                .for_each(|url| self.meet(url, Role::Humans, None, 0));
            // A file of thousands of rules must leave room for the pages.
            let mut paths = IndexSet::<_>::from_iter(site.named_paths());
            let room = usize::try_from(self.options.max_pages / 4).unwrap_or(usize::MAX);
            if let Some(first) = paths.get_index(room) {
                let template = "the folders that robots.txt names get a quarter of the requests; \
                                left out from this one on: {count}";
                let found = SiteFinding::new(NOT_CHECKED, Note, first.as_str(), template);
                let found = found.with("count", paths.len() - room);
                self.findings.push(found.mended_by("Raise --max-pages."));
            }
            paths.truncate(room);
            for url in paths {
                self.named.insert(url.clone());
                // It may be a trap, and be open to the chosen crawler only by an oversight.
                if self.options.ignores_robots
                    || site.own_rules.check_path(path_of(&url)).is_allowed()
                    || !site.judge.rules.check_path(path_of(&url)).is_allowed()
                {
                    self.meet(url, Role::Named, None, 0);
                }
            }
        }
    }

    /// Notes a URL that crawlers get to know of, and has it requested if that is worthwhile.
    fn meet(&mut self, url: Url, role: Role, referrer: Option<&str>, depth: u32) {
        self.note(&url, role, referrer);
        let referrer = referrer.filter(|_| role == Role::Sitemap).map(Into::into);
        self.request(url, |url, site| Task {
            url,
            site,
            role,
            depth,
            trail: Trail::default(),
            referrer,
        });
    }

    fn site_of(&self, url: &Url) -> Option<usize> {
        self.sites.iter().position(|site| url.as_str().starts_with(site.root.as_str()))
    }

    fn note(&mut self, url: &Url, role: Role, referrer: Option<&str>) {
        let Some(site) = self.site_of(url) else {
            if role == Role::Sitemap {
                let found = SiteFinding::new(
                    NOT_CHECKED,
                    Note,
                    url.as_str(),
                    "this sitemap is on another origin, so it was not read",
                );
                self.findings.push(found.from(Vec::from_iter(referrer.map(Into::into)), 1));
            } else if let Some(referrer) = referrer {
                self.external.add(url.clone(), role, referrer);
            }
            return;
        };
        if let Some(closed) = self.sites[site].judge.closes(path_of(url), role)
            && let Some((referrers, referrer)) = self.ledger.closed(url, role, closed).zip(referrer)
        {
            referrers.add(referrer);
        }
    }

    fn request(&mut self, url: Url, task: impl FnOnce(Url, usize) -> Task) {
        let Some(site) = self.site_of(&url) else { return };
        let (task, site) = (task(url, site), &self.sites[site]);
        // These name nothing further.
        if matches!(task.role, Role::Script | Role::Font | Role::Image)
            || path_of(&task.url) == "/robots.txt"
        {
            return;
        }
        let is_closed = || !site.ruling.check_path(path_of(&task.url)).is_allowed();
        if !self.options.ignores_robots && is_closed() {
            self.frontier.leave_out(&task, Cause::Closed);
        } else {
            self.frontier.offer(task, self.options);
        }
    }

    pub fn take(&mut self, task: &Task, answer: Result<Page, Failure>) {
        self.pages += 1;
        let status = answer.as_ref().map_or(0, Page::status);
        // A named folder may well be forbidden; an open page that is, hints at a firewall.
        let is_expected = matches!(task.role, Role::Named | Role::Humans) || !self.is_open(task);
        let has_failed = matches!(status, 0 | 429 | 500..) || status == 403 && !is_expected;
        self.failed += u64::from(has_failed);
        self.failed_in_a_row =
            if has_failed && (status != 403) { self.failed_in_a_row + 1 } else { 0 };
        let page = match answer {
            Ok(page) => page,
            Err(failure) => return self.fails(task, &failure.to_string(), false),
        };
        self.bytes += page.body().len() as u64;
        if task.role != Role::Sitemap && page.body().len() >= PAGE_LIMIT {
            let template = "only the first 10 MiB of this were read";
            let found = SiteFinding::new(NOT_CHECKED, Note, task.url.as_str(), template);
            self.findings.push(found.mended_by("Make it smaller, or check the rest by hand."));
        }
        match (status, task.role) {
            (300..400, _) => self.redirect(task, &page),
            (200..300, Role::Sitemap) => self.sitemap(task, &page),
            (200..300, Role::Style) => {
                for (url, role) in markup::read_css(&page, &task.url) {
                    self.meet(url, role, Some(task.url.as_str()), task.depth);
                }
            }
            // A site that serves its shell for every path has no such file.
            (200..300, Role::Humans) => {
                self.humans(task, !page.body().trim_ascii_start().starts_with(b"<"));
            }
            (200..300, Role::Preview) => {}
            (200..300, _) => self.page(task, &page),
            _ => {
                let is_gone = matches!(status, 404 | 410);
                if is_gone {
                    self.hide(task, Hidden::Gone(status));
                }
                self.fails(task, &format!("the server answers {status}"), is_gone);
            }
        }
    }

    fn is_open(&self, task: &Task) -> bool {
        self.sites[task.site].judge.rules.check_path(path_of(&task.url)).is_allowed()
    }

    fn hide(&mut self, task: &Task, hidden: Hidden) {
        if !self.is_open(task)
            && !matches!(task.role, Role::Style | Role::Preview | Role::Humans | Role::Sitemap)
        {
            self.ledger.hides(&task.url, &self.sites[task.site].judge.rules, hidden);
        }
    }

    fn fails(&mut self, task: &Task, cause: &str, is_gone: bool) {
        let (kind, template) = match task.role {
            Role::Start => (START_FAILING, "the start page leads to no page: {cause}"),
            Role::Sitemap if is_gone => (SITEMAP_NOT_FOUND, "this sitemap is missing: {cause}"),
            Role::Sitemap => (SITEMAP_BROKEN, "this sitemap cannot be read in full: {cause}"),
            Role::Humans => return self.humans(task, false),
            _ => return,
        };
        let referrers = Vec::from_iter(task.referrer.as_deref().map(Into::into));
        let links = referrers.len() as u64;
        let found = SiteFinding::new(kind, Warning, task.url.as_str(), template);
        self.findings.push(found.with("cause", cause).from(referrers, links));
    }

    fn humans(&mut self, task: &Task, is_there: bool) {
        let template = if is_there { "there is a humans.txt" } else { "there is no humans.txt" };
        self.findings.push(SiteFinding::new(HUMANS_TXT, Note, task.url.as_str(), template));
    }

    fn redirect(&mut self, task: &Task, page: &Page) {
        let mut trail = task.trail.clone();
        let Ok(Some(target)) = trail.follow(&task.url, &page.response(), is_web) else {
            return self.fails(task, "its redirects lead nowhere", false);
        };
        let (is_permanent, is_own) =
            (matches!(page.status(), 301 | 308), self.site_of(&target).is_some());
        let only_adds_slash = target.as_str().strip_suffix('/') == Some(task.url.as_str());
        // A closed way out to another site is how affiliate links are meant to be.
        if is_permanent && is_own && !only_adds_slash {
            self.hide(task, Hidden::Moved);
        }
        if only_adds_slash && self.named.contains(&task.url) {
            self.named.insert(target.clone());
        }
        match task.role {
            Role::Humans if !is_own => {}
            Role::Start if !is_own => self.fails(
                task,
                &format!("it redirects to {target}, which is another origin"),
                false,
            ),
            Role::Named | Role::Humans => {}
            Role::Style | Role::Preview | Role::Sitemap => {
                self.note(&target, task.role, Some(task.url.as_str()));
            }
            _ if !self.is_open(task) => {}
            _ => self.note(
                &target,
                if is_permanent { Role::Moved } else { Role::Detour },
                Some(task.url.as_str()),
            ),
        }
        let referrer = task.referrer.clone();
        self.request(target, |url, site| Task { url, site, trail, referrer, ..*task });
    }

    fn sitemap(&mut self, task: &Task, page: &Page) {
        let sitemap = sitemap::read(page.body());
        if let Some(fault) = &sitemap.fault {
            self.fails(task, fault, false);
        }
        let (role, depth) =
            if sitemap.is_index { (Role::Sitemap, task.depth + 1) } else { (Role::Listed, 0) };
        for url in sitemap.urls {
            self.meet(url, role, Some(task.url.as_str()), depth);
        }
    }

    fn page(&mut self, task: &Task, page: &Page) {
        let (document, is_open) =
            (markup::read(page, &task.url, &self.options.agent), self.is_open(task));
        if document.is_noindex {
            self.hide(task, Hidden::Noindex);
        }
        if document.is_listing && (!is_open || self.named.contains(&task.url)) {
            let rule = self.sites[task.site].judge.rules.check_path(path_of(&task.url)).rule();
            let template = "robots.txt points to this path, which lists its files to anyone";
            return self
                .findings
                .push(SiteFinding::new(EXPOSED_PATH, Error, task.url.as_str(), template).by(rule));
        }
        for (url, role) in document.references {
            if is_open {
                self.meet(
                    url,
                    role,
                    Some(task.url.as_str()),
                    task.depth + u32::from(role == Role::Link || role == Role::Canonical),
                );
            } else if role == Role::Link {
                // Crawlers do not see this link, but the owner may have more to find behind it.
                self.request(url, |url, site| Task {
                    url,
                    site,
                    role,
                    depth: task.depth + 1,
                    trail: Trail::default(),
                    referrer: None,
                });
            }
        }
    }

    pub fn must_stop(&self) -> Option<Stop> {
        let is_overloaded = self.failed_in_a_row >= FAILURE_LIMIT;
        (self.bytes >= self.options.max_bytes)
            .then_some(Stop::Bytes)
            .or(is_overloaded.then_some(Stop::Overload))
    }

    pub fn finish(mut self) -> (Vec<SiteFinding>, Unseen) {
        if let Some(site) =
            self.sites.first().filter(|_| self.failed >= 3 && self.failed * 5 >= self.pages)
        {
            let template = "{failed} of {pages} requests failed or were refused, so much of the site is unseen";
            let found = SiteFinding::new(NOT_CHECKED, Warning, site.root.as_str(), template);
            self.findings.push(
                found.with("failed", self.failed as usize).with("pages", self.pages as usize),
            );
        }
        self.findings
            .extend(self.ledger.findings(self.sites.first().map_or("", |site| site.root.as_str())));
        (
            self.findings,
            Unseen {
                failed: self.failed,
                external: self.external.unjudged,
                ..self.frontier.unseen()
            },
        )
    }
}
