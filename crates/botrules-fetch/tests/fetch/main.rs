//! The client against servers on loopback. A number in a test's name is that of a fault which other
//! crawlers have had, in the table of docs/crawling.md.
#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod bodies;
mod cache;
mod redirects;
mod servers;
mod statuses;
mod stores;

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use botrules::Origin;
use botrules_fetch::transport::{Request, Resolver, Response, Transport};
use botrules_fetch::{BoxFuture, Client, ClientBuilder, Fetched, Fetcher, FetcherBuilder, Verdict};
use testkit::Script;

const RULES: &str = "User-agent: *\nDisallow: /closed\n";
const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

fn fetcher() -> FetcherBuilder {
    Fetcher::builder("TestBot/1.0 (+https://example.com/bot)").proxy_from_env(false)
}

fn builder() -> ClientBuilder {
    Client::builder(fetcher().build().unwrap())
}

fn client() -> Client {
    builder().build().unwrap()
}

async fn check(server: &Script, path: &str) -> Verdict {
    client().check(&server.url(path)).await.unwrap()
}

async fn fetch(server: &Script) -> Fetched {
    fetcher().build().unwrap().fetch(&Origin::of(&server.url("/")).unwrap()).await
}

/// Whether `/open` and `/closed` are allowed, which tells rules, "all" and "nothing" apart.
async fn access(client: &Client, origin: &str) -> &'static str {
    let allows = async |path| client.check(&format!("{origin}{path}")).await.unwrap().is_allowed();
    match (allows("/open").await, allows("/closed").await) {
        (true, true) => "all",
        (true, false) => "rules",
        _ => "nothing",
    }
}

async fn access_to(server: &Script) -> &'static str {
    access(&client(), &server.url("")).await
}

/// A clock that moves when told to.
#[derive(Clone, Default)]
struct Clock(Arc<AtomicU64>);

impl Clock {
    fn set(&self, seconds: u64) {
        self.0.store(seconds, Ordering::SeqCst);
    }

    fn drive(&self, builder: ClientBuilder) -> Client {
        let seconds = Arc::clone(&self.0);
        let start = SystemTime::UNIX_EPOCH + Duration::from_secs(1_800_000_000);
        builder
            .clock(move || start + Duration::from_secs(seconds.load(Ordering::SeqCst)))
            .build()
            .unwrap()
    }
}

/// Stands in for DNS and for every server, so that no packet is sent.
#[derive(Clone)]
struct StandIn(Arc<dyn Fn(&Request) -> Response + Send + Sync>);

impl StandIn {
    fn fetcher(answer: impl Fn(&Request) -> Response + Send + Sync + 'static) -> FetcherBuilder {
        let stand_in = StandIn(Arc::new(answer));
        let schemes = ["http", "https", "ftp", "coap"].into_iter();
        schemes.fold(fetcher().resolver(stand_in.clone()), |f, scheme| {
            f.transport(scheme, stand_in.clone())
        })
    }
}

impl Transport for StandIn {
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        Box::pin(async move { Ok(self.0(request)) })
    }
}

impl Resolver for StandIn {
    fn resolve<'a>(&'a self, host: &'a str) -> BoxFuture<'a, io::Result<Vec<IpAddr>>> {
        let addresses = match host {
            "inside.test" => "10.0.0.1",
            "both.test" => "203.0.113.1 127.0.0.1",
            "loopback.test" => "127.0.0.1",
            "unknown.test" => "",
            _ => "203.0.113.1",
        };
        Box::pin(
            async move { Ok(addresses.split_whitespace().map(|ip| ip.parse().unwrap()).collect()) },
        )
    }
}
