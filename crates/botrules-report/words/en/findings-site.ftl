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

blocked-start = The start page is closed to crawlers.
    .remedy = Open it in robots.txt, unless the site is meant to stay out of search.
    .closed = the start page is closed

start-failing = The start address leads to no page of this site.
    .remedy = Check the address, and start the audit from the one that the site really has. If it redirects to another host of yours, add that with --origin.
    .no-page = the start page leads to no page: { $cause }

noindex-start = The start page asks not to be indexed.
    .remedy = Take `noindex` out of the page's robots meta tag or its X-Robots-Tag header, unless the site is meant to stay out of search. It is often left over from a staging site, as with WordPress's setting "Discourage search engines".
    .says = the start page says noindex{ $by_script ->
        [yes] { " " }once its scripts have run
       *[other] { "" }
    }, so search engines drop it from their index

noindex-site = Most pages ask not to be indexed.
    .remedy = Unless these pages are meant to stay out of search, find the setting, template or server rule that adds `noindex`, and turn it off.
    .explanation = Login, cart and search pages, a wiki's special pages and URLs in crawler traps are not counted, unless a sitemap lists them. Archives and later pages of lists often say noindex on purpose, and count only if nine in ten of all pages say it.
    .most = { $count } of { $pages } pages say noindex, such as `{ $examples }`

pages-missing = Nearly all links and sitemap entries lead to no page.
    .remedy = Make the server answer these URLs with their pages, or correct the links and the sitemap. A single-page app needs the server to answer each of its addresses, since crawlers request each one anew.
    .most = { $count } of the { $all } pages that were requested answer 404 or 410, such as this one

content-lost = Crawlers miss a page's content, because files that it needs are closed.
    .remedy = Open the closed files that the page loads. The findings about them say how.
    .explanation = With --ignore-robots, the page is rendered with and without the closed files. It is an error if half of the main text goes, and a warning if a tenth does.
    .blank = this page stays blank for { $agent }, which may not fetch { $closed }
    .blank-remedy = Open the closed files that the page loads. With --ignore-robots, the audit measures what is lost, and also finds what those files load in turn.
    .main = { $agent } loses { $percent }% of this page's main text, since it may not fetch { $closed }
    .part = { $agent } loses a part of this page, { $percent }% of its main text, since it may not fetch { $closed }
    .perhaps = this page shows little text to { $agent }, which may not fetch its data from { $closed }
    .perhaps-remedy = Repeat the audit with --ignore-robots, which measures what is lost. If the content comes from there, have that URL opened, or serve the data from your own host.
    .little = { $agent } loses { $percent }% of this page's main text without { $closed }
    .little-remedy = The text is there. The screenshots in the HTML report show whether the layout suffers.

exposed-path = A folder that robots.txt names shows its files to anyone.
    .remedy = Turn off directory listings in the web server, and put what is secret behind a password. Anyone can read robots.txt, and it points to this folder.
    .listing = robots.txt points to this path, which lists its files to anyone

refused-crawler = The server or its CDN turns away a crawler that robots.txt welcomes.
    .remedy = This does not prove that the real crawler is refused: many firewalls let it in by its address, and refuse only others who use its name. See what it really gets with `botrules logs`, or in the CDN's own log. If it is refused there too, change the bot settings of the firewall or CDN.
    .pages = robots.txt allows this page to { $agent }, but under that name { $count } of { $asked } { $asked ->
        [one] page was
       *[other] pages were
    } refused{ $file ->
        [yes] , and robots.txt too
       *[other] { "" }
    } ({ $cause }); from our address, that does not prove that the real crawler is refused
    .file = under the name of { $agent }, robots.txt itself is refused ({ $cause }); from our address, that does not prove that the real crawler is refused

robots-varies = A crawler gets another robots.txt than other clients do.
    .remedy = Serve one file to all, so that what you test is what crawlers read. Look for a rule in the server or the CDN that depends on the User-Agent.
    .for-it = { $agent } gets another robots.txt, which { $opens ->
        [yes] opens
       *[other] closes
    } `{ $witness }` to it, unlike the usual one
    .records = { $agent } gets another robots.txt, with the same verdicts for it but one difference: { $change }
    .for-others = { $agent } gets another robots.txt, which differs only for other crawlers

