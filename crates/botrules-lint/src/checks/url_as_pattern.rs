use botrules::{Origin, SplitUrl};
use botrules_report::Severity::Error;
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{Entry, File, example, is_blanket};

pub(super) const CHECK: Check = Check::new(
    "url-as-pattern",
    "A pattern is a whole URL.",
    "\
A pattern is matched against the path, which starts with `/`. `Disallow: https://example.com/a`
matches nothing; write `Disallow: /a`. Another host needs a robots.txt of its own. The fix is
offered where the host is that of `--origin` or of a sitemap.",
    run,
);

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
        let fix = is_clear
            .then(|| Fix::intended("keep only the path", entry.record.value_span(), url.path()));
        Some(
            entry
                .on_value(Error, "this rule matches nothing: a pattern is a path, not a URL")
                .shown_by(&example(url.path()))
                .fixed_by(fix),
        )
    };
    file.patterns().filter_map(check).collect()
}
