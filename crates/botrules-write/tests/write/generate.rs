use botrules::{Agent, Robots};
use botrules_write::{Preset, Wishes, generate};

use crate::{may, merged, wishes};

const SHOP: &str = "disallow = ['/admin/', '/checkout/', '/*?sort=']\nallow = '/admin/help/'\n";

/// The codes and witnesses of the findings, or of the refusal.
fn said(toml: &str) -> Vec<String> {
    let findings = generate(&wishes(toml)).map_or_else(|no| no.findings, |file| file.findings);
    let short =
        |f: &botrules_report::Finding| format!("{} {}", f.code, f.witness.as_deref().unwrap_or(""));
    findings.iter().map(|finding| short(finding).trim().to_owned()).collect()
}

#[test]
fn ai_crawlers_are_blocked_or_get_the_closed_paths_again() {
    let [inherit, block, allow] = ["inherit", "block", "allow"]
        .map(|ai| merged("", &format!("{SHOP}crawl-delay = 5\nai = '{ai}'")));
    assert_eq!(inherit.matches("User-agent").count(), 1);
    let agents = "GPTBot ClaudeBot Google-Extended PerplexityBot CCBot Applebot-Extended Bytespider meta-externalagent";
    for agent in agents.split(' ') {
        assert!(block.contains(&format!("User-agent: {agent}\nDisallow: /\n")), "{agent}");
        let paths = ["/products/shirt.html", "/admin/help/faq.html", "/admin/login"];
        assert_eq!(paths.map(|path| may(&allow, agent, path)), [true, true, false]);
        let rules = Robots::parse(&allow).rules_for(&Agent::new(agent));
        assert_eq!((rules.token(), rules.crawl_delay().unwrap().as_secs()), (Some(agent), 5));
    }
    assert!(may(&block, "Googlebot", "/") && !block.contains("__usage"));
}

#[test]
fn the_finer_wish_wins() {
    let file = merged(
        "",
        "ai = 'block'\npurposes.ai-search = 'inherit'\nagents.claudebot.access = 'allow'",
    );
    assert_eq!(
        ["GPTBot", "PerplexityBot", "ClaudeBot"].map(|a| may(&file, a, "/")),
        [false, true, true]
    );
}

#[test]
fn an_exception_to_a_ban_opens_no_closed_path() {
    let file =
        merged("", "disallow = '/blog/drafts/'\nai = 'block'\nagents.GPTBot.allow = '/blog/'");
    assert_eq!(
        ["/", "/blog/a", "/blog/drafts/a"].map(|p| may(&file, "GPTBot", p)),
        [false, true, false]
    );
}

#[test]
fn a_ban_takes_along_the_family_but_not_who_borrows_the_name() {
    let file = merged("", "disallow = '/a'\nagents.Googlebot.access = 'block'");
    assert!(!may(&file, "Googlebot-Image", "/"));
    assert!(may(&file, "Applebot", "/") && !may(&file, "Applebot", "/a"));
}

#[test]
fn a_closed_site_names_those_that_ignore_the_star() {
    for toml in ["default = 'block'", "disallow = '/'", "preset = 'staging'", "preset = 'retired'"]
    {
        assert!(!may(&merged("", toml), "AdsBot-Google", "/a"), "{toml}");
    }
    assert!(may(&merged("", "default = 'block'\nallow = '/$'"), "AdsBot-Google", "/"));
}

#[test]
fn a_honeypot_is_closed_to_all_or_refused() {
    let file = merged("", "honeypots = '/trap/'\nai = 'allow'\ndisallow = '/a'");
    assert!(["AdsBot-Google", "GPTBot", "Other"].iter().all(|agent| !may(&file, agent, "/trap/x")));
    assert!(may(&file, "AdsBot-Google", "/a"));
    assert_eq!(said("honeypots = '/trap/'\nallow = '/*.css'"), ["honeypot-open /trap/page.css"]);
    assert_eq!(
        said("honeypots = '/trap/'\nagents.bingbot.allow = '/trap/a'"),
        ["honeypot-open /trap/a"]
    );
    assert_eq!(said("honeypots = '/'"), ["honeypot-open"]);
}

#[test]
fn overlaps_are_reported_but_plain_exceptions_are_not() {
    assert_eq!(said(SHOP), ["overlap /admin/help/page?sort=", "first-parameter-only"]);
    assert!(said("disallow = ['/a/', '/a/b/c/']\nallow = '/a/b/'").is_empty());
    assert_eq!(said("disallow = '/a'\nallow = '/a'"), ["overlap /a"]);
    assert_eq!(said("disallow = '/d/'\nallow = '/d/index.html'"), ["overlap /d/"]);
    assert!(said("disallow = ['/*?sort=', '/*?*&sort=']").is_empty());
}

#[test]
fn what_cannot_be_had_is_said() {
    for (toml, code) in [
        ("agents.ChatGPT-User.access = 'block'", "ignored-by-crawler"),
        ("agents.Bytespider.access = 'block'", "unconfirmed-token"),
        ("agents.GTPBot.access = 'block'", "unknown-crawler"),
        ("agents.GoogleOther-Image.crawl-delay = 1", "crawl-delay-ignored"),
        ("crawl-delay = 1", "crawl-delay-ignored"),
        ("content-usage = 'train-ai=n'", "draft"),
        ("disallow = '/'\nagents.GPTBot.access = 'allow'", "closed-by-paths"),
        ("preset = 'staging'\ndefault = 'allow'", "conflict"),
        ("content-signal = ['search=yes', 'search=no']", "conflict"),
        // Google cuts the name at the space.
        ("agents.'Googlebot Images'.access = 'block'", "cannot-merge"),
    ] {
        assert_eq!(said(toml), [code], "{toml}");
    }
}

