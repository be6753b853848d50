### Events, alerts and the dashboard of `watch`, and `history`.

## Shown by: watch

watch-event =
    .new = now watched. { $what }
    .new-absent = now watched. It has no robots.txt ({ $status }), so everything is open.
    .new-foreign = now watched. What it serves is no robots.txt, so everything is open.
    .edited = robots.txt has another text, which means the same
    .site = the whole site is now { $opens ->
        [yes] open
       *[other] closed
    } to { $whom }
    .part = robots.txt now { $opens ->
        [yes] opens
       *[other] closes
    } { $what } to { $whom }
    .records = robots.txt has changed its { $records } lines
    .undecided = robots.txt has changed, and is too complex to prove that it means the same
    .html = robots.txt is now a web page without rules, so everything is open
    .gone = robots.txt now answers { $status }, so everything is open
    .gone-in-loop = robots.txt now redirects without end, so everything is open
    .maybe-only-us = If a firewall refuses only this watcher, crawlers still get the file. Let the watcher in, by its address or a header.
    .more-causes = { $count } { $count ->
        [one] further change is
       *[other] further changes are
    } shown by `botrules history`.
    .more = … and { $count } more
    .alternating = the servers keep alternating between two files; with one of them, { $what }
    .alternation-means = Each crawler follows the file that it happens to get. Look for a server or a cache with a stale one. Further switches send no alert, but you will hear if the servers settle on a changed file.
    .settled = the servers have settled on one file: { $what }
    .failing = robots.txt is unreachable ({ $cause }), so Google stops crawling
    .challenged = the watcher cannot read robots.txt ({ $cause })
    .challenge-means = Google is probably let through, and goes on as before. But no change is seen until the firewall lets the watcher in, by its address or a header.
    .recovered = robots.txt is reachable again
    .had-failed = It had been failing since { $time }: { $cause }.
    .network-down = none of the { $count } sites connects, so the watcher's own network counts as down ({ $cause })
    .network-means = No site is being checked. Look at this machine's network, DNS and proxy. If all the sites are on one server, that may be down instead.
    .network-up = the sites connect again
    .test = this is a test, and alerts will reach you here
    .undone = { $what }, as before the last change
    .back = robots.txt is back, with the rules that it had before
    .unsteady = This keeps coming back, so it counts as over only after { $rounds } good rounds in a row.
    .dropped = the list of sites has a fault, which the watcher's log names. No longer watched: { $sites }
    .broken-down = the watcher cannot do all of its work, so alerts may be missing: { $cause }
    .refused = robots.txt answers { $status }, which opens everything, unless only this watcher is refused

watch-outage =
    .since = It has been failing since { $time }.
    .pause = If Google gets the same answer, it fetches no page for 12 hours, until about { $until }.
    .copy = It then crawls by its last good copy of the file for 30 days, until about { $until }.
    .gives-up = After that, it crawls as if there were no robots.txt.
    .stays-away = After that, it stops crawling for as long as the site is down.

watch-promise =
    .headline = { $first }{ $more ->
        [0] { "" }
       *[other] { " " }(and { $more } more)
    }
    .broken = the promise "{ $promise }" is broken: { $evidence }
    .kept = the promise "{ $promise }" is kept again
    .left = { $left } { $left ->
        [one] promise is
       *[other] promises are
    } still broken.

watch-url =
    .broken = the key URL { $url } { $fault }
    .closed = is closed to { $agents }
    .noindex = says noindex
    .moved-to-closed = redirects to { $target }, which is closed
    .unchecked = the key URL { $url } could not be checked for noindex: { $cause }
    .kept = the key URL { $url } is open to search again
    .unsteady = the key URL { $url } at times { $fault }; that counts as over only after { $rounds } good rounds in a row
    .no-time = the site's key URLs took too long

watch-kind = { $kind ->
        [new] new
        [edited] edited
        [changed] changed
        [failing] failing
        [recovered] recovered
        [gone] gone
        [promise-broken] promise broken
       *[other] promise kept
    }

watch-rank = { $rank ->
        [low] low
        [medium] medium
        [high] high
       *[other] critical
    }

watch-health = { $health ->
        [closed] closed to search
        [promise-broken] promise broken
        [failing] failing
        [gone] robots.txt is gone
        [alternating] alternating
        [unchecked] not checked
       *[other] fine
    }

watch-sites =
    .at = line { $line }: { $fault }
    .version = the file must start with `version = 1`, which is the version that this release reads
    .twice = the name or origin of { $name } is there twice
    .no-url = `url` must start with http:// or https://
    .many-urls = a site can have at most { $limit } key URLs
    .foreign-url = the key URL { $text } is not on the site's origin
    .header = the header { $name } has a character that cannot be sent
    .no-channel = no channel has the name { $name }
    .channel-twice = two channels are called { $name }; give each a `name` of its own
    .language = `lang` must be `en` or `de`, and not `{ $code }`
    .no-variable = the environment variable { $name } is not set

watch-channel =
    .fault = the channel { $name }: { $fault }
    .no-url = its URL must start with https:// or http://
    .no-topic = its URL must end with the topic, as in https://ntfy.sh/TOPIC, and a token must be plain text
    .bad-secret = its secret must be `whsec_` and then Base64, such as `openssl rand -base64 32` prints
    .no-secret = only a webhook and ntfy take a `secret`
    .no-mail = only e-mail takes `from` and `to`
    .no-address = `{ $text }` is no e-mail address
    .no-recipient = it has no recipient
    .no-server = its URL must be like smtp://USER:PASSWORD@HOST or smtps://HOST, with special characters percent-encoded
    .not-set-up = no channel of that name is set up now

