use std::{fs, io};

use botrules_fetch::transport::{Request, Resolver, Response, Transport};
use botrules_fetch::{BoxFuture, Fetcher};
use botrules_logs::{Ranges, download_list};

use crate::*;

const LIST: &str = r#"{"creationTime": "2026-08-21T14:45:42.0", "prefixes": [{"ipv4Prefix": "192.0.2.0/27"}, {"ipv6Prefix": "2001:db8::/64"}]}"#;

pub fn ranges() -> Ranges {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("common-crawlers.json"), LIST).unwrap();
    fs::write(folder.path().join("gptbot.json"), "<html>").unwrap();
    Ranges::from_folder(folder.path()).unwrap()
}

#[test]
fn a_list_verifies_and_a_missing_one_accuses_nobody() {
    let clients = ["192.0.2.31", "::ffff:192.0.2.1", "2001:db8::9", "192.0.2.32", "host.test"];
    let log = clients.map(|client| {
        [GOOGLEBOT, "GPTBot"].map(|agent| line(client, "17 10:00:00", "/ 200", agent)).concat()
    });
    let report = read(log.concat(), |options| options.ranges = ranges());
    assert_eq!(Vec::from_iter(report.crawlers.iter().map(identities)), [[0, 0, 5], [3, 1, 1]]);
    assert_eq!(
        (report.address_lists[0].date.as_deref(), &codes(&report)[..2]),
        (Some("2026-08-21"), &["unread-fields", "damaged-list"][..])
    );
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (peer, forwarded, expected) in [
        ("10.0.0.1", "192.0.2.1", [1, 0, 0]),
        ("10.0.0.1", "192.0.2.1, 10.0.0.2", [1, 0, 0]),
        ("10.0.0.1", "192.0.2.1, 203.0.113.1", [0, 1, 0]),
        ("203.0.113.1", "192.0.2.1", [0, 1, 0]),
        ("10.0.0.1", "-", [0, 0, 1]),
    ] {
        let log =
            format!("{} \"{forwarded}\"", line(peer, "17 10:00:00", "/ 200", GOOGLEBOT).trim_end());
        let report = read(log, |options| {
            (options.ranges, options.trusted_proxies) =
                (ranges(), vec!["10.0.0.0/8".parse().unwrap()]);
        });
        assert_eq!(identities(&report.crawlers[0]), expected, "{peer} {forwarded}");
    }
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn a_real_log() {
    let data = std::path::PathBuf::from(std::env::var("BOTRULES_DATA").unwrap());
    let report = read(fs::read(data.join("apache-2015.log")).unwrap(), |options| {
        options.ranges = Ranges::from_folder(&data.join("ip-ranges")).unwrap();
    });
    let googles = report
        .crawlers
        .iter()
        .filter(|crawler| crawler.name.starts_with("Googlebot"))
        .map(identities);
    assert_eq!(googles.fold([0; 3], |sum, one| [0, 1, 2].map(|i| sum[i] + one[i])), [539, 3, 0]);
    // The fourth impostor's line is cut.
    assert_eq!((report.all.requests, report.unparsed_samples[0].line), (9_999, 8_899));
}

/// Stands in for DNS and the operators, so that no packet is sent.
struct Operator;

impl Resolver for Operator {
    fn resolve<'a>(&'a self, _: &'a str) -> BoxFuture<'a, io::Result<Vec<std::net::IpAddr>>> {
        Box::pin(async { Ok(Vec::new()) })
    }
}

impl Transport for Operator {
    fn get<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, io::Result<Response>> {
        let response = match request.url().rsplit('/').next() {
            Some("moved.json") => {
                Response::new(301, &b""[..]).with_header("Location", "/list.json")
            }
            Some("list.json") => Response::new(200, LIST.as_bytes()),
            _ => Response::new(200, &b"{}"[..]),
        };
        Box::pin(async { Ok(response) })
    }
}

#[test]
fn only_a_real_list_is_downloaded() {
    let fetcher =
        Fetcher::builder("a").resolver(Operator).transport("https", Operator).build().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    let download = |url| runtime.block_on(download_list(&fetcher, url));
    assert_eq!(download("https://a.test/moved.json").unwrap().1, LIST.as_bytes());
    assert_eq!(
        download("https://a.test/empty.json").unwrap_err().to_string(),
        "it holds no address"
    );
}
