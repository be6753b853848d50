use botrules::{Origin, syntax::Key};
use botrules_report::Severity::{Error, Note};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(kind!("relative-sitemap"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let check = |entry: &Entry<'_>| {
        let url = &*entry.value;
        if url.is_empty() {
            return Some(entry.on_key(finding!(Note, "relative-sitemap.empty")));
        }
        let is_path = url.starts_with('/') || !url.contains([':', '/', ' ']);
        let absolute =
            file.options.origin.as_ref().filter(|_| is_path && entry.is_utf8()).map(|origin| {
                match url.strip_prefix("//") {
                    Some(rest) => format!("{}://{rest}", origin.scheme()),
                    None => format!("{origin}/{}", url.trim_start_matches('/')),
                }
            });
        let fix = absolute.map(|url| {
            Fix::intended(message!("relative-sitemap.fix-absolute"), entry.record.value_span(), url)
        });
        Origin::of(url)
            .is_err()
            .then(|| entry.on_value(finding!(Error, "relative-sitemap.not-absolute")).fixed_by(fix))
    };
    file.with_key(Key::Sitemap)
        .filter(|entry| !super::misspelt_key::has_lost_colon(entry))
        .filter_map(check)
        .collect()
}
