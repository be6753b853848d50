robots-failing = Crawler können die robots.txt nicht abrufen.
    .remedy = Sorgen Sie dafür, dass /robots.txt mit Statuscode 200 antwortet. Solange der Abruf scheitert, rufen Crawler keine Seiten ab. Eine dauerhafte Sperre ist das aber nicht: Sie kommen später wieder, mit einer alten Fassung der Regeln oder ganz ohne. Statuscode 503 eignet sich nur für kurze, geplante Ausfälle.
    .unreachable = die robots.txt ist nicht erreichbar ({ $cause }), daher rufen Crawler vorerst nichts ab
    .in-log = { $agents } { $agents ->
        [one] erhielt
       *[other] erhielten
    } für /robots.txt den Statuscode { $status } und { $agents ->
        [one] crawlte
       *[other] crawlten
    } trotzdem weiter

robots-gone = Die robots.txt antwortet mit einem 4xx-Statuscode, damit ist alles freigegeben.
    .remedy = Liefern Sie /robots.txt mit Statuscode 200 aus. Falls eine Regel im Server oder in der Firewall den Abruf abweist, nehmen Sie die Datei davon aus.
    .not-served = die robots.txt wird nicht ausgeliefert ({ $cause }), daher ist alles freigegeben
    .despite-body = die robots.txt wird nicht ausgeliefert ({ $cause }); damit ist alles freigegeben, selbst wenn in der Antwort `Disallow: /` steht
    .in-log = { $agents } { $agents ->
        [one] erhielt
       *[other] erhielten
    } für /robots.txt den Statuscode { $status }, der alles freigibt, und { $agents ->
        [one] crawlte
       *[other] crawlten
    } weiter

robots-redirected = Die robots.txt leitet weiter, daher gelten hier die Regeln des Ziels.
    .remedy = Wenn dieser Host eigene Regeln haben soll, nehmen Sie /robots.txt von der Weiterleitung aus.
    .to = die robots.txt leitet auf { $location } weiter; was dort steht, gilt auch hier
    .to-open-rules = die robots.txt leitet auf { $location } weiter; die dortigen Regeln sperren nicht alles und gelten auch hier

robots-type = Die robots.txt wird nicht als reiner Text ausgeliefert.
    .remedy = Liefern Sie die Datei mit `Content-Type: text/plain` aus. Google liest sie auch so, andere Crawler möglicherweise nicht.
    .other = die robots.txt wird als { $type } statt als text/plain ausgeliefert
    .none = die robots.txt wird ohne Content-Type ausgeliefert

block-all-missing = Die robots.txt sperrt die Website nicht.
    .remedy = Liefern Sie die Datei aus, die `botrules generate --preset retired` erzeugt.
    .no-ban = in der robots.txt fehlt `Disallow: /` für `User-agent: *`

blocked-start = Die Startseite ist für Crawler gesperrt.
    .remedy = Geben Sie die Startseite in der robots.txt frei, sofern die Website in der Suche erscheinen soll.
    .closed = die Startseite ist gesperrt

start-failing = Die Startadresse führt zu keiner Seite dieser Website.
    .remedy = Prüfen Sie die Adresse, und starten Sie das Audit mit der tatsächlichen URL der Website. Leitet sie auf einen anderen Ihrer Hosts weiter, ergänzen Sie diesen mit --origin.
    .no-page = die Startseite lässt sich nicht laden: { $cause }

noindex-start = Die Startseite soll nicht indexiert werden.
    .remedy = Entfernen Sie `noindex` aus dem Robots-Meta-Tag oder dem Header X-Robots-Tag der Seite, sofern die Website in der Suche erscheinen soll. Oft stammt es noch von einer Staging-Umgebung, in WordPress etwa von der Einstellung zur Sichtbarkeit für Suchmaschinen.
    .says = die Startseite steht{ $by_script ->
        [yes] { " " }nach dem Ausführen ihrer Skripte
       *[other] { "" }
    } auf noindex, daher nehmen Suchmaschinen sie aus dem Index

