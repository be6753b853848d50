use botrules_report::html::Tone;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// What has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A site has given its first answer.
    New,
    /// The file has another text, which is proved to mean the same.
    Edited,
    /// A verdict or another record has changed.
    Changed,
    /// The file has been unreachable for some rounds.
    Failing,
    /// It is reachable again.
    Recovered,
    /// It answers 4xx where it had rules.
    Gone,
    /// An expectation or a key URL no longer holds.
    PromiseBroken,
    /// It holds again.
    PromiseKept,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Kind; 8] = {
        use Kind::*;
        [New, Edited, Changed, Failing, Recovered, Gone, PromiseBroken, PromiseKept]
    };

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Kind::New => "new",
            Kind::Edited => "edited",
            Kind::Changed => "changed",
            Kind::Failing => "failing",
            Kind::Recovered => "recovered",
            Kind::Gone => "gone",
            Kind::PromiseBroken => "promise-broken",
            Kind::PromiseKept => "promise-kept",
        }
    }

    /// Whether somebody is told.
    pub fn alerts(self) -> bool {
        !matches!(self, Kind::New | Kind::Edited)
    }
}

botrules::named_enum! {
    /// How much harm an event can do. The end of a trouble has the rank of its start, so that it
    /// reaches the same people.
    Rank {
        /// No verdict changes, and no sitemap is lost.
        Low = "low",
        /// Something changes for crawlers, but Google and Bing lose nothing.
        Medium = "medium",
        /// Google or Bing lose URLs, the file is gone or failing, or a promise is broken.
        High = "high",
        /// The site is closed to Google or Bing.
        Critical = "critical",
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        const NAMES: &[&str] = &["low", "medium", "high", "critical"];
        let name = String::deserialize(from)?;
        Rank::from_name(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, NAMES))
    }
}

/// Something that happened to a site, in that site's language. Its texts hold no control character.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    /// The same in each attempt to deliver it, and different in each state.
    pub id: String,
    /// When it was seen.
    pub time: Timestamp,
    /// The site's name, or else its origin. It is `*` for our own network.
    pub site: String,
    /// The site's origin.
    pub url: Option<String>,
    /// What has happened.
    pub kind: Kind,
    /// How much it matters.
    pub rank: Rank,
    /// Whether somebody is told.
    pub alerts: bool,
    /// All of it in one line.
    pub summary: String,
    /// What it means, in sentences.
    pub details: Vec<String>,
    /// The first lines of the file that went and came.
    pub lines: Vec<String>,
    /// The number of the site's version that it brought.
    pub version: Option<u64>,
}

impl Event {
    /// The summary without the site at its start.
    pub(crate) fn headline(&self) -> &str {
        // A name may have a colon in it, and a host with its port has no space after that.
        let rest = self.summary.strip_prefix(&self.site).unwrap_or(&self.summary);
        rest.split_once(": ").map_or(rest, |(_, headline)| headline)
    }

    /// Whether it is good news or bad, and how bad.
    pub fn tone(&self) -> Tone {
        match (self.kind, self.rank) {
            (Kind::New | Kind::Edited, _) => Tone::Neutral,
            (Kind::Recovered | Kind::PromiseKept, _) => Tone::Good,
            (_, Rank::High | Rank::Critical) => Tone::Bad,
            _ => Tone::Doubtful,
        }
    }
}
