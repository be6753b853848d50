//! HTTP and HTTPS.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use futures_util::TryStreamExt;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Certificate, redirect};
use tokio_util::io::StreamReader;

use super::{Request, Resolver, Response, SystemResolver, Transport, no_address};
use crate::{BoxFuture, BuildError};

tokio::task_local! {
    /// The request's host and its checked addresses. reqwest has no way to pass them with it.
    static PINNED: (String, Vec<IpAddr>);
}

pub(crate) struct Http(reqwest::Client);

impl Http {
    pub(crate) fn new(roots: &[Vec<u8>], uses_proxy: bool) -> Result<Self, BuildError> {
        let mut builder = reqwest::Client::builder()
            .redirect(redirect::Policy::none())
            .retry(reqwest::retry::never())
            .referer(false)
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true)
            .dns_resolver(Pinned)
            // Most origins are asked once a day, and their idle sockets would add up.
            .pool_idle_timeout(Duration::from_secs(1))
            // Another crate of the program may have turned these on; decoding is done above.
            .no_gzip()
            .no_brotli()
            .no_deflate()
            .no_zstd();
        for pem in roots {
            let roots = Certificate::from_pem_bundle(pem).ok().filter(|roots| !roots.is_empty());
            builder = builder.tls_certs_merge(roots.ok_or(BuildError::Certificate)?);
        }
        let builder = if uses_proxy { builder } else { builder.no_proxy() };
        builder.build().map(Http).map_err(|error| BuildError::Setup(io::Error::other(error)))
    }
}

impl Transport for Http {
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        let host = request.url.host_str().unwrap_or_default().to_owned();
        Box::pin(PINNED.scope((host, request.addresses.clone()), async move {
            let get = match request.upload.clone() {
                Some((method, body)) => self.0.request(method, request.url.clone()).body(body),
                None => self.0.get(request.url.clone()),
            };
            let get = request.headers().fold(get, |get, (name, value)| get.header(name, value));
            let mut answer = get.send().await.map_err(io::Error::other)?;
            let (status, headers) =
                (answer.status().as_u16(), std::mem::take(answer.headers_mut()));

            let body = StreamReader::new(answer.bytes_stream().map_err(io::Error::other));
            Ok(headers.iter().fold(Response::new(status, body), |response, (name, value)| {
                response.with_header(name.as_str(), &String::from_utf8_lossy(value.as_bytes()))
            }))
        }))
    }
}

struct Pinned;

impl Resolve for Pinned {
    fn resolve(&self, name: Name) -> Resolving {
        let pinned = PINNED.try_with(Clone::clone);
        Box::pin(async move {
            let addresses = match pinned? {
                (host, addresses) if host == name.as_str() => addresses,
                // Any other name is the proxy's.
                _ => SystemResolver.resolve(name.as_str()).await?,
            };
            if addresses.is_empty() {
                return Err(no_address().into());
            }
            Ok(Box::new(addresses.into_iter().map(|ip| SocketAddr::new(ip, 0))) as Addrs)
        })
    }
}
