### Findings about a site. Those to mend first come first.

## Shown by: audit, retire, logs

robots-failing = Crawlers cannot fetch robots.txt.
    .remedy = Make /robots.txt answer with status 200. While it fails, crawlers stop fetching pages. A failure is no lasting ban, though: they come back later, with an old copy of the rules or with none. Use status 503 only for a short, planned outage.
    .unreachable = robots.txt is unreachable ({ $cause }), so crawlers fetch nothing for now
    .in-log = /robots.txt answered { $status } to { $agents }, and crawling went on

robots-gone = robots.txt answers with a 4xx status, which allows everything.
    .remedy = Serve /robots.txt with status 200. If a rule of the server or firewall refuses it, exempt the file from that rule.
    .not-served = robots.txt is not served ({ $cause }), so everything is open
    .despite-body = robots.txt is not served ({ $cause }), which allows everything, even with `Disallow: /` in the body
    .in-log = /robots.txt answered { $status } to { $agents }, which allows everything, and crawling went on

## Shown by: audit, retire

robots-redirected = robots.txt redirects, so the rules at its target apply here.
    .remedy = If this host is to have rules of its own, exempt /robots.txt from the redirect.
    .to = robots.txt redirects to { $location }, whose answer then applies here
    .to-open-rules = robots.txt redirects to { $location }, whose open rules then apply here

robots-type = robots.txt is not served as plain text.
    .remedy = Serve it with `Content-Type: text/plain`. Google reads it anyway, but other crawlers may not.
    .other = robots.txt is served as { $type }, not as text/plain
    .none = robots.txt is served without a Content-Type

# Shown by: retire
block-all-missing = robots.txt does not close the site.
    .remedy = Serve the file that `botrules generate --preset retired` writes.
    .no-ban = robots.txt has no `Disallow: /` for `User-agent: *`

## Shown by: audit

exposed-path = A folder that robots.txt names shows its files to anyone.
    .remedy = Turn off directory listings in the web server, and put what is secret behind a password. Anyone can read robots.txt, and it points to this folder.
    .listing = robots.txt points to this path, which lists its files to anyone

blocked-start = The start page is closed to crawlers.
    .remedy = Open it in robots.txt, unless the site is meant to stay out of search.
    .closed = the start page is closed

start-failing = The start address leads to no page of this site.
    .remedy = Check the address, and start the audit from the one that the site really has. If it redirects to another host of yours, add that with --origin.
    .no-page = the start page leads to no page: { $cause }

blocked-resource = Pages load files that are closed to crawlers.
    .remedy = Open these files in the robots.txt of the host that serves them, or move them to an open address. Until then, search engines and link previews show the pages without them.
    .explanation = It is only a note where the owner cannot or need not act: for a script, font or image from another domain, for a file that only pages with noindex load, and for a file that Shopify, Drupal or Cloudflare closes and that pages do not need.
    .style = open pages load this style sheet, which is closed
    .script = open pages load this script, which is closed
    .font = open pages load this font, which is closed
    .image = open pages load this image, which is closed
    .preview = this preview image is closed to { $agents }
    .third-party = pages load this file from another domain, whose robots.txt closes it
    .third-party-remedy = Nothing needs doing for a tracker, an advert or a widget. If your content needs the file, have it opened there, or serve it yourself.
    .of-noindex-page = this file is closed, but only pages with noindex load it
    .of-noindex-page-remedy = Nothing needs doing while those pages, such as a login page, are to stay out of search.
    .dispensable = this file of { $system } is closed, but pages can be read without it
    .dispensable-remedy = Nothing needs doing: that is the usual setup of { $system }.

## Shown by: audit, retire

blocked-noindex = Crawlers cannot see a page's noindex, because the page is closed.
    .remedy = Open the page in robots.txt, so that search engines can read its noindex. Close it again only once it has left the index.
    .unseen = this page says noindex, but is closed, so crawlers never see that
    .utility-page = this login, cart or search page is closed and also says noindex
    .utility-page-remedy = That is usual for such pages. Only if one shows up in search results, open it until it has left the index.

blocked-gone = Crawlers cannot see that a page is gone, because its URL is closed.
    .remedy = Open the URL in robots.txt, and remove the links to it. Close it again only once it has left the index.
    .unseen = this URL answers { $status }, but is closed, so crawlers never see that

blocked-redirect = A redirect starts or ends at a closed URL.
    .remedy = Open both the old and the new URL in robots.txt, so that crawlers can follow the move.
    .unseen = this URL has moved for good, but is closed, so crawlers never see that
    .permanent-target = an open URL has moved here for good, but this is closed
    .temporary-target = an open URL redirects here for now, but this is closed
    .temporary-target-remedy = That is often intended, as for a login page. If the target is to be found in search, open it.
    .utility-page = a redirect starts or ends at this closed login, cart or search page
    .utility-page-remedy = Nothing needs doing, unless the page is to be found in search.

## Shown by: audit

