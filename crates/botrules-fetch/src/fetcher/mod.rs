//! One fetch, with its redirects and its deadline.

mod addresses;

use std::collections::HashMap;
use std::fmt;
use std::hash::RandomState;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use botrules::{Origin, SIZE_LIMIT};
use hyper_util::client::proxy::matcher::Matcher;
use quick_cache::UnitWeighter;
use quick_cache::sync::{Cache, DefaultLifecycle};
use reqwest::header::{HeaderName, HeaderValue};
use url::Url;

use self::addresses::is_public;
use crate::error::{is_local, root_cause};
use crate::fetched::Progress;

use crate::transport::ftp::Ftp;
use crate::transport::http::Http;
use crate::transport::{Body, Request, Resolver, Response, SystemResolver, Transport};
use crate::{BuildError, Codings, Errand, Failure, Fetched, Page, as_requested, body};

/// Fetches robots.txt, without a cache. Cheap to clone.
#[derive(Clone)]
pub struct Fetcher(Handle);

#[derive(Clone)]
struct Handle {
    settings: Arc<FetcherBuilder>,
    sends: Sends,
    /// Sent in place of the builder's User-Agent.
    disguise: Option<Arc<str>>,
    /// Further headers for one site, which go before the builder's.
    more: Arc<[(String, String)]>,
}

/// Whether the builder's further headers go with a request.
#[derive(Clone, Copy, PartialEq)]
enum Sends {
    OwnHeaders,
    NoOwnHeaders,
}

