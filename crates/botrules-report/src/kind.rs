use crate::Language;
use crate::words::{KINDS, Message};

/// A kind of finding: its code, and what the catalogue says about it.
#[derive(Debug, PartialEq, Eq)]
pub struct Kind {
    /// Its id is the code.
    pub(crate) summary: &'static Message,
    pub(crate) remedy: &'static Message,
    pub(crate) explanation: Option<&'static Message>,
    pub(crate) command_line: Option<&'static Message>,
    pub(crate) shown_by: &'static [&'static str],
}

impl Kind {
    /// Every kind of finding.
    pub fn all() -> &'static [&'static Kind] {
        KINDS
    }

    /// The kinds that any of these commands gives by its own checks, in the catalogue's order.
    #[doc(hidden)]
    pub fn shown_by(commands: &[&str]) -> Vec<&'static Kind> {
        let is_shown = |kind: &&Kind| kind.shown_by.iter().any(|it| commands.contains(it));
        KINDS.iter().copied().filter(is_shown).collect()
    }

    /// The stable code.
    pub fn code(&self) -> &'static str {
        self.summary.id()
    }

    /// What it means, in an English sentence.
    pub fn summary(&self) -> &'static str {
        self.summary_in(Language::English)
    }

    /// What to do, in English.
    pub fn remedy(&self) -> &'static str {
        self.remedy_in(Language::English)
    }

    /// What it means, in a sentence.
    pub fn summary_in(&self, language: Language) -> &'static str {
        self.summary.get(language)
    }

    /// What to do, in the right order.
    pub fn remedy_in(&self, language: Language) -> &'static str {
        self.remedy.get(language)
    }

    /// Why it matters, in Markdown, where the summary does not say it all.
    pub fn explanation_in(&self, language: Language) -> Option<&'static str> {
        self.explanation.map(|message| message.get(language))
    }

    /// Advice that is of use only on the command line.
    #[doc(hidden)]
    pub fn command_line_in(&self, language: Language) -> Option<&'static str> {
        self.command_line.map(|message| message.get(language))
    }

    /// The summary, for a report that is yet to get its language.
    #[doc(hidden)]
    pub fn summary_text(&self) -> crate::Text {
        self.summary.into()
    }
}
