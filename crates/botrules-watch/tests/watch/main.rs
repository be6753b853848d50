//! Rounds over invented sites, whose answers come from a transport in memory.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod channels;
mod events;
mod flapping;
mod month;
mod settings;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, sync};

use botrules_fetch::transport::{Request, Resolver, Response, Transport};
use botrules_fetch::{BoxFuture, Fetcher};
use botrules_report::Language;
use botrules_watch::{Event, Options, Sites, State, Watcher};
use jiff::Timestamp;

const SHOP: &str =
    "User-agent: *\nDisallow: /cart\nDisallow: /admin/\nSitemap: https://a.test/map.xml\n";
const STAGING: &str = "User-agent: *\nDisallow: /\n";
const A: (u16, &str) = (200, SHOP);
const B: (u16, &str) = (200, STAGING);
const DOWN: (u16, &str) = (503, "");
/// 2026-05-01
const START: i64 = 1_777_593_600;

/// A status and a body. The status 0 is no connection, and a body after `!` is a challenge's.
type Answer = (u16, String);

/// Gives the answer for a URL, by the number of the round and that of the request within it.
struct Web<F> {
    answer: F,
    round: Arc<AtomicUsize>,
    asked: sync::Mutex<std::collections::HashMap<(usize, String), usize>>,
}

impl<F: Fn(&str, usize, usize) -> Answer + Send + Sync + 'static> Transport for Web<F> {
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        let (round, mut asked) = (self.round.load(Ordering::Relaxed), self.asked.lock().unwrap());
        let count = asked.entry((round, request.url().to_owned())).or_default();
        let (status, body) = (self.answer)(request.url(), round, *count);
        *count += 1;
        let response = Response::new(status, io::Cursor::new(body.clone()));
        let response =
            if body == "!" { response.with_header("cf-mitigated", "challenge") } else { response };
        Box::pin(async move {
            if status == 0 { Err(io::Error::other("no route")) } else { Ok(response) }
        })
    }
}

struct Nowhere;

impl Resolver for Nowhere {
    fn resolve<'a>(&'a self, _: &'a str) -> BoxFuture<'a, io::Result<Vec<std::net::IpAddr>>> {
        Box::pin(async { Ok(Vec::new()) })
    }
}

struct Run {
    /// Each with the number of its round.
    events: Vec<(usize, Event)>,
    /// The health of each site that the last round found in trouble.
    troubled: Vec<&'static str>,
    state: State,
    folder: tempfile::TempDir,
}

impl Run {
    /// The round and the kind of each event after the first answers.
    fn kinds(&self) -> String {
        let events = self.events.iter().filter(|(_, event)| event.kind.name() != "new");
        Vec::from_iter(events.map(|(round, event)| format!("{round} {}", event.kind.name())))
            .join(", ")
    }

    fn alerts(&self) -> Vec<&Event> {
        self.events.iter().map(|(_, event)| event).filter(|event| event.alerts).collect()
    }
}

fn sites(toml: &str) -> Sites {
    Sites::from_toml(&format!("version = 1\n{toml}"), Language::English, |_| Err("no file".into()))
        .unwrap()
}

/// So many rounds, six hours apart.
async fn run(
    sites: &Sites,
    rounds: usize,
    answer: impl Fn(&str, usize, usize) -> Answer + Send + Sync + 'static,
) -> Run {
    let folder = tempfile::tempdir().unwrap();
    go_on(sites, (State::open(&folder.path().join("state")).unwrap(), folder), rounds, answer).await
}

async fn go_on(
    sites: &Sites,
    (state, folder): (State, tempfile::TempDir),
    rounds: usize,
    answer: impl Fn(&str, usize, usize) -> Answer + Send + Sync + 'static,
) -> Run {
    let round = Arc::new(AtomicUsize::new(0));
    let web = Web { answer, round: Arc::clone(&round), asked: Default::default() };
    let fetcher =
        &Fetcher::builder("test").transport("https", web).resolver(Nowhere).build().unwrap();
    let options = Options {
        failures: 2,
        confirm_after: Duration::ZERO,
        concurrency: 8,
        language: Language::English,
    };
    let (watcher, mut events) = (Watcher { fetcher, sites, state: &state, options }, Vec::new());
    let mut troubled = Vec::new();
    for number in 0..rounds {
        round.store(number, Ordering::Relaxed);
        let now = Timestamp::from_second(START + number as i64 * 6 * 3600).unwrap();
        let round = watcher.round(now).await.unwrap();
        events.extend(round.events.into_iter().map(|event| (number, event)));
        troubled = round.troubled.iter().map(|it| it.health.name()).collect();
    }
    Run { events, troubled, state, folder }
}

/// The answers of each round: one for each of its fetches.
type Rounds<'a> = &'a [&'a [(u16, &'a str)]];

/// One site, whose file has these answers in turn.
async fn one_site(rounds: Rounds<'_>) -> Run {
    let owned =
        |round: &&[(u16, &str)]| Vec::from_iter(round.iter().map(|&(a, b)| (a, b.to_owned())));
    let answers = Vec::from_iter(rounds.iter().map(owned));
    let answer = move |_: &str, round: usize, fetch: usize| {
        answers[round][fetch.min(answers[round].len() - 1)].clone()
    };
    run(&sites("[[site]]\nurl = 'https://shop.example'"), rounds.len(), answer).await
}
