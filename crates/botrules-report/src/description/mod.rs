//! What a file does, in plain sentences: the view of an [`Account`] and the linter's findings.

#[cfg(feature = "html")]
mod html;
mod sections;

use std::cmp::Reverse;
use std::io::{self, Write};

use botrules::access::Outcome;
use botrules::registry::Purpose;
use botrules::{Agent, Robots};
use botrules_reason::{Account, MAIN_SEARCH_CRAWLERS, Openness, Standing};
use serde::Serialize;

use crate::{Finding, Language, Severity, Text, text};

/// How much of each long list is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// What fits a screen.
    Brief,
    /// All.
    Full,
}

/// A heading and its sentences.
#[derive(Clone, Debug)]
pub struct Section {
    /// What it is about, for programs.
    pub topic: &'static str,
    /// Its heading.
    pub title: Text,
    /// At least one.
    pub sentences: Vec<Text>,
}

impl Section {
    /// Equal for sections that say the same.
    fn words(&self) -> Vec<String> {
        self.sentences.iter().map(|it| it.plain(Language::English)).collect()
    }
}

/// Why there are no rules to describe.
#[derive(Clone, Copy, Debug)]
enum Absence {
    /// The site answers with this status, and no file.
    Missing(u16),
    /// The site refuses us with this status. Crawlers may get a file all the same.
    Refused(u16),
    /// The text is something else, such as an HTML page.
    Foreign,
}

/// What a file does.
#[derive(Clone, Debug)]
pub struct Description {
    account: Account,
    /// The warnings and errors, the worst first.
    problems: Vec<Finding>,
    notes: usize,
    absence: Option<Absence>,
    /// For Google and Bing: `all`, `most`, `some`, `none` or `unknown` of the site.
    reach: [&'static str; 2],
}

impl Description {
    /// Describes `robots`, on which the linter has `findings`. `status` is what a site answered in
    /// place of a file.
    pub fn new(robots: &Robots, findings: Vec<Finding>, status: Option<u16>) -> Self {
        let account = Account::new(robots);
        let (mut problems, notes): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|it| it.severity >= Severity::Warning);
        problems.sort_by_key(|finding| Reverse(finding.severity));
        let absence = match status {
            Some(status) if matches!(Outcome::of_status(status), Some(Outcome::Forbidden)) => {
                Some(Absence::Refused(status))
            }
            Some(status) => Some(Absence::Missing(status)),
            None => robots.is_foreign().then_some(Absence::Foreign),
        };
        let reach = MAIN_SEARCH_CRAWLERS.map(|name| {
            let access = account.crawlers.iter().find(|it| it.agent == name).map(|it| it.access);
            match access {
                Some(Openness::Open) => "all",
                Some(Openness::Closed) => "none",
                Some(Openness::PartlyClosed) if is_closed_by_default(robots, name) => "some",
                Some(Openness::PartlyClosed) => "most",
                _ => "unknown",
            }
        });
        Description { account, problems, notes: notes.len(), absence, reach }
    }

    /// The answer, in two sentences.
    pub fn verdict(&self) -> [Text; 2] {
        match self.absence {
            Some(Absence::Missing(status)) => {
                [text!("describe.missing", status), text!("describe.missing-means")]
            }
            Some(Absence::Refused(status)) => {
                [text!("describe.refused", status), text!("describe.refused-means")]
            }
            Some(Absence::Foreign) => [text!("describe.foreign"), text!("describe.foreign-means")],
            None => {
                let ai = Vec::from_iter(
                    self.account.crawlers.iter().filter(|it| is_known_ai_crawler(it)),
                );
                let kept_out = ai.iter().filter(|it| it.access == Openness::Closed).count();
                let is_decided = ai.iter().all(|it| it.access != Openness::Undecided);
                let ai = match kept_out {
                    _ if !is_decided => text!("describe.ai-undecided"),
                    _ if kept_out == ai.len() => text!("describe.ai-all", all = ai.len()),
                    _ => text!("describe.ai-some", kept_out, all = ai.len()),
                };
                let [google, bing] = self.reach.map(|reach| text!("describe.reach", reach));
                let search = match self.reach {
                    ["unknown", _] | [_, "unknown"] => text!("describe.search-undecided"),
                    _ if google == bing => text!("describe.search", what = google),
                    _ => text!("describe.search-differs", google, bing),
                };
                [search, text!("describe.ai-and-problems", ai, problems = self.problems.len())]
            }
        }
    }

