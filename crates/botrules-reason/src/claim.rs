use botrules::{Dialect, Rules, engine};

use crate::budget::{Budget, Undecided};
use crate::glob::Glob;
use crate::search::{self, Query, RuleSet};
use crate::witness::ROBOTS_TXT;
use crate::{Openness, Witness};

/// That every URL which matches a pattern is open, or closed, except those of other patterns.
///
/// Patterns are written as in robots.txt: they match from the start, with `*` and a final `$`.
///
/// ```
/// use botrules::{Agent, Robots};
/// use botrules_reason::{Claim, Proof};
///
/// let robots = Robots::parse("User-agent: *\nDisallow: /p/\nAllow: /*.css");
/// let rules = robots.rules_for(&Agent::new("Googlebot"));
///
/// let claim = Claim::closed("/p/")?;
/// assert!(matches!(claim.prove(&rules), Proof::Fails(witness) if witness.path == "/p/page.css"));
/// assert_eq!(claim.except("/*.css")?.prove(&rules), Proof::Holds);
/// # Ok::<(), botrules_reason::PatternError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Claim {
    is_open: bool,
    pattern: String,
    exceptions: Vec<String>,
    /// For each of the pattern's globs that no exception covers whole, its generic path.
    uncovered: Vec<Vec<u8>>,
}

/// Whether a [`Claim`] is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// For every URL.
    Holds,
    /// Not for this one.
    Fails(Witness),
    /// The budget of work ran out.
    Undecided,
}

/// Why a [`Claim`] would say nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// The pattern does not start with `/` or `*`.
    #[error("a pattern must start with `/` or `*`")]
    Start,
    /// The pattern has a `#`.
    #[error("crawlers never send a `#` or what follows it; a literal one is `%23`")]
    Fragment,
    /// The exceptions cover the whole pattern.
    #[error("the exceptions leave nothing of the pattern")]
    NothingLeft,
    /// The pattern matches only `/robots.txt`, which proofs leave out.
    #[error("proofs leave out `/robots.txt`, so this pattern is about no URL")]
    NoUrl,
}

impl Claim {
    /// That every URL which matches `pattern` is allowed.
    pub fn open(pattern: &str) -> Result<Self, PatternError> {
        Claim::new(true, pattern)
    }

    /// That every URL which matches `pattern` is disallowed.
    pub fn closed(pattern: &str) -> Result<Self, PatternError> {
        Claim::new(false, pattern)
    }

    fn new(is_open: bool, pattern: &str) -> Result<Self, PatternError> {
        let claim = Claim::of_encoded(is_open, encoded(pattern)?);
        if claim.uncovered.is_empty() { Err(PatternError::NoUrl) } else { Ok(claim) }
    }

    fn of_encoded(is_open: bool, pattern: String) -> Self {
        let mut claim = Claim { is_open, pattern, exceptions: Vec::new(), uncovered: Vec::new() };
        let generic_paths = claim.globs(Dialect::Rfc9309).map(|glob| glob.generic());
        claim.uncovered = generic_paths.filter(|path| path != ROBOTS_TXT.as_bytes()).collect();
        claim
    }

    pub(crate) fn whole_site(is_open: bool) -> Self {
        Claim::of_encoded(is_open, "/".to_owned())
    }

    /// The same claim, silent about the URLs that match `pattern`.
    pub fn except(mut self, pattern: &str) -> Result<Self, PatternError> {
        let exception = encoded(pattern)?;
        let outer = normal(&exception, Dialect::Rfc9309);
        self.uncovered.retain(|path| !engine::matches(&outer, path));
        if self.uncovered.is_empty() {
            return Err(PatternError::NothingLeft);
        }
        self.exceptions.push(exception);
        Ok(self)
    }

    /// Whether `pattern` matches every URL that the claim's pattern does.
    #[doc(hidden)]
    pub fn is_within(&self, pattern: &str) -> bool {
        let Ok(outer) = encoded(pattern).map(|outer| normal(&outer, Dialect::Rfc9309)) else {
            return false;
        };
        self.globs(Dialect::Rfc9309).all(|glob| engine::matches(&outer, &glob.generic()))
    }

    /// Whether some URL may match both `pattern` and the claim's, as far as their starts tell.
    pub(crate) fn may_overlap(&self, pattern: &str) -> bool {
        let start = |pattern: &str| {
            let pattern = normal(pattern.strip_suffix('$').unwrap_or(pattern), Dialect::Rfc9309);
            pattern.into_iter().take_while(|&byte| byte != b'*')
        };
        start(&self.pattern).zip(start(pattern)).all(|(a, b)| a == b) || !pattern.starts_with('/')
    }

