use botrules::Origin;
use botrules::syntax::Key;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(
    "sitemap-not-public",
    "A Sitemap line names a host that crawlers cannot reach.",
    "\
A build or a proxy has left an address such as `localhost:3000` or `10.0.0.5` in the line. Set the
site's public URL in whatever writes the file. This is not looked for on a site that is itself served
at such an address, and the fix is offered where the site's URL is known.",
    run,
);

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
                "use the site's own address",
                entry.record.value_span(),
                format!("{own}{path}"),
            )
        });
        let finding = entry
            .on_value(Warning, "no crawler can fetch this sitemap, since {host} is not public");
        Some(finding.with("host", origin.host()).fixed_by(fix))
    };
    file.with_key(Key::Sitemap).filter_map(check).collect()
}
