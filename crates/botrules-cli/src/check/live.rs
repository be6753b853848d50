//! Judges each URL by its own origin's robots.txt, through the client's bounded cache.

use std::collections::HashMap;
use std::time::Duration;

use botrules::access::{Access, Policy};
use botrules::{Agent, Dialect, Origin, SplitUrl};
use botrules_fetch::{CheckError, Client, Verdict};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::sink::Sink;
use super::{Args, Crawlers, Site};
use crate::error::Error;
use crate::language::{said, word};
use crate::output::Stdout;
use crate::urls::{Intake, List};
use crate::{causes, files, network, output};

/// So many verdicts wait for their files at a time, which keeps the output in order and memory flat.
const BATCH: usize = 20_000;
const CONCURRENT_FETCHES: usize = 64;
/// The cache's size. An origin whose file has been evicted is asked again.
const MEMORY_LIMIT: usize = 32 << 20;

struct Batch<'a, 'b> {
    crawlers: &'b Crawlers,
    sink: &'a mut Sink<'b>,
    out: &'a mut Stdout,
    client: Client,
    waiting: Vec<(String, Origin)>,
}

/// Says whether the list was read to its end, and how many of its rows could not be judged.
pub fn check<'a>(
    args: &Args,
    crawlers: &'a Crawlers,
    list: Option<List>,
    sink: &mut Sink<'a>,
    out: &mut Stdout,
) -> (Result<(), Error>, usize) {
    let start = || -> Result<_, Error> {
        let fetcher = args.network.fetcher()?;
        // One answer holds for the whole run, however short a lifetime the server gives it.
        let policy = Policy::new(Dialect::Rfc9309).least_lifetime(Duration::MAX);
        let agent = crawlers.agents.first().map_or(Agent::token("*"), |(_, it)| it.clone());
        let client =
            Client::builder(fetcher.clone()).agent(agent).policy(policy).memory_limit(MEMORY_LIMIT);
        let fault =
            |cause| Error::usage(said(causes::of_client(&cause)), word!("check.agent-help"));
        Ok((fetcher, client.build().map_err(fault)?))
    };
    let (fetcher, client) = match start() {
        Ok(parts) => parts,
        Err(error) => return (Err(error), 0),
    };
    let size = BATCH.div_ceil(crawlers.agents.len().div_ceil(5));
    let mut batch = Batch { crawlers, sink, out, client, waiting: Vec::new() };
    let (mut intake, mut unfit) = (Intake::of_any_origin(), 0);
    let read = intake.read(&args.urls, list, |given, _| {
        match network::origin(given, &fetcher) {
            Ok(origin) => batch.waiting.push((given.to_owned(), origin)),
            Err(error) => {
                unfit += 1;
                output::error(error);
            }
        }
        if batch.waiting.len() < size { Ok(()) } else { batch.flush() }
    });
    if unfit > 0 {
        output::help(word!("check.paths-help"));
    }
    (read.and(batch.flush()), intake.rejected + unfit)
}

impl Batch<'_, '_> {
    /// Each origin's URLs are judged as soon as its file is there, so only the cache keeps files.
    fn flush(&mut self) -> Result<(), Error> {
        let waiting = std::mem::take(&mut self.waiting);
        let mut by_origin = HashMap::<_, Vec<_>>::new();
        for (place, (given, origin)) in waiting.iter().enumerate() {
            by_origin.entry(origin).or_default().push((place, given));
        }
        let crawlers = self.crawlers;
        let judge = async |(origin, urls): (&Origin, Vec<(usize, _)>)| {
            let verdict = answer(&self.client, origin).await?;
            let is_unreachable = matches!(verdict.ruling().access(), Access::DisallowAll);
            let site =
                Site::new(&verdict.ruling(), crawlers, is_unreachable.then(|| verdict.summary()));
            let checks = |(place, given)| {
                let given = String::as_str(given);
                let path = SplitUrl::parse(given).map_or(given, |url| url.path());
                (place, Vec::from_iter(site.checks(given, path)))
            };
            Ok::<_, Error>(Vec::from_iter(urls.into_iter().map(checks)))
        };
        let judged = stream::iter(by_origin).map(judge).buffer_unordered(CONCURRENT_FETCHES);
        let mut judged: Vec<_> = network::block_on(judged.try_concat())??;
        judged.sort_unstable_by_key(|&(place, _)| place);
        Ok(self.sink.write(self.out, judged.into_iter().flat_map(|(_, checks)| checks))?)
    }
}

/// The client's answer for the origin. Only a fresh fetch gives warnings, so they are not repeated.
async fn answer(client: &Client, origin: &Origin) -> Result<Verdict, Error> {
    let url = origin.robots_url();
    if let Some(verdict) = client.check_cached(&url) {
        return Ok(verdict);
    }
    let verdict = client.check(&url).await.map_err(|error| match error {
        CheckError::Local(cause) => Error::Local { url: url.clone(), cause },
        error => Error::usage(
            format!("{url}: {}", said(causes::of_check(&error))),
            word!("check.retry-help"),
        ),
    })?;
    match verdict.ruling().access() {
        Access::Rules(robots) => files::warn_of_form(&url, robots),
        Access::AllowAll => network::warn_of_absence(&url, &verdict.summary(), verdict.status()),
        Access::DisallowAll => network::warn_of_outage(&url, &verdict.summary()),
    }
    Ok(verdict)
}
