//! How a site builds its URLs.

use crate::facets::{FacetCount, Facets};
use crate::names::{Role, role};
use crate::template::{Templates, start};
use crate::url::{Parameter, Url, extension_of_name, is_number, is_resource, name};
use crate::{Visit, hash};

/// About so many URLs show how a site is built. More would only take longer.
const SAMPLE: usize = 30_000;

/// The templates and the facets of a site.
#[derive(Debug)]
pub struct Site {
    templates: Templates,
    facets: Facets,
}

/// One URL, taken apart. It is reused for the next, to save allocations.
#[derive(Debug)]
pub struct Anatomy<'a> {
    /// The URL.
    pub url: Url<'a>,
    /// Its path with a `*` for each segment that varies.
    pub template: String,
    /// Whether it [is a resource](Url::is_resource).
    pub is_resource: bool,
    pub(crate) segments: Vec<&'a str>,
    pub(crate) parameters: Vec<(Parameter<'a>, Role)>,
    pub(crate) facets: FacetCount<'a>,
}

impl Default for Anatomy<'_> {
    fn default() -> Self {
        Anatomy {
            url: Url::new("/"),
            template: String::new(),
            is_resource: false,
            segments: Vec::new(),
            parameters: Vec::new(),
            facets: FacetCount::default(),
        }
    }
}

impl<'a> Anatomy<'a> {
    /// The template's first folder, or `/`.
    pub fn folder(&self) -> &str {
        let folder = start(&self.template, 1);
        if folder.ends_with('/') { folder } else { "/" }
    }

    /// How many facets it combines.
    pub fn facet_count(&self) -> usize {
        self.facets.total
    }

    /// The names of its parameters. One may come several times.
    pub fn parameter_names(&self) -> impl Iterator<Item = &'a str> {
        self.parameters.iter().map(|(parameter, _)| parameter.name)
    }

    pub(crate) fn has(&self, wanted: Role) -> bool {
        self.parameters.iter().any(|(_, role)| *role == wanted)
    }

    /// The template's first segment, which stands for a part of the site.
    pub(crate) fn section(&self) -> &str {
        start(&self.template, 1).trim_end_matches('/')
    }

    /// How many segments at the end of the path pick a page of a list, as `page/2` does.
    pub(crate) fn paging_segments(&self) -> usize {
        const WORDS: [&str; 4] = ["page", "seite", "pagina", "p"];
        let mut backwards = self.segments.iter().rev().skip_while(|it| it.is_empty());
        let Some(last) = backwards.next() else { return 0 };
        let is_word = |text: &str| WORDS.contains(&text);
        let word = last.trim_end_matches(|c: char| c.is_ascii_digit());
        if is_number(last) {
            2 * usize::from(backwards.next().is_some_and(|it| is_word(it)))
        } else {
            usize::from(
                word.len() < last.len()
                    && word != "p"
                    && is_word(word.trim_end_matches(['-', '_'])),
            )
        }
    }

    /// Whether it is a later page of a list.
    pub(crate) fn is_paged(&self) -> bool {
        // In a shop, `p` is the page. In a blog it is the post, which is kept just as well.
        let is_page = |(it, role): &(Parameter<'_>, Role)| *role == Role::Paging || it.name == "p";
        self.parameters.iter().any(is_page) || self.paging_segments() > 0
    }
}

impl Site {
    /// Some of `items`, by the hashes of their URLs: the same ones in whatever order they come.
    pub fn sample<T: Copy>(items: &[T], target: impl Fn(&T) -> &str) -> Vec<T> {
        let is_taken = Self::sampler(items.len());
        items.iter().filter(|item| is_taken(target(item))).copied().collect()
    }

    /// Tells whether a URL is in the [sample](Site::sample) of a site with so many `urls`.
    pub fn sampler(urls: usize) -> impl Fn(&str) -> bool {
        let stride = urls.div_ceil(SAMPLE).max(1) as u64;
        move |target| hash(target).is_multiple_of(stride)
    }

    /// Learns from a [sample](Site::sample) of the site's URLs.
    pub fn learn(sample: &[Visit<'_>]) -> Self {
        let templates = Templates::learn(sample.iter().map(|visit| Url::new(visit.target)));
        let mut site = Site { templates, facets: Facets::default() };
        let (mut lessons, mut anatomy) = (Facets::lessons(), Anatomy::default());
        for visit in sample {
            site.split(visit.target, &mut anatomy);
            if !anatomy.is_resource {
                lessons.add(&anatomy, visit.has_arrivals);
            }
        }
        site.facets = lessons.conclude();
        site
    }

    /// Takes `target` apart, which starts with a slash.
    pub fn dissect<'a>(&self, target: &'a str, anatomy: &mut Anatomy<'a>) {
        self.split(target, anatomy);
        anatomy.facets =
            if anatomy.is_resource { FacetCount::default() } else { self.facets.count(anatomy) };
    }

    fn split<'a>(&self, target: &'a str, anatomy: &mut Anatomy<'a>) {
        let url = Url::new(target);
        let Anatomy { segments, parameters, template, .. } = anatomy;
        segments.clear();
        segments.extend(url.segments());
        parameters.clear();
        parameters.extend(url.parameters().map(|it| (it, role(it))));

        let has_semicolon = url.has_any(0..url.path.len(), b";");
        let names = segments.iter().map(|&it| if has_semicolon { name(it) } else { it });
        let extension = names.clone().next_back().and_then(extension_of_name);
        self.templates.write(names, extension, template);
        anatomy.is_resource = is_resource(segments, extension, parameters.iter().map(|it| it.0));
        anatomy.url = url;
    }
}
