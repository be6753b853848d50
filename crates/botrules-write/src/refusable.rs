//! Which names a web server can refuse without locking people out.
//!
//! A robots.txt may name anything, since only crawlers read it. A server's rule meets every
//! visitor, and the browsers inside apps carry brands such as `Pinterest` in their User-Agent.

use botrules::registry::{self, Crawler};
use botrules::{Agent, Robots, engine};
use botrules_reason::{ANY_OTHER, Audience, Openness, overview};
use indexmap::IndexSet;

const NAME_LIMIT: usize = 100;
/// So many names are listed in a remark.
const SHOWN: usize = 20;

/// Brands that files use for a crawler, each with the tokens that those crawlers really send.
const BRANDS: [(&str, &[&str]); 11] = [
    ("Baidu", &["Baiduspider"]),
    ("Bing", &["bingbot"]),
    ("Discord", &["Discordbot"]),
    ("DuckDuckGo", &["DuckDuckBot", "DuckAssistBot"]),
    ("LinkedIn", &["LinkedInBot"]),
    ("Naver", &["Yeti"]),
    ("Petal", &["PetalBot"]),
    ("Pinterest", &["Pinterestbot"]),
    ("Qwant", &["Qwantbot"]),
    ("Slack", &["Slackbot-LinkExpanding"]),
    ("Twitter", &["Twitterbot"]),
];

/// Apps, browsers, makers of devices and plain words, besides the crawlers' operators.
const SENT_BY_PEOPLE: &str = "alipay asus baiduboxapp bot brave cfnetwork crawler cubot dalvik darwin \
    ddg ecosia electron fb4a fb_iab fban fbav flipboard gsa honor htc infinix instagram kakaotalk kindle \
    kinza lenovo liebaofast line maxthon micromessenger moto motorola musical_ly nexus nokia oneplus oppo \
    outlook pixel qq quark realme reddit redmi robot samsung signal silk skype snapchat sogou sony teams \
    tecno viber vivaldi vivo wechat weibo whale whatsapp xiaomi zte";

/// How the names of browsers and apps end, as in `MQQBrowser`, `LinkedInApp` and `FxiOS`.
const ENDINGS_OF_APPS: [&str; 7] =
    ["android", "app", "browser", "electron", "ios", "mobile", "sapphire"];

/// What only a program has in its name.
const SIGNS_OF_CRAWLERS: [&str; 8] =
    ["agent", "bot", "crawl", "extended", "fetch", "preview", "scrap", "spider"];

/// The names to which a file closes the whole site, sorted by what a server can do about them.
#[derive(Default)]
pub(crate) struct Names {
    pub refused: IndexSet<String>,
    /// Those that are refused in place of a brand.
    for_brands: IndexSet<String>,
    pub left_out: IndexSet<String>,
    /// Tokens such as Google-Extended, which exist only in robots.txt.
    pub never_sent: IndexSet<String>,
    /// Those that are refused, though nothing shows that they are crawlers.
    doubtful: IndexSet<String>,
}

impl Names {
    pub fn in_file(robots: &Robots) -> Self {
        let standings = overview(robots, &Audience::everyone());
        let has_standing =
            |name: &str| standings.iter().any(|it| it.agent.eq_ignore_ascii_case(name));
        let mut names = Names::default();
        let closed =
            standings.iter().filter(|it| it.access == Openness::Closed && it.agent != ANY_OTHER);
        for name in closed.map(|standing| &standing.agent).filter(|name| is_inert(name)) {
            let agent = Agent::named(name);
            if agent.crawler().is_some_and(|crawler| !crawler.sends_token()) {
                names.never_sent.insert(name.clone());
                continue;
            } else if !is_sent_by_people(&agent) {
                if agent.crawler().is_none() && !looks_like_crawler(name) {
                    names.doubtful.insert(name.clone());
                }
                // An alias with a group of its own has a standing of its own.
                let aliases = agent.under_aliases().filter(|it| !has_standing(it.first_token()));
                let aliases = Vec::from_iter(aliases.map(|it| it.first_token().to_owned()));
                names.refused.extend([agent.first_token().to_owned()].into_iter().chain(aliases));
                continue;
            }
            names.left_out.insert(name.clone());
            let meant = BRANDS.iter().filter(|(brand, _)| brand.eq_ignore_ascii_case(name));
            let meant = meant.flat_map(|(_, tokens)| *tokens).map(|token| Agent::named(token));
            // A crawler's own group is the owner's word on it.
            for agent in meant.filter(|it| robots.rules_for(it).token() != Some(it.name())) {
                names
                    .for_brands
                    .extend(agent.crawler().into_iter().flat_map(Crawler::names).map(String::from));
            }
        }
        names.for_brands.retain(|name| !names.refused.contains(name));
        names.refused.extend(names.for_brands.iter().cloned());
        names
    }

    /// Where the rules differ from the file, as sentences.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let remarks = [
            ("Left out, since people's browsers and apps may send these names too", &self.left_out),
            ("Refused in their place; name these in robots.txt too", &self.for_brands),
            (
                "Refused, but unknown; check that no browser or app of your visitors sends these",
                &self.doubtful,
            ),
        ];
        remarks.into_iter().filter(|(_, names)| !names.is_empty()).map(|(text, names)| {
            let shown = Vec::from_iter(names.iter().take(SHOWN).map(String::as_str)).join(", ");
            format!("{text}: {shown}{}", if names.len() > SHOWN { " and more" } else { "" })
        })
    }
}

/// Only these characters mean nothing special in every server's syntax.
fn is_inert(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " -_.!".contains(c);
    (3..=NAME_LIMIT).contains(&name.len()) && name.chars().all(is_plain)
}

fn looks_like_crawler(name: &str) -> bool {
    SIGNS_OF_CRAWLERS.iter().any(|sign| name.to_ascii_lowercase().contains(sign))
}

/// Whether `name` ends as an app's does, or is a brand with an addition, such as `PetalSearch`.
fn looks_like_app(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let mut brands = BRANDS.iter().map(|(brand, _)| *brand).chain(["Yandex", "WhatsApp"]);
    let is_brand_s = |brand: &str| {
        let addition = name.strip_prefix(&brand.to_ascii_lowercase());
        addition.is_some_and(|it| ["search", "web"].contains(&it))
    };
    !looks_like_crawler(&name)
        && (ENDINGS_OF_APPS.iter().any(|ending| name.ends_with(ending)) || brands.any(is_brand_s))
}

fn is_sent_by_people(agent: &Agent) -> bool {
    let name = agent.first_token();
    let is_brand_of = |crawler: &Crawler| {
        let start = crawler.token().get(..name.len());
        crawler.operator().eq_ignore_ascii_case(name)
            || start.is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    SENT_BY_PEOPLE.split(' ').any(|word| word.eq_ignore_ascii_case(name))
        || match agent.crawler() {
            Some(crawler) => crawler.is_ordinary_word(),
            None => {
                engine::is_browser_word(name)
                    || looks_like_app(name)
                    || registry::all().any(is_brand_of)
            }
        }
}
