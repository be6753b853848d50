use botrules::SplitUrl;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(
"missing-slash",
"A pattern starts with neither / nor *.",
"\
Every path starts with `/`, so `Disallow: admin/` and `Disallow: .pdf` match nothing. Write `/admin/`
for a place at the root, and `/*.pdf` for one anywhere.",
run,
);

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
        let finding = entry
            .on_value(Error, "this rule matches nothing: a pattern must start with `/` or `*`");
        Some(
            finding
                .shown_by(&example(&format!("{start}{pattern}")))
                .fixed_by(is_clear.then(|| Fix::intended("start it with a slash", at..at, start))),
        )
    };
    file.patterns().filter_map(check).collect()
}
