use std::fmt;

use crate::matcher::Rank;
use crate::{Rule, Rules};

/// Whether a crawler may fetch a URL, and why.
#[derive(Clone, Copy)]
#[must_use]
pub struct Verdict<'a> {
    // Two words are returned in registers, and most callers never ask for the reason.
    rules: &'a Rules,
    best: Option<Rank>,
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
    #[inline]
    pub(crate) fn new(rules: &'a Rules, best: Option<Rank>) -> Self {
        Verdict { rules, best }
    }

    /// Whether the URL may be fetched.
    #[inline]
    pub fn is_allowed(&self) -> bool {
        self.best.is_none_or(Rank::is_allow)
    }

    /// The rule that decided, or why none did.
    #[inline]
    pub fn reason(&self) -> Reason<'a> {
        match self.best {
            Some(Rank::EXEMPTION) => Reason::RobotsTxt,
            Some(rank) => Reason::Rule(self.rules.rule(rank.entry())),
            None if self.rules.matcher.groups.is_empty() => Reason::NoGroup,
            None => Reason::NoMatchingRule,
        }
    }

    /// The rule that decided.
    #[inline]
    pub fn rule(&self) -> Option<Rule<'a>> {
        match self.reason() {
            Reason::Rule(rule) => Some(rule),
            _ => None,
        }
    }
}

/// The reason settles whether the URL is allowed.
impl<'a> PartialEq for Verdict<'a> {
    fn eq(&self, other: &Self) -> bool {
        self.reason() == other.reason()
    }
}

impl<'a> Eq for Verdict<'a> {}

impl<'a> fmt::Debug for Verdict<'a> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (is_allowed, reason) = (self.is_allowed(), self.reason());
        f.debug_struct("Verdict").field("is_allowed", &is_allowed).field("reason", &reason).finish()
    }
}
