//! Judges each URL by its own origin's robots.txt, fetched once.

use std::collections::{HashMap, HashSet};

use botrules::{Origin, Robots, SplitUrl};
use botrules_fetch::Fetcher;
use futures_util::{StreamExt, stream};

use super::{Judge, Site};
use crate::error::Error;
use crate::urls::{Intake, List};
use crate::{files, network, output};

/// So many URLs wait for their files at a time, which keeps the output in order and memory flat.
const BATCH: usize = 20_000;
const CONCURRENT_FETCHES: usize = 64;

struct Batch<'a, 'b> {
    judge: &'a mut Judge<'b>,
    fetcher: Fetcher,
    sites: HashMap<Origin, Site>,
    waiting: Vec<(String, Origin)>,
}

/// Says whether the list was read to its end, and how many of its rows could not be judged.
pub fn check(judge: &mut Judge<'_>, list: Option<List>) -> (Result<(), Error>, usize) {
    let args = judge.args;
    let fetcher = match args.network.fetcher() {
        Ok(fetcher) => fetcher,
        Err(error) => return (Err(error), 0),
    };
    let mut batch = Batch { judge, fetcher, sites: HashMap::new(), waiting: Vec::new() };
    let (mut intake, mut unfit) = (Intake::of_any_origin(), 0);
    let read = intake.read(&args.urls, list, |given, _| {
        match network::origin(given, &batch.fetcher) {
            Ok(origin) => batch.waiting.push((given.to_owned(), origin)),
            Err(error) => {
                unfit += 1;
                output::error(error);
            }
        }
        if batch.waiting.len() < BATCH { Ok(()) } else { batch.flush() }
    });
    if unfit > 0 {
        output::help("to check mere paths, give the file with --robots");
    }
    (read.and(batch.flush()), intake.rejected + unfit)
}

impl Batch<'_, '_> {
    fn flush(&mut self) -> Result<(), Error> {
        let waiting = std::mem::take(&mut self.waiting);
        let origins = waiting.iter().map(|(_, origin)| origin);
        let new: HashSet<_> = origins.filter(|origin| !self.sites.contains_key(origin)).collect();
        let fetch = async |origin: &Origin| {
            let fetched = self.fetcher.fetch(origin).await;
            let site = match network::content(&fetched).map(Robots::parse) {
                Ok(robots) => {
                    files::warn_of_form(fetched.url(), &robots);
                    Ok(self.judge.rules(&robots))
                }
                Err(_) => Err(warn_of_outage(fetched.url(), fetched.summary())),
            };
            (origin.clone(), site)
        };
        let fetches = stream::iter(new).map(fetch).buffer_unordered(CONCURRENT_FETCHES);
        let sites: Vec<_> = network::block_on(fetches.collect())?;
        self.sites.extend(sites);
        for (given, origin) in &waiting {
            if let Ok(url) = SplitUrl::parse(given) {
                self.judge.url(given, url, &self.sites[origin])?;
            }
        }
        Ok(())
    }
}

/// Says why everything is disallowed, and gives that `cause` back.
pub fn warn_of_outage(url: &str, cause: String) -> String {
    output::warning(format_args!(
        "could not fetch {url}: {cause}; crawlers then fetch nothing there"
    ));
    cause
}
