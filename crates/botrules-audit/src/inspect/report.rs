//! What an inspection finds.

use botrules::access::Verdict;
use botrules::named_enum;
use botrules::uses::{Evidence, Position, Signal, Source, Use};
use serde::Serialize;

named_enum! {
    /// Whether a URL may be crawled, or indexed.
    Conclusion {
        /// It may.
        Allow = "allow",
        /// It may not.
        Disallow = "disallow",
        /// What would tell could not be read.
        Unknown = "unknown",
    }
}

named_enum! {
    /// Why a URL may be indexed or not.
    IndexReason {
        /// The page was read, and nothing in it or its headers forbids that.
        NoObjection = "no-objection",
        /// It is no web page, and nothing in its headers forbids that.
        HeadersOnly = "headers-only",
        /// A `noindex`, or an `unavailable_after` that is past.
        NoIndex = "noindex",
        /// The status says that there is no page.
        NoPage = "no-page",
        /// The page was not requested. Search engines may list a closed URL without its content.
        NotRequested = "not-requested",
        /// The server fails or refuses this client, or a part of the page could not be read.
        Unread = "unread",
    }
}

impl IndexReason {
    pub(super) fn conclusion(self) -> Conclusion {
        match self {
            IndexReason::NoObjection | IndexReason::HeadersOnly => Conclusion::Allow,
            IndexReason::NoIndex | IndexReason::NoPage => Conclusion::Disallow,
            IndexReason::NotRequested | IndexReason::Unread => Conclusion::Unknown,
        }
    }
}

/// The inspections of many URLs.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct InspectReport {
    /// The crawler whose conclusions they are.
    pub agent: String,
    /// In the order in which the URLs were given.
    pub urls: Vec<Inspection>,
    /// The kinds of signal that were left out.
    pub ignored: Vec<Signal>,
    /// Whether the work was stopped, so that URLs are missing.
    pub partial: bool,
    /// What no inspection looks at, in a sentence.
    pub not_covered: String,
}

/// All that a crawler would conclude about one URL.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Inspection {
    /// The URL as it was given.
    pub url: String,
    /// Whether robots.txt allows it, and each URL that it redirects to.
    pub crawl: Conclusion,
    /// Whether the page at the [final URL](Self::final_url) may be indexed.
    pub index: Conclusion,
    /// What the site says about training AI models on it.
    pub training: Position,
    /// What it says about AI answers.
    pub ai_answers: Position,
    /// What it says about search.
    pub search: Position,
    /// The verdict on the first URL that is closed, or else on the last.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The reason for [`index`](Self::index).
    pub index_reason: IndexReason,
    /// The last URL that was judged.
    pub final_url: String,
    /// Its status, if it was requested and answered.
    pub status: Option<u16>,
    /// Why there is no page, other than a status or a closed URL.
    pub failure: Option<String>,
    /// The URL that the page names as its canonical one.
    pub canonical: Option<String>,
    /// Any further ones. Search engines may then ignore them all.
    pub other_canonicals: Vec<String>,
    /// The URL itself, and then each that it redirects to.
    pub hops: Vec<Hop>,
    /// The sources of signals that were read.
    pub read: Vec<Source>,
    /// What bears on the uses.
    pub evidence: Vec<SiteEvidence>,
}

impl Inspection {
    /// The answer for one use.
    #[doc(hidden)]
    pub fn position(&self, of: Use) -> Position {
        let positions = self.evidence.iter().map(|it| it.evidence.position(of));
        positions.max().unwrap_or(Position::Unstated)
    }
}

/// One URL on the way to a page, judged by its own origin's robots.txt.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hop {
    /// The URL as it is requested.
    pub url: String,
    /// The crawler's verdict.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// How the fetch of robots.txt ended, if not with a file.
    pub robots_failure: Option<String>,
    /// Whether it was requested.
    pub requested: bool,
    /// The status, if there is an answer.
    pub status: Option<u16>,
}

/// A piece of evidence, with the URL that it is about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SiteEvidence {
    /// The final URL, or one that redirects to it.
    pub url: String,
    /// What is said, and where.
    #[serde(flatten)]
    pub evidence: Evidence,
}
