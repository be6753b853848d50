//! An origin in the cache, and the verdicts that it gives.

use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{fmt, io};

use botrules::access::{Access, Policy, Why};
use botrules::{Agent, Robots, Rule, Rules, engine};

use crate::record::Record;

/// A record from further in the future is not from a clock that is merely a little ahead.
const SKEW_LIMIT: Duration = Duration::from_hours(1);
/// The cache's slot, what it remembers of evicted keys, and the allocator's share.
const OVERHEAD: usize = 512;

pub(crate) struct Site {
    pub record: Record,
    rules: Option<Rules>,
    crawl_delay: Option<Duration>,
    next_fetch: SystemTime,
    store_error: Option<io::Error>,
}

pub(crate) fn is_fresh(record: &Record, policy: &Policy, now: SystemTime) -> bool {
    now < policy.next_fetch(&record.state) && is_plausible(record, now)
}

pub(crate) fn is_plausible(record: &Record, now: SystemTime) -> bool {
    !record.fetched_at().duration_since(now).is_ok_and(|ahead| ahead > SKEW_LIMIT)
}

impl Site {
    pub fn new(
        record: Record,
        agent: &Agent,
        policy: &Policy,
        store_error: Option<io::Error>,
    ) -> Self {
        let rules = record.state.last_good_file().map(|robots| robots.rules_for(agent));
        // Built now, so that the index is weighed with the rest.
        rules.iter().for_each(Rules::prepare);
        Site {
            crawl_delay: rules.as_ref().and_then(Rules::crawl_delay),
            next_fetch: policy.next_fetch(&record.state),
            record,
            rules,
            store_error,
        }
    }

    pub fn is_fresh(&self, now: SystemTime) -> bool {
        now < self.next_fetch
    }

    /// The bytes that it keeps from being freed.
    pub fn weight(&self) -> usize {
        let last = &self.record.last;
        let texts = [&last.final_url, &last.failure].into_iter().flatten().map(|text| text.len());
        OVERHEAD
            + size_of::<Site>()
            + texts.sum::<usize>()
            + self.rules.as_ref().map_or(0, engine::heap_size)
    }

    pub fn verdict(self: Arc<Self>, path: &str, policy: &Policy, now: SystemTime) -> Verdict {
        let ruling = policy.ruling(&self.record.state, now);
        let (access, why) = match ruling.why() {
            Why::NoCopy | Why::GivenUp if self.record.may_lack_copy => {
                (Access::DisallowAll, Why::Unreachable)
            }
            why => (ruling.access(), why),
        };
        let (is_allowed, entry) = match (access, &self.rules) {
            (Access::Rules(_), Some(rules)) => {
                let verdict = rules.check_path(path);
                (verdict.is_allowed(), verdict.rule().as_ref().map(engine::entry))
            }
            _ => (access.settles(path) == Some(true), None),
        };
        let has_rules = matches!(access, Access::Rules(_));
        Verdict { site: self, is_allowed, has_rules, why, entry }
    }
}

/// Whether a URL may be fetched, why, and what the fetch of robots.txt showed. Cheap to clone.
#[derive(Clone)]
#[must_use]
pub struct Verdict {
    site: Arc<Site>,
    is_allowed: bool,
    has_rules: bool,
    why: Why,
    entry: Option<usize>,
}

impl Verdict {
    /// Whether the URL may be fetched.
    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// Whether a file decided, its absence, or an outage.
    ///
    /// After [`Why::Unreachable`], keep the URL and ask again from [`next_fetch`](Self::next_fetch).
    pub fn why(&self) -> Why {
        self.why
    }

    /// The rule that decided.
    pub fn rule(&self) -> Option<Rule<'_>> {
        engine::rule(self.site.rules.as_ref()?, self.entry?)
    }

    /// The file in force, with its sitemaps and other records.
    pub fn robots(&self) -> Option<&Robots> {
        self.rules().map(Rules::robots)
    }

    /// What the file in force says to this crawler.
    pub fn rules(&self) -> Option<&Rules> {
        self.site.rules.as_ref().filter(|_| self.has_rules)
    }

    /// The Crawl-delay as the site gives it, without a cap.
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.site.crawl_delay.filter(|_| self.has_rules)
    }

    /// The status that the last fetch ended with, if it got one.
    pub fn status(&self) -> Option<u16> {
        self.site.record.last.status
    }

    /// Where the last fetch ended, if it was redirected.
    pub fn final_url(&self) -> Option<&str> {
        self.site.record.last.final_url.as_deref()
    }

    /// What went wrong in the last fetch, other than a status.
    pub fn failure(&self) -> Option<&str> {
        self.site.record.last.failure.as_deref()
    }

    /// How the store failed when this answer was obtained. That is logged as a warning too.
    pub fn store_error(&self) -> Option<&io::Error> {
        self.site.store_error.as_ref()
    }

    /// From when a check fetches the file again.
    pub fn next_fetch(&self) -> SystemTime {
        self.site.next_fetch
    }
}

impl fmt::Debug for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Verdict")
            .field("is_allowed", &self.is_allowed)
            .field("why", &self.why)
            .field("rule", &self.rule())
            .field("status", &self.status())
            .field("failure", &self.failure())
            .field("store_error", &self.store_error())
            .finish()
    }
}
