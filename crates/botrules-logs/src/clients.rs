//! The busiest client addresses, and what they claim to be.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use foldhash::HashMap;
use serde::Serialize;

use crate::Count;
use crate::identity::Identity;
use crate::roster::{Claim, Members};

/// Past so many addresses, the rarer half is forgotten, so the counts are then lower bounds.
const EXACT: usize = 50_000;
/// So many names are kept for one address.
const NAMES: usize = 4;

/// The requests from one address.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Client {
    /// The address.
    pub address: IpAddr,
    /// How many.
    pub requests: u64,
    /// Their bytes.
    pub bytes: u64,
    /// The first few crawlers that it claimed to be, each with its requests under that name.
    pub claims: Vec<Count>,
    /// Those that came from the crawler that they name.
    pub verified: u64,
    /// Those that did not.
    pub spoofed: u64,
    /// One of its User-Agents.
    pub user_agent: String,
}

#[derive(Default)]
pub(crate) struct Clients(HashMap<Key, Counts>);

/// An address as IPv6, which is quicker to hash.
type Key = u128;

fn key(address: &IpAddr) -> Key {
    match address {
        IpAddr::V4(address) => address.to_ipv6_mapped().to_bits(),
        IpAddr::V6(address) => address.to_bits(),
    }
}

struct Counts {
    requests: u64,
    bytes: u64,
    identities: [u64; 3],
    /// The crawlers' numbers, with their requests. An unused place has none.
    names: [(u16, u32); NAMES],
    first_user_agent: Arc<str>,
}

impl Counts {
    fn new(user_agent: &Arc<str>) -> Self {
        let first_user_agent = Arc::clone(user_agent);
        Counts {
            requests: 0,
            bytes: 0,
            identities: [0; 3],
            names: [(0, 0); NAMES],
            first_user_agent,
        }
    }

    fn add_name(&mut self, crawler: u16, more: u32) {
        if let Some(name) = self.names.iter_mut().find(|it| it.1 == 0 || it.0 == crawler) {
            *name = (crawler, name.1.saturating_add(more));
        }
    }
}

impl Clients {
    pub fn add(&mut self, address: &IpAddr, claim: &Claim, identity: Identity, bytes: u64) {
        let address = key(address);
        if self.0.len() >= EXACT && !self.0.contains_key(&address) {
            let mut counts = Vec::from_iter(self.0.values().map(|counts| counts.requests));
            let median = *counts.select_nth_unstable(EXACT / 2).1;
            self.0.retain(|_, counts| counts.requests > median);
        }
        let counts = self.0.entry(address).or_insert_with(|| Counts::new(&claim.user_agent));
        counts.requests += 1;
        counts.bytes = counts.bytes.saturating_add(bytes);
        counts.identities[identity as usize] += 1;
        if let Some(member) = &claim.member {
            counts.add_name(member.number, 1);
        }
    }

    pub fn merge(&mut self, other: Clients) {
        for (address, more) in other.0 {
            let own = self.0.entry(address).or_insert_with(|| Counts::new(&more.first_user_agent));
            own.requests += more.requests;
            own.bytes = own.bytes.saturating_add(more.bytes);
            own.identities.iter_mut().zip(more.identities).for_each(|(own, more)| *own += more);
            more.names.into_iter().for_each(|(crawler, more)| own.add_name(crawler, more));
        }
    }

    pub fn busiest(&self, most: usize, members: &Members) -> Vec<Client> {
        let mut all = Vec::from_iter(
            self.0.iter().map(|(&key, it)| (Ipv6Addr::from(key).to_canonical(), it)),
        );
        all.sort_unstable_by_key(|(address, counts)| (Reverse(counts.requests), *address));
        let client = |(address, counts): (IpAddr, &Counts)| {
            let names = counts.names.iter().filter(|(_, count)| *count > 0);
            let mut claims = Vec::from_iter(names.filter_map(|&(crawler, count)| {
                Some(Count { name: members.get(crawler)?.agent.name().into(), count: count.into() })
            }));
            claims.sort_by_key(|claim| Reverse(claim.count));
            Client {
                address,
                requests: counts.requests,
                bytes: counts.bytes,
                claims,
                verified: counts.identities[Identity::Verified as usize],
                spoofed: counts.identities[Identity::Spoofed as usize],
                user_agent: counts.first_user_agent.to_string(),
            }
        };
        all.into_iter().take(most).map(client).collect()
    }
}
