//! The one SQLite file with all history. Each change to it is one transaction, so a kill or a full disk
//! leaves it as it was before.

mod read;
mod write;

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

pub(crate) use self::read::Watched;
pub(crate) use self::write::{Entry, Update};
use crate::Error;

/// "botr", by which a state is told from other databases.
const APPLICATION_ID: u32 = 0x626F_7472;
/// Each step leads from one version of the format to the next. A released step never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// Readers and the writer wait so long for each other.
const PATIENCE: Duration = Duration::from_secs(30);

/// The history of all sites, and the alerts that are pending.
#[derive(Debug)]
pub struct State {
    path: PathBuf,
    connection: Mutex<Connection>,
    /// It is closed after the connection, since closing a file drops the locks that SQLite has on it.
    _lock: Option<File>,
}

impl State {
    /// Opens the state for a watcher, or makes it. Only one watcher can have it at a time.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = || path.display().to_string();
        let lock = lock(path).map_err(|cause| match cause {
            TryLockError::WouldBlock => Error::InUse { path: name() },
            TryLockError::Error(cause) => {
                Error::Unusable { path: name(), cause: cause.to_string() }
            }
        })?;
        let state = State { _lock: Some(lock), ..State::connect(path)? };
        let version = state.version()?;
        let verdict: String =
            state.with(|db| db.query_row("PRAGMA quick_check(1)", [], |it| it.get(0)))?;
        if verdict != "ok" {
            return Err(Error::Damaged { path: name(), cause: verdict.replace('\n', " ") });
        }
        if version < MIGRATIONS.len() {
            state.with(|db| {
                let change = db.transaction()?;
                MIGRATIONS[version..].iter().try_for_each(|step| change.execute_batch(step))?;
                change.pragma_update(None, "application_id", APPLICATION_ID)?;
                change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
                change.commit()
            })?;
        }
        Ok(state)
    }

    /// Opens an existing state for reading, whether or not a watcher has it.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let missing = || Error::NoState { path: path.display().to_string() };
        let state = if path.exists() { State::connect(path)? } else { return Err(missing()) };
        if state.version()? == 0 { Err(missing()) } else { Ok(state) }
    }

    /// A reader may write too, as it must to undo the half-done transaction of a killed watcher.
    fn connect(path: &Path) -> Result<Self, Error> {
        let connect = || {
            // In an absolute path, a name such as `:memory:` has no special meaning.
            let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
            let connection = Connection::open_with_flags(whole, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            connection.busy_timeout(PATIENCE).map(|()| Mutex::new(connection))
        };
        let connection = connect().map_err(|cause| error(path, &cause))?;
        Ok(State { path: path.into(), connection, _lock: None })
    }

    /// The version of its format, which is 0 for an empty file.
    fn version(&self) -> Result<usize, Error> {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) \
                     FROM pragma_application_id, pragma_user_version";
        let (id, version, tables): (i64, i64, i64) =
            self.with(|db| db.query_row(query, [], |row| row.try_into()))?;
        let path = self.path.display().to_string();
        match (id == i64::from(APPLICATION_ID), u32::try_from(version)) {
            (false, Ok(0)) if tables == 0 => Ok(0),
            (true, Ok(version)) if version as usize <= MIGRATIONS.len() => Ok(version as usize),
            (true, Ok(version)) => Err(Error::LaterState { path, version }),
            _ => Err(Error::NotState { path }),
        }
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|cause| error(&self.path, &cause))
    }
}

/// The system lifts this lock when the process ends, however it ends.
fn lock(path: &Path) -> Result<File, TryLockError> {
    let open = |path: &Path| {
        File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(TryLockError::Error)
    };
    let mut file = open(path)?;
    // Elsewhere, a lock on the file itself would stand in the way of SQLite's.
    if !cfg!(target_os = "linux") {
        file =
            open(&path.canonicalize().map_err(TryLockError::Error)?.with_added_extension("lock"))?;
    }
    file.try_lock().map(|()| file)
}

fn error(path: &Path, cause: &rusqlite::Error) -> Error {
    let path = path.display().to_string();
    match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Error::Full { path },
        Some(ErrorCode::NotADatabase) => Error::NotState { path },
        // Without a code, a row is missing or holds what it should not.
        Some(ErrorCode::DatabaseCorrupt) | None => {
            Error::Damaged { path, cause: cause.to_string() }
        }
        Some(_) => Error::Unusable { path, cause: cause.to_string() },
    }
}

/// A value that is stored as JSON.
struct Json<T>(T);

impl<T: serde::Serialize> rusqlite::ToSql for Json<T> {
    fn to_sql(&self, to: rusqlite::types::Assign<'_>) -> rusqlite::Result<()> {
        let json = serde_json::to_string(&self.0);
        json.map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?.to_sql(to)
    }
}

impl<T: serde::de::DeserializeOwned> rusqlite::types::FromSql for Json<T> {
    fn column_result(value: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?)
            .map(Json)
            .map_err(rusqlite::types::FromSqlError::other)
    }
}
