//! Every way in which HTML, CSS and headers name a URL.

use crate::*;

const RULES: &str = "User-agent: *\nDisallow: /z/";

/// The message ids of the findings about closed URLs, each with what follows `/z/`.
fn closed(report: &AuditReport) -> Vec<String> {
    let each = |found: &SiteFinding| {
        Some(format!(
            "{} {}",
            found.url.split_once("/z/")?.1,
            found.finding.id().split_once('.')?.1
        ))
    };
    let mut all = Vec::from_iter(report.findings.iter().filter_map(each));
    all.sort();
    all
}

#[tokio::test]
async fn markup_names_what_a_browser_or_a_search_engine_loads() {
    for (html, expected) in [
        ("<img data-src=/z/a data-lazy-srcset='/z/b 1x, /z/c 2x'>", "a image, b image, c image"),
        (
            "<div data-bg='url(/z/a)' data-src=/z/b.JPG data-background=#fff>",
            "a image, b.JPG image",
        ),
        ("<div data-src=/z/part data-lazy=true data-url=/z/b.png><img src='/z/{{a}}'>", ""),
        (
            "<noscript><img src=/z/a><meta http-equiv=refresh content='0;/z/b'></noscript>",
            "a image",
        ),
        ("<picture><source srcset=/z/a></picture><input type=image src=/z/b>", "a image, b image"),
        ("<video poster=/z/a><source src=/z/b><track src=/z/c>", "a image, b media, c media"),
        (
            "<object data=/z/a></object><embed src=/z/b><td background=/z/c>",
            "a media, b media, c image",
        ),
        (
            "<svg><use xlink:href=/z/a#b /><image href=/z/c /><use href=#d /></svg>",
            "a image, c image",
        ),
        ("<iframe data-src=/z/a srcdoc='&lt;img src=/z/b>'></iframe>", "a frame, b image"),
        (
            "<link rel=preload as=fetch href=/z/a><link rel=manifest href=/z/b>",
            "a data, b optional",
        ),
        (
            "<link rel=preload as=image imagesrcset='/z/a 1x'><script nomodule src=/z/b></script>",
            "a image, b optional",
        ),
        (
            "<link rel='Alternate StyleSheet' media=all href=/z/a><link rel=preconnect href=/z/b>",
            "a style",
        ),
        (r#"<script type=importmap>{"imports":{"a":"/z/a","b/":"/z/b/"}}</script>"#, "a script"),
        (
            r#"<script type="application/ld+json">{"@graph":[{"url":"/z/no","image":[{"url":"/z/a"}],
            "video":{"thumbnailUrl":"/z/b","contentUrl":"/z/c"}}]}</script><meta itemprop=logo content=/z/d>"#,
            "a described-image, b described-image, c media, d described-image",
        ),
        (
            "<script type=module>import a from '/z/a'; import '/z/b'\nlet c = '/z/c'</script>",
            "a script, b script",
        ),
        (
            "<amp-img src=/z/a></amp-img><img nitro-lazy-src=/z/b><rect fill='url(/z/c#d)'>",
            "a image, b image, c image",
        ),
        ("<style>p{background:image-set('/z/a' 1x)}</style><script>'/z/b'</script>", "a image"),
        ("<meta http-equiv=Refresh content=\"0.5, URL = '/z/a?b=c'\">", "a?b=c permanent-target"),
        ("<meta http-equiv=refresh content='5;/z/a?b=c'>", "a?b=c temporary-target"),
        ("<img src=/z/a><link rel=preload as=font href=/z/a>", "a font"),
    ] {
        let site = static_site(&[("/robots.txt", RULES), ("/", html)]);
        assert_eq!(closed(&audit(&site.url("/"), |_| {}).await).join(", "), expected, "{html}");
    }
}

#[tokio::test]
async fn headers_name_urls_and_a_query_keeps_the_page_s_encoding() {
    let site = Script::new(|reply| match &*reply.path {
        "/robots.txt" => reply.send(200, &TEXT, RULES),
        "/old" => reply.send(200, &[HTML[0], "Refresh: 0; url=/z/new"], ""),
        _ => {
            let link =
                r#"Link: </z/a>; rel="preload"; as=style, </z/b>; title=canonical; rel=next"#;
            let kind = "Content-Type: text/html; charset=Shift_JIS";
            reply.send(200, &[kind, link], b"<a href=/old></a><a href=/z/\x8E\x91?q=\x8E\x91>");
        }
    });
    assert_eq!(
        closed(&audit(&site.url("/"), |_| {}).await),
        ["%E8%B3%87?q=%8E%91 linked", "a style", "b linked", "new permanent-target"]
    );
}
