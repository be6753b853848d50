### The reports of `audit` and `retire`.

## Shown by: audit, retire

# Shown by: audit, retire, logs
site-finding =
    .rule = line { $line }: { $rule }
    .rule-of-more = line { $line }: { $rule }, which closes { $more } more like this
    .linked-from = from { $url }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
    .more = and { $count } more; JSON and CSV list all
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
    .encoding = it has bytes that do not belong to its encoding, which should be UTF-8
    .entity = `&{ $name };` is no entity of XML; write the character itself, or `&amp;` for `&`
    .ampersand = entry { $entry } has a bare `&`, which XML needs written as `&amp;`
    .control = entry { $entry } has a control character, which XML does not allow
    .outside-root = it has text or a second document before or after its XML
    .prefix = it uses the prefix `{ $prefix }:`, and does not declare it with `xmlns:{ $prefix }`
    .namespace = its namespace is `{ $namespace }`, and Google accepts only `{ $right }`
    .no-namespace = it declares no namespace, and Google needs `xmlns="{ $right }"`
    .misplaced = it has `<{ $name }>` inside `<{ $parent }>`, which the protocol does not allow
    .locs = entry { $entry } has { $count } `<loc>` elements, and must have one
    .nested-index = it is an index that another index lists, and Google reads only one level
    .noindex = the page comes with noindex
    .stub = the page has { $bytes } bytes, and { $usual } under our own name
    .diverted = the server redirects to { $location }
    .xml = its XML is damaged after entry { $entries } ({ $cause })

audit-browser =
    .missing = --render needs Chromium, and none was found on PATH
    .no-program = there is no program { $name }
    .does-not-start = Chromium does not start: { $cause }
    .get-it = install Chromium or Google Chrome, as with `apt install chromium` or from google.com/chrome, or give its path with --chromium
    .no-sandbox = as root, Chromium runs without its sandbox, so a harmful page could take over this machine; better run this as another user

# What one rule closes. `what` is a list of the counts below.
audit-rule =
    .closes = line { $line } closes { $what }
    .closes-there = line { $line } of { $robots_url } closes { $what }
    .on-pages = { $what } on { $pages } { $pages ->
        [one] page
       *[other] pages
    }
    .in-sheets = { $what } in { $sheets } { $sheets ->
        [one] style sheet
       *[other] style sheets
    }
    .on-both = { $what } on { $pages } { $pages ->
        [one] page
       *[other] pages
    } and in { $sheets } { $sheets ->
        [one] style sheet
       *[other] style sheets
    }
    .start = the start page
    .pages = { $count } { $count ->
        [one] URL
       *[other] URLs
    } that crawlers must read
    .listed = { $count } { $count ->
        [one] URL
       *[other] URLs
    } in sitemaps
    .sitemaps = { $count } { $count ->
        [one] sitemap
       *[other] sitemaps
    }
    .styles = { $count } { $count ->
        [one] style sheet
       *[other] style sheets
    }
    .scripts = { $count } { $count ->
        [one] script
       *[other] scripts
    }
    .data = { $count } { $count ->
        [one] data request
       *[other] data requests
    }
    .frames = { $count } { $count ->
        [one] frame
       *[other] frames
    }
    .fonts = { $count } { $count ->
        [one] font
       *[other] fonts
    }
    .images = { $count } { $count ->
        [one] image
       *[other] images
    }
    .media = { $count } { $count ->
        [one] media file
       *[other] media files
    }

audit-mend =
    .remove = take out line { $line }.
    .add = add { $count ->
        [one] this line
       *[other] these lines
    } after line { $line }.
    .step = { $first ->
        [yes] The smallest change
       *[other] Also
    }: { $step }
    .replace = replace line { $line } with this.
    .proved = It is proved to open these URLs. In all, it opens { $what } to { $whom }.
    .undecided = It is proved to open these URLs. What else it opens could not be worked out in full.
    .overrides = It also overrides `{ $rules }` for some URLs.
    .also-opens = Of the other closed URLs that the audit met, it opens `{ $urls }`.

audit-fix =
    .written = { $name } now has robots.txt with the { $count ->
        [one] change
       *[other] changes
    } for { $count } { $count ->
        [one] rule
       *[other] rules
    }; read it, and try it with --robots before you publish it
    .unchanged = no rule of the site's robots.txt needs a change, so { $name } is a copy of it
    .left = { $count } { $count ->
        [one] rule is
       *[other] rules are
    } not mended there, being in another origin's robots.txt or past the limit of 100
    .no-file = { $name } was not written, since the site has no robots.txt that could be changed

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
    } left out as a likely crawler trap, or as too many variants of one path (--max-variants).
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
    .scripts = No JavaScript was run, so what scripts load or link was not seen (--render runs it).
    .rendered = { $pages } { $pages ->
        [one] page was
       *[other] pages were
    } rendered, as a sample for { $covered } of { $templates } { $templates ->
        [one] URL template
       *[other] URL templates
    }{ $more ->
        [yes] { " " }(--max-rendered allows more)
       *[other] { "" }
    }. What scripts do on other pages was not seen.
    .not-probed = Whether the server or its CDN turns crawlers away by their names was not tested (--probe-agents tests that).
    .probed = Pages were also asked for under the { $agents ->
        [one] name
       *[other] names
    } of { $agents }, but from this machine's address. Only the access log shows what the real crawlers get (`botrules logs`).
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
    .start-noindex = The start page asks search engines not to index it.
    .content-lost = { $agent } does not see the main content of pages, because robots.txt closes what they load.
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
    .rule = { $summary }: `{ $rule }`
    .code = `{ $line }`
    .refused = The server turns away requests under the name of { $agents }, although robots.txt allows them.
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
    .both-ways = What the crawler sees, and what a visitor sees
    .visitor = A visitor
    .lost = On `{ $url }`, the crawler loses { $percent }% of the main text.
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
