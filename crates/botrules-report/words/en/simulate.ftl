### `botrules simulate`. The answers are written with English words in every language.

## Shown by: simulate

simulate-error =
    .no-status = `{ $word }` is no status
    .no-file-name = `{ $word }` needs a file's name
    .unknown-word = `{ $word }` is neither a status nor a time; an answer's time follows it
    .no-number = `{ $word }` needs a number from 0
    .syntax-help = write the answers as in "200, 503 from day 2, 200 with new.txt on day 40"; `down` is no answer at all
    .times-help = write the answers as in "200, 503 from day 2, 200 on day 40"
    .url-help = give a path that starts with `/`
    .redirect = { $status } is a redirect, which crawlers follow
    .redirect-help = give the status at its end; a loop counts as 404
    .no-file = { $status } serves no file to judge the URLs by
    .no-file-help = give it with --robots

## Shown by: simulate, retire

simulate =
    .from = FROM
    .down = down
    .day = day { $day }
    .legend = ▒ the file's rules   █ nothing is crawled   · no restrictions

simulate-phase =
    .rules = the file's rules
    .cached-rules = the rules, still cached
    .cached-absence = no restrictions, still cached
    .no-file = no restrictions: no file
    .last-good-copy = the last good copy
    .no-copy = no restrictions: no copy
    .given-up = no restrictions: given up
    .site-down = no crawling: the site is down
    .no-crawling = no crawling
