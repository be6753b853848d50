//! Every kind of finding about a site, with what to do about it. Those to mend first come first.

botrules_report::kinds! {
    ROBOTS_FAILING = "robots-failing", "robots.txt is unreachable.",
        "Make /robots.txt answer 200. Crawlers stop at once, but a failure is no lasting ban: they come back later, with an old copy or with none. 503 is for a short, planned outage.";
    ROBOTS_GONE = "robots-gone", "robots.txt answers 4xx, which allows everything.",
        "Exempt /robots.txt from the rule that refuses it, and serve it with status 200.";
    ROBOTS_REDIRECTED = "robots-redirected", "robots.txt redirects, and the rules at the end apply here.",
        "If this host is to have rules of its own, exempt /robots.txt from the redirect.";
    ROBOTS_TYPE = "robots-type", "robots.txt is not served as text/plain.",
        "Serve it as text/plain. Google reads it anyway, but other crawlers may not.";
    BLOCK_ALL_MISSING = "block-all-missing", "robots.txt does not close the site.",
        "Serve the file of `botrules generate --preset retired`.";
    BLOCK_ALL_DEFEATED = "block-all-defeated", "Other groups or Allow rules keep URLs open.",
        "Remove them, or serve the file of `botrules generate --preset retired`.";
    EXPOSED_PATH = "exposed-path", "A path that robots.txt names serves a directory listing.",
        "Turn listings off, and put what is secret behind a password. robots.txt is public, and points to the path.";
    BLOCKED_START = "blocked-start", "The start page is closed.",
        "Open it, unless the site is meant to stay out of search.";
    START_FAILING = "start-failing", "The start page gives no page of this origin.",
        "Start from the URL that the site really has, or add that origin with --origin.";
    BLOCKED_RESOURCE = "blocked-resource", "An open page loads something that is closed.",
        "Open it in its own origin's robots.txt, or crawlers and previews show the page without it. A third party's tracker can stay closed.";
    BLOCKED_NOINDEX = "blocked-noindex", "A closed page carries noindex, which is never seen.",
        "Open it first. Close it again only once it has left the index.";
    BLOCKED_GONE = "blocked-gone", "A closed URL answers 404 or 410, which is never seen.",
        "Open it first, and remove links to it. Close it again only once it has left the index.";
    BLOCKED_REDIRECT = "blocked-redirect", "A redirect starts or ends at a closed URL.",
        "Open both ends, so that crawlers can follow the move.";
    BLOCKED_CANONICAL = "blocked-canonical", "A page names a closed URL as its canonical one.",
        "Open that URL, or name an open one.";
    BLOCKED_IN_SITEMAP = "blocked-in-sitemap", "A sitemap lists a closed URL.",
        "Open it if it is to be found, or else take it out of the sitemap.";
    STILL_CLOSED = "still-closed", "robots.txt closes URLs of a host that is to leave the index.",
        "Open everything until the pages have left the index.";
    PAGE_ONLINE = "page-online", "A page of a retired host still answers 200.",
        "Answer 404 or 410, or redirect for good to its successor. To leave the index, noindex will do too.";
    PAGE_UNCLEAR = "page-unclear", "A page of a retired host gives an answer that means \"try later\", or leads nowhere.",
        "Answer 404 or 410, or redirect with 301 straight to the new page.";
    SITEMAP_NOT_FOUND = "sitemap-not-found", "A sitemap that is named is not there.",
        "Mend its URL, or remove the line that names it.";
    SITEMAP_BROKEN = "sitemap-broken", "A sitemap cannot be read, or not all of it.",
        "Serve valid XML with absolute URLs, at most 50,000 and 50 MB to a file, at a URL that is open.";
    BLOCKED_LINK = "blocked-link", "An open page links to a closed URL.",
        "Often intended. Search engines may still list the bare URL; to prevent that, open it and send noindex.";
    ROBOTS_MISSING = "robots-missing", "There is no robots.txt, so everything is open.",
        "Nothing, unless something is to be closed or a sitemap named.";
    ROBOTS_CACHED = "robots-cached", "robots.txt may be cached for more than a day.",
        "Send a max-age of a day or less, so that changes take effect.";
    ROBOTS_TAG = "robots-tag", "robots.txt is served with an X-Robots-Tag.",
        "Nothing: it is about this file's own listing in search results, and changes no rule.";
    HUMANS_TXT = "humans-txt", "Whether a humans.txt stands beside robots.txt.",
        "Nothing: it is optional, and means nothing to crawlers.";
    NOT_CHECKED = "not-checked", "Something could not be checked.",
        "Try again later, or more slowly, or with --header where a firewall refuses. Add another origin of yours with --origin.";
    IGNORES_STAR = "ignores-star", "Some crawlers obey only a group that names them.",
        "Name them too, as `botrules generate --preset retired` does.";
    ERROR_PAGE_SIZE = "error-page-size", "How large the error responses are.",
        "Nothing, unless they are large: they are sent for every request. Keep their security headers.";
    ERROR_PAGE_POLICY = "error-page-policy", "An HTML error page has no Content-Security-Policy.",
        "Send `Content-Security-Policy: default-src 'none'`, or answer in plain text.";
}
