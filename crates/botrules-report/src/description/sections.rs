//! The sentences under each heading of a description.

use std::collections::HashSet;

use botrules::registry::{self, Purpose, Stance};
use botrules_reason::{
    ANY_OTHER, ClosedPath, ClosedTo, Closure, Openness, Reach, Statement, Treatment,
};

use super::{Description, Extent, Section};
use crate::whom::{areas, crawlers_among};
use crate::{Finding, Text, text};

/// A brief list of paths ends once it is so many characters long.
const PATHS_WIDTH: usize = 130;

impl Extent {
    /// How many items a list has, if a brief one has `brief`.
    fn most(self, brief: usize) -> usize {
        if self == Extent::Brief { brief } else { usize::MAX - 1 }
    }

    /// As many of `paths` as fit into about `width` characters.
    fn paths(self, paths: &[&str], width: usize) -> Text {
        Text::list(paths.iter().copied(), self.most(fitting(paths.iter().copied(), width)))
    }
}

fn fitting<'a>(paths: impl Iterator<Item = &'a str>, width: usize) -> usize {
    let ends = paths.scan(0, |end, path| {
        *end += path.len() + 2;
        Some(*end)
    });
    ends.take_while(|&end| end <= width).count().max(1)
}

/// Whom `closure` is about, and a sentence for each thing that is closed to them.
pub fn closure_sentences(closure: &Closure) -> (Text, Vec<Text>) {
    let sentence = |(pattern, exceptions): &(String, Vec<String>)| {
        let what = match &**pattern {
            "/" => text!("area.site", whole = true),
            _ => text!("describe.paths", paths = pattern),
        };
        match exceptions.is_empty() {
            true => what,
            false => {
                text!("describe.except", what, paths = crate::whom::exceptions(exceptions, 20))
            }
        }
    };
    let gave_up = (!closure.is_complete).then(|| text!("describe.gave-up"));
    (
        text!("describe.closed-to", whom = crawlers_among(&closure.agents, &[""; 0], 30)),
        closure.paths.iter().map(sentence).chain(gave_up).collect(),
    )
}

impl Description {
    /// Which crawlers may fetch what the file closes: those that ignore `*`, and those that may ignore it all.
    pub fn exemptions(&self) -> Vec<Text> {
        let by_star = Some(&self.account.ignoring_star).filter(|_| !self.account.closed.is_empty());
        let by_star = by_star.filter(|names| !names.is_empty()).map(|names| {
            text!("describe.exempt-from-star", agents = Text::list(names, usize::MAX))
        });
        let by_choice = self.account.crawlers.iter().filter(|it| {
            it.access != Openness::Open && matches!(it.obeys, Stance::No | Stance::Partly)
        });
        let by_choice = Vec::from_iter(by_choice.map(|it| &it.agent));
        let by_choice = (!by_choice.is_empty()).then(|| {
            text!("describe.exempt-from-file", agents = Text::list(by_choice, usize::MAX))
        });
        by_star.into_iter().chain(by_choice).collect()
    }
    /// The sections that have something to say.
    pub fn sections(&self, extent: Extent) -> Vec<Section> {
        let of_rules = self.absence.is_none().then(|| {
            [
                ("kept-out", text!("describe.kept-out-title"), self.kept_out(extent)),
                ("closed", text!("describe.closed-title"), self.closed(extent)),
                (
                    "treated-differently",
                    text!("describe.different-title"),
                    self.treated_differently(extent),
                ),
                ("ai", text!("describe.ai-title"), self.ai_crawlers(extent)),
                ("requests", text!("describe.requests-title"), self.requests(extent)),
                ("sitemaps", text!("describe.sitemaps-title"), self.sitemaps(extent)),
            ]
        });
        let problems = ("problems", text!("describe.problems-title"), self.problems(extent));
        let all = of_rules.into_iter().flatten().chain([problems]).filter(|it| !it.2.is_empty());
        all.map(|(topic, title, sentences)| Section { topic, title, sentences }).collect()
    }

    fn whom(&self, names: &[String], most: usize) -> Text {
        let all = Vec::from_iter(self.account.crawlers.iter().map(|it| &it.agent));
        crawlers_among(names, &all, most)
    }

