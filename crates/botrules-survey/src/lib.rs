//! What thousands of sites allow: surveys of folders of robots.txt files, and of WARC archives as
//! Common Crawl publishes them.
//!
//! ```
//! use botrules_survey::{Options, Survey};
//!
//! let folder = tempfile::tempdir()?;
//! std::fs::write(folder.path().join("a.txt"), "User-agent: GPTBot\nDisallow: /")?;
//! std::fs::write(folder.path().join("b.txt"), "User-agent: *\nDisallow: /admin/")?;
//!
//! let mut options = Options::default();
//! options.agents = vec![botrules::Agent::new("GPTBot")];
//! let survey = Survey::read(&[folder.path().into()], &options, || {})?;
//! let gptbot = &survey.summary()?.agents[0];
//! assert_eq!((gptbot.named, gptbot.closed, gptbot.partly_closed), (1, 1, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Survey`] does the whole job. [`warc`] reads one archive, for those who spread the work themselves.

/// Why something is skipped, in English. The catalogue has the words, so that the command can say
/// them in other languages too.
macro_rules! cause {
    ($id:literal) => {
        botrules_report::message!($id).get(botrules_report::Language::English)
    };
}

mod fetches;
mod ledger;
mod profile;
mod signals;
mod site;
mod sources;
mod summary;
mod survey;
pub mod warc;

use std::io;
use std::path::PathBuf;

use botrules::{Agent, registry};
use botrules_reason::ANY_OTHER;
pub use botrules_reason::Openness;

#[doc(hidden)]
pub use crate::fetches::{Fetch, Fetches};
pub use crate::signals::SignalShare;
pub use crate::site::{Outcome, Site};
pub use crate::summary::{AgentShare, Count, Skipped, Summary};
pub use crate::survey::Survey;

/// What is asked of each file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The crawlers: by default those of the registry, and `*` for any other.
    pub agents: Vec<Agent>,
    /// Whether files are linted, as they are by default. That takes most of the time.
    pub lints: bool,
}

impl Default for Options {
    fn default() -> Self {
        let known = registry::crawlers().iter().map(Agent::from);
        Options { agents: known.chain([Agent::token(ANY_OTHER)]).collect(), lints: true }
    }
}

/// Why there is no survey.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A path that was given cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Read {
        /// The path.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// The temporary file cannot be written or read.
    #[error("the temporary file failed: {0}")]
    Scratch(#[source] io::Error),
}
