//! Says of the new file what cannot be had and what may surprise.

use std::cell::LazyCell;
use std::collections::HashSet;

use botrules::registry::{self, Crawler, Stance};
use botrules::syntax::Key;
use botrules::{Robots, Rules};
use botrules_reason::{ANY_OTHER, Claim, Proof, Prover, Witness};
use botrules_report::Finding;
use botrules_report::Severity::{Note, Warning};
use indexmap::IndexMap;

use super::plan::{Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy};
use super::resolver::Resolver;
use super::target::Target;
use crate::kinds;
use crate::{Preset, Treatment};

/// So many overlaps are reported; more would not be read.
const OVERLAP_LIMIT: usize = 20;

/// What the linter says of a wish as much as of a file.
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

pub(super) fn shown(finding: Finding, witness: &Witness) -> Finding {
    finding
        .with("rule", witness.decision.rule.as_deref().unwrap_or_default())
        .shown_by(&witness.path)
}

pub(super) fn explain(old: &Robots, new: &Robots, targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let mut findings = overlaps(new, targets, plan);
    findings.extend(query_hints(plan));
    findings.extend(about_crawlers(targets, plan));
    findings.extend(about_records(plan));

    let mut options = botrules_lint::Options::default();
    options.select = LINT_CODES.map(String::from).into();
    let lint = |robots: &Robots| botrules_lint::lint(robots.as_bytes(), &options);
    // The old text may be the wrong file altogether.
    findings.extend(botrules_lint::form_findings(old).into_iter().filter(|_| old.is_foreign()));
    let (found, known) = (
        lint(new),
        LazyCell::new(|| HashSet::<_>::from_iter(lint(old).iter().map(Finding::message))),
    );
    findings.extend(found.into_iter().filter(|finding| !known.contains(&finding.message())));
    findings
}

/// The wished rules that lose to an opposite one, other than to a plain exception within them.
fn overlaps(new: &Robots, targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let (mut resolver, mut prover) = (Resolver::new(new), Prover::new());
    let mut found = IndexMap::new();
    // Googlebot stands for the dialect in which `Allow: /a/index.html` opens `/a/` too.
    let told = targets.iter().filter(|t| t.is_named || t.agent.name() == "Googlebot");
    let mut seen = HashSet::new();
    for Target { agent, policy, .. } in told {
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
            if let Some(witness) = loss(wished, policy, &rules, &mut prover, is_expected) {
                found.insert(wished, overlap(wished, &witness, agent.name()));
            }
            if found.len() == OVERLAP_LIMIT {
                return found.into_values().collect();
            }
        }
    }
    found.into_values().collect()
}

/// Whether `inner` matches a true part of what `outer` does.
fn is_within(inner: &Entry, outer: &Entry) -> bool {
    let covers =
        |a: &Entry, b: &Entry| Claim::closed(&b.value).is_ok_and(|c| c.is_within(&a.value));
    covers(outer, inner) && !covers(inner, outer)
}

/// A URL that `wished` matches and does not get its way on.
fn loss(
    wished: &Entry,
    policy: &Policy,
    rules: &Rules,
    prover: &mut Prover,
    is_expected: impl Fn(&Entry) -> bool,
) -> Option<Witness> {
    let mut claim =
        if wished.key == Key::Allow { Claim::open } else { Claim::closed }(&wished.value).ok()?;
    // Most rules meet no opposite one, so the exceptions are taken as the witnesses show them.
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
    let (wish, text) = match (wished.key, agent) {
        (Key::Allow, ANY_OTHER) => {
            ("allow", "`{path}` is open, yet {witness} is closed: `{rule}` is longer, and wins")
        }
        (Key::Allow, _) => (
            "allow",
            "`{path}` is open, yet {witness} is closed to {agent}: `{rule}` is longer, and wins",
        ),
        (_, ANY_OTHER) => (
            "disallow",
            "`{path}` is closed, yet {witness} is open: `{rule}` is at least as long, and wins",
        ),
        _ => ("disallow", "`{path}` is closed, yet {witness} is open to {agent}: `{rule}` wins"),
    };
    let finding = Finding::of(kinds::OVERLAP, Note, text).with("path", &*wished.value);
    shown(finding.with("agent", agent).with("wish", wish), witness)
}

