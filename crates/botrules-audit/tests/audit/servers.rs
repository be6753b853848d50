//! A site with planted faults, a clean one, and the printed configurations, in real servers.

use std::io::Write;

use botrules_write::{Goal, Server, retirement_config};
use flate2::write::GzEncoder;
use testkit::{Daemon, Script};

use crate::sitemaps::NAMESPACE;
use crate::*;

const CONFIG: &str = "absolute_redirect off;
    location /backup/ { autoindex on; }
    location = /closed/gone { return 410; }
    location = /closed/moved { return 301 /; }
    location = /closed/login { return 302 /; }
    location = /moved { return 301 /closed/target; }
    location = /closed/file.pdf { add_header X-Robots-Tag 'googlebot: noindex'; }
    location = /closed/bing.pdf { add_header X-Robots-Tag 'bingbot: noindex'; }";

fn site(rules: &str, other: &Script) -> Daemon {
    let site = Daemon::nginx(CONFIG);
    let (root, other) = (site.url(""), other.url(""));
    site.put("/robots.txt", format!("User-agent: *\n{rules}\nSitemap: {root}/index.xml\n"));
    site.put(
        "/index.xml",
        format!(
            "<sitemapindex {NAMESPACE}>{}</sitemapindex>",
            ["a.xml.gz", "b.txt", "feed.xml"]
                .map(|name| format!("<sitemap><loc>{root}/{name}</loc></sitemap>"))
                .concat()
        ),
    );
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write!(packed, "<urlset {NAMESPACE}><url><loc>{root}/closed/in-gz</loc></url><url><loc>{root}/orphan.html</loc></url></urlset>").unwrap();
    site.put("/a.xml.gz", packed.finish().unwrap());
    site.put("/b.txt", format!("{root}/closed/in-text\n"));
    site.put(
        "/feed.xml",
        format!("<rss><channel><item><link>{root}/closed/in-feed</link></item></channel></rss>"),
    );
    let links = "/closed/noindex.html /closed/gone /closed/moved /closed/login /moved /closed/file.pdf /closed/bing.pdf";
    site.put(
        "/index.html",
        format!(
            r#"<link rel=stylesheet href=main.css><script src="{other}/lib.js"></script><a href="{other}/page">a</a>
            <meta property="og:image" content="/share.png"><img srcset="/a.png 1x, /closed/b,c.png 2x">{}"#,
            String::from_iter(links.split(' ').map(|link| format!("<a href={link}>a</a>")))
        ),
    );
    site.put("/orphan.html", r#"<base href=/closed/><link rel=canonical href="canonical?a&amp;b"><p style="background: url(bg.png)">"#);
    site.put("/main.css", "@import 'sub/more.css';");
    site.put("/sub/more.css", "@font-face { src: url(../closed/a.woff2) }");
    site.put(
        "/closed/noindex.html",
        "<META NAME=Robots CONTENT='NoIndex'><script src=/closed/unseen.js></script>",
    );
    for path in "in-gz in-text in-feed target canonical file.pdf bing.pdf index.html".split(' ') {
        site.put(&format!("/closed/{path}"), "a");
    }
    site.put("/backup/dump.sql", "a");
    site
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn every_planted_fault_is_found() {
    let other = Script::fixed(200, &TEXT, "User-agent: *\nDisallow: /");
    let rules = "Disallow: /closed/\nDisallow: /backup\nDisallow: /never/\nSitemap: SITE/none.xml\nUser-agent: Twitterbot\nDisallow: /";
    let site = site(rules, &other);
    let robots = std::fs::read_to_string(site.root().join("robots.txt")).unwrap();
    site.put("/robots.txt", robots.replace("SITE", &site.url("")));

    let obeying = audit(&site.url("/"), |_| {}).await;
    let seen = [
        "blocked-canonical /closed/canonical?a&b",
        "blocked-in-sitemap /closed/in-feed",
        "blocked-in-sitemap /closed/in-gz",
        "blocked-in-sitemap /closed/in-text",
        "blocked-redirect /closed/target",
        "blocked-resource /closed/a.woff2",
        "blocked-resource /closed/b,c.png",
        "blocked-resource /closed/bg.png",
        "blocked-resource /lib.js",
        "blocked-resource /share.png",
        "sitemap-not-found /none.xml",
    ];
    assert_eq!(found(&obeying.findings, Severity::Warning), seen);
    assert!(found(&obeying.findings, Severity::Note).contains(&"blocked-link /page".to_owned()));
    let log = std::fs::read_to_string(site.root().join("../access.log")).unwrap();
    assert!(obeying.unseen.closed > 0 && !log.contains("/closed") && !log.contains("/backup"));
    assert!(other.requests().iter().all(|request| request.starts_with("GET /robots.txt ")));

    let behind = audit(&site.url("/"), |options| options.ignores_robots = true).await;
    let mut more = found(&behind.findings, Severity::Warning);
    more.retain(|finding| !seen.contains(&&**finding));
    assert_eq!(
        more,
        [
            "blocked-gone /closed/gone",
            "blocked-noindex /closed/file.pdf",
            "blocked-noindex /closed/noindex.html",
            "blocked-redirect /closed/moved",
            "exposed-path /backup/",
        ]
    );
    let gone = behind.findings.iter().find(|found| found.finding.code == "blocked-gone").unwrap();
    assert_eq!((gone.finding.line, &gone.linked_from[..]), (Some(2), &[site.url("/")][..]));
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_clean_site_gives_no_warning_but_a_draft_does() {
    let other = Script::fixed(404, &[], "");
    let site = site("Disallow: /never/", &other);
    let report = audit(&site.url("/"), |options| options.ignores_robots = true).await;
    assert_eq!((found(&report.findings, Severity::Warning), report.partial), (vec![], false));

    let draft = audit(&site.url("/"), |options| {
        (options.draft, options.checks_external) =
            (Some(b"User-agent: *\nDisallow: /sub/".into()), false);
    })
    .await;
    assert_eq!(found(&draft.findings, Severity::Warning), ["blocked-resource /sub/more.css"]);
    assert_eq!(other.requests().len(), 1);
}

#[tokio::test]
#[ignore = "needs nginx, Apache and Caddy"]
async fn each_printed_config_passes_its_own_check_and_fails_the_other() {
    type Start = fn(&str) -> Daemon;
    let servers: [(_, Start); 3] = [
        (Server::Nginx, Daemon::nginx),
        (Server::Apache, Daemon::apache),
        (Server::Caddy, Daemon::caddy),
    ];
    for (server, start) in servers {
        for (goal, other) in [(Goal::Deindex, Goal::Unload), (Goal::Unload, Goal::Deindex)] {
            let daemon = start(&retirement_config(goal, server));
            let urls = ["/", "/a/b.html?c"].map(|path| daemon.url(path));
            let report = retire(&urls, goal).await;
            assert_eq!(
                found(&report.findings, Severity::Note),
                ["error-page-size /"],
                "{server} {goal}"
            );
            assert!(
                matches!(report.error_responses[..], [ref only] if only.status == 410 && only.bytes < 10)
            );
            daemon.put("/.well-known/acme-challenge/token", "proof");
            assert_eq!(
                daemon.status("/.well-known/acme-challenge/token", "certbot"),
                200,
                "{server}"
            );
            assert_eq!(daemon.status("/.well-known/other", "certbot"), 410, "{server}");
            assert!(!found(&retire(&urls, other).await.findings, Severity::Warning).is_empty());
        }
    }
}
