//! The wishes with their values corrected, and with purposes expanded to the crawlers that have them.

use std::collections::HashSet;
use std::rc::Rc;

use botrules::registry::{self, Crawler, Purpose};
use botrules::syntax::Key;
use botrules::{Agent, Robots};
use botrules_reason::{ANY_OTHER, Claim, Proof};
use botrules_report::Severity::{Error, Warning};
use botrules_report::{Finding, finding};
use indexmap::{IndexMap, IndexSet};

use super::policy::{Entry, Policy};
use super::typed::{self, Reader};
use super::{Refusal, too_large};

use crate::{DefaultAccess, Preset, Treatment, Wishes};

pub(crate) const TRAINING_GROUP: &str = "__usage_ai-training";
/// More values than this cannot fit into a file, since the shortest rule takes twelve bytes.
const VALUE_COUNT_LIMIT: usize = botrules::SIZE_LIMIT / 12;

pub(super) struct Plan {
    pub default: Option<DefaultAccess>,
    pub preset: Option<Preset>,
    /// The rules and records for everyone, the preset's and the honeypots among them.
    pub shared: Policy,
    pub from_preset: Policy,
    pub honeypots: IndexSet<Rc<str>>,
    pub sitemaps: Vec<String>,
    pub has_community: bool,
    /// Whether training is blocked as a purpose, and nothing is wished for the training group.
    pub lacks_training_group: bool,
    /// The aliases that the wishes name. Each gets a group, in addition to that for its crawler's token.
    pub aliases: HashSet<String>,
    /// The crawlers that get a group, by their names in lower case.
    pub agents: IndexMap<String, AgentPlan>,
}

pub(super) struct AgentPlan {
    pub name: String,
    pub treatment: Treatment,
    pub own: Policy,
}

impl Plan {
    pub fn new(wishes: &Wishes) -> Result<(Self, Vec<Finding>), Refusal> {
        if wishes.disallow.len() + wishes.allow.len() + wishes.agents.len() > VALUE_COUNT_LIMIT {
            return Err(too_large());
        }
        let mut findings = Vec::new();
        let mut read = |wish, key, typed: &[String]| {
            let values = Reader { wish, findings: &mut findings }.all(typed, |typed| match key {
                Key::Sitemap => typed::sitemap(typed),
                Key::CrawlDelay => typed::delay(typed),
                Key::UserAgent => typed::agent(typed),
                Key::ContentSignal | Key::ContentUsage => typed::statement(key, typed),
                _ => typed::path(typed),
            });
            values.into_iter().map(move |value| Entry { key, value: value.into() })
        };
        let typed: Policy = (read("disallow", Key::Disallow, &wishes.disallow))
            .chain(read("allow", Key::Allow, &wishes.allow))
            .chain(read("crawl-delay", Key::CrawlDelay, wishes.crawl_delay.as_slice()))
            .chain(read("content-signal", Key::ContentSignal, &wishes.content_signal))
            .chain(read("content-usage", Key::ContentUsage, &wishes.content_usage))
            .collect();
        let honeypots: Vec<_> = read("honeypots", Key::Disallow, &wishes.honeypots).collect();
        let sitemaps =
            read("sitemaps", Key::Sitemap, &wishes.sitemaps).map(|e| e.value.to_string()).collect();

        let mut agents = by_purpose(wishes);
        let (mut treatments, mut aliases) = (IndexMap::<_, Vec<_>>::new(), HashSet::new());
        for (name, own) in &wishes.agents {
            let Some(name) = read("agents", Key::UserAgent, std::slice::from_ref(name)).next()
            else {
                continue;
            };
            let named = Agent::named(&name.value);
            aliases.extend((named.name() != &*name.value).then(|| name.value.to_string()));
            let agent = agents.entry(named.name().to_lowercase()).or_insert_with(|| AgentPlan {
                name: named.name().to_owned(),
                treatment: Treatment::Inherit,
                own: Policy::default(),
            });
            agent.treatment = own.access.unwrap_or(agent.treatment);
            treatments.entry(named.name().to_lowercase()).or_default().extend(own.access);
            agent.own.extend(read("agents", Key::Disallow, &own.disallow));
            agent.own.extend(read("agents", Key::Allow, &own.allow));
            agent.own.extend(read("agents", Key::CrawlDelay, own.crawl_delay.as_slice()));
        }
        for (name, _) in treatments.iter().filter(|(_, all)| all.iter().any(|t| *t != all[0])) {
            findings.push(finding!(
                Error,
                "conflict.agent",
                agent = &agents[name].name,
                wish = "agents"
            ));
        }
        for (wish, key) in
            [("content-signal", Key::ContentSignal), ("content-usage", Key::ContentUsage)]
        {
            let mut seen = HashSet::new();
            if let Some((_, label)) =
                typed.with_key(key).flat_map(Entry::labels).find(|l| !seen.insert(*l))
            {
                findings.push(finding!(Error, "conflict.label", label, wish));
            }
        }
        let closes_site = wishes.preset.is_some_and(Preset::closes_site);
        if closes_site && wishes.default == Some(DefaultAccess::Allow) {
            findings.push(finding!(Error, "conflict.preset", wish = "preset"));
        }
        agents.retain(|_, agent| agent.treatment != Treatment::Inherit || !agent.own.is_empty());

        if findings.iter().any(|finding| finding.severity == Error) {
            findings.retain(|finding| finding.severity == Error);
            return Err(Refusal { findings });
        }
        // Where the owner gives a rule for a path, the preset's rule for that path is dropped.
        let from_preset: Policy = (wishes.preset.into_iter().flat_map(preset_rules))
            .filter(|rule| !typed.contains(rule) && !typed.contains(&rule.opposite()))
            .filter(|rule| !honeypots.contains(&rule.opposite()))
            .collect();
        let plan = Plan {
            default: wishes.default.or(closes_site.then_some(DefaultAccess::Block)),
            preset: wishes.preset,
            shared: from_preset.iter().chain(typed.iter()).chain(&honeypots).cloned().collect(),
            from_preset,
            honeypots: honeypots.into_iter().map(|entry| entry.value).collect(),
            sitemaps,
            lacks_training_group: wishes.training_group.is_none()
                && wishes.purposes.get(&Purpose::AiTraining).copied().or(wishes.ai)
                    == Some(Treatment::Block),
            has_community: wishes.community,
            aliases,
            agents,
        };
        Ok((plan, findings))
    }

