//! Works out the rules that each crawler must get, from its rules in the old file and the wishes.

use std::collections::{HashMap, HashSet};

use botrules::registry::{self, Crawler};
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots};
use botrules_reason::{ANY_OTHER, Audience};
use botrules_report::Severity::Error;
use botrules_report::finding;

use super::Refusal;
use super::plan::{AgentPlan, Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy, RECORDS};
use super::resolver::Resolver;

use crate::{DefaultAccess, Treatment};

/// The most lines that a merge may read or assign, summed over all crawlers.
const WORK_LIMIT: usize = 5_000_000;

/// A crawler, and the rules and records that the new file must give it.
pub(super) struct Target {
    pub agent: Agent,
    pub policy: Policy,
    /// Whether it gets a group of its own even if the group for `*` would give it the same policy.
    pub is_named: bool,
    /// The related crawler whose wishes apply to it, as Googlebot's do to Googlebot-Image.
    pub follows: Option<String>,
}

/// The target of `*`, then those of the crawlers in the registry, in the wishes and in the old file.
pub(super) fn for_everyone(old: &Robots, plan: &Plan) -> Result<Vec<Target>, Refusal> {
    let mut resolver = Resolver::new(old);
    let mut known = Vec::from_iter(registry::selectable(plan.has_community));
    known.sort_by_key(|crawler| crawler.purpose());
    let known = known.into_iter().map(Agent::from).flat_map(|agent| {
        let has_group =
            |it: &Agent| resolver.has_group_for(it) || plan.aliases.contains(it.first_token());
        let aliases = Vec::from_iter(agent.under_aliases().filter(has_group));
        [agent].into_iter().chain(aliases)
    });
    let wished = plan.agents.values().map(|agent| Agent::named(&agent.name));
    let mut seen = HashSet::new();
    let agents: Vec<_> = ([Agent::token(ANY_OTHER)].into_iter().chain(known).chain(wished))
        .chain(crawlers_in(&[old], plan))
        .filter(|agent| seen.insert(agent.first_token().to_lowercase()))
        .collect();

    let old_star = resolver.told(&agents[0]).1;
    let mut target_rules = TargetRules { plan, star: Policy::default(), old_star };
    target_rules.star = target_rules.policy(target_rules.old_star.clone(), ObeyedGroup::Star, None);
    let (mut targets, mut work) = (Vec::<Target>::new(), 0);
    // Most crawlers have the same old rules and no wish, so their new policy is worked out once.
    let mut shared = HashMap::new();
    for agent in agents {
        let ((rules, old_policy), wish) = (resolver.told(&agent), plan.agent(agent.name()));
        let is_trap =
            |rule: &Entry| rule.key == Key::Disallow && plan.honeypots.contains(&rule.value);
        let obeyed = match rules.token() {
            // A group with only honeypots was added by an earlier merge, and counts as no group.
            Some(_)
                if agent.ignores_star()
                    && !old_policy.is_empty()
                    && old_policy.iter().all(is_trap) =>
            {
                ObeyedGroup::None
            }
            Some(ANY_OTHER) => ObeyedGroup::Star,
            Some(token) if token == agent.first_token() => ObeyedGroup::Own,
            Some(_) => ObeyedGroup::Fallback,
            None if agent.ignores_star() => ObeyedGroup::None,
            None => ObeyedGroup::Star,
        };
        let family_wish =
            plan.of_family(&agent).filter(|_| wish.is_none() && obeyed != ObeyedGroup::Own);
        let policy = match (agent.name(), family_wish) {
            (TRAINING_GROUP, _) if wish.is_none() => old_policy,
            (_, None) if wish.is_none() => {
                let new =
                    || (target_rules.policy(old_policy.clone(), obeyed, None), old_policy.clone());
                shared.entry((old_policy.id(), obeyed)).or_insert_with(new).0.clone()
            }
            _ => target_rules.policy(old_policy, obeyed, wish.or(family_wish)),
        };
        work += policy.len();
        if work.max(resolver.lines_read) > WORK_LIMIT {
            return Err(finding!(Error, "cannot-merge.too-many-rules").into());
        }
        let is_star = agent.name() == ANY_OTHER;
        let is_named = wish.is_some()
            || rules.token() == Some(agent.first_token())
            || is_star && old.groups().len() == 0;
        targets.push(Target {
            agent,
            policy,
            is_named,
            follows: family_wish.map(|wish| wish.name.clone()),
        });
    }
    Ok(targets)
}

