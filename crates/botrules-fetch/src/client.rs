//! Verdicts from a cache, with one fetch for an origin at a time.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use botrules::access::Policy;
use botrules::{Agent, Form, Origin, Robots, SplitUrl};
use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{OptionsBuilder, Weighter};
use tokio::sync::{Semaphore, watch};

use crate::shared::Refresh;
use crate::site::Site;
use crate::store::Store;
use crate::turns::{Turn, Turns};
use crate::{BuildError, CheckError, Fetcher, Verdict};

/// A shard takes nothing heavier than itself, and the largest file weighs a few megabytes.
const LEAST_SHARD: usize = 16 << 20;
const TYPICAL_WEIGHT: usize = 4 << 10;

/// Says whether a crawler may fetch URLs, and fetches robots.txt as needed. Cheap to clone.
#[derive(Clone)]
pub struct Client(Arc<Inner>);

struct Inner {
    settings: ClientBuilder,
    policy: Policy,
    /// By origin in its usual spelling, so that most URLs need no parsing to find theirs.
    sites: Cache<Box<str>, Arc<Site>, ByWeight, std::hash::RandomState>,
    flights: Mutex<HashMap<Origin, Flight>>,
    sockets: Semaphore,
}

type Flight = watch::Receiver<Option<Result<Arc<Site>, CheckError>>>;

#[derive(Clone)]
struct ByWeight;

impl Weighter<Box<str>, Arc<Site>> for ByWeight {
    fn weight(&self, origin: &Box<str>, site: &Arc<Site>) -> u64 {
        (origin.len() + site.weight()) as u64
    }
}

/// How a [`Client`] judges, caches and paces.
#[must_use]
pub struct ClientBuilder {
    fetcher: Fetcher,
    agent: Agent,
    policy: Option<Policy>,
    memory_limit: usize,
    concurrent_fetches: usize,
    store: Option<Box<dyn Store>>,
    delays: (Duration, Duration),
    turns: Arc<Turns>,
    clock: Box<dyn Fn() -> SystemTime + Send + Sync>,
}

impl ClientBuilder {
    /// Whose rules count: by default, the crawler that the User-Agent names.
    pub fn agent(self, agent: Agent) -> Self {
        ClientBuilder { agent, ..self }
    }

    /// How answers and outages are treated: by default, as in the agent's dialect.
    pub fn policy(self, policy: Policy) -> Self {
        ClientBuilder { policy: Some(policy), ..self }
    }

    /// The most bytes for cached files and their indexes: 256 MiB.
    ///
    /// A file that weighs more by itself is not cached; none weighs 16 MiB.
    pub fn memory_limit(self, bytes: usize) -> Self {
        ClientBuilder { memory_limit: bytes, ..self }
    }

    /// The most origins whose files are fetched at once: 256. Keep it well below the limit of open
    /// files, past which a check ends in [`CheckError::Local`].
    pub fn concurrent_fetches(self, most: usize) -> Self {
        ClientBuilder { concurrent_fetches: most.clamp(1, 1 << 20), ..self }
    }

    /// Keeps answers in `store` too, and shares them with whoever uses the same.
    pub fn store(self, store: impl Store) -> Self {
        ClientBuilder { store: Some(Box::new(store)), ..self }
    }

    /// The least and the most that [`Client::check_paced`] keeps between two requests to an origin,
    /// whatever its Crawl-delay: none, and a minute.
    pub fn delay_between(self, least: Duration, most: Duration) -> Self {
        ClientBuilder { delays: (least, most.max(least)), ..self }
    }

    /// Takes the time from `clock`, as tests of long outages need to.
    pub fn clock(self, clock: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        ClientBuilder { clock: Box::new(clock), ..self }
    }

