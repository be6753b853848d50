//! One site's row.

use botrules::{Agent, named_enum};
use botrules_reason::Openness;
use serde::{Serialize, Serializer};

use crate::profile::{Profile, Standing};
use crate::signals::Statement;

named_enum! {
    /// How the fetch of a site's robots.txt ended.
    Outcome {
        /// With a file.
        File = "file",
        /// Without one, so all is open: a 4xx status, or too many redirects.
        Unavailable = "unavailable",
        /// With 429, 5xx or a body that cannot be read, which leaves open what the rules are.
        Unreachable = "unreachable",
        /// With a redirect whose target, or a revisit whose original, is in none of the archives.
        Unresolved = "unresolved",
    }
}

/// What one site allows.
#[derive(Clone, Debug)]
pub struct Site<'a> {
    pub(crate) name: String,
    pub(crate) outcome: Outcome,
    pub(crate) status: Option<u16>,
    pub(crate) final_url: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) profile: Option<Profile>,
    pub(crate) agents: &'a [Agent],
}

impl Site<'_> {
    /// The origin, or the path of a file in a folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The HTTP status of its last answer; `None` for a file in a folder.
    pub fn status(&self) -> Option<u16> {
        self.status
    }

    /// How its fetch ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Each crawler with its access, and whether the file names it. None where the rules are unknown.
    pub fn standings(&self) -> impl Iterator<Item = (&Agent, Openness, bool)> {
        let agents = if self.is_known() { self.agents } else { &[] };
        agents.iter().enumerate().map(|(place, agent)| {
            let standing = self.profile.as_ref().and_then(|it| it.standings.get(place).copied());
            let access = standing.map_or(Openness::Open, Standing::access);
            (agent, access, standing.is_some_and(Standing::is_named))
        })
    }

    /// The headings of [`cells`](Self::cells), in a survey about `agents`.
    #[doc(hidden)]
    pub fn columns(agents: &[Agent]) -> impl Iterator<Item = &str> {
        let own = "site outcome status final_url date bytes truncated form directives finding_codes named";
        own.split(' ').chain(agents.iter().map(Agent::name))
    }

    /// The row of a table, with each crawler's access in a column of its own.
    #[doc(hidden)]
    pub fn cells(&self) -> impl Iterator<Item = String> {
        fn text(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let row = self.row();
        let own = [
            row.site.to_owned(),
            row.outcome.to_owned(),
            text(row.status),
            text(row.final_url),
            text(row.date),
            text(row.bytes),
            text(row.truncated),
            text(row.form),
            row.directives.join(" "),
            row.finding_codes.join(" "),
            row.named.unwrap_or_default().join(" "),
        ];
        let accesses = self.standings().map(|(_, access, _)| access.name());
        let accesses = accesses.chain(std::iter::repeat("unknown")).take(self.agents.len());
        own.into_iter().chain(accesses.map(String::from))
    }

    pub(crate) fn is_known(&self) -> bool {
        matches!(self.outcome, Outcome::File | Outcome::Unavailable)
    }

    fn row(&self) -> Row<'_> {
        let profile = self.profile.as_ref();
        let those = |wanted: &dyn Fn(Openness, bool) -> bool| {
            let those = self.standings().filter(|&(_, access, is_named)| wanted(access, is_named));
            self.is_known().then(|| those.map(|(agent, ..)| agent.name()).collect())
        };
        Row {
            site: &self.name,
            outcome: self.outcome.name(),
            status: self.status,
            final_url: self.final_url.as_deref(),
            date: self.date.as_deref(),
            bytes: profile.map(|it| it.size),
            truncated: profile.map(|it| it.is_truncated),
            form: profile.map(|it| &*it.form),
            directives: profile.iter().flat_map(|it| &it.directives).map(|it| &**it).collect(),
            finding_codes: profile.iter().flat_map(|it| &it.findings).map(|it| &**it).collect(),
            signals: self
                .is_known()
                .then(|| profile.iter().flat_map(|it| it.statements()).collect()),
            named: those(&|_, is_named| is_named),
            closed: those(&|access, _| access == Openness::Closed),
            partly_closed: those(&|access, _| access == Openness::PartlyClosed),
            undecided: those(&|access, _| access == Openness::Undecided),
        }
    }
}

#[derive(Serialize)]
struct Row<'a> {
    site: &'a str,
    outcome: &'a str,
    status: Option<u16>,
    final_url: Option<&'a str>,
    date: Option<&'a str>,
    bytes: Option<usize>,
    truncated: Option<bool>,
    form: Option<&'a str>,
    directives: Vec<&'a str>,
    finding_codes: Vec<&'a str>,
    signals: Option<Vec<Statement>>,
    named: Option<Vec<&'a str>>,
    closed: Option<Vec<&'a str>>,
    partly_closed: Option<Vec<&'a str>>,
    undecided: Option<Vec<&'a str>>,
}

/// With the crawlers in lists by their access; those in none have an open site.
impl Serialize for Site<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.row().serialize(serializer)
    }
}
