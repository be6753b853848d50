//! Puts a verdict's reasons in words.

use std::io::{self, Write};

use anstyle::Style;
use botrules::access::Why;
use botrules::{Agent, Dialect, Reason};
use botrules_report::{Check, Explanation, Text, text};

use crate::causes;
use crate::language::{said, say, word};
use crate::output::{BOLD, GREEN, PLAIN, RED, paint};
use crate::table::label_width;

pub fn verdict(is_allowed: bool) -> &'static str {
    if is_allowed { word!("check-verdict.allow") } else { word!("check-verdict.disallow") }
}

pub fn colour(check: &Check<'_>) -> Style {
    if check.is_allowed() { GREEN } else { RED }
}

pub fn why_no_rule(check: &Check<'_>, agent: &Agent) -> &'static str {
    why_no_rule_in(check.no_rule, check.why, agent)
}

pub fn why_no_rule_in(reason: Option<Reason<'_>>, why: Why, agent: &Agent) -> &'static str {
    match reason {
        None if why == Why::Unavailable => word!("check-no-rule.no-file"),
        None => word!("check-no-rule.unreachable"),
        Some(Reason::NoGroup) if agent.ignores_star() => word!("check-no-rule.ignores-star"),
        Some(Reason::NoGroup) => word!("check-no-rule.no-group"),
        Some(Reason::RobotsTxt) => word!("check-no-rule.robots-txt"),
        _ => word!("check-no-rule.no-match"),
    }
}

pub fn write(out: &mut impl Write, check: &Check<'_>, agent: &Agent) -> io::Result<()> {
    let verdict = paint(colour(check), verdict(check.is_allowed()));
    writeln!(out, "{verdict} {}", paint(BOLD, check.url))?;
    let labels @ [agent_label, group_label, decides, note, lost] = [
        word!("check-label.agent"),
        word!("check-label.group"),
        word!("check-label.decides"),
        word!("check-label.note"),
        word!("check-label.lost"),
    ];
    let width = label_width(labels);
    let mut fact =
        |label: &str, text: &str| writeln!(out, "  {label:<width$}{}", paint(PLAIN, text));
    let Some(explanation) = &check.explanation else {
        let cause = causes::of_stored(check.unreachable.as_deref().unwrap_or_default());
        return fact(decides, &format!("{}: {}", word!("check-no-rule.unreachable"), said(cause)));
    };
    let dialect = explanation.dialect.name();
    fact(agent_label, &say!("check-explanation.agent", agent = agent.first_token(), dialect))?;
    fact(group_label, &group(explanation, agent))?;
    let quoted = |line, rule: &str| format!("{}: {rule}", said(Text::lines([line], 1)));
    match check.line.zip(check.rule.as_deref()).map(|(line, rule)| quoted(line, rule)) {
        Some(rule) if explanation.lost.is_empty() => fact(decides, &rule)?,
        Some(rule) => {
            fact(decides, &format!("{rule}  ({})", word!("check-explanation.precedence")))?;
        }
        None => fact(decides, why_no_rule(check, agent))?,
    }
    if let Some(quirk) = quirk(check, agent) {
        fact(note, quirk)?;
    }
    explanation.lost.iter().try_for_each(|it| fact(lost, &quoted(it.line, &it.rule)))
}

/// A habit of Google's parser, without which the verdict would seem to contradict the file.
fn quirk(check: &Check<'_>, agent: &Agent) -> Option<&'static str> {
    let is_index = check.rule.as_ref().is_some_and(|rule| rule.contains("/index.htm"));
    if agent.dialect() != Dialect::Google {
        None
    } else if is_index && !check.url.contains("/index.htm") {
        Some(word!("check-explanation.index-page"))
    } else {
        let is_cut = agent.name() != "*"
            && agent.name().contains(|c: char| !c.is_ascii_alphabetic() && !"_-".contains(c));
        is_cut.then_some(word!("check-explanation.cut-name"))
    }
}

/// Which group applies, and why none for a more specific name of the crawler does.
fn group(explanation: &Explanation, agent: &Agent) -> String {
    let missed: Vec<_> =
        agent.tokens().take_while(|&token| Some(token) != explanation.token.as_deref()).collect();
    let either = |names: &[&str]| Text::joined(names.iter().copied(), word!("cli-or"));
    let numbers = Text::list(explanation.groups.iter().map(usize::to_string), usize::MAX);
    let lines = text!("check-explanation.lines", lines = numbers);
    match &explanation.token {
        Some(token) if missed.is_empty() => format!("{token} ({})", said(lines)),
        Some(token) => say!("check-explanation.fallback", token, lines, missed = either(&missed)),
        None if agent.ignores_star() => {
            say!("check-explanation.ignores-star", missed = either(&missed))
        }
        None => {
            let named = missed.into_iter().filter(|&name| name != "*");
            say!("check-explanation.no-group", missed = either(&Vec::from_iter(named.chain(["*"]))))
        }
    }
}
