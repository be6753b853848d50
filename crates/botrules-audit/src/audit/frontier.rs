//! The URLs that wait, nearest to the start first, within the crawl's bounds.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use botrules_fetch::Trail;
use url::{Position, Url};

use super::AuditOptions;
use crate::Unseen;
use crate::markup::Role;

const URL_LIMIT: usize = 2_048;
const SITEMAP_LIMIT: usize = 50_000;
/// The most left-out URLs to remember. Any further ones are not counted.
const LEFT_OUT_LIMIT: usize = 1_000_000;

pub(super) struct Task {
    pub url: Url,
    pub site: usize,
    /// How the answer is read. A redirect's target keeps it.
    pub role: Role,
    pub depth: u32,
    /// The redirects that led here.
    pub trail: Trail,
    /// Who names it, where a finding may need that.
    pub referrer: Option<Box<str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Closed,
    TooDeep,
    Trap,
}

/// URLs are remembered by keyed hashes, a tenth of their size.
#[derive(Default)]
pub(super) struct Frontier {
    queue: VecDeque<Task>,
    hasher: RandomState,
    taken: HashSet<u64>,
    left_out: HashMap<u64, Cause>,
    variants: HashMap<u64, u32>,
    sitemaps: usize,
    pub is_full: bool,
}

impl Frontier {
    /// A URL may be read once in each way, such as a page and a sitemap.
    fn key(&self, task: &Task) -> u64 {
        let is_special = matches!(task.role, Role::Sitemap | Role::Style | Role::Preview);
        // Where a loop of redirects is a finding, each chain is followed by itself.
        let is_traced = matches!(task.role, Role::Start | Role::Sitemap);
        let hops = if is_traced { task.trail.redirects().len() } else { 0 };
        self.hasher.hash_one((task.url.as_str(), is_special.then_some(task.role), hops))
    }

    pub fn offer(&mut self, task: Task, options: &AuditOptions) {
        let key = self.key(&task);
        if self.taken.contains(&key) {
            return;
        }
        let is_sitemap = task.role == Role::Sitemap;
        let pages = (self.taken.len() - self.sitemaps) as u64;
        let is_over_limit =
            if is_sitemap { self.sitemaps >= SITEMAP_LIMIT } else { pages >= options.max_pages };
        if task.depth > options.max_depth {
            return self.leave_out(&task, Cause::TooDeep);
        } else if is_over_limit {
            self.is_full = true;
            return;
        } else if task.url.as_str().len() > URL_LIMIT
            || repeats_itself(&task)
            || self.is_excess_variant(&task, options)
        {
            return self.leave_out(&task, Cause::Trap);
        }
        self.taken.insert(key);
        self.left_out.remove(&key);
        self.sitemaps += usize::from(is_sitemap);
        self.queue.push_back(task);
    }

    fn is_excess_variant(&mut self, task: &Task, options: &AuditOptions) -> bool {
        // Session numbers come as `;jsessionid=…` too.
        let path = task.url[..Position::AfterPath].split(';').next().unwrap_or_default();
        if path.len() == task.url.as_str().len()
            || matches!(task.role, Role::Listed | Role::Sitemap)
        {
            return false;
        }
        let count = self.variants.entry(self.hasher.hash_one(path)).or_default();
        *count = count.saturating_add(1);
        *count > options.max_variants
    }

    pub fn leave_out(&mut self, task: &Task, cause: Cause) {
        if self.left_out.len() < LEFT_OUT_LIMIT {
            self.left_out.insert(self.key(task), cause);
        }
    }

    pub fn next(&mut self) -> Option<Task> {
        self.queue.pop_front()
    }

    pub fn waiting(&self) -> usize {
        self.queue.len()
    }

    pub fn unseen(&self) -> Unseen {
        let count = |cause| self.left_out.values().filter(|&&own| own == cause).count() as u64;
        Unseen {
            closed: count(Cause::Closed),
            too_deep: count(Cause::TooDeep),
            traps: count(Cause::Trap),
            ..Unseen::default()
        }
    }
}

/// A relative link that every page has makes such as `/a/b/a/c/a/`, without end.
fn repeats_itself(task: &Task) -> bool {
    let mut segments: Vec<_> =
        task.url.path().split('/').filter(|s| s.contains(char::is_alphabetic)).collect();
    segments.sort_unstable();
    task.role != Role::Listed && segments.windows(3).any(|three| three[0] == three[2])
}
