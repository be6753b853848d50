use botrules::{Rule, Rules, Verdict, access};
use serde::Serialize;

/// A verdict that owns its data.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Decision {
    verdict: &'static str,
    /// The deciding rule's line.
    pub line: Option<usize>,
    /// The deciding rule as written.
    pub rule: Option<String>,
}

impl Decision {
    fn new(is_allowed: bool, rule: Option<Rule<'_>>) -> Self {
        Decision {
            verdict: if is_allowed { "allow" } else { "disallow" },
            line: rule.map(|rule| rule.line()),
            rule: rule.map(|rule| rule.text().into_owned()),
        }
    }

    pub(crate) fn of(verdict: &access::Verdict) -> Self {
        Decision::new(verdict.is_allowed(), verdict.rule())
    }

    /// Whether the verdict is `allow`.
    pub fn is_allowed(&self) -> bool {
        self.verdict == "allow"
    }
}

impl From<Verdict<'_>> for Decision {
    fn from(verdict: Verdict<'_>) -> Self {
        Decision::new(verdict.is_allowed(), verdict.rule())
    }
}

/// A URL that shows something, with the public matcher's verdict on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Witness {
    /// The path and query.
    #[serde(rename = "witness")]
    pub path: String,
    /// Its verdict.
    #[serde(flatten)]
    pub decision: Decision,
}

impl Witness {
    pub(crate) fn new(path: String, rules: &Rules) -> Self {
        Witness { decision: rules.check_path(&path).into(), path }
    }
}
