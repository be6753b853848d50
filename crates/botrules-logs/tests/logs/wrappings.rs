//! The same requests, as collectors, containers, exports and clouds write them.

use serde_json::{Value, json};

use crate::*;

const AGENT: &str = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)";

fn combined(client: &str) -> String {
    line(client, "17 10:00:00", "/a?b=<1>&c 404", AGENT).trim_end().into()
}

/// All that a report says of its requests, and of what it could not read.
fn facts(log: &str, format: Option<&str>) -> String {
    let report = try_read(log, |options| {
        options.honeypots.push("/a?b=<1>&c$".into());
        options.format = format.map(|format| format.parse().unwrap());
        options.robots.push(botrules_logs::Version::new(botrules::Robots::parse(""), None));
    });
    let Ok(report) = report else { return "refused".into() };
    let (all, clients) = (&report.all, report.honeypot.iter().flatten());
    let clients = Vec::from_iter(clients.map(|it| (it.address, it.requests, &it.user_agent)));
    format!("{:?}", (all.requests, all.bytes, &all.statuses, report.first, clients, codes(&report)))
}

fn plain_facts() -> String {
    facts(&["192.0.2.1", "2001:db8::1"].map(combined).join("\n"), None)
}

fn docker(line: &str) -> String {
    json!({"log": format!("{line}\n"), "stream": "stdout", "time": "2020-01-01T00:00:00Z"})
        .to_string()
}

fn csv(line: &str) -> String {
    format!("\"{}\"", line.replace('"', "\"\""))
}

