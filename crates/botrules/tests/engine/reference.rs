//! Real inputs with known answers, from the folder that `BOTRULES_DATA` names.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs};

use base64::prelude::*;
use botrules::{Agent, Dialect, Robots, registry};
use serde_json::Value;

use crate::verdict;

fn data(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("BOTRULES_DATA").expect("BOTRULES_DATA is not set")).join(name)
}

/// Checks each row of a JSON Lines file against its verdict in `column`, and counts them.
pub fn agree(rows: &str, column: &str, dialect: Dialect) -> usize {
    for row in rows.lines() {
        let case: Value = serde_json::from_str(row).unwrap();
        let text = |key: &str| case[key].as_str().unwrap();
        let file = BASE64_STANDARD.decode(text("robots_b64")).unwrap();
        let (is_allowed, _) = verdict(file, text("agent"), dialect, text("url"));
        assert_eq!(is_allowed, text(column) == "allow", "{dialect}: {row}");
    }
    rows.lines().count()
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn googles_conformance_cases() {
    let rows = fs::read_to_string(data("google-conformance.jsonl")).unwrap();
    assert!(agree(&rows, "verdict", Dialect::Google) > 500);
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn googles_verdicts_and_lines_on_real_files() {
    let table = fs::read_to_string(data("sites-verdicts.tsv")).unwrap();
    let mut files = HashMap::new();
    for row in table.lines().skip(1) {
        let [name, token, url, expected, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not five columns: {row}");
        };
        let file = files.entry(name).or_insert_with(|| fs::read(data("sites").join(name)).unwrap());
        let (is_allowed, ours) = verdict(&file, token, Dialect::Google, url);
        assert_eq!(is_allowed, expected == "allow", "{row}");

        // Google names an empty rule as deciding; we name none.
        let line: usize = line.parse().unwrap();
        if ours != Some(line) {
            let robots = Robots::parse(&file);
            let is_empty = |line: botrules::syntax::Line| line.record().unwrap().value().is_empty();
            assert!(
                ours.is_none() && (line == 0 || robots.lines().nth(line - 1).is_some_and(is_empty)),
                "{row}"
            );
        }
    }
    assert!(files.len() > 1000);
}

/// The list's own patterns say whose each header is.
#[test]
#[ignore = "needs BOTRULES_DATA"]
fn real_headers_resolve_to_their_crawlers() {
    let list: Vec<Value> =
        serde_json::from_slice(&fs::read(data("crawler-user-agents.json")).unwrap()).unwrap();
    let (mut known, mut wrong) = (0, Vec::new());
    for entry in &list {
        let pattern = entry["pattern"].as_str().unwrap().replace('\\', "");
        let expected = registry::find(pattern.trim_matches(['/', '^', ' ']));
        // The list's `exabot` also finds Alexabot.
        let expected = expected.filter(|crawler| !crawler.is_community_listed());
        for header in entry["instances"].as_array().unwrap() {
            let header = header.as_str().unwrap();
            let agent = Agent::new(header);
            let (name, lower) = (agent.name().to_lowercase(), header.to_lowercase());
            let is_right = match expected.map(|crawler| crawler.token().to_lowercase()) {
                // A pattern also covers relatives such as `SemrushBot-BA`, and headers that
                // have the token only in a link.
                Some(token) => {
                    name.starts_with(&token)
                        || lower
                            .match_indices(&token)
                            .all(|(i, _)| lower[..i].ends_with(['/', '.']))
                }
                None => !name.is_empty() && (agent.crawler().is_some() || lower.contains(&name)),
            };
            known += usize::from(expected.is_some() && agent.crawler() == expected);
            if !is_right {
                wrong.push(format!("{} for {header}", agent.name()));
            }
        }
    }
    assert!(known > 150 && wrong.is_empty(), "{known}\n{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs BOTRULES_DATA"]
fn every_name_of_the_community_s_list_is_known() {
    let list: Value = serde_json::from_slice(&fs::read(data("ai-robots.json")).unwrap()).unwrap();
    let names = list.as_object().unwrap().keys();
    let unknown = Vec::from_iter(names.filter(|name| Agent::new(name).crawler().is_none()));
    assert!(unknown.is_empty(), "{unknown:?}");
}
