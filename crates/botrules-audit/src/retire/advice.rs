pub(super) const DEINDEX: &[&str] = &[
    "Serve an open robots.txt with status 200, on every origin of the host.",
    "Answer every page with 404 or 410, or with 301 where it has a successor.",
    "Remove links and sitemap entries that point to the host.",
    "Wait until the pages have left the index; the search engines' own consoles show that.",
    "Only then close the host, if its load matters: `botrules retire --goal unload`.",
    "Check the later traffic with `botrules logs`.",
];

pub(super) const UNLOAD: &[&str] = &[
    "If the pages are to leave the search index too, do that first: `botrules retire --goal deindex`.",
    "Serve a robots.txt that closes everything, with status 200, on every origin of the host.",
    "Exempt /robots.txt from blanket errors and redirects.",
    "Answer all else with a small 404 or 410, and keep its security headers.",
    "Limit the rate of the clients that still come.",
    "Check the later traffic with `botrules logs`.",
];

pub(super) const EXPECTATIONS: &[&str] = &[
    "Caches delay the effect: crawlers keep robots.txt for about a day, and some for weeks.",
    "robots.txt itself is still fetched.",
    "Clients that do not cooperate are stopped only by rate limits or a firewall.",
    "410 promises no faster removal than 404.",
];
