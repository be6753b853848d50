//! What one file does, as facts that are each proved.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use botrules::syntax::Key;
use botrules::{Agent, Dialect, Robots, Rules, engine};
use serde::Serialize;

use crate::audience::{DIALECTS, File, Member, gather};
use crate::budget::{Budget, Undecided};
use crate::diff::changes::Witnesses;
use crate::diff::effect::{effects, pattern_for, written_pattern};
use crate::search::RuleSet;
use crate::{ANY_OTHER, Area, Audience, Claim, Openness, Proof, Prover, Standing, overview};

/// What a file does, for every crawler in the registry, every one that it names, and any other.
///
/// ```
/// let robots = botrules::Robots::parse("User-agent: *\nDisallow: /a/\nAllow: /a/b\nUser-agent: CCBot\nDisallow: /");
/// let account = botrules_reason::Account::new(&robots);
/// assert_eq!(account.kept_out, ["CCBot"]);
/// assert_eq!((&*account.closed[0].pattern, &*account.closed[0].exceptions[0]), ("/a/", "/a/b"));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Account {
    /// The crawlers that may fetch no URL.
    pub kept_out: Vec<String>,
    /// What the rules for `*` close, in the file's order.
    pub closed: Vec<ClosedPath>,
    /// The crawlers that are not kept out, and get other verdicts than those of `*`.
    pub treated_differently: Vec<Treatment>,
    /// The crawlers that ignore `*` and have no group, so that no rule applies to them.
    pub ignoring_star: Vec<String>,
    /// The delays and usage signals.
    pub statements: Vec<Statement>,
    /// The values of the `Sitemap` lines, each once.
    pub sitemaps: Vec<String>,
    /// Each crawler's access to the site.
    pub crawlers: Vec<Standing>,
    /// Whether every proof came to an end. If not, the lists are true but may lack entries.
    pub complete: bool,
}

/// A pattern of `*` whose URLs are all closed, but for exceptions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClosedPath {
    /// The pattern as written. It is `/` for any that matches every URL.
    pub pattern: String,
    /// Its rule's line.
    pub line: usize,
    /// The patterns of the rules that open some of its URLs.
    pub exceptions: Vec<String>,
    /// For whom this is proved.
    pub to: ClosedTo,
}

botrules::named_enum! {
    /// For whom a path is proved closed. It is never those in [`Account::ignoring_star`].
    ClosedTo {
        /// Every crawler.
        All = "all",
        /// The crawlers that have no group of their own.
        Unnamed = "unnamed",
        /// Those of them that read the file as RFC 9309 says. Google reads the rule otherwise.
        UnnamedButGoogle = "unnamed-but-google",
    }
}

/// How some crawlers' verdicts differ from those of `*`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Treatment {
    /// Their names.
    pub agents: Vec<String>,
    /// The first line of each of their groups.
    pub lines: BTreeSet<usize>,
    /// What is open to them, and closed to `*`.
    pub opened: Vec<Area>,
    /// What is closed to them, and open to `*`.
    pub closed: Vec<Area>,
}

/// A record that closes nothing, and the crawlers that read it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// The key: `Crawl-delay`, `Content-Signal` or `Content-Usage`.
    pub record: &'static str,
    /// The value; for a delay, in seconds.
    pub value: String,
    /// For whom.
    pub agents: Vec<String>,
}

/// A file with the budgets that all proofs about it share.
struct Inquiry {
    file: File,
    budget: Budget,
    prover: Prover,
    is_complete: bool,
    /// The rule sets that may open something which `*` closes.
    reopening: Vec<Rc<RuleSet>>,
}

impl Account {
    /// Proves what `robots` does.
    pub fn new(robots: &Robots) -> Self {
        let audience = Audience::everyone();
        let crawlers = overview(robots, &audience);
        let file = File::new(robots);
        let members = audience.members(&[&file]);
        let with_access = || members.iter().zip(&crawlers).map(|(member, it)| (member, it.access));
        let kept_out = with_access().filter(|&(_, access)| access == Openness::Closed);
        let let_in = with_access().filter(|&(_, access)| access != Openness::Closed).map(|it| it.0);
        let (ignoring_star, addressed): (Vec<_>, Vec<_>) =
            let_in.partition(|(_, agent)| agent.ignores_star() && !file.addresses(agent));

        let mut inquiry = Inquiry {
            file,
            budget: Budget::new(),
            prover: Prover::new(),
            is_complete: crawlers.iter().all(|it| it.access != Openness::Undecided),
            reopening: Vec::new(),
        };
        let treated_differently = inquiry.treatments(&addressed);
        let mut seen = HashSet::new();
        Account {
            kept_out: kept_out.map(|((name, _), _)| name.clone()).collect(),
            closed: inquiry.closed_paths(),
            treated_differently,
            ignoring_star: ignoring_star.into_iter().map(|(name, _)| name.clone()).collect(),
            statements: inquiry.statements(robots, &members),
            sitemaps: robots
                .sitemaps()
                .map(String::from)
                .filter(|it| seen.insert(it.clone()))
                .collect(),
            crawlers,
            complete: inquiry.is_complete,
        }
    }
}

