//! Facets as parameters: `?brand=alva&colour=red`.

use foldhash::{HashMap, HashSet};

use crate::names::{Role, role};
use crate::url::Parameter;
use crate::{Anatomy, hash};

/// The names that this site uses as facets, besides those that any site does.
#[derive(Debug, Default)]
pub(super) struct Known(HashSet<Box<str>>);

impl Known {
    pub fn count(&self, anatomy: &Anatomy<'_>) -> usize {
        let facets = anatomy.parameters.iter().filter(|(it, role)| self.has(*it, *role));
        facets.count()
    }

    pub fn is_facet(&self, parameter: Parameter<'_>) -> bool {
        self.has(parameter, role(parameter))
    }

    fn has(&self, parameter: Parameter<'_>, role: Role) -> bool {
        !parameter.value.is_empty()
            && (role == Role::Facet || role == Role::Unknown && self.0.contains(parameter.name))
    }
}

/// By the hash of a section.
#[derive(Default)]
pub(super) struct Lessons<'a>(HashMap<u64, Section<'a>>);

#[derive(Default)]
struct Section<'a> {
    /// The URLs with any parameter that may be a facet.
    urls: usize,
    /// Those with several.
    combined: usize,
    /// The different sets of names among those.
    combinations: HashSet<u64>,
    names: HashMap<&'a str, Name<'a>>,
}

#[derive(Default)]
struct Name<'a> {
    uses: usize,
    combined_uses: usize,
    values: HashSet<&'a str>,
}

impl<'a> Lessons<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>) {
        let possible = anatomy.parameters.iter().filter_map(|(it, role)| {
            (matches!(role, Role::Facet | Role::Unknown) && !it.value.is_empty()).then_some(it)
        });
        let count = possible.clone().count();
        // The page of one item may have any number of parameters.
        let is_item = |(it, role): &(Parameter<'_>, Role)| {
            *role == Role::Item && !matches!(it.name, "p" | "route" | "controller")
        };
        if count == 0 || anatomy.parameters.iter().any(is_item) {
            return;
        }
        let section = self.0.entry(hash(anatomy.section())).or_default();
        section.urls += 1;
        if count > 1 {
            section.combined += 1;
            let names = possible.clone().map(|it| hash(it.name));
            section.combinations.insert(names.fold(0, u64::wrapping_add));
        }
        for parameter in possible {
            let name = section.names.entry(parameter.name).or_default();
            name.uses += 1;
            name.combined_uses += usize::from(count > 1);
            name.values.insert(parameter.value);
        }
    }

    pub fn conclude(self) -> Known {
        let mut known = Known::default();
        for section in self.0.into_values().filter(Section::combines_freely) {
            let is_facet = |(name, it): &(&&str, &Name<'_>)| {
                let is_identifier = it.values.len() >= 20 && it.values.len() * 2 > it.uses;
                let is_required = it.uses.abs_diff(section.urls) * 20 < section.urls;
                let is_list = name.ends_with(']') || name.ends_with("%5D");
                it.combined_uses > 1 && (is_list || !is_identifier && !is_required)
            };
            known.0.extend(section.names.iter().filter(is_facet).map(|(&name, _)| name.into()));
        }
        known
    }
}

impl Section<'_> {
    /// The parameters of an application come in a few fixed sets. Facets come in more sets than there
    /// are names, or, where the names are many, in a new set nearly every time.
    fn combines_freely(&self) -> bool {
        let names = self.names.values().filter(|name| name.combined_uses > 1).count();
        let sets = self.combinations.len();
        sets >= 6 && sets > names || sets >= 20 && sets * 2 >= self.combined
    }
}
