//! The state of a crawl, and what it does with each URL that it meets.

use std::collections::HashSet;

use botrules_fetch::Trail;
use botrules_report::Severity::{Note, Warning};
use botrules_report::finding;
use indexmap::IndexSet;
use url::Url;

use super::AuditOptions;
use super::atlas::Atlas;
use super::external::External;
use super::frontier::{Admission, Cause, Frontier, Task};
use super::ledger::Ledger;
use super::site::Site;
use super::sitemaps::Sitemaps;
use super::traps::Traps;
use crate::report::{Comparison, Rendered};
use crate::role::Role;
use crate::{SiteFinding, Stop, Unseen, path_of, web_url};

/// After so many refusals or failures in a row, the server is left alone.
const FAILURE_LIMIT: u32 = 10;

pub(super) struct Crawl<'a> {
    pub sites: &'a [Site],
    pub options: &'a AuditOptions,
    pub frontier: Frontier,
    pub ledger: Ledger,
    pub external: External,
    pub atlas: Atlas,
    pub traps: Traps,
    pub sitemaps: Sitemaps,
    pub findings: Vec<SiteFinding>,
    pub pages: u64,
    pub bytes: u64,
    pub failed: u64,
    pub failed_in_a_row: u32,
    /// The paths that the files name, and where they redirect.
    pub named: HashSet<Url>,
    /// A site whose start page says noindex is not yet public, so its noindex says nothing about a page.
    pub is_staging: bool,
    pub rendered: Option<Rendered>,
    pub comparisons: Vec<Comparison>,
    /// A URL from which a rendered page has fetched data.
    pub data_url: Option<String>,
    /// The crawlers under whose names pages were asked for.
    pub probed: Vec<String>,
}

impl<'a> Crawl<'a> {
    pub fn new(sites: &'a [Site], options: &'a AuditOptions, findings: Vec<SiteFinding>) -> Self {
        Crawl {
            sites,
            options,
            frontier: Frontier::default(),
            ledger: Ledger::default(),
            external: External::default(),
            atlas: Atlas::new(options.max_pages),
            traps: Traps::default(),
            sitemaps: Sitemaps::default(),
            findings,
            pages: 0,
            bytes: 0,
            failed: 0,
            failed_in_a_row: 0,
            named: HashSet::new(),
            is_staging: false,
            rendered: None,
            comparisons: Vec::new(),
            data_url: None,
            probed: Vec::new(),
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
    pub fn meet(&mut self, url: Url, role: Role, referrer: Option<&str>, depth: u32) {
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

    pub fn site_of(&self, url: &Url) -> Option<usize> {
        Site::number_of(self.sites, url.as_str())
    }

    pub fn note(&mut self, url: &Url, role: Role, referrer: Option<&str>) {
        let Some(site) = self.site_of(url) else {
            match referrer {
                Some(referrer) if role == Role::Sitemap => self.sitemaps.add_foreign(url, referrer),
                Some(referrer) => self.external.add(url.clone(), role, referrer),
                None => {}
            }
            return;
        };
        if let Some(closed) = self.sites[site].judge.closes(path_of(url), role) {
            if let Some((referrers, referrer)) = self.ledger.closed(url, role, closed).zip(referrer)
            {
                referrers.add_in(role, referrer);
            }
        } else if role.is_resource()
            && !matches!(role, Role::Navigation | Role::Optional)
            && let Some(place) = self.atlas.named(url)
        {
            place.is_resource = true;
        }
    }

    pub fn request(&mut self, url: Url, task: impl FnOnce(Url, usize) -> Task) {
        let Some(site) = self.site_of(&url) else { return };
        let (task, site) = (task(url, site), &self.sites[site]);
        if !task.role.is_requested() || path_of(&task.url) == "/robots.txt" {
            return;
        }
        if !self.options.ignores_robots && !site.ruling.check_path(path_of(&task.url)).is_allowed()
        {
            return self.frontier.leave_out(&task, Cause::Closed);
        }
        let is_in_trap = |task: &Task| self.traps.is_in_large(task.site, path_of(&task.url));
        let admission = self.frontier.admit(&task, self.options, is_in_trap);
        if admission != Admission::Known
            && task.role.is_page()
            && task.role != Role::Named
            && site.is_open(&task.url)
            && let Some(place) = self.atlas.named(&task.url)
        {
            place.is_cut_off = admission == Admission::CutOff;
        }
        self.frontier.take(task, admission);
    }

    /// Looks for traps again, and sets aside the URLs that wait in them.
    pub fn learn_traps(&mut self) {
        if !self.traps.is_current(&self.atlas) {
            self.traps.learn(&self.atlas, self.sites, &self.options.agent);
            let is_in_trap = |task: &Task| self.traps.is_in_large(task.site, path_of(&task.url));
            self.frontier.sift(self.options, is_in_trap);
        }
    }

    pub fn must_stop(&self) -> Option<Stop> {
        let is_overloaded = self.failed_in_a_row >= FAILURE_LIMIT;
        (self.bytes >= self.options.max_bytes)
            .then_some(Stop::Bytes)
            .or(is_overloaded.then_some(Stop::Overload))
    }

    /// The findings that need the whole crawl, other than those about closed URLs.
    pub fn conclude(&mut self) -> Vec<SiteFinding> {
        self.learn_traps();
        let mut findings = std::mem::take(&mut self.findings);
        if let Some(site) =
            self.sites.first().filter(|_| self.failed >= 3 && self.failed * 5 >= self.pages)
        {
            let (failed, pages) = (self.failed, self.pages);
            let found = finding!(Warning, "not-checked.many-failures", failed, pages);
            findings.push(SiteFinding::new(found, site.root.as_str()));
        }
        findings.append(&mut self.traps.findings);
        findings.extend(self.noindex_findings());
        findings.extend(self.mostly_missing());
        findings.extend(self.sitemap_findings());
        findings.extend(self.unrendered());
        findings
    }

    /// Counts the templates of which no page was rendered, and finds the empty shells there.
    fn unrendered(&mut self) -> Option<SiteFinding> {
        let Some(rendered) = self.rendered.clone() else {
            return self.shell_finding(0..self.atlas.places.len());
        };
        let mut templates = self.templates_to_render();
        let all = templates.len() as u64;
        templates.retain(|pages| !pages.iter().any(|&page| self.atlas.places[page].is_rendered));
        let templates_left = templates.len() as u64;
        self.rendered = Some(Rendered { templates: all, templates_left, ..rendered });
        self.shell_finding(templates.into_iter().flatten())
    }

    /// The pages that a search engine would render, by their templates.
    pub fn templates_to_render(&self) -> Vec<Vec<usize>> {
        self.atlas.pages_by_template(|url, place| {
            let is_in_trap = Site::number_of(self.sites, url).is_some_and(|site| {
                self.traps.is_in_any(site, &url[self.sites[site].root.as_str().len() - 1..])
            });
            place.is_start || place.is_rendered || !place.is_noindex && !is_in_trap
        })
    }

    pub fn unseen(&self) -> Unseen {
        Unseen {
            failed: self.failed + self.rendered.as_ref().map_or(0, |it| it.failed_requests),
            external: self.external.unjudged + self.sitemaps.unlisted,
            ..self.frontier.unseen()
        }
    }
}
