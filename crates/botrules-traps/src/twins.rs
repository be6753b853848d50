//! Finds the pages that a site links only with a trap's parameter, as in `?limit=20&offset=40`.
//!
//! A sorted list is waste because the plain list is there too. Without that twin, it is the list.

use foldhash::HashMap;

use crate::names::{Proof, Role};
use crate::signs::{Cause, Clue, Habits, Sign};
use crate::{Anatomy, Trap, hash};

/// A template, whether the URL is a later page, and whether a parameter picks its content.
type Shape = (u64, bool, bool);

#[derive(Default)]
pub(crate) struct Twins {
    /// For each shape, its URLs without a trap.
    plain: HashMap<Shape, usize>,
    /// For each shape and cause, the places of its URLs, each with the hash of its parameter's value.
    variants: HashMap<(Shape, Cause), Vec<(usize, u64)>>,
}

/// Whether a site may have `sign` in every link to a page.
fn may_be_habit(sign: &Sign<'_>, anatomy: &Anatomy<'_>) -> bool {
    match (sign.trap, sign.clue) {
        (Trap::Sorting | Trap::Layout | Trap::Session, _) => true,
        (Trap::Switch, Clue::Parameter(it, proof)) => proof == Proof::Value && it.name != "print",
        // A dictionary has its pages at `/define?q=`.
        (Trap::Search, Clue::Parameter(..)) => !Habits::is_search_page(anatomy.url),
        _ => false,
    }
}

impl Twins {
    /// Adds the URL at `place`, which is served.
    pub fn add(&mut self, place: usize, anatomy: &Anatomy<'_>, signs: &[Sign<'_>]) {
        let picks = anatomy.has(Role::Item) || anatomy.has(Role::Section);
        let shape = (hash(&anatomy.template), anatomy.is_paged(), picks);
        let is_start_page = anatomy.parameters.len() == 1
            && (anatomy.url.path == "/" || anatomy.url.last_segment().starts_with("index."));
        if signs.is_empty() {
            *self.plain.entry(shape).or_default() += 1;
        } else if anatomy.facet_count() == 0
            && !is_start_page
            && signs.iter().all(|it| may_be_habit(it, anatomy))
        {
            for sign in signs {
                let value = if let Clue::Parameter(it, _) = sign.clue {
                    it.value
                } else {
                    anatomy.url.target
                };
                self.variants.entry((shape, sign.cause())).or_default().push((place, hash(value)));
            }
        }
    }

    /// Adds `other`, whose places start at `offset`.
    pub fn merge(&mut self, other: Twins, offset: usize) {
        other
            .plain
            .into_iter()
            .for_each(|(shape, urls)| *self.plain.entry(shape).or_default() += urls);
        for (key, more) in other.variants {
            let more = more.into_iter().map(|(place, value)| (place + offset, value));
            self.variants.entry(key).or_default().extend(more);
        }
    }

    /// The places of the URLs that must stay open.
    pub fn only_ways(&self) -> impl Iterator<Item = usize> {
        let is_only_way =
            |((shape @ (_, is_paged, _), _), urls): &(&(Shape, Cause), &Vec<(usize, u64)>)| {
                let mut values = HashMap::<_, usize>::default();
                urls.iter().for_each(|(_, value)| *values.entry(value).or_default() += 1);
                let has_default = values.values().any(|&alike| alike * 5 >= urls.len() * 4);
                let plain = self.plain.get(shape).copied().unwrap_or(0);
                // A few URLs may lack their twins by chance, and least so where the value hardly varies.
                // A stray plain URL, which an old link may cause, does not lead to all the pages.
                match (is_paged, has_default) {
                    (true, true) => urls.len() >= 2 && urls.len() > 4 * plain,
                    (false, true) => urls.len() >= 4 && urls.len() > 20 * plain,
                    (true, false) => urls.len() >= 4 && plain == 0,
                    (false, false) => urls.len() >= 10 && plain == 0,
                }
            };
        self.variants.iter().filter(is_only_way).flat_map(|(_, urls)| urls).map(|(place, _)| *place)
    }
}
