//! The report for a terminal.

use std::collections::BTreeMap;
use std::io::{self, Write};

use botrules::registry::Purpose;
use botrules_logs::{Count, Report};
use botrules_report::grouped;

use crate::output::{self, BOLD, PLAIN, excerpt, paint};
use crate::table::Table;

const CRAWLERS: usize = 25;
const SHOWN: usize = 10;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{} ({})", paint(BOLD, &report.period()), report.formats.join(", "))?;
    report.summary().iter().try_for_each(|line| writeln!(out, "{}", paint(PLAIN, line)))?;
    crawlers(out, report)?;

    let (whose, traffic) = if report.has_user_agents {
        ("Crawlers'", &report.all_crawlers)
    } else {
        ("All", &report.all)
    };
    let counted =
        |counts: &[Count]| counts.iter().map(|c| (c.count, c.name.clone())).collect::<Vec<_>>();
    if traffic.requests > 0 {
        writeln!(out, "\n{whose} statuses: {}", statuses(&traffic.statuses))?;
    }
    if let Some(peak) =
        traffic.over_time.iter().map(|point| point.requests).max().filter(|&peak| peak > 0)
    {
        let levels = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let columns = traffic.over_time.chunks(traffic.over_time.len().div_ceil(100));
        let line: String = columns
            .map(|points| {
                levels[(8 * points.iter().map(|p| p.requests).max().unwrap_or(0)).div_ceil(peak)
                    as usize]
            })
            .collect();
        writeln!(
            out,
            "{whose} requests over time, up to {} in {} h:\n{}",
            grouped(peak),
            report.interval_hours,
            line.trim_end()
        )?;
    }
    section(
        out,
        "Requests by purpose",
        report.purposes.iter().map(|p| (p.traffic.requests, purpose(p.purpose).into())).collect(),
    )?;
    section(out, &format!("{whose} top paths"), counted(&traffic.top_paths))?;
    section(out, &format!("{whose} top referrers"), counted(&traffic.top_referrers))?;
    section(out, "Parameters, by the distinct URLs that have them", counted(&traffic.parameters))?;
    let broken = report.crawlers.iter().flat_map(|c| c.broken_rules.iter().map(move |v| (c, v)));
    let mut broken: Vec<_> = broken
        .map(|(c, v)| {
            (v.requests, format!("{}, line {}: {} (such as {})", c.name, v.line, v.rule, v.witness))
        })
        .collect();
    broken.sort_by_key(|&(requests, _)| std::cmp::Reverse(requests));
    section(out, "Violations", broken)?;
    let closed = report.proposed.as_ref().map_or(&[][..], |proposal| &proposal.search_urls);
    section(out, "Search crawlers' URLs that the proposed file closes", counted(closed))?;
    if let Some(clients) = &report.honeypot {
        let mark = |excuse: Option<&str>| excuse.map(|it| format!(" ({it})")).unwrap_or_default();
        let rows = clients
            .iter()
            .map(|c| (c.requests, format!("{}{}  {}", c.address, mark(c.excuse()), c.user_agent)));
        writeln!(out, "\nClients in the honeypot: {}", clients.len())?;
        rows.take(CRAWLERS).try_for_each(|(count, text)| row(out, count, &text))?;
    }
    if !report.unparsed_samples.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, "Unparsed lines, for example"))?;
    }
    for sample in report.unparsed_samples.iter().take(SHOWN) {
        writeln!(
            out,
            "  {}",
            paint(PLAIN, &format!("{}:{}: {}", sample.file, sample.line, excerpt(&sample.text)))
        )?;
    }
    writeln!(out)?;
    report.findings.iter().try_for_each(|finding| {
        writeln!(
            out,
            "{}: {}",
            paint(output::colour(finding.severity).bold(), finding.severity.name()),
            paint(PLAIN, &finding.message())
        )
    })
}

fn crawlers(out: &mut impl Write, report: &Report) -> io::Result<()> {
    if report.crawlers.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    let mut table = Table::new([
        "CRAWLER",
        "PURPOSE",
        "REQUESTS",
        "VERIFIED",
        "SPOOFED",
        "UNVERIFIED",
        "URLS",
        "VIOLATIONS",
        "TOO SOON",
        "ROBOTS.TXT",
    ]);
    for crawler in report.crawlers.iter().take(CRAWLERS) {
        let traffic = &crawler.traffic;
        let [requests, urls] = [traffic.requests, traffic.distinct_urls].map(grouped);
        let [verified, spoofed] = traffic.identity_cells();
        let [violations, breaches] = report.rules_cells(traffic, crawler.delay_breaches);
        let cells = [
            &*crawler.name,
            purpose(crawler.purpose),
            &requests,
            &verified,
            &spoofed,
            &grouped(traffic.unverified),
            &urls,
            &violations,
            &breaches,
            &statuses(&traffic.robots_txt),
        ];
        table.row(out, cells.map(|cell| (PLAIN, cell)))?;
    }
    table.finish(out)?;
    match report.crawlers.len().saturating_sub(CRAWLERS) {
        0 => Ok(()),
        more => writeln!(out, "and {more} more; the other formats list them"),
    }
}

fn purpose(purpose: Option<Purpose>) -> &'static str {
    purpose.map_or("unknown", Purpose::name)
}

/// `200 ×12, 404 ×3`.
fn statuses(counts: &BTreeMap<u16, u64>) -> String {
    counts
        .iter()
        .map(|(status, &count)| format!("{status} ×{}", grouped(count)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn section(out: &mut impl Write, title: &str, rows: Vec<(u64, String)>) -> io::Result<()> {
    if !rows.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, title))?;
    }
    rows.into_iter().take(SHOWN).try_for_each(|(count, text)| row(out, count, &text))
}

fn row(out: &mut impl Write, count: u64, text: &str) -> io::Result<()> {
    writeln!(out, "{:>11}  {}", grouped(count), paint(PLAIN, &format!("{text:.160}")))
}
