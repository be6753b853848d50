//! How a request reaches a server. HTTP, HTTPS and FTP are built in.
//!
//! A transport makes one request and follows no redirect. It tells the result as HTTP would, so that
//! the same policy applies:
//!
//! ```
//! use std::io;
//!
//! use botrules_fetch::transport::{Request, Response, Transport};
//! use botrules_fetch::{BoxFuture, Fetcher};
//!
//! struct Coap;
//!
//! impl Transport for Coap {
//!     fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
//!         Box::pin(async move {
//!             // Ask `request.addresses()` for `request.url()`; 2.05 Content is 200, 4.04 is 404.
//!             Ok(Response::new(200, &b"User-agent: *\nDisallow: /sensors/"[..]))
//!         })
//!     }
//! }
//!
//! let fetcher = Fetcher::builder("MyBot/1.0").transport("coap", Coap).build()?;
//! # Ok::<(), botrules_fetch::BuildError>(())
//! ```

pub(crate) mod ftp;
pub(crate) mod http;

use std::net::IpAddr;
use std::pin::Pin;
use std::{fmt, io};

use tokio::io::AsyncRead;
use tokio::net::TcpSocket;
use url::Url;

use crate::BoxFuture;

/// Makes the requests of one scheme.
pub trait Transport: Send + Sync + 'static {
    /// The response, as soon as its status is known. The caller bounds the time and the bytes read.
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>>;
}

/// Looks up host names.
pub trait Resolver: Send + Sync + 'static {
    /// The addresses of `host`, which is never an address itself.
    fn resolve<'a>(&'a self, host: &'a str) -> BoxFuture<'a, io::Result<Vec<IpAddr>>>;
}

pub(crate) struct SystemResolver;

impl Resolver for SystemResolver {
    fn resolve<'a>(&'a self, host: &'a str) -> BoxFuture<'a, io::Result<Vec<IpAddr>>> {
        Box::pin(async move {
            // The system says "not found" also where it lacks a file descriptor to ask with. To open
            // a socket, which is not connected, tells the two apart.
            let own_error = |error| TcpSocket::new_v4().err().unwrap_or(error);
            let found = tokio::net::lookup_host((host, 0)).await.map_err(own_error)?;
            Ok(found.map(|at| at.ip()).collect())
        })
    }
}

/// One request.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) url: Url,
    pub(crate) addresses: Vec<IpAddr>,
    pub(crate) headers: Vec<(String, String)>,
    /// The method and the body, if it is no GET. Only the built-in HTTP transport gets such a request.
    pub(crate) upload: Option<(reqwest::Method, Vec<u8>)>,
}

impl Request {
    /// The URL, without user name, password or fragment.
    pub fn url(&self) -> &str {
        self.url.as_str()
    }

    /// The host's addresses, as they were checked. Connect to no other: a second look-up may differ.
    ///
    /// There are none if the look-up failed, which only a proxy can make up for.
    pub fn addresses(&self) -> &[IpAddr] {
        &self.addresses
    }

    /// The headers to send, `User-Agent` among them.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

pub(crate) type Body = Pin<Box<dyn AsyncRead + Send>>;

/// A status, headers, and a body that is still to be read and decoded.
pub struct Response {
    pub(crate) status: u16,
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) body: Body,
}

impl Response {
    /// A response with an HTTP status. Reading a `body` that is cut short must give an error.
    pub fn new(status: u16, body: impl AsyncRead + Send + 'static) -> Self {
        Response { status, headers: Vec::new(), body: Box::pin(body) }
    }

    /// Adds a header, such as `Location`, `Cache-Control` or `Content-Encoding`.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_ascii_lowercase(), value.to_owned()));
        self
    }
}

impl fmt::Debug for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Response").field("status", &self.status).finish_non_exhaustive()
    }
}

fn no_address() -> io::Error {
    io::Error::other("the host name could not be resolved")
}
