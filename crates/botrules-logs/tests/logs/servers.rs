//! Against nginx, Apache, Caddy and dnsmasq.

use std::time::Duration;
use std::{fs, thread};

use botrules_logs::Dns;
use botrules_write::{Gatekeeper, deny_list, geo_deny_list};
use testkit::Daemon;

use crate::*;

#[test]
#[ignore = "needs nginx and Caddy"]
fn real_servers_logs_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    let nginx = Daemon::nginx(&format!("access_log {};", path("nginx")));
    let caddy = Daemon::caddy(&format!(
        "log {{\noutput file {}\nformat json\n}}\nfile_server",
        path("caddy")
    ));
    for (name, server) in [("nginx", nginx), ("caddy", caddy)] {
        assert_eq!(server.status("/bü?a=\"", "GPTBot/1.3 (\"é\")"), 404);
        // A server writes the line after its answer.
        let mut tries = (0..600).map(|_| {
            thread::sleep(Duration::from_millis(20));
            fs::read(path(name)).unwrap_or_default()
        });
        let report = read(tries.find(|log| log.ends_with(b"\n")).unwrap(), |options| {
            options.honeypots.push("/bü".into());
        });
        assert_eq!(
            (&*report.crawlers[0].name, &*report.honeypot.unwrap()[0].user_agent),
            ("GPTBot", "GPTBot/1.3 (\"é\")")
        );
    }
}

#[test]
#[ignore = "needs nginx and Apache"]
fn real_servers_keep_to_a_deny_list() {
    type Start = fn(&str) -> Daemon;
    let servers: [(_, Start); 2] =
        [(Gatekeeper::Nginx, Daemon::nginx), (Gatekeeper::Apache, Daemon::apache)];
    for (gatekeeper, start) in servers {
        for (denied, status) in [("127.0.0.1", 403), ("192.0.2.1", 200)] {
            let server =
                start(&deny_list([denied, "2001:db8::1"].map(|a| a.parse().unwrap()), gatekeeper));
            server.put("/a", "a");
            assert_eq!(server.status("/a", "a"), status, "{gatekeeper}");
        }
    }
}

#[test]
#[ignore = "needs nginx"]
fn only_the_geo_list_holds_in_a_location_with_its_own_allow() {
    let site = "location /api/ { allow all; }";
    let statuses = |config: &str| {
        let server = Daemon::nginx(config);
        ["/a", "/api/a"].map(|path| {
            server.put(path, "a");
            server.status(path, "a")
        })
    };
    let list = |address: &str| [address.parse().unwrap()];
    assert_eq!(statuses(&(deny_list(list("127.0.0.1"), Gatekeeper::Nginx) + site)), [403, 200]);
    for (denied, status) in [("127.0.0.1", 403), ("192.0.2.1", 200)] {
        let geo = geo_deny_list(list(denied));
        let line = geo.lines().find_map(|line| line.strip_prefix("#     ")).unwrap();
        // The list belongs beside the `server` block, whose closing brace the `map` takes over.
        assert_eq!(statuses(&format!("{line} {site} }}\n{geo} map $uri $unused {{")), [status; 2]);
    }
}

#[test]
#[ignore = "needs dnsmasq"]
fn dns_must_lead_there_and_back() {
    let server = Daemon::dns(&[
        "--local=/2.0.192.in-addr.arpa/googlebot.com/",
        "--host-record=crawl-1.googlebot.com,192.0.2.1",
        "--ptr-record=2.2.0.192.in-addr.arpa,crawl-1.googlebot.com",
        "--host-record=notgooglebot.com,192.0.2.3",
        "--host-record=crawl-6.googlebot.com,2001:db8::6",
    ]);
    // Of the last address the server may say nothing, which is a failure and no denial.
    for (client, expected) in [
        ("192.0.2.1", [1, 0, 0]),
        ("2001:db8::6", [1, 0, 0]),
        ("192.0.2.2", [0, 1, 0]),
        ("192.0.2.3", [0, 1, 0]),
        ("192.0.2.4", [0, 1, 0]),
        ("198.18.0.1", [0, 0, 1]),
    ] {
        let dns = Dns::new(Some(([127, 0, 0, 1], server.port()).into())).unwrap();
        let report = read(line(client, "17 10:00:00", "/ 200", GOOGLEBOT), |options| {
            options.dns = Some(dns);
        });
        assert_eq!(identities(&report.crawlers[0]), expected, "{client}");
    }
}
