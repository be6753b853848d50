//! The closed URLs, who names them, and the findings that follow.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use botrules::Rules;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding};
use indexmap::IndexMap;
use url::Url;

use super::harmless;
use crate::role::Role;
use crate::{SiteFinding, path_of};

const REFERRERS_KEPT: usize = 3;
/// The most URLs to keep in each role. One limit for all would let a flood of links crowd out warnings.
const URL_LIMIT: usize = 50_000;

/// Who names a URL in one role.
#[derive(Clone, Default)]
pub(super) struct Referrers {
    first: Vec<String>,
    count: u64,
    /// For a resource, a hash of each. A page that is rendered names it a second time.
    pub all: HashSet<u64>,
}

fn hash(url: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(url)
}

impl Referrers {
    pub fn add_in(&mut self, role: Role, referrer: &str) {
        if !role.is_resource() || self.all.insert(hash(referrer)) {
            self.add(referrer);
        }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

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

/// A finding about a closed URL, and what it takes to sum it up and mend it.
pub(super) struct Closed<'a> {
    pub found: SiteFinding,
    pub url: &'a Url,
    /// `None` if the finding is about what the URL answers.
    pub role: Option<Role>,
    pub rules: &'a Rules,
    pub referrers: Option<&'a Referrers>,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// The hashes of the style sheets among the referrers.
    pub sheets: HashSet<u64>,
    /// The URLs without which a rendered page has lost content. None of them is harmless.
    pub needed: HashSet<Url>,
    roles: BTreeMap<Role, IndexMap<Url, Entry>>,
    hidden: Vec<(Url, Rules, HiddenAnswer)>,
    pub has_overflowed: bool,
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

    #[cfg(feature = "render")]
    pub fn knows(&self, url: &Url, role: Role) -> bool {
        self.roles.get(&role).is_some_and(|urls| urls.contains_key(url))
    }

    pub fn add_sheet(&mut self, url: &Url) {
        self.sheets.insert(hash(url.as_str()));
    }

    pub fn hides(&mut self, url: &Url, rules: &Rules, hidden: HiddenAnswer) {
        self.hidden.push((url.clone(), rules.clone(), hidden));
    }

    /// `own_roots` are the origins that were crawled, the start page's first.
    pub fn findings(&self, own_roots: &[&Url]) -> Vec<Closed<'_>> {
        let hidden = Vec::from_iter(self.hidden.iter().filter_map(|(url, rules, hidden)| {
            let found = self.of_hidden(url, rules, *hidden)?;
            Some(Closed { found, url, role: None, rules, referrers: None })
        }));
        let named = self.roles.iter().flat_map(|(&role, urls)| {
            let urls = urls.iter().filter(move |(url, _)| !self.is_outranked(url, role));
            urls.filter_map(move |(url, entry)| {
                let found = SiteFinding::new(
                    of_role(url, role, entry, own_roots, self.needed.contains(url))?,
                    url.as_str(),
                );
                let Entry { rules, referrers, .. } = entry;
                let found =
                    referrers.add_to(found.decided_by(rules.check_path(path_of(url)).rule()));
                Some(Closed { found, url, role: Some(role), rules, referrers: Some(referrers) })
            })
        });
        // A finding about what a URL hides already lists the links to it.
        let reported = HashSet::<_>::from_iter(hidden.iter().map(|it| it.url));
        let is_told = |it: &Closed<'_>| it.role == Some(Role::Link) && reported.contains(it.url);
        named.filter(|it| !is_told(it)).chain(hidden).collect()
    }

    /// Whether a resource has an earlier role too, whose finding then counts. A preview image is closed
    /// to other crawlers, and so stands apart.
    fn is_outranked(&self, url: &Url, role: Role) -> bool {
        let is_rival = |role: Role| role.is_resource() && role != Role::Preview;
        let mut earlier = self.roles.range(..role);
        is_rival(role) && earlier.any(|(&other, urls)| is_rival(other) && urls.contains_key(url))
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
fn of_role(
    url: &Url,
    role: Role,
    entry: &Entry,
    own_roots: &[&Url],
    is_needed: bool,
) -> Option<Finding> {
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
        Role::ListedImage => finding!(Warning, "blocked-in-sitemap.image"),
        Role::ListedVideo => finding!(Warning, "blocked-in-sitemap.video"),
        Role::Sitemap => finding!(Warning, "sitemap-broken.closed"),
        Role::NoindexResource => finding!(Note, "blocked-resource.of-noindex-page"),
        Role::Data if is_needed => finding!(Warning, "blocked-resource.data"),
        Role::Script if is_needed => finding!(Warning, "blocked-resource.script"),
        Role::Optional => finding!(Note, "blocked-resource.optional"),
        // These are mostly trackers and widgets. A style sheet shapes the page wherever it comes from.
        _ if !matches!(role, Role::Style | Role::Preview | Role::Navigation)
            && harmless::is_third_party(url, own_roots) =>
        {
            finding!(Note, "blocked-resource.third-party")
        }
        Role::Data | Role::Frame if harmless::is_personal_call(url) => {
            finding!(Note, "blocked-resource.personal")
        }
        Role::Navigation if harmless::is_utility_page(url) => {
            finding!(Note, "blocked-redirect.utility-page")
        }
        Role::Navigation => finding!(Warning, "blocked-resource.navigation"),
        Role::Data => finding!(Warning, "blocked-resource.data"),
        Role::Frame => finding!(Warning, "blocked-resource.frame"),
        Role::Media => finding!(Warning, "blocked-resource.media"),
        Role::DescribedImage => finding!(Warning, "blocked-resource.described-image"),
        Role::Style => finding!(Warning, "blocked-resource.style"),
        Role::Script => finding!(Warning, "blocked-resource.script"),
        Role::Font => finding!(Warning, "blocked-resource.font"),
        Role::Image => finding!(Warning, "blocked-resource.image"),
        Role::Preview => {
            finding!(Warning, "blocked-resource.preview", agents = entry.crawlers.clone())
        }
    })
}
