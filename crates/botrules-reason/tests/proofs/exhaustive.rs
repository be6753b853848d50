//! Holds the proofs to a search through every short URL.

use std::sync::LazyLock;

use botrules::{Agent, Dialect, Robots, Rule, Rules};
use botrules_reason::{
    Account, Area, Audience, Claim, ClosedTo, Coverage, Equivalence, Proof, Prover, overview,
    removable,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{confirmed, under_star, without};

const DIALECTS: [Dialect; 2] = [Dialect::Google, Dialect::Rfc9309];

/// Every path of up to four of these pieces, and of up to seven of the first three.
static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let pieces = ["a", "/", "z", "*", "$", "%61", "%2A", "%24", "%2F", "%", "6", "1", "2"];
    let words = |pieces: &[&str], most| {
        let (mut all, mut longest) = (Vec::new(), vec!["/".to_owned()]);
        for _ in 0..most {
            let next = longest
                .iter()
                .flat_map(|path| pieces.iter().map(move |piece| format!("{path}{piece}")));
            let next = next.collect();
            all.append(&mut longest);
            longest = next;
        }
        [all, longest].concat()
    };
    [words(&pieces[..9], 4), words(&pieces, 3), words(&pieces[..3], 7)].concat()
});

fn pattern() -> impl Strategy<Value = String> {
    let pieces =
        &["a", "a", "a", "/", "/", "*", "*", "*", "$", "%61", "%2A", "%2f", "%", "6", " "][..];
    (select(&["/", "/", "/", "*"][..]), vec(select(pieces), 0..5), select(&["", "", "$"][..]))
        .prop_map(|(start, pieces, end)| format!("{start}{}{end}", pieces.concat()))
}

fn line() -> impl Strategy<Value = String> {
    let end = select(&["", "", "", "", "", "", "", "", "", "/index.html"][..]);
    (select(&["Allow", "Disallow"][..]), pattern(), end)
        .prop_map(|(key, pattern, end)| format!("{key}: {pattern}{end}\n"))
}

fn rules(robots: &Robots, token: &str, dialect: Dialect) -> Rules {
    robots.rules_for(&Agent::token(token).with_dialect(dialect))
}

/// The short paths on which the verdicts differ.
fn turned<'a>(old: &'a Rules, new: &'a Rules) -> impl Iterator<Item = &'static String> + 'a {
    PATHS
        .iter()
        .filter(|path| old.check_path(path).is_allowed() != new.check_path(path).is_allowed())
}

/// Whether a rule with `pattern` matches `path` in `dialect`.
fn matcher(pattern: &str, dialect: Dialect) -> impl Fn(&&String) -> bool + use<> {
    let rules =
        rules(&under_star(&format!("Disallow: {}", pattern.replace(' ', "%20"))), "*", dialect);
    move |path| !rules.check_path(path).is_allowed()
}

