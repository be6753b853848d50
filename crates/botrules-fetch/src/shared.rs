//! Gets a fresh record with the help of a store, so that of many processes only one fetches.

use std::io;
use std::time::{Duration, SystemTime};

use botrules::Origin;
use botrules::access::Policy;
use tokio::time::{Instant, sleep, timeout};

use crate::record::Record;
use crate::site::{is_fresh, is_plausible};
use crate::store::{Lock, Store};
use crate::{BoxFuture, CheckError, Failure, Fetcher};

/// For each call of the store.
const STORE_TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_POLL: Duration = Duration::from_millis(10);
const LAST_POLL: Duration = Duration::from_millis(500);

pub(crate) struct Refresh<'a> {
    pub origin: &'a Origin,
    pub fetcher: &'a Fetcher,
    pub policy: &'a Policy,
    pub clock: &'a (dyn Fn() -> SystemTime + Send + Sync),
    pub store: Option<&'a dyn Store>,
    /// The best that is known so far.
    pub known: Option<Record>,
}

impl Refresh<'_> {
    /// A fresh record, and how the store failed if it did. The site is then asked directly.
    pub async fn run(mut self) -> Result<(Record, Option<io::Error>), CheckError> {
        let (_lock, mut error) = match self.wait_or_lock().await {
            Ok(lock) => (lock, None),
            Err(error) => (None, Some(error)),
        };
        if let Some(record) =
            self.known.take_if(|known| is_fresh(known, self.policy, (self.clock)()))
        {
            return Ok((record, error));
        }
        let fetched = self.fetcher.fetch(self.origin).await;
        if let Some(Failure::Local(cause)) = fetched.failure() {
            return Err(CheckError::Local(cause.clone()));
        }
        let record = Record::after(self.known, &fetched, (self.clock)(), error.is_some());
        // A store that could not be read may hold a good copy, and one that hangs has cost enough.
        let may_save =
            error.as_ref().is_none_or(|error| error.kind() == io::ErrorKind::InvalidData);
        if let Some(store) = self.store.filter(|_| may_save) {
            let save =
                async { bounded(store.save(self.origin, &record.encode(self.origin)?)).await };
            error = error.or(save.await.err());
        }
        Ok((record, error))
    }

    /// Returns once the store has a fresh record, or it is this process's turn to fetch.
    async fn wait_or_lock(&mut self) -> io::Result<Option<Lock>> {
        let Some(store) = self.store else { return Ok(None) };
        let lease = self.fetcher.timeout() + 2 * STORE_TIMEOUT;
        let (patience, mut pause) = (Instant::now() + lease, FIRST_POLL);
        while !self.load(store).await? && Instant::now() < patience {
            if let Some(lock) = bounded(store.lock(self.origin, lease)).await? {
                // Another may have finished between the look and the lock.
                self.load(store).await?;
                return Ok(Some(lock));
            }
            sleep(pause).await;
            pause = LAST_POLL.min(pause * 2);
        }
        Ok(None)
    }

    /// Takes the stored record if it is the better, and says whether the best is fresh.
    async fn load(&mut self, store: &dyn Store) -> io::Result<bool> {
        let Some(bytes) = bounded(store.load(self.origin)).await? else { return Ok(false) };
        let (stored, now) = (Record::decode(&bytes, self.origin)?, (self.clock)());
        if is_plausible(&stored, now) {
            self.known = Some(match self.known.take() {
                Some(known) => known.merged_with(stored),
                None => stored,
            });
        }
        Ok(self.known.as_ref().is_some_and(|known| is_fresh(known, self.policy, now)))
    }
}

async fn bounded<T>(call: BoxFuture<'_, io::Result<T>>) -> io::Result<T> {
    let late = |_| io::Error::new(io::ErrorKind::TimedOut, "the store does not answer");
    timeout(STORE_TIMEOUT, call).await.map_err(late)?
}
