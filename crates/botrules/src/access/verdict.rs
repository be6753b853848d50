//! From a ruling to the verdict on one URL.

use super::{Access, Ruling, Why};
use crate::{Reason, Robots, Rule, Rules};

/// What a [`Ruling`] says to one crawler. It owns its data, and is cheap to clone.
///
/// ```
/// use botrules::access::{Outcome, Policy, Why};
/// use botrules::{Agent, Dialect};
///
/// let ruling = Policy::new(Dialect::Rfc9309).first_ruling(&Outcome::Unreachable);
/// let verdict = ruling.for_agent(&Agent::new("MyBot")).check_path("/shop/");
/// assert_eq!((verdict.is_allowed(), verdict.why()), (false, Why::Unreachable));
/// ```
#[derive(Clone, Debug)]
pub struct AgentRuling {
    /// The rules in force, or else the access that holds for every URL.
    rules: Result<Rules, Access<'static>>,
    why: Why,
}

impl Ruling<'_> {
    /// As [`for_agent`](Self::for_agent), for a caller that keeps its agents' rules.
    #[doc(hidden)]
    pub fn resolved_by(&self, rules_of: impl FnOnce(&Robots) -> Rules) -> AgentRuling {
        let rules = match self.access {
            Access::AllowAll => Err(Access::AllowAll),
            Access::DisallowAll => Err(Access::DisallowAll),
            Access::Rules(robots) => Ok(rules_of(robots)),
        };
        AgentRuling { rules, why: self.why }
    }
}

/// The ruling of a file that was fetched, or read from disk.
impl From<Rules> for AgentRuling {
    fn from(rules: Rules) -> Self {
        AgentRuling { rules: Ok(rules), why: Why::Fetched }
    }
}

impl AgentRuling {
    /// The verdict on a path, which is read as by [`Rules::check_path`].
    #[inline]
    pub fn check_path(&self, path: &str) -> Verdict {
        let (is_allowed, basis) = match &self.rules {
            Err(access) => (access.settles(path) == Some(true), Basis::NoFile),
            Ok(rules) => {
                let verdict = rules.check_path(path);
                let basis = match verdict.reason() {
                    Reason::Rule(rule) => Basis::Rule(rules.robots().clone(), rule.entry),
                    Reason::NoMatchingRule => Basis::NoRule(Reason::NoMatchingRule),
                    Reason::NoGroup => Basis::NoRule(Reason::NoGroup),
                    Reason::RobotsTxt => Basis::NoRule(Reason::RobotsTxt),
                };
                (verdict.is_allowed(), basis)
            }
        };
        Verdict { is_allowed, why: self.why, basis }
    }

    /// What may be crawled.
    pub fn access(&self) -> Access<'_> {
        self.rules.as_ref().map_or_else(|access| *access, |rules| Access::Rules(rules.robots()))
    }

    /// The crawler's rules, if a file is in force.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref().ok()
    }

    /// Whether a file decides, its absence, or an outage.
    pub fn why(&self) -> Why {
        self.why
    }
}

/// Whether a crawler may fetch a URL, given what the server answered for robots.txt.
///
/// It owns its data. It is serialised as `verdict` (`allow` or `disallow`), `why`, `line` and `rule`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verdict {
    is_allowed: bool,
    why: Why,
    basis: Basis,
}

#[derive(Clone, Debug)]
enum Basis {
    /// The file, and the deciding rule's place among its records.
    Rule(Robots, usize),
    NoRule(Reason<'static>),
    NoFile,
}

impl Verdict {
    /// Whether the URL may be fetched.
    #[inline]
    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// `allow` or `disallow`.
    pub fn name(&self) -> &'static str {
        if self.is_allowed { "allow" } else { "disallow" }
    }

    /// Whether a file decided, its absence, or an outage.
    pub fn why(&self) -> Why {
        self.why
    }

    /// What in the file decided, if one is in force.
    pub fn reason(&self) -> Option<Reason<'_>> {
        match &self.basis {
            Basis::Rule(robots, entry) => Some(Reason::Rule(Rule::new(&robots.0, *entry))),
            Basis::NoRule(reason) => Some(*reason),
            Basis::NoFile => None,
        }
    }

    /// The rule that decided.
    pub fn rule(&self) -> Option<Rule<'_>> {
        match self.reason()? {
            Reason::Rule(rule) => Some(rule),
            _ => None,
        }
    }
}

#[cfg(feature = "serde")]
impl serde_core::Serialize for Verdict {
    fn serialize<S: serde_core::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        use serde_core::ser::SerializeStruct;

        let mut fields = to.serialize_struct("Verdict", 4)?;
        fields.serialize_field("verdict", self.name())?;
        fields.serialize_field("why", &self.why)?;
        fields.serialize_field("line", &self.rule().map(|rule| rule.line()))?;
        fields.serialize_field("rule", &self.rule().map(|rule| rule.text()).as_deref())?;
        fields.end()
    }
}
