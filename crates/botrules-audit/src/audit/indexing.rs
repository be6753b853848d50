//! What keeps open pages out of the index: `noindex`, and more bytes than Googlebot reads.

use botrules_fetch::Page;
use botrules_report::Severity::{Error, Note, Warning};
use botrules_report::{Text, finding};
use url::Url;

use super::atlas::Place;
use super::crawl::Crawl;
use super::harmless;
use crate::SiteFinding;

/// Google says "2 MB", and not which kind of megabyte. These are the smaller and the greater reading.
const SIZE_READ: [usize; 2] = [2_000_000, 2 << 20];
const PDF_SIZE_READ: usize = 64 << 20;
/// Fewer pages with noindex are no pattern.
const LEAST_PAGES: usize = 3;

/// The finding for a page, style sheet, script or PDF of which Googlebot reads only the start.
pub(super) fn too_large(url: &Url, page: &Page) -> Option<SiteFinding> {
    let is_pdf = page.headers("content-type").any(|kind| kind.contains("/pdf"));
    let declared = page.headers("content-length").find_map(|length| length.parse().ok());
    let bytes = page.body().len().max(declared.filter(|_| is_pdf).unwrap_or(0));
    let megabytes = || Text::decimal(bytes as f64 / 1e6, 1);
    let found = if is_pdf {
        (bytes > PDF_SIZE_READ).then(|| finding!(Warning, "page-too-large.pdf", size = megabytes()))
    } else if bytes > SIZE_READ[1] {
        Some(finding!(Warning, "page-too-large.past", size = megabytes()))
    } else {
        (bytes > SIZE_READ[0]).then(|| finding!(Note, "page-too-large.at", size = megabytes()))
    };
    Some(SiteFinding::new(found?.with("bytes", bytes), url.as_str()))
}

impl Crawl<'_> {
    pub fn noindex_findings(&self) -> Vec<SiteFinding> {
        let mut findings = Vec::new();
        for (url, place) in self.atlas.places.iter().filter(|(_, place)| place.is_noindex) {
            let by_script = place.is_noindex_by_script;
            let found = match &place.listed_in {
                _ if place.is_start => finding!(Error, "noindex-start.says", by_script),
                Some(_) => finding!(Warning, "noindex-in-sitemap.says", by_script),
                None if by_script => finding!(Note, "noindex-by-script.set"),
                None => continue,
            };
            let sitemap = Vec::from_iter(place.listed_in.as_deref().map(str::to_owned));
            let links = sitemap.len() as u64;
            findings.push(SiteFinding::new(found, &**url).with_referrers(sitemap, links));
        }
        findings.extend((0..self.sites.len()).filter_map(|site| self.mostly_noindex(site)));
        findings
    }

    fn mostly_noindex(&self, number: usize) -> Option<SiteFinding> {
        let site = &self.sites[number];
        let is_chosen = |place: &Place| place.listed_in.is_some() || place.is_start;
        let content = self.atlas.of(site).filter(|(target, place)| {
            let is_aside = || harmless::is_tool(target) || self.traps.is_in_any(number, target);
            place.is_page && (is_chosen(place) || !is_aside())
        });
        let content = Vec::from_iter(content);
        let those = |counts: &dyn Fn(&str, &Place) -> bool| {
            Vec::from_iter(content.iter().copied().filter(|(target, place)| counts(target, place)))
        };
        let is_plain =
            |target: &str, place: &Place| is_chosen(place) || !harmless::is_often_noindex(target);
        // Each has the least number and percentage of pages with noindex. Of the pages that were not
        // rendered, nobody knows what their scripts set.
        let samples = [
            (those(&is_plain), LEAST_PAGES, 51),
            (those(&|target, place| place.is_rendered && is_plain(target, place)), LEAST_PAGES, 51),
            (content.clone(), 10, 90),
        ];
        let (pages, unindexed) = samples.into_iter().find_map(|(pages, least, percent)| {
            let unindexed = pages.iter().filter(|(_, place)| place.is_noindex);
            let unindexed = Vec::from_iter(unindexed.map(|(target, _)| *target));
            let is_most =
                unindexed.len() >= least && unindexed.len() * 100 >= pages.len() * percent;
            is_most.then_some((pages.len(), unindexed))
        })?;
        let count = unindexed.len();
        let severity = if count == pages { Error } else { Warning };
        let examples = Text::list(unindexed.into_iter().take(3), 3);
        let found = finding!(severity, "noindex-site.most", count, pages, examples);
        Some(SiteFinding::new(found, site.root.as_str()))
    }

    /// The finding that nearly all links and sitemap entries lead to 404, as where only scripts know them.
    pub fn mostly_missing(&self) -> Option<SiteFinding> {
        let places = self.atlas.places.iter().filter(|(url, place)| {
            let is_named = || Url::parse(url).is_ok_and(|url| self.named.contains(&url));
            place.is_page || matches!(place.status, 404 | 410) && !place.is_resource && !is_named()
        });
        let (pages, missing): (Vec<_>, Vec<_>) = places.partition(|(_, place)| place.is_page);
        let (count, all) = (missing.len(), missing.len() + pages.len());
        let (first, _) = missing.first().filter(|_| count >= 5 && count * 5 >= all * 4)?;
        Some(SiteFinding::new(finding!(Warning, "pages-missing.most", count, all), &***first))
    }

    /// The finding about the empty shells among `places`, which no browser has filled.
    pub fn shell_finding(&self, places: impl Iterator<Item = usize>) -> Option<SiteFinding> {
        let places = places.filter_map(|index| self.atlas.places.get_index(index));
        let mut shells = places.filter(|(url, place)| {
            let is_wanted = place.is_start || !place.is_noindex && !harmless::is_utility(url);
            place.is_shell && !place.is_rendered && is_wanted
        });
        let (first, _) = shells.next()?;
        let more = shells.count();
        let found = match self.rendered {
            None => finding!(Warning, "empty-shell.not-rendered", more),
            Some(_) => finding!(Warning, "empty-shell.past-limit", more),
        };
        Some(SiteFinding::new(found, &**first))
    }
}
