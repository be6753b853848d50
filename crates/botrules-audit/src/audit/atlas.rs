//! The open URLs of the owner's origins that the crawl knows of, and what it has learnt of each.

use std::sync::Arc;

use botrules_traps::{Anatomy, Visit};
use indexmap::IndexMap;
use url::Url;

use super::site::Site;

/// So many URLs are remembered besides those that the crawl may request.
const SPARE: usize = 50_000;

#[derive(Default)]
pub(super) struct Place {
    /// The first sitemap that lists it.
    pub listed_in: Option<Arc<str>>,
    /// What it answered, or 0.
    pub status: u16,
    pub size: u32,
    pub depth: u32,
    pub is_resource: bool,
    pub is_start: bool,
    /// Whether a bound on depth or variants kept the crawl from it.
    pub is_cut_off: bool,
    /// Whether it answered with HTML that stands for itself, and not in a frame or for a redirect.
    pub is_page: bool,
    pub is_noindex: bool,
    pub is_noindex_by_script: bool,
    pub is_shell: bool,
    pub is_rendered: bool,
}

pub(super) struct Atlas {
    pub places: IndexMap<Box<str>, Place>,
    limit: usize,
}

impl Atlas {
    pub fn new(max_pages: u64) -> Self {
        let pages = usize::try_from(max_pages).unwrap_or(usize::MAX);
        Atlas { places: IndexMap::new(), limit: pages.saturating_add(SPARE) }
    }

    /// The place of a URL that is only named, unless too many are kept.
    pub fn named(&mut self, url: &Url) -> Option<&mut Place> {
        match self.places.len() < self.limit {
            true => Some(self.requested(url)),
            false => self.places.get_mut(url.as_str()),
        }
    }

    pub fn requested(&mut self, url: &Url) -> &mut Place {
        let known = self.places.get_index_of(url.as_str());
        let index = known
            .unwrap_or_else(|| self.places.insert_full(url.as_str().into(), Place::default()).0);
        &mut self.places[index]
    }

    /// The places of one origin, each by its path and query.
    pub fn of<'a>(&'a self, site: &Site) -> impl Iterator<Item = (&'a str, &'a Place)> {
        let root = site.root.as_str();
        let own = self.places.iter().filter(move |(url, _)| url.starts_with(root));
        own.map(|(url, place)| (&url[root.len() - 1..], place))
    }

    /// The pages by their URL templates, in the order in which those were found. Each is given by its
    /// index in `places`.
    pub fn pages_by_template(&self, is_wanted: impl Fn(&str, &Place) -> bool) -> Vec<Vec<usize>> {
        let pages = self.places.iter().enumerate();
        let pages = pages.filter(|(_, (url, place))| place.is_page && is_wanted(url, place));
        let pages = Vec::from_iter(pages.map(|(index, (url, _))| {
            let path = url.match_indices('/').nth(2).map_or(0, |(at, _)| at);
            (index, &url[..path], Visit { target: &url[path..], ..Visit::default() })
        }));
        let sample = botrules_traps::Site::sample(&pages, |(.., visit)| visit.target);
        let site = botrules_traps::Site::learn(&Vec::from_iter(sample.iter().map(|it| it.2)));
        let (mut templates, mut anatomy) = (IndexMap::<_, Vec<_>>::new(), Anatomy::default());
        for (index, origin, visit) in &pages {
            site.dissect(visit.target, &mut anatomy);
            let key = (origin, anatomy.template.clone(), anatomy.parameter_names().min());
            templates.entry(key).or_default().push(*index);
        }
        templates.into_values().collect()
    }
}
