### What a file does.

## Shown by: describe

describe =
    .title = What the robots.txt does
    .title-of = What `{ $name }` does
    .scope = Source: { $name }.{ $is_proved ->
        [yes] { " " }Each statement is proved for every possible URL.
       *[other] { "" }
    }
    .missing = The site has no robots.txt: it answers { $status }.
    .missing-means = So every crawler may fetch every URL.
    .refused = The site does not show its robots.txt: it answers { $status }.
    .refused-means = Its rules are unknown; a crawler that is refused too may fetch everything.
    .file-unseen = The file itself. If only this tool is refused, try --header or --user-agent.
    .foreign = This is no robots.txt.
    .foreign-means = If a site serves it as one, crawlers find no rule and may fetch everything.
    .reach = { $reach ->
        [all] the whole site
        [most] the site, except for the closed paths
        [little] only some paths of the site
       *[other] nothing on the site
    }
    .search = Google and Bing may crawl { $what }.
    .search-differs = Google may crawl { $google }; Bing may crawl { $bing }.
    .search-undecided = The file is too complex to prove what Google and Bing may crawl.
    .ai-and-problems = { $ai }{ $problems ->
        [0] .
        [one] , and 1 problem needs a look.
       *[other] , and { $problems } problems need a look.
    }
    .ai-all = All { $all } known AI crawlers are kept out
    .ai-some = { $kept_out ->
        [0] None of the { $all } known AI crawlers is
        [one] 1 of the { $all } known AI crawlers is
       *[other] { $kept_out } of the { $all } known AI crawlers are
    } kept out
    .ai-limited = { $limited } of the { $all } known AI crawlers may fetch only some paths
    .ai-some-and-limited = Of the { $all } known AI crawlers, { $kept_out } { $kept_out ->
        [one] is
       *[other] are
    } kept out and { $limited } may fetch only some paths
    .ai-undecided = What AI crawlers may fetch could not be proved
    .kept-out-title = Kept out
    .kept-out = The whole site is closed to { $whom }.
    .may-ignore = { $agents } may come all the same: { $agents ->
        [one] it does
       *[other] they do
    } not always obey.
    .nobody-kept-out = No crawler is kept out of the whole site.
    .none-found = None was found before the proof gave up.
    .closed-title = Closed paths
    .paths = `{ $paths }`
    .closed-to-all = To all crawlers: { $what }
    .exceptions = { $paths ->
        [one] Exception
       *[other] Exceptions
    }: `{ $paths }`
    .nothing-closed = Nothing is closed to all crawlers.
    .different-title = Treated differently
    .opened = Also open to { $whom } ({ $lines }): { $opened }
    .also-closed = Also closed to { $whom } ({ $lines }): { $closed }
    .opened-and-closed = Also open to { $whom } ({ $lines }): { $opened }; also closed: { $closed }
    .more-different = { $agents } { $agents ->
        [one] has
       *[other] have
    } special rules too.
    .ignoring-star = Not for { $agents }, which { $agents ->
        [one] ignores
       *[other] ignore
    } `User-agent: *`.
    .nobody-different = No crawler that is let in has special rules.
    .ai-title = AI crawlers
    .ai-purpose = { $purpose ->
        [ai-training] Training
        [ai-search] AI search
       *[other] Assistants
    }
    .purpose-none = { $purpose }: all { $all } are let in, such as { $agents }.
    .purpose-all = { $purpose }: all { $all } are kept out.
    .purpose-some = { $purpose }: { $kept_out } of { $all } { $kept_out ->
        [one] is
       *[other] are
    } kept out, but not { $agents }.
    .purpose-limited = { $purpose }: { $agents } may fetch only some paths{ $kept_out ->
        [0] { "" }
       *[other] ; { $kept_out } kept out
    }{ $let_in ->
        [0] .
       *[other] ; { $let_in } let in.
    }
    .purpose-undecided = { $purpose }: not proved.
    .requests-title = Further requests
    .under-star = crawlers without rules of their own
    .delay = A pause of { $seconds } { $one ->
        [yes] second
       *[other] seconds
    } is asked of { $whom }. Google ignores this.
    .signal = `{ $record }: { $value }`, for { $whom }. This closes nothing.
    .more-requests = There are { $count } more delays or usage signals.
    .sitemaps-title = Sitemaps
    .no-sitemap = The file names none.
    .problems-title = Problems
    .problem = { $severity ->
        [error] Error
       *[other] Warning
    }: { $problem }.
    .no-problem = No error or warning was found{ $notes ->
        [0] .
        [one] ; `botrules lint` has 1 note.
       *[other] ; `botrules lint` has { $notes } notes.
    }
    .more-problems = `botrules lint` shows { $count } more.
    .check-hidden = If the site is meant to be found, open it to search engines: closed pages do not rank. For a staging site this is right, but only a password keeps it private.
    .gave-up = The file is too complex to prove everything, so these lists may lack entries.
    .not-checked = Not checked: the site's pages (`botrules audit`), and whether crawlers obey (`botrules logs`).
    .details = `--details` shows all of each list.
    .closed-to-unnamed = To crawlers without rules of their own: { $what }
    .closed-but-for-google = By the standard, but not as Google reads it: { $what }
    .problem-at = { $severity ->
        [error] Error
       *[other] Warning
    } in line { $line }: { $problem }.
    .in-full = In full: { $title }
    .closed-to = Closed to { $whom }
    .except = { $what }, except `{ $paths }`
    .exempt-from-star = The rules for all crawlers do not bind { $agents }, which { $agents ->
        [one] ignores
       *[other] ignore
    } the group for `*`.
    .exempt-from-file = { $agents } may ignore robots.txt altogether.
