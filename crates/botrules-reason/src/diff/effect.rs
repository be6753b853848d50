//! Turns the witnesses of a comparison into statements about whole patterns.

use std::collections::HashSet;

use botrules::{Rule, Rules, engine};
use serde::Serialize;

use super::Change;
use crate::glob::Glob;
use crate::{Claim, Proof, Prover};

botrules::named_enum! {
    /// How many of a pattern's URLs turn to a verdict.
    Coverage {
        /// Its typical URL turns, and all are proved to have the new verdict.
        Whole = "whole",
        /// Its typical URL turns, but some that another rule matches do not get the new verdict.
        WithExceptions = "with-exceptions",
        /// Only some turn, which a further rule matches too.
        InPart = "in-part",
    }
}

/// The URLs of one rule's pattern, where that rule turns verdicts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Area {
    /// The pattern as written. It is `/` for any that matches every URL.
    pub pattern: String,
    /// How many of its URLs get the new verdict.
    pub coverage: Coverage,
    /// One URL whose verdict turns.
    pub witness: String,
    /// For the site with exceptions, all their patterns, unless they are too many to find.
    pub exceptions: Vec<String>,
}

/// Each exception takes a proof, so no more are looked for.
const EXCEPTION_LIMIT: usize = 30;

impl Area {
    /// Whether it is the site itself, with or without exceptions.
    pub fn is_site(&self) -> bool {
        self.pattern == "/" && self.coverage != Coverage::InPart
    }
}

/// What one rule does that only one of two sets of rules has.
#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub(crate) opens: bool,
    /// Whether the rule is among the new rules. If not, it is among the old ones.
    pub(crate) is_new: bool,
    pub(crate) line: usize,
    pub(crate) area: Area,
}

/// The rules behind `changes`, each once.
pub(crate) fn effects(
    [old, new]: &[Rules; 2],
    changes: &[Change],
    prover: &mut Prover,
) -> Vec<Effect> {
    let old_rules = old.groups().flat_map(|group| group.rules());
    let old_rules = HashSet::<_>::from_iter(old_rules.map(|it| (it.is_allow(), it.pattern())));
    let mut seen = HashSet::new();
    let effect = |Change { witness, new: verdict, .. }: &Change| {
        // Of the two rules that decide a witness, one is missing from the other set.
        let added = new.check_path(witness).rule();
        let added = added.filter(|it| !old_rules.contains(&(it.is_allow(), it.pattern())));
        let rule = added.or_else(|| old.check_path(witness).rule())?;
        let (opens, pattern) = (verdict.is_allowed(), pattern_for(&rule, witness, new));
        seen.insert((opens, pattern.clone())).then(|| {
            let coverage = coverage(&pattern, opens, [old, new], prover);
            let has_exceptions = pattern == "/" && coverage == Coverage::WithExceptions;
            let exceptions =
                has_exceptions.then(|| exceptions_on_site(opens, new, prover)).flatten();
            let exceptions = exceptions.unwrap_or_default();
            let area = Area { pattern, coverage, witness: witness.clone(), exceptions };
            Effect { opens, is_new: added.is_some(), line: rule.line(), area }
        })
    };
    changes.iter().filter_map(effect).collect()
}

fn coverage(pattern: &str, opens: bool, rules: [&Rules; 2], prover: &mut Prover) -> Coverage {
    // No rule matches a pattern's generic path by chance, so it stands for the typical URL.
    let [had_verdict, has_verdict] = rules.map(|rules| {
        let normal = engine::normalize_pattern(rules.dialect(), pattern.as_bytes());
        let generic = Glob::all_of(&normal, rules.dialect()).last().map(|glob| glob.generic());
        generic.is_some_and(|path| rules.check_path(typical(path)).is_allowed() == opens)
    });
    let claim = if opens { Claim::open(pattern) } else { Claim::closed(pattern) };
    if had_verdict {
        Coverage::InPart
    } else if claim.is_ok_and(|claim| prover.prove(&claim, rules[1]) == Proof::Holds) {
        Coverage::Whole
    } else if has_verdict {
        Coverage::WithExceptions
    } else {
        Coverage::InPart
    }
}

/// Patterns outside which the whole site is proved open, or closed.
fn exceptions_on_site(is_open: bool, rules: &Rules, prover: &mut Prover) -> Option<Vec<String>> {
    let (mut claim, mut exceptions) = (Claim::whole_site(is_open), Vec::new());
    while exceptions.len() <= EXCEPTION_LIMIT {
        let witness = match prover.prove(&claim, rules) {
            Proof::Holds => return Some(exceptions),
            Proof::Fails(witness) => witness.path,
            Proof::Undecided => break,
        };
        let exception = pattern_for(&rules.check_path(&witness).rule()?, &witness, rules);
        claim = claim.except(&exception).ok()?;
        exceptions.push(exception);
    }
    None
}

/// A generic path with a control character, which no real rule has, in each gap.
fn typical(generic: Vec<u8>) -> Vec<u8> {
    generic.into_iter().map(|byte| if byte == crate::glob::GAP { 1 } else { byte }).collect()
}

/// The pattern by which `rule` decides `witness`. For Google, `Allow: /a/index.html` stands for `/a/$` too.
pub(crate) fn pattern_for(rule: &Rule<'_>, witness: &str, rules: &Rules) -> String {
    let pattern = engine::normalize_pattern(rules.dialect(), rule.pattern());
    let is_implied = witness.ends_with('/') && !engine::matches(&pattern, witness.as_bytes());
    if is_implied && rule.is_allow() { format!("{witness}$") } else { written_pattern(rule) }
}

/// The pattern as written, with escapes for bytes that are not UTF-8, and `/` for such as `/*`.
pub(crate) fn written_pattern(rule: &Rule<'_>) -> String {
    if engine::is_blanket(rule.pattern()) {
        return "/".to_owned();
    }
    let mut text = String::new();
    for chunk in rule.pattern().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
