//! Reports the wishes that robots.txt cannot enforce, and what may surprise in the new file.

use std::cell::LazyCell;
use std::collections::HashSet;

use botrules::registry::{self, Crawler, Stance};
use botrules::syntax::Key;
use botrules::{Agent, Robots, Rules};
use botrules_reason::{ANY_OTHER, Claim, Proof, Prover, Witness};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding};
use indexmap::IndexMap;

use super::parameters;
use super::plan::{Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy};
use super::resolver::Resolver;
use super::target::Target;

use crate::{Preset, Treatment};

/// The most overlaps that are reported. Nobody would read more.
const OVERLAP_LIMIT: usize = 20;

/// The linter's checks whose findings can be caused by a wish.
const LINT_CODES: [&str; 9] = [
    "retired-crawler",
    "sitemap-closed",
    "sitemap-not-public",
    "blocks-assets",
    "home-page-closed",
    "misspelt-crawler",
    "odd-pattern",
    "sensitive-path",
    "invalid-usage-signal",
];

pub(super) fn explain(old: &Robots, new: &Robots, targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let mut findings = overlaps(new, targets, plan);
    findings.extend(parameters::hints(new, plan));
    findings.extend(about_crawlers(targets, plan));
    findings.extend(about_records(plan));
    findings.extend(training_offer(new, targets, plan));

    let mut options = botrules_lint::Options::default();
    options.select = LINT_CODES.map(String::from).into();
    let lint = |robots: &Robots| botrules_lint::lint(robots.as_bytes(), &options);
    // The file to merge into may not be a robots.txt at all.
    findings.extend(botrules_lint::form_findings(old).into_iter().filter(|_| old.is_foreign()));
    // Only what the wishes caused is reported, not what the old file had already.
    let known = LazyCell::new(|| HashSet::<_>::from_iter(lint(old).iter().map(Finding::message)));
    findings.extend(lint(new).into_iter().filter(|finding| !known.contains(&finding.message())));
    findings
}

/// The wished rules that lose to an opposite rule on some URL. A plain exception, such as an open
/// folder within a closed one, is intended and not reported.
fn overlaps(new: &Robots, targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let (mut resolver, mut prover) = (Resolver::new(new), Prover::new());
    let mut found = IndexMap::new();
    // Googlebot stands for the dialect in which `Allow: /a/index.html` opens `/a/` too.
    let examined = targets.iter().filter(|t| t.is_named || t.agent.name() == "Googlebot");
    let mut seen = HashSet::new();
    for Target { agent, policy, .. } in examined {
        if !seen.insert((agent.dialect(), Vec::from_iter(policy.iter()))) {
            continue;
        }
        let rules = resolver.rules(agent);
        let own = plan.agent(agent.name()).into_iter().flat_map(|wish| wish.own.iter());
        let is_wished = |rule: &Entry| {
            plan.shared.contains(rule)
                || plan.agent(agent.name()).is_some_and(|wish| wish.own.contains(rule))
        };
        let blanket = policy.iter().filter(|r| r.is_blanket(Key::Disallow) && plan.closes_site());
        for wished in plan.shared.iter().chain(own).chain(blanket) {
            if !wished.key.is_rule() || !policy.contains(wished) || found.contains_key(wished) {
                continue;
            }
            // The preset's rules are made for each other.
            let is_expected = |other: &Entry| {
                plan.from_preset.contains(wished) && plan.from_preset.contains(other)
                    || (is_wished(other) || wished.key == Key::Allow) && is_within(other, wished)
            };
            if let Some(witness) = overruled_url(wished, policy, &rules, &mut prover, is_expected) {
                found.insert(wished, overlap(wished, &witness, agent.name()));
            }
            if found.len() == OVERLAP_LIMIT {
                return found.into_values().collect();
            }
        }
    }
    found.into_values().collect()
}

/// Whether `outer` matches every URL that `inner` matches, and more.
fn is_within(inner: &Entry, outer: &Entry) -> bool {
    let covers =
        |a: &Entry, b: &Entry| Claim::closed(&b.value).is_ok_and(|c| c.is_within(&a.value));
    covers(outer, inner) && !covers(inner, outer)
}

/// A URL that `wished` matches, but on which an unexpected opposite rule wins.
fn overruled_url(
    wished: &Entry,
    policy: &Policy,
    rules: &Rules,
    prover: &mut Prover,
    is_expected: impl Fn(&Entry) -> bool,
) -> Option<Witness> {
    let mut claim =
        if wished.key == Key::Allow { Claim::open } else { Claim::closed }(&wished.value).ok()?;
    // Most rules overlap with none, so an expected exception is excluded from the claim only once a
    // failed proof has run into it.
    loop {
        let Proof::Fails(witness) = prover.prove(&claim, rules) else { return None };
        let rule = rules.check_path(&witness.path).rule()?;
        let winner = policy.get(&Entry::new(wished.opposite().key, rule.pattern()))?;
        let matches =
            Claim::closed(&format!("{}$", witness.path)).is_ok_and(|c| c.is_within(&winner.value));
        if !matches || !is_expected(winner) {
            return Some(witness);
        }
        claim = claim.except(&winner.value).ok()?;
    }
}

fn overlap(wished: &Entry, witness: &Witness, agent: &str) -> Finding {
    let path = &*wished.value;
    let rule = witness.decision.rule.as_deref().unwrap_or_default();
    let witness = &witness.path;
    let finding = match (wished.key, agent) {
        (Key::Allow, ANY_OTHER) => {
            finding!(Note, "overlap.allow-loses", path, witness, rule, agent)
        }
        (Key::Allow, _) => finding!(Note, "overlap.allow-loses-for", path, witness, rule, agent),
        (_, ANY_OTHER) => finding!(Note, "overlap.disallow-loses", path, witness, rule, agent),
        _ => finding!(Note, "overlap.disallow-loses-for", path, witness, rule, agent),
    };
    finding.with("wish", if wished.key == Key::Allow { "allow" } else { "disallow" })
}

