use std::sync::Mutex;

use botrules::UrlError;
use botrules_fetch::CheckError;
use futures_util::future::join_all;

use crate::*;

/// A client whose every origin has `file`, and the URLs that it has requested.
fn recording(file: &'static str) -> (ClientBuilder, Arc<Mutex<Vec<String>>>) {
    let asked = Arc::<Mutex<Vec<String>>>::default();
    let log = Arc::clone(&asked);
    let fetcher = StandIn::fetcher(move |request| {
        log.lock().unwrap().push(request.url().to_owned());
        Response::new(200, file.as_bytes())
    });
    (Client::builder(fetcher.build().unwrap()), asked)
}

async fn requests_for(urls: &[&str]) -> Vec<String> {
    let (builder, asked) = recording(RULES);
    let client = builder.build().unwrap();
    for url in urls {
        assert!(client.check(url).await.unwrap().is_allowed());
    }
    asked.lock().unwrap().clone()
}

#[tokio::test]
async fn f17_the_port_is_part_of_the_origin() {
    let asked =
        requests_for(&["http://a.test:8080/", "http://a.test/", "HTTP://A.TEST:8080?a"]).await;
    assert_eq!(asked, ["http://a.test:8080/robots.txt", "http://a.test/robots.txt"]);
}

#[tokio::test]
async fn f18_the_default_port_comes_from_the_scheme() {
    let asked =
        requests_for(&["https://a.test:443/", "https://a.test", "https://a.test:80/"]).await;
    assert_eq!(asked, ["https://a.test/robots.txt", "https://a.test:80/robots.txt"]);
}

#[tokio::test]
async fn f19_each_origin_has_its_own_file_and_a_path_has_none() {
    assert_eq!(
        requests_for(&["http://a.test/", "https://a.test/", "https://www.a.test/"]).await.len(),
        3
    );
    assert_eq!(client().check("/a").await.unwrap_err(), CheckError::Url(UrlError::MissingScheme));
}

/// Holds that the answer is kept for exactly `lifetime` seconds.
async fn lasts(status: u16, headers: &[&str], lifetime: u64) {
    let (server, clock) = (Script::fixed(status, headers, ""), Clock::default());
    let client = clock.drive(builder());
    for (time, requests) in [(0, 1), (lifetime - 1, 1), (lifetime, 2)] {
        clock.set(time);
        access(&client, &server.url("")).await;
        assert_eq!(server.requests().len(), requests, "{status} {headers:?} at {time}");
    }
}

#[tokio::test]
async fn f20_a_copy_serves_a_day_at_most() {
    lasts(200, &[], DAY).await;
    lasts(200, &["Cache-Control: max-age=99999999999999999999999"], DAY).await;
}

#[tokio::test]
async fn f21_cache_control_counts_above_a_floor() {
    lasts(200, &["Cache-Control: public, Max-Age=4000", "Age: 400"], HOUR).await;
    for header in ["Cache-Control: max-age=0", "Cache-Control: no-store", "Expires: 0"] {
        lasts(200, &[header], 60).await;
    }
}

#[tokio::test]
async fn f22_absence_and_failure_are_cached_too() {
    lasts(404, &[], DAY).await;
    lasts(503, &["Cache-Control: max-age=9000"], 60).await;
}

