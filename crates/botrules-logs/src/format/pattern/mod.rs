//! Layouts that are given by nginx's `log_format` or Apache's `LogFormat`.

mod read;

use std::str::FromStr;

/// A layout of lines, from a format string of nginx or Apache. Further fields may follow.
#[derive(Clone, Debug, Default)]
pub struct LogFormat {
    start: Vec<u8>,
    /// Each field, and the text that ends it.
    fields: Vec<(Field, Vec<u8>)>,
    /// The formats of all [pieces of the time](Field::TimePiece), each followed by `|`.
    time_format: Vec<u8>,
}

/// Why a format string cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It has no field with the URL.
    #[error("it has no request: one of $request, $request_uri, %r or %U")]
    NoRequest,
    /// Two fields have nothing between them.
    #[error("two of its fields have nothing between them")]
    Ambiguous,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Field {
    Client,
    /// With a port after the last colon, even in IPv6.
    ClientAndPort,
    /// The forwarded addresses in the client's place.
    Clients,
    /// The user or the ident.
    User,
    Forwarded,
    Host,
    Time,
    /// `17/May/2026:10:00:00 +0000`, which has a space in it.
    LocalTime,
    /// A part of the time, or all of it, in a format of `strftime`.
    TimePiece(String),
    /// The digits of a fraction of a second.
    Fraction,
    RequestLine,
    /// The path and query.
    Target,
    Path,
    Query,
    Status,
    Size,
    Referrer,
    UserAgent,
    Other,
}

fn field(name: &str) -> Field {
    match name {
        "remote_addr" | "%h" | "%a" | "%{c}a" | "%{c}h" => Field::Client,
        "remote_user" | "%u" | "%l" => Field::User,
        "remote_addr_and_port" => Field::ClientAndPort,
        "http_x_forwarded_for"
        | "proxy_add_x_forwarded_for"
        | "http_x_real_ip"
        | "http_cf_connecting_ip"
        | "http_true_client_ip" => Field::Forwarded,
        "host" | "http_host" | "server_name" | "%v" | "%V" => Field::Host,
        "time_iso8601" | "msec" => Field::Time,
        "time_local" | "%t" => Field::LocalTime,
        "request" | "%r" => Field::RequestLine,
        "request_uri" => Field::Target,
        "uri" | "document_uri" | "%U" => Field::Path,
        "args" | "query_string" | "%q" => Field::Query,
        "status" | "%s" => Field::Status,
        "body_bytes_sent" | "bytes_sent" | "%b" | "%B" | "%O" => Field::Size,
        "http_referer" => Field::Referrer,
        "http_user_agent" => Field::UserAgent,
        _ => match name.strip_prefix("%{").and_then(|name| name.rsplit_once('}')) {
            Some((header, "i")) => {
                field(&format!("http_{}", header.to_lowercase().replace('-', "_")))
            }
            Some((format, "t")) => time_field(format),
            _ => Field::Other,
        },
    }
}

/// The field of Apache's `%{format}t`.
fn time_field(format: &str) -> Field {
    match format.trim_start_matches("begin:").trim_start_matches("end:") {
        "sec" | "msec" | "usec" => Field::Time,
        "msec_frac" | "usec_frac" => Field::Fraction,
        // The name of any other zone is ambiguous, and makes the line unreadable.
        format => Field::TimePiece(format.replace("%Z", "UTC").replace("%X", "%T")),
    }
}

/// The name of the variable or directive that `text` starts with, and what follows.
fn variable(text: &str) -> Option<(String, &str)> {
    if let Some(rest) = text.strip_prefix("${") {
        return rest.split_once('}').map(|(name, rest)| (name.to_owned(), rest));
    } else if let Some(rest) = text.strip_prefix('$') {
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
        return (end > 0).then(|| (rest[..end].to_owned(), &rest[end..]));
    }
    let rest = text
        .strip_prefix('%')?
        .trim_start_matches(|c: char| c.is_ascii_digit() || "<>!,".contains(c));
    let letter = if rest.starts_with('{') { rest.find('}')? + 1 } else { 0 };
    let is_letter = rest[letter..].starts_with(|c: char| c.is_ascii_alphabetic());
    is_letter.then(|| (format!("%{}", &rest[..=letter]), &rest[letter + 1..]))
}

