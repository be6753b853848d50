use botrules::Rule;
use botrules_reason::removable_among;
use botrules_report::Severity::{self, Note};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{File, is_blanket};

pub(super) const CHECK: Check = Check::new(kind!("redundant-rule"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    // `Disallow: /#x` makes every other rule redundant, but only until it is mended.
    let hashes = (super::hash_in_rule::CHECK.run)(file);
    if hashes.iter().any(|finding| finding.severity > Severity::Warning) {
        return Vec::new();
    }
    let may_go = |rule: &Rule<'_>| {
        let pattern = rule.pattern();
        matches!(pattern, [b'/' | b'*', ..])
            && !is_blanket(pattern)
            && !pattern.iter().any(u8::is_ascii_whitespace)
    };
    let found =
        removable_among(&file.robots, |rule| may_go(rule) && !file.is_annotated(rule.line()));
    let finding = |(i, rule): (usize, &Rule<'_>)| {
        // A group without rules would join any that is appended later.
        let is_first = rule.group().rules().next() == Some(*rule);
        let is_emptied = is_first
            && rule
                .group()
                .rules()
                .enumerate()
                .all(|(j, own)| found.rules.get(i + j) == Some(&own));
        let fix = file.lines.get(rule.line() - 1).map(|line| match line.comment_span() {
            _ if is_emptied => Fix::safe(
                message!("redundant-rule.fix-remove"),
                file.trimmed(line.content_span()),
                "Disallow:",
            ),
            Some(comment) => Fix::safe(
                message!("redundant-rule.fix-remove"),
                line.span().start..comment.start,
                "",
            ),
            None => Fix::safe(message!("redundant-rule.fix-remove"), line.span(), ""),
        });
        file.on_line(rule.line(), finding!(Note, "redundant-rule.no-effect")).fixed_by(fix)
    };
    found.rules.iter().enumerate().map(finding).collect()
}
