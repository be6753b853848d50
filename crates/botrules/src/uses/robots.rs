//! The signals in robots.txt, read once for all the URLs of a site.

use super::evidence::Spot;
use super::records::{self, Line};
use super::{Evidence, Position, Remark, Signal, Signals, Source, Use};
use crate::access::{Access, Ruling, Why};
use crate::engine::{self, Directory};
use crate::registry::{self, Crawler, Purpose};
use crate::{Agent, Dialect, Robots, Rule, Rules};

/// What the answer for a site's robots.txt tells one crawler about uses.
#[derive(Debug, Default)]
pub struct RobotsSignals {
    /// What holds for every path.
    general: Vec<Evidence>,
    /// The crawler's rules, if a file is in force.
    own: Option<Rules>,
    groups: Vec<Group>,
    lines: Vec<Line>,
    ignored: Signals,
}

/// Rules whose verdict is a signal.
#[derive(Debug)]
struct Group {
    rules: Rules,
    signals: Signals,
    /// Those of the signals for which the file names a crawler.
    named: Signals,
    crawlers: Vec<&'static Crawler>,
}

/// What one of a site's signals says about a path.
enum Found<'a> {
    Stated(&'a Evidence),
    Overridden(&'a Evidence),
    Ruled(Signal, Rule<'a>, &'a [&'static Crawler]),
}

/// The answers for a URL and the signals that give them, without the evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([(Position, Signals); Use::ALL.len()]);

impl Tally {
    /// For a URL of which nothing could be read.
    pub fn unknown() -> Self {
        Tally([(Position::Unknown, Signals::default()); _])
    }

    /// The answer for a use, and the signals that give it.
    pub fn of(&self, of: Use) -> (Position, Signals) {
        self.0[of as usize]
    }

    /// What holds if either this or `other` does, and it is not known which.
    #[must_use]
    pub fn or(mut self, other: &Tally) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            if own.0 != other.0 {
                *own = (Position::Unknown, Signals::default());
            }
        }
        self
    }

    fn add(&mut self, signal: Option<Signal>, says: Position, uses: &[Use]) {
        for &of in uses {
            let (position, signals) = &mut self.0[of as usize];
            if says > *position {
                (*position, *signals) = (says, Signals::default());
            }
            signal.filter(|_| says == *position).into_iter().for_each(|it| signals.insert(it));
        }
    }
}

impl RobotsSignals {
    /// Reads all signals but the `ignored` ones.
    pub fn new(ruling: &Ruling<'_>, agent: &Agent, ignored: Signals) -> Self {
        let mut site = RobotsSignals { ignored, ..Self::default() };
        if let Access::Rules(robots) = ruling.access() {
            let own = robots.rules_for(agent);
            site.general = records::damage(robots);
            site.general.extend(records::licences(&own));
            (site.groups, site.lines) = (groups(robots, ignored), records::lines(&own));
            site.lines.iter_mut().for_each(|line| line.evidence.retain(|it| !it.is_among(ignored)));
            site.own = Some(own);
        }
        let remark = match (ruling.access(), ruling.why()) {
            _ if ruling.is_withheld() => Some(Remark::Refused),
            (Access::Rules(_), _) | (Access::AllowAll, Why::Unavailable | Why::LastGoodCopy) => {
                None
            }
            _ => Some(Remark::Unreachable),
        };
        site.general.extend(remark.map(|it| Evidence::unread(Source::RobotsTxt, it, "")));
        site.general.retain(|it| !it.is_among(ignored));
        site
    }

    /// What [`assess`](super::assess) answers with no other source. It allocates nothing for most paths.
    pub fn tally(&self, path: &str) -> Tally {
        let mut tally = Tally::default();
        self.each(path, |found| match found {
            Found::Stated(it) if it.counts() => tally.add(it.signal, it.says, &it.uses),
            Found::Ruled(signal, rule, _) => tally.add(Some(signal), says(rule), signal.uses()),
            _ => {}
        });
        tally
    }

    /// The signals that the file has for this crawler, on whichever path, each with what it says.
    pub fn stated(&self) -> impl Iterator<Item = &Evidence> {
        self.general.iter().chain(self.lines.iter().flat_map(|line| &line.evidence))
    }

    /// The rules of the AI crawlers that the file names, each with the signals that their verdicts are.
    pub fn named(&self) -> impl Iterator<Item = (&Rules, Signals)> {
        self.groups.iter().map(|it| (&it.rules, it.named)).filter(|(_, named)| !named.is_empty())
    }

    pub(super) fn gather(&self, path: &str, all: &mut Vec<Evidence>) {
        self.each(path, |found| match found {
            Found::Stated(it) => all.push(it.clone()),
            Found::Overridden(it) => all.push(it.clone().remarked(Remark::Overridden)),
            Found::Ruled(signal, rule, crawlers) => {
                let crawlers = crawlers.iter().filter(|it| signals_of(it).contains(&signal));
                let crawlers = crawlers.filter(|it| !it.is_draft()).map(|it| it.token().to_owned());
                let (line, text) = (Some(rule.line()), rule.text());
                // Crawlers of both dialects, or with groups that overlap, can meet the same rule.
                match all.iter_mut().find(|it| (it.signal, it.line) == (Some(signal), line)) {
                    Some(same) => same.crawlers.extend(crawlers),
                    None => {
                        let spot = Spot { source: Source::RobotsTxt, line, text: &text };
                        all.push(Evidence {
                            crawlers: crawlers.collect(),
                            ..spot.says(signal, says(rule))
                        });
                    }
                }
            }
        });
    }

    fn each<'a>(&'a self, path: &str, mut take: impl FnMut(Found<'a>)) {
        self.general.iter().for_each(|it| take(Found::Stated(it)));
        let Some(own) = &self.own else { return };
        let own_rule = own.check_path(path).rule();
        let closing = own_rule.filter(|rule| !rule.is_allow());
        if let Some(rule) = closing.filter(|_| !self.ignored.contains(Signal::Disallow)) {
            take(Found::Ruled(Signal::Disallow, rule, &[]));
        }
        for Group { rules, signals, crawlers, .. } in &self.groups {
            let is_own = engine::same_rules(rules, own);
            let Some(rule) = (if is_own { own_rule } else { rules.check_path(path).rule() }) else {
                continue;
            };
            // To let a crawler fetch is not to allow any use.
            let speaking =
                signals.iter().filter(|&it| !rule.is_allow() || it == Signal::TrainingGroup);
            speaking.for_each(|signal| take(Found::Ruled(signal, rule, crawlers)));
        }
        if self.lines.is_empty() {
            return;
        }
        let path = own.dialect().normalize_path(path.as_bytes());
        let matching = self.lines.iter().filter(|line| engine::matches(&line.scope, &path));
        let longest = matching.clone().filter(|line| line.is_ranked).map(|it| it.scope.len()).max();
        // The draft gives a disallowed URL no preference.
        let longest = longest.filter(|_| closing.is_none());
        for line in matching {
            let is_overridden = line.is_ranked && Some(line.scope.len()) != longest;
            let found = if is_overridden { Found::Overridden } else { Found::Stated };
            line.evidence.iter().map(found).for_each(&mut take);
        }
    }
}

fn says(rule: Rule<'_>) -> Position {
    if rule.is_allow() { Position::Permitted } else { Position::Reserved }
}

/// The signals that it is to close a URL to `crawler`.
fn signals_of(crawler: &Crawler) -> &'static [Signal] {
    let is_guessed = crawler.is_community_listed() && !crawler.is_retired();
    match crawler.purpose() {
        _ if crawler.is_ordinary_word() => &[],
        Purpose::AiTraining if is_guessed => &[Signal::CommunityCrawler],
        _ if is_guessed => &[],
        Purpose::AiTraining if crawler.is_draft() => &[Signal::TrainingGroup],
        // Google has one token for training and for grounding.
        Purpose::AiTraining if crawler.token() == "Google-Extended" => {
            &[Signal::TrainingCrawler, Signal::AnswerCrawler]
        }
        Purpose::AiTraining => &[Signal::TrainingCrawler],
        Purpose::AiSearch | Purpose::AiUser => &[Signal::AnswerCrawler],
        _ => &[],
    }
}

