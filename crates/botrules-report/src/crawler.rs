use botrules::registry::Crawler;
use serde::Serialize;

/// A registry entry. [`Crawler`] documents each fact.
#[derive(Clone, Debug, Serialize)]
pub struct CrawlerFacts {
    token: &'static str,
    aliases: &'static [&'static str],
    operator: &'static str,
    purpose: &'static str,
    description: &'static str,
    fallbacks: &'static [&'static str],
    ignores_star: bool,
    obeys: &'static str,
    crawl_delay: &'static str,
    dialect: String,
    sends_token: bool,
    reverse_dns: &'static [&'static str],
    address_lists: &'static [&'static str],
    page: Option<&'static str>,
    confirmed: bool,
    unconfirmed_facts: &'static [&'static str],
    checked: &'static str,
    community_listed: bool,
    retired: bool,
}

impl CrawlerFacts {
    /// The facts as a row of a table: each key of the JSON form with its value as text.
    pub fn cells(&self) -> [(&'static str, String); 19] {
        [
            ("token", self.token.into()),
            ("aliases", self.aliases.join(" ")),
            ("operator", self.operator.into()),
            ("purpose", self.purpose.into()),
            ("description", self.description.into()),
            ("fallbacks", self.fallbacks.join(" ")),
            ("ignores_star", self.ignores_star.to_string()),
            ("obeys", self.obeys.into()),
            ("crawl_delay", self.crawl_delay.into()),
            ("dialect", self.dialect.clone()),
            ("sends_token", self.sends_token.to_string()),
            ("reverse_dns", self.reverse_dns.join(" ")),
            ("address_lists", self.address_lists.join(" ")),
            ("page", self.page.unwrap_or_default().into()),
            ("confirmed", self.confirmed.to_string()),
            ("unconfirmed_facts", self.unconfirmed_facts.join(" ")),
            ("checked", self.checked.into()),
            ("community_listed", self.community_listed.to_string()),
            ("retired", self.retired.to_string()),
        ]
    }
}

impl From<&Crawler> for CrawlerFacts {
    fn from(crawler: &Crawler) -> Self {
        CrawlerFacts {
            token: crawler.token(),
            aliases: crawler.aliases(),
            operator: crawler.operator(),
            purpose: crawler.purpose().name(),
            description: crawler.description(),
            fallbacks: crawler.fallbacks(),
            ignores_star: crawler.ignores_star(),
            obeys: crawler.obeys().name(),
            crawl_delay: crawler.crawl_delay().name(),
            dialect: crawler.dialect().to_string(),
            sends_token: crawler.sends_token(),
            reverse_dns: crawler.reverse_dns(),
            address_lists: crawler.address_lists(),
            page: crawler.page(),
            confirmed: crawler.is_confirmed(),
            unconfirmed_facts: crawler.unconfirmed_facts(),
            checked: crawler.checked(),
            community_listed: crawler.is_community_listed(),
            retired: crawler.is_retired(),
        }
    }
}
