//! Reports closed paths such as `/*?sort=`, which match a parameter only where it comes first.

use botrules::syntax::Key;
use botrules::{Agent, Robots, Rules};
use botrules_reason::ANY_OTHER;
use botrules_report::Severity::Note;
use botrules_report::{Finding, finding};

use super::plan::Plan;
use super::policy::Entry;

/// The most findings. Nobody would read more.
const HINT_LIMIT: usize = 20;
/// The most rules that are examined, since each is tried against all the others.
const RULE_LIMIT: usize = 200;
/// Parameters to put first in an example. There are several, since the file may close some of them.
const OTHER_PARAMETERS: [&str; 4] = ["color=red", "size=m", "page=2", "x=1"];

pub(super) fn hints(new: &Robots, plan: &Plan) -> Vec<Finding> {
    let rules = new.rules_for(&Agent::token(ANY_OTHER));
    let typed =
        plan.shared.with_key(Key::Disallow).filter(|rule| !plan.from_preset.contains(*rule));
    let with_query = typed.filter(|rule| rule.value.contains('?')).take(RULE_LIMIT);
    with_query.filter_map(|rule| hint(&rule.value, &rules, plan)).take(HINT_LIMIT).collect()
}

/// The finding for `path`, if there is a URL that is open now and that the advised rule would close.
fn hint(path: &str, rules: &Rules, plan: &Plan) -> Option<Finding> {
    let (start, parameter) = path.split_once('?')?;
    let (name, _) = parameter.split_once('=').filter(|(name, _)| !name.contains(['*', '&']))?;
    let also = format!("{start}?*&{parameter}");
    let spellings = [&also, &format!("{start}&{parameter}"), &format!("/*&{parameter}")];
    if spellings.iter().any(|it| plan.shared.contains(&Entry::new(Key::Disallow, it.as_bytes()))) {
        return None;
    }
    let page = start.replace('*', "page");
    let value = if parameter == "sort=" { "price" } else { "" };
    let second = parameter.trim_end_matches(['*', '$']);
    let others = OTHER_PARAMETERS.iter().filter(|it| !it.starts_with(&format!("{name}=")));
    let mut queries = others.map(|first| format!("?{first}&{second}{value}"));
    let missed = queries.find(|query| would_close(&also, &format!("{page}{query}"), rules))?;
    Some(finding!(Note, "first-parameter-only.misses", path, missed, also, wish = "disallow"))
}

/// Whether `url` is open under `rules`, and closed once `Disallow: pattern` is added to them.
fn would_close(pattern: &str, url: &str, rules: &Rules) -> bool {
    let now = rules.check_path(url);
    if !now.is_allowed() {
        return false;
    }
    // The new rule has to beat only the rule that wins now.
    let winner = now.rule().map(|rule| String::from_utf8_lossy(rule.pattern()).into_owned());
    let contest =
        format!("User-agent: *\nDisallow: {pattern}\nAllow: {}", winner.unwrap_or_default());
    !Robots::parse(contest).rules_for(&Agent::token(ANY_OTHER)).check_path(url).is_allowed()
}