#[test]
fn paths_are_put_right() {
    for (typed, written) in [
        ("https://example.com/a?b", "/a?b"),
        ("www.example.com/a", "/a"),
        ("shop.de/a", "/a"),
        ("meinblog.shop/intern/", "/intern/"),
        ("Müller.Berlin/a", "/a"),
        ("пример.рф/a", "/a"),
        ("shop.test:8080/a", "/a"),
        ("localhost:3000/a", "/a"),
        ("192.168.0.1/a", "/a"),
        ("1.2/a", "/1.2/a"),
        ("photos.zip", "/photos.zip"),
        ("*.shop/a", "/*.shop/a"),
        ("/u\u{308}ber", "/%C3%BCber"),
        ("/\u{304B}\u{3099}", "/%E3%81%8C"),
        ("index.php/a", "/index.php/a"),
        ("a/", "/a/"),
        ("backup.old/", "/backup.old/"),
        ("*.pdf$", "/*.pdf$"),
        ("/bücher/", "/b%C3%BCcher/"),
        ("/b%c3%bc", "/b%C3%BC"),
        ("/my files", "/my%20files"),
        ("\"/a\"", "/a"),
    ] {
        let toml = format!("disallow = '{typed}'");
        assert_eq!(merged("", &toml), format!("User-agent: *\nDisallow: {written}\n"));
        assert_eq!(said(&toml), ["corrected"], "{typed}");
    }
    let untidy = "disallow = [' /a ', '', 'a']";
    assert_eq!(merged("", untidy), "User-agent: *\nDisallow: /a\n");
    assert_eq!(said(untidy), ["duplicate", "blank"]);
    assert!(
        merged("", "sitemaps = 'HTTPS://Bücher.de/ä.xml'")
            .ends_with("\n\nSitemap: https://xn--bcher-kva.de/%C3%A4.xml\n")
    );
    assert!(merged("", "crawl-delay = '0,5 s'").ends_with("Crawl-delay: 0.5\n"));
}

#[test]
fn nothing_typed_becomes_a_line_of_its_own() {
    for bad in [r"\nAllow: /", r"\rAllow: /", r"\u2028a", r"\u0000a", "#a"] {
        for (key, good) in [
            ("disallow", "/a"),
            ("allow", "/a"),
            ("honeypots", "/a"),
            ("sitemaps", "https://example.com/a"),
            ("crawl-delay", "1"),
            ("content-signal", "search=yes"),
            ("content-usage", "/a train-ai=n"),
            ("agents.a.disallow", "/a"),
        ] {
            assert_eq!(said(&format!("{key} = \"{good}{bad}\"")), ["invalid-value"], "{key} {bad}");
        }
        assert_eq!(said(&format!("agents.\"a{bad}\".access = 'block'")), ["invalid-value"]);
    }
    for toml in [
        "crawl-delay = -1",
        "crawl-delay = nan",
        "disallow = 'Allow: /a'",
        "agents.'*'.access = 'block'",
    ] {
        assert_eq!(said(toml), ["invalid-value"], "{toml}");
    }
    assert_eq!(said("sitemaps = '/sitemap.xml'"), ["invalid-value"]);
}

#[test]
fn no_preset_closes_styles_or_scripts() {
    let folders = [
        (Preset::WordPress, "/wp-admin/ /wp-includes/ /wp-content/"),
        (Preset::Shopware, "/theme/ /bundles/ /media/ /thumbnail/"),
        (Preset::Drupal, "/core/ /profiles/ /modules/ /themes/ /sites/ /libraries/"),
        (
            Preset::Joomla,
            "/media/ /templates/ /components/ /modules/ /plugins/ /cache/ /libraries/",
        ),
        (Preset::Magento, "/static/ /pub/ /media/"),
    ];
    for (preset, folders) in folders {
        let toml = format!("preset = '{preset}'");
        let file = merged("", &toml);
        for folder in folders.split(' ').chain(["/"]) {
            for asset in ["a/b.css", "a/b.js", "b.css?1700000000", "b.js?ver=6.8"] {
                assert!(may(&file, "Googlebot", &format!("{folder}{asset}")), "{folder}{asset}");
            }
        }
        assert_eq!(said(&toml), [""; 0], "{preset}");
    }
}

#[test]
fn format_1_is_read() {
    let file = generate(&Wishes::from_toml(include_str!("version-1.toml")).unwrap()).unwrap();
    insta::assert_snapshot!(String::from_utf8(file.bytes).unwrap());
}

#[test]
fn a_faulty_config_is_refused_with_its_place() {
    for (toml, start) in [
        ("version = 1\ndisalow = []", "line 2, column 1: unknown key `disalow`"),
        ("version = 1\n[agents.a]\nacces = 'block'", "line 3, column 1: unknown key `acces`"),
        ("version = 1\nai = 'deny'", "line 2, column 6: `deny` is none of inherit"),
        ("version = 2\nnew = 1", "line 1, column 11: version 2 is not known"),
        ("ai = 'Block'", "line 1, column 1: the version is missing"),
    ] {
        let error = Wishes::from_toml(toml).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let mut wishes = wishes("ai = 'allow'");
    wishes.disallow = (0..2_000).map(|i| format!("/folder-{i}/")).collect();
    assert_eq!(generate(&wishes).unwrap_err().findings[0].code, "file-too-large");
}
