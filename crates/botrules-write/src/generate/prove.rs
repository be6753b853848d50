//! Proves the new file, once against the wishes as they were given and once against the targets.
//!
//! The proof against the wishes shares no logic with `target`, so it also catches a bug in there.

use std::collections::HashSet;

use botrules::syntax::Key;
use botrules::{Agent, Robots};
use botrules_reason::{ANY_OTHER, Claim, Proof, Prover};
use botrules_report::Severity::Error;
use botrules_report::{Finding, finding};

use super::Refusal;
use super::plan::{AgentPlan, Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy};
use super::resolver::Resolver;

use super::target::{Target, crawlers_in};
use crate::{DefaultAccess, Treatment};

/// Each crawler, reading the file in its dialect, gets exactly its target's rules and records.
pub(super) fn meets_targets(new: &Robots, targets: &[Target]) -> Result<(), Refusal> {
    let mut resolver = Resolver::new(new);
    for target @ Target { agent, policy, .. } in targets {
        let (_, told) = resolver.told(agent);

        let agent = agent.name();
        if !resolver.tells(target) {
            return Err(finding!(Error, "cannot-merge.name-confused", agent).into());
        }
        if told.crawl_delay() != policy.crawl_delay() {
            return Err(finding!(Error, "cannot-merge.several-delays", agent).into());
        }
    }
    Ok(())
}

/// Every wish holds for every crawler under each of its names, and a crawler without a wish of its
/// own is told nothing new but the wishes for everyone.
pub(super) fn meets_wishes(old: &Robots, new: &Robots, plan: &Plan) -> Result<(), Refusal> {
    let (mut before, mut after) = (Resolver::new(old), Resolver::new(new));
    let (mut prover, mut seen) = (Prover::new(), HashSet::new());
    let wished = plan.agents.values().map(|wish| Agent::named(&wish.name));
    for agent in crawlers_in(&[old, new], plan).chain(wished) {
        let of_family = || plan.of_family(&agent).filter(|_| !before.has_group_for(&agent));
        let wish = plan.agent(agent.name()).or_else(of_family);
        // Crawlers that agree in all of this get the same result, so one of them is enough.
        let situation = (
            before.class(&agent),
            after.class(&agent),
            agent.ignores_star(),
            wish.map(|it| &it.name),
        );
        // The draft's group states a preference, and closes nothing.
        if agent.name() == TRAINING_GROUP && wish.is_none() || !seen.insert(situation) {
            continue;
        }
        let ((old_rules, old), (rules, new)) = (before.told(&agent), after.told(&agent));
        let had_ban_by_name = old_rules.token() != Some(ANY_OTHER) && old.is_closed_by_default();
        let case = CrawlerChange {
            plan,
            wish,
            old,
            new,
            had_ban_by_name,
            ignores_star: agent.ignores_star(),
        };
        if !(case.has_treatment() && case.has_wished_paths() && case.has_nothing_else()) {
            return Err(finding!(Error, "cannot-merge.unmet", agent = agent.first_token()).into());
        }
        for trap in plan.honeypots.iter().filter(|_| agent.name() != TRAINING_GROUP) {
            let proof =
                Claim::closed(trap).map_or(Proof::Undecided, |it| prover.prove(&it, &rules));
            if let Some(fault) = honeypot_fault(trap, proof) {
                return Err(fault.with("wish", "honeypots").into());
            }
        }
    }
    Ok(())
}

/// What one crawler is told before and after, and what was wished for it.
struct CrawlerChange<'a> {
    plan: &'a Plan,
    wish: Option<&'a AgentPlan>,
    old: Policy,
    new: Policy,
    had_ban_by_name: bool,
    ignores_star: bool,
}

