//! The results of `test` in words, and their totals.

use std::collections::{BTreeMap, BTreeSet};

use botrules_reason::{Apart, Breach, Caveat, PromiseResult, Status};

use crate::{Text, text};

#[cfg(feature = "html")]
mod html;
#[cfg(feature = "html")]
pub use self::html::PromisesHtml;

/// "name: all of `/admin/` but `/admin/help/` is closed to everyone but GPTBot"
pub fn promise(result: &PromiseResult) -> Text {
    let what = match (&result.pattern, &result.except[..]) {
        (Some(pattern), []) => text!("promise.pattern", pattern),
        (Some(pattern), except) => {
            text!("promise.pattern-but", pattern, except = Text::list(except, 5))
        }
        (None, _) => text!("promise.url", url = result.url.clone().unwrap_or_default()),
    };
    let purposes = result.purposes.iter().map(|&purpose| text!("promise.purpose", purpose));
    let whom = match result.everyone {
        true => text!("promise.everyone"),
        false => Text::list(result.agents.iter().map(Text::from).chain(purposes), 5),
    };
    let whom = match &result.except_agents[..] {
        [] => whom,
        agents => text!("promise.whom-but", whom, agents = Text::crawlers(agents, 5)),
    };
    let promise = text!("promise.sentence", what, open = result.expects_open, whom);
    Text::joined(result.name.iter().map(Text::from).chain([promise]), ": ")
}

/// "kept", "broken" or "undecided".
pub fn status(status: Status) -> Text {
    match status {
        Status::Kept => text!("promise.kept"),
        Status::Broken => text!("promise.broken"),
        Status::Undecided => text!("promise.undecided"),
    }
}

/// What shows that a promise is broken, and the rule that decides.
pub fn breach(breach: &Breach) -> [Text; 2] {
    let (path, decision) = (&breach.witness.path, &breach.witness.decision);
    let agents = Text::crawlers(&breach.agents, 3);
    let rule = match decision.line.zip(decision.rule.as_ref()) {
        Some((line, rule)) => text!("promise.rule", line, rule),
        None => text!("promise.no-rule"),
    };
    [text!("promise.breach", path, open = decision.is_allowed(), agents), rule]
}

/// As [`breach`], in one piece.
pub fn evidence(of: &Breach) -> Text {
    let [breach, rule] = breach(of);
    text!("promise.breach-by", breach, rule)
}

/// Why a promise is not kept, where no breach shows it.
pub fn reason(result: &PromiseResult) -> Option<Text> {
    match result.result {
        Status::Broken if result.breaches.is_empty() => Some(text!("promise.ignored")),
        Status::Undecided => {
            Some(text!("promise.gave-up", agents = Text::crawlers(&result.undecided, 3)))
        }
        _ => None,
    }
}

/// What is said of all promises together.
#[derive(Debug, Default)]
pub struct Totals {
    counts: BTreeMap<Status, usize>,
    /// For each of [`CAVEATS`], the crawlers that a "closed" may not keep out, by name in lower case.
    not_kept_out: [BTreeSet<(String, String)>; 3],
    /// Those of the promise before, which mostly are the same.
    last_not_kept_out: Vec<Apart>,
    undecided: Vec<String>,
}

const CAVEATS: [Caveat; 3] =
    [Caveat::IgnoresStar, Caveat::IgnoresRobotsTxt, Caveat::MayIgnoreRobotsTxt];

impl Totals {
    /// Counts a result.
    pub fn add(&mut self, result: &PromiseResult) {
        *self.counts.entry(result.result).or_default() += 1;
        if !result.apart.is_empty() && result.apart != self.last_not_kept_out {
            for (caveat, names) in CAVEATS.iter().zip(&mut self.not_kept_out) {
                let agents =
                    result.apart.iter().filter(|it| it.reason == *caveat).flat_map(|it| &it.agents);
                names.extend(agents.map(|name| (name.to_lowercase(), name.clone())));
            }
            self.last_not_kept_out.clone_from(&result.apart);
        }
        if self.undecided.is_empty() {
            self.undecided.clone_from(&result.undecided);
        }
    }

    /// How many results have `status`.
    pub fn count(&self, status: Status) -> usize {
        self.counts.get(&status).copied().unwrap_or_default()
    }

    /// The worst status.
    pub fn worst(&self) -> Status {
        self.counts.keys().max().copied().unwrap_or(Status::Kept)
    }

    /// The crawlers of the first promise that was undecided for any.
    pub fn undecided(&self) -> &[String] {
        &self.undecided
    }

    /// Each reason why a "closed" may not keep crawlers out, with their names.
    pub fn caveats(&self) -> impl Iterator<Item = [Text; 2]> {
        let reasons = [
            text!("promise.ignore-star"),
            text!("promise.ignore-robots-txt"),
            text!("promise.may-ignore"),
        ];
        let with_names =
            reasons.into_iter().zip(&self.not_kept_out).filter(|(_, names)| !names.is_empty());
        with_names
            .map(|(reason, names)| [reason, Text::joined(names.iter().map(|(_, name)| name), ", ")])
    }

    /// "3 kept, 1 broken".
    pub fn text(&self) -> Text {
        let [kept, broken, undecided] =
            [Status::Kept, Status::Broken, Status::Undecided].map(|it| self.count(it));
        text!("promise.totals", kept, broken, undecided)
    }
}
