### What all commands say on standard error.

cli-label-help = help
cli-or = { " " }or{ " " }

cli-progress =
    .urls = { $done } of { $total } URLs so far, { $elapsed }
    .files = files read: { $done }, { $elapsed }
    .bytes-of = { $done } of { $total }, { $time } left
    .bytes = { $done } read

cli-undecided = no answer for { $crawlers }: the file is too complex for a proof
    .help = rules with very many `*` cost the most, then thousands of groups; asking about fewer crawlers can help

## Files. `content` is a phrase such as "the URL list", which in German stands in the accusative.

cli-content =
    .robots = the robots.txt
    .urls = the URL list
    .certificates = the certificates

cli-file =
    .stdin = standard input
    .stdin-twice = standard input can be read only once
    .stdin-twice-help = give `-` for one file and a name for the other
    .folder = { $name } is a folder
    .folder-help = give the file in it that holds { $content }
    .folder-with-robots-help = give the file in it: { $path }
    .url = { $name } is a URL, but { $content } must be a file
    .url-help = download it and give `-` for standard input: curl -sSL { $name } | botrules …
    .missing = { $name } does not exist
    .missing-help = give the path of { $content }, or `-` for standard input
    .missing-robots-help = give the path of the robots.txt, `-` for standard input, or a site's URL with https://
    .too-large = { $name } is larger than { $mebibytes } MiB
    .too-large-robots-help = crawlers read only its first 500 KiB; cut it to that
    .too-large-toml-help = give the TOML file that holds { $content }
    .not-replaceable = { $name } cannot be changed in place
    .not-replaceable-help = give a file's name
    .foreign = { $name } is no robots.txt, and is left as it is
    .see-lint = `botrules lint` says more
    .hard-links = { $name } has further hard links, which changed with it
    .cannot-read = cannot read { $name }: { $cause }
    .cannot-change = cannot change { $name }: { $cause }
    .cannot-write = cannot write the output: { $cause }
    .place = { $name }, line { $line }, column { $column }
    .output-is-input = { $name } is an input, and would be overwritten
    .bad-output = { $name } is no file in an existing folder
    .output-help = give the name of a new file

## Fetching
## Shown by: check, diff, test, lint, tidy, generate, fetch, simulate, audit, retire

cli-network =
    .unreachable = could not fetch { $url }: { $cause }
    .unreachable-help = crawlers now stay away from the whole site; `botrules fetch` shows each step
    .outage = could not fetch { $url }: { $cause }; crawlers then fetch nothing there
    .absent = { $url }: { $cause }, so crawlers take it for an empty file and may fetch everything
    .refused-help = if only this command is refused, try --header or --user-agent
    .local = this machine cannot make the request for { $url }: { $cause }
    .local-help = that says nothing about the site; raise the limit of open files with `ulimit -n`
    .certificate = --ca-cert: { $cause }
    .certificate-help = the file must have a `-----BEGIN CERTIFICATE-----` line
    .setup-help = check --header, --user-agent and --ca-cert
    .other-path = crawlers read only { $url }, so that is fetched
    .password = a user name and password in the URL are not sent; use --header "Authorization: …"
    .no-site = `{ $url }` is no site's URL: { $cause }
    .no-site-help = give one that starts with https://, http:// or ftp://
    .scheme = `{ $scheme }:` cannot be fetched
    .no-runtime = cannot use the network: { $cause }
    .no-runtime-help = see the system's limits with `ulimit -a`

## The choice of crawlers

cli-agent =
    .alias = { $name } also comes as { $alias }, which has a group of its own; add -a '{ $alias }'
    .retired = no crawler comes as `{ $name }`: { $description }
    .comma = `{ $name }` is read as one name; give each crawler by itself
    .purpose = `{ $name }` is a purpose, and is read as a crawler's name
    .misspelt = `{ $name }` is no known crawler; did you mean { $likely }?
    .may-ignore = { $crawlers } may ignore robots.txt; see `botrules crawlers`

## Shown by: tidy

tidy =
    .no-file = { $name } gave no file to check
    .no-file-help = give the file's path
    .too-large = the file of { $name } is larger than the 500 KiB that are fetched
    .too-large-help = download it, and give its path
    .refused = { $name } is left as it is: { $cause }
    .untidy = { $name } is not tidy; --write changes it

## Shown by: ip-ranges

ip-ranges-table =
    .list = LIST
    .date = DATE
    .ranges = RANGES
    .undated = unknown