fn about_crawlers(targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let mut findings = Vec::new();
    // Adds one finding that names all the crawlers for which `holds` is true, if there are any.
    let mut report = |finding: fn(Vec<String>) -> Finding,
                      holds: &dyn Fn(&Target, Option<&Crawler>) -> bool| {
        let names = targets.iter().filter(|target| holds(target, target.agent.crawler()));
        let names: Vec<_> = names.map(|target| target.agent.first_token().to_owned()).collect();
        if !names.is_empty() {
            findings.push(finding(names).with("wish", "agents"));
        }
    };
    let treatment = |target: &Target| plan.agent(target.agent.name()).map(|wish| wish.treatment);
    report(|agents| finding!(Warning, "ignored-by-crawler.blocked", agents), &|target, crawler| {
        crawler.is_some_and(Crawler::may_ignore_robots_txt)
            && treatment(target).is_some_and(|treatment| treatment != Treatment::Allow)
    });
    report(|agents| finding!(Note, "unconfirmed-token.named", agents), &|target, crawler| {
        treatment(target).is_some() && crawler.is_some_and(|c| !c.is_confirmed())
    });
    report(|agents| finding!(Warning, "unknown-crawler.spelling", agents), &|target, crawler| {
        let is_fallback =
            |c: &Crawler| c.fallbacks().iter().any(|f| f.eq_ignore_ascii_case(target.agent.name()));
        treatment(target).is_some()
            && crawler.is_none()
            && !registry::crawlers().iter().any(is_fallback)
            && !registry::crawlers()
                .iter()
                .any(|it| it.operator().eq_ignore_ascii_case(target.agent.name()))
    });
    // An owner who blocks `Yandex`, `OpenAI` or `Pinterest` expects that to cover all their crawlers.
    let blocked = plan.agents.values().filter(|wish| wish.treatment == Treatment::Block);
    let blocked =
        blocked.filter(|wish| !plan.has_community || registry::find(&wish.name).is_none());
    let operators = HashSet::<_>::from_iter(blocked.map(|wish| wish.name.to_lowercase()));
    report(|agents| finding!(Warning, "unknown-crawler.operator", agents), &|target, crawler| {
        crawler.is_some_and(|it| operators.contains(&it.operator().to_lowercase()))
            && treatment(target).is_none()
            && !target.policy.is_closed_by_default()
    });
    report(|agents| finding!(Note, "follows-group.inherits", agents), &|target, _| {
        target.follows.is_some()
    });
    report(|agents| finding!(Note, "open-to-some.allowed", agents), &|target, _| {
        treatment(target) == Some(Treatment::Allow)
            && targets[0].policy.is_closed_by_default()
            && !target.policy.is_closed_by_default()
    });
    report(|agents| finding!(Warning, "closed-by-paths.whole-site", agents), &|target, _| {
        treatment(target) == Some(Treatment::Allow) && target.policy.is_closed_by_default()
    });
    report(|agents| finding!(Note, "closed-by-paths.own-rules", agents), &|target, _| {
        let wish = plan.agent(target.agent.name()).filter(|it| it.treatment == Treatment::Allow);
        let mut closed = target.policy.with_key(Key::Disallow);
        !target.policy.is_closed_by_default()
            && wish.is_some_and(|wish| {
                closed.any(|rule| !wish.own.contains(rule) && !targets[0].policy.contains(rule))
            })
    });
    report(
        |agents| finding!(Warning, "crawl-delay-ignored.for-agents", agents),
        &|target, crawler| {
            plan.agent(target.agent.name()).is_some_and(|wish| wish.own.has(Key::CrawlDelay))
                && crawler.is_some_and(|crawler| crawler.crawl_delay() == Stance::No)
        },
    );
    findings
}

/// The draft group is of no use where the file has it, or is closed to unknown crawlers anyway.
fn training_offer(new: &Robots, targets: &[Target], plan: &Plan) -> Option<Finding> {
    let has_group = || new.rules_for(&Agent::token(TRAINING_GROUP)).token() == Some(TRAINING_GROUP);
    (plan.lacks_training_group && !targets[0].policy.is_closed_by_default() && !has_group())
        .then(|| finding!(Note, "unnamed-trainers.offer", wish = "training-group"))
}

fn about_records(plan: &Plan) -> impl Iterator<Item = Finding> {
    let (shared, preset) = (&plan.shared, plan.preset);
    let findings = [
        shared
            .has(Key::CrawlDelay)
            .then(|| finding!(Note, "crawl-delay-ignored.for-everyone", wish = "crawl-delay")),
        shared
            .has(Key::ContentSignal)
            .then(|| finding!(Note, "draft.content-signal", wish = "content-signal")),
        shared
            .has(Key::ContentUsage)
            .then(|| finding!(Note, "draft.content-usage", wish = "content-usage")),
        plan.agent(TRAINING_GROUP)
            .map(|_| finding!(Note, "draft.training-group", wish = "training-group")),
        (preset == Some(Preset::Staging))
            .then(|| finding!(Note, "not-access-control.staging", wish = "preset")),
        (preset == Some(Preset::Retired))
            .then(|| finding!(Note, "not-deindexing.retired", wish = "preset")),
    ];
    findings.into_iter().flatten()
}
