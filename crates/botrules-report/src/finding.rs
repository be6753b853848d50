use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::words::{Message, fill};
use crate::{Fix, Kind, Language, Text};

/// How much a finding matters. The worse is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing.
    Note,
    /// Probably not what the author meant.
    Warning,
    /// Not what the author meant.
    Error,
}

impl Severity {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

/// A value in a finding's message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// A name, a rule or a path.
    Text(String),
    /// A count or a line's number.
    Number(usize),
    /// Several texts.
    List(Vec<String>),
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Argument::Text(text.to_owned())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Argument::Number(number)
    }
}

impl From<Vec<String>> for Argument {
    fn from(list: Vec<String>) -> Self {
        Argument::List(list)
    }
}

impl From<&Argument> for Text {
    fn from(argument: &Argument) -> Self {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => (*number).into(),
            Argument::List(list) => list.clone().into(),
        }
    }
}

/// In English, and cut where it would flood a sentence.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Text(text) => write!(f, "{text:.200}"),
            Argument::Number(number) => write!(f, "{number}"),
            Argument::List(_) => f.write_str(&Text::from(self).render(Language::English)),
        }
    }
}

/// Something wrong with a file, or worth knowing about it.
///
/// It is in English until it is [translated](Finding::translate).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check's stable code.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// The line, from 1; `None` where it is about the whole file.
    pub line: Option<usize>,
    /// The bytes of the file that it is about.
    pub span: Range<usize>,
    /// The further lines with the same cause.
    pub also: Vec<usize>,
    /// The message, with `{name}` for each argument.
    pub template: &'static str,
    /// The values in the message.
    pub arguments: BTreeMap<&'static str, Argument>,
    /// A path that shows the effect.
    pub witness: Option<String>,
    /// What mends it, where that is clear.
    pub fix: Option<Fix>,
    kind: &'static Kind,
    wording: &'static Message,
    /// The arguments that are themselves words of the catalogue. `arguments` has them in English.
    phrases: Vec<(&'static str, Text)>,
    language: Language,
}

impl Finding {
    /// What was found, in a sentence without a full stop.
    pub fn message(&self) -> String {
        fill(self.template, &self.values(), self.language).join("`")
    }

    /// What to do about it.
    pub fn remedy(&self) -> String {
        self.remedy_text().render(self.language)
    }

    /// Its kind, which has the summary and the explanation.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// Puts the template, the message, the remedy and the fix's title into `language`.
    pub fn translate(&mut self, language: Language) {
        self.language = language;
        self.template = self.wording.template(language, &self.values());
        if let Some(fix) = &mut self.fix {
            fix.title = fix.wording.get(language);
        }
    }

    fn values(&self) -> Vec<(&'static str, Text)> {
        let is_used = |name: &str| self.wording.uses(name);
        let plain = self
            .arguments
            .iter()
            .filter(|(name, _)| is_used(name))
            .map(|(&name, value)| (name, value.into()));
        // The first value with a name is the one that counts.
        self.phrases.iter().cloned().chain(plain).collect()
    }
}

#[doc(hidden)]
impl Finding {
    /// What `finding!` expands to.
    pub fn from_catalogue(
        kind: &'static Kind,
        severity: Severity,
        wording: &'static Message,
        arguments: Vec<(&'static str, Text)>,
    ) -> Self {
        let finding = Finding {
            code: kind.code(),
            severity,
            line: None,
            span: 0..0,
            also: Vec::new(),
            template: wording.template(Language::English, &arguments),
            arguments: BTreeMap::new(),
            witness: None,
            fix: None,
            kind,
            wording,
            phrases: Vec::new(),
            language: Language::English,
        };
        arguments.into_iter().fold(finding, |finding, (name, value)| finding.with(name, value))
    }

    /// The id of its message, which is equal for findings that differ only in their arguments.
    pub fn id(&self) -> &'static str {
        self.wording.id()
    }

    /// The message, for a report that is yet to get its language.
    pub fn text(&self) -> Text {
        Text::Message(self.wording, self.values())
    }

    /// The message after its line's number, if it has one.
    pub fn text_with_line(&self) -> Text {
        let at_line = |line| crate::text!("finding-at-line", line, message = self.text());
        self.line.map_or_else(|| self.text(), at_line)
    }

    /// The remedy, for a report that is yet to get its language.
    pub fn remedy_text(&self) -> Text {
        self.wording.remedy.map_or(self.kind.remedy.into(), |own| Text::Message(own, self.values()))
    }

    /// Places it.
    #[must_use]
    pub fn at(self, line: usize, span: Range<usize>) -> Self {
        Finding { line: Some(line), span, ..self }
    }

    /// Adds an argument for programs to read. One named `witness` becomes the witness too.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        let english = |text: &Text| match text {
            Text::Verbatim(text) => text.clone(),
            _ => text.render(Language::English),
        };
        let (argument, phrase) = match value.into() {
            Text::Verbatim(text) => (Argument::Text(text), None),
            Text::Number(number) => {
                (Argument::Number(number.try_into().unwrap_or(usize::MAX)), None)
            }
            Text::List(items, most) => {
                let list = Argument::List(items.iter().map(english).collect());
                // A plain list can be made again from the argument, and may be too long to keep twice.
                let is_plain = most == Text::usual_most(items.len())
                    && items.iter().all(|item| matches!(item, Text::Verbatim(_)));
                (list, (!is_plain).then_some(Text::List(items, most)))
            }
            phrase => (Argument::Text(english(&phrase)), Some(phrase)),
        };
        if let ("witness", Argument::Text(path)) = (name, &argument) {
            self.witness = Some(path.clone());
        }
        self.phrases.retain(|(own, _)| *own != name);
        self.phrases.extend(phrase.map(|phrase| (name, phrase)));
        self.arguments.insert(name, argument);
        self
    }

    /// Adds a witness that the message does not show.
    #[must_use]
    pub fn shown_by(self, path: &str) -> Self {
        self.with("witness", path)
    }

    /// Adds a fix, if there is one.
    #[must_use]
    pub fn fixed_by(self, fix: impl Into<Option<Fix>>) -> Self {
        Finding { fix: fix.into(), ..self }
    }
}

/// With the `message` and the `remedy`, and without the span and the template.
impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("message", &self.message())?;
        map.serialize_entry("code", self.code)?;
        map.serialize_entry("severity", &self.severity)?;
        map.serialize_entry("line", &self.line)?;
        map.serialize_entry("also", &self.also)?;
        map.serialize_entry("arguments", &self.arguments)?;
        map.serialize_entry("witness", &self.witness)?;
        map.serialize_entry("fix", &self.fix)?;
        map.serialize_entry("remedy", &self.remedy())?;
        map.end()
    }
}