noindex-site = Die meisten Seiten sollen nicht indexiert werden.
    .remedy = Wenn diese Seiten in der Suche erscheinen sollen, suchen Sie die Einstellung, das Template oder die Serverregel, die `noindex` setzt, und schalten Sie sie ab.
    .explanation = Login-, Warenkorb- und Suchseiten, Spezialseiten eines Wikis und URLs in Crawler-Fallen zählen nur mit, wenn eine Sitemap sie nennt. Archive und Folgeseiten von Listen stehen oft absichtlich auf noindex und zählen nur, wenn neun von zehn aller Seiten es tun.
    .most = { $count } von { $pages } Seiten stehen auf noindex, etwa `{ $examples }`

pages-missing = Fast alle Links und Sitemap-Einträge führen zu keiner Seite.
    .remedy = Lassen Sie den Server unter diesen URLs die Seiten ausliefern, oder korrigieren Sie Links und Sitemap. Bei einer Single-Page-App muss der Server jede Adresse beantworten, weil Crawler jede einzeln abrufen.
    .most = { $count } der { $all } abgerufenen Seiten antworten mit 404 oder 410, etwa diese

content-lost = Crawlern fehlt der Inhalt einer Seite, weil nötige Dateien gesperrt sind.
    .remedy = Geben Sie die gesperrten Dateien frei, die die Seite lädt. Die Befunde zu diesen Dateien sagen, wie.
    .explanation = Mit --ignore-robots wird die Seite mit und ohne die gesperrten Dateien gerendert. Fehlt die Hälfte des Haupttexts, ist das ein Fehler; ab einem Zehntel ist es eine Warnung.
    .blank = diese Seite bleibt für { $agent } leer, weil er { $closed } nicht abrufen darf
    .blank-remedy = Geben Sie die gesperrten Dateien frei, die die Seite lädt. Mit --ignore-robots misst das Audit den Verlust und findet auch, was diese Dateien ihrerseits laden.
    .main = für { $agent } fehlen { $percent } % des Haupttexts dieser Seite, weil er { $closed } nicht abrufen darf
    .part = für { $agent } fehlt ein Teil dieser Seite, { $percent } % des Haupttexts, weil er { $closed } nicht abrufen darf
    .perhaps = diese Seite zeigt { $agent } wenig Text, und ihre Daten von { $closed } sind für ihn gesperrt
    .perhaps-remedy = Wiederholen Sie das Audit mit --ignore-robots, um den Verlust zu messen. Kommt der Inhalt von dort, lassen Sie die URL freigeben, oder liefern Sie die Daten vom eigenen Host aus.
    .little = ohne { $closed } fehlen für { $agent } { $percent } % des Haupttexts dieser Seite
    .little-remedy = Der Text ist da. Ob das Layout leidet, zeigen die Screenshots im HTML-Bericht.

exposed-path = Ein in der robots.txt genanntes Verzeichnis zeigt jedem seine Dateien.
    .remedy = Schalten Sie das Directory Listing im Webserver ab, und schützen Sie Vertrauliches mit einem Passwort. Die robots.txt ist öffentlich und weist den Weg zu diesem Verzeichnis.
    .listing = die robots.txt nennt dieses Verzeichnis, und jeder kann die Dateien darin auflisten

refused-crawler = Der Server oder sein CDN weist einen Crawler ab, den die robots.txt zulässt.
    .remedy = Das beweist nicht, dass der echte Crawler abgewiesen wird: Viele Firewalls erkennen ihn an seiner Adresse und weisen nur andere ab, die seinen Namen verwenden. Was er wirklich erhält, zeigt `botrules logs` oder das Log des CDN. Wird er auch dort abgewiesen, ändern Sie die Bot-Einstellungen der Firewall oder des CDN.
    .pages = die robots.txt gibt diese Seite für { $agent } frei, doch unter diesem Namen { $count ->
        [one] wurde
       *[other] wurden
    } { $count } von { $asked } { $asked ->
        [one] Seite
       *[other] Seiten
    } verweigert{ $file ->
        [yes] , ebenso die robots.txt
       *[other] { "" }
    } ({ $cause }); von unserer Adresse aus beweist das nicht, dass der echte Crawler abgewiesen wird
    .file = unter dem Namen von { $agent } wird die robots.txt selbst verweigert ({ $cause }); von unserer Adresse aus beweist das nicht, dass der echte Crawler abgewiesen wird

