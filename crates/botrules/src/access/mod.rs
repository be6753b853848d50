//! What the answers to fetches of robots.txt mean, now and over time.
//!
//! This is a state machine without I/O. A [`Response`] gives a fetch's [`Answer`]. Tell a [`State`]
//! each answer and the time; a [`Policy`] then gives a [`Ruling`] on what may be crawled and why,
//! and says when to fetch again. The ruling gives the [`Verdict`] on a URL.
//!
//! ```
//! use std::time::{Duration, SystemTime};
//!
//! use botrules::access::{Access, Outcome, Policy, State, Why};
//! use botrules::{Dialect, Robots};
//!
//! let hour = |n: u64| SystemTime::UNIX_EPOCH + Duration::from_hours(n);
//! let google = Policy::new(Dialect::Google);
//!
//! let mut state = State::new(Outcome::File(Robots::parse("User-agent: *\nDisallow: /a")), hour(0));
//! assert_eq!(google.next_fetch(&state), hour(24));
//!
//! state.update(Outcome::Unreachable, hour(24));
//! assert!(matches!(google.ruling(&state, hour(25)).access(), Access::DisallowAll));
//! assert_eq!(google.ruling(&state, hour(36)).why(), Why::LastGoodCopy);
//! ```

mod lifetime;
mod response;
mod verdict;

use std::time::{Duration, SystemTime};

pub use self::response::{Flaw, Response};
pub use self::verdict::{AgentRuling, Verdict};
use crate::{Agent, Dialect, Robots, SplitUrl, UrlError};

/// So many redirects in a row are followed. One more, or a loop, is [`Outcome::Unavailable`].
pub const REDIRECT_LIMIT: usize = 5;

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
const GOOGLE_PAUSE: Duration = Duration::from_hours(12);
const PATIENCE: Duration = Duration::from_hours(30 * 24);

/// How a fetch ended, redirects followed. It counts for the origin that was asked first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// A 2xx status, with a body that could be read.
    File(Robots),
    /// There is no file: a 4xx status, whatever its body says, or too many redirects.
    Unavailable,
    /// 401 or 403, which is as [`Unavailable`](Self::Unavailable) unless the policy is cautious.
    Forbidden,
    /// The server answers, but not usefully: 429, 5xx, an undefined status or a damaged body.
    Unreachable,
    /// As [`Unreachable`](Self::Unreachable), and the rest of the site does not answer either.
    SiteDown,
}

impl Outcome {
    /// What an HTTP status means by itself; `None` for 2xx and 3xx, where that takes the whole
    /// [`Response`].
    pub fn of_status(status: u16) -> Option<Self> {
        match status {
            200..400 => None,
            401 | 403 => Some(Outcome::Forbidden),
            // The standard would let a request to slow down lift every limit; Google does not.
            429 => Some(Outcome::Unreachable),
            400..500 => Some(Outcome::Unavailable),
            _ => Some(Outcome::Unreachable),
        }
    }

    /// What a fetch means of which a table has kept the status and the body; `None` if that cannot
    /// be told, as for a redirect or a success without a body.
    #[doc(hidden)]
    pub fn of_record(status: u16, body: Option<&[u8]>) -> Option<Self> {
        let response = Response::new(status).body(body.unwrap_or_default());
        let is_open_ended = matches!(status, 0..100 | 300..400);
        (!is_open_ended && (body.is_some() || !response.needs_body())).then(|| response.outcome())
    }

    /// Whether it leaves open what the site's rules are.
    pub fn is_failure(&self) -> bool {
        matches!(self, Outcome::Unreachable | Outcome::SiteDown)
    }
}

/// An [`Outcome`], and how long the server says that it holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// How the fetch ended.
    pub outcome: Outcome,
    /// `Retry-After` for a failure, and otherwise what is left of `Cache-Control: max-age`.
    pub holds_for: Option<Duration>,
}

impl Answer {
    /// An outcome that the server says `holds_for` a time.
    pub fn new(outcome: Outcome, holds_for: Option<Duration>) -> Self {
        Answer { outcome, holds_for }
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        Answer::new(outcome, None)
    }
}

/// What is known of one origin. It holds only facts, so crawlers with different policies can share it.
#[derive(Clone, Debug)]
pub struct State {
    last: (Answer, SystemTime),
    outage: Option<Box<Outage>>,
}

#[derive(Clone, Debug)]
struct Outage {
    first: (Answer, SystemTime),
    last_good: Option<(Answer, SystemTime)>,
}

impl State {
    /// The state after a first fetch. Before one, there is no verdict to give.
    pub fn new(answer: impl Into<Answer>, now: SystemTime) -> Self {
        let last = (answer.into(), now);
        let outage =
            last.0.outcome.is_failure().then(|| Outage { first: last.clone(), last_good: None });
        State { last, outage: outage.map(Box::new) }
    }

