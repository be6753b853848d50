### Findings about a robots.txt file.
### The web page, Python and audits show these too, so only `.command-line` may name a flag.

## Shown by: lint

agent-name = A `User-agent` line does not name the crawler that it seems to.
    .explanation = A crawler's name is a single word. Google reads it only up to the first character that is not a letter, `-` or `_`, and so it reads only the first name of a list. A character that merely looks like a hyphen, or a backslash, makes a name that no crawler has. A `*` in a name is not a wildcard, though at the end of a full name it does no harm. Names that an operator chose itself, such as MJ12bot, are not reported.
    .remedy = Write one name on each `User-agent` line, exactly as the crawler's operator documents it.
    .empty = this line names no crawler, so its rules apply to nobody
    .empty-remedy = Add the crawler's name, or `*` for all crawlers.
    .false-hyphen = `{ $value }` matches no crawler, because its hyphen is a special character that only looks like `-`
    .false-hyphen-remedy = Type the name again with an ordinary hyphen.
    .list = Google and others read only the first name in `{ $value }`
    .list-remedy = Give each name a `User-agent` line of its own. The lines can stand together above the same rules.
    .backslash = `{ $value }` matches no crawler, because the backslash counts as part of the name
    .backslash-remedy = Remove the backslashes. Nothing needs escaping in robots.txt.
    .wildcard = `*` is not a wildcard in a name: `{ $value }` applies at most to a crawler named exactly `{ $token }`
    .star-not-alone = `{ $value }` matches no crawler: `*` means all crawlers only when no other character stands beside it
    .star-not-alone-remedy = For all crawlers, type the line again as `User-agent: *`. Otherwise give each crawler's full name a line of its own.
    .words-after-star = Google reads `{ $value }` as `*`, but other crawlers may skip this group
    .words-after-star-remedy = Remove what follows the `*`, or start it with `#` to make it a comment.
    .no-letter = `{ $value }` does not start with a letter, so crawlers that use Google's parser find no name in it
    .no-letter-remedy = If the crawler's operator documents exactly this name, leave it as it is. Otherwise use the documented name.
    .other-crawler = Google reads `{ $value }` as `{ $token }`, so this group applies to that crawler
    .cut-short = crawlers that use Google's parser read `{ $value }` as just `{ $token }`
    .cut-short-remedy = If the crawler's operator documents exactly this name, leave it as it is. Otherwise use the documented name.
    .not-one-word = a crawler's name is one word without a version, so many crawlers read `{ $value }` as just `{ $token }`
    .not-one-word-remedy = Use the name that the crawler's operator documents for robots.txt, not the whole User-Agent header from a log. If this is that name, leave it as it is.
    .fix-hyphen = use an ordinary hyphen
    .fix-list = give each name its own line
    .fix-backslash = remove the backslashes

# Shown by: lint, retire
block-all-defeated = A `Disallow: /` for everyone does not close the site.
    .explanation = Crawlers merge all groups for `*`, wherever they stand, and `Allow` wins a tie. So a `Disallow: /` that is added to the end of a file, or that meets a CDN's `Allow: /`, leaves URLs open. Crawlers with a group of their own never read it. A few, such as AdsBot-Google, obey only a group that names them.
    .remedy = To close the site, make `User-agent: *` and `Disallow: /` the whole file.
    .by-rule = this does not close the site: `{ $rule }` (line { $line }) keeps { $witness } open
    .by-group = this does not close the site: `{ $agent }` has its own group (line { $line }), which keeps { $witness } open
    .by-group-remedy = If `{ $agent }` is meant to be an exception, nothing needs to change. Otherwise remove its group, and those of any other crawlers that should stay out.
    .despite-ban = despite the ban, { $witness } is open to { $agents }
    .despite-ban-remedy = Remove the other groups and the `Allow` rules, so that only the ban is left.

