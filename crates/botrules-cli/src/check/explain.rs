//! Puts a verdict's reasons in words.

use std::io::{self, Write};

use anstyle::Style;
use botrules::access::Why;
use botrules::{Agent, Dialect, Reason};
use botrules_report::{Check, Explanation};

use crate::output::{BOLD, GREEN, PLAIN, RED, paint};

pub fn colour(check: &Check<'_>) -> Style {
    if check.is_allowed() { GREEN } else { RED }
}

pub fn why_no_rule(check: &Check<'_>, agent: &Agent) -> &'static str {
    match check.no_rule {
        None if check.why == Why::Unavailable => "there is no robots.txt",
        None => "robots.txt is unreachable",
        Some(Reason::NoGroup) if agent.ignores_star() => "no group names it, and it ignores *",
        Some(Reason::NoGroup) => "no group applies",
        Some(Reason::RobotsTxt) => "/robots.txt is always allowed",
        _ => "no rule matches",
    }
}

pub fn write(out: &mut impl Write, check: &Check<'_>, agent: &Agent) -> io::Result<()> {
    writeln!(out, "{} {}", paint(colour(check), check.verdict), paint(BOLD, check.url))?;
    let mut fact = |label: &str, text: &str| writeln!(out, "  {label:<9}{}", paint(PLAIN, text));
    let Some(explanation) = &check.explanation else {
        return fact(
            "decides",
            &format!(
                "robots.txt is unreachable: {}",
                check.unreachable.as_deref().unwrap_or_default()
            ),
        );
    };
    fact("agent", &format!("{}, in the {} dialect", agent.first_token(), explanation.dialect))?;
    fact("group", &group(explanation, agent))?;
    match check.line.zip(check.rule.as_deref()) {
        Some((line, rule)) if explanation.lost.is_empty() => {
            fact("decides", &format!("line {line}: {rule}"))?;
        }
        Some((line, rule)) => fact(
            "decides",
            &format!("line {line}: {rule}  (the longest rule wins, and Allow wins a tie)"),
        )?,
        None => fact("decides", why_no_rule(check, agent))?,
    }
    if let Some(quirk) = quirk(check, agent) {
        fact("note", quirk)?;
    }
    explanation
        .lost
        .iter()
        .try_for_each(|lost| fact("lost", &format!("line {}: {}", lost.line, lost.rule)))
}

/// What would puzzle someone who holds the verdict against the file.
fn quirk(check: &Check<'_>, agent: &Agent) -> Option<&'static str> {
    let is_index = check.rule.as_ref().is_some_and(|rule| rule.contains("/index.htm"));
    if agent.dialect() != Dialect::Google {
        None
    } else if is_index && !check.url.contains("/index.htm") {
        Some("Google lets the Allow of an index page open its folder too")
    } else {
        let is_cut = agent.name() != "*"
            && agent.name().contains(|c: char| !c.is_ascii_alphabetic() && !"_-".contains(c));
        is_cut.then_some(
            "Google cuts User-agent lines at a digit, dot or space, so none can have this name",
        )
    }
}

fn group(explanation: &Explanation, agent: &Agent) -> String {
    let missed: Vec<_> =
        agent.tokens().take_while(|&token| Some(token) != explanation.token.as_deref()).collect();
    let missed = (!missed.is_empty()).then(|| format!("no group names {}", missed.join(" or ")));
    let lines: Vec<_> = explanation.groups.iter().map(usize::to_string).collect();
    let place = match &lines[..] {
        [line] => format!("line {line}"),
        _ => format!("lines {}, merged", lines.join(", ")),
    };
    match (&explanation.token, missed) {
        (Some(token), None) => format!("{token} ({place})"),
        (Some(token), Some(missed)) => format!("{token} ({place}), the fallback since {missed}"),
        (None, missed) if agent.ignores_star() => {
            format!("none: {}, and it ignores *", missed.unwrap_or_default())
        }
        (None, missed) => format!("none: {} or *", missed.unwrap_or_default()),
    }
}
