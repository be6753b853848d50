### What a change to robots.txt does.

## Shown by: diff, generate, lint

diff =
    .equivalent = Equivalent
    .different = Different
    .undecided = Undecided
    .not-compared = Not compared
    .no-robots-txt = Neither input is a robots.txt.
    .no-change = No URL changes its verdict for any crawler.
    .no-change-for = No URL changes its verdict for { $agents }.
    .change-for = Access changes for { $changed } of { $all } { $all ->
        [one] crawler
       *[other] crawlers
    }.
    .change-and-perhaps-more = Access changes, perhaps by more than is listed.
    .gave-up = No change was found, but the files are too complex to prove that there is none.
    .search-loses = Search crawlers lose access to some URLs.
    .search-shut-out = This closes { $what } to { $whom }.
    .search-gains = Search crawlers may fetch URLs that were closed.
    .search-loses-and-gains = Search crawlers lose some URLs and gain others.
    .search-unchanged = { $everyone ->
        [yes] Nothing changes for search crawlers.
       *[other] Nothing changes for the chosen search crawlers.
    }
    .added = { $lines ->
        [one] Line { $lines } { $opens ->
            [yes] opens
           *[other] closes
        }
       *[other] Lines { $lines } { $opens ->
            [yes] open
           *[other] close
        }
    } { $what } to { $whom }.
    .removed = Removing { $lines ->
        [one] line
       *[other] lines
    } { $lines } of the old file { $opens ->
        [yes] opens
       *[other] closes
    } { $what } to { $whom }.
    .new-group = { $lines ->
        [one] The new group at line { $lines } { $opens ->
            [yes] opens
           *[other] closes
        }
       *[other] The new groups at lines { $lines } { $opens ->
            [yes] open
           *[other] close
        }
    } { $what } to { $whom }: a crawler with a group of its own reads no other.
    .joined-group = { $lines ->
        [one] Line { $lines } adds a name
       *[other] Lines { $lines } add names
    } to an existing group, which { $opens ->
        [yes] opens
       *[other] closes
    } { $what } to { $whom }.
    .lost-group = Losing the { $lines ->
        [one] group at line
       *[other] groups at lines
    } { $lines } of the old file { $opens ->
        [yes] opens
       *[other] closes
    } { $what } to { $whom }.
    .direction = { $opens ->
        [yes] now open
       *[other] now closed
    }
    .rule = { $lines }: `{ $rule }`
    .no-rule = no rule matches
    .record = { $record }: { $what }
    .record-for = { $record } for { $whom }: { $what }
    .record-replaced = `{ $removed }` becomes `{ $added }`
    .record-removed = removed `{ $removed }`
    .record-added = added `{ $added }`
    .record-removed-and-added = removed `{ $removed }`; added `{ $added }`
    .list-tally = The verdict changes for { $flipped } of { $checked } { $checked ->
        [one] URL
       *[other] URLs
    } in the list{ $flipped ->
        [0] .
       *[other] : { $opened } now open, { $closed } now closed.
    }

diff-text =
    .more-causes = There { $count ->
        [one] is 1 more cause
       *[other] are { $count } more causes
    }, with less effect on search crawlers or none.
    .more = and { $count } more
    .details = --details shows every change, with an example URL and the deciding rules.
    .more-urls = and { $count } more; --details shows all
    .section = For { $whom } ({ $opened } { $opened ->
        [one] opening
       *[other] openings
    }, { $closed } { $closed ->
        [one] closing
       *[other] closings
    }):
    .before = before
    .after = after
    .likewise = likewise
    .old-line = OLD LINE
    .new-line = NEW LINE
    .change = CHANGE
    .for = FOR

## Shown by: diff

diff-view =
    .title = What the change to robots.txt does
    .scope = Before: { $old }. After: { $new }.
    .change = Change
    .cause = Cause
    .causes = All causes, the most important first
    .example = For example
    .before = Before
    .after = After
    .crawlers = For
    .for = For { $whom }
    .records = Other changes, which open and close nothing
    .every-change = Every change, with an example
    .listed-urls = The URLs of the list that change
    .rows-left-out = { $count } more { $count ->
        [one] row
       *[other] rows
    } left out; `--format csv` has all.
    .proved = This is proved for every possible URL, not for a sample.
    .nothing-known = Do not take this as an all-clear.
    .not-all-read = But crawlers do not read all of the new file.
    .records-change = But other lines change, such as sitemaps or delays.
    .check-record = { $record ->
        [Sitemap] Make sure that the file still names every current sitemap. Search engines use them to find new pages.
        [Crawl-delay] Make sure that the delay is meant. Bing waits so many seconds between two requests; Google ignores it.
       *[other] Make sure that this change is meant. It opens and closes no URL.
    }
    .see-causes = Make sure that each change below is intended.
    .check-search-closing = Make sure that no page there is meant to be found. Search engines stop reading closed pages, which then lose their rankings.
    .check-search-opening = Make sure that these URLs may be crawled. They can now appear in search results, and take up crawl budget.
    .check-other = Make sure that these crawlers are meant to { $opens ->
        [yes] get
       *[other] lose
    } this access. No search engine's crawler is among them.
    .more-causes = There { $count ->
        [one] is 1 more cause
       *[other] are { $count } more causes
    }.
    .read-causes = Go through the table of causes below.
    .compare-by-hand = Compare a list of your real URLs (--urls), or fewer crawlers at a time (-a).
    .file-fault = { $file }: { $fault }.
    .undecided-for = The files are too complex to prove every change for { $whom }.
    .only-for = Crawlers other than { $agents }.
    .no-list = Which of the site's real URLs are affected: the examples are made from the rules. Give a URL list with --urls.
    .nothing-to-compare = neither input is a robots.txt, so there is nothing to compare
    .ask-lint = `botrules lint` says what each is
