use botrules::registry;
use botrules::syntax::Key;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("misspelt-crawler"), run).unfolded();

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let name = entry.value.to_ascii_lowercase();
        // Short names lie close together, as do those that differ in the first letter: `pingbot`.
        if !(8..40).contains(&name.len())
            || !name.is_ascii()
            || name.contains(['*', '\\', '/', ','])
            || registry::find(&name).is_some()
        {
            return None;
        }
        let is_near = |token: &&str| {
            token[..1].eq_ignore_ascii_case(&name[..1])
                && token.len().abs_diff(name.len()) < 2
                && strsim::damerau_levenshtein(&token.to_ascii_lowercase(), &name) == 1
        };
        let token = registry::crawlers().iter().flat_map(registry::Crawler::names).find(is_near)?;
        // Some list every spelling that they can think of.
        if file.rules_for(&botrules::Agent::token(token)).token() == Some(token) {
            return None;
        }
        let finding = entry.on_value(finding!(
            Warning,
            "misspelt-crawler.typo",
            value = &*entry.value,
            token
        ));
        Some(finding.fixed_by(Fix::intended(
            message!("misspelt-crawler.fix-name"),
            entry.record.value_span(),
            token,
        )))
    };
    file.with_key(Key::UserAgent).filter_map(check).collect()
}
