//! The sentences and labels that the terminal and the page share.

use std::collections::BTreeMap;
use std::time::SystemTime;

use botrules_report::{Text, text};
use jiff::Timestamp;

use crate::format::GIVEN_FORMAT;
use crate::roster::OTHERS;
use crate::{CrawlerTraffic, Report, Traffic, Trapped};

#[doc(hidden)]
impl Traffic {
    /// The verified and the spoofed requests. They are `None` if no request was checked.
    pub fn identity_counts(&self) -> [Option<u64>; 2] {
        let is_checked = self.verified + self.spoofed > 0;
        [self.verified, self.spoofed].map(|count| is_checked.then_some(count))
    }
}

#[doc(hidden)]
impl CrawlerTraffic {
    /// Its name as a report shows it.
    pub fn label(&self) -> Text {
        if self.name == OTHERS { text!("logs-label.other-bots") } else { Text::from(&self.name) }
    }
}

#[doc(hidden)]
impl Trapped {
    /// Why it is not to be denied, if it is not.
    pub fn excuse(&self) -> Option<Text> {
        let listed = self.operator_address.then(|| text!("logs-label.operator"));
        self.verified.then(|| text!("logs-label.verified")).or(listed)
    }
}

#[doc(hidden)]
impl Report {
    /// The time that it covers.
    pub fn period(&self) -> Text {
        period(self.first, self.last)
    }

    /// The formats that were found.
    pub fn format_names(&self) -> Text {
        let name = |&name: &&str| match name {
            GIVEN_FORMAT => text!("logs-label.given-format"),
            _ => name.into(),
        };
        Text::joined(self.formats.iter().map(name), ", ")
    }

    /// The requests that the charts are about: the crawlers', or all if the log does not tell them apart.
    pub fn charted(&self) -> &Traffic {
        if self.has_user_agents { &self.all_crawlers } else { &self.all }
    }

    /// How many requests of `traffic` were for closed URLs, and how many came too soon. Each is `None`
    /// if that was not checked.
    pub fn rule_counts(&self, traffic: &Traffic, delay_breaches: u64) -> [Option<u64>; 2] {
        let is_judged = self.has_rules && traffic.is_judged;
        let has_times = self.first.is_some();
        [
            is_judged.then_some(traffic.violations),
            (is_judged && has_times).then_some(delay_breaches),
        ]
    }

    /// The totals, as sentences.
    pub fn summary(&self) -> Vec<Text> {
        let (all, crawlers) = (&self.all, &self.all_crawlers);
        let mut lines = vec![
            text!(
                "logs-total.all",
                requests = all.requests,
                urls = all.distinct_urls,
                unparsed = self.unparsed
            ),
            text!("logs-total.bytes", size = size_in_words(all.bytes)),
        ];
        if let Some(what_if) = &self.what_if {
            lines.push(text!(
                "logs-total.what-if",
                each = what_if.bytes_each,
                size = size_in_words(what_if.bytes),
                percent = Text::decimal(100.0 * what_if.saved_share.abs(), 1),
                is_more = what_if.saved_share < 0.0,
            ));
        }
        if self.has_user_agents {
            lines.push(text!(
                "logs-total.crawlers",
                requests = crawlers.requests,
                urls = crawlers.distinct_urls,
                repeats = crawlers.repeats,
                percent = Text::decimal(
                    100.0 * crawlers.repeat_share,
                    if crawlers.repeat_share < 0.01 { 3 } else { 1 }
                ),
            ));
        }
        if let count @ 1.. = self.other_lines {
            lines.push(text!("logs-total.other-lines", count));
        }
        if let count @ 1.. = self.left_out_unverified {
            lines.push(text!("logs-total.verified-only", count));
        }
        lines.extend(self.address_lists.iter().map(|list| match &list.date {
            Some(date) => text!("logs-total.list", name = &list.name, date),
            None => text!("logs-total.undated-list", name = &list.name),
        }));
        lines
    }

