//! May this URL be trained on, used for AI answers, or listed in search, and what says so?
//!
//! [`assess`] takes whatever [`Sources`] the caller has. It reports what a site says, which is no
//! legal advice.
//!
//! ```
//! use botrules::uses::{Position, Signal, Sources, Use, assess};
//! use botrules::{Agent, Robots};
//!
//! let robots = Robots::parse("User-agent: *\nContent-Signal: search=yes, ai-train=yes\nAllow: /");
//! let sources = Sources::new().robots(&robots).headers([("X-Robots-Tag", "noai")]);
//! let uses = assess("https://example.com/a", &Agent::new("MyBot"), &sources)?;
//!
//! assert_eq!(uses.position(Use::Training), Position::Reserved);
//! assert_eq!(uses.position(Use::Search), Position::Permitted);
//! let reason = uses.deciding(Use::Training).next().unwrap();
//! assert_eq!((reason.signal(), reason.text()), (Some(Signal::NoAi), "X-Robots-Tag: noai"));
//! # Ok::<(), botrules::UrlError>(())
//! ```

mod evidence;
mod html;
mod page;
mod records;
mod robots;
mod signal;
mod statement;
mod tdmrep;

use std::collections::{BTreeSet, HashSet};

use serde_core::ser::{Serialize, SerializeStruct, Serializer};

pub use self::evidence::{Evidence, Remark, Source};
use self::page::Response;
#[doc(hidden)]
pub use self::page::has_passed;
#[doc(hidden)]
pub use self::robots::{RobotsSignals, Tally};
#[doc(hidden)]
pub use self::signal::Signals;
pub use self::signal::{Maturity, Signal};
pub use self::tdmrep::TdmRep;
use crate::access::{Access, Ruling, Why};
use crate::{Agent, Robots, SplitUrl, UrlError};

crate::named_enum! {
    /// What content may be used for, once it is fetched.
    Use {
        /// Training AI models.
        Training = "training",
        /// Input from which an AI makes its answers, as in retrieval and grounding.
        AiAnswers = "ai_answers",
        /// A search engine's index and results.
        Search = "search",
    }
}

crate::named_enum! {
    /// What a site says about a [`Use`]. A reservation beats an unknown, and that a permission.
    #[derive(Default)]
    Position {
        /// The sources say nothing about it, which is no consent.
        #[default]
        Unstated = "unstated",
        /// A signal allows it, and nothing in the sources speaks against that.
        Permitted = "permitted",
        /// A source could not be read, and may hold a reservation.
        Unknown = "unknown",
        /// A signal refuses it.
        Reserved = "reserved",
    }
}

/// What the caller has about a URL. What is left out is not judged; for what could not be had, call
/// [`unread`](Self::unread).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sources<'a> {
    ruling: Option<Ruling<'a>>,
    tdmrep: Option<&'a TdmRep>,
    response: Response<'a>,
    unread: Vec<Evidence>,
    ignored: Signals,
}

impl<'a> Sources<'a> {
    /// No source yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The robots.txt of the URL's origin.
    pub fn robots(self, robots: &'a Robots) -> Self {
        self.ruling(Ruling::new(Access::Rules(robots), Why::Fetched))
    }

    /// As [`robots`](Self::robots), for any answer to a fetch: a file, none, or an outage.
    pub fn ruling(self, ruling: Ruling<'a>) -> Self {
        Sources { ruling: Some(ruling), ..self }
    }

    /// The origin's `/.well-known/tdmrep.json`.
    pub fn tdmrep(self, tdmrep: &'a TdmRep) -> Self {
        Sources { tdmrep: Some(tdmrep), ..self }
    }

    /// Adds the response's headers, each line by itself.
    pub fn headers(mut self, headers: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        self.response.headers.get_or_insert_default().extend(headers);
        self
    }

    /// Adds headers whose lines with one name may have been joined with commas, as many libraries do.
    ///
    /// It is then unknown whom `noai` is for in `X-Robots-Tag: googlebot: noindex, noai`.
    pub fn joined_headers(mut self, headers: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        self.response.are_joined = true;
        self.headers(headers)
    }

