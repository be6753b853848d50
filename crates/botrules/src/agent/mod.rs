pub(crate) mod header;

use std::borrow::Cow;

use crate::Dialect;
use crate::dialect::Name;
use crate::registry::{self, Crawler, Known};

/// So many of a product's first words are tried as its token.
const WORD_LIMIT: usize = 8;

/// A crawler as robots.txt sees it: the tokens it answers to, and its [`Dialect`].
///
/// ```
/// use botrules::{Agent, Dialect};
///
/// let agent = Agent::new("Mozilla/5.0 (compatible; Googlebot-Image/1.0)");
/// assert!(agent.tokens().eq(["Googlebot-Image", "Googlebot"]));
/// assert_eq!(agent.dialect(), Dialect::Google);
///
/// assert_eq!(Agent::new("MyBot/1.0 (+https://example.com/bot)").name(), "MyBot");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Agent {
    name: Cow<'static, str>,
    /// The other name of a known crawler, by which it was given.
    alias: Option<&'static str>,
    /// The lengths of the starts of `name` that it answers to as well, the longest first.
    shorter_names: Vec<usize>,
    fallbacks: &'static [&'static str],
    crawler: Option<&'static Crawler>,
    dialect: Dialect,
}

impl Agent {
    /// The agent with this name or this whole User-Agent header.
    ///
    /// One that the [`registry`] knows has its fallbacks and dialect from there. An unknown name
    /// is a plain token, and an unknown header gives its product token.
    pub fn new(name_or_header: &str) -> Self {
        match name_or_header.trim() {
            header if header::is_header(header) => Self::from_header(header),
            // A mere name counts only whole: `Googlebot Images` is a token of its own.
            name => Self::named(name),
        }
    }

    /// The agent that a request with this User-Agent header claims to be.
    ///
    /// Unlike [`new`](Self::new), it takes no ordinary word, such as `Code`, for a known crawler.
    pub fn from_header(header: &str) -> Self {
        header::identify(header.trim()).map_or_else(Self::product, Self::known)
    }

    /// The agent that comes under a name of a `User-agent` line, taken whole.
    #[doc(hidden)]
    pub fn named(name: &str) -> Self {
        registry::find_name(name).map_or_else(|| Self::unknown(name), Self::known)
    }

    /// The agent of a header that starts with `name`. Nothing marks where the token ends in
    /// `FigTree Robot libwww-perl/5.04`, so the name's first words are tried too.
    #[doc(hidden)]
    pub fn product(name: &str) -> Self {
        let word_ends = name.match_indices(' ').map(|(at, _)| at).take(WORD_LIMIT);
        let mut shorter_names = Vec::from_iter(word_ends);
        shorter_names.reverse();
        Agent { shorter_names, ..Self::unknown(name) }
    }

    fn known((name, crawler): Known) -> Self {
        Agent { alias: (name != crawler.token()).then_some(name), ..crawler.into() }
    }

    fn unknown(name: &str) -> Self {
        Agent { fallbacks: registry::family_of(name), ..Self::token(name) }
    }

    /// The agent that answers to exactly this token, in any letter case, and otherwise to `*`.
    ///
    /// It has no fallbacks. The token of one of Google's crawlers still means Google's dialect.
    pub fn token(token: &str) -> Self {
        let dialect = registry::find(token).map_or(Dialect::Rfc9309, Crawler::dialect);
        Agent {
            name: token.to_owned().into(),
            alias: None,
            shorter_names: Vec::new(),
            fallbacks: &[],
            crawler: None,
            dialect,
        }
    }

    /// The same agent, reading files in `dialect`.
    #[must_use]
    pub fn with_dialect(self, dialect: Dialect) -> Self {
        Agent { dialect, ..self }
    }

    /// The agent's own token.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name under which it comes: an alias if it was given by one, or else its
    /// [`name`](Self::name).
    pub fn first_token(&self) -> &str {
        self.alias.unwrap_or(&self.name)
    }

    /// The tokens that it tries in order, before `*`.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        let shorter = self.shorter_names.iter().map(|&len| &self.name[..len]);
        let own = self.alias.into_iter().chain([self.name()]).chain(shorter);
        own.chain(self.fallbacks.iter().copied())
    }

    /// The same crawler under each of its aliases, unless it was given by one.
    pub fn under_aliases(&self) -> impl Iterator<Item = Agent> {
        let aliases = self.crawler.filter(|_| self.alias.is_none()).map(Crawler::aliases);
        let aliases = aliases.unwrap_or_default().iter();
        aliases.map(|&alias| Agent { alias: Some(alias), ..self.clone() })
    }

    /// Whether it obeys only groups that name it, as Google's AdsBot does.
    pub fn ignores_star(&self) -> bool {
        self.crawler.is_some_and(Crawler::ignores_star)
    }

    /// How it reads files.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The first thing that `find` has for the agent's names, with the token unless that is `*`.
    #[inline]
    pub(crate) fn choose<'a, T>(
        &'a self,
        find: impl Fn(Name<'a>) -> Option<T>,
    ) -> Option<(Option<&'a str>, T)> {
        let named = self
            .tokens()
            .find_map(|token| Some((Some(token), find(Name::Token(token.as_bytes()))?)));
        named.or_else(
            || if self.ignores_star() { None } else { Some((None, find(Name::Everyone)?)) },
        )
    }

    /// Its entry in the registry.
    pub fn crawler(&self) -> Option<&'static Crawler> {
        self.crawler
    }
}

impl From<&'static Crawler> for Agent {
    fn from(crawler: &'static Crawler) -> Self {
        Agent {
            name: crawler.token().into(),
            alias: None,
            shorter_names: Vec::new(),
            fallbacks: crawler.fallbacks(),
            crawler: Some(crawler),
            dialect: crawler.dialect(),
        }
    }
}
