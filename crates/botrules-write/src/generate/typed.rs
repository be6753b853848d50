//! Single values as people type them: put right and reported, or refused.

use botrules::directives::Vocabulary;
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Origin, SplitUrl, engine};
use botrules_report::Finding;
use botrules_report::Severity::{Error, Note, Warning};
use indexmap::IndexSet;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::kinds;

/// Below Google's limit for a line, with room for the key.
const VALUE_LIMIT: usize = 16_000;
const DAY: f64 = 86_400.0;
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');

/// Reads the values of one wish, and keeps what there is to say about them.
pub(super) struct Reader<'a> {
    pub wish: &'static str,
    pub findings: &'a mut Vec<Finding>,
}

/// A value as it is written, and what there is to say about it; or why it is refused.
type Reading = Result<(String, Option<Finding>), &'static str>;

impl Reader<'_> {
    /// Each of `typed` once, less the blank and the refused ones.
    pub fn all<'t>(
        &mut self,
        typed: impl IntoIterator<Item = &'t String>,
        read: impl Fn(&str) -> Reading,
    ) -> Vec<String> {
        let (mut values, mut has_blank) = (IndexSet::new(), false);
        for typed in typed {
            let typed = typed.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
            has_blank |= typed.is_empty();
            if typed.is_empty() {
                continue;
            }
            let remark = match one_line(typed).and_then(&read).and_then(short) {
                Ok((value, _)) if values.contains(&value) => Some(Finding::of(
                    kinds::DUPLICATE,
                    Note,
                    "`{typed}` is given twice, and written once",
                )),
                Ok((value, remark)) => {
                    values.insert(value.clone());
                    remark.map(|remark| remark.with("value", &*value))
                }
                Err(text) => Some(Finding::of(kinds::INVALID_VALUE, Error, text)),
            };
            self.findings.extend(remark.map(|f| f.with("typed", typed).with("wish", self.wish)));
        }
        if has_blank {
            let blank = Finding::of(kinds::BLANK, Note, "a blank value is left out");
            self.findings.push(blank.with("wish", self.wish));
        }
        values.into_iter().collect()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}')
}

fn one_line(typed: &str) -> Result<&str, &'static str> {
    if typed.contains(['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
        Err("`{typed}` has a line break in it; give each value by itself")
    } else if typed.contains(|c: char| c.is_control() || is_invisible(c)) {
        Err("`{typed}` has a tab or an invisible character in it")
    } else if typed.contains('#') {
        Err(
            "`{typed}` has a `#`, which starts a comment. Crawlers never send what follows one; a literal one is `%23`",
        )
    } else {
        Ok(typed)
    }
}

fn short(reading: (String, Option<Finding>)) -> Reading {
    if reading.0.len() <= VALUE_LIMIT {
        return Ok(reading);
    }
    Err("`{typed}` is longer than 16,000 bytes")
}

fn encoded(text: &str) -> String {
    let text = utf8_percent_encode(text, ESCAPED).to_string();
    String::from_utf8_lossy(&engine::normalize_pattern(Dialect::Google, text.as_bytes())).into()
}

fn corrected(text: &'static str) -> Option<Finding> {
    Some(Finding::of(kinds::CORRECTED, Note, text))
}

pub(super) fn path(typed: &str) -> Reading {
    let line = botrules::syntax::lines(typed.as_bytes()).next().and_then(|line| line.record());
    if line.is_some_and(|record| record.key().name().is_some())
        && typed.split_once(':').is_some_and(|(key, _)| !key.contains(['/', '.', '*']))
    {
        return Err("`{typed}` is a whole line of robots.txt; give only the path");
    }
    let bare = unquoted(typed);
    let with_scheme = format!("https://{bare}");
    let url = SplitUrl::parse(if starts_with_host(bare) { &with_scheme } else { bare });
    let in_url = url.ok().filter(|url| url.origin().is_some()).map(|url| url.path());
    if in_url.is_none() && bare.contains("://") && !bare.starts_with(['/', '*']) || bare.is_empty()
    {
        return Err("`{typed}` is neither a path nor a URL");
    }
    let path = in_url.unwrap_or(bare.strip_prefix("./").unwrap_or(bare));
    let value = encoded(&format!("{}{path}", if path.starts_with('/') { "" } else { "/" }));
    let remark = if value == "/" && typed != "/" {
        Some(Finding::of(
            kinds::CORRECTED,
            Warning,
            "`{typed}` is written as `/`, which is the whole site",
        ))
    } else if path.contains(" /") || path.contains(",/") || path.contains(";/") {
        let text = "`{typed}` is taken for one path, `{value}`; give each path by itself";
        Some(Finding::of(kinds::CORRECTED, Warning, text))
    } else if typed.chars().any(|c| ('\u{300}'..='\u{36F}').contains(&c)) {
        let text = "`{typed}` has letters with separate accents, so `{value}` matches no URL in which they are one letter";
        Some(Finding::of(kinds::CORRECTED, Warning, text))
    } else if in_url.is_some() {
        corrected("`{typed}` is written as `{value}`: a rule takes a path, not a URL")
    } else if !path.starts_with('/') || bare != typed {
        corrected("`{typed}` is written as `{value}`: a path starts with `/`")
    } else if value != typed {
        corrected("`{typed}` is written as `{value}`, as crawlers request it")
    } else {
        None
    };
    Ok((value, remark))
}