    /// The response's status, if that may not be 200. An error page says nothing of the content.
    pub fn status(mut self, status: u16) -> Self {
        self.response.status = Some(status);
        self
    }

    /// The page, or just its head.
    pub fn html(mut self, html: &'a str) -> Self {
        self.response.html = Some(html);
        self
    }

    /// Says that `source` could not be read, for a `cause` in the caller's words.
    pub fn unread(self, source: Source, cause: &str) -> Self {
        self.unread_for(source, Remark::Unreachable, cause)
    }

    /// As [`unread`](Self::unread), with another remark.
    #[doc(hidden)]
    pub fn unread_for(mut self, source: Source, remark: Remark, cause: &str) -> Self {
        self.unread.push(Evidence::unread(source, remark, cause));
        self
    }

    /// Leaves these kinds of signal out of the answer.
    pub fn ignore(self, signals: impl IntoIterator<Item = Signal>) -> Self {
        Sources { ignored: self.ignored.iter().chain(signals).collect(), ..self }
    }
}

/// What `sources` tell `agent` about the uses of `url`, which is absolute or a path.
pub fn assess(url: &str, agent: &Agent, sources: &Sources<'_>) -> Result<Assessment, UrlError> {
    let path = SplitUrl::parse(url)?.path();
    let mut evidence = Vec::new();
    if let Some(ruling) = &sources.ruling {
        RobotsSignals::new(ruling, agent, sources.ignored).gather(path, &mut evidence);
    }
    evidence.extend(sources.tdmrep.and_then(|tdmrep| tdmrep.evidence(path)));
    evidence.extend(sources.response.evidence(agent));
    evidence.extend(sources.unread.iter().cloned());
    tdmrep::mark_overridden(&mut evidence);

    let mut seen = HashSet::new();
    evidence.retain(|it| !it.is_among(sources.ignored) && seen.insert(it.clone()));
    let given = [
        (Source::RobotsTxt, sources.ruling.is_some()),
        (Source::TdmRep, sources.tdmrep.is_some()),
        (Source::Header, sources.response.headers.is_some()),
        (Source::Page, sources.response.html.is_some()),
    ];
    let is_read = |source| !evidence.iter().any(|it| it.source == source && it.is_unread());
    let read = given.into_iter().filter(|&(source, is_given)| is_given && is_read(source));
    Ok(Assessment { read: read.map(|(source, _)| source).collect(), evidence })
}

/// What a site says about the uses of one URL.
///
/// It is serialised as `training`, `ai_answers`, `search`, `read` and `evidence`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Assessment {
    evidence: Vec<Evidence>,
    read: BTreeSet<Source>,
}

impl Assessment {
    /// The answer for one use.
    pub fn position(&self, of: Use) -> Position {
        let least = if self.read.is_empty() { Position::Unknown } else { Position::Unstated };
        self.evidence.iter().map(|it| it.position(of)).fold(least, Position::max)
    }

    /// The evidence that gives the answer for a use, which is none if it is unstated.
    pub fn deciding(&self, of: Use) -> impl Iterator<Item = &Evidence> {
        let position = Some(self.position(of)).filter(|&it| it != Position::Unstated);
        self.evidence.iter().filter(move |it| Some(it.position(of)) == position)
    }

    /// All that was found, also what does not [count](Evidence::counts).
    pub fn evidence(&self) -> &[Evidence] {
        &self.evidence
    }

    /// The sources that were given and could be read. The answer covers no others.
    pub fn read(&self) -> impl Iterator<Item = Source> {
        self.read.iter().copied()
    }
}

impl Serialize for Assessment {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Assessment", Use::ALL.len() + 2)?;
        Use::ALL
            .iter()
            .try_for_each(|&it| fields.serialize_field(it.name(), &self.position(it)))?;
        fields.serialize_field("read", &self.read)?;
        fields.serialize_field("evidence", &self.evidence)?;
        fields.end()
    }
}
