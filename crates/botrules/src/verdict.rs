use crate::Rule;

/// Whether a crawler may fetch a URL, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Verdict<'a> {
    is_allowed: bool,
    reason: Reason<'a>,
}

/// What decided a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason<'a> {
    /// The longest rule that matches; on a tie an `Allow`, and then the first.
    Rule(Rule<'a>),
    /// A group applies, but none of its rules matches.
    NoMatchingRule,
    /// No group applies to the crawler.
    NoGroup,
    /// RFC 9309 always allows `/robots.txt` itself.
    RobotsTxt,
}

impl Reason<'_> {
    /// `rule`, `no-matching-rule`, `no-group` or `robots-txt`.
    pub fn name(self) -> &'static str {
        match self {
            Reason::Rule(_) => "rule",
            Reason::NoMatchingRule => "no-matching-rule",
            Reason::NoGroup => "no-group",
            Reason::RobotsTxt => "robots-txt",
        }
    }
}

impl<'a> Verdict<'a> {
    pub(crate) fn new(is_allowed: bool, reason: Reason<'a>) -> Self {
        Verdict { is_allowed, reason }
    }

    /// Whether the URL may be fetched.
    #[inline]
    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// The rule that decided, or why none did.
    pub fn reason(&self) -> Reason<'a> {
        self.reason
    }

    /// The rule that decided.
    pub fn rule(&self) -> Option<Rule<'a>> {
        match self.reason {
            Reason::Rule(rule) => Some(rule),
            _ => None,
        }
    }
}
