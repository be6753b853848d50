### Findings about the wishes from which a robots.txt is generated.

## Shown by: generate

invalid-value = A value cannot be written into a robots.txt.
    .remedy = Correct the value. No file is written until then.
    .explanation = Harmless slips, such as a missing slash, are corrected for you. A value is refused if it could mean several things, or would change other lines of the file.
    .line-break = `{ $typed }` has a line break in it; give each value by itself
    .invisible = `{ $typed }` has a tab or an invisible character in it
    .invisible-remedy = Type the value again, rather than pasting it.
    .hash = `{ $typed }` has a `#`, which starts a comment in a robots.txt
    .hash-remedy = Remove the `#` and what follows it: crawlers never send that part of a URL. If the `#` belongs to a file's name, write `%23`.
    .too-long = `{ $typed }` is longer than 16,000 bytes
    .whole-line = `{ $typed }` is a whole line of robots.txt; give only the path
    .no-path = `{ $typed }` is neither a path nor a URL
    .sitemap-relative = `{ $typed }` is no absolute URL; a sitemap needs one, such as `https://example.com/sitemap.xml`
    .sitemap-scheme = `{ $typed }` does not start with `https://`
    .sitemap-password = the sitemap's URL has a user name or password in it, and anyone can read a robots.txt
    .several-urls = `{ $typed }` has several URLs in it; give each by itself
    .delay-negative = the delay `{ $typed }` is negative
    .delay-too-long = the delay is in seconds, and `{ $typed }` is more than a day
    .delay-no-number = the delay `{ $typed }` is not a number of seconds
    .content-usage = `{ $typed }` is not a valid Content-Usage, such as `train-ai=n, search=y`
    .content-signal = `{ $typed }` is not a valid Content-Signal, such as `search=yes, ai-train=no`
    .agent = `{ $typed }` is not the name of one crawler, such as GPTBot

conflict = Two wishes contradict each other.
    .remedy = Remove one of the two. No file is written until then.
    .agent = the wishes for { $agent } contradict each other
    .label = `{ $label }` is stated twice
    .preset = this preset closes the site, but the site is also to be open by default

cannot-merge = The wishes cannot be merged into this file.
    .remedy = Check the file for faults and correct them first, or generate a new file.
    .explanation = Every new file is checked against the wishes, for each known crawler. If it fails that check, nothing is written.
    .command-line = `botrules lint robots.txt` shows the file's faults.
    .not-text = the file is not a robots.txt in plain UTF-8 text
    .not-text-remedy = Make sure that this is the right file, and save it as plain text in UTF-8.
    .html = the file is an HTML page, not a robots.txt
    .html-remedy = Use the site's real robots.txt. If it has none, generate a new file.
    .too-many-rules = the file is too complex: the rules of all crawlers add up to more than five million lines
    .too-many-rules-remedy = Name fewer crawlers, or replace lists of single URLs with folders or wildcards.
    .name-confused = { $agent } would get the wrong rules, because it takes another crawler's name for its own
    .name-confused-remedy = Check the crawlers' names in the wishes and in the file. Google reads a name only up to the first space or digit.
    .several-delays = { $agent } has several Crawl-delay lines, and the wrong one would count
    .several-delays-remedy = Keep only one Crawl-delay line for this crawler.
    .unmet = the file could not be made to meet the wishes for { $agent }

honeypot-open = A honeypot would be open to some crawler.
    .remedy = Remove the rule that opens it, or choose another path for the honeypot.
    .explanation = A honeypot is a path that no crawler may fetch, so whoever fetches it has ignored the robots.txt. If a rule opens any URL in it, crawlers that obey would be caught too.
    .whole-site = the whole site cannot be a honeypot
    .whole-site-remedy = Choose a path that the site does not use, such as `/trap/`.
    .opened = the honeypot `{ $path }` would catch crawlers that obey, because `{ $rule }` opens { $witness }
    .undecided = the file is too complex to prove that the honeypot `{ $path }` is closed
    .undecided-remedy = Use fewer wildcards in the open paths, or choose another path for the honeypot.

