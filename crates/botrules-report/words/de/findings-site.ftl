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

exposed-path = Ein in der robots.txt genanntes Verzeichnis zeigt jedem seine Dateien.
    .remedy = Schalten Sie das Directory Listing im Webserver ab, und schützen Sie Vertrauliches mit einem Passwort. Die robots.txt ist öffentlich und weist den Weg zu diesem Verzeichnis.
    .listing = die robots.txt nennt dieses Verzeichnis, und jeder kann die Dateien darin auflisten

blocked-start = Die Startseite ist für Crawler gesperrt.
    .remedy = Geben Sie die Startseite in der robots.txt frei, sofern die Website in der Suche erscheinen soll.
    .closed = die Startseite ist gesperrt

start-failing = Die Startadresse führt zu keiner Seite dieser Website.
    .remedy = Prüfen Sie die Adresse, und starten Sie das Audit mit der tatsächlichen URL der Website. Leitet sie auf einen anderen Ihrer Hosts weiter, ergänzen Sie diesen mit --origin.
    .no-page = die Startseite lässt sich nicht laden: { $cause }

blocked-resource = Seiten laden Dateien, die für Crawler gesperrt sind.
    .remedy = Geben Sie diese Dateien in der robots.txt des ausliefernden Hosts frei, oder legen Sie sie unter einer freigegebenen Adresse ab. Bis dahin sehen Suchmaschinen und Link-Vorschauen die Seiten ohne diese Dateien.
    .explanation = Nur ein Hinweis ist es dort, wo Sie nichts tun können oder müssen: bei Skripten, Schriften und Bildern fremder Domains, bei Dateien, die nur Seiten mit noindex laden, und bei entbehrlichen Dateien, die Shopify, Drupal oder Cloudflare sperren.
    .style = diese CSS-Datei ist gesperrt, wird aber von freigegebenen Seiten geladen
    .script = diese JavaScript-Datei ist gesperrt, wird aber von freigegebenen Seiten geladen
    .font = diese Schrift ist gesperrt, wird aber von freigegebenen Seiten geladen
    .image = dieses Bild ist gesperrt, wird aber von freigegebenen Seiten geladen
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

still-closed = Die robots.txt sperrt URLs eines Hosts, der aus dem Index verschwinden soll.
    .remedy = Geben Sie alles frei, bis die Seiten aus dem Index verschwunden sind.
    .closed = { $witness } ist für { $agents } gesperrt, sodass die Löschung dort unbemerkt bleibt

page-online = Eine Seite des stillgelegten Hosts ist noch online.
    .remedy = Antworten Sie mit 404 oder 410, oder leiten Sie dauerhaft auf die Nachfolgeseite weiter. Zum Deindexieren genügt auch noindex.
    .answers = diese Seite antwortet noch mit { $status }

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
    .foreign-sitemap = diese Sitemap liegt auf einem anderen Host und wurde daher nicht gelesen
    .foreign-sitemap-remedy = Wenn der Host Ihnen gehört, nehmen Sie ihn mit `botrules audit --origin URL` hinzu.
    .too-large = von dieser Datei wurden nur die ersten 10 MiB gelesen
    .too-large-remedy = Verkleinern Sie die Datei, oder prüfen Sie den Rest von Hand.
    .many-failures = { $failed } von { $pages } Anfragen schlugen fehl oder wurden abgewiesen, daher blieb ein großer Teil der Website ungeprüft
    .many-closed = je Art sind nur die ersten 50.000 gesperrten URLs aufgeführt
    .many-closed-remedy = Beheben Sie die aufgeführten Fälle, und wiederholen Sie das Audit.
    .foreign-robots = diese robots.txt war nicht abrufbar ({ $cause }); geht es Crawlern ebenso, ist für sie der ganze Host gesperrt
    .foreign-robots-remedy = Falls Ihre Seiten Dateien von diesem Host brauchen, wiederholen Sie die Prüfung später oder fragen Sie beim Betreiber nach.
    .gave-up = nach fünf Fehlschlägen in Folge wurde von diesem Host keine weitere URL abgerufen
    .refused = diese URL antwortet mit { $status }; das wirkt wie ein 404, sofern Crawler dieselbe Antwort erhalten
    .unproved = es ließ sich nicht beweisen, dass alles gesperrt ist
    .unproved-remedy = Liefern Sie eine einfachere Datei aus, etwa die von `botrules generate --preset retired`.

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
