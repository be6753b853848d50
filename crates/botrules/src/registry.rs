//! The crawlers that botrules knows, and what their operators say about them.
//!
//! The facts live in `data/` and are compiled in. A later release may add crawlers
//! and correct facts.
//!
//! ```
//! use botrules::registry::{self, Purpose};
//!
//! let gptbot = registry::find("gptbot").unwrap();
//! assert_eq!((gptbot.operator(), gptbot.purpose()), ("OpenAI", Purpose::AiTraining));
//! ```

use std::iter;
use std::sync::LazyLock;

use crate::Dialect;

static CURRENT: &[Crawler] = &include!(concat!(env!("OUT_DIR"), "/current.rs"));
static OTHERS: &[Crawler] = &include!(concat!(env!("OUT_DIR"), "/others.rs"));

/// Every robot whose name starts with one of these falls back on it, known to us or not.
const FAMILY_TOKENS: &[&str] = &["Yandex"];

/// The crawlers that are in use, grouped by purpose. Choices such as "everyone" mean these.
pub fn crawlers() -> &'static [Crawler] {
    CURRENT
}

/// The [`crawlers`], and then the [retired](Crawler::is_retired) and
/// [community-listed](Crawler::is_community_listed) ones.
pub fn all() -> impl Iterator<Item = &'static Crawler> + Clone {
    CURRENT.iter().chain(OTHERS)
}

/// The [`crawlers`], and with `community` the community-listed ones too.
pub fn selectable(community: bool) -> impl Iterator<Item = &'static Crawler> + Clone {
    let others = if community { OTHERS } else { &[] };
    CURRENT.iter().chain(others.iter().filter(|crawler| crawler.community_listed))
}

/// The crawler among [`all`] with this token or alias, in any letter case.
/// [`Agent::new`](crate::Agent::new) also takes a whole User-Agent header.
pub fn find(token: &str) -> Option<&'static Crawler> {
    find_name(token).map(|(_, crawler)| crawler)
}

/// A name under which a crawler can come, and that crawler.
pub(crate) type Known = (&'static str, &'static Crawler);

pub(crate) fn find_name(name: &str) -> Option<Known> {
    names_with_initial_of(name).iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).copied()
}

/// The names that start with the same letter as `text`.
pub(crate) fn names_with_initial_of(text: &str) -> &'static [Known] {
    fn initial(text: &str) -> usize {
        text.bytes().next().map_or(0, |byte| usize::from(byte % 32))
    }
    static NAMES: LazyLock<[Vec<Known>; 32]> = LazyLock::new(|| {
        let mut names: [Vec<_>; 32] = Default::default();
        for crawler in all() {
            crawler.names().for_each(|name| names[initial(name)].push((name, crawler)));
        }
        names
    });
    &NAMES[initial(text)]
}

/// The family token on which a robot with this name falls back, if there is one.
pub(crate) fn family_of(name: &str) -> &'static [&'static str] {
    let is_of = |family: &&[&str]| {
        let start = name.get(..family[0].len()).filter(|start| start.len() < name.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(family[0]))
    };
    FAMILY_TOKENS.chunks(1).find(is_of).unwrap_or_default()
}

crate::named_enum! {
    /// What a crawler fetches pages for.
    Purpose {
        /// A search engine's index.
        Search = "search",
        /// Training AI models.
        AiTraining = "ai-training",
        /// An index from which an AI assistant answers.
        AiSearch = "ai-search",
        /// An AI assistant's fetch at a user's request.
        AiUser = "ai-user",
        /// Checking advertisements and shop listings.
        Ads = "ads",
        /// Another service, such as feeds or abuse checks.
        Service = "service",
        /// Link indexes and site audits.
        Seo = "seo",
        /// Web archives.
        Archive = "archive",
        /// Link previews.
        Preview = "preview",
    }
}

crate::named_enum! {
    /// What an operator says to a question such as "does it obey robots.txt?". Not a measurement.
    Stance {
        /// It does.
        Yes = "yes",
        /// Not always: it may not, usually does not, or leaves it to its users.
        Partly = "partly",
        /// It does not.
        No = "no",
        /// No statement is known.
        Unknown = "unknown",
    }
}