    /// The harm that the proposed file would do, in sentences.
    pub fn proposal_harm(&self) -> Vec<Text> {
        let Some(proposal) = &self.proposed else { return Vec::new() };
        let sources = match (self.has_referrers, self.has_sitemap) {
            (true, true) => "both",
            (true, false) => "arrivals",
            (false, true) => "sitemap",
            (false, false) => return vec![text!("logs-proposed.unknown-harm")],
        };
        let mut lines =
            vec![text!("logs-proposed.accidents", count = proposal.new_accidents, sources)];
        if let [first, ..] = &proposal.resources[..] {
            let (count, example) = (proposal.resources_closed, &first.name);
            lines[0] = Text::joined(
                [lines[0].clone(), text!("logs-proposed.resources", count, example)],
                " ",
            );
        }
        if self.budgets().next().is_none() {
            lines.push(text!("logs-proposed.no-search-crawler"));
        }
        lines.extend((!self.has_sitemap).then(|| text!("logs-proposed.no-sitemap")));
        lines
    }

    /// What the proposed file would have saved, in sentences.
    pub fn proposal_savings(&self) -> Vec<Text> {
        let Some(proposal) = &self.proposed else { return Vec::new() };
        if !self.has_user_agents {
            return vec![text!("logs-proposed.unchecked")];
        }
        let (requests, size) = (proposal.saved_requests, size_in_words(proposal.saved_bytes));
        let mut lines = vec![text!("logs-proposed.saved", requests, size)];
        if let count @ 1.. = proposal.not_obeying.iter().map(|it| it.count).sum::<u64>() {
            let agents = Text::list(proposal.not_obeying.iter().map(|it| &it.name), 5);
            lines.push(text!("logs-proposed.not-obeying", count, agents));
        }
        lines.push(text!("logs-proposed.search-urls", urls = proposal.search_urls_closed));
        lines
    }
}

pub(crate) fn period(first: Option<SystemTime>, last: Option<SystemTime>) -> Text {
    let show = |time: SystemTime| time_in_words(Timestamp::try_from(time).unwrap_or_default());
    match first.zip(last) {
        Some((first, last)) => text!("logs-period.span", first = show(first), last = show(last)),
        None => text!("logs-period.unknown"),
    }
}

/// A number of percent, without the sign.
pub(crate) fn percent(part: u64, all: u64) -> Text {
    Text::decimal(100.0 * part as f64 / all.max(1) as f64, 1)
}

/// `200 ×12, 404 ×3`.
#[doc(hidden)]
pub fn statuses(counts: &BTreeMap<u16, u64>) -> Text {
    let each = |(status, &count): (&u16, &u64)| {
        Text::joined([status.to_string().into(), Text::from(count)], " ×")
    };
    Text::joined(counts.iter().map(each), ", ")
}

/// `1.7 GB`, `12.0 MB` or `512 bytes`.
pub(crate) fn short_size(bytes: u64) -> Text {
    let unit = [(1e9, "GB"), (1e6, "MB")].into_iter().find(|(size, _)| bytes as f64 >= *size);
    match unit {
        Some((size, unit)) => {
            Text::joined([Text::decimal(bytes as f64 / size, 1), unit.into()], " ")
        }
        None => text!("logs-total.small-size", bytes),
    }
}

/// To the minute, in UTC.
pub(crate) fn time_in_words(time: Timestamp) -> Text {
    let [year, month, day, clock] =
        ["%Y", "%m", "%d", "%H:%M"].map(|it| time.strftime(it).to_string());
    text!("logs-period.time", year, month, day, clock)
}

/// `1,731,625,272 bytes (1.73 GB, 1.61 GiB)`, or only the bytes if they are a small part of a GB.
fn size_in_words(bytes: u64) -> Text {
    if bytes < 10_000_000 {
        return text!("logs-total.small-size", bytes);
    }
    let [gb, gib] = [1e9, f64::from(1 << 30)].map(|unit| Text::decimal(bytes as f64 / unit, 2));
    text!("logs-total.size", bytes, gb, gib)
}
