//! Turns one or two looks at a site into its events, and into what is remembered of it.

mod file;
mod promises;

use botrules_report::{Text, text};
use jiff::Timestamp;

use crate::flapping::CALM;
use crate::look::{Look, Served, Trouble};
use crate::record::{Outage, Record};
use crate::state::Update;
use crate::tell::{self, News, difference};
use crate::{Error, Kind, Rank, Site, State};

pub(crate) struct Judge<'a> {
    state: &'a State,
    site: &'a Site,
    now: Timestamp,
    record: Record,
    news: Vec<News>,
    /// The files that the record now refers to, and that may not be stored yet.
    files: Vec<Served>,
    version: Option<(Served, Kind)>,
}

impl<'a> Judge<'a> {
    pub fn new(state: &'a State, site: &'a Site, record: &Record, now: Timestamp) -> Self {
        let record = record.clone();
        Judge { state, site, now, record, news: Vec::new(), files: Vec::new(), version: None }
    }

    /// Whether a second look is needed, to confirm a change or to see that servers agree again.
    pub fn has_doubts(&self, look: &Look) -> Result<bool, Error> {
        let Ok(served) = &look.file else { return Ok(false) };
        if self.record.alternation.is_some() || self.has_page_turned(look) {
            return Ok(true);
        }
        Ok(match self.record.current.as_ref().filter(|it| **it != served.digest) {
            Some(current) => difference(&self.file(current)?, served).is_some(),
            None => false,
        })
    }

    /// `failures` is how many rounds in a row must fail before that alerts.
    pub fn judge(
        mut self,
        first: &Look,
        second: Option<&Look>,
        failures: u32,
    ) -> Result<Update, Error> {
        let previous = self.record.current.clone();
        match &first.file {
            Err((trouble, cause)) => self.fail(*trouble, cause, failures)?,
            Ok(served) => {
                self.recover();
                let refusal = || self.say(&text!("watch-event.refused", status = served.status));
                self.record.refusal = served.is_refusal().then(refusal);
                self.compare(served, second.and_then(|it| it.file.as_ref().ok()))?;
                self.test_promises(&Vec::from_iter([first].into_iter().chain(second)))?;
            }
        }
        let Judge { site, now, record, news, files, version, .. } = self;
        let event = |news: News| crate::Event {
            url: Some(site.origin.to_string()),
            ..news.event([&site.name, &site.label], site.language, now)
        };
        let events = news.into_iter().map(event).collect();
        Ok(Update { time: now, record, previous, files, version, events })
    }

    fn file(&self, digest: &str) -> Result<Served, Error> {
        let known = self.files.iter().find(|it| it.digest == digest);
        known.cloned().map_or_else(|| self.state.file(digest), Ok)
    }

    fn say(&self, text: &Text) -> String {
        tell::remark(text, self.site.language)
    }

    fn fail(&mut self, trouble: Trouble, cause: &Text, threshold: u32) -> Result<(), Error> {
        let rank = if trouble == Trouble::Challenge { Rank::Medium } else { Rank::High };
        let said = self.say(cause);
        let since = Outage::count(&mut self.record.outage, self.now, said, (threshold, rank));
        let relapses = &mut self.record.relapses;
        if self.record.outage.as_ref().is_some_and(|it| it.told.is_some()) {
            relapses.add(since.is_some().into());
        }
        let Some(since) = since else { return Ok(()) };
        let unsteady =
            relapses.is_unsteady().then(|| text!("watch-event.unsteady", rounds = u64::from(CALM)));
        let last = self.record.current.as_ref().map(|it| self.file(it)).transpose()?;
        let mut news = tell::outage(trouble, cause.clone(), since, last.as_ref());
        news.details.extend(unsteady);
        self.news.push(News { rank, ..news });
        Ok(())
    }

    fn recover(&mut self) {
        let is_over = self.record.relapses.rests();
        let outage = self.record.outage.take_if(|_| is_over);
        if let Some(Outage { since, cause, told: Some(rank), .. }) = outage {
            let details = vec![text!("watch-event.had-failed", time = tell::time(since), cause)];
            let news = News::new(Kind::Recovered, rank, text!("watch-event.recovered"));
            self.news.push(News { details, ..news });
        }
    }
}
