//! Facets as a list in one segment or one parameter: `/filter/b1,p7,c3` or `?brand=alva|brook`.

use foldhash::{HashMap, HashSet};

use super::DEEP;
use crate::names::{Role, announces_facets};
use crate::template::start;
use crate::url::{DEPTH_LIMIT, Place, Url, is_number};
use crate::{Anatomy, hash};

/// A separator, and its escape in both letter cases.
type Spellings = [&'static str; 3];

/// An earlier one is the outer, where a list has two.
const SEPARATORS: [Spellings; 4] =
    [[",", "%2C", "%2c"], ["|", "%7C", "%7c"], [";", "%3B", "%3b"], ["~", "%7E", "%7e"]];
/// These also stand inside one value, so they count only where a name hints at facets.
const WEAK_SEPARATORS: [Spellings; 3] =
    [["/", "%2F", "%2f"], ["_", "%5F", "%5f"], ["+", "%2B", "%2b"]];

#[derive(Clone, Copy, Debug)]
pub(crate) struct List<'a> {
    pub place: Place<'a>,
    pub length: usize,
    /// As this URL spells it. To a robots.txt, `,` and `%2C` differ.
    pub separator: &'static str,
    text: &'a str,
    spellings: Spellings,
    /// The same for all lists in this place of the site.
    family: u64,
    /// Whether a name says that it holds facets.
    is_named: bool,
}

impl<'a> List<'a> {
    fn new(text: &'a str, place: Place<'a>, home: u64, is_named: bool) -> Option<Self> {
        let weak = if is_named { &WEAK_SEPARATORS[..] } else { &[] };
        let (mut counts, mut spellings, mut found) = ([0; 3], SEPARATORS[0], 0);
        for (rank, (own, own_counts)) in
            SEPARATORS.iter().chain(weak).zip(separators(text)).enumerate()
        {
            let sum = own_counts.iter().sum();
            // In `27|large,28|red`, the bar is inside each item.
            if found == 0 || rank < SEPARATORS.len() && sum > found + 1 {
                (counts, spellings, found) = (own_counts, *own, sum);
            }
        }
        let separator = spellings[usize::from(counts[0] * 2 < found)];
        let is_named = is_named && !WEAK_SEPARATORS.contains(&spellings);
        let family = home ^ hash(spellings[0]);
        (found > 0).then_some(List {
            place,
            length: found + 1,
            separator,
            text,
            spellings,
            family,
            is_named,
        })
    }

    fn items(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let [raw, upper, lower] = self.spellings;
        self.text.split(raw).flat_map(move |it| it.split(upper)).flat_map(move |it| it.split(lower))
    }

    /// Whether a space follows its commas, as in a title.
    fn is_prose(&self) -> bool {
        self.items()
            .skip(1)
            .all(|item| ["-", "_", "+", "%20"].iter().any(|it| item.starts_with(it)))
    }

    /// Whether its items are all like `b12` or `345`, as no title's words are.
    fn has_only_codes(&self) -> bool {
        self.items().all(|item| {
            let digits = item.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            is_number(digits) && item.len() - digits.len() <= 2 && digits.len() <= 6
        })
    }
}

/// How often `text` has each spelling of each separator, the weak ones last.
fn separators(text: &str) -> [[usize; 3]; SEPARATORS.len() + WEAK_SEPARATORS.len()] {
    let mut counts = [[0; 3]; _];
    for (at, _) in text.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_alphanumeric()) {
        let mut all = SEPARATORS.iter().chain(&WEAK_SEPARATORS).flatten();
        let is_here = |spelling: &&str| match (spelling.as_bytes(), &text.as_bytes()[at..]) {
            ([raw], [byte, ..]) => raw == byte,
            ([_, high, low], [b'%', first, second, ..]) => (high, low) == (first, second),
            _ => false,
        };
        all.position(is_here).into_iter().for_each(|it| counts[it / 3][it % 3] += 1);
    }
    counts
}

/// Whether a URL may have a list. Most have none, and to spare them a closer look takes 2% off the
/// report on a log.
pub(super) fn may_have_any(url: Url<'_>) -> bool {
    let (path_end, len) = (url.path.len(), url.target.len());
    url.has_any(0..len, b",|;~%_+") || url.has_any(path_end..len, b"/")
}

