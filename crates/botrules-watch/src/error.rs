use botrules_report::{Language, Text, text};

/// Why watching cannot start or go on. None holds a secret.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text().render(Language::English))]
#[allow(missing_docs, reason = "`path` is the state's, and `cause` is SQLite's or the system's")]
pub enum Error {
    /// There is no such state.
    NoState { path: String },
    /// The file is something else.
    NotState { path: String },
    /// A later release has written it.
    LaterState { path: String, version: u32 },
    /// Another watcher uses it.
    InUse { path: String },
    /// It is damaged.
    Damaged { path: String, cause: String },
    /// There is no room to write to it.
    Full { path: String },
    /// It cannot be opened, read or written for another reason.
    Unusable { path: String, cause: String },
    /// The state has no such site, or several. `known` are the candidates.
    NoSite { wanted: String, known: Vec<String> },
    /// The site has no version of this number.
    NoVersion { number: u64, count: u64 },
    /// The file of sites, or a channel, is not set up right.
    Settings(Text),
}

impl Error {
    /// What is wrong.
    pub fn text(&self) -> Text {
        match self {
            Error::NoState { path } => text!("watch-error.no-state", path),
            Error::NotState { path } => text!("watch-error.not-state", path),
            Error::LaterState { path, version } => {
                text!("watch-error.later-state", path, version = u64::from(*version))
            }
            Error::InUse { path } => text!("watch-error.in-use", path),
            Error::Damaged { path, cause } => text!("watch-error.damaged", path, cause),
            Error::Full { path } => text!("watch-error.full", path),
            Error::Unusable { path, cause } => text!("watch-error.unusable", path, cause),
            Error::NoSite { known, .. } if known.is_empty() => text!("watch-error.no-sites"),
            Error::NoSite { wanted, known } if wanted.is_empty() => {
                text!("watch-error.several-sites", known = Text::list(known, 10))
            }
            Error::NoSite { wanted, known } => {
                text!("watch-error.no-site", wanted, known = Text::list(known, 10))
            }
            Error::NoVersion { number, count } => {
                text!("watch-error.no-version", number = *number, count = *count)
            }
            Error::Settings(text) => text.clone(),
        }
    }

    /// What to do about it.
    pub fn remedy(&self) -> Text {
        match self {
            Error::NoState { .. } | Error::NotState { .. } => text!("watch-help.state"),
            Error::LaterState { .. } => text!("watch-help.later-state"),
            Error::InUse { .. } => text!("watch-help.in-use"),
            Error::Damaged { .. } => text!("watch-help.damaged"),
            Error::Full { .. } | Error::Unusable { .. } => text!("watch-help.room"),
            Error::NoSite { .. } => text!("watch-help.site"),
            Error::NoVersion { .. } => text!("watch-help.version"),
            Error::Settings(_) => text!("watch-help.settings"),
        }
    }
}
