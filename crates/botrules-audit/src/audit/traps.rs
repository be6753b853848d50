//! Finds the site's crawler traps among the URLs known so far, as `suggest` does in a log.

use botrules::{Agent, Form, Robots, Rules, engine};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Text, finding};
use botrules_traps::{Task, Trap, Visit, plan};
use indexmap::IndexMap;

use super::atlas::{Atlas, Place};
use super::site::Site;
use crate::SiteFinding;

/// So many URLs are needed for a first look while the crawl goes on. Each later one needs twice as many.
const FIRST_LESSON: usize = 256;
/// A trap with so many URLs is not crawled any further.
const LARGE: usize = 100;

/// One trap of one origin.
struct Found {
    lines: Vec<String>,
    urls: usize,
    example: String,
    /// Whether it led the crawl to one of its bounds.
    is_endless: bool,
}

#[derive(Default)]
pub(super) struct Traps {
    /// For each origin: the rules that close its large traps, and those that close all.
    rules: Vec<[Option<Rules>; 2]>,
    pub findings: Vec<SiteFinding>,
    /// How many URLs were known at the last look.
    known: usize,
}

impl Traps {
    pub fn is_due(&self, atlas: &Atlas) -> bool {
        atlas.places.len() >= FIRST_LESSON.max(2 * self.known)
    }

    pub fn is_current(&self, atlas: &Atlas) -> bool {
        atlas.places.len() == self.known
    }

    pub fn is_in_large(&self, site: usize, path: &str) -> bool {
        self.closes(site, path, 0)
    }

    pub fn is_in_any(&self, site: usize, path: &str) -> bool {
        self.closes(site, path, 1)
    }

    fn closes(&self, site: usize, path: &str, which: usize) -> bool {
        let rules = self.rules.get(site).and_then(|rules| rules[which].as_ref());
        rules.is_some_and(|rules| !rules.check_path(path).is_allowed())
    }

    pub fn learn(&mut self, atlas: &Atlas, sites: &[Site], agent: &Agent) {
        *self = Traps { known: atlas.places.len(), ..Traps::default() };
        for site in sites {
            let places = Vec::from_iter(atlas.of(site));
            let found = find(&places, site.judge.rules.robots(), agent);
            let rules = |least| {
                let lines = found.values().filter(|it| it.urls >= least).flat_map(|it| &it.lines);
                let lines = String::from_iter(lines.map(|line| format!("\n{line}")));
                (!lines.is_empty()).then(|| {
                    Robots::parse(format!("User-agent: *{lines}")).rules_for(&Agent::token("a"))
                })
            };
            self.rules.push([rules(LARGE), rules(0)]);
            for (trap, Found { lines, urls: count, example, is_endless }) in found {
                // The variants of one path may be used up by another trap, but these never end.
                let is_endless =
                    is_endless && (count >= LARGE || matches!(trap, Trap::Calendar | Trap::Loop));
                let is_costly = is_endless || count >= LARGE && count * 10 >= places.len();
                let ([title, reason, caution], rules) =
                    (trap.words(), Text::list(lines, usize::MAX));
                let severity = if is_costly { Warning } else { Note };
                let found =
                    finding!(severity, "crawler-trap.found", title, count, rules, reason, caution);
                let url = format!("{}{example}", site.origin);
                let found = SiteFinding::new(found.with("trap", trap.name()), url);
                self.findings.push(found.with_referrers(Vec::new(), count as u64));
            }
        }
    }
}

fn find(places: &[(&str, &Place)], robots: &Robots, agent: &Agent) -> IndexMap<Trap, Found> {
    let normal = |target: &str| {
        let path = engine::normalize_path(botrules::Dialect::Google, target.as_bytes());
        String::from_utf8_lossy(&path).into_owned()
    };
    let targets = Vec::from_iter(places.iter().map(|(target, _)| normal(target)));
    let visits = Vec::from_iter(targets.iter().zip(places).map(|(target, (_, place))| Visit {
        target,
        requests: (!place.is_resource).into(),
        moved: matches!(place.status, 301 | 308).into(),
        diverted: matches!(place.status, 302 | 303 | 307).into(),
        gone: matches!(place.status, 404 | 410).into(),
        size: place.size,
        // A link that was not followed is taken to work, so that no rule closes it by accident.
        is_served: matches!(place.status, 0 | 200..=299 | 301 | 308),
        has_arrivals: false,
        is_listed: place.listed_in.is_some() || place.is_start || place.is_resource,
    }));
    let now = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now());
    let task = Task {
        visits: &visits,
        year: now.year().try_into().ok(),
        robots: if robots.form() == Form::Text { robots.as_bytes() } else { b"" },
        agents: std::slice::from_ref(agent),
    };
    // A file that is too large to take further rules has a finding of its own.
    let plan = plan(&task).or_else(|_| plan(&Task { robots: b"", ..task }));
    let Ok(plan) = plan else { return IndexMap::new() };
    let mut found = IndexMap::new();
    for (rule, (target, place)) in plan.closed_by.iter().zip(places) {
        let Some(rule) = rule.and_then(|rule| plan.rules.get(usize::from(rule))) else { continue };
        let trap = found.entry(rule.trap).or_insert_with(|| Found {
            lines: Vec::new(),
            urls: 0,
            example: (*target).to_owned(),
            is_endless: false,
        });
        trap.urls += 1;
        trap.is_endless |= place.is_cut_off;
    }
    for rule in &plan.rules {
        if let Some(trap) = found.get_mut(&rule.trap) {
            trap.lines.push(format!("Disallow: {}", rule.pattern));
            trap.lines.extend(rule.exceptions.iter().map(|pattern| format!("Allow: {pattern}")));
        }
    }
    found
}
