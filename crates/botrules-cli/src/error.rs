//! Why a command could not do its job, and what to do about it.

use std::{fmt, io};

use botrules_audit::causes::of_system;
use botrules_report::{Text, text};

use crate::language::{said, word};
use crate::{causes, files, output};

/// Why a command could not do its job. It is displayed in the chosen language.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    // Both texts are in the chosen language already.
    Usage { cause: String, remedy: String },
    Read { name: String, cause: io::Error },
    List { name: String, cause: botrules_input::Error },
    Expectations { name: String, cause: botrules_reason::ExpectationsError },
    Config { name: String, cause: botrules_write::ConfigError },
    // `cause` is the fetch's summary, in English as JSON has it.
    Unreachable { url: String, cause: String },
    Local { url: String, cause: String },
    Site(#[from] botrules_audit::Error),
    Logs(#[from] botrules_logs::Error),
    Survey(#[from] botrules_survey::Error),
    Watch(#[from] botrules_watch::Error),
    Replace { name: String, cause: io::Error },
    Write(#[from] io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |name: &str, line: usize, column: usize| {
            let (name, column) = (files::shown(name), column.to_string());
            said(text!("cli-file.place", name, line, column))
        };
        let text = match self {
            Error::Usage { cause, .. } => return f.write_str(cause),
            Error::Expectations { name, cause } => {
                return write!(f, "{}: {}", place(name, cause.line, cause.column), cause.message);
            }
            Error::Config { name, cause } => {
                return write!(f, "{}: {}", place(name, cause.line, cause.column), cause.message);
            }
            Error::Read { name, cause } => {
                text!("cli-file.cannot-read", name = files::shown(name), cause = cause.to_string())
            }
            Error::List { name, cause } => {
                Text::joined([files::shown(name), botrules_report::list_error(cause)], ": ")
            }
            Error::Unreachable { url, cause } => {
                text!("cli-network.unreachable", url, cause = causes::of_stored(cause))
            }
            Error::Local { url, cause } => {
                text!("cli-network.local", url, cause = of_system(cause))
            }
            Error::Site(cause) => causes::of_site(cause),
            Error::Logs(cause) => causes::of_logs(cause),
            Error::Survey(cause) => causes::of_survey(cause),
            Error::Replace { name, cause } => {
                text!("cli-file.cannot-change", name, cause = cause.to_string())
            }
            Error::Watch(cause) => cause.text(),
            Error::Write(cause) => text!("cli-file.cannot-write", cause = cause.to_string()),
        };
        f.write_str(&said(text))
    }
}

impl Error {
    pub fn usage(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Error::Usage { cause: cause.into(), remedy: remedy.into() }
    }

    /// Says it on standard error, with its remedy.
    pub fn report(&self) {
        if !self.is_closed_pipe() {
            output::error(self);
            self.remedy().into_iter().for_each(output::help);
            if let Error::Watch(cause) = self {
                output::help(said(cause.remedy()));
            }
        }
    }

    fn remedy(&self) -> Option<&str> {
        use botrules_input::Error::{NoUrlColumn, UnknownColumn};
        match self {
            Error::Usage { remedy, .. } => Some(remedy),
            Error::List { cause: NoUrlColumn | UnknownColumn { .. }, .. } => {
                Some(word!("url-list-error.column-help"))
            }
            Error::Expectations { cause, .. } => cause.suggestion.as_deref(),
            Error::Unreachable { .. } => Some(word!("cli-network.unreachable-help")),
            Error::Local { .. } | Error::Site(botrules_audit::Error::Local { .. }) => {
                Some(word!("cli-network.local-help"))
            }
            Error::Site(botrules_audit::Error::Browser { .. }) => {
                Some(word!("audit-browser.get-it"))
            }
            Error::Logs(botrules_logs::Error::NothingParses { .. }) => {
                Some(word!("error-logs.unknown-format-help"))
            }
            Error::Logs(botrules_logs::Error::Unchangeable { .. }) => {
                Some(word!("cli-file.see-lint"))
            }
            Error::Logs(botrules_logs::Error::NoHosts { .. }) => {
                Some(word!("error-logs.no-hosts-help"))
            }
            Error::Survey(botrules_survey::Error::Scratch(_)) => {
                Some(word!("error-survey.scratch-help"))
            }
            Error::Survey(botrules_survey::Error::Read { .. }) => {
                Some(word!("error-survey.read-help"))
            }
            _ => None,
        }
    }

    /// Whether the output's reader has gone, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Error::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// Lets the output of a finished job end early, so that the exit status is still its answer.
pub fn unless_pipe_closed(result: Result<(), impl Into<Error>>) -> Result<(), Error> {
    match result.map_err(Into::into) {
        Err(error) if error.is_closed_pipe() => Ok(()),
        result => result,
    }
}