robots-varies = Ein Crawler erhält eine andere robots.txt als andere Clients.
    .remedy = Liefern Sie allen dieselbe Datei aus, damit Sie testen, was Crawler wirklich lesen. Suchen Sie im Server oder CDN nach einer Regel, die vom User-Agent abhängt.
    .for-it = { $agent } erhält eine andere robots.txt, die anders als die übliche `{ $witness }` für ihn { $opens ->
        [yes] freigibt
       *[other] sperrt
    }
    .records = { $agent } erhält eine andere robots.txt, die für ihn dasselbe erlaubt, aber sonst abweicht: { $change }
    .for-others = { $agent } erhält eine andere robots.txt, die sich nur für andere Crawler unterscheidet

blocked-resource = Seiten laden Dateien, die für Crawler gesperrt sind.
    .remedy = Geben Sie diese Dateien in der robots.txt des ausliefernden Hosts frei, oder legen Sie sie unter einer freigegebenen Adresse ab. Bis dahin sehen Suchmaschinen und Link-Vorschauen die Seiten ohne diese Dateien.
    .explanation = Nur ein Hinweis ist es dort, wo Sie nichts tun können oder müssen: bei Dateien fremder Domains außer CSS, bei Dateien, die nur Seiten mit noindex laden, bei Beacons und Abfragen des Warenkorbs und bei entbehrlichen Dateien, die Shopify, Drupal oder Cloudflare sperren.
    .style = diese CSS-Datei ist gesperrt, wird aber von freigegebenen Seiten geladen
    .script = diese JavaScript-Datei ist gesperrt, wird aber von freigegebenen Seiten geladen
    .font = diese Schrift ist gesperrt, wird aber von freigegebenen Seiten geladen
    .image = dieses Bild ist gesperrt, wird aber von freigegebenen Seiten geladen
    .data = diese URL ist gesperrt, freigegebene Seiten rufen dort aber Daten ab
    .frame = diese URL ist gesperrt, freigegebene Seiten zeigen sie aber in einem Frame
    .navigation = diese URL ist gesperrt, ein Skript auf freigegebenen Seiten leitet aber dorthin weiter
    .media = dieses Video, Audio oder Dokument ist gesperrt, aber in freigegebene Seiten eingebettet
    .described-image = dieses Bild ist gesperrt, strukturierte Daten nennen es aber für Suchergebnisse
    .optional = diese Datei ist gesperrt, Crawler brauchen sie aber nicht: Es ist ein Beacon, ein Manifest, ein Service Worker oder Ähnliches
    .optional-remedy = Es ist nichts zu tun.
    .personal = Seiten fragen bei dieser gesperrten URL Warenkorb oder Konto des Besuchers ab; Crawler haben beides nicht
    .personal-remedy = Es ist nichts zu tun, solange von dort keine Inhalte für die Suche kommen.
    .preview = dieses Vorschaubild ist für { $agents } gesperrt
    .third-party = diese Datei stammt von einer fremden Domain, deren robots.txt sie sperrt
    .third-party-remedy = Bei Trackern, Werbung und Widgets ist nichts zu tun. Brauchen Ihre Inhalte die Datei, lassen Sie sie dort freigeben oder liefern Sie sie selbst aus.
    .of-noindex-page = diese Datei ist gesperrt, wird aber nur von Seiten mit noindex geladen
    .of-noindex-page-remedy = Solange diese Seiten (etwa eine Login-Seite) nicht in der Suche erscheinen sollen, ist nichts zu tun.
    .dispensable = diese Datei von { $system } ist gesperrt, die Seiten sind aber auch ohne sie lesbar
    .dispensable-remedy = Es ist nichts zu tun: Das ist bei { $system } so üblich.