    /// Takes in a further fetch.
    pub fn update(&mut self, answer: impl Into<Answer>, now: SystemTime) {
        let old = std::mem::replace(self, State::new(answer, now));
        match (&mut self.outage, old.outage) {
            (Some(outage), Some(ongoing)) => *outage = ongoing,
            (Some(outage), None) => outage.last_good = Some(old.last),
            (None, _) => {}
        }
    }

    /// The up to three fetches that still matter, oldest first. Replaying them restores the state.
    pub fn history(&self) -> impl Iterator<Item = (&Answer, SystemTime)> {
        let outage = self.outage.iter().flat_map(|o| o.last_good.iter().chain([&o.first]));
        outage.chain([&self.last]).map(|(answer, at)| (answer, *at))
    }

    /// The file of the last fetch that was no failure, if that gave one.
    pub fn last_good_file(&self) -> Option<&Robots> {
        match &self.history().next()?.0.outcome {
            Outcome::File(robots) => Some(robots),
            _ => None,
        }
    }
}

/// What may be crawled.
#[derive(Clone, Copy, Debug)]
pub enum Access<'a> {
    /// Everything.
    AllowAll,
    /// Nothing but `/robots.txt`.
    DisallowAll,
    /// What this file allows.
    Rules(&'a Robots),
}

impl Access<'_> {
    /// Whether `path` may be fetched, unless that is for the [`Rules`](Access::Rules) to say.
    ///
    /// It is read as by [`check_path`](crate::Rules::check_path).
    ///
    /// ```
    /// use botrules::access::Access::DisallowAll;
    ///
    /// assert_eq!(DisallowAll.settles("https://example.com/robots.txt#top"), Some(true));
    /// assert_eq!(DisallowAll.settles("/robots.txt?a"), Some(false));
    /// ```
    pub fn settles(self, path: &str) -> Option<bool> {
        match self {
            Access::AllowAll => Some(true),
            Access::DisallowAll => {
                let dialect = Dialect::Rfc9309;
                Some(dialect.exempts(&dialect.normalize_path(path.as_bytes())))
            }
            Access::Rules(_) => None,
        }
    }

    /// `allow-all`, `disallow-all` or `rules`.
    pub fn name(self) -> &'static str {
        match self {
            Access::AllowAll => "allow-all",
            Access::DisallowAll => "disallow-all",
            Access::Rules(_) => "rules",
        }
    }
}

crate::named_enum! {
    /// Why an [`Access`] holds.
    Why {
        /// The file was fetched.
        Fetched = "fetched",
        /// There is no file.
        Unavailable = "unavailable",
        /// The server refuses the file, and the policy is cautious.
        Forbidden = "forbidden",
        /// The file is unreachable, so crawling waits.
        Unreachable = "unreachable",
        /// The file is unreachable, and the last answer before that holds.
        LastGoodCopy = "last-good-copy",
        /// The file has long been unreachable, and was never fetched.
        NoCopy = "no-copy",
        /// The file has been unreachable for so long that it counts as absent.
        GivenUp = "given-up",
        /// The whole site has long been down.
        SiteDown = "site-down",
    }
}

/// What a [`Policy`] makes of a [`State`] at one time.
#[derive(Clone, Copy, Debug)]
pub struct Ruling<'a> {
    access: Access<'a>,
    why: Why,
    until: Option<SystemTime>,
    is_withheld: bool,
}

impl<'a> Ruling<'a> {
    /// A ruling that was kept apart from its state, or that a caller overrules.
    #[doc(hidden)]
    pub fn new(access: Access<'a>, why: Why) -> Self {
        Ruling { access, why, until: None, is_withheld: false }
    }

    /// Notes the status that the last fetch ended with.
    #[doc(hidden)]
    #[must_use]
    pub fn after(self, status: u16) -> Self {
        self.withheld(match self.why {
            // The firewall of AWS sends its challenge with 202.
            Why::Fetched => status == 202,
            Why::Unavailable => !matches!(status, 404 | 410),
            _ => self.is_withheld,
        })
    }

    /// Sets [`is_withheld`](Self::is_withheld).
    #[doc(hidden)]
    #[must_use]
    pub fn withheld(self, is_withheld: bool) -> Self {
        Ruling { is_withheld, ..self }
    }

    /// Whether crawling is allowed although the server may keep a file back, as with a 403.
    #[doc(hidden)]
    pub fn is_withheld(&self) -> bool {
        self.is_withheld
    }

    /// The verdict on an absolute URL, or on a path that starts with `/`.
    ///
    /// For many URLs, [`for_agent`](Self::for_agent) is faster.
    pub fn check(&self, url: &str, agent: &Agent) -> Result<Verdict, UrlError> {
        Ok(self.for_agent(agent).check_path(SplitUrl::parse(url)?.path()))
    }

