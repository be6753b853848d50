use std::collections::HashSet;

use botrules::syntax::{self, Line, Oddity};
use botrules::{Form, Robots, Rule};
use botrules_reason::{Equivalence, interchangeable, removable_among};

/// Why a file is left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TidyError {
    /// The file is HTML, UTF-16 or gzipped.
    #[error("it is not a robots.txt in plain UTF-8 text")]
    NotText,
    /// The tidy file would be cut elsewhere by the size limit, and mean something else.
    #[error("tidying would move lines across the 500 KiB limit, and so change what crawlers read")]
    CrossesSizeLimit,
    /// The tidy file would mean something else, for another reason.
    #[error("tidying would change what crawlers read")]
    ChangesMeaning,
    /// The proof ran out of its budget of work.
    #[error("it could not be proved that tidying keeps every verdict")]
    Undecided,
}

/// The file in a regular form, proved to mean the same to every crawler in both dialects.
///
/// Keys get their usual spelling, lines end in LF, and a blank line stands before each group and
/// nowhere twice. Nothing is reordered; comments and lines that crawlers do not know stay as they are.
pub fn tidy(bytes: &[u8]) -> Result<Vec<u8>, TidyError> {
    rewrite(bytes, |_| HashSet::new())
}

/// As [`tidy`], without the rules that provably change no verdict. Their comments stay.
pub fn minimize(bytes: &[u8]) -> Result<Vec<u8>, TidyError> {
    rewrite(bytes, |robots| {
        // A comment to the linter is about its own line or the next, and would stray without it.
        let is_order = |line: &Line<'_>| {
            String::from_utf8_lossy(comment(robots.as_bytes(), line)).contains("botrules:")
        };
        let annotated: HashSet<_> = robots
            .lines()
            .filter(is_order)
            .flat_map(|line| [line.number(), line.number() + 1])
            .collect();
        removable_among(robots, |rule| !annotated.contains(&rule.line()))
            .rules
            .iter()
            .map(Rule::line)
            .collect()
    })
}

fn rewrite(bytes: &[u8], dropped: fn(&Robots) -> HashSet<usize>) -> Result<Vec<u8>, TidyError> {
    let old = Robots::parse(bytes);
    if old.form() != Form::Text {
        return Err(TidyError::NotText);
    }
    let (dropped, group_lines) =
        (dropped(&old), old.groups().map(|group| group.line()).collect::<HashSet<_>>());
    let mut out = Vec::with_capacity(bytes.len());
    // Where the comments start that stand right above the next line, and so belong to it.
    let mut comments_start = 0;
    for line in syntax::lines(bytes) {
        let is_dropped = dropped.contains(&line.number());
        let text = if is_dropped { comment(bytes, &line).to_vec() } else { regular(bytes, &line) };
        let is_after_blank = |at: usize| at == 0 || out[..at].ends_with(b"\n\n");
        if text.is_empty() && (is_dropped || is_after_blank(out.len())) {
            continue;
        }
        if group_lines.contains(&line.number()) && !is_after_blank(comments_start) {
            out.insert(comments_start, b'\n');
        }
        out.extend(&text);
        out.push(b'\n');
        if !text.trim_ascii_start().starts_with(b"#") {
            comments_start = out.len();
        }
    }
    out.truncate(out.len() - usize::from(out.ends_with(b"\n\n")));

    let new = Robots::parse(&out);
    // A few bytes more or less can tip the guess.
    if new.form() != Form::Text {
        return Err(TidyError::NotText);
    }
    match if out == bytes { Equivalence::Equivalent } else { interchangeable(&old, &new) } {
        Equivalence::Equivalent => Ok(out),
        Equivalence::Different if old.is_truncated() || new.is_truncated() => {
            Err(TidyError::CrossesSizeLimit)
        }
        Equivalence::Different => Err(TidyError::ChangesMeaning),
        Equivalence::Undecided => Err(TidyError::Undecided),
    }
}

fn comment<'a>(bytes: &'a [u8], line: &Line<'_>) -> &'a [u8] {
    line.comment_span().map_or(&[], |span| bytes[span].trim_ascii_end())
}

fn regular(bytes: &[u8], line: &Line<'_>) -> Vec<u8> {
    // Respelling these would lose text that crawlers skip but the author may want.
    let is_lossy = line
        .oddities()
        .any(|oddity| matches!(oddity, Oddity::KeySuffix | Oddity::Nul | Oddity::TooLong));
    let record = line.record().filter(|_| !is_lossy);
    let Some((name, record)) = record.and_then(|record| Some((record.key().name()?, record)))
    else {
        return bytes[line.content_span().start..line.ending_span().start]
            .trim_ascii_end()
            .to_vec();
    };
    // A `#` that touches the value stays so, since the linter has something to say about it.
    let is_touching = line.comment_span().is_some_and(|span| span.start == record.value_span().end);
    let mut text = format!("{name}:").into_bytes();
    for (part, is_spaced) in
        [(record.value(), true), (comment(bytes, line), !is_touching || record.value().is_empty())]
    {
        text.extend((is_spaced && !part.is_empty()).then_some(b' '));
        text.extend(part);
    }
    text
}
