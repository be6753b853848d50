### The frame of every HTML report.

html =
    .date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    } { $year }
    .next-steps = Next steps
    .nothing-to-do = There is nothing that you need to do.
    .not-checked = What was not checked
    .rows-left-out = { $count } more { $count ->
        [one] row is
       *[other] rows are
    } left out here; the report as JSON has all.
    .filter = Filter
    .made-with = Made with botrules

## Shown by: audit, describe, diff, lint, logs, test

letterhead =
    .needs-html = --title, --logo and --site-name are for HTML reports
    .add-html = add --format html
    .the-logo = the logo
    .no-image = { $name } is no image
    .too-large = { $name } is larger than 5 MiB
    .give-image = give --logo a PNG, JPEG, GIF, WebP or SVG file of up to 5 MiB

outage-view =
    .title = The robots.txt is unreachable
    .scope = Source: { $url }.
    .problem = The robots.txt could not be fetched: { $cause }.
    .means = A crawler that gets the same answer stops crawling the whole site for now.
    .action = Make /robots.txt answer with status 200, or with 404 if the site needs no rules.
    .rules-unseen = The file's rules, and whether the failure lasts or affects only our connection.
