//! The signals in robots.txt, read once for all the URLs of a site.

use std::collections::HashSet;

use super::evidence::Spot;
use super::{Evidence, Position, Remark, Signal, Signals, Source, Use, statement};
use crate::access::{Access, Ruling, Why};
use crate::dialect::Name;
use crate::directives::Vocabulary;
use crate::directives::usage::split_scope;
use crate::engine::{self, Directory};
use crate::registry::{self, Crawler, Purpose};
use crate::{Agent, Dialect, Form, Robots, Rule, Rules};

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

/// A `Content-Usage` or `Content-Signal` line.
#[derive(Debug)]
struct Line {
    /// The normalised pattern of its path, which may be empty.
    scope: Vec<u8>,
    /// Whether it is a `Content-Usage` of the crawler's own groups, of which only the longest count.
    is_ranked: bool,
    evidence: Vec<Evidence>,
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
        let unread = |remark, text: &str| Evidence::unread(Source::RobotsTxt, remark, text);
        let mut site = RobotsSignals { ignored, ..Self::default() };
        match (ruling.access(), ruling.why()) {
            (Access::Rules(robots), _) => {
                let own = robots.rules_for(agent);
                // A challenge page, or a file in UTF-16, hides whatever the owner wrote.
                if robots.is_foreign() {
                    let form = Some(robots.form()).filter(|&form| form != Form::Text);
                    site.general.push(unread(Remark::Malformed, form.map_or("", Form::name)));
                } else if let Some(line) = robots.first_lost_line() {
                    site.general
                        .push(Evidence { line: Some(line), ..unread(Remark::TooLarge, "") });
                }
                site.general.extend(licences(&own));
                (site.groups, site.lines) = (groups(robots, ignored), lines(&own, ignored));
                site.own = Some(own);
            }
            (Access::AllowAll, Why::Unavailable | Why::LastGoodCopy) => {}
            _ => site.general.push(unread(Remark::Unreachable, "")),
        }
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
                let crawlers = crawlers.iter().filter(|it| signal_of(it) == Some(signal));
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

/// The signal that it is to close a URL to `crawler`.
fn signal_of(crawler: &Crawler) -> Option<Signal> {
    match crawler.purpose() {
        // Their purposes are guesses, and their names those of tools that serve anyone.
        _ if crawler.is_community_listed() && !crawler.is_retired() => None,
        Purpose::AiTraining if crawler.is_draft() => Some(Signal::TrainingGroup),
        Purpose::AiTraining => Some(Signal::TrainingCrawler),
        Purpose::AiSearch | Purpose::AiUser => Some(Signal::AnswerCrawler),
        _ => None,
    }
}

/// The rules of the AI crawlers, once for all that get the same.
fn groups(robots: &Robots, ignored: Signals) -> Vec<Group> {
    let directories =
        [Dialect::Google, Dialect::Rfc9309].map(|it| (it, Directory::new(robots, it)));
    let mut groups = Vec::<((Dialect, usize), Group)>::new();
    for crawler in registry::all() {
        let Some(signal) = signal_of(crawler).filter(|&it| !ignored.contains(it)) else { continue };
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
                    class != 0 && !crawler.is_retired() && agent.first_token() == crawler.token()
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
            group.signals.insert(signal);
            token.into_iter().for_each(|_| group.named.insert(signal));
            if group.crawlers.last() != Some(&crawler) {
                group.crawlers.push(crawler);
            }
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// The usage lines under the crawler's name, under `*`, and before the first group.
fn lines(own: &Rules, ignored: Signals) -> Vec<Line> {
    let (robots, dialect) = (own.robots(), own.dialect());
    let mut lines = Vec::new();
    for &vocabulary in Vocabulary::ALL {
        let key = vocabulary.key();
        if ignored.contains(statement::signal(vocabulary))
            || !robots.0.entries.iter().any(|it| it.key == key)
        {
            continue;
        }
        let everyone = robots.0.matcher(robots.0.groups_naming(dialect, Name::Everyone), dialect);
        let everyone = Rules::new(robots, everyone, None);
        let others =
            robots.0.numbered_values(robots.0.preamble(), key).chain(everyone.numbered_values(key));
        let all = own.numbered_values(key).map(|it| (it, true)).chain(others.map(|it| (it, false)));
        let mut seen = HashSet::new();
        for ((line, value), is_own) in all.filter(|((line, _), _)| seen.insert(*line)) {
            let (scope, stated) = split_scope(&value);
            let text = format!("{}: {value}", key.name().unwrap_or_default());
            let spot = Spot { source: Source::RobotsTxt, line: Some(line), text: &text };
            let mut evidence = statement::evidence(vocabulary, stated, spot);
            let is_usage = vocabulary == Vocabulary::ContentUsage;
            // The draft lets only the crawler's own groups speak to it.
            if is_usage && !is_own {
                evidence.iter_mut().for_each(|it| it.remark = Some(Remark::OtherCrawler));
            }
            let scope = dialect.normalize_pattern(scope.as_bytes());
            lines.push(Line { scope, is_ranked: is_usage && is_own, evidence });
        }
    }
    lines
}

/// The `License` lines under the crawler's name, or else those before the first group.
fn licences(own: &Rules) -> impl Iterator<Item = Evidence> {
    own.numbered_licenses().map(|(line, url)| {
        let spot =
            Spot { source: Source::RobotsTxt, line: Some(line), text: &format!("License: {url}") };
        spot.unknown(Signal::Rsl, Remark::Licence)
    })
}
