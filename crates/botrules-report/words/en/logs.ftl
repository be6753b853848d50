### The report of `logs`.

## Shown by: logs

logs-period =
    .time = { $year }-{ $month }-{ $day } { $clock }
    .span = { $first } to { $last } UTC
    .unknown = The log gives no times

logs-total =
    .all = { $requests } { $requests ->
        [one] request
       *[other] requests
    } for { $urls } distinct { $urls ->
        [one] URL
       *[other] URLs
    }; unparsed lines: { $unparsed }.
    .small-size = { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }
    .size = { $bytes } bytes ({ $gb } GB, { $gib } GiB)
    .bytes = Logged bytes, which are not network traffic: { $size }.
    .what-if = At { $each } { $each ->
        [one] byte
       *[other] bytes
    } each: { $size }, which is { $percent }% { $is_more ->
        [yes] more
       *[other] less
    }.
    .crawlers = Crawlers: { $requests } { $requests ->
        [one] request
       *[other] requests
    } for { $urls } distinct { $urls ->
        [one] URL
       *[other] URLs
    }; { $repeats } { $repeats ->
        [one] repeat
       *[other] repeats
    } ({ $percent }%).
    .proposed = The proposed file would have saved { $requests } { $requests ->
        [one] request
       *[other] requests
    } and { $size }. It closes { $urls } { $urls ->
        [one] URL
       *[other] URLs
    } that search crawlers fetched.
    .proposed-unchecked = The proposed file is not checked, since no request names its crawler.
    .proposed-violations = Requests that broke the present rules are taken to break the proposed ones too.
    .list = Address list { $name }, dated { $date }.
    .undated-list = Address list { $name }, without a date.

logs-label =
    .not-checked = not checked
    .given-format = the given format
    .other-bots = (other bots)
    .verified = verified
    .operator = an operator's address
    .to-deny = to deny

logs-column =
    .crawler = Crawler
    .purpose = Purpose
    .requests = Requests
    .of-crawlers = From crawlers
    .verified = Verified
    .spoofed = Spoofed
    .unverified = Unverified
    .violations = Violations
    .too-soon = Too soon
    .urls = URLs
    .repeats = Repeats
    .bytes = Bytes
    .rule = Broken rule
    .example = For example
    .url = URL
    .address = Address
    .client = Client
    .log = Log
    .line = Line
    .text = Text

# $of_crawlers says whether the figures are those of crawlers or of all requests.
logs-section =
    .totals = Totals
    .statuses = { $of_crawlers ->
        [yes] Crawlers' requests
       *[other] All requests
    } by status
    .over-time = { $of_crawlers ->
        [yes] Crawlers' requests
       *[other] All requests
    } over time, up to { $peak } in { $hours ->
        [one] an hour
       *[other] { $hours } hours
    }
    .purposes = Requests by purpose
    .crawlers = Crawlers
    .paths = { $of_crawlers ->
        [yes] Crawlers' top
       *[other] Top
    } paths
    .referrers = { $of_crawlers ->
        [yes] Crawlers' top
       *[other] Top
    } referrers
    .parameters = Parameters, by the distinct URLs that have them
    .violations = Violations
    .proposed = Search crawlers' URLs that the proposed file closes
    .honeypot = Clients in the honeypot: { $count }
    .unparsed = Unparsed lines, for example
    .legend = How to read the table

logs-legend =
    .identity = A request is verified if it came from the crawler's operator, spoofed if it came from elsewhere, and unverified if that is not known.
    .rules = A violation is a request for a URL that robots.txt closes. "Too soon" counts requests that did not keep the Crawl-delay.
    .counts = "URLs" counts different URLs, "Repeats" further requests for them, and "robots.txt" the requests for that file.
    .dash = A dash means that this was not checked.

logs-row =
    .rule = line { $line }: { $rule }
    .violation = { $crawler }, line { $line }: { $rule } (such as { $witness })
    .more-crawlers = and { $count } more; the other formats list all

logs-html =
    .title = Crawlers in the access log
    .sentence = { $message }.

logs-verdict =
    .no-requests = The log has no request for the chosen time and host.
    .no-user-agents = The log does not say which of its requests came from crawlers.
    .no-crawlers = No request in the log names { $is_chosen ->
        [yes] one of the chosen crawlers
       *[other] a crawler
    }.
    .share = { $requests } of { $all } { $all ->
        [one] request
       *[other] requests
    } ({ $percent }%) came under the name of { $is_chosen ->
        [yes] one of the chosen crawlers
       *[other] a crawler
    }, most often { $busiest }.
    .nothing-to-judge = So this report does not say how crawlers behave on the site.
    .not-judged = Whether the crawlers obey robots.txt was not checked.
    .violations = { $count } of these requests { $count ->
        [one] was for a URL
       *[other] were for URLs
    } that robots.txt closes.
    .too-soon = No request that was checked was for a closed URL, but { $count } did not keep the Crawl-delay.
    .obeyed-in-part = None of the requests that were checked was for a closed URL, but not all could be checked.
    .obeyed = None of them was for a URL that robots.txt closes.

logs-unseen =
    .unverified = For { $count } { $count ->
        [one] request
       *[other] requests
    }, it is not known whether the crawler's name is real.
    .spoofed = { $count } spoofed { $count ->
        [one] request was
       *[other] requests were
    } not checked against robots.txt.
    .chosen = Only { $agents } { $agents ->
        [one] was
       *[other] were
    } looked for.
    .disguised = Crawlers that pose as browsers were counted as visitors.
    .cached = Requests that never reached this log, such as those that a CDN answered, are missing.

logs-usage =
    .geo = --geo is for nginx only
    .geo-help = give it with --deny-list nginx
    .csv = CSV has only the table of crawlers; the other formats have the rest
    .folder = { $path } is a folder
    .folder-help = give the logs in it: '{ $pattern }'
    .no-match = { $path } is no file, and matches none
    .no-match-help = give the logs' paths, or `-` for standard input
    .order = --until is not later than --since
    .order-help = swap the two
    .no-time = `{ $date }` is no time
    .no-time-help = write { $file }@2026-05-17
    .same-start = two versions of robots.txt start at the same time
    .same-start-help = date each but the first: --robots new.txt@2026-05-17
    .no-lists = { $folder } has no usable address list; `botrules ip-ranges` downloads them
    .dns = DNS cannot be used: { $cause }
    .dns-help = name a server with --dns-server
    .format-no-request = --log-format has no request: one of $request, $request_uri, %r or %U
    .format-ambiguous = two fields of --log-format have nothing between them
    .format-help = give the string of `log_format` or `LogFormat`
