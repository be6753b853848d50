### `botrules survey`

## Shown by: survey

survey =
    .skipped = damaged records or files skipped: { $count }
    .foreign = { $count } { $count ->
        [one] file is no robots.txt (an error page, perhaps) and counts
       *[other] files are no robots.txt (error pages, perhaps) and count
    } as open
    .no-site = there is no site to survey
    .all-foreign = there is no site to survey, since none of the files is a robots.txt
    .no-site-help = give robots.txt files, or WARC archives with answers for /robots.txt
    .sites = { $count } { $count ->
        [one] site
       *[other] sites
    }
    .with-file = { $count } with a file
    .without-file = { $count } without one
    .unreachable = { $count } unreachable
    .unresolved = { $count } whose file is in none of the archives
    .base = Shares are of the { $count } whose rules are known.
    .percent = { $number }%
    .signals = These are the signals in robots.txt, for at least some URLs. Headers and pages are not read.
    .any-other = any other
    .undecided = For some crawlers, up to { $count } of the sites { $count ->
        [one] is
       *[other] are
    } too complex for a proof, and in none of the shares.

survey-heading =
    .agent = AGENT
    .purpose = PURPOSE
    .named = NAMED
    .closed = CLOSED
    .partly-closed = PARTLY
    .open = OPEN
    .use = USE
    .signal = SIGNAL
    .maturity = STATUS
    .reserved = RESERVED
    .permitted = PERMITTED
    .unknown = UNKNOWN
    .directive = DIRECTIVE
    .finding = FINDING
    .sites = SITES
    .meaning = MEANING

# Why a file is skipped.
survey-skip =
    .arc = it is an archive in ARC, which is not read; convert it to WARC first
    .packed = it is a zip or tar archive; unpack it first
    .url-list = it is a list of URLs or hosts, and a survey fetches nothing; `botrules check --urls` does
    .binary = it is neither text nor a WARC archive, plain or gzipped
    .damaged = a record is damaged: { $damage }

# What is wrong with a record of an archive.
survey-damage =
    .gzip = its gzip member is cut or corrupt
    .no-magic = it does not start with `WARC/`
    .cut = it is shorter than its Content-Length
    .endless-head = its head has no end
    .no-length = it has no Content-Length
    .wrong-length = it does not end where its Content-Length says
    .no-type = it has no WARC-Type
    .no-target = it has no WARC-Target-URI
    .bad-target = its WARC-Target-URI is no URL
    .no-response = it holds no HTTP response
