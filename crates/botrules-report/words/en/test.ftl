### Whether a file keeps its owner's promises.

## Shown by: test

promise =
    .sentence = { $what } is { $open ->
        [yes] open
       *[other] closed
    } to { $whom }
    .url = `{ $url }`
    .pattern = all of `{ $pattern }`
    .pattern-but = all of `{ $pattern }` but `{ $except }`
    .purpose = { $purpose } crawlers
    .everyone = everyone
    .whom-but = { $whom } but { $agents }
    .kept = kept
    .broken = broken
    .undecided = undecided
    .breach = `{ $path }` is { $open ->
        [yes] open
       *[other] closed
    } to { $agents }
    .breach-by = { $breach } ({ $rule })
    .rule = line { $line }: `{ $rule }`
    .no-rule = no rule matches
    .ignored = the file says so, but a crawler that is named here ignores it
    .gave-up = the file is too complex to prove this for { $agents }
    .ignore-star = These ignore `*`, and no group names them, so nothing is closed to them
    .ignore-robots-txt = These ignore robots.txt, so nothing is closed to them
    .may-ignore = These may fetch a closed URL all the same
    .totals = { $kept } kept, { $broken } broken{ $undecided ->
        [0] { "" }
       *[other] , { $undecided } undecided
    }

test-view =
    .title = Does the robots.txt meet the expectations?
    .scope = { $robots }, tested against { $expectations }.
    .all-kept = The robots.txt meets { $all ->
        [one] the one expectation
       *[other] all { $all } expectations
    }.
    .proved = This is proved for every URL that they cover, not for a sample.
    .broken = The robots.txt breaks { $broken } of { $all } { $all ->
        [one] expectation
       *[other] expectations
    }.
    .broken-means = So the robots.txt does not do what is expected of it.
    .undecided = { $undecided } of { $all } { $all ->
        [one] expectation
       *[other] expectations
    } could not be proved.
    .undecided-means = No breach was found, but this is no all-clear.
    .expected = Expected: { $promise }.
    .mend = In fact, { $evidence }. { $has_rule ->
        [yes] Change that line of robots.txt
       *[other] Add a rule for it to the group that these crawlers read
    }, or else the expectation.
    .refuse = In fact, { $evidence }. Refuse that crawler in the web server.
    .simplify = Not known: { $evidence }. Simplify the rules that have many wildcards.
    .more = { $count } more { $count ->
        [one] expectation is
       *[other] expectations are
    } not met.
    .results = All expectations
    .result = Result
    .expectation = Expectation
    .only-these = URLs and crawlers that no expectation is about. `botrules describe` says what the whole file does.
    .the-expectations = the expectations
    .wrong-file = { $name } is no robots.txt, so it keeps no promise
    .refused = { $name } did not show its robots.txt, so it keeps no promise
    .swapped = { $name } is a robots.txt, not an expectations file
    .annotation = Expectation { $status }
    .actual = In fact, { $evidence }.
