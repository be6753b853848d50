//! Against nginx, Apache, Caddy, HAProxy, Traefik and dnsmasq.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use botrules_logs::Dns;
use botrules_write::{Gatekeeper, deny_list, geo_deny_list};
use testkit::Daemon;

use crate::*;

/// Sends a request to `server`, and checks that the log at `path` shows it just as it was.
fn assert_logged(server: &Daemon, path: &Path, format: Option<&str>, name: &str) {
    const AGENT: &str = "Mozilla/5.0 (compatible; GPTBot/1.3; {a|b} #1)";
    assert_eq!(server.status("/b%C3%BC?a=1&b=x,y", AGENT), 404);
    // A server writes the line after its answer.
    let mut tries = (0..600).map(|_| {
        thread::sleep(Duration::from_millis(20));
        fs::read_to_string(path).unwrap_or_default()
    });
    let log = tries.find(|log| log.contains("GPTBot") && log.ends_with('\n')).unwrap();
    let line = log.lines().find(|line| line.contains("GPTBot")).unwrap();
    let report = read(line, |options| {
        options.honeypots.push("/bü?a=1&b=x,y$".into());
        options.format = format.map(|format| format.parse().unwrap());
    });
    let (client, crawler) = (&report.honeypot.as_ref().unwrap()[0], &report.crawlers[0]);
    assert_eq!(
        (report.formats[0], &*client.address.to_string(), &*client.user_agent, &*crawler.name),
        (name, "127.0.0.1", AGENT, "GPTBot"),
        "{line}"
    );
    assert_eq!(crawler.traffic.statuses, [(404, 1)].into());
    assert!(!codes(&report).contains(&"unread-fields"), "{line}");
    // HAProxy's time is local, and has no zone.
    let age =
        SystemTime::now().duration_since(report.first.unwrap()).unwrap_or_else(|it| it.duration());
    assert!(age < Duration::from_mins(if name == "HAProxy" { 15 * 60 } else { 5 }), "{line}");
}

#[test]
#[ignore = "needs nginx, Apache and Caddy"]
fn real_servers_logs_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let spaced =
        "$time_local $remote_addr $request $http_user_agent $status $upstream_addr $host$uri";
    let json = r#"{"time_local":"$time_local","remote_addr":"$remote_addr","request":"$request","status":$status,"http_user_agent":"$http_user_agent"}"#;
    let logs =
        ["combined", "spaced", "json"].map(|it| format!("access_log {} {it};", path(it).display()));
    let formats = format!("log_format spaced '{spaced}'; log_format json escape=json '{json}';");
    let nginx = Daemon::nginx_with(&formats, &logs.concat());
    assert_logged(&nginx, &path("combined"), None, "combined");
    assert_logged(&nginx, &path("spaced"), Some(spaced), "the given format");
    assert_logged(&nginx, &path("json"), None, "JSON");

    let pieces = r#"%h %{%Y-%m-%d %T}t.%{usec_frac}t%{%z}t "%r" %>s %{User-Agent}i"#;
    let apache = Daemon::apache(&format!("CustomLog {} '{pieces}'", path("apache").display()));
    assert_logged(&apache, &path("apache"), Some(pieces), "the given format");

    let config =
        format!("log {{\noutput file {}\nformat json\n}}\nfile_server", path("caddy").display());
    assert_logged(&Daemon::caddy(&config), &path("caddy"), None, "Caddy");
}

#[test]
#[ignore = "needs nginx and HAProxy"]
fn real_haproxy_logs_are_read() {
    let backend = Daemon::nginx("");
    let captures = [
        "request header Host",
        "request header Referer",
        "request header User-Agent",
        "response header Server",
    ];
    let haproxy =
        Daemon::haproxy(&captures.map(|it| format!("capture {it} len 200\n")).concat(), &backend);
    assert_logged(&haproxy, &haproxy.output(), None, "HAProxy");
}

#[test]
#[ignore = "needs nginx and Traefik"]
fn real_traefik_logs_are_read() {
    let backend = Daemon::nginx("");
    for (format, name) in [("common", "combined"), ("json", "Traefik")] {
        let flags = [
            &*format!("--accesslog.format={format}"),
            "--accesslog.fields.headers.names.User-Agent=keep",
        ];
        let traefik = Daemon::traefik(&flags, &backend);
        assert_logged(&traefik, &traefik.output(), None, name);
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
