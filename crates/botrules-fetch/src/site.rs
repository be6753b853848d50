//! An origin in the cache, and the verdicts that it gives.

use std::sync::Arc;
use std::time::{Duration, SystemTime};
use std::{fmt, io};

use botrules::access::{self, Access, AgentRuling, Policy, Ruling, Why};
use botrules::{Agent, Robots, Rule, Rules, engine};

use crate::record::Record;

/// A record from further in the future is not from a clock that is merely a little ahead.
const SKEW_LIMIT: Duration = Duration::from_hours(1);
/// The cache's slot, what it remembers of evicted keys, and the allocator's share.
const OVERHEAD: usize = 512;

pub(crate) struct Site {
    pub record: Record,
    ruling: AgentRuling,
    crawl_delay: Option<Duration>,
    next_fetch: SystemTime,
    /// The next fetch, or in an outage the earlier time at which the ruling changes.
    fresh_until: SystemTime,
    file_weight: usize,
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
        now: SystemTime,
        store_error: Option<io::Error>,
    ) -> Self {
        let rules = record.state.last_good_file().map(|robots| robots.rules_for(agent));
        // Built now, so that the index is weighed with the rest.
        rules.iter().for_each(Rules::prepare);
        let (ruling, next_fetch) =
            (policy.ruling(&record.state, now), policy.next_fetch(&record.state));
        let fresh_until = ruling.until().map_or(next_fetch, |until| until.min(next_fetch));
        let ruling = match ruling.why() {
            Why::NoCopy | Why::GivenUp if record.may_lack_copy => {
                Ruling::new(Access::DisallowAll, Why::Unreachable).for_agent(agent)
            }
            _ => ruling.for_agent(agent),
        };
        Site {
            crawl_delay: ruling.rules().and_then(Rules::crawl_delay),
            file_weight: rules.as_ref().map_or(0, engine::heap_size),
            record,
            ruling,
            next_fetch,
            fresh_until,
            store_error,
        }
    }

    pub fn is_fresh(&self, now: SystemTime) -> bool {
        now < self.fresh_until
    }

    /// The bytes that it keeps from being freed.
    pub fn weight(&self) -> usize {
        let last = &self.record.last;
        let texts = [&last.final_url, &last.failure].into_iter().flatten().map(|text| text.len());
        OVERHEAD + size_of::<Site>() + texts.sum::<usize>() + self.file_weight
    }

    pub fn verdict(self: Arc<Self>, path: &str) -> Verdict {
        Verdict { verdict: self.ruling.check_path(path), site: self }
    }
}

/// Whether a URL may be fetched, why, and what the fetch of robots.txt showed. Cheap to clone.
#[derive(Clone)]
#[must_use]
pub struct Verdict {
    site: Arc<Site>,
    verdict: access::Verdict,
}

impl Verdict {
    /// Whether the URL may be fetched.
    pub fn is_allowed(&self) -> bool {
        self.verdict.is_allowed()
    }

    /// Whether a file decided, its absence, or an outage.
    ///
    /// After [`Why::Unreachable`], keep the URL and ask again from [`next_fetch`](Self::next_fetch).
    pub fn why(&self) -> Why {
        self.verdict.why()
    }

    /// The rule that decided.
    pub fn rule(&self) -> Option<Rule<'_>> {
        self.verdict.rule()
    }

    /// The ruling that it comes from, by which further crawlers and the uses can be judged.
    pub fn ruling(&self) -> Ruling<'_> {
        let ruling = Ruling::new(self.site.ruling.access(), self.why());
        self.status().map_or(ruling, |status| ruling.after(status))
    }

    /// The last fetch's failure or else its status, in words.
    #[doc(hidden)]
    pub fn summary(&self) -> String {
        crate::fetched::summary(self.failure(), self.status())
    }

    /// The file in force, with its sitemaps and other records.
    pub fn robots(&self) -> Option<&Robots> {
        self.rules().map(Rules::robots)
    }

    /// What the file in force says to this crawler.
    pub fn rules(&self) -> Option<&Rules> {
        self.site.ruling.rules()
    }

    /// The Crawl-delay as the site gives it, without a cap.
    pub fn crawl_delay(&self) -> Option<Duration> {
        self.site.crawl_delay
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
            .field("is_allowed", &self.is_allowed())
            .field("why", &self.why())
            .field("rule", &self.rule())
            .field("status", &self.status())
            .field("failure", &self.failure())
            .field("store_error", &self.store_error())
            .finish()
    }
}
