### The errors of the libraries, as the command says them.

error-url =
    .missing-scheme = it does not start with a scheme such as `https://`
    .missing-host = it has no host
    .invalid-host = its host is not valid
    .invalid-port = its port is not valid

error-client =
    .no-name = the User-Agent needs the crawler's name, as in `MyBot/1.0`
    .header = the header `{ $name }` has characters that HTTP forbids
    .certificate = there is no certificate in PEM form
    .setup = the client cannot be set up: { $cause }
    .interrupted = the fetch was cut off

error-tidy =
    .not-text = it is not a robots.txt in plain UTF-8 text
    .crosses-limit = tidying would move lines across the 500 KiB limit, and so change what crawlers read
    .changes-meaning = tidying would change what crawlers read
    .undecided = it could not be proved that tidying keeps every verdict

error-timeline =
    .no-start = the first answer must be given from day 0
    .order = each answer must start later than the one before
    .too-long = an answer starts after more than ten years

## Shown by: audit, retire

error-site =
    .url = `{ $url }` is no URL that starts with http:// or https://
    .down = could not reach { $origin }: { $cause }

## Shown by: logs

error-logs =
    .unknown-format = { $log } is no access log in a known format: { $diagnosis }
    .honeypot = the honeypot `{ $path }` is no path below the root, such as /trap/
    .empty = the log is empty
    .no-hosts = { $log } does not say which host each request was for
    .no-hosts-help = leave out --host, or that log
    .unknown-format-help = give the server's format string with --log-format, or the keys of a JSON or CSV log with --log-fields
    .unchangeable = rules cannot be added: { $causes }

## Shown by: survey

error-survey =
    .read-help = give robots.txt files, WARC archives, or folders of either
    .scratch = the temporary file failed: { $cause }
    .scratch-help = set TMPDIR to a folder with room for about 500 bytes a site

## What a file looks like in which no line is a request.

error-log-diagnosis =
    .binary = it is binary, and neither gzip nor zstd
    .error-log = it looks like a server's error log
    .line = line { $line } is `{ $text }`
    .no-requests = its lines are firewall events, build output or subrequests
