//! The report for a terminal.

use std::cmp::Reverse;
use std::io::{self, Write};

use botrules_logs::{Count, Finding, Report, statuses};
use botrules_report::Text;

use crate::language::{said, say, word};
use crate::output::{self, BOLD, PLAIN, excerpt, paint};
use crate::site_report;
use crate::table::Table;

/// The most crawlers, and the most clients in the honeypot, to show.
const CRAWLERS: usize = 25;
/// The most rows of any other list to show.
const SHOWN: usize = 10;
/// The most rows in a table of the busiest search crawler's budget.
const BUDGET_ROWS: usize = 8;
/// Of further search crawlers, only the first table is shown.
const FULL_BUDGETS: usize = 3;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    proposal(out, report)?;
    writeln!(out, "{} ({})", paint(BOLD, &said(report.period())), said(report.format_names()))?;
    for sentence in report.summary() {
        writeln!(out, "{}", paint(PLAIN, &said(sentence)))?;
    }
    crawlers(out, report)?;
    report.comparison_table().into_iter().try_for_each(|it| table(out, it, CRAWLERS))?;
    charts(out, report)?;
    top_lists(out, report)?;
    table(out, report.client_table(), SHOWN)?;
    budgets(out, report)?;
    honeypot(out, report)?;
    if !report.unparsed_samples.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, word!("logs-section.unparsed")))?;
    }
    for sample in report.unparsed_samples.iter().take(SHOWN) {
        let line = format!("{}:{}: {}", sample.file, sample.line, excerpt(&sample.text));
        writeln!(out, "  {}", paint(PLAIN, &line))?;
    }
    findings(out, &report.findings)
}

pub fn findings(out: &mut impl Write, findings: &[Finding]) -> io::Result<()> {
    if !findings.is_empty() {
        writeln!(out)?;
    }
    for finding in findings {
        let (style, severity) = (output::colour(finding.severity).bold(), said(finding.severity));
        writeln!(out, "{}: {}", paint(style, &severity), paint(PLAIN, &finding.message()))?;
        site_report::to_do(out, &finding.remedy())?;
    }
    Ok(())
}

/// Writes `text` in as many lines as it needs, the first after `start`.
pub fn paragraph(out: &mut impl Write, start: &str, text: Text) -> io::Result<()> {
    output::wrapped(start, &said(text)).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// What the proposed file closes by accident, and what it saves.
fn proposal(out: &mut impl Write, report: &Report) -> io::Result<()> {
    if report.proposed.is_none() {
        return Ok(());
    }
    report.proposal_harm().into_iter().try_for_each(|it| paragraph(out, "", it))?;
    table(out, report.accident_rule_table(), SHOWN)?;
    table(out, report.accident_table(), SHOWN)?;
    writeln!(out)?;
    report.proposal_savings().into_iter().try_for_each(|it| paragraph(out, "", it))?;
    writeln!(out)
}

fn budgets(out: &mut impl Write, report: &Report) -> io::Result<()> {
    for (place, (crawler, budget)) in report.budgets().enumerate() {
        let title = say!("logs-budget.title", name = &crawler.name);
        writeln!(out, "\n{}", paint(BOLD.underline(), &title))?;
        let summary = report.budget_summary(crawler, budget);
        summary.into_iter().try_for_each(|sentence| paragraph(out, "", sentence))?;
        // A log may have a dozen search crawlers, of which most come only a few times.
        let rows = if place == 0 { BUDGET_ROWS } else { BUDGET_ROWS / 2 };
        let tables = report.budget_tables(crawler, budget).into_iter();
        let is_minor = place >= FULL_BUDGETS;
        tables
            .take(if is_minor { 1 } else { usize::MAX })
            .try_for_each(|it| table(out, it, rows))?;
    }
    match report.budgets().nth(FULL_BUDGETS) {
        Some((crawler, _)) => {
            writeln!(out, "\n{}", say!("logs-row.more-budgets", name = &crawler.name))
        }
        None => Ok(()),
    }
}

/// Writes the first `most` rows of a table, unless it has none.
fn table(out: &mut impl Write, content: botrules_logs::Table, most: usize) -> io::Result<()> {
    if content.rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}", paint(BOLD, &said(content.title)))?;
    let mut table = Table::new(content.headings.into_iter().map(|it| said(it).to_uppercase()));
    let has_more = content.rows.len() > most;
    for row in content.rows.into_iter().take(most) {
        let cells = Vec::from_iter(row.into_iter().map(|cell| excerpt(&said(cell.into_text()))));
        table.row_of(out, cells.iter().map(|cell| (PLAIN, cell.as_str())))?;
    }
    table.finish(out)?;
    if has_more { writeln!(out, "…") } else { Ok(()) }
}

