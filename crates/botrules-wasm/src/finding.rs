//! A finding as the page shows it, in the page's language.

use std::collections::BTreeMap;

use botrules_report::{Argument, Finding, Language, Severity, Text};
use serde::Serialize;
use wasm_bindgen::JsError;

/// A text in pieces, of which every second is code. A backtick in the user's own text so stays text.
type Pieces = Vec<String>;

#[derive(Serialize)]
pub struct ShownFinding<'a> {
    code: &'static str,
    severity: Severity,
    line: Option<usize>,
    also: &'a [usize],
    arguments: &'a BTreeMap<&'static str, Argument>,
    message: Pieces,
    remedy: Pieces,
    summary: Pieces,
    /// Markdown, which holds none of the user's text.
    explanation: Option<&'static str>,
    fix: Option<ShownFix>,
}

#[derive(Serialize)]
struct ShownFix {
    title: String,
    safe: bool,
}

impl<'a> ShownFinding<'a> {
    pub fn new(finding: &'a Finding, language: Language) -> Self {
        ShownFinding {
            code: finding.code,
            severity: finding.severity,
            line: finding.line,
            also: &finding.also,
            arguments: &finding.arguments,
            message: as_sentence(&finding.text(), language),
            remedy: finding.remedy_text().pieces(language),
            summary: finding.kind().summary_text().pieces(language),
            explanation: finding.kind().explanation_in(language),
            fix: finding.fix.as_ref().map(|fix| ShownFix {
                title: as_sentence(&fix.text(), language).concat(),
                safe: fix.is_safe,
            }),
        }
    }

    pub fn all(findings: &'a [Finding], language: Language) -> Vec<Self> {
        findings.iter().map(|finding| ShownFinding::new(finding, language)).collect()
    }
}

/// The language with this tag, such as `de`.
pub fn language(tag: &str) -> Result<Language, JsError> {
    Language::from_name(tag).ok_or_else(|| JsError::new("unknown language"))
}

/// The text with a capital first letter, unless it starts with a name such as `bingbot`, or with code.
fn as_sentence(text: &Text, language: Language) -> Pieces {
    let mut pieces = text.pieces(language);
    if let (Text::Message(message, _), Some(start)) = (text, pieces.first_mut()) {
        let word = start.split([' ', ',', ':']).next().unwrap_or_default();
        let is_from_catalogue = message.templates(language).any(|it| it.starts_with(word));
        let first = word.chars().next().filter(|_| is_from_catalogue && word != "robots.txt");
        if let Some(first) = first {
            start.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
    }
    pieces
}