blocks-assets = CSS or JavaScript is closed to search engines.
    .explanation =
        Search engines render a page as a browser does, and misjudge it if they may not fetch its styles and scripts.

        This is a warning only where the file itself is the evidence: a rule closes all files that end in `.css` or `.js`, or it closes a folder from which the site's system, such as WordPress, is known to serve them. It is a note where that depends on the site: for a single file, for a folder with a name like `/js/`, and for a rule like `/*?`, which also matches files with a version number.

        The longest matching rule wins, so a short `Allow` for all CSS files does not open a folder with a longer name. The lines that a finding advises are proved to work in this file.
    .remedy = Remove the rule, or open the CSS and JavaScript files with `Allow` rules that are longer than it.
    .of-system = `{ $rule }` keeps { $agent } from loading the CSS or JavaScript that { $system } serves from `{ $folders }`
    .of-system-remedy = Search engines need these files to render your pages. { $advice }
    .versioned = `{ $rule }` keeps { $agent } from loading CSS and JavaScript files, because { $system } adds a version number after a `?` to their URLs
    .versioned-remedy = Search engines need these files to render your pages. { $advice }
    .by-extension = `{ $rule }` closes { $format } files to { $agent }
    .by-extension-remedy = Search engines need these files to render your pages, so delete the rule.
    .if-file-needed = `{ $rule }` closes a { $format } file to { $agent }, which matters if your pages need it to show their content
    .if-file-needed-remedy = If your pages look the same without the file, nothing needs to change. Otherwise delete the rule.
    .if-folder-used = if your pages load CSS or JavaScript from `{ $folders }`, `{ $rule }` keeps { $agent } from rendering them properly
    .if-folder-used-remedy = Look for `{ $folders }` in the source of one of your pages. If no CSS or JavaScript comes from there, nothing needs to change. { $advice }
    .if-versioned = if the URLs of your CSS or JavaScript files have a version number after a `?`, `{ $rule }` closes them to { $agent }
    .if-versioned-remedy = Look for `.css?` and `.js?` in the source of one of your pages. If neither is there, nothing needs to change. { $advice }
    .advice = Adding `{ $allow }` below line { $line } opens the affected CSS and JavaScript files.
    .advice-with-limit = Adding `{ $allow }` below line { $line } opens the affected CSS and JavaScript files, except where a longer rule such as `{ $longer }` applies.
    .fix-allow = add `Allow` rules for the CSS and JavaScript files

blocks-more-than-training = A ban on AI training also shuts out search, AI answers or link previews.
    .explanation = Ready-made block lists mix crawlers that collect training data with crawlers that bring visitors: AI search, assistants that fetch a page for a user, link previews, and search engines.
    .remedy = If you only object to AI training, remove the ban on these crawlers. If you want to keep them out too, nothing needs to change.
    .command-line = `botrules check --robots FILE` shows the effect on the crawlers of each purpose.
    .others = besides crawlers for AI training, the site is closed to { $agents }, which can bring visitors

cms-default = The file is the unchanged default of a CMS or shop system.
    .explanation = Nobody has chosen these rules for this site. They close the system's own back end, and say nothing about AI crawlers. That may well be right.
    .remedy = Nothing needs to change, unless you want to keep out AI crawlers or close further parts of the site.
    .wordpress = this is WordPress's default: it closes /wp-admin/, and leaves all else open to everyone, AI crawlers included
    .wordpress-3 = this is the default of WordPress 3: it closes /wp-admin/ and the scripts in /wp-includes/
    .wordpress-3-remedy = Remove the rule for /wp-includes/, as WordPress itself did in version 4.0.
    .joomla = this is Joomla's default: it closes the back end and system folders, and leaves all pages open to everyone
    .magento = this is Magento's default: it closes checkout, accounts, system folders and every URL with parameters
    .shopware = this is Shopware's default: it closes every URL with parameters, except those of themes and media

