//! A linter for robots.txt: what is wrong with a file, what crawlers will really do, and fixes.
//!
//! ```
//! use botrules_lint::{Fixes, Options, fix, lint};
//!
//! let file = b"User-agent: *\nDisallow: /geheim\n\nUser-agent: Googlebot\nDisallow: */feed/\n";
//! let findings = lint(file, &Options::default());
//! let finding = findings.iter().find(|finding| finding.code == "group-reopens-path").unwrap();
//! assert_eq!(finding.witness.as_deref(), Some("/geheim"));
//!
//! let fixed = fix(file, &Options::default(), Fixes::All);
//! assert!(fixed.bytes.ends_with(b"Disallow: */feed/\nDisallow: /geheim\n"));
//! ```

mod advice;
mod checks;
mod file;
mod fix;
mod similar;
mod suppress;
mod systems;

use std::collections::HashMap;

use botrules::{Form, Robots, engine};
pub use botrules_report::{Argument, Edit, Finding, Fix, Kind, Language, Severity};

pub use crate::checks::{Check, checks};
use crate::file::File;
pub use crate::fix::{Fixed, Fixes, fix, fix_one};
#[doc(hidden)]
pub use crate::similar::similar_crawlers;
use crate::suppress::Suppressions;
#[doc(hidden)]
pub use crate::suppress::silenced_codes;

botrules::named_enum! {
    /// What a site is meant to be.
    Intent {
        /// Search engines are to crawl it.
        Public = "public",
        /// Nobody is to crawl it.
        Private = "private",
    }
}

/// Which checks run, and what they cannot tell from the file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The codes of the only checks to run; none means all but those that are [opt-in](Check::is_opt_in).
    pub select: Vec<String>,
    /// The codes of checks not to run.
    pub ignore: Vec<String>,
    /// The file's name, without its folder.
    pub file_name: Option<String>,
    /// Where the site is served, such as `https://example.com`.
    pub origin: Option<botrules::Origin>,
    /// What the site is meant to be.
    pub intent: Option<Intent>,
    /// Keys of records that are not to be called unknown.
    pub known_keys: Vec<String>,
    /// The HTTP status with which a site answered in place of a file.
    pub status: Option<u16>,
}

/// The findings on a file, in the order of their lines. Repeats of one cause are one finding.
pub fn lint(bytes: &[u8], options: &Options) -> Vec<Finding> {
    let file = File::new(bytes, options);
    let suppressions = Suppressions::new(&file);
    let is_listed = |codes: &[String], check: &Check| codes.iter().any(|code| code == check.code());
    let (mut findings, is_foreign) =
        (Vec::new(), file.robots.is_foreign() || options.status.is_some());
    for check in checks() {
        // Why the selected checks find nothing in such a file must be told, selected or not.
        let tells_why = is_foreign && checks::OF_FOREIGN.iter().any(|it| it.code() == check.code());
        let is_selected = match options.select.is_empty() {
            true => !check.is_opt_in(),
            false => is_listed(&options.select, check) || tells_why,
        };
        if !is_selected || is_listed(&options.ignore, check) {
            continue;
        }
        let found = run(check, &file).into_iter().filter(|finding| !suppressions.cover(finding));
        findings.extend(if check.folds { fold(found) } else { found.collect() });
    }
    // A rule may be redundant only because of an error, and be needed once that is mended.
    if findings.iter().any(|f| f.severity == Severity::Error && f.code != "relative-sitemap") {
        findings.iter_mut().filter(|f| f.code == "redundant-rule").for_each(|f| f.fix = None);
    }
    findings.sort_by_cached_key(|finding| finding.line.unwrap_or(usize::MAX));
    findings
}

/// Why crawlers read less of a file than its owner expects: it is HTML, UTF-16 or no robots.txt at
/// all, has rules without a group, or is too long. Whatever reads a file for a user shows these.
pub fn form_findings(robots: &Robots) -> Vec<Finding> {
    let first_group = robots.groups().next().map(|group| group.line());
    let mut preamble = robots.lines().take_while(|line| Some(line.number()) < first_group);
    let has_stray_rule = preamble.any(|line| line.record().is_some_and(|it| it.key().is_rule()));
    // Nearly every file is sound, and that is much quicker to see than to prepare it for checks.
    if robots.form() == Form::Text
        && first_group.is_some()
        && !has_stray_rule
        && !robots.is_truncated()
    {
        return Vec::new();
    }
    let (bytes, options) = (engine::source(robots), Options::default());
    let file = File::new(&bytes, &options);
    checks::OF_FORM.iter().flat_map(|check| run(check, &file)).collect()
}

fn run(check: &Check, file: &File<'_>) -> Vec<Finding> {
    // In a file that is no text, every line would be a finding with the same cause.
    let applies = file.robots.form() == Form::Text || check.reads_any_form;
    if applies { (check.run)(file) } else { Vec::new() }
}

/// Makes one finding of those that differ only in their message's arguments, and joins their fixes.
/// Findings with different remedies stay apart, so that no advice is lost.
fn fold(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let (mut places, mut folded) = (HashMap::new(), Vec::<Finding>::new());
    for finding in findings {
        let kind = (finding.id(), finding.remedy(), finding.fix.as_ref().map(|fix| fix.title));
        let place = *places.entry(kind).or_insert(folded.len());
        match folded.get_mut(place) {
            Some(first) => {
                first.also.extend(finding.line);
                if let Some((fix, more)) = first.fix.as_mut().zip(finding.fix) {
                    fix.edits.extend(more.edits);
                }
            }
            None => folded.push(finding),
        }
    }
    folded
}
