//! Findings for code-scanning services.

use serde::Serialize;
use serde_json::json;

use crate::{Finding, Kind, Language, Severity, printable};

/// A SARIF 2.1.0 log of `findings`, each with the path of its file. `kinds` are those that were looked for.
pub fn sarif<'a>(
    kinds: impl IntoIterator<Item = &'static Kind>,
    findings: impl IntoIterator<Item = (&'a str, &'a Finding)>,
    language: Language,
) -> impl Serialize {
    let rule = |kind: &Kind| {
        let help = Vec::from_iter(
            kind.explanation_in(language).into_iter().chain([kind.remedy_in(language)]),
        )
        .join("\n\n");
        let summary = kind.summary_in(language);
        json!({"id": kind.code(), "shortDescription": {"text": summary}, "help": {"text": help, "markdown": help}})
    };
    let result = |(file, finding): (&str, &Finding)| {
        // In a message, braces are placeholders and brackets are links.
        let text = finding
            .message()
            .replace('{', "{{")
            .replace('}', "}}")
            .replace('[', "\\[")
            .replace(']', "\\]");
        let location = json!({"artifactLocation": {"uri": uri(file)}, "region": {"startLine": finding.line.unwrap_or(1)}});
        json!({"ruleId": finding.code, "level": finding.severity, "message": {"text": text}, "locations": [{"physicalLocation": location}]})
    };
    let rules: Vec<_> = kinds.into_iter().map(rule).collect();
    let driver = json!({"name": "botrules", "version": env!("CARGO_PKG_VERSION"), "rules": rules});
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "results": findings.into_iter().map(result).collect::<Vec<_>>()}],
    })
}

fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte {
        b'\\' => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    path.bytes().map(encode).collect()
}

/// The workflow command that makes GitHub Actions show `message` at a line of `file`.
pub fn github_annotation(
    severity: Severity,
    file: &str,
    line: Option<usize>,
    title: &str,
    message: &str,
) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let [file, title] = [file, title].map(|it| data(it).replace(':', "%3A").replace(',', "%2C"));
    let level = if severity == Severity::Note { "notice" } else { severity.name() };
    format!("::{level} file={file},line={},title={title}::{}", line.unwrap_or(1), data(message))
}
