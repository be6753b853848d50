//! Delivers the pending alerts: for each channel in order, and until that succeeds.

use std::convert::Infallible;
use std::time::Duration;

use botrules_fetch::Fetcher;
use botrules_report::{Language, Text, text};
use futures_util::future::{join_all, try_join_all};
use jiff::Timestamp;
use tokio::time::{Instant, sleep, sleep_until};

use crate::channel::Refusal;
use crate::tell::News;
use crate::{Channel, Error, Event, Kind, Rank, State};

/// The seconds before each further attempt. The last goes on for ever.
const PAUSES: [u64; 6] = [5, 15, 60, 300, 900, 1_800];
const RETRY_AFTER_LIMIT: Duration = Duration::from_hours(1);
/// How soon a new alert is noticed.
const POLL: Duration = Duration::from_millis(500);

/// The alerts that a channel has not taken.
#[derive(Debug)]
pub struct Undelivered {
    /// Its name.
    pub channel: String,
    /// How many wait.
    pub alerts: u32,
    /// Why.
    pub cause: Text,
}

/// How far one channel has come.
#[derive(Default)]
struct Progress {
    /// An alert that is yet to be struck from the state. A full disk must not make it go out again.
    delivered: Option<i64>,
    /// When the last message went out.
    sent: Option<Instant>,
}

/// The pending alerts, and their ways out.
pub struct Outbox<'a> {
    /// For the channels. It must not have the headers that are meant for the sites.
    pub fetcher: &'a Fetcher,
    /// Where the alerts wait.
    pub state: &'a State,
    /// Where they go.
    pub channels: &'a [Channel],
}

impl Outbox<'_> {
    /// Tries each pending alert once. After one that fails, the later ones of its channel wait too.
    pub async fn deliver_once(&self) -> Result<Vec<Undelivered>, Error> {
        let drain = async |channel| self.drain(channel, &mut Progress::default()).await;
        let refusals = try_join_all(self.channels.iter().map(drain)).await?;
        let mut left = self.orphans()?;
        for (channel, refusal) in self.channels.iter().zip(refusals) {
            left.extend(refusal.map(|it| self.undelivered(channel, it.cause)));
        }
        Ok(left)
    }

    /// Delivers alerts as they come, and tries failed ones again with longer and longer pauses.
    pub async fn deliver(&self, on_failure: impl Fn(&Undelivered)) -> Infallible {
        self.orphans().iter().flatten().for_each(&on_failure);
        let keep_going = async |channel: &Channel| {
            let (mut failures, mut progress) = (0, Progress::default());
            loop {
                let refusal = self.drain(channel, &mut progress).await;
                let refusal = refusal.unwrap_or_else(|error| Some(error.text().into()));
                let Some(Refusal { cause, retry_after }) = refusal else {
                    failures = 0;
                    sleep(POLL).await;
                    continue;
                };
                on_failure(&self.undelivered(channel, cause));
                let pause = Duration::from_secs(PAUSES[failures.min(PAUSES.len() - 1)]);
                sleep(retry_after.map_or(pause, |it| it.clamp(POLL, RETRY_AFTER_LIMIT))).await;
                failures += 1;
            }
        };
        let _: Vec<Infallible> = join_all(self.channels.iter().map(&keep_going)).await;
        std::future::pending().await
    }

    /// Tells each channel at once, and without the state, that rounds fail.
    pub async fn tell_of(&self, error: &Error, language: Language) {
        let headline = text!("watch-event.broken-down", cause = error.text());
        let news = News::new(Kind::Failing, Rank::Critical, headline);
        let event =
            News { details: vec![error.remedy()], ..news }.own_event(language, Timestamp::now());
        let events = [Event { id: format!("evt_{}", event.time.as_nanosecond()), ..event }];
        join_all(self.channels.iter().map(|it| it.send(self.fetcher, &events))).await;
    }

    async fn drain(
        &self,
        channel: &Channel,
        progress: &mut Progress,
    ) -> Result<Option<Refusal>, Error> {
        let (batch, gap) = channel.pace();
        loop {
            if let Some(last) = progress.delivered {
                self.state.delivered(channel.name(), last)?;
                progress.delivered = None;
            }
            let (numbers, events): (Vec<_>, Vec<_>) =
                self.state.pending(channel.name(), batch)?.into_iter().unzip();
            let Some(&last) = numbers.last() else { return Ok(None) };
            if let Some(sent) = progress.sent.take() {
                sleep_until(sent + gap).await;
                continue;
            }
            match channel.send(self.fetcher, &events).await {
                Ok(()) => {
                    *progress = Progress { delivered: Some(last), sent: Some(Instant::now()) }
                }
                Err(refusal) => return Ok(Some(refusal)),
            }
        }
    }

    fn undelivered(&self, channel: &Channel, cause: Text) -> Undelivered {
        let mut counts = self.state.pending_counts().into_iter().flatten();
        let alerts = counts.find(|(name, _)| name == channel.name()).map_or(0, |(_, count)| count);
        Undelivered { channel: channel.name().to_owned(), alerts, cause }
    }

    /// The alerts for channels that are no longer set up. They wait for one of the same name.
    fn orphans(&self) -> Result<Vec<Undelivered>, Error> {
        let mut counts = self.state.pending_counts()?;
        counts.retain(|(name, _)| self.channels.iter().all(|it| it.name() != name));
        let cause = || text!("watch-channel.not-set-up");
        Ok(counts
            .into_iter()
            .map(|(channel, alerts)| Undelivered { channel, alerts, cause: cause() })
            .collect())
    }
}
