//! `lint`, `explain` and `tidy`.

use std::fs;

use insta::assert_snapshot;

use crate::{ROOT, run};

const FAULTY: &str = "User-agent: *\nDisallow: /geheim\nDisalow: /a\x1B[2J%\n\nUser-agent: Googlebot\nDisallow: */feed/\n";

#[test]
fn formats() {
    for format in ["text", "json", "github"] {
        assert_snapshot!(format, run(&format!("lint - --format {format}"), FAULTY));
    }
    let log = run("lint - --format sarif", FAULTY).json();
    let (result, rules) = (
        &log["runs"][0]["results"][2],
        log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap(),
    );
    assert!(
        log["version"] == "2.1.0"
            && result["level"] == "warning"
            && rules.iter().any(|rule| rule["id"] == result["ruleId"])
    );
    assert_eq!(result["locations"][0]["physicalLocation"]["region"]["startLine"], 5);
}

#[test]
fn exit_statuses() {
    let status = |flags| run(&format!("lint - {flags}"), FAULTY).status;
    assert_eq!(
        [
            "",
            "--fail-on error",
            "--ignore misspelt-key,group-reopens-path",
            "--select nothing",
            "missing.txt"
        ]
        .map(status),
        [1, 0, 0, 2, 2]
    );
}

#[test]
fn files_change_only_as_asked() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let after = |command: &str| {
        fs::write(&file, FAULTY).unwrap();
        let outcome = run(&format!("{command} {}", file.path().display()), "");
        (outcome, fs::read_to_string(&file).unwrap())
    };
    let mended = FAULTY.replace("Disalow", "Disallow");
    for (command, status, text) in [
        ("lint", 1, FAULTY),
        ("lint --fix", 1, &mended),
        ("tidy", 0, FAULTY),
        ("tidy --check", 1, FAULTY),
        ("tidy --write", 0, &mended),
    ] {
        let (outcome, now) = after(command);
        assert_eq!((outcome.status, &*now), (status, text), "{command}");
    }
    assert_eq!(after("tidy").0.stdout, mended);
    let (outcome, now) = after("lint --fix --unsafe-fixes");
    assert!(
        outcome.status == 0
            && outcome.stderr.contains("closes /geheim to")
            && now.matches("/geheim").count() == 2
    );
}

#[test]
fn tidy_refuses_to_move_a_line_inside_the_size_limit() {
    let outcome = run("tidy -", format!("User-agent: *{}Disallow: /", "\n".repeat(600_000)));
    assert!(outcome.status == 2 && outcome.stdout.is_empty() && outcome.stderr.contains("500 KiB"));
}

#[test]
fn the_manual_and_explain_are_one_text() {
    let page = fs::read_to_string(format!("{ROOT}/docs/checks.md")).unwrap();
    assert_eq!(run("explain --all", "").stdout, page);
    let one = run("explain hash-in-rule", "").stdout;
    assert!(page.contains(one.split_once("\n\n").unwrap().1));
}

#[test]
fn a_wrong_code_is_named_in_the_chosen_language() {
    for (args, expected) in [
        ("explain hash-in-rules", "did you mean `hash-in-rule`?"),
        ("explain hash-in-rules --lang de", "meinten Sie `hash-in-rule`?"),
        ("lint - --ignore x --lang de", "keinen Befund mit dem Code `x`"),
        ("lint - --select blocked-resource", "`lint` does not look for `blocked-resource`"),
    ] {
        let outcome = run(args, "");
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{args}");
        assert!(outcome.stderr.contains(expected), "{args}: {}", outcome.stderr);
    }
    assert_eq!(run("explain HASH-IN-RULE", "").status, 0);
}

#[test]
fn a_fix_closes_nothing_that_was_open_to_both() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("robots.txt");
    fs::copy(format!("{ROOT}/examples/robots-proposed.txt"), &file).unwrap();
    let verdict =
        |path| run(&format!("check -r {} -a Googlebot {path}", file.display()), "").status;
    assert_eq!(["/admin/help/", "/admin/a"].map(verdict), [0, 0]);
    run(&format!("lint {} --fix --unsafe-fixes", file.display()), "");
    assert_eq!(["/admin/help/", "/admin/a"].map(verdict), [0, 1]);
}