#[test]
fn f23_the_cache_keeps_to_its_bytes_indexes_included() {
    const LIMIT: usize = 1 << 20;
    let wild: String = (0..300).map(|i| format!("Disallow: /*word{i}*ü\n")).collect();
    for file in [String::new(), format!("User-agent: *\n{wild}")] {
        let file: &'static str = file.leak();
        let fetcher = StandIn::fetcher(|_| Response::new(200, file.as_bytes())).build().unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        let mut client = None;
        let used = allocation_counter::measure(|| {
            let client =
                client.insert(Client::builder(fetcher).memory_limit(LIMIT).build().unwrap());
            for i in 0..if file.is_empty() { 10_000 } else { 300 } {
                runtime.block_on(access(client, &format!("http://site{i}.test")));
            }
        });
        assert!((LIMIT / 3..=LIMIT).contains(&(used.bytes_current as usize)), "{used:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn f24_f25_ten_thousand_checks_wait_for_one_request() {
    let server = Script::new(|reply| {
        std::thread::sleep(Duration::from_millis(200));
        reply.send(200, &["Cache-Control: no-store"], RULES);
    });
    let client = client();
    let checks = (0..10_000).map(|i| {
        let (client, url) = (client.clone(), server.url(&format!("/closed/{i}")));
        tokio::spawn(async move { client.check(&url).await.unwrap().rule().unwrap().line() })
    });
    assert!(join_all(checks).await.into_iter().all(|line| line.unwrap() == 2));
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_check_that_is_dropped_leaves_its_fetch_to_the_next() {
    let server = Script::new(|reply| {
        std::thread::sleep(Duration::from_millis(200));
        reply.send(200, &[], RULES);
    });
    let client = client();
    let _ = tokio::time::timeout(Duration::from_millis(50), client.check(&server.url("/"))).await;
    assert_eq!((access(&client, &server.url("")).await, server.requests().len()), ("rules", 1));
}

/// The delay, and the seconds that three paced checks take on a clock that only pretends.
async fn paced(file: &'static str) -> (Option<f64>, f64) {
    let (client, start) = (recording(file).0.build().unwrap(), tokio::time::Instant::now());
    let verdicts = join_all([0; 3].map(|_| client.check_paced("http://a.test/open"))).await;
    let verdict = verdicts[0].as_ref().unwrap();
    assert!(verdict.is_allowed());
    (verdict.crawl_delay().map(|delay| delay.as_secs_f64()), start.elapsed().as_secs_f64())
}

#[tokio::test(start_paused = true)]
async fn f36_a_huge_delay_is_capped_and_changes_no_verdict() {
    assert_eq!(paced("User-agent: *\nCrawl-delay: 86400").await, (Some(86_400.0), 120.0));
}

#[tokio::test(start_paused = true)]
async fn f37_a_malformed_delay_is_skipped() {
    assert_eq!(
        paced("Crawl-delay: 9\nUser-agent: *\nCrawl-delay: soon\nCrawl-delay: 2").await,
        (Some(2.0), 4.0)
    );
}

#[tokio::test(start_paused = true)]
async fn f38_zero_fractions_and_none_are_told_apart() {
    assert_eq!(paced("User-agent: *\nCrawl-delay: 0").await, (Some(0.0), 0.0));
    assert_eq!(paced("User-agent: *\nCrawl-delay: 0.5").await, (Some(0.5), 1.0));
    assert_eq!(paced("").await, (None, 0.0));
}

#[tokio::test(start_paused = true)]
async fn f39_another_crawlers_delay_does_not_count() {
    assert_eq!(
        paced("User-agent: Other\nCrawl-delay: 9\nUser-agent: *\nDisallow: /a").await,
        (None, 0.0)
    );
}

#[tokio::test(start_paused = true)]
async fn who_gives_up_waiting_takes_no_turn() {
    let client = recording("User-agent: *\nCrawl-delay: 10").0.build().unwrap();
    let (start, url) = (tokio::time::Instant::now(), "http://a.test/");
    join_all(
        [0; 50].map(|_| tokio::time::timeout(Duration::from_secs(1), client.check_paced(url))),
    )
    .await;
    assert!(client.check_paced(url).await.unwrap().is_allowed());
    assert_eq!(start.elapsed().as_secs(), 10);
}

#[tokio::test(start_paused = true)]
async fn an_evicted_origin_keeps_its_turn() {
    let client = recording("User-agent: *\nCrawl-delay: 10").0.memory_limit(100).build().unwrap();
    let start = tokio::time::Instant::now();
    for host in (0..100).chain([0]) {
        assert!(client.check_paced(&format!("http://h{host}.test/")).await.unwrap().is_allowed());
    }
    assert_eq!(start.elapsed().as_secs(), 10);
}
