//! Proves or refutes each promise for a robots.txt.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use botrules::registry::Stance;
use botrules::{Agent, Robots};

use super::{Breach, Caveat, Expectation, NotKeptOut, Promise, PromiseResult, Status, Subject};
use crate::audience::{File, gather, identity, named_aliases};
use crate::budget::{Budget, Undecided};
use crate::search::RuleSet;
use crate::{ANY_OTHER, Audience, Proof, Witness};

/// A crawler that an expectation is about.
struct CoveredCrawler {
    name: String,
    caveat: Option<Caveat>,
    /// Whether a promise that URLs are closed fails if they are open to this crawler.
    must_be_kept_out: bool,
    /// The index of this crawler's rules in [`CoveredCrawlers::sets`].
    set: usize,
}

/// The crawlers that an expectation is about. Those that read the same rules share a rule set, so
/// each promise is proved once for each set.
struct CoveredCrawlers {
    members: Vec<CoveredCrawler>,
    sets: Vec<Result<Rc<RuleSet>, Undecided>>,
    /// The crawlers that may fetch a closed URL, grouped by the reason.
    not_kept_out: Vec<NotKeptOut>,
}

/// Tests promises one after another. All of them share one budget.
pub(super) struct Tester<'a> {
    file: File,
    everyone: Audience,
    budget: Budget,
    /// The previous expectation and its crawlers. The next promise is often about the same ones.
    last: Option<(&'a Expectation, Result<CoveredCrawlers, Undecided>)>,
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
        last.take_if(|(last, _)| !last.has_same_crawlers(expectation));
        let (_, covered) = last.get_or_insert_with(|| {
            (expectation, expectation.covered_crawlers(file, everyone, budget))
        });
        let mut outcome = expectation.undecided_result(promise);
        match covered {
            Ok(covered) if budget.spend(100 * covered.members.len()).is_ok() => {
                covered.test(promise, &mut outcome, budget);
            }
            _ => outcome.undecided.push(ANY_OTHER.to_owned()),
        }
        outcome
    }
}

