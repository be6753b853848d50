//! What a site's owner wants, as typed.

use std::collections::BTreeMap;

use botrules::named_enum;
use botrules::registry::Purpose;
use serde::Deserialize;

use crate::Preset;
use crate::config::{by_name, by_purpose, one_or_many, optional_number};

named_enum! {
    /// Whether a site is open or closed, but for the paths that are listed.
    DefaultAccess {
        /// All is open but the closed paths.
        Allow = "allow",
        /// All is closed but the open paths.
        Block = "block",
    }
}

named_enum! {
    /// How some crawlers are treated.
    Treatment {
        /// No group is written, so they follow `*`.
        Inherit = "inherit",
        /// The whole site is closed to them.
        Block = "block",
        /// The site is open to them, but for the closed paths.
        Allow = "allow",
    }
}

/// What a robots.txt is to say. Texts are taken as people type them; see [`generate`](crate::generate).
///
/// The wish for one crawler beats that for its purpose, which beats [`ai`](Self::ai).
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Wishes {
    /// Checked by [`Wishes::from_toml`].
    version: Option<i64>,
    /// What holds for paths that are not listed. `None` leaves it to the preset or the old file.
    #[serde(deserialize_with = "by_name")]
    pub default: Option<DefaultAccess>,
    /// The rules of a kind of site, to which the others are added.
    #[serde(deserialize_with = "by_name")]
    pub preset: Option<Preset>,
    /// The closed paths.
    #[serde(deserialize_with = "one_or_many")]
    pub disallow: Vec<String>,
    /// The open paths.
    #[serde(deserialize_with = "one_or_many")]
    pub allow: Vec<String>,
    /// Trap paths, which must be closed to every crawler without exception.
    #[serde(deserialize_with = "one_or_many")]
    pub honeypots: Vec<String>,
    /// The URLs of sitemaps.
    #[serde(deserialize_with = "one_or_many")]
    pub sitemaps: Vec<String>,
    /// The seconds between two requests.
    #[serde(deserialize_with = "optional_number")]
    pub crawl_delay: Option<String>,
    /// How the AI crawlers in the registry are treated.
    #[serde(deserialize_with = "by_name")]
    pub ai: Option<Treatment>,
    /// How the crawlers with a purpose are treated.
    #[serde(deserialize_with = "by_purpose")]
    pub purposes: BTreeMap<Purpose, Treatment>,
    /// Whether [`ai`](Self::ai) and [`purposes`](Self::purposes) take in the community-listed names.
    pub community: bool,
    /// The wishes for single crawlers, by name or User-Agent header.
    pub agents: BTreeMap<String, AgentWishes>,
    /// The values of `Content-Signal` lines, such as `search=yes, ai-train=no`.
    #[serde(deserialize_with = "one_or_many")]
    pub content_signal: Vec<String>,
    /// The values of the draft's `Content-Usage` lines, such as `train-ai=n`.
    #[serde(deserialize_with = "one_or_many")]
    pub content_usage: Vec<String>,
    /// What the draft's `__usage_ai-training` group says.
    #[serde(deserialize_with = "by_name")]
    pub training_group: Option<Treatment>,
}

/// The wishes for one crawler. The shared rules are repeated for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct AgentWishes {
    /// How it is treated. `None` leaves that to its purpose.
    #[serde(deserialize_with = "by_name")]
    pub access: Option<Treatment>,
    /// Further closed paths.
    #[serde(deserialize_with = "one_or_many")]
    pub disallow: Vec<String>,
    /// Further open paths.
    #[serde(deserialize_with = "one_or_many")]
    pub allow: Vec<String>,
    /// Its own seconds between two requests.
    #[serde(deserialize_with = "optional_number")]
    pub crawl_delay: Option<String>,
}

impl Wishes {
    /// The wishes for the crawler with this name, in any letter case; at first none.
    pub fn agent(&mut self, name: &str) -> &mut AgentWishes {
        let known = self.agents.keys().find(|known| known.eq_ignore_ascii_case(name));
        self.agents.entry(known.map_or(name, String::as_str).to_owned()).or_default()
    }
}
