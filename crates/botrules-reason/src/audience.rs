//! The crawlers that a proof is about.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use botrules::engine::{self, Directory};
use botrules::{Agent, Dialect, Robots, Rules, registry};

use crate::budget::{Budget, Undecided};
use crate::search::RuleSet;

/// What reports call any crawler that is neither in the registry nor named in the files.
pub const ANY_OTHER: &str = "*";

pub(crate) const DIALECTS: [Dialect; 2] = [Dialect::Google, Dialect::Rfc9309];

/// The crawlers that a proof is about, and how they read files.
#[derive(Clone, Debug, Default)]
pub struct Audience {
    /// `None` is everyone.
    names: Option<Vec<String>>,
    dialect: Option<Dialect>,
    is_bare: bool,
}

impl Audience {
    /// Every crawler in the registry, every one that the files name, and [any other](ANY_OTHER).
    pub fn everyone() -> Self {
        Audience::default()
    }

    /// The crawlers with these names or User-Agent headers.
    pub fn of(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Audience { names: Some(names.into_iter().map(Into::into).collect()), ..Audience::default() }
    }

    /// Has them all read files in `dialect`; with `None`, each in its own.
    #[must_use]
    pub fn dialect(self, dialect: Option<Dialect>) -> Self {
        Audience { dialect, ..self }
    }

    /// Takes each as a bare token, as [`Agent::token`] does.
    #[must_use]
    pub fn bare_tokens(self, is_bare: bool) -> Self {
        Audience { is_bare, ..self }
    }

    /// The agent that this audience takes a name or header for.
    pub fn agent(&self, name: &str) -> Agent {
        self.in_dialect(if self.is_bare { Agent::token(name) } else { Agent::new(name) })
    }

    fn in_dialect(&self, agent: Agent) -> Agent {
        let dialect = self.dialect.unwrap_or(agent.dialect());
        agent.with_dialect(dialect)
    }

    /// Everyone, reading files as this audience does.
    pub(crate) fn widened(&self) -> Self {
        Audience { names: None, ..self.clone() }
    }

    /// The crawlers, each with what reports call it.
    pub(crate) fn members(&self, files: &[&File]) -> Vec<(String, Agent)> {
        let member = |name: &str| (name.to_owned(), self.agent(name));
        if let Some(names) = &self.names {
            return names.iter().map(|name| member(name)).collect();
        }
        let dialect = self.dialect.unwrap_or(Dialect::Rfc9309);
        let named = || files.iter().flat_map(|file| file.directory(dialect).names());
        let is_named = |token: &str| named().any(|name| name.eq_ignore_ascii_case(token));
        let known = registry::crawlers().iter().filter(|c| !c.is_draft() || is_named(c.token()));
        let mut members: Vec<_> = known.map(|crawler| member(crawler.token())).collect();
        let mut seen: HashSet<_> =
            members.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
        for name in named().map(String::as_str).chain([ANY_OTHER]) {
            if seen.insert(name.to_ascii_lowercase()) {
                members.push((name.to_owned(), self.in_dialect(Agent::token(name))));
            }
        }
        members
    }
}

/// A file, ready to resolve many crawlers.
pub(crate) struct File {
    directories: BTreeMap<Dialect, Directory>,
    /// Each was paid for, which bounds them all.
    sets: HashMap<Class, Rc<RuleSet>>,
    /// The first class with each list of rules.
    by_content: HashMap<(Dialect, Content), Class>,
}

/// For each rule, whether it allows and its normalised pattern.
type Content = Vec<(bool, Vec<u8>)>;

/// Crawlers of one class get the same rules.
pub(crate) type Class = (Dialect, usize);

impl File {
    pub(crate) fn new(robots: &Robots) -> Self {
        File {
            directories: DIALECTS.map(|d| (d, Directory::new(robots, d))).into(),
            sets: HashMap::new(),
            by_content: HashMap::new(),
        }
    }

    fn directory(&self, dialect: Dialect) -> &Directory {
        &self.directories[&dialect]
    }

    pub(crate) fn class(&self, agent: &Agent) -> Class {
        (agent.dialect(), self.directory(agent.dialect()).class(agent).1)
    }

    /// Whether any group applies to `agent`.
    pub(crate) fn addresses(&self, agent: &Agent) -> bool {
        self.class(agent).1 != 0
    }

    pub(crate) fn rules(&mut self, agent: &Agent) -> Rules {
        let class = self.directory(agent.dialect()).class(agent);
        self.directories
            .get_mut(&agent.dialect())
            .expect("every dialect has a directory")
            .rules(class)
    }

    pub(crate) fn rule_set(
        &mut self,
        agent: &Agent,
        budget: &Budget,
    ) -> Result<Rc<RuleSet>, Undecided> {
        let class = self.class(agent);
        if let Some(set) = self.sets.get(&class) {
            return Ok(Rc::clone(set));
        }
        budget.spend(0)?;
        let set = Rc::new(RuleSet::new(&self.rules(agent), budget)?);
        self.sets.insert(class, Rc::clone(&set));
        Ok(set)
    }

    /// The same set for all crawlers whose rules have the same patterns, whatever their lines.
    pub(crate) fn alike_set(
        &mut self,
        agent: &Agent,
        budget: &Budget,
    ) -> Result<Rc<RuleSet>, Undecided> {
        let class = self.class(agent);
        if !self.sets.contains_key(&class) {
            budget.spend(0)?;
            let rules = self.rules(agent);
            let content: Content =
                engine::patterns(&rules).map(|(rank, p)| (rank.is_allow(), p.to_vec())).collect();
            budget.spend(200 * content.len())?;
            let first = *self.by_content.entry((class.0, content)).or_insert(class);
            if let Some(set) = self.sets.get(&first) {
                return Ok(Rc::clone(set));
            }
        }
        self.rule_set(agent, budget)
    }
}

/// Gathers the values with equal keys, in the order in which the keys first come.
pub(crate) fn gather<K: Clone + Eq + std::hash::Hash, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let (mut places, mut gathered) = (HashMap::new(), Vec::<(K, Vec<V>)>::new());
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert_with_key(|key| {
            gathered.push((key.clone(), Vec::new()));
            gathered.len() - 1
        });
        gathered[place].1.push(value);
    }
    gathered
}