    /// What it says to one crawler.
    pub fn for_agent(&self, agent: &Agent) -> AgentRuling {
        self.resolved_by(|robots| robots.rules_for(agent))
    }
    /// What may be crawled.
    pub fn access(&self) -> Access<'a> {
        self.access
    }

    /// Why.
    pub fn why(&self) -> Why {
        self.why
    }

    /// When it changes by time alone, if every fetch until then fails too.
    pub fn until(&self) -> Option<SystemTime> {
        self.until
    }
}

/// How a crawler treats answers and outages.
///
/// While the file is unreachable, [`Dialect::Google`] waits 12 hours, then uses the last good copy
/// (or none) for 30 days, and then crawls without limits unless the whole site is down.
/// [`Dialect::Rfc9309`] waits 30 days, and then uses the last good copy (or none).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    dialect: Dialect,
    keeps_last_good_copy: bool,
    is_cautious: bool,
    least_lifetime: Duration,
}

impl Policy {
    /// The policy of Google, or of the standard.
    pub fn new(dialect: Dialect) -> Self {
        Policy { dialect, keeps_last_good_copy: false, is_cautious: false, least_lifetime: MINUTE }
    }

    /// In an outage, uses the last good copy from the start, where there is one.
    #[must_use]
    pub fn keep_last_good_copy(self, keeps_last_good_copy: bool) -> Self {
        Policy { keeps_last_good_copy, ..self }
    }

    /// Takes 401 and 403 to disallow everything.
    #[must_use]
    pub fn cautious(self, is_cautious: bool) -> Self {
        Policy { is_cautious, ..self }
    }

    /// The least time between two fetches, whatever the server says: a minute, and at most a day.
    #[must_use]
    pub fn least_lifetime(self, least: Duration) -> Self {
        Policy { least_lifetime: least.min(DAY), ..self }
    }

    /// When the file is to be fetched again: within a day.
    ///
    /// In an outage the wait doubles up to an hour, unless `Retry-After` asks for more.
    pub fn next_fetch(&self, state: &State) -> SystemTime {
        let (answer, at) = &state.last;
        let wait = match &state.outage {
            None => answer.holds_for.unwrap_or(DAY),
            Some(outage) => {
                let so_far = at.duration_since(outage.first.1).unwrap_or_default();
                so_far.min(HOUR).max(answer.holds_for.unwrap_or_default())
            }
        };
        later(*at, wait.clamp(self.least_lifetime, DAY))
    }

    /// What may be crawled after a fetch that ended so, with nothing known of earlier ones.
    pub fn first_ruling<'a>(&self, outcome: &'a Outcome) -> Ruling<'a> {
        let (access, why) = self.meaning(outcome);
        Ruling { is_withheld: matches!(outcome, Outcome::Forbidden), ..Ruling::new(access, why) }
    }

    /// What may be crawled `now`. From [`next_fetch`](Self::next_fetch) on, fetch first.
    pub fn ruling<'a>(&self, state: &'a State, now: SystemTime) -> Ruling<'a> {
        let Some(outage) = &state.outage else {
            return self.first_ruling(&state.last.0.outcome);
        };
        let copy = outage.last_good.as_ref().map(|(answer, _)| self.meaning(&answer.outcome).0);
        let (pause, copy_lasts) = match self.dialect {
            Dialect::Google => (GOOGLE_PAUSE, Some(PATIENCE)),
            Dialect::Rfc9309 => (PATIENCE, None),
        };
        let pause_ends = later(outage.first.1, pause);
        let copy_ends = copy_lasts.map(|time| later(pause_ends, time));
        let is_down = matches!(state.last.0.outcome, Outcome::SiteDown);
        let (access, why, until) = match copy {
            _ if now < pause_ends && !(self.keeps_last_good_copy && copy.is_some()) => {
                (Access::DisallowAll, Why::Unreachable, Some(pause_ends))
            }
            Some(copy) if copy_ends.is_none_or(|end| now < end) => {
                (copy, Why::LastGoodCopy, copy_ends)
            }
            None if copy_ends.is_none_or(|end| now < end) => {
                (Access::AllowAll, Why::NoCopy, copy_ends)
            }
            _ if is_down => (Access::DisallowAll, Why::SiteDown, None),
            _ => (Access::AllowAll, Why::GivenUp, None),
        };
        let last_good = outage.last_good.as_ref().map(|(answer, _)| &answer.outcome);
        Ruling { access, why, until, is_withheld: matches!(last_good, Some(Outcome::Forbidden)) }
    }

    fn meaning<'a>(&self, outcome: &'a Outcome) -> (Access<'a>, Why) {
        match outcome {
            Outcome::File(robots) => (Access::Rules(robots), Why::Fetched),
            Outcome::Forbidden if self.is_cautious => (Access::DisallowAll, Why::Forbidden),
            Outcome::Unavailable | Outcome::Forbidden => (Access::AllowAll, Why::Unavailable),
            Outcome::Unreachable | Outcome::SiteDown => (Access::DisallowAll, Why::Unreachable),
        }
    }
}

fn later(time: SystemTime, by: Duration) -> SystemTime {
    time.checked_add(by).unwrap_or(time)
}