    /// The client.
    pub fn build(self) -> Result<Client, BuildError> {
        if self.agent.name().is_empty() {
            return Err(BuildError::NoName);
        }
        let options = OptionsBuilder::new()
            .shards(1 << (self.memory_limit / LEAST_SHARD).clamp(1, 64).ilog2())
            .estimated_items_capacity((self.memory_limit / TYPICAL_WEIGHT).clamp(1, 1 << 24))
            .weight_capacity(self.memory_limit as u64)
            .build()
            .map_err(|error| BuildError::Setup(std::io::Error::other(error)))?;
        Ok(Client(Arc::new(Inner {
            policy: self.policy.unwrap_or(Policy::new(self.agent.dialect())),
            sites: Cache::with_options(
                options,
                ByWeight,
                Default::default(),
                DefaultLifecycle::default(),
            ),
            flights: Mutex::default(),
            sockets: Semaphore::new(self.concurrent_fetches),
            settings: self,
        })))
    }
}

impl Client {
    /// A client with the defaults, for the crawler that sends this User-Agent.
    pub fn new(user_agent: &str) -> Result<Self, BuildError> {
        Self::builder(Fetcher::builder(user_agent).build()?).build()
    }

    /// Starts a client that fetches with `fetcher`.
    pub fn builder(fetcher: Fetcher) -> ClientBuilder {
        ClientBuilder {
            agent: Agent::new(fetcher.user_agent()),
            fetcher,
            policy: None,
            memory_limit: 256 << 20,
            concurrent_fetches: 256,
            store: None,
            delays: (Duration::ZERO, Duration::from_mins(1)),
            turns: Arc::default(),
            clock: Box::new(SystemTime::now),
        }
    }

    /// The verdict on an absolute URL, once its origin's robots.txt is settled.
    ///
    /// Give the URL as it will be requested, with `..` resolved.
    /// Check each hop of a page's redirects too. Dropping the future does not stop the fetch,
    /// whose answer is kept for the next check.
    pub async fn check(&self, url: &str) -> Result<Verdict, CheckError> {
        match self.check_cached(url) {
            Some(verdict) => Ok(verdict),
            // Boxed, to keep the future small for the cached case.
            None => Box::pin(self.check_uncached(url)).await,
        }
    }

    /// As [`check`](Self::check), and for an allowed URL waits for its turn by the Crawl-delay.
    ///
    /// Turns are kept among this client's clones, not among processes.
    pub async fn check_paced(&self, url: &str) -> Result<Verdict, CheckError> {
        self.check_in_turn(url).await.map(|(verdict, _)| verdict)
    }

    /// As [`check_paced`](Self::check_paced), for a caller that passes the verdict on to another thread.
    #[doc(hidden)]
    pub async fn check_in_turn(&self, url: &str) -> Result<(Verdict, Option<Turn>), CheckError> {
        let verdict = self.check(url).await?;
        if !verdict.is_allowed() {
            return Ok((verdict, None));
        }
        match self.turn(Origin::of(url)?, verdict.crawl_delay()).await {
            // The rules may have changed during a long wait.
            Some(turn) => Ok((self.check(url).await?, Some(turn))),
            None => Ok((verdict, None)),
        }
    }

    /// What is kept between two requests to an origin with this Crawl-delay.
    #[doc(hidden)]
    pub fn delay(&self, crawl_delay: Option<Duration>) -> Duration {
        let (least, most) = self.0.settings.delays;
        crawl_delay.unwrap_or_default().clamp(least, most)
    }

    /// Waits for the origin's next turn. The delay runs from when that is dropped.
    #[doc(hidden)]
    pub async fn turn(&self, origin: Origin, crawl_delay: Option<Duration>) -> Option<Turn> {
        let delay = self.delay(crawl_delay);
        if delay.is_zero() { None } else { Some(self.0.settings.turns.take(origin, delay).await) }
    }

    /// A client for the origins that a redirect leads to, which must not get the further headers.
    /// It shares this one's turns.
    #[doc(hidden)]
    pub fn without_headers(&self) -> Result<Self, BuildError> {
        let settings = &self.0.settings;
        let Some(fetcher) = settings.fetcher.without_headers() else { return Ok(self.clone()) };
        let builder = Self::builder(fetcher).agent(settings.agent.clone()).policy(self.0.policy);
        let builder = builder.memory_limit(settings.memory_limit.min(LEAST_SHARD));
        ClientBuilder { delays: settings.delays, turns: Arc::clone(&settings.turns), ..builder }
            .build()
    }