/// A crawler, or a token that only controls what another crawler's fetches are used for.
#[derive(Debug, PartialEq, Eq)]
pub struct Crawler {
    token: &'static str,
    aliases: &'static [&'static str],
    operator: &'static str,
    purpose: Purpose,
    description: &'static str,
    description_de: &'static str,
    fallbacks: &'static [&'static str],
    ignores_star: bool,
    obeys: Stance,
    crawl_delay: Stance,
    dialect: Dialect,
    sends_token: bool,
    retired: bool,
    successor: Option<&'static str>,
    community_listed: bool,
    ordinary_word: bool,
    reverse_dns_for_ipv6: bool,
    reverse_dns: &'static [&'static str],
    address_lists: &'static [&'static str],
    page: Option<&'static str>,
    confirmed: bool,
    unconfirmed: &'static [&'static str],
    checked: &'static str,
}

impl Crawler {
    /// Its name in `User-agent` lines.
    pub fn token(&self) -> &'static str {
        self.token
    }

    /// Who runs it.
    pub fn operator(&self) -> &'static str {
        self.operator
    }

    /// What it fetches pages for.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Its job in a few words.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Its [description](Crawler::description) in German.
    #[doc(hidden)]
    pub fn description_de(&self) -> &'static str {
        self.description_de
    }

    /// The tokens that it tries in order where no group names it, before `*`.
    pub fn fallbacks(&self) -> &'static [&'static str] {
        self.fallbacks
    }

    /// Whether `User-agent: *` does not apply to it.
    pub fn ignores_star(&self) -> bool {
        self.ignores_star
    }

    /// Whether its operator says that it obeys robots.txt.
    pub fn obeys(&self) -> Stance {
        self.obeys
    }

    /// Whether its operator says that it does not, or not always.
    pub fn may_ignore_robots_txt(&self) -> bool {
        matches!(self.obeys, Stance::No | Stance::Partly)
    }

    /// Whether it is nobody's crawler, but a draft's name for a group: `__usage_ai-training`.
    pub fn is_draft(&self) -> bool {
        self.token.starts_with("__")
    }

    /// Whether it is one of the crawlers with one of these purposes, which a draft is not.
    pub fn serves(&self, purposes: &[Purpose]) -> bool {
        purposes.contains(&self.purpose) && !self.is_draft()
    }

    /// Whether its operator says that it heeds `Crawl-delay`.
    pub fn crawl_delay(&self) -> Stance {
        self.crawl_delay
    }

    /// How it is taken to read files: as Google does for Google's crawlers, else by the standard.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether its token appears in requests. That of `Google-Extended`, for one, never does.
    pub fn sends_token(&self) -> bool {
        self.sends_token
    }

    /// The reverse DNS names of its addresses, in which `*` stands for any run.
    pub fn reverse_dns(&self) -> &'static [&'static str] {
        self.reverse_dns
    }

    /// Whether `address` would have one of the [`reverse_dns`](Self::reverse_dns) names if it were
    /// the crawler's. Some operators name only their IPv4 addresses.
    pub fn has_reverse_dns_for(&self, address: std::net::IpAddr) -> bool {
        !self.reverse_dns.is_empty() && (address.is_ipv4() || self.reverse_dns_for_ipv6)
    }

    /// The URLs at which its operator publishes its addresses.
    pub fn address_lists(&self) -> &'static [&'static str] {
        self.address_lists
    }

    /// The operator's page about it.
    pub fn page(&self) -> Option<&'static str> {
        self.page
    }

    /// Whether token, purpose and stance were read in the operator's own text.
    pub fn is_confirmed(&self) -> bool {
        self.confirmed
    }

    /// The facts that only third parties report, by the names of their methods here.
    pub fn unconfirmed_facts(&self) -> &'static [&'static str] {
        self.unconfirmed
    }

    /// The month in which the facts were last checked, such as `2026-12`.
    pub fn checked(&self) -> &'static str {
        self.checked
    }

    /// Its other names in User-Agent headers.
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Every name under which it can come: its token, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        iter::once(self.token).chain(self.aliases.iter().copied())
    }

    /// Whether its operator no longer uses the name, or disowns it.
    pub fn is_retired(&self) -> bool {
        self.retired
    }

    /// The crawler that took this one's place, and is reported to obey its groups. That is
    /// unconfirmed, so only [`fallbacks`](Self::fallbacks) decide verdicts.
    pub fn successor(&self) -> Option<&'static Crawler> {
        self.successor.and_then(find)
    }

    /// Whether the name is known from a community's list of AI crawlers, not from an operator.
    pub fn is_community_listed(&self) -> bool {
        self.community_listed
    }

    /// Whether its token is a word such as `Code`, which says nothing about who sent a request.
    pub fn is_ordinary_word(&self) -> bool {
        self.ordinary_word
    }
}
