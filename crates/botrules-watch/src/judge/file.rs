//! Compares the file that a site serves with the one that it served before.
//!
//! Whatever happens, once a site has served one file for some rounds, its alerts lead to that file.

use botrules_report::{Visibility, text};

use super::Judge;
use crate::flapping::{Alternation, Sighting, Suspicion};
use crate::look::Served;
use crate::record::Digest;
use crate::tell::{self, News, difference};
use crate::{Error, Kind};

/// A site whose answers never agree must not hide a change for more rounds than these.
const UNCONFIRMED_LIMIT: u32 = 2;

impl Judge<'_> {
    pub(super) fn compare(&mut self, first: &Served, second: Option<&Served>) -> Result<(), Error> {
        let unconfirmed = self.record.unconfirmed.take();
        let Some(current) = &self.record.current else {
            self.adopt(first, Kind::New, Some(tell::first_answer(first)));
            return Ok(());
        };
        if [first].into_iter().chain(second).all(|it| it.digest == *current) {
            return self.rest();
        }
        let current = &self.file(current)?;
        let [early, late] = [Some(first), second].map(|it| tell::change(current, it?));
        match (early, late, second) {
            (None, Some(_), Some(stray)) => self.switch(current, stray, Sighting::Stray).map(drop),
            (Some(_), None, Some(_)) => self.switch(current, first, Sighting::Stray).map(drop),
            (None, ..) => {
                // An error page in the file's place may have a new token in it each time.
                let is_noise = current.robots.is_foreign() && first.robots.is_foreign();
                if first.digest != current.digest && !is_noise {
                    self.adopt(first, Kind::Edited, Some(tell::edit(current, first)));
                }
                self.rest()
            }
            (Some(early), Some(late), Some(new)) if early.headline == late.headline => {
                self.change(current, new, late)
            }
            (Some(early), late, _) => {
                let (seen, rounds) = unconfirmed.unzip();
                let (new, news) = second.zip(late).unwrap_or((first, early));
                if seen.as_ref() == Some(&new.digest) || rounds >= Some(UNCONFIRMED_LIMIT) {
                    return self.change(current, new, news);
                }
                self.record.unconfirmed = Some((new.digest.clone(), rounds.unwrap_or(0) + 1));
                Ok(())
            }
        }
    }

    /// Makes `served` the current version. Its event is `news`, or else one that is there already.
    fn adopt(&mut self, served: &Served, kind: Kind, news: Option<News>) {
        let record = &mut self.record;
        (record.current, record.versions) = (Some(served.digest.clone()), record.versions + 1);
        if kind != Kind::Edited {
            record.changed_at = (kind != Kind::New).then_some(self.now);
            record.is_hidden = Visibility::of(&served.robots).is_hidden();
        }
        record.is_gone &= served.is_no_file();
        self.news.extend(news);
        for news in self.news.iter_mut().filter(|it| it.kind != Kind::Recovered) {
            news.version = Some(record.versions);
        }
        self.files.push(served.clone());
        self.version = Some((served.clone(), kind));
    }

    fn is_among(&self, files: &[Digest], other: &Served) -> Result<bool, Error> {
        let is_same = |it: &Digest| Ok(difference(&self.file(it)?, other).is_none());
        files.iter().try_fold(false, |found, it| if found { Ok(true) } else { is_same(it) })
    }

    /// The worst news about `new` for somebody who knows of this alternation.
    fn news_after(&self, alternation: &Alternation, new: &Served) -> Result<Option<News>, Error> {
        let known = alternation.believed.as_ref().map_or(&*alternation.files, std::slice::from_ref);
        let known = known.iter().map(|it| self.file(it)).collect::<Result<Vec<_>, _>>()?;
        Ok(known.iter().filter_map(|old| tell::change(old, new)).max_by_key(|it| it.rank))
    }

    /// Takes a confirmed change.
    fn change(&mut self, current: &Served, new: &Served, mut news: News) -> Result<(), Error> {
        let (kind, undoing) = (news.kind, self.record.before.take());
        self.record.is_gone = new.is_no_file() && !current.is_no_file();
        if self.switch(current, new, Sighting::Confirmed)? {
            self.adopt(new, kind, None);
            return Ok(());
        }
        if let Some(alternation) = self.record.alternation.take() {
            // Nobody may have heard of the current file.
            news = self.news_after(&alternation, new)?.unwrap_or(news);
        } else if let Some((before, rank)) = undoing
            && self.is_among(&[before], new)?
        {
            news.rank = news.rank.max(rank);
            news.headline = match current.is_no_file() {
                true => text!("watch-event.back"),
                false => text!("watch-event.undone", what = news.headline),
            };
        } else {
            self.record.before = Some((current.digest.clone(), news.rank));
        }
        self.adopt(new, kind, Some(news));
        Ok(())
    }

    /// Counts a switch from `current` to `other`, and says whether it is part of an alternation.
    fn switch(&mut self, current: &Served, other: &Served, how: Sighting) -> Result<bool, Error> {
        if self.is_among(self.record.alternation.as_ref().map_or(&[], |it| &it.files), other)? {
            self.record.alternation.iter_mut().for_each(Alternation::switches);
            return Ok(true);
        }
        if !self.is_among(self.record.suspicion.as_ref().map_or(&[], |it| &it.files), other)? {
            self.files.push(other.clone());
            let files = [current, other].map(|it| it.digest.clone());
            self.record.suspicion = Some(Suspicion::new(files));
        }
        let Some(Suspicion { files, .. }) = self.record.suspicion.take_if(|it| it.switches(how))
        else {
            return Ok(false);
        };
        let (usual, odd) = (self.file(&files[0])?, self.file(&files[1])?);
        let is_hidden = |it: &Served| Visibility::of(&it.robots).is_hidden();
        // To stay closed is news even where the site was closed before.
        let (news, is_safe) = match is_hidden(&usual) && !is_hidden(&odd) {
            true => (tell::change(&odd, &usual), false),
            false => (tell::change(&usual, &odd), difference(&usual, current).is_none()),
        };
        let Some(mut news) = news else { return Ok(false) };
        let first = || Alternation::new(usual.digest, is_safe.then(|| current.digest.clone()));
        self.record.alternation.get_or_insert_with(first).add(odd.digest, news.rank);
        news.details.insert(0, text!("watch-event.alternation-means"));
        let headline = text!("watch-event.alternating", what = news.headline);
        self.news.push(News { kind: Kind::Changed, headline, ..news });
        Ok(true)
    }

    /// Counts a round without a switch, and says on which file servers have settled if that is news.
    fn rest(&mut self) -> Result<(), Error> {
        self.record.suspicion.take_if(Suspicion::rests);
        let Some((mut alternation, current)) =
            self.record.alternation.take().zip(self.record.current.clone())
        else {
            return Ok(());
        };
        if alternation.rests() && alternation.believed.as_ref() != Some(&current) {
            if let Some(news) = self.news_after(&alternation, &self.file(&current)?)? {
                let headline = text!("watch-event.settled", what = news.headline);
                self.news.push(News { headline, rank: news.rank.max(alternation.rank), ..news });
            }
            alternation.believed = Some(current);
        }
        self.record.alternation = Some(alternation).filter(|it| !it.is_over());
        Ok(())
    }
}