corrected = A value was corrected before it was written.
    .remedy = Check that the corrected value is what you meant.
    .whole-site = `{ $typed }` is written as `/`, which is the whole site
    .several-paths = `{ $typed }` is taken for one path, `{ $value }`; give each path by itself
    .accents = `{ $typed }` has accents that are stored apart from their letters; it is written as `{ $value }`, as URLs usually spell it
    .accents-remedy = If your URLs really have separate accents, copy the path from the browser's address bar, where they are percent-encoded.
    .backslash = `{ $typed }` is written as `{ $value }`, but URLs have `/` between folders, not `\`
    .perhaps-host = `{ $typed }` is taken for the path `{ $value }`; for the whole site, write `/`
    .quotes = `{ $typed }` is written as `{ $value }`, without the quotation marks
    .url = `{ $typed }` is written as `{ $value }`: a rule takes a path, not a URL
    .slash = `{ $typed }` is written as `{ $value }`: a path starts with `/`
    .encoded = `{ $typed }` is written as `{ $value }`, as crawlers request it
    .delay = the delay `{ $typed }` is written as `{ $value }`, in seconds
    .agent = `{ $typed }` is written as `{ $value }`, the crawler's name in a robots.txt

duplicate = A value is given twice.
    .remedy = There is nothing to do: it is written once.
    .value = `{ $typed }` is given twice, and written once

blank = A value is blank.
    .remedy = There is nothing to do, unless you meant to give a value there.
    .left-out = a blank value is left out

preset-yields = A rule of the preset is left out, because it would open what the existing file closes.
    .remedy = If you do want such a path open, add it to the open paths yourself.
    .left-out = the preset's { $paths ->
        [one] rule for `{ $paths }` is
       *[other] rules for `{ $paths }` are
    } left out, because { $paths ->
        [one] it
       *[other] they
    } would open what the file closes

overlap = An open and a closed path match the same URL, and the longer one wins.
    .remedy = If the result for this URL is not what you want, remove the rule that wins, or add a longer rule for such URLs.
    .explanation = Of all the rules that match a URL, the one with the longest path counts. If an `Allow` and a `Disallow` are equally long, the `Allow` wins. The order of the lines does not matter.
    .allow-loses = `{ $path }` is open, yet { $witness } is closed: `{ $rule }` is longer, and wins
    .allow-loses-for = `{ $path }` is open, yet { $witness } is closed to { $agent }: `{ $rule }` is longer, and wins
    .disallow-loses = `{ $path }` is closed, yet { $witness } is open: `{ $rule }` is at least as long, and wins
    .disallow-loses-for = `{ $path }` is closed, yet { $witness } is open to { $agent }: `{ $rule }` wins

first-parameter-only = A pattern matches a URL parameter only where it comes first.
    .remedy = Add a second closed path with `?*&` in place of the `?`.
    .explanation = In a URL, only the first parameter follows a `?`; each further one follows an `&`. So `/*?sort=` closes `/shoes?sort=price`, but not `/shoes?color=red&sort=price`. That takes `/*?*&sort=`.
    .misses = `{ $path }` misses `{ $missed }`, where the parameter is not the first; close `{ $also }` too
    .misses-remedy = Add `{ $also }` to the closed paths.

unconfirmed-token = A crawler's name is known only from third parties.
    .remedy = There is nothing to do: naming such a crawler does no harm. Your server's log shows whether it obeys.
    .command-line = `botrules logs` checks a log against the robots.txt.
    .named = { $agents ->
        [one] the name { $agents } is
       *[other] the names { $agents } are
    } known only from third parties, so it is not confirmed that { $agents ->
        [one] this crawler obeys
       *[other] these crawlers obey
    }

unknown-crawler = A name is not that of a known crawler.
    .remedy = Compare the spelling with the documentation of the crawler's operator.
    .explanation = A crawler obeys a group only if the group has its exact name, in upper or lower case. A misspelt name, or the name of the company that runs it, has no effect.
    .command-line = `botrules crawlers` lists the known names.
    .spelling = { $agents } { $agents ->
        [one] is
       *[other] are
    } not in the list of known crawlers; check the spelling
    .operator = blocking the operator's name does not close the site to { $agents }
    .operator-remedy = Block { $agents } by name too.

follows-group = A crawler follows the group of its operator's main crawler.
    .remedy = To treat such a crawler differently, give it a wish of its own.
    .explanation = Some crawlers obey a related crawler's group if they have none of their own. Googlebot-Image, for example, then obeys the group for Googlebot.
    .inherits = the wishes for { $agents ->
        [one] its
       *[other] their
    } operator's main crawler apply to { $agents } too

open-to-some = A site that is closed by default is open to some crawlers.
    .remedy = If the site is to be closed to all, remove the wishes that allow crawlers.
    .allowed = the site is closed by default, but open to { $agents }, except for the closed paths

closed-by-paths = A crawler is allowed, but closed paths still keep it out.
    .remedy = Remove `/` from the closed paths, and close the site by default instead.
    .explanation = Closed paths apply to every crawler, even to one that is allowed by name. The default applies only to crawlers without a wish of their own.
    .command-line = Use `--default block` in place of `--disallow /`.
    .whole-site = the closed paths cover the whole site, so it stays closed to { $agents }; close it by default instead
    .own-rules = a part of the site stays closed to { $agents } by rules that the group for `*` does not have
    .own-rules-remedy = If that part is to be open too, remove its `Disallow` lines from the groups that apply to { $agents }.

draft = A line follows a draft or a convention, not the standard.
    .remedy = Do not rely on it alone. To keep AI crawlers out, block them too.
    .explanation = Such a line says what your content may be used for. It does not forbid fetching any URL, and a crawler that does not know it skips it.
    .content-signal = Content-Signal is a convention of Cloudflare's, not a standard; it closes nothing
    .content-usage = Content-Usage is an IETF draft and may change; it closes nothing
    .training-group = the `__usage_ai-training` group is a draft; it states a preference about AI training, and closes nothing

unnamed-trainers = Training is refused only to the crawlers that the file names.
    .remedy = To refuse it to any crawler that adopts the draft, block the training group too.
    .explanation = A new training crawler has no group in your file until you add one. An IETF draft proposes one name for them all, `__usage_ai-training`. Several large operators are said to plan support, which is unconfirmed, so the group is written only if you ask for it. It does no harm: other crawlers skip it.
    .command-line = Add `--training-group block`.
    .offer = only the training crawlers known today are blocked; the draft group `__usage_ai-training` can refuse training to any that adopt it

not-access-control = A robots.txt does not protect a staging site.
    .remedy = Protect the site with a password.
    .explanation = A robots.txt is a request to crawlers. People, and crawlers that ignore it, can still open every page. A search engine can also list a closed URL, without its content, if another page links to it.
    .staging = robots.txt keeps nobody out, and a closed URL can still be listed in search results; give a staging site a password

not-deindexing = Closing a site does not remove it from search indexes.
    .remedy = To remove the pages from the index, leave the site open and answer 404 or 410 until they are gone. Close it only then. The server must keep answering 200 for /robots.txt.
    .explanation = A search engine drops a page when it fetches the page and learns that it is gone. It does not fetch a closed page, so the URL can stay in the index.
    .command-line = `botrules retire --goal deindex` checks that a host is set up for this.
    .retired = this file stops crawlers' requests, but also keeps them from seeing that the pages are gone, so these can stay in search results
