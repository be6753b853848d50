//! What a site does with parameters whose names alone do not tell.

use foldhash::{HashMap, HashSet};

use super::{Clue, Sign, Trap};
use crate::names::{Proof, Role, needs_wiki};
use crate::url::{Parameter, Url, is_number, split_once};
use crate::{Anatomy, Visit, hash, is_among};

const SEARCH_WORDS: &str = "search searchresults search-results search_results catalogsearch find \
    results suche recherche buscar busca ricerca zoeken szukaj";

#[derive(Default)]
pub(crate) struct Habits {
    /// The parameters that are traps on this site, whatever their values.
    traps: HashMap<Box<str>, Trap>,
    /// Those that mostly select content here, so that `view=list` or `style=classic` does too.
    selectors: HashSet<Box<str>>,
    /// Those that only ever stand alone, and on one or two paths, as the id of an item does.
    identifiers: HashSet<Box<str>>,
    /// The places that take search terms, by [`place`].
    searches: HashSet<u64>,
    /// The last segments that follow the paths of many pages, such as `print`.
    endings: HashMap<Box<str>, Trap>,
    /// Whether `/?s=` is its search, as in WordPress.
    searches_at_root: bool,
    is_wiki: bool,
}

/// A parameter on the pages of one template, or with an empty name the end of a section's paths.
fn place(anatomy: &Anatomy<'_>, name: &str) -> u64 {
    hash(if name.is_empty() { anatomy.section() } else { &anatomy.template }) ^ hash(name)
}

fn is_search_word(segment: &str) -> bool {
    is_among(split_once(segment, b'.').0, SEARCH_WORDS)
}

/// The start and the end of `/search/red+boots`, also after a language such as `/en`.
fn search_path(url: Url<'_>) -> Option<(&str, &str)> {
    let word = url.segments().find(|segment| segment.len() != 2).filter(|it| is_search_word(it))?;
    let (start, terms) = url.path.split_at_checked(url.offset(word) + word.len() + 1)?;
    (!terms.is_empty()).then_some((start, terms))
}

/// The last segment of a path that has several, and the same as a [`Clue::End`].
fn ending(url: Url<'_>) -> Option<(&str, &str)> {
    let (before, word) = url.path.trim_end_matches('/').rsplit_once('/')?;
    let end = url.target.get(before.len()..(url.path.len() + 1).min(url.target.len()))?;
    (!before.is_empty()).then_some((word, end))
}

fn trap_of_ending(word: &str) -> Option<Trap> {
    match word {
        "print" | "printable" | "drucken" => Some(Trap::Switch),
        "reply" | "share" | "sendtofriend" | "emailpopup" => Some(Trap::Action),
        _ => None,
    }
}

fn is_at_root(url: Url<'_>) -> bool {
    url.path == "/" || url.path.starts_with("/page/")
}

impl Habits {
    /// Whether a search's URL is on a page that says so, or on the start page.
    pub fn is_search_page(url: Url<'_>) -> bool {
        is_at_root(url) || url.segments().any(is_search_word)
    }

    pub(super) fn lessons<'a>() -> Lessons<'a> {
        Lessons::default()
    }

    /// The role of a parameter on this site.
    pub fn role(&self, anatomy: &Anatomy<'_>, parameter: Parameter<'_>, by_name: Role) -> Role {
        let Parameter { name, value, .. } = parameter;
        let is_search = || {
            name == "s" && self.searches_at_root && is_at_root(anatomy.url)
                || self.searches.contains(&place(anatomy, name))
                || anatomy.segments.iter().copied().any(is_search_word)
        };
        match by_name {
            Role::MaybeSearch if is_search() => Role::Trap(Trap::Search, Proof::Form),
            Role::Trap(Trap::History, _) if !self.is_wiki && needs_wiki(parameter) => Role::Unknown,
            // In Joomla, `view` picks the content.
            Role::Trap(_, Proof::Value)
                if name == "view" && anatomy.parameter_names().any(|it| it == "option") =>
            {
                Role::Unknown
            }
            Role::Trap(Trap::Session, Proof::Form) if self.identifiers.contains(name) => {
                Role::Unknown
            }
            Role::Trap(Trap::Layout | Trap::Switch, Proof::Value)
                if value != "print" && self.selectors.contains(name) =>
            {
                Role::Unknown
            }
            Role::Unknown | Role::Trap(_, Proof::Value) => {
                self.traps.get(name).map_or(by_name, |&trap| Role::Trap(trap, Proof::Form))
            }
            _ => by_name,
        }
    }

    pub fn sign_in_path<'a>(&self, anatomy: &Anatomy<'a>) -> Option<Sign<'a>> {
        let of_ending = || {
            let (word, end) = (!self.endings.is_empty()).then(|| ending(anatomy.url))??;
            Some(Sign { trap: *self.endings.get(word)?, clue: Clue::End(end) })
        };
        self.search_in_path(anatomy).or_else(of_ending)
    }

    fn search_in_path<'a>(&self, anatomy: &Anatomy<'a>) -> Option<Sign<'a>> {
        let is_known = !self.searches.is_empty() && self.searches.contains(&place(anatomy, ""));
        let (start, _) = is_known.then(|| search_path(anatomy.url))??;
        Some(Sign { trap: Trap::Search, clue: Clue::Start(start, start) })
    }
}

