//! Promises about a file, kept in TOML.

mod file;
mod report;

use botrules::registry::{self, Purpose, Stance};
use botrules::{Agent, Robots};

pub use self::file::ExpectationsError;
pub use self::report::{Apart, Breach, Outcome, Status, TestReport};
use crate::audience::{File, gather};
use crate::budget::Budget;
use crate::{Audience, Claim, Proof, Witness};

/// Promises about a robots.txt. `docs/testing.md` describes the format.
///
/// ```
/// use botrules::Robots;
/// use botrules_reason::{Audience, Expectations, Status};
///
/// let expectations = Expectations::parse(
///     r#"
///     version = 1
///
///     [[expect]]
///     everyone = true
///     all-closed = ["/admin/"]
///     "#,
/// )?;
/// let robots = Robots::parse("User-agent: *\nDisallow: /admin/");
/// assert_eq!(expectations.test(&robots, &Audience::everyone()).result, Status::Kept);
/// # Ok::<(), botrules_reason::ExpectationsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Expectations(Vec<Expectation>);

/// One `[[expect]]` table.
#[derive(Clone, Debug, Default)]
struct Expectation {
    name: Option<String>,
    everyone: bool,
    agents: Vec<String>,
    purposes: Vec<Purpose>,
    except_agents: Vec<String>,
    except: Vec<String>,
    promises: Vec<Promise>,
}

#[derive(Clone, Debug)]
struct Promise {
    line: usize,
    is_open: bool,
    /// The URL or pattern as written.
    target: String,
    subject: Subject,
}

#[derive(Clone, Debug)]
enum Subject {
    Path(String),
    Pattern(Claim),
}

/// A crawler that an expectation is about.
struct Member {
    name: String,
    agent: Agent,
    /// Whether the expectation names it, rather than its purpose or everyone.
    is_named: bool,
}

impl Expectations {
    /// Reads an expectations file.
    pub fn parse(toml: &str) -> Result<Self, ExpectationsError> {
        file::parse(toml).map(Expectations)
    }

    /// The crawlers that the file names, as written.
    pub fn agents(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|e| e.agents.iter().chain(&e.except_agents)).map(String::as_str)
    }

    /// Holds `robots` to every promise. `everyone` says who that is, and how names are read.
    pub fn test(&self, robots: &Robots, everyone: &Audience) -> TestReport {
        let (mut file, budget) = (File::new(robots), Budget::new());
        let mut outcomes = Vec::new();
        for expectation in &self.0 {
            outcomes.extend(expectation.test(&mut file, everyone, &budget));
        }
        let result = outcomes.iter().map(|outcome| outcome.status).max().unwrap_or(Status::Kept);
        TestReport { result, expectations: outcomes }
    }
}

impl Expectation {
    fn members(&self, file: &File, everyone: &Audience) -> Vec<Member> {
        let member = |name: &str, is_named| Member {
            name: name.to_owned(),
            agent: everyone.agent(name),
            is_named,
        };
        let by_purpose =
            registry::crawlers().iter().filter(|c| self.purposes.contains(&c.purpose()));
        let all = if self.everyone { everyone.members(&[file]) } else { Vec::new() };
        let members = (self.agents.iter().map(|name| member(name, true)))
            .chain(by_purpose.map(|crawler| member(crawler.token(), false)))
            .chain(all.into_iter().map(|(name, agent)| Member { name, agent, is_named: false }));
        let key = |agent: &Agent| agent.name().to_ascii_lowercase();
        let mut seen: std::collections::HashSet<_> =
            self.except_agents.iter().map(|name| key(&everyone.agent(name))).collect();
        members.filter(|member| seen.insert(key(&member.agent))).collect()
    }

