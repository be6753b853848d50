//! When the next paced request to each origin may start. The cache cannot keep that, since it evicts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use botrules::Origin;
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until};

/// When an origin's next turn starts, behind the lock for which callers queue.
type Next = Arc<tokio::sync::Mutex<Option<Instant>>>;

/// The right to make a request. The delay runs from when it is dropped, so that a caller who is
/// woken late does not run into the next.
#[derive(Debug)]
pub struct Turn {
    next: OwnedMutexGuard<Option<Instant>>,
    delay: Duration,
}

impl Drop for Turn {
    fn drop(&mut self) {
        *self.next = Instant::now().checked_add(self.delay);
    }
}

#[derive(Default)]
pub(crate) struct Turns(Mutex<HashMap<Origin, Next>>);

impl Turns {
    /// Waits for the origin's next turn. Those who wait queue for the lock, and may leave it.
    pub async fn take(&self, origin: Origin, delay: Duration) -> Turn {
        let next = self.of(origin).lock_owned().await;
        if let Some(start) = *next {
            sleep_until(start).await;
        }
        Turn { next, delay }
    }

    fn of(&self, origin: Origin) -> Next {
        let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Rather than grow, the map forgets the delays that are over and that nobody waits for.
        if turns.len() == turns.capacity() {
            let now = Some(Instant::now());
            turns.retain(|_, turn| Arc::get_mut(turn).is_none_or(|turn| *turn.get_mut() > now));
            let kept = turns.len();
            turns.reserve(kept);
        }
        Arc::clone(turns.entry(origin).or_default())
    }
}
