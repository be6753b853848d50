//! When the next paced request to each origin may start. The cache cannot keep that, since it evicts.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use botrules::Origin;
use tokio::time::{Instant, sleep_until};

type Turn = Arc<tokio::sync::Mutex<Option<Instant>>>;

#[derive(Default)]
pub(crate) struct Turns(Mutex<HashMap<Origin, Turn>>);

impl Turns {
    /// Waits for the origin's next turn. Those who wait queue for the lock, and may leave it.
    pub async fn take(&self, origin: Origin, delay: Duration) {
        let turn = self.of(origin);
        let mut next = turn.lock().await;
        if let Some(start) = *next {
            sleep_until(start).await;
        }
        *next = Instant::now().checked_add(delay);
    }

    fn of(&self, origin: Origin) -> Turn {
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
