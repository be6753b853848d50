//! Who a User-Agent claims to be, and which rules that crawler has.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use botrules::engine::is_browser_word;
use botrules::registry::{self, Purpose, Stance};
use botrules::{Agent, Rule, Rules};
use foldhash::HashMap;

use crate::{Options, Version};

/// Past so many names, the further unknown ones share one.
const NAME_LIMIT: usize = 500;
pub(crate) const OTHERS: &str = "(other bots)";
const BOT_WORDS: [&str; 6] = ["crawl", "spider", "scrap", "fetcher", "archiver", "+http"];

/// `bot` counts at the end of a word, and not in the name of a maker of phones.
fn calls_itself_a_bot(header: &str) -> bool {
    let mut words = header.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.ends_with("bot") && word != "cubot")
        || BOT_WORDS.iter().any(|word| header.contains(word))
}

/// A crawler under one of its names. Each name has its own rules, but all share a number and so
/// their counts.
pub(crate) struct Member {
    pub number: u16,
    pub agent: Agent,
    /// Each version's start, rules and Crawl-delay, oldest first.
    versions: Vec<(i64, Rules, Option<Duration>)>,
    pub proposed: Option<Rules>,
}

/// A User-Agent, and the crawler that it names.
pub(crate) struct Claim {
    /// As a report shows it.
    pub user_agent: Arc<str>,
    pub member: Option<Arc<Member>>,
}

/// Each crawler that came, under its token, in the place of its number.
pub(crate) struct Members(Vec<Option<Arc<Member>>>);

impl Members {
    pub fn get(&self, number: u16) -> Option<&Member> {
        self.0.get(usize::from(number))?.as_deref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Member> {
        self.0.iter().flatten().map(|member| &**member)
    }
}

/// What the rules in force say to a request.
#[derive(Default)]
pub(crate) struct Judgement<'a> {
    /// Whether any rules were in force.
    pub is_made: bool,
    pub broken: Option<Rule<'a>>,
    pub delay: Option<Duration>,
}

impl Member {
    pub fn purpose(&self) -> Option<Purpose> {
        self.agent.crawler().map(registry::Crawler::purpose)
    }

    pub fn is_search(&self) -> bool {
        self.purpose() == Some(Purpose::Search)
    }

    /// Ad checkers, link previews and assistants fetch the one URL that they were given. They fall
    /// into no trap, and a rule for them would only break that URL.
    pub fn follows_links(&self) -> bool {
        let others = [Purpose::Ads, Purpose::Preview, Purpose::AiUser, Purpose::Service];
        self.purpose().is_none_or(|purpose| !others.contains(&purpose))
    }

    /// Whether its operator says that it obeys robots.txt.
    pub fn says_it_obeys(&self) -> bool {
        self.agent.crawler().is_some_and(|crawler| crawler.obeys() == Stance::Yes)
    }

    /// A request is right if any version allows it that the crawler may still have had.
    pub fn judge(&self, target: &[u8], time: Option<i64>, grace: i64) -> Judgement<'_> {
        let time = time.unwrap_or(i64::MAX);
        let started_by = |time| self.versions.partition_point(|&(since, ..)| since <= time);
        // Nothing is known of the time before the first version.
        let Some(oldest) = started_by(time.saturating_sub(grace)).checked_sub(1) else {
            return Judgement::default();
        };
        let versions = &self.versions[oldest..started_by(time)];
        let mut broken = None;
        let is_closed = versions.iter().all(|(_, rules, _)| {
            let verdict = rules.check_path(target);
            broken = verdict.rule();
            !verdict.is_allowed()
        });
        Judgement {
            is_made: true,
            broken: broken.filter(|_| is_closed),
            delay: versions.iter().map(|v| v.2).min().flatten(),
        }
    }
}

pub(crate) struct Roster<'a> {
    options: &'a Options,
    versions: &'a [Version],
    /// By name in lower case.
    members: Mutex<HashMap<String, Arc<Member>>>,
}

impl<'a> Roster<'a> {
    pub fn new(options: &'a Options, versions: &'a [Version]) -> Self {
        Roster { options, versions, members: Mutex::default() }
    }

    pub fn identify(&self, user_agent: &[u8]) -> Claim {
        let start = String::from_utf8_lossy(&user_agent[..user_agent.len().min(300)]);
        let shown = format!("{start:.200}");
        Claim { user_agent: shown.into(), member: self.member_named_in(user_agent) }
    }

    fn member_named_in(&self, user_agent: &[u8]) -> Option<Arc<Member>> {
        let mut agent = self.claim(&String::from_utf8_lossy(user_agent))?;
        let mut members = self.members.lock().unwrap_or_else(PoisonError::into_inner);
        if members.len() >= NAME_LIMIT
            && agent.crawler().is_none()
            && !members.contains_key(&agent.name().to_lowercase())
        {
            agent = Agent::token(OTHERS);
        }
        let next = members.len() as u16;
        let mut member = |number, agent: Agent| {
            let entry = members.entry(agent.first_token().to_lowercase());
            Arc::clone(entry.or_insert_with(|| self.member(number, agent)))
        };
        let under_token = agent.crawler().map(|crawler| member(next, crawler.into()));
        Some(member(under_token.map_or(next, |it| it.number), agent))
    }

    fn claim(&self, header: &str) -> Option<Agent> {
        let (agent, lower) = (Agent::from_header(header), header.to_lowercase());
        if self.options.agents.is_empty() {
            let is_bot = calls_itself_a_bot(&lower);
            let is_named =
                (1..=100).contains(&agent.name().len()) && !is_browser_word(agent.name());
            return (agent.crawler().is_some() || is_bot)
                .then(|| if is_named { agent } else { Agent::token(OTHERS) });
        }
        self.options.agents.iter().map(|name| Agent::new(name)).find_map(|wanted| {
            match wanted.crawler() {
                Some(_) => (wanted.crawler() == agent.crawler()).then(|| agent.clone()),
                None => lower.contains(&wanted.name().to_lowercase()).then_some(wanted),
            }
        })
    }

    fn member(&self, number: u16, agent: Agent) -> Arc<Member> {
        let resolve = |version: &Version| {
            let rules = version.robots.rules_for(&agent);
            let delay =
                rules.crawl_delay().filter(|delay| !delay.is_zero() && agent.name() != OTHERS);
            (version.since, rules, delay)
        };
        let mut versions: Vec<_> = self.versions.iter().map(resolve).collect();
        versions.sort_by_key(|&(since, ..)| since);
        let proposed = self.options.proposed.as_ref().map(|robots| robots.rules_for(&agent));
        Arc::new(Member { number, agent, versions, proposed })
    }

    pub fn into_members(self) -> Members {
        let all = self.members.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut members = vec![None; all.len()];
        for member in all.into_values().filter(|it| it.agent.first_token() == it.agent.name()) {
            let number = usize::from(member.number);
            members[number] = Some(member);
        }
        Members(members)
    }
}