dialects-disagree = Google reads a rule differently from the standard.
    .explanation = Google's parser and the standard, RFC 9309, differ in a few details: percent-encoded letters, digits and `-._~*$`; spaces that are not encoded; and an `Allow` for `/index.html`, which opens `/` for Google alone. Google also treats `|`, `[` and the like as different from their encoded forms, `%7C` and `%5B`.
    .remedy = If your site has such URLs, add a second rule that spells the path exactly as your links do.
    .open-for-google = a URL such as { $witness } is open as Google reads this rule, but closed by the standard (RFC 9309)
    .closed-for-google = a URL such as { $witness } is closed as Google reads this rule, but open by the standard (RFC 9309)

# Shown by: lint, generate
file-too-large = The file is larger than the 500 KiB that crawlers read.
    .explanation = Crawlers stop reading after 500 KiB, so later rules have no effect. Google uses the line at the limit as it is cut off, which can make it match far more than was meant.
    .remedy = Replace lists of single URLs with folders or wildcards.
    .cut = crawlers stop reading at 500 KiB; line { $line } is the first that is lost
    .would-be = the file would be larger than the 500 KiB that crawlers read

final-star = A pattern ends in a `*` that adds nothing.
    .explanation = Every pattern also matches whatever follows it, so `/shop/*` matches the same URLs as `/shop/`. The star does no harm, which is why this check runs only on request. It does count towards the rule's length, and so can decide between two rules.
    .remedy = The star can stay. If you remove it, compare the old file with the new one, since the shorter rule may lose to another.
    .command-line = `botrules lint --select final-star` runs this check. `botrules diff` shows whether a star can go.
    .needless = `{ $value }` matches the same URLs without its final `*`

group-reopens-path = A crawler with its own group may fetch what is closed to all others.
    .explanation =
        A crawler that finds a group with its name reads only that group. It inherits nothing from `*`:

            User-agent: *
            Disallow: /private

            User-agent: Googlebot
            Disallow: */feed/

        This opens /private to Googlebot. An `Allow` that names the path, and an exception to a site that is closed to all, are taken as intended. For link previews, ad checkers and SEO tools, which fill no search index, this is only a note. The fix is proved to open nothing, and to close nothing that was open both to `*` and to the crawler.
    .remedy = If the rules for `*` should apply to this crawler too, copy them into its group. If it is meant to see these paths, nothing needs to change.
    .own-group = `{ $agent }` reads only its own group, so it ignores what the group for `*` closes{ $has_more ->
        [yes] , such as
       *[other] :
    } `{ $patterns }`
    .undecided = the file is too complex for a proof, so whether this group and later ones leave open what `*` closes is not checked
    .undecided-remedy = Check by hand that these groups repeat the rules for `*`, or shorten the file by merging groups that have the same rules.
    .fix-repeat = repeat the rules of `*` in this group

groups-joined = A group without rules runs into the next one.
    .explanation =
        Only an `Allow` or a `Disallow` ends a run of `User-agent` lines. A blank line, `Crawl-delay` or `Sitemap` does not. So this bans every crawler:

            User-agent: *
            Crawl-delay: 5

            User-agent: GPTBot
            Disallow: /
    .remedy = End the first group with an empty `Disallow:` line, or give it the rules that it should have.
    .joined = `{ $value }` has no rule of its own, so it joins the group of `{ $next }` and gets `{ $rule }` (line { $line })
    .fix-end = end the group with an empty `Disallow:`

hash-in-rule = A `#` cuts a pattern short.
    .explanation = `#` starts a comment, even inside a pattern. So `Disallow: /#*` means `Disallow: /`, and closes the whole site. Crawlers never request the part of a URL after a `#`, so there is nothing to close.
    .remedy = If the rule is meant for links with a `#`, remove it. If the `#` starts a remark, put a space before it. If the path really has this character, write `%23`.
    .closes-site = `#` starts a comment, so this is `Disallow: { $value }` and closes the whole site
    .closes-more = `#` starts a comment, so this closes every URL that starts with `{ $value }`
    .opens-more = `#` starts a comment, so this opens every URL that starts with `{ $value }`
    .fix-empty = empty the rule

