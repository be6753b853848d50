use botrules::Origin;
use botrules::syntax::Key;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("sitemap-not-public"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let own = file.options.origin.as_ref();
    if own.is_some_and(Origin::is_private) {
        return Vec::new();
    }
    let check = |entry: &Entry<'_>| {
        let origin = Origin::of(&entry.value).ok().filter(Origin::is_private)?;
        let path = botrules::SplitUrl::parse(&entry.value).ok()?.path();
        let fix = own.filter(|_| entry.is_utf8()).map(|own| {
            Fix::intended(
                message!("sitemap-not-public.fix-own-address"),
                entry.record.value_span(),
                format!("{own}{path}"),
            )
        });
        let finding = entry.on_value(finding!(
            Warning,
            "sitemap-not-public.private-host",
            host = origin.host()
        ));
        Some(finding.fixed_by(fix))
    };
    file.with_key(Key::Sitemap).filter_map(check).collect()
}
