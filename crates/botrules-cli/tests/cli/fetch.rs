use std::fs;

use insta::assert_snapshot;
use serde_json::json;
use testkit::Script;

use crate::shown;
use crate::{command, finish, run};

const RULES: &str = "User-agent: *\nDisallow: /admin/\n";

/// The outcome as text, without the port that changes.
#[test]
fn fetch_shows_each_hop_and_saves_the_body() {
    let server = Script::new(|reply| match &*reply.path {
        "/robots.txt" => reply.send(301, &["Location: /real.txt"], ""),
        _ => reply.send(200, &["Content-Type: text/plain", "Cache-Control: max-age=3600"], RULES),
    });
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved.txt");
    assert_snapshot!(shown(&format!("fetch SITE/any/page --save {}", saved.display()), &server));
    assert_eq!(fs::read_to_string(&saved).unwrap(), RULES);
    assert_snapshot!(shown("fetch SITE --format json", &server));

    assert_snapshot!(
        shown(&format!("fetch SITE --save {}", saved.display()), &Script::fixed(503, &[], "Sorry"))
            .replace(saved.to_str().unwrap(), "saved.txt")
    );
    assert_eq!(fs::read_to_string(&saved).unwrap(), RULES);
}

#[test]
fn any_answer_is_an_answer_to_fetch() {
    for (server, status, access) in [
        (Script::fixed(410, &[], RULES), json!(410), "allow-all"),
        (Script::fixed(429, &[], ""), json!(429), "disallow-all"),
        (Script::fixed(302, &["Location: /robots.txt"], ""), json!(302), "allow-all"),
        (Script::new(|_| {}), json!(null), "disallow-all"),
    ] {
        let outcome = run(&format!("fetch {} --format json", server.url("")), "");
        assert_eq!(
            (outcome.status, &outcome.json()["status"], &outcome.json()["access"]),
            (0, &status, &json!(access))
        );
    }
    assert_eq!(run("fetch example.com", "").status, 2);
}

#[test]
fn check_fetches_each_origins_file_once_and_keeps_the_order() {
    let servers = [200, 404, 503].map(|status| Script::fixed(status, &[], RULES));
    let urls =
        ["/admin/", "/"].map(|path| servers.each_ref().map(|server| server.url(path))).concat();
    let outcome = run("check --urls - --format json", urls.join("\n"));
    let rows = outcome.json();
    let verdicts: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| row["verdict"].as_str().unwrap()).collect();
    assert_eq!(
        (outcome.status, verdicts.join(" ")),
        (1, "disallow allow disallow allow allow disallow".into())
    );
    assert_eq!(rows[2]["unreachable"], "the server answers 503");
    assert!(servers.iter().all(|server| server.requests().len() == 1));
}

#[test]
fn every_robots_argument_takes_a_site() {
    let [live, gone, failing] = [200, 410, 503].map(|status| Script::fixed(status, &[], RULES));
    for (args, status) in [
        ("diff SITE examples/robots.txt", 1),
        ("lint SITE", 0),
        ("tidy SITE", 0),
        ("test SITE examples/expectations.toml", 1),
        ("generate --merge SITE", 0),
        ("check -r SITE", 0),
    ] {
        assert!(shown(args, &live).ends_with(&format!("exit {status}")), "{args}");
        assert!(
            shown(args, &gone).contains("answers 410, so crawlers take it for an empty file"),
            "{args}"
        );
        let failure = shown(args, &failing);
        assert!(
            failure.starts_with("error: could not fetch") && failure.ends_with("exit 2"),
            "{failure}"
        );
    }
    assert_snapshot!(shown("check -r SITE /a -a bingbot", &failing));
    assert!(shown("tidy SITE --write", &live).ends_with("exit 2"));
}

#[test]
fn a_redirect_to_a_private_address_is_refused_behind_a_proxy_too() {
    // Every request goes to this proxy, and none to the addresses.
    let proxy = Script::new(|reply| match reply.number {
        0 => reply.send(301, &["Location: /moved"], ""),
        _ => reply.send(301, &["Location: http://127.0.0.1:1/robots.txt"], ""),
    });
    let mut command = command("fetch http://203.0.113.1");
    let done = finish(command.env_clear().env("HTTP_PROXY", proxy.url("")), "");
    assert!(done.to_string().contains("private") && proxy.requests().len() == 2, "{done}");
}

#[test]
fn a_staging_site_is_reached_by_proxy_and_header() {
    let proxy = Script::fixed(200, &[], RULES);
    let mut command =
        command("check http://127.0.0.1:1/admin/ --header X-Key:secret --user-agent Mine/1");
    command.env_clear().env("HTTP_PROXY", proxy.url(""));
    assert!(finish(&mut command, "").stdout.contains("Disallow: /admin/"));
    let request = &proxy.requests()[0];
    assert!(
        ["GET http://127.0.0.1:1/robots.txt", "x-key: secret", "user-agent: Mine/1"]
            .iter()
            .all(|part| request.contains(part))
    );
}

