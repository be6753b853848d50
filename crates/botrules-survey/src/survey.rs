//! Reads all first, and then follows each site's redirects.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use botrules::Agent;
use botrules_fetch::Trail;

use crate::ledger::{Entry, Ledger, Reply};
use crate::{Error, Options, Outcome, Site, Skipped, Summary, sources};

const SAMPLE_LIMIT: usize = 10;
const QUEUE: usize = 1024;

/// Sites that have been read. They are kept in a temporary file, so memory stays flat.
pub struct Survey {
    ledger: Ledger,
    agents: Vec<Agent>,
    skipped: u64,
    samples: BTreeSet<Skipped>,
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
        for path in paths {
            path.metadata().map_err(|cause| Error::Read { path: path.clone(), cause })?;
        }
        let (mut skipped, mut samples) = (0, BTreeSet::new());
        let ledger = thread::scope(|scope| {
            let (sender, found) = mpsc::sync_channel(QUEUE);
            scope.spawn(move || sources::read(paths, options, &|found| sender.send(found).ok()));
            Ledger::new(found.into_iter().filter_map(|found| {
                tick();
                let note = |skip| {
                    skipped += 1;
                    samples.insert(skip);
                    (samples.len() > SAMPLE_LIMIT).then(|| samples.pop_last());
                };
                found.map_err(note).ok()
            }))
        })?;
        Ok(Survey { ledger, agents: options.agents.clone(), skipped, samples })
    }

    /// The sites: those of folders by path, and then those of archives by URL.
    pub fn sites(&self) -> Result<impl Iterator<Item = Result<Site<'_>, Error>>, Error> {
        Ok(self.ledger.entries()?.filter_map(|entry| entry.and_then(|e| self.site(e)).transpose()))
    }

    /// The sites, counted.
    pub fn summary(&self) -> Result<Summary, Error> {
        let summary = Summary::of(self.sites()?, &self.agents)?;
        let skipped_samples = self.samples.iter().cloned().collect();
        Ok(Summary { skipped: self.skipped, skipped_samples, ..summary })
    }

    fn site(&self, mut entry: Entry) -> Result<Option<Site<'_>>, Error> {
        let Some(name) = entry.site.take() else { return Ok(None) };
        let (date, mut final_url, mut trail) = (entry.date.take(), None, Trail::default());
        let (outcome, profile) = loop {
            match entry.reply {
                Reply::File(profile) => break (Outcome::File, Some(profile)),
                Reply::Unavailable => break (Outcome::Unavailable, None),
                Reply::Unreachable => break (Outcome::Unreachable, None),
                Reply::Revisit => match self.ledger.original(&entry)? {
                    Some(original) => entry.reply = original.reply,
                    None => break (Outcome::Unresolved, None),
                },
                Reply::Redirect(to) => {
                    let from = final_url.clone().unwrap_or_else(|| format!("{name}/robots.txt"));
                    if trail.step(&from, entry.status.unwrap_or_default(), &to).is_err() {
                        break (Outcome::Unavailable, None);
                    }
                    match self.ledger.get(final_url.insert(to))? {
                        Some(next) => entry = next,
                        None => break (Outcome::Unresolved, None),
                    }
                }
            }
        };
        let (status, agents) = (entry.status, &self.agents[..]);
        Ok(Some(Site { name, outcome, status, final_url, date, profile, agents }))
    }
}

impl fmt::Debug for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Survey").field("skipped", &self.skipped).finish_non_exhaustive()
    }
}
