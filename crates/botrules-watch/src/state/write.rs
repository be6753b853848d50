//! What a watcher writes.

use std::collections::HashMap;
use std::iter::zip;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, params};

use super::{Json, State};
use crate::look::{Served, digest};
use crate::record::{Digest, Outage, Record};
use crate::{Channel, Error, Event, Kind, Site};

/// A site in the state.
pub(crate) struct Entry {
    pub id: i64,
    pub record: Record,
}

/// All that one round has to store of one site.
pub(crate) struct Update {
    pub time: Timestamp,
    pub record: Record,
    /// The file that was current before.
    pub previous: Option<Digest>,
    pub files: Vec<Served>,
    pub version: Option<(Served, Kind)>,
    pub events: Vec<Event>,
}

impl State {
    /// Makes `sites` the ones that are watched, and gives the entry of each. If they are the same as
    /// before, nothing is written.
    pub(crate) fn enrol(&self, sites: &[Site], left_out: usize) -> Result<Vec<Entry>, Error> {
        self.with(|db| {
            let change = db.transaction()?;
            let mut known: HashMap<String, (i64, String, bool, Json<Record>)> = change
                .prepare("SELECT origin, id, name, is_watched, record FROM sites")?
                .query_map([], |it| {
                    Ok((it.get(0)?, (it.get(1)?, it.get(2)?, it.get(3)?, it.get(4)?)))
                })?
                .collect::<Result<_, _>>()?;
            let mut entries = Vec::with_capacity(sites.len());
            for site in sites {
                let origin = site.origin.to_string();
                let Some((id, name, is_watched, Json(record))) = known.remove(&origin) else {
                    change
                        .prepare_cached("INSERT INTO sites VALUES (NULL, ?, ?, 1, '{}')")?
                        .execute([&origin, &site.name])?;
                    entries
                        .push(Entry { id: change.last_insert_rowid(), record: Record::default() });
                    continue;
                };
                if !is_watched || name != site.name {
                    let update = "UPDATE sites SET name = ?, is_watched = 1 WHERE id = ?";
                    change.execute(update, params![site.name, id])?;
                }
                entries.push(Entry { id, record });
            }
            for (id, ..) in known.into_values().filter(|(_, _, is_watched, _)| *is_watched) {
                change.execute("UPDATE sites SET is_watched = 0 WHERE id = ?", [id])?;
            }
            change.execute(
                "UPDATE watcher SET left_out = ?1 WHERE left_out != ?1",
                [left_out as i64],
            )?;
            change.commit().map(|()| entries)
        })
    }

    /// Stores the update of each site, with a pending alert for each of its channels that wants one.
    pub(crate) fn store(
        &self,
        updates: Vec<(i64, &mut Update, Vec<&Channel>)>,
    ) -> Result<(), Error> {
        self.with(|db| {
            let change = db.transaction()?;
            for (site, Update { time, record, previous, files, version, events }, channels) in
                updates
            {
                for file in files.iter().filter(|file| !file.is_absent()) {
                    add_file(&change, file, previous.as_deref())?;
                }
                if let Some((Served { status, digest, .. }, kind)) = version {
                    let (number, seen) = (record.versions as i64, time.as_second());
                    change
                        .prepare_cached("INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?)")?
                        .execute(params![site, number, seen, *status, *digest, kind.name()])?;
                }
                change
                    .prepare_cached("UPDATE sites SET record = ? WHERE id = ?")?
                    .execute(params![Json(&*record), site])?;
                events
                    .iter_mut()
                    .try_for_each(|it| add_event(&change, Some(site), it, &channels))?;
            }
            change.commit()
        })
    }

    pub(crate) fn store_own(
        &self,
        outage: Option<&Outage>,
        event: Option<&mut Event>,
        channels: &[&Channel],
    ) -> Result<(), Error> {
        self.with(|db| {
            let change = db.transaction()?;
            change.execute("UPDATE watcher SET outage = ?", [outage.map(Json)])?;
            event.into_iter().try_for_each(|it| add_event(&change, None, it, channels))?;
            change.commit()
        })
    }

    pub(crate) fn end_round(&self, time: Timestamp) -> Result<(), Error> {
        self.with(|db| {
            db.execute("UPDATE watcher SET last_round = ?", [time.as_second()]).map(drop)
        })
    }

    /// Gives up on all alerts that wait, and says how many they were. Their events stay.
    pub fn drop_pending(&self) -> Result<usize, Error> {
        self.with(|db| db.execute("DELETE FROM outbox", []))
    }

    /// Strikes the alerts of `channel` up to that for the event with the number `last`.
    pub(crate) fn delivered(&self, channel: &str, last: i64) -> Result<(), Error> {
        let strike = "DELETE FROM outbox WHERE channel = ? AND event <= ?";
        self.with(|db| db.execute(strike, params![channel, last]).map(drop))
    }
}

/// A file with the time in a comment is new in each round. Of that, only the changed part is kept.
fn add_file(change: &Transaction<'_>, file: &Served, like: Option<&str>) -> rusqlite::Result<()> {
    let query = "SELECT sha256, bytes FROM files \
                 WHERE sha256 = (SELECT coalesce(base, sha256) FROM files WHERE sha256 = ?)";
    let base: Option<(Digest, Vec<u8>)> =
        change.prepare_cached(query)?.query_row([like], |row| row.try_into()).optional()?;
    let bytes = file.robots.as_bytes();
    let shared = base.filter(|(name, base)| digest(base) == *name).map(|(name, base)| {
        let head = zip(bytes, &base).take_while(|(a, b)| a == b).count();
        let ends = zip(bytes[head..].iter().rev(), base[head..].iter().rev());
        (Some(name), head, ends.take_while(|(a, b)| a == b).count())
    });
    let (base, head, tail) =
        shared.filter(|(_, head, tail)| head + tail > bytes.len() / 2).unwrap_or_default();
    let own = &bytes[head..bytes.len() - tail];
    change
        .prepare_cached("INSERT OR IGNORE INTO files VALUES (?, ?, ?, ?, ?)")?
        .execute(params![file.digest, own, base, head as i64, tail as i64])
        .map(drop)
}

fn add_event(
    change: &Transaction<'_>,
    site: Option<i64>,
    event: &mut Event,
    channels: &[&Channel],
) -> rusqlite::Result<()> {
    let (salt, number): (String, i64) = change
        .prepare_cached("SELECT salt, (SELECT coalesce(max(id), 0) + 1 FROM events) FROM watcher")?
        .query_row([], |row| row.try_into())?;
    // With the time in it, a state that is restored from a backup does not use an id twice.
    event.id = format!("evt_{salt}_{}_{number}", event.time.as_second());
    change.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?.execute(params![
        number,
        site,
        event.kind.name(),
        Json(&*event)
    ])?;
    for channel in channels.iter().filter(|channel| channel.wants(event)) {
        change
            .prepare_cached("INSERT INTO outbox VALUES (?, ?)")?
            .execute(params![channel.name(), number])?;
    }
    Ok(())
}