/// Every crawler that `files` could treat differently from the others, under each of its names.
pub(super) fn crawlers_in(files: &[&Robots], plan: &Plan) -> impl Iterator<Item = Agent> + use<> {
    // Google cuts a name at the first space or digit, so it reads `Googlebot Images` as Googlebot.
    // Such a name is no separate crawler, and cannot get rules of its own.
    let is_taken_by_google = |agent: &Agent| {
        let cut =
            agent.name().split(|c: char| !c.is_ascii_alphabetic() && !"-_".contains(c)).next();
        agent.crawler().is_none()
            && cut.and_then(registry::find).map(Crawler::dialect) == Some(Dialect::Google)
    };
    let members = Audience::everyone().community(plan.has_community).members_in(files);
    members.into_iter().map(|(_, agent)| agent).filter(move |agent| !is_taken_by_google(agent))
}

/// Which groups of the old file a crawler obeys.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ObeyedGroup {
    Own,
    Fallback,
    Star,
    /// No group names it, and it ignores the group for `*`.
    None,
}

/// Applies the plan to one crawler's old rules.
struct TargetRules<'a> {
    plan: &'a Plan,
    /// The policy of `*` in the old file.
    old_star: Policy,
    /// The policy of `*` in the new file.
    star: Policy,
}

impl TargetRules<'_> {
    fn policy(&self, old: Policy, obeyed: ObeyedGroup, wish: Option<&AgentPlan>) -> Policy {
        let nothing = Policy::default();
        let own = wish.map_or(&nothing, |wish| &wish.own);
        let mut policy = match (obeyed, wish) {
            (ObeyedGroup::None, None) if !self.plan.closes_site() => {
                let traps = self.plan.honeypots.iter();
                return traps.map(|trap| Entry::new(Key::Disallow, trap.as_bytes())).collect();
            }
            (ObeyedGroup::None, Some(_)) => {
                self.old_star.iter().chain(old.iter()).cloned().collect()
            }
            _ => old,
        };
        let is_named = matches!(obeyed, ObeyedGroup::Own | ObeyedGroup::Fallback);
        let is_banned = is_named && policy.is_closed_by_default();
        match wish.map_or(Treatment::Inherit, |wish| wish.treatment) {
            Treatment::Block => {
                policy.retain(|_| obeyed == ObeyedGroup::Own);
                policy.close(|rule| own.contains(rule));
                self.add_own(&mut policy, own, true);
            }
            Treatment::Allow => {
                if is_banned {
                    policy.extend(self.old_star.iter().cloned());
                }
                policy.open();
                self.add_shared(&mut policy, own, is_named, true);
                self.add_own(&mut policy, own, false);
                // `Allow: /` changes no verdict. It shows a reader that all is open, where a group with
                // only other `Allow` lines would suggest that just those paths are.
                let is_exempt_from_ban =
                    self.star.is_closed_by_default() && !policy.is_closed_by_default();
                if is_exempt_from_ban || !policy.iter().any(|entry| entry.key.is_rule()) {
                    policy.insert(Entry::new(Key::Allow, b"/"));
                }
            }
            Treatment::Inherit => {
                match self.plan.default {
                    Some(DefaultAccess::Block) => {
                        policy.close(|rule| self.plan.shared.contains(rule) || own.contains(rule));
                    }
                    Some(DefaultAccess::Allow) if !is_named => policy.open(),
                    _ => {}
                }
                self.add_shared(&mut policy, own, is_named, !is_banned);
                self.add_own(&mut policy, own, is_banned);
            }
        }
        policy
    }

    /// Adds the rules and records that are wished for everyone.
    fn add_shared(&self, policy: &mut Policy, own: &Policy, is_named: bool, may_open: bool) {
        // A wish for this crawler overrides the opposite wish for everyone.
        let mut shared = self.plan.shared.clone();
        if !own.is_empty() {
            shared.retain(|rule| !own.contains(&rule.opposite()));
        }
        if may_open {
            policy.add_rules(&shared, Key::Allow);
        }
        let was_closed = policy.is_closed() && !own.has(Key::Allow);
        if !was_closed {
            policy.add_rules(&shared, Key::Disallow);
        }
        for key in RECORDS.into_iter().filter(|_| !(is_named && was_closed)) {
            // If the old record differs from that of `*`, it was chosen for this crawler, and stays.
            if !is_named || policy.with_key(key).all(|record| self.old_star.contains(record)) {
                policy.set_records(&shared, key);
            }
        }
    }

    /// Adds the rules and the delay that are wished for this crawler alone.
    fn add_own(&self, policy: &mut Policy, own: &Policy, is_banned: bool) {
        // A new `Allow` for a banned crawler must not open paths that are closed to everyone.
        if is_banned && own.has(Key::Allow) {
            let is_opened = own.with_key(Key::Allow).any(|rule| !policy.contains(rule));
            let closed = if is_opened { &self.star } else { &self.plan.shared };
            let closed = closed.with_key(Key::Disallow);
            policy.extend(closed.filter(|rule| !own.contains(&rule.opposite())).cloned());
        }
        policy.add_rules(own, Key::Allow);
        policy.add_rules(own, Key::Disallow);
        policy.set_records(own, Key::CrawlDelay);
    }
}
