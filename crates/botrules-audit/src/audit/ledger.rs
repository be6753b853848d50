//! The closed URLs, who names them, and the findings that follow.

use std::collections::{BTreeMap, HashSet};

use botrules::Rules;
use botrules_report::Severity::{Note, Warning};
use indexmap::IndexMap;
use url::Url;

use crate::kinds::{
    BLOCKED_CANONICAL, BLOCKED_GONE, BLOCKED_IN_SITEMAP, BLOCKED_LINK, BLOCKED_NOINDEX,
    BLOCKED_REDIRECT, BLOCKED_RESOURCE, BLOCKED_START, NOT_CHECKED,
};
use crate::markup::Role;
use crate::{SiteFinding, path_of};

const REFERRERS_KEPT: usize = 3;
/// For each role, so that a flood of links crowds out no warning.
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

    pub fn sign(&self, finding: SiteFinding) -> SiteFinding {
        finding.from(self.first.clone(), self.count)
    }
}

/// What a closed URL would tell a crawler that was let in.
#[derive(Clone, Copy)]
pub(super) enum Hidden {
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
    hidden: Vec<(Url, Rules, Hidden)>,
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

    pub fn hides(&mut self, url: &Url, rules: &Rules, hidden: Hidden) {
        self.hidden.push((url.clone(), rules.clone(), hidden));
    }

    pub fn findings(&self, start: &str) -> Vec<SiteFinding> {
        let named = self.roles.iter().flat_map(|(&role, urls)| {
            urls.iter().filter_map(move |(url, entry)| in_role(url, role, entry))
        });
        let hidden =
            self.hidden.iter().filter_map(|(url, rules, hidden)| self.behind(url, rules, *hidden));
        let overflow = self.has_overflowed.then(|| {
            SiteFinding::new(
                NOT_CHECKED,
                Note,
                start,
                "only the first 50,000 closed URLs of a kind are listed",
            )
        });
        let hidden: Vec<_> = hidden.collect();
        // That a URL is linked is no news where what it hides is reported, with its links.
        let reported: HashSet<_> = hidden.iter().map(|found| found.url.clone()).collect();
        let named =
            named.filter(|f| f.finding.code != BLOCKED_LINK.code() || !reported.contains(&f.url));
        named.chain(hidden).chain(overflow).collect()
    }

    fn behind(&self, url: &Url, rules: &Rules, hidden: Hidden) -> Option<SiteFinding> {
        let mut referrers = Referrers::default();
        let entries = self.roles.iter().filter(|(role, _)| **role != Role::Named);
        let entries: Vec<_> = entries.filter_map(|(_, urls)| urls.get(url)).collect();
        entries.iter().for_each(|entry| referrers.extend(&entry.referrers));
        let found = |kind, template| SiteFinding::new(kind, Warning, url.as_str(), template);
        let found = match hidden {
            Hidden::Noindex => found(
                BLOCKED_NOINDEX,
                "this page says noindex, but is closed, so crawlers never see that",
            ),
            // A rule's prefix need never have been a page, and nobody knows of a URL without a link.
            Hidden::Gone(404) | Hidden::Moved if entries.is_empty() => return None,
            Hidden::Gone(status) => found(
                BLOCKED_GONE,
                "this URL answers {status}, but is closed, so crawlers never see that",
            )
            .with("status", usize::from(status)),
            Hidden::Moved => found(
                BLOCKED_REDIRECT,
                "this URL has moved for good, but is closed, so crawlers never see that",
            ),
        };
        Some(referrers.sign(found.by(rules.check_path(path_of(url)).rule())))
    }
}

fn in_role(url: &Url, role: Role, entry: &Entry) -> Option<SiteFinding> {
    let (kind, severity, template) = match role {
        Role::Named | Role::Humans => return None,
        Role::Start => (BLOCKED_START, Warning, "the start page is closed"),
        Role::Link => {
            (BLOCKED_LINK, Note, "this URL is closed but linked, so it can still be listed")
        }
        Role::Canonical => {
            (BLOCKED_CANONICAL, Warning, "this URL is named as canonical, but is closed")
        }
        Role::Moved => {
            (BLOCKED_REDIRECT, Warning, "an open URL has moved here for good, but this is closed")
        }
        Role::Detour => {
            (BLOCKED_REDIRECT, Note, "an open URL redirects here for now, but this is closed")
        }
        Role::Listed => (BLOCKED_IN_SITEMAP, Warning, "this URL is in a sitemap, but is closed"),
        Role::Sitemap => (
            crate::kinds::SITEMAP_BROKEN,
            Warning,
            "this sitemap is closed, so crawlers do not read it",
        ),
        Role::Style => {
            (BLOCKED_RESOURCE, Warning, "open pages load this style sheet, which is closed")
        }
        Role::Script => (BLOCKED_RESOURCE, Warning, "open pages load this script, which is closed"),
        Role::Font => (BLOCKED_RESOURCE, Warning, "open pages load this font, which is closed"),
        Role::Image => (BLOCKED_RESOURCE, Warning, "open pages load this image, which is closed"),
        Role::Preview => (BLOCKED_RESOURCE, Warning, "this preview image is closed to {agents}"),
    };
    let found = SiteFinding::new(kind, severity, url.as_str(), template);
    let found = if entry.crawlers.is_empty() {
        found
    } else {
        found.with("agents", entry.crawlers.clone())
    };
    Some(entry.referrers.sign(found.by(entry.rules.check_path(path_of(url)).rule())))
}
