//! An origin of the owner's, with its rules.

use botrules::access::{AgentRuling, Outcome, Policy};
use botrules::registry::{self, Crawler, Purpose, Stance};
use botrules::{Agent, Origin, Robots, Rules};
use botrules_fetch::{Fetched, Fetcher};
use indexmap::IndexSet;
use url::Url;

use super::AuditOptions;
use crate::polite::{DELAY_LIMIT, OWN_TOKEN, Pace};
use crate::role::Role;
use crate::{Error, SiteFinding, path_of, serving, web_url};

/// What one file says to the chosen crawler, and to those that fetch media and make link previews.
pub(super) struct CrawlerRules {
    pub rules: Rules,
    agent: Agent,
    /// The same operator's crawlers for images and for videos, if it has them.
    images: Option<(Agent, Rules)>,
    videos: Option<(Agent, Rules)>,
    previews: Vec<(Agent, Rules)>,
}

impl CrawlerRules {
    pub fn new(robots: &Robots, agent: &Agent) -> Self {
        let with_rules = |crawler: &'static Crawler| {
            let agent = Agent::from(crawler);
            let rules = robots.rules_for(&agent);
            (agent, rules)
        };
        let sibling = |kind| registry::find(&format!("{}-{kind}", agent.name())).map(with_rules);
        let previews = registry::crawlers()
            .iter()
            .filter(|c| c.purpose() == Purpose::Preview && c.obeys() != Stance::No);
        CrawlerRules {
            rules: robots.rules_for(agent),
            agent: agent.clone(),
            images: sibling("Image"),
            videos: sibling("Video"),
            previews: previews.map(with_rules).collect(),
        }
    }

    /// The crawlers that need a URL in this role, and to which `path` is closed.
    pub fn shut_out(&self, path: &str, role: Role) -> impl Iterator<Item = (&Agent, &Rules)> {
        let others = match role {
            Role::Image | Role::DescribedImage | Role::ListedImage => self.images.as_slice(),
            Role::Media | Role::ListedVideo => self.videos.as_slice(),
            Role::Preview => &self.previews,
            _ => &[],
        };
        // These are no part of a page, so only the crawler that fetches them counts.
        let is_apart = matches!(
            role,
            Role::DescribedImage | Role::ListedImage | Role::ListedVideo | Role::Preview
        );
        let own = (!is_apart || others.is_empty()).then_some((&self.agent, &self.rules));
        let all = own.into_iter().chain(others.iter().map(|(agent, rules)| (agent, rules)));
        all.filter(move |(_, rules)| !rules.check_path(path).is_allowed())
    }

    /// The rules that close `path` in this role, and for a preview image the crawlers they are for.
    pub fn closes(&self, path: &str, role: Role) -> Option<(&Rules, Vec<String>)> {
        let (_, rules) = self.shut_out(path, role).next()?;
        let named = (role == Role::Preview).then(|| self.shut_out(path, role));
        Some((rules, named.into_iter().flatten().map(|(it, _)| it.name().to_owned()).collect()))
    }
}

pub(super) struct Site {
    pub origin: Origin,
    /// The origin with a slash, as its URLs start.
    pub root: Url,
    pub judge: CrawlerRules,
    /// What the live file says to this program.
    pub own_rules: Rules,
    /// What the chosen crawler may request: nothing while robots.txt is unreachable.
    pub ruling: AgentRuling,
    pub pace: Pace,
    /// The answer for the live robots.txt.
    pub fetched: Fetched,
}

impl Site {
    /// Fetches the files of the origin of `start` and of the further ones.
    pub async fn open_all(
        fetcher: &Fetcher,
        start: &Url,
        options: &AuditOptions,
        findings: &mut Vec<SiteFinding>,
    ) -> Result<Vec<Site>, Error> {
        let first =
            Origin::of(start.as_str()).map_err(|_| Error::Url { url: start.to_string() })?;
        let mut sites = Vec::new();
        for origin in IndexSet::<_>::from_iter([&first].into_iter().chain(&options.origins)) {
            let root = web_url(None, &origin.to_string())
                .ok_or_else(|| Error::Url { url: origin.to_string() })?;
            let fetched = crate::fetch_robots_txt(fetcher, origin).await?;
            if sites.is_empty() && matches!(fetched.outcome(), Outcome::SiteDown) {
                // It may be only the file that hangs, which is a finding.
                let page = fetcher.get(start.as_str(), |_| 0).await;
                page.map_err(|failure| Error::Down {
                    origin: origin.to_string(),
                    cause: failure.to_string(),
                })?;
            }
            let draft = options.draft.as_deref().filter(|_| sites.is_empty());
            let bytes = draft.or(fetched.body());
            findings.extend(serving::findings(&fetched));
            findings.extend(bytes.iter().flat_map(|bytes| serving::lint(bytes, origin)));

            let judge =
                CrawlerRules::new(&Robots::parse(bytes.unwrap_or_default()), &options.agent);
            // The live file says what the server can bear, whatever a draft or a named group does.
            let live = Robots::parse(fetched.body().unwrap_or_default());
            let delays =
                [&options.agent, &Agent::token(OWN_TOKEN)].map(|a| live.rules_for(a).crawl_delay());
            let asked = delays.into_iter().chain([judge.rules.crawl_delay()]).flatten().max();
            let delay =
                options.delay.or(asked.map(|delay| delay.min(DELAY_LIMIT))).unwrap_or_default();
            let ruling = match draft {
                Some(_) => judge.rules.clone().into(),
                None => Policy::new(options.agent.dialect())
                    .first_ruling(fetched.outcome())
                    .resolved_by(|_| judge.rules.clone()),
            };
            sites.push(Site {
                origin: origin.clone(),
                root,
                judge,
                own_rules: live.rules_for(&Agent::token(OWN_TOKEN)),
                ruling,
                pace: Pace::new(delay),
                fetched,
            });
        }
        Ok(sites)
    }

    /// Which of `sites` has `url`.
    pub fn number_of(sites: &[Site], url: &str) -> Option<usize> {
        sites.iter().position(|site| url.starts_with(site.root.as_str()))
    }

    /// Whether the file, or the draft, allows `url` to the chosen crawler.
    pub fn is_open(&self, url: &Url) -> bool {
        self.judge.rules.check_path(path_of(url)).is_allowed()
    }

    /// The folders that the file's rules name outright. Nothing is guessed, and no query is sent.
    pub fn named_paths(&self) -> impl Iterator<Item = Url> {
        let rules = self.judge.rules.robots().groups().flat_map(|group| group.rules());
        rules.filter_map(|rule| {
            let path = str::from_utf8(rule.pattern()).ok()?.trim_end_matches(['*', '$']);
            let is_folder =
                path.starts_with('/') && path != "/" && !path.contains(['*', '?', '\\']);
            let is_file = path.rsplit('/').next()?.trim_start_matches('.').contains('.');
            web_url(None, &format!("{}{path}", self.origin)).filter(|_| is_folder && !is_file)
        })
    }
}
