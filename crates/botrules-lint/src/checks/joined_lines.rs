use botrules::syntax::Key;
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("joined-lines"), run);

const KEYS: [&str; 5] = ["user-agent:", "disallow:", "allow:", "sitemap:", "crawl-delay:"];

/// Where further keys start in a value.
pub(super) fn starts(value: &str) -> Vec<usize> {
    let lower = value.to_ascii_lowercase();
    let mut starts: Vec<_> =
        KEYS.iter().flat_map(|key| lower.match_indices(key)).map(|(at, _)| at).collect();
    starts.retain(|&at| !(lower[..at].ends_with("dis") && lower[at..].starts_with("allow:")));
    // In `/wiki/Sitemap:Index`, the word is part of the path.
    starts.retain(|&at| {
        at == 0
            || lower[..at].ends_with([' ', '\t'])
            || value[at..].split_once(':').is_some_and(|(_, rest)| rest.starts_with([' ', '/']))
    });
    starts.sort_unstable();
    starts
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let starts = starts(&entry.value);
        let mut text = entry.value[..*starts.first()?].trim_end().as_bytes().to_vec();
        for (&start, &end) in starts.iter().zip(starts[1..].iter().chain([&entry.value.len()])) {
            text.extend([file.newline(), entry.value[start..end].trim_end().as_bytes()].concat());
        }
        let fix = entry.is_utf8().then(|| {
            Fix::intended(message!("joined-lines.fix-split"), entry.record.value_span(), text)
        });
        Some(
            entry
                .on_value(finding!(Error, "joined-lines.joined", value = &*entry.value))
                .fixed_by(fix),
        )
    };
    file.entries
        .iter()
        .filter(|entry| entry.record.key() != Key::Unknown)
        .filter_map(check)
        .collect()
}
