use botrules::syntax::Key;
use botrules::{Dialect, registry};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, Fix};

use super::Check;
use crate::file::{Entry, File};

pub(super) const CHECK: Check = Check::new(
"agent-name",
"A User-agent line does not name whom it seems to.",
"\
A name is one token. Google reads it only up to the first character that is no letter, `-` or `_`,
and so reads only the first of a list. A look-alike hyphen or a backslash makes a name that no
crawler has, and a `*` in a name is no wildcard. A vendor's own name, such as MJ12bot, is no fault.",
run,
);

fn run(file: &File<'_>) -> Vec<Finding> {
    file.with_key(Key::UserAgent).filter_map(|entry| check(file, entry)).collect()
}

fn check(file: &File<'_>, entry: &Entry<'_>) -> Option<Finding> {
    let (name, is_hyphen) = (&*entry.value, |c| matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}'));
    let rewrite = |title, text: Vec<u8>| {
        entry.is_utf8().then(|| Fix::intended(title, entry.record.value_span(), text))
    };
    let token = name.split(|c: char| !c.is_ascii_alphabetic() && !"-_".contains(c)).next()?;
    let names: Vec<_> = name.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
    let words: Vec<_> = name.split_whitespace().collect();
    let is_list = words.len() > 1 && words.iter().all(|word| registry::find(word).is_some());
    let names = if is_list { words } else { names };
    let finding = if name.is_empty() {
        entry.on_key(Error, "this line names no crawler; `*` means all")
    } else if name == "*"
        || registry::find(name).is_some()
        || !super::joined_lines::starts(name).is_empty()
    {
        return None;
    } else if name.contains(is_hyphen) {
        let finding =
            entry.on_value(Error, "`{value}` has a look-alike for `-`, so it is no crawler's name");
        finding.fixed_by(rewrite("use a plain hyphen", name.replace(is_hyphen, "-").into()))
    } else if names.len() > 1 && !name.contains(['(', '[']) {
        let lines = names
            .iter()
            .map(|name| name.as_bytes())
            .collect::<Vec<_>>()
            .join(&[file.newline(), b"User-agent: "].concat()[..]);
        let finding =
            entry.on_value(Error, "Google and others read only the first name of `{value}`");
        finding.fixed_by(rewrite("give each name its own line", lines))
    } else if name.contains('\\') {
        let finding = entry.on_value(
            Warning,
            "`{value}` is no crawler's name: there are no escapes in robots.txt",
        );
        finding.fixed_by(rewrite("remove the backslashes", name.replace('\\', "").into()))
    } else if name.contains('*') {
        entry.on_value(Warning, "`*` is no wildcard in a name; Google reads `{value}` as `{token}`")
    } else if registry::find(token).is_some_and(|crawler| crawler.dialect() == Dialect::Google)
        && name[token.len()..].starts_with(' ')
    {
        entry.on_value(
            Warning,
            "Google reads `{value}` as `{token}`, so this group applies to that crawler",
        )
    } else if token != name && !name.contains([' ', '/']) {
        entry.on_value(
            Note,
            "Google's parser, which other crawlers use too, reads `{value}` as `{token}`",
        )
    } else if token != name {
        entry.on_value(Note, "Google's parser reads `{value}` as `{token}`; crawlers match a token, not a whole header")
    } else {
        return None;
    };
    Some(finding.with("token", token))
}
