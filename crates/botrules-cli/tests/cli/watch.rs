use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use insta::assert_snapshot;
use serde_json::Value;
use testkit::Script;

use crate::{Outcome, command, run};

const SHOP: &str = "User-agent: *\nDisallow: /cart\n";
const STAGING: &str = "User-agent: *\nDisallow: /\n";

/// One site that is watched, under the name "Shop".
struct Watch {
    site: Script,
    file: Arc<Mutex<String>>,
    folder: tempfile::TempDir,
}

impl Watch {
    fn new() -> Self {
        let file = Arc::new(Mutex::new(SHOP.to_owned()));
        let served = Arc::clone(&file);
        let site = Script::new(move |reply| reply.send(200, &[], served.lock().unwrap().clone()));
        let watch = Watch { site, file, folder: tempfile::tempdir().unwrap() };
        let sites = format!("version = 1\n[[site]]\nname = 'Shop'\nurl = '{}'", watch.site.url(""));
        fs::write(watch.path("sites.toml"), sites).unwrap();
        watch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn arguments(&self, more: &str) -> String {
        let folder = self.folder.path().display();
        format!("watch {folder}/sites.toml --state {folder}/state --confirm-after 0 {more}")
    }

    fn round(&self, file: &str, more: &str) -> Outcome {
        *self.file.lock().unwrap() = file.to_owned();
        run(&self.arguments(&format!("--once {more}")), "")
    }

    fn history(&self, more: &str) -> Outcome {
        run(&format!("history Shop --state {} {more}", self.path("state").display()), "")
    }
}

/// The outcome, with `TIME` for each time.
fn timeless(outcome: &Outcome) -> String {
    let text = outcome.to_string();
    let mut parts = Vec::from_iter(text.split(" UTC"));
    let last = parts.pop().unwrap();
    String::from_iter(parts.iter().map(|it| format!("{}TIME", &it[..it.len() - 16]))) + last
}

fn soon<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < Duration::from_mins(1));
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn rounds_and_their_history() {
    let watch = Watch::new();
    let rounds = [SHOP, SHOP, &format!("# Today\n{SHOP}"), STAGING]
        .map(|file| timeless(&watch.round(file, "")));
    let history =
        ["", "--show 2", "--diff 1 3", "--show 9"].map(|more| timeless(&watch.history(more)));
    assert_snapshot!([rounds, history].concat().join("\n\n"));

    let back = watch.round(SHOP, "--format json --lang de");
    let event = &back.json()["events"][0];
    assert_eq!(
        (back.status, &event["site"], &event["kind"]),
        (1, &"Shop".into(), &"changed".into())
    );
    assert!(
        event["summary"].as_str().unwrap().starts_with("Shop: die robots.txt öffnet jetzt"),
        "{event}"
    );
    assert_eq!(watch.history("--format json").json()["versions"].as_array().unwrap().len(), 4);
}

#[test]
fn a_bad_row_is_named_and_the_others_are_watched() {
    let watch = Watch::new();
    let list = format!(
        "Name;URL\nShop;{}\nBlog;blog.example\nSame;{}\n",
        watch.site.url("/a"),
        watch.site.url("/b")
    );
    let done = run(
        &format!("watch - --once --format json --state {}", watch.path("state").display()),
        list,
    );
    assert!(
        done.status == 2 && done.stderr.contains("row 3") && done.stderr.contains("blog.example"),
        "{done}"
    );
    assert_eq!(
        (&done.json()["sites"], &done.json()["events"][0]["kind"]),
        (&1.into(), &"new".into())
    );
}

#[test]
fn the_example_of_the_manual_is_read() {
    let example = fs::read_to_string(format!("{}/examples/sites.toml", crate::ROOT)).unwrap();
    assert!(
        fs::read_to_string(format!("{}/docs/watch.md", crate::ROOT)).unwrap().contains(&example)
    );
    let (watch, mut watcher) = (Watch::new(), command("watch examples/sites.toml --once"));
    let variables =
        [("STAGING_LOGIN", "a"), ("SLACK_URL", "http://a.test"), ("SMTP_PASSWORD", "a")];
    // The state is opened after the settings are read, and before any site is asked.
    let done =
        crate::finish(watcher.envs(variables).arg("--state").arg(watch.path("sites.toml")), "");
    assert!(
        done.stderr.matches("error").count() == 1 && done.stderr.contains("is no state"),
        "{done}"
    );
}

