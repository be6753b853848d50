use std::net::IpAddr;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use botrules::Robots;
use ipnet::IpNet;

use crate::{Dns, LogFields, LogFormat, Ranges, UrlList};

/// An address, or a range such as `10.0.0.0/8`. It is made by parsing that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AddressRange(IpNet);

/// A text is no [`AddressRange`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write it as 10.0.0.0/8, or as one address")]
#[non_exhaustive]
pub struct RangeError;

impl AddressRange {
    pub(crate) fn contains(&self, address: &IpAddr) -> bool {
        self.0.contains(address)
    }
}

impl FromStr for AddressRange {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        let single = |_| text.trim().parse::<IpAddr>().map(IpNet::from);
        text.trim().parse().or_else(single).map(AddressRange).or(Err(RangeError))
    }
}

/// Since 1970, as the times of requests are kept.
pub(crate) fn seconds(time: SystemTime) -> i64 {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    since.as_secs().try_into().unwrap_or(i64::MAX)
}

/// A robots.txt, and since when it was served.
#[derive(Clone, Debug)]
pub struct Version {
    pub(crate) robots: Robots,
    pub(crate) since: i64,
}

impl Version {
    /// A file that was served from `since`, or from before every request.
    pub fn new(robots: Robots, since: Option<SystemTime>) -> Self {
        Version { robots, since: since.map_or(i64::MIN, seconds) }
    }
}

/// What to read, and what to hold it against.
#[derive(Debug)]
#[non_exhaustive]
pub struct Options {
    /// The layout of the lines; `None` detects it.
    pub format: Option<LogFormat>,
    /// The keys of a JSON or CSV log; `None` detects them.
    pub fields: Option<LogFields>,
    /// Only requests from this time.
    pub since: Option<SystemTime>,
    /// Only requests before this time.
    pub until: Option<SystemTime>,
    /// Only requests for this host.
    pub host: Option<String>,
    /// The proxies whose word on the client's address counts.
    pub trusted_proxies: Vec<AddressRange>,
    /// The only crawlers to look for, by any name; none means every known or self-declared one.
    pub agents: Vec<String>,
    /// The operators' address lists.
    pub ranges: Ranges,
    /// Where to verify by reverse and forward DNS.
    pub dns: Option<Dns>,
    /// The versions of robots.txt, in any order.
    pub robots: Vec<Version>,
    /// How long a crawler may still follow the version before: a day.
    pub grace: Duration,
    /// A file whose effect is to be estimated.
    pub proposed: Option<Robots>,
    /// The trap paths, as patterns of robots.txt below the root.
    pub honeypots: Vec<String>,
    /// A size of response to price the requests at.
    pub what_if_bytes: Option<u64>,
    /// Only the requests of verified crawlers. Arrivals from search still protect their URLs.
    pub verified_only: bool,
    /// The URLs that the site's sitemaps list.
    pub sitemap: Option<UrlList>,
    /// A time, before and after which the crawling is compared.
    pub compare: Option<SystemTime>,
    /// Whether the report keeps what [`Report::write_urls`](crate::Report::write_urls) needs.
    pub per_url: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            format: None,
            fields: None,
            since: None,
            until: None,
            host: None,
            trusted_proxies: Vec::new(),
            agents: Vec::new(),
            ranges: Ranges::default(),
            dns: None,
            robots: Vec::new(),
            grace: Duration::from_hours(24),
            proposed: None,
            honeypots: Vec::new(),
            what_if_bytes: None,
            verified_only: false,
            sitemap: None,
            compare: None,
            per_url: false,
        }
    }
}
