//! Spells a generic path as a real one.

use crate::budget::Undecided;
use crate::glob::GAP;

/// Proofs leave this path out, or no site could be called closed.
pub(crate) const ROBOTS_TXT: &str = "/robots.txt";

/// The most readable filling of `generic`'s gaps that `confirm` accepts.
///
/// A character that no rule uses always works, and real files leave 16 or more unused.
pub(crate) fn spell(
    generic: &[u8],
    mut confirm: impl FnMut(&str) -> Result<bool, Undecided>,
) -> Result<Option<String>, Undecided> {
    let generic = String::from_utf8_lossy(generic);
    let gap = char::from(GAP);
    let natural =
        generic.trim_end_matches(gap).replace("/#", "/page").replace("=#", "=1").replace(gap, "");
    // `/*sid=` and `/*&p=` are about a query, though they have no `?`.
    let parameter = generic
        .split_once(gap)
        .filter(|(_, rest)| rest.contains('=') && !generic.contains('?') && !rest.contains('/'));
    let query = parameter.map(|(path, rest)| {
        let (page, first) = (
            if path.ends_with('/') { "page" } else { "" },
            if rest.starts_with('&') { "a=1" } else { "" },
        );
        format!("{path}{page}?{first}{}", rest.replace("=#", "=1").replace(gap, ""))
    });
    let characters =
        ('g'..='z').chain('!'..='~').filter(|c| !matches!(c, '%' | '#')).map(String::from);
    let escapes = (0x80..=0xFF).map(|byte| format!("%{byte:X}"));
    let fillings = ["", "page"].map(String::from).into_iter().chain(characters).chain(escapes);
    for path in query
        .into_iter()
        .chain([natural])
        .chain(fillings.map(|filling| generic.replace(gap, &filling)))
    {
        if path != ROBOTS_TXT && confirm(&path)? {
            return Ok(Some(path));
        }
    }
    Ok(None)
}
