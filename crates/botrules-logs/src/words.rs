//! The sentences that the terminal and the page share.

use botrules_report::grouped;

use crate::{Report, Traffic, Trapped};

/// What stands in place of a count of 0 where nothing was looked for.
const NOT_CHECKED: &str = "not checked";

#[doc(hidden)]
impl Traffic {
    /// The verified and the spoofed requests, as text.
    pub fn identity_cells(&self) -> [String; 2] {
        let is_checked = self.verified + self.spoofed > 0;
        [self.verified, self.spoofed].map(|count| cell(count, is_checked))
    }
}

#[doc(hidden)]
impl Trapped {
    /// Why it is not to be denied, if it is not.
    pub fn excuse(&self) -> Option<&'static str> {
        let listed = self.operator_address.then_some("an operator's address");
        self.verified.then_some("verified").or(listed)
    }
}

fn cell(count: u64, is_checked: bool) -> String {
    if is_checked { grouped(count) } else { NOT_CHECKED.into() }
}

#[doc(hidden)]
impl Report {
    /// The time that it covers, in words.
    pub fn period(&self) -> String {
        let show = |time| {
            jiff::Timestamp::try_from(time)
                .unwrap_or_default()
                .strftime("%Y-%m-%d %H:%M")
                .to_string()
        };
        self.first.zip(self.last).map_or("No times".into(), |(first, last)| {
            format!("{} to {} UTC", show(first), show(last))
        })
    }

    /// How many requests of `traffic` were for closed URLs and how many came too soon, as text.
    pub fn rules_cells(&self, traffic: &Traffic, delay_breaches: u64) -> [String; 2] {
        let is_judged = self.has_rules && traffic.is_judged;
        [
            cell(traffic.violations, is_judged),
            cell(delay_breaches, is_judged && self.first.is_some()),
        ]
    }

    /// The totals, as sentences.
    pub fn summary(&self) -> Vec<String> {
        let (all, crawlers) = (&self.all, &self.all_crawlers);
        let mut lines = vec![
            format!(
                "{} requests for {} distinct URLs; unparsed lines: {}.",
                grouped(all.requests),
                grouped(all.distinct_urls),
                grouped(self.unparsed)
            ),
            format!("Logged bytes, which are not network traffic: {}.", bytes_in_words(all.bytes)),
        ];
        lines.extend(self.what_if.iter().map(|what_if| {
            let (share, way) = (
                100.0 * what_if.saved_share.abs(),
                if what_if.saved_share < 0.0 { "more" } else { "less" },
            );
            format!(
                "At {} bytes each: {}, which is {share:.1}% {way}.",
                grouped(what_if.bytes_each),
                bytes_in_words(what_if.bytes)
            )
        }));
        if self.has_user_agents {
            let [requests, urls, repeats] =
                [crawlers.requests, crawlers.distinct_urls, crawlers.repeats].map(grouped);
            lines.push(format!("Crawlers: {requests} requests for {urls} distinct URLs; {repeats} repeats ({:.3}%).", 100.0 * crawlers.repeat_share));
        }
        lines.extend(self.proposed.iter().map(|proposal| {
            if !self.has_user_agents {
                return format!("The proposed file is {NOT_CHECKED}, since no request names its crawler.");
            }
            let [requests, urls] = [proposal.saved_requests, proposal.search_urls_closed].map(grouped);
            format!("The proposed file would have saved {requests} requests and {}. URLs that it closes and search crawlers fetched: {urls}.", bytes_in_words(proposal.saved_bytes))
        }));
        if self.proposed.is_some() && crawlers.violations > 0 {
            lines.push(
                "Requests that broke the present rules are taken to break the proposed ones too."
                    .into(),
            );
        }
        lines.extend(self.address_lists.iter().map(|list| {
            format!(
                "Address list {}, dated {}.",
                list.name,
                list.date.as_deref().unwrap_or("unknown")
            )
        }));
        lines
    }
}

/// `1,731,625,272 bytes (1.73 GB, 1.61 GiB)`.
fn bytes_in_words(bytes: u64) -> String {
    let (count, exact) = (bytes as f64, grouped(bytes));
    let places = if (1..10_000_000).contains(&bytes) { 6 } else { 2 };
    format!(
        "{exact} bytes ({:.places$} GB, {:.places$} GiB)",
        count / 1e9,
        count / f64::from(1 << 30)
    )
}
