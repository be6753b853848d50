//! Reads single values as people type them. A slip is corrected and reported, or else refused.

use botrules::directives::Vocabulary;
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Origin, SplitUrl, engine};
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Finding, finding};
use icu_normalizer::ComposingNormalizerBorrowed;
use indexmap::IndexSet;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// Below Google's limit for a line, with room for the key.
const VALUE_LIMIT: usize = 16_000;
const DAY: f64 = 86_400.0;
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ');

/// Reads the values of one wish, and collects the findings about them.
pub(super) struct Reader<'a> {
    pub wish: &'static str,
    pub findings: &'a mut Vec<Finding>,
}

/// The value to write, with a finding if it was corrected; or the finding that refuses it.
type Reading = Result<(String, Option<Finding>), Box<Finding>>;

impl Reader<'_> {
    /// The corrected values, without duplicates and without blank or refused ones.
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
            let remark =
                match one_line(typed).and_then(&read).and_then(|it| within_limit(typed, it)) {
                    Ok((value, _)) if values.contains(&value) => {
                        Some(finding!(Note, "duplicate.value", typed))
                    }
                    Ok((value, remark)) => {
                        values.insert(value.clone());
                        remark.map(|remark| remark.with("value", &*value))
                    }
                    Err(refusal) => Some(*refusal),
                };
            self.findings.extend(remark.map(|f| f.with("typed", typed).with("wish", self.wish)));
        }
        if has_blank {
            self.findings.push(finding!(Note, "blank.left-out", wish = self.wish));
        }
        values.into_iter().collect()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}')
}

fn one_line(typed: &str) -> Result<&str, Box<Finding>> {
    if typed.contains(['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
        Err(finding!(Error, "invalid-value.line-break", typed).into())
    } else if typed.contains(|c: char| c.is_control() || is_invisible(c)) {
        Err(finding!(Error, "invalid-value.invisible", typed).into())
    } else if typed.contains('#') {
        Err(finding!(Error, "invalid-value.hash", typed).into())
    } else {
        Ok(typed)
    }
}

fn within_limit(typed: &str, reading: (String, Option<Finding>)) -> Reading {
    if reading.0.len() <= VALUE_LIMIT {
        return Ok(reading);
    }
    Err(finding!(Error, "invalid-value.too-long", typed).into())
}

/// `text` with each accent joined to its letter, if any stood apart, as in file names from macOS.
fn composed(text: &str) -> Option<String> {
    let joined = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    (joined.chars().count() < text.chars().count()).then(|| joined.into_owned())
}

fn encoded(text: &str) -> String {
    let joined = composed(text);
    let text = joined.as_deref().unwrap_or(text);
    let text = utf8_percent_encode(text, ESCAPED).to_string();
    String::from_utf8_lossy(&engine::normalize_pattern(Dialect::Google, text.as_bytes())).into()
}

pub(super) fn path(typed: &str) -> Reading {
    let line = botrules::syntax::lines(typed.as_bytes()).next().and_then(|line| line.record());
    if line.is_some_and(|record| record.key().name().is_some())
        && typed.split_once(':').is_some_and(|(key, _)| !key.contains(['/', '.', '*']))
    {
        return Err(finding!(Error, "invalid-value.whole-line", typed).into());
    }
    let bare = unquoted(typed);
    let with_scheme = format!("https://{bare}");
    let url = SplitUrl::parse(if starts_with_host(bare) { &with_scheme } else { bare });
    let in_url = url.ok().filter(|url| url.origin().is_some()).map(|url| url.path());
    if in_url.is_none() && bare.contains("://") && !bare.starts_with(['/', '*']) || bare.is_empty()
    {
        return Err(finding!(Error, "invalid-value.no-path", typed).into());
    }
    let path = in_url.unwrap_or(bare.strip_prefix("./").unwrap_or(bare));
    let value = encoded(&format!("{}{path}", if path.starts_with('/') { "" } else { "/" }));
    let remark = if value == "/" && typed != "/" {
        Some(finding!(Warning, "corrected.whole-site", typed))
    } else if path.contains(" /") || path.contains(",/") || path.contains(";/") {
        Some(finding!(Warning, "corrected.several-paths", typed, value = &value))
    } else if path.contains('\\') {
        Some(finding!(Warning, "corrected.backslash", typed, value = &value))
    } else if !bare.contains('/') && starts_with_host(&format!("{bare}/")) {
        Some(finding!(Warning, "corrected.perhaps-host", typed, value = &value))
    } else if composed(path).is_some() {
        Some(finding!(Note, "corrected.accents", typed, value = &value))
    } else if in_url.is_some() {
        Some(finding!(Note, "corrected.url", typed, value = &value))
    } else if path.starts_with('/') && bare != typed {
        Some(finding!(Note, "corrected.quotes", typed, value = &value))
    } else if !path.starts_with('/') {
        Some(finding!(Note, "corrected.slash", typed, value = &value))
    } else if value != typed {
        Some(finding!(Note, "corrected.encoded", typed, value = &value))
    } else {
        None
    };
    Ok((value, remark))
}

fn unquoted(typed: &str) -> &str {
    let quotes = ['"', '\'', '“', '”', '„'];
    typed.strip_prefix(quotes).and_then(|rest| rest.strip_suffix(quotes)).unwrap_or(typed).trim()
}

/// Tells `example.shop/a` from `index.php/a` and `backup.old/`. In doubt it is a path.
fn starts_with_host(text: &str) -> bool {
    /// Endings for private and test hosts, which are not among the public ones.
    const PRIVATE: [&str; 5] = ["example", "internal", "local", "localhost", "test"];
    let first = text.split('/').next().unwrap_or(text);
    let Ok(origin) = Origin::of(&format!("https://{first}")) else { return false };
    let (host, has_port) = (origin.host(), first.contains(':'));
    // A URL parser takes `2024` or `1.2` for an address too, but writes those out in full.
    let is_address = host.parse::<std::net::Ipv4Addr>().is_ok() && first.starts_with(host);
    let is_domain = host.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty() && (tld::exist(ending) || PRIVATE.contains(&ending))
    });
    !first.contains(['*', '?', '@', '$'])
        && (host.starts_with("www.") && host[4..].contains('.')
            || text.contains('/') && (is_domain || is_address || host == "localhost" && has_port))
}