/// What is closed to some crawlers that all fare alike.
#[derive(Clone, Debug)]
pub struct Closure {
    /// Their names.
    pub agents: Vec<String>,
    /// Each pattern whose URLs are closed, with the patterns of the rules that open some of them.
    pub paths: Vec<(String, Vec<String>)>,
    /// Whether every proof came to an end. If not, more may be closed.
    pub is_complete: bool,
}

/// What `robots` closes to each of the crawlers with these names.
pub fn closures(robots: &Robots, names: &[String]) -> Vec<Closure> {
    let (mut file, budget) = (File::new(robots), Budget::new());
    let members = Audience::of(names).members(&[&file]).into_iter();
    let wanted = HashSet::<_>::from_iter(names);
    let by_rules = members.filter(|(name, _)| wanted.contains(name)).map(|(name, agent)| {
        let set = file.alike_set(&agent, &budget).ok();
        (set.as_ref().map(Rc::as_ptr), (name, set))
    });
    let found = gather(by_rules).into_iter().map(|(_, alike)| {
        let mut paths = Vec::new();
        let set = alike[0].1.as_ref();
        let is_complete = set.is_some_and(|set| list_closed(set, &budget, &mut paths).is_ok());
        ((paths, is_complete), Vec::from_iter(alike.into_iter().map(|(name, _)| name)))
    });
    let closure = |((paths, is_complete), agents): (_, Vec<Vec<_>>)| Closure {
        agents: agents.concat(),
        paths,
        is_complete,
    };
    gather(found).into_iter().map(closure).collect()
}

fn list_closed(
    set: &RuleSet,
    budget: &Budget,
    paths: &mut Vec<(String, Vec<String>)>,
) -> Result<(), Undecided> {
    for (pattern, _, claim) in bans(&set.rules) {
        let mut exceptions = Vec::new();
        if with_exceptions(claim, set, &mut exceptions, budget)?.is_some() {
            paths.push((pattern, exceptions));
        }
    }
    Ok(())
}

/// Each pattern of a `Disallow` once, with its line and the claim that it is closed.
fn bans(rules: &Rules) -> impl Iterator<Item = (String, usize, Claim)> {
    let mut seen = HashSet::new();
    let all = rules.groups().flat_map(|group| group.rules()).filter(|rule| !rule.is_allow());
    all.filter_map(move |rule| {
        let pattern = written_pattern(&rule);
        let claim = Claim::closed(&pattern).ok().filter(|_| seen.insert(pattern.clone()))?;
        Some((pattern, rule.line(), claim))
    })
}

fn star(dialect: Dialect) -> Agent {
    Agent::token(ANY_OTHER).with_dialect(dialect)
}

impl Inquiry {
    /// The result, or else notes that a proof gave up.
    fn decided<T>(&mut self, result: Result<T, Undecided>) -> Option<T> {
        self.is_complete &= result.is_ok();
        result.ok()
    }

    fn treatments(&mut self, members: &[&Member]) -> Vec<Treatment> {
        let mut by_rules = Vec::new();
        for (place, (_, agent)) in members.iter().enumerate() {
            let set = self.file.alike_set(agent, &self.budget);
            by_rules.extend(self.decided(set).map(|set| (Rc::as_ptr(&set), (place, set))));
        }
        let mut found = Vec::new();
        for (_, alike) in gather(by_rules) {
            let areas = self.differences_from_star(&alike[0].1);
            let Some(areas) = self.decided(areas).filter(|it| it.iter().any(|it| !it.is_empty()))
            else {
                continue;
            };
            found.push((areas, Vec::from_iter(alike.iter().map(|&(place, _)| place))));
        }
        let mut treatments = Vec::new();
        // Other rules, or the same in the other dialect, may come to the same.
        for ([opened, closed], places) in gather(found) {
            let places = BTreeSet::from_iter(places.concat());
            let mut first_line =
                |place: usize| Some(self.file.rules(&members[place].1).groups().next()?.line());
            treatments.push(Treatment {
                lines: places.iter().filter_map(|&place| first_line(place)).collect(),
                agents: places.iter().map(|&place| members[place].0.clone()).collect(),
                opened,
                closed,
            });
        }
        treatments
    }

