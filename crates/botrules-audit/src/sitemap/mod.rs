//! Reads a sitemap as a crawler would: XML, a feed or lines, gzipped or not.

mod strict;

use std::io::Read;

use botrules_input::{Error, Item, Note, Options, read_urls};
use botrules_report::{Text, text};
use flate2::read::MultiGzDecoder;
use url::Url;

use crate::role::Role;
use crate::web_url;

/// The protocol's limits, of which the first counts after unpacking.
pub(crate) const SIZE_LIMIT: usize = 50 << 20;
const ENTRY_LIMIT: usize = 50_000;

/// What a sitemap lists.
#[derive(Debug, Default)]
pub struct Sitemap {
    /// Its entries.
    pub urls: Vec<Url>,
    /// Whether they are further sitemaps.
    pub is_index: bool,
    /// The first thing that is wrong with it.
    pub fault: Option<Text>,
    /// The first `lastmod` that is no date.
    pub(crate) bad_date: Option<String>,
    /// The images, videos and translations that it names beside its entries.
    pub(crate) extras: Vec<(Url, Role)>,
}

/// Whether `start` is that of an XML sitemap, gzipped or not.
pub(crate) fn is_start_of_one(start: &[u8]) -> bool {
    let mut unpacked = Vec::new();
    // The start of a packed file ends too early, and any other is not unpacked at all.
    let _ = MultiGzDecoder::new(start).take(1024).read_to_end(&mut unpacked);
    let start = if unpacked.is_empty() { &start[..start.len().min(1024)] } else { &unpacked };
    let start = String::from_utf8_lossy(start);
    let mut tags = start.split('<').skip(1).filter(|tag| !tag.starts_with(['?', '!']));
    tags.next().is_some_and(|root| root.starts_with("urlset") || root.starts_with("sitemapindex"))
}

/// Reads as much as there is to read.
pub fn read(body: &[u8]) -> Sitemap {
    let (mut sitemap, mut unpacked) = (Sitemap::default(), Vec::new());
    let is_packed = body.starts_with(b"\x1F\x8B");
    if is_packed
        && MultiGzDecoder::new(body).take(SIZE_LIMIT as u64 + 1).read_to_end(&mut unpacked).is_err()
    {
        sitemap.fault = Some(text!("audit-cause.gzip"));
    }
    let body = if is_packed { &unpacked } else { body };
    if body.starts_with(b"\x1F\x8B") || body.starts_with(b"PK\x03\x04") {
        return Sitemap { fault: Some(text!("audit-cause.packed-twice")), ..sitemap };
    } else if body.len() > SIZE_LIMIT {
        sitemap.fault = Some(text!("audit-cause.too-large"));
    }
    let mut entries = 0;
    let result = read_urls(body, &Options::default(), |item| {
        let text = match item {
            Item::Url { url: text, .. } | Item::NotUrl { text, .. } => text,
            Item::Note(note) => {
                sitemap.is_index |= note == Note::SitemapIndex;
                return Ok::<_, Error>(());
            }
            _ => return Ok(()),
        };
        entries += 1;
        match web_url(None, text) {
            _ if entries > ENTRY_LIMIT => {
                _ = sitemap.fault.get_or_insert_with(|| text!("audit-cause.too-many"));
            }
            Some(url) => sitemap.urls.push(url),
            None => {
                _ = sitemap.fault.get_or_insert_with(|| {
                    text!("audit-cause.relative", entry = format!("{text:.100}"))
                });
            }
        }
        Ok(())
    });
    let is_xml = body.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<');
    let mut reading = strict::Reading::default();
    let rejection = if is_xml { reading.read(body).err() } else { None };
    sitemap.bad_date = reading.bad_date.take();
    let extras = reading.extras.iter();
    sitemap.extras = extras.filter_map(|(url, role)| Some((web_url(None, url)?, *role))).collect();
    sitemap.fault = (sitemap.fault.take().or(result.err().map(fault_of)).or(rejection))
        .or((entries == 0 && !is_xml).then(|| text!("audit-cause.empty")));
    sitemap
}

fn fault_of(error: Error) -> Text {
    match error {
        Error::NotSitemap { root, .. } => text!("audit-cause.other-root", root),
        Error::Xml { entries, cause, .. } => text!("audit-cause.xml", entries, cause),
        _ => text!("audit-cause.other-format"),
    }
}
