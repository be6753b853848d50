/// What a record is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// `User-agent`
    UserAgent,
    /// `Allow`
    Allow,
    /// `Disallow`
    Disallow,
    /// `Sitemap`
    Sitemap,
    /// `Crawl-delay`
    CrawlDelay,
    /// `Request-rate`
    RequestRate,
    /// `Host`
    Host,
    /// `Clean-param`
    CleanParam,
    /// `License`
    License,
    /// `Content-Signal`
    ContentSignal,
    /// `Content-Usage`
    ContentUsage,
    /// Any other key. A later release may know it.
    Unknown,
}

/// The keys that Google reads: by prefix, and with these typos.
const BY_PREFIX: [(&str, Key); 12] = [
    ("user-agent", Key::UserAgent),
    ("allow", Key::Allow),
    ("disallow", Key::Disallow),
    ("sitemap", Key::Sitemap),
    ("useragent", Key::UserAgent),
    ("user agent", Key::UserAgent),
    ("diasllow", Key::Disallow),
    ("disallaw", Key::Disallow),
    ("disalow", Key::Disallow),
    ("dissallow", Key::Disallow),
    ("dissalow", Key::Disallow),
    ("site-map", Key::Sitemap),
];

/// The other keys count only in full, or `Hostname` would be a `Host`.
const IN_FULL: [Key; 7] = [
    Key::CrawlDelay,
    Key::RequestRate,
    Key::Host,
    Key::CleanParam,
    Key::License,
    Key::ContentSignal,
    Key::ContentUsage,
];

impl Key {
    /// The usual spelling, or `None` for [`Key::Unknown`].
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Key::UserAgent => "User-agent",
            Key::Allow => "Allow",
            Key::Disallow => "Disallow",
            Key::Sitemap => "Sitemap",
            Key::CrawlDelay => "Crawl-delay",
            Key::RequestRate => "Request-rate",
            Key::Host => "Host",
            Key::CleanParam => "Clean-param",
            Key::License => "License",
            Key::ContentSignal => "Content-Signal",
            Key::ContentUsage => "Content-Usage",
            Key::Unknown => return None,
        })
    }

    /// Whether this is `Allow` or `Disallow`.
    pub fn is_rule(self) -> bool {
        matches!(self, Key::Allow | Key::Disallow)
    }

    /// Whether such a record belongs to the file, and not to the names above it.
    pub(crate) fn is_of_file(self) -> bool {
        matches!(self, Key::Sitemap | Key::Host | Key::CleanParam)
    }

    /// Whether any known key starts with `byte`.
    #[inline]
    pub(super) fn may_start_with(byte: u8) -> bool {
        matches!(byte | 0x20, b'a' | b'c' | b'd' | b'h' | b'l' | b'r' | b's' | b'u')
    }

    /// The key that `written` stands for, and how many of its bytes say so.
    pub(super) fn read(written: &[u8]) -> (Key, usize) {
        for (spelling, key) in BY_PREFIX {
            let start = written.get(..spelling.len());
            if start.is_some_and(|start| start.eq_ignore_ascii_case(spelling.as_bytes())) {
                return (key, spelling.len());
            }
        }
        let key = IN_FULL.into_iter().find(|key| key.is_spelt(written));
        (key.unwrap_or(Key::Unknown), written.len())
    }

    pub(super) fn is_spelt(self, written: &[u8]) -> bool {
        self.name().is_some_and(|name| written.eq_ignore_ascii_case(name.as_bytes()))
    }
}
