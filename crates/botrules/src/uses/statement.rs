//! What a `Content-Usage` or `Content-Signal` says, in robots.txt or in a header.

use super::evidence::Spot;
use super::{Evidence, Position, Remark, Signal, Use};
use crate::directives::Vocabulary;

pub(super) fn signal(vocabulary: Vocabulary) -> Signal {
    match vocabulary {
        Vocabulary::ContentUsage => Signal::ContentUsage,
        Vocabulary::ContentSignal => Signal::ContentSignal,
    }
}

fn use_of(vocabulary: Vocabulary, label: &str) -> Option<Use> {
    match label {
        _ if !vocabulary.labels().contains(&label) => None,
        "train-ai" | "ai-train" => Some(Use::Training),
        "ai-use" | "ai-input" => Some(Use::AiAnswers),
        "search" => Some(Use::Search),
        _ => None,
    }
}

/// One piece for each position that `statement` takes, and one for its labels that are about no use.
pub(super) fn evidence(vocabulary: Vocabulary, statement: &str, spot: Spot<'_>) -> Vec<Evidence> {
    let signal = signal(vocabulary);
    let Some(members) = vocabulary.members(statement) else {
        return vec![spot.unknown(signal, Remark::Malformed)];
    };
    let stating = |value: Option<bool>, evidence: Evidence| {
        let is_stated = |of: &Use| {
            members
                .iter()
                .any(|(label, own)| *own == value && use_of(vocabulary, label) == Some(*of))
        };
        let uses = Vec::from_iter(Use::ALL.iter().copied().filter(is_stated));
        (!uses.is_empty()).then(|| evidence.about(&uses))
    };
    let others = members.iter().filter(|(label, _)| use_of(vocabulary, label).is_none());
    let others = Vec::from_iter(others.map(|(label, _)| label.as_str())).join(", ");
    [
        stating(Some(false), spot.says(signal, Position::Reserved)),
        stating(None, spot.unknown(signal, Remark::Malformed)),
        stating(Some(true), spot.says(signal, Position::Permitted)),
        (!others.is_empty())
            .then(|| Spot { text: &others, ..spot }.idle(signal, Remark::NoMeaning)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
