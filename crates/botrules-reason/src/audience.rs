//! The crawlers that a proof is about.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use botrules::engine::{self, Directory};
use botrules::registry::{self, Crawler};
use botrules::{Agent, Dialect, Robots, Rules};

use crate::budget::{Budget, Undecided};
use crate::search::RuleSet;

/// What reports call any crawler that is neither in the registry nor named in the files.
pub const ANY_OTHER: &str = "*";

pub(crate) const DIALECTS: [Dialect; 2] = [Dialect::Google, Dialect::Rfc9309];

/// The crawlers that a proof is about, and how they read files.
#[derive(Clone, Debug, Default)]
pub struct Audience {
    /// `None` is everyone. A name may come with its own agent.
    names: Option<Vec<(String, Option<Agent>)>>,
    dialect: Option<Dialect>,
    is_bare: bool,
    has_community: bool,
}

impl Audience {
    /// Every crawler in the registry, every one that the files name, and [any other](ANY_OTHER).
    pub fn everyone() -> Self {
        Audience::default()
    }

    /// The crawlers with these names or User-Agent headers, and then under each alias that a file names.
    pub fn of(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::of_agents(names.into_iter().map(|name| (name.into(), None)).collect())
    }

    /// As [`of`](Self::of), where a name may come with an agent that keeps its own way of reading.
    #[doc(hidden)]
    pub fn of_agents(names: Vec<(String, Option<Agent>)>) -> Self {
        Audience { names: Some(names), ..Audience::default() }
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

    /// Lets "everyone" and purposes take in the community-listed names too.
    #[must_use]
    pub fn community(self, has_community: bool) -> Self {
        Audience { has_community, ..self }
    }

    /// The crawlers of the registry that "everyone" and purposes are chosen from.
    pub(crate) fn known(&self) -> impl Iterator<Item = &'static Crawler> + use<> {
        registry::selectable(self.has_community)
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

    /// Every name under which one of its crawlers can fare differently in `files`, with its agent.
    #[doc(hidden)]
    pub fn members_in(&self, files: &[&Robots]) -> Vec<Member> {
        let files = Vec::from_iter(files.iter().map(|robots| File::new(robots)));
        self.members(&Vec::from_iter(&files))
    }

    pub(crate) fn members(&self, files: &[&File]) -> Vec<Member> {
        let Some(names) = &self.names else { return self.all_members(files) };
        let agent = |name, own: &Option<Agent>| own.clone().unwrap_or_else(|| self.agent(name));
        let mut members =
            Vec::from_iter(names.iter().map(|(name, own)| (name.clone(), agent(name, own))));
        let mut seen = HashSet::<_>::from_iter(members.iter().map(|(_, it)| identity(it)));
        let aliases = members.iter().flat_map(|(_, agent)| named_aliases(agent, files));
        let aliases = Vec::from_iter(aliases.filter(|(_, agent)| seen.insert(identity(agent))));
        members.extend(aliases);
        members
    }

    fn all_members(&self, files: &[&File]) -> Vec<Member> {
        let named = |name: &str| {
            let agent = if self.is_bare { Agent::token(name) } else { Agent::named(name) };
            (name.to_owned(), self.in_dialect(agent))
        };
        let mut members = Vec::new();
        for crawler in self.known() {
            let member = named(crawler.token());
            if !crawler.is_draft() || is_named(&member.1, files) {
                let aliases = Vec::from_iter(named_aliases(&member.1, files));
                members.extend([member].into_iter().chain(aliases));
            }
        }
        let mut seen = HashSet::<_>::from_iter(members.iter().map(|(_, it)| identity(it)));
        let dialect = self.dialect.unwrap_or(Dialect::Rfc9309);
        let in_files = || files.iter().flat_map(|file| file.directory(dialect).names());
        let new = in_files().filter(|name| seen.insert(name.to_ascii_lowercase()));
        members.extend(new.map(|name| named(name)));
        members.push(named(ANY_OTHER));

        // These two kinds can get groups that no other name gets, but nearly never do: a retired
        // name that reads as Google does, and a header that starts with several words.
        let retired = registry::all().filter(|c| c.is_retired() && c.dialect() != dialect);
        let products = in_files().filter(|name| !self.is_bare && name.contains(' '));
        let products = products.filter(|name| registry::find(name).is_none());
        let products =
            products.map(|name| (format!("{name}/1.0"), self.in_dialect(Agent::product(name))));
        let rare = retired.map(|crawler| named(crawler.token())).chain(products);
        let rare = with_new_groups(rare, &members, files);
        let any_other = members.pop();
        members.into_iter().chain(rare).chain(any_other).collect()
    }
}

/// The candidates whose groups in `files` no member gets, nor an earlier candidate.
fn with_new_groups(
    candidates: impl Iterator<Item = Member>,
    members: &[Member],
    files: &[&File],
) -> Vec<Member> {
    let classes = |(_, agent): &Member| Vec::from_iter(files.iter().map(|file| file.class(agent)));
    // Mostly one of the first members has a candidate's groups, so the rest are resolved on demand.
    let (mut covered, mut unresolved) = (HashSet::new(), members.iter().map(classes));
    let is_new = |candidate: &Member| {
        let own = classes(candidate);
        while !covered.contains(&own) {
            let Some(next) = unresolved.next() else { return covered.insert(own) };
            covered.insert(next);
        }
        false
    };
    candidates.filter(is_new).collect()
}

/// A crawler under one of its names: what reports call it, and the agent.
pub(crate) type Member = (String, Agent);

/// Equal for agents that come under the same name.
pub(crate) fn identity(agent: &Agent) -> String {
    agent.first_token().to_ascii_lowercase()
}

fn is_named(agent: &Agent, files: &[&File]) -> bool {
    files.iter().any(|file| file.directory(agent.dialect()).has_name(agent.first_token()))
}

/// `agent` under each alias that has a group. Under any other, it fares as under its token.
pub(crate) fn named_aliases(agent: &Agent, files: &[&File]) -> impl Iterator<Item = Member> {
    let named = agent.under_aliases().filter(|alias| is_named(alias, files));
    named.map(|alias| (alias.first_token().to_owned(), alias))
}

/// A file, ready to resolve many crawlers.
pub(crate) struct File {
    directories: BTreeMap<Dialect, Directory>,
    /// Building a set spends budget, so the budget also bounds this map.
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
pub(crate) fn gather<K: Eq + std::hash::Hash, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let (mut places, mut values) = (HashMap::new(), Vec::<Vec<V>>::new());
    for (key, value) in pairs {
        let place = *places.entry(key).or_insert(values.len());
        match values.get_mut(place) {
            Some(known) => known.push(value),
            None => values.push(vec![value]),
        }
    }
    // The keys are moved and never copied, since one can be all the changes of a diff.
    let mut keys = Vec::from_iter(values.iter().map(|_| None));
    for (key, place) in places {
        keys[place] = Some(key);
    }
    keys.into_iter().flatten().zip(values).collect()
}
