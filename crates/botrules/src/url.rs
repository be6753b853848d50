//! Finds the path in a URL. A general URL parser would resolve `..`, turn `\` into `/` and
//! escape more than crawlers do, and so change verdicts.

/// An absolute URL or a bare path, split but otherwise as given.
///
/// ```
/// let url = botrules::SplitUrl::parse("https://example.com:8080/a?b#c")?;
/// assert_eq!((url.origin(), url.path()), (Some("https://example.com:8080"), "/a?b"));
/// assert_eq!(botrules::SplitUrl::parse("//a/b")?.path(), "//a/b");
/// # Ok::<(), botrules::UrlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitUrl<'a> {
    origin: &'a str,
    path: &'a str,
}

/// Why a text is not a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UrlError {
    /// It starts with neither `scheme://` nor, where a path will do, `/`.
    #[error("it does not start with a scheme such as `https://`")]
    MissingScheme,
    /// Nothing stands between the scheme and the path.
    #[error("it has no host")]
    MissingHost,
    /// The host is no domain name or address.
    #[error("its host is not valid")]
    InvalidHost,
    /// The port is no number below 65536.
    #[error("its port is not valid")]
    InvalidPort,
}

impl<'a> SplitUrl<'a> {
    /// Splits `url`. Whatever starts with `/` is a path, `//a/b` too.
    pub fn parse(url: &'a str) -> Result<Self, UrlError> {
        Self::with_fragment(&url[..memchr::memchr(b'#', url.as_bytes()).unwrap_or(url.len())])
    }

    /// As [`SplitUrl::parse`], but the path keeps its fragment. Not to search for that takes a sixth
    /// off the check of a URL.
    #[inline]
    pub(crate) fn with_fragment(url: &'a str) -> Result<Self, UrlError> {
        if url.starts_with('/') {
            return Ok(SplitUrl { origin: "", path: url });
        }
        let rest = url.strip_prefix("https://").or_else(|| after_scheme(url));
        let rest = rest.ok_or(UrlError::MissingScheme)?;
        let host_len = rest.bytes().take_while(|&byte| IN_HOST[usize::from(byte)]).count();
        match rest.as_bytes().get(host_len) {
            Some(..=b' ' | b'\\') => return Err(UrlError::InvalidHost),
            _ if host_len == 0 => return Err(UrlError::MissingHost),
            _ => {}
        }
        let (origin, path) = url.split_at(url.len() - rest.len() + host_len);
        Ok(SplitUrl { origin, path })
    }

    /// Scheme and authority as written, or `None` for a bare path.
    pub fn origin(&self) -> Option<&'a str> {
        Some(self.origin).filter(|origin| !origin.is_empty())
    }

    /// All from the first `/`, `?` or `;` after the host up to the fragment. It may be empty.
    pub fn path(&self) -> &'a str {
        self.path
    }
}

/// The bytes that neither end a host nor are barred from one.
const IN_HOST: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] = !matches!(byte as u8, 0..=b' ' | b'\\' | b'/' | b'?' | b';' | b'#');
        byte += 1;
    }
    table
};

/// What follows `scheme://`.
fn after_scheme(url: &str) -> Option<&str> {
    let in_scheme = |b: &u8| b.is_ascii_alphanumeric() || matches!(b, b'+' | b'-' | b'.');
    let (scheme, rest) = url.split_at(url.bytes().take_while(in_scheme).count());
    rest.strip_prefix("://").filter(|_| scheme.starts_with(|c: char| c.is_ascii_alphabetic()))
}
