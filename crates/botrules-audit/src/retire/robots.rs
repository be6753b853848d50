//! Whether a retired host's robots.txt serves the goal.

use botrules::access::Outcome;
use botrules::{Agent, Robots, engine, registry};
use botrules_fetch::Fetched;
use botrules_reason::{ANY_OTHER, Audience, Openness, Standing, Witness, overview};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, Text, finding, kind};
use botrules_write::Goal;
use indexmap::IndexMap;

use super::pages::SEARCH_ENGINES;
use crate::{SiteFinding, causes, serving};

/// A message names so many crawlers, and counts the rest.
const AGENTS_SHOWN: usize = 6;

/// `has_blocked` says that a page's own finding already shows a block that came too early.
pub(super) fn findings(
    fetched: &Fetched,
    file: &Robots,
    goal: Goal,
    has_blocked: bool,
) -> Vec<SiteFinding> {
    let mut findings = serving::findings(fetched);
    // Without a file all is open, which is right for one goal and is said below for the other.
    findings.retain(|found| !found.is(kind!("robots-missing")) && !found.is(kind!("robots-gone")));
    let url = fetched.url();
    match (goal, fetched.outcome()) {
        (_, outcome) if outcome.is_failure() => {}
        (Goal::Deindex, _) if has_blocked => {}
        (Goal::Deindex, _) => {
            let standings = overview(file, &Audience::of(SEARCH_ENGINES));
            let closed = standings.iter().filter_map(|s| Some((s, s.closed.as_ref()?)));
            findings.extend(by_witness(closed, url, |witness, agents| {
                finding!(Warning, "still-closed.closed", witness, agents)
            }));
        }
        (_, Outcome::File(_)) => {
            let open = keeps_open(file, url);
            let is_closed = open.iter().all(|found| found.finding.severity == Note);
            match findings.iter_mut().find(|found| found.is(kind!("robots-redirected"))) {
                // The rules are another host's, and are not to be changed for this one.
                Some(redirect) if !is_closed => {
                    let location = fetched.final_url();
                    let found = finding!(Error, "robots-redirected.to-open-rules", location);
                    *redirect = SiteFinding::new(found, url);
                }
                _ => findings.extend(open),
            }
        }
        _ => {
            let cause = causes::of_fetch(fetched);
            findings
                .push(SiteFinding::new(finding!(Error, "robots-gone.despite-body", cause), url));
        }
    }
    findings
}

fn keeps_open(file: &Robots, url: &str) -> Vec<SiteFinding> {
    let standings = overview(file, &Audience::everyone());
    let is_crawler = |standing: &&Standing| {
        !registry::find(&standing.agent).is_some_and(registry::Crawler::is_draft)
    };
    let unclosed = standings.iter().filter(is_crawler).filter(|s| s.access != Openness::Closed);
    let is_unnamed =
        |s: &&Standing| s.ignores_star && file.rules_for(&Agent::new(&s.agent)).token().is_none();
    let (unnamed, unclosed): (Vec<_>, Vec<_>) = unclosed.partition(is_unnamed);

    let star = file.rules_for(&Agent::token(ANY_OTHER));
    let mut star_rules = star.groups().flat_map(|group| group.rules());
    if unclosed.iter().any(|s| s.agent == ANY_OTHER)
        && !star_rules.any(|r| !r.is_allow() && engine::is_blanket(r.pattern()))
    {
        return vec![SiteFinding::new(finding!(Error, "block-all-missing.no-ban"), url)];
    }
    let open = unclosed.iter().filter_map(|&s| Some((s, s.open.as_ref()?)));
    let mut findings = by_witness(open, url, |witness, agents| {
        finding!(Error, "block-all-defeated.despite-ban", witness, agents)
    });
    if unclosed.iter().any(|standing| standing.open.is_none()) {
        findings.push(SiteFinding::new(finding!(Warning, "not-checked.unproved"), url));
    }
    let names: Vec<_> = unnamed.iter().map(|standing| standing.agent.clone()).collect();
    if !names.is_empty() {
        findings
            .push(SiteFinding::new(finding!(Note, "ignores-star.unnamed", agents = names), url));
    }
    findings
}

/// A finding for each witness, with all the crawlers that it holds for.
fn by_witness<'a>(
    cases: impl Iterator<Item = (&'a Standing, &'a Witness)>,
    url: &str,
    finding: impl Fn(&str, Text) -> Finding,
) -> Vec<SiteFinding> {
    let mut agents = IndexMap::<_, Vec<_>>::new();
    for (standing, witness) in cases {
        agents.entry(witness).or_default().push(&standing.agent);
    }
    let found = |(witness, agents): (&Witness, Vec<&String>)| {
        let agents = Text::crawlers(agents, AGENTS_SHOWN);
        let mut found = SiteFinding::new(finding(&witness.path, agents), url);
        (found.finding.line, found.rule) = (witness.decision.line, witness.decision.rule.clone());
        found
    };
    agents.into_iter().map(found).collect()
}
