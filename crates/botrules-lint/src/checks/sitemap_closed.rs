use botrules::syntax::Key;
use botrules::{Agent, Origin};
use botrules_report::Severity::{Note, Warning};
use botrules_report::{Finding, finding, kind, text};

use super::Check;
use crate::advice::Advice;
use crate::file::{Entry, File, is_closed_by_default};

pub(super) const CHECK: Check = Check::new(kind!("sitemap-closed"), run);

/// Each advice is tried on the whole file, so further sitemaps get the general remedy.
const ADVICE_LIMIT: usize = 3;

fn run(file: &File<'_>) -> Vec<Finding> {
    let engines = ["Googlebot", "bingbot"].map(|name| (name, file.rules_for(&Agent::new(name))));
    // A site that is closed on purpose has no use for its sitemap.
    let engines = engines
        .iter()
        .filter(|(_, it)| !is_closed_by_default(it) || it.check_path("/").is_allowed());
    let engines = Vec::from_iter(engines);
    let mut tries = 0..ADVICE_LIMIT;
    let check = |entry: &Entry<'_>| {
        let (agent, rule) = engines.iter().find_map(|(name, rules)| {
            Some((
                *name,
                rules.check_url(&entry.value).ok()?.rule().filter(|rule| !rule.is_allow())?,
            ))
        })?;
        let origin = Origin::of(&entry.value).ok()?;
        let own = file.options.origin.as_ref();
        if own.is_some_and(|own| own.host() != origin.host()) {
            return None;
        }
        let path = botrules::SplitUrl::parse(&entry.value).ok()?.path();
        let (host, line, rule) = (origin.host(), rule.line(), rule.text());
        let advice = tries
            .next()
            .and_then(|_| Advice::try_out(file, &Agent::new(agent), line, &[format!("{path}$")]))
            .filter(|advice| advice.rules.check_url(&entry.value).is_ok_and(|it| it.is_allowed()))
            .map_or_else(
                || text!("sitemap-closed.remedy"),
                |advice| text!("sitemap-closed.advice", allow = advice.lines(), line, agent),
            );
        let finding = match own {
            Some(_) => {
                finding!(Warning, "sitemap-closed.on-own-host", agent, rule, line, advice, host)
            }
            None => finding!(Note, "sitemap-closed.if-own-host", agent, rule, line, advice, host),
        };
        Some(entry.on_value(finding).shown_by(path))
    };
    file.with_key(Key::Sitemap).filter_map(check).collect()
}
