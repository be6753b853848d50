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
        let unknown = vocabulary.unknown_labels(&entry.value);
        let finding = if vocabulary.is_well_formed(&entry.value) {
            let known = Vec::from_iter(vocabulary.labels().iter().map(|&label| label.to_owned()));
            let template = "readers ignore {labels}, since `{key}` has only these labels: {known}";
            let finding = entry.on_value(Warning, template).with("key", &*entry.written_key());
            (!unknown.is_empty()).then(|| finding.with("labels", unknown).with("known", known))?
        } else if vocabulary == Vocabulary::ContentUsage {
            entry.on_value(
                Warning,
                "this states no clear preference; write it like `search=y, train-ai=n`",
            )
        } else {
            entry.on_value(
                Warning,
                "this states no clear preference; write it like `search=yes, ai-train=no`",
            )
        };
        told.insert((entry.record.key(), entry.value.to_string())).then_some(finding)
    };
    file.entries.iter().filter_map(check).collect()
}