#[test]
fn any_prefix_or_wrapper_around_any_format_gives_the_plain_logs_facts() {
    let haproxy = |client: &str| {
        format!(
            "{client}:5000 [17/May/2026:10:00:00.120] www site/web1 0/0/1/3/+4 404 +100 - - ---- 1/1/0/0/0 0/0 \
            {{a.test||{AGENT}}} {{text/html}} \"GET https://a.test/a?b=<1>&c HTTP/2.0\""
        )
    };
    let of_nginx = |client: &str| {
        json!({"msec": "1779012000.120", "remote_addr": client, "uri": "/a", "args": "b=<1>&c", "status": "404",
            "bytes_sent": 100, "http_user_agent": AGENT}).to_string()
    };
    let alb = |client: &str| {
        format!(
            r#"h2 2026-05-17T10:00:00.1Z app/a/1 {client}:2817 - -1 -1 -1 404 - 34 100 "GET https://a.test:443/a?b=<1>&c HTTP/2.0" "{AGENT}" - -"#
        )
    };
    let own = |client: &str| {
        format!("{client} 17/May/2026:10:00:00 +0000 GET /a?b=<1>&c HTTP/1.1 {AGENT} 404 100")
    };
    let given = "$remote_addr $time_local $request $http_user_agent $status $body_bytes_sent";
    type Write<'a> = &'a dyn Fn(&str) -> String;
    let of_apache = r#"%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i""#;
    let formats: [(Write<'_>, _); 6] = [
        (&combined, None),
        (&haproxy, None),
        (&of_nginx, None),
        (&alb, None),
        (&own, Some(given)),
        (&combined, Some(of_apache)),
    ];

    let prefixes = [
        "",
        "May 17 10:00:00 web1.example.com nginx[812]: ",
        "May  7 10:00:00 web@.example.com ",
        "<134>1 2020-01-01T00:00:00Z 10.0.0.@ nginx 812 - - ",
        "2020-01-01T00:00:00.124000001Z stderr F ",
        "web_@  | ",
        "web@|",
        "web@ ",
        "10.0.0.@ ",
        "10.0.0.@:514 ",
        "10.0.0.@ - ",
        "10.0.0.@:",
        "logs/access.log.@:17:",
        "[pod/web-@/nginx] [01/Jan/2020:00:00:00 +0000] ",
        "2020-01-01T00:00:00+00:00\tnginx.access\t",
        "1577836800123,i-@,",
    ];
    let wrappers: [Write<'_>; 9] = [
        &str::to_owned,
        &docker,
        &csv,
        &|line| format!("1577836800123;{};web1", csv(line)),
        &|line| format!("ts=2020-01-01T00:00:00Z ip=10.0.0.9 msg={}", json!(line)),
        &|line| {
            json!({"host": "web1", "path": "/var/log/a.log", "@timestamp": "2020-01-01T00:00:00Z", "message": line}).to_string()
        },
        &|line| {
            json!({"kubernetes": {"labels": {"app": "a"}}, "event": {"original": line}}).to_string()
        },
        &|line| format!("May 17 10:00:00 node1 docker: {}", docker(line)),
        &|line| csv(&docker(line)),
    ];
    let mut faults = Vec::new();
    for ((write, format), prefix) in
        formats.iter().flat_map(|format| prefixes.map(|it| (format, it)))
    {
        for (number, wrap) in wrappers.iter().enumerate() {
            // Only the outermost wrapper is a node's.
            if number > 0 && prefix.contains("stderr") && format.is_some() {
                continue;
            }
            let line = |(client, machine)| wrap(&(prefix.replace('@', machine) + &write(client)));
            let log = [("192.0.2.1", "1"), ("2001:db8::1", "2")].map(line).join("\n");
            faults.extend(
                (facts(&log, *format) != plain_facts())
                    .then(|| format!("{log}\n{}", facts(&log, *format))),
            );
        }
    }
    assert!(
        faults.is_empty(),
        "{} such as\n{}",
        faults.len(),
        faults[..faults.len().min(6)].join("\n\n")
    );
}

#[test]
fn arrays_tables_and_cut_lines_give_the_plain_logs_facts() {
    let clients = ["192.0.2.1", "2001:db8::1"];
    let entries = Value::from_iter(clients.map(|client| {
        json!({"timestamp": "2026-05-17T10:00:00Z", "note": "]}\"{", "httpRequest": {"remoteIp": client, "status": 404,
            "requestUrl": "https://a.test/a?b=<1>&c", "responseSize": "100", "userAgent": AGENT}})
    }));
    let each = |line: &dyn Fn(&str) -> String| clients.map(line).join("\n");
    for log in [
        entries.to_string(),
        format!("{entries:#}"),
        format!("{:#}\n{:#}", entries[0], entries[1]),
        json!({"records": entries}).to_string(),
        json!({"batch": {"id": 1, "entries": entries}}).to_string(),
        json!({"streams": [{"values": clients.map(|it| json!(["1", combined(it)]))}]}).to_string(),
        each(&|it| {
            json!({"message": combined(it), "event": {"original": combined(it)}}).to_string()
        }),
        each(&|it| combined(it).replace(" 100 ", " 100 0.012 a.test ")),
        each(&|it| format!("\x1B[36mweb | \x1B[0m{}", combined(it))),
        each(&|it| {
            json!({"clientIp": it, "statusCode": 404, "bytesSent": 100, "userAgent": AGENT, "deploymentId": 1,
                "timestamp": 1_779_012_000, "path": "/a", "queryString": "b=<1>&c"}).to_string()
        }),
        each(&|it| {
            format!(
                r#"proxy [2026-05-17T10:00:00.000Z] "GET /a?b=<1>&c HTTP/1.1" 404 - 0 100 5 4 "{it}" "{AGENT}" "id" "a.test" "-""#
            )
        }),
        format!("timestamp,message\r\n{}", each(&|it| format!("1,{}", csv(&combined(it))))),
        format!(
            "Client IP; Status; Bytes; URL; Time; User-Agent; Referer\n{}",
            each(&|it| format!("{it}; 404.0; 100; /a?b=<1>&c; 2026-05-17 10:00:00; \"{AGENT}\";"))
        ),
        each(&|client| {
            let (line, node) = (combined(client), "2020-01-01T00:00:00Z stdout");
            format!(
                "{node} P {}\n{node} P {}\n{node} F {}",
                &line[..14],
                &line[14..60],
                &line[60..]
            )
        }),
    ] {
        assert_eq!(facts(&log, None), plain_facts(), "{log}");
    }
}

#[test]
fn long_lines_in_parts_survive_the_end_of_a_chunk() {
    let line = line("192.0.2.1", "17 10:00:00", &format!("/{} 200", "a".repeat(40_000)), AGENT);
    let parts = line.as_bytes().chunks(16 << 10).map(|part| str::from_utf8(part).unwrap());
    let docker = String::from_iter(
        parts.map(|part| json!({"log": part, "stream": "stdout"}).to_string() + "\n"),
    );
    let report = read(docker.repeat(40), |_| {});
    assert_eq!(
        (report.crawler_requests, report.crawler_distinct_urls, report.unparsed),
        (40, 1, 0)
    );
}

#[test]
fn a_wrapped_heading_holds_for_every_chunk() {
    let lines = ["#Version: 1.0", "#Fields: date time cs-uri-stem sc-status"];
    let lines = lines.into_iter().chain(std::iter::repeat_n("2026-05-17 10:00:00 /a 200", 9_000));
    let report = read(String::from_iter(lines.map(|line| docker(line) + "\n")), |_| {});
    assert_eq!((report.all.requests, report.unparsed), (9_000, 0));
}

#[test]
fn a_user_name_cannot_pose_as_the_client() {
    let forged = combined("203.0.113.9").replace(" - - [", " - 66.249.66.1 - - [");
    for format in [None, r#"%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i""#.parse().ok()] {
        let report = read(format!("{forged}\n{}", combined("192.0.2.1")), |it| it.format = format);
        let clients = Vec::from_iter(report.clients.iter().map(|it| it.address.to_string()));
        assert_eq!(clients, ["192.0.2.1", "203.0.113.9"]);
    }
}

#[test]
fn a_virtual_host_is_found_after_a_prefix() {
    for start in [
        "a.test ",
        "a.test:443 ",
        "May 17 10:00:00 web1 apache: a.test ",
        "web | a.test:80 ",
        "intranet ",
    ] {
        let host = if start.contains("a.test") { "a.test" } else { "intranet" };
        let report =
            read(start.to_owned() + &combined("192.0.2.1"), |it| it.host = Some(host.into()));
        assert_eq!((report.all.requests, report.formats), (1, vec!["vhost_combined"]), "{start}");
    }
}

#[test]
fn a_second_line_for_one_request_is_not_counted() {
    let vercel =
        |id, status| json!({"requestId": id, "proxy": {"path": "/", "statusCode": status}});
    for (request, others) in [
        (
            vercel("a", 200),
            vec![
                vercel("a", 200),
                vercel("b", -1),
                json!({"deploymentId": "d", "message": "built"}),
            ],
        ),
        (
            json!({"ClientRequestURI": "/", "ParentRayID": "00"}),
            vec![
                json!({"ClientRequestURI": "/", "ParentRayID": "9a"}),
                json!({"ClientRequestURI": "/", "WorkerSubrequest": true}),
                json!({"ClientRequestURI": "/", "ClientRequestSource": "edgeWorkerFetch"}),
            ],
        ),
        (
            json!({"url": "/", "response_status": 200, "fastly_is_edge": true}),
            vec![json!({"url": "/", "response_status": 200, "fastly_is_edge": false})],
        ),
        (
            json!({"category": "FrontdoorAccessLog", "properties": {"requestUri": "https://a.test/", "httpStatusCode": "0"}}),
            vec![
                json!({"properties": {"requestUri": "https://a.test/", "httpStatusCode": "200", "isReceivedFromClient": false}}),
                json!({"category": "ApplicationGatewayFirewallLog", "properties": {"instanceId": "a", "requestUri": "/"}}),
            ],
        ),
        (json!({"url": {"original": "/"}, "http.response.status_code": 200}), vec![]),
    ] {
        let lines = others.iter().map(|other| format!("\n{other}"));
        let report = read(request.to_string() + &String::from_iter(lines), |_| {});
        assert_eq!(
            (report.all.requests, report.other_lines, report.unparsed),
            (1, others.len() as u64, 0),
            "{request}"
        );
    }
}

#[test]
fn a_field_that_cannot_be_read_is_reported_and_never_made_up() {
    let log = json!({"at": 0, "who": {"ip": "unknown"}, "to": "/a", "code": "ok", "len": "1 kB", "ua": AGENT});
    assert!(matches!(try_read(log.to_string(), |_| {}), Err(Error::NothingParses { .. })));
    let fields = "url=to, time=at, ip=who.ip, status=code, bytes=len, user-agent=ua";
    let report = read(log.to_string(), |options| options.fields = fields.parse().ok());
    let unread = report.findings.iter().filter(|finding| finding.code == "unread-fields");
    assert_eq!((report.crawler_requests, report.first, unread.count()), (1, None, 4));

    let report = read("+0100 /a", |options| options.format = "%{%z}t %U".parse().ok());
    assert_eq!((report.first, codes(&report)[0]), (None, "unread-fields"));
    assert!(
        ["time=at", "url=a,when=b", "url="]
            .iter()
            .all(|it| it.parse::<botrules_logs::LogFields>().is_err())
    );
}

#[test]
fn user_agents_that_haproxy_has_cut_are_reported() {
    let line = |agent| {
        format!(
            "::1:1 [17/May/2026:10:00:00.1] a b/c 0/0/0/0/0 200 1 - - ---- 1/1/0/0/0 0/0 {{{agent}}} \"GET / HTTP/1.1\"\n"
        )
    };
    let report = read(
        ["Mozilla/5.0 (X11", "Mozilla/5.0 (Win", "Mozilla/5.0 (Mac"].map(line).concat(),
        |_| {},
    );
    assert!(report.findings[0].message().contains("cut at 16 bytes"));
}

#[test]
#[ignore = "needs the reference data"]
fn every_sample_in_every_wrapper_gives_the_report_of_the_plain_log() {
    let folder = std::path::Path::new(&std::env::var("BOTRULES_DATA").unwrap()).join("log-samples");
    let text = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let mut reports = Vec::new();
    let wrappers: [&dyn Fn(&str) -> String; 5] = [
        &str::to_owned,
        &docker,
        &csv,
        &|line| format!("2020-01-01T00:00:00.1Z stdout F {line}"),
        &|line| format!("2020-01-01 00:00:00 10.0.0.1 app[1]: {line}"),
    ];
    let rows = text("samples.tsv");
    for (row, wrap) in rows.lines().skip(1).flat_map(|row| wrappers.map(|wrap| (row, wrap))) {
        let (name, flags) = row.split_once('\t').unwrap();
        let flags: Vec<String> = serde_json::from_str(flags.split('\t').next().unwrap()).unwrap();
        let flag = |name| flags.chunks(2).find(|pair| pair[0] == name).map(|pair| pair[1].clone());
        let log = Vec::from_iter(text(name).lines().map(wrap)).join("\n");
        let report = try_read(&log, |options| {
            options.format = flag("--log-format").map(|format| format.parse().unwrap());
            options.trusted_proxies.extend(
                flag("--trusted-proxy")
                    .map(|it| it.parse::<botrules_logs::AddressRange>().unwrap()),
            );
            (options.host, options.honeypots) = (flag("--host"), vec!["/admin/".into()]);
            options.ranges = botrules_logs::Ranges::from_folder(&folder.join("ranges")).unwrap();
            options.robots.push(botrules_logs::Version::new(
                botrules::Robots::parse(text("robots.txt")),
                None,
            ));
        });
        let mut json = serde_json::to_value(report.expect(&log)).unwrap();
        assert_eq!(json["clients"].as_array().unwrap().len(), 3, "{log}");
        (json["formats"], json["other_lines"], json["clients"][2]["user_agent"]) =
            Default::default();
        reports.push((log, json));
    }
    let plain = &reports[0].1;
    let figures = ["requests", "distinct_urls", "bytes", "verified", "spoofed", "violations"];
    assert_eq!(
        (reports.len(), figures.map(|key| plain[key].as_u64().unwrap())),
        (24 * 5, [3, 3, 1_230, 1, 1, 1])
    );
    reports.iter().for_each(|(log, report)| assert!(report == plain, "{log}"));
}
