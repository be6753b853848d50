use botrules::directives::Vocabulary;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("invalid-usage-signal"), run).unfolded();

fn run(file: &File<'_>) -> Vec<Finding> {
    let first_group = file.robots.groups().next().map_or(usize::MAX, |group| group.line());
    // Each fault is told once, however many groups repeat the line.
    let mut told = std::collections::HashSet::new();
    let check = |entry: &Entry<'_>| {
        let vocabulary = Vocabulary::of_key(entry.record.key())?;
        if entry.line.number() < first_group {
            return Some(entry.on_key(finding!(
                Warning,
                "invalid-usage-signal.outside-group",
                key = entry.written_key()
            )));
        }
        let finding = if vocabulary.is_well_formed(&entry.value) {
            let labels =
                Some(vocabulary.unknown_labels(&entry.value)).filter(|it| !it.is_empty())?;
            let known = Vec::from_iter(vocabulary.labels().iter().map(|&label| label.to_owned()));
            let key = entry.written_key();
            finding!(Warning, "invalid-usage-signal.unknown-labels", labels, key, known)
        } else {
            let example = match vocabulary {
                Vocabulary::ContentUsage => "search=y, train-ai=n",
                _ => "search=yes, ai-train=no",
            };
            finding!(Warning, "invalid-usage-signal.malformed", example)
        };
        told.insert((entry.record.key(), entry.value.to_string())).then(|| entry.on_value(finding))
    };
    file.entries.iter().filter_map(check).collect()
}
