use std::collections::HashSet;

use botrules_report::Severity::Warning;
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(
    "odd-pattern",
    "A pattern has a space, a doubled slash or a $ before its end.",
    "\
In a URL a space is `%20`, so for Google a pattern with a raw space matches nothing; and a line
holds one pattern, not several. `//admin` matches only URLs that really have two slashes. `$` means
the end only in last place; elsewhere crawlers differ on it.",
    run,
);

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
            Some(entry.on_value(Warning, "for Google this rule matches nothing, because of its space; a line holds one pattern"))
        } else if pattern.contains(' ') {
            let encoded = pattern.replace(' ', "%20");
            let finding = entry.on_value(
                Warning,
                "for Google this rule matches nothing, since a space in a URL is `%20`",
            );
            Some(finding.shown_by(&example(&encoded)).fixed_by(rewrite("write `%20`", encoded)))
        } else if pattern.starts_with("//") && pattern[2..].starts_with(char::is_alphanumeric) {
            let single = &pattern[1..];
            let has_twin = patterns.contains(single);
            (!has_twin).then(|| {
                entry
                    .on_value(Warning, "this rule matches only URLs that start with two slashes")
                    .shown_by(&example(single))
            })
        } else {
            // `$` is common in the paths of some frameworks; before a `/` or `*` it is a slip.
            let is_slip = ["$/", "$*", "$$", "$?"].iter().any(|slip| pattern.contains(slip));
            is_slip.then(|| {
                entry.on_value(
                    Warning,
                    "`$` ends a pattern only in last place; Google takes this one literally",
                )
            })
        }
    };
    file.patterns()
        .filter(|entry| !super::misspelt_key::has_lost_colon(entry))
        .filter_map(check)
        .collect()
}
