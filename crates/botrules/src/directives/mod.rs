//! What robots meta tags, `X-Robots-Tag` and usage signals say, and where.
//!
//! ```
//! use botrules::Agent;
//! use botrules::directives::{self, Source, Value};
//!
//! let found = directives::in_header("X-Robots-Tag", "bingbot: ai-training:disallow, noindex");
//! assert_eq!((found[1].value(), found[1].source()), (&Value::NoIndex, Source::Header));
//! assert!(found[1].is_for(&Agent::new("bingbot")) && !found[1].is_for(&Agent::new("Googlebot")));
//! ```

mod tag;
pub(crate) mod usage;

pub use self::usage::Vocabulary;
use crate::{Agent, Rules, registry};

/// One thing that a site says about indexing or using its content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    value: Value,
    agent: Option<String>,
    source: Source,
    text: String,
    /// Whether its crawler is named before an earlier comma, where a joined line may have ended.
    #[cfg_attr(not(feature = "uses"), allow(dead_code))]
    pub(crate) is_after_comma: bool,
}

/// Where a [`Directive`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// In a response's header.
    Header,
    /// In a page's meta tag.
    Meta,
    /// In robots.txt, on this line.
    RobotsTxt(usize),
}

/// What a [`Directive`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// `all`, `index` or `follow`, which change nothing.
    Unrestricted,
    /// `noindex`, or the first half of `none`.
    NoIndex,
    /// `nofollow`, or the second half of `none`.
    NoFollow,
    /// `nosnippet`
    NoSnippet,
    /// `noarchive`
    NoArchive,
    /// `nocache`
    NoCache,
    /// `noimageindex`
    NoImageIndex,
    /// `notranslate`
    NoTranslate,
    /// `indexifembedded`
    IndexIfEmbedded,
    /// `noai`, a convention.
    NoAi,
    /// `noimageai`, a convention.
    NoImageAi,
    /// `max-snippet` in characters; `None` is unlimited.
    MaxSnippet(Option<u32>),
    /// `max-video-preview` in seconds; `None` is unlimited.
    MaxVideoPreview(Option<u32>),
    /// `max-image-preview`
    MaxImagePreview(ImagePreview),
    /// `unavailable_after`, with the date as written.
    UnavailableAfter(String),
    /// Bing's `ai-training` (unconfirmed): whether it is allowed.
    AiTraining(bool),
    /// Bing's `ai-grounding` (unconfirmed): whether it is allowed, to third parties too.
    AiGrounding(bool),
    /// One label of a `Content-Usage` or `Content-Signal`.
    #[non_exhaustive]
    Usage {
        /// Which of the two.
        vocabulary: Vocabulary,
        /// Such as `ai-train`, in lower case.
        label: String,
        /// Whether that use is allowed.
        is_allowed: bool,
    },
    /// TDMRep's `tdm-reservation`: whether text and data mining is reserved.
    TdmReservation(bool),
    /// A `tdm-reservation` that is neither 1 nor 0, and so states nothing.
    UnsetTdmReservation,
    /// Anything else, or a value that cannot be read. A later release may know it.
    Unknown,
}

crate::named_enum! {
    /// The largest preview of an image that may be shown.
    ImagePreview {
        /// No preview.
        None = "none",
        /// One of the default size.
        Standard = "standard",
        /// One as wide as the screen.
        Large = "large",
    }
}

impl Directive {
    /// What it says.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The crawler that a tag or header names; `None` where it names none.
    pub fn agent(&self) -> Option<&str> {
        self.agent.as_deref()
    }

    /// Where it stands.
    pub fn source(&self) -> Source {
        self.source
    }

    /// As it is written, such as `max-snippet:20`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether `agent` is to heed it.
    pub fn is_for(&self, agent: &Agent) -> bool {
        let is_named = |name| agent.tokens().any(|token| token.eq_ignore_ascii_case(name));
        self.agent().is_none_or(is_named)
    }
}

/// What one line of a response's headers says; nothing for most names.
///
/// Give each line by itself. Once joined with commas, a crawler's name would reach into the next.
pub fn in_header(name: &str, value: &str) -> Vec<Directive> {
    match &*name.trim().to_ascii_lowercase() {
        "x-robots-tag" => tag::read(value, None, Source::Header),
        "content-usage" => Vocabulary::ContentUsage.directives(value, Source::Header),
        "content-signal" => Vocabulary::ContentSignal.directives(value, Source::Header),
        "tdm-reservation" => vec![reservation(value, Source::Header)],
        _ => Vec::new(),
    }
}

/// What a meta tag with this `name` and `content` tells `agent`; nothing for most names.
///
/// It takes an agent, since only a crawler's own name tells its tag from `description` and the like.
pub fn in_meta(name: &str, content: &str, agent: &Agent) -> Vec<Directive> {
    let name = name.trim();
    if name.eq_ignore_ascii_case("tdm-reservation") {
        vec![reservation(content, Source::Meta)]
    } else if name.eq_ignore_ascii_case("robots") {
        tag::read(content, None, Source::Meta)
    } else if agent.tokens().any(|token| token.eq_ignore_ascii_case(name)) {
        tag::read(content, Some(name), Source::Meta)
    } else {
        Vec::new()
    }
}

/// The usage signals that a crawler's groups state for `path`: of each vocabulary, those with the
/// longest matching path.
pub fn in_robots_txt(rules: &Rules, path: impl AsRef<[u8]>) -> Vec<Directive> {
    let of = |vocabulary: &Vocabulary| {
        let statements = vocabulary.statements_for(rules, path.as_ref()).into_iter();
        let read =
            |(line, text): (_, String)| vocabulary.directives(&text, Source::RobotsTxt(line));
        Vec::from_iter(statements.flat_map(read))
    };
    Vocabulary::ALL.iter().flat_map(of).collect()
}

fn reservation(text: &str, source: Source) -> Directive {
    let value = match text.trim() {
        "1" => Value::TdmReservation(true),
        "0" => Value::TdmReservation(false),
        _ => Value::UnsetTdmReservation,
    };
    Directive { value, agent: None, source, text: text.trim().to_owned(), is_after_comma: false }
}

fn is_known_crawler(name: &str) -> bool {
    registry::find(name).is_some()
}
