//! A finding with its line of source.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use botrules_lint::{Finding, Severity};
use botrules_report::{Text, printable};

use crate::language::{said, say, word};
use crate::output::{self, Stdout};

/// The most bytes shown before, of and after a finding's span.
const CONTEXT: usize = 120;

/// `remedy` is left out where it was just shown for another finding.
pub fn finding(
    out: &mut Stdout,
    file: &str,
    bytes: &[u8],
    finding: &Finding,
    remedy: Option<&str>,
) -> io::Result<()> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let (level, help) = (level.with_name(said(finding.severity)), || {
        Level::HELP.with_name(word!("lint-text.help"))
    });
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
        let likewise =
            say!("lint-text.likewise", lines = Text::lines(finding.also.iter().copied(), 10));
        group = group.element(Level::NOTE.with_name(said(Severity::Note)).message(likewise));
    }
    if let Some(remedy) = remedy {
        let lines = output::wrapped(&" ".repeat(12), remedy);
        group = group.element(
            help().message(Vec::from_iter(lines.iter().map(|it| it.trim_start())).join("\n")),
        );
    }
    if let Some(fix) = &finding.fix {
        group = group.element(help().message(say!(
            "lint-text.fix",
            title = fix.text(),
            safe = fix.is_safe
        )));
    }
    let renderer = if output::has_colour() { Renderer::styled() } else { Renderer::plain() };
    writeln!(out, "{}\n", renderer.render(&[group]))
}
