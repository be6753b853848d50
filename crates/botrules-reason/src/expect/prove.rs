//! Holds a file to promises.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use botrules::registry::Stance;
use botrules::{Agent, Robots};

use super::{Apart, Breach, Caveat, Expectation, Promise, PromiseResult, Status, Subject};
use crate::audience::{File, gather, identity, named_aliases};
use crate::budget::{Budget, Undecided};
use crate::search::RuleSet;
use crate::{ANY_OTHER, Audience, Proof, Witness};

/// A crawler that an expectation is about.
struct Member {
    name: String,
    caveat: Option<Caveat>,
    /// Whether a "closed" is broken if it does not keep this crawler out.
    is_bound: bool,
    /// Its place among the rule sets.
    set: usize,
}

/// The crawlers of an expectation, and their distinct rules.
struct Party {
    members: Vec<Member>,
    sets: Vec<Result<Rc<RuleSet>, Undecided>>,
    /// Those that a "closed" may not keep out.
    apart: Vec<Apart>,
}

pub(super) struct Tester<'a> {
    file: File,
    everyone: Audience,
    budget: Budget,
    /// The last expectation's party, which the next one often shares.
    last: Option<(&'a Expectation, Result<Party, Undecided>)>,
}

impl<'a> Tester<'a> {
    pub(super) fn new(robots: &Robots, reading: &Audience) -> Self {
        Tester {
            file: File::new(robots),
            everyone: reading.widened(),
            budget: Budget::new(),
            last: None,
        }
    }

    pub(super) fn test(
        &mut self,
        expectation: &'a Expectation,
        promise: &Promise,
    ) -> PromiseResult {
        let Tester { file, everyone, budget, last } = self;
        last.take_if(|(last, _)| !last.has_crawlers_of(expectation));
        let (_, party) =
            last.get_or_insert_with(|| (expectation, expectation.party(file, everyone, budget)));
        let mut outcome = expectation.outcome(promise);
        match party {
            Ok(party) if budget.spend(100 * party.members.len()).is_ok() => {
                party.hold_to(promise, &mut outcome, budget);
            }
            _ => outcome.undecided.push(ANY_OTHER.to_owned()),
        }
        outcome
    }
}

impl Expectation {
    fn has_crawlers_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| (it.everyone, &it.agents, &it.purposes, &it.except_agents));
        std::ptr::eq(self, other) || own == others
    }

    /// The crawlers that it names or whose purpose it names, each with whether it is the former.
    pub(super) fn listed(
        &self,
        everyone: &Audience,
    ) -> impl Iterator<Item = (String, Agent, bool)> {
        let by_purpose = everyone.known().filter(|c| c.serves(&self.purposes));
        let named = self.agents.iter().map(|name| (&**name, true));
        let names = named.chain(by_purpose.map(|crawler| (crawler.token(), false)));
        names.map(|(name, is_named)| (name.to_owned(), everyone.agent(name), is_named))
    }

    /// A filter that lets each name pass once, and those that are left out never. To leave out a
    /// crawler leaves out its aliases too, but not the reverse.
    pub(super) fn admitting(&self, everyone: &Audience) -> impl FnMut(&Agent) -> bool + use<> {
        let mut seen = HashSet::new();
        for agent in self.except_agents.iter().map(|name| everyone.agent(name)) {
            seen.extend(agent.under_aliases().map(|alias| identity(&alias)));
            seen.insert(identity(&agent));
        }
        move |agent| seen.insert(identity(agent))
    }

    fn party(
        &self,
        file: &mut File,
        everyone: &Audience,
        budget: &Budget,
    ) -> Result<Party, Undecided> {
        budget.spend(0)?;
        let all = if self.everyone { everyone.members(&[file]) } else { Vec::new() };
        let listed = self.listed(everyone).flat_map(|(name, agent, is_named)| {
            let aliases = Vec::from_iter(named_aliases(&agent, &[file]));
            [(name, agent)].into_iter().chain(aliases).map(move |(name, it)| (name, it, is_named))
        });
        let all = listed.chain(all.into_iter().map(|(name, agent)| (name, agent, false)));
        let mut admits = self.admitting(everyone);
        let crawlers: Vec<_> = all.filter(|(_, agent, _)| admits(agent)).collect();
        budget.spend(1_000 * crawlers.len())?;

        let mut members: Vec<_> = (crawlers.iter())
            .map(|(name, agent, is_named)| {
                let caveat = caveat(agent, file);
                let is_bound =
                    *is_named || matches!(caveat, None | Some(Caveat::MayIgnoreRobotsTxt));
                Member { name: name.clone(), caveat, is_bound, set: 0 }
            })
            .collect();
        // A promise that bound nobody could not fail.
        if !members.iter().any(|member| member.is_bound) {
            members.iter_mut().for_each(|member| member.is_bound = true);
        }
        let mut sets = Vec::new();
        for (_, places) in gather(crawlers.iter().map(|(_, agent, _)| file.class(agent)).zip(0..)) {
            places.iter().for_each(|&place: &usize| members[place].set = sets.len());
            sets.push(file.rule_set(&crawlers[places[0]].1, budget));
        }
        let apart = members.iter().filter_map(|it| Some((it.caveat?, it.name.clone())));
        let apart = gather(apart).into_iter().map(|(reason, agents)| Apart { reason, agents });
        Ok(Party { apart: apart.collect(), members, sets })
    }

    /// The promise, as yet undecided.
    fn outcome(&self, promise: &Promise) -> PromiseResult {
        let target = Some(promise.target.clone());
        let (url, pattern, except) = match &promise.subject {
            Subject::Path(_) => (target, None, Vec::new()),
            Subject::Pattern(_, except) => (None, target, except.clone()),
        };
        PromiseResult {
            name: self.name.clone(),
            line: promise.line,
            everyone: self.everyone,
            agents: self.agents.clone(),
            purposes: self.purposes.clone(),
            except_agents: self.except_agents.clone(),
            expects_open: promise.is_open,
            url,
            pattern,
            except,
            result: Status::Undecided,
            breaches: Vec::new(),
            undecided: Vec::new(),
            apart: Vec::new(),
        }
    }
}

