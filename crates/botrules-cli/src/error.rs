use std::io;

use crate::output;

/// Why a command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{cause}")]
    Usage { cause: String, remedy: String },
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{name}: {cause}")]
    List { name: String, cause: botrules_input::Error },
    #[error("{name}, {cause}")]
    Expectations { name: String, cause: botrules_reason::ExpectationsError },
    #[error("{name}, {cause}")]
    Config { name: String, cause: botrules_write::ConfigError },
    #[error("could not fetch {url}: {cause}")]
    Unreachable { url: String, cause: String },
    #[error("this machine cannot make the request for {url}: {cause}")]
    Local { url: String, cause: String },
    #[error(transparent)]
    Site(#[from] botrules_audit::Error),
    #[error(transparent)]
    Logs(#[from] botrules_logs::Error),
    #[error(transparent)]
    Survey(#[from] botrules_survey::Error),
    #[error("cannot change {name}: {cause}")]
    Replace { name: String, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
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
        }
    }

    fn remedy(&self) -> Option<&str> {
        use botrules_input::Error::{NoUrlColumn, UnknownColumn};
        match self {
            Error::Usage { remedy, .. } => Some(remedy),
            Error::List { cause: NoUrlColumn | UnknownColumn { .. }, .. } => {
                Some("give the column's heading, or its number from 1, with --column")
            }
            Error::Expectations { cause, .. } => cause.suggestion.as_deref(),
            Error::Unreachable { .. } => {
                Some("crawlers now stay away from the whole site; `botrules fetch` shows each step")
            }
            Error::Local { .. } | Error::Site(botrules_audit::Error::Local { .. }) => Some(
                "that says nothing about the site; raise the limit of open files with `ulimit -n`",
            ),
            Error::Logs(botrules_logs::Error::NothingParses { .. }) => {
                Some("give the server's format string with --log-format")
            }
            Error::Logs(botrules_logs::Error::NoHosts { .. }) => {
                Some("leave out --host, or that log")
            }
            Error::Survey(botrules_survey::Error::Scratch(_)) => {
                Some("set TMPDIR to a folder with room for about 500 bytes a site")
            }
            Error::Survey(botrules_survey::Error::Read { .. }) => {
                Some("give robots.txt files, WARC archives, or folders of either")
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
