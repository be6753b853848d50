use botrules::syntax::Key;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::file::{Entry, File, example};

pub(super) const CHECK: Check = Check::new(kind!("sensitive-path"), run);

const SECRET_WORDS: [&str; 8] = [
    "confidential",
    "htpasswd",
    "passwords",
    "salaries",
    "secret",
    "secrets",
    "topsecret",
    "vertraulich",
];
const PRIVATE_WORDS: [&str; 9] = [
    "credentials",
    "geheim",
    "hidden",
    "intern",
    "internal",
    "privat",
    "private",
    "salary",
    "unlisted",
];
const PAGE_ENDINGS: [&str; 12] = [
    ".aspx", ".csv", ".doc", ".docx", ".htm", ".html", ".json", ".pdf", ".php", ".txt", ".xls",
    ".xlsx",
];
const SECRET_ENDINGS: [&str; 10] =
    ["/.git", "/.git/", "/.env", ".bak", ".key", ".pem", ".sql", ".sql.gz", ".sqlite", "/id_rsa"];

fn is_sensitive(pattern: &str) -> bool {
    let path = pattern.trim_end_matches(['*', '$']).to_ascii_lowercase();
    // A wildcard tells nobody where to look, and forums keep members' messages at `private.php`.
    if path.contains('*') || path.ends_with("/private.php") || !path.starts_with('/') {
        return false;
    }
    // In a long title, `secret` is just a word.
    let names = path.split(['/', '.', '?']).filter(|name| name.split(['-', '_']).count() <= 4);
    let words: Vec<_> = names.flat_map(|name| name.split(['-', '_'])).collect();
    let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
    let ends = |list: &[&str]| list.iter().any(|end| path.ends_with(end));
    let is_backup = has(&["backup", "dump"]) && ends(&[".zip", ".gz", ".tar", ".tgz"]);
    // A folder counts only by its whole name: `/secret-santa/` is a page for all.
    let is_secret =
        path.split(['/', '.']).any(|name| SECRET_WORDS.contains(&&*name.replace(['-', '_'], "")));
    is_secret
        || has(&SECRET_WORDS) && ends(&PAGE_ENDINGS)
        || ends(&SECRET_ENDINGS)
        || is_backup
        || has(&PRIVATE_WORDS) && ends(&PAGE_ENDINGS)
}

fn run(file: &File<'_>) -> Vec<Finding> {
    let entries: Vec<_> =
        file.with_key(Key::Disallow).filter(|entry| is_sensitive(&entry.value)).collect();
    let finding = |(i, entry): (usize, &&Entry<'_>)| {
        // The first of them speaks for the next few too.
        let paths: Vec<_> =
            entries[i..].iter().take(4).map(|entry| entry.value.to_string()).collect();
        entry
            .on_value(finding!(Warning, "sensitive-path.advertised", paths))
            .shown_by(&example(&entry.value))
    };
    entries.iter().enumerate().map(finding).collect()
}
