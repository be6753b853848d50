//! The errors and notes of the libraries, in the words of the catalogue.
//!
//! A variant that is not known here keeps its English. So does text from the operating system.

use botrules::UrlError;
use botrules_audit::causes::of_system;
use botrules_fetch::{BuildError, CheckError};
use botrules_input::Note;
use botrules_reason::TimelineError;
use botrules_report::words::{ENTRIES, Message};
use botrules_report::{Language, Text, message, text};
use botrules_write::TidyError;

use crate::{files, output};

pub fn of_url(error: &UrlError) -> Text {
    match error {
        UrlError::MissingScheme => text!("error-url.missing-scheme"),
        UrlError::MissingHost => text!("error-url.missing-host"),
        UrlError::InvalidHost => text!("error-url.invalid-host"),
        UrlError::InvalidPort => text!("error-url.invalid-port"),
        other => other.to_string().into(),
    }
}

pub fn of_client(error: &BuildError) -> Text {
    match error {
        BuildError::NoName => text!("error-client.no-name"),
        BuildError::Header(name) => text!("error-client.header", name),
        BuildError::Certificate => text!("error-client.certificate"),
        BuildError::Setup(cause) => text!("error-client.setup", cause = cause.to_string()),
        other => other.to_string().into(),
    }
}

pub fn of_check(error: &CheckError) -> Text {
    match error {
        CheckError::Url(cause) => of_url(cause),
        CheckError::Scheme(scheme) => text!("cause.scheme", scheme),
        CheckError::Interrupted => text!("error-client.interrupted"),
        other => other.to_string().into(),
    }
}

pub fn of_tidy(error: &TidyError) -> Text {
    match error {
        TidyError::NotText => text!("error-tidy.not-text"),
        TidyError::CrossesSizeLimit => text!("error-tidy.crosses-limit"),
        TidyError::ChangesMeaning => text!("error-tidy.changes-meaning"),
        TidyError::Undecided => text!("error-tidy.undecided"),
        other => other.to_string().into(),
    }
}

pub fn of_timeline(error: &TimelineError) -> Text {
    match error {
        TimelineError::NoStart => text!("error-timeline.no-start"),
        TimelineError::Order => text!("error-timeline.order"),
        TimelineError::TooLong => text!("error-timeline.too-long"),
        other => other.to_string().into(),
    }
}

/// A guess about a list, with the flag that overrides it.
pub fn of_note(note: &Note) -> Text {
    match note {
        Note::Title { row, text, .. } => {
            text!("url-list-note.title", row = *row, text = output::excerpt(text))
        }
        Note::Column { name, .. } => text!("url-list-note.column", name),
        Note::Sheet { name, .. } => text!("url-list-note.sheet", name),
        Note::WholeLines { separator, .. } => {
            text!("url-list-note.whole-lines", separator = separator.to_string())
        }
        Note::SplitLines { separator, .. } => {
            text!("url-list-note.split-lines", separator = separator.to_string())
        }
        Note::ExtraCells { row, .. } => text!("url-list-note.extra-cells", row = *row),
        Note::HiddenUrls { row, .. } => text!("url-list-note.hidden-urls", row = *row),
        Note::Windows1252 { row, .. } => text!("url-list-note.windows-1252", row = *row),
        Note::Summary { row, label, .. } => text!("url-list-note.summary", row = *row, label),
        Note::SitemapIndex => text!("url-list-note.sitemap-index"),
        other => other.to_string().into(),
    }
}

pub fn of_site(error: &botrules_audit::Error) -> Text {
    use botrules_audit::Error;

    match error {
        Error::Url { url, .. } => text!("error-site.url", url),
        Error::Local { cause, .. } => text!("cause.local", cause = of_system(cause)),
        Error::Down { origin, cause, .. } => {
            text!("error-site.down", origin, cause = of_stored(cause))
        }
        Error::Browser { cause, .. } => text!("audit-browser.does-not-start", cause),
        other => other.to_string().into(),
    }
}