blocked-resource = Pages load files that are closed to crawlers.
    .remedy = Open these files in the robots.txt of the host that serves them, or move them to an open address. Until then, search engines and link previews show the pages without them.
    .explanation = It is only a note where the owner cannot or need not act: for a file from another domain that is no style sheet, for a file that only pages with noindex load, for a beacon or a call about the visitor's cart, and for a file that Shopify, Drupal or Cloudflare closes and that pages do not need.
    .style = open pages load this style sheet, which is closed
    .script = open pages load this script, which is closed
    .font = open pages load this font, which is closed
    .image = open pages load this image, which is closed
    .data = open pages fetch data from this URL, which is closed
    .frame = open pages show this URL in a frame, but it is closed
    .navigation = a script on open pages sends the visitor to this URL, which is closed
    .media = open pages embed this video, sound or document, which is closed
    .described-image = structured data names this image for search results, but it is closed
    .optional = this file is closed, but crawlers do without it: it is a beacon, a manifest, a service worker or the like
    .optional-remedy = Nothing needs doing.
    .personal = pages ask this closed URL about the visitor's cart or account, and crawlers have neither
    .personal-remedy = Nothing needs doing, unless content that is to be found in search comes from there.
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
    .image = a sitemap offers this image, but it is closed to the crawler that fetches images
    .video = a sitemap offers this video, but it is closed to the crawler that fetches videos

noindex-in-sitemap = A sitemap lists pages that ask not to be indexed.
    .remedy = If a page is to be found in search, take its `noindex` out. If not, take it out of the sitemap.
    .says = this page is in a sitemap, but says noindex{ $by_script ->
        [yes] { " " }once its scripts have run
       *[other] { "" }
    }

noindex-by-script = A script adds noindex to a page.
    .remedy = Search engines obey that. It is right for a page that says "not found". If the page is to be found in search, change the script.
    .set = a script adds noindex to this page, and perhaps to others like it that were not rendered

page-too-large = A file is larger than what Googlebot reads.
    .remedy = Make the file smaller, as by moving inline scripts, styles and images into files of their own. Googlebot never sees the text and links past its limit.
    .past = this file has at least { $size } MB, and Googlebot reads only the first 2 MB
    .at = this file has { $size } MB, which is at the limit of 2 MB that Googlebot reads
    .pdf = this PDF has { $size } MB, and Googlebot reads only the first 64 MB
    .pdf-remedy = Make the PDF smaller, or split it.

empty-shell = A page has no content without its scripts, and was not really seen.
    .remedy = Repeat the audit with --render, to see whether search engines get the content. Crawlers that run no scripts, such as Common Crawl's, see an empty page in any case.
    .not-rendered = this page is an empty shell that scripts fill, so it was not really seen{ $more ->
        [0] { "" }
       *[other] ; the same holds for { $more } more
    }
    .past-limit = this page is an empty shell that scripts fill, and no page like it was rendered, so it was not really seen{ $more ->
        [0] { "" }
       *[other] ; the same holds for { $more } more
    }
    .past-limit-remedy = Allow more pages with --max-rendered.
    .missed = this page stayed empty when it was rendered without { $missed }, which could not be requested
    .missed-remedy = If those files are on other origins, repeat the audit without --no-external, or name the origins with --origin.
    .denied = this page shows little or nothing once it is rendered, and { $file } answers it with { $status }
    .denied-remedy = Make that URL answer a visitor who has no cookies and is not logged in, as a crawler is.
    .emptied = this page has text in its HTML, but is empty once its scripts have run
    .emptied-remedy = Open it in a private window of your browser, and look for errors in the console. Search engines index the page as it is after its scripts.
    .stays = this page stays empty even after its scripts have run
    .stays-remedy = Open it in a private window of your browser, and look for errors in the console. Crawlers keep no cookies, click nothing and open no WebSocket.

render-failed = A page could not be rendered to its end.
    .remedy = Open the page in a browser, and look for a script that never ends or a request that gets no answer. Search engines give up on such a page too. If it is only slow, allow more time with --timeout.
    .hang = this page made the browser hang
    .flood = this page makes over 1,000 requests, and the further ones were refused unchecked
    .crash = this page crashed the browser
    .unfinished = this page was still loading after { $seconds } seconds, and was read as it then stood
    .not-served = the server did not serve this page again when the browser asked for it
    .not-served-remedy = Try again more slowly, with --delay.

crawler-trap = The site has a crawler trap: links to ever more URLs that have no content of their own.
    .remedy = Close the trap in robots.txt.
    .explanation = The rules are found as `botrules suggest` finds them, and close none of the pages, files and sitemap entries that the audit met. A trap is a warning if it has 100 URLs and a tenth of all, or if it led the crawl to one of its bounds. An access log shows what it really costs.
    .found = { $title }: { $count } { $count ->
        [one] URL
       *[other] URLs
    } like this one { $count ->
        [one] is
       *[other] are
    } in a crawler trap
    .found-remedy = Add `{ $rules }` to robots.txt. { $reason } { $caution }

## Shown by: retire

still-closed = robots.txt closes URLs of a host that is to leave the index.
    .remedy = Open everything until the pages have left the index.
    .closed = { $witness } is closed to { $agents }, which cannot see that it is gone

page-online = A page of a retired host is still online.
    .remedy = Answer with 404 or 410, or redirect permanently to the page's successor. To leave the index, noindex will do too.
    .answers = this page still answers { $status }