    /// Proves the claim for one crawler's rules, or finds a URL that refutes it.
    pub fn prove(&self, rules: &Rules) -> Proof {
        Prover::new().prove(self, rules)
    }

    pub(crate) fn prove_in(&self, set: &RuleSet, budget: &Budget) -> Proof {
        if budget.spend(1_000 * (1 + self.exceptions.len())).is_err() {
            return Proof::Undecided;
        }
        let dialect = set.rules.dialect();
        let query = Counterexample {
            is_allow: !self.is_open,
            exceptions: self.exceptions.iter().map(|pattern| normal(pattern, dialect)).collect(),
        };
        match search::first_found(self.globs(dialect).map(|glob| set.find(&glob, &query, budget))) {
            Ok(None) => Proof::Holds,
            Ok(Some(path)) => Proof::Fails(Witness::new(path, &set.rules)),
            Err(Undecided) => Proof::Undecided,
        }
    }

    fn globs(&self, dialect: Dialect) -> impl Iterator<Item = Glob> + use<> {
        Glob::all_of(&normal(&self.pattern, dialect), dialect)
    }
}

/// Proves many claims within one budget of work. Claims in a row about the same rules are cheap.
pub struct Prover {
    budget: Budget,
    last: Option<RuleSet>,
}

impl Prover {
    /// A prover with its whole budget.
    pub fn new() -> Self {
        Prover { budget: Budget::new(), last: None }
    }

    /// As [`Claim::prove`].
    pub fn prove(&mut self, claim: &Claim, rules: &Rules) -> Proof {
        self.last.take_if(|last| !engine::same_rules(&last.rules, rules));
        if self.last.is_none() && self.budget.spend(0).is_ok() {
            self.last = RuleSet::new(rules, &self.budget).ok();
        }
        self.last.as_ref().map_or(Proof::Undecided, |set| claim.prove_in(set, &self.budget))
    }

    /// How much of the site `rules` close. It is [`overview`](crate::overview)'s answer, without
    /// witnesses and much faster.
    pub fn access(&mut self, rules: &Rules) -> Openness {
        let disallows = || engine::patterns(rules).filter(|(rank, _)| !rank.is_allow());
        let has_allow = || engine::patterns(rules).any(|(rank, _)| rank.is_allow());
        if disallows().next().is_none() {
            return Openness::Open;
        } else if disallows().any(|(_, pattern)| pattern == b"/") && !has_allow() {
            return Openness::Closed;
        }
        // One URL of each kind is a proof too, and the patterns themselves mostly give them.
        let paths = engine::patterns(rules).take(8).map(|(_, pattern)| pattern);
        let mut paths =
            paths.filter(|path| path.starts_with(b"/") && *path != ROBOTS_TXT.as_bytes());
        let is_root_open = rules.check_path("/").is_allowed();
        if paths.any(|path| rules.check_path(path).is_allowed() != is_root_open) {
            return Openness::PartlyClosed;
        }
        match self.prove(&Claim::whole_site(is_root_open), rules) {
            Proof::Holds if is_root_open => Openness::Open,
            Proof::Holds => Openness::Closed,
            Proof::Fails(_) => Openness::PartlyClosed,
            Proof::Undecided => Openness::Undecided,
        }
    }
}

impl Default for Prover {
    fn default() -> Self {
        Prover::new()
    }
}

/// Google matches no URL with a raw space in a pattern, which would make any claim on it true.
fn encoded(pattern: &str) -> Result<String, PatternError> {
    if !pattern.starts_with(['/', '*']) {
        return Err(PatternError::Start);
    }
    if pattern.contains('#') {
        return Err(PatternError::Fragment);
    }
    let encode = |byte: u8| {
        if byte.is_ascii_graphic() { char::from(byte).into() } else { format!("%{byte:02X}") }
    };
    Ok(pattern.bytes().map(encode).collect())
}

fn normal(pattern: &str, dialect: Dialect) -> Vec<u8> {
    engine::normalize_pattern(dialect, pattern.as_bytes())
}

struct Counterexample {
    is_allow: bool,
    exceptions: Vec<Vec<u8>>,
}

impl Query for Counterexample {
    fn seeks_allow(&self) -> bool {
        self.is_allow
    }

    fn admits(&self, path: &[u8], budget: &Budget) -> Result<bool, Undecided> {
        budget.spend(self.exceptions.len() * (30 + path.len()))?;
        Ok(!self.exceptions.iter().any(|pattern| engine::matches(pattern, path)))
    }
}