    /// What the description does not cover.
    pub fn not_checked(&self) -> Vec<Text> {
        let gave_up = (!self.account.complete).then(|| text!("describe.gave-up"));
        gave_up.into_iter().chain([text!("describe.not-checked")]).collect()
    }

    /// Whether every proof came to an end.
    pub fn is_complete(&self) -> bool {
        self.account.complete
    }

    /// Whether the brief form leaves anything out.
    pub fn has_more(&self) -> bool {
        let words = |extent| self.sections(extent).into_iter().map(|it| it.words());
        !words(Extent::Brief).eq(words(Extent::Full))
    }

    /// Writes it as Markdown.
    pub fn write_markdown(
        &self,
        out: &mut impl Write,
        name: &str,
        extent: Extent,
        language: Language,
    ) -> io::Result<()> {
        let say = |text: &Text| text.markdown(language);
        let [answer, more] = self.verdict().map(|it| say(&it));
        writeln!(out, "## {}\n\n**{answer}** {more}", say(&text!("describe.title-of", name)))?;
        for Section { title, sentences, .. } in self.sections(extent) {
            writeln!(out, "\n**{}**", say(&title))?;
            sentences.iter().try_for_each(|it| writeln!(out, "- {}", say(it)))?;
        }
        let hint = (extent == Extent::Brief && self.has_more()).then(|| text!("describe.details"));
        writeln!(out, "\n{}", say(&Text::joined(self.not_checked().into_iter().chain(hint), " ")))
    }

    /// The sentences in `language`, and all the facts behind them.
    pub fn json(&self, language: Language) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            summary: [String; 2],
            has_robots_txt: bool,
            sections: Vec<JsonSection>,
            not_checked: Vec<String>,
            /// Left out where the site would not show its file, since nothing is known then.
            #[serde(flatten)]
            account: Option<&'a Account>,
            findings: Vec<Finding>,
        }
        #[derive(Serialize)]
        struct JsonSection {
            topic: &'static str,
            title: String,
            sentences: Vec<String>,
        }
        let say = |texts: Vec<Text>| Vec::from_iter(texts.iter().map(|it| it.render(language)));
        let section = |it: Section| JsonSection {
            topic: it.topic,
            title: it.title.render(language),
            sentences: say(it.sentences),
        };
        let mut findings = self.problems.clone();
        findings.iter_mut().for_each(|finding| finding.translate(language));
        Json {
            summary: self.verdict().map(|it| it.render(language)),
            has_robots_txt: self.absence.is_none(),
            sections: self.sections(Extent::Full).into_iter().map(section).collect(),
            not_checked: say(self.not_checked()),
            account: (!matches!(self.absence, Some(Absence::Refused(_)))).then_some(&self.account),
            findings,
        }
    }
}

/// Whether a page that no narrower rule is about is closed to the crawler with this name.
fn is_closed_by_default(robots: &Robots, name: &str) -> bool {
    botrules_reason::is_closed_by_default(&robots.rules_for(&Agent::new(name)))
}

/// Whether it is one of the registry's AI crawlers in use, under its own token.
fn is_known_ai_crawler(standing: &Standing) -> bool {
    let is_ai =
        matches!(standing.purpose, Some(Purpose::AiTraining | Purpose::AiSearch | Purpose::AiUser));
    is_ai
        && botrules::registry::selectable(false)
            .any(|it| it.token() == standing.agent && !it.is_draft())
}
