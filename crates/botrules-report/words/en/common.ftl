### Words that many reports share.

list =
    .and = { " " }and{ " " }
    .more = { " " }and { $count } more

lines = { $lines ->
    [one] line
   *[other] lines
} { $lines }
crawlers-any-other = any other crawler

severity =
    .error = error
    .warning = warning
    .note = note

severity-tally = { $errors } { $errors ->
    [one] error
   *[other] errors
}, { $warnings } { $warnings ->
    [one] warning
   *[other] warnings
}, { $notes } { $notes ->
    [one] note
   *[other] notes
}

# As a label, such as in a table. English has the names that flags take.
purpose =
    .search = search
    .ai-training = ai-training
    .ai-search = ai-search
    .ai-user = ai-user
    .ads = ads
    .service = service
    .seo = seo
    .archive = archive
    .preview = preview
    .unknown = unknown

finding-at-line = line { $line }: { $message }

# Crawlers as the object of "to", in German of "für".
whom =
    .all = every crawler
    .all-that-heed-star = every crawler that heeds `User-agent: *`
    .except = { $whom }, except { $agents }
    .unknown = unknown crawlers
    .counted = { $count } { $group ->
        [search] search crawlers
        [ai] AI crawlers
       *[other] { $first ->
            [yes] crawlers
           *[other] other crawlers
        }
    }
    .such-as = { $counted } (such as { $agents })

area =
    .site = { $whole ->
        [yes] the whole site
       *[other] the site (with exceptions)
    }
    .home-page = the home page
    .site-except = the whole site except `{ $patterns }`
    .patterns = `{ $patterns }`{ $exceptions ->
        [none] { "" }
        [one] { " " }(with exceptions)
        [each] { " " }(each with exceptions)
       *[other] { " " }(some with exceptions)
    }
    .some-urls = { $more ->
        [yes] further
       *[other] some
    } URLs such as `{ $witness }`

not-checked-by-file =
    .site = The site itself: whether its pages, styles and sitemaps agree with the rules. `botrules audit` crawls it.
    .obedience = Whether crawlers obey: robots.txt only asks. `botrules logs` shows what they really fetched.