#[derive(Default)]
pub(super) struct Lessons<'a> {
    names: HashMap<&'a str, Uses<'a>>,
    /// For each place that may take search terms: its URLs, and those with several words.
    terms: HashMap<u64, (usize, usize)>,
    /// The URLs with `s` at the root, by whether its value is a number.
    root_terms: [usize; 2],
    /// Whether pages have paths of their own, and so are not picked by a parameter of the root.
    has_paths: bool,
    has_facets: bool,
    /// For each last segment that may be a trap's, the paths with it.
    endings: HashMap<&'a str, HashSet<&'a str>>,
    /// The URLs that only a wiki has.
    wiki_urls: usize,
}

/// The URLs with one parameter.
#[derive(Default)]
struct Uses<'a> {
    urls: usize,
    alone: usize,
    /// Those in which its value shows a trap, and that trap.
    telling: (usize, Option<Trap>),
    requests: u64,
    diverted: u64,
    /// The paths on which it is the only parameter. Beside another, that one may cause a redirect.
    paths: HashSet<&'a str>,
    values: HashSet<&'a str>,
}

impl<'a> Lessons<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>, visit: &Visit<'_>) {
        let url = anatomy.url;
        search_path(url).into_iter().for_each(|(_, terms)| self.add_terms(anatomy, "", terms));
        self.has_paths |= url.path.len() > 1 && !url.path.ends_with(".php");
        // A shop may have a category for prints. The page before the word must be one of many.
        if let Some((word, _)) = ending(url).filter(|(word, _)| trap_of_ending(word).is_some())
            && anatomy.template.contains('*')
        {
            self.endings.entry(word).or_default().insert(url.path);
        }
        self.has_facets |= anatomy.facet_count() > 0;
        for &(parameter @ Parameter { name, value, .. }, role) in &anatomy.parameters {
            match role {
                // `term` and `keyword` pick the pages of a glossary just as well.
                Role::MaybeSearch if matches!(name, "q" | "s" | "query") => {
                    self.add_terms(anatomy, name, value);
                    let is_root_term = name == "s" && is_at_root(url);
                    self.root_terms[usize::from(is_number(value))] += usize::from(is_root_term);
                }
                Role::Trap(Trap::History, _) => {
                    self.wiki_urls += usize::from(!needs_wiki(parameter));
                }
                _ => {}
            }
            if matches!(role, Role::Unknown | Role::Facet | Role::Neutral | Role::Trap(..)) {
                let uses = self.names.entry(name).or_default();
                uses.urls += 1;
                uses.alone += usize::from(anatomy.parameters.len() == 1);
                if let Role::Trap(trap, _) = role {
                    uses.telling = (uses.telling.0 + 1, uses.telling.1.max(Some(trap)));
                }
                uses.requests += u64::from(visit.requests);
                uses.diverted += u64::from(visit.diverted);
                uses.paths.extend((anatomy.parameters.len() == 1).then_some(url.path));
                uses.values.insert(value);
            }
        }
    }

    /// What people type often has several words, and the name of a page has not.
    fn add_terms(&mut self, anatomy: &Anatomy<'_>, name: &str, terms: &str) {
        let (urls, phrases) = self.terms.entry(place(anatomy, name)).or_default();
        *urls += 1;
        *phrases += usize::from(terms.contains('+') || terms.contains("%20"));
    }

    pub fn conclude(self) -> Habits {
        let traps =
            self.names.iter().filter_map(|(&name, it)| Some((name.into(), self.trap(name, it)?)));
        let selectors = self.names.iter().filter(|(_, uses)| uses.telling.0 * 2 < uses.urls);
        let searches =
            self.terms.iter().filter(|(_, (urls, phrases))| *phrases >= 2 && phrases * 5 >= *urls);
        let [words, numbers] = self.root_terms;
        let identifiers =
            self.names.iter().filter(|(_, it)| it.alone == it.urls && it.paths.len() <= 2);
        let endings = self.endings.iter().filter(|(_, paths)| paths.len() >= 20);
        Habits {
            identifiers: identifiers.map(|(&name, _)| name.into()).collect(),
            endings: endings
                .filter_map(|(&word, _)| Some((word.into(), trap_of_ending(word)?)))
                .collect(),
            traps: traps.collect(),
            selectors: selectors.map(|(&name, _)| name.into()).collect(),
            searches: searches.map(|(place, _)| *place).collect(),
            searches_at_root: self.has_paths && words > numbers,
            is_wiki: self.wiki_urls >= 3,
        }
    }

    /// The trap that a parameter is with any value.
    fn trap(&self, name: &str, uses: &Uses<'_>) -> Option<Trap> {
        let is_often_telling = uses.telling.0 >= 3 && uses.telling.0 * 4 >= uses.urls;
        let is_on_many_pages = uses.paths.len() >= 5;
        match uses.telling.1 {
            Some(Trap::Sorting) if is_often_telling => Some(Trap::Sorting),
            Some(Trap::Action) if is_often_telling && name.starts_with("share") => {
                Some(Trap::Action)
            }
            // `/go?to=…` redirects too, but it has one path, and leads to content.
            None if is_on_many_pages && uses.diverted * 20 >= uses.requests * 19 => {
                Some(Trap::Action)
            }
            // In a shop, a theme may be a facet.
            _ if matches!(name, "theme" | "template") && !self.has_facets => {
                (uses.paths.len() >= 10 && uses.values.len() <= 6).then_some(Trap::Switch)
            }
            _ => None,
        }
    }
}