    /// What `set` opens, and what it closes, beside the rules for `*` in the same dialect.
    fn differences_from_star(&mut self, set: &Rc<RuleSet>) -> Result<[Vec<Area>; 2], Undecided> {
        self.reopening.push(Rc::clone(set));
        let baseline = self.file.alike_set(&star(set.rules.dialect()), &self.budget)?;
        if Rc::ptr_eq(&baseline, set) {
            self.reopening.pop();
            return Ok([Vec::new(), Vec::new()]);
        }
        let witnesses = Witnesses::between([&baseline, set], &self.budget);
        let rules = [baseline.rules.clone(), set.rules.clone()];
        let changes = witnesses.changes(&rules, &self.budget)?;
        self.is_complete &= witnesses.is_complete;
        // Each change becomes an area that is kept and put into words, which bounds the account's size.
        self.budget.spend(15_000 * changes.len())?;
        let effects = effects(&rules, &changes, &mut self.prover);
        let (opened, closed): (Vec<_>, Vec<_>) = effects.into_iter().partition(|it| it.opens);
        if opened.is_empty() && witnesses.is_complete {
            self.reopening.pop();
        }
        Ok([opened, closed].map(|effects| effects.into_iter().map(|it| it.area).collect()))
    }

    fn closed_paths(&mut self) -> Vec<ClosedPath> {
        let has_all_treatments = self.is_complete;
        // A budget of its own, so that a file with thousands of groups still gets this list.
        self.budget = Budget::new();
        let sets = DIALECTS.map(|dialect| self.file.rule_set(&star(dialect), &self.budget));
        let [Some(google), Some(standard)] = sets.map(|set| self.decided(set)) else {
            return Vec::new();
        };
        let mut paths = Vec::new();
        for (pattern, line, claim) in bans(&standard.rules) {
            let mut exceptions = Vec::new();
            let claim = with_exceptions(claim, &standard, &mut exceptions, &self.budget);
            let Some(claim) = self.decided(claim).flatten() else { continue };
            let in_standard = exceptions.len();
            let for_google = with_exceptions(claim, &google, &mut exceptions, &self.budget);
            let to = match self.decided(for_google) {
                None => continue,
                Some(None) => {
                    exceptions.truncate(in_standard);
                    ClosedTo::UnnamedButGoogle
                }
                Some(Some(claim)) if has_all_treatments && self.holds_in_every_group(&claim) => {
                    ClosedTo::All
                }
                Some(Some(_)) => ClosedTo::Unnamed,
            };
            paths.push(ClosedPath { pattern, line, exceptions, to });
        }
        paths
    }

    fn holds_in_every_group(&mut self, claim: &Claim) -> bool {
        let mut proofs = self.reopening.iter().map(|set| claim.prove_in(set, &self.budget));
        let failed = proofs.find(|proof| *proof != Proof::Holds);
        self.is_complete &= failed != Some(Proof::Undecided);
        failed.is_none()
    }

    fn statements(&mut self, robots: &Robots, members: &[Member]) -> Vec<Statement> {
        let keys = [Key::CrawlDelay, Key::ContentSignal, Key::ContentUsage];
        let in_file =
            HashSet::<_>::from_iter(robots.lines().filter_map(|line| Some(line.record()?.key())));
        let (mut found, budget) = (Vec::new(), Budget::new());
        for key in keys.into_iter().filter(|key| in_file.contains(key)) {
            for (name, agent) in members {
                let values = values(&self.file.rules(agent), key);
                let cost = budget
                    .spend(10_000 + values.iter().map(|it| 1_000 + 20 * it.len()).sum::<usize>());
                if self.decided(cost).is_none() {
                    break;
                }
                found.extend(values.into_iter().map(|value| ((key, value), name.clone())));
            }
        }
        let statement = |((key, value), agents): ((Key, _), _)| {
            Some(Statement { record: key.name()?, value, agents })
        };
        gather(found).into_iter().filter_map(statement).collect()
    }
}

fn values(rules: &Rules, key: Key) -> BTreeSet<String> {
    match key {
        Key::CrawlDelay => {
            rules.crawl_delay().map(|it| it.as_secs_f64().to_string()).into_iter().collect()
        }
        _ => engine::values(rules, key).into_iter().collect(),
    }
}

/// `claim`, proved for `set` once it excepts each pattern that opens some of its URLs. Those are
/// added to `exceptions`. `None` if they leave nothing closed.
fn with_exceptions(
    mut claim: Claim,
    set: &RuleSet,
    exceptions: &mut Vec<String>,
    budget: &Budget,
) -> Result<Option<Claim>, Undecided> {
    loop {
        let witness = match claim.prove_in(set, budget) {
            Proof::Holds => return Ok(Some(claim)),
            Proof::Fails(witness) => witness.path,
            Proof::Undecided => return Err(Undecided),
        };
        let Some(rule) = set.rules.check_path(&witness).rule() else { return Ok(None) };
        let exception = pattern_for(&rule, &witness, &set.rules);
        if exceptions.contains(&exception) {
            return Err(Undecided);
        }
        let Ok(narrower) = claim.except(&exception) else { return Ok(None) };
        claim = narrower;
        exceptions.push(exception);
    }
}
