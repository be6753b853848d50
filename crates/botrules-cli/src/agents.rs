//! The flags that choose crawlers.

use botrules::engine::Named;
use botrules::registry::{self, Crawler, Purpose};
use botrules::{Agent, Dialect, Robots};
use botrules_lint::similar_crawlers;
use botrules_reason::{ANY_OTHER, Audience};
use botrules_report::Text;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::language::{say, word};
use crate::{crawlers, output};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Crawlers")]
pub struct Args {
    #[command(flatten)]
    choice: Choice,

    #[command(flatten)]
    pub reading: Reading,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Crawlers")]
pub struct Choice {
    /// A crawler, by name or whole User-Agent header (repeats)
    #[arg(short, long = "agent", value_name = "AGENT", value_parser = has_name)]
    agents: Vec<String>,

    /// Every known crawler with this purpose (repeats)
    #[arg(long = "purpose", value_name = "PURPOSE", value_parser = named::<Purpose>(), ignore_case = true)]
    purposes: Vec<Purpose>,

    /// Every known crawler
    #[arg(long)]
    all_agents: bool,
    /// Let --purpose and --all-agents take in the community-listed names too
    #[arg(long)]
    community: bool,
}

// How crawlers read a file, whoever they are.
#[derive(clap::Args)]
#[group(skip)]
pub struct Reading {
    /// Whose reading of the file counts
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    dialect: DialectChoice,

    /// Take each agent as exactly that token, without fallbacks
    #[arg(long)]
    bare_token: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum DialectChoice {
    /// `google` for Google's crawlers, `rfc9309` for all others
    #[default]
    Auto,
    /// As Google's parser reads it
    Google,
    /// As the standard says
    Rfc9309,
}

/// Parses the name of a purpose, a preset or the like.
pub fn named<T: Named>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::variants().map(|(name, _)| name)).try_map(|given| {
        let found = T::variants().find(|(name, _)| name.eq_ignore_ascii_case(&given));
        found.map(|(_, variant)| variant).ok_or("unknown name")
    })
}

pub fn has_name(agent: &str) -> Result<String, &'static str> {
    match Agent::new(agent).name() {
        "" => Err("an agent needs a name, such as Googlebot"),
        _ => Ok(agent.to_owned()),
    }
}

impl Choice {
    fn is_bulk(&self) -> bool {
        self.all_agents || !self.purposes.is_empty()
    }

    /// The agents as given, and then those from the registry; none if no flag chose any.
    pub fn names(&self) -> Vec<String> {
        let given: Vec<_> = self.agents.iter().map(|name| Agent::new(name)).collect();
        let chosen = registry::selectable(self.community).filter(|crawler| {
            (self.all_agents || crawler.serves(&self.purposes))
                && !given
                    .iter()
                    .any(|agent| agent.first_token().eq_ignore_ascii_case(crawler.token()))
        });
        self.agents
            .iter()
            .cloned()
            .chain(chosen.map(|crawler| crawler.token().to_owned()))
            .collect()
    }
}

impl Args {
    /// As [`Choice::names`], with a warning for each name that is probably a mistake.
    pub fn names(&self, files: &[&Robots]) -> Vec<String> {
        self.reading.warn_of_unknown(self.choice.agents.iter().map(String::as_str), files);
        self.choice.names()
    }

    /// Every known crawler, and then any other.
    pub fn everyone_known(&self) -> Vec<String> {
        let known = registry::selectable(self.choice.community).map(Crawler::token);
        known.chain([ANY_OTHER]).map(String::from).collect()
    }

    /// The crawlers whose verdicts are wanted, each with the name that it was given by.
    ///
    /// A crawler from --purpose or --all-agents is also listed under each alias that `file` names,
    /// or under all its aliases if there is no file. One from -a only gets a note about them.
    pub fn members(&self, names: Vec<String>, file: Option<&Robots>) -> Vec<(String, Agent)> {
        // Without any flag, the default crawler counts as one that was given.
        let given = self.choice.agents.len().max(usize::from(!self.choice.is_bulk()));
        let count = names.len();
        let audience = self.reading.apply(Audience::of(names));
        let mut members = audience.members_in(file.as_slice());
        if file.is_none() {
            let aliases = members[given..].iter().flat_map(|(_, agent)| agent.under_aliases());
            let aliases = Vec::from_iter(aliases.map(|it| (it.first_token().to_owned(), it)));
            members.extend(aliases);
        }
        for (alias, agent) in members.split_off(count) {
            if members[..given].iter().any(|(_, it)| it.crawler() == agent.crawler()) {
                output::note(say!("cli-agent.alias", name = agent.name(), alias));
            } else {
                members.push((alias, agent));
            }
        }
        members
    }

    /// The chosen crawlers, or everyone if no flag chose any.
    pub fn audience(&self, files: &[&Robots]) -> Audience {
        match self.names(files) {
            names
                if names.is_empty() || self.choice.all_agents && self.choice.agents.is_empty() =>
            {
                self.reading.everyone().community(self.choice.community)
            }
            names => self.reading.apply(Audience::of(names)),
        }
    }
}

impl Reading {
    pub fn everyone(&self) -> Audience {
        self.apply(Audience::everyone())
    }

    fn apply(&self, audience: Audience) -> Audience {
        audience.bare_tokens(self.bare_token).dialect(match self.dialect {
            DialectChoice::Auto => None,
            DialectChoice::Google => Some(Dialect::Google),
            DialectChoice::Rfc9309 => Some(Dialect::Rfc9309),
        })
    }

    /// Warns of names that neither the registry nor a file has, where a known one is likely meant.
    pub fn warn_of_unknown<'a>(&self, given: impl Iterator<Item = &'a str>, files: &[&Robots]) {
        let mut seen = std::collections::HashSet::new();
        for agent in given.filter(|name| !self.bare_token && seen.insert(*name)).map(Agent::new) {
            let name = agent.name();
            let is_named = |robots: &&Robots| robots.rules_for(&agent).token() == Some(name);
            if let Some(crawler) = agent.crawler().filter(|crawler| crawler.is_retired()) {
                let description = crawlers::description(crawler);
                output::warning(say!("cli-agent.retired", name, description));
            }
            // `OpenAI` is on the community's list, but whoever types it means OpenAI's crawlers.
            let is_known = agent.crawler().is_some_and(|crawler| !crawler.is_ordinary_word());
            if is_known || name == ANY_OTHER {
                continue;
            }
            let likely: Vec<_> = similar_crawlers(name).into_iter().map(Crawler::token).collect();
            let warning = if name.contains(',') {
                say!("cli-agent.comma", name)
            } else if Purpose::from_name(&name.to_lowercase()).is_some() {
                say!("cli-agent.purpose", name)
            } else if !likely.is_empty() {
                let likely = Text::joined(likely.into_iter().take(3), word!("cli-or"));
                say!("cli-agent.misspelt", name, likely)
            } else {
                continue;
            };
            if !files.iter().any(is_named) {
                output::warning(warning);
            }
        }
    }
}

/// Says which of `crawlers` may fetch a URL although it is disallowed.
pub fn note_disobedient<'a>(crawlers: impl Iterator<Item = &'a Crawler>) {
    let doubtful = crawlers.filter(|crawler| crawler.may_ignore_robots_txt());
    let tokens: Vec<_> = doubtful.map(Crawler::token).collect();
    if !tokens.is_empty() {
        output::note(say!("cli-agent.may-ignore", crawlers = Text::crawlers(tokens, 20)));
    }
}