pub(super) fn sitemap(typed: &str) -> Reading {
    let url = unquoted(typed);
    let (Ok(origin), Ok(split)) = (Origin::of(url), SplitUrl::parse(url)) else {
        return Err(finding!(Error, "invalid-value.sitemap-relative", typed).into());
    };
    if !matches!(origin.scheme(), "http" | "https" | "ftp") {
        return Err(finding!(Error, "invalid-value.sitemap-scheme", typed).into());
    }
    if split.origin().is_some_and(|origin| origin.contains('@')) {
        return Err(finding!(Error, "invalid-value.sitemap-password", typed).into());
    }
    if [" http", ",http", ";http"].iter().any(|start| url.contains(start)) {
        return Err(finding!(Error, "invalid-value.several-urls", typed).into());
    }
    let value = format!("{origin}{}", encoded(split.path()));
    let remark =
        (value != typed).then(|| finding!(Note, "corrected.encoded", typed, value = &value));
    Ok((value, remark))
}

pub(super) fn delay(typed: &str) -> Reading {
    let number = typed.strip_suffix('s').unwrap_or(typed).trim_end().replacen(',', ".", 1);
    match number.parse::<f64>() {
        Ok(seconds) if seconds < 0.0 => {
            Err(finding!(Error, "invalid-value.delay-negative", typed).into())
        }
        Ok(seconds) if seconds > DAY => {
            Err(finding!(Error, "invalid-value.delay-too-long", typed).into())
        }
        Ok(seconds) if seconds.is_finite() => {
            let value = ((seconds.abs() * 1e3).round() / 1e3).to_string();
            let remark =
                (value != typed).then(|| finding!(Note, "corrected.delay", typed, value = &value));
            Ok((value, remark))
        }
        _ => Err(finding!(Error, "invalid-value.delay-no-number", typed).into()),
    }
}

pub(super) fn statement(key: Key, typed: &str) -> Reading {
    if typed.is_ascii() && Vocabulary::of_key(key).is_some_and(|it| it.is_well_formed(typed)) {
        return Ok((typed.to_owned(), None));
    }
    Err(Box::new(match key {
        Key::ContentUsage => finding!(Error, "invalid-value.content-usage", typed),
        _ => finding!(Error, "invalid-value.content-signal", typed),
    }))
}

pub(super) fn agent(typed: &str) -> Reading {
    let agent = Agent::new(typed);
    let name = agent.first_token();
    let is_token = |c: char| c.is_ascii_alphanumeric() || " -_.!".contains(c);
    if !name.contains(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(is_token) {
        return Err(finding!(Error, "invalid-value.agent", typed).into());
    }
    let is_changed = !name.eq_ignore_ascii_case(typed);
    Ok((
        name.to_owned(),
        is_changed.then(|| finding!(Note, "corrected.agent", typed, value = name)),
    ))
}