/// Whether the witness of `area` has the verdict, and every short URL of it too if that is claimed.
fn is_true(area: &Area, is_open: bool, rules: &Rules) -> bool {
    let has_verdict = |path: &String| rules.check_path(path).is_allowed() == is_open;
    let mut within = PATHS.iter().filter(matcher(&area.pattern, rules.dialect()));
    area.coverage != Coverage::Whole && has_verdict(&area.witness)
        || area.coverage == Coverage::Whole && within.all(has_verdict)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9309),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_quick_access_is_the_overview_s(
        lines in vec(line(), 0..4),
        first in select(&["", "Disallow: /\n", "Disallow: /robots.txt$\n", "Disallow: *\n"][..]),
    ) {
        let robots = under_star(&(first.to_owned() + &lines.concat()));
        for dialect in DIALECTS {
            let slow = overview(&robots, &Audience::of(["bot"]).dialect(Some(dialect)));
            prop_assert_eq!(Prover::new().access(&rules(&robots, "bot", dialect)), slow[0].access);
        }
    }

    #[test]
    fn a_diff_misses_nothing_and_makes_nothing_up(
        shared in vec(line(), 0..6),
        removed in vec(line(), 0..3),
        added in vec(line(), 0..3),
    ) {
        let old = under_star(&(shared.concat() + &removed.concat()));
        let new = under_star(&(added.concat() + &shared.concat()));
        for dialect in DIALECTS {
            let diff = confirmed(&old, &new, &Audience::of(["bot"]).dialect(Some(dialect)));
            prop_assert!(diff.undecided().is_empty());
            let changes: Vec<_> = diff.cohorts().iter().flat_map(botrules_reason::Cohort::all_changes).collect();
            prop_assert!(changes.len() <= 2 * shared.len() + removed.len() + added.len());

            // Both rules behind any turned URL are in the list.
            let (old, new) = (rules(&old, "bot", dialect), rules(&new, "bot", dialect));
            for path in turned(&old, &new) {
                let [before, after] = [&old, &new].map(|rules| rules.check_path(path).rule().map(|rule| rule.line()));
                let is_shown = (before.is_none() || changes.iter().any(|c| c.old.line == before))
                    && (after.is_none() || changes.iter().any(|c| c.new.line == after));
                prop_assert!(is_shown, "{} misses {}", dialect, path);
            }
        }
    }

    #[test]
    fn the_causes_of_a_diff_are_true_and_cover_each_direction(
        shared in vec(line(), 0..4),
        removed in vec(line(), 0..3),
        added in vec(line(), 0..3),
        dialect in select(&DIALECTS[..]),
    ) {
        let old = under_star(&(shared.concat() + &removed.concat()));
        let new = under_star(&(added.concat() + &shared.concat()));
        let diff = confirmed(&old, &new, &Audience::of(["bot"]).dialect(Some(dialect)));
        let (causes, old, new) = (diff.causes(), rules(&old, "bot", dialect), rules(&new, "bot", dialect));
        for cause in &causes {
            prop_assert!(cause.areas.iter().all(|area| is_true(area, cause.opens, &new)), "{:?}", cause);
        }
        for path in turned(&old, &new) {
            prop_assert!(causes.iter().any(|it| it.opens == new.check_path(path).is_allowed()), "{}", path);
        }
    }

    #[test]
    fn an_account_is_true_and_misses_no_treatment(
        for_star in vec(line(), 1..4),
        for_own in vec(line(), 1..3),
        repeats_star in any::<bool>(),
    ) {
        let own = if repeats_star { for_star.concat() + &for_own.concat() } else { for_own.concat() };
        let robots = under_star(&format!("{}User-agent: Googlebot\nUser-agent: bot\n{own}", for_star.concat()));
        let account = Account::new(&robots);
        prop_assert!(account.complete);
        let [google, standard] = DIALECTS;
        let crawlers = [("*", standard), ("*", google), ("bot", standard), ("Googlebot", google)];
        for closed in &account.closed {
            let bound = match closed.to { ClosedTo::All => 4, ClosedTo::Unnamed => 2, _ => 1 };
            for &(name, dialect) in &crawlers[..bound] {
                let (rules, exceptions) = (rules(&robots, name, dialect), closed.exceptions.iter());
                let exceptions = Vec::from_iter(exceptions.map(|it| matcher(it, dialect)));
                let within = PATHS.iter().filter(matcher(&closed.pattern, dialect));
                let mut open = within.filter(|path| rules.check_path(path).is_allowed());
                prop_assert!(open.all(|path| exceptions.iter().any(|matches| matches(&path))), "{:?}", closed);
            }
        }
        for &(name, dialect) in &crawlers[2..] {
            let (star, own) = (rules(&robots, "*", dialect), rules(&robots, name, dialect));
            let is_among = |names: &[String]| names.iter().any(|it| it == name);
            if is_among(&account.kept_out) {
                prop_assert!(PATHS.iter().all(|path| !own.check_path(path).is_allowed()));
            } else if let Some(it) = account.treated_differently.iter().find(|it| is_among(&it.agents)) {
                prop_assert!(it.opened.iter().all(|area| is_true(area, true, &own)), "{:?}", it);
                prop_assert!(it.closed.iter().all(|area| is_true(area, false, &own)), "{:?}", it);
            } else {
                prop_assert_eq!(turned(&star, &own).next(), None);
            }
        }
    }

    #[test]
    fn a_claim_holds_only_without_a_counterexample(
        lines in vec(line(), 0..6),
        is_open in any::<bool>(),
        pattern in pattern(),
        exception in pattern(),
    ) {
        let claim = if is_open { Claim::open(&pattern) } else { Claim::closed(&pattern) };
        let Ok(claim) = claim.unwrap().except(&exception) else { return Ok(()) };
        let robots = under_star(&lines.concat());
        for dialect in DIALECTS {
            let matcher = |pattern: &str| rules(&under_star(&format!("Disallow: {}", pattern.replace(' ', "%20"))), "bot", dialect);
            let (rules, pattern, exception) = (rules(&robots, "bot", dialect), matcher(&pattern), matcher(&exception));
            let refutes = |path: &String| {
                let [is_allowed, is_outside, is_meant] = [&rules, &pattern, &exception].map(|rules| rules.check_path(path).is_allowed());
                !is_outside && is_meant && is_allowed != is_open
            };
            match claim.prove(&rules) {
                Proof::Holds => prop_assert_eq!(PATHS.iter().find(|path| refutes(path)), None, "{}", dialect),
                Proof::Fails(witness) => prop_assert!(refutes(&witness.path), "{} {:?}", dialect, witness),
                Proof::Undecided => prop_assert!(false, "undecided"),
            }
        }
    }

    #[test]
    fn removable_rules_can_go_together_and_no_other_can(first in vec(line(), 1..4), second in vec(line(), 1..4)) {
        let robots = Robots::parse(format!("User-agent: a\nUser-agent: b7\n{}User-agent: a\nUser-agent: *\n{}", first.concat(), second.concat()));
        let found = removable(&robots);
        prop_assert!(found.is_complete);
        let smaller = without(&robots, &found.rules.iter().map(Rule::line).collect::<Vec<_>>());
        for (token, dialect) in ["a", "b", "b7"].into_iter().flat_map(|token| DIALECTS.map(|d| (token, d))) {
            prop_assert_eq!(turned(&rules(&robots, token, dialect), &rules(&smaller, token, dialect)).next(), None);
        }
        let is_alone = smaller.groups().next().unwrap().rules().count() == 1;
        for rule in smaller.groups().skip(usize::from(is_alone)).flat_map(|group| group.rules()) {
            let result = botrules_reason::equivalent(&smaller, &without(&smaller, &[rule.line()]));
            prop_assert_eq!(result, Equivalence::Different, "{:?}", rule);
        }
    }
}