#[test]
fn a_login_in_a_list_is_sent_and_never_shown() {
    let watch = Watch::new();
    let list = format!(
        "{}\nhttp://bob:hunter2@a .test\nftp://bob:hunter2@a.test\n",
        watch.site.url("").replace("//", "//bob:hunter2@")
    );
    let done = run(&format!("watch - --once --state {}", watch.path("state").display()), list);
    assert!(done.status == 2 && !done.to_string().contains("hunter2"), "{done}");
    assert!(watch.site.requests()[0].contains("Basic Ym9iOmh1bnRlcjI="));
}

#[test]
fn servers_that_drop_connections_are_not_taken_for_our_network() {
    let dropping = [(); 2].map(|()| Script::new(|_| {}).url(""));
    let refusing = [(); 2].map(|()| format!("http://127.0.0.1:{}", testkit::free_port()));
    for (sites, count) in [(dropping, 2), (refusing, 1)] {
        let folder = tempfile::tempdir().unwrap();
        let more = format!("--failures 1 --format json --state {}/state", folder.path().display());
        let done = run(&format!("watch - --once {more}"), sites.join("\n"));
        assert_eq!(done.json()["events"].as_array().unwrap().len(), count, "{done}");
    }
}

#[test]
fn a_key_url_is_judged_by_the_rules_of_the_host_to_which_it_redirects() {
    let (watch, staging) = (Watch::new(), Script::fixed(200, &[], STAGING));
    let location = format!("Location: {}", staging.url("/sale"));
    let site = Script::new(move |reply| match &*reply.path {
        "/sale" => reply.send(301, &[&location], ""),
        _ => reply.send(200, &[], SHOP),
    });
    let sites = format!("version = 1\n[[site]]\nurl = '{}'\nkey-urls = ['/sale']", site.url(""));
    fs::write(watch.path("sites.toml"), sites).unwrap();
    let done = watch.round(SHOP, "");
    assert!(done.status == 1 && done.stdout.contains("/sale, which is closed"), "{done}");
}

#[test]
fn a_damaged_text_keeps_no_other_site_s_alert_back() {
    let (watch, hook) = (Watch::new(), Script::fixed(200, &[], ""));
    let other = Script::new(|reply| {
        reply.send(200, &[], format!("Sitemap: https://a.test/unique # {}", reply.number));
    });
    let sites = fs::read_to_string(watch.path("sites.toml")).unwrap();
    fs::write(watch.path("sites.toml"), format!("{sites}\n[[site]]\nurl = '{}'", other.url("")))
        .unwrap();
    watch.round(SHOP, "");
    let mut state = fs::read(watch.path("state")).unwrap();
    let at = state.windows(7).position(|it| it == b"/unique").unwrap();
    state[at] = b'?';
    fs::write(watch.path("state"), state).unwrap();
    let done = watch.round(STAGING, &format!("--webhook {}", hook.url("/")));
    assert!(done.status == 2 && done.stderr.contains("is damaged"), "{done}");
    assert_eq!(hook.requests().len(), 1);

    // A watcher that keeps running says so once.
    let _running = Running(
        command(&watch.arguments(&format!("--every 0.05 --webhook {}", hook.url("/"))))
            .spawn()
            .unwrap(),
        0,
    );
    let asked = other.requests().len();
    soon(|| (other.requests().len() > asked + 3).then_some(()));
    assert_eq!(hook.requests().len(), 2);
}

#[test]
fn an_alert_that_is_refused_waits_until_it_is_dropped() {
    let (watch, hook) = (Watch::new(), Script::fixed(400, &[], ""));
    let more = format!("--format json --webhook {}", hook.url("/"));
    let waiting = [(SHOP, ""), (STAGING, ""), (STAGING, ""), (STAGING, "--drop-pending")].map(
        |(file, flag)| watch.round(file, &format!("{more} {flag}")).json()["undelivered"].clone(),
    );
    assert_eq!((waiting, hook.requests().len()), ([0, 1, 1, 0].map(Value::from), 2));
}

