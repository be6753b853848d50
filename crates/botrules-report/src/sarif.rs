//! Findings for code-scanning services.

use serde::Serialize;
use serde_json::json;

use crate::{Finding, Severity, printable};

/// A check's code, summary and explanation.
pub type RuleText = (&'static str, &'static str, &'static str);

/// A SARIF 2.1.0 log of `findings`, each with the path of its file.
pub fn sarif<'a>(
    rules: impl IntoIterator<Item = RuleText>,
    findings: impl IntoIterator<Item = (&'a str, &'a Finding)>,
) -> impl Serialize {
    let rule = |(code, summary, help): RuleText| json!({"id": code, "shortDescription": {"text": summary}, "help": {"text": help, "markdown": help}});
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
    let rules: Vec<_> = rules.into_iter().map(rule).collect();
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

/// The workflow command that makes GitHub Actions show `finding` in `file`.
pub fn github_annotation(file: &str, finding: &Finding) -> String {
    let data = |text: &str| printable(text).replace('%', "%25");
    let level = if finding.severity == Severity::Note { "notice" } else { finding.severity.name() };
    let (file, line) =
        (data(file).replace(':', "%3A").replace(',', "%2C"), finding.line.unwrap_or(1));
    format!(
        "::{level} file={file},line={line},title={}::{}",
        finding.code,
        data(&finding.message())
    )
}
