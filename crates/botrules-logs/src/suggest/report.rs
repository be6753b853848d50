//! The result of `suggest`. Its fields are the keys of the JSON form.

use std::cmp::Reverse;
use std::time::SystemTime;

use botrules::{Agent, Robots, Rules};
use botrules_reason::ANY_OTHER;
use botrules_report::{Finding, Language, Text};
use botrules_traps::{Plan, Reason, Trap};
use foldhash::HashMap;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{LEAST_REQUESTS, words};
use crate::report::{rfc_3339, sources};
use crate::run::Reading;
use crate::tally::Counts;
use crate::top::least;
use crate::url_list::Listed;
use crate::urls::{Row, Visitor, requests};
use crate::{Options, findings};

const EXAMPLES: usize = 3;

/// Rules that end a site's crawler traps, and the file with them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// One for each new line. The `Allow` lines follow the `Disallow` line that needs them.
    pub rules: Vec<SuggestedRule>,
    /// The text of the draft. It is the given file if there is no rule.
    pub robots: String,
    /// For each group that has changed, a name in it.
    pub groups: Vec<String>,
    /// Whether the log has too few requests of crawlers, so that nothing was judged.
    pub is_too_short: bool,
    /// The requests of crawlers, without spoofed ones.
    pub crawler_requests: u64,
    /// Those for URLs that the given file closes already.
    pub already_closed_requests: u64,
    /// Those in which traps were looked for: for open URLs, from crawlers that follow links.
    pub judged_requests: u64,
    /// Those of them for URLs in traps.
    pub wasted_requests: u64,
    /// Those that the rules close.
    pub closed_requests: u64,
    /// Those of them that came from crawlers that obey robots.txt. This is the most that is saved,
    /// since a crawler may spend its requests elsewhere.
    pub saved_requests: u64,
    /// Their bytes.
    pub saved_bytes: u64,
    /// How many URLs were kept open because they are listed.
    pub listed_urls: u64,
    /// How many were kept open because people come to them from search.
    pub search_entry_urls: u64,
    /// The traps without a rule, and the requests of which it is disputable whether to close them.
    pub left_open: Vec<LeftOpen>,
    /// The time of the first request.
    #[serde(serialize_with = "rfc_3339")]
    pub first: Option<SystemTime>,
    /// The time of the last.
    #[serde(serialize_with = "rfc_3339")]
    pub last: Option<SystemTime>,
    /// What limits the result, the worst first.
    pub findings: Vec<Finding>,
    #[serde(skip)]
    draft: Vec<u8>,
    #[serde(skip)]
    pub(super) language: Language,
    #[serde(skip)]
    pub(super) sources: Vec<String>,
}

/// One new line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SuggestedRule {
    /// The line, such as `Disallow: /*?sort=`.
    pub rule: String,
    /// Whether it is an `Allow` line, which keeps some URLs open as they are now.
    pub is_allow: bool,
    /// Its pattern.
    pub pattern: String,
    /// The kind of trap, such as `facets`.
    pub trap: &'static str,
    /// Why it is suggested.
    pub reason: String,
    /// Where a redirect, `noindex` or a canonical is the better cure, or what else to look out for.
    pub caution: Option<String>,
    /// The crawlers' requests that it closes, and no earlier rule does.
    pub requests: u64,
    /// The different URLs among those.
    pub distinct_urls: u64,
    /// The most requests that it saves: those of the crawlers that obey.
    pub saved_requests: u64,
    /// Their bytes.
    pub saved_bytes: u64,
    /// A few of the URLs.
    pub examples: Vec<String>,
    #[serde(skip)]
    pub(super) kind: Trap,
}

/// Some requests for which no rule is suggested.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LeftOpen {
    /// The kind of trap, or `tracking`, `three-facets`, `not-served` or `only-way`.
    pub kind: &'static str,
    /// How many.
    pub requests: u64,
    /// One of their URLs.
    pub example: String,
    /// Why they are left open, and what else may help.
    pub reason: String,
    #[serde(skip)]
    pub(super) is_trap: bool,
    /// Its title and its reason.
    #[serde(skip)]
    pub(super) words: [Text; 2],
}

impl Suggestion {
    /// The draft as it is to be saved, with every byte of the given file.
    pub fn draft(&self) -> &[u8] {
        &self.draft
    }

    /// Puts the reasons, the findings and the HTML report into `language`.
    pub fn translate(&mut self, language: Language) {
        self.language = language;
        self.findings.iter_mut().for_each(|finding| finding.translate(language));
        for rule in &mut self.rules {
            rule.reason = rule.reason_text().render(language);
            rule.caution = (!rule.is_allow).then(|| words::caution(rule.kind).render(language));
        }
        self.left_open.iter_mut().for_each(|left| left.reason = left.words[1].render(language));
    }

    fn set_draft(&mut self, bytes: Vec<u8>) {
        (self.robots, self.draft) = (botrules_input::decode_text(&bytes), bytes);
    }

