use botrules::Agent;
use botrules_report::Severity::Warning;
use botrules_report::{Finding, finding, kind};

use super::Check;
use crate::advice::Advice;
use crate::file::{File, closes_all, example};

pub(super) const CHECK: Check = Check::new(kind!("home-page-closed"), run);

fn run(file: &File<'_>) -> Vec<Finding> {
    // With an intent, a closed home page is either right or the error `site-closed`.
    if file.options.intent.is_some() || !(super::block_all_defeated::CHECK.run)(file).is_empty() {
        return Vec::new();
    }
    let googlebot = Agent::new("Googlebot");
    let rules = file.rules_for(&googlebot);
    let Some(ban) = rules.check_path("/").rule().filter(closes_all) else { return Vec::new() };
    // These are open on sites that want no page crawled.
    let is_page = |path: &str| {
        !["ads.txt", "sitemap", "robots.txt", ".well-known", "favicon"]
            .iter()
            .any(|name| path.contains(name))
    };
    let mut allowed =
        rules.groups().flat_map(|group| group.rules()).filter(botrules::Rule::is_allow);
    if !allowed.any(|rule| {
        let path = example(&String::from_utf8_lossy(rule.pattern()));
        is_page(&path) && rules.check_path(path).is_allowed()
    }) {
        return Vec::new();
    }
    // No fix: the author may as well have meant to close everything.
    let line = ban.line();
    let advice = Advice::try_out(file, &googlebot, line, &["/$".to_owned()]);
    let finding = match advice.filter(|advice| advice.rules.check_path("/").is_allowed()) {
        Some(advice) => {
            finding!(Warning, "home-page-closed.closed-with-advice", allow = advice.lines(), line)
        }
        None => finding!(Warning, "home-page-closed.closed"),
    };
    vec![file.on_line(line, finding).shown_by("/")]
}