home-page-closed = A list of allowed paths leaves out the home page.
    .explanation = With `Disallow: /` and a few `Allow` rules, the home page is closed too, and search engines list it without a description.
    .remedy = If the home page should appear in search results, write the ban as `Disallow: /` and add `Allow: /$` below it.
    .closed = some pages are open to Googlebot, but the home page is closed
    .closed-with-advice = some pages are open to Googlebot, but the home page is closed; `{ $allow }` opens it
    .closed-with-advice-remedy = If the home page should appear in search results, add `{ $allow }` below line { $line }. That opens no other page.

html-body = The file is an HTML page.
    .explanation = Servers often answer a request for /robots.txt with the home page, an error page or the shell of a single-page app. Crawlers read that as robots.txt all the same, find no rules in it, and may fetch everything.
    .remedy = Serve a plain text file at /robots.txt. If you need no rules, have the server answer with status 404.
    .without-rules = this is an HTML page; crawlers find no rules in it and may fetch everything
    .with-rules = this is an HTML page; crawlers obey only those of its lines that look like rules

# Shown by: lint, generate
ignored-by-crawler = A named crawler is said to ignore robots.txt.
    .explanation = By its operator's own account or by others' reports, this crawler does not always obey robots.txt. That is common for crawlers that fetch a page because a user asked for it.
    .remedy = To keep it out for certain, refuse it in the web server.
    .command-line = `botrules generate --server nginx --merge robots.txt` writes the server's rules. `botrules crawlers -a NAME` shows the source, and whether it is confirmed.
    .named = { $agents } may ignore robots.txt
    .named-remedy = Keep the rules. To keep { $agents ->
        [one] this crawler
       *[other] these crawlers
    } out for certain, also refuse { $agents ->
        [one] it
       *[other] them
    } in the web server or CDN.
    .blocked = { $agents } may ignore robots.txt; only the web server can refuse { $agents ->
        [one] it
       *[other] them
    }

invalid-usage-signal = A `Content-Signal` or `Content-Usage` line says less than was meant, or nothing.
    .explanation =
        The two look alike, but have different labels and values:

            Content-Signal: search=yes, ai-input=yes, ai-train=no
            Content-Usage: search=y, train-ai=n

        A value that does not fit states no preference. In `Content-Usage`, which is still a draft, one capital letter in a label voids the whole line. Crawlers ignore a label that they do not know. Both lines count only inside a group.
    .remedy = Use only the labels and values that belong to this directive, in lower case.
    .outside-group = `{ $key }` counts only below a `User-agent` line
    .outside-group-remedy = Move the line into the group that it is meant for, usually the one for `*`.
    .unknown-labels = crawlers ignore `{ $labels }`, since `{ $key }` has only these labels: `{ $known }`
    .malformed = this states no clear preference; write it like `{ $example }`

invisible-character = An invisible character changes how a line is read.
    .explanation = Text that is pasted from a web page or a word processor brings no-break spaces, zero-width characters and byte order marks with it. At the start of a line they make crawlers skip it. In a value they become part of the name or pattern. Google skips a byte order mark at the very start of the file, but not every crawler does.
    .remedy = Delete the line and type it again in a plain text editor.
    .byte-order-mark = the file starts with an invisible byte order mark (BOM), which not every crawler skips
    .byte-order-mark-remedy = Save the file as UTF-8 without a BOM.
    .in-line = crawlers do not read this line as it looks, because it has the invisible character { $character }
    .fix-byte-order-mark = remove it
    .fix-remove = remove the invisible characters

