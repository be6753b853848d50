use botrules::syntax::Key;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{File, example};

pub(super) const CHECK: Check = Check::new(kind!("rule-without-group"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let above = || file.entries.iter().take_while(|entry| entry.record.key() != Key::UserAgent);
    let rules = || above().filter(|entry| entry.record.key().is_rule() && !entry.value.is_empty());
    let mut findings: Vec<_> = rules()
        .map(|entry| {
            let finding =
                file.on_line(entry.line.number(), finding!(Error, "rule-without-group.ignored"));
            finding.shown_by(&example(&entry.value))
        })
        .collect();
    // Where a line above is mistyped, mending that is the fix.
    let is_mistyped = above().any(|entry| super::misspelt_key::meant(entry) == Some("User-agent"));
    if let Some((finding, first)) =
        findings.first_mut().zip(rules().next()).filter(|_| !is_mistyped)
    {
        let at = first.line.content_span().start;
        finding.fix = Some(Fix::intended(
            message!("rule-without-group.fix-add-agent"),
            at..at,
            [b"User-agent: *", file.newline()].concat(),
        ));
        // The others fold into this one.
        finding.also.extend(rules().skip(1).map(|entry| entry.line.number()));
        findings.truncate(1);
    }
    findings
}
