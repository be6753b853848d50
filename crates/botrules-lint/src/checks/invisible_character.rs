use botrules::syntax::Oddity;
use botrules_report::Severity::{Error, Note};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::File;

pub(super) const CHECK: Check = Check::new(kind!("invisible-character"), run);

pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{A0}' | '\u{AD}' | '\u{2000}'..='\u{200F}' | '\u{2028}'..='\u{202F}' | '\u{2060}' | '\u{3000}' | '\u{FEFF}')
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for line in &file.lines {
        let span = line.content_span();
        if line.oddities().any(|oddity| oddity == Oddity::ByteOrderMark) {
            let finding = finding!(Note, "invisible-character.byte-order-mark");
            findings.push(finding.at(1, 0..0).fixed_by(Fix::safe(
                message!("invisible-character.fix-byte-order-mark"),
                0..span.start,
                "",
            )));
        }
        let Ok(text) = str::from_utf8(&file.bytes[span.clone()]) else { continue };
        let Some((at, c)) = text.char_indices().find(|&(_, c)| is_invisible(c)) else { continue };
        let spaced = |c: char| {
            if c.is_whitespace() { Some(' ') } else { Some(c).filter(|&c| !is_invisible(c)) }
        };
        let clean: String = text.chars().filter_map(spaced).collect();
        let meant = botrules::syntax::lines(clean.as_bytes()).next().and_then(|line| line.record());
        if meant.is_some_and(|record| record.key().name().is_some()) {
            let character = format!("U+{:04X}", u32::from(c));
            let finding = finding!(Error, "invisible-character.in-line", character)
                .at(line.number(), span.start + at..span.start + at + c.len_utf8());
            let fix =
                Fix::intended(message!("invisible-character.fix-remove"), span, clean.trim_start());
            findings.push(finding.fixed_by(fix));
        }
    }
    findings
}
