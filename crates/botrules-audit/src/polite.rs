//! Requests that keep their distance, and back off when a server asks.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use botrules_fetch::{Errand, Failure, Fetcher, Page};
use tokio::time::{Instant, sleep_until};

/// What robots.txt calls this program.
pub(crate) const OWN_TOKEN: &str = "botrules";
/// The longest Crawl-delay that is kept.
pub(crate) const DELAY_LIMIT: Duration = Duration::from_mins(1);
const RETRIES: u32 = 2;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const PAUSE_LIMIT: Duration = Duration::from_mins(5);
/// What a refusal adds to the gap between requests at the least, and at the most.
const SLOWDOWN: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(2)];

/// The pace of the requests to one origin.
pub(crate) struct Pace {
    pub delay: Duration,
    state: Mutex<State>,
}

struct State {
    next: Instant,
    /// Added to the delay. It doubles with each refusal, and fades with each answer.
    slowdown: Duration,
}

pub(crate) fn is_refusal(status: u16) -> bool {
    matches!(status, 429 | 503)
}

impl Pace {
    pub fn new(delay: Duration) -> Self {
        let delay = delay.min(Duration::from_hours(24));
        Pace { delay, state: Mutex::new(State { next: Instant::now(), slowdown: Duration::ZERO }) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        crate::lock(&self.state)
    }

    /// As [`Fetcher::get`], in its turn, and again after a 429 or 503.
    pub async fn get(
        &self,
        fetcher: &Fetcher,
        url: &str,
        limit: impl Fn(&Page) -> usize,
    ) -> Result<Page, Failure> {
        self.send(fetcher, url, &Errand::default(), limit).await
    }

    /// As [`get`](Self::get), with an errand.
    pub async fn send(
        &self,
        fetcher: &Fetcher,
        url: &str,
        errand: &Errand<'_>,
        limit: impl Fn(&Page) -> usize,
    ) -> Result<Page, Failure> {
        let mut tries = 0;
        loop {
            self.turn().await;
            let page = fetcher.send(url, errand.clone(), &limit).await?;
            let mut state = self.state();
            // A challenge does not pass with time.
            if !is_refusal(page.status()) || page.response().is_challenge() {
                state.slowdown = (state.slowdown * 3 / 4).saturating_sub(Duration::from_millis(1));
                return Ok(page);
            }
            let pause =
                page.retry_after().unwrap_or(FIRST_PAUSE * 2u32.pow(tries)).min(PAUSE_LIMIT);
            state.slowdown = (state.slowdown * 2).clamp(SLOWDOWN[0], SLOWDOWN[1]);
            state.next = state.next.max(Instant::now() + pause);
            tries += 1;
            if tries > RETRIES {
                return Ok(page);
            }
        }
    }

    /// Waits until the next request may go out.
    pub async fn turn(&self) {
        // A turn is not booked ahead, so that a pause holds for those who already wait.
        while let Some(next) = self.take_turn() {
            sleep_until(next).await;
        }
    }

    /// Takes the turn, or says when to try again.
    fn take_turn(&self) -> Option<Instant> {
        let (mut state, now) = (self.state(), Instant::now());
        if now < state.next {
            return Some(state.next);
        }
        state.next = now + self.delay + state.slowdown;
        None
    }
}
