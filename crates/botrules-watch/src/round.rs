//! One round over all sites.

use std::collections::HashSet;
use std::time::Duration;

use botrules_fetch::Fetcher;
use botrules_report::{Language, Text, text};
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::judge::Judge;
use crate::look::{Look, look};
use crate::record::Outage;
use crate::state::{Entry, Update};
use crate::tell::{self, News};
use crate::{Error, Event, Health, Kind, Rank, Site, Sites, State};

/// So many sites are stored in one transaction. That bounds both the memory and the waits for the disk.
const BATCH: usize = 250;
/// An alert waits so long for worse ones, which then go first.
const GATHERING: Duration = Duration::from_secs(1);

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
    /// What has kept a site from being judged. The others are.
    #[serde(skip)]
    pub damage: Option<Error>,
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
    /// When they must be stored, because one of them alerts.
    due: Option<Instant>,
    is_network_down: bool,
    round: Round,
}

impl Watcher<'_> {
    /// Checks each site, as of `now`.
    pub async fn round(&self, now: Timestamp) -> Result<Round, Error> {
        let (sites, now) =
            (&self.sites.sites, Timestamp::from_second(now.as_second()).unwrap_or(now));
        let events = Vec::from_iter(self.tell_of_dropped_sites(now)?);
        let mut work = Work {
            watcher: self,
            now,
            entries: self.state.enrol(sites, self.sites.left_out)?,
            updates: Vec::new(),
            due: None,
            is_network_down: false,
            round: Round { events, sites: sites.len(), ..Round::default() },
        };
        work.look_at_all().await?;
        work.store()?;
        if work.round.damage.is_none() {
            self.state.end_round(now)?;
        }
        let health = |(site, Entry { record, .. }): (&Site, &Entry)| {
            let health = record.health(work.is_network_down);
            (health != Health::Ok).then(|| SiteHealth {
                site: site.name.clone(),
                health,
                remarks: record.remarks(),
            })
        };
        let troubled = sites.iter().zip(&work.entries).filter_map(health).collect();
        Ok(Round { troubled, ..work.round })
    }

    /// Alerts if sites that were watched are missing from a list that has faults.
    fn tell_of_dropped_sites(&self, now: Timestamp) -> Result<Option<Event>, Error> {
        if self.sites.left_out <= self.state.left_out()? {
            return Ok(None);
        }
        let listed =
            HashSet::<_>::from_iter(self.sites.sites.iter().map(|it| it.origin.to_string()));
        let mut dropped = self.state.sites()?;
        dropped.retain(|it| it.is_watched && !listed.contains(&it.origin));
        if dropped.is_empty() {
            return Ok(None);
        }
        let sites = Text::list(dropped.iter().map(|it| &it.name), 3);
        let news = News::new(Kind::Failing, Rank::High, text!("watch-event.dropped", sites));
        self.tell_all(self.state.network()?.as_ref(), Some(news), now)
    }

    /// Stores the state of our own network, and news that are about no single site.
    fn tell_all(
        &self,
        outage: Option<&Outage>,
        news: Option<News>,
        now: Timestamp,
    ) -> Result<Option<Event>, Error> {
        let mut event = news.map(|it| it.own_event(self.options.language, now));
        self.state.store_own(outage, event.as_mut(), &Vec::from_iter(&self.sites.channels))?;
        Ok(event)
    }
}

impl Work<'_> {
    /// Each site that seems changed gets its second look in its own time, whatever the others take.
    async fn look_at_all(&mut self) -> Result<(), Error> {
        let Watcher { fetcher, sites: Sites { sites, .. }, options, .. } = self.watcher;
        let at_once = options.concurrency.max(1);
        let firsts = stream::iter(sites.iter().enumerate())
            .map(async |(place, site)| (place, look(fetcher, site).await));
        let (doubts, mut doubtful) = mpsc::unbounded_channel::<(usize, Look, Instant)>();
        let seconds =
            stream::poll_fn(|it| doubtful.poll_recv(it)).map(async |(place, first, at)| {
                sleep_until(at).await;
                (place, first, look(fetcher, &sites[place]).await)
            });
        let (mut firsts, mut seconds) =
            (firsts.buffer_unordered(at_once), seconds.buffer_unordered(at_once));
        let (mut doubts, mut unconnected) = (Some(doubts), Vec::new());
        loop {
            tokio::select! {
                () = sleep_until(self.due.unwrap_or(Instant::now())), if self.due.is_some() => self.store()?,
                next = firsts.next(), if doubts.is_some() => match (next, &doubts) {
                    (Some((place, look)), _) if look.is_unconnected() => unconnected.push((place, look)),
                    // An error shows again when the look is taken.
                    (Some((place, look)), Some(doubts)) if self.judge(place).has_doubts(&look).unwrap_or(false) => {
                        _ = doubts.send((place, look, Instant::now() + options.confirm_after));
                    }
                    (Some((place, look)), _) => self.take(place, &look, None)?,
                    (None, _) => {
                        doubts = None;
                        self.take_unconnected(&unconnected).await?;
                    }
                },
                next = seconds.next() => match next {
                    Some((place, first, second)) => self.take(place, &first, Some(&second))?,
                    None => return Ok(()),
                },
            }
        }
    }

    fn judge(&self, place: usize) -> Judge<'_> {
        let Watcher { state, sites, .. } = self.watcher;
        Judge::new(state, &sites.sites[place], &self.entries[place].record, self.now)
    }

    fn take(&mut self, place: usize, first: &Look, second: Option<&Look>) -> Result<(), Error> {
        let update = match self.judge(place).judge(first, second, self.watcher.options.failures) {
            Err(damage @ Error::Damaged { .. }) => {
                self.round.damage = Some(damage);
                return Ok(());
            }
            update => update?,
        };
        if update.events.iter().any(|it| it.alerts) {
            self.due.get_or_insert(Instant::now() + GATHERING);
        }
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
            self.round.events.extend(events);
        }
        self.due = None;
        Ok(())
    }

    /// If none of several sites connects, our own network counts as down. No other host is asked.
    async fn take_unconnected(&mut self, looks: &[(usize, Look)]) -> Result<(), Error> {
        let Watcher { fetcher, state, sites: Sites { sites, .. }, options } = self.watcher;
        let (count, before) = (sites.len(), state.network()?);
        // A server that accepts a connection, and then hangs or drops it, shows that the network works.
        let tries = sites.iter().take(options.concurrency).map(|it| fetcher.connects(&it.origin));
        self.is_network_down = count > 1
            && looks.len() == count
            && !stream::FuturesUnordered::from_iter(tries).any(async |connects| connects).await;
        let mut outage = before.clone();
        let news = match looks.first().map(|(_, look)| &look.file) {
            Some(Err((_, cause))) if self.is_network_down => {
                let said = tell::remark(cause, options.language);
                let headline = text!("watch-event.network-down", count, cause = cause.clone());
                let details = vec![text!("watch-event.network-means")];
                Outage::count(&mut outage, self.now, said, (options.failures, Rank::High))
                    .map(|_| News { details, ..News::new(Kind::Failing, Rank::High, headline) })
            }
            _ => {
                looks.iter().try_for_each(|(place, look)| self.take(*place, look, None))?;
                let told = outage.take().and_then(|it| it.told);
                told.map(|rank| News::new(Kind::Recovered, rank, text!("watch-event.network-up")))
            }
        };
        if outage != before {
            self.round.events.extend(self.watcher.tell_all(outage.as_ref(), news, self.now)?);
        }
        Ok(())
    }
}
