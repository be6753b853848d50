pub(crate) mod header;

use std::borrow::Cow;

use crate::Dialect;
use crate::dialect::Name;
use crate::registry::{self, Crawler};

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
    crawler: Option<&'static Crawler>,
    dialect: Dialect,
}

impl Agent {
    /// The agent with this name or this whole User-Agent header.
    ///
    /// One that the [`registry`] knows has its fallbacks and dialect from there. An unknown name
    /// is a plain token, and an unknown header gives its product token.
    pub fn new(name_or_header: &str) -> Self {
        match header::identify(name_or_header.trim()) {
            Ok((name, crawler)) => {
                Agent { alias: (name != crawler.token()).then_some(name), ..crawler.into() }
            }
            Err(token) => Self::token(token),
        }
    }

    /// The agent that answers to exactly this token, in any letter case, and otherwise to `*`.
    ///
    /// It has no fallbacks. The token of one of Google's crawlers still means Google's dialect.
    pub fn token(token: &str) -> Self {
        let dialect = registry::find(token).map_or(Dialect::Rfc9309, Crawler::dialect);
        Agent { name: token.to_owned().into(), alias: None, crawler: None, dialect }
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

    /// The tokens that it tries in order, before `*`.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        let fallbacks = self.crawler.map_or(&[][..], Crawler::fallbacks);
        self.alias.into_iter().chain([self.name()]).chain(fallbacks.iter().copied())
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
            crawler: Some(crawler),
            dialect: crawler.dialect(),
        }
    }
}