    /// `sentence` in place of an empty list, but only if no proof gave up.
    fn or_else(&self, sentences: Vec<Text>, sentence: Text) -> Vec<Text> {
        match sentences.is_empty() {
            true if self.account.complete => vec![sentence],
            true => vec![text!("describe.none-found")],
            false => sentences,
        }
    }

    fn kept_out(&self, extent: Extent) -> Vec<Text> {
        let names = &self.account.kept_out;
        let closed = (!names.is_empty())
            .then(|| text!("describe.kept-out", whom = self.whom(names, extent.most(8))));
        let doubtful = self.account.crawlers.iter().filter(|it| {
            it.access == Openness::Closed && matches!(it.obeys, Stance::No | Stance::Partly)
        });
        let doubtful = Vec::from_iter(doubtful.map(|it| &it.agent));
        let doubt = (!doubtful.is_empty())
            .then(|| text!("describe.may-ignore", agents = Text::list(doubtful, extent.most(2))));
        self.or_else(closed.into_iter().chain(doubt).collect(), text!("describe.nobody-kept-out"))
    }

    fn closed(&self, extent: Extent) -> Vec<Text> {
        let closed = &self.account.closed;
        // Beside a ban of the whole site without exceptions, narrower bans say nothing.
        let ban = closed.iter().find(|it| it.pattern == "/" && it.exceptions.is_empty());
        let is_news =
            |it: &&ClosedPath| ban.is_none_or(|ban| ban.pattern == it.pattern || it.to < ban.to);
        let mut sentences = Vec::new();
        for &to in ClosedTo::ALL {
            let paths = Vec::from_iter(closed.iter().filter(is_news).filter(|it| it.to == to));
            let patterns = Vec::from_iter(paths.iter().map(|it| &*it.pattern));
            let what = match patterns.contains(&"/") {
                _ if paths.is_empty() => continue,
                true => text!("area.site", whole = true),
                false => text!("describe.paths", paths = extent.paths(&patterns, PATHS_WIDTH)),
            };
            let mut seen = HashSet::new();
            let exceptions =
                paths.iter().flat_map(|it| &it.exceptions).filter(|it| seen.insert(*it));
            let exceptions = Vec::from_iter(exceptions.map(String::as_str));
            sentences.push(match to {
                ClosedTo::All => text!("describe.closed-to-all", what),
                ClosedTo::Unnamed => text!("describe.closed-to-unnamed", what),
                _ => text!("describe.closed-but-for-google", what),
            });
            sentences.extend((!exceptions.is_empty()).then(|| {
                text!("describe.exceptions", paths = extent.paths(&exceptions, PATHS_WIDTH / 2))
            }));
        }
        // Of these, an owner is likeliest to know and to care about those that check ads.
        let mut ignoring = Vec::from_iter(&self.account.ignoring_star);
        ignoring.sort_by_cached_key(|name| {
            registry::find(name).is_none_or(|it| it.purpose() != Purpose::Ads)
        });
        if !ignoring.is_empty() && !sentences.is_empty() {
            sentences.push(text!(
                "describe.ignoring-star",
                agents = Text::list(ignoring, extent.most(1))
            ));
        }
        self.or_else(sentences, text!("describe.nothing-closed"))
    }

    fn treated_differently(&self, extent: Extent) -> Vec<Text> {
        let all = &self.account.treated_differently;
        let shown = if all.len() > extent.most(4) + 1 { extent.most(4) } else { all.len() };
        let mut sentences =
            Vec::from_iter(all[..shown].iter().map(|it| self.treatment(it, extent)));
        let others = Vec::from_iter(all[shown..].iter().flat_map(|it| &it.agents));
        sentences.extend(
            (!others.is_empty())
                .then(|| text!("describe.more-different", agents = Text::list(others, 3))),
        );
        self.or_else(sentences, text!("describe.nobody-different"))
    }

    fn treatment(
        &self,
        Treatment { agents, lines, opened, closed, .. }: &Treatment,
        extent: Extent,
    ) -> Text {
        let list = |list: &[botrules_reason::Area]| {
            areas(list, extent.most(fitting(list.iter().map(|it| &*it.pattern), PATHS_WIDTH / 3)))
        };
        let (whom, lines) =
            (self.whom(agents, extent.most(3)), Text::lines(lines.iter().copied(), extent.most(2)));
        match (opened.is_empty(), closed.is_empty()) {
            (false, false) => text!(
                "describe.opened-and-closed",
                whom,
                lines,
                opened = list(opened),
                closed = list(closed)
            ),
            (false, true) => text!("describe.opened", whom, lines, opened = list(opened)),
            (true, _) => text!("describe.also-closed", whom, lines, closed = list(closed)),
        }
    }