blocked-noindex = Crawler sehen das noindex einer Seite nicht, weil die Seite gesperrt ist.
    .remedy = Geben Sie die Seite in der robots.txt frei, damit Suchmaschinen das noindex lesen können. Sperren Sie sie erst wieder, wenn sie aus dem Index verschwunden ist.
    .unseen = diese Seite steht auf noindex, ist aber gesperrt, sodass Crawler das nie erfahren
    .utility-page = diese Login-, Warenkorb- oder Suchseite ist gesperrt und steht zusätzlich auf noindex
    .utility-page-remedy = Das ist bei solchen Seiten üblich. Nur wenn eine davon in den Suchergebnissen auftaucht, geben Sie sie frei, bis sie aus dem Index verschwunden ist.

blocked-gone = Crawler erfahren nicht, dass eine Seite gelöscht ist, weil ihre URL gesperrt ist.
    .remedy = Geben Sie die URL in der robots.txt frei, und entfernen Sie die Links darauf. Sperren Sie sie erst wieder, wenn sie aus dem Index verschwunden ist.
    .unseen = diese URL antwortet mit { $status }, ist aber gesperrt, sodass Crawler das nie erfahren

blocked-redirect = Eine Weiterleitung beginnt oder endet bei einer gesperrten URL.
    .remedy = Geben Sie die alte und die neue URL in der robots.txt frei, damit Crawler der Weiterleitung folgen können.
    .unseen = diese URL leitet dauerhaft weiter, ist aber gesperrt, sodass Crawler das nie erfahren
    .permanent-target = eine freigegebene URL leitet dauerhaft auf diese gesperrte URL weiter
    .temporary-target = eine freigegebene URL leitet vorübergehend auf diese gesperrte URL weiter
    .temporary-target-remedy = Das ist oft gewollt, etwa bei einer Login-Seite. Soll das Ziel in der Suche erscheinen, geben Sie es frei.
    .utility-page = bei dieser gesperrten Login-, Warenkorb- oder Suchseite beginnt oder endet eine Weiterleitung
    .utility-page-remedy = Solange die Seite nicht in der Suche erscheinen soll, ist nichts zu tun.

blocked-canonical = Das Canonical einer Seite zeigt auf eine gesperrte URL.
    .remedy = Geben Sie diese URL in der robots.txt frei, oder lassen Sie das Canonical auf eine freigegebene URL zeigen.
    .closed = diese URL ist als Canonical angegeben, aber gesperrt

blocked-in-sitemap = Eine Sitemap enthält URLs, die für Crawler gesperrt sind.
    .remedy = Soll eine Seite in der Suche erscheinen, geben Sie sie in der robots.txt frei. Andernfalls entfernen Sie sie aus der Sitemap.
    .closed = diese URL steht in einer Sitemap, ist aber gesperrt
    .image = dieses Bild steht in einer Sitemap, ist aber für den Bilder-Crawler gesperrt
    .video = dieses Video steht in einer Sitemap, ist aber für den Video-Crawler gesperrt

noindex-in-sitemap = Eine Sitemap enthält Seiten, die nicht indexiert werden sollen.
    .remedy = Soll eine Seite in der Suche erscheinen, entfernen Sie ihr `noindex`. Andernfalls entfernen Sie sie aus der Sitemap.
    .says = diese Seite steht in einer Sitemap, aber{ $by_script ->
        [yes] { " " }nach dem Ausführen ihrer Skripte
       *[other] { "" }
    } auf noindex

noindex-by-script = Ein Skript setzt eine Seite auf noindex.
    .remedy = Suchmaschinen halten sich daran. Für eine Fehlerseite ist das richtig. Soll die Seite in der Suche erscheinen, ändern Sie das Skript.
    .set = ein Skript setzt diese Seite auf noindex, und womöglich auch ähnliche, die nicht gerendert wurden

