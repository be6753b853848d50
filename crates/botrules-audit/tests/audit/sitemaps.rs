//! Sitemaps that Google would reject, and what they name besides pages.

use crate::*;

pub const NAMESPACE: &str = "xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'";
const ENTRY: &str = "<url><loc>SITE/</loc></url>";

async fn with_sitemap(rules: &str, xml: &str, more: &[(&str, &str)]) -> AuditReport {
    let robots = format!("User-agent: *\nDisallow:\n{rules}\nSitemap: SITE/map.xml");
    let xml = xml.replace("NS", NAMESPACE).replace("ENTRY", ENTRY);
    let files = [("/robots.txt", &*robots), ("/", "Hello"), ("/map.xml", &xml)];
    audit(&static_site(&[&files, more].concat()).url("/"), |_| {}).await
}

#[tokio::test]
async fn what_is_no_valid_sitemap_is_named_with_its_cause() {
    for (xml, cause) in [
        ("<urlset>ENTRY</urlset>", "declares no namespace"),
        (
            "<urlset xmlns='https://www.sitemaps.org/schemas/sitemap/0.9'>ENTRY</urlset>",
            "its namespace",
        ),
        ("<urlset NS><urlset>ENTRY</urlset></urlset>", "`<urlset>` inside `<urlset>`"),
        ("<urlset NS><sitemap><loc>SITE/</loc></sitemap></urlset>", "`<sitemap>` inside"),
        ("<urlset NS>ENTRY<url><Loc>SITE/</Loc></url></urlset>", "`<Loc>` inside `<url>`"),
        ("<urlset NS><url><loc>SITE/?a&b</loc></url></urlset>", "bare `&`"),
        ("<urlset NS><url><loc>SITE/</loc><priority b='&c'/></url></urlset>", "bare `&`"),
        (
            "<urlset NS><url><loc>SITE/</loc><priority>&eacute;</priority></url></urlset>",
            "`&eacute;`",
        ),
        (
            "<urlset NS><url><loc>SITE/</loc><priority>\u{B}</priority></url></urlset>",
            "control character",
        ),
        ("<urlset NS><url><loc>SITE/</loc><image:image/></url></urlset>", "prefix `image:`"),
        ("<urlset NS>ENTRY<url/></urlset>", "entry 2 has 0 `<loc>`"),
        ("<urlset NS>ENTRY</urlset>Warning: cache", "before or after"),
        ("<urlset NS>ENTRY</urlset><urlset NS/>", "before or after"),
        (
            "<sitemapindex NS><sitemap><loc>SITE/index.xml</loc></sitemap></sitemapindex>",
            "one level",
        ),
        ("<urlset NS><url><loc>SITE/index.xml</loc></url></urlset>", "lists 1 other sitemap as"),
    ] {
        let index = format!("<?xml version='1.0'?><sitemapindex {NAMESPACE}></sitemapindex>");
        let report = with_sitemap("", xml, &[("/index.xml", &index)]).await;
        let message = only(&report, "sitemap-broken").finding.message();
        assert!(message.contains(cause), "{xml}: {message}");
    }
}

#[tokio::test]
async fn a_sound_sitemap_passes_in_any_spelling() {
    for xml in [
        "\u{FEFF}<?xml version='1.0'?><?xml-stylesheet href='a'?><urlset NS>ENTRY</urlset><!-- a -->\n",
        "\n<?xml version='1.0' encoding='ISO-8859-1'      standalone='yes'          ?><urlset NS>ENTRY</urlset>",
        "<s:urlset xmlns:s='http://www.google.com/schemas/sitemap/0.84'><s:url><s:loc>SITE/</s:loc></s:url></s:urlset>",
        "<urlset NS><url><loc><![CDATA[SITE/]]></loc><lastmod>&#50;026-05</lastmod></url></urlset>",
    ] {
        let report = with_sitemap("", xml, &[]).await;
        assert_eq!(found(&report.findings, Severity::Warning), [""; 0], "{xml}");
    }
    let latin =
        [b"<urlset ", NAMESPACE.as_bytes(), b"><url><loc>http://a/\xE9</loc></url></urlset>"]
            .concat();
    assert!(botrules_audit::sitemap::read(&latin).fault.is_some());
    let declared = [&b"<?xml version='1.0' encoding='latin1'?>"[..], &latin].concat();
    assert!(botrules_audit::sitemap::read(&declared).fault.is_none());
}

#[tokio::test]
async fn images_and_videos_are_judged_for_their_own_crawlers() {
    let rules =
        "User-agent: Googlebot-Image\nDisallow: /i/\nUser-agent: Googlebot-Video\nDisallow: /v/";
    let xml = "<urlset NS xmlns:i='i' xmlns:v='v'><url><loc>SITE/</loc>
        <i:image><i:loc>SITE/i/a</i:loc></i:image><i:image><i:loc>SITE/v/b</i:loc></i:image>
        <v:video><v:thumbnail_loc>SITE/i/c</v:thumbnail_loc><v:content_loc>SITE/v/d</v:content_loc></v:video>
        </url></urlset>";
    let mut found = found(&with_sitemap(rules, xml, &[]).await.findings, Severity::Warning);
    found.retain(|it| it.starts_with("blocked"));
    assert_eq!(found, ["/i/a", "/i/c", "/v/d"].map(|path| format!("blocked-in-sitemap {path}")));
}

#[tokio::test]
async fn entries_of_another_origin_count_only_if_its_file_names_the_sitemap() {
    for is_named in [true, false] {
        let sitemap = std::sync::Arc::new(std::sync::OnceLock::<String>::new());
        let named = std::sync::Arc::clone(&sitemap);
        let other = Script::new(move |reply| {
            reply.send(200, &TEXT, format!("Sitemap: {}", named.get().map_or("", |it| it)));
        });
        let xml = format!("<urlset {NAMESPACE}><url><loc>{}</loc></url></urlset>", other.url("/a"));
        let site = static_site(&[
            ("/robots.txt", "Sitemap: SITE/map.xml"),
            ("/", "a"),
            ("/map.xml", &xml),
        ]);
        sitemap.set(site.url(if is_named { "/map.xml" } else { "/other.xml" })).unwrap();
        let found = found(&audit(&site.url("/"), |_| {}).await.findings, Severity::Warning);
        assert_eq!(found.contains(&"sitemap-other-origin /map.xml".to_owned()), !is_named);
    }
}

#[tokio::test]
async fn findings_about_the_sitemaps_of_other_origins_are_bounded() {
    let entry = |n| format!("<sitemap><loc>http://host{}.invalid/{n}.xml</loc></sitemap>", n % 300);
    let xml =
        format!("<sitemapindex NS>{}</sitemapindex>", String::from_iter((0..3_000).map(entry)));
    let report = with_sitemap("", &xml, &[]).await;
    let foreign = Vec::from_iter(report.findings.iter().filter(|it| it.url.contains(".invalid")));
    assert_eq!((foreign.len(), foreign[0].links, report.unseen.external), (100, 10, 2_000));
}

#[tokio::test]
async fn a_date_must_be_one_of_the_protocol() {
    for (date, is_valid) in [
        ("2026", true),
        ("2026-05-17T10:00+02:00", true),
        ("17.05.2026", false),
        ("2026-05-17 10:00:00", false),
        ("", false),
    ] {
        let xml =
            format!("<urlset NS><url><loc>SITE/</loc><lastmod>{date}</lastmod></url></urlset>");
        let found = found(&with_sitemap("", &xml, &[]).await.findings, Severity::Warning);
        assert_eq!(found != ["sitemap-date /map.xml"], is_valid, "{date}");
    }
}
