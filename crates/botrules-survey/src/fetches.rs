//! Reads all first, and then follows each site's redirects.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{io, iter, thread};

use botrules_fetch::Trail;

use crate::ledger::{Entry, Kept, Ledger, Reply};
use crate::sources::{self, Keep};
use crate::{Error, Outcome, Skipped};

const SAMPLE_LIMIT: usize = 10;
const QUEUE: usize = 1024;
/// How long the queue is left to fill. To wake its reader for each entry took a fifth of the time.
const NAP: Duration = Duration::from_millis(1);

/// The fetches of robots.txt in files and archives, with an `F` for each file.
pub struct Fetches<F> {
    ledger: Ledger<F>,
    /// How many records and files could not be read.
    pub skipped: u64,
    /// Ten of those.
    pub samples: BTreeSet<Skipped>,
}

/// How one site's fetch ended.
#[derive(Clone, Debug)]
pub struct Fetch<F> {
    /// The origin, or the path of a file in a folder.
    pub name: String,
    /// How it ended.
    pub outcome: Outcome,
    /// The status of the last answer; `None` for a file in a folder.
    pub status: Option<u16>,
    /// Where it ended, if it was redirected.
    pub final_url: Option<String>,
    /// When it began.
    pub date: Option<String>,
    /// What was kept of its file.
    pub file: Option<F>,
}

impl<F: Kept> Fetches<F> {
    /// As [`Survey::read`](crate::Survey::read). It ends early once `tick` returns `false`.
    pub fn read(
        paths: &[PathBuf],
        keep: Keep<'_, F>,
        mut tick: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        for path in paths {
            path.metadata().map_err(|cause| Error::Read { path: path.clone(), cause })?;
        }
        // The threads of the global pool would be missing in a process that is forked later.
        let pool = rayon::ThreadPoolBuilder::new().build();
        let pool = pool.map_err(|cause| Error::Scratch(io::Error::other(cause)))?;
        let (mut skipped, mut samples) = (0, BTreeSet::new());
        let ledger = thread::scope(|scope| {
            let (sender, found) = mpsc::sync_channel(QUEUE);
            scope.spawn(move || {
                pool.install(|| sources::read(paths, keep, &|it| sender.send(it).ok()));
            });
            let next = || {
                let later = |_| {
                    thread::sleep(NAP);
                    found.recv()
                };
                found.try_recv().or_else(later).ok()
            };
            Ledger::new(iter::from_fn(next).take_while(|_| tick()).filter_map(|found| {
                let note = |skip| {
                    skipped += 1;
                    samples.insert(skip);
                    (samples.len() > SAMPLE_LIMIT).then(|| samples.pop_last());
                };
                found.map_err(note).ok()
            }))
        })?;
        Ok(Fetches { ledger, skipped, samples })
    }

    /// Those of folders by path, and then those of archives by URL.
    pub fn each(&self) -> Result<impl Iterator<Item = Result<Fetch<F>, Error>>, Error> {
        Ok(self
            .ledger
            .entries()?
            .filter_map(|entry| entry.and_then(|it| self.follow(it)).transpose()))
    }

    fn follow(&self, mut entry: Entry<F>) -> Result<Option<Fetch<F>>, Error> {
        let Some(name) = entry.site.take() else { return Ok(None) };
        let (date, mut final_url, mut trail) = (entry.date.take(), None, Trail::default());
        let (outcome, file) = loop {
            match entry.reply {
                Reply::File(file) => break (Outcome::File, Some(file)),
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
        Ok(Some(Fetch { name, outcome, status: entry.status, final_url, date, file }))
    }
}
