//! The report as a page that can be handed to the site's owner.

use std::io::{self, Write};
use std::time::SystemTime;

use botrules_report::html::{Cell, Document, Letterhead, Tone};
use botrules_report::{Text, text};

use crate::budget::code;
use crate::words::time_in_words;
use crate::{Budget, Count, CrawlerTraffic, Interval, Report, Share, Table};

/// The most bars in a chart of paths, parameters or referrers.
const BARS: usize = 12;
/// The most rows in a [`Table`], of which each search crawler has up to twelve.
const ROWS: usize = 20;

impl Report {
    /// Writes the report as one self-contained page, dated today.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_html_with(&Letterhead::new(self.language, SystemTime::now()), out)
    }

    /// As [`Report::write_html`], with the sender's language, title and logo.
    #[doc(hidden)]
    pub fn write_html_with(&self, letterhead: &Letterhead, out: &mut impl Write) -> io::Result<()> {
        let mut page = Document::new(letterhead, self.outline(letterhead.language));
        add_table(&mut page, self.accident_rule_table());
        add_table(&mut page, self.accident_table());
        page.list(text!("logs-section.savings"), self.proposal_savings());
        self.add_totals(&mut page);
        self.add_charts(&mut page);
        self.add_crawlers(&mut page);
        self.comparison_table().into_iter().for_each(|table| add_table(&mut page, table));
        self.add_violations(&mut page);
        self.budgets().for_each(|(crawler, budget)| self.add_budget(&mut page, crawler, budget));
        add_table(&mut page, self.client_table());
        self.add_top_lists(&mut page);
        self.add_details(&mut page);
        page.write(out)
    }

    fn add_totals(&self, page: &mut Document<'_>) {
        let crawlers = &self.all_crawlers;
        let figure = |count: Option<u64>| count.map_or(text!("logs-label.not-checked"), Text::from);
        let [verified, spoofed] = crawlers.identity_counts().map(figure);
        let [violations, _] = self.rule_counts(crawlers, 0).map(figure);
        let mut figures = vec![(text!("logs-column.requests"), self.all.requests.into())];
        if self.has_user_agents {
            figures.extend([
                (text!("logs-column.of-crawlers"), crawlers.requests.into()),
                (text!("logs-column.verified"), verified),
                (text!("logs-column.spoofed"), spoofed),
                (text!("logs-column.violations"), violations),
            ]);
        }
        page.figures(figures);
        page.list(text!("logs-section.totals"), self.summary());
    }

    fn add_charts(&self, page: &mut Document<'_>) {
        let (traffic, of_crawlers) = (self.charted(), self.has_user_agents);
        let peak = traffic.over_time.iter().map(|point| point.requests).max().unwrap_or_default();
        let column = |point: &Interval| {
            (time_in_words(point.start.parse().unwrap_or_default()), point.requests, Tone::Neutral)
        };
        let hours = self.interval_hours.unsigned_abs();
        page.columns(
            text!("logs-section.over-time", of_crawlers, peak, hours),
            traffic.over_time.iter().filter(|_| peak > 0).map(column).collect(),
        );
        let purposes = self.purposes.iter();
        let purposes = purposes.map(|it| (it.purpose.into(), it.traffic.requests, Tone::Neutral));
        page.bars(text!("logs-section.purposes"), purposes.collect());
        let bar = |(&status, &count): (&u16, &u64)| {
            let tone = match status {
                200..300 => Tone::Good,
                400..500 => Tone::Doubtful,
                500.. => Tone::Bad,
                _ => Tone::Neutral,
            };
            (status.to_string().into(), count, tone)
        };
        let statuses = traffic.statuses.iter().map(bar).collect();
        page.bars(text!("logs-section.statuses", of_crawlers), statuses);
    }

    fn add_crawlers(&self, page: &mut Document<'_>) {
        if self.crawlers.is_empty() {
            return;
        }
        let headings = [
            text!("logs-column.crawler"),
            text!("logs-column.purpose"),
            text!("logs-column.requests"),
            text!("logs-column.verified"),
            text!("logs-column.spoofed"),
            text!("logs-column.unverified"),
            text!("logs-column.violations"),
            text!("logs-column.too-soon"),
            text!("logs-column.urls"),
            text!("logs-column.repeats"),
            text!("logs-column.bytes"),
            "robots.txt".into(),
        ];
        let rows = self.crawlers.iter().map(|crawler| {
            let traffic = &crawler.traffic;
            let cell = |count: Option<u64>| count.map_or(Cell::NoNumber, Cell::Number);
            let [verified, spoofed] = traffic.identity_counts().map(cell);
            let [violations, too_soon] =
                self.rule_counts(traffic, crawler.delay_breaches).map(cell);
            vec![
                Cell::Name(crawler.label()),
                Cell::Name(crawler.purpose.into()),
                Cell::Number(traffic.requests),
                verified,
                spoofed,
                Cell::Number(traffic.unverified),
                violations,
                too_soon,
                Cell::Number(traffic.distinct_urls),
                Cell::Number(traffic.repeats),
                Cell::Number(traffic.bytes),
                Cell::Number(traffic.robots_txt.values().sum()),
            ]
        });
        page.table(text!("logs-section.crawlers"), headings, rows);
        let legend = vec![
            text!("logs-legend.identity"),
            text!("logs-legend.spoofed"),
            text!("logs-legend.rules"),
            text!("logs-legend.counts"),
            text!("logs-legend.dash"),
        ];
        page.list(text!("logs-section.legend"), legend);
    }

    fn add_violations(&self, page: &mut Document<'_>) {
        let rows = self.crawlers.iter().flat_map(|crawler| {
            crawler.broken_rules.iter().map(|broken| {
                vec![
                    Cell::Text(crawler.label()),
                    Cell::Number(broken.requests),
                    code(text!("logs-row.rule", line = broken.line, rule = &broken.rule)),
                    code(&broken.witness),
                ]
            })
        });
        let headings = [
            text!("logs-column.crawler"),
            text!("logs-column.requests"),
            text!("logs-column.rule"),
            text!("logs-column.example"),
        ];
        page.table(text!("logs-section.violations"), headings, rows);
    }

    fn add_budget(&self, page: &mut Document<'_>, crawler: &CrawlerTraffic, budget: &Budget) {
        let name = &crawler.name;
        page.list(text!("logs-budget.title", name), self.budget_summary(crawler, budget));
        let bar = |share: &Share| (Text::from(&share.name), share.requests, Tone::Neutral);
        let templates = budget.templates.iter().take(BARS).map(bar).collect();
        page.bars(text!("logs-budget.template-chart", name), templates);
        let of_facets = |share: &Share| {
            let tone = if share.name.ends_with('+') { Tone::Doubtful } else { Tone::Neutral };
            (text!("logs-label.facets", count = &share.name), share.requests, tone)
        };
        let facets = budget.facets.iter().filter(|_| budget.facets.len() > 1).map(of_facets);
        page.bars(text!("logs-budget.facet-chart", name), facets.collect());
        self.budget_tables(crawler, budget).into_iter().for_each(|table| add_table(page, table));
    }

    fn add_top_lists(&self, page: &mut Document<'_>) {
        let (traffic, of_crawlers) = (self.charted(), self.has_user_agents);
        let bars = |counts: &[Count]| {
            counts
                .iter()
                .take(BARS)
                .map(|it| (Text::from(&it.name), it.count, Tone::Neutral))
                .collect()
        };
        page.bars(text!("logs-section.paths", of_crawlers), bars(&traffic.top_paths));
        page.bars(text!("logs-section.parameters"), bars(&traffic.parameters));
        page.bars(text!("logs-section.referrers", of_crawlers), bars(&traffic.top_referrers));
    }

    /// What a proposed file closes, who entered the honeypot, and which lines could not be read.
    fn add_details(&self, page: &mut Document<'_>) {
        let closed = self.proposed.iter().flat_map(|proposal| &proposal.search_urls);
        let rows = closed.map(|url| [code(&url.name), Cell::Number(url.count)]);
        let headings = [text!("logs-column.url"), text!("logs-column.requests")];
        add_table(page, Table::new(text!("logs-section.proposed"), headings, rows));

        let clients = self.honeypot.as_deref().unwrap_or_default();
        let rows = clients.iter().map(|client| {
            let badge = match client.excuse() {
                Some(excuse) => Cell::Badge(Tone::Good, excuse),
                None => Cell::Badge(Tone::Bad, text!("logs-label.to-deny")),
            };
            let address = code(client.address.to_string());
            vec![address, Cell::Number(client.requests), badge, code(&client.user_agent)]
        });
        let headings = [
            text!("logs-column.address"),
            text!("logs-column.requests"),
            text!("logs-column.client"),
            "User-Agent".into(),
        ];
        page.table(text!("logs-section.honeypot", count = clients.len()), headings, rows);

        let samples = self.unparsed_samples.iter();
        let rows = samples.map(|it| vec![code(&it.file), Cell::Number(it.line), code(&it.text)]);
        let headings =
            [text!("logs-column.log"), text!("logs-column.line"), text!("logs-column.text")];
        page.table(text!("logs-section.unparsed"), headings, rows);
    }
}

/// Adds the first rows of a table, and says so in its title if it has more.
fn add_table(page: &mut Document<'_>, Table { title, headings, rows }: Table) {
    let title = if rows.len() > ROWS {
        text!("logs-section.first-rows", title, count = ROWS)
    } else {
        title
    };
    page.table(title, headings, rows.into_iter().take(ROWS));
}
