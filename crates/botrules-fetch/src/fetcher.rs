//! One fetch, with its redirects and its deadline.

use std::collections::HashMap;
use std::fmt;
use std::hash::RandomState;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use botrules::access::REDIRECT_LIMIT;
use botrules::{Origin, SIZE_LIMIT};
use quick_cache::UnitWeighter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use reqwest::header::{HeaderName, HeaderValue};
use url::Url;

use crate::error::root_cause;
use crate::private::is_private;
use crate::transport::ftp::Ftp;
use crate::transport::http::Http;
use crate::transport::{Request, Resolver, Response, SystemResolver, Transport};
use crate::{BuildError, Failure, Fetched, Page, Redirect, body, headers};

const ADDRESS_LIFETIME: Duration = Duration::from_mins(1);

/// Fetches robots.txt, without a cache. Cheap to clone.
#[derive(Clone)]
pub struct Fetcher(Arc<FetcherBuilder>);

/// How a [`Fetcher`] reaches servers.
#[must_use]
pub struct FetcherBuilder {
    user_agent: String,
    headers: Vec<(String, String)>,
    timeout: Duration,
    roots: Vec<Vec<u8>>,
    uses_proxy: bool,
    allows_private_redirects: bool,
    resolver: Box<dyn Resolver>,
    transports: HashMap<String, Arc<dyn Transport>>,
    recent: Cache<String, (Instant, Vec<IpAddr>), UnitWeighter, RandomState>,
}

impl FetcherBuilder {
    /// Sends this header too. A redirect to another origin does not get it, unless it only
    /// turns `http:` into `https:`.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// The deadline for a whole fetch, look-ups, redirects and body included: 30 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        FetcherBuilder { timeout: timeout.min(Duration::from_hours(24)), ..self }
    }

    /// Trusts the certificates in `pem` besides the system's.
    pub fn ca_cert(mut self, pem: impl Into<Vec<u8>>) -> Self {
        self.roots.push(pem.into());
        self
    }

    /// Whether `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY` count, as they do by default.
    pub fn proxy_from_env(self, uses_proxy: bool) -> Self {
        FetcherBuilder { uses_proxy, ..self }
    }

    /// Follows redirects from a public address to a private or loopback one, which by default
    /// make the file unreachable.
    pub fn allow_private_redirects(self, allows_private_redirects: bool) -> Self {
        FetcherBuilder { allows_private_redirects, ..self }
    }

    /// Looks up names with `resolver` rather than the system's.
    pub fn resolver(self, resolver: impl Resolver) -> Self {
        FetcherBuilder { resolver: Box::new(resolver), ..self }
    }

    /// Fetches URLs of `scheme` with `transport`, in place of any that is built in.
    pub fn transport(mut self, scheme: &str, transport: impl Transport) -> Self {
        self.transports.insert(scheme.to_ascii_lowercase(), Arc::new(transport));
        self
    }

    /// The fetcher.
    pub fn build(mut self) -> Result<Fetcher, BuildError> {
        if self.timeout.is_zero() {
            return Err(BuildError::NoTime);
        }
        let own = self.headers.iter().map(|(name, value)| (name.as_str(), value));
        for (name, value) in own.chain([("User-Agent", &self.user_agent)]) {
            if HeaderName::try_from(name).is_err() || HeaderValue::try_from(value).is_err() {
                return Err(BuildError::Header(name.to_owned()));
            }
        }
        let http: Arc<dyn Transport> = Arc::new(Http::new(&self.roots, self.uses_proxy)?);
        for (scheme, transport) in [("http", http.clone()), ("https", http), ("ftp", Arc::new(Ftp))]
        {
            self.transports.entry(scheme.to_owned()).or_insert(transport);
        }
        Ok(Fetcher(Arc::new(self)))
    }
}

