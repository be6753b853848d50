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
    if (super::hash_in_rule::CHECK.run)(file)
        .iter()
        .any(|finding| finding.severity > Severity::Warning)
    {
        return Vec::new();
    }
    let may_go = |rule: &Rule<'_>| {
        let pattern = rule.pattern();
        matches!(pattern, [b'/' | b'*', ..])
            && !is_blanket(pattern)
            && !pattern.iter().any(u8::is_ascii_whitespace)
    };
    let finding = |rule: &Rule<'_>| {
        let fix = file.lines.get(rule.line() - 1).map(|line| {
            // A comment stays.
            Fix::safe(
                "remove it",
                line.comment_span().map_or(line.span(), |comment| line.span().start..comment.start),
                "",
            )
        });
        file.on_line(rule.line(), Note, "removing this rule changes no verdict").fixed_by(fix)
    };
    removable_among(&file.robots, may_go).rules.iter().map(finding).collect()
}
