//! The fetching client's cache: the time of a cached check, and its memory for a million origins.
//! A stand-in serves real files, so no network is used.

use std::hint::black_box;
use std::io::{self, Cursor};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use botrules::{Agent, Robots};
use botrules_bench::sites;
use botrules_bench::timing::report;
use botrules_fetch::transport::{Request, Resolver, Response, Transport};
use botrules_fetch::{BoxFuture, Client, Fetcher};

const MEMORY_LIMIT: usize = 256 << 20;

/// Serves the files in turn.
struct Files(Vec<Arc<[u8]>>, AtomicUsize);

impl Transport for Files {
    fn get<'a>(&'a self, _: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        let file = Arc::clone(&self.0[self.1.fetch_add(1, Ordering::Relaxed) % self.0.len()]);
        Box::pin(async { Ok(Response::new(200, Cursor::new(file))) })
    }
}

struct NoDns;

impl Resolver for NoDns {
    fn resolve<'a>(&'a self, _: &'a str) -> BoxFuture<'a, io::Result<Vec<IpAddr>>> {
        Box::pin(async { Ok(vec![Ipv4Addr::LOCALHOST.into()]) })
    }
}

fn client(files: Vec<Arc<[u8]>>) -> io::Result<Client> {
    let fetcher =
        Fetcher::builder("Googlebot").resolver(NoDns).transport("https", Files(files, 0.into()));
    fetcher
        .build()
        .and_then(|f| Client::builder(f).memory_limit(MEMORY_LIMIT).build())
        .map_err(io::Error::other)
}

fn main() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let mut sites = sites::load()?;
    sites.retain(|site| !site.queries.is_empty());
    let files: Vec<Arc<[u8]>> = sites.iter().map(|site| site.bytes[..].into()).collect();

    let cached = client(files.clone())?;
    let agent = Agent::new("Googlebot");
    let rules: Vec<_> = files.iter().map(|file| Robots::parse(file).rules_for(&agent)).collect();
    // Each check is of another origin than the last, as in a broad crawl.
    let urls: Vec<_> = (0..40 * sites.len())
        .map(|n| (n % sites.len(), n / sites.len()))
        .map(|(i, round)| {
            let path = &sites[i].queries[round % sites[i].queries.len()].path;
            (i, format!("https://www.site{i}.test/{}", path.trim_start_matches('/')))
        })
        .collect();
    let bare = || urls.iter().for_each(|(i, url)| _ = black_box(rules[*i].check_url(url)));
    let through_cache = || {
        runtime.block_on(async {
            for (_, url) in &urls {
                drop(black_box(cached.check(url).await));
            }
        });
    };
    report(
        "A cached check",
        urls.len(),
        vec![("Rules::check_url", Box::new(bare)), ("Client::check", Box::new(through_cache))],
    );

    println!("\nA million origins, with a limit of {} MiB", MEMORY_LIMIT >> 20);
    for (name, files) in [("real files", files), ("empty files", vec![Arc::default()])] {
        let mut result = Ok(());
        let used = allocation_counter::measure(|| {
            result = client(files).map(|client| {
                runtime.block_on(async {
                    for i in 0..1_000_000 {
                        drop(client.check(&format!("https://www.site{i}.test/")).await);
                    }
                });
            });
        });
        result?;
        let share = used.bytes_max as f64 / MEMORY_LIMIT as f64;
        println!(
            "  {name:<14} peak {:>6.1} MiB {share:>6.2}×",
            used.bytes_max as f64 / f64::from(1 << 20)
        );
    }
    Ok(())
}