/// The string in a whole `log_format` or `LogFormat` directive. Any other text is that string already.
fn of_directive(text: &str) -> String {
    let in_quotes =
        |quote| text.split_once(quote).and_then(|(_, rest)| Some(rest.rsplit_once(quote)?.0));
    match text.split_whitespace().next() {
        Some("log_format") if text.contains('\'') => text.split('\'').skip(1).step_by(2).collect(),
        Some("log_format" | "LogFormat") => in_quotes('"').unwrap_or(text).into(),
        _ => text.into(),
    }
}

impl FromStr for LogFormat {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let mut format = LogFormat::default();
        // As it stands in a configuration file.
        let text = of_directive(text).replace("\\\"", "\"").replace("\\t", "\t");
        let mut rest = &*text;
        while let Some(first) = rest.chars().next() {
            if let Some((name, after)) = variable(rest) {
                format.add_variable(&name)?;
                rest = after;
            } else {
                format.add_text(&rest[..first.len_utf8()]);
                rest = &rest[first.len_utf8()..];
            }
        }
        format.settle();
        let has_request =
            format.has(|it| matches!(it, Field::RequestLine | Field::Target | Field::Path));
        if has_request { Ok(format) } else { Err(FormatError::NoRequest) }
    }
}

impl LogFormat {
    /// One of this crate's own layouts. A test reads a line of each.
    pub(super) fn built_in(layout: &str) -> Self {
        layout.parse().unwrap_or_default()
    }

    fn has(&self, is_wanted: impl Fn(&Field) -> bool) -> bool {
        self.fields.iter().any(|(field, _)| is_wanted(field))
    }

    fn add_text(&mut self, text: &str) {
        self.fields.last_mut().map_or(&mut self.start, |(_, end)| end).extend(text.bytes());
    }

    fn add_variable(&mut self, name: &str) -> Result<(), FormatError> {
        // Apache writes these brackets by itself.
        let (open, close) = if name == "%t" { ("[", "]") } else { ("", "") };
        self.add_text(open);
        let new = field(name);
        let touched = self.fields.last().filter(|(_, end)| end.is_empty());
        match (touched.map(|(field, _)| field), &new) {
            // A path with its query is one field, and so are seconds with their fraction.
            (Some(Field::Path), Field::Query) => return Ok(()),
            (Some(Field::Path), _) if name == "is_args" => return Ok(()),
            (Some(Field::Time), Field::Fraction) => return Ok(()),
            // A path starts with a slash, and a piece of the time ends where its format does.
            (None | Some(Field::TimePiece(_) | Field::Fraction), _)
            | (_, Field::Target | Field::Path) => {}
            _ => return Err(FormatError::Ambiguous),
        }
        self.fields.push((new, Vec::new()));
        self.add_text(close);
        Ok(())
    }

    /// Decides what depends on several fields.
    fn settle(&mut self) {
        if !self.has(|it| matches!(it, Field::Client | Field::ClientAndPort))
            && let Some((field, _)) = self.fields.iter_mut().find(|(it, _)| *it == Field::Forwarded)
        {
            *field = Field::Clients;
        }
        // Beside the URL that was asked for, these are what the server has made of it.
        if self.has(|it| matches!(it, Field::RequestLine | Field::Target)) {
            let parts =
                self.fields.iter_mut().filter(|(it, _)| matches!(it, Field::Path | Field::Query));
            parts.for_each(|(field, _)| *field = Field::Other);
        }
        if !self.has(|it| matches!(it, Field::Time | Field::LocalTime)) {
            for (field, _) in &self.fields {
                if let Field::TimePiece(format) = field {
                    self.time_format.extend(format.bytes().chain(*b"|"));
                }
            }
        }
    }
}
