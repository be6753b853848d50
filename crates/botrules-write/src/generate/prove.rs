//! Proves the new file, once against the wishes as they were given and once against the targets.
//!
//! The first proof shares no reasoning with `target`, so a fault there cannot pass for a met wish.

use std::collections::HashSet;

use botrules::syntax::Key;
use botrules::{Agent, Robots};
use botrules_reason::{ANY_OTHER, Claim, Proof, Prover};
use botrules_report::Finding;
use botrules_report::Severity::Error;

use super::Refusal;
use super::plan::{AgentPlan, Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy};
use super::resolver::Resolver;
use super::review::shown;
use super::target::{Target, crawlers_in};
use crate::{DefaultAccess, Treatment, kinds};

/// Each crawler, reading the file in its dialect, gets exactly its target's rules and records.
pub(super) fn meets_targets(new: &Robots, targets: &[Target]) -> Result<(), Refusal> {
    let mut resolver = Resolver::new(new);
    for target @ Target { agent, policy, .. } in targets {
        let (_, told) = resolver.told(agent);

        let text = if !resolver.tells(target) {
            "{agent} would be told something else than was wished, since it takes another crawler's name for its own; `botrules lint` says more"
        } else if told.crawl_delay() != policy.crawl_delay() {
            "{agent} has several Crawl-delay lines, and another would come first; keep only one"
        } else {
            continue;
        };
        return Err(Finding::of(kinds::CANNOT_MERGE, Error, text)
            .with("agent", agent.name())
            .into());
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
        let case = (
            before.class(&agent),
            after.class(&agent),
            agent.ignores_star(),
            wish.map(|it| &it.name),
        );
        // The draft's group states a preference, and closes nothing.
        if agent.name() == TRAINING_GROUP && wish.is_none() || !seen.insert(case) {
            continue;
        }
        let ((old_rules, old), (rules, new)) = (before.told(&agent), after.told(&agent));
        let had_ban_by_name = old_rules.token() != Some(ANY_OTHER) && old.is_closed_by_default();
        let case =
            Case { plan, wish, old, new, had_ban_by_name, ignores_star: agent.ignores_star() };
        if !(case.has_treatment() && case.has_wished_paths() && case.has_nothing_else()) {
            let text = "the file could not be made to meet the wishes for {agent}; `botrules lint` may say why";
            let finding = Finding::of(kinds::CANNOT_MERGE, Error, text);
            return Err(finding.with("agent", agent.first_token()).into());
        }
        for trap in plan.honeypots.iter().filter(|_| agent.name() != TRAINING_GROUP) {
            let proof =
                Claim::closed(trap).map_or(Proof::Undecided, |it| prover.prove(&it, &rules));
            if let Some(fault) = trap_fault(trap, proof) {
                return Err(fault.with("path", &**trap).with("wish", "honeypots").into());
            }
        }
    }
    Ok(())
}

/// What one crawler is told before and after, and what was wished for it.
struct Case<'a> {
    plan: &'a Plan,
    wish: Option<&'a AgentPlan>,
    old: Policy,
    new: Policy,
    had_ban_by_name: bool,
    ignores_star: bool,
}

impl Case<'_> {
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
        // To close a landing page to an ad checker stops its ads, so that takes a wish of its own.
        let is_spared = self.ignores_star && self.wish.is_none();
        let stays_banned = match self.treatment() {
            Treatment::Inherit => self.had_ban_by_name,
            treatment => treatment == Treatment::Block,
        };
        let is_due = |rule: &&Entry| {
            !(self.is_own(&rule.opposite()) || stays_banned && rule.key == Key::Allow)
        };
        let shared = self.plan.shared.iter().filter(|_| !is_spared).filter(is_due);
        let own = self.wish.iter().flat_map(|wish| wish.own.iter());
        let is_closed = self.new.is_closed();
        shared.chain(own).filter(|rule| rule.key.is_rule()).all(|rule| {
            let opposite = rule.opposite();
            is_closed && rule.key == Key::Disallow
                || self.new.contains(rule)
                    && (!self.new.contains(&opposite) || self.is_wished(&opposite))
        })
    }

    /// Without a wish for the crawler or the default, only the wished paths come and their opposites go.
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

fn trap_fault(trap: &str, proof: Proof) -> Option<Finding> {
    let open = |text| Finding::of(kinds::HONEYPOT_OPEN, Error, text);
    match proof {
        _ if botrules::engine::is_blanket(trap.as_bytes()) => {
            Some(open("the whole site cannot be a honeypot"))
        }
        Proof::Holds => None,
        Proof::Fails(witness) => {
            let text = "the honeypot `{path}` would catch crawlers that obey: `{rule}` opens {witness}. Choose a longer path, or drop that rule";
            Some(shown(open(text), &witness))
        }
        Proof::Undecided => Some(open("the honeypot `{path}` could not be proved closed")),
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
