### `botrules check`

## Shown by: check

check =
    .default-agent = checking Googlebot; choose other crawlers with -a, --purpose or --all-agents
    .file-as-url = { $file } is a file, not a URL
    .file-as-url-help = botrules check --robots { $file } /some/path
    .no-robots = no robots.txt is given, and no absolute URL to fetch one for
    .no-robots-help = botrules check --robots robots.txt /some/path, or botrules check https://example.com/some/path
    .needs-urls = --explain and --only need URLs
    .needs-urls-help = add URLs or paths, or a list with --urls FILE
    .explain-as-csv = an explanation does not fit in CSV
    .explain-as-csv-help = use --format text, json or jsonl
    .paths-help = to check mere paths, give the file with --robots
    .agent-help = check -a
    .retry-help = try again
    .tally = { $allowed } allowed, { $disallowed } disallowed

check-heading =
    .verdict = VERDICT
    .agent = AGENT
    .line = LINE
    .rule = RULE
    .purpose = PURPOSE
    .access = ACCESS
    .crawlers = CRAWLERS

check-verdict =
    .allow = allow
    .disallow = disallow

check-no-rule =
    .no-file = there is no robots.txt
    .unreachable = robots.txt is unreachable
    .ignores-star = no group names it, and it ignores *
    .no-group = no group applies
    .robots-txt = /robots.txt is always allowed
    .no-match = no rule matches

check-label =
    .agent = agent
    .group = group
    .decides = decides
    .note = note
    .lost = lost

check-explanation =
    .agent = { $agent }, in the { $dialect } dialect
    .precedence = the longest rule wins, and Allow wins a tie
    .index-page = Google lets the Allow of an index page open its folder too
    .cut-name = Google cuts User-agent lines at a digit, dot or space, so none can have this name
    .lines = { $lines ->
        [one] line { $lines }
       *[other] lines { $lines }, merged
    }
    .fallback = { $token } ({ $lines }), the fallback since no group names { $missed }
    .ignores-star = none: no group names { $missed }, and it ignores *
    .no-group = none: no group names { $missed }

check-overview =
    .open = open
    .partly-closed = partly closed
    .closed = closed
    .undecided = undecided
    .scope = Proved for every URL but /robots.txt.
    .ignores-star = ignores `User-agent: *`
    .may-ignore = may ignore robots.txt
