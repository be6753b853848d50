### Findings about a robots.txt file.

## Shown by: lint

# Shown by: lint, retire
block-all-defeated = A `Disallow: /` for everyone does not close the site.
    .remedy = To close the site, make `User-agent: *` and `Disallow: /` the whole file.
    .despite-ban = despite the ban, { $witness } is open to { $agents }
    .despite-ban-remedy = Remove the other groups and the `Allow` rules, or serve the file of `botrules generate --preset retired`.

# Shown by: lint, generate
file-too-large = The file is larger than the 500 KiB that crawlers read.
    .remedy = Replace lists of single URLs with folders or wildcards.
    .would-be = the file would be larger than the 500 KiB that crawlers read

# Shown by: lint, generate
ignored-by-crawler = A named crawler is said to ignore robots.txt.
    .remedy = To keep it out for certain, refuse it in the web server.
    .command-line = `botrules generate --server nginx --merge robots.txt` writes the server's rules. `botrules crawlers -a NAME` shows the source, and whether it is confirmed.
    .blocked = { $agents } may ignore robots.txt; only the web server can refuse { $agents ->
        [one] it
       *[other] them
    }
