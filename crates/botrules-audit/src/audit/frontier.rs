//! The URLs that wait, nearest to the start first, within the crawl's bounds.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};

use botrules_fetch::Trail;
use url::{Position, Url};

use super::AuditOptions;
use crate::Unseen;
use crate::role::Role;

const URL_LIMIT: usize = 2_048;
const SITEMAP_LIMIT: usize = 50_000;
/// The most left-out URLs to remember. Any further ones are not counted.
const LEFT_OUT_LIMIT: usize = 1_000_000;
/// The most URLs to set aside. Any further ones are left out.
const ASIDE_LIMIT: usize = 50_000;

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

/// What becomes of a URL that is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Admission {
    Known,
    Queued,
    /// It seems to be in a trap.
    SetAside,
    /// It is past a bound on depth, length or variants.
    CutOff,
    NoRoom,
}

/// URLs are remembered by keyed hashes, a tenth of their size.
#[derive(Default)]
pub(super) struct Frontier {
    queue: VecDeque<Task>,
    /// What is known of traps changes as the crawl goes on, so these may yet be requested.
    aside: Vec<Task>,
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
        let is_special =
            matches!(task.role, Role::Sitemap | Role::Style | Role::Frame | Role::Preview);
        // The start page is read as that, even if a link led to it first.
        let is_special = is_special || task.role == Role::Start && task.depth > 0;
        // Where a loop of redirects is a finding, each chain is followed by itself.
        let is_traced = matches!(task.role, Role::Start | Role::Sitemap);
        let hops = if is_traced { task.trail.redirects().len() } else { 0 };
        self.hasher.hash_one((task.url.as_str(), is_special.then_some(task.role), hops))
    }

    /// Decides on a task, which must then be given to [`take`](Self::take).
    pub fn admit(
        &mut self,
        task: &Task,
        options: &AuditOptions,
        is_in_trap: impl Fn(&Task) -> bool,
    ) -> Admission {
        let key = self.key(task);
        if self.taken.contains(&key) {
            return Admission::Known;
        }
        let is_sitemap = task.role == Role::Sitemap;
        let has_room =
            if is_sitemap { self.sitemaps < SITEMAP_LIMIT } else { self.has_room(options) };
        let is_in_trap = task.role == Role::Link && is_in_trap(task);
        let (admission, cause) = if task.depth > options.max_depth {
            (Admission::CutOff, Some(Cause::TooDeep))
        } else if is_in_trap && self.aside.len() < ASIDE_LIMIT {
            (Admission::SetAside, None)
        } else if !has_room && !is_in_trap {
            self.is_full = true;
            return Admission::NoRoom;
        } else if is_in_trap
            || task.url.as_str().len() > URL_LIMIT
            || repeats_itself(task)
            || self.variants(task).is_some_and(|taken| *taken >= options.max_variants)
        {
            (Admission::CutOff, Some(Cause::Trap))
        } else {
            self.variants(task).into_iter().for_each(|taken| *taken += 1);
            (Admission::Queued, None)
        };
        match cause {
            Some(cause) => self.leave_out(task, cause),
            None => {
                self.taken.insert(key);
                self.left_out.remove(&key);
                self.sitemaps += usize::from(is_sitemap);
            }
        }
        admission
    }

    pub fn take(&mut self, task: Task, admission: Admission) {
        match admission {
            Admission::Queued => self.queue.push_back(task),
            Admission::SetAside => self.aside.push(task),
            _ => {}
        }
    }

    fn has_room(&self, options: &AuditOptions) -> bool {
        ((self.taken.len() - self.sitemaps - self.aside.len()) as u64) < options.max_pages
    }

    /// Sets aside the waiting links that are in a trap, and offers again those that no longer are.
    pub fn sift(&mut self, options: &AuditOptions, is_in_trap: impl Fn(&Task) -> bool) {
        let (trapped, waiting): (VecDeque<_>, _) =
            self.queue.drain(..).partition(|task| task.role == Role::Link && is_in_trap(task));
        self.queue = waiting;
        for task in &trapped {
            self.variants(task).into_iter().for_each(|taken| *taken -= 1);
        }
        let doubtful = Vec::from_iter(self.aside.drain(..).chain(trapped));
        for task in &doubtful {
            self.taken.remove(&self.key(task));
        }
        for task in doubtful {
            let admission = self.admit(&task, options, &is_in_trap);
            self.take(task, admission);
        }
    }

    pub fn has_aside(&self) -> bool {
        !self.aside.is_empty()
    }

    /// How many variants of the task's path are taken, if it is a variant that counts.
    fn variants(&mut self, task: &Task) -> Option<&mut u32> {
        // Session numbers come as `;jsessionid=…` too.
        let path = task.url[..Position::AfterPath].split(';').next().unwrap_or_default();
        let counts = path.len() < task.url.as_str().len()
            && !matches!(task.role, Role::Listed | Role::Sitemap);
        counts.then(|| self.variants.entry(self.hasher.hash_one(path)).or_default())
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
            traps: count(Cause::Trap) + self.aside.len() as u64,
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
