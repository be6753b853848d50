//! Plays a server's answers through the access policy.

use std::time::{Duration, SystemTime};

use botrules::access::{Outcome, Policy, Ruling, State};
use botrules::{Agent, Dialect};
use serde::Serialize;

use crate::Decision;

const DAY: Duration = Duration::from_hours(24);
/// Long enough after the last event for every policy to have come to rest.
const AFTERMATH: Duration = Duration::from_hours(35 * 24);
const TIME_LIMIT: Duration = Duration::from_hours(3653 * 24);

/// Why events cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimelineError {
    /// There is no event, or the first is not at time 0.
    #[error("the first answer must be given from day 0")]
    NoStart,
    /// An event is not later than the one before.
    #[error("each answer must start later than the one before")]
    Order,
    /// An event is more than ten years away.
    #[error("an answer starts after more than ten years")]
    TooLong,
}

/// A stretch of time in which neither Google's policy nor the standard's changes its ruling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Phase {
    /// When it starts, in seconds. It lasts until the next.
    #[serde(rename = "start_seconds")]
    pub start: u64,
    /// The event that the server is at, from 0.
    pub event: usize,
    /// What Google's policy says.
    pub google: PhaseRuling,
    /// What the standard's policy says.
    pub rfc9309: PhaseRuling,
}

/// What one policy says in a [`Phase`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PhaseRuling {
    /// The name of its [`Access`](botrules::access::Access).
    pub access: &'static str,
    /// The name of its [`Why`](botrules::access::Why), or `cached` where the crawler has not yet
    /// seen the server's latest answer.
    pub why: &'static str,
    /// The verdict on each URL.
    pub verdicts: Vec<Decision>,
}

/// What a crawler that fetches robots.txt whenever it is due may crawl over time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Timeline {
    /// The phases in order. The last goes on for ever.
    pub phases: Vec<Phase>,
    /// A time, in seconds, up to which to draw them.
    pub end: u64,
}

impl Timeline {
    /// Plays `events`, each an answer and from when the server gives it, for `agent` and `urls`.
    pub fn new(
        events: &[(Duration, Outcome)],
        agent: &Agent,
        urls: &[&str],
    ) -> Result<Self, TimelineError> {
        let (Some((Duration::ZERO, first)), Some(&(last, _))) = (events.first(), events.last())
        else {
            return Err(TimelineError::NoStart);
        };
        if !events.is_sorted_by(|a, b| a.0 < b.0) {
            return Err(TimelineError::Order);
        }
        if last > TIME_LIMIT {
            return Err(TimelineError::TooLong);
        }
        let clock = |time| SystemTime::UNIX_EPOCH + time;
        let dialects = [Dialect::Google, Dialect::Rfc9309];
        let (mut state, mut seen) = (State::new(first.clone(), clock(Duration::ZERO)), 0);
        let (mut now, mut phases, mut last_key) =
            (clock(Duration::ZERO), Vec::<Phase>::new(), None);
        while now <= clock(last + AFTERMATH) {
            let event = events.partition_point(|&(start, _)| clock(start) <= now) - 1;
            // Both fetch at the same times.
            let policy = Policy::new(Dialect::Rfc9309);
            if now >= policy.next_fetch(&state) {
                state.update(events[event].1.clone(), now);
                seen = event;
            }
            let rulings = dialects.map(|dialect| Policy::new(dialect).ruling(&state, now));
            let key = Some((event, seen, rulings.map(|ruling| ruling.why())));
            if std::mem::replace(&mut last_key, key) != key {
                let is_cached = seen != event && !events[seen].1.is_failure();
                let [google, rfc9309] = [0, 1].map(|i| PhaseRuling {
                    access: rulings[i].access().name(),
                    why: if is_cached { "cached" } else { rulings[i].why().name() },
                    verdicts: verdicts(&rulings[i], &agent.clone().with_dialect(dialects[i]), urls),
                });
                let start =
                    now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
                let phase = Phase { start, event, google, rfc9309 };
                let is_same = |last: &Phase| Phase { start, ..last.clone() } == phase;
                if !phases.last().is_some_and(is_same) {
                    phases.push(phase);
                }
            }
            let next_event = events.get(event + 1).map(|&(start, _)| clock(start));
            let changes = rulings.iter().filter_map(Ruling::until).chain(next_event);
            now = changes.fold(policy.next_fetch(&state), SystemTime::min);
        }
        let last = phases.last().map_or(0, |phase| phase.start);
        Ok(Timeline {
            phases,
            end: (last + last / 6).next_multiple_of(DAY.as_secs()) + DAY.as_secs(),
        })
    }
}

fn verdicts(ruling: &Ruling<'_>, agent: &Agent, urls: &[&str]) -> Vec<Decision> {
    let ruling = ruling.for_agent(agent);
    urls.iter().map(|url| Decision::of(&ruling.check_path(url))).collect()
}
