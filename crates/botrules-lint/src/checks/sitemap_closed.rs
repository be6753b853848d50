use botrules::syntax::Key;
use botrules::{Agent, Origin};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(kind!("sitemap-closed"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let engines = ["Googlebot", "bingbot"].map(|name| (name, file.rules_for(&Agent::new(name))));
    // A site that is closed on purpose has no use for its sitemap.
    let engines = engines
        .iter()
        .filter(|(_, it)| !is_closed_by_default(it) || it.check_path("/").is_allowed());
    let engines = Vec::from_iter(engines);
    let check = |entry: &Entry<'_>| {
        let (name, rule) = engines.iter().find_map(|(name, rules)| {
            Some((
                *name,
                rules.check_url(&entry.value).ok()?.rule().filter(|rule| !rule.is_allow())?,
            ))
        })?;
        let origin = Origin::of(&entry.value).ok()?;
        let (severity, template) = match &file.options.origin {
            Some(own) if own.host() != origin.host() => return None,
            Some(_) => {
                (Warning, "{agent} may not fetch this sitemap: `{rule}` (line {line}) closes it")
            }
            None => (
                Note,
                "if this is the robots.txt of {host}, {agent} may not fetch this sitemap: `{rule}` (line {line}) closes it",
            ),
        };
        let finding =
            entry.on_value(severity, template).with("agent", name).with("host", origin.host());
        let path = botrules::SplitUrl::parse(&entry.value).ok()?.path();
        Some(finding.with("rule", &*rule.text()).with("line", rule.line()).shown_by(path))
    };
    file.with_key(Key::Sitemap).filter_map(check).collect()
}
