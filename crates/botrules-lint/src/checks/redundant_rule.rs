use botrules::Rule;
use botrules_reason::removable_among;
use botrules_report::Severity::{self, Note};
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{File, is_blanket};

pub(super) const CHECK: Check = Check::new(
"redundant-rule",
"A rule can go without changing any verdict.",
"\
This is proved, for every URL and crawler and in both dialects, and all rules that are reported can go
together. Rules that match nothing because of a slip have findings of their own, and the idioms
`Allow: /` and an empty `Disallow:` are left alone.",
run,
);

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
            _ if is_emptied => {
                Fix::safe("remove it", file.trimmed(line.content_span()), "Disallow:")
            }
            Some(comment) => Fix::safe("remove it", line.span().start..comment.start, ""),
            None => Fix::safe("remove it", line.span(), ""),
        });
        file.on_line(rule.line(), Note, "removing this rule changes no verdict").fixed_by(fix)
    };
    found.rules.iter().enumerate().map(finding).collect()
}
