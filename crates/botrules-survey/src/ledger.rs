//! The latest answer for each URL, in a temporary file.
//!
//! Common Crawl files a redirect and its target in different archives, so no site is settled before
//! all are read. On disk, that takes no more memory for many sites than for few.

use std::io;
use std::marker::PhantomData;

use redb::backends::FileBackend;
use redb::{Database, ReadOnlyTable, ReadableDatabase, ReadableTable, TableDefinition};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

const ENTRIES: TableDefinition<'_, &str, &[u8]> = TableDefinition::new("entries");
/// The files that revisits may refer to, by the hash of each of their names.
const PAYLOADS: TableDefinition<'_, u64, &[u8]> = TableDefinition::new("payloads");
const CACHE: usize = 16 << 20;

/// What is kept of a file.
pub trait Kept: Serialize + DeserializeOwned + Send {}

impl<F: Serialize + DeserializeOwned + Send> Kept for F {}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry<F> {
    /// The name of the site whose fetch starts here, unless only a redirect can lead here.
    pub site: Option<String>,
    pub date: Option<String>,
    pub status: Option<u16>,
    pub reply: Reply<F>,
    /// The hashes of [`Capture::payload_names`](crate::warc::Capture::payload_names).
    pub payload_names: Vec<u64>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply<F> {
    File(F),
    Unavailable,
    Unreachable,
    Redirect(String),
    Revisit,
}

impl<F> Entry<F> {
    /// Of two answers in one second, the one that says more wins.
    fn rank(&self) -> (Option<&str>, bool, bool) {
        let is_final = !matches!(self.reply, Reply::Redirect(_));
        (self.date.as_deref(), is_final, matches!(self.reply, Reply::File(_)))
    }
}

pub(crate) struct Ledger<F> {
    table: ReadOnlyTable<&'static str, &'static [u8]>,
    payloads: ReadOnlyTable<u64, &'static [u8]>,
    _database: Database,
    kept: PhantomData<F>,
}

impl<F: Kept> Ledger<F> {
    pub fn new(entries: impl Iterator<Item = (String, Entry<F>)>) -> Result<Self, Error> {
        let file = tempfile::tempfile().map_err(Error::Scratch)?;
        let database = Database::builder()
            .set_cache_size(CACHE)
            .create_with_backend(FileBackend::new(file))
            .map_err(fault)?;
        let writing = database.begin_write().map_err(fault)?;
        let mut table = writing.open_table(ENTRIES).map_err(fault)?;
        let mut payloads = writing.open_table(PAYLOADS).map_err(fault)?;
        let mut keep_payload = |bytes: &[u8]| {
            let entry = decode::<F>(bytes)?;
            let mut names =
                entry.payload_names.iter().filter(|_| matches!(entry.reply, Reply::File(_)));
            names.try_for_each(|name| payloads.insert(name, bytes).map(drop).map_err(fault))
        };
        let mut has_revisit = false;
        for (key, entry) in entries {
            has_revisit |= matches!(entry.reply, Reply::Revisit);
            let new = postcard::to_stdvec(&entry).map_err(fault)?;
            let old = table.insert(&*key, &*new).map_err(fault)?.map(|old| old.value().to_vec());
            let Some(old) = old else { continue };
            // The bytes break ties, so that the order of reading never shows.
            let is_old_kept = (decode::<F>(&old)?.rank(), &old) > (entry.rank(), &new);
            if is_old_kept {
                table.insert(&*key, &*old).map_err(fault)?;
            }
            keep_payload(if is_old_kept { &new } else { &old })?;
        }
        // Most surveys have no revisit, and are spared a second copy of each entry.
        if has_revisit {
            for pair in table.iter().map_err(fault)? {
                keep_payload(pair.map_err(fault)?.1.value())?;
            }
        }
        drop((table, payloads));
        writing.commit().map_err(fault)?;
        let reading = database.begin_read().map_err(fault)?;
        let table = reading.open_table(ENTRIES).map_err(fault)?;
        let payloads = reading.open_table(PAYLOADS).map_err(fault)?;
        Ok(Ledger { table, payloads, _database: database, kept: PhantomData })
    }

    /// The file that a revisit refers to, if an archive has it.
    pub fn original(&self, revisit: &Entry<F>) -> Result<Option<Entry<F>>, Error> {
        let mut found = revisit.payload_names.iter().map(|name| self.payloads.get(name));
        let found = found.find_map(Result::transpose).transpose().map_err(fault)?;
        found.map(|bytes| decode(bytes.value())).transpose()
    }

    pub fn get(&self, key: &str) -> Result<Option<Entry<F>>, Error> {
        self.table.get(key).map_err(fault)?.map(|bytes| decode(bytes.value())).transpose()
    }

    /// In the order of their keys.
    pub fn entries(&self) -> Result<impl Iterator<Item = Result<Entry<F>, Error>>, Error> {
        Ok(self.table.iter().map_err(fault)?.map(|pair| decode(pair.map_err(fault)?.1.value())))
    }
}

fn decode<F: Kept>(bytes: &[u8]) -> Result<Entry<F>, Error> {
    postcard::from_bytes(bytes).map_err(fault)
}

fn fault(cause: impl std::fmt::Display) -> Error {
    Error::Scratch(io::Error::other(cause.to_string()))
}