    /// Drops the preset's `Allow` rules that would open what `old` closes.
    pub fn yield_to(&mut self, old: &Robots) -> Option<Finding> {
        let star = Policy::of(&old.rules_for(&Agent::token(ANY_OTHER)));
        let rules = old.groups().flat_map(|group| group.rules()).filter(|rule| !rule.is_allow());
        // A group that bans a crawler by name never gets the preset's `Allow` rules, so it is skipped.
        let closed: Policy = (rules.map(|rule| Entry::new(Key::Disallow, rule.pattern())))
            .filter(|rule| !rule.is_blanket(Key::Disallow) || star.contains(rule))
            .collect();
        let opens = |allow: &&Entry| {
            let weaker = closed.iter().filter(|rule| rule.value.len() <= allow.value.len());
            let weaker: String = weaker.map(|rule| format!("Disallow: {}\n", rule.value)).collect();
            let rules = Robots::parse(format!("User-agent: *\n{weaker}"))
                .rules_for(&Agent::token(ANY_OTHER));
            !star.contains(*allow)
                && Claim::open(&allow.value).is_ok_and(|c| c.prove(&rules) != Proof::Holds)
        };
        let dropped: Policy =
            self.from_preset.with_key(Key::Allow).filter(opens).cloned().collect();
        self.shared.retain(|rule| !dropped.contains(rule));
        let paths: Vec<_> = dropped.iter().map(|rule| rule.value.to_string()).collect();
        (!paths.is_empty())
            .then(|| finding!(Warning, "preset-yields.left-out", paths, wish = "preset"))
    }

    pub fn agent(&self, name: &str) -> Option<&AgentPlan> {
        self.agents.get(&name.to_lowercase())
    }

    /// The wishes for the crawler of the same operator that `agent` falls back on.
    pub fn of_family(&self, agent: &Agent) -> Option<&AgentPlan> {
        let crawler = agent.crawler()?;
        let is_family = |other: &Crawler| {
            other.operator() == crawler.operator() && other.successor() != Some(crawler)
        };
        let family =
            crawler.fallbacks().iter().filter(|it| registry::find(it).is_none_or(is_family));
        family.filter_map(|token| self.agent(token)).next()
    }

    pub fn closes_site(&self) -> bool {
        self.default == Some(DefaultAccess::Block) || self.shared.is_closed_by_default()
    }
}

fn preset_rules(preset: Preset) -> impl Iterator<Item = Entry> {
    let closed = preset.closed().map(|value| Entry { key: Key::Disallow, value: value.into() });
    closed.chain(preset.open().map(|value| Entry { key: Key::Allow, value: value.into() }))
}

/// Every crawler in the registry, as `ai` and `purposes` treat it.
fn by_purpose(wishes: &Wishes) -> IndexMap<String, AgentPlan> {
    let treatment = |crawler: &Crawler| match crawler.purpose() {
        // A draft is written only when asked for.
        _ if crawler.token() == TRAINING_GROUP => wishes.training_group,
        purpose if wishes.purposes.contains_key(&purpose) => wishes.purposes.get(&purpose).copied(),
        Purpose::AiTraining | Purpose::AiSearch | Purpose::AiUser => wishes.ai,
        _ => None,
    };
    let plan = |crawler: &Crawler| AgentPlan {
        name: crawler.token().to_owned(),
        treatment: treatment(crawler).unwrap_or(Treatment::Inherit),
        own: Policy::default(),
    };
    registry::selectable(wishes.community).map(|c| (c.token().to_lowercase(), plan(c))).collect()
}