fn unquoted(typed: &str) -> &str {
    let quotes = ['"', '\'', '“', '”', '„'];
    typed.strip_prefix(quotes).and_then(|rest| rest.strip_suffix(quotes)).unwrap_or(typed).trim()
}

/// Tells `example.com/a` from `index.php/a` and `backup.old/`. In doubt it is a path.
fn starts_with_host(text: &str) -> bool {
    const DOMAINS: [&str; 15] = [
        "at", "ch", "co", "com", "de", "es", "eu", "fr", "info", "io", "it", "net", "nl", "org",
        "uk",
    ];
    let first = text.split('/').next().unwrap_or(text).to_lowercase();
    let Some((name, ending)) = first.rsplit_once('.') else { return false };
    let is_domain = text.contains('/') && DOMAINS.contains(&ending);
    !name.is_empty()
        && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '.'))
        && (name.starts_with("www.") || is_domain)
}

pub(super) fn sitemap(typed: &str) -> Reading {
    let url = unquoted(typed);
    let (Ok(origin), Ok(split)) = (Origin::of(url), SplitUrl::parse(url)) else {
        return Err(
            "`{typed}` is no absolute URL; a sitemap needs one, such as https://example.com/sitemap.xml",
        );
    };
    if !matches!(origin.scheme(), "http" | "https" | "ftp") {
        return Err("`{typed}` does not start with `https://`");
    }
    if split.origin().is_some_and(|origin| origin.contains('@')) {
        return Err("the sitemap's URL has a user name or password, and robots.txt is public");
    }
    if [" http", ",http", ";http"].iter().any(|start| url.contains(start)) {
        return Err("`{typed}` has several URLs in it; give each by itself");
    }
    let value = format!("{origin}{}", encoded(split.path()));
    let remark = corrected("`{typed}` is written as `{value}`, as crawlers request it");
    Ok((value.clone(), remark.filter(|_| value != typed)))
}

pub(super) fn delay(typed: &str) -> Reading {
    let number = typed.strip_suffix('s').unwrap_or(typed).trim_end().replacen(',', ".", 1);
    match number.parse::<f64>() {
        Ok(seconds) if seconds < 0.0 => Err("a delay cannot be negative, as `{typed}` is"),
        Ok(seconds) if seconds > DAY => Err("the delay is in seconds, and `{typed}` is over a day"),
        Ok(seconds) if seconds.is_finite() => {
            let value = ((seconds.abs() * 1e3).round() / 1e3).to_string();
            let remark = corrected("the delay `{typed}` is written as `{value}` seconds");
            Ok((value.clone(), remark.filter(|_| value != typed)))
        }
        _ => Err("the delay `{typed}` is no number of seconds"),
    }
}

pub(super) fn statement(key: Key, typed: &str) -> Reading {
    if typed.is_ascii() && Vocabulary::of_key(key).is_some_and(|it| it.is_well_formed(typed)) {
        return Ok((typed.to_owned(), None));
    }
    let text = match key {
        Key::ContentUsage => "`{typed}` is no Content-Usage; write such as `train-ai=n, search=y`",
        _ => "`{typed}` is no Content-Signal; write such as `search=yes, ai-train=no`",
    };
    Err(text)
}

pub(super) fn agent(typed: &str) -> Reading {
    let agent = Agent::new(typed);
    let name = agent.first_token();
    let is_token = |c: char| c.is_ascii_alphanumeric() || " -_.!".contains(c);
    if !name.contains(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(is_token) {
        return Err("`{typed}` is not the name of one crawler, such as GPTBot");
    }
    let remark = corrected("`{typed}` is written as its token, `{value}`");
    Ok((name.to_owned(), remark.filter(|_| !name.eq_ignore_ascii_case(typed))))
}
