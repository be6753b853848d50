use std::borrow::Cow;

use botrules::access::{AgentRuling, Verdict, Why};
use botrules::{Dialect, Reason};
use serde::Serialize;

/// The verdict on one URL for one agent, as a row of a report. It keeps no file alive.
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
    pub rule: Option<String>,
    /// Whether a file decided, its absence, or an outage.
    #[serde(skip)]
    pub why: Why,
    /// Why no rule of the file decided, if there is a file.
    #[serde(skip)]
    pub no_rule: Option<Reason<'static>>,
    /// Why robots.txt could not be fetched, where that is what decided.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unreachable: Option<String>,
    /// How it came about, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Box<Explanation>>,
}

/// How a verdict came about.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Whose reading of the file counted.
    pub dialect: Dialect,
    /// The token that chose the groups: the agent's own, a fallback or `*`.
    pub token: Option<String>,
    /// The first line of each group that applies.
    pub groups: Vec<usize>,
    /// The rules that matched and lost, from the strongest down.
    pub lost: Vec<Match>,
}

/// A rule that matches a URL.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Match {
    /// Its line.
    pub line: usize,
    /// The rule as written.
    pub rule: String,
}

impl<'a> Check<'a> {
    /// The headings of [`Check::cells`].
    pub const COLUMNS: &'static [&'static str] = &["url", "agent", "verdict", "line", "rule"];

    /// The row for `verdict`, with the URL and the agent as they were given.
    pub fn new(url: &'a str, agent: &'a str, verdict: &Verdict) -> Self {
        let no_rule = [Reason::NoMatchingRule, Reason::NoGroup, Reason::RobotsTxt];
        Check {
            url,
            agent,
            verdict: verdict.name(),
            line: verdict.rule().map(|rule| rule.line()),
            rule: verdict.rule().map(|rule| rule.text().into()),
            why: verdict.why(),
            no_rule: no_rule.into_iter().find(|&reason| Some(reason) == verdict.reason()),
            unreachable: None,
            explanation: None,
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

    /// Adds the explanation of the verdict that `ruling` gives `path`.
    pub fn explain(&mut self, path: &str, ruling: &AgentRuling, dialect: Dialect) {
        let rules = ruling.rules();
        let matching = rules.map(|rules| rules.matching(path)).unwrap_or_default();
        let lost = matching.into_iter().filter(|rule| Some(rule.line()) != self.line);
        self.explanation = Some(Box::new(Explanation {
            dialect,
            token: rules.and_then(|rules| rules.token().map(String::from)),
            groups: rules.iter().flat_map(|rules| rules.groups()).map(|it| it.line()).collect(),
            lost: lost.map(|rule| Match { line: rule.line(), rule: rule.text().into() }).collect(),
        }));
    }
}
