//! All sites, counted.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use botrules::Agent;
use botrules::registry::{Crawler, Purpose};
use botrules::syntax;
use botrules_reason::Openness;
use serde::Serialize;

use crate::signals::Shares;
use crate::{Error, Outcome, SignalShare, Site};

/// So many different keys are counted. Real ones are few, and come early.
const NAME_LIMIT: usize = 10_000;
const LIST_LIMIT: usize = 100;

/// What the sites of a survey allow.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// All sites.
    pub sites: u64,
    /// Those whose rules are known, since they have a file or none. Shares are of these.
    pub known: u64,
    /// Those of the known ones whose file is something else, such as an error page. Crawlers find
    /// no rule in it, so they count as open.
    pub no_robots_txt: u64,
    /// The sites with each [`Outcome`].
    pub outcomes: BTreeMap<Outcome, u64>,
    /// The damaged records and unreadable files.
    pub skipped: u64,
    /// Ten of those.
    pub skipped_samples: Vec<Skipped>,
    /// Each crawler, in the order of the options.
    pub agents: Vec<AgentShare>,
    /// The signals about uses that some site has, by use.
    pub signals: Vec<SignalShare>,
    /// The hundred commonest keys, in lower case.
    pub directive_counts: Vec<Count>,
    /// The codes of findings, the commonest first.
    pub finding_counts: Vec<Count>,
}

/// How many sites treat one crawler in each way.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct AgentShare {
    /// The crawler's name.
    pub agent: String,
    /// Its purpose, if the registry knows it.
    pub purpose: Option<Purpose>,
    /// Those with a group for its own token.
    pub named: u64,
    /// Those that close no URL.
    pub open: u64,
    /// Those that close some.
    pub partly_closed: u64,
    /// Those that close all.
    pub closed: u64,
    /// Those on which the proof ran out of its budget.
    pub undecided: u64,
}

/// How many sites have something.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Count {
    /// What they have.
    pub name: String,
    /// How many.
    pub count: u64,
}

/// A record or file that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// The file's path.
    pub file: String,
    /// Why not.
    pub cause: String,
}

impl Skipped {
    pub(crate) fn new(path: &Path, cause: &impl Display) -> Self {
        Skipped { file: path.display().to_string(), cause: cause.to_string() }
    }
}

impl Summary {
    pub(crate) fn of<'a>(
        sites: impl Iterator<Item = Result<Site<'a>, Error>>,
        agents: &[Agent],
    ) -> Result<Self, Error> {
        let share = |agent: &Agent| AgentShare {
            agent: agent.name().to_owned(),
            purpose: agent.crawler().map(Crawler::purpose),
            ..AgentShare::default()
        };
        let mut summary = Summary {
            agents: agents.iter().map(share).collect(),
            outcomes: Outcome::ALL.iter().map(|&outcome| (outcome, 0)).collect(),
            ..Summary::default()
        };
        let [mut directives, mut findings] = <[Tally; 2]>::default();
        let mut signals = Shares::default();
        for site in sites {
            let site = site?;
            summary.sites += 1;
            summary.known += u64::from(site.is_known());
            *summary.outcomes.entry(site.outcome).or_default() += 1;
            for (share, (_, access, is_named)) in summary.agents.iter_mut().zip(site.standings()) {
                share.named += u64::from(is_named);
                *match access {
                    Openness::Open => &mut share.open,
                    Openness::PartlyClosed => &mut share.partly_closed,
                    Openness::Closed => &mut share.closed,
                    _ => &mut share.undecided,
                } += 1;
            }
            if let Some(profile) = site.profile {
                summary.no_robots_txt += u64::from(profile.is_foreign);
                profile.statements().for_each(|statement| signals.add(statement));
                directives.add(profile.directives);
                findings.add(profile.findings);
            }
        }
        (summary.directive_counts, summary.finding_counts) =
            (directives.ranked(), findings.ranked());
        summary.signals = signals.into_list();
        Ok(summary)
    }
}

fn is_known_key(name: &str) -> bool {
    let line = format!("{name}:");
    syntax::lines(line.as_bytes())
        .filter_map(|line| line.record())
        .any(|record| record.key().name().is_some_and(|known| known.eq_ignore_ascii_case(name)))
}

#[derive(Default)]
struct Tally(BTreeMap<String, u64>);

impl Tally {
    fn add(&mut self, names: impl IntoIterator<Item = String>) {
        for name in names {
            if self.0.len() < NAME_LIMIT || self.0.contains_key(&name) || is_known_key(&name) {
                *self.0.entry(name).or_default() += 1;
            }
        }
    }

    fn ranked(self) -> Vec<Count> {
        let mut all = Vec::from_iter(self.0.into_iter().map(|(name, count)| Count { name, count }));
        all.sort_by_key(|it| Reverse(it.count));
        all.truncate(LIST_LIMIT);
        all
    }
}

#[test]
fn junk_keys_never_crowd_out_known_ones() {
    let mut tally = Tally::default();
    tally.add((0..NAME_LIMIT).map(|number| number.to_string()));
    tally.add(["disallow", "disallowed", "disallow", "disallowed"].map(String::from));
    let counts = tally.ranked();
    assert_eq!((&*counts[0].name, counts[0].count, counts[1].count), ("disallow", 2, 1));
}
