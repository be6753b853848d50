### Lists of URLs.

## Shown by: check, diff, retire

url-list =
    .empty = { $name } has no URLs
    .empty-help = see whether the export or download failed
    .row = { $name }, row { $row }
    .missing-url = the URL is missing
    .no-scheme = `{ $text }` is no URL: it must start with `/` or a scheme such as `https://`
    .no-url = `{ $text }` is no URL: { $cause }
    .rejected = { $count } { $count ->
        [one] row holds no URL and was
       *[other] rows hold no URL and were
    } not checked
    .origins = one robots.txt governs only one origin, but here are several, such as { $first } and { $second }

url-list-error =
    .binary = it is no list of URLs: not text, CSV, xlsx or a sitemap
    .old-workbook = it is an .xls file or has a password; save it as plain xlsx or as CSV
    .json = it is JSON; give a URL a line, CSV, xlsx or a sitemap
    .no-table = it is a sitemap, which has no columns or sheets
    .workbook = it is a zip archive but no readable xlsx file ({ $cause }); unpack it, or save it as CSV
    .workbook-too-large = the workbook is larger than { $mebibytes } MiB; save it as CSV
    .unknown-sheet = it has no sheet `{ $wanted }`; its sheets are: { $sheets }
    .unknown-column = it has no column `{ $wanted }`; its first full row is: { $headings }
    .no-url-column = no column holds URLs that start with `/` or a scheme such as `https://`
    .column-help = give the column's heading, or its number from 1, with --column
    .row-too-long = row { $row } is longer than { $mebibytes } MiB, or opens a quote and never closes it
    .unclosed-quote = row { $row } opens a quote and never closes it
    .not-sitemap = it starts with <{ $root }>, so it is no sitemap; that starts with <urlset>
    .xml = the sitemap is damaged after entry { $entries }: { $cause }

url-list-note =
    .title = row { $row }, `{ $text }`, is no URL and was taken for a title
    .column = several columns hold URLs; reading `{ $name }`; choose another with --column
    .sheet = several sheets hold URLs; reading `{ $name }`; choose another with --sheet
    .whole-lines = there are no headings, so `{ $separator }` is read as part of a URL; for a table, give --column 1
    .split-lines = there are no headings, and `{ $separator }` is read as the end of a URL; to keep URLs whole, make the first line `URL`
    .extra-cells = row { $row } has more cells than headings, so its URL may lack quotes
    .hidden-urls = a cell in row { $row } has further URLs in it, which are not read
    .windows-1252 = row { $row } is not UTF-8 and is read as Windows-1252; if its letters are wrong, save the list as UTF-8
    .summary = row { $row }, `{ $label }`, is about no single page and is left out
    .sitemap-index = this is a sitemap index: it lists sitemaps, not pages

# Under "Not checked" in a report.
list-gap =
    .rows = { $count } { $count ->
        [one] row of the list holds no URL and was
       *[other] rows of the list hold no URL and were
    } left out. A URL starts with `https://` or `/`.
    .other-columns = The list has further columns or sheets with URLs; only `{ $name }` was read.
    .doubtful-row = Row { $row } of the list seems to hold more than was read from it.
    .sitemap-index = The site's pages: the list is a sitemap index, which names only sitemaps.
    .origins = The list has URLs of several origins, such as { $first } and { $second }, but a robots.txt holds for only one.