impl Expectation {
    fn has_same_crawlers(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| (it.everyone, &it.agents, &it.purposes, &it.except_agents));
        std::ptr::eq(self, other) || own == others
    }

    /// The crawlers that `agents` and `purposes` choose. The flag is true for those from `agents`.
    pub(super) fn listed(
        &self,
        everyone: &Audience,
    ) -> impl Iterator<Item = (String, Agent, bool)> {
        let by_purpose = everyone.known().filter(|c| c.serves(&self.purposes));
        let named = self.agents.iter().map(|name| (&**name, true));
        let names = named.chain(by_purpose.map(|crawler| (crawler.token(), false)));
        names.map(|(name, is_named)| (name.to_owned(), everyone.agent(name), is_named))
    }

    /// A filter that drops repeated crawlers and those in `except-agents`. Excepting a crawler also
    /// drops its aliases, but excepting an alias does not drop the crawler.
    pub(super) fn crawler_filter(&self, everyone: &Audience) -> impl FnMut(&Agent) -> bool + use<> {
        let mut seen = HashSet::new();
        for agent in self.except_agents.iter().map(|name| everyone.agent(name)) {
            seen.extend(agent.under_aliases().map(|alias| identity(&alias)));
            seen.insert(identity(&agent));
        }
        move |agent| seen.insert(identity(agent))
    }

    fn covered_crawlers(
        &self,
        file: &mut File,
        everyone: &Audience,
        budget: &Budget,
    ) -> Result<CoveredCrawlers, Undecided> {
        // Stop at once if earlier promises have used up the budget.
        budget.spend(0)?;
        let all = if self.everyone { everyone.members(&[file]) } else { Vec::new() };
        let listed = self.listed(everyone).flat_map(|(name, agent, is_named)| {
            let aliases = Vec::from_iter(named_aliases(&agent, &[file]));
            [(name, agent)].into_iter().chain(aliases).map(move |(name, it)| (name, it, is_named))
        });
        let all = listed.chain(all.into_iter().map(|(name, agent)| (name, agent, false)));
        let mut admits = self.crawler_filter(everyone);
        let crawlers: Vec<_> = all.filter(|(_, agent, _)| admits(agent)).collect();
        budget.spend(1_000 * crawlers.len())?;

        let mut members: Vec<_> = (crawlers.iter())
            .map(|(name, agent, is_named)| {
                let caveat = caveat(agent, file);
                let must_be_kept_out =
                    *is_named || matches!(caveat, None | Some(Caveat::MayIgnoreRobotsTxt));
                CoveredCrawler { name: name.clone(), caveat, must_be_kept_out, set: 0 }
            })
            .collect();
        // A promise that applied to no crawler could never fail, so then it applies to all of them.
        if !members.iter().any(|member| member.must_be_kept_out) {
            members.iter_mut().for_each(|member| member.must_be_kept_out = true);
        }
        let mut sets = Vec::new();
        for (_, indexes) in gather(crawlers.iter().map(|(_, agent, _)| file.class(agent)).zip(0..))
        {
            indexes.iter().for_each(|&index: &usize| members[index].set = sets.len());
            sets.push(file.rule_set(&crawlers[indexes[0]].1, budget));
        }
        let caveats = members.iter().filter_map(|it| Some((it.caveat?, it.name.clone())));
        let not_kept_out =
            gather(caveats).into_iter().map(|(reason, agents)| NotKeptOut { reason, agents });
        Ok(CoveredCrawlers { not_kept_out: not_kept_out.collect(), members, sets })
    }

    /// The result for `promise` before anything is proved.
    fn undecided_result(&self, promise: &Promise) -> PromiseResult {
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

/// Why `agent` may fetch a URL that the file closes, if there is a reason.
fn caveat(agent: &Agent, file: &File) -> Option<Caveat> {
    match agent.crawler()?.obeys() {
        Stance::No => Some(Caveat::IgnoresRobotsTxt),
        _ if agent.ignores_star() && !file.addresses(agent) => Some(Caveat::IgnoresStar),
        Stance::Partly => Some(Caveat::MayIgnoreRobotsTxt),
        _ => None,
    }
}

impl CoveredCrawlers {
    /// Tests `promise` for each crawler, and writes the breaches and the status into `outcome`.
    fn test(&self, promise: &Promise, outcome: &mut PromiseResult, budget: &Budget) {
        let prove = |set: &RuleSet| match &promise.subject {
            Subject::Pattern(claim, _) => claim.prove_in(set, budget),
            Subject::Path(path) if set.rules.check_path(path).is_allowed() == promise.is_open => {
                Proof::Holds
            }
            Subject::Path(path) => Proof::Fails(Witness::new(path.clone(), &set.rules)),
        };
        let proofs: Vec<_> =
            self.sets.iter().map(|set| set.as_deref().map_or(Proof::Undecided, prove)).collect();

        // Rule sets that fail with the same witness share a breach. Both of these hold indexes
        // into `outcome.breaches`.
        let mut breach_of_set = vec![None; proofs.len()];
        let mut breach_of_witness = HashMap::new();
        let mut a_crawler_ignores_the_file = false;
        // A promise that URLs are open applies to every crawler, even one that ignores the file.
        for member in
            self.members.iter().filter(|member| promise.is_open || member.must_be_kept_out)
        {
            match &proofs[member.set] {
                Proof::Holds => {
                    a_crawler_ignores_the_file |=
                        !promise.is_open && member.caveat == Some(Caveat::IgnoresRobotsTxt);
                }
                Proof::Fails(witness) => {
                    let breaches = &mut outcome.breaches;
                    let index = *breach_of_set[member.set].get_or_insert_with(|| {
                        *breach_of_witness.entry(witness).or_insert_with(|| {
                            breaches.push(Breach { agents: Vec::new(), witness: witness.clone() });
                            breaches.len() - 1
                        })
                    });
                    breaches[index].agents.push(member.name.clone());
                }
                Proof::Undecided => outcome.undecided.push(member.name.clone()),
            }
        }
        if !promise.is_open {
            outcome.apart.clone_from(&self.not_kept_out);
        }
        if a_crawler_ignores_the_file || !outcome.breaches.is_empty() {
            outcome.result = Status::Broken;
        } else if outcome.undecided.is_empty() {
            outcome.result = Status::Kept;
        }
    }
}