page-too-large = Eine Datei ist größer als das, was Googlebot liest.
    .remedy = Verkleinern Sie die Datei, etwa indem Sie eingebettete Skripte, Styles und Bilder auslagern. Text und Links hinter dem Limit sieht Googlebot nie.
    .past = diese Datei hat mindestens { $size } MB, Googlebot liest aber nur die ersten 2 MB
    .at = diese Datei hat { $size } MB und liegt damit an der Grenze der 2 MB, die Googlebot liest
    .pdf = dieses PDF hat { $size } MB, Googlebot liest aber nur die ersten 64 MB
    .pdf-remedy = Verkleinern oder teilen Sie das PDF.

empty-shell = Eine Seite hat ohne ihre Skripte keinen Inhalt und wurde nicht wirklich gesehen.
    .remedy = Wiederholen Sie das Audit mit --render, um zu sehen, ob Suchmaschinen den Inhalt erhalten. Crawler ohne JavaScript, etwa der von Common Crawl, sehen in jedem Fall eine leere Seite.
    .not-rendered = diese Seite ist eine leere Hülle, die erst Skripte füllen, und wurde daher nicht wirklich gesehen{ $more ->
        [0] { "" }
       *[other] ; das gilt auch für { $more } weitere
    }
    .past-limit = diese Seite ist eine leere Hülle, die erst Skripte füllen, und keine ähnliche wurde gerendert{ $more ->
        [0] { "" }
       *[other] ; das gilt auch für { $more } weitere
    }
    .past-limit-remedy = Erlauben Sie mit --max-rendered mehr Seiten.
    .missed = diese Seite blieb beim Rendern leer; nicht abrufen ließ sich { $missed }
    .missed-remedy = Liegen diese Dateien auf anderen Hosts, wiederholen Sie das Audit ohne --no-external, oder nennen Sie die Hosts mit --origin.
    .denied = diese Seite zeigt nach dem Rendern wenig oder nichts, und { $file } antwortet ihr mit { $status }
    .denied-remedy = Sorgen Sie dafür, dass diese URL auch ohne Cookies und Anmeldung antwortet, denn Crawler haben beides nicht.
    .emptied = diese Seite hat Text in ihrem HTML, ist nach dem Ausführen ihrer Skripte aber leer
    .emptied-remedy = Öffnen Sie sie in einem privaten Browserfenster, und suchen Sie in der Konsole nach Fehlern. Suchmaschinen indexieren die Seite so, wie sie nach den Skripten aussieht.
    .stays = diese Seite bleibt auch nach dem Ausführen ihrer Skripte leer
    .stays-remedy = Öffnen Sie sie in einem privaten Browserfenster, und suchen Sie in der Konsole nach Fehlern. Crawler behalten keine Cookies, klicken nichts an und öffnen keinen WebSocket.

render-failed = Eine Seite ließ sich nicht zu Ende rendern.
    .remedy = Öffnen Sie die Seite im Browser, und suchen Sie nach einem Skript, das nie endet, oder einer Anfrage ohne Antwort. Auch Suchmaschinen geben bei solchen Seiten auf. Ist sie nur langsam, erlauben Sie mit --timeout mehr Zeit.
    .hang = bei dieser Seite hat der Browser nicht mehr reagiert
    .flood = diese Seite stellt über 1.000 Anfragen; die weiteren wurden ungeprüft abgewiesen
    .crash = bei dieser Seite ist der Browser abgestürzt
    .unfinished = diese Seite lud nach { $seconds } Sekunden immer noch und wurde in diesem Zustand gelesen
    .not-served = der Server hat diese Seite nicht noch einmal ausgeliefert, als der Browser sie anfragte
    .not-served-remedy = Versuchen Sie es mit --delay langsamer.

