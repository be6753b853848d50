//! Sentences and findings as the page shows them, in the page's language.

use botrules_report::{Argument, Finding, Language, Severity, Text};
use serde::Serialize;
use wasm_bindgen::JsError;

/// A text in pieces, of which every second is code. A backtick in the user's own text so stays text.
pub type Pieces = Vec<String>;

/// The language with this tag, such as `de`.
pub fn language(tag: &str) -> Result<Language, JsError> {
    Language::from_name(tag).ok_or_else(|| JsError::new("unknown language"))
}

pub fn sentences(texts: &[Text], language: Language) -> Vec<Pieces> {
    texts.iter().map(|text| text.sentence_pieces(language)).collect()
}

#[derive(Serialize)]
pub struct ShownFinding {
    code: &'static str,
    severity: Severity,
    line: Option<usize>,
    also: Vec<usize>,
    /// The field of the generator's form that it is about.
    wish: Option<String>,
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

impl ShownFinding {
    pub fn new(finding: &Finding, language: Language) -> Self {
        ShownFinding {
            code: finding.code,
            severity: finding.severity,
            line: finding.line,
            also: finding.also.clone(),
            wish: finding.arguments.get("wish").map(Argument::to_string),
            message: finding.text().sentence_pieces(language),
            remedy: finding.remedy_text().pieces(language),
            summary: finding.kind().summary_text().pieces(language),
            explanation: finding.kind().explanation_in(language),
            fix: finding.fix.as_ref().map(|fix| ShownFix {
                title: fix.text().sentence_pieces(language).concat(),
                safe: fix.is_safe,
            }),
        }
    }

    pub fn all(findings: &[Finding], language: Language) -> Vec<Self> {
        findings.iter().map(|finding| ShownFinding::new(finding, language)).collect()
    }
}
