//! Resolves many crawlers in one file, each in its dialect.

use std::collections::HashMap;

use botrules::engine::{self, Directory};
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots, Rules};

use super::policy::{Policy, RECORDS};
use super::target::Target;

pub(super) struct Resolver {
    google: Directory,
    standard: Directory,
    /// By class, the policies that are the same for all in it.
    policies: HashMap<(Dialect, usize), Policy>,
    /// Whether two policies are equal. They are kept, so that their ids stay theirs.
    compared: HashMap<[usize; 2], (bool, [Policy; 2])>,
    /// How many lines were read for policies.
    pub lines_read: usize,
}

impl Resolver {
    pub fn new(robots: &Robots) -> Self {
        let [google, standard] =
            [Dialect::Google, Dialect::Rfc9309].map(|dialect| Directory::new(robots, dialect));
        Resolver {
            google,
            standard,
            policies: HashMap::new(),
            compared: HashMap::new(),
            lines_read: 0,
        }
    }

    fn directory(&self, agent: &Agent) -> &Directory {
        if agent.dialect() == Dialect::Google { &self.google } else { &self.standard }
    }

    /// What is equal for crawlers that get the same groups.
    pub fn class(&self, agent: &Agent) -> (Dialect, usize) {
        (agent.dialect(), self.directory(agent).class(agent).1)
    }

    /// Whether a group has the name under which `agent` comes.
    pub fn has_group_for(&self, agent: &Agent) -> bool {
        self.directory(agent).has_name(agent.first_token())
    }

    pub fn rules(&mut self, agent: &Agent) -> Rules {
        let is_google = agent.dialect() == Dialect::Google;
        let directory = if is_google { &mut self.google } else { &mut self.standard };
        let class = directory.class(agent);
        directory.rules(class)
    }

    /// Whether the file tells a crawler just what it is to be told.
    pub fn tells(&mut self, target: &Target) -> bool {
        let (_, told) = self.told(&target.agent);
        let pair = [&told, &target.policy];
        let compare = || (told == target.policy, pair.map(Policy::clone));
        self.compared.entry(pair.map(Policy::id)).or_insert_with(compare).0
    }

    /// The rules that `agent` obeys, and what they tell it.
    pub fn told(&mut self, agent: &Agent) -> (Rules, Policy) {
        let (rules, class) = (self.rules(agent), self.class(agent));
        if let Some(policy) = self.policies.get(&class) {
            return (rules, policy.clone());
        }
        self.lines_read += rules.groups().flat_map(engine::keys).count();
        // A record between two names is only for those above it.
        let is_for_all = rules.groups().all(|group| {
            let mut from_first_record = engine::keys(group).skip_while(|k| !RECORDS.contains(k));
            from_first_record.all(|key| key != Key::UserAgent)
        });
        let policy = Policy::of(&rules);
        self.policies.extend(is_for_all.then(|| (class, policy.clone())));
        (rules, policy)
    }
}