joined-lines = Several directives stand on one line.
    .explanation = A template or a minifier has removed line breaks. Crawlers take everything after the first colon as one value, so the later directives are lost, and often the first one too.
    .remedy = Put each directive on a line of its own. If a template or plug-in writes the file, correct it there.
    .joined = a line break is missing, so crawlers read `{ $value }` as one value
    .fix-split = put each directive on its own line

line-too-long = A line is longer than 16,663 bytes.
    .explanation = Google ignores the rest of such a line, and a pattern that is cut off can match far more than was meant. Other crawlers may cut it elsewhere, or drop it.
    .remedy = Put each rule on a line of its own, and shorten long patterns with a wildcard.
    .cut = Google reads only the first 16,663 bytes of this line

missing-sitemap = The file names no sitemap.
    .explanation = A `Sitemap` line tells every search engine where the list of your pages is. It is optional, so this is not reported for an empty file or a closed site.
    .remedy = If the site has a sitemap, add a `Sitemap:` line with its full URL.
    .none = the file names no sitemap

missing-slash = A pattern starts with neither `/` nor `*`.
    .explanation = Every path starts with `/`, so patterns such as `admin/` and `.pdf` match nothing.
    .remedy = Start the pattern with `/` if the path begins this way, as in `/admin/`, or with `/*` if the text can stand anywhere in it, as in `/*.pdf`. A host name does not belong in a pattern.
    .matches-nothing = this rule matches nothing: a pattern must start with `/` or `*`
    .fix-slash = start it with a slash

misspelt-crawler = A name is one typo away from that of a known crawler.
    .explanation = A group for `Gooblebot` addresses nobody, so Googlebot follows the group for `*` instead.
    .remedy = Correct the name. Read the group's rules first, since they will then take effect.
    .typo = `{ $value }` is not a known crawler; if `{ $token }` is meant, it does not follow this group
    .fix-name = correct the name

misspelt-key = A directive is misspelt, or lacks its colon.
    .explanation = Google accepts a few misspellings, such as `Disalow`, and a missing colon between exactly two words. Other crawlers may not. Any other misspelling makes every crawler skip the line.
    .remedy = Correct the directive's spelling, and put a colon directly after it.
    .skipped = crawlers skip this line; `{ $key }` should be `{ $name }`
    .split-in-url = the colon after `{ $name }` is missing, so crawlers split the line at the colon in the URL
    .no-colon = the colon is missing; Google reads this as `{ $name }:`, but other crawlers may skip it
    .tolerated = Google reads `{ $key }` as `{ $name }`, but other crawlers may skip it
    .fix-spelling = correct the directive
    .fix-colon = add the colon

no-rules = The file has text, but no group of rules.
    .explanation = An error message, a template's placeholder or some other file is often served in place of robots.txt. Crawlers find no `User-agent` line in it, and may fetch everything. A site that answers with a status such as 403 or 404 instead of the file is reported here too.
    .remedy = Serve a real robots.txt at this address. If crawlers may fetch everything, an empty file will do.
    .refused = the site answers { $status }, so its file was not checked; a crawler that is refused too may fetch everything
    .refused-remedy = Make sure that no firewall, bot protection or login stands in front of /robots.txt, and check again.
    .absent = the site answers { $status } and no file, so there was nothing to check; crawlers may fetch everything
    .absent-remedy = If crawlers may fetch everything, nothing needs to change. Otherwise put a robots.txt at the root of the site.
    .foreign = this is not a robots.txt: it has no `User-agent` line and no rule, so crawlers may fetch everything
    .no-user-agent = the file has no `User-agent` line, so no rule or delay in it counts
    .no-user-agent-remedy = To address all crawlers, put `User-agent: *` above these lines.

