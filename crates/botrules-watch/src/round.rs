//! One round over all sites.

use std::time::Duration;

use botrules_fetch::Fetcher;
use botrules_report::{Language, Text, text};
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::Serialize;

use crate::judge::Judge;
use crate::look::{Look, Trouble, look};
use crate::record::Outage;
use crate::state::{Entry, Update};
use crate::tell::{self, News};
use crate::{Channel, Error, Event, Health, Kind, Rank, Site, Sites, State};

/// So many sites are stored in one transaction. That bounds both the memory and the waits for the disk.
const BATCH: usize = 250;

/// How sites are watched.
#[derive(Clone, Debug)]
pub struct Options {
    /// How many rounds in a row must fail before that is told.
    pub failures: u32,
    /// The time before the fetch that confirms a change.
    pub confirm_after: Duration,
    /// How many sites are fetched at once.
    pub concurrency: usize,
    /// The language of what is about no site.
    pub language: Language,
}

/// What a round has found.
#[derive(Debug, Default, Serialize)]
pub struct Round {
    /// In the order in which they were stored.
    pub events: Vec<Event>,
    /// How many sites are watched.
    pub sites: usize,
    /// Those with which something is wrong, or that could not be checked.
    pub troubled: Vec<SiteHealth>,
}

/// How one site is doing.
#[derive(Debug, Serialize)]
pub struct SiteHealth {
    /// Its name, or else its origin.
    pub site: String,
    /// In a word.
    pub health: Health,
    /// What is wrong or unchecked.
    pub remarks: Vec<String>,
}

/// Checks sites, and stores what it finds.
pub struct Watcher<'a> {
    /// For the sites.
    pub fetcher: &'a Fetcher,
    /// What to check, and whom to tell.
    pub sites: &'a Sites,
    /// Where the history is.
    pub state: &'a State,
    /// How.
    pub options: Options,
}

/// A round while it is under way.
struct Work<'a> {
    watcher: &'a Watcher<'a>,
    now: Timestamp,
    entries: Vec<Entry>,
    updates: Vec<(usize, Update)>,
    events: Vec<Event>,
}

impl Watcher<'_> {
    /// Checks each site, as of `now`.
    pub async fn round(&self, now: Timestamp) -> Result<Round, Error> {
        let (sites, now) =
            (&self.sites.sites, Timestamp::from_second(now.as_second()).unwrap_or(now));
        let entries = self.state.enrol(sites)?;
        let records = Vec::from_iter(entries.iter().map(|entry| entry.record.clone()));
        let look_at = |places: Vec<usize>| {
            let records = &records;
            let looks = stream::iter(places).map(move |place| async move {
                (place, look(self.fetcher, &sites[place], &records[place]).await)
            });
            looks.buffer_unordered(self.options.concurrency.max(1))
        };
        let mut work =
            Work { watcher: self, now, entries, updates: Vec::new(), events: Vec::new() };
        let (mut doubtful, mut unconnected) = (std::collections::BTreeMap::new(), Vec::new());
        let mut looks = look_at((0..sites.len()).collect());
        while let Some((place, look)) = looks.next().await {
            if matches!(look.file, Err((Trouble::Unconnected | Trouble::Local, _))) {
                unconnected.push((place, look));
            } else if work.judge(place).has_doubts(&look)? {
                doubtful.insert(place, look);
            } else {
                work.take(place, &look, None)?;
            }
        }
        let is_network_down = sites.len() > 1 && unconnected.len() == sites.len();
        let cause =
            unconnected.first().and_then(|(_, look)| Some(look.file.as_ref().err()?.1.clone()));
        work.network(cause.filter(|_| is_network_down))?;
        for (place, look) in unconnected.iter().filter(|_| !is_network_down) {
            work.take(*place, look, None)?;
        }
        work.store()?;

        if !doubtful.is_empty() {
            tokio::time::sleep(self.options.confirm_after).await;
            let mut looks = look_at(doubtful.keys().copied().collect());
            while let Some((place, second)) = looks.next().await {
                if let Some(first) = doubtful.remove(&place) {
                    work.take(place, &first, Some(&second))?;
                }
            }
            work.store()?;
        }
        self.state.end_round(now)?;
        let health = |(site, Entry { record, .. }): (&Site, &Entry)| {
            let health = record.health(is_network_down);
            (health != Health::Ok).then(|| SiteHealth {
                site: site.name.clone(),
                health,
                remarks: record.remarks(),
            })
        };
        let troubled = sites.iter().zip(&work.entries).filter_map(health).collect();
        Ok(Round { events: work.events, sites: sites.len(), troubled })
    }
}

impl Work<'_> {
    fn judge(&self, place: usize) -> Judge<'_> {
        let Watcher { state, sites, .. } = self.watcher;
        Judge::new(state, &sites.sites[place], &self.entries[place].record, self.now)
    }

    fn take(&mut self, place: usize, first: &Look, second: Option<&Look>) -> Result<(), Error> {
        let update = self.judge(place).judge(first, second, self.watcher.options.failures)?;
        if update.record != self.entries[place].record || !update.events.is_empty() {
            self.updates.push((place, update));
        }
        if self.updates.len() >= BATCH { self.store() } else { Ok(()) }
    }

    fn store(&mut self) -> Result<(), Error> {
        let Sites { sites, channels, .. } = self.watcher.sites;
        // The worst is told first, and is not held up by a channel's limit on its rate.
        self.updates.sort_by_key(|(place, update)| {
            (std::cmp::Reverse(update.events.iter().map(|it| it.rank).max()), *place)
        });
        let updates = self.updates.iter_mut().map(|(place, update)| {
            let hearers = channels.iter().filter(|it| sites[*place].is_told_through(it));
            (self.entries[*place].id, update, Vec::from_iter(hearers))
        });
        self.watcher.state.store(updates.collect())?;
        for (place, Update { record, events, .. }) in self.updates.drain(..) {
            self.entries[place].record = record;
            self.events.extend(events);
        }
        Ok(())
    }

    /// Keeps track of our own network, which is down if there is a `cause`. No other host is asked.
    fn network(&mut self, cause: Option<Text>) -> Result<(), Error> {
        let Watcher { state, sites, options, .. } = self.watcher;
        let before = state.network()?;
        let mut outage = before.clone();
        let news = match cause {
            Some(cause) => {
                let said = tell::cut(&cause.plain(options.language), 400);
                let count = sites.sites.len();
                Outage::count(&mut outage, self.now, said, (options.failures, Rank::High)).map(
                    |_| News {
                        details: vec![text!("watch-event.network-means")],
                        ..News::new(
                            Kind::Failing,
                            Rank::High,
                            text!("watch-event.network-down", count, cause),
                        )
                    },
                )
            }
            None => (outage.take().and_then(|it| it.told))
                .map(|rank| News::new(Kind::Recovered, rank, text!("watch-event.network-up"))),
        };
        if outage != before {
            let mut event = news.map(|it| it.event(["*", "botrules"], options.language, self.now));
            let channels = Vec::<&Channel>::from_iter(&sites.channels);
            state.store_network(outage.as_ref(), event.as_mut(), &channels)?;
            self.events.extend(event);
        }
        Ok(())
    }
}
