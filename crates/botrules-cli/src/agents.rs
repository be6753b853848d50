//! The flags that choose crawlers.

use botrules::registry::{self, Crawler, Purpose, Stance};
use botrules::{Agent, Dialect};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::output;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Crawlers")]
pub struct Args {
    /// A crawler, by name or whole User-Agent header (repeats)
    #[arg(short, long = "agent", value_name = "AGENT", value_parser = not_blank)]
    agents: Vec<String>,

    /// Every known crawler with this purpose (repeats)
    #[arg(long = "purpose", value_name = "PURPOSE", value_parser = purpose_parser(), ignore_case = true)]
    purposes: Vec<Purpose>,

    /// Every known crawler
    #[arg(long)]
    all_agents: bool,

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

/// An agent, with what the user called it.
pub struct Chosen {
    pub given: String,
    pub agent: Agent,
}

pub fn purpose_parser() -> impl TypedValueParser<Value = Purpose> {
    PossibleValuesParser::new(Purpose::ALL.iter().map(|purpose| purpose.name()))
        .try_map(|name| Purpose::from_name(&name.to_lowercase()).ok_or("unknown purpose"))
}

fn not_blank(agent: &str) -> Result<String, &'static str> {
    if agent.trim().is_empty() { Err("an agent needs a name") } else { Ok(agent.to_owned()) }
}

impl Args {
    /// The agents given by name and then those from the registry; none if no flag chose any.
    pub fn chosen(&self) -> Vec<Chosen> {
        let mut chosen: Vec<_> = self.agents.iter().map(|given| self.choose(given)).collect();
        if !self.bare_token {
            chosen.iter().for_each(warn_of_typo);
        }
        for crawler in registry::crawlers() {
            let is_wanted = self.all_agents || self.purposes.contains(&crawler.purpose());
            if is_wanted
                && !chosen.iter().any(|c| c.agent.name().eq_ignore_ascii_case(crawler.token()))
            {
                chosen.push(self.choose(crawler.token()));
            }
        }
        chosen
    }

    pub fn choose(&self, given: &str) -> Chosen {
        let agent = if self.bare_token { Agent::token(given) } else { Agent::new(given) };
        let dialect = self.dialect().unwrap_or(agent.dialect());
        Chosen { given: given.to_owned(), agent: agent.with_dialect(dialect) }
    }

    pub fn dialect(&self) -> Option<Dialect> {
        match self.dialect {
            DialectChoice::Auto => None,
            DialectChoice::Google => Some(Dialect::Google),
            DialectChoice::Rfc9309 => Some(Dialect::Rfc9309),
        }
    }
}

fn warn_of_typo(Chosen { agent, .. }: &Chosen) {
    let name = agent.name().to_lowercase();
    let distance = |c: &&Crawler| strsim::damerau_levenshtein(&name, &c.token().to_lowercase());
    let nearest = registry::crawlers().iter().min_by_key(distance);
    if let Some(crawler) = nearest.filter(|c| (1..=name.len() / 6).contains(&distance(c)))
        && agent.crawler().is_none()
    {
        output::warning(format_args!(
            "`{}` is no known crawler; did you mean {}?",
            agent.name(),
            crawler.token()
        ));
    }
    if agent.name().contains(',') {
        output::warning(format_args!(
            "`{}` is read as one name; repeat -a for several crawlers",
            agent.name()
        ));
    }
}

/// Says which of `crawlers` may not keep to a "disallow".
pub fn note_disobedient<'a>(crawlers: impl Iterator<Item = &'a Crawler>) {
    let doubtful =
        crawlers.filter(|crawler| matches!(crawler.obeys(), Stance::No | Stance::Partly));
    let names: Vec<_> = doubtful.map(Crawler::token).collect();
    if !names.is_empty() {
        output::note(format_args!(
            "{} may ignore robots.txt; see `botrules crawlers`",
            names.join(", ")
        ));
    }
}