#[test]
fn simulate_follows_both_policies() {
    let phases = |answers: &str| {
        let outcome = run(&format!("simulate -r examples/robots.txt --format json {answers}"), "");
        let phase = |p: &serde_json::Value| {
            format!(
                "{} {} {}",
                p["start_seconds"].as_u64().unwrap() / 3600,
                p["google"]["why"],
                p["rfc9309"]["why"]
            )
            .replace('"', "")
        };
        outcome.json()["phases"].as_array().unwrap().iter().map(phase).collect::<Vec<_>>()
    };
    assert_eq!(
        phases("503"),
        [
            "0 unreachable unreachable",
            "12 no-copy unreachable",
            "720 no-copy no-copy",
            "732 given-up no-copy"
        ]
    );
    assert_eq!(phases("200, down after 1 day").last().unwrap(), "756 site-down last-good-copy");
    assert_eq!(
        phases("200 410@6h"),
        ["0 fetched fetched", "6 cached cached", "24 unavailable unavailable"]
    );
    assert_eq!(
        phases("200 with this file, 503 from day 2, 200 again on day 40"),
        phases("200 503@2d 200@40d")
    );
    assert_eq!(
        phases("200, 5xx after 120 hours and 200 after 3 days"),
        phases("200 503@5d 200@8d")
    );
    for wrong in
        ["200, 503", "503 from day 2", "200, 301 on day 1", "soon", "200, 503 on day 99999"]
    {
        assert_eq!(run(&format!("simulate {wrong}"), "").status, 2, "{wrong}");
    }
}

#[test]
fn robots_txt_itself_stays_allowed_in_a_simulated_outage() {
    let json = run("simulate 503 --url /robots.txt --url /a --format json", "").json();
    let verdicts = &json["phases"][0]["google"]["verdicts"];
    assert_eq!([&verdicts[0]["verdict"], &verdicts[1]["verdict"]], ["allow", "disallow"]);
}

#[test]
#[cfg(unix)]
fn running_out_of_files_is_not_the_site_s_outage() {
    let server = Script::fixed(200, &[], RULES);
    let mut has_failed = false;
    for limit in 4..24 {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -n {limit}; exec \"$0\" check \"$1\"")]);
        shell.args([env!("CARGO_BIN_EXE_botrules"), &server.url("/open")]).env("NO_PROXY", "*");
        let outcome = finish(crate::piped(&mut shell), "");
        // 127 is the loader's, which needs files too.
        assert!([0, 2, 127].contains(&outcome.status), "{limit}: {outcome}");
        has_failed |= outcome.stderr.contains("oo many open files");
    }
    assert!(has_failed);
}

#[test]
fn a_site_that_shows_no_file_gets_no_all_clear() {
    let [refusing, without] = [403, 404].map(|status| Script::fixed(status, &[], "Sorry"));
    let [refusing, without] = [refusing.url(""), without.url("")];
    let promise = "version = 1\n[[expect]]\neveryone = true\nopen = '/'";
    for (args, status, text) in [
        (format!("diff {refusing} {refusing}"), 2, "Not compared"),
        (format!("diff {without} {refusing}"), 2, "Not compared"),
        (format!("diff {without} {without}"), 0, "Equivalent"),
        (format!("test {refusing} -"), 2, "keeps no promise"),
        (format!("test {without} -"), 0, "1 kept"),
        (format!("tidy --check {refusing}"), 2, "no file to check"),
        (format!("lint {refusing} --fail-on warning"), 1, "was not checked"),
        (format!("lint {without} --fail-on warning"), 0, "nothing to check"),
    ] {
        let outcome = run(&args, promise);
        assert!(
            outcome.status == status && outcome.to_string().contains(text),
            "{args}: {outcome}"
        );
    }
}

#[test]
fn answers_in_german() {
    let headers = ["Content-Type: text/plain", "Cache-Control: max-age=3600"];
    let looping = || Script::fixed(302, &["Location: /robots.txt"], "");
    let outcomes = [
        ("fetch SITE", Script::fixed(200, &headers, RULES)),
        ("fetch SITE", Script::fixed(403, &[], "")),
        ("fetch SITE", Script::fixed(503, &[], "")),
        ("fetch SITE", looping()),
        ("check -a Googlebot SITE/a", looping()),
        ("check -a Googlebot --explain SITE/a", Script::fixed(503, &[], "")),
        ("check -r SITE", Script::fixed(503, &[], "")),
    ]
    .map(|(args, server)| format!("$ {args}\n{}\n", shown(&format!("{args} --lang de"), &server)));
    assert_snapshot!(outcomes.concat());
}

#[test]
fn an_outage_has_the_same_json_in_both_languages() {
    let server = Script::fixed(503, &[], "");
    for args in ["fetch SITE", "check SITE/a", "check -r SITE /a", "simulate 503"] {
        let args = args.replace("SITE", &server.url(""));
        let stdout = |lang| run(&format!("{args} --format json --lang {lang}"), "").stdout;
        assert_eq!(stdout("en"), stdout("de"), "{args}");
    }
}

#[test]
fn simulate_in_german() {
    let outcomes =
        ["200 503@2d 200@40d --url /admin/", "200 down@1d", "200 bald", "200 503"].map(|args| {
            let outcome = run(&format!("simulate --lang de -r examples/robots.txt {args}"), "");
            format!("$ {args}\n{outcome}\n")
        });
    assert_snapshot!(outcomes.concat());
}
