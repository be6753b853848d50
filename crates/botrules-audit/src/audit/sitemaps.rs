//! Reads the site's sitemaps, and finds the faults that only show between them and the site.

use std::sync::Arc;

use botrules::Origin;
use botrules_fetch::Page;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{finding, text};
use indexmap::IndexMap;
use url::Url;

use super::crawl::Crawl;
use super::frontier::Task;
use super::ledger::Referrers;
use crate::role::Role;
use crate::{SiteFinding, sitemap};

/// So many findings of each kind below are kept.
const LIMIT: usize = 100;

/// The entries of one sitemap that are of one other origin.
struct Strays {
    /// The sitemap's URLs, and that of its index. A robots.txt that names one vouches for the entries.
    names: Vec<String>,
    first: Url,
    count: usize,
}

#[derive(Default)]
pub(super) struct Sitemaps {
    strays: IndexMap<(Arc<str>, Origin), Strays>,
    /// For each sitemap: the sitemaps that it offers as pages.
    false_indexes: IndexMap<Arc<str>, (Url, usize)>,
    /// For each other origin: the first of its sitemaps that the site names, and who names any.
    foreign: IndexMap<Origin, (Url, Referrers)>,
    /// How many more there are, past the limit of origins.
    pub unlisted: u64,
}

impl Sitemaps {
    pub fn add_foreign(&mut self, url: &Url, referrer: &str) {
        let Ok(origin) = Origin::of(url.as_str()) else { return };
        if self.foreign.len() < LIMIT || self.foreign.contains_key(&origin) {
            let first = || (url.clone(), Referrers::default());
            self.foreign.entry(origin).or_insert_with(first).1.add(referrer);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn add_false_page(&mut self, sitemap: Arc<str>, url: &Url) {
        self.false_indexes.entry(sitemap).or_insert_with(|| (url.clone(), 0)).1 += 1;
    }
}

impl Crawl<'_> {
    pub fn sitemap(&mut self, task: &Task, page: &Page) {
        let sitemap = sitemap::read(page.body());
        let is_nested = sitemap.is_index && (task.depth > 0 || sitemap.urls.contains(&task.url));
        if let Some(date) = sitemap.bad_date {
            let found = finding!(Warning, "sitemap-date.invalid", date);
            self.findings.push(SiteFinding::new(found, task.url.as_str()));
        }
        if let Some(fault) = sitemap.fault.or(is_nested.then(|| text!("audit-cause.nested-index")))
        {
            self.fails(task, fault, false);
        } else if sitemap.urls.is_empty() {
            let found = finding!(Note, "sitemap-empty.no-entry");
            self.findings.push(SiteFinding::new(found, task.url.as_str()));
        }
        let name = Arc::<str>::from(task.url.as_str());
        for url in sitemap.urls {
            if sitemap.is_index {
                self.meet(url, Role::Sitemap, Some(&name), task.depth + 1);
                continue;
            }
            let site = self.site_of(&url);
            if site != Some(task.site) {
                self.stray(task, &name, &url);
            }
            if site.is_some_and(|site| self.sites[site].is_open(&url))
                && let Some(place) = self.atlas.named(&url)
            {
                place.listed_in.get_or_insert_with(|| Arc::clone(&name));
            }
            self.meet(url, Role::Listed, Some(&name), 0);
        }
        sitemap.extras.into_iter().for_each(|(url, role)| self.meet(url, role, Some(&name), 0));
    }

    fn stray(&mut self, task: &Task, sitemap: &Arc<str>, url: &Url) {
        let Ok(origin) = Origin::of(url.as_str()) else { return };
        let (strays, key) = (&mut self.sitemaps.strays, (Arc::clone(sitemap), origin));
        if strays.len() < LIMIT || strays.contains_key(&key) {
            let former = task.trail.redirects().iter().map(|redirect| redirect.url.clone());
            let names =
                former.chain([sitemap.to_string()]).chain(task.referrer.clone().map(Into::into));
            let first = || Strays { names: names.collect(), first: url.clone(), count: 0 };
            strays.entry(key).or_insert_with(first).count += 1;
        }
    }

    pub fn sitemap_findings(&self) -> impl Iterator<Item = SiteFinding> {
        let strays = self.sitemaps.strays.iter().filter_map(|((sitemap, origin), strays)| {
            let own = self.sites.iter().find(|site| site.origin == *origin);
            let named = match own {
                Some(site) => Some(&site.judge.rules),
                None => self.external.rules_of_listed.get(origin),
            };
            let is_vouched_for = named.is_some_and(|rules| {
                rules.robots().sitemaps().any(|url| strays.names.iter().any(|name| *name == url))
            });
            let found = finding!(
                Warning,
                "sitemap-other-origin.entries",
                count = strays.count,
                origin = origin.to_string(),
                example = strays.first.as_str(),
                checked = named.is_some()
            );
            (!is_vouched_for).then(|| SiteFinding::new(found, &**sitemap))
        });
        let false_indexes = self.sitemaps.false_indexes.iter().map(|(sitemap, (first, count))| {
            let (example, count) = (first.as_str(), *count);
            SiteFinding::new(
                finding!(Warning, "sitemap-broken.false-index", count, example),
                &**sitemap,
            )
        });
        let foreign = self.sitemaps.foreign.values().map(|(url, referrers)| {
            let found = finding!(Note, "not-checked.foreign-sitemap", more = referrers.count() - 1);
            referrers.add_to(SiteFinding::new(found, url.as_str()))
        });
        strays.chain(false_indexes).chain(foreign)
    }
}
