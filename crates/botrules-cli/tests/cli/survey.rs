use testkit::warc::{gzip, response};

use crate::run;

fn archive() -> Vec<u8> {
    let answers = [
        (
            "a",
            "200 OK",
            "User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nDisallow: /x\nCrawl-delay: 2",
        ),
        ("b", "404 Not Found", ""),
        ("c", "503 Busy", ""),
    ];
    let members = answers.map(|(host, status, body)| {
        gzip(&response(&format!("https://{host}.example/robots.txt"), status, body.as_bytes()))
    });
    [&members.concat(), &members[0][..30]].concat()
}

#[test]
fn every_format_shows_the_sites() {
    let show =
        |format| run(&format!("survey - -a GPTBot -a Googlebot --format {format}"), archive());
    insta::assert_snapshot!(["text", "jsonl", "csv"].map(|it| show(it).to_string()).join("\n\n"));
}

#[test]
fn the_summary_can_go_beside_the_rows() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().display();
    assert_eq!(run(&format!("survey - --format csv --summary {path}"), archive()).status, 0);
    let summary = run("survey - --format json", archive()).stdout;
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), summary);
}

#[test]
fn nothing_to_survey_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for (path, cause) in [(folder.path().to_str().unwrap(), "no site"), ("missing", "cannot read")]
    {
        let outcome = run(&format!("survey {path}"), "");
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{outcome}");
    }
}

#[test]
fn some_other_file_is_no_open_site() {
    for text in ["[\"https://a.example/\", \"https://b.example/\"]", "crawl-data/00000.warc.gz\n"] {
        let outcome = run("survey -", text);
        assert!(outcome.status == 2 && outcome.stderr.contains("no site to survey"), "{outcome}");
    }
}

#[test]
fn in_german() {
    let survey = |input: &[u8]| run("survey - -a GPTBot -a Googlebot -a * --lang de", input);
    insta::assert_snapshot!(format!("{}\n\n{}", survey(&archive()), survey(b"PK\x03\x04")));
}
