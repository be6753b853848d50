//! What the compiler cannot tell about the catalogue. It does refuse a missing translation or argument.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::fs;
use std::path::Path;

use botrules_report::words::ENTRIES;
use botrules_report::{Kind, Language};

/// The text of every Rust file and template under `folder`, tests aside.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_dir() && !path.ends_with("tests") => sources(&path),
        Some(ending) if ending == "rs" || ending == "html" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(text).collect()
}

#[test]
fn every_message_is_used() {
    let code = sources(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/..")));
    let literals = std::collections::HashSet::<_>::from_iter(code.split('"'));
    let is_of_kind = |id: &str| {
        !id.contains('.')
            || ["remedy", ".explanation", ".command-line"].iter().any(|end| id.ends_with(end))
    };
    let unused = ENTRIES
        .iter()
        .filter(|it| !(literals.contains(it.id) || it.kind.is_some() && is_of_kind(it.id)));
    assert_eq!(Vec::from_iter(unused.map(|it| it.id)), [""; 0]);
}

#[test]
fn every_finding_has_german_of_its_own() {
    assert!(Kind::all().len() > 100);
    for entry in ENTRIES.iter().filter(|entry| entry.kind.is_some()) {
        let english = Vec::from_iter(entry.message.templates(Language::English));
        let mut german = entry.message.templates(Language::German);
        assert!(german.all(|it| !english.contains(&it)), "{}", entry.id);
    }
}

#[test]
fn code_is_closed_and_a_kind_needs_no_argument() {
    for entry in ENTRIES {
        let mut templates = Language::ALL.iter().flat_map(|&it| entry.message.templates(it));
        assert!(templates.all(|it| it.matches('`').count() % 2 == 0), "{}", entry.id);
    }
    for (kind, &language) in
        Kind::all().iter().flat_map(|kind| Language::ALL.iter().map(move |it| (kind, it)))
    {
        let texts = [
            kind.summary_in(language),
            kind.remedy_in(language),
            kind.explanation_in(language).unwrap_or_default(),
        ];
        assert!(!texts.concat().contains('{'), "{}", kind.code());
    }
}
