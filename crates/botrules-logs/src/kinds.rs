//! Every kind of finding about a log.

botrules_report::kinds! {
    DAMAGED_LOG = "damaged-log", "A log could be read only in part.",
        "Copy it again. The report covers what was read.";
    UNPARSED_LINES = "unparsed-lines", "Some lines of the log are no requests that can be read.",
        "If there are many, the log's format has changed: read that part with --log-format.";
    DAMAGED_LIST = "damaged-list", "An address list cannot be used.",
        "Download it again with `botrules ip-ranges`.";
    NO_USER_AGENTS = "no-user-agents", "The log has no User-Agents.",
        "Have the server log in the combined format.";
    NO_SIZES = "no-sizes", "The log gives no sizes of responses.",
        "Add them to the server's log format, if you want the bytes.";
    NOTHING_SELECTED = "nothing-selected", "No request is for the chosen time, host or crawlers.",
        "Check --since, --until, --host and the crawlers' spelling.";
    SEVERAL_HOSTS = "several-hosts", "One robots.txt is held against the requests of several hosts.",
        "Choose one with --host.";
    NOT_JUDGED = "not-judged", "Some requests could not be held against the rules or the honeypot.",
        "Give the robots.txt that was in force with --robots, the first version without a time. For a honeypot, log each client's address.";
    NOT_VERIFIED = "not-verified", "No crawler's identity was checked.",
        "Give --ip-ranges or --verify-dns.";
    DNS_FAILED = "dns-failed", "Some DNS look-ups failed.",
        "Try again, or name another server with --dns-server.";
    ALL_SPOOFED = "all-spoofed", "Every checked request came from another address than its crawler's.",
        "If a proxy is in front, log the forwarded address and give --trusted-proxy.";
    SPOOFED = "spoofed", "Others posed as a known crawler.",
        "Do not block the name, which would hit the real one. Limit those addresses.";
    UNVERIFIED_IN_TRAP = "unverified-in-trap", "A client in the honeypot may be a real crawler.",
        "Verify it with --ip-ranges or --verify-dns before you deny it.";
    HONEYPOT_FULL = "honeypot-full", "More than a million clients entered the honeypot.",
        "Check that people are not led to it, or read the log in parts with --since and --until.";
    ROBOTS_GONE = "robots-gone", "robots.txt answered 404 or 410, which allows everything.",
        "Serve it with status 200.";
    ROBOTS_FAILING = "robots-failing", "robots.txt answered 5xx, and crawling went on.",
        "Serve it with status 200.";
    VIOLATIONS = "violations", "Crawlers requested closed URLs.",
        "Verify that they are real, and that the file was then in force. If so, refuse them in the web server.";
    DELAY_BREACHES = "delay-breaches", "Crawlers did not keep the Crawl-delay.",
        "Limit their rate in the web server.";
    CRAWL_DELAY_IGNORED = "crawl-delay-ignored", "A crawler's operator says that it ignores Crawl-delay.",
        "Limit its rate in the web server.";
    MOSTLY_DISTINCT = "mostly-distinct", "Nearly every request of the crawlers is for a new URL.",
        "Look at the report's parameters and top paths, and close those that multiply URLs.";
}