/// Every list of a URL, whether or not it holds facets.
fn all<'s, 'a>(anatomy: &'s Anatomy<'a>) -> impl Iterator<Item = List<'a>> + use<'s, 'a> {
    let may_be_list = |text: &str, is_named: bool| {
        text.bytes().any(|it| {
            matches!(it, b',' | b'|' | b';' | b'~' | b'%')
                || is_named && matches!(it, b'/' | b'_' | b'+')
        })
    };
    let mut is_announced = false;
    let segments = anatomy.segments.iter().copied().take(DEPTH_LIMIT).enumerate();
    let in_path = segments.filter_map(move |(place, segment)| {
        // Shopify puts a collection's tags after its name.
        let is_named = is_announced || place == 2 && anatomy.url.path.starts_with("/collections/");
        is_announced |= announces_facets(segment);
        let home =
            may_be_list(segment, is_named).then(|| hash(anatomy.section()) ^ place as u64)?;
        let list = List::new(segment, Place::Segment(place), home, is_named)?;
        (is_named || !list.is_prose()).then_some(list)
    });
    let in_query = anatomy.parameters.iter().filter_map(move |&(parameter, role)| {
        let is_possible = matches!(role, Role::Facet | Role::Unknown | Role::Section);
        let text = Some(parameter.value)
            .filter(|it| is_possible && may_be_list(it, role == Role::Facet))?;
        List::new(text, Place::Parameter(parameter), hash(parameter.name), role == Role::Facet)
    });
    in_path.chain(in_query)
}

/// For each family of facet lists, the hashes of the items that recur in it.
#[derive(Debug, Default)]
pub(super) struct Known(HashMap<u64, HashSet<u64>>);

impl Known {
    pub fn of<'s, 'a>(&'s self, anatomy: &'s Anatomy<'a>) -> impl Iterator<Item = List<'a>> {
        // A page's title may have commas too, but its words are not the facets' values.
        let is_of_stock = |list: &List<'_>, stock: &HashSet<u64>| {
            list.items().filter(|item| stock.contains(&hash(item))).count() * 4 > list.length
                || list.has_only_codes()
        };
        all(anatomy).filter(move |list| {
            list.is_named || self.0.get(&list.family).is_some_and(|stock| is_of_stock(list, stock))
        })
    }
}

#[derive(Default)]
pub(super) struct Lessons<'a>(HashMap<u64, Family<'a>>);

#[derive(Default)]
struct Family<'a> {
    lists: HashMap<&'a str, List<'a>>,
    /// What stands before the lists in the path.
    parents: HashSet<&'a str>,
}

impl<'a> Lessons<'a> {
    pub fn add(&mut self, anatomy: &Anatomy<'a>) {
        for list in all(anatomy).filter(|list| !list.is_named) {
            let family = self.0.entry(list.family).or_default();
            family.lists.insert(list.text, list);
            if let Place::Segment(place) = list.place {
                family.parents.insert(start(anatomy.url.path, place));
            }
        }
    }

    pub fn conclude(self) -> Known {
        Known(self.0.into_iter().filter_map(|(key, family)| Some((key, family.stock()?))).collect())
    }
}

impl Family<'_> {
    /// The items that recur, if these are lists of facets.
    fn stock(&self) -> Option<HashSet<u64>> {
        let (mut uses, mut lengths) =
            (HashMap::<_, usize>::default(), HashMap::<_, usize>::default());
        for list in self.lists.values() {
            *lengths.entry(list.length).or_default() += 1;
            HashSet::from_iter(list.items())
                .into_iter()
                .for_each(|it| *uses.entry(it).or_default() += 1);
        }
        let count = self.lists.len();
        let deep = self.lists.values().filter(|list| list.length >= DEEP);
        let with_own_item = deep.clone().filter(|list| list.items().any(|item| uses[item] == 1));
        let of_codes = deep.clone().filter(|list| list.has_only_codes()).count();
        let (deep, with_own_item) = (deep.count(), with_own_item.count());
        // Coordinates have one length. A title or an id has an item of its own, or a parent of its own.
        let are_facets = deep >= 10
            && lengths.values().all(|&alike| alike * 5 <= count * 4)
            && (with_own_item * 3 <= deep * 2 || of_codes * 10 >= deep * 9)
            && self.parents.len() * 2 <= count;
        let recurring = uses.iter().filter(|(_, uses)| **uses > 1);
        are_facets.then(|| recurring.map(|(item, _)| hash(item)).collect())
    }
}

#[test]
fn no_shortcut_passes_over_a_separator() {
    let site = crate::Site::learn(&[]);
    for separator in SEPARATORS.iter().chain(&WEAK_SEPARATORS).flatten() {
        let (target, mut anatomy) = (format!("/?brand=a{separator}b"), Anatomy::default());
        site.dissect(&target, &mut anatomy);
        assert!(may_have_any(anatomy.url), "{target}");
        assert!(all(&anatomy).map(|list| list.length).eq([2]), "{target}");
    }
}
