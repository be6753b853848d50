//! Reads each answer, and passes on the URLs that it names.

use botrules_fetch::{Failure, Page, Trail, is_web};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Text, finding, text};
use url::Url;

use super::crawl::Crawl;
use super::frontier::Task;
use super::indexing;
use super::ledger::HiddenAnswer;
use crate::markup::{self, Document};
use crate::role::Role;
use crate::{SiteFinding, causes, path_of, sitemap};

/// The most bytes to read of a page or a style sheet.
pub(super) const PAGE_LIMIT: usize = 10 << 20;
/// Reading a small body that is of no interest keeps the connection.
pub(super) const SMALL_BODY: usize = 16 << 10;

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

impl Crawl<'_> {
    pub fn take(&mut self, task: &Task, answer: Result<Page, Failure>) {
        self.pages += 1;
        let status = answer.as_ref().map_or(0, Page::status);
        let is_challenge = answer.as_ref().is_ok_and(|page| page.response().is_challenge());
        // A named folder may well be forbidden; an open page that is, hints at a firewall.
        let is_expected = task.role == Role::Named || !self.is_open(task);
        let wants_login = status == 401 && !super::harmless::is_utility_page(&task.url);
        let is_refused = status == 403 || wants_login || is_challenge;
        let is_overloaded = matches!(status, 0 | 429 | 500..);
        self.failed += u64::from(is_overloaded || is_refused && !is_expected);
        self.failed_in_a_row = if is_overloaded { self.failed_in_a_row + 1 } else { 0 };
        if let Some(place) = self.atlas.places.get_mut(task.url.as_str()) {
            place.status = status;
        }
        let page = match answer {
            Ok(page) => page,
            Err(failure) => return self.fails(task, causes::of_failure(&failure), false),
        };
        self.bytes += page.body().len() as u64;
        if task.role != Role::Sitemap && page.body().len() >= PAGE_LIMIT {
            let found = finding!(Note, "not-checked.too-large");
            self.findings.push(SiteFinding::new(found, task.url.as_str()));
        }
        if task.role != Role::Sitemap && self.is_open(task) {
            self.findings.extend(indexing::too_large(&task.url, &page));
        }
        match (status, task.role) {
            _ if is_challenge => self.fails(task, text!("cause.challenge", status), false),
            (300..400, _) => self.redirect(task, &page),
            (200..300, Role::Sitemap) => self.sitemap(task, &page),
            (200..300, Role::Style) => {
                self.ledger.add_sheet(&task.url);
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
        self.sites[task.site].is_open(&task.url)
    }

    fn hide(&mut self, task: &Task, hidden: HiddenAnswer) {
        if !self.is_open(task) && task.role.is_page() {
            self.ledger.hides(&task.url, &self.sites[task.site].judge.rules, hidden);
        }
    }

    pub fn fails(&mut self, task: &Task, cause: Text, is_gone: bool) {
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
        self.moves(task, target, trail, matches!(page.status(), 301 | 308));
    }

    /// Follows a redirect or a refresh, which is the last step of `trail`.
    fn moves(&mut self, task: &Task, target: Url, trail: Trail, is_permanent: bool) {
        let is_own = self.site_of(&target).is_some();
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
            Role::Style | Role::Frame | Role::Preview | Role::Sitemap => {
                self.note(&target, task.role, Some(task.url.as_str()));
            }
            _ if !self.is_open(task) => {}
            _ => self.note(
                &target,
                if is_permanent { Role::Moved } else { Role::TemporaryTarget },
                Some(task.url.as_str()),
            ),
        }
        // What a sitemap offers is the page at the end.
        let listed_in =
            self.atlas.places.get(task.url.as_str()).and_then(|it| it.listed_in.clone());
        if let Some(sitemap) = listed_in.filter(|_| is_permanent)
            && self.site_of(&target).is_some_and(|site| self.sites[site].is_open(&target))
            && let Some(place) = self.atlas.named(&target)
        {
            place.listed_in.get_or_insert(sitemap);
        }
        let referrer = task.referrer.clone();
        self.request(target, |url, site| Task { url, site, trail, referrer, ..*task });
    }

    fn page(&mut self, task: &Task, page: &Page) {
        let document = markup::read(page, &task.url, &self.options.agent);
        let is_open = self.is_open(task);
        if document.is_noindex {
            self.hide(task, HiddenAnswer::Noindex);
        }
        if document.is_listing && (!is_open || self.named.contains(&task.url)) {
            let rule = self.sites[task.site].judge.rules.check_path(path_of(&task.url)).rule();
            let found =
                SiteFinding::new(finding!(Error, "exposed-path.listing"), task.url.as_str());
            return self.findings.push(found.decided_by(rule));
        }
        if let Some((target, is_instant)) = &document.refresh {
            let mut trail = task.trail.clone();
            match trail.step(task.url.as_str(), page.status(), target.as_str()) {
                Ok(()) if *is_instant => self.moves(task, target.clone(), trail, true),
                Ok(()) if is_open => {
                    let referrer = Some(task.url.as_str());
                    self.meet(target.clone(), Role::TemporaryTarget, referrer, task.depth + 1);
                }
                Err(_) if *is_instant => self.fails(task, text!("audit-cause.redirects"), false),
                _ => {}
            }
        }
        if !is_open {
            // Crawlers do not see these links, but the owner may have more to find behind them.
            for (url, role) in document.references.into_iter().filter(|it| it.1 == Role::Link) {
                let (depth, trail) = (task.depth + 1, Trail::default());
                self.request(url, |url, site| Task {
                    url,
                    site,
                    role,
                    depth,
                    trail,
                    referrer: None,
                });
            }
            return;
        }
        let place = self.atlas.requested(&task.url);
        if !matches!(document.refresh, Some((_, true))) {
            place.is_page |= markup::is_html(page) && task.role != Role::Frame;
            place.is_start |= task.role == Role::Start;
            (place.size, place.depth) = (page.body().len() as u32, task.depth);
            (place.is_noindex, place.is_shell) =
                (document.is_noindex, document.is_shell && place.is_page);
        }
        if let Some(sitemap) = place.listed_in.clone()
            && sitemap::is_start_of_one(page.body())
        {
            self.sitemaps.add_false_page(sitemap, &task.url);
        }
        self.follow(&task.url, document);
    }

    /// Meets the URLs that the open page at `url` names.
    pub fn follow(&mut self, url: &Url, document: Document) {
        let place = self.atlas.requested(url);
        self.is_staging |= place.is_noindex && place.is_start;
        // Search engines need not render a page that they do not index, such as a login page.
        let is_unindexed = place.is_noindex && !self.is_staging && place.listed_in.is_none();
        let depth = place.depth;
        for (target, mut role) in document.references {
            if is_unindexed && role.is_resource() && !role.is_page() && role != Role::Preview {
                role = Role::NoindexResource;
            }
            self.meet(target, role, Some(url.as_str()), depth + u32::from(role.is_page()));
        }
    }
}
