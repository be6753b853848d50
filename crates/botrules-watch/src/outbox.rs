//! Delivers the pending alerts: for each channel in order, and until that succeeds.

use std::convert::Infallible;
use std::time::Duration;

use botrules_fetch::Fetcher;
use botrules_report::{Text, text};
use futures_util::future::try_join_all;
use tokio::time::sleep;

use crate::channel::Refusal;
use crate::{Channel, Error, State};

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
        let refusals = try_join_all(self.channels.iter().map(|it| self.drain(it))).await?;
        let mut left = self.orphans()?;
        for (channel, refusal) in self.channels.iter().zip(refusals) {
            left.extend(refusal.map(|it| self.undelivered(channel, it.cause)).transpose()?);
        }
        Ok(left)
    }

    /// Delivers alerts as they come, and tries failed ones again with longer and longer pauses.
    pub async fn deliver(&self, on_failure: impl Fn(&Undelivered)) -> Result<Infallible, Error> {
        self.orphans()?.iter().for_each(&on_failure);
        let keep_going = async |channel: &Channel| -> Result<(), Error> {
            let mut failures = 0;
            loop {
                let Some(Refusal { cause, retry_after }) = self.drain(channel).await? else {
                    failures = 0;
                    sleep(POLL).await;
                    continue;
                };
                on_failure(&self.undelivered(channel, cause)?);
                let pause = Duration::from_secs(PAUSES[failures.min(PAUSES.len() - 1)]);
                sleep(retry_after.map_or(pause, |it| it.clamp(POLL, RETRY_AFTER_LIMIT))).await;
                failures += 1;
            }
        };
        try_join_all(self.channels.iter().map(&keep_going)).await?;
        std::future::pending().await
    }

    async fn drain(&self, channel: &Channel) -> Result<Option<Refusal>, Error> {
        let ((batch, gap), mut is_first) = (channel.pace(), true);
        loop {
            let (numbers, events): (Vec<_>, Vec<_>) =
                self.state.pending(channel.name(), batch)?.into_iter().unzip();
            let Some(&last) = numbers.last() else { return Ok(None) };
            if !std::mem::take(&mut is_first) {
                sleep(gap).await;
            }
            match channel.send(self.fetcher, &events).await {
                Ok(()) => self.state.delivered(channel.name(), last)?,
                Err(refusal) => return Ok(Some(refusal)),
            }
        }
    }

    fn undelivered(&self, channel: &Channel, cause: Text) -> Result<Undelivered, Error> {
        let mut counts = self.state.pending_counts()?.into_iter();
        let alerts = counts.find(|(name, _)| name == channel.name()).map_or(0, |(_, count)| count);
        Ok(Undelivered { channel: channel.name().to_owned(), alerts, cause })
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
