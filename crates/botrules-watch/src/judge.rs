//! Turns one or two looks at a site into its events, and into what is remembered of it.

use std::collections::BTreeMap;

use botrules_report::{Text, Visibility, text};
use jiff::Timestamp;

use crate::alternation::{self, Alternation};
use crate::look::{Look, Served, Trouble, digest};
use crate::promises::{self, Standing};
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

    /// Whether `look` shows a change, which a second look must confirm.
    pub fn has_doubts(&self, look: &Look) -> Result<bool, Error> {
        let Ok(served) = &look.file else { return Ok(false) };
        let has_changed = match self.record.current.as_ref().filter(|it| **it != served.digest) {
            Some(current) => difference(&self.file(current)?, served).is_some(),
            None => false,
        };
        Ok(has_changed || promises::has_page_turned(self.site, &self.record, look))
    }

    /// `failures` is how many rounds in a row must fail before that is told.
    pub fn judge(
        mut self,
        first: &Look,
        second: Option<&Look>,
        failures: u32,
    ) -> Result<Update, Error> {
        match &first.file {
            Err((trouble, cause)) => self.fail(*trouble, cause, failures)?,
            Ok(served) => {
                self.recover();
                self.compare(served, second.and_then(|it| it.file.as_ref().ok()))?;
                self.test_promises(&Vec::from_iter([first].into_iter().chain(second)))?;
            }
        }
        let Judge { site, now, record, news, files, version, .. } = self;
        let event = |news: News| crate::Event {
            url: Some(site.origin.to_string()),
            ..news.event([&site.name, &site.label], site.language, now)
        };
        Ok(Update {
            record,
            events: news.into_iter().map(event).collect(),
            files,
            version,
            time: now,
        })
    }

    fn file(&self, digest: &str) -> Result<Served, Error> {
        let known = self.files.iter().find(|it| it.digest == digest);
        known.cloned().map_or_else(|| self.state.file(digest), Ok)
    }

    fn say(&self, text: &Text) -> String {
        tell::cut(&text.plain(self.site.language), 400)
    }

    fn fail(&mut self, trouble: Trouble, cause: &Text, threshold: u32) -> Result<(), Error> {
        let rank = if trouble == Trouble::Challenge { Rank::Medium } else { Rank::High };
        let said = self.say(cause);
        // A true outage is news also to those who only heard of a challenge, or not even of that.
        if let Some(outage) = &mut self.record.outage
            && outage.told.is_some_and(|told| told < rank)
        {
            (outage.since, outage.rounds, outage.told) =
                (self.now, threshold.saturating_sub(1), None);
        }
        if let Some(since) =
            Outage::count(&mut self.record.outage, self.now, said, (threshold, rank))
        {
            let last = self.record.current.as_ref().map(|it| self.file(it)).transpose()?;
            self.news
                .push(News { rank, ..tell::outage(trouble, cause.clone(), since, last.as_ref()) });
        }
        Ok(())
    }

    fn recover(&mut self) {
        if let Some(Outage { since, cause, told: Some(rank), .. }) = self.record.outage.take() {
            let details = vec![text!("watch-event.had-failed", time = tell::time(since), cause)];
            self.news.push(News {
                details,
                ..News::new(Kind::Recovered, rank, text!("watch-event.recovered"))
            });
        }
    }

    fn compare(&mut self, first: &Served, second: Option<&Served>) -> Result<(), Error> {
        let was_unconfirmed = std::mem::take(&mut self.record.is_unconfirmed);
        let Some(current) = &self.record.current else {
            self.news.push(News { version: Some(1), ..tell::first_answer(first) });
            self.adopt(first, Kind::New);
            return Ok(());
        };
        if *current == first.digest {
            return self.rest();
        }
        let current = self.file(current)?;
        if difference(&current, first).is_none() {
            // An error page in the file's place may have a new token in it each time.
            if !(current.robots.is_foreign() && first.robots.is_foreign()) {
                self.news.push(News {
                    version: Some(self.record.versions + 1),
                    ..tell::edit(&current, first)
                });
                self.adopt(first, Kind::Edited);
            }
            return self.rest();
        }
        // A site on which every second fetch fails must not hide a change for ever.
        let Some(new) = second.or(was_unconfirmed.then_some(first)) else {
            self.record.is_unconfirmed = true;
            return Ok(());
        };
        let Some(diff) = difference(&current, new) else {
            return self.switch(&current, first, alternation::STRAY);
        };
        let (told, version) = (self.news.len(), Some(self.record.versions + 1));
        self.switch(&current, new, alternation::CHANGE)?;
        let news = tell::change(&current, new, &diff);
        self.adopt(new, news.kind);
        match self.record.is_alternating() {
            true => self.news[told..].iter_mut().for_each(|it| it.version = version),
            false => self.news.push(News { version, ..news }),
        }
        Ok(())
    }

    /// Makes `served` the current version.
    fn adopt(&mut self, served: &Served, kind: Kind) {
        let record = &mut self.record;
        (record.current, record.versions) = (Some(served.digest.clone()), record.versions + 1);
        if kind != Kind::Edited {
            (record.changed_at, record.is_gone) = (Some(self.now), kind == Kind::Gone);
            record.is_hidden = Visibility::of(&served.robots).is_hidden();
        }
        record.is_gone &= served.is_absent();
        self.files.push(served.clone());
        self.version = Some((served.clone(), kind));
    }

    /// Counts a switch from `current` to `other`, and tells an alternation once.
    fn switch(&mut self, current: &Served, other: &Served, points: u32) -> Result<(), Error> {
        let mut is_known = false;
        for digest in self.record.alternation.iter().flat_map(|it| &it.files) {
            is_known |= difference(&self.file(digest)?, other).is_none();
        }
        // One stray answer of a third kind does not end an alternation that is told.
        if !is_known && points == alternation::STRAY && self.record.is_alternating() {
            return Ok(());
        }
        if !is_known {
            self.files.push(other.clone());
            self.record.alternation =
                Some(Alternation::new([current, other].map(|it| it.digest.clone())));
        }
        let Some(alternation) = &mut self.record.alternation else { return Ok(()) };
        if alternation.switches(points) {
            let files = alternation.files.clone();
            self.tell_change(&files, |what| text!("watch-event.alternating", what))?;
            if let Some(news) = self.news.last_mut() {
                news.details.insert(0, text!("watch-event.alternation-means"));
            }
        }
        Ok(())
    }

    /// Counts a round without a switch. Of an alternation that is over, only a new outcome is news.
    fn rest(&mut self) -> Result<(), Error> {
        let ended = self.record.alternation.take_if(Alternation::rests).filter(|it| it.is_told);
        match ended.zip(self.record.current.clone()) {
            Some((Alternation { files: [original, _], .. }, current)) => {
                self.tell_change(&[original, current], |what| text!("watch-event.settled", what))
            }
            None => Ok(()),
        }
    }

    fn tell_change(
        &mut self,
        files: &[String; 2],
        headline: fn(Text) -> Text,
    ) -> Result<(), Error> {
        let (old, new) = (self.file(&files[0])?, self.file(&files[1])?);
        let news = difference(&old, &new).map(|diff| tell::change(&old, &new, &diff));
        self.news.extend(news.map(|it| News {
            kind: Kind::Changed,
            headline: headline(it.headline),
            ..it
        }));
        Ok(())
    }

    fn test_promises(&mut self, looks: &[&Look]) -> Result<(), Error> {
        let site = self.site;
        self.record.has_promises = site.expectations.is_some();
        let has_any = self.record.has_promises || !site.key_urls.is_empty();
        if !has_any
            && self.record.broken_promises().chain(&self.record.unchecked_urls).next().is_none()
        {
            return Ok(());
        }
        // While two files take turns, a promise must hold in both.
        let digests = match &self.record.alternation {
            Some(it) if it.is_told => it.files.to_vec(),
            _ => Vec::from_iter(self.record.current.clone()),
        };
        let files = digests.iter().map(|it| Ok(self.file(it)?.robots));
        let files = files.collect::<Result<Vec<_>, Error>>()?;
        let (mut broken, mut kept) = (Vec::new(), Vec::new());

        let source = site.expectations.as_ref().map_or("", |(_, source)| source);
        let tested = digest(format!("{digests:?}{source}{}", env!("CARGO_PKG_VERSION")).as_bytes());
        if std::mem::replace(&mut self.record.tested, tested) != self.record.tested {
            let (now, keys) = promises::test(site, &files);
            let said = BTreeMap::from_iter(now.iter().map(|(key, it)| (key.clone(), self.say(it))));
            let before = std::mem::replace(&mut self.record.broken, said);
            let is_mended = |key: &String| keys.contains(key) && !now.contains_key(key);
            kept.extend(before.iter().filter(|(key, _)| is_mended(key)).map(|(_, it)| it.clone()));
            broken.extend(
                now.into_iter().filter(|(key, _)| !before.contains_key(key)).map(|it| it.1),
            );
        }

        let mut before = std::mem::take(&mut self.record.broken_urls);
        self.record.unchecked_urls.clear();
        for (url, standing) in site.key_urls.iter().zip(promises::of_key_urls(site, &files, looks))
        {
            let words = match (standing, before.remove(url.as_str())) {
                (Standing::Kept, was) => {
                    kept.extend(was);
                    None
                }
                (Standing::Broken(fault), was) => {
                    broken.extend(was.is_none().then(|| fault.clone()));
                    Some(self.say(&fault))
                }
                (Standing::Unknown(why), was) => {
                    let why = why.map(|it| self.say(&it));
                    self.record.unchecked_urls.extend(why);
                    was
                }
            };
            self.record.broken_urls.extend(words.map(|words| (url.to_string(), words)));
        }

        if let Some(first) = broken.first().cloned() {
            let headline = text!("watch-promise.headline", first, more = broken.len() - 1);
            let details = if broken.len() > 1 { broken } else { Vec::new() };
            self.news
                .push(News { details, ..News::new(Kind::PromiseBroken, Rank::High, headline) });
        }
        if !kept.is_empty() {
            let left = self.record.broken_promises().count();
            let headline = text!("watch-promise.kept", count = kept.len(), left);
            let details = kept.into_iter().map(|was| text!("watch-promise.was", was)).collect();
            self.news.push(News { details, ..News::new(Kind::PromiseKept, Rank::High, headline) });
        }
        Ok(())
    }
}
