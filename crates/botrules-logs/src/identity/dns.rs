//! Verification by reverse and forward DNS.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fmt, io};

use botrules::registry::{self, Crawler};
use foldhash::HashMap;
use futures_util::{StreamExt, stream};
use hickory_resolver::config::{NameServerConfig, ResolverConfig};
use hickory_resolver::net::NetError;
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::proto::rr::{Name, RData, RecordType};
use hickory_resolver::{Resolver, TokioResolver};
use tokio::runtime::{self, Runtime};

use super::Identity;

const CONCURRENT_LOOKUPS: usize = 128;
const TIMEOUT: Duration = Duration::from_secs(3);
/// Google's fetchers share these names with its customers, so they prove nothing either way.
const SHARED_NAMES: (&str, &str) = ("google-proxy-*.google.com", "*.gae.googleusercontent.com");

/// A resolver, and what it has found. Each address is looked up once.
pub struct Dns {
    /// `None` only while it is dropped.
    runtime: Option<Runtime>,
    resolver: TokioResolver,
    /// The names that lead back to an address; `None` where a look-up failed.
    names: Mutex<HashMap<IpAddr, Option<Vec<String>>>>,
    /// Held while looking up, so that two workers do not ask for the same.
    turn: Mutex<()>,
}

impl Dns {
    /// Asks `server`, or else the system's.
    pub fn new(server: Option<SocketAddr>) -> io::Result<Self> {
        let runtime =
            runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let mut builder = match server {
            None => Resolver::builder_tokio().map_err(io::Error::other)?,
            Some(server) => {
                let mut config = NameServerConfig::udp_and_tcp(server.ip());
                config
                    .connections
                    .iter_mut()
                    .for_each(|connection| connection.port = server.port());
                Resolver::builder_with_config(
                    ResolverConfig::from_name_servers(vec![config]),
                    TokioRuntimeProvider::default(),
                )
            }
        };
        (builder.options_mut().timeout, builder.options_mut().attempts) = (TIMEOUT, 1);
        let resolver = builder.build().map_err(io::Error::other)?;
        Ok(Dns {
            runtime: Some(runtime),
            resolver,
            names: Mutex::default(),
            turn: Mutex::default(),
        })
    }

    fn names(&self) -> MutexGuard<'_, HashMap<IpAddr, Option<Vec<String>>>> {
        self.names.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.names().values().any(Option::is_none)
    }

    /// Looks up those of `addresses` that are new, many at once.
    pub(crate) fn learn(&self, mut addresses: Vec<IpAddr>) {
        let _turn = self.turn.lock();
        addresses.sort_unstable();
        addresses.dedup();
        addresses.retain(|address| !self.names().contains_key(address));
        let lookups = stream::iter(addresses)
            .map(|address| async move { (address, self.confirmed_names(address).await) });
        let lookups = lookups.buffer_unordered(CONCURRENT_LOOKUPS).collect::<Vec<_>>();
        let found = self.runtime.as_ref().map(|it| it.block_on(lookups)).unwrap_or_default();
        self.names().extend(found);
    }

    async fn confirmed_names(&self, address: IpAddr) -> Option<Vec<String>> {
        let mut confirmed = Vec::new();
        for record in self.ask(address.into(), RecordType::PTR).await? {
            let RData::PTR(name) = record else { continue };
            let text = name.0.to_ascii().trim_end_matches('.').to_lowercase();
            // A stranger's name is not worth a look-up, which its owner could make fail.
            let patterns = registry::crawlers().iter().flat_map(Crawler::reverse_dns);
            if !patterns.chain([&SHARED_NAMES.1]).any(|pattern| matches(pattern, &text)) {
                continue;
            }
            let kind = if address.is_ipv4() { RecordType::A } else { RecordType::AAAA };
            if self.ask(name.0, kind).await?.iter().any(|record| record.ip_addr() == Some(address))
            {
                confirmed.push(text);
            }
        }
        Some(confirmed)
    }

    /// "No such name" is an answer; `None` is a failure.
    async fn ask(&self, name: Name, kind: RecordType) -> Option<Vec<RData>> {
        match self.resolver.lookup(name, kind).await {
            Ok(lookup) => Some(lookup.answers().iter().map(|record| record.data.clone()).collect()),
            Err(error) => NetError::is_no_records_found(&error).then(Vec::new),
        }
    }

    /// Whether `address` was looked up, and is that of any known crawler.
    pub(crate) fn vouches_for(&self, address: IpAddr) -> bool {
        self.has_name_of(registry::crawlers().iter(), address)
    }

    /// Whether `address` was looked up, and is that of any crawler of the same operator.
    pub(super) fn is_operators(&self, crawler: &Crawler, address: IpAddr) -> bool {
        self.has_name_of(super::siblings(crawler), address)
    }

    fn has_name_of(
        &self,
        crawlers: impl Iterator<Item = &'static Crawler>,
        address: IpAddr,
    ) -> bool {
        let all = self.names();
        let Some(Some(names)) = all.get(&address) else { return false };
        let mut patterns = crawlers.flat_map(Crawler::reverse_dns);
        !names.is_empty() && patterns.any(|pattern| names.iter().any(|name| matches(pattern, name)))
    }

    pub(super) fn judge(&self, crawler: &Crawler, address: IpAddr) -> Identity {
        let all = self.names();
        let Some(Some(names)) = all.get(&address) else { return Identity::Unverified };
        let has = |pattern: &&str| names.iter().any(|name| matches(pattern, name));
        if crawler.reverse_dns().iter().any(has) {
            Identity::Verified
        } else if crawler.reverse_dns().contains(&SHARED_NAMES.0) && has(&SHARED_NAMES.1) {
            Identity::Unverified
        } else {
            Identity::Spoofed
        }
    }
}

/// Every pattern has a dot after its `*`, so a suffix counts only at a label's boundary.
fn matches(pattern: &str, name: &str) -> bool {
    pattern.split_once('*').is_some_and(|(start, end)| {
        name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
    })
}

/// A plain drop would panic inside another runtime.
impl Drop for Dns {
    fn drop(&mut self) {
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

impl fmt::Debug for Dns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dns").finish_non_exhaustive()
    }
}
