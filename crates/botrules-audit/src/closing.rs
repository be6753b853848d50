//! The findings of an audit, gathered by the rule that causes them.

use std::collections::HashMap;

use botrules::Origin;
use botrules_report::{Severity, Text, kind, text};
use indexmap::IndexMap;
use serde::Serialize;

use crate::{AuditReport, SiteFinding};

/// A rule that closes URLs which crawlers need.
#[derive(Clone, Debug, Serialize)]
pub struct ClosingRule {
    /// The robots.txt that has it.
    pub robots_url: String,
    /// Where.
    pub line: usize,
    /// The rule as written.
    pub rule: String,
    /// How many URLs with a warning or an error it closes.
    pub urls: usize,
    /// How many pages load one of them.
    pub pages: usize,
    /// The smallest change that opens them, if one was found.
    pub mend: Option<Mend>,
    /// "Line 7 closes 212 scripts on 1,480 pages".
    #[serde(skip)]
    pub summary: Text,
}

/// A change to a robots.txt.
#[derive(Clone, Debug, Serialize)]
pub struct Mend {
    /// The numbers of the lines to take out.
    pub remove: Vec<usize>,
    /// The lines to add.
    pub add: Vec<Addition>,
    /// The patterns of all URLs that it opens, to whichever crawler.
    pub opens: Vec<String>,
    /// The first few other closed URLs of the site that it opens.
    pub also_opens: Vec<String>,
    /// What it is proved to do.
    #[serde(skip)]
    pub effect: Text,
}

/// Lines that go after a line of the file.
#[derive(Clone, Debug, Serialize)]
pub struct Addition {
    pub after: usize,
    pub lines: Vec<String>,
}

impl Mend {
    /// Each step, with the lines that it adds.
    pub fn steps(&self) -> Vec<(Text, &[String])> {
        let is_replaced = |line: &usize| self.add.iter().any(|it| it.after == *line);
        let removals = self.remove.iter().filter(|line| !is_replaced(line));
        let removals = removals.map(|&line| (text!("audit-mend.remove", line), &[][..]));
        let additions = self.add.iter().map(|Addition { after, lines }| {
            let (line, count) = (*after, lines.len());
            match self.remove.contains(after) {
                true => (text!("audit-mend.replace", line), &lines[..]),
                false => (text!("audit-mend.add", line, count), &lines[..]),
            }
        });
        let mut steps = Vec::from_iter(removals.chain(additions));
        for (place, (step, _)) in steps.iter_mut().enumerate() {
            *step = text!("audit-mend.step", first = place == 0, step = step.clone());
        }
        steps
    }
}

/// Findings that a report shows together.
#[derive(Debug)]
pub struct Block<'a> {
    /// The rule that causes them. Without one, they are alike.
    pub rule: Option<&'a ClosingRule>,
    /// At least one.
    pub findings: Vec<&'a SiteFinding>,
}

impl<'a> Block<'a> {
    /// Gathers sorted findings that are alike.
    pub fn of_alike(findings: impl IntoIterator<Item = &'a SiteFinding>) -> Vec<Self> {
        Self::gather(findings, |_| None)
    }

    fn gather(
        findings: impl IntoIterator<Item = &'a SiteFinding>,
        rule_of: impl Fn(&SiteFinding) -> Option<&'a ClosingRule>,
    ) -> Vec<Self> {
        let (mut blocks, mut places) = (Vec::<Block<'a>>::new(), HashMap::new());
        for found in findings {
            let (rule, end) = (rule_of(found), blocks.len());
            // Each trap has rules of its own.
            let is_alike = |last: &Block<'_>| {
                last.rule.is_none()
                    && last.findings[0].is_like(found)
                    && !found.is(kind!("crawler-trap"))
            };
            let place = match rule {
                Some(rule) => *places.entry((&rule.robots_url, rule.line)).or_insert(end),
                None if blocks.last().is_some_and(is_alike) => end - 1,
                None => end,
            };
            match blocks.get_mut(place) {
                Some(block) => block.findings.push(found),
                None => blocks.push(Block { rule, findings: vec![found] }),
            }
        }
        blocks
    }

    /// The findings that best stand for all, each with how many more the same rule causes.
    pub fn examples(&self) -> Vec<(&'a SiteFinding, usize)> {
        let mut kinds = IndexMap::<_, Vec<_>>::new();
        for (place, &found) in self.findings.iter().enumerate() {
            let key = match (self.rule, found.cause()) {
                (Some(_), _) => (found.finding.id(), None, 0),
                (None, Some(cause)) if found.finding.severity == Severity::Note => {
                    ("", Some(cause), 0)
                }
                (None, _) => ("", None, place),
            };
            kinds.entry(key).or_default().push(found);
        }
        if self.rule.is_none() {
            return kinds.into_values().map(|alike| (alike[0], alike.len() - 1)).collect();
        }
        // One of each kind comes before the second of any.
        let ranked = kinds.into_values().flat_map(|alike| alike.into_iter().enumerate());
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, found)| (found, 0)).collect()
    }

    /// The different remedies.
    pub fn remedies(&self, among: usize) -> Vec<&'a SiteFinding> {
        let examples = self.examples().into_iter().take(among).map(|(found, _)| found);
        IndexMap::<_, _>::from_iter(examples.map(|it| (&it.remedy, it))).into_values().collect()
    }
}

impl SiteFinding {
    /// The robots.txt and its line, if this is about a URL which that line closes.
    pub(crate) fn cause(&self) -> Option<(String, usize)> {
        let is_closed = self.finding.code.starts_with("blocked-")
            || self.finding.id() == botrules_report::message!("sitemap-broken.closed").id();
        let line = self.finding.line.filter(|_| is_closed)?;
        Some((Origin::of(&self.url).ok()?.robots_url(), line))
    }
}

impl AuditReport {
    /// How many of the rules that cause a problem the mended file deals with, and how many it does not.
    #[doc(hidden)]
    pub fn mended_rules(&self) -> [usize; 2] {
        let own = Origin::of(&self.url).map(|origin| origin.robots_url()).unwrap_or_default();
        let mended =
            self.rules.iter().filter(|it| it.robots_url == own && it.mend.is_some()).count();
        [mended, self.rules.len() - mended]
    }

    /// The findings as text and HTML show them, the worst first.
    #[doc(hidden)]
    pub fn blocks(&self) -> Vec<Block<'_>> {
        let rules = self.rules.iter().map(|it| ((it.robots_url.clone(), it.line), it));
        let rules = HashMap::<_, _>::from_iter(rules);
        Block::gather(&self.findings, |found| {
            let is_problem = found.finding.severity > Severity::Note;
            is_problem.then(|| rules.get(&found.cause()?).copied()).flatten()
        })
    }
}
