//! Where a request would go, and whether it may go there.

use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use botrules::Origin;
use botrules::engine::is_private;
use tokio::net::TcpStream;
use url::Url;

use super::{Fetcher, parse};
use crate::Failure;
use crate::error::{is_local, root_cause};

const ADDRESS_LIFETIME: Duration = Duration::from_mins(1);

impl Fetcher {
    /// Refuses the redirect from `from` to `to` if it leads from a public address to a private one.
    #[doc(hidden)]
    pub async fn admit_redirect(&self, from: &Url, to: &Url) -> Result<(), Failure> {
        self.within_deadline(async {
            let was_public = is_public(&self.recent_addresses(from).await?);
            self.admit(was_public, to, &self.recent_addresses(to).await?)
        })
        .await
    }

    pub(super) fn admit(
        &self,
        was_public: bool,
        url: &Url,
        addresses: &[IpAddr],
    ) -> Result<(), Failure> {
        let has_private = addresses.iter().copied().any(is_private);
        match was_public && has_private && !self.0.settings.allows_private_redirects {
            true => Err(Failure::PrivateRedirect(url.to_string())),
            false => Ok(()),
        }
    }

    /// Whether a request goes to a proxy on another host.
    pub(super) fn is_proxied(&self, url: &Url) -> bool {
        let proxies = self.0.settings.proxies.as_ref().filter(|it| it.1.contains(&url.scheme()));
        let proxy = proxies.and_then(|(matcher, _)| matcher.intercept(&url.as_str().parse().ok()?));
        proxy.is_some_and(|proxy| proxy.uri().host() != url.host_str())
    }

    /// Whether the server accepts a connection. Through a proxy, that is not known.
    #[doc(hidden)]
    pub async fn connects(&self, origin: &Origin) -> bool {
        let Some(url) = parse(&origin.robots_url()).ok().filter(|it| !self.is_proxied(it)) else {
            return false;
        };
        let connect = self.within_deadline(async {
            let port = url.port_or_known_default().unwrap_or_default();
            let addresses = self.addresses(&url).await?.into_iter();
            let addresses = Vec::from_iter(addresses.map(|it| SocketAddr::new(it, port)));
            Ok(TcpStream::connect(&*addresses).await.is_ok())
        });
        connect.await == Ok(true)
    }

    /// None if the name is not found, which a proxy may still make up for.
    pub(super) async fn addresses(&self, url: &Url) -> Result<Vec<IpAddr>, Failure> {
        let host = url.host_str().unwrap_or_default();
        if let Ok(address) = host.trim_matches(['[', ']']).parse() {
            return Ok(vec![address]);
        }
        match self.0.settings.resolver.resolve(host).await {
            Err(error) if is_local(&error) => Err(Failure::Local(root_cause(&error))),
            addresses => Ok(addresses.unwrap_or_default()),
        }
    }

    /// Pages come many from one host, which is not looked up for each.
    pub(super) async fn recent_addresses(&self, url: &Url) -> Result<Vec<IpAddr>, Failure> {
        let host = url.host_str().unwrap_or_default();
        match self.0.settings.recent.get(host).filter(|(at, _)| at.elapsed() < ADDRESS_LIFETIME) {
            Some((_, addresses)) if !addresses.is_empty() => Ok(addresses),
            _ => {
                let addresses = self.addresses(url).await?;
                self.0.settings.recent.insert(host.to_owned(), (Instant::now(), addresses.clone()));
                Ok(addresses)
            }
        }
    }
}

/// A name that only a proxy can resolve counts as public.
pub(super) fn is_public(addresses: &[IpAddr]) -> bool {
    addresses.is_empty() || !addresses.iter().copied().all(is_private)
}
