use botrules::syntax::{Key, Oddity};
use botrules_report::Severity::{Error, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("misspelt-key"), run);

const KEYS: [Key; 7] = [
    Key::UserAgent,
    Key::Disallow,
    Key::Allow,
    Key::Sitemap,
    Key::CrawlDelay,
    Key::ContentSignal,
    Key::ContentUsage,
];

/// The key that an unknown one is a slip for.
pub(super) fn meant(entry: &Entry<'_>) -> Option<&'static str> {
    let written = entry.written_key().to_lowercase();
    let is_word = written.len() < 20
        && written.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_ ".contains(&byte));
    if entry.record.key() != Key::Unknown
        || !is_word
        || entry.line.oddities().any(|o| o == Oddity::MissingColon)
    {
        return None;
    }
    let is_near = |name: &&str| {
        strsim::damerau_levenshtein(&written, &name.to_lowercase()) <= name.len().div_ceil(6)
    };
    let is_half = matches!(&*written, "user" | "agent");
    KEYS.iter().filter_map(|key| key.name()).find(is_near).or(is_half.then_some("User-agent"))
}

/// Whether the line is split at the colon of a URL, as `Sitemap https://…` is.
pub(super) fn has_lost_colon(entry: &Entry<'_>) -> bool {
    let key = entry.written_key();
    let is_named = |(word, _): (&str, _)| {
        entry.record.key().name().is_some_and(|name| name.eq_ignore_ascii_case(word))
    };
    entry.value.starts_with("//") && key.split_once([' ', '\t']).is_some_and(is_named)
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let (record, has) =
            (&entry.record, |oddity| entry.line.oddities().any(|own| own == oddity));
        let key = entry.written_key();
        if let Some(name) = meant(entry) {
            let finding = entry.on_key(finding!(Error, "misspelt-key.skipped", key, name));
            return Some(finding.fixed_by(Fix::intended(
                message!("misspelt-key.fix-spelling"),
                record.key_span(),
                name,
            )));
        }
        let name = record.key().name()?;
        if has_lost_colon(entry) {
            let at = record.key_span().start + name.len();
            let finding = entry.on_key(finding!(Error, "misspelt-key.split-in-url", name));
            return Some(finding.fixed_by(Fix::intended(
                message!("misspelt-key.fix-colon"),
                at..at,
                ":",
            )));
        }
        let finding = if has(Oddity::MissingColon) {
            finding!(Warning, "misspelt-key.no-colon", name)
        } else if has(Oddity::MisspeltKey) || has(Oddity::KeySuffix) {
            finding!(Warning, "misspelt-key.tolerated", key, name)
        } else {
            return None;
        };
        // What follows the key may be a value or a remark, which a fix would lose.
        let is_slip = record.written_key().len() <= name.len() + 2;
        let span = record.key_span().start..record.value_span().start;
        let fix = is_slip
            .then(|| Fix::safe(message!("misspelt-key.fix-spelling"), span, format!("{name}: ")));
        Some(entry.on_key(finding).fixed_by(fix))
    };
    file.entries.iter().filter_map(check).collect()
}