/// How a [`Fetcher`] reaches servers.
#[must_use]
pub struct FetcherBuilder {
    user_agent: String,
    headers: Vec<(String, String)>,
    timeout: Duration,
    roots: Vec<Vec<u8>>,
    uses_proxy: bool,
    /// The proxies, as the built-in transport finds them, and the schemes that it serves.
    proxies: Option<(Matcher, Vec<&'static str>)>,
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
            if !is_header(name, value) {
                return Err(BuildError::Header(name.to_owned()));
            }
        }
        let http: Arc<dyn Transport> = Arc::new(Http::new(&self.roots, self.uses_proxy)?);
        let built_in =
            ["http", "https"].into_iter().filter(|it| !self.transports.contains_key(*it));
        self.proxies = self.uses_proxy.then(|| (Matcher::from_system(), built_in.collect()));
        for (scheme, transport) in [("http", http.clone()), ("https", http), ("ftp", Arc::new(Ftp))]
        {
            self.transports.entry(scheme.to_owned()).or_insert(transport);
        }
        Ok(Fetcher(Handle {
            settings: Arc::new(self),
            sends: Sends::OwnHeaders,
            disguise: None,
            more: Arc::default(),
        }))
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
            proxies: None,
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
        self.0.settings.transports.contains_key(scheme)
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
        let url = origin.robots_url();
        let mut progress = Progress::new(&url);
        let follow = self.follow(&mut progress, referrer, SIZE_LIMIT + 1, |it| self.supports(it));
        let failure = self.within_deadline(follow).await.err();
        Fetched::new(url, progress, failure)
    }

    /// Requests any URL and follows its redirects, but never to another scheme: what was asked for
    /// with TLS does not come without. Up to `limit` bytes of a 2xx answer's body are read.
    #[doc(hidden)]
    pub async fn download(&self, url: &str, limit: usize) -> Result<Page, Failure> {
        let (first, mut progress) = (parse(url)?, Progress::new(url));
        self.within_deadline(self.follow(&mut progress, None, limit, |it| it == first.scheme()))
            .await?;
        progress.page.ok_or_else(|| Failure::Network("there is no answer".into()))
    }

    async fn within_deadline<T>(
        &self,
        work: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let result = tokio::time::timeout(self.0.settings.timeout, work).await;
        result.unwrap_or(Err(Failure::Timeout(self.0.settings.timeout)))
    }

    /// Requests any URL once, without following a redirect and without asking robots.txt.
    ///
    /// `limit` sees the status and headers, and says how many bytes of the decoded body to read.
    pub async fn get(
        &self,
        url: &str,
        limit: impl FnOnce(&Page) -> usize,
    ) -> Result<Page, Failure> {
        self.send(url, Errand::default(), limit).await
    }

    /// As [`get`](Self::get), for a request that a page or a redirect asks for.
    #[doc(hidden)]
    pub async fn send(
        &self,
        url: &str,
        errand: Errand<'_>,
        limit: impl FnOnce(&Page) -> usize,
    ) -> Result<Page, Failure> {
        self.within_deadline(async {
            let url = parse(url)?;
            let addresses = match errand.foreign_to.is_none() && self.is_proxied(&url) {
                true => Vec::new(),
                false => self.recent_addresses(&url).await?,
            };
            if let Some(referrer) = errand.foreign_to {
                self.admit(is_public(&self.recent_addresses(referrer).await?), &url, &addresses)?;
            }
            let mut request = self.request(url, addresses, errand.foreign_to.is_none());
            let own = Vec::from_iter(request.headers.iter().map(|(name, _)| name.clone()));
            let is_new = |name: &str| !own.iter().any(|own| own.eq_ignore_ascii_case(name));
            request.headers.extend(errand.headers.into_iter().filter(|(name, _)| is_new(name)));
            request.upload = errand.upload;
            let response = self.transmit(&request, request.upload.is_none()).await?;
            let mut page = Page::new(response.status, response.headers);
            let limit = limit(&page);
            if limit > 0 {
                page.body = read_body(&page, response.body, limit).await?;
            }
            Ok(page)
        })
        .await
    }

    /// The same fetcher without its further headers, if it has any.
    pub(crate) fn without_headers(&self) -> Option<Self> {
        (!self.0.settings.headers.is_empty())
            .then(|| Fetcher(Handle { sends: Sends::NoOwnHeaders, ..self.0.clone() }))
    }

    /// The same fetcher under another User-Agent, which must be a valid header value.
    #[doc(hidden)]
    #[must_use]
    pub fn disguised(&self, user_agent: &str) -> Self {
        Fetcher(Handle { disguise: Some(user_agent.into()), ..self.0.clone() })
    }

    /// The same fetcher with these further headers too, each of which must be [valid](is_header).
    #[doc(hidden)]
    #[must_use]
    pub fn with_headers(&self, headers: &[(String, String)]) -> Self {
        Fetcher(Handle { more: headers.into(), ..self.0.clone() })
    }

    pub(crate) fn user_agent(&self) -> &str {
        &self.0.settings.user_agent
    }

    /// The deadline for one fetch.
    #[doc(hidden)]
    pub fn timeout(&self) -> Duration {
        self.0.settings.timeout
    }

    async fn follow(
        &self,
        progress: &mut Progress,
        referrer: Option<&Origin>,
        limit: usize,
        is_supported: impl Fn(&str) -> bool,
    ) -> Result<(), Failure> {
        let first = parse(&progress.final_url)?;
        let (mut url, mut was_public) = (first.clone(), false);
        if let Some(referrer) = referrer {
            was_public = is_public(&self.recent_addresses(&parse(&referrer.robots_url())?).await?);
        }
        // A proxy looks the name up itself. Only the guard of a redirect needs its addresses here.
        let mut is_deferred = referrer.is_none() && self.is_proxied(&first);
        loop {
            let mut addresses = Vec::new();
            if !is_deferred || url.host() != first.host() || !self.is_proxied(&url) {
                if std::mem::take(&mut is_deferred) {
                    was_public = is_public(&self.addresses(&first).await?);
                }
                addresses = self.addresses(&url).await?;
                self.admit(was_public, &url, &addresses)?;
                was_public |= is_public(&addresses);
            }
            (progress.final_url, progress.page) = (url.to_string(), None);

            let has_own_headers = referrer.is_none() && keeps_headers(&first, &url);
            let request = self.request(url.clone(), addresses, has_own_headers);
            let response = self.transmit(&request, url != first).await?;
            let page = progress.page.insert(Page::new(response.status, response.headers));
            if page.response().needs_body() {
                page.body = read_body(page, response.body, limit).await?;
            }
            match progress.trail.follow(&url, &page.response(), &is_supported)? {
                Some(next) => url = next,
                None => return Ok(()),
            }
        }
    }

    fn request(&self, url: Url, addresses: Vec<IpAddr>, has_own_headers: bool) -> Request {
        let has_own_headers = has_own_headers && self.0.sends == Sends::OwnHeaders;
        let mut headers =
            if has_own_headers { self.0.settings.headers.clone() } else { Vec::new() };
        for (name, value) in self.0.more.iter().filter(|_| has_own_headers) {
            headers.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
            headers.push((name.clone(), value.clone()));
        }
        if let Some(disguise) = &self.0.disguise {
            headers.retain(|(name, _)| !name.eq_ignore_ascii_case("User-Agent"));
            headers.push(("User-Agent".to_owned(), disguise.to_string()));
        }
        for (name, value) in
            [("User-Agent", &*self.0.settings.user_agent), ("Accept-Encoding", body::ACCEPTED)]
        {
            if !headers.iter().any(|(own, _)| own.eq_ignore_ascii_case(name)) {
                headers.push((name.to_owned(), value.to_owned()));
            }
        }
        Request { url, addresses, headers, upload: None }
    }

    async fn transmit(&self, request: &Request, may_repeat: bool) -> Result<Response, Failure> {
        let scheme = request.url.scheme();
        let transport = self.0.settings.transports.get(scheme);
        let transport = transport.ok_or_else(|| Failure::Scheme(scheme.to_owned()))?;
        let response = match transport.get(request).await {
            // The server may have closed a connection that was kept from the request before.
            Err(_) if may_repeat => transport.get(request).await,
            response => response,
        };
        response.map_err(|error| match is_local(&error) {
            true => Failure::Local(root_cause(&error)),
            false => Failure::Network(root_cause(&error)),
        })
    }
}

async fn read_body(page: &Page, body: Body, limit: usize) -> Result<Vec<u8>, Failure> {
    let read = async { Codings::parse(page.header("content-encoding"))?.read(body, limit).await };
    read.await.map_err(|error| Failure::Body(root_cause(&error)))
}

fn parse(url: &str) -> Result<Url, Failure> {
    Url::parse(url).map(as_requested).map_err(|error| Failure::Network(error.to_string()))
}

/// Whether a header can be sent.
pub fn is_header(name: &str, value: &str) -> bool {
    HeaderName::try_from(name).is_ok() && HeaderValue::try_from(value).is_ok()
}

/// Whether headers that were meant for `first`, and may hold secrets, may go to `url`.
pub fn keeps_headers(first: &Url, url: &Url) -> bool {
    let is_upgrade = (first.scheme(), url.scheme()) == ("http", "https");
    (first.host(), first.port()) == (url.host(), url.port())
        && (first.scheme() == url.scheme() || is_upgrade)
}

impl fmt::Debug for Fetcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.settings.fmt(f)
    }
}

/// Without the headers, which may hold secrets.
impl fmt::Debug for FetcherBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fetcher").field("user_agent", &self.user_agent).finish_non_exhaustive()
    }
}