/// The rules of the AI crawlers, once for all that get the same.
fn groups(robots: &Robots, ignored: Signals) -> Vec<Group> {
    let directories =
        [Dialect::Google, Dialect::Rfc9309].map(|it| (it, Directory::new(robots, it)));
    let mut groups = Vec::<((Dialect, usize), Group)>::new();
    for crawler in registry::all() {
        let signals = signals_of(crawler).iter().filter(|&&it| !ignored.contains(it));
        if signals.clone().next().is_none() {
            continue;
        }
        let Some((dialect, directory)) = directories.iter().find(|it| it.0 == crawler.dialect())
        else {
            continue;
        };
        let agent = Agent::from(crawler);
        for agent in agent.under_aliases().chain([agent.clone()]) {
            let (token, class) = directory.class(&agent);
            // A group that it only falls back on, such as Yandex's, was not written about AI.
            let is_meant = match token {
                Some(token) => token == agent.first_token(),
                None => {
                    let is_known = !crawler.is_retired() && !crawler.is_community_listed();
                    class != 0 && is_known && agent.first_token() == crawler.token()
                }
            };
            if !is_meant {
                continue;
            }
            let key = (*dialect, class);
            let place = groups.iter().position(|group| group.0 == key).unwrap_or_else(|| {
                let rules = robots.rules_for(&agent);
                let [signals, named] = [Signals::default(); 2];
                groups.push((key, Group { rules, signals, named, crawlers: Vec::new() }));
                groups.len() - 1
            });
            let group = &mut groups[place].1;
            for &signal in signals.clone() {
                group.signals.insert(signal);
                token.into_iter().for_each(|_| group.named.insert(signal));
            }
            if group.crawlers.last() != Some(&crawler) {
                group.crawlers.push(crawler);
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}
