//! A matcher that is too simple to be wrong. It shares only the reading of lines with the real one.

use std::cmp::Reverse;

use botrules::{Dialect, Rules};

/// The verdict and the deciding line, for a `path` that starts with `/`.
pub fn decide(rules: &Rules, path: &[u8]) -> (bool, Option<usize>) {
    let is_google = rules.dialect() == Dialect::Google;
    let path = path.split(|&byte| byte == b'#').next().unwrap_or_default();
    let path = encode(path, is_google, |byte| {
        !byte.is_ascii_graphic() || !is_google && (b"*$".contains(&byte) || BARRED.contains(&byte))
    });
    if !is_google && path == b"/robots.txt" {
        return (true, None);
    }
    let mut best = None;
    for rule in rules.groups().flat_map(|group| group.rules()) {
        let body = rule.pattern().strip_suffix(b"$").unwrap_or(rule.pattern());
        let mut pattern = encode(body, is_google, |byte| {
            if is_google {
                !byte.is_ascii()
            } else {
                !byte.is_ascii_graphic() || byte == b'$' || BARRED.contains(&byte)
            }
        });
        pattern.extend(&rule.pattern()[body.len()..]);
        let folder =
            pattern.iter().rposition(|&byte| byte == b'/').map(|at| pattern.split_at(at + 1));
        let folder = folder
            .filter(|(_, name)| is_google && rule.is_allow() && name.starts_with(b"index.htm"));
        for pattern in
            folder.map(|(folder, _)| [folder, b"$"].concat()).into_iter().chain([pattern.clone()])
        {
            if !pattern.is_empty() && matches(&pattern, &path) {
                best = best.max(Some((pattern.len(), rule.is_allow(), Reverse(rule.line()))));
            }
        }
    }
    best.map_or((true, None), |(_, is_allow, line)| (is_allow, Some(line.0)))
}

/// Keeps, for each length of the path's start, whether the pattern so far matches that.
fn matches(pattern: &[u8], path: &[u8]) -> bool {
    let body = pattern.strip_suffix(b"$").unwrap_or(pattern);
    let mut ends = Vec::from_iter((0..=path.len()).map(|len| len == 0));
    for &byte in body {
        let first = ends.iter().position(|&is_end| is_end).unwrap_or(usize::MAX);
        let step = |len: usize| len > 0 && ends[len - 1] && path[len - 1] == byte;
        ends = (0..=path.len())
            .map(|len| if byte == b'*' { len >= first } else { step(len) })
            .collect();
    }
    if body.len() < pattern.len() { ends[path.len()] } else { ends.contains(&true) }
}

fn encode(mut text: &[u8], is_google: bool, is_escaped: impl Fn(u8) -> bool) -> Vec<u8> {
    let escape = |text: &[u8]| {
        let digits =
            text.strip_prefix(b"%")?.get(..2).filter(|it| it.iter().all(u8::is_ascii_hexdigit))?;
        u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut out = Vec::new();
    while let Some(&first) = text.first() {
        let is_unreserved = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~".contains(&byte);
        let (byte, len, is_kept_escaped) = match escape(text) {
            Some(byte) => (byte, 3, is_google || !is_unreserved(byte)),
            None => (first, 1, is_escaped(first)),
        };
        text = &text[len..];
        out.extend(if is_kept_escaped { format!("%{byte:02X}").into_bytes() } else { vec![byte] });
        // A stray `%` before decoded digits is no escape.
        if !is_kept_escaped && out.len() >= 3 && escape(&out[out.len() - 3..]).is_some() {
            out.splice(out.len() - 2..out.len() - 2, *b"25");
        }
    }
    out
}

/// What no URI's path or query may hold.
const BARRED: &[u8] = br#""<>\^`{|}[]"#;