    fn test(&self, file: &mut File, everyone: &Audience, budget: &Budget) -> Vec<Outcome> {
        let members = self.members(file, everyone);
        let apart: Vec<_> = members.iter().map(|member| member.apart(file)).collect();
        let mut classes = gather(members.iter().map(|member| file.class(&member.agent)).zip(0..));
        classes.sort_by_key(|&(class, _)| class);

        // For each promise, each class's proof.
        let mut proofs = vec![Vec::new(); self.promises.len()];
        for (_, places) in &classes {
            let set = file.rule_set(&members[places[0]].agent, budget);
            for (promise, proofs) in self.promises.iter().zip(&mut proofs) {
                proofs.push(match (&promise.subject, set) {
                    (Subject::Pattern(claim), _) => claim.prove_in(set, budget),
                    (Subject::Path(path), Ok(set)) if budget.spend(2_000).is_ok() => {
                        let witness = Witness::new(path.clone(), &set.rules);
                        if witness.decision.is_allowed() == promise.is_open {
                            Proof::Holds
                        } else {
                            Proof::Fails(witness)
                        }
                    }
                    _ => Proof::Undecided,
                });
            }
        }

        let outcome = |(promise, proofs): (&Promise, Vec<Proof>)| {
            // An open URL is open also to a crawler that ignores the file.
            let apart_at = |place: usize| apart[place].filter(|_| !promise.is_open);
            let is_bound = |&place: &usize| {
                members[place].is_named
                    || apart_at(place).is_none_or(|reason| reason == Apart::MAY_IGNORE)
            };
            let mut by_member: Vec<_> = (classes.iter().zip(&proofs))
                .filter(|(_, proof)| **proof != Proof::Holds)
                .flat_map(|((_, places), proof)| {
                    places.iter().copied().filter(is_bound).map(move |place| (place, proof))
                })
                .collect();
            by_member.sort_by_key(|&(place, _)| place);
            let (mut breaches, mut undecided) = (Vec::new(), Vec::new());
            for (place, proof) in by_member {
                match proof {
                    Proof::Fails(witness) => breaches.push((witness, members[place].name.clone())),
                    _ => undecided.push(members[place].name.clone()),
                }
            }
            let breach =
                |(witness, agents): (&Witness, _)| Breach { agents, witness: witness.clone() };
            let set_apart = members
                .iter()
                .enumerate()
                .filter_map(|(place, m)| Some((apart_at(place)?, m.name.clone())));
            self.outcome(
                promise,
                gather(breaches).into_iter().map(breach).collect(),
                undecided,
                gather(set_apart)
                    .into_iter()
                    .map(|(reason, agents)| Apart { reason, agents })
                    .collect(),
            )
        };
        self.promises.iter().zip(proofs).map(outcome).collect()
    }

    fn outcome(
        &self,
        promise: &Promise,
        breaches: Vec<Breach>,
        undecided: Vec<String>,
        apart: Vec<Apart>,
    ) -> Outcome {
        let is_pattern = matches!(promise.subject, Subject::Pattern(_));
        Outcome {
            name: self.name.clone(),
            line: promise.line,
            everyone: self.everyone,
            agents: self.agents.clone(),
            purposes: self.purposes.iter().map(|purpose| purpose.name()).collect(),
            except_agents: self.except_agents.clone(),
            expected: if promise.is_open { "open" } else { "closed" },
            url: (!is_pattern).then(|| promise.target.clone()),
            pattern: is_pattern.then(|| promise.target.clone()),
            except: if is_pattern { self.except.clone() } else { Vec::new() },
            status: match (breaches.is_empty(), undecided.is_empty()) {
                (false, _) => Status::Broken,
                (true, false) => Status::Undecided,
                (true, true) => Status::Kept,
            },
            breaches,
            undecided,
            apart,
        }
    }
}

impl Member {
    /// Why closing a URL in this file may not keep it out.
    fn apart(&self, file: &File) -> Option<&'static str> {
        match self.agent.crawler()?.obeys() {
            Stance::No => Some(Apart::IGNORES_FILE),
            _ if self.agent.ignores_star() && !file.addresses(&self.agent) => {
                Some(Apart::IGNORES_STAR)
            }
            Stance::Partly => Some(Apart::MAY_IGNORE),
            _ => None,
        }
    }
}