/// `/*?sort=` matches the parameter only where it is the first.
fn query_hints(plan: &Plan) -> impl Iterator<Item = Finding> {
    let typed =
        plan.shared.with_key(Key::Disallow).filter(|rule| !plan.from_preset.contains(*rule));
    let hints = typed.filter_map(|rule| {
        let (start, parameter) = rule.value.split_once('?')?;
        let name = parameter
            .split_once('=')
            .map(|(name, _)| name)
            .filter(|name| !name.contains(['*', '&']))?;
        let also = format!("{start}?*&{parameter}");
        let spellings = [&also, &format!("{start}&{parameter}"), &format!("/*&{parameter}")];
        if spellings
            .iter()
            .any(|other| plan.shared.contains(&Entry::new(Key::Disallow, other.as_bytes())))
        {
            return None;
        }
        let first = if name == "color" { "size=m" } else { "color=red" };
        let value = if name == "sort" && parameter.ends_with('=') { "price" } else { "" };
        let missed = format!("?{first}&{}{value}", parameter.trim_end_matches(['*', '$']));
        let text =
            "`{path}` misses `{missed}`, where the parameter is not the first; close `{also}` too";
        let finding = Finding::of(kinds::FIRST_PARAMETER_ONLY, Note, text).with("wish", "disallow");
        Some(finding.with("path", &*rule.value).with("missed", &*missed).with("also", &*also))
    });
    hints.take(OVERLAP_LIMIT)
}

fn about_crawlers(targets: &[Target], plan: &Plan) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut say = |code, severity, text, holds: &dyn Fn(&Target, Option<&Crawler>) -> bool| {
        let names = targets.iter().filter(|target| holds(target, target.agent.crawler()));
        let names: Vec<_> = names.map(|target| target.agent.first_token().to_owned()).collect();
        if !names.is_empty() {
            findings.push(
                Finding::of(code, severity, text).with("agents", names).with("wish", "agents"),
            );
        }
    };
    let treatment = |target: &Target| plan.agent(target.agent.name()).map(|wish| wish.treatment);
    say(
        kinds::IGNORED_BY_CRAWLER,
        Warning,
        "{agents} may ignore robots.txt; only the web server can refuse them",
        &|target, crawler| {
            crawler.is_some_and(Crawler::may_ignore_robots_txt)
                && treatment(target).is_some_and(|treatment| treatment != Treatment::Allow)
        },
    );
    say(
        kinds::UNCONFIRMED_TOKEN,
        Note,
        "unconfirmed: only third parties report the tokens {agents}, and whether they obey",
        &|target, crawler| {
            treatment(target).is_some() && crawler.is_some_and(|c| !c.is_confirmed())
        },
    );
    say(
        kinds::UNKNOWN_CRAWLER,
        Warning,
        "not in the list of known crawlers, so check the spelling: {agents}",
        &|target, crawler| {
            let is_fallback = |c: &Crawler| {
                c.fallbacks().iter().any(|f| f.eq_ignore_ascii_case(target.agent.name()))
            };
            treatment(target).is_some()
                && crawler.is_none()
                && !registry::crawlers().iter().any(is_fallback)
                && !registry::crawlers()
                    .iter()
                    .any(|it| it.operator().eq_ignore_ascii_case(target.agent.name()))
        },
    );
    // `Yandex`, `OpenAI` or `Pinterest` looks like a name for all that the operator runs.
    let blocked = plan.agents.values().filter(|wish| wish.treatment == Treatment::Block);
    let blocked =
        blocked.filter(|wish| !plan.has_community || registry::find(&wish.name).is_none());
    let operators = HashSet::<_>::from_iter(blocked.map(|wish| wish.name.to_lowercase()));
    say(
        kinds::UNKNOWN_CRAWLER,
        Warning,
        "their operator's name does not close the site to {agents}; name them too",
        &|target, crawler| {
            crawler.is_some_and(|it| operators.contains(&it.operator().to_lowercase()))
                && treatment(target).is_none()
                && !target.policy.is_closed_by_default()
        },
    );
    say(
        kinds::FOLLOWS_GROUP,
        Note,
        "the wishes for their operator's main crawler hold for {agents} too",
        &|target, _| target.follows.is_some(),
    );
    say(
        kinds::OPEN_TO_SOME,
        Note,
        "though closed by default, the site is open to {agents}, but for the closed paths",
        &|target, _| {
            treatment(target) == Some(Treatment::Allow)
                && targets[0].policy.is_closed_by_default()
                && !target.policy.is_closed_by_default()
        },
    );
    say(
        kinds::CLOSED_BY_PATHS,
        Warning,
        "the closed paths cover the whole site, so it stays closed to {agents}; make blocking the default instead",
        &|target, _| {
            treatment(target) == Some(Treatment::Allow) && target.policy.is_closed_by_default()
        },
    );
    say(
        kinds::CLOSED_BY_PATHS,
        Note,
        "a part of the site stays closed to {agents} by rules that `*` does not have",
        &|target, _| {
            let wish =
                plan.agent(target.agent.name()).filter(|it| it.treatment == Treatment::Allow);
            let mut closed = target.policy.with_key(Key::Disallow);
            !target.policy.is_closed_by_default()
                && wish.is_some_and(|wish| {
                    closed.any(|rule| !wish.own.contains(rule) && !targets[0].policy.contains(rule))
                })
        },
    );
    say(
        kinds::CRAWL_DELAY_IGNORED,
        Warning,
        "Crawl-delay is ignored by {agents}",
        &|target, crawler| {
            plan.agent(target.agent.name()).is_some_and(|wish| wish.own.has(Key::CrawlDelay))
                && crawler.is_some_and(|crawler| crawler.crawl_delay() == Stance::No)
        },
    );
    findings
}

