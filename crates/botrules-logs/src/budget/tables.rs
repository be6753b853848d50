//! The tables that the terminal and the page share.

use std::cmp::Reverse;

use botrules_report::html::Cell;
use botrules_report::{Text, text};

use super::{Budget, Coverage, Share};
use crate::words::{percent, statuses};
use crate::{Accident, Client, CrawlerTraffic, Report};

/// A table of a report.
#[derive(Debug)]
pub struct Table {
    /// What it shows.
    pub title: Text,
    /// Those of its columns.
    pub headings: Vec<Text>,
    /// The most important first.
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(crate) fn new<const N: usize>(
        title: Text,
        headings: [Text; N],
        rows: impl Iterator<Item = [Cell; N]>,
    ) -> Self {
        Table { title, headings: headings.into(), rows: rows.map(Vec::from).collect() }
    }
}

pub(crate) fn code(text: impl Into<Text>) -> Cell {
    Cell::Code(vec![text.into()])
}

#[doc(hidden)]
impl Report {
    /// Each search crawler that came, with its budget.
    pub fn budgets(&self) -> impl Iterator<Item = (&CrawlerTraffic, &Budget)> {
        self.crawlers.iter().filter_map(|crawler| Some((crawler, crawler.budget.as_ref()?)))
    }

    /// What one crawler's budget comes to, in sentences.
    pub fn budget_summary(&self, crawler: &CrawlerTraffic, budget: &Budget) -> Vec<Text> {
        let traffic = &crawler.traffic;
        let requests = traffic.requests - traffic.spoofed;
        let mut lines = vec![text!("logs-budget.total", requests, urls = traffic.distinct_urls)];
        if let Some(Coverage { listed, never_crawled, not_listed, .. }) = budget.sitemap {
            let percent = percent(never_crawled, listed);
            lines.push(text!("logs-budget.sitemap", listed, never_crawled, percent, not_listed));
        }
        lines
    }

    /// The tables of one crawler's budget. Some may have no row.
    pub fn budget_tables(&self, crawler: &CrawlerTraffic, budget: &Budget) -> Vec<Table> {
        let (name, all) = (&crawler.name, crawler.traffic.requests - crawler.traffic.spoofed);
        let shares =
            |title, heading, shares: &[Share]| self.share_table(title, heading, shares, all);
        let has_facets = budget.facets.iter().any(|share| share.name != "0");
        let mut tables = Vec::from_iter(self.period_table(name, budget));
        tables.extend([
            shares(
                text!("logs-budget.folders", name),
                text!("logs-column.folder"),
                &budget.folders,
            ),
            shares(
                text!("logs-budget.templates", name),
                text!("logs-column.template"),
                &budget.templates,
            ),
            shares(
                text!("logs-budget.parameters", name),
                text!("logs-column.parameter"),
                &budget.parameters,
            ),
        ]);
        tables.extend(has_facets.then(|| {
            shares(text!("logs-budget.facets", name), text!("logs-column.facets"), &budget.facets)
        }));
        tables.extend([
            status_table(text!("logs-budget.server-errors", name), budget, 500..1000),
            status_table(text!("logs-budget.client-errors", name), budget, 400..500),
            status_table(text!("logs-budget.redirects", name), budget, 300..400),
        ]);
        tables.extend(budget.sitemap.iter().flat_map(|coverage| coverage_tables(name, coverage)));
        tables
    }

    fn share_table(&self, title: Text, heading: Text, shares: &[Share], all: u64) -> Table {
        let headings = [
            heading,
            text!("logs-column.requests"),
            text!("logs-column.share"),
            text!("logs-column.urls"),
            text!("logs-column.bytes"),
            text!("logs-column.statuses"),
        ];
        let rows = shares.iter().map(|share| {
            [
                code(&share.name),
                Cell::Number(share.requests),
                Cell::Name(text!("logs-label.percent", percent = percent(share.requests, all))),
                Cell::Number(share.distinct_urls),
                Cell::Number(share.bytes),
                Cell::Text(statuses(&share.statuses)),
            ]
        });
        let mut table = Table::new(title, headings, rows);
        if let Some(comparison) = &self.comparison {
            table.headings.splice(3..3, [text!("logs-column.before"), text!("logs-column.after")]);
            for (row, share) in table.rows.iter_mut().zip(shares) {
                let rates = comparison.per_day(share.before_and_after.unwrap_or_default());
                row.splice(3..3, rates.map(Cell::Number));
            }
        }
        table
    }

    fn period_table(&self, name: &str, budget: &Budget) -> Option<Table> {
        let (before, after) = (budget.before.as_ref()?, budget.after.as_ref()?);
        let rates = self.comparison.as_ref()?.per_day([before.requests, after.requests]);
        let periods = [(text!("logs-label.before"), before), (text!("logs-label.after"), after)];
        let rows = periods.into_iter().zip(rates).map(|((label, share), rate)| {
            let [requests, urls, bytes] =
                [share.requests, share.distinct_urls, share.bytes].map(Cell::Number);
            [
                Cell::Name(label),
                requests,
                Cell::Number(rate),
                urls,
                bytes,
                Cell::Text(statuses(&share.statuses)),
            ]
        });
        let headings = [
            text!("logs-column.period"),
            text!("logs-column.requests"),
            text!("logs-column.per-day"),
            text!("logs-column.urls"),
            text!("logs-column.bytes"),
            text!("logs-column.statuses"),
        ];
        Some(Table::new(text!("logs-budget.periods", name), headings, rows))
    }

