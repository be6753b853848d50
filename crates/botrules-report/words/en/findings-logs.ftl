### Findings about an access log.

## Shown by: logs

# Shown by: logs, generate
crawl-delay-ignored = A crawler's operator says that it ignores Crawl-delay.
    .remedy = Limit the rate of such crawlers in the web server, or answer 429 for a short time.
    .for-agents = Crawl-delay is ignored by { $agents }
    .for-everyone = Google ignores Crawl-delay, and Bing heeds it
    .not-kept = the Crawl-delay was not kept by { $agents }, which { $agents ->
        [one] is
       *[other] are
    } documented to ignore it

violations = Crawlers requested URLs that are closed to them.
    .remedy = Verify that these crawlers are real, and that this robots.txt was in force at the time. If so, refuse those that you do not need in the web server. Do not refuse a search engine in which you want to be found.
    .by = closed URLs were requested by { $agents }

delay-breaches = Crawlers did not keep the Crawl-delay.
    .remedy = Limit their rate in the web server.
    .by = the Crawl-delay was not kept by { $agents }

spoofed = Others posed as a known crawler.
    .remedy = Do not block the name, since that would hit the real crawler too. Limit or block the impostors' addresses.
    .posed-as = others posed as { $agents }; what the impostors did is not counted for the real crawler

mostly-distinct = Nearly every request of the crawlers is for a new URL.
    .new-urls = nearly every request of the crawlers is for a new URL; a large site, parameters or a loop of links can each cause that
    .remedy = Look at the crawl budget. `botrules suggest` finds the traps that multiply URLs, and safe rules for them.

# Shown by: logs, suggest
damaged-log = A log could be read only in part.
    .remedy = Copy the log from the server again. This report covers the part that was read.
    .in-part = { $file } could be read only in part: { $cause }

# Shown by: logs, suggest
unparsed-lines = Some lines of the log cannot be read as requests.
    .remedy = A few cut lines are normal. If there are many, the log's format has changed: read that part with --log-format.
    .some = { $unparsed } of { $lines } lines could not be read, { $unparsed ->
        [one] namely
       *[other] first
    } line { $line } of { $file }

damaged-list = An address list cannot be used.
    .remedy = Download it again with `botrules ip-ranges`.
    .unused = the address list { $file } is not used: { $cause }

# Shown by: logs, suggest
no-user-agents = The log has no User-Agents.
    .none = the log has no User-Agents, so crawlers cannot be told from people
    .in-one = { $file } has no User-Agents, so its crawlers are counted as people
    .remedy = Have the server log the User-Agent, as the combined format does. Traefik and HAProxy must be told to keep that header. If the log has it in an unusual place, say where with --log-format or --log-fields, and check the spelling of its key.

no-sizes = The log does not give the sizes of responses.
    .remedy = If you want to know the bytes, add them to the server's log format.
    .none = the log gives no sizes

nothing-selected = No request is for the chosen time, host or crawlers.
    .remedy = Check --since, --until, --host and the spelling of the crawlers' names.
    .time-or-host = no request is for that time and host
    .agents = no request names { $agents }
    .none-verified = no request came from a verified crawler
    .none-verified-remedy = Run it without --verified-only to see why. Behind a proxy, name the proxy with --trusted-proxy.
    .one-period = nothing was compared, since the log does not reach to both sides of that time
    .one-period-remedy = Give --compare a time within the log, or add the logs from before or after it.
    .no-search-crawler = the sitemap was not compared with the requests, since no search crawler came
    .no-search-crawler-remedy = Use a longer log. If it is long already, check that the site is open to search engines.

# Shown by: logs, suggest
several-hosts = One robots.txt was applied to the requests of several hosts.
    .remedy = Each host has its own robots.txt. Choose one host with --host.
    .mixed = one robots.txt was applied to several hosts ({ $hosts })

not-judged = Some requests could not be checked against the rules or the honeypot.
    .remedy = Give the robots.txt that was in force with --robots.
    .no-rules = no request was checked against a robots.txt
    .foreign-file = the file that was given as the rules is no robots.txt, so it has no rule to break
    .too-early = requests before the first version of robots.txt, or within its grace period, were not checked
    .too-early-remedy = Give the version before it with --robots too, without a time. With --robots-history, leave those requests out with --since.
    .no-address = { $count } { $count ->
        [one] request in the honeypot is
       *[other] requests in the honeypot are
    } not listed, since the log does not give the client's address
    .no-address-remedy = Have the server log each client's address.
    .other-hosts = { $count } { $count ->
        [one] URL of the sitemap is
       *[other] URLs of the sitemap are
    } on other hosts than the log's, and left out
    .other-hosts-remedy = Check them against their own hosts' logs.

