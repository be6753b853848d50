//! The sites of files and archives, each with what its robots.txt allows.

use std::fmt;
use std::path::PathBuf;

use botrules::Agent;
use foldhash::fast::RandomState;
use quick_cache::Weighter;
use quick_cache::sync::{Cache, DefaultLifecycle};

use crate::profile::Profile;
use crate::{Error, Fetch, Fetches, Options, Site, Summary};

/// Many sites serve the same file, which their software or their host has made. So many bytes of the
/// commonest are kept with their profiles, which makes such a site over ten times as quick.
const CACHE: usize = 16 << 20;

#[derive(Clone)]
struct BySize;

impl Weighter<Box<[u8]>, Profile> for BySize {
    fn weight(&self, file: &Box<[u8]>, profile: &Profile) -> u64 {
        (file.len() + profile.standings.len() + 1024) as u64
    }
}

/// Sites that have been read. They are kept in a temporary file, so memory stays flat.
pub struct Survey {
    fetches: Fetches<Profile>,
    agents: Vec<Agent>,
}

impl Survey {
    /// Reads files, archives and folders of both on all cores, and calls `tick` for each answer.
    ///
    /// Of several answers for one URL, the latest counts. What is damaged is counted and skipped.
    pub fn read(
        paths: &[PathBuf],
        options: &Options,
        mut tick: impl FnMut(),
    ) -> Result<Self, Error> {
        let goes_on = || {
            tick();
            true
        };
        let known = Cache::with(
            CACHE / 2048,
            CACHE as u64,
            BySize,
            RandomState::default(),
            DefaultLifecycle::default(),
        );
        let profile = |bytes: &[u8]| {
            known.get(bytes).unwrap_or_else(|| {
                let profile = Profile::of(bytes, options);
                known.insert(bytes.into(), profile.clone());
                profile
            })
        };
        let fetches = Fetches::read(paths, &profile, goes_on)?;
        Ok(Survey { fetches, agents: options.agents.clone() })
    }

    /// The sites: those of folders by path, and then those of archives by URL.
    pub fn sites(&self) -> Result<impl Iterator<Item = Result<Site<'_>, Error>>, Error> {
        let site = |Fetch { name, outcome, status, final_url, date, file }| Site {
            name,
            outcome,
            status,
            final_url,
            date,
            profile: file,
            agents: &self.agents,
        };
        Ok(self.fetches.each()?.map(move |fetch| fetch.map(site)))
    }

    /// The sites, counted.
    pub fn summary(&self) -> Result<Summary, Error> {
        let summary = Summary::of(self.sites()?, &self.agents)?;
        let skipped_samples = self.fetches.samples.iter().cloned().collect();
        Ok(Summary { skipped: self.fetches.skipped, skipped_samples, ..summary })
    }
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("skipped", &self.fetches.skipped).finish_non_exhaustive()
    }
}