    pub(super) fn without_rules(
        reading: &Reading,
        rows: &[Row<'_>],
        listed: &Listed<'_>,
        robots: &[u8],
        options: &Options,
    ) -> Self {
        let crawlers = || reading.tally.each_crawler(&reading.members).map(|(_, counts)| counts);
        let crawler_requests = crawlers().map(Counts::real_requests).sum();
        let [first, last] = reading.tally.times();
        let mut suggestion = Suggestion {
            is_too_short: crawler_requests < LEAST_REQUESTS,
            crawler_requests,
            already_closed_requests: crawlers().map(Counts::violation_count).sum(),
            listed_urls: listed.targets.len() as u64,
            search_entry_urls: rows.iter().filter(|row| row.arrivals() > 0).count() as u64,
            first,
            last,
            sources: sources(reading, options),
            rules: Vec::new(),
            robots: String::new(),
            groups: Vec::new(),
            judged_requests: 0,
            wasted_requests: 0,
            closed_requests: 0,
            saved_requests: 0,
            saved_bytes: 0,
            left_open: Vec::new(),
            findings: Vec::new(),
            draft: Vec::new(),
            language: Language::English,
        };
        suggestion.findings = findings::of_suggestion(&suggestion, reading);
        suggestion.set_draft(robots.to_vec());
        suggestion
    }

    pub(super) fn add_plan(&mut self, plan: Plan<'_>, rows: &[Row<'_>], reading: &Reading) {
        self.judged_requests = plan.requests;
        let effects = effects(&plan, rows, reading);
        for (rule, effect) in plan.rules.into_iter().zip(effects) {
            self.closed_requests += effect.requests;
            self.saved_requests += effect.saved.0;
            self.saved_bytes = self.saved_bytes.saturating_add(effect.saved.1);
            self.rules.push(SuggestedRule::new(rule.trap, rule.pattern, Some(effect)));
            self.rules.extend(
                rule.exceptions.into_iter().map(|it| SuggestedRule::new(rule.trap, it, None)),
            );
        }
        let left_open = plan.left_open.iter().map(|left| LeftOpen {
            kind: match left.reason {
                Reason::Trap(trap, _) => trap.name(),
                Reason::Doubt(doubt) => doubt.name(),
            },
            requests: left.requests,
            example: left.example.into(),
            reason: String::new(),
            is_trap: matches!(left.reason, Reason::Trap(..)),
            words: words::left_open(left),
        });
        self.left_open = left_open.collect();
        (self.wasted_requests, self.groups) = (plan.wasted_requests, plan.draft.groups);
        self.set_draft(plan.draft.bytes);
    }
}

impl SuggestedRule {
    /// A `Disallow` line with its effect, or else an `Allow` line.
    fn new(kind: Trap, pattern: String, effect: Option<Effect<'_>>) -> Self {
        let is_allow = effect.is_none();
        let Effect { requests, saved, urls } = effect.unwrap_or_default();
        SuggestedRule {
            rule: format!("{}: {pattern}", if is_allow { "Allow" } else { "Disallow" }),
            is_allow,
            pattern,
            trap: kind.name(),
            reason: String::new(),
            caution: None,
            requests,
            distinct_urls: urls.len() as u64,
            saved_requests: saved.0,
            saved_bytes: saved.1,
            examples: least(urls, EXAMPLES).into_iter().map(|(.., url)| url.into()).collect(),
            kind,
        }
    }
}

/// What one rule closes.
#[derive(Default)]
struct Effect<'a> {
    requests: u64,
    saved: (u64, u64),
    /// Each URL after what ranks it as an example: its requests, and then a hash, for variety.
    urls: Vec<(Reverse<u64>, u64, &'a str)>,
}

/// Replays the log against the draft, as each crawler reads it.
fn effects<'a>(plan: &Plan<'_>, rows: &[Row<'a>], reading: &Reading) -> Vec<Effect<'a>> {
    let draft = Robots::parse(&plan.draft.bytes);
    let crawlers = reading
        .tally
        .each_crawler(&reading.members)
        .filter(|(it, _)| it.is_search() || it.says_it_obeys());
    let readers: HashMap<Visitor, (Rules, bool)> = crawlers
        .map(|(it, counts)| (it.number, (draft.rules_for(&it.agent), counts.obeys(it))))
        .collect();
    let unknown = (draft.rules_for(&Agent::token(ANY_OTHER)), false);

    let mut effects = Vec::from_iter(plan.rules.iter().map(|_| Effect::default()));
    for (row, rule) in rows.iter().zip(&plan.closed_by) {
        let Some(effect) = rule.map(|rule| &mut effects[usize::from(rule)]) else { continue };
        let (target, before) = (row.target(), effect.requests);
        for (crawler, visits) in row.by_crawler() {
            let (rules, obeys) = readers.get(&crawler).unwrap_or(&unknown);
            if rules.check_path(target).is_allowed() {
                continue;
            }
            for visits in visits.iter().filter(|it| !it.outcome.is_violation()) {
                effect.requests += requests([visits]);
                if *obeys {
                    effect.saved = (
                        effect.saved.0 + requests([visits]),
                        effect.saved.1.saturating_add(visits.bytes),
                    );
                }
            }
        }
        if effect.requests > before {
            effect.urls.push((
                Reverse(effect.requests - before),
                xxh3_64(target.as_bytes()),
                target,
            ));
        }
    }
    effects
}
