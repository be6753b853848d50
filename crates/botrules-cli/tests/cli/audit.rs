use insta::assert_snapshot;
use testkit::Script;

use crate::{run, shown};

fn shop() -> Script {
    Script::new(|reply| match &*reply.path {
        "/robots.txt" => reply.send(
            200,
            &["Content-Type: text/plain"],
            "User-agent: *\nDisallow: /x/\nDisallow: /*<b>\n",
        ),
        "/" => reply.send(
            200,
            &["Content-Type: text/html"],
            "<script src=/x/a.js></script><a href=\"/x/?'&lt;img src=a>\">a</a>",
        ),
        _ => reply.send(410, &["Content-Type: text/html"], "<p>Gone"),
    })
}

#[test]
fn audit_in_each_format() {
    let shop = shop();
    assert_snapshot!(shown("audit SITE", &shop));
    assert_snapshot!(shown("audit SITE --ignore-robots --format csv", &shop));
    let json = run(&format!("audit {} --format json", shop.url("")), "").json();
    let first = &json["findings"][0];
    assert_eq!(
        [&first["code"], &first["severity"], &first["url"]],
        ["blocked-resource", "warning", &shop.url("/x/a.js")]
    );
    assert!(shown("audit SITE", &Script::new(|_| {})).starts_with("error: could not reach"));
}

#[test]
fn markup_from_the_site_stays_text_in_the_report() {
    let page = run(
        &format!("audit {} --robots - --format html", shop().url("")),
        "User-agent: *\n<img>: <script>\nDisallow: /x",
    )
    .stdout;
    assert!(
        page.contains("&#60;script&#62;")
            && !page.contains("<img")
            && page.matches("<script").count() == 1
    );
}

#[test]
fn retire_ends_with_the_steps() {
    assert_snapshot!(shown(
        "retire SITE --goal unload",
        &Script::fixed(410, &[], "User-agent: *\nDisallow: /")
    ));
    assert!(
        shown("retire SITE --goal unload", &Script::fixed(500, &[], ""))
            .contains("no restrictions: given up")
    );
    let shop = shop();
    let listed = run(
        &format!("retire {} --goal deindex --urls - --format json", shop.url("/old")),
        "/x/1\nhttps://other.test/\n",
    );
    assert_eq!((listed.status, &listed.json()["findings"][0]["code"]), (1, &"blocked-gone".into()));
    assert!(listed.stderr.contains("other origins"));
}

#[test]
fn a_list_of_only_other_origins_is_no_pass() {
    let outcome =
        run(&format!("retire {} --goal deindex --urls -", shop().url("")), "https://b.test/");
    assert!(outcome.status == 2 && outcome.stderr.contains("https://b.test"), "{outcome}");
}

#[test]
fn audit_and_retire_speak_german() {
    let shop = shop();
    assert_snapshot!(shown("audit SITE --lang de", &shop));
    assert!(
        shown("audit SITE --lang de --format csv", &shop).contains("warning,blocked-resource,")
    );
    assert_snapshot!(shown("retire SITE --goal unload --lang de", &shop));
    let json =
        run(&format!("retire {} --goal deindex --format json --lang de", shop.url("/")), "").json();
    assert_eq!(json["findings"][2]["message"], "diese Seite antwortet noch mit 200");
    assert_eq!(json["steps"][5], "Kontrollieren Sie die weiteren Zugriffe mit `botrules logs`.");
}

#[test]
fn the_page_takes_a_title_and_a_site_s_name() {
    let shop = shop();
    let page = shown("audit SITE --format html --title Jahresbericht --site-name Laden", &shop);
    assert!(page.contains("<title>Jahresbericht: Laden</title>"));
    assert!(shown("audit SITE --title A", &shop).contains("--format html"));
}

#[test]
fn the_mended_draft_passes_the_audit() {
    let (shop, folder) = (shop(), tempfile::tempdir().unwrap());
    let draft = folder.path().join("draft.txt").display().to_string();
    let first = run(&format!("audit {} --fix-to {draft}", shop.url("")), "");
    assert!(first.status == 1 && first.stderr.contains("the change for 1 rule"), "{first}");
    assert_eq!(run(&format!("audit {} --robots {draft}", shop.url("")), "").status, 0);
}

#[test]
fn rendering_needs_a_browser_that_starts() {
    let shop = shop();
    let missing =
        crate::finish(crate::command("audit --render").arg(shop.url("")).env("PATH", ""), "");
    assert!(missing.status == 2 && missing.stderr.contains("apt install chromium"), "{missing}");
    #[cfg(unix)]
    assert!(
        shown("audit SITE --render --chromium false", &shop).contains("Chromium does not start")
    );
}

#[cfg(target_os = "linux")]
mod browser {
    use std::time::Duration;
    use std::{fs, thread};

    use super::*;

    #[test]
    #[ignore = "needs Chromium"]
    fn no_process_outlives_the_command() {
        for signal in ["-INT", "-KILL"] {
            let page = "<script>fetch('/hangs'); setTimeout(() => { while (true); }, 200)</script>";
            let site = Script::fixed(200, &["Content-Type: text/html"], page);
            let folder = tempfile::tempdir().unwrap();
            let mut command = crate::command("audit --render");
            let child = command.arg(site.url("")).env("TMPDIR", folder.path()).spawn().unwrap();
            // Each of the browser's processes has the profile's path among its arguments.
            let processes = || {
                let all = fs::read_dir("/proc").unwrap().flatten();
                let lines = all.flat_map(|it| fs::read(it.path().join("cmdline")));
                let path = folder.path().to_str().unwrap();
                lines.filter(|line| String::from_utf8_lossy(line).contains(path)).count()
            };
            let soon = |holds: &dyn Fn() -> bool| {
                (0..1_200).any(|_| {
                    holds() || {
                        thread::sleep(Duration::from_millis(50));
                        false
                    }
                })
            };
            assert!(soon(&|| site.requests().iter().any(|it| it.contains("/hangs"))));
            assert!(processes() > 2);
            let mut kill = std::process::Command::new("sh");
            assert!(
                kill.args(["-c", &format!("kill {signal} {}", child.id())])
                    .status()
                    .unwrap()
                    .success()
            );
            let output = child.wait_with_output().unwrap();
            assert!(soon(&|| processes() == 0), "{signal}");
            if signal == "-INT" {
                assert!(String::from_utf8_lossy(&output.stdout).contains("was interrupted"));
                assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
            }
        }
    }
}
