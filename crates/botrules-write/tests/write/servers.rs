//! The printed rules, in the real servers.

use botrules::Robots;
use botrules_write::{Server, refuse_closed_crawlers};
use testkit::Daemon;

use crate::merged;

fn rules(server: Server) -> String {
    let old = "User-agent: Pinterest\nUser-agent: DuckDuckGo\nUser-agent: Yandex\nUser-agent: WhatsApp\nUser-agent: Code\nUser-agent: Mozilla\nUser-agent: a\"; }\nUser-agent: Evil.Bot\nDisallow: /";
    let file = merged(
        old,
        "ai = 'block'\nagents.bingbot.access = 'block'\nagents.Twitterbot.access = 'block'",
    );
    refuse_closed_crawlers(&Robots::parse(file), server).unwrap()
}

/// Each site has a content system that makes `/robots.txt`, and a section of its own at `/api/`.
fn check(server: &Daemon) {
    ["/page.html", "/made.txt", "/api/a"].iter().for_each(|path| server.put(path, "text"));
    for (user_agent, status) in [
        (
            "Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.3; +https://openai.com/gptbot)",
            403,
        ),
        ("ccbot/2.0 (https://commoncrawl.org/faq/)", 403),
        ("Bytespider", 403),
        ("Google-NotebookLM", 403),
        ("Twitterbot/1.0", 403),
        ("Evil.Bot/1", 403),
        ("EvilxBot/1", 200),
        ("Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 [Pinterest/iOS]", 200),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile DuckDuckGo/5 Safari/537.36", 200),
        (
            "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 YaBrowser/24.1 Yandex/24.1 Safari/537.36",
            200,
        ),
        ("Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Safari/537.36 WhatsApp/2.24", 200),
        ("Mozilla/5.0 (X11) Code/1.95.0 Chrome/128.0 Electron/32.2 Safari/537.36", 200),
        ("Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)", 403),
        ("NotGPTBot/1.0", 200),
        ("GPTBot-Friend/1.0", 200),
        ("Google-Extended", 200),
        ("TelegramBot (like TwitterBot)", 200),
        ("Feeds/1.0 (like CCBot; 2 readers)", 200),
        ("Mozilla/5.0 (compatible; adidxbot/2.0; +http://www.bing.com/bingbot.htm)", 200),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", 200),
    ] {
        for path in ["/page.html", "/api/a"] {
            assert_eq!(server.status(path, user_agent), status, "{path} {user_agent}");
        }
        assert_eq!(server.status("/robots.txt", user_agent), 200, "{user_agent}");
    }
    assert_eq!(server.status("/page.html?/robots.txt", "GPTBot"), 403);
}

#[test]
#[ignore = "needs nginx"]
fn nginx() {
    let site = "location = /robots.txt { try_files $uri /made.txt; } location /api/ { allow all; }";
    check(&Daemon::nginx(&(rules(Server::Nginx) + site)));
}

#[test]
#[ignore = "needs Apache"]
fn apache() {
    let site = "<Directory />\nOptions FollowSymLinks\nRewriteEngine On\nRewriteRule robots.txt$ /made.txt\n</Directory>\n<Location /api/>\nRequire all granted\n</Location>";
    check(&Daemon::apache(&(rules(Server::Apache) + site)));
}

#[test]
#[ignore = "needs Caddy"]
fn caddy() {
    let site =
        "try_files {path} /made.txt\nhandle /api/* {\nfile_server\n}\nhandle {\nfile_server\n}";
    check(&Daemon::caddy(&(rules(Server::Caddy) + site)));
}

#[test]
fn a_token_that_is_never_sent_gives_no_rule() {
    let robots = Robots::parse("User-agent: Google-Extended\nDisallow: /");
    assert_eq!(refuse_closed_crawlers(&robots, Server::Nginx), None);
}

#[test]
fn apps_are_left_out_and_unknown_names_are_listed() {
    let apps = "LinkedInApp TwitterAndroid QwantMobile Ddg MQQBrowser FxiOS PetalSearch YandexSearch BingSapphire Pixel";
    let names = apps.split(' ').chain(["HTTrack", "EvilBot"]);
    let file = String::from_iter(names.map(|name| format!("User-agent: {name}\n"))) + "Disallow: /";
    let rules = refuse_closed_crawlers(&Robots::parse(file), Server::Nginx).unwrap();
    assert!(
        rules.contains("(HTTrack|EvilBot)") && rules.contains("sends these: HTTrack\n"),
        "{rules}"
    );
}