odd-pattern = A pattern has a space, a doubled slash or a `$` before its end.
    .explanation = In a URL a space is `%20`, so for Google a pattern with a plain space matches nothing. A line holds one pattern, not several. `//admin` matches only URLs that really have two slashes. `$` marks the end of the URL only as the last character; elsewhere crawlers differ on it.
    .remedy = Write one pattern on each line, spelt as in the URL, with `%20` for a space.
    .several = for Google this rule matches nothing, because of its space; a line holds only one pattern
    .space = for Google this rule matches nothing, since a space in a URL is `%20`
    .space-remedy = Replace each space in the pattern with `%20`.
    .two-slashes = this rule matches only URLs whose path starts with two slashes
    .two-slashes-remedy = Remove one slash, unless your URLs really have two.
    .inner-dollar = `$` marks the end of a URL only as a pattern's last character; here Google looks for a real dollar sign
    .inner-dollar-remedy = Remove the `$`, or what follows it. If your URLs really have a dollar sign here, leave the rule as it is.
    .fix-space = write `%20`

pattern-encoding = A pattern's letters are not encoded as they are in a URL.
    .explanation = Browsers and crawlers send `ü` as `%C3%BC`, its bytes in UTF-8, and a rule matches only if it has the same bytes. It does not if the file is saved in Windows-1252, if the letter is a `u` with a separate accent as in file names from macOS, or if it was converted twice and reads `Ã¼`. Where a site's URLs really have such bytes, write them percent-encoded, such as `%FC`.
    .remedy = Copy the path from your browser's address bar into the rule, and save the file as UTF-8.
    .legacy-query = this rule's parameters are not in UTF-8, so it matches only links on pages in the same encoding
    .not-utf-8 = this rule is not in UTF-8, so it matches no URL that a browser sends
    .separate-accents = this rule has letters with separate accents, so it matches no URL that a browser sends for { $witness }
    .lost-letter = this rule lost a letter in a conversion, so it matches no URL that a browser sends
    .converted-twice = this rule was converted to UTF-8 twice, so it does not match { $witness }
    .fix-encoding = write it as browsers do

redundant-rule = A rule makes no difference.
    .explanation = Without the rule, every crawler may fetch exactly the same URLs as with it. This is proved, both as Google reads the file and by the standard, and all rules that are reported can go together. Rules that match nothing because of a typo have findings of their own. The customary `Allow: /` and an empty `Disallow:` are not reported.
    .remedy = The rule does no harm. You can remove it to shorten the file; if it is the only one in its group, leave an empty `Disallow:` in its place.
    .no-effect = this rule makes no difference: without it, the same URLs are open and closed
    .fix-remove = remove it

relative-sitemap = A `Sitemap` line lacks a full URL.
    .explanation = Crawlers need the protocol and the host, as in `https://example.com/sitemap.xml`. A fix is offered where the site's address is known.
    .remedy = Write the sitemap's full URL, starting with `https://` and the site's host name.
    .command-line = `botrules lint --origin URL` says where the site is served.
    .empty = this line names no sitemap
    .empty-remedy = Add the sitemap's full URL, or remove the line.
    .not-absolute = crawlers skip this sitemap: its URL must be absolute, with protocol and host
    .fix-absolute = make the URL absolute

retired-crawler = A group is for a name that no crawler uses any more.
    .explanation = Such a group does no harm, but may not do what it was written for. Anthropic no longer sends `anthropic-ai` or `Claude-Web`. In 2024 it was reported to say that ClaudeBot obeys groups for them, but that is unconfirmed. A group for `Googlebot-Mobile` applies to nobody: Google's smartphone crawler reads the one for Googlebot. Cohere says that it runs no crawler.
    .remedy = The name does no harm. You can remove it, together with its rules if no other name shares them.
    .google = `{ $value }` is no longer in use; Google's smartphone crawler reads the group for Googlebot
    .disowned = { $operator } says that it runs no crawler named `{ $value }`, so this line has no effect
    .successor-named = `{ $value }` is no longer in use; its successor { $successor } has a group of its own, and follows that
    .successor-unnamed = `{ $value }` is no longer in use, and it is not confirmed that its successor { $successor } obeys this group
    .successor-unnamed-remedy = Add `User-agent: { $successor }` directly below this line.

