use botrules::{Origin, SplitUrl};
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, example, is_blanket};

pub(super) const CHECK: Check = Check::new(kind!("url-as-pattern"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    let sitemaps = file.robots.sitemaps().filter_map(|url| Origin::of(&url).ok()).take(1);
    let own = file.options.origin.clone().into_iter().chain(sitemaps).next();
    let check = |entry: &Entry<'_>| {
        let url = SplitUrl::parse(&entry.value).ok().filter(|url| url.origin().is_some())?;
        let is_own = own
            .as_ref()
            .zip(Origin::of(&entry.value).ok())
            .is_some_and(|(own, origin)| own.host() == origin.host());
        // Closing the whole site is too much to guess.
        let is_clear = is_own
            && entry.is_utf8()
            && url.path().len() > 1
            && url.path().starts_with('/')
            && !is_blanket(url.path().as_bytes());
        let fix = is_clear.then(|| {
            Fix::intended(
                message!("url-as-pattern.fix-path"),
                entry.record.value_span(),
                url.path(),
            )
        });
        Some(
            entry
                .on_value(finding!(Error, "url-as-pattern.matches-nothing"))
                .shown_by(&example(url.path()))
                .fixed_by(fix),
        )
    };
    file.patterns().filter_map(check).collect()
}
