//! A finding with its line of source.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use botrules_lint::{Finding, Severity};
use botrules_report::printable;

use crate::names;
use crate::output::{self, Stdout};

/// The most bytes shown before, of and after a finding's span.
const CONTEXT: usize = 120;

pub fn finding(out: &mut Stdout, file: &str, bytes: &[u8], finding: &Finding) -> io::Result<()> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let (message, file) = (finding.message(), printable(file));
    let mut group = Group::with_title(level.primary_title(printable(&message)).id(finding.code));

    let span = &finding.span;
    let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let before = bytes[..span.start].rsplit(is_break).next().unwrap_or_default();
    let after = bytes[span.end..].split(is_break).next().unwrap_or_default();
    let [before, marked, after] =
        [&before[before.len().saturating_sub(CONTEXT)..], &bytes[span.clone()], after].map(
            |part| {
                printable(&String::from_utf8_lossy(&part[..part.len().min(CONTEXT)])).into_owned()
            },
        );
    let source = format!("{before}{marked}{after}");
    group = match finding.line.filter(|_| !span.is_empty()) {
        Some(line) => {
            let annotation =
                AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            group.element(
                Snippet::source(&source).path(&*file).line_start(line).annotation(annotation),
            )
        }
        None => group.element(Origin::path(&*file)),
    };

    if !finding.also.is_empty() {
        let lines: Vec<_> = finding.also.iter().map(usize::to_string).collect();
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        group = group.element(
            Level::NOTE.message(format!("likewise on {noun} {}", names::some(&lines, 10))),
        );
    }
    if let Some(fix) = &finding.fix {
        let flags = if fix.is_safe { "--fix" } else { "--fix --unsafe-fixes" };
        group = group.element(Level::HELP.message(format!("{} ({flags})", fix.title)));
    }
    let renderer = if output::has_colour() { Renderer::styled() } else { Renderer::plain() };
    writeln!(out, "{}\n", renderer.render(&[group]))
}
