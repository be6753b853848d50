### The report of `suggest`.

## Shown by: audit, suggest

trap-facets =
    .title = Combinations of many facets
    .reason = These URLs combine four or more filters. Their number has no end, and each shows items that shorter lists show too.
    .caution = If such pages are in the index, give them `noindex` first and add the rule when they are gone, since a closed page's `noindex` and canonical are not read.

trap-sorting =
    .title = Sort orders
    .reason = These URLs show a list in another order, and the list is also there without the parameter.
    .caution = If other sites link to sorted lists, a canonical to the plain list is the better cure. It keeps the value of those links, but saves fewer requests.

trap-layout =
    .title = Layouts and page sizes
    .reason = These URLs show the same items as a grid or a list, or with another number on a page.
    .caution = A cookie or a script that switches the view needs no URL at all. If such pages are in the index, a canonical to the plain page is the better cure.

trap-switch =
    .title = Theme switches and print views
    .reason = These URLs show a page again in another theme, or for print.
    .caution = If these are the mobile version of the site, Google must be able to crawl them. Use a canonical then, and not this rule.

trap-action =
    .title = Share, reply, sign-in and cart links
    .reason = These links do something, and have no content of their own.
    .caution = A button in a form is the lasting cure, since no crawler follows it. If such URLs are in the index, let a redirect or `noindex` remove them first.

trap-search =
    .title = Internal search
    .reason = These are result pages of the site's own search. Any word makes a new one.
    .caution = If result pages are in the index, give them `noindex` first and add the rule when they are gone, since a closed page's `noindex` is not read.

trap-session =
    .title = Session ids
    .reason = Each session gives the same pages new URLs.
    .caution = The better cure is to keep sessions in cookies, and to redirect these URLs with 301 to the plain ones. Crawlers send no cookies, so check that they get links without the id before you add the rule.

trap-calendar =
    .title = Endless calendar
    .reason = This calendar has pages for years that are far off, and each links to the next.
    .caution = These lines name years, so renew them each year, or they will close the present one. The lasting cure is to answer 404 for far months, and not to link to them.

trap-history =
    .title = Page histories and edit forms
    .reason = These URLs show old revisions, comparisons, edit forms or other tools for a page, and not the page itself.
    .caution = Wikis usually give these pages `noindex`, which is not read once they are closed. If some are in the index, wait until they are gone.

trap-loop =
    .title = Broken relative links
    .reason = A link without its leading slash adds the same folder again at each step.
    .caution = The rule only stops the loop. The cure is to correct the link, and to answer these URLs with 404 or a redirect.

## Shown by: suggest

suggest-verdict =
    .too-short = With { $requests } { $requests ->
        [one] request
       *[other] requests
    } of crawlers, this log is too short to judge.
    .not-judged = No trap was looked for, and no rule is suggested.
    .waste = { $wasted } of the crawlers' { $requests } requests ({ $percent }%) went to traps.
    .no-safe-rule = No rule is suggested, since none was found that is both safe and useful.
    .rules = { $lines } { $lines ->
        [one] new line closes
       *[other] new lines close
    } { $closed } requests. That saves at most { $saved } { $saved ->
        [one] request
       *[other] requests
    } and { $size }, counting only the crawlers that obey robots.txt.
    .no-rule-needed = So no rule is suggested.
    .no-waste = No known trap shows in the { $requests } requests that crawlers made for open URLs.
    .few-judged = Only { $judged } of the crawlers' { $requests } requests could show a trap, which is too few to judge. The others were for URLs that your file closes, or came from link previews and the like.
    .unsure = Some URLs look like a trap, but may be the only way to their pages.

suggest-rule =
    .keeps-url = Keeps this one URL open, since it is listed, ranks in search or is an ordinary page.
    .keeps-years = Keeps a year open that is near or has content.
    .caution = Caution:
    .code = `{ $rule }`
    .problem = { $kind }: { $requests } { $requests ->
        [one] request
       *[other] requests
    }.
    .effect = Closes { $requests } { $requests ->
        [one] request
       *[other] requests
    } for { $urls } { $urls ->
        [one] URL
       *[other] URLs
    }. Saves at most { $saved } { $saved ->
        [one] request
       *[other] requests
    } and { $size }.
    .action = { $reason } Add { $lines } to robots.txt. { $caution }

suggest-open =
    .title = { $kind }: { $requests } { $requests ->
        [one] request
       *[other] requests
    }
    .kept = A rule would also close { $url }, { $why }. Use a canonical or `noindex` here.
    .answered = Most of these are answered with 301, 404 or 410. Crawlers must see that in order to drop the URLs.
    .tracking = Tracking parameters
    .tracking-why = Use a canonical, which keeps the value of the links to these URLs. A rule would lose it.
    .three-facets = Combinations of three facets
    .three-facets-why = Some of these may be landing pages, so they are for you to decide.
    .not-served = URLs without a page
    .not-served-why = These only gave errors or temporary redirects. Crawlers drop a URL sooner if they see its 404 than if it is closed.
    .no-rule = No short rule closes enough of these: they are too scattered, or an `Allow` in your file outranks it.
    .no-line-left = A rule for these does not fit within the limit of { $limit } lines. Add the others, and run this again with the new file.
    .only-way = URLs with a trap's parameter that may be the only way to their pages
    .only-way-why = The log hardly ever shows these pages without the sort order, page size, session id or search term. Link to them without it, and then it can be closed.

suggest-kept =
    .listed = which you listed
    .arrivals = which people reach from search
    .resource = which pages need in order to be shown
    .pagination = which is a later page of a list
    .page = which seems to be an ordinary page
    .only-way = which the log hardly shows without that parameter

suggest-proof =
    .groups = The lines go into the { $groups ->
        [one] group
       *[other] groups
    } for { $groups }. No line of your file is changed.
    .opens-nothing = It is proved that the draft opens no URL to any crawler.
    .arrivals = It closes no URL at which people arrived from search; the log has { $count }.
    .listed = It closes no listed URL; your lists have { $count }.
    .pages = It closes no URL in the log that looks like an ordinary page, an image, a style or a script. Later pages of a list are closed only with a trap's mark.

suggest-unseen =
    .already-closed = { $count } { $count ->
        [one] request was
       *[other] requests were
    } for URLs that your file closes already, and need no new rule.
    .other-urls = { $has_list ->
        [yes] URLs that are neither in the log nor in your lists were not checked.
       *[other] URLs that are not in the log were not checked. Give your sitemap with --sitemap, and other URLs that must stay open with --keep.
    }
    .indexed = A log does not show which URLs are in an index, and a rule removes none from there.
    .upper-bound = The savings are an upper bound: a crawler may spend those requests on other URLs.
    .other-traps = Traps are known by their names and shapes, and an unusual one may be missed. `botrules logs` shows where all requests go.

suggest-section =
    .title = Crawler traps and their cure
    .chart = The crawlers' requests that the new rules close
    .other-requests = All other requests
    .proof = What was checked
    .left-open = Left open
    .draft = The draft
    .rules = Suggested rules, and the most that each saves

suggest-column =
    .rule = Rule
    .reason = Reason

suggest-usage =
    .saved = saved { $name } with { $lines } { $lines ->
        [one] new rule
       *[other] new rules
    }
    .apply = --write adds these lines to your file, and --output FILE saves the draft as another
    .refused = { $name } refuses to show its robots.txt, so there is nothing to add rules to
    .refused-help = give the site's file with --robots