impl Fetcher {
    /// Starts a fetcher that sends this User-Agent.
    pub fn builder(user_agent: &str) -> FetcherBuilder {
        FetcherBuilder {
            user_agent: user_agent.to_owned(),
            headers: Vec::new(),
            timeout: Duration::from_secs(30),
            roots: Vec::new(),
            uses_proxy: true,
            allows_private_redirects: false,
            resolver: Box::new(SystemResolver),
            transports: HashMap::new(),
            recent: Cache::with(
                64,
                64,
                UnitWeighter,
                RandomState::new(),
                DefaultLifecycle::default(),
            ),
        }
    }

    /// Whether a transport has this scheme, in lower case.
    pub fn supports(&self, scheme: &str) -> bool {
        self.0.transports.contains_key(scheme)
    }

    /// Fetches the robots.txt of `origin`. Whatever goes wrong is part of the result.
    pub async fn fetch(&self, origin: &Origin) -> Fetched {
        self.fetch_within_deadline(origin, None).await
    }

    /// As [`fetch`](Self::fetch), for an origin that only a page of `referrer` names.
    ///
    /// That counts as a redirect: no further header is sent, and a private address may be refused.
    #[doc(hidden)]
    pub async fn fetch_linked(&self, origin: &Origin, referrer: &Origin) -> Fetched {
        self.fetch_within_deadline(origin, Some(referrer)).await
    }

    async fn fetch_within_deadline(&self, origin: &Origin, referrer: Option<&Origin>) -> Fetched {
        let mut fetched = Fetched::new(origin.robots_url());
        let result =
            tokio::time::timeout(self.0.timeout, self.follow(&mut fetched, referrer)).await;
        fetched.finish(result.unwrap_or(Err(Failure::Timeout(self.0.timeout))).err());
        fetched
    }

    /// Requests any URL once, without following a redirect and without asking robots.txt.
    ///
    /// `limit` sees the status and headers, and says how many bytes of the decoded body to read.
    pub async fn get(
        &self,
        url: &str,
        limit: impl FnOnce(&Page) -> usize,
    ) -> Result<Page, Failure> {
        let get = async {
            let url = parse(url)?;
            let response =
                self.request(&url, self.recent_addresses(&url).await, true, true).await?;
            let mut page = Page::new(&response);
            let limit = limit(&page);
            if limit > 0 {
                let body = body::read(response, limit).await;
                page.body = body.map_err(|error| Failure::Body(root_cause(&error)))?;
            }
            Ok(page)
        };
        tokio::time::timeout(self.0.timeout, get)
            .await
            .unwrap_or(Err(Failure::Timeout(self.0.timeout)))
    }

    pub(crate) fn user_agent(&self) -> &str {
        &self.0.user_agent
    }

    pub(crate) fn timeout(&self) -> Duration {
        self.0.timeout
    }

    async fn follow(
        &self,
        fetched: &mut Fetched,
        referrer: Option<&Origin>,
    ) -> Result<(), Failure> {
        let first = parse(&fetched.url)?;
        let (mut url, mut was_public) = (first.clone(), false);
        if let Some(referrer) = referrer {
            was_public = is_public(&self.recent_addresses(&parse(&referrer.robots_url())?).await);
        }
        loop {
            let addresses = self.addresses(&url).await;
            let has_private = addresses.iter().copied().any(is_private);
            if was_public && has_private && !self.0.allows_private_redirects {
                return Err(Failure::PrivateRedirect(url.into()));
            }
            was_public |= is_public(&addresses);
            (fetched.final_url, fetched.status) = (url.to_string(), None);
            fetched.headers.clear();

            let has_own_headers = referrer.is_none() && keeps_headers(&first, &url);
            let response = self.request(&url, addresses, has_own_headers, url != first).await?;
            let status = response.status;
            (fetched.status, fetched.headers) = (Some(status), response.all_headers());
            fetched.holds_for = headers::of(&response);
            match status {
                200..300 => {
                    let body = body::read(response, SIZE_LIMIT + 1).await;
                    fetched.body = Some(body.map_err(|error| Failure::Body(root_cause(&error)))?);
                    return Ok(());
                }
                300..400 => {
                    let next = self.location(&url, &response)?;
                    let is_loop =
                        next == url || fetched.redirects.iter().any(|r| r.url == next.as_str());
                    fetched.redirects.push(Redirect {
                        url: url.into(),
                        status,
                        location: next.to_string(),
                    });
                    if is_loop || fetched.redirects.len() > REDIRECT_LIMIT {
                        return Err(Failure::TooManyRedirects);
                    }
                    url = next;
                }
                // The status decides, so a body that is damaged or endless does not matter.
                _ => return Ok(()),
            }
        }
    }

