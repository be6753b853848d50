//! What is read from the state.

use botrules::Robots;
use jiff::Timestamp;
use rusqlite::{Params, Row, params};

use super::{Json, State};
use crate::look::{Served, digest};
use crate::record::{Outage, Record};
use crate::{Error, Event, Version};

/// A site that is watched, or once was.
pub(crate) struct Watched {
    pub id: i64,
    pub origin: String,
    pub name: String,
    pub is_watched: bool,
    pub record: Record,
}

impl State {
    fn rows<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.with(|db| db.prepare_cached(query)?.query_map(parameters, read)?.collect())
    }

    /// The file with this digest, which is checked, since SQLite does not notice a changed byte.
    pub(crate) fn file(&self, wanted: &str) -> Result<Served, Error> {
        if wanted.is_empty() {
            return Ok(Served { status: 404, robots: Robots::parse(""), digest: String::new() });
        }
        let query = "SELECT own.bytes, base.bytes, own.head, own.tail \
                     FROM files own LEFT JOIN files base ON base.sha256 = own.base WHERE own.sha256 = ?";
        let whole = |(own, base, head, tail): (Vec<u8>, Option<Vec<u8>>, u32, u32)| {
            let base = base.unwrap_or_default();
            let end = base.get(base.len().checked_sub(tail as usize)?..)?;
            Some([base.get(..head as usize)?, &own, end].concat())
        };
        let found = self.rows(query, [wanted], |row| row.try_into())?;
        let bytes =
            found.into_iter().filter_map(whole).find(|bytes: &Vec<u8>| digest(bytes) == wanted);
        let bytes = bytes.ok_or_else(|| Error::Damaged {
            path: self.path.display().to_string(),
            cause: format!("the text {wanted:.12} is missing or altered"),
        })?;
        Ok(Served { status: 200, robots: Robots::parse(bytes), digest: wanted.to_owned() })
    }

    pub(crate) fn sites(&self) -> Result<Vec<Watched>, Error> {
        self.rows(
            "SELECT id, origin, name, is_watched, record FROM sites ORDER BY name",
            [],
            |row| {
                let (id, origin, name, is_watched, Json(record)) = row.try_into()?;
                Ok(Watched { id, origin, name, is_watched, record })
            },
        )
    }

    pub(crate) fn network(&self) -> Result<Option<Outage>, Error> {
        let outage: Option<Json<_>> =
            self.with(|db| db.query_row("SELECT outage FROM watcher", [], |row| row.get(0)))?;
        Ok(outage.map(|Json(outage)| outage))
    }

    pub(crate) fn left_out(&self) -> Result<usize, Error> {
        let count: u32 =
            self.with(|db| db.query_row("SELECT left_out FROM watcher", [], |row| row.get(0)))?;
        Ok(count as usize)
    }

    /// The latest alerts of all sites, the newest first.
    pub(crate) fn latest_alerts(&self, most: u32) -> Result<Vec<Event>, Error> {
        let query =
            "SELECT json FROM events WHERE kind NOT IN ('new', 'edited') ORDER BY id DESC LIMIT ?";
        self.rows(query, [most], |row| row.get(0).map(|Json(event)| event))
    }

    pub(crate) fn last_round(&self) -> Result<Option<Timestamp>, Error> {
        let time: Option<i64> =
            self.with(|db| db.query_row("SELECT last_round FROM watcher", [], |row| row.get(0)))?;
        Ok(time.and_then(|it| Timestamp::from_second(it).ok()))
    }

    /// A site's versions, the oldest first, as yet without their summaries.
    pub(crate) fn versions(&self, site: i64) -> Result<Vec<Version>, Error> {
        let query = "SELECT number, seen, status, kind, sha256, head + length(bytes) + tail \
                     FROM versions LEFT JOIN files USING (sha256) WHERE site = ? ORDER BY number";
        self.rows(query, [site], |row| {
            let (number, seen, status, kind, sha256, bytes): (u32, i64, _, _, String, Option<u32>) =
                row.try_into()?;
            let (seen, sha256) = (Timestamp::from_second(seen).unwrap_or_default(), Some(sha256));
            let sha256 = sha256.filter(|it| !it.is_empty());
            Ok(Version { number: number.into(), seen, status, kind, sha256, bytes, summary: None })
        })
    }

    /// The latest events of a site, or of our own network, the newest first. At most `edits` are `edited`,
    /// and at most `others` are not.
    pub(crate) fn events(
        &self,
        site: Option<i64>,
        [edits, others]: [i64; 2],
    ) -> Result<Vec<Event>, Error> {
        let query = "SELECT json FROM events WHERE id IN (
                SELECT id FROM (SELECT id FROM events WHERE site IS ?1 AND kind = 'edited' ORDER BY id DESC LIMIT ?2)
                UNION ALL
                SELECT id FROM (SELECT id FROM events WHERE site IS ?1 AND kind != 'edited' ORDER BY id DESC LIMIT ?3)
            ) ORDER BY id DESC";
        self.rows(query, params![site, edits, others], |row| row.get(0).map(|Json(event)| event))
    }

    pub(crate) fn event_counts(&self) -> Result<Vec<(String, u32)>, Error> {
        self.rows("SELECT kind, count(*) FROM events GROUP BY kind", [], |row| row.try_into())
    }

    /// How many alerts wait, by their channel's name.
    pub(crate) fn pending_counts(&self) -> Result<Vec<(String, u32)>, Error> {
        self.rows("SELECT channel, count(*) FROM outbox GROUP BY channel", [], |row| row.try_into())
    }

    /// The oldest alerts that wait for `channel`, each with its event's number.
    pub(crate) fn pending(&self, channel: &str, most: u32) -> Result<Vec<(i64, Event)>, Error> {
        let query = "SELECT id, json FROM outbox JOIN events ON id = event WHERE channel = ? \
                     ORDER BY event LIMIT ?";
        self.rows(query, params![channel, most], |row| {
            Ok((row.get(0)?, row.get::<_, Json<Event>>(1)?.0))
        })
    }
}
