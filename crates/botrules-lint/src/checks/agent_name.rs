use botrules::syntax::Key;
use botrules::{Dialect, registry};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, Fix, finding, kind, message};

use super::Check;
use crate::file::{Entry, File, agent_of};

pub(super) const CHECK: Check = Check::new(kind!("agent-name"), run);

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
        entry.on_key(finding!(Error, "agent-name.empty"))
    } else if name == "*"
        || registry::find(name).is_some()
        || has_harmless_star(file, name)
        || !super::joined_lines::starts(name).is_empty()
    {
        return None;
    } else if name.contains(is_hyphen) {
        let finding = entry.on_value(finding!(Error, "agent-name.false-hyphen", value = name));
        finding.fixed_by(rewrite(
            message!("agent-name.fix-hyphen"),
            name.replace(is_hyphen, "-").into(),
        ))
    } else if names.len() > 1 && !name.contains(['(', '[']) {
        let lines = names
            .iter()
            .map(|name| name.as_bytes())
            .collect::<Vec<_>>()
            .join(&[file.newline(), b"User-agent: "].concat()[..]);
        let finding = entry.on_value(finding!(Error, "agent-name.list", value = name));
        finding.fixed_by(rewrite(message!("agent-name.fix-list"), lines))
    } else if name.contains('\\') {
        let finding = entry.on_value(finding!(Warning, "agent-name.backslash", value = name));
        finding
            .fixed_by(rewrite(message!("agent-name.fix-backslash"), name.replace('\\', "").into()))
    } else if name.starts_with("* ") || name.starts_with("*\t") {
        entry.on_value(finding!(Warning, "agent-name.words-after-star", value = name))
    } else if name.starts_with('*') {
        entry.on_value(finding!(Warning, "agent-name.star-not-alone", value = name))
    } else if token.is_empty() {
        entry.on_value(finding!(Note, "agent-name.no-letter", value = name))
    } else if name.contains('*') {
        let severity = if needs_wildcard(name, token) { Warning } else { Note };
        entry.on_value(finding!(severity, "agent-name.wildcard", value = name, token))
    } else if registry::find(token).is_some_and(|crawler| crawler.dialect() == Dialect::Google)
        && name[token.len()..].starts_with(' ')
    {
        entry.on_value(finding!(Warning, "agent-name.other-crawler", value = name, token))
    } else if token != name && !name.contains([' ', '/']) {
        entry.on_value(finding!(Note, "agent-name.cut-short", value = name, token))
    } else if token != name {
        entry.on_value(finding!(Note, "agent-name.not-one-word", value = name, token))
    } else {
        return None;
    };
    Some(finding.with("token", token))
}

/// Whether `name` is a known crawler's with a final `*`, and that crawler obeys the group all the same.
fn has_harmless_star(file: &File<'_>, name: &str) -> bool {
    name.strip_suffix('*').is_some_and(|bare| registry::find(bare).is_some())
        && file.rules_for(&agent_of(name)).token().is_some_and(|token| token != "*")
}

/// Whether the `*` in `name` must stand for something, as in `Google*` or `My*Bot`. After a whole
/// name, as in `LinkChecker*`, it does little harm.
fn needs_wildcard(name: &str, token: &str) -> bool {
    let continues = |known: &str| {
        known.len() > token.len()
            && known.get(..token.len()).is_some_and(|it| it.eq_ignore_ascii_case(token))
    };
    let is_cut_short = registry::find(token).is_none()
        && registry::crawlers().iter().flat_map(registry::Crawler::names).any(continues);
    is_cut_short || name[token.len()..].contains(char::is_alphabetic)
}
