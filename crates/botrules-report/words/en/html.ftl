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