redirect-broken = A redirect of a retired host does not lead to a page.
    .remedy = Point the redirect at the page's real successor, or restore that page. If there is none, answer with 410 and do not redirect.
    .gone = this URL redirects to { $target }, which answers { $status }
    .noindex = this URL redirects to { $target }, which says noindex, so neither page stays in search
    .noindex-remedy = Take `noindex` off the new page, unless it is meant to stay out of search.
    .failing = this URL redirects to { $target }, which gives no page: { $cause }
    .failing-remedy = Check that the new address works. If a firewall there refuses only this check, nothing needs doing.
    .closed = this URL redirects to { $target }, which the robots.txt there closes to { $agent }
    .closed-remedy = Open the new URL in the robots.txt of its host, or search engines cannot follow the move.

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
    .remedy = Serve valid XML in UTF-8, with absolute URLs. Google rejects a file with an error, or the part after it. One file may have up to 50,000 URLs and 50 MB.
    .unreadable = this sitemap cannot be read in full: { $cause }
    .closed = this sitemap is closed, so crawlers do not read it
    .closed-remedy = Open the sitemap's URL in robots.txt.
    .false-index = this sitemap lists { $count } { $count ->
        [one] other sitemap
       *[other] other sitemaps
    } as pages, such as { $example }, so the entries there are never read
    .false-index-remedy = Write it as an index, with `<sitemapindex>` and `<sitemap>` in place of `<urlset>` and `<url>`.

sitemap-other-origin = A sitemap lists URLs of another origin, which crawlers drop.
    .remedy = Write the URLs with the scheme and host that the site really has. To list another origin's URLs on purpose, name this sitemap in that origin's robots.txt.
    .entries = this sitemap lists { $count } { $count ->
        [one] URL
       *[other] URLs
    } of { $origin }, such as { $example }{ $checked ->
        [yes] , and the robots.txt there does not name it
       *[other] , which count only if the robots.txt there names it; that was not checked
    }

sitemap-date = A sitemap has a date that Google cannot read.
    .remedy = Write each `<lastmod>` as 2026-05-17 or as 2026-05-17T10:00:00+02:00. Google uses these dates to decide what to crawl again.
    .invalid = this sitemap has `{ $date }` as a `<lastmod>`, which is no date of the protocol

sitemap-empty = A sitemap has no entries.
    .remedy = If the site has pages that belong there, check what generates the file. If not, stop naming it.
    .no-entry = this sitemap lists no URL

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
    .foreign-sitemap = this sitemap is on another origin, so it was not read{ $more ->
        [0] { "" }
       *[other] , and neither were { $more } more there
    }
    .foreign-sitemap-remedy = If that origin is yours, add it with `botrules audit --origin URL`.
    .too-large = only the first 10 MiB of this file were read
    .too-large-remedy = Make the file smaller, or check the rest by hand.
    .many-failures = { $failed } of { $pages } requests failed or were refused, so much of the site was not seen
    .many-closed = only the first 50,000 closed URLs of each kind are listed
    .many-closed-remedy = Fix those that are listed, and run the audit again.
    .foreign-robots = this robots.txt could not be fetched ({ $cause }); if crawlers cannot fetch it either, everything on its host is closed to them
    .foreign-robots-remedy = If your pages need files from that host, try again later, or ask its operator.
    .redirects = { $count } { $count ->
        [one] redirect leads
       *[other] redirects lead
    } to other origins, starting with this one, and whether there is a page at the end was not checked
    .redirects-remedy = Repeat the check without --no-external.
    .successor-failing = { $count } { $count ->
        [one] redirect was
       *[other] redirects were
    } not followed to the end, starting with this one, since the other origin kept failing or there are over 1,000 origins
    .gave-up = after five failures in a row, no further URL of this origin was requested
    .refused = this URL answers { $status }, which works like a 404 if crawlers get the same answer
    .unproved = it could not be proved that everything is closed
    .unproved-remedy = Serve a simpler file, such as the one that `botrules generate --preset retired` writes.

# Shown by: audit
not-probed = It could not be tested whether the server lets a crawler in.
    .remedy = See what the crawler really gets with `botrules logs`.
    .closed = no page was asked for as { $agent }, since robots.txt closes them all to it
    .closed-remedy = Nothing needs doing, if that is what you want.
    .no-header = no page was asked for as { $agent }, since that is only a name in robots.txt, which no request carries
    .no-header-remedy = Probe the crawler that does the fetching for it, such as Googlebot for Google-Extended.
    .no-page = no page was asked for as { $agent }, since the crawl itself got none
    .refused-too = this page was refused under the name of { $agent }, but then also under our own ({ $cause })
    .refused-too-remedy = The server may limit the rate of requests. Try again more slowly, with --delay.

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
