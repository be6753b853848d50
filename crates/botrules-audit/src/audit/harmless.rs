//! Closed URLs that an owner cannot or need not act on. Their findings are notes.

use url::{Host, Url};

use crate::role::Role;

/// The first segments of paths that content management and shop systems close by default, and whose
/// pages nobody wants in search.
const UTILITY_SEGMENTS: [&str; 12] = [
    "account",
    "admin",
    "administrator",
    "cart",
    "checkout",
    "checkouts",
    "login",
    "my-account",
    "orders",
    "search",
    "wp-admin",
    "wp-login.php",
];

/// Whether `url` is a login, cart or search page.
pub(super) fn is_utility_page(url: &Url) -> bool {
    is_utility(url.as_str())
}

/// As [`is_utility_page`], for a URL's text or its path.
pub(super) fn is_utility(url: &str) -> bool {
    let is_language = |segment: &str| segment.split('-').all(|part| part.len() == 2);
    let path = url.split('?').next().unwrap_or(url);
    let segments = path.split('/').skip(if url.starts_with('/') { 1 } else { 3 });
    let mut segments = segments.skip_while(|&it| it == "index.php" || is_language(it));
    match (segments.next(), segments.next()) {
        (Some("user"), Some("login" | "logout" | "password" | "register")) => true,
        (first, _) => first.is_some_and(|first| UTILITY_SEGMENTS.contains(&first)),
    }
}

/// Whether the page at this path and query is of a kind that owners keep out of the index on purpose:
/// an archive, or a later page or a variant of a list.
pub(super) fn is_often_noindex(target: &str) -> bool {
    const MARKS: [&str; 9] = [
        "/tag/",
        "/tags/",
        "/author/",
        "/category/",
        "/page/",
        "/feed/",
        "/attachment/",
        "&",
        "page=",
    ];
    let is_date = target.trim_matches('/').split('/').all(|it| it.parse::<u16>().is_ok())
        && (target.starts_with("/19") || target.starts_with("/20"));
    is_date || MARKS.iter().any(|mark| target.contains(mark))
}

/// Whether the page at this path and query is a tool of the site, and no content. A colon marks those of
/// a wiki.
pub(super) fn is_tool(target: &str) -> bool {
    is_utility(target) || [":", "%3A", "/user/"].iter().any(|mark| target.contains(mark))
}

/// Whether a script asks at `url` for the visitor's own state, such as a cart, which crawlers lack.
pub(super) fn is_personal_call(url: &Url) -> bool {
    let first = url.path().split(['/', '.']).nth(1).unwrap_or_default();
    // The site's search, and WordPress's endpoint for all calls, may well deliver content.
    UTILITY_SEGMENTS.contains(&first) && !matches!(first, "search" | "wp-admin")
        || url.query().is_some_and(|query| query.starts_with("wc-ajax="))
        || url.path().starts_with("/customer/section/")
}

/// The system that closes this file in its usual setup, if pages can be read without the file.
pub(super) fn dispensable_file_of(url: &Url, role: Role) -> Option<&'static str> {
    let is_under = |folders: &[&str]| folders.iter().any(|it| url.path().starts_with(it));
    let is_icon = role == Role::Image && url.path().ends_with("/favicon.ico");
    if role == Role::Script && is_under(&["/cdn/wpm/", "/checkouts/internal/"]) {
        // These track visitors, and preload the checkout.
        Some("Shopify")
    } else if role == Role::Script && is_under(&["/cdn-cgi/challenge-platform/"])
        || role == Role::Data && is_under(&["/cdn-cgi/challenge-platform/", "/cdn-cgi/rum"])
    {
        Some("Cloudflare")
    } else if (role == Role::Font || is_icon) && is_under(&["/core/themes/", "/core/misc/"]) {
        // Drupal's robots.txt opens the styles, scripts and pictures in /core/, but not these.
        Some("Drupal")
    } else {
        None
    }
}

/// Whether `url` is on none of the owner's domains. `cdn.example.com` is on that of `www.example.com`.
pub(super) fn is_third_party(url: &Url, own_roots: &[&Url]) -> bool {
    own_roots.iter().all(|root| domain_of(root) != domain_of(url))
}

/// The part of the host that was registered. Without the list of public suffixes, two customers of one
/// hosting service may count as one owner, which errs towards a warning.
fn domain_of(url: &Url) -> &str {
    let Some(Host::Domain(host)) = url.host() else { return url.host_str().unwrap_or_default() };
    let mut labels = host.rsplit('.');
    let has_long_suffix = labels.next().is_some_and(|country| country.len() == 2)
        && matches!(
            labels.next(),
            Some("ac" | "co" | "com" | "edu" | "gov" | "net" | "or" | "org")
        );
    let dot_before = host.rmatch_indices('.').nth(if has_long_suffix { 2 } else { 1 });
    dot_before.map_or(host, |(at, _)| &host[at + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(text: &str) -> Url {
        Url::parse(&format!("https://{text}")).unwrap()
    }

    #[test]
    fn a_subdomain_is_the_owner_s() {
        for (own, other, expected) in [
            ("www.bmw.de", "cdn.bmw.de", false),
            ("example.com", "a.b.example.com:8443", false),
            ("shop.example.co.uk", "static.example.co.uk", false),
            ("example.co.uk", "tracker.co.uk", true),
            ("example.com", "notexample.com", true),
            ("10.0.0.1", "11.0.0.1", true),
        ] {
            assert_eq!(is_third_party(&url(other), &[&url(own)]), expected, "{own} {other}");
        }
    }

    #[test]
    fn utility_pages_are_told_by_the_start_of_their_path() {
        let is_utility = |path| is_utility_page(&url(&format!("a.test{path}")));
        assert!(
            ["/cart", "/de-ch/search?q=a", "/index.php/user/login"].into_iter().all(is_utility)
        );
        assert!(!["/", "/cartoons", "/blog/search", "/user/anna"].into_iter().any(is_utility));
    }
}
