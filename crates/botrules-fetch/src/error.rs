use std::io;
use std::time::Duration;

use botrules::UrlError;

/// Why a client or fetcher cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The User-Agent has no product token.
    #[error("the User-Agent needs the crawler's name, as in `MyBot/1.0`")]
    NoName,
    /// The header with this name, or its value, has characters that HTTP forbids.
    #[error("the header `{0}` has characters that HTTP forbids")]
    Header(String),
    /// The timeout is zero, by which every site would be unreachable.
    #[error("the timeout must be more than zero")]
    NoTime,
    /// What was given as certificates holds none.
    #[error("there is no certificate in PEM form")]
    Certificate,
    /// TLS, a proxy or the runtime could not be set up.
    #[error("the client cannot be set up: {0}")]
    Setup(#[source] io::Error),
}

/// Why there is no verdict on a URL. A failed fetch is no such reason: it gives a verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// It is no absolute URL.
    #[error("it is no absolute URL: {0}")]
    Url(#[from] UrlError),
    /// No transport has this scheme.
    #[error("no transport fetches `{0}:` URLs")]
    Scheme(String),
    /// The task that fetched ended early, by a panic in a transport or with its runtime.
    #[error("the fetch was cut off")]
    Interrupted,
    /// This machine could not make the request, for this reason. Nothing is stored about the site.
    #[error("this machine cannot make the request: {0}")]
    Local(String),
}

/// Why a fetch got no usable answer, a status aside.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// DNS, the connection or TLS failed, for this reason.
    #[error("{0}")]
    Network(String),
    /// This machine has run out of file descriptors or memory. That says nothing about the site, so
    /// do not record it as an answer.
    #[error("this machine cannot make the request: {0}")]
    Local(String),
    /// The fetch, redirects and body included, took longer than this.
    #[error("no whole answer within {0:?}")]
    Timeout(Duration),
    /// The body is cut or cannot be decoded, for this reason.
    #[error("the body cannot be read: {0}")]
    Body(String),
    /// A redirect has no `Location`, or this one, which is no URL that can be fetched.
    #[error("a redirect leads nowhere (Location: {0:.200})")]
    BadRedirect(String),
    /// A public server redirects to this URL, whose address is private.
    #[error("a redirect from a public address to a private one is refused: {0}")]
    PrivateRedirect(String),
    /// There are more than five redirects, or a loop. Unlike the others, this counts as a 404.
    #[error("more than five redirects, or a loop")]
    TooManyRedirects,
    /// No transport has this scheme.
    #[error("no transport fetches `{0}:` URLs")]
    Scheme(String),
}

/// Whether a request failed for want of this machine's resources.
pub(crate) fn is_local(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: [i32; 4] = [libc::EMFILE, libc::ENFILE, libc::ENOBUFS, libc::ENOMEM];
    // WSAEMFILE and WSAENOBUFS.
    #[cfg(not(unix))]
    const CODES: [i32; 2] = [10024, 10055];

    // The `source` of an `io::Error` skips the error that it wraps.
    let causes = std::iter::successors(Some(error as &dyn std::error::Error), |&error| {
        match error.downcast_ref::<io::Error>() {
            Some(error) => error.get_ref().map(|inner| inner as &dyn std::error::Error),
            None => error.source(),
        }
    });
    let mut codes = causes.filter_map(|cause| cause.downcast_ref::<io::Error>()?.raw_os_error());
    codes.any(|code| CODES.contains(&code))
}

/// The innermost cause, which says more than "error sending request".
pub(crate) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source());
    match causes.last().unwrap_or(error).to_string() {
        cause if cause.contains("CaUsedAsEndEntity") => {
            "invalid peer certificate: it is an authority's own; a self-signed one needs `basicConstraints=CA:FALSE`".into()
        }
        cause => cause,
    }
}