#[test]
fn logs_are_judged_by_the_rules_then_in_force() {
    let watch = Watch::new();
    watch.round(SHOP, "");
    std::thread::sleep(Duration::from_secs(1));
    watch.round(STAGING, "");
    let line = |version: &Value| {
        let (time, agent) = (&version["seen"], "Googlebot/2.1");
        format!(r#"{{"t": {time}, "u": "/shop", "a": "{agent}", "s": 200}}{}"#, '\n')
    };
    let log = String::from_iter(
        watch.history("--format json").json()["versions"].as_array().unwrap().iter().map(line),
    );
    let state = watch.path("state").display().to_string();
    let logs = format!(
        "logs - --log-fields time=t,url=u,agent=a,status=s --robots-history {state} --grace-hours 0 --format json"
    );
    let crawler = &run(&logs, log).json()["crawlers"][0];
    assert_eq!((&crawler["requests"], &crawler["violations"]), (&2.into(), &1.into()), "{crawler}");
}

#[test]
fn a_hundred_kills_lose_no_version_and_no_alert() {
    let (watch, ids) = (Watch::new(), Arc::new(Mutex::new(Vec::new())));
    let received = Arc::clone(&ids);
    let hook = Script::new(move |reply| {
        if let Ok(body) = serde_json::from_str::<Value>(&reply.body) {
            let id = reply.header("webhook-id").to_owned();
            received.lock().unwrap().push((body["data"]["version"].as_u64().unwrap(), id));
            reply.send(200, &[], "");
        }
    });
    let (more, file) =
        (format!("--webhook {}", hook.url("/")), |n| format!("User-agent: *\nDisallow: /{n}/\n"));
    watch.round(&file(0), &more);
    let start = Instant::now();
    watch.round(&file(1), &more);
    let whole = start.elapsed();
    for n in 2..=101 {
        *watch.file.lock().unwrap() = file(n);
        let mut child = command(&watch.arguments(&format!("--once {more}"))).spawn().unwrap();
        // Moments that are spread over the whole of a round, in no order.
        std::thread::sleep(whole * (n * 37 % 100) / 90);
        child.kill().unwrap();
        child.wait().unwrap();
        let after = watch.round(&file(n), &more);
        assert!(after.status < 2 && after.stderr.is_empty(), "{after}");
    }
    assert_eq!(watch.history("--format json").json()["versions"].as_array().unwrap().len(), 102);
    let mut ids = ids.lock().unwrap().clone();
    ids.dedup();
    assert_eq!(Vec::from_iter(ids.iter().map(|(version, _)| *version)), Vec::from_iter(2..=102));
    assert_eq!(BTreeSet::from_iter(ids.iter().map(|(_, id)| id)).len(), 101);
}

#[cfg(unix)]
#[test]
fn a_state_without_room_is_an_error_that_loses_nothing() {
    let watch = Watch::new();
    watch.round(SHOP, "");
    let large = format!("{STAGING}{}", "# A long comment\n".repeat(20_000));
    watch.file.lock().unwrap().clone_from(&large);
    // A limit on the size of files stands in for a full disk.
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 200; exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_botrules"),
    ]);
    limited.args(watch.arguments("--once").split_whitespace()).env("NO_PROXY", "*");
    let full = crate::finish(crate::piped(&mut limited), "");
    assert!(full.status == 2 && full.stderr.contains("no history is lost"), "{full}");
    assert_eq!(watch.round(&large, "").status, 1);
    assert_eq!(watch.history("--show 1").stdout, SHOP);
}

/// A watcher that runs until it is dropped, and has told of a change.
struct Running(std::process::Child, u16);

