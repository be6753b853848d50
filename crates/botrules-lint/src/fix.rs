//! Applies fixes until none is left.

use botrules::Robots;
use botrules_reason::{Equivalence, interchangeable};
use botrules_report::{Edit, Finding};

use crate::{Options, checks, lint};

/// Where fixes fail their proof together, so many are tried one by one.
const SINGLE_TRIES: usize = 20;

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
        let with_fix = |is_safe| {
            findings
                .iter()
                .filter(move |it| it.fix.as_ref().is_some_and(|fix| fix.is_safe == is_safe))
        };
        // Intent goes first: a rule that is redundant now may not be once the file is mended. It goes
        // one check at a time, since mending one fault can end another.
        let of_check = |check: &crate::Check| {
            Vec::from_iter(with_fix(false).filter(|it| it.code == check.code()))
        };
        let intended = checks().iter().filter(|_| which == Fixes::All).map(of_check);
        let mut batches = intended.chain([with_fix(true).collect()]).filter(|it| !it.is_empty());
        let round = batches.find_map(|batch| {
            let singles = batch.chunks(1).take(if batch.len() > 1 { SINGLE_TRIES } else { 0 });
            [&batch[..]].into_iter().chain(singles).find_map(|some| apply(&fixed.bytes, some))
        });
        let Some(round) = round else { break };
        fixed.bytes = round.bytes;
        fixed.codes.extend(round.codes);
    }
    fixed
}

/// Applies the fix of one finding on `bytes`, unless it has none or that fails its proof.
pub fn fix_one(bytes: &[u8], finding: &Finding) -> Option<Fixed> {
    apply(bytes, &[finding])
}

/// Applies fixes that are all safe, or all of one check, if the result passes their proof. An edit
/// that overlaps an earlier one is left for the next round.
fn apply(bytes: &[u8], findings: &[&Finding]) -> Option<Fixed> {
    let first = findings.first()?;
    let edits = findings.iter().flat_map(|finding| &finding.fix).flat_map(|fix| &fix.edits);
    let fixed = Edit::apply(edits, bytes);
    let (old, new) = (Robots::parse(bytes), Robots::parse(&fixed));
    let holds = match first.fix.as_ref()?.is_safe {
        true => interchangeable(&old, &new) == Equivalence::Equivalent,
        false => (checks().iter().find(|check| check.code() == first.code)?.fix_holds)(&old, &new),
    };
    holds.then(|| Fixed { bytes: fixed, codes: findings.iter().map(|it| it.code).collect() })
}
