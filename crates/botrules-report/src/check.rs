use std::borrow::Cow;

use botrules::access::Access;
use botrules::{Dialect, Reason, Rules, SplitUrl};
use serde::Serialize;

/// The verdict on one URL for one agent.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Check<'a> {
    /// The URL as given.
    pub url: &'a str,
    /// The agent as given.
    pub agent: &'a str,
    /// `allow` or `disallow`.
    pub verdict: &'static str,
    /// The deciding rule's line.
    pub line: Option<usize>,
    /// The deciding rule as written.
    pub rule: Option<Cow<'a, str>>,
    /// What in the file decided, if there is one.
    #[serde(skip)]
    pub reason: Option<Reason<'a>>,
    /// Why robots.txt could not be fetched, where that is what decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unreachable: Option<&'a str>,
    /// How it came about, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation<'a>>,
}

/// How a verdict came about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// Whose reading of the file counted.
    pub dialect: Dialect,
    /// The token that chose the groups: the agent's own, a fallback or `*`.
    pub token: Option<&'a str>,
    /// The first line of each group that applies.
    pub groups: Vec<usize>,
    /// The rules that matched and lost, from the strongest down.
    pub lost: Vec<Match<'a>>,
}

/// A rule that matches a URL.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Match<'a> {
    /// Its line.
    pub line: usize,
    /// The rule as written.
    pub rule: Cow<'a, str>,
}

impl<'a> Check<'a> {
    /// The headings of [`Check::cells`].
    pub const COLUMNS: &'static [&'static str] = &["url", "agent", "verdict", "line", "rule"];

    /// Checks `url`, which was given as `given`, for the agent that `rules` are for.
    pub fn new(given: &'a str, url: SplitUrl<'_>, agent: &'a str, rules: &'a Rules) -> Self {
        let verdict = rules.check_path(url.path());
        Check {
            url: given,
            agent,
            verdict: if verdict.is_allowed() { "allow" } else { "disallow" },
            line: verdict.rule().map(|rule| rule.line()),
            rule: verdict.rule().map(|rule| rule.text()),
            reason: Some(verdict.reason()),
            unreachable: None,
            explanation: None,
        }
    }

    /// The verdict where robots.txt is unreachable, for this `cause`: all else is disallowed.
    pub fn unreachable(given: &'a str, url: SplitUrl<'_>, agent: &'a str, cause: &'a str) -> Self {
        let verdict = if Access::DisallowAll.settles(url.path()) == Some(true) {
            "allow"
        } else {
            "disallow"
        };
        let (line, rule, reason, explanation) = Default::default();
        Check {
            url: given,
            agent,
            verdict,
            line,
            rule,
            reason,
            unreachable: Some(cause),
            explanation,
        }
    }

    /// The check as a row of a table with these [`COLUMNS`](Self::COLUMNS).
    pub fn cells(&self) -> impl Iterator<Item = Cow<'_, str>> {
        let line = self.line.map_or("".into(), |line| line.to_string().into());
        let rule = self.rule.as_deref().unwrap_or_default();
        [self.url.into(), self.agent.into(), self.verdict.into(), line, rule.into()].into_iter()
    }

    /// Whether the verdict is `allow`.
    pub fn is_allowed(&self) -> bool {
        self.verdict == "allow"
    }

    /// Adds the explanation.
    pub fn explain(&mut self, url: SplitUrl<'_>, rules: &'a Rules) {
        let lost =
            rules.matching(url.path()).into_iter().filter(|rule| Some(rule.line()) != self.line);
        self.explanation = Some(Explanation {
            dialect: rules.dialect(),
            token: rules.token(),
            groups: rules.groups().map(|group| group.line()).collect(),
            lost: lost.map(|rule| Match { line: rule.line(), rule: rule.text() }).collect(),
        });
    }
}
