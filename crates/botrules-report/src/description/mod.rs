//! What a file does, in plain sentences: the view of an [`Account`] and the linter's findings.

#[cfg(feature = "html")]
mod html;
mod sections;

use std::cmp::Reverse;
use std::io::{self, Write};

use botrules::Robots;
use botrules::access::Outcome;
use botrules_reason::{Account, Reach, Standing};
use serde::Serialize;

pub use self::sections::closure_sentences;
use crate::whom::is_known_ai_crawler;
use crate::{Finding, Language, Severity, Text, Visibility, text};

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
    visibility: Visibility,
}

impl Description {
    /// Describes `robots`, on which the linter has `findings`. `status` is what a site answered in
    /// place of a file.
    pub fn new(robots: &Robots, findings: Vec<Finding>, status: Option<u16>) -> Self {
        let account = Account::new(robots);
        let (mut problems, notes): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|it| it.severity >= Severity::Warning);
        problems.sort_by_cached_key(|finding| Reverse(finding.severity));
        let absence = match status {
            Some(status) if matches!(Outcome::of_status(status), Some(Outcome::Forbidden)) => {
                Some(Absence::Refused(status))
            }
            Some(status) => Some(Absence::Missing(status)),
            None => robots.is_foreign().then_some(Absence::Foreign),
        };
        let visibility = Visibility::among(&account.crawlers);
        Description { account, problems, notes: notes.len(), absence, visibility }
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
                let reaches = Vec::from_iter(self.known_ai_crawlers().map(Standing::reach));
                let count = |reach| reaches.iter().filter(|&&it| it == reach).count();
                let (kept_out, limited, all) =
                    (count(Reach::Nothing), count(Reach::Little), reaches.len());
                let ai = match (kept_out, limited) {
                    _ if count(Reach::Unknown) > 0 => text!("describe.ai-undecided"),
                    _ if kept_out == all => text!("describe.ai-all", all),
                    (_, 0) => text!("describe.ai-some", kept_out, all),
                    (0, _) => text!("describe.ai-limited", limited, all),
                    _ => text!("describe.ai-some-and-limited", kept_out, limited, all),
                };
                [
                    self.visibility.sentence(),
                    text!("describe.ai-and-problems", ai, problems = self.problems.len()),
                ]
            }
        }
    }

    fn known_ai_crawlers(&self) -> impl Iterator<Item = &Standing> {
        self.account.crawlers.iter().filter(|it| is_known_ai_crawler(&it.agent))
    }

    /// What the description does not cover.
    pub fn not_checked(&self) -> Vec<Text> {
        let gave_up = (!self.account.complete).then(|| text!("describe.gave-up"));
        gave_up.into_iter().chain([text!("describe.not-checked")]).collect()
    }

    /// Whether Google or Bing may crawl nothing, or only some paths.
    pub fn hides_site(&self) -> bool {
        self.visibility.is_hidden()
    }

    /// Whether there is a robots.txt to describe.
    pub fn has_robots_txt(&self) -> bool {
        self.absence.is_none()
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
            has_robots_txt: self.has_robots_txt(),
            sections: self.sections(Extent::Full).into_iter().map(section).collect(),
            not_checked: say(self.not_checked()),
            account: (!matches!(self.absence, Some(Absence::Refused(_)))).then_some(&self.account),
            findings,
        }
    }
}