rule-without-group = A rule has no `User-agent` line above it.
    .explanation = Crawlers ignore rules that come before the first `User-agent` line. That line may be missing, or mistyped as in `User: *`.
    .remedy = To address all crawlers, put `User-agent: *` above the rules.
    .ignored = crawlers ignore this rule, since no `User-agent` line stands above it
    .fix-add-agent = add `User-agent: *` above

sensitive-path = The file points to something that looks confidential.
    .explanation = robots.txt is public and protects nothing. It tells anyone where to look, and a closed URL can still be listed in search results. Routine paths such as /wp-admin/ or /user/password are not reported.
    .remedy = If the content is confidential, put it behind a login or take it off the server, and then remove the rule.
    .advertised = robots.txt is public and protects nothing; this tells anyone about { $paths }

site-closed = The site is closed to search engines.
    .explanation = The `Disallow: /` of a staging site often reaches the live site. This is a note, unless the site is declared to be public: then it is an error, and so is a closed home page.
    .remedy = If the site should appear in search results, replace this rule with an empty `Disallow:`.
    .command-line = `botrules lint --intent public` declares a site to be public.
    .whole-site = the whole site is closed to Googlebot
    .whole-site-remedy = If the site should appear in search results, remove each rule that closes all of it. Where that leaves a group without rules, put an empty `Disallow:` there.
    .home-page = the site is meant to be public, but its home page is closed to Googlebot

site-open = The site is open to crawlers, though it is meant to be private.
    .explanation = Staging sites are often left open. This is checked only where the site is declared to be private. Only a password keeps a site private; robots.txt merely asks crawlers to stay away.
    .remedy = Protect the site with a password. Until then, make `User-agent: *` and `Disallow: /` the whole file.
    .command-line = `botrules lint --intent private` declares a site to be private.
    .open = the site is meant to be private, but `{ $agent }` may fetch { $witness }
    .undecided = the site is meant to be private, but could not be proved closed to `{ $agent }`

# Shown by: lint, audit
sitemap-closed = A rule closes a sitemap that the file names.
    .explanation = Search engines obey robots.txt for sitemaps too, so they never read this one. A sitemap on another host goes by that host's robots.txt, so this is only a note where the site's address is not known.
    .remedy = Open the sitemap with an `Allow` rule that is longer than the rule that closes it, or move it to a path that is open.
    .on-own-host = { $agent } may not fetch this sitemap: `{ $rule }` (line { $line }) closes it
    .on-own-host-remedy = Search engines cannot read the sitemap until it is open. { $advice }
    .if-own-host = if this is the robots.txt of { $host }, { $agent } may not fetch this sitemap: `{ $rule }` (line { $line }) closes it
    .if-own-host-remedy = If the sitemap is on another host, nothing needs to change here. { $advice }
    .advice = Adding `{ $allow }` below line { $line } opens this sitemap to { $agent }.

sitemap-not-public = A `Sitemap` line names a host that crawlers cannot reach.
    .explanation = A build or a proxy has left an address such as `localhost:3000` or `10.0.0.5` in the line. This is not checked on a site that is itself served at such an address. A fix is offered where the site's address is known.
    .remedy = Use the site's public address. If a CMS or a build writes the file, set the address there.
    .private-host = no crawler can fetch this sitemap, since { $host } is not public
    .fix-own-address = use the site's own address

unknown-line = Crawlers skip a line.
    .explanation = The line has a directive that no known crawler reads, or no directive at all. That does no harm, unless it was meant to do something.
    .remedy = If the line should have an effect, write it as a directive such as `Disallow:` or `Sitemap:`. If it is a remark, start it with `#`.
    .command-line = `botrules lint --known-key KEY` accepts a newer directive.
    .no-colon = crawlers skip this line, since it has no colon
    .no-colon-remedy = Put a colon after the directive, and only one value on the line.
    .no-directive = crawlers skip this line, since it is neither a directive nor a comment
    .unknown-key = no known crawler reads `{ $key }`

