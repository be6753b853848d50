use std::collections::HashSet;

use botrules_input::decode_text;
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};
use icu_normalizer::ComposingNormalizerBorrowed;

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(kind!("pattern-encoding"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let foreign = || file.patterns().filter(|entry| !entry.value.is_ascii());
    let written = HashSet::<_>::from_iter(foreign().map(|it| (it.record.key(), it.record.value())));
    let check = |entry: &Entry<'_>| {
        // In a query, browsers use the page's own encoding, so other bytes may be right there.
        let value = entry.record.value();
        let query_start = value.iter().position(|&b| b == b'?');
        let is_legacy = |&start: &usize| str::from_utf8(&value[start..]).is_err();
        let (path, query) = value.split_at(query_start.filter(is_legacy).unwrap_or(value.len()));
        let Some((finding, meant)) = fault(path) else {
            return (!query.is_empty())
                .then(|| entry.on_value(finding!(Note, "pattern-encoding.legacy-query")));
        };
        let mended = meant.as_ref().map(|meant| [meant.as_bytes(), query].concat());
        // Some files give both spellings.
        if mended.as_ref().is_some_and(|it| written.contains(&(entry.record.key(), it))) {
            return None;
        }
        let fix = mended.map(|it| {
            Fix::intended(message!("pattern-encoding.fix-encoding"), entry.record.value_span(), it)
        });
        let finding = entry.on_value(finding).fixed_by(fix);
        Some(match meant {
            Some(meant) => finding.shown_by(&example(&meant)),
            None => finding,
        })
    };
    foreign().filter_map(check).collect()
}

/// What is wrong with a path, and what was meant if that can be told.
fn fault(path: &[u8]) -> Option<(Finding, Option<String>)> {
    let Ok(text) = str::from_utf8(path) else {
        let finding = finding!(Warning, "pattern-encoding.not-utf-8");
        // Longer runs are another alphabet, whose encoding only the author knows.
        let is_western = path.split(u8::is_ascii).all(|run| run.len() <= 2);
        // The slash keeps the first bytes from passing for a byte order mark.
        let decoded = decode_text(&[b"//", path].concat())[2..].to_owned();
        // Signs such as `¹` are the letters of another code page.
        let has_letters = decoded.chars().all(|c| c.is_ascii() || c.is_alphabetic() && c >= 'À');
        return Some((finding, (is_western && has_letters).then_some(decoded)));
    };
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    if composed.chars().count() < text.chars().count() {
        let finding =
            finding!(Warning, "pattern-encoding.separate-accents", witness = example(&composed));
        Some((finding, Some(composed.into())))
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Some((finding!(Warning, "pattern-encoding.lost-letter"), None))
    } else {
        let meant = converted_back(text)?;
        Some((
            finding!(Warning, "pattern-encoding.converted-twice", witness = example(&meant)),
            Some(meant),
        ))
    }
}

/// The text whose UTF-8 was read as Windows-1252 to give `text`, if there is one.
fn converted_back(text: &str) -> Option<String> {
    let byte = |c: char| match u8::try_from(c) {
        Ok(byte) => Some(byte),
        Err(_) => (0x80..0xA0).find(|&byte| decode_text(&[byte]).starts_with(c)),
    };
    let bytes: Vec<_> = text.chars().map(byte).collect::<Option<_>>()?;
    String::from_utf8(bytes).ok().filter(|meant| meant != text)
}