crawler-trap = Die Website hat eine Crawler-Falle: Links auf immer mehr URLs ohne eigenen Inhalt.
    .remedy = Sperren Sie die Falle in der robots.txt.
    .explanation = Die Regeln entstehen wie bei `botrules suggest` und sperren keine der Seiten, Dateien und Sitemap-Einträge aus dem Audit. Eine Falle ist eine Warnung, wenn sie 100 URLs und ein Zehntel aller URLs umfasst oder den Crawl an eines seiner Limits geführt hat. Was sie wirklich kostet, zeigt das Logfile.
    .found = { $title }: { $count } { $count ->
        [one] URL
       *[other] URLs
    } wie diese { $count ->
        [one] gehört
       *[other] gehören
    } zu einer Crawler-Falle
    .found-remedy = Ergänzen Sie `{ $rules }` in der robots.txt. { $reason } { $caution }

still-closed = Die robots.txt sperrt URLs eines Hosts, der aus dem Index verschwinden soll.
    .remedy = Geben Sie alles frei, bis die Seiten aus dem Index verschwunden sind.
    .closed = { $witness } ist für { $agents } gesperrt, sodass die Löschung dort unbemerkt bleibt

page-online = Eine Seite des stillgelegten Hosts ist noch online.
    .remedy = Antworten Sie mit 404 oder 410, oder leiten Sie dauerhaft auf die Nachfolgeseite weiter. Zum Deindexieren genügt auch noindex.
    .answers = diese Seite antwortet noch mit { $status }

redirect-broken = Eine Weiterleitung des stillgelegten Hosts führt zu keiner Seite.
    .remedy = Leiten Sie auf die tatsächliche Nachfolgeseite weiter, oder stellen Sie diese wieder her. Gibt es keine, antworten Sie mit 410, statt weiterzuleiten.
    .gone = diese URL leitet auf { $target } weiter, dort kommt aber { $status }
    .noindex = diese URL leitet auf { $target } weiter, das auf noindex steht; so bleibt keine der beiden Seiten in der Suche
    .noindex-remedy = Entfernen Sie `noindex` von der neuen Seite, sofern sie in der Suche erscheinen soll.
    .failing = diese URL leitet auf { $target } weiter, dort gibt es aber keine Seite: { $cause }
    .failing-remedy = Prüfen Sie, ob die neue Adresse funktioniert. Weist dort eine Firewall nur diese Prüfung ab, ist nichts zu tun.
    .closed = diese URL leitet auf { $target } weiter, was die dortige robots.txt für { $agent } sperrt
    .closed-remedy = Geben Sie die neue URL in der robots.txt ihres Hosts frei, sonst können Suchmaschinen dem Umzug nicht folgen.

page-unclear = Eine Seite des stillgelegten Hosts vertröstet Crawler auf später oder führt ins Leere.
    .remedy = Antworten Sie mit 404 oder 410, oder leiten Sie per 301 direkt auf die neue Seite weiter.
    .endless = bei dieser URL beginnt eine Weiterleitungsschleife oder eine Kette von mehr als fünf Weiterleitungen
    .no-answer = diese URL antwortet nicht: { $cause }
    .no-target = diese URL antwortet mit { $status }, führt aber ins Leere
    .temporary = diese URL antwortet mit { $status } und bleibt damit vorerst im Index

sitemap-not-found = Eine angegebene Sitemap existiert nicht.
    .remedy = Korrigieren Sie die URL der Sitemap, oder entfernen Sie den Verweis darauf.
    .missing = diese Sitemap fehlt: { $cause }

sitemap-broken = Crawler können eine Sitemap nicht oder nur teilweise lesen.
    .remedy = Liefern Sie gültiges XML mit absoluten URLs aus. Eine Datei darf höchstens 50.000 URLs enthalten und 50 MB groß sein.
    .unreadable = diese Sitemap ist nicht vollständig lesbar: { $cause }
    .closed = diese Sitemap ist gesperrt, daher lesen Crawler sie nicht
    .closed-remedy = Geben Sie die URL der Sitemap in der robots.txt frei.
    .false-index = diese Sitemap nennt { $count } { $count ->
        [one] andere Sitemap
       *[other] andere Sitemaps
    } als Seiten, etwa { $example }; die Einträge dort werden daher nie gelesen
    .false-index-remedy = Schreiben Sie sie als Index, mit `<sitemapindex>` und `<sitemap>` statt `<urlset>` und `<url>`.

