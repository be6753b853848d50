//! The report as a page.

use std::io::{self, Write};

use botrules::registry::Purpose;
use botrules_report::grouped;
use botrules_report::html::{Cell, Document, Tone};

use crate::{Count, Report};

const BARS: usize = 12;

impl Report {
    /// Writes the report as one self-contained page.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let mut page = Document::new("Crawlers in the access log", &self.period());
        let crawlers = if self.has_user_agents { &self.all_crawlers } else { &self.all };
        let [verified, spoofed] = crawlers.identity_cells();
        let of_crawlers = [
            ("From crawlers", grouped(crawlers.requests)),
            ("Verified", verified),
            ("Spoofed", spoofed),
            ("Violations", self.rules_cells(crawlers, 0)[0].clone()),
        ];
        let of_crawlers = of_crawlers.into_iter().filter(|_| self.has_user_agents);
        page.figures([("Requests", grouped(self.all.requests))].into_iter().chain(of_crawlers));
        self.findings
            .iter()
            .for_each(|finding| page.notice(finding.severity.into(), &finding.message()));
        page.list("Totals", self.summary());

        let bars = |counts: &[Count], most| {
            counts.iter().take(most).map(|c| (c.name.clone(), c.count, Tone::Neutral)).collect()
        };
        let peak = crawlers.over_time.iter().map(|point| point.requests).max().unwrap_or_default();
        let whose = if self.has_user_agents { "Crawlers' requests" } else { "Requests" };
        page.columns(
            &format!("{whose} over time: up to {} in {} h", grouped(peak), self.interval_hours),
            crawlers
                .over_time
                .iter()
                .map(|it| (it.start.clone(), it.requests, Tone::Neutral))
                .collect(),
        );
        page.bars(
            "Requests by purpose",
            self.purposes
                .iter()
                .map(|p| {
                    (
                        p.purpose.map_or("unknown", Purpose::name).into(),
                        p.traffic.requests,
                        Tone::Neutral,
                    )
                })
                .collect(),
        );
        let tone = |status| {
            [Tone::Neutral, Tone::Good, Tone::Neutral, Tone::Doubtful, Tone::Bad]
                [usize::from(status / 100u16).clamp(1, 5) - 1]
        };
        page.bars(
            &format!("{whose} by status"),
            crawlers.statuses.iter().map(|(&s, &count)| (s.to_string(), count, tone(s))).collect(),
        );

        let headings = [
            "Crawler",
            "Purpose",
            "Requests",
            "Verified",
            "Spoofed",
            "Unverified",
            "Violations",
            "Too soon",
            "Distinct URLs",
            "Repeats",
            "Bytes",
            "robots.txt",
        ];
        let rows = self.crawlers.iter().map(|crawler| {
            let t = &crawler.traffic;
            let count =
                |text: String| text.replace(',', "").parse().map_or(Cell::Text(text), Cell::Number);
            let names = [&*crawler.name, crawler.purpose.map_or("", Purpose::name)];
            let mut row = Vec::from(names.map(|name| Cell::Text(name.into())));
            row.push(Cell::Number(t.requests));
            row.extend(t.identity_cells().map(count));
            row.push(Cell::Number(t.unverified));
            row.extend(self.rules_cells(t, crawler.delay_breaches).map(count));
            row.extend(
                [t.distinct_urls, t.repeats, t.bytes, t.robots_txt.values().sum()]
                    .map(Cell::Number),
            );
            row
        });
        page.table("Crawlers", &headings, rows);
        let code = |text: &str| Cell::Code(vec![text.to_owned()]);
        let broken = self.crawlers.iter().flat_map(|c| c.broken_rules.iter().map(move |v| (c, v)));
        let rows = broken.map(|(c, v)| {
            vec![
                Cell::Text(c.name.clone()),
                Cell::Number(v.requests),
                code(&format!("{}: {}", v.line, v.rule)),
                code(&v.witness),
            ]
        });
        page.table("Violations", &["Crawler", "Requests", "Deciding line", "For example"], rows);
        page.bars(
            "Parameters, by the distinct URLs that have them",
            bars(&crawlers.parameters, BARS),
        );
        page.bars("Top paths", bars(&crawlers.top_paths, BARS));
        page.bars("Top referrers", bars(&crawlers.top_referrers, BARS));
        let closed = self.proposed.iter().flat_map(|proposal| &proposal.search_urls);
        page.table(
            "Search crawlers' URLs that the proposed file closes",
            &["URL", "Requests"],
            closed.map(|url| vec![code(&url.name), Cell::Number(url.count)]),
        );
        let trapped = self.honeypot.iter().flatten().map(|client| {
            let (tone, fate) =
                client.excuse().map_or((Tone::Bad, "to deny"), |excuse| (Tone::Good, excuse));
            vec![
                code(&client.address.to_string()),
                Cell::Number(client.requests),
                Cell::Badge(tone, fate.into()),
                Cell::Text(client.user_agent.clone()),
            ]
        });
        page.table("In the honeypot", &["Address", "Requests", "Client", "User-Agent"], trapped);
        let samples = self.unparsed_samples.iter().map(|s| {
            vec![Cell::Text(s.file.clone()), Cell::Number(s.line), Cell::Text(s.text.clone())]
        });
        page.table("Samples of unparsed lines", &["Log", "Line", "Text"], samples);
        page.write(out)
    }
}
