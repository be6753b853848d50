### The reports of `lint`, `explain` and `generate`. The findings themselves are in `findings-*.ftl`.

## Shown by: lint, describe

lint-view =
    .title = Check of the robots.txt
    .scope = Read from { $files }.
    .has-errors = { $files ->
        [one] The robots.txt has
       *[other] The files have
    } { $errors } { $errors ->
        [one] error
       *[other] errors
    }.
    .errors-mean = Crawlers do not do what the author meant{ $warnings ->
        [0] .
        [one] , and 1 warning needs a look too.
       *[other] , and { $warnings } warnings need a look too.
    }
    .has-warnings = { $files ->
        [one] The robots.txt has
       *[other] The files have
    } no error, but { $warnings } { $warnings ->
        [one] warning
       *[other] warnings
    }.
    .warnings-mean = A warning marks something that is probably not intended.
    .lacks-file = { $files ->
        [one] The site has
       *[other] One of the sites has
    } no robots.txt, so there was nothing to check.
    .lacks-file-means = Every crawler may fetch every URL there.
    .clean-so-far = No error or warning was found in what was checked.
    .has-gaps = But not everything was checked; the end of this report says what was left out.
    .silenced = Findings that comments in the file silence: `{ $codes }`.
    .closed-means = The file has no error, but this is right only if the site is not meant to be found.
    .clean = No error or warning was found in the { $files ->
        [one] robots.txt
       *[other] files
    }.
    .notes-mean = { $notes ->
        [0] There are no notes either.
        [one] The note below is for your information.
       *[other] The { $notes } notes below are for your information.
    }
    .step = { $problem }{ $others ->
        [0] .
        [one] { " " }(and in 1 more place).
       *[other] { " " }(and in { $others } more places).
    }
    .more-kinds = There { $count ->
        [one] is 1 more kind
       *[other] are { $count } more kinds
    } of problem.
    .read-findings = Go through the list below.
    .findings = All findings
    .severity = Severity
    .finding = Finding, and what to do
    .place = Where
    .remedy-and-code = { $remedy } (`{ $code }`)

## Shown by: lint

lint-text =
    .nothing = Nothing found.
    .learn-more = { $tally }. To learn more: `botrules explain { $code }`
    .likewise = likewise on { $lines }
    .help = help
    .fix = { $title } (--fix{ $safe ->
        [yes] { "" }
       *[other] { " " }--unsafe-fixes
    })
    .fixed = { $name }: fixed { $codes }
    .fix-unproved = { $name }: the fix for { $code } could not be proved right, and is not applied
    .not-checked = not checked: { $what }
    .unselected = { $count } other { $count ->
        [one] code
       *[other] codes
    }; leave out --select
    .ignored = { $codes }; leave out --ignore
    .needs-intent = site-open; it needs --intent private
    .unread = { $files }, which could not be read

## Shown by: explain

explain =
    .code = CODE
    .finds = FINDS
    .what-to-do = What to do:
    .heading = Findings
    .about = This page is the output of `botrules explain --all`.

## Shown by: explain, lint

wrong-code =
    .unknown = no finding has the code `{ $given }`
    .not-of-lint = `lint` does not look for `{ $given }`
    .nearest = did you mean `{ $code }`? `botrules explain` lists the codes
    .see-list = `botrules explain` lists the codes
    .see-code = `botrules explain { $given }` says what it means

## Shown by: generate

generate =
    .the-wishes = the wishes
    .changed = { $name } is changed
    .nobody-to-refuse = no blocked crawler has a name of its own in its requests, so the server has none to refuse
    .block-by-token = Block some crawlers by their own names, such as with --ai block.
    .both = { $name } is both blocked and allowed
    .drop-one = drop one of the two
    .more-notes = and { $count } more { $count ->
        [one] note
       *[other] notes
    }; --details shows all
    .old-is-empty = { $name } is empty, so there is nothing to keep. If you redirected the output into it, the shell has emptied it: restore it, and use --write

server =
    .never-sent = { $agents } { $agents ->
        [one] is a token that never makes a request, so a server cannot refuse it
       *[other] are tokens that never make a request, so a server cannot refuse them
    }; the rule in robots.txt is all that it takes.
    .sent-by-people = The server does not refuse { $agents }, since visitors' browsers and apps may send { $agents ->
        [one] this name
       *[other] these names
    } too.