sitemap-other-origin = Eine Sitemap enthält URLs eines anderen Hosts, die Crawler verwerfen.
    .remedy = Schreiben Sie die URLs mit dem Protokoll und Host, die die Website wirklich hat. Sollen dort URLs eines anderen Hosts stehen, nennen Sie diese Sitemap in dessen robots.txt.
    .entries = diese Sitemap enthält { $count } { $count ->
        [one] URL
       *[other] URLs
    } von { $origin }, etwa { $example }{ $checked ->
        [yes] , und die dortige robots.txt nennt sie nicht
       *[other] ; das zählt nur, wenn die dortige robots.txt sie nennt, was nicht geprüft wurde
    }

sitemap-date = Eine Sitemap enthält ein Datum, das Google nicht lesen kann.
    .remedy = Schreiben Sie jedes `<lastmod>` als 2026-05-17 oder als 2026-05-17T10:00:00+02:00. Google entscheidet anhand dieser Daten, was es erneut crawlt.
    .invalid = diese Sitemap enthält `{ $date }` als `<lastmod>`, was laut Protokoll kein Datum ist

sitemap-empty = Eine Sitemap hat keine Einträge.
    .remedy = Hat die Website Seiten, die dorthin gehören, prüfen Sie, was die Datei erzeugt. Andernfalls entfernen Sie den Verweis darauf.
    .no-entry = diese Sitemap enthält keine URL

blocked-link = Freigegebene Seiten verlinken auf gesperrte URLs.
    .remedy = Das ist oft gewollt. Suchmaschinen können die URL trotzdem ohne Inhalt listen. Um das zu verhindern, geben Sie sie frei und setzen sie auf noindex.
    .linked = diese URL ist gesperrt, aber verlinkt, und kann daher trotzdem im Index landen

robots-missing = Es gibt keine robots.txt, daher ist alles freigegeben.
    .remedy = Solange Sie nichts sperren und keine Sitemap angeben möchten, ist nichts zu tun.
    .absent = es gibt keine robots.txt ({ $cause }), daher ist alles freigegeben

robots-cached = Die robots.txt darf länger als einen Tag zwischengespeichert werden.
    .remedy = Senden Sie ein `max-age` von höchstens einem Tag, damit Änderungen schnell wirken.
    .long = die robots.txt darf { $hours } Stunden im Cache bleiben

robots-tag = Die robots.txt wird mit einem X-Robots-Tag ausgeliefert.
    .remedy = Es ist nichts zu tun. Der Header bestimmt nur, ob die Datei selbst in den Suchergebnissen erscheint, und ändert keine Regel.
    .sent = die robots.txt wird mit `X-Robots-Tag: { $tag }` ausgeliefert

humans-txt = Ob die Website eine humans.txt hat. Audits melden das nicht mehr.
    .remedy = Es ist nichts zu tun. Die Datei ist optional und für Crawler ohne Bedeutung.