impl Running {
    fn new(watch: &Watch, more: &str) -> Self {
        watch.round(SHOP, "");
        *watch.file.lock().unwrap() = format!("{STAGING}Allow: /<script>alert(1)</script>\n");
        let port = testkit::free_port();
        let child = command(&watch.arguments(&format!("--every 0.2 --listen {port} {more}")))
            .spawn()
            .unwrap();
        let running = Running(child, port);
        soon(|| running.get("/metrics").filter(|it| it.contains(r#"kind="changed"} 1"#)));
        running
    }

    fn get(&self, path: &str) -> Option<String> {
        testkit::get(self.1, "localhost", path).map(|(_, body)| body)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn a_running_watcher_retries_serves_and_refuses_a_second() {
    let hook = Script::new(|reply| {
        reply.send(if reply.number == 0 { 429 } else { 200 }, &["Retry-After: 1"], "");
    });
    let watch = Watch::new();
    let running = Running::new(&watch, &format!("--webhook {}", hook.url("/")));
    soon(|| running.get("/metrics").filter(|it| it.contains("pending_alerts 0")));
    assert_eq!(hook.requests().len(), 2);
    let second = run(&watch.arguments("--once"), "");
    assert!(second.status == 2 && second.stderr.contains("another watcher"), "{second}");
    assert_eq!(watch.history("").status, 0);
    assert!(running.get("/").unwrap().contains("1 of 1 site needs attention"));
    assert!(testkit::get(running.1, "rebound.example", "/").unwrap().0.contains("421"));
}

mod servers {
    use testkit::Daemon;

    use super::*;

    #[test]
    #[ignore = "needs ntfy and Mailpit"]
    fn real_ntfy_and_a_real_mail_server_get_the_alert() {
        let (watch, smtp) = (Watch::new(), testkit::free_port());
        let (ntfy, mail) = (Daemon::ntfy(), Daemon::mailpit(smtp));
        soon(|| std::net::TcpStream::connect(("127.0.0.1", smtp)).ok());
        let more = format!(
            "--ntfy {} --email seo@shop.test --smtp smtp://127.0.0.1:{smtp}",
            ntfy.url("/ops")
        );
        assert_eq!(run(&format!("watch --test-alert {more}"), "").status, 0);
        watch.round(SHOP, &more);
        let long = format!("Disallow: /{}\n", "ü\"".repeat(900)).repeat(50);
        let done = watch.round(&format!("{STAGING}{long}"), &format!("{more} --lang de"));
        assert!(done.status == 1 && done.stderr.is_empty(), "{done}");

        let summary = "Shop: die gesamte Website ist jetzt gesperrt für Google und Bing";
        let read =
            |daemon: &Daemon, path: &str| testkit::get(daemon.port(), "localhost", path).unwrap().1;
        let last = soon(|| read(&ntfy, "/ops/json?poll=1").lines().nth(1).map(str::to_owned));
        let last: Value = serde_json::from_str(&last).unwrap();
        assert_eq!((&last["title"], &last["priority"]), (&summary.into(), &5.into()));
        let message: Value = serde_json::from_str(&read(&mail, "/api/v1/message/latest")).unwrap();
        assert_eq!(message["Subject"], summary);
        assert!(
            message["Text"].as_str().unwrap().contains("+ 2: Disallow: /") && message["HTML"] == ""
        );
        assert!(message["MessageID"].as_str().unwrap().starts_with("evt_"));
    }

    #[test]
    #[ignore = "needs promtool"]
    fn real_promtool_accepts_the_metrics() {
        let watch = Watch::new();
        let sites = format!(
            "version = 1\n[[site]]\nname = \"a\\\"\\\\\\n\\tb\"\nurl = '{}'",
            watch.site.url("")
        );
        fs::write(watch.path("sites.toml"), sites).unwrap();
        let metrics = Running::new(&watch, "").get("/metrics").unwrap();
        let mut promtool = std::process::Command::new("promtool");
        let checked = crate::finish(crate::piped(promtool.args(["check", "metrics"])), &metrics);
        assert!(
            checked.status == 0 && metrics.contains("botrules_sites{health=\"closed\"} 1"),
            "{checked}{metrics}"
        );
    }
}

mod browser {
    use super::*;

    #[test]
    #[ignore = "needs Chromium"]
    fn the_dashboard_works_in_chromium() {
        let watch = Watch::new();
        let running = Running::new(&watch, "");
        let mut chromium = std::process::Command::new("chromium");
        chromium.args([
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--no-proxy-server",
        ]);
        chromium.args(["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--dump-dom"]);
        #[cfg(unix)]
        chromium.args(
            (std::os::unix::fs::MetadataExt::uid(&watch.path("state").metadata().unwrap()) == 0)
                .then_some("--no-sandbox"),
        );
        chromium.arg(format!("--user-data-dir={}", watch.path("profile").display()));
        let page = crate::finish(
            crate::piped(chromium.arg(format!("http://127.0.0.1:{}/", running.1))),
            "",
        )
        .stdout;
        // The page's own script has made the buttons, and the site's has stayed text.
        assert!(
            page.contains("<button>Googlebot</button>") && page.contains("closed to search"),
            "{page}"
        );
        assert!(
            page.contains("+ 3: Allow: /&lt;script&gt;alert(1)")
                && page.matches("<script>").count() == 1
        );
    }
}
