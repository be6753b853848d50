//! The kinds of signal, and how settled each is.

use super::Use;

crate::named_enum! {
    /// A way in which sites say what their content may be used for.
    Signal {
        /// robots.txt closes the URL to the crawler that asks.
        Disallow = "disallow",
        /// robots.txt closes it to a known training crawler, by name or under `*`.
        TrainingCrawler = "training-crawler",
        /// robots.txt closes it by name to a crawler that only a community lists as one for training.
        CommunityCrawler = "community-crawler",
        /// robots.txt closes it to a known crawler for AI search or for an AI assistant's users.
        AnswerCrawler = "answer-crawler",
        /// A rule in the group `__usage_ai-training`.
        TrainingGroup = "training-group",
        /// `Content-Usage`, in robots.txt or a header.
        ContentUsage = "content-usage",
        /// `Content-Signal`, in robots.txt or a header.
        ContentSignal = "content-signal",
        /// A reservation of text and data mining, in `tdmrep.json`, a header or a meta tag.
        TdmRep = "tdmrep",
        /// `noai`
        NoAi = "noai",
        /// `noimageai`, which is about images only.
        NoImageAi = "noimageai",
        /// `noindex`, `none` and `unavailable_after`
        NoIndex = "noindex",
        /// `nosnippet` and `max-snippet`
        NoSnippet = "nosnippet",
        /// `noarchive` and `nocache`
        NoArchive = "noarchive",
        /// Bing's `ai-training` and `ai-grounding`.
        AiDirective = "ai-directive",
        /// `isAccessibleForFree: false` in JSON-LD.
        Paywall = "paywall",
        /// An RSL licence, whose terms are not read.
        Rsl = "rsl",
    }
}

crate::named_enum! {
    /// What stands behind a [`Signal`].
    Maturity {
        /// RFC 9309.
        Standard = "standard",
        /// A published specification that no standards body has adopted.
        Specification = "specification",
        /// An IETF draft, which may change or lapse.
        Draft = "draft",
        /// The word of the crawlers' operators.
        Vendor = "vendor",
        /// Common practice.
        Convention = "convention",
    }
}

impl Signal {
    /// What stands behind it.
    pub fn maturity(self) -> Maturity {
        use Signal::*;
        match self {
            Disallow => Maturity::Standard,
            TdmRep | Rsl => Maturity::Specification,
            TrainingGroup | ContentUsage => Maturity::Draft,
            CommunityCrawler | ContentSignal | NoAi | NoImageAi => Maturity::Convention,
            TrainingCrawler | AnswerCrawler | NoIndex | NoSnippet | NoArchive | AiDirective
            | Paywall => Maturity::Vendor,
        }
    }

    pub(super) fn is_confirmed(self) -> bool {
        use Signal::*;
        !matches!(self, CommunityCrawler | TrainingGroup | AiDirective | Rsl)
    }

    /// The uses that it can speak about.
    pub fn uses(self) -> &'static [Use] {
        use Signal::*;
        match self {
            Disallow | ContentUsage | ContentSignal | Rsl => Use::ALL,
            TdmRep | NoAi | NoImageAi | NoArchive | AiDirective => &[Use::Training, Use::AiAnswers],
            TrainingCrawler | CommunityCrawler | TrainingGroup => &[Use::Training],
            AnswerCrawler | NoSnippet | Paywall => &[Use::AiAnswers],
            NoIndex => &[Use::Search],
        }
    }
}

/// A set of signals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signals(u32);

impl Signals {
    /// Whether `signal` is among them.
    pub fn contains(self, signal: Signal) -> bool {
        self.0 >> signal as u32 & 1 == 1
    }

    /// Adds `signal`.
    pub fn insert(&mut self, signal: Signal) {
        self.0 |= 1 << signal as u32;
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each of them, in the order of [`Signal::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Signal> {
        Signal::ALL.iter().copied().filter(move |&signal| self.contains(signal))
    }
}

impl FromIterator<Signal> for Signals {
    fn from_iter<I: IntoIterator<Item = Signal>>(signals: I) -> Self {
        let mut set = Signals::default();
        signals.into_iter().for_each(|signal| set.insert(signal));
        set
    }
}
