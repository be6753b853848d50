//! One thing that bears on a use: what it says, and where.

use serde_core::ser::{Serialize, SerializeStruct, Serializer};

use super::{Position, Signal, Signals, Use};

/// So many characters of a site's text are kept.
const TEXT_LIMIT: usize = 300;

crate::named_enum! {
    /// Where signals stand.
    Source {
        /// The origin's robots.txt.
        RobotsTxt = "robots.txt",
        /// The origin's `/.well-known/tdmrep.json`.
        TdmRep = "tdmrep.json",
        /// The response's headers.
        Header = "header",
        /// The page's HTML.
        Page = "page",
    }
}

impl Source {
    /// The signals that can stand there.
    #[doc(hidden)]
    pub fn signals(self) -> Signals {
        use Signal::*;
        let has = |signal: &Signal| match signal {
            Disallow | TrainingCrawler | CommunityCrawler | AnswerCrawler | TrainingGroup => {
                self == Source::RobotsTxt
            }
            ContentUsage | ContentSignal => matches!(self, Source::RobotsTxt | Source::Header),
            NoAi | NoImageAi | NoIndex | NoSnippet | NoArchive | AiDirective => {
                matches!(self, Source::Header | Source::Page)
            }
            TdmRep => self != Source::RobotsTxt,
            Rsl => self != Source::TdmRep,
            Paywall => self == Source::Page,
        };
        Signal::ALL.iter().copied().filter(has).collect()
    }
}

crate::named_enum! {
    /// Why a piece of [`Evidence`] leaves a use unknown, or does not count.
    Remark {
        /// The source could not be fetched.
        Unreachable = "unreachable",
        /// The server answers with a refusal or a challenge in the source's place.
        Refused = "refused",
        /// The source was not requested, since robots.txt closes it.
        NotRequested = "not-requested",
        /// The source or the signal is not in the form that it must have.
        Malformed = "malformed",
        /// The source or the signal is past its size limit.
        TooLarge = "too-large",
        /// The terms are in a licence, which is not read.
        Licence = "licence",
        /// It is not clear which crawler is meant, as in header lines that were joined.
        Ambiguous = "ambiguous",
        /// It holds from a date, and the response has no `Date` to compare that with.
        Undated = "undated",
        /// It holds from a date that is still to come.
        NotYet = "not-yet",
        /// The signal's own specification puts another statement above it.
        Overridden = "overridden",
        /// It is for other crawlers.
        OtherCrawler = "other-crawler",
        /// Its label or value states nothing about these uses.
        NoMeaning = "no-meaning",
        /// It limits how much may be used, but does not refuse the use.
        Limit = "limit",
    }
}

/// One thing that bears on the uses of a URL.
///
/// It is serialised as `source`, `line`, `text`, `signal`, `maturity`, `confirmed`, `says`, `uses`,
/// `counts`, `crawlers` and `remark`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Evidence {
    pub(super) source: Source,
    pub(super) line: Option<usize>,
    pub(super) text: String,
    pub(super) signal: Option<Signal>,
    pub(super) says: Position,
    pub(super) uses: Vec<Use>,
    pub(super) crawlers: Vec<String>,
    pub(super) remark: Option<Remark>,
}

/// A place in a source, and what stands there.
#[derive(Clone, Copy)]
pub(super) struct Spot<'a> {
    pub source: Source,
    pub line: Option<usize>,
    pub text: &'a str,
}

impl Spot<'_> {
    /// Evidence about all the uses that `signal` can speak about.
    pub fn says(self, signal: Signal, says: Position) -> Evidence {
        Evidence { signal: Some(signal), uses: signal.uses().into(), says, ..self.blank() }
    }

    pub fn unknown(self, signal: Signal, remark: Remark) -> Evidence {
        self.says(signal, Position::Unknown).remarked(remark)
    }

    /// Evidence that is shown, although it states nothing.
    pub fn idle(self, signal: Signal, remark: Remark) -> Evidence {
        self.says(signal, Position::Unstated).about(&[]).remarked(remark)
    }

    fn blank(self) -> Evidence {
        Evidence {
            source: self.source,
            line: self.line,
            text: clipped(self.text),
            signal: None,
            says: Position::Unknown,
            uses: Use::ALL.into(),
            crawlers: Vec::new(),
            remark: None,
        }
    }
}

