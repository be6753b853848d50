use std::io::Write;

use crate::*;

const REQUEST: &str = r#""GET /a?b=1 HTTP/1.1" 404 512 "-" "GPTBot/1.3 (a b)""#;

#[test]
fn every_format_gives_the_same_request() {
    let cloudfront = "2026-05-17\t10:00:00\tFRA1\t512\t2001:db8::1\tGET\td1.cloudfront.net\t/a\t404\t-\tGPTBot/1.3%20(a%20b)\tb=1\t-\tError\tid\tshop.test\thttps\t9\t0.1\t-\tTLSv1.3";
    let logs = [
        ("combined", format!("2001:db8::1 - a user [17/May/2026:12:00:00 +0200] {REQUEST} \"-\" 0.003\r\n")),
        ("vhost_combined", format!("Shop.test:443 2001:db8::1 - - [17/May/2026:05:30:00 -0430] {REQUEST}")),
        ("Caddy", r#"{"ts":1779012000.5,"request":{"remote_ip":"2001:db8::1","host":"shop.test","uri":"/a?b=1","headers":{"User-Agent":["GPTBot/1.3 (a b)"]}},"status":404,"size":512}"#.into()),
        ("Cloudflare", r#"{"EdgeStartTimestamp":1779012000000000000,"ClientIP":"2001:db8::1","ClientRequestHost":"shop.test","ClientRequestURI":"\/a?b=1","ClientRequestUserAgent":"GPTBot/1.3 (a b)","EdgeResponseStatus":404,"EdgeResponseBytes":512,"ClientRequestReferer":null}"#.into()),
        ("CloudFront", cloudfront.into()),
        ("ALB", r#"h2 2026-05-17T10:00:00.186641Z app/a/1 2001:db8::1:2817 - -1 -1 -1 404 - 34 512 "GET https://shop.test:443/a?b=1 HTTP/2.0" "GPTBot/1.3 (a b)" - - arn "Root=1""#.into()),
        ("IIS", "#Fields: date c-ip\n#Fields: date time cs-uri-stem cs-uri-query c-ip cs(User-Agent) cs-host sc-status sc-bytes\r\n2026-05-17 10:00:00 /a b=1 2001:db8::1 GPTBot/1.3+(a+b) shop.test 404 512\r\n".into()),
    ];
    for (format, log) in logs {
        let report = read(log, |options| {
            options.honeypots.push("/a?b=1$".into());
            options.host = (format != "combined").then(|| "shop.test".into());
        });
        let (crawler, client) = (&report.crawlers[0], &report.honeypot.as_ref().unwrap()[0]);
        assert_eq!(
            format!(
                "{:?} {} {} {} {:?} {} {}",
                report.formats,
                jiff::Timestamp::try_from(report.first.unwrap()).unwrap(),
                client.address,
                client.user_agent,
                crawler.traffic.statuses,
                crawler.traffic.bytes,
                report.unparsed
            ),
            format!(
                "[\"{format}\"] 2026-05-17T10:00:00Z 2001:db8::1 GPTBot/1.3 (a b) {{404: 1}} 512 0"
            )
        );
    }
}

#[test]
fn a_given_format_string_is_followed() {
    for (format, log) in [
        ("log_format main '$msec $uri '\n  '$http_user_agent';", "1779012000.1 /a GPTBot"),
        (r#"LogFormat "%{sec}t %U \"%{User-Agent}i\"" own"#, r#"1779012000 /a "GPTBot""#),
        ("[%{%Y-%m-%d %H:%M:%S}t] %U %{User-Agent}i", "[2026-05-17 10:00:00] /a GPTBot"),
        (
            "$time_iso8601|${status}|$http_user_agent|$uri$is_args$args",
            "2026-05-17T12:00:00+02:00|404|GPTBot (a b)|/a?b",
        ),
        (
            r#"%t %>s \"%{User-agent}i\" %U%q"#,
            r#"[17/May/2026:10:00:00 +0000] 404 "GPTBot (\"a\")" /a?b"#,
        ),
    ] {
        let report = read(log, |options| options.format = Some(format.parse().unwrap()));
        assert_eq!(
            (&*report.crawlers[0].name, &*report.all.top_paths[0].name),
            ("GPTBot", "/a"),
            "{format}"
        );
        assert_eq!(
            jiff::Timestamp::try_from(report.first.unwrap()).unwrap().to_string(),
            "2026-05-17T10:00:00Z"
        );
    }
    assert!("combined".parse::<botrules_logs::LogFormat>().is_err());
}

#[test]
fn packed_and_oddly_saved_logs_give_the_same() {
    let log = line("192.0.2.1", "17 10:00:00", "/a 200", GOOGLEBOT).repeat(5_000);
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(log.as_bytes()).unwrap();
    let gzip = gzip.finish().unwrap();
    let utf16: Vec<_> =
        format!("\u{FEFF}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        gzip.clone(),
        zstd::encode_all(log.as_bytes(), 1).unwrap(),
        utf16,
        log.replace('\n', "\r").into(),
    ] {
        let report = read(bytes, |_| {});
        assert_eq!(
            (report.crawler_requests, report.crawler_repeats, report.unparsed),
            (5_000, 4_999, 0)
        );
    }
    let cut = read(&gzip[..gzip.len() * 3 / 4], |_| {});
    assert!(cut.all.requests > 1_000 && codes(&cut).contains(&"damaged-log"));
}

#[test]
fn bad_lines_are_counted_and_never_stop_a_run() {
    let good = line("192.0.2.1", "17 10:00:00", "/a 200", GOOGLEBOT);
    let long = "x".repeat(1 << 20) + "\n";
    let log = [
        good.as_bytes(),
        &good.as_bytes()[..100],
        b"\n\x16\x03\xFF\n",
        long.as_bytes(),
        b"\0\0",
        good.as_bytes(),
    ]
    .concat();
    let report = read(log, |_| {});
    assert_eq!(
        (report.all.requests, Vec::from_iter(report.unparsed_samples.iter().map(|s| s.line))),
        (2, vec![2, 3, 4])
    );
    let said = report.findings.iter().find(|finding| finding.code == "unparsed-lines").unwrap();
    assert!(said.message().starts_with("3 of 5 lines could not be read, first line 2 of"));
    for end in 0..good.len() {
        assert!(read(format!("{good}{}", &good[..end]), |_| {}).all.requests >= 1);
    }
}

#[test]
fn what_a_log_cannot_tell_is_said() {
    let common = "192.0.2.1 - - [17/May/2026:10:00:00 +0000] \"GET / HTTP/1.0\" 200 -";
    assert_eq!(codes(&read(common, |_| {}))[0], "no-user-agents");
    let (mut options, with_host) = (Options::default(), format!("a.test:80 {common}"));
    options.host = Some("a.test".into());
    let logs = [Log::new("new", with_host.as_bytes()), Log::new("old", common.as_bytes())];
    assert!(matches!(analyze(logs, &options), Err(Error::NoHosts { log, .. }) if log == "old"));
    assert!(matches!(try_read("\n", |_| {}), Err(Error::Empty)));
    assert!(
        try_read("2026/05/17 10:00:00 [error] 1#1: open() failed", |_| {})
            .unwrap_err()
            .to_string()
            .contains("error log")
    );
}

#[test]
fn unknown_bots_are_listed_and_any_name_is_found() {
    let agents = [
        "Mozilla/5.0 (compatible; NewBot/1.0)",
        "Mozilla/5.0 (Linux; Android 9; CUBOT X19) Chrome/80.0",
        "curl/8.5",
        "Mozilla/5.0 (Linux; Android 9; Abbott X1) Chrome/80.0",
        GOOGLEBOT,
    ];
    let log = agents.map(|agent| line("192.0.2.1", "17 10:00:00", "/ 200", agent)).concat();
    let names =
        |report: Report| Vec::from_iter(report.crawlers.into_iter().map(|crawler| crawler.name));
    assert_eq!(names(read(&log, |_| {})), ["Googlebot", "NewBot"]);
    assert_eq!(names(read(&log, |options| options.agents.push("CURL".into()))), ["CURL"]);
}

#[test]
fn forwarded_addresses_may_stand_in_the_clients_place() {
    let report = read(line("203.0.113.1, 10.0.0.1", "17 10:00:00", "/trap 200", "a"), |options| {
        (options.honeypots, options.trusted_proxies) =
            (vec!["/trap".into()], vec!["10.0.0.0/8".parse().unwrap()]);
    });
    assert_eq!(report.to_deny().next().unwrap().to_string(), "203.0.113.1");
}

#[test]
fn a_request_without_a_url_still_counts() {
    let log = ["-", "", "CONNECT a.test:443 HTTP/1.1"]
        .map(|r| format!("::1 - - [17/May/2026:10:00:00 +0000] \"{r}\" 408 1\n"));
    assert_eq!(read(log.concat(), |_| {}).all.bytes, 3);
}
