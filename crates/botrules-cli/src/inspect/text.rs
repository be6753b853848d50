//! An inspection for a terminal: a block for each URL.

use std::io::{self, Write};

use anstyle::Style;
use botrules::uses::{Evidence, Maturity, Position, Remark, Source, Use};
use botrules::{Agent, Origin};
use botrules_audit::{Conclusion, Hop, IndexReason, InspectReport, Inspection, SiteEvidence};
use botrules_report::Text;

use crate::causes;
use crate::check::explain::{verdict, why_no_rule_in};
use crate::language::{said, say, word};
use crate::output::{self, BOLD, GREEN, PLAIN, RED, YELLOW, paint};
use crate::table::Table;

/// So many pieces of evidence are shown in one place.
const EVIDENCE_LIMIT: usize = 6;
const CRAWLER_LIMIT: usize = 3;

/// A label, an answer, and the lines that explain it.
type Fact = (&'static str, (Style, String), Vec<String>);

pub fn write(out: &mut impl Write, report: &InspectReport, agent: &Agent) -> io::Result<()> {
    for inspection in &report.urls {
        writeln!(out, "{}", paint(BOLD, &inspection.url))?;
        let mut table = Table::without_headings(4);
        for (label, (style, answer), lines) in facts(inspection, agent) {
            let mut lines = lines.iter().map(String::as_str);
            let first = lines.next().unwrap_or_default();
            table.row(out, [(PLAIN, ""), (PLAIN, label), (style, &answer), (PLAIN, first)])?;
            for line in lines {
                table.row(out, ["", "", "", line].map(|cell| (PLAIN, cell)))?;
            }
        }
        table.finish(out)?;
        writeln!(out)?;
    }
    let mut notes = Vec::new();
    if let count @ 2.. = report.urls.len() {
        let with = |position| report.urls.iter().filter(|it| it.training == position).count();
        let [reserved, permitted, unstated, unknown] =
            [Position::Reserved, Position::Permitted, Position::Unstated, Position::Unknown]
                .map(with);
        notes.push(say!("inspect.tally", count, reserved, permitted, unstated, unknown));
    }
    if !report.ignored.is_empty() {
        let signals = Text::joined(report.ignored.iter().map(|it| it.name()), ", ");
        notes.push(say!("inspect.ignored", signals));
    }
    notes.extend([say!("inspect.no-advice"), report.not_covered.clone()]);
    let mut lines = notes.iter().flat_map(|note| output::wrapped("", note));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

fn facts(found: &Inspection, agent: &Agent) -> Vec<Fact> {
    let plain = |answer: Option<u16>| (PLAIN, answer.map(|it| it.to_string()).unwrap_or_default());
    let deciding = found.hops.iter().position(|hop| !hop.verdict.is_allowed());
    let crawl = match (deciding, &found.hops[..]) {
        (Some(place @ 1..), hops) => {
            say!("inspect.closed-hop", url = &hops[place].url, reason = reason(&hops[place], agent))
        }
        _ if found.crawl == Conclusion::Unknown => say!("inspect.astray"),
        (_, hops) => String::from_iter(hops.first().map(|hop| reason(hop, agent))),
    };
    let mut facts = vec![(word!("inspect-label.crawl"), conclusion(found.crawl), vec![crawl])];
    for (from, to) in found.hops.iter().zip(found.hops.iter().skip(1)) {
        let judged = format!("{}: {}", verdict(to.verdict.is_allowed()), reason(to, agent));
        let lines = vec![to.url.clone(), judged];
        facts.push((word!("inspect-label.redirect"), plain(from.status), lines));
    }
    let problem = match found.hops.last().filter(|hop| !hop.requested) {
        Some(hop) if hop.verdict.is_allowed() => Some(say!("inspect.closed-to-us")),
        Some(hop) if hop.robots_failure.is_some() => Some(say!("inspect.outage")),
        Some(_) => Some(say!("inspect.closed")),
        None => found.failure.clone(),
    };
    facts.push((word!("inspect-label.status"), plain(found.status), Vec::from_iter(problem)));
    let index = vec![index_reason(found.index_reason).to_owned()];
    facts.push((word!("inspect-label.index"), conclusion(found.index), index));
    facts.extend(
        canonical(found).map(|it| (word!("inspect-label.canonical"), plain(None), vec![it])),
    );

    let decides = |it: &SiteEvidence, of: Use| {
        found.position(of) != Position::Unstated && it.evidence.position(of) == found.position(of)
    };
    for (of, label) in [
        (Use::Training, word!("inspect-label.training")),
        (Use::AiAnswers, word!("inspect-label.ai-answers")),
        (Use::Search, word!("inspect-label.search")),
    ] {
        facts.push((label, position(found.position(of)), lines(found, |it| decides(it, of))));
    }
    let others = lines(found, |it| !Use::ALL.iter().any(|&of| decides(it, of)));
    facts.extend((!others.is_empty()).then(|| (word!("inspect-label.also"), plain(None), others)));
    facts
}

fn reason(hop: &Hop, agent: &Agent) -> String {
    let no_rule = why_no_rule_in(hop.verdict.reason(), hop.verdict.why(), agent);
    match (hop.verdict.rule(), &hop.robots_failure) {
        (Some(rule), _) => {
            format!("{}: {}", place(Source::RobotsTxt, Some(rule.line())), rule.text())
        }
        (None, Some(cause)) => format!("{no_rule} ({})", said(causes::of_stored(cause))),
        (None, None) => no_rule.to_owned(),
    }
}

/// `None` where no page was read, which could have named one.
fn canonical(found: &Inspection) -> Option<String> {
    match (&found.canonical, &found.other_canonicals[..]) {
        (None, _) => found.read.contains(&Source::Page).then(|| say!("inspect.no-canonical")),
        (Some(url), []) if *url == found.url => Some(say!("inspect.own-canonical")),
        (Some(url), []) => Some(url.clone()),
        (Some(first), others) => {
            let others = Text::crawlers(others.iter().map(String::as_str), CRAWLER_LIMIT);
            Some(say!("inspect.other-canonicals", first, others))
        }
    }
}

fn lines(found: &Inspection, is_wanted: impl Fn(&SiteEvidence) -> bool) -> Vec<String> {
    // Where the headers are missing, so is the page, which says as much.
    let is_implied = |it: &Evidence| {
        it.source() == Source::Header
            && matches!(
                it.remark(),
                Some(Remark::Unreachable | Remark::Refused | Remark::NotRequested)
            )
    };
    let mut wanted = found.evidence.iter().filter(|it| is_wanted(it) && !is_implied(&it.evidence));
    let mut lines = Vec::from_iter(wanted.by_ref().take(EVIDENCE_LIMIT).map(|it| line(found, it)));
    if let count @ 1.. = wanted.count() {
        lines.push(say!("inspect.more", count));
    }
    lines
}

/// Where it stands, what it says, and in brackets what kind of signal it is.
fn line(found: &Inspection, SiteEvidence { url, evidence, .. }: &SiteEvidence) -> String {
    let mut place = place(evidence.source(), evidence.line());
    let is_of_one_origin = found.hops.iter().all(|hop| Origin::of(&hop.url) == Origin::of(url));
    if let Some(origin) = Origin::of(url).ok().filter(|_| !is_of_one_origin) {
        place = say!("inspect.of-other-url", place, origin = origin.to_string());
    }
    let (text, remark) = (output::excerpt(evidence.text()), evidence.remark().map(remark));
    let Some(signal) = evidence.signal() else {
        let cause = if text.is_empty() { text } else { format!(" ({text})") };
        return format!("{place}: {}{cause}", remark.unwrap_or_default());
    };
    let mut notes = Vec::from_iter(remark.map(String::from));
    if evidence.crawlers().len() > 0 {
        notes.push(say!(
            "inspect.for",
            crawlers = Text::crawlers(evidence.crawlers(), CRAWLER_LIMIT)
        ));
    }
    let standing = match signal.maturity() {
        Maturity::Specification => Some(word!("inspect-maturity.specification")),
        Maturity::Draft => Some(word!("inspect-maturity.draft")),
        Maturity::Convention => Some(word!("inspect-maturity.convention")),
        _ => None,
    };
    let doubt = (!evidence.is_confirmed()).then(|| word!("inspect-maturity.unconfirmed"));
    notes.push(
        Vec::from_iter([Some(signal.name()), standing, doubt].into_iter().flatten()).join(", "),
    );
    format!("{place}: {text}  ({})", notes.join("; "))
}

fn place(source: Source, line: Option<usize>) -> String {
    let source = match source {
        Source::Header => word!("inspect-source.header"),
        Source::Page => word!("inspect-source.page"),
        file => file.name(),
    };
    match line {
        Some(line) => say!("inspect.place", source, line = line.to_string()),
        None => source.to_owned(),
    }
}

fn conclusion(conclusion: Conclusion) -> (Style, String) {
    match conclusion {
        Conclusion::Allow => (GREEN, verdict(true).into()),
        Conclusion::Disallow => (RED, verdict(false).into()),
        _ => position(Position::Unknown),
    }
}

fn position(position: Position) -> (Style, String) {
    match position {
        Position::Reserved => (RED, say!("inspect-position.reserved")),
        Position::Permitted => (GREEN, say!("inspect-position.permitted")),
        Position::Unstated => (PLAIN, say!("inspect-position.unstated")),
        _ => (YELLOW, say!("inspect-position.unknown")),
    }
}

fn index_reason(reason: IndexReason) -> &'static str {
    match reason {
        IndexReason::NoObjection => word!("inspect-index.no-objection"),
        IndexReason::HeadersOnly => word!("inspect-index.headers-only"),
        IndexReason::NoIndex => word!("inspect-index.noindex"),
        IndexReason::NoPage => word!("inspect-index.no-page"),
        IndexReason::NotRequested => word!("inspect-index.not-requested"),
        _ => word!("inspect-index.unread"),
    }
}

fn remark(remark: Remark) -> &'static str {
    match remark {
        Remark::Unreachable => word!("inspect-remark.unreachable"),
        Remark::Refused => word!("inspect-remark.refused"),
        Remark::NotRequested => word!("inspect-remark.not-requested"),
        Remark::Malformed => word!("inspect-remark.malformed"),
        Remark::TooLarge => word!("inspect-remark.too-large"),
        Remark::Licence => word!("inspect-remark.licence"),
        Remark::Ambiguous => word!("inspect-remark.ambiguous"),
        Remark::Undated => word!("inspect-remark.undated"),
        Remark::NotYet => word!("inspect-remark.not-yet"),
        Remark::Overridden => word!("inspect-remark.overridden"),
        Remark::OtherCrawler => word!("inspect-remark.other-crawler"),
        Remark::NoMeaning => word!("inspect-remark.no-meaning"),
        Remark::Limit => word!("inspect-remark.limit"),
        other => other.name(),
    }
}
