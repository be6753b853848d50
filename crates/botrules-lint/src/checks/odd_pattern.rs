use std::collections::HashSet;

use botrules_report::Severity::Warning;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(kind!("odd-pattern"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let patterns: HashSet<_> = file.patterns().map(|entry| &*entry.value).collect();
    let check = |entry: &Entry<'_>| {
        let pattern = &*entry.value;
        let rewrite = |title, text: String| {
            entry.is_utf8().then(|| Fix::intended(title, entry.record.value_span(), text))
        };
        if !pattern.starts_with(['/', '*']) || !super::joined_lines::starts(pattern).is_empty() {
            None
        } else if pattern.contains(" /")
            || pattern.contains(" *")
            || pattern.contains("/ ")
            || pattern.contains("* ")
            || pattern.contains('\t')
        {
            Some(entry.on_value(finding!(Warning, "odd-pattern.several")))
        } else if pattern.contains(' ') {
            let encoded = pattern.replace(' ', "%20");
            let finding = entry.on_value(finding!(Warning, "odd-pattern.space"));
            Some(
                finding
                    .shown_by(&example(&encoded))
                    .fixed_by(rewrite(message!("odd-pattern.fix-space"), encoded)),
            )
        } else if pattern.starts_with("//") && pattern[2..].starts_with(char::is_alphanumeric) {
            let single = &pattern[1..];
            let has_twin = patterns.contains(single);
            (!has_twin).then(|| {
                entry
                    .on_value(finding!(Warning, "odd-pattern.two-slashes"))
                    .shown_by(&example(single))
            })
        } else {
            // `$` is common in the paths of some frameworks; before a `/` or `*` it is a slip.
            let is_slip = ["$/", "$*", "$$", "$?"].iter().any(|slip| pattern.contains(slip));
            is_slip.then(|| entry.on_value(finding!(Warning, "odd-pattern.inner-dollar")))
        }
    };
    file.patterns()
        .filter(|entry| !super::misspelt_key::has_lost_colon(entry))
        .filter_map(check)
        .collect()
}
