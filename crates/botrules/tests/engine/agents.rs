//! Agents and the registry.

use botrules::{Agent, Dialect, registry};

#[test]
fn names_and_headers() {
    for (header, name) in [
        (" googlebot ", "Googlebot"),
        ("Googlebot-Image/1.0", "Googlebot-Image"),
        (
            "Mozilla/5.0 (iPhone) Safari/604.1 (compatible; AdsBot-Google-Mobile; +http://www.google.com/mobile/adsbot.html)",
            "AdsBot-Google-Mobile",
        ),
        ("Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/)", "Slurp"),
        ("Mozilla/5.0 (compatible; Baiduspider-render/2.0)", "Baiduspider"),
        ("Screaming Frog SEO Spider/19.0", "Screaming Frog SEO Spider"),
        ("TelegramBot (like TwitterBot)", "TelegramBot"),
        ("Feedspot/1.0 (+https://example.com/gptbot; like FeedFetcher-Google)", "Feedspot"),
        ("Googlebot-Unheard-Of/1.0", "Googlebot-Unheard-Of"),
        ("Slackbot-LinkExpanding 1.0", "Slackbot-LinkExpanding"),
        ("Mozilla/5.0 (Windows NT 6.1) Gecko/20100101 Firefox/38.0 (MyBot 1.1)", "MyBot"),
        ("MyBot 1.0 (compatible with Googlebot)", "MyBot"),
        ("MyBot/1.0 (based on CCBot) Googlebot", "MyBot"),
        ("Phone/2.0 (compatible; Googlebot/2.1)", "Googlebot"),
        ("MyBot 1.0", "MyBot"),
        ("Googlebot,GPTBot", "Googlebot,GPTBot"),
        ("My Bot", "My Bot"),
        ("Googlebot Images", "Googlebot Images"),
        ("MyBot/1.0 (+https://example.com/bot; bingbot@example.com)", "MyBot"),
        ("Mozilla/5.0 (compatible; MyBot/1.0)", "MyBot"),
        ("Mozilla/5.0 (compatible; MyBot; +https://example.com/)", "MyBot"),
        (
            "Mozilla/5.0 (X11; Linux) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36 MyBot/2",
            "MyBot",
        ),
        ("Mozilla/5.0 (X11; Linux; rv:120.0) Gecko/20100101 Firefox/120.0", "Mozilla"),
    ] {
        assert_eq!(Agent::new(header).name(), name, "{header}");
    }
}

#[test]
fn an_alias_is_tried_before_the_token() {
    assert!(
        Agent::new("baiduspider-render/2.0").tokens().eq(["Baiduspider-render", "Baiduspider"])
    );
}

#[test]
fn a_bare_token_has_no_fallback_and_obeys_star() {
    assert!(Agent::token("Googlebot-Image").tokens().eq(["Googlebot-Image"]));
    assert!(
        Agent::new("AdsBot-Google").ignores_star() && !Agent::token("AdsBot-Google").ignores_star()
    );
    assert_eq!(Agent::token("MyBot/1.0").name(), "MyBot/1.0");
}

#[test]
fn only_googles_crawlers_read_as_google_does() {
    for crawler in registry::crawlers() {
        assert_eq!(crawler.dialect() == Dialect::Google, crawler.operator() == "Google");
        assert_eq!(Agent::token(crawler.token()).dialect(), crawler.dialect());
    }
    assert_eq!(Agent::new("MyBot").dialect(), Dialect::Rfc9309);
}

#[test]
fn the_registry_is_sound() {
    let facts = [
        "fallbacks",
        "ignores_star",
        "obeys",
        "crawl_delay",
        "reverse_dns",
        "address_lists",
        "page",
    ];
    for crawler in registry::crawlers() {
        let token = crawler.token();
        assert!(std::ptr::eq(registry::find(token).unwrap(), crawler), "{token} is there twice");
        assert_eq!(
            Agent::new(&format!("Mozilla/5.0 (compatible; {token}/1.0)")).crawler(),
            Some(crawler)
        );
        assert!(crawler.unconfirmed_facts().iter().all(|fact| facts.contains(fact)), "{token}");
        assert!(!crawler.is_confirmed() || crawler.page().is_some(), "{token} has no source");
    }
    assert!(registry::crawlers().is_sorted_by_key(registry::Crawler::purpose));
}
