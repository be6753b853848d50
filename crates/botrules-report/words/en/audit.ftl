### The reports of `audit` and `retire`.

## Shown by: audit, retire

# Shown by: audit, retire, logs
site-finding =
    .rule = line { $line }: { $rule }
    .linked-from = from { $url }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
    .more = and { $count } more; the other formats list all
    .to-do = To do:{ " " }

## Shown by: audit

# Why a start page or a sitemap cannot be read.
audit-cause =
    .redirects = its redirects lead nowhere
    .other-origin = it redirects to { $target }, which is another origin
    .gzip = its gzip packing is damaged
    .packed-twice = it is packed twice, or as a zip archive
    .too-large = it is larger than 50 MB
    .too-many = it has over 50,000 entries
    .relative = `{ $entry }` is no absolute URL
    .empty = it lists no URL
    .other-root = it starts with `<{ $root }>`, and not with `<urlset>`
    .other-format = it is neither XML nor a list of URLs
    .xml = its XML is damaged after entry { $entries } ({ $cause })

audit-total = { $tally }; { $pages } { $pages ->
    [one] URL
   *[other] URLs
} requested, and judged for { $agent }{ $draft ->
    [yes] , by the draft
   *[other] { "" }
}.

audit-partial =
    .interrupted = This report is partial: the crawl was interrupted.
    .pages = This report is partial: the crawl reached its limit of pages (--max-pages).
    .bytes = This report is partial: the crawl reached its limit of bytes (--max-bytes).
    .time = This report is partial: the crawl reached its limit of time (--max-time).
    .overload = This report is partial: the server kept refusing or failing, so the crawl ended early.

audit-unseen =
    .closed = { $count } closed { $count ->
        [one] URL was
       *[other] URLs were
    } not requested, so a noindex, a 404 or a directory listing there was not seen (--ignore-robots requests closed URLs too).
    .too-deep = { $count } { $count ->
        [one] URL was
       *[other] URLs were
    } too many clicks away from the start page (--max-depth).
    .traps = { $count } { $count ->
        [one] URL was
       *[other] URLs were
    } left out as a likely crawler trap (--max-variants).
    .failed = { $count } { $count ->
        [one] URL
       *[other] URLs
    } could not be fetched.
    .external = { $count } { $count ->
        [one] URL on another host was
       *[other] URLs on other hosts were
    } not checked against the robots.txt there.
    .third-party = Whether the pages need { $count ->
        [one] the closed file from another domain
       *[other] the { $count } closed files from other domains
    } was not checked.
    .scripts = No JavaScript was run, so what scripts load or link was not seen.
    .other-crawlers = The pages were checked for { $agent }. Other crawlers may have other rules.
    .unlinked = Pages that no link and no sitemap leads to were not found.
    .finding = Not checked at `{ $url }`: { $message }.

audit-verdict =
    .unreachable = Crawlers cannot fetch robots.txt, and so stay away from the site for now.
    .start-closed = { $draft ->
        [yes] The draft
       *[other] robots.txt
    } closes the start page to { $agent }.
    .problems = The audit found { $count } { $count ->
        [one] problem that needs
       *[other] problems that need
    } attention.
    .nothing-read = The audit could not check the site's pages.
    .incomplete = The audit is incomplete, but found no problem in the part that it checked.
    .fine = The audit found no problem on the pages that are open to { $agent }.
    .no-pages = No page was requested, so this report says nothing about the pages themselves.
    .ended-early = The crawl ended early, after { $pages } { $pages ->
        [one] URL
       *[other] URLs
    }, so the rest of the site may have faults that are not listed here.
    .with-gaps = { $pages } { $pages ->
        [one] URL was
       *[other] URLs were
    } requested, but some of the site could not be checked, as the end of this report explains.
    .basis = { $pages } { $pages ->
        [one] URL was
       *[other] URLs were
    } requested and compared with { $draft ->
        [yes] the draft of
       *[other] the site's
    } robots.txt.

audit-step =
    .in-file = In robots.txt, line { $line }: { $message }{ $more ->
        [0] { "" }
       *[other] { " " }(and { $more } more like it)
    }.
    .sentence = { $message }.
    .affected = { $remedy } This concerns `{ $urls }`.
    .incomplete = Part of the site was not checked.
    .complete-it = See the reasons at the end of this report. If that part matters, remove the cause and repeat the audit.

audit-html =
    .title = robots.txt audit
    .scope = Crawled from { $url } by the rules for { $agent }{ $draft ->
        [yes] , with a draft in place of the live robots.txt
       *[other] { "" }
    }
    .errors = Errors
    .warnings = Warnings
    .notes = Notes
    .requested = URLs requested
    .problems = The problems in detail
    .worth-knowing = Worth knowing
    .all-notes = The notes in detail
    .severity = Severity
    .finding = Finding
    .cases = Cases
    .url = URL
    .linked-from = Found on
    .rule = Line { $line } of robots.txt: `{ $rule }`
    .more-pages = and { $count } more

## Shown by: retire

retire =
    .server-only = nothing is checked with --server; load the configuration, and then run this command without --server
    .only-other-origins = the list has only URLs of other origins, such as { $origin }
    .give-origin = give that origin too
    .other-origins = { $count } { $count ->
        [one] URL of other origins was
       *[other] URLs of other origins were
    } not requested, such as { $origin }; give that origin too
    .interrupted = this report is partial, since the check was interrupted
    .outage = What follows if robots.txt keeps failing, here with 503 from day 1
    .total = { $tally }; { $pages } { $pages ->
        [one] URL
       *[other] URLs
    } requested of { $origins }.
    .is-set-up = As far as it was checked, the host is set up to { $goal ->
        [deindex] leave the search index
       *[other] shed the crawlers' load
    }.
    .steps = The steps to { $goal ->
        [deindex] leave the search index
       *[other] shed the crawlers' load
    }
    .what-to-expect = What to expect

retire-step =
    .open = Serve an open robots.txt with status 200, on every origin of the host.
    .answer-gone = Answer every page with 404 or 410, or with 301 where it has a successor.
    .remove-links = Remove links and sitemap entries that point to the host.
    .wait = Wait until the pages have left the index; the search engines' own consoles show that.
    .then-close = Only then close the host, if its load matters: `botrules retire --goal unload`.
    .check-logs = Check the later traffic with `botrules logs`.
    .deindex-first = If the pages are to leave the search index too, do that first: `botrules retire --goal deindex`.
    .close = Serve a robots.txt that closes everything, with status 200, on every origin of the host.
    .exempt = Exempt /robots.txt from blanket errors and redirects.
    .answer-small = Answer all else with a small 404 or 410, and keep its security headers.
    .limit = Limit the rate of the clients that still come.

retire-expectation =
    .caches = Caches delay the effect: crawlers keep robots.txt for about a day, and some for weeks.
    .still-fetched = robots.txt itself is still fetched.
    .uncooperative = Clients that do not cooperate are stopped only by rate limits or a firewall.
    .gone = 410 promises no faster removal than 404.
