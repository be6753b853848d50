//! What a `Content-Usage` or `Content-Signal` says, in robots.txt or in a header.

use super::evidence::Spot;
use super::{Evidence, Position, Remark, Signal, Use};
use crate::directives::Vocabulary;

fn use_of(vocabulary: Vocabulary, label: &str) -> Option<Use> {
    match label {
        _ if !vocabulary.labels().contains(&label) => None,
        "train-ai" | "ai-train" => Some(Use::Training),
        "ai-use" | "ai-input" => Some(Use::AiAnswers),
        "search" => Some(Use::Search),
        _ => None,
    }
}

/// Whether `text` seems to speak of a use, be it misspelt or with the other vocabulary's label.
fn mentions(text: &str, of: Use) -> bool {
    // A label that the draft has dropped is no slip.
    let text = text.to_ascii_lowercase().replace("train-genai", "");
    match of {
        Use::Training => text.contains("train"),
        Use::AiAnswers => ["input", "ai-use", "ai_use"].iter().any(|it| text.contains(it)),
        Use::Search => text.contains("search"),
    }
}

/// One piece for each position that `statement` takes, and one for its labels that are about no use.
pub(super) fn evidence(
    vocabulary: Vocabulary,
    statement: &str,
    spot: Spot<'_>,
) -> impl Iterator<Item = Evidence> + use<> {
    let signal = match vocabulary {
        Vocabulary::ContentUsage => Signal::ContentUsage,
        Vocabulary::ContentSignal => Signal::ContentSignal,
    };
    let malformed = spot.unknown(signal, Remark::Malformed);
    let Some(members) = vocabulary.members(statement) else {
        return [Some(malformed), None, None, None].into_iter().flatten();
    };
    let has = |of: Use, value: Option<bool>| {
        members.iter().any(|(label, own)| *own == value && use_of(vocabulary, label) == Some(of))
    };
    let about = |evidence: Evidence, is_stated: &dyn Fn(Use) -> bool| {
        let uses = Vec::from_iter(Use::ALL.iter().copied().filter(|&of| is_stated(of)));
        (!uses.is_empty()).then(|| evidence.about(&uses))
    };
    let others = members.iter().map(|(label, _)| label.as_str());
    let (slips, others): (Vec<_>, Vec<_>) = others
        .filter(|label| use_of(vocabulary, label).is_none())
        .partition(|label| Use::ALL.iter().any(|&of| mentions(label, of)));
    let is_unclear = |of| {
        let is_stated = has(of, Some(true)) || has(of, Some(false));
        has(of, None)
            || slips.iter().any(|label| mentions(label, of))
            || !is_stated && mentions(statement, of)
    };
    let others = others.join(", ");
    [
        about(spot.says(signal, Position::Reserved), &|of| has(of, Some(false))),
        about(malformed, &is_unclear),
        about(spot.says(signal, Position::Permitted), &|of| has(of, Some(true))),
        (!others.is_empty())
            .then(|| Spot { text: &others, ..spot }.idle(signal, Remark::NoMeaning)),
    ]
    .into_iter()
    .flatten()
}
