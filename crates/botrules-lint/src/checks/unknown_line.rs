use botrules::syntax::Key;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("unknown-line"), run);

/// Keys that are in use, or that another check speaks of.
const TOLERATED: [&str; 5] = ["agentmap", "llms", "nofollow", "noindex", "visit-time"];

/// Whether the colon is that of a sentence, a URL or markup.
fn is_prose(entry: &Entry<'_>) -> bool {
    let key = entry.record.written_key();
    let is_word = !key.is_empty()
        && key.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte));
    entry.record.key() == Key::Unknown
        && super::misspelt_key::meant(entry).is_none()
        && (!is_word || entry.value.starts_with("//"))
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |line: &botrules::syntax::Line<'_>| {
        let text = String::from_utf8_lossy(&file.bytes[file.trimmed(line.content_span())]);
        if text.is_empty() || text.contains(super::invisible_character::is_invisible) {
            return None;
        }
        let Some(entry) = file
            .entries_from(line.number())
            .first()
            .filter(|entry| entry.line.number() == line.number() && !is_prose(entry))
        else {
            let is_rule = ["disallow ", "allow ", "user-agent "]
                .iter()
                .any(|key| text.to_lowercase().starts_with(key));
            return Some(match is_rule {
                true => file.on_line(line.number(), finding!(Warning, "unknown-line.no-colon")),
                false => file.on_line(line.number(), finding!(Note, "unknown-line.no-directive")),
            });
        };
        let mut known =
            TOLERATED.into_iter().chain(file.options.known_keys.iter().map(String::as_str));
        let is_known = entry.record.key() != Key::Unknown
            || known.any(|key| key.eq_ignore_ascii_case(&entry.written_key()));
        (!is_known && super::misspelt_key::meant(entry).is_none()).then(|| {
            entry.on_key(finding!(Note, "unknown-line.unknown-key", key = entry.written_key()))
        })
    };
    file.lines.iter().filter_map(check).collect()
}