pub(super) fn clipped(text: &str) -> String {
    match text.char_indices().nth(TEXT_LIMIT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Evidence {
    /// That a source as a whole, or a part of it with any signal, could not be read.
    pub(super) fn unread(source: Source, remark: Remark, text: &str) -> Self {
        let unread = Spot { source, line: None, text }.blank().remarked(remark);
        if source == Source::TdmRep { unread.about(Signal::TdmRep.uses()) } else { unread }
    }

    pub(super) fn about(self, uses: &[Use]) -> Self {
        Evidence { uses: uses.into(), ..self }
    }

    pub(super) fn remarked(self, remark: Remark) -> Self {
        Evidence { remark: Some(remark), ..self }
    }

    pub(super) fn doubted(self) -> Self {
        Evidence { says: Position::Unknown, ..self }.remarked(Remark::Ambiguous)
    }

    pub(super) fn is_unread(&self) -> bool {
        self.signal.is_none()
    }

    /// Whether it can only be about these signals.
    pub(super) fn is_among(&self, signals: Signals) -> bool {
        match self.signal {
            Some(signal) => signals.contains(signal),
            None => self.source.signals().iter().all(|signal| signals.contains(signal)),
        }
    }

    /// Where it stands.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Its line in a file or page, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Up to 300 characters of what the site wrote, or of why the source could not be read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its kind; `None` if it is about a source that could not be read.
    pub fn signal(&self) -> Option<Signal> {
        self.signal
    }

    /// Whether its meaning was read in its owner's text, and not only in reports by others.
    pub fn is_confirmed(&self) -> bool {
        match self.signal {
            Some(Signal::ContentSignal) => self.source == Source::RobotsTxt,
            Some(Signal::ContentUsage) => self.uses != [Use::AiAnswers],
            signal => signal.is_none_or(Signal::is_confirmed),
        }
    }

    /// What it says about its [`uses`](Self::uses).
    pub fn says(&self) -> Position {
        self.says
    }

    /// The uses that it is about.
    pub fn uses(&self) -> &[Use] {
        &self.uses
    }

    /// The crawlers that it is for, where that is not all of them.
    pub fn crawlers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.crawlers.iter().map(String::as_str)
    }

    /// Why it leaves a use unknown, or does not count.
    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// Whether it is weighed in the answer.
    pub fn counts(&self) -> bool {
        self.says != Position::Unstated
            && !matches!(self.remark, Some(Remark::Overridden | Remark::OtherCrawler))
    }

    /// What it adds to the answer for a use.
    #[doc(hidden)]
    pub fn position(&self, of: Use) -> Position {
        if self.counts() && self.uses.contains(&of) { self.says } else { Position::Unstated }
    }
}

impl Serialize for Evidence {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_struct("Evidence", 11)?;
        fields.serialize_field("source", &self.source)?;
        fields.serialize_field("line", &self.line)?;
        fields.serialize_field("text", &self.text)?;
        fields.serialize_field("signal", &self.signal)?;
        fields.serialize_field("maturity", &self.signal.map(Signal::maturity))?;
        fields.serialize_field("confirmed", &self.signal.map(|_| self.is_confirmed()))?;
        fields.serialize_field("says", &self.says)?;
        fields.serialize_field("uses", &self.uses)?;
        fields.serialize_field("counts", &self.counts())?;
        fields.serialize_field("crawlers", &self.crawlers)?;
        fields.serialize_field("remark", &self.remark)?;
        fields.end()
    }
}
