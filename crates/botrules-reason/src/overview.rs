use botrules::Robots;
use botrules::registry::{Crawler, Purpose, Stance};
use serde::Serialize;

use crate::audience::{File, gather};
use crate::budget::Budget;
use crate::{Audience, Claim, Proof, Witness};

botrules::named_enum! {
    /// How much of a site a crawler may fetch, `/robots.txt` aside.
    Openness {
        /// No URL.
        Closed = "closed",
        /// Some URLs.
        PartlyClosed = "partly-closed",
        /// Every URL.
        Open = "open",
        /// The budget of work ran out.
        Undecided = "undecided",
    }
}

/// One crawler's access to a site.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The crawler's name.
    pub agent: String,
    /// Its purpose, if the registry knows it.
    pub purpose: Option<Purpose>,
    /// What the file lets it fetch.
    pub access: Openness,
    /// An allowed URL, if there is one.
    pub open: Option<Witness>,
    /// A disallowed URL, if there is one.
    pub closed: Option<Witness>,
    /// Whether `User-agent: *` does not apply to it.
    pub ignores_star: bool,
    /// Whether its operator says that it obeys.
    pub obeys: Stance,
    #[serde(skip)]
    is_closed_by_default: bool,
}

botrules::named_enum! {
    /// How much of a site a crawler may fetch, as an owner would put it.
    Reach {
        /// Every URL.
        All = "all",
        /// The site, except for some closed paths.
        Most = "most",
        /// Only some paths, which are exceptions to a ban of the whole site.
        Little = "little",
        /// No URL.
        Nothing = "nothing",
        /// The proof gave up.
        Unknown = "unknown",
    }
}

impl Standing {
    /// How much of the site it may fetch.
    #[doc(hidden)]
    pub fn reach(&self) -> Reach {
        match self.access {
            Openness::Open => Reach::All,
            Openness::PartlyClosed if self.is_closed_by_default => Reach::Little,
            Openness::PartlyClosed => Reach::Most,
            Openness::Closed => Reach::Nothing,
            _ => Reach::Unknown,
        }
    }
}

/// Proves for each crawler whether the site is open, partly closed or closed.
pub fn overview(robots: &Robots, audience: &Audience) -> Vec<Standing> {
    let (mut file, budget) = (File::new(robots), Budget::new());
    let members = audience.members(&[&file]).into_iter().enumerate();
    let mut standings = Vec::new();
    for (_, members) in gather(members.map(|member| (file.class(&member.1.1), member))) {
        let set = file.rule_set(&members[0].1.1, &budget);
        let [all_open, all_closed] = [true, false].map(|is_open| {
            set.as_ref()
                .map_or(Proof::Undecided, |set| Claim::whole_site(is_open).prove_in(set, &budget))
        });
        let access = match (&all_open, &all_closed) {
            (Proof::Holds, _) => Openness::Open,
            (_, Proof::Holds) => Openness::Closed,
            (Proof::Fails(_), Proof::Fails(_)) => Openness::PartlyClosed,
            _ => Openness::Undecided,
        };
        let is_closed_by_default = set.is_ok_and(|set| is_closed_by_default(&set.rules));
        let [closed, open] = [all_open, all_closed].map(|proof| match proof {
            Proof::Fails(witness) => Some(witness),
            _ => None,
        });
        standings.extend(members.into_iter().map(|(place, (name, agent))| {
            let crawler = agent.crawler();
            let standing = Standing {
                agent: name,
                purpose: crawler.map(Crawler::purpose),
                access,
                open: open.clone(),
                closed: closed.clone(),
                ignores_star: agent.ignores_star(),
                obeys: crawler.map_or(Stance::Unknown, Crawler::obeys),
                is_closed_by_default,
            };
            (place, standing)
        }));
    }
    standings.sort_by_cached_key(|&(place, _)| place);
    standings.into_iter().map(|(_, standing)| standing).collect()
}

/// Whether a page that no narrower rule is about is closed, as by `Disallow: /`.
pub fn is_closed_by_default(rules: &botrules::Rules) -> bool {
    let verdict = rules.check_path("/~~");
    !verdict.is_allowed()
        && verdict.rule().is_some_and(|rule| botrules::engine::is_blanket(rule.pattern()))
}
