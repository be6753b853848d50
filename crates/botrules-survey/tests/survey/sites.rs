use std::path::PathBuf;
use std::{env, fs};

use botrules::{Agent, Robots};
use botrules_reason::{Audience, overview};
use botrules_survey::{Options, Survey};
use serde_json::{Value, json};
use testkit::warc::{gzip, response};

const CLOSED: &[u8] = b"User-agent: *\nDisallow: /";

fn survey(files: &[(&str, Vec<u8>)]) -> (Vec<Value>, Value) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let mut options = Options::default();
    options.agents = ["Googlebot-Image", "GPTBot", "*"].map(Agent::new).into();
    let survey = Survey::read(&[folder.path().into()], &options, || {}).unwrap();
    let rows = survey.sites().unwrap().map(|site| json!(site.unwrap())).collect();
    (rows, json!(survey.summary().unwrap()))
}

fn answer(host: &str, status: &str, body: &[u8]) -> Vec<u8> {
    gzip(&response(&format!("http://{host}/robots.txt"), status, body))
}

fn moved(host: &str, to: &str) -> Vec<u8> {
    answer(host, &format!("301 Moved\r\nLocation: {to}"), b"")
}

#[test]
fn statuses_and_redirects_count_across_archives() {
    let first = [
        answer("a", "404 Not Found", CLOSED),
        answer("b", "429 Slow", b""),
        moved("c", "HTTPS://Cdn:443/r.txt#top"),
        moved("d", "//elsewhere/robots.txt"),
        moved("e", "/robots.txt"),
        answer("f", "302 Found", b""),
    ];
    let second = gzip(&response("https://cdn/r.txt", "200 OK", CLOSED));
    let (rows, summary) = survey(&[("1.warc.gz", first.concat()), ("2", second)]);
    let found = rows.iter().map(|row| json!([row["site"], row["outcome"], row["closed"]]));
    let expected = json!([
        ["http://a", "unavailable", []],
        ["http://b", "unreachable", null],
        ["http://c", "file", ["Googlebot-Image", "GPTBot", "*"]],
        ["http://d", "unresolved", null],
        ["http://e", "unavailable", []],
        ["http://f", "unreachable", null],
    ]);
    assert_eq!(Value::from_iter(found), expected);
    assert_eq!(
        json!([summary["sites"], summary["known"], summary["agents"][1]["open"]]),
        json!([6, 3, 2])
    );
}

#[test]
fn five_redirects_are_followed_and_six_are_not() {
    let hops = (0..6).flat_map(|n| moved(&format!("h{n}"), &format!("//h{}/robots.txt", n + 1)));
    let (rows, _) = survey(&[("a.warc.gz", hops.chain(answer("h6", "200 OK", CLOSED)).collect())]);
    assert_eq!(json!([rows[0]["outcome"], rows[1]["outcome"]]), json!(["unavailable", "file"]));
}

#[test]
fn the_latest_answer_counts() {
    let old = response("http://a/robots.txt", "200 OK", CLOSED);
    let new = String::from_utf8(response("http://a/robots.txt", "410 Gone", b"")).unwrap();
    let new = new.replace("2026-05", "2026-06").into_bytes();
    for archive in [[&old[..], &new], [&new, &old]] {
        let (rows, _) = survey(&[("a.warc", archive.concat())]);
        assert_eq!((rows.len(), &rows[0]["status"]), (1, &json!(410)));
    }
}

#[test]
fn access_is_proved_and_not_judged_by_the_root() {
    let file = b"User-agent: Googlebot\nDisallow: /\nAllow: /*.png$\nNoindex: /a\n\n\
        User-agent: gptbot\nDisallow: /*\nAllow: /a b\x00\nDisallow: /a%20b*\n\
        User-agent: *\nDisalow: /x\nAllow: /x";
    let (rows, summary) = survey(&[
        ("a.txt.gz", gzip(file)),
        (".hidden", CLOSED.into()),
        ("logo.png", (0..=255).collect()),
    ]);
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(row["named"], json!(["GPTBot", "*"]));
    assert_eq!(row["closed"], json!(["GPTBot"]));
    assert_eq!(row["partly_closed"], json!(["Googlebot-Image"]));
    assert_eq!(row["directives"], json!(["allow", "disallow", "noindex", "user-agent"]));
    assert!(row["finding_codes"].as_array().unwrap().contains(&json!("misspelt-key")));
    assert_eq!(summary["skipped"], 1);
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn real_files_stand_as_in_the_overview() {
    let folder = PathBuf::from(env::var_os("BOTRULES_DATA").unwrap()).join("sites");
    let mut options = Options::default();
    options.lints = false;
    let audience = Audience::of(options.agents.iter().map(Agent::name));
    let survey = Survey::read(std::slice::from_ref(&folder), &options, || {}).unwrap();
    for site in survey.sites().unwrap().map(Result::unwrap) {
        let slow = overview(&Robots::parse(fs::read(site.name()).unwrap()), &audience);
        // The overview gives an alias with a group a row of its own, and the survey folds it in.
        if slow.len() == options.agents.len() {
            let found = site.standings().map(|(_, access, _)| access);
            assert!(found.eq(slow.iter().map(|it| it.access)), "{}", site.name());
        }
    }
    assert_eq!(survey.summary().unwrap().sites, fs::read_dir(folder).unwrap().count() as u64);
}

#[test]
fn each_of_many_sites_gets_the_profile_of_its_own_file() {
    let file =
        |n: usize| format!("User-agent: *\nDisallow: /{}", ["", "a", "#"][n % 3].repeat(1 + n % 7));
    let archive = (0..1500).flat_map(|n| answer(&format!("s{n:04}"), "200 OK", file(n).as_bytes()));
    let (rows, _) = survey(&[("all.warc.gz", archive.collect())]);
    let found = rows.iter().map(|row| (row["bytes"].clone(), row["closed"] != json!([])));
    assert!(found.eq((0..1500).map(|n| (json!(file(n).len()), n % 3 != 1))));
}