fn caveat(agent: &Agent, file: &File) -> Option<Caveat> {
    match agent.crawler()?.obeys() {
        Stance::No => Some(Caveat::IgnoresRobotsTxt),
        _ if agent.ignores_star() && !file.addresses(agent) => Some(Caveat::IgnoresStar),
        Stance::Partly => Some(Caveat::MayIgnoreRobotsTxt),
        _ => None,
    }
}

impl Party {
    fn hold_to(&self, promise: &Promise, outcome: &mut PromiseResult, budget: &Budget) {
        let prove = |set: &RuleSet| match &promise.subject {
            Subject::Pattern(claim, _) => claim.prove_in(set, budget),
            Subject::Path(path) if set.rules.check_path(path).is_allowed() == promise.is_open => {
                Proof::Holds
            }
            Subject::Path(path) => Proof::Fails(Witness::new(path.clone(), &set.rules)),
        };
        let proofs: Vec<_> =
            self.sets.iter().map(|set| set.as_deref().map_or(Proof::Undecided, prove)).collect();

        // For each set, the place of its breach, which sets with the same witness share.
        let (mut breach_of, mut places) = (vec![None; proofs.len()], HashMap::new());
        let mut is_ignored = false;
        // An open URL is open also to a crawler that ignores the file.
        for member in self.members.iter().filter(|member| promise.is_open || member.is_bound) {
            match &proofs[member.set] {
                Proof::Holds => {
                    is_ignored |=
                        !promise.is_open && member.caveat == Some(Caveat::IgnoresRobotsTxt);
                }
                Proof::Fails(witness) => {
                    let breaches = &mut outcome.breaches;
                    let place = *breach_of[member.set].get_or_insert_with(|| {
                        *places.entry(witness).or_insert_with(|| {
                            breaches.push(Breach { agents: Vec::new(), witness: witness.clone() });
                            breaches.len() - 1
                        })
                    });
                    breaches[place].agents.push(member.name.clone());
                }
                Proof::Undecided => outcome.undecided.push(member.name.clone()),
            }
        }
        if !promise.is_open {
            outcome.apart.clone_from(&self.apart);
        }
        if is_ignored || !outcome.breaches.is_empty() {
            outcome.result = Status::Broken;
        } else if outcome.undecided.is_empty() {
            outcome.result = Status::Kept;
        }
    }
}