    /// What it fetches with.
    pub fn fetcher(&self) -> &Fetcher {
        &self.0.settings.fetcher
    }

    /// The crawler whose rules count.
    pub fn agent(&self) -> &Agent {
        &self.0.settings.agent
    }

    /// The verdict, if it takes no fetch.
    #[doc(hidden)]
    pub fn check_cached(&self, url: &str) -> Option<Verdict> {
        // To HTTP clients, a `;` does not end the host.
        let split = SplitUrl::parse(url).ok().filter(|url| !url.path().starts_with(';'))?;
        let (sites, now) = (&self.0.sites, (self.0.settings.clock)());
        let site = sites
            .get(split.origin()?)
            .or_else(|| sites.get(&*Origin::of(url).ok()?.to_string()))?;
        site.is_fresh(now).then(|| site.verdict(split.path()))
    }

    async fn check_uncached(&self, url: &str) -> Result<Verdict, CheckError> {
        let (origin, path) = (Origin::of(url)?, SplitUrl::parse(url)?.path());
        if !self.0.settings.fetcher.supports(origin.scheme()) {
            return Err(CheckError::Scheme(origin.scheme().to_owned()));
        }
        let mut flight = self.join_flight(origin);
        let site = flight.wait_for(Option::is_some).await.ok().and_then(|site| site.clone());
        Ok(site.ok_or(CheckError::Interrupted)??.verdict(path))
    }

    fn join_flight(&self, origin: Origin) -> Flight {
        let (sender, flight) = watch::channel(None);
        {
            let mut flights = self.0.flights();
            if let Some(flight) = flights.get(&origin) {
                return flight.clone();
            }
            flights.insert(origin.clone(), flight.clone());
        }
        let landing = Landing { inner: Arc::clone(&self.0), origin };
        tokio::spawn(
            async move { sender.send(Some(landing.inner.refresh(&landing.origin).await)) },
        );
        flight
    }
}

/// Ends a flight, however its task ends.
struct Landing {
    inner: Arc<Inner>,
    origin: Origin,
}

impl Drop for Landing {
    fn drop(&mut self) {
        self.inner.flights().remove(&self.origin);
    }
}

impl Inner {
    fn flights(&self) -> MutexGuard<'_, HashMap<Origin, Flight>> {
        self.flights.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn refresh(&self, origin: &Origin) -> Result<Arc<Site>, CheckError> {
        let (key, settings) = (origin.to_string().into_boxed_str(), &self.settings);
        let mut old = self.sites.get(&key);
        // An earlier flight may have landed since the caller looked.
        if let Some(site) = old.take_if(|site| site.is_fresh((settings.clock)())) {
            return Ok(site);
        }
        let refresh = Refresh {
            origin,
            fetcher: &settings.fetcher,
            policy: &self.policy,
            clock: &*settings.clock,
            store: settings.store.as_deref(),
            known: old.as_ref().map(|site| site.record.clone()),
        };
        let _permit = self.sockets.acquire().await;
        let (record, store_error) = refresh.run().await?;
        if let Some(form) =
            record.state.last_good_file().map(Robots::form).filter(|&f| f != Form::Text)
        {
            log::warn!("the robots.txt of {origin} is not plain text but {form:?}");
        }
        if let Some(error) = &store_error {
            log::warn!("the robots.txt store failed for {origin}: {error}");
        }
        let now = (settings.clock)();
        let site = Arc::new(Site::new(record, &settings.agent, &self.policy, now, store_error));
        self.sites.insert(key, Arc::clone(&site));
        Ok(site)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.settings.fmt(f)
    }
}

impl fmt::Debug for ClientBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("agent", &self.agent.name()).finish_non_exhaustive()
    }
}
