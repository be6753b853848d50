use std::io;

/// Why a command could not do its job.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{cause}")]
    Usage { cause: String, remedy: String },
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{name}: {cause}")]
    List { name: String, cause: botrules_input::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
}

impl Error {
    pub fn usage(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Error::Usage { cause: cause.into(), remedy: remedy.into() }
    }

    pub fn remedy(&self) -> Option<&str> {
        use botrules_input::Error::{NoUrlColumn, UnknownColumn};
        match self {
            Error::Usage { remedy, .. } => Some(remedy),
            Error::List { cause: NoUrlColumn | UnknownColumn(..), .. } => {
                Some("give the column's heading, or its number from 1, with --column")
            }
            _ => None,
        }
    }
}

/// Lets output end early where its reader has gone, as `head` does.
pub fn unless_pipe_closed(result: Result<(), impl Into<Error>>) -> Result<(), Error> {
    match result.map_err(Into::into) {
        Err(Error::Write(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