unsupported-directive = Some or all crawlers ignore a directive.
    .explanation =
        `Noindex` and `Nofollow` do nothing in robots.txt. To keep a page out of an index, leave it open and give it `<meta name=robots content=noindex>` or the header `X-Robots-Tag: noindex`.

        `Crawl-delay` is in seconds. Google ignores it, as do Amazon and, by others' reports, Yandex and Apple. Only Yandex ever read `Host`, and it is said to have stopped in 2018.
    .remedy = Do not rely on this line. Use a robots meta tag to control indexing, a redirect to choose a host, and the server to limit requests.
    .host = no major crawler reads `Host` any more
    .host-remedy = Redirect your other host names to the preferred one with status 301. The line can then go.
    .noindex = crawlers ignore `Noindex` in robots.txt, so it keeps no page out of the index
    .noindex-remedy = Give these pages a robots meta tag with `noindex`, or the header `X-Robots-Tag: noindex`, and leave them open so that crawlers can see it. Then remove the line.
    .nofollow = crawlers ignore `Nofollow` in robots.txt
    .nofollow-remedy = Give the links `rel=nofollow`, or the pages a robots meta tag with `nofollow`. Then remove the line.
    .delay-invalid = `{ $value }` is not a number of seconds, so crawlers ignore this delay
    .delay-invalid-remedy = Write only the number of seconds, without a unit or brackets.
    .delay-for-google = this `Crawl-delay` is meant for Google, which ignores it
    .delay-for-google-remedy = If Google overloads your server, answer with status 429 or 503 for a short while, and it will slow down.
    .delay-long = `Crawl-delay` is in seconds, so this allows a crawler { $pages ->
        [0] less than one page
        [one] only one page
       *[other] only { $pages } pages
    } a day; Google ignores it
    .delay-long-remedy = If that is too few for your site, lower the delay to a few seconds.
    .delay = Google ignores `Crawl-delay`; Bing and some others obey it
    .delay-remedy = Nothing needs to change, unless you meant to slow down Google. For that, answer with status 429 or 503 for a short while.

url-as-pattern = A pattern is a whole URL.
    .explanation = A pattern is compared with the path, which starts with `/`. So `https://example.com/a` matches nothing, while `/a` does. A fix is offered where the host is the site's own or that of its sitemap.
    .remedy = Keep only the path, from the `/` after the host name. If the URL is on another host, the rule belongs in that host's robots.txt.
    .command-line = `botrules lint --origin URL` says where the site is served.
    .matches-nothing = this rule matches nothing: a pattern is a path, not a URL
    .fix-path = keep only the path

utf-16 = The file is saved as UTF-16, or gzipped.
    .explanation = Crawlers read robots.txt as UTF-8. In UTF-16, which Windows calls Unicode, a NUL byte follows every letter, so crawlers recognise no directive and may fetch everything. The same goes for a gzipped file.
    .remedy = Save the file as uncompressed text in UTF-8.
    .saved-as-utf-16 = the file is saved as UTF-16, so crawlers read no rule and may fetch everything
    .gzipped = the file is gzipped, so crawlers read no rule and may fetch everything
    .fix-convert = convert it to UTF-8

wrong-file-name = The file's name is almost, but not exactly, robots.txt.
    .explanation = Crawlers ask for exactly `/robots.txt`, in lower case, at the root of the site. On most servers `Robots.TXT`, `robot.txt` or `robots.txt.txt` is another file, and they get a 404. Names that are plainly something else, such as `draft.txt`, are not reported.
    .remedy = Rename the file to `robots.txt`, in lower case.
    .near-miss = crawlers ask for `robots.txt`, and may not get `{ $name }`