pub fn of_logs(error: &botrules_logs::Error) -> Text {
    use botrules_logs::Error;

    match error {
        Error::Read { log, cause, .. } => {
            text!("cli-file.cannot-read", name = files::shown(log), cause = cause.to_string())
        }
        Error::NothingParses { log, diagnosis, .. } => {
            let diagnoses = [
                message!("error-log-diagnosis.binary"),
                message!("error-log-diagnosis.error-log"),
                message!("error-log-diagnosis.no-requests"),
                message!("error-log-diagnosis.line", line, text),
            ];
            let known = diagnoses.into_iter().find_map(|message| recognised(diagnosis, message));
            let diagnosis = known.unwrap_or_else(|| diagnosis.into());
            text!("error-logs.unknown-format", log = files::shown(log), diagnosis)
        }
        Error::Honeypot { path, .. } => text!("error-logs.honeypot", path),
        Error::Unchangeable { findings, .. } => {
            let causes = Text::joined(findings.iter().map(botrules_report::Finding::text), "; ");
            text!("error-logs.unchangeable", causes)
        }
        Error::Empty => text!("error-logs.empty"),
        Error::NoHosts { log, .. } => text!("error-logs.no-hosts", log = files::shown(log)),
        other => other.to_string().into(),
    }
}

pub fn of_survey(error: &botrules_survey::Error) -> Text {
    use botrules_survey::Error;

    match error {
        Error::Read { path, cause, .. } => {
            text!("cli-file.cannot-read", name = files::name(path), cause = cause.to_string())
        }
        Error::Scratch(cause) => text!("error-survey.scratch", cause = cause.to_string()),
        other => other.to_string().into(),
    }
}

/// A cause that a library keeps only as English text, since that is its released or stored form:
/// why a fetch failed, or why a survey skipped a file.
pub fn of_stored(english: &str) -> Text {
    const GROUPS: [&str; 3] = ["cause.", "survey-skip.", "survey-damage."];
    let candidates = ENTRIES.iter().filter(|it| GROUPS.iter().any(|own| it.id.starts_with(own)));
    let known = candidates.filter_map(|entry| recognised(english, entry.message)).next();
    known.unwrap_or_else(|| of_system(english))
}

/// `message` with the arguments that make it read as `english`, if there are such.
fn recognised(english: &str, message: &'static Message) -> Option<Text> {
    let template = message.get(Language::English);
    let mut parts = template.split('{');
    let mut rest = english.strip_prefix(parts.next()?)?;
    let mut parts = parts.peekable();
    let mut arguments = Vec::new();
    while let Some(part) = parts.next() {
        let (name, after) = part.split_once('}')?;
        let value;
        (value, rest) = match parts.peek() {
            Some(_) => rest.split_once(after)?,
            None => (rest.strip_suffix(after)?, ""),
        };
        let value = match name {
            "cause" => of_system(value),
            "damage" => of_stored(value),
            _ => value.into(),
        };
        arguments.push((name, value));
    }
    rest.is_empty().then_some(Text::Message(message, arguments))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use botrules_audit::causes::of_failure;
    use botrules_fetch::Failure;

    use super::*;

    #[test]
    fn a_stored_failure_is_said_as_a_fresh_one() {
        for failure in [
            Failure::Network("Connection refused (os error 111)".into()),
            Failure::Network("something odd".into()),
            Failure::Timeout(Duration::from_millis(1500)),
            Failure::Body("connection reset".into()),
            Failure::BadRedirect("mailto:(a)".into()),
            Failure::PrivateRedirect("http://10.0.0.1/".into()),
            Failure::TooManyRedirects,
            Failure::Scheme("gopher".into()),
        ] {
            assert_eq!(of_stored(&failure.to_string()), of_failure(&failure));
        }
    }
}
