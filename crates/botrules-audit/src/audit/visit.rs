//! Reads each answer, and passes on the URLs that it names.

use std::collections::HashSet;

use botrules_fetch::{Failure, Page, Trail, is_web};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Text, finding, text};
use indexmap::IndexSet;
use url::Url;

use super::AuditOptions;
use super::external::External;
use super::frontier::{Cause, Frontier, Task};
use super::ledger::{HiddenAnswer, Ledger};
use super::site::Site;
use crate::markup::{self, Role};
use crate::sitemap;
use crate::{SiteFinding, Stop, Unseen, causes, path_of, web_url};

/// The most bytes to read of a page or a style sheet.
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
    named: HashSet<Url>,
    /// A site whose start page says noindex is not yet public, so its noindex says nothing about a page.
    is_staging: bool,
}

pub(super) fn body_limit(role: Role, page: &Page) -> usize {
    match role {
        _ if !(200..300).contains(&page.status()) => 0,
        Role::Sitemap => sitemap::SIZE_LIMIT + 1,
        Role::Style => PAGE_LIMIT,
        Role::Preview => SMALL_BODY,
        _ if markup::is_html(page) => PAGE_LIMIT,
        _ => SMALL_BODY,
    }
}

impl<'a> Crawl<'a> {
    pub fn new(sites: &'a [Site], options: &'a AuditOptions, findings: Vec<SiteFinding>) -> Self {
        Crawl {
            sites,
            options,
            frontier: Frontier::default(),
            ledger: Ledger::default(),
            external: External::default(),
            findings,
            pages: 0,
            bytes: 0,
            failed: 0,
            failed_in_a_row: 0,
            named: HashSet::new(),
            is_staging: false,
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
            // A file of thousands of rules must leave room for the pages.
            let mut paths = IndexSet::<_>::from_iter(site.named_paths());
            let room = usize::try_from(self.options.max_pages / 4).unwrap_or(usize::MAX);
            if let Some(first) = paths.get_index(room) {
                let found = finding!(Note, "not-checked.many-folders", count = paths.len() - room);
                self.findings.push(SiteFinding::new(found, first.as_str()));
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
                let found =
                    SiteFinding::new(finding!(Note, "not-checked.foreign-sitemap"), url.as_str());
                self.findings
                    .push(found.with_referrers(Vec::from_iter(referrer.map(Into::into)), 1));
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
        // These are judged by their URL alone.
        if matches!(task.role, Role::Script | Role::Font | Role::Image | Role::NoindexResource)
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
        let is_expected = task.role == Role::Named || !self.is_open(task);
        let has_failed = matches!(status, 0 | 429 | 500..) || status == 403 && !is_expected;
        self.failed += u64::from(has_failed);
        self.failed_in_a_row =
            if has_failed && (status != 403) { self.failed_in_a_row + 1 } else { 0 };
        let page = match answer {
            Ok(page) => page,
            Err(failure) => return self.fails(task, causes::of_failure(&failure), false),
        };
        self.bytes += page.body().len() as u64;
        if task.role != Role::Sitemap && page.body().len() >= PAGE_LIMIT {
            let found = finding!(Note, "not-checked.too-large");
            self.findings.push(SiteFinding::new(found, task.url.as_str()));
        }
        match (status, task.role) {
            (300..400, _) => self.redirect(task, &page),
            (200..300, Role::Sitemap) => self.sitemap(task, &page),
            (200..300, Role::Style) => {
                for (url, role) in markup::read_css(&page, &task.url) {
                    self.meet(url, role, Some(task.url.as_str()), task.depth);
                }
            }
            (200..300, Role::Preview) => {}
            (200..300, _) => self.page(task, &page),
            _ => {
                let is_gone = matches!(status, 404 | 410);
                if is_gone {
                    self.hide(task, HiddenAnswer::Gone(status));
                }
                self.fails(task, causes::of_answer(None, Some(status)), is_gone);
            }
        }
    }

    fn is_open(&self, task: &Task) -> bool {
        self.sites[task.site].judge.rules.check_path(path_of(&task.url)).is_allowed()
    }

    fn hide(&mut self, task: &Task, hidden: HiddenAnswer) {
        if !self.is_open(task) && !matches!(task.role, Role::Style | Role::Preview | Role::Sitemap)
        {
            self.ledger.hides(&task.url, &self.sites[task.site].judge.rules, hidden);
        }
    }

    fn fails(&mut self, task: &Task, cause: Text, is_gone: bool) {
        let finding = match task.role {
            Role::Start => finding!(Warning, "start-failing.no-page", cause),
            Role::Sitemap if is_gone => finding!(Warning, "sitemap-not-found.missing", cause),
            Role::Sitemap => finding!(Warning, "sitemap-broken.unreadable", cause),
            _ => return,
        };
        let referrers = Vec::from_iter(task.referrer.as_deref().map(Into::into));
        let links = referrers.len() as u64;
        let found = SiteFinding::new(finding, task.url.as_str());
        self.findings.push(found.with_referrers(referrers, links));
    }

    fn redirect(&mut self, task: &Task, page: &Page) {
        let mut trail = task.trail.clone();
        let Ok(Some(target)) = trail.follow(&task.url, &page.response(), is_web) else {
            return self.fails(task, text!("audit-cause.redirects"), false);
        };
        let (is_permanent, is_own) =
            (matches!(page.status(), 301 | 308), self.site_of(&target).is_some());
        let only_adds_slash = target.as_str().strip_suffix('/') == Some(task.url.as_str());
        // A closed way out to another site is how affiliate links are meant to be.
        if is_permanent && is_own && !only_adds_slash {
            self.hide(task, HiddenAnswer::Moved);
        }
        if only_adds_slash && self.named.contains(&task.url) {
            self.named.insert(target.clone());
        }
        match task.role {
            Role::Start if !is_own => {
                self.fails(
                    task,
                    text!("audit-cause.other-origin", target = target.as_str()),
                    false,
                );
            }
            Role::Named => {}
            Role::Style | Role::Preview | Role::Sitemap => {
                self.note(&target, task.role, Some(task.url.as_str()));
            }
            _ if !self.is_open(task) => {}
            _ => self.note(
                &target,
                if is_permanent { Role::Moved } else { Role::TemporaryTarget },
                Some(task.url.as_str()),
            ),
        }
        let referrer = task.referrer.clone();
        self.request(target, |url, site| Task { url, site, trail, referrer, ..*task });
    }

    fn sitemap(&mut self, task: &Task, page: &Page) {
        let sitemap = sitemap::read(page.body());
        if let Some(fault) = sitemap.fault {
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
            self.hide(task, HiddenAnswer::Noindex);
        }
        if document.is_listing && (!is_open || self.named.contains(&task.url)) {
            let rule = self.sites[task.site].judge.rules.check_path(path_of(&task.url)).rule();
            let found =
                SiteFinding::new(finding!(Error, "exposed-path.listing"), task.url.as_str());
            return self.findings.push(found.decided_by(rule));
        }
        self.is_staging |= document.is_noindex && task.role == Role::Start;
        // Search engines need not render a page that they do not index, such as a login page.
        let is_unindexed = document.is_noindex && !self.is_staging && task.role != Role::Listed;
        for (url, mut role) in document.references {
            if is_unindexed && Role::RESOURCES.contains(&role) {
                role = Role::NoindexResource;
            }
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
            let found = finding!(
                Warning,
                "not-checked.many-failures",
                failed = self.failed,
                pages = self.pages
            );
            self.findings.push(SiteFinding::new(found, site.root.as_str()));
        }
        let own_roots = Vec::from_iter(self.sites.iter().map(|site| &site.root));
        self.findings.extend(self.ledger.findings(&own_roots));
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
