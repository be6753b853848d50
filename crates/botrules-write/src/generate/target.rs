//! What each crawler is to be told: what the old file tells it, and the wishes.

use std::collections::{HashMap, HashSet};

use botrules::registry::{self, Crawler};
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots};
use botrules_reason::{ANY_OTHER, Audience};
use botrules_report::Finding;
use botrules_report::Severity::Error;

use super::Refusal;
use super::plan::{AgentPlan, Plan, TRAINING_GROUP};
use super::policy::{Entry, Policy, RECORDS};
use super::resolver::Resolver;
use crate::kinds;
use crate::{DefaultAccess, Treatment};

/// How many lines all crawlers may be told, or have to read, together.
const WORK_LIMIT: usize = 5_000_000;

pub(super) struct Target {
    pub agent: Agent,
    pub policy: Policy,
    /// Whether it has a group of its own, or is to get one whatever its policy.
    pub is_named: bool,
    /// The crawler whose wishes it follows, being of its family.
    pub follows: Option<String>,
}

/// `*` first, then the registry's crawlers, the wishes' and the file's.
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
    target_rules.star = target_rules.policy(target_rules.old_star.clone(), Source::Star, None);
    let (mut targets, mut work) = (Vec::<Target>::new(), 0);
    // Most crawlers are told the same and have no wish, and so share one policy.
    let mut shared = HashMap::new();
    for agent in agents {
        let ((rules, told), wish) = (resolver.told(&agent), plan.agent(agent.name()));
        let is_trap =
            |rule: &Entry| rule.key == Key::Disallow && plan.honeypots.contains(&rule.value);
        let source = match rules.token() {
            // Such a group is an earlier merge's, and stands for none.
            Some(_) if agent.ignores_star() && !told.is_empty() && told.iter().all(is_trap) => {
                Source::Nothing
            }
            Some(ANY_OTHER) => Source::Star,
            Some(token) if token == agent.first_token() => Source::Own,
            Some(_) => Source::Fallback,
            None if agent.ignores_star() => Source::Nothing,
            None => Source::Star,
        };
        let leader = plan.of_family(&agent).filter(|_| wish.is_none() && source != Source::Own);
        let policy = match (agent.name(), leader) {
            (TRAINING_GROUP, _) if wish.is_none() => told,
            (_, None) if wish.is_none() => {
                let new = || (target_rules.policy(told.clone(), source, None), told.clone());
                shared.entry((told.id(), source)).or_insert_with(new).0.clone()
            }
            _ => target_rules.policy(told, source, wish.or(leader)),
        };
        work += policy.len();
        if work.max(resolver.lines_read) > WORK_LIMIT {
            let text = "the crawlers' rules make over five million lines in all";
            return Err(Finding::of(kinds::CANNOT_MERGE, Error, text).into());
        }
        let is_star = agent.name() == ANY_OTHER;
        let is_named = wish.is_some()
            || rules.token() == Some(agent.first_token())
            || is_star && old.groups().len() == 0;
        targets.push(Target { agent, policy, is_named, follows: leader.map(|l| l.name.clone()) });
    }
    Ok(targets)
}

/// Every crawler that can fare differently in `files`, under each of its names.
pub(super) fn crawlers_in(files: &[&Robots], plan: &Plan) -> impl Iterator<Item = Agent> + use<> {
    // To Google, `Googlebot Images` is Googlebot, and so is no crawler to be told anything else.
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
enum Source {
    Own,
    Fallback,
    Star,
    /// None, since it ignores `*`.
    Nothing,
}

struct TargetRules<'a> {
    plan: &'a Plan,
    old_star: Policy,
    star: Policy,
}

impl TargetRules<'_> {
    fn policy(&self, old: Policy, source: Source, wish: Option<&AgentPlan>) -> Policy {
        let nothing = Policy::default();
        let own = wish.map_or(&nothing, |wish| &wish.own);
        let mut policy = match (source, wish) {
            (Source::Nothing, None) if !self.plan.closes_site() => {
                let traps = self.plan.honeypots.iter();
                return traps.map(|trap| Entry::new(Key::Disallow, trap.as_bytes())).collect();
            }
            (Source::Nothing, Some(_)) => self.old_star.iter().chain(old.iter()).cloned().collect(),
            _ => old,
        };
        let is_named = matches!(source, Source::Own | Source::Fallback);
        let is_banned = is_named && policy.is_closed_by_default();
        match wish.map_or(Treatment::Inherit, |wish| wish.treatment) {
            Treatment::Block => {
                policy.retain(|_| source == Source::Own);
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
                // It changes no verdict, but says what other `Allow` lines alone would belie.
                let is_lifted = self.star.is_closed_by_default() && !policy.is_closed_by_default();
                if is_lifted || !policy.iter().any(|entry| entry.key.is_rule()) {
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

    fn add_shared(&self, policy: &mut Policy, own: &Policy, is_named: bool, may_open: bool) {
        // A crawler's own word on a path beats the shared one.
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
            // A record that differs from that of `*` was chosen for this crawler.
            if !is_named || policy.with_key(key).all(|record| self.old_star.contains(record)) {
                policy.set_records(&shared, key);
            }
        }
    }

    fn add_own(&self, policy: &mut Policy, own: &Policy, is_banned: bool) {
        // What a ban's new exception opens must not include the closed paths.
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
