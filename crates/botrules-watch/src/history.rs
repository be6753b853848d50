//! What one site's file said, and when.

use std::collections::HashMap;

use botrules::{Origin, Robots};
use jiff::Timestamp;
use serde::Serialize;

use crate::state::Watched;
use crate::{Error, Kind, State};

/// One answer of a site that differed from the one before.
#[derive(Clone, Debug, Serialize)]
pub struct Version {
    /// From 1.
    pub number: u64,
    /// When it was first seen.
    pub seen: Timestamp,
    /// The HTTP status.
    pub status: u16,
    /// `new`, `edited`, `changed` or `gone`.
    pub kind: String,
    /// The hash of the file, if there was one.
    pub sha256: Option<String>,
    /// Its size.
    pub bytes: Option<u32>,
    /// What its event said. A version that came while two files took turns has none.
    pub summary: Option<String>,
}

/// The versions of one site.
#[derive(Debug, Serialize)]
pub struct History<'a> {
    /// Its name, or else its origin.
    pub site: String,
    /// Its origin.
    pub url: String,
    /// The oldest first.
    pub versions: Vec<Version>,
    #[serde(skip)]
    state: &'a State,
}

impl State {
    /// The history of the site with this name, URL or host. Without one, that of the only site.
    pub fn history(&self, wanted: Option<&str>) -> Result<History<'_>, Error> {
        let sites = self.sites()?;
        let text = wanted.unwrap_or_default().trim();
        let origin = Origin::of(text).map(|it| it.to_string());
        let host = text.trim_end_matches('/').to_lowercase();
        let tests: [&dyn Fn(&Watched) -> bool; 5] = [
            &|it| wanted.is_none() || origin.as_ref() == Ok(&it.origin),
            &|it| it.name == text && it.is_watched,
            &|it| it.name.to_lowercase() == text.to_lowercase(),
            &|it| it.origin.split_once("://").is_some_and(|(_, own)| own == host),
            &|it| Origin::of(&it.origin).is_ok_and(|own| own.host() == host),
        ];
        let matches =
            |test: &dyn Fn(&Watched) -> bool| Vec::from_iter(sites.iter().filter(|it| test(it)));
        let found = tests.into_iter().map(matches).find(|found| !found.is_empty());
        let site = match found.as_deref() {
            Some([site]) => site,
            Some(several) => {
                let known = several.iter().map(|it| it.origin.clone()).collect();
                return Err(Error::NoSite { wanted: String::new(), known });
            }
            None => {
                let known = sites.iter().map(|it| it.name.clone()).collect();
                return Err(Error::NoSite { wanted: text.to_owned(), known });
            }
        };
        let events = self.events(Some(site.id), [i64::MAX; 2])?.into_iter();
        let mut summaries = HashMap::<_, _>::from_iter(
            events.filter_map(|event| Some((event.version?, event.headline().to_owned()))),
        );
        let mut versions = self.versions(site.id)?;
        versions.iter_mut().for_each(|it| it.summary = summaries.remove(&it.number));
        Ok(History { site: site.name.clone(), url: site.origin.clone(), versions, state: self })
    }
}

impl History<'_> {
    /// The version with this number.
    pub fn version(&self, number: u64) -> Result<&Version, Error> {
        let found = self.versions.iter().find(|it| it.number == number);
        found.ok_or(Error::NoVersion { number, count: self.versions.len() as u64 })
    }

    /// The file of a version. It is empty where the site had none, as crawlers take it.
    pub fn file(&self, version: &Version) -> Result<Robots, Error> {
        Ok(self.state.file(version.sha256.as_deref().unwrap_or_default())?.robots)
    }

    /// Each file that meant something new, and since when it was in force.
    pub fn rules_in_force(&self) -> Result<Vec<(Robots, Timestamp)>, Error> {
        let mut known = HashMap::new();
        let versions = self.versions.iter().filter(|it| it.kind != Kind::Edited.name());
        let with_file = |version: &Version| {
            if !known.contains_key(&version.sha256) {
                known.insert(version.sha256.clone(), self.file(version)?);
            }
            Ok((known[&version.sha256].clone(), version.seen))
        };
        versions.map(with_file).collect()
    }
}