watch-cli =
    .the-sites = the list of sites
    .the-expectations = the expectations
    .left-out = { $fault }; this site is not watched
    .no-site = `{ $text }` is not watched, since it is not the address of a site, such as https://example.com
    .no-sites = there is no site to watch
    .total = { $sites } { $sites ->
        [one] site
       *[other] sites
    }, { $alerts } { $alerts ->
        [one] alert
       *[other] alerts
    }{ $troubled ->
        [0] { "" }
       *[other] ; in trouble or not checked: { $troubled }
    }.
    .undelivered = { $count } { $count ->
        [one] alert waits
       *[other] alerts wait
    } for the channel { $channel }, and will be tried again: { $cause }
    .cannot-listen = cannot listen on { $address }: { $cause }
    .other-address = give another port or address with --listen
    .listening = the dashboard is at { $url }
    .no-login = the dashboard has no login, and other machines can reach it at this address
    .no-channel = no channel is set up, so alerts are only printed here
    .nothing-to-test = no channel is set up
    .give-channel = give one, such as --slack URL, or a TOML file with a [[channel]]
    .tested = the channel { $name } has accepted the test alert; check that it has arrived
    .test-failed = the channel { $name } has not taken the test alert: { $cause }
    .no-email = a mail server is given, but no --email, so no mail is sent
    .empty-channel = the URL for { $name } is empty, so that channel is not set up
    .dropped = { $count } waiting { $count ->
        [one] alert is
       *[other] alerts are
    } dropped

watch-page =
    .title = robots.txt watch
    .sites = { $all } { $all ->
        [one] site
       *[other] sites
    }
    .scope = The state of each site, who may crawl it, and what has changed
    .no-round = No round has been completed yet.
    .wait = Load this page again in a moment.
    .overdue = The last round is overdue, so this page may be out of date.
    .network-down = No site connects, so none is being checked.
    .troubled = { $count } of { $all } { $all ->
        [one] site
       *[other] sites
    } { $count ->
        [one] needs
       *[other] need
    } attention.
    .fine = { $all ->
        [one] The site is
       *[other] All { $all } sites are
    } reachable and open to search, or as the expectations say.
    .last-round = The last round was at { $time }.
    .pending = { $count } { $count ->
        [one] alert has
       *[other] alerts have
    } not yet reached the channel { $channel }.
    .try-channel = If that lasts, the watcher's log names the cause. `botrules watch --drop-pending` gives up on the alerts that wait.
    .problem = { $site }: { $health }
    .action = { $health ->
        [closed] Restore the earlier robots.txt, which `botrules history` prints. If the site is meant to be closed, give it an expectation that says so.
        [promise-broken] Mend the file or the page, or else change the expectation.
        [failing] Make /robots.txt answer with status 200, also to this watcher.
        [gone] Restore the file, which `botrules history` prints.
        [alternating] Look for a server or a cache with a stale file.
       *[other] See the remark below, and look again after the next round.
    }
    .only-robots = Only robots.txt and the key URLs are checked. `botrules audit` looks at the rest of a site.
    .as-us = The files are those that this watcher gets. A server may give crawlers others.
    .shown = The timelines have the latest events of up to { $sites } sites. `botrules history` lists every version.
    .network = The watcher itself
    .timelines = What happened
    .site = Site
    .health = Health
    .remarks = Remarks
    .changed = Last change
    .versions = Versions
    .matrix = How much each crawler may fetch
    .reach = { $reach ->
        [all] all
        [most] most
        [little] little
        [nothing] nothing
       *[other] undecided
    }
    .left-out = { $count } { $count ->
        [one] row of the list has a fault, so its site is
       *[other] rows of the list have faults, so their sites are
    } not watched.
    .mend-list = The watcher names each fault when it starts. Correct the list, and start it again.
    .alerts = The latest alerts
    .time = Time
    .event = Event

## Shown by: watch, history, logs

watch-error =
    .no-state = there is no state in { $path }
    .not-state = { $path } is no state of `botrules watch`, or its start is damaged; it was not changed
    .later-state = { $path } has version { $version } of the format, which a later release has written; it was not changed
    .in-use = another watcher is using { $path }
    .damaged = the state { $path } is damaged ({ $cause })
    .full = the disk with { $path } is full
    .unusable = cannot use the state { $path }: { $cause }
    .no-sites = the state has no site yet
    .several-sites = this could be any of { $known }
    .no-site = the state has no site `{ $wanted }`; it has { $known }
    .no-version = there is no version { $number }; the site has { $count }

watch-help =
    .state = give a file that `botrules watch` has made; it makes one if the name is new
    .later-state = use that release or a later one
    .in-use = stop that one first, or give this one a state of its own
    .damaged = keep the file, and go on with a backup or a new state; the `.recover` command of sqlite3 saves what can be read
    .room = check that the disk has room, and that the folder exists and may be written to; no history is lost, and the next round sees again what was not stored
    .site = give the site's name, or its URL with the scheme
    .version = `botrules history SITE --state FILE` lists the versions
    .settings = correct that, and start again; docs/watch.md describes the settings

history =
    .title = { $site }: { $count } { $count ->
        [one] version
       *[other] versions
    }
    .version = VERSION
    .seen = FIRST SEEN
    .event = WHAT HAPPENED
    .in-turns = one of the files that took turns
    .lines = The lines that went and came:
    .no-file = the site had no file then, and answered { $status }
    .choose-site = choose one with `botrules logs --site NAME`
    .never-answered = { $site } has never answered the watcher, so its rules are not known
    .give-file = give them with `botrules logs --robots FILE`
    .edits = { $count } edits from then on, which mean the same; --format json lists them