not-verified = No crawler's identity was checked.
    .remedy = Verify the crawlers by their addresses, with --ip-ranges or --verify-dns.
    .unproved = the crawlers were not verified, and anyone can send a crawler's name

dns-failed = Some DNS look-ups failed.
    .remedy = Try again, or name another server with --dns-server.
    .some = some DNS look-ups failed; those requests count as unverified

all-spoofed = No request that was checked came from its crawler's addresses.
    .remedy = If a proxy or CDN is in front of the server, log the forwarded address, and name the proxy with --trusted-proxy.
    .none-verified = no crawler could be verified, so the log may have a proxy's addresses

unverified-in-trap = A client in the honeypot may be a real crawler.
    .remedy = Verify it with --ip-ranges or --verify-dns before you deny it.
    .may-be-real = { $addresses ->
        [one] this client in the honeypot names a known crawler and could not be checked, so it
       *[other] these clients in the honeypot name a known crawler and could not be checked, so they
    } may be real: { $addresses }

honeypot-full = More than a million clients entered the honeypot.
    .remedy = Check that people are not led to it, or read the log in parts with --since and --until.
    .cut = over a million clients entered the honeypot; the rest are not listed

# Shown by: logs, suggest
unread-fields = Some requests lack a field, or have it in a form that cannot be read.
    .remedy = Look at that line. Have the server log the field, or say where it is with --log-format or --log-fields.
    .explanation = Such a request is counted, but nothing is made up for it. Without a time, it is outside every chosen period. Without an address, it cannot be verified. Without a status, it is listed under 0, and without a size it adds no bytes.
    .time = { $count } { $count ->
        [one] request has
       *[other] requests have
    } no readable time, first in line { $line } of { $file }
    .address = { $count } { $count ->
        [one] request has
       *[other] requests have
    } no readable client address, first in line { $line } of { $file }
    .status = { $count } { $count ->
        [one] request has
       *[other] requests have
    } no readable status, first in line { $line } of { $file }
    .size = { $count } { $count ->
        [one] request has
       *[other] requests have
    } no readable size, first in line { $line } of { $file }
    .cut-agents = the User-Agents seem to be cut at { $length } bytes, which may hide a crawler's name
    .cut-agents-remedy = In HAProxy, set `capture request header User-Agent len 512`.

# Shown by: logs, suggest
no-referrers = The log has no referrers, so it does not show where people arrive from search.
    .remedy = Have the server log the Referer header. Until then, export the pages with clicks from Search Console, and give that list with --sitemap.
    .none = the log has no referrers, so URLs that people reach from search may be closed unnoticed

proposal-accidents = A proposed robots.txt closes URLs that people reach from search, or that the sitemap lists.
    .remedy = Narrow the rules that close them, or add `Allow` lines, before you publish the file.
    .new = the proposed file closes { $count } { $count ->
        [one] wanted URL that is
       *[other] wanted URLs that are
    } open now
    .old = { $count } { $count ->
        [one] wanted URL is
       *[other] wanted URLs are
    } closed by both the present and the proposed file
    .old-remedy = Open them if they are to be found. If not, take them out of the sitemap.
    .resources = the proposed file closes { $count } { $count ->
        [one] image, style or script
       *[other] images, styles or scripts
    } that search crawlers fetched, such as { $example }
    .resources-remedy = Keep them open, since a search engine needs them to show and to understand your pages.

deep-facets = Search crawlers spend many requests on combinations of four or more facets.
    .remedy = `botrules suggest` finds rules that close those combinations, and keep the landing pages open.
    .share = { $percent }% of the search crawlers' requests are for combinations of four or more facets

# Shown by: suggest
log-too-short = The log has too few requests of crawlers to find traps in.
    .remedy = Give a longer log, or several. An hour of a busy site is enough, and a small site may need weeks.
    .few = the log is too short to judge: it has { $requests } { $requests ->
        [one] request
       *[other] requests
    } of crawlers, and { $least } are needed

short-period = One side of a comparison is shorter than a day.
    .remedy = Use a log with at least a day, and better a week, on each side. Crawlers come in bursts, and may take a day to read a new robots.txt.
    .under-a-day = one of the two periods is shorter than a day, so its requests per day are only projected