    fn ai_crawlers(&self, extent: Extent) -> Vec<Text> {
        let sentence = |purpose: Purpose| {
            let all =
                Vec::from_iter(self.known_ai_crawlers().filter(|it| it.purpose == Some(purpose)));
            let names = |reaches: &[Reach]| {
                Vec::from_iter(
                    all.iter().filter(|it| reaches.contains(&it.reach())).map(|it| &it.agent),
                )
            };
            let (let_in, limited) = (names(&[Reach::All, Reach::Most]), names(&[Reach::Little]));
            let (purpose, kept_out) = (
                text!("describe.ai-purpose", purpose = purpose.name()),
                names(&[Reach::Nothing]).len(),
            );
            match kept_out {
                _ if all.iter().any(|it| it.access == Openness::Undecided) => {
                    text!("describe.purpose-undecided", purpose)
                }
                _ if !limited.is_empty() => text!(
                    "describe.purpose-limited",
                    purpose,
                    agents = Text::list(limited, extent.most(2)),
                    kept_out,
                    let_in = let_in.len()
                ),
                0 => text!(
                    "describe.purpose-none",
                    purpose,
                    all = all.len(),
                    agents = Text::list(let_in.into_iter().take(2), 2)
                ),
                _ if let_in.is_empty() => text!("describe.purpose-all", purpose, all = all.len()),
                _ => text!(
                    "describe.purpose-some",
                    purpose,
                    kept_out,
                    all = all.len(),
                    agents = Text::list(let_in, extent.most(2))
                ),
            }
        };
        [Purpose::AiTraining, Purpose::AiSearch, Purpose::AiUser].map(sentence).into()
    }

    /// The delays and usage signals, those for `*` first.
    fn requests(&self, extent: Extent) -> Vec<Text> {
        let mut all = Vec::from_iter(&self.account.statements);
        all.sort_by_cached_key(|it| !it.agents.iter().any(|name| name == ANY_OTHER));
        let sentence = |Statement { record, value, agents, .. }: &Statement| {
            let is_for_star =
                agents.iter().any(|name| name == ANY_OTHER) && extent == Extent::Brief;
            let whom = if is_for_star {
                text!("describe.under-star")
            } else {
                self.whom(agents, extent.most(3))
            };
            match *record {
                "Crawl-delay" => text!(
                    "describe.delay",
                    seconds = Text::Decimal(value.clone()),
                    one = value == "1",
                    whom
                ),
                record => text!("describe.signal", record, value, whom),
            }
        };
        let shown = if all.len() > extent.most(2) + 1 { extent.most(2) } else { all.len() };
        let more =
            (shown < all.len()).then(|| text!("describe.more-requests", count = all.len() - shown));
        all[..shown].iter().map(|it| sentence(it)).chain(more).collect()
    }

    fn sitemaps(&self, extent: Extent) -> Vec<Text> {
        let urls = Vec::from_iter(self.account.sitemaps.iter().map(String::as_str));
        vec![match urls.is_empty() {
            true => text!("describe.no-sitemap"),
            false => text!("describe.paths", paths = extent.paths(&urls, PATHS_WIDTH / 2)),
        }]
    }

    fn problems(&self, extent: Extent) -> Vec<Text> {
        let sentence = |it: &Finding| match (it.line, it.severity.name()) {
            (Some(line), severity) => {
                text!("describe.problem-at", severity, line, problem = it.text().capitalised())
            }
            (None, severity) => {
                text!("describe.problem", severity, problem = it.text().capitalised())
            }
        };
        // In brief, each kind is shown once, so that a repeated one crowds out no other.
        let mut seen = HashSet::new();
        let shown =
            self.problems.iter().filter(|it| extent == Extent::Full || seen.insert(it.code));
        let mut sentences = Vec::from_iter(shown.take(extent.most(4)).map(sentence));
        match self.problems.len() - sentences.len() {
            _ if self.problems.is_empty() && self.absence.is_none() => {
                sentences.push(text!("describe.no-problem", notes = self.notes));
            }
            0 => {}
            count => sentences.push(text!("describe.more-problems", count)),
        }
        sentences
    }
}
