//! Every real file in the folder that `BOTRULES_DATA` names.

use std::path::PathBuf;
use std::{env, fs};

use botrules::{Robots, Rule};
use botrules_reason::{Audience, Equivalence, Openness, equivalent, overview, removable};

use crate::{confirmed, without};

fn sites() -> impl Iterator<Item = (PathBuf, Robots)> {
    let folder = PathBuf::from(env::var_os("BOTRULES_DATA").expect("BOTRULES_DATA is not set"))
        .join("sites");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(paths.len() > 1000);
    paths.into_iter().map(|path| (path.clone(), Robots::parse(fs::read(path).unwrap())))
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn one_rule_removed_flipped_or_edited_is_always_decided() {
    let (mut rng, mut different) = (fastrand::Rng::with_seed(9309), 0);
    for (path, old) in sites() {
        let rules: Vec<_> = old.groups().flat_map(|group| group.rules()).collect();
        let stars = |rule: &&Rule<'_>| rule.pattern().iter().filter(|&&byte| byte == b'*').count();
        for rule in rng.choice(&rules).into_iter().chain(rules.iter().max_by_key(stars)) {
            let keys = [&b"Disallow: "[..], b"Allow: "];
            let (own, other) =
                (keys[usize::from(rule.is_allow())], keys[usize::from(!rule.is_allow())]);
            let (head, tail) = rule.pattern().split_at(rng.usize(..=rule.pattern().len()));
            let span = old.lines().nth(rule.line() - 1).unwrap().content_span();
            for line in [
                &[][..],
                &[other, head, tail],
                &[own, head, b"*", tail],
                &[own, head],
                &[own, head, tail, b"$"],
            ] {
                let text = old.as_bytes();
                let new = Robots::parse(
                    [&text[..span.start], &line.concat(), &text[span.end..]].concat(),
                );
                let diff = confirmed(&old, &new, &Audience::everyone());
                assert!(diff.undecided().is_empty(), "{path:?}: {rule:?}");
                different += usize::from(diff.result() == Equivalence::Different);
            }
        }
    }
    assert!(different > 5000);
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn removing_what_is_removable_keeps_every_verdict() {
    let mut removed = 0;
    for (path, robots) in sites() {
        let found = removable(&robots);
        let smaller = without(&robots, &found.rules.iter().map(Rule::line).collect::<Vec<_>>());
        assert!(
            found.is_complete && equivalent(&robots, &smaller) == Equivalence::Equivalent,
            "{path:?}"
        );
        assert!(
            overview(&robots, &Audience::everyone())
                .iter()
                .all(|s| s.access != Openness::Undecided),
            "{path:?}"
        );
        removed += found.rules.len();
    }
    assert!(removed > 1000);
}
