//! Sites as their systems set them up get no warning, while true faults on them do.

use testkit::Script;

use crate::*;

const NOINDEX: &str = "<meta name=robots content='noindex, noarchive'>";

/// The path, status and body of each URL. A redirect's body is its target. `SITE` stands for the site's
/// origin, `OPEN` for a third party that closes nothing, and `TRACKER` for one that closes all.
type Pages = Vec<(&'static str, u16, String)>;

fn serve(pages: Pages) -> Script {
    let [open, tracker] = ["", "User-agent: *\nDisallow: /"]
        .map(|rules| format!("http://localhost:{}", Script::fixed(200, &TEXT, rules).port()));
    let origin = std::sync::Arc::new(std::sync::OnceLock::<String>::new());
    let own = origin.clone();
    let site = Script::new(move |reply| {
        let path = reply.path.split('?').next().unwrap().to_owned();
        let Some((_, status, body)) = pages.iter().find(|page| page.0 == path) else {
            return reply.send(404, &HTML, "<title>Not found</title>");
        };
        let body = body.replace("SITE", own.get().unwrap());
        let body = body.replace("OPEN", &open).replace("TRACKER", &tracker);
        match status {
            301 | 302 => reply.send(*status, &[&format!("Location: {body}")], ""),
            _ if path == "/robots.txt" => reply.send(200, &TEXT, body),
            _ => reply.send(*status, &HTML, body),
        }
    });
    origin.set(site.url("")).unwrap();
    site
}

/// The warnings and errors when robots.txt is obeyed, and when it is not.
async fn warnings(pages: Pages) -> [Vec<String>; 2] {
    let url = serve(pages).url("/");
    let obeying = audit(&url, |_| {}).await;
    let ignoring = audit(&url, |options| options.ignores_robots = true).await;
    assert_eq!((obeying.unseen.external, obeying.unseen.failed), (0, 0));
    [obeying, ignoring].map(|report| found(&report.findings, Severity::Warning))
}

fn robots(closed: &str, more: &str) -> (&'static str, u16, String) {
    let rules = closed.split_whitespace().map(|path| format!("Disallow: {path}\n"));
    ("/robots.txt", 200, format!("User-agent: *\n{}{more}", String::from_iter(rules)))
}

fn links(paths: &str) -> String {
    paths.split_whitespace().map(|path| format!("<a href='{path}'>a</a>")).collect()
}

fn sitemap(paths: &str) -> String {
    let urls = paths.split(' ').map(|path| format!("<url><loc>SITE{path}</loc></url>"));
    format!(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>{}</urlset>",
        String::from_iter(urls)
    )
}

/// `extra` is added to the blog's post.
fn wordpress(extra: &str) -> Pages {
    let theme = format!(
        "<link rel=alternate type=application/rss+xml href=/feed/>
        <link rel=EditURI href=/xmlrpc.php?rsd>
        <link rel=stylesheet href=/wp-includes/css/dist/block-library/style.min.css?ver=6.5>
        <link rel=stylesheet href='OPEN/css2?family=Inter'>
        <script src=/wp-includes/js/wp-emoji-release.min.js></script>
        <script src=/wp-admin/admin-ajax.php?action=settings></script>
        <script defer src=TRACKER/e-202452.js></script>
        <img src=TRACKER/g.gif><img src=TRACKER/avatar/d7a973c7?s=50><img src=OPEN/emoji/1f642.svg>
        <style>@font-face {{ src: url(TRACKER/inter.woff2) }}</style>{}",
        links("/ /hello-world/ /feed/ /comments/feed/ /?s=a /wp-admin /wp-admin/ /wp-login.php")
    );
    let login = format!(
        "{NOINDEX}<link rel=stylesheet href=/wp-includes/css/dashicons.min.css>
        <link rel=stylesheet href=/wp-admin/css/forms.min.css?ver=6.5>
        <link rel=stylesheet href=/wp-admin/css/l10n.min.css?ver=6.5>
        <link rel=stylesheet href=/wp-admin/css/login.min.css?ver=6.5>
        <script src=/wp-admin/js/password-strength-meter.min.js></script>
        <script src=/wp-admin/js/user-profile.min.js></script>{}",
        links("/ /wp-login.php?action=lostpassword")
    );
    let index = "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><sitemap><loc>SITE/wp-sitemap-posts-post-1.xml</loc></sitemap></sitemapindex>";
    vec![
        robots("/wp-admin/", "Allow: /wp-admin/admin-ajax.php\n\nSitemap: SITE/wp-sitemap.xml\n"),
        ("/wp-sitemap.xml", 200, index.into()),
        ("/wp-sitemap-posts-post-1.xml", 200, sitemap("/ /hello-world/")),
        ("/", 200, theme.clone()),
        ("/hello-world/", 200, format!("<link rel=canonical href=/hello-world/>{theme}{extra}")),
        ("/feed/", 200, "<rss></rss>".into()),
        ("/comments/feed/", 200, "<rss></rss>".into()),
        ("/wp-admin", 301, "/wp-admin/".into()),
        ("/wp-admin/", 302, "/wp-login.php?redirect_to=%2Fwp-admin%2F&reauth=1".into()),
        ("/wp-login.php", 200, login),
        ("/wp-admin/css/login.min.css", 200, "a { background: url(../images/w-logo.png) }".into()),
    ]
}

fn shopify(extra: &str) -> Pages {
    let closed = "/a/downloads/-/* /admin /cart /orders /checkouts/ /checkout /carts /account
        /collections/*sort_by* /collections/*+* /blogs/*+* /*?*oseid=* /*preview_theme_id* /policies/
        /search /apple-app-site-association /.well-known/shopify/monorail /cdn/wpm/*.js
        /recommendations/products";
    let theme = format!(
        "<link rel=stylesheet href=/cdn/shop/t/1/assets/base.css>
        <script async src=/checkouts/internal/preloads.js?locale=en-US></script>
        <script async src=/cdn/wpm/b1234m.js></script><script src=TRACKER/trekkie.js></script>{}{extra}",
        links("/cart /search /account /account/login /policies/refund-policy /collections/all?sort_by=price")
    );
    vec![
        robots(closed, "Sitemap: SITE/sitemap.xml\n"),
        ("/sitemap.xml", 200, sitemap("/ /collections/all")),
        ("/", 200, theme.clone()),
        ("/collections/all", 200, format!("<link rel=canonical href=/collections/all>{theme}")),
        ("/policies/refund-policy", 200, theme.clone()),
        ("/cart", 200, format!("{NOINDEX}{theme}")),
        ("/search", 200, format!("{NOINDEX}{theme}")),
        ("/account/login", 200, format!("{NOINDEX}{theme}")),
        ("/account", 301, "/account/login".into()),
        ("/admin", 301, "OPEN/store/shop".into()),
        ("/checkout", 302, "/cart".into()),
    ]
}

fn drupal(extra: &str) -> Pages {
    let closed = "/core/ /profiles/ /README.md /web.config /admin/ /comment/reply/ /filter/tips
        /node/add/ /search/ /user/register /user/password /user/login /user/logout /media/oembed";
    let opened = [".css$", ".css?", ".js$", ".js?", ".gif", ".jpg", ".jpeg", ".png", ".svg"]
        .map(|end| format!("Allow: /core/*{end}\nAllow: /profiles/*{end}\n"));
    let theme = format!(
        "<link rel=icon href=/core/themes/olivero/favicon.ico>
        <link rel=preload as=font href=/core/themes/olivero/fonts/metropolis/Metropolis-Bold.woff2>
        <link rel=stylesheet href=/core/themes/olivero/css/base/base.css?s1>
        <script src=/core/misc/drupal.js?v=10.2></script><img src=/core/themes/olivero/logo.svg>{}{extra}",
        links("/user /user/login /user/password /search/node /filter/tips")
    );
    vec![
        robots(closed, &opened.concat()),
        ("/", 200, theme.clone()),
        ("/user", 302, "/user/login".into()),
        ("/user/login", 200, format!("{NOINDEX}{theme}")),
        ("/user/password", 200, format!("{NOINDEX}{theme}")),
        ("/search/", 302, "/search/node".into()),
        ("/search/node", 200, format!("{NOINDEX}{theme}")),
        ("/filter/tips", 200, theme),
        ("/admin/", 403, String::new()),
        ("/core/", 403, String::new()),
    ]
}

fn joomla(extra: &str) -> Pages {
    let closed = "/administrator/ /api/ /bin/ /cache/ /cli/ /components/ /includes/ /installation/
        /language/ /layouts/ /libraries/ /logs/ /modules/ /plugins/ /tmp/";
    let theme = "<link rel=stylesheet href=/media/templates/site/cassiopeia/css/template.min.css>
        <script src=/media/system/js/core.min.js></script><img src=/images/banner.jpg>";
    vec![
        robots(closed, ""),
        ("/", 200, format!("{theme}{extra}")),
        ("/administrator/", 200, format!("{NOINDEX}{theme}")),
        ("/cache/", 200, "<!DOCTYPE html><title></title>".into()),
        ("/libraries/", 403, String::new()),
    ]
}

#[tokio::test]
async fn stock_sites_get_no_warning() {
    for system in [wordpress, shopify, drupal, joomla] {
        assert_eq!(warnings(system("")).await.concat(), [""; 0]);
    }
}

#[tokio::test]
async fn a_closed_file_that_a_public_page_needs_is_still_a_warning() {
    let style = "<link rel=stylesheet href=/wp-admin/css/forms.min.css?ver=6.5>";
    for (pages, path) in [
        (wordpress(style), "/wp-admin/css/forms.min.css?ver=6.5"),
        (wordpress("<link rel=stylesheet href=TRACKER/theme.css>"), "/theme.css"),
        (shopify("<script src=/cart-drawer.js></script>"), "/cart-drawer.js"),
        (drupal("<img src=/profiles/own/hero.webp>"), "/profiles/own/hero.webp"),
        (
            joomla("<script src=/modules/mod_slider/slider.js></script>"),
            "/modules/mod_slider/slider.js",
        ),
    ] {
        let expected = [format!("blocked-resource {path}")];
        assert_eq!(warnings(pages).await, [expected.clone(), expected]);
    }
}

#[tokio::test]
async fn a_site_that_is_noindex_throughout_is_checked_in_full() {
    let pages = vec![
        robots("/x/", ""),
        ("/", 200, format!("{NOINDEX}{}", links("/a"))),
        ("/a", 200, format!("{NOINDEX}<script src=/x/app.js></script>")),
    ];
    assert_eq!(warnings(pages).await[0], ["blocked-resource /x/app.js", "noindex-start /"]);
}
