use insta::assert_snapshot;

use crate::run;

#[test]
fn the_list_is_filtered_and_marks_doubts() {
    assert_snapshot!(run("crawlers microsoft --purpose search --purpose ads", ""));
}

#[test]
fn one_crawler_by_its_header() {
    assert_snapshot!(run("crawlers -a CCBot/2.0", ""));
    assert_eq!(run("crawlers -a Nobody", "").status, 2);
}

#[test]
fn csv_has_the_keys_of_json() {
    let json = run("crawlers --format json", "").json();
    let csv = run("crawlers --format csv", "").stdout;
    let mut headings: Vec<_> = csv.lines().next().unwrap().split(',').collect();
    headings.sort_unstable();
    assert!(json[0].as_object().unwrap().keys().eq(headings));
    assert_eq!(csv.lines().count(), json.as_array().unwrap().len() + 1);
}

#[test]
fn in_german() {
    let outcomes =
        ["microsoft", "-a CCBot -a Googlebot-Mobile", "archiv --purpose archive", "-a Bing"]
            .map(|args| format!("$ {args}\n{}\n", run(&format!("crawlers --lang de {args}"), "")));
    assert_snapshot!(outcomes.concat());
}

#[test]
fn the_search_finds_german_words_in_german_text() {
    assert!(run("crawlers --lang de ki-training", "").stdout.contains("GPTBot"));
    assert!(run("crawlers --lang de ai-training", "").stdout.contains("GPTBot"));
    assert_eq!(run("crawlers ki-training", "").stdout, "");
}
