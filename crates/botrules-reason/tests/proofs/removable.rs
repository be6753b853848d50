use botrules::{Robots, Rule};
use botrules_reason::removable;

fn lines(file: &str) -> Vec<usize> {
    let robots = Robots::parse(file);
    let found = removable(&robots);
    assert!(found.is_complete);
    found.rules.iter().map(Rule::line).collect()
}

#[test]
fn a_covered_rule_may_still_be_needed_against_a_wildcard() {
    assert_eq!(lines("User-agent: *\nDisallow: /p\nDisallow: /p/private/"), [3]);
    assert_eq!(lines("User-agent: *\nDisallow: /p\nAllow: /*.css\nDisallow: /p/private/"), [0; 0]);
}

#[test]
fn of_two_that_can_each_go_the_first_stays() {
    assert_eq!(lines("User-agent: *\nDisallow: /a*\nDisallow: /a"), [3]);
}

#[test]
fn a_groups_last_rule_stays_unless_the_file_ends() {
    assert_eq!(
        lines(
            "User-agent: a\nDisallow:\nAllow: /\nUser-agent: b\nDisallow: /\nUser-agent: c\nAllow: /"
        ),
        [3, 7]
    );
}

#[test]
fn every_crawler_and_dialect_counts() {
    assert_eq!(
        lines("User-agent: a\nDisallow: /\nUser-agent: a\nUser-agent: b\nDisallow: /x"),
        [0; 0]
    );
    assert_eq!(lines("User-agent: a\nDisallow: /\nUser-agent: a7\nDisallow: /x"), [0; 0]);
    assert_eq!(lines("User-agent: *\nDisallow: /~\nDisallow: /%7E\nDisallow: /a b"), [0; 0]);
}

#[test]
fn nothing_can_go_from_a_file_past_the_size_limit() {
    let robots = Robots::parse(format!("User-agent: *\n{}", "Disallow: /a\n".repeat(50_000)));
    let found = removable(&robots);
    assert!(found.rules.is_empty() && !found.is_complete);
}