fn about_records(plan: &Plan) -> impl Iterator<Item = Finding> {
    let remarks = [
        (
            plan.shared.has(Key::CrawlDelay),
            "crawl-delay",
            Finding::of(
                kinds::CRAWL_DELAY_IGNORED,
                Note,
                "Google ignores Crawl-delay, and Bing heeds it",
            ),
        ),
        (
            plan.shared.has(Key::ContentSignal),
            "content-signal",
            Finding::of(
                kinds::DRAFT,
                Note,
                "Content-Signal is a convention of Cloudflare's, not a standard; it closes nothing",
            ),
        ),
        (
            plan.shared.has(Key::ContentUsage),
            "content-usage",
            Finding::of(
                kinds::DRAFT,
                Note,
                "Content-Usage is an IETF draft and may change; it closes nothing",
            ),
        ),
        (
            plan.agent(TRAINING_GROUP).is_some(),
            "training-group",
            Finding::of(
                kinds::DRAFT,
                Note,
                "the `__usage_ai-training` group is a draft; it states a wish about training, and closes nothing",
            ),
        ),
        (
            plan.preset == Some(Preset::Staging),
            "preset",
            Finding::of(
                kinds::NOT_ACCESS_CONTROL,
                Note,
                "robots.txt keeps nobody out, and a closed URL can still be listed in search results; give a staging site a password",
            ),
        ),
        (
            plan.preset == Some(Preset::Retired),
            "preset",
            Finding::of(
                kinds::NOT_DEINDEXING,
                Note,
                "this sheds crawlers' load, but keeps them from seeing that pages are gone; to leave a search index, first let them see 404 or 410. The server must answer 200 for /robots.txt",
            ),
        ),
    ];
    remarks
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, wish, finding)| finding.with("wish", wish))
}