fn crawlers(out: &mut impl Write, report: &Report) -> io::Result<()> {
    if report.crawlers.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let headings = [
        word!("logs-column.crawler"),
        word!("logs-column.purpose"),
        word!("logs-column.requests"),
        word!("logs-column.verified"),
        word!("logs-column.spoofed"),
        word!("logs-column.unverified"),
        word!("logs-column.urls"),
        word!("logs-column.violations"),
        word!("logs-column.too-soon"),
        "robots.txt",
    ]
    .map(str::to_uppercase);
    let mut table = Table::new(headings);
    for crawler in report.crawlers.iter().take(CRAWLERS) {
        let traffic = &crawler.traffic;
        let cell = |count: Option<u64>| count.map_or_else(|| say!("logs-label.not-checked"), said);
        let [verified, spoofed] = traffic.identity_counts().map(cell);
        let [violations, too_soon] = report.rule_counts(traffic, crawler.delay_breaches).map(cell);
        let cells = [
            said(crawler.label()),
            said(crawler.purpose),
            said(traffic.requests),
            verified,
            spoofed,
            said(traffic.unverified),
            said(traffic.distinct_urls),
            violations,
            too_soon,
            said(statuses(&traffic.robots_txt)),
        ];
        table.row(out, cells.each_ref().map(|cell| (PLAIN, cell.as_str())))?;
    }
    table.finish(out)?;
    match report.crawlers.len().saturating_sub(CRAWLERS) {
        0 => Ok(()),
        count => writeln!(out, "{}", say!("logs-row.more-crawlers", count)),
    }
}

/// The requests by status, and over time.
fn charts(out: &mut impl Write, report: &Report) -> io::Result<()> {
    const LEVELS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

    let (traffic, of_crawlers) = (report.charted(), report.has_user_agents);
    if traffic.requests > 0 {
        let title = say!("logs-section.statuses", of_crawlers);
        writeln!(out, "\n{title}: {}", said(statuses(&traffic.statuses)))?;
    }
    let counts = Vec::from_iter(traffic.over_time.iter().map(|point| point.requests));
    let Some(&peak @ 1..) = counts.iter().max() else { return Ok(()) };
    let columns = counts.chunks(counts.len().div_ceil(100)).filter_map(|it| it.iter().max());
    let line = String::from_iter(columns.map(|count| LEVELS[(8 * count).div_ceil(peak) as usize]));
    let hours = report.interval_hours.unsigned_abs();
    let title = say!("logs-section.over-time", of_crawlers, peak, hours);
    writeln!(out, "{title}:\n{}", line.trim_end())
}

fn top_lists(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let (traffic, of_crawlers) = (report.charted(), report.has_user_agents);
    let counted = |counts: &[Count]| counts.iter().map(|it| (it.count, it.name.clone())).collect();
    let purposes = report.purposes.iter().map(|it| (it.traffic.requests, said(it.purpose)));
    section(out, word!("logs-section.purposes"), purposes.collect())?;
    section(out, &say!("logs-section.paths", of_crawlers), counted(&traffic.top_paths))?;
    section(out, &say!("logs-section.referrers", of_crawlers), counted(&traffic.top_referrers))?;
    section(out, word!("logs-section.parameters"), counted(&traffic.parameters))?;

    let mut violations = Vec::new();
    for crawler in &report.crawlers {
        violations.extend(crawler.broken_rules.iter().map(|broken| {
            let (line, rule, witness) = (broken.line, &broken.rule, &broken.witness);
            let crawler = crawler.label();
            (broken.requests, say!("logs-row.violation", crawler, line, rule, witness))
        }));
    }
    violations.sort_by_key(|&(requests, _)| Reverse(requests));
    section(out, word!("logs-section.violations"), violations)?;
    let closed = report.proposed.as_ref().map_or(&[][..], |proposal| &proposal.search_urls);
    section(out, word!("logs-section.proposed"), counted(closed))
}

fn honeypot(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Some(clients) = &report.honeypot else { return Ok(()) };
    writeln!(out, "\n{}", say!("logs-section.honeypot", count = clients.len()))?;
    for client in clients.iter().take(CRAWLERS) {
        let excuse = client.excuse().map(|it| format!(" ({})", said(it))).unwrap_or_default();
        row(out, client.requests, &format!("{}{excuse}  {}", client.address, client.user_agent))?;
    }
    Ok(())
}

fn section(out: &mut impl Write, title: &str, rows: Vec<(u64, String)>) -> io::Result<()> {
    if !rows.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, title))?;
    }
    rows.into_iter().take(SHOWN).try_for_each(|(count, text)| row(out, count, &text))
}

fn row(out: &mut impl Write, count: u64, text: &str) -> io::Result<()> {
    writeln!(out, "{:>11}  {}", said(count), paint(PLAIN, &format!("{text:.160}")))
}