not-checked = Etwas konnte nicht geprüft werden.
    .remedy = Wiederholen Sie die Prüfung später oder mit --delay langsamer. Falls eine Firewall die Anfragen abweist, senden Sie mit --header die nötigen Zugangsdaten.
    .many-folders = { $count } in der robots.txt { $count ->
        [one] genanntes Verzeichnis wurde
       *[other] genannte Verzeichnisse wurden
    } ab hier ausgelassen, weil dafür höchstens ein Viertel der Anfragen vorgesehen ist
    .many-folders-remedy = Erlauben Sie mit `botrules audit --max-pages N` mehr Anfragen.
    .foreign-sitemap = diese Sitemap liegt auf einem anderen Host und wurde daher nicht gelesen{ $more ->
        [0] { "" }
       *[other] ; das gilt dort auch für { $more } weitere
    }
    .foreign-sitemap-remedy = Wenn der Host Ihnen gehört, nehmen Sie ihn mit `botrules audit --origin URL` hinzu.
    .too-large = von dieser Datei wurden nur die ersten 10 MiB gelesen
    .too-large-remedy = Verkleinern Sie die Datei, oder prüfen Sie den Rest von Hand.
    .many-failures = { $failed } von { $pages } Anfragen schlugen fehl oder wurden abgewiesen, daher blieb ein großer Teil der Website ungeprüft
    .many-closed = je Art sind nur die ersten 50.000 gesperrten URLs aufgeführt
    .many-closed-remedy = Beheben Sie die aufgeführten Fälle, und wiederholen Sie das Audit.
    .foreign-robots = diese robots.txt war nicht abrufbar ({ $cause }); geht es Crawlern ebenso, ist für sie der ganze Host gesperrt
    .foreign-robots-remedy = Falls Ihre Seiten Dateien von diesem Host brauchen, wiederholen Sie die Prüfung später oder fragen Sie beim Betreiber nach.
    .redirects = { $count } { $count ->
        [one] Weiterleitung führt
       *[other] Weiterleitungen führen
    } auf andere Hosts, als erste diese; ob am Ende eine Seite steht, wurde nicht geprüft
    .redirects-remedy = Wiederholen Sie die Prüfung ohne --no-external.
    .successor-failing = { $count } { $count ->
        [one] Weiterleitung wurde
       *[other] Weiterleitungen wurden
    } nicht bis zum Ende verfolgt, als erste diese, weil der andere Host wiederholt ausfiel oder es über 1.000 Hosts sind
    .gave-up = nach fünf Fehlschlägen in Folge wurde von diesem Host keine weitere URL abgerufen
    .refused = diese URL antwortet mit { $status }; das wirkt wie ein 404, sofern Crawler dieselbe Antwort erhalten
    .unproved = es ließ sich nicht beweisen, dass alles gesperrt ist
    .unproved-remedy = Liefern Sie eine einfachere Datei aus, etwa die von `botrules generate --preset retired`.

not-probed = Ob der Server einen Crawler einlässt, ließ sich nicht testen.
    .remedy = Was der Crawler wirklich erhält, zeigt `botrules logs`.
    .closed = als { $agent } wurde keine Seite abgerufen, weil die robots.txt alle für ihn sperrt
    .closed-remedy = Wenn das so gewollt ist, ist nichts zu tun.
    .no-header = als { $agent } wurde keine Seite abgerufen, weil das nur ein Name für die robots.txt ist, den keine Anfrage trägt
    .no-header-remedy = Testen Sie den Crawler, der die Abrufe dafür übernimmt, etwa Googlebot für Google-Extended.
    .no-page = als { $agent } wurde keine Seite abgerufen, weil schon der Crawl keine erhalten hat
    .refused-too = diese Seite wurde unter dem Namen von { $agent } verweigert, danach aber auch unter unserem eigenen ({ $cause })
    .refused-too-remedy = Womöglich begrenzt der Server die Zahl der Anfragen. Versuchen Sie es mit --delay langsamer.

ignores-star = Manche Crawler beachten nur eine Gruppe, die sie namentlich nennt.
    .remedy = Nennen Sie auch diese Crawler, so wie es `botrules generate --preset retired` tut.
    .unnamed = { $agents } { $agents ->
        [one] ignoriert `*` und wird
       *[other] ignorieren `*` und werden
    } nicht genannt

error-page-size = Wie groß die Fehlerseiten sind.
    .remedy = Verkleinern Sie große Fehlerseiten, denn sie werden bei jeder Anfrage gesendet. Behalten Sie die Security-Header bei.
    .largest = die größte Antwort mit Statuscode { $status } hat { $bytes } Byte

error-page-policy = Eine HTML-Fehlerseite hat keine Content-Security-Policy.
    .remedy = Senden Sie `Content-Security-Policy: default-src 'none'`, oder antworten Sie mit reinem Text.
    .missing = diese Fehlerseite ist HTML und hat keine Content-Security-Policy
