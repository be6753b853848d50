//! Applies fixes until none is left.

use botrules::Robots;
use botrules_reason::{Equivalence, interchangeable};
use botrules_report::{Edit, Fix};

use crate::{Options, lint};

/// A fix can uncover another, as a mended key does a fault in its value.
const ROUNDS: usize = 40;

/// Which fixes are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fixes {
    /// Those that are proved to change no verdict and no other record.
    Safe,
    /// Also the unsafe ones, which do what the author evidently meant.
    All,
}

/// A file after its fixes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fixed {
    /// The file.
    pub bytes: Vec<u8>,
    /// The code of each finding that was fixed.
    pub codes: Vec<&'static str>,
}

/// Applies fixes until none is left.
pub fn fix(bytes: &[u8], options: &Options, which: Fixes) -> Fixed {
    let mut fixed = Fixed { bytes: bytes.to_vec(), codes: Vec::new() };
    for _ in 0..ROUNDS {
        let findings = lint(&fixed.bytes, options);
        let fixes = |is_safe| {
            let fixes =
                findings.iter().filter_map(|finding| Some((finding.code, finding.fix.as_ref()?)));
            fixes.filter(|(_, fix)| fix.is_safe == is_safe).collect::<Vec<_>>()
        };
        // Intent goes first: a rule that is redundant now may not be once the file is mended.
        let (intended, safe) = (fixes(false), fixes(true));
        let old = Robots::parse(&fixed.bytes);
        let is_proved = |(bytes, _): &(Vec<u8>, _)| {
            interchangeable(&old, &Robots::parse(bytes)) == Equivalence::Equivalent
        };
        let round = if which == Fixes::All && !intended.is_empty() {
            // One check at a time, since mending one fault can end another.
            let first = crate::checks()
                .iter()
                .find(|check| intended.iter().any(|(code, _)| *code == check.code()));
            let of_first: Vec<_> = intended
                .into_iter()
                .filter(|(code, _)| first.is_some_and(|c| c.code() == *code))
                .collect();
            Some(apply(&fixed.bytes, &of_first))
        } else {
            let tries =
                [&safe[..]].into_iter().chain(safe.chunks(1)).filter(|fixes| !fixes.is_empty());
            tries.map(|fixes| apply(&fixed.bytes, fixes)).find(is_proved)
        };
        let Some((bytes, codes)) = round else { break };
        fixed.bytes = bytes;
        fixed.codes.extend(codes);
    }
    fixed
}

/// An edit that overlaps an earlier one is left for the next round.
fn apply(bytes: &[u8], fixes: &[(&'static str, &Fix)]) -> (Vec<u8>, Vec<&'static str>) {
    let edits = fixes.iter().flat_map(|(_, fix)| &fix.edits);
    (Edit::apply(edits, bytes), fixes.iter().map(|&(code, _)| code).collect())
}
