//! Whether a retired host's robots.txt serves the goal.

use botrules::access::Outcome;
use botrules::{Agent, Robots, engine, registry};
use botrules_fetch::Fetched;
use botrules_reason::{ANY_OTHER, Audience, Openness, Standing, Witness, overview};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_write::Goal;
use indexmap::IndexMap;

use super::pages::SEARCH_ENGINES;
use crate::kinds::{
    BLOCK_ALL_DEFEATED, BLOCK_ALL_MISSING, IGNORES_STAR, NOT_CHECKED, ROBOTS_GONE, ROBOTS_MISSING,
    ROBOTS_REDIRECTED, STILL_CLOSED,
};
use crate::{Kind, SiteFinding, serving};

/// `has_blocked` says that a page's own finding already shows a block that came too early.
pub(super) fn findings(
    fetched: &Fetched,
    file: &Robots,
    goal: Goal,
    has_blocked: bool,
) -> Vec<SiteFinding> {
    let mut findings = serving::findings(fetched, Note);
    // Without a file all is open, which is right for one goal and is said below for the other.
    findings
        .retain(|found| ![ROBOTS_MISSING.code(), ROBOTS_GONE.code()].contains(&found.finding.code));
    let url = fetched.url();
    match (goal, fetched.outcome()) {
        (_, outcome) if outcome.is_failure() => {}
        (Goal::Deindex, _) if has_blocked => {}
        (Goal::Deindex, _) => {
            let standings = overview(file, &Audience::of(SEARCH_ENGINES));
            let closed = standings.iter().filter_map(|s| Some((s, s.closed.as_ref()?)));
            findings.extend(by_witness(
                closed,
                STILL_CLOSED,
                url,
                "{witness} is closed to {agents}, who cannot see that it is gone",
            ));
        }
        (_, Outcome::File(_)) => {
            let open = keeps_open(file, url);
            let is_closed = open.iter().all(|found| found.finding.severity == Note);
            match findings.iter_mut().find(|found| found.finding.code == ROBOTS_REDIRECTED.code()) {
                // The rules are another host's, and are not to be changed for this one.
                Some(redirect) if !is_closed => {
                    redirect.finding.severity = Error;
                    redirect.finding.template =
                        "robots.txt redirects to {location}, whose open rules then apply here";
                }
                _ => findings.extend(open),
            }
        }
        _ => {
            let template = "robots.txt is not served ({cause}), which allows everything, even with `Disallow: /` in the body";
            findings.push(
                SiteFinding::new(ROBOTS_GONE, Error, url, template)
                    .with("cause", &*fetched.summary()),
            );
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
        return vec![SiteFinding::new(
            BLOCK_ALL_MISSING,
            Error,
            url,
            "robots.txt has no `Disallow: /` for `User-agent: *`",
        )];
    }
    let open = unclosed.iter().filter_map(|&s| Some((s, s.open.as_ref()?)));
    let mut findings =
        by_witness(open, BLOCK_ALL_DEFEATED, url, "despite the ban, {witness} is open to {agents}");
    findings.iter_mut().for_each(|found| found.finding.severity = Error);
    if unclosed.iter().any(|standing| standing.open.is_none()) {
        findings.push(SiteFinding::new(
            NOT_CHECKED,
            Warning,
            url,
            "it could not be proved that everything is closed",
        ));
    }
    let names: Vec<_> = unnamed.iter().map(|standing| standing.agent.clone()).collect();
    if !names.is_empty() {
        findings.push(
            SiteFinding::new(IGNORES_STAR, Note, url, "{agents} ignore `*`, and are not named")
                .with("agents", names),
        );
    }
    findings
}

/// A finding for each witness, with all the crawlers that it holds for.
fn by_witness<'a>(
    cases: impl Iterator<Item = (&'a Standing, &'a Witness)>,
    kind: &'static Kind,
    url: &str,
    template: &'static str,
) -> Vec<SiteFinding> {
    let mut agents = IndexMap::<_, Vec<_>>::new();
    for (standing, witness) in cases {
        let name = if standing.agent == ANY_OTHER { "any other crawler" } else { &standing.agent };
        agents.entry(witness).or_default().push(name.to_owned());
    }
    let found = |(witness, agents): (&Witness, Vec<String>)| {
        let mut found = SiteFinding::new(kind, Warning, url, template).with("agents", agents);
        found.finding = found.finding.shown_by(&witness.path);
        (found.finding.line, found.rule) = (witness.decision.line, witness.decision.rule.clone());
        found
    };
    agents.into_iter().map(found).collect()
}
