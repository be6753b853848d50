//! The closed URLs, who names them, and the findings that follow.

use std::collections::{BTreeMap, HashSet};

use botrules::Rules;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind};
use indexmap::IndexMap;
use url::Url;

use super::harmless;
use crate::markup::Role;
use crate::{SiteFinding, path_of};

const REFERRERS_KEPT: usize = 3;
/// The most URLs to keep in each role. One limit for all would let a flood of links crowd out warnings.
const URL_LIMIT: usize = 50_000;

/// Who names a URL in one role.
#[derive(Clone, Default)]
pub(super) struct Referrers {
    first: Vec<String>,
    count: u64,
}

impl Referrers {
    pub fn add(&mut self, referrer: &str) {
        self.count += 1;
        if self.first.len() < REFERRERS_KEPT && !self.first.iter().any(|known| known == referrer) {
            self.first.push(referrer.to_owned());
        }
    }

    fn extend(&mut self, other: &Referrers) {
        let count = self.count + other.count;
        other.first.iter().for_each(|referrer| self.add(referrer));
        self.count = count;
    }

    pub fn add_to(&self, finding: SiteFinding) -> SiteFinding {
        finding.with_referrers(self.first.clone(), self.count)
    }
}

/// What a closed URL would tell a crawler that was let in.
#[derive(Clone, Copy)]
pub(super) enum HiddenAnswer {
    Noindex,
    Gone(u16),
    Moved,
}

struct Entry {
    rules: Rules,
    /// For a preview image: to whom it is closed.
    crawlers: Vec<String>,
    referrers: Referrers,
}

#[derive(Default)]
pub(super) struct Ledger {
    roles: BTreeMap<Role, IndexMap<Url, Entry>>,
    hidden: Vec<(Url, Rules, HiddenAnswer)>,
    has_overflowed: bool,
}

impl Ledger {
    /// The referrers of `url`, which `rules` close in this role, unless too many are kept.
    pub fn closed(
        &mut self,
        url: &Url,
        role: Role,
        (rules, crawlers): (&Rules, Vec<String>),
    ) -> Option<&mut Referrers> {
        let urls = self.roles.entry(role).or_default();
        if !urls.contains_key(url) && urls.len() < URL_LIMIT {
            urls.insert(
                url.clone(),
                Entry { rules: rules.clone(), crawlers, referrers: Referrers::default() },
            );
        }
        let referrers = urls.get_mut(url).map(|entry| &mut entry.referrers);
        self.has_overflowed |= referrers.is_none();
        referrers
    }

    pub fn hides(&mut self, url: &Url, rules: &Rules, hidden: HiddenAnswer) {
        self.hidden.push((url.clone(), rules.clone(), hidden));
    }

    /// `own_roots` are the origins that were crawled, the start page's first.
    pub fn findings(&self, own_roots: &[&Url]) -> Vec<SiteFinding> {
        let hidden = self.hidden.iter();
        let hidden = hidden.filter_map(|(url, rules, hidden)| self.of_hidden(url, rules, *hidden));
        let hidden = Vec::from_iter(hidden);
        let named = self.roles.iter().flat_map(|(&role, urls)| {
            let urls = urls.iter().filter(move |(url, _)| !self.is_outranked(url, role));
            urls.filter_map(move |(url, entry)| {
                let found = SiteFinding::new(of_role(url, role, entry, own_roots)?, url.as_str());
                let rule = entry.rules.check_path(path_of(url)).rule();
                Some(entry.referrers.add_to(found.decided_by(rule)))
            })
        });
        // A finding about what a URL hides already lists the links to it.
        let reported: HashSet<_> = hidden.iter().map(|found| found.url.clone()).collect();
        let named = named.filter(|it| !it.is(kind!("blocked-link")) || !reported.contains(&it.url));
        let overflow = own_roots.first().filter(|_| self.has_overflowed);
        let overflow = overflow
            .map(|root| SiteFinding::new(finding!(Note, "not-checked.many-closed"), root.as_str()));
        named.chain(hidden).chain(overflow).collect()
    }

    /// Whether a resource of a noindex page is also one of an ordinary page, whose finding then counts.
    fn is_outranked(&self, url: &Url, role: Role) -> bool {
        let has = |role| self.roles.get(role).is_some_and(|urls| urls.contains_key(url));
        role == Role::NoindexResource && Role::RESOURCES.iter().any(has)
    }

    fn of_hidden(&self, url: &Url, rules: &Rules, hidden: HiddenAnswer) -> Option<SiteFinding> {
        let mut referrers = Referrers::default();
        let entries = self.roles.iter().filter(|(role, _)| **role != Role::Named);
        let entries: Vec<_> = entries.filter_map(|(_, urls)| urls.get(url)).collect();
        entries.iter().for_each(|entry| referrers.extend(&entry.referrers));
        let is_utility = harmless::is_utility_page(url);
        let finding = match hidden {
            HiddenAnswer::Noindex if is_utility => finding!(Note, "blocked-noindex.utility-page"),
            HiddenAnswer::Noindex => finding!(Warning, "blocked-noindex.unseen"),
            // A rule's prefix need never have been a page, and nobody knows of a URL without a link.
            HiddenAnswer::Gone(404) | HiddenAnswer::Moved if entries.is_empty() => return None,
            HiddenAnswer::Gone(status) => finding!(Warning, "blocked-gone.unseen", status),
            HiddenAnswer::Moved if is_utility => finding!(Note, "blocked-redirect.utility-page"),
            HiddenAnswer::Moved => finding!(Warning, "blocked-redirect.unseen"),
        };
        let rule = rules.check_path(path_of(url)).rule();
        Some(referrers.add_to(SiteFinding::new(finding, url.as_str()).decided_by(rule)))
    }
}

/// What it means that `url` is closed, given why the site names it.
fn of_role(url: &Url, role: Role, entry: &Entry, own_roots: &[&Url]) -> Option<Finding> {
    if let Some(system) = harmless::dispensable_file_of(url, role) {
        return Some(finding!(Note, "blocked-resource.dispensable", system));
    }
    Some(match role {
        Role::Named => return None,
        Role::Start => finding!(Warning, "blocked-start.closed"),
        Role::Link => finding!(Note, "blocked-link.linked"),
        Role::Canonical => finding!(Warning, "blocked-canonical.closed"),
        Role::Moved if harmless::is_utility_page(url) => {
            finding!(Note, "blocked-redirect.utility-page")
        }
        Role::Moved => finding!(Warning, "blocked-redirect.permanent-target"),
        Role::TemporaryTarget => finding!(Note, "blocked-redirect.temporary-target"),
        Role::Listed => finding!(Warning, "blocked-in-sitemap.closed"),
        Role::Sitemap => finding!(Warning, "sitemap-broken.closed"),
        Role::NoindexResource => finding!(Note, "blocked-resource.of-noindex-page"),
        // These are mostly trackers and widgets. A style sheet shapes the page wherever it comes from.
        Role::Script | Role::Font | Role::Image if harmless::is_third_party(url, own_roots) => {
            finding!(Note, "blocked-resource.third-party")
        }
        Role::Style => finding!(Warning, "blocked-resource.style"),
        Role::Script => finding!(Warning, "blocked-resource.script"),
        Role::Font => finding!(Warning, "blocked-resource.font"),
        Role::Image => finding!(Warning, "blocked-resource.image"),
        Role::Preview => {
            finding!(Warning, "blocked-resource.preview", agents = entry.crawlers.clone())
        }
    })
}
