//! The table with a row for each URL and crawler.

use std::collections::BTreeMap;
use std::io::{self, Write};

use botrules_report::CsvWriter;
use botrules_traps::{Anatomy, Site};
use jiff::Timestamp;

use crate::budget::DAY;
use crate::urls::{Table, Visits, requests};
use crate::{Report, UrlList};

const COLUMNS: [&str; 16] = [
    "url",
    "crawler",
    "requests",
    "bytes",
    "last_status",
    "statuses",
    "last_visit",
    "days_since_visit",
    "violations",
    "arrivals_from_search",
    "in_sitemap",
    "template",
    "facets",
    "requests_before",
    "requests_after",
    "host",
];

/// What the table is written from.
#[derive(Debug)]
pub(crate) struct PerUrl {
    pub table: Table,
    pub site: Site,
    /// The crawlers' names by their numbers.
    pub names: BTreeMap<u16, String>,
    pub sitemap: Option<UrlList>,
    pub hosts: Vec<String>,
    /// The time of the log's last request.
    pub end: Option<i64>,
}

impl Report {
    /// Writes CSV with a row for each URL and crawler, if [`Options::per_url`](crate::Options::per_url) was set.
    ///
    /// A URL of the sitemap that no crawler requested has one row without a crawler.
    pub fn write_urls(&self, out: impl Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out);
        csv.row(COLUMNS)?;
        if let Some(per_url) = &self.per_url {
            per_url.write(&mut csv, self.comparison.is_some())?;
        }
        csv.flush()
    }
}

impl PerUrl {
    fn write(&self, csv: &mut CsvWriter<impl Write>, is_compared: bool) -> io::Result<()> {
        let listed = self.sitemap.as_ref().map(|list| list.on_hosts(&self.hosts));
        let mut unseen = listed.as_ref().map_or(Vec::new(), |it| {
            it.targets.iter().copied().map(|url| Some((url, 0))).collect()
        });
        let mut rows = self.table.rows();
        rows.sort_unstable_by_key(|row| row.url);
        let mut anatomy = Anatomy::default();
        for row in rows {
            let mut crawlers = Vec::from_iter(
                row.by_crawler().filter_map(|(it, visits)| Some((self.names.get(&it)?, visits))),
            );
            crawlers.sort_unstable_by_key(|(name, _)| *name);
            let number = listed.as_ref().map(|listed| listed.number(row.target()));
            if let Some(entry) = number.flatten().map(|number| &mut unseen[number]) {
                *entry = entry
                    .filter(|_| crawlers.is_empty())
                    .map(|(url, it)| (url, it + row.arrivals()));
            }
            self.site.dissect(row.target(), &mut anatomy);
            let about = About {
                anatomy: &anatomy,
                host: row.host(),
                arrivals: row.arrivals(),
                is_listed: number.map(|it| it.is_some()),
                is_compared,
            };
            crawlers
                .into_iter()
                .try_for_each(|(name, visits)| csv.row(self.cells(&about, name, visits)))?;
        }
        for (url, arrivals) in unseen.into_iter().flatten() {
            self.site.dissect(url, &mut anatomy);
            let about =
                About { anatomy: &anatomy, host: "", arrivals, is_listed: Some(true), is_compared };
            csv.row(self.cells(&about, "", &[]))?;
        }
        Ok(())
    }

    fn cells(&self, url: &About<'_>, crawler: &str, visits: &[Visits]) -> [String; COLUMNS.len()] {
        fn or_empty(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let latest = visits.iter().max_by_key(|it| it.last());
        let last = latest.and_then(Visits::last);
        let mut statuses = BTreeMap::<_, u64>::new();
        visits.iter().for_each(|it| {
            *statuses.entry(it.outcome.status()).or_default() += u64::from(it.requests);
        });
        let in_period = |period| {
            url.is_compared
                .then(|| requests(visits.iter().filter(|it| it.outcome.period() == Some(period))))
        };
        [
            url.anatomy.url.target.into(),
            crawler.into(),
            requests(visits).to_string(),
            visits.iter().fold(0, |sum: u64, it| sum.saturating_add(it.bytes)).to_string(),
            or_empty(
                latest
                    .filter(|_| last.is_some() || statuses.len() == 1)
                    .map(|it| it.outcome.status()),
            ),
            Vec::from_iter(statuses.iter().map(|(status, count)| format!("{status}x{count}")))
                .join(" "),
            or_empty(last.and_then(|time| Timestamp::from_second(time).ok())),
            or_empty(self.end.zip(last).map(|(end, last)| (end - last) / DAY)),
            requests(visits.iter().filter(|it| it.outcome.is_violation())).to_string(),
            url.arrivals.to_string(),
            or_empty(url.is_listed),
            url.anatomy.template.clone(),
            url.anatomy.facet_count().to_string(),
            or_empty(in_period(0)),
            or_empty(in_period(1)),
            url.host.into(),
        ]
    }
}

/// What the rows of one URL share.
struct About<'a> {
    anatomy: &'a Anatomy<'a>,
    host: &'a str,
    arrivals: u64,
    is_listed: Option<bool>,
    is_compared: bool,
}
