//! Holds a file to one expectation.

use std::collections::HashSet;
use std::rc::Rc;

use botrules::Agent;
use botrules::registry::Stance;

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
}

impl Expectation {
    pub(super) fn test(
        &self,
        file: &mut File,
        everyone: &Audience,
        budget: &Budget,
    ) -> Vec<PromiseResult> {
        let party = self.party(file, everyone, budget);
        let outcome = |promise| {
            let mut outcome = self.outcome(promise);
            match party
                .as_ref()
                .ok()
                .filter(|party| budget.spend(100 * party.members.len()).is_ok())
            {
                Some(party) => party.hold_to(promise, &mut outcome, budget),
                None => outcome.undecided.push(ANY_OTHER.to_owned()),
            }
            outcome
        };
        self.promises.iter().map(outcome).collect()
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
        Ok(Party { members, sets })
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

        let (mut breaches, mut apart, mut is_ignored) = (Vec::new(), Vec::new(), false);
        for member in &self.members {
            // An open URL is open also to a crawler that ignores the file.
            let caveat = member.caveat.filter(|_| !promise.is_open);
            apart.extend(caveat.map(|caveat| (caveat, member.name.clone())));
            match &proofs[member.set] {
                _ if !promise.is_open && !member.is_bound => {}
                Proof::Holds => is_ignored |= caveat == Some(Caveat::IgnoresRobotsTxt),
                Proof::Fails(witness) => breaches.push((witness, member.name.clone())),
                Proof::Undecided => outcome.undecided.push(member.name.clone()),
            }
        }
        let breach = |(witness, agents): (&Witness, _)| Breach { agents, witness: witness.clone() };
        outcome.breaches = gather(breaches).into_iter().map(breach).collect();
        outcome.apart =
            gather(apart).into_iter().map(|(reason, agents)| Apart { reason, agents }).collect();
        if is_ignored || !outcome.breaches.is_empty() {
            outcome.result = Status::Broken;
        } else if outcome.undecided.is_empty() {
            outcome.result = Status::Kept;
        }
    }
}
