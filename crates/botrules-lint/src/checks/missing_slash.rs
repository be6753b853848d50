use botrules::SplitUrl;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(kind!("missing-slash"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let pattern = &*entry.value;
        let has_other_cause = SplitUrl::parse(pattern).is_ok()
            || pattern.starts_with(super::invisible_character::is_invisible);
        if pattern.starts_with('*')
            || has_other_cause
            || !super::joined_lines::starts(pattern).is_empty()
        {
            return None;
        }
        let start = if pattern.starts_with(['.', '?', '&']) && !pattern.starts_with("./") {
            "/*"
        } else {
            "/"
        };
        let is_clear = !pattern.contains([' ', '"', '\\'])
            && pattern.split_once('/').is_none_or(|(host, _)| !host.contains('.'))
            && pattern != "$";
        let at = entry.record.value_span().start;
        let finding = entry.on_value(finding!(Error, "missing-slash.matches-nothing"));
        Some(finding.shown_by(&example(&format!("{start}{pattern}"))).fixed_by(
            is_clear.then(|| Fix::intended(message!("missing-slash.fix-slash"), at..at, start)),
        ))
    };
    file.patterns().filter_map(check).collect()
}