blocked-canonical = A page names a closed URL as its canonical one.
    .remedy = Open that URL in robots.txt, or point the canonical link to an open URL.
    .closed = this URL is named as canonical, but is closed

blocked-in-sitemap = A sitemap lists URLs that are closed to crawlers.
    .remedy = If a page is to be found in search, open it in robots.txt. If not, take it out of the sitemap.
    .closed = this URL is in a sitemap, but is closed

## Shown by: retire

still-closed = robots.txt closes URLs of a host that is to leave the index.
    .remedy = Open everything until the pages have left the index.
    .closed = { $witness } is closed to { $agents }, which cannot see that it is gone

page-online = A page of a retired host is still online.
    .remedy = Answer with 404 or 410, or redirect permanently to the page's successor. To leave the index, noindex will do too.
    .answers = this page still answers { $status }

page-unclear = A page of a retired host gives an answer that means "try later", or leads nowhere.
    .remedy = Answer with 404 or 410, or redirect with 301 straight to the new page.
    .endless = this URL starts a loop of redirects, or a chain of more than five
    .no-answer = this URL gives no answer: { $cause }
    .no-target = this URL answers { $status }, and leads nowhere
    .temporary = this URL answers { $status }, which keeps it in the index for now

## Shown by: audit

sitemap-not-found = A sitemap that the site names does not exist.
    .remedy = Correct its URL, or remove the line that names it.
    .missing = this sitemap is missing: { $cause }

sitemap-broken = Crawlers cannot read a sitemap, or not all of it.
    .remedy = Serve valid XML with absolute URLs. One file may have up to 50,000 URLs and 50 MB.
    .unreadable = this sitemap cannot be read in full: { $cause }
    .closed = this sitemap is closed, so crawlers do not read it
    .closed-remedy = Open the sitemap's URL in robots.txt.

blocked-link = Open pages link to closed URLs.
    .remedy = That is often intended. Search engines may still list the bare URL. To prevent that, open it and give it noindex.
    .linked = this URL is closed but linked, so it can still be listed

robots-missing = There is no robots.txt, so everything is open.
    .remedy = Nothing needs doing, unless you want to close something or name a sitemap.
    .absent = there is no robots.txt ({ $cause }), so everything is open

## Shown by: audit, retire

robots-cached = robots.txt may be cached for more than a day.
    .remedy = Send a `max-age` of a day or less, so that changes take effect soon.
    .long = caches may keep robots.txt for { $hours } hours

robots-tag = robots.txt is served with an X-Robots-Tag.
    .remedy = Nothing needs doing. The header only decides whether this file itself is listed in search results, and changes no rule.
    .sent = robots.txt is served with `X-Robots-Tag: { $tag }`

# Shown by: audit
humans-txt = Whether the site has a humans.txt. Audits do not report this any more.
    .remedy = Nothing needs doing. The file is optional, and means nothing to crawlers.

not-checked = Something could not be checked.
    .remedy = Try again later, or more slowly with --delay. If a firewall refuses the requests, send what it needs with --header.
    .many-folders = { $count } { $count ->
        [one] folder that robots.txt names was
       *[other] folders that robots.txt names were
    } left out, starting with this one, since such folders get at most a quarter of the requests
    .many-folders-remedy = Allow more requests with `botrules audit --max-pages N`.
    .foreign-sitemap = this sitemap is on another origin, so it was not read
    .foreign-sitemap-remedy = If that origin is yours, add it with `botrules audit --origin URL`.
    .too-large = only the first 10 MiB of this file were read
    .too-large-remedy = Make the file smaller, or check the rest by hand.
    .many-failures = { $failed } of { $pages } requests failed or were refused, so much of the site was not seen
    .many-closed = only the first 50,000 closed URLs of each kind are listed
    .many-closed-remedy = Fix those that are listed, and run the audit again.
    .foreign-robots = this robots.txt could not be fetched ({ $cause }); if crawlers cannot fetch it either, everything on its host is closed to them
    .foreign-robots-remedy = If your pages need files from that host, try again later, or ask its operator.
    .gave-up = after five failures in a row, no further URL of this origin was requested
    .refused = this URL answers { $status }, which works like a 404 if crawlers get the same answer
    .unproved = it could not be proved that everything is closed
    .unproved-remedy = Serve a simpler file, such as the one that `botrules generate --preset retired` writes.

## Shown by: retire

ignores-star = Some crawlers obey only a group that names them.
    .remedy = Name them too, as `botrules generate --preset retired` does.
    .unnamed = { $agents } { $agents ->
        [one] ignores `*`, and is
       *[other] ignore `*`, and are
    } not named

error-page-size = How large the error responses are.
    .remedy = If they are large, make them smaller, since they are sent for every request. Keep their security headers.
    .largest = the largest answer with status { $status } has { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }

error-page-policy = An HTML error page has no Content-Security-Policy.
    .remedy = Send `Content-Security-Policy: default-src 'none'`, or answer in plain text.
    .missing = this error page is HTML, and has no Content-Security-Policy