    /// Each crawler's requests a day, before and after the time of a comparison.
    pub fn comparison_table(&self) -> Option<Table> {
        let comparison = self.comparison.as_ref()?;
        let rows = self.crawlers.iter().filter_map(|crawler| {
            let counts = crawler.before_and_after.filter(|counts| *counts != [0, 0])?;
            let [before, after] = comparison.per_day(counts).map(Cell::Number);
            Some([
                Cell::Name(crawler.label()),
                before,
                after,
                Cell::Name(comparison.change(counts)),
            ])
        });
        let headings = [
            text!("logs-column.crawler"),
            text!("logs-column.before"),
            text!("logs-column.after"),
            text!("logs-column.change"),
        ];
        Some(Table::new(comparison.title(), headings, rows))
    }

    /// The busiest client addresses.
    pub fn client_table(&self) -> Table {
        let row = |client: &Client| {
            let names = Text::list(client.claims.iter().map(|claim| &claim.name), 3);
            let claim =
                if client.claims.is_empty() { Text::from(&client.user_agent) } else { names };
            let identity = match (client.verified, client.spoofed) {
                _ if client.claims.is_empty() => "".into(),
                (_, 1..) => text!("logs-label.spoofed"),
                (1.., 0) => text!("logs-label.verified"),
                (0, 0) => text!("logs-label.unverified"),
            };
            let address = code(client.address.to_string());
            [address, Cell::Number(client.requests), Cell::Name(identity), Cell::Text(claim)]
        };
        let headings = [
            text!("logs-column.address"),
            text!("logs-column.requests"),
            text!("logs-column.identity"),
            text!("logs-column.claim"),
        ];
        Table::new(text!("logs-section.clients"), headings, self.clients.iter().map(row))
    }

    /// The rules of the proposed file that cause accidents, if there are more accidents than a glance takes in.
    pub fn accident_rule_table(&self) -> Table {
        let proposal = self.proposed.iter().filter(|proposal| proposal.new_accidents > 10);
        let rows = proposal
            .flat_map(|it| &it.accident_rules)
            .map(|it| [Cell::Number(it.count), code(&it.name)]);
        let headings = [text!("logs-column.urls"), text!("logs-column.closed-by")];
        Table::new(text!("logs-section.accident-rules"), headings, rows)
    }

    /// The URLs that the proposed file closes although they should stay open.
    pub fn accident_table(&self) -> Table {
        let row = |it: &Accident| {
            let rule =
                text!("logs-row.closing", line = it.line, rule = &it.rule, is_new = !it.was_closed);
            let listed = text!("logs-label.yes-or-no", holds = it.in_sitemap);
            let agents = Text::list(&it.agents, 2);
            [
                code(&it.url),
                Cell::Number(it.arrivals),
                Cell::Name(listed),
                Cell::Text(agents),
                Cell::Text(rule),
            ]
        };
        let headings = [
            text!("logs-column.url"),
            text!("logs-column.arrivals"),
            text!("logs-column.in-sitemap"),
            text!("logs-column.closed-to"),
            text!("logs-column.closed-by"),
        ];
        let accidents = self.proposed.iter().flat_map(|proposal| &proposal.accidents);
        Table::new(text!("logs-section.accidents"), headings, accidents.map(row))
    }
}

fn status_table(title: Text, budget: &Budget, statuses: std::ops::Range<u16>) -> Table {
    let urls = budget
        .status_urls
        .range(statuses)
        .flat_map(|(status, urls)| urls.iter().map(move |it| (it, status)));
    let mut urls = Vec::from_iter(urls);
    urls.sort_by_key(|(url, _)| Reverse(url.count));
    let rows = urls.into_iter().map(|(url, status)| {
        [Cell::Number(url.count), Cell::Name(status.to_string().into()), code(&url.name)]
    });
    let headings =
        [text!("logs-column.requests"), text!("logs-column.status"), text!("logs-column.url")];
    Table::new(title, headings, rows)
}

fn coverage_tables(name: &str, coverage: &Coverage) -> [Table; 4] {
    let url = || text!("logs-column.url");
    let never = coverage.never_crawled_urls.iter().map(|url| [code(url)]);
    let others = coverage.not_listed_urls.iter().map(|it| [Cell::Number(it.count), code(&it.name)]);
    let ages = coverage.days_since_visit.iter().filter(|it| it.count > 0);
    let ages = ages.map(|it| [Cell::Name(Text::from(&it.name)), Cell::Number(it.count)]);
    let oldest = coverage.longest_unvisited.iter().filter(|it| it.days > 0);
    let oldest = oldest.map(|it| [Cell::Number(it.days), code(&it.url)]);
    let days = || text!("logs-column.days");
    [
        Table::new(text!("logs-budget.never-crawled", name), [url()], never),
        Table::new(
            text!("logs-budget.not-listed", name),
            [text!("logs-column.requests"), url()],
            others,
        ),
        Table::new(text!("logs-budget.ages", name), [days(), text!("logs-column.urls")], ages),
        Table::new(text!("logs-budget.oldest", name), [days(), url()], oldest),
    ]
}
