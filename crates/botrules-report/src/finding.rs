use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::Kind;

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

/// Cut where it would flood a sentence.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Text(text) => write!(f, "{text:.200}"),
            Argument::Number(number) => write!(f, "{number}"),
            Argument::List(list) if list.len() <= 10 => write!(f, "{:.400}", list.join(", ")),
            Argument::List(list) => {
                write!(f, "{:.400} and {} more", list[..6].join(", "), list.len() - 6)
            }
        }
    }
}

/// Bytes of a file, and what takes their place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edit {
    /// The bytes that go.
    pub span: Range<usize>,
    /// The bytes that come.
    pub text: Vec<u8>,
}

impl Edit {
    /// `bytes` after `edits`. One that overlaps an earlier one, or the end, is left out.
    pub fn apply<'a>(edits: impl IntoIterator<Item = &'a Edit>, bytes: &[u8]) -> Vec<u8> {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let (mut out, mut at) = (Vec::with_capacity(bytes.len()), 0);
        for edit in edits {
            if edit.span.start >= at && edit.span.end <= bytes.len() {
                out.extend(&bytes[at..edit.span.start]);
                out.extend(&edit.text);
                at = edit.span.end;
            }
        }
        out.extend(&bytes[at..]);
        out
    }
}

/// A change that mends a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// What it does.
    pub title: &'static str,
    /// Whether it keeps every verdict, rather than doing what the author evidently meant.
    #[serde(rename = "safe")]
    pub is_safe: bool,
    /// The edits, which do not overlap.
    #[serde(skip)]
    pub edits: Vec<Edit>,
}

#[doc(hidden)]
impl Fix {
    /// A fix that keeps every verdict.
    pub fn safe(title: &'static str, span: Range<usize>, text: impl Into<Vec<u8>>) -> Self {
        Fix { title, is_safe: true, edits: vec![Edit { span, text: text.into() }] }
    }

    /// A fix that changes verdicts, as the author evidently meant.
    pub fn intended(title: &'static str, span: Range<usize>, text: impl Into<Vec<u8>>) -> Self {
        Fix { is_safe: false, ..Fix::safe(title, span, text) }
    }
}

/// Something wrong with a file, or worth knowing about it.
///
/// It is a template with arguments rather than a sentence, so that it can be translated.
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
    /// The message in English, with `{name}` for each argument.
    pub template: &'static str,
    /// The values in the message.
    pub arguments: BTreeMap<&'static str, Argument>,
    /// A path that shows the effect.
    pub witness: Option<String>,
    /// What mends it, where that is clear.
    pub fix: Option<Fix>,
}

#[doc(hidden)]
impl Finding {
    /// A finding about a whole file, as yet without a code.
    pub fn new(severity: Severity, template: &'static str) -> Self {
        let (span, also, arguments) = Default::default();
        Finding {
            code: "",
            severity,
            line: None,
            span,
            also,
            template,
            arguments,
            witness: None,
            fix: None,
        }
    }

    /// A finding about a whole file.
    pub fn of(kind: &Kind, severity: Severity, template: &'static str) -> Self {
        Finding { code: kind.code(), ..Finding::new(severity, template) }
    }

    /// Places it.
    #[must_use]
    pub fn at(self, line: usize, span: Range<usize>) -> Self {
        Finding { line: Some(line), span, ..self }
    }

    /// Gives the template's `{name}` its value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.insert(name, value.into());
        self
    }

    /// Adds a witness, which the template may show as `{witness}`.
    #[must_use]
    pub fn shown_by(self, path: &str) -> Self {
        Finding { witness: Some(path.to_owned()), ..self.with("witness", path) }
    }

    /// Adds a fix, if there is one.
    #[must_use]
    pub fn fixed_by(self, fix: impl Into<Option<Fix>>) -> Self {
        Finding { fix: fix.into(), ..self }
    }
}

impl Finding {
    /// The message in English.
    pub fn message(&self) -> String {
        let mut pieces = self.template.split('{');
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |message, piece| {
            let (name, rest) = piece.split_once('}').unwrap_or((piece, ""));
            let value =
                self.arguments.get(name).map_or_else(|| format!("{{{name}}}"), Argument::to_string);
            message + &value + rest
        })
    }
}

/// With the `message` in English, and without the span and the template.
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
        map.end()
    }
}
