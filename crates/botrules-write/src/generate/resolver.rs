//! Resolves many crawlers in one file, each in its dialect.

use botrules::engine::{self, Directory};
use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots, Rules};

use super::policy::{Policy, RECORDS};

pub(super) struct Resolver {
    google: Directory,
    standard: Directory,
    /// The last policy, if it is the same for all who obey those groups.
    last: Option<(Rules, Policy)>,
    /// How many lines were read for policies.
    pub lines_read: usize,
}

impl Resolver {
    pub fn new(robots: &Robots) -> Self {
        let [google, standard] =
            [Dialect::Google, Dialect::Rfc9309].map(|dialect| Directory::new(robots, dialect));
        Resolver { google, standard, last: None, lines_read: 0 }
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

    /// The rules that `agent` obeys, and what they tell it.
    pub fn told(&mut self, agent: &Agent) -> (Rules, Policy) {
        let rules = self.rules(agent);
        if let Some((last, policy)) = &self.last
            && engine::same_rules(last, &rules)
        {
            return (rules, policy.clone());
        }
        self.lines_read += rules.groups().flat_map(engine::keys).count();
        // A record between two names is only for those above it.
        let is_for_all = rules.groups().all(|group| {
            let mut from_first_record = engine::keys(group).skip_while(|k| !RECORDS.contains(k));
            from_first_record.all(|key| key != Key::UserAgent)
        });
        let policy = Policy::of(&rules);
        self.last = is_for_all.then(|| (rules.clone(), policy.clone()));
        (rules, policy)
    }
}
