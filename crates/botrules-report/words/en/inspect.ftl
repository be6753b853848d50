### `botrules inspect`

## Shown by: inspect

inspect =
    .not-covered = Not read: the terms of RSL licences, ai.txt, metadata inside images and PDFs, tags that scripts add, where a refresh leads, and a site's terms of use.
    .no-advice = This is what the sites say, and no legal advice. "unstated" is no consent.
    .default-agent = inspecting as Googlebot; choose another crawler with -a
    .interrupted = interrupted; only the URLs that were done are shown
    .ignored = Left out as you asked: { $signals }.
    .tally = { $count } URLs. Training: { $reserved } reserved, { $permitted } permitted, { $unstated } unstated, { $unknown } unknown.
    .closed-to-us = not requested, since robots.txt closes it to botrules; --ignore-robots requests it all the same
    .closed = not requested, since robots.txt closes it; --ignore-robots requests it all the same
    .outage = not requested, since crawlers wait while robots.txt is unreachable; --ignore-robots requests it all the same
    .astray = it redirects to a URL that could not be judged
    .no-canonical = none is named
    .own-canonical = this URL
    .other-canonicals = { $first }, but also { $others }; search engines may ignore them all
    .closed-hop = { $url }, which is closed: { $reason }
    .place = { $source }, line { $line }
    .of-other-url = { $place } of { $origin }
    .for = for { $crawlers }
    .more = and { $count } more; --format json has them all

inspect-label =
    .crawl = crawl
    .redirect = redirect
    .status = status
    .index = index
    .canonical = canonical
    .training = training
    .ai-answers = AI answers
    .search = search
    .also = also seen

inspect-position =
    .reserved = reserved
    .permitted = permitted
    .unstated = unstated
    .unknown = unknown

inspect-index =
    .no-objection = neither the page nor its headers forbid it
    .headers-only = its headers do not forbid it; it is no web page, so its content was not read
    .noindex = the page or its headers forbid it
    .no-page = there is no page
    .not-requested = the page was not read; search engines may list a closed URL without its content
    .unread = the page could not be read

inspect-source =
    .header = header
    .page = page

inspect-maturity =
    .specification = a specification, no standard
    .draft = a draft
    .convention = a convention
    .unconfirmed = unconfirmed

inspect-remark =
    .unreachable = could not be fetched
    .not-requested = not requested, because of robots.txt
    .refused = the server keeps it back from this client
    .malformed = not in the form that it must have
    .too-large = too large to be read whole
    .licence = the terms are in a licence, which is not read
    .ambiguous = it is not clear which crawler is meant
    .undated = the response has no Date to compare it with
    .not-yet = that date is still to come
    .overridden = overridden
    .other-crawler = not for this crawler
    .no-meaning = says nothing about these uses
    .limit = a limit, no refusal
