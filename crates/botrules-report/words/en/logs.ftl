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
    .list = Address list { $name }, dated { $date }.
    .undated-list = Address list { $name }, without a date.
    .other-lines = { $count } { $count ->
        [one] line is
       *[other] lines are
    } left out as no visitor's request, or as a repeat of one.
    .verified-only = { $count } { $count ->
        [one] request is
       *[other] requests are
    } left out as not from a verified crawler.

logs-label =
    .not-checked = not checked
    .given-format = the given format
    .other-bots = (other bots)
    .verified = verified
    .operator = an operator's address
    .to-deny = to deny
    .spoofed = spoofed
    .unverified = unverified
    .percent = { $percent }%
    .before = before
    .after = after
    .new = new
    .facets = { $count ->
        [1] 1 facet
       *[other] { $count } facets
    }
    .yes-or-no = { $holds ->
        [yes] yes
       *[other] no
    }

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
    .folder = Folder
    .template = Template
    .parameter = Parameter
    .facets = Facets
    .share = Share
    .statuses = Statuses
    .status = Status
    .period = Period
    .change = Change
    .identity = Identity
    .claim = Claims to be
    .arrivals = From search
    .in-sitemap = In sitemap
    .closed-to = Closed to
    .closed-by = Closed by
    .days = Days
    .before = Before, per day
    .after = After, per day
    .per-day = Per day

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
    .clients = Busiest client addresses
    .accidents = Accidents: wanted URLs that the proposed file closes
    .savings = What the proposed file saves
    .comparison = The { $before } days before { $time } UTC, and the { $after } days from then on
    .accident-rules = The rules that close wanted URLs
    .first-rows = { $title } (the first { $count })

logs-legend =
    .identity = A request is verified if it came from the crawler's operator, spoofed if it came from elsewhere, and unverified if that is not known.
    .rules = A violation is a request for a URL that robots.txt closes. "Too soon" counts requests that did not keep the Crawl-delay.
    .counts = "URLs" counts different URLs, "Repeats" further requests for them, and "robots.txt" the requests for that file.
    .dash = A dash means that this was not checked.
    .spoofed = Spoofed requests count only under "Requests" and "Spoofed", and are left out of the other columns, the charts and the crawl budget.

logs-row =
    .rule = line { $line }: { $rule }
    .violation = { $crawler }, line { $line }: { $rule } (such as { $witness })
    .more-crawlers = and { $count } more; the other formats list all
    .closing = line { $line }: { $rule }{ $is_new ->
        [yes] { "" }
       *[other] { " " }(closed now too)
    }
    .more-budgets = For all tables of a lesser crawler, use -a { $name }, or --format html or json.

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
    .nothing-verifies = --verified-only needs a way to verify
    .nothing-verifies-help = add --ip-ranges DIR or --verify-dns
    .index = { $name } is a sitemap index, so it has none of the site's pages
    .index-help = download the sitemaps that it lists, and give each with --sitemap
    .bad-list = { $name } has rows that are no URL
    .bad-list-help = correct or remove those rows
    .fields-unknown = `{ $part }` in --log-fields is no FIELD=KEY with a known field
    .fields-no-url = --log-fields names no key for `url`
    .fields-help = write it as url=req.path,client=ip,time=ts,status=code,agent=ua; the fields are { $fields }

logs-proposed =
    .accidents = The proposed file newly closes { $count ->
        [0] no URL
        [one] 1 URL
       *[other] { $count } URLs
    } { $sources ->
        [both] that people reach from search or that the sitemap lists
        [arrivals] that people reach from search
       *[other] that the sitemap lists
    }.
    .no-sitemap = The sitemap's URLs were not checked against it; --sitemap does that.
    .unknown-harm = Whether the proposed file closes wanted URLs is not known, since the log has no referrers and no --sitemap was given.
    .unchecked = Its savings are not known, since no request names its crawler.
    .saved = It would have saved at most { $requests } { $requests ->
        [one] request
       *[other] requests
    } and { $size }. That is an upper bound: a crawler may spend those requests on other URLs.
    .not-obeying = That leaves out { $count } { $count ->
        [one] request
       *[other] requests
    } of { $agents }, which { $agents ->
        [one] is
       *[other] are
    } not known to obey robots.txt.
    .search-urls = It closes { $urls } { $urls ->
        [one] URL
       *[other] URLs
    } that search crawlers fetched.
    .resources = It also closes { $count } { $count ->
        [one] image, style or script
       *[other] images, styles or scripts
    } that search crawlers fetched, such as { $example }.
    .no-search-crawler = Whether it closes images, styles or scripts was not checked, since no search crawler's requests were counted.

logs-budget =
    .title = Crawl budget of { $name }
    .total = { $requests } { $requests ->
        [one] request
       *[other] requests
    } for { $urls } { $urls ->
        [one] distinct URL
       *[other] distinct URLs
    }, without spoofed ones.
    .sitemap = In this log, it never requested { $never_crawled } of the sitemap's { $listed } { $listed ->
        [one] URL
       *[other] URLs
    } ({ $percent }%), and it requested { $not_listed } { $not_listed ->
        [one] page that is
       *[other] pages that are
    } not listed.
    .periods = { $name } before and after
    .folders = { $name } by folder
    .templates = { $name } by URL template
    .parameters = { $name } by parameter
    .facets = { $name } by number of facets
    .template-chart = Where the requests of { $name } go
    .facet-chart = How many facets the requests of { $name } combine
    .server-errors = Server errors that { $name } got most
    .client-errors = Missing or refused URLs that { $name } requested most
    .redirects = Redirects that { $name } got most
    .never-crawled = Listed, but never crawled by { $name }
    .not-listed = Crawled by { $name }, but not listed
    .ages = Listed URLs by the days from the last visit of { $name } to the log's end
    .oldest = Listed URLs that { $name } visited longest ago
