//! Simulates what crawlers may fetch over time, as the server's answer for robots.txt changes.

use std::time::{Duration, SystemTime};

use botrules::access::{Outcome, Policy, Ruling, State};
use botrules::{Agent, Dialect};
use serde::Serialize;

use crate::Decision;

const DAY: Duration = Duration::from_hours(24);
/// How long to simulate after the last event. By then, no policy changes its ruling any more.
const SETTLING_TIME: Duration = Duration::from_hours(35 * 24);
const TIME_LIMIT: Duration = Duration::from_hours(3653 * 24);

/// Why a list of events cannot be simulated.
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
    /// When the phase starts, in seconds from the first event. It lasts until the next phase.
    #[serde(rename = "start_seconds")]
    pub start: u64,
    /// The index of the event whose answer the server gives during this phase.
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
    /// The name of the ruling's [`Access`](botrules::access::Access).
    pub access: &'static str,
    /// The name of the ruling's [`Why`](botrules::access::Why), or `cached` if the crawler has not
    /// yet seen the server's latest answer.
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
    /// Where a drawing of the timeline should end, in seconds. That is within the last phase.
    pub end: u64,
}

impl Timeline {
    /// Simulates `events`, and gives `agent`'s verdict on each of `urls` in each phase. An event is
    /// a time, and the answer that the server gives from that time on.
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
        let mut now = clock(Duration::ZERO);
        let mut state = State::new(first.clone(), now);
        // The event whose answer the crawler fetched last.
        let mut seen = 0;
        let mut phases = Vec::<Phase>::new();
        // Verdicts are worked out again only when the events or the rulings' reasons change.
        let mut last_key = None;
        while now <= clock(last + SETTLING_TIME) {
            let event = events.partition_point(|&(start, _)| clock(start) <= now) - 1;
            // Both dialects fetch at the same times, so either policy can give the schedule.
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
            // Skip to the next time at which anything can change.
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
