//! Resolves many agents in one file, without a pass over the file for each.

use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use crate::dialect::Name;
use crate::matcher::Matcher;
use crate::rules::Records;
use crate::syntax::Key;
use crate::{Agent, Dialect, Robots, Rules};

/// A name in lower case, or `None` for everyone.
type Lookup = Option<Vec<u8>>;

/// Whom a file names in one dialect.
pub struct Directory {
    robots: Robots,
    dialect: Dialect,
    /// Each name once, as first written, in order.
    names: Vec<String>,
    /// Whether any name has each [`shape`].
    shapes: [bool; 256],
    /// For each name, its place in `classes`.
    class_of: HashMap<Lookup, usize>,
    /// For each class, the end of its chain of groups in `links`.
    classes: Vec<usize>,
    links: Vec<Link>,
    /// For the names that have any. Read when rules are first asked for.
    records: Option<HashMap<Lookup, Records>>,
    last: Option<(usize, Arc<Matcher>)>,
}

/// A group, and the link of the groups before it. Link 0 stands for no groups.
#[derive(Clone, Copy, Default)]
struct Link {
    group: u32,
    before: usize,
    /// The latest link that continues this one, so that names with the same groups share a chain.
    after: usize,
}

impl Directory {
    /// Reads the `User-agent` lines.
    pub fn new(robots: &Robots, dialect: Dialect) -> Self {
        let file = &robots.0;
        let (mut names, mut chains, mut links) = (Vec::new(), Vec::new(), vec![Link::default()]);
        let mut shapes = [false; 256];
        let mut class_of = HashMap::with_capacity(file.group_count() as usize);
        for group in 0..file.group_count() {
            let lines =
                file.numbered(group, dialect).filter(|(_, entry)| entry.key == Key::UserAgent);
            for name in lines.flat_map(|(_, entry)| dialect.names(file.value(entry).bytes())) {
                shapes[shape(name)] = true;
                let place = *class_of.entry(lookup(name)).or_insert_with(|| {
                    if let Name::Token(token @ [_, ..]) = name {
                        names.extend(str::from_utf8(token).map(str::to_owned));
                    }
                    chains.push(0);
                    chains.len() - 1
                });
                chains[place] = with_group(&mut links, chains[place], group);
            }
        }
        let (mut classes, mut class_at) = (vec![0], vec![0; links.len()]);
        for &chain in &chains {
            if class_at[chain] == 0 {
                class_at[chain] = classes.len();
                classes.push(chain);
            }
        }
        class_of.values_mut().for_each(|place| *place = class_at[chains[*place]]);
        let robots = robots.clone();
        Directory {
            robots,
            dialect,
            names,
            shapes,
            class_of,
            classes,
            links,
            records: None,
            last: None,
        }
    }

    /// The tokens that the file names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How many distinct sets of groups an agent can get. Class 0 is the empty set.
    pub fn class_count(&self) -> usize {
        self.classes.len()
    }

    /// Whether a group has `token` among its names.
    pub fn has_name(&self, token: &str) -> bool {
        self.class_of.contains_key(&lookup(Name::Token(token.as_bytes())))
    }

    /// The class that `agent` gets, and the token by which, unless that is `*`.
    pub fn class<'a>(&self, agent: &'a Agent) -> (Option<&'a str>, usize) {
        // Most crawlers are not named, which this tells without hashing their names. It takes an
        // eighth off a survey without lint.
        let may_have = |name| self.shapes[shape(name)];
        let class = |name| may_have(name).then(|| self.class_of.get(&lookup(name)).copied())?;
        agent.choose(class).unwrap_or_default()
    }

    /// The rules of a class. Asking for the same class again is cheap.
    pub fn rules(&mut self, (token, class): (Option<&str>, usize)) -> Rules {
        let matcher = match self.last.take() {
            Some((last, matcher)) if last == class => matcher,
            _ => Arc::new(Matcher::new(&self.robots.0, self.groups(class), self.dialect)),
        };
        self.last = Some((class, Arc::clone(&matcher)));
        let by_name = self.records.get_or_insert_with(|| records(&self.robots, self.dialect));
        let name = token.map_or(Name::Everyone, |token| Name::Token(token.as_bytes()));
        let own = by_name.get(&lookup(name)).filter(|_| class != 0);
        Rules::new(&self.robots, matcher, token).with_records(own.cloned().unwrap_or_default())
    }

    fn groups(&self, class: usize) -> Vec<u32> {
        let chain =
            std::iter::successors(Some(self.classes[class]), |&it| Some(self.links[it].before));
        let mut groups =
            Vec::from_iter(chain.take_while(|&it| it != 0).map(|it| self.links[it].group));
        groups.reverse();
        groups
    }
}

/// The chain that is `chain` and then `group`. Groups come in order.
fn with_group(links: &mut Vec<Link>, chain: usize, group: u32) -> usize {
    let ends_in_group = |&link: &usize| link != 0 && links[link].group == group;
    if let Some(known) = [chain, links[chain].after].into_iter().find(ends_in_group) {
        return known;
    }
    links[chain].after = links.len();
    links.push(Link { group, before: chain, after: 0 });
    links.len() - 1
}

/// For each name, the records that stand under it, rules aside.
fn records(robots: &Robots, dialect: Dialect) -> HashMap<Lookup, Records> {
    let (file, mut by_name) = (&robots.0, HashMap::<_, Vec<Arc<[usize]>>>::new());
    let is_record = |key: Key| !key.is_rule() && !key.is_of_file() && key != Key::UserAgent;
    for group in 0..file.group_count() {
        let entries = file.numbered(group, Dialect::Rfc9309);
        if !file.numbered(group, Dialect::Rfc9309).any(|(_, entry)| is_record(entry.key)) {
            continue;
        }
        let entries = Vec::from_iter(entries.filter(|(_, entry)| !entry.key.is_of_file()));
        let mut runs = entries
            .chunk_by(|(_, a), (_, b)| (a.key == Key::UserAgent) == (b.key == Key::UserAgent));
        while let (Some(names), Some(said)) = (runs.next(), runs.next()) {
            let said = said.iter().filter(|(_, entry)| !entry.key.is_rule());
            let said = Arc::<[_]>::from_iter(said.map(|&(place, _)| place));
            let names = names.iter().take_while(|_| !said.is_empty());
            for name in names.flat_map(|&(_, entry)| dialect.names(file.value(entry).bytes())) {
                let own = by_name.entry(lookup(name)).or_default();
                if own.last().is_none_or(|last| !Arc::ptr_eq(last, &said)) {
                    own.push(Arc::clone(&said));
                }
            }
        }
    }
    by_name.into_iter().map(|(name, own)| (name, own.into())).collect()
}

fn lookup(name: Name<'_>) -> Lookup {
    match name {
        Name::Everyone => None,
        Name::Token(token) => Some(token.to_ascii_lowercase()),
    }
}

/// A name's length and first letter, mixed.
fn shape(name: Name<'_>) -> usize {
    match name {
        Name::Token(token @ [first, ..]) => (token.len() * 37 + usize::from(first % 32)) % 256,
        _ => 0,
    }
}
