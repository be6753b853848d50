//! What the editor shows: colours, findings and fixes.

use std::collections::HashSet;
use std::ops::Range;

use botrules::syntax::{self, Key, Line};
use botrules_lint::{Finding, Options, Severity};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::words::{self, ShownFinding};
use crate::{Json, to_json};

/// The coloured parts of one line, each as its start and end in UTF-16 units, and its kind.
#[wasm_bindgen]
pub fn highlight(text: &str) -> Json {
    let Some(line) = syntax::lines(text.as_bytes()).next() else { return to_json([(); 0]) };
    let record = line.record().filter(|record| record.key().name().is_some());
    let key = record.as_ref().map(|record| match record.key() {
        Key::Allow => (record.key_span(), "allow"),
        Key::Disallow => (record.key_span(), "disallow"),
        _ => (record.key_span(), "key"),
    });
    let name = record.filter(|r| r.key() == Key::UserAgent).map(|r| (r.value_span(), "agent"));
    let comment = line.comment_span().map(|span| (span, "comment"));
    let parts = [key, name, comment].into_iter().flatten().filter(|(span, _)| !span.is_empty());
    let units = |end| units(&text.as_bytes()[..end]);
    to_json(Vec::from_iter(parts.map(|(span, kind)| (units(span.start), units(span.end), kind))))
}

fn units(bytes: &[u8]) -> usize {
    String::from_utf8_lossy(bytes).encode_utf16().count()
}

/// Where `span` starts and ends in `line`, as the editor counts.
fn columns(file: &[u8], line: &Line<'_>, span: &Range<usize>) -> [usize; 2] {
    let (start, end) = (line.content_span().start, line.ending_span().start);
    [span.start, span.end].map(|at| units(&file[start..at.clamp(start, end)]))
}

#[derive(Serialize)]
struct PlacedFinding {
    finding: ShownFinding,
    columns: Option<[usize; 2]>,
}

/// The linter's findings, each with its columns.
#[wasm_bindgen]
pub fn lint(file: &[u8], language: &str) -> Json {
    let language = words::language(language)?;
    let findings = botrules_lint::lint(file, &Options::default());
    let lines = Vec::from_iter(syntax::lines(file));
    let placed = findings.iter().map(|finding| {
        let line = finding.line.and_then(|number| lines.get(number.checked_sub(1)?));
        PlacedFinding {
            finding: ShownFinding::new(finding, language),
            columns: line.map(|line| columns(file, line, &finding.span)),
        }
    });
    to_json(Vec::from_iter(placed))
}

/// The file after the fix of the finding at `index` of [`lint`], unless that fails its proof.
#[wasm_bindgen]
pub fn fix(file: &[u8], index: usize) -> Option<Vec<u8>> {
    let findings = botrules_lint::lint(file, &Options::default());
    botrules_lint::fix_one(file, findings.get(index)?).map(|fixed| fixed.bytes)
}

/// The warnings and errors that `new` has on lines which `old` did not have them on.
#[wasm_bindgen(js_name = newProblems)]
pub fn new_problems(old: &[u8], new: &[u8], language: &str) -> Json {
    /// A finding's code, and the text of a line that it is about.
    type Place<'a> = (&'static str, &'a [u8]);
    fn problems(file: &[u8]) -> Vec<(Finding, Vec<Place<'_>>)> {
        let lines = Vec::from_iter(syntax::lines(file).map(|line| &file[line.content_span()]));
        let findings = botrules_lint::lint(file, &Options::default()).into_iter();
        let with_places = |it: Finding| {
            let numbers = [it.line.unwrap_or_default()].into_iter().chain(it.also.iter().copied());
            let text =
                |number: usize| lines.get(number.wrapping_sub(1)).copied().unwrap_or_default();
            let places = numbers.map(|number| (it.code, text(number).trim_ascii())).collect();
            (it, places)
        };
        findings.filter(|it| it.severity >= Severity::Warning).map(with_places).collect()
    }
    let known = HashSet::<_>::from_iter(problems(old).into_iter().flat_map(|(_, places)| places));
    let added =
        problems(new).into_iter().filter(|(_, places)| places.iter().any(|it| !known.contains(it)));
    to_json(ShownFinding::all(
        &Vec::from_iter(added.map(|(finding, _)| finding)),
        words::language(language)?,
    ))
}