impl CrawlerChange<'_> {
    fn is_own(&self, rule: &Entry) -> bool {
        self.wish.is_some_and(|wish| wish.own.contains(rule))
    }

    fn is_wished(&self, rule: &Entry) -> bool {
        self.is_own(rule) || self.plan.shared.contains(rule)
    }

    fn treatment(&self) -> Treatment {
        self.wish.map_or(Treatment::Inherit, |wish| wish.treatment)
    }

    /// A blocked crawler has a ban with no exception but its own, and an allowed one has no ban.
    fn has_treatment(&self) -> bool {
        let mut bans = self.new.iter().filter(|rule| rule.is_blanket(Key::Disallow));
        let mut exceptions = self.new.with_key(Key::Allow);
        match (self.treatment(), self.plan.default) {
            (Treatment::Block, _) => bans.next().is_some() && exceptions.all(|it| self.is_own(it)),
            (Treatment::Allow, _) => bans.all(|ban| self.is_wished(ban)),
            (_, Some(DefaultAccess::Block)) => {
                bans.next().is_some() && exceptions.all(|it| self.is_wished(it))
            }
            _ => true,
        }
    }

    /// Each wished rule is in force, and no old rule with the same pattern says the opposite.
    fn has_wished_paths(&self) -> bool {
        // Ad checkers ignore `*`, and ads stop if their landing page is closed to them. So the
        // paths for everyone reach such a crawler only if a wish names it.
        let is_spared = self.ignores_star && self.wish.is_none();
        let stays_banned = match self.treatment() {
            Treatment::Inherit => self.had_ban_by_name,
            treatment => treatment == Treatment::Block,
        };
        let applies = |rule: &&Entry| {
            !(self.is_own(&rule.opposite()) || stays_banned && rule.key == Key::Allow)
        };
        let shared = self.plan.shared.iter().filter(|_| !is_spared).filter(applies);
        let own = self.wish.iter().flat_map(|wish| wish.own.iter());
        let is_closed = self.new.is_closed();
        shared.chain(own).filter(|rule| rule.key.is_rule()).all(|rule| {
            let opposite = rule.opposite();
            is_closed && rule.key == Key::Disallow
                || self.new.contains(rule)
                    && (!self.new.contains(&opposite) || self.is_wished(&opposite))
        })
    }

    /// Unless a wish names the crawler or sets the default, the only rules added are the wished ones,
    /// and the only rules removed are their opposites.
    fn has_nothing_else(&self) -> bool {
        let only_in = |a: &Policy, b: &Policy, is_meant: &dyn Fn(&Entry) -> bool| {
            a.iter().filter(|rule| rule.key.is_rule() && !b.contains(*rule)).all(is_meant)
        };
        self.wish.is_some()
            || self.plan.default.is_some()
            || only_in(&self.new, &self.old, &|rule| self.is_wished(rule))
                && only_in(&self.old, &self.new, &|rule| self.is_wished(&rule.opposite()))
    }
}

/// Why `path` cannot be a honeypot, given the proof of the claim that it is closed.
fn honeypot_fault(path: &str, proof: Proof) -> Option<Finding> {
    match proof {
        _ if botrules::engine::is_blanket(path.as_bytes()) => {
            Some(finding!(Error, "honeypot-open.whole-site", path))
        }
        Proof::Holds => None,
        Proof::Fails(witness) => {
            let rule = witness.decision.rule.unwrap_or_default();
            Some(finding!(Error, "honeypot-open.opened", path, rule, witness = witness.path))
        }
        Proof::Undecided => Some(finding!(Error, "honeypot-open.undecided", path)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Wishes;

    #[test]
    fn each_unmet_wish_fails_the_proof() {
        for (wishes, old, new) in [
            ("agents.GPTBot.access = 'allow'", "", "@GPTBot\nDisallow: */"),
            ("agents.GPTBot.access = 'block'", "", "@GPTBot\nDisallow: /\nAllow: /a"),
            ("agents.GPTBot.access = 'block'", "", "@GPTBot\n@CCBot\nDisallow: /"),
            (
                "agents.Baiduspider.access = 'block'",
                "",
                "@Baiduspider\nDisallow: /\n@Baiduspider-render\nDisallow:",
            ),
            ("disallow = '/a'", "@Bad\nDisallow:", "@Bad\nDisallow:\n@*\nDisallow: /a"),
            ("disallow = '/a'", "@*\nDisallow: /b", "@*\nDisallow: /a"),
            ("allow = '/a'", "@*\nDisallow: /a", "@*\nDisallow: /a"),
            ("default = 'block'", "", "@*\nDisallow: /"),
        ] {
            let (plan, _) =
                Plan::new(&Wishes::from_toml(&format!("version = 1\n{wishes}")).unwrap()).unwrap();
            let [old, new] = [old, new].map(|it| Robots::parse(it.replace('@', "User-agent: ")));
            assert!(meets_wishes(&old, &new, &plan).is_err(), "{wishes}");
        }
    }
}
