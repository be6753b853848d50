use std::fmt;

use crate::{SplitUrl, UrlError};

/// A scheme, host and port: what one robots.txt governs.
///
/// ```
/// use botrules::Origin;
///
/// let origin = Origin::of("HTTPS://user@www.Exämple.com:443/a?b")?;
/// assert_eq!(origin.robots_url(), "https://www.xn--exmple-cua.com/robots.txt");
///
/// let governed = Origin::governed_by("https://example.com/robots.txt")?;
/// assert!(governed.is_some_and(|origin| origin.contains("https://example.com/shop/")));
/// assert_eq!(Origin::governed_by("https://example.com/shop/robots.txt")?, None);
/// # Ok::<(), botrules::UrlError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin {
    scheme: String,
    host: String,
    /// `None` where it is the scheme's default, so that equal origins compare equal.
    port: Option<u16>,
}

impl Origin {
    /// The origin of an absolute URL of any scheme.
    pub fn of(url: &str) -> Result<Self, UrlError> {
        let url = SplitUrl::parse(url)?;
        let (scheme, authority) = url
            .origin()
            .and_then(|origin| origin.split_once("://"))
            .ok_or(UrlError::MissingScheme)?;
        // HTTP clients read on past a `;`, and would take `a;x@b` to host `b`.
        if url.path().starts_with(';') {
            return Err(UrlError::InvalidHost);
        }
        let address = authority.rsplit_once('@').map_or(authority, |(_, address)| address);
        let (host, port) = match address.rsplit_once(':') {
            Some((host, port)) if !port.contains(']') => (host, port),
            _ => (address, ""),
        };
        let host = ::url::Host::parse(host).map_err(|error| match error {
            ::url::ParseError::EmptyHost => UrlError::MissingHost,
            _ => UrlError::InvalidHost,
        })?;
        let port = match port {
            "" => None,
            _ if port.starts_with('+') => return Err(UrlError::InvalidPort),
            _ => Some(port.parse().map_err(|_| UrlError::InvalidPort)?),
        };
        let scheme = scheme.to_ascii_lowercase();
        let port = port.filter(|&port| Some(port) != default_port(&scheme));
        Ok(Origin { scheme, host: host.to_string(), port })
    }

    /// The origin that a file served at `robots_url` governs. Only `/robots.txt` governs any.
    pub fn governed_by(robots_url: &str) -> Result<Option<Self>, UrlError> {
        let origin = Self::of(robots_url)?;
        Ok((SplitUrl::parse(robots_url)?.path() == "/robots.txt").then_some(origin))
    }

    /// Whether `url` is an absolute URL of this origin.
    pub fn contains(&self, url: &str) -> bool {
        Self::of(url).is_ok_and(|origin| origin == *self)
    }

    /// Where the robots.txt of this origin is served.
    pub fn robots_url(&self) -> String {
        format!("{self}/robots.txt")
    }

    /// The scheme, in lower case.
    pub fn scheme(&self) -> &str {
        &self.scheme
    }

    /// The host: in lower case and Punycode, or an address, IPv6 in brackets.
    pub fn host(&self) -> &str {
        &self.host
    }

    /// Whether the host is one that only its own machine or network can reach, as far as its name
    /// or address tells.
    pub fn is_private(&self) -> bool {
        const ENDINGS: [&str; 9] = [
            "corp",
            "home",
            "home.arpa",
            "internal",
            "lan",
            "local",
            "localdomain",
            "localhost",
            "test",
        ];
        let name = self.host.trim_end_matches('.');
        match name.trim_matches(['[', ']']).parse() {
            Ok(address) => crate::private::is_private(address),
            Err(_) => {
                let is_under =
                    |end: &&str| name.strip_suffix(end).is_some_and(|it| it.ends_with('.'));
                !name.contains('.') || ENDINGS.iter().any(is_under)
            }
        }
    }

    /// The port, or the scheme's default where that is known.
    pub fn port(&self) -> Option<u16> {
        self.port.or_else(|| default_port(&self.scheme))
    }
}

fn default_port(scheme: &str) -> Option<u16> {
    match scheme {
        "http" => Some(80),
        "https" => Some(443),
        "ftp" => Some(21),
        "coap" => Some(5683),
        "coaps" => Some(5684),
        _ => None,
    }
}

/// `https://example.com`, with a port only where it is not the default.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}
