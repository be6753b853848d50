### `botrules fetch`

## Shown by: fetch

fetch =
    .file = the file
    .not-saved = there is no file, so { $path } is left as it is
    .not-followed = not followed
    .size = { $count } { $count ->
        [one] byte
       *[other] bytes
    }
    .too-large = over 500 KiB, of which the rest is not read
    .retried = after { $count } { $unit ->
        [hour] { $count ->
            [one] hour
           *[other] hours
        }
        [minute] { $count ->
            [one] minute
           *[other] minutes
        }
       *[other] { $count ->
            [one] second
           *[other] seconds
        }
    }
    .cached = for { $count } { $unit ->
        [hour] { $count ->
            [one] hour
           *[other] hours
        }
        [minute] { $count ->
            [one] minute
           *[other] minutes
        }
       *[other] { $count ->
            [one] second
           *[other] seconds
        }
    }

fetch-label =
    .trouble = trouble
    .type = type
    .size = size
    .retried = retried
    .cached = cached

fetch-outcome =
    .unreadable = Crawlers find few rules or none in this file.
    .unreadable-detail = `botrules lint` with the same URL says why.
    .refused = Crawlers that are refused like this may fetch everything.
    .refused-detail = If only this command is refused, try --header or --user-agent.
    .file = Crawlers obey this file.
    .file-detail = `botrules check -r` with the same URL says what it allows.
    .unreachable = Crawlers fetch nothing from this site: its robots.txt is unreachable.
    .unreachable-detail = If that lasts, Google goes back to its last good copy after 12 hours, and a crawler that follows RFC 9309 after 30 days. `botrules simulate` shows the timeline.
    .absent = Crawlers may fetch everything: there is no robots.txt.
    .absent-detail = Whatever the body of this answer says is not read.
