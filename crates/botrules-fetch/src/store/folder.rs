use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use botrules::{Origin, SIZE_LIMIT};

use super::{Lock, Store};
use crate::BoxFuture;

/// What a killed writer left behind is older than this.
const ABANDONED: Duration = Duration::from_hours(1);

/// A folder with a file for each origin, which several processes may use at once.
///
/// Nothing is ever evicted; a file that has not changed for two months can be deleted at any time.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Opens the folder, or makes it.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let folder = Folder(std::path::absolute(path)?.join("v1"));
        fs::create_dir_all(folder.drafts())?;
        for draft in fs::read_dir(folder.drafts())?.flatten() {
            let age = draft
                .metadata()
                .and_then(|about| about.modified())
                .ok()
                .and_then(|at| at.elapsed().ok());
            if age.is_some_and(|age| age > ABANDONED) {
                // Another process may have been quicker.
                let _ = fs::remove_file(draft.path());
            }
        }
        Ok(folder)
    }

    fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }

    /// Does blocking `work` on an origin's file. A hash names it, since a host may be too long to.
    fn with_file<T: Send + 'static>(
        &self,
        origin: &Origin,
        work: impl FnOnce(PathBuf) -> io::Result<T> + Send + 'static,
    ) -> BoxFuture<'static, io::Result<T>> {
        let name = sha1_smol::Sha1::from(origin.to_string()).digest().to_string();
        let path = self.0.join(&name[..2]).join(&name[2..]);
        Box::pin(async { tokio::task::spawn_blocking(|| work(path)).await? })
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

impl Store for Folder {
    fn load<'a>(&'a self, origin: &'a Origin) -> BoxFuture<'a, io::Result<Option<Vec<u8>>>> {
        self.with_file(origin, |path| match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            file => {
                let mut bytes = Vec::new();
                file?.take(4 * SIZE_LIMIT as u64).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        })
    }

    /// Renaming is atomic. There is no sync: what a power cut damages, the checksum shows.
    fn save<'a>(&'a self, origin: &'a Origin, record: &'a [u8]) -> BoxFuture<'a, io::Result<()>> {
        let (drafts, record) = (self.drafts(), record.to_vec());
        self.with_file(origin, move |path| {
            make_parent(&path)?;
            fs::create_dir_all(&drafts)?;
            // With the usual permissions rather than the owner's alone, for other users' crawlers.
            let mut draft =
                tempfile::Builder::new().make_in(drafts, |path| File::create_new(path))?;
            draft.write_all(&record)?;
            draft.persist(path).map(drop).map_err(Into::into)
        })
    }

    /// The system ends a dead process's lock.
    fn lock<'a>(
        &'a self,
        origin: &'a Origin,
        _: Duration,
    ) -> BoxFuture<'a, io::Result<Option<Lock>>> {
        self.with_file(origin, |path| {
            let path = path.with_extension("lock");
            make_parent(&path)?;
            let file = File::create(&path)?;
            match file.try_lock() {
                Ok(()) => Ok(Some(Box::new(Held { path, _file: file }) as Lock)),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error),
            }
        })
    }
}

struct Held {
    path: PathBuf,
    _file: File,
}

/// Whoever still gets the removed file's lock finds the new record, and does not fetch.
impl Drop for Held {
    fn drop(&mut self) {
        // A file that stays does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