    async fn addresses(&self, url: &Url) -> Vec<IpAddr> {
        let host = url.host_str().unwrap_or_default();
        match host.trim_matches(['[', ']']).parse() {
            Ok(address) => vec![address],
            Err(_) => self.0.resolver.resolve(host).await.unwrap_or_default(),
        }
    }

    /// Pages come many from one host, which is not looked up for each.
    async fn recent_addresses(&self, url: &Url) -> Vec<IpAddr> {
        let host = url.host_str().unwrap_or_default();
        match self.0.recent.get(host).filter(|(at, _)| at.elapsed() < ADDRESS_LIFETIME) {
            Some((_, addresses)) if !addresses.is_empty() => addresses,
            _ => {
                let addresses = self.addresses(url).await;
                self.0.recent.insert(host.to_owned(), (Instant::now(), addresses.clone()));
                addresses
            }
        }
    }

    async fn request(
        &self,
        url: &Url,
        addresses: Vec<IpAddr>,
        has_own_headers: bool,
        follows_another: bool,
    ) -> Result<Response, Failure> {
        let transport = self.0.transports.get(url.scheme());
        let transport = transport.ok_or_else(|| Failure::Scheme(url.scheme().to_owned()))?;
        let mut headers = if has_own_headers { self.0.headers.clone() } else { Vec::new() };
        for (name, value) in
            [("User-Agent", &*self.0.user_agent), ("Accept-Encoding", body::ACCEPTED)]
        {
            if !headers.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                headers.push((name.to_owned(), value.to_owned()));
            }
        }
        let request = Request { url: url.clone(), addresses, headers };
        let response = match transport.get(&request).await {
            // The server may have closed a connection that was kept from the request before.
            Err(_) if follows_another => transport.get(&request).await,
            response => response,
        };
        response.map_err(|error| Failure::Network(root_cause(&error)))
    }

    fn location(&self, url: &Url, response: &Response) -> Result<Url, Failure> {
        let location = response.header("location");
        let next = location.filter(|to| !to.trim().is_empty()).and_then(|to| url.join(to).ok());
        let next = next.filter(|next| next.has_host() && self.supports(next.scheme()));
        next.map(bare).ok_or_else(|| Failure::BadRedirect(location.unwrap_or("none").into()))
    }
}

fn parse(url: &str) -> Result<Url, Failure> {
    Url::parse(url).map(bare).map_err(|error| Failure::Network(error.to_string()))
}

fn bare(mut url: Url) -> Url {
    url.set_fragment(None);
    // These fail only for URLs without a host.
    let _ = (url.set_username(""), url.set_password(None));
    url
}

/// A name that only a proxy can resolve counts as public.
fn is_public(addresses: &[IpAddr]) -> bool {
    addresses.is_empty() || !addresses.iter().copied().all(is_private)
}

/// Whether headers that were meant for `first`, and may hold secrets, may go to `url`.
fn keeps_headers(first: &Url, url: &Url) -> bool {
    let is_upgrade = (first.scheme(), url.scheme()) == ("http", "https");
    (first.host(), first.port()) == (url.host(), url.port())
        && (first.scheme() == url.scheme() || is_upgrade)
}

impl fmt::Debug for Fetcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Without the headers, which may hold secrets.
impl fmt::Debug for FetcherBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fetcher").field("user_agent", &self.user_agent).finish_non_exhaustive()
    }
}
