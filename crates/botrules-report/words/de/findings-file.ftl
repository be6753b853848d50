agent-name = Eine `User-agent`-Zeile spricht nicht den Crawler an, der gemeint ist.
    .explanation = Der Name eines Crawlers ist ein einzelnes Wort. Google liest ihn nur bis zum ersten Zeichen, das weder Buchstabe noch `-` oder `_` ist, von einer Liste also nur den ersten Namen. Mit einem Backslash oder einem Zeichen, das nur wie ein Bindestrich aussieht, passt der Name auf keinen Crawler. Ein `*` im Namen ist keine Wildcard, schadet hinter einem vollständigen Namen aber nicht. Offizielle Namen wie MJ12bot werden nicht gemeldet.
    .remedy = Schreiben Sie in jede `User-agent`-Zeile genau einen Namen, und zwar so, wie ihn der Betreiber des Crawlers angibt.
    .empty = diese Zeile nennt keinen Crawler, ihre Regeln gelten also für niemanden
    .empty-remedy = Ergänzen Sie den Namen des Crawlers oder `*` für alle Crawler.
    .false-hyphen = `{ $value }` passt auf keinen Crawler, weil der Bindestrich ein Sonderzeichen ist, das nur wie `-` aussieht
    .false-hyphen-remedy = Tippen Sie den Namen mit einem normalen Bindestrich neu ein.
    .list = Google und andere lesen von `{ $value }` nur den ersten Namen
    .list-remedy = Geben Sie jedem Namen eine eigene `User-agent`-Zeile. Die Zeilen können gemeinsam über denselben Regeln stehen.
    .backslash = `{ $value }` passt auf keinen Crawler, weil der Backslash als Teil des Namens gilt
    .backslash-remedy = Entfernen Sie die Backslashes. In der robots.txt wird nichts maskiert.
    .wildcard = `*` ist in einem Namen keine Wildcard: `{ $value }` gilt höchstens für einen Crawler, der genau `{ $token }` heißt
    .star-not-alone = `{ $value }` passt auf keinen Crawler: `*` steht nur dann für alle Crawler, wenn kein weiteres Zeichen danebensteht
    .star-not-alone-remedy = Sind alle Crawler gemeint, tippen Sie die Zeile als `User-agent: *` neu ein. Andernfalls nennen Sie jeden Crawler mit vollem Namen in einer eigenen Zeile.
    .words-after-star = Google liest `{ $value }` als `*`, andere Crawler überspringen diese Gruppe aber womöglich
    .words-after-star-remedy = Entfernen Sie den Text hinter dem `*`, oder machen Sie ihn mit `#` zum Kommentar.
    .no-letter = `{ $value }` beginnt nicht mit einem Buchstaben; Crawler mit Googles Parser erkennen darin keinen Namen
    .no-letter-remedy = Nennt der Betreiber des Crawlers genau diesen Namen, lassen Sie ihn stehen. Andernfalls verwenden Sie den dokumentierten Namen.
    .other-crawler = Google liest `{ $value }` als `{ $token }`, die Gruppe gilt also für diesen Crawler
    .cut-short = Crawler, die Googles Parser verwenden, lesen von `{ $value }` nur `{ $token }`
    .cut-short-remedy = Gibt der Betreiber des Crawlers genau diesen Namen an, kann er so bleiben. Andernfalls verwenden Sie den offiziellen Namen.
    .not-one-word = ein Crawler-Name ist ein Wort ohne Versionsnummer, viele Crawler lesen von `{ $value }` daher nur `{ $token }`
    .not-one-word-remedy = Verwenden Sie den Namen, den der Betreiber für die robots.txt angibt, nicht den ganzen User-Agent aus dem Logfile. Ist es bereits dieser Name, kann er so bleiben.
    .fix-hyphen = normalen Bindestrich verwenden
    .fix-list = jeden Namen in eine eigene Zeile schreiben
    .fix-backslash = Backslashes entfernen

block-all-defeated = Ein `Disallow: /` für alle Crawler sperrt die Website nicht vollständig.
    .explanation = Crawler fassen alle Gruppen für `*` zusammen, egal wo sie stehen, und bei Gleichstand gewinnt `Allow`. Ein `Disallow: /`, das an eine Datei angehängt wird oder auf das `Allow: /` eines CDN trifft, lässt deshalb URLs frei. Crawler mit eigener Gruppe lesen es gar nicht. Einige wenige wie AdsBot-Google beachten nur eine Gruppe, die sie beim Namen nennt.
    .remedy = Soll die Website ganz gesperrt sein, darf die Datei nur aus `User-agent: *` und `Disallow: /` bestehen.
    .by-rule = diese Regel sperrt nicht die ganze Website: `{ $rule }` (Zeile { $line }) gibt { $witness } weiterhin frei
    .by-group = diese Regel sperrt nicht die ganze Website: `{ $agent }` hat eine eigene Gruppe (Zeile { $line }) und darf { $witness } weiterhin crawlen
    .by-group-remedy = Ist `{ $agent }` als Ausnahme gedacht, müssen Sie nichts ändern. Andernfalls entfernen Sie seine Gruppe und die aller weiteren Crawler, die ausgesperrt sein sollen.
    .despite-ban = trotz der Sperre ist { $witness } für { $agents } freigegeben
    .despite-ban-remedy = Entfernen Sie die übrigen Gruppen und die `Allow`-Regeln, sodass nur die Sperre bleibt.

blocks-assets = CSS- oder JavaScript-Dateien sind für Suchmaschinen gesperrt.
    .explanation =
        Suchmaschinen rendern eine Seite wie ein Browser und bewerten sie falsch, wenn sie deren CSS- und JavaScript-Dateien nicht abrufen dürfen.

        Eine Warnung gibt es nur, wenn die robots.txt selbst den Beleg liefert: Eine Regel sperrt alle Dateien auf `.css` oder `.js` oder ein Verzeichnis, aus dem das System der Website, etwa WordPress, solche Dateien bekanntermaßen ausliefert. Hängt es von der Website ab, bleibt es bei einem Hinweis: bei einer einzelnen Datei, bei einem Verzeichnis wie `/js/` und bei einer Regel wie `/*?`, die auch Dateien mit Versionsnummer trifft.

        Es gewinnt die längste passende Regel. Ein kurzes `Allow` für alle CSS-Dateien gibt ein Verzeichnis mit längerem Namen also nicht frei. Die Zeilen, die ein Befund empfiehlt, wirken in dieser Datei nachweislich.
    .remedy = Entfernen Sie die Regel, oder geben Sie die CSS- und JavaScript-Dateien mit `Allow`-Regeln frei, die länger sind als sie.
    .of-system = `{ $rule }` sperrt für { $agent } CSS- oder JavaScript-Dateien von { $system }; betroffen: `{ $folders }`
    .of-system-remedy = Suchmaschinen brauchen diese Dateien, um Ihre Seiten zu rendern. { $advice }
    .versioned = `{ $rule }` sperrt für { $agent } CSS- und JavaScript-Dateien, weil { $system } an deren URLs ein `?` mit Versionsnummer anhängt
    .versioned-remedy = Suchmaschinen brauchen diese Dateien, um Ihre Seiten zu rendern. { $advice }
    .by-extension = `{ $rule }` sperrt { $format }-Dateien für { $agent }
    .by-extension-remedy = Suchmaschinen brauchen diese Dateien, um Ihre Seiten zu rendern. Löschen Sie die Regel.
    .if-file-needed = `{ $rule }` sperrt eine { $format }-Datei für { $agent }; das schadet, falls Ihre Seiten sie zur Darstellung brauchen
    .if-file-needed-remedy = Sehen Ihre Seiten ohne die Datei genauso aus, müssen Sie nichts ändern. Andernfalls löschen Sie die Regel.
    .if-folder-used = falls Ihre Seiten CSS oder JavaScript aus `{ $folders }` laden, kann { $agent } sie wegen `{ $rule }` nicht richtig rendern
    .if-folder-used-remedy = Suchen Sie im Quelltext einer Ihrer Seiten nach `{ $folders }`. Wird von dort weder CSS noch JavaScript geladen, müssen Sie nichts ändern. { $advice }
    .if-versioned = falls die URLs Ihrer CSS- oder JavaScript-Dateien ein `?` mit Versionsnummer enthalten, sind sie durch `{ $rule }` für { $agent } gesperrt
    .if-versioned-remedy = Suchen Sie im Quelltext einer Ihrer Seiten nach `.css?` und `.js?`. Kommt beides nicht vor, müssen Sie nichts ändern. { $advice }
    .advice = Mit `{ $allow }` unter Zeile { $line } geben Sie die betroffenen CSS- und JavaScript-Dateien frei.
    .advice-with-limit = Mit `{ $allow }` unter Zeile { $line } geben Sie die betroffenen CSS- und JavaScript-Dateien frei, soweit keine längere Regel wie `{ $longer }` greift.
    .fix-allow = `Allow`-Regeln für die CSS- und JavaScript-Dateien ergänzen

blocks-more-than-training = Eine Sperre gegen KI-Training trifft auch Suche, KI-Antworten oder Link-Vorschauen.
    .explanation = Fertige Sperrlisten vermischen Crawler, die Trainingsdaten sammeln, mit solchen, die Besucher bringen: KI-Suchen, Assistenten, die eine Seite im Auftrag eines Nutzers abrufen, Link-Vorschauen und Suchmaschinen.
    .remedy = Wenn Sie nur das KI-Training verhindern wollen, heben Sie die Sperre für diese Crawler auf. Sollen auch sie ausgesperrt bleiben, müssen Sie nichts ändern.
    .command-line = `botrules check --robots FILE` zeigt die Wirkung auf die Crawler jedes Zwecks.
    .others = neben Crawlern für KI-Training { $agents ->
        [one] ist
       *[other] sind
    } auch { $agents } ausgesperrt, { $agents ->
        [one] der Besucher bringen kann
       *[other] die Besucher bringen können
    }

cms-default = Die Datei ist die unveränderte Standarddatei eines CMS oder Shopsystems.
    .explanation = Diese Regeln wurden nicht eigens für die Website gewählt. Sie sperren das Backend des Systems und sagen nichts zu KI-Crawlern. Das kann durchaus passen.
    .remedy = Sie müssen nichts ändern, es sei denn, Sie möchten KI-Crawler aussperren oder weitere Bereiche sperren.
    .wordpress = das ist die Standarddatei von WordPress: Sie sperrt /wp-admin/ und gibt alles andere für alle frei, auch für KI-Crawler
    .wordpress-3 = das ist die Standarddatei von WordPress 3: Sie sperrt /wp-admin/ und die Skripte in /wp-includes/
    .wordpress-3-remedy = Entfernen Sie die Regel für /wp-includes/, wie es WordPress selbst mit Version 4.0 getan hat.
    .joomla = das ist die Standarddatei von Joomla: Sie sperrt Backend und Systemverzeichnisse und gibt alle Seiten für alle frei
    .magento = das ist die Standarddatei von Magento: Sie sperrt Checkout, Kundenkonten, Systemverzeichnisse und alle URLs mit Parametern
    .shopware = das ist die Standarddatei von Shopware: Sie sperrt alle URLs mit Parametern, ausgenommen Themes und Medien

dialects-disagree = Google legt eine Regel anders aus als der Standard.
    .explanation = Googles Parser weicht in einigen Details vom Standard RFC 9309 ab: bei prozentkodierten Buchstaben, Ziffern und `-._~*$`, bei unkodierten Leerzeichen und bei einem `Allow` für `/index.html`, das nur für Google auch `/` freigibt. Außerdem unterscheidet Google Zeichen wie `|` und `[` von ihren kodierten Formen `%7C` und `%5B`.
    .remedy = Gibt es solche URLs auf Ihrer Website, ergänzen Sie eine zweite Regel, die den Pfad genau so schreibt wie Ihre Links.
    .open-for-google = eine URL wie { $witness } ist nach Googles Lesart dieser Regel freigegeben, nach dem Standard (RFC 9309) aber gesperrt
    .closed-for-google = eine URL wie { $witness } ist nach Googles Lesart dieser Regel gesperrt, nach dem Standard (RFC 9309) aber freigegeben

file-too-large = Die Datei ist größer als die 500 KiB, die Crawler lesen.
    .explanation = Crawler hören nach 500 KiB auf zu lesen, spätere Regeln bleiben wirkungslos. Die Zeile an der Grenze wertet Google abgeschnitten aus, sodass sie weit mehr treffen kann als beabsichtigt.
    .remedy = Ersetzen Sie Listen einzelner URLs durch Verzeichnisse oder Wildcards.
    .cut = Crawler lesen nur 500 KiB; ab Zeile { $line } geht alles verloren
    .would-be = die Datei würde größer als die 500 KiB, die Crawler lesen

final-star = Ein Muster endet auf ein überflüssiges `*`.
    .explanation = Jedes Muster erfasst auch alles, was danach folgt: `/shop/*` trifft dieselben URLs wie `/shop/`. Der Stern schadet nicht, deshalb läuft diese Prüfung nur auf Wunsch. Er zählt aber zur Länge der Regel und kann so zwischen zwei Regeln entscheiden.
    .remedy = Der Stern kann bleiben. Wenn Sie ihn entfernen, vergleichen Sie die alte Datei mit der neuen, denn die kürzere Regel kann einer anderen unterliegen.
    .command-line = `botrules lint --select final-star` führt diese Prüfung aus. `botrules diff` zeigt, ob ein Stern entfallen kann.
    .needless = `{ $value }` trifft auch ohne das `*` am Ende dieselben URLs

group-reopens-path = Ein Crawler mit eigener Gruppe darf abrufen, was für alle anderen gesperrt ist.
    .explanation =
        Findet ein Crawler eine Gruppe mit seinem Namen, liest er nur diese. Von `*` erbt er nichts:

            User-agent: *
            Disallow: /privat

            User-agent: Googlebot
            Disallow: */feed/

        Hier ist /privat für den Googlebot freigegeben. Ein `Allow`, das den Pfad ausdrücklich nennt, und Ausnahmen von einer Komplettsperre gelten als gewollt. Bei Link-Vorschauen, Anzeigenprüfern und SEO-Tools, die keinen Suchindex füllen, bleibt es bei einem Hinweis. Die Korrektur gibt nachweislich nichts frei und sperrt nichts, was sowohl für `*` als auch für den Crawler freigegeben war.
    .remedy = Sollen die Regeln für `*` auch für diesen Crawler gelten, kopieren Sie sie in seine Gruppe. Soll er diese Pfade abrufen dürfen, müssen Sie nichts ändern.
    .own-group = `{ $agent }` liest nur die eigene Gruppe und ignoriert deshalb, was die Gruppe für `*` sperrt{ $has_more ->
        [yes] , etwa
       *[other] :
    } `{ $patterns }`
    .undecided = die Datei ist zu komplex für einen Beweis; ob diese und spätere Gruppen freigeben, was `*` sperrt, wurde nicht geprüft
    .undecided-remedy = Prüfen Sie von Hand, ob diese Gruppen die Regeln für `*` wiederholen, oder kürzen Sie die Datei, indem Sie Gruppen mit gleichen Regeln zusammenlegen.
    .fix-repeat = Regeln von `*` in dieser Gruppe wiederholen

groups-joined = Eine Gruppe ohne Regeln verschmilzt mit der nächsten.
    .explanation =
        Nur ein `Allow` oder `Disallow` beendet eine Folge von `User-agent`-Zeilen. Eine Leerzeile, `Crawl-delay` oder `Sitemap` tut das nicht. Hier sind deshalb alle Crawler ausgesperrt:

            User-agent: *
            Crawl-delay: 5

            User-agent: GPTBot
            Disallow: /
    .remedy = Beenden Sie die erste Gruppe mit einer leeren `Disallow:`-Zeile, oder geben Sie ihr die Regeln, die für sie gelten sollen.
    .joined = `{ $value }` hat keine eigene Regel und zählt deshalb zur Gruppe von `{ $next }`, samt `{ $rule }` (Zeile { $line })
    .fix-end = Gruppe mit leerem `Disallow:` beenden

hash-in-rule = Ein `#` schneidet ein Muster ab.
    .explanation = Mit `#` beginnt ein Kommentar, auch mitten im Muster. `Disallow: /#*` bedeutet also `Disallow: /` und sperrt die ganze Website. Den Teil einer URL hinter `#` rufen Crawler nie ab, dort gibt es nichts zu sperren.
    .remedy = Zielt die Regel auf Links mit `#`, entfernen Sie sie. Leitet das `#` einen Kommentar ein, setzen Sie ein Leerzeichen davor. Gehört das Zeichen wirklich zum Pfad, schreiben Sie `%23`.
    .closes-site = mit `#` beginnt ein Kommentar; übrig bleibt `Disallow: { $value }`, und das sperrt die ganze Website
    .closes-more = mit `#` beginnt ein Kommentar, die Regel sperrt also jede URL, die mit `{ $value }` anfängt
    .opens-more = mit `#` beginnt ein Kommentar, die Regel gibt also jede URL frei, die mit `{ $value }` anfängt
    .fix-empty = Regel leeren

home-page-closed = In der Liste freigegebener Pfade fehlt die Startseite.
    .explanation = Bei `Disallow: /` mit einzelnen `Allow`-Regeln ist auch die Startseite gesperrt. Suchmaschinen zeigen sie dann ohne Beschreibung an.
    .remedy = Soll die Startseite in den Suchergebnissen erscheinen, schreiben Sie die Sperre als `Disallow: /` und ergänzen darunter `Allow: /$`.
    .closed = einige Seiten sind für den Googlebot freigegeben, die Startseite ist aber gesperrt
    .closed-with-advice = einige Seiten sind für den Googlebot freigegeben, die Startseite ist aber gesperrt; `{ $allow }` gibt sie frei
    .closed-with-advice-remedy = Soll die Startseite in den Suchergebnissen erscheinen, ergänzen Sie unter Zeile { $line } `{ $allow }`. Andere Seiten werden dadurch nicht freigegeben.

html-body = Die Datei ist eine HTML-Seite.
    .explanation = Viele Server liefern unter /robots.txt die Startseite, eine Fehlerseite oder das Gerüst einer Single-Page-App aus. Crawler lesen das trotzdem als robots.txt, finden keine Regeln und dürfen alles abrufen.
    .remedy = Liefern Sie unter /robots.txt eine reine Textdatei aus. Brauchen Sie keine Regeln, lassen Sie den Server mit Statuscode 404 antworten.
    .without-rules = das ist eine HTML-Seite; Crawler finden darin keine Regeln und dürfen alles abrufen
    .with-rules = das ist eine HTML-Seite; Crawler beachten nur die Zeilen, die wie Regeln aussehen

ignored-by-crawler = Ein genannter Crawler hält sich nicht zuverlässig an die robots.txt.
    .explanation = Laut Betreiber oder nach Berichten Dritter beachtet dieser Crawler die robots.txt nicht immer. Das ist bei Crawlern üblich, die eine Seite im Auftrag eines Nutzers abrufen.
    .remedy = Wer ihn sicher aussperren will, muss ihn im Webserver abweisen.
    .command-line = Die Server-Regeln erzeugt `botrules generate --server nginx --merge robots.txt`. Quelle und Stand der Angabe zeigt `botrules crawlers -a NAME`.
    .named = { $agents } { $agents ->
        [one] hält
       *[other] halten
    } sich womöglich nicht an die robots.txt
    .named-remedy = Behalten Sie die Regeln. Um { $agents ->
        [one] diesen Crawler
       *[other] diese Crawler
    } sicher auszusperren, weisen Sie { $agents ->
        [one] ihn
       *[other] sie
    } zusätzlich im Webserver oder CDN ab.
    .blocked = { $agents } { $agents ->
        [one] hält
       *[other] halten
    } sich womöglich nicht an die robots.txt; sicher abweisen kann nur der Webserver

invalid-usage-signal = Eine `Content-Signal`- oder `Content-Usage`-Zeile ist ganz oder teilweise wirkungslos.
    .explanation =
        Beide sehen ähnlich aus, haben aber verschiedene Kategorien und Werte:

            Content-Signal: search=yes, ai-input=yes, ai-train=no
            Content-Usage: search=y, train-ai=n

        Ein unpassender Wert sagt nichts aus. Bei `Content-Usage`, bislang ein Entwurf, macht schon ein Großbuchstabe in einer Kategorie die ganze Zeile ungültig. Unbekannte Kategorien ignorieren Crawler. Beide Zeilen gelten nur innerhalb einer Gruppe.
    .remedy = Verwenden Sie nur die Kategorien und Werte dieser Anweisung, und zwar kleingeschrieben.
    .outside-group = `{ $key }` gilt nur unterhalb einer `User-agent`-Zeile
    .outside-group-remedy = Verschieben Sie die Zeile in die Gruppe, für die sie gelten soll, meist die für `*`.
    .unknown-labels = Crawler ignorieren `{ $labels }`, denn `{ $key }` kennt nur diese Kategorien: `{ $known }`
    .malformed = diese Zeile ist nicht eindeutig lesbar; richtig ist zum Beispiel `{ $example }`

invisible-character = Ein unsichtbares Zeichen verfälscht eine Zeile.
    .explanation = Beim Kopieren aus Webseiten oder Textverarbeitungen geraten geschützte Leerzeichen, Zeichen ohne Breite und Byte Order Marks in den Text. Am Zeilenanfang führen sie dazu, dass Crawler die Zeile überspringen. In einem Wert werden sie Teil des Namens oder Musters. Eine Byte Order Mark ganz am Anfang der Datei überliest Google, aber nicht jeder Crawler.
    .remedy = Löschen Sie die Zeile, und tippen Sie sie in einem reinen Texteditor neu ein.
    .byte-order-mark = die Datei beginnt mit einer unsichtbaren Byte Order Mark (BOM), die nicht jeder Crawler überliest
    .byte-order-mark-remedy = Speichern Sie die Datei als UTF-8 ohne BOM.
    .in-line = wegen des unsichtbaren Zeichens { $character } lesen Crawler diese Zeile anders, als sie aussieht
    .fix-byte-order-mark = BOM entfernen
    .fix-remove = unsichtbare Zeichen entfernen

joined-lines = Mehrere Anweisungen stehen in einer Zeile.
    .explanation = Ein Template oder Minifier hat Zeilenumbrüche entfernt. Crawler lesen alles hinter dem ersten Doppelpunkt als einen Wert. Die weiteren Anweisungen gehen verloren, oft auch die erste.
    .remedy = Schreiben Sie jede Anweisung in eine eigene Zeile. Erzeugt ein Template oder Plugin die Datei, korrigieren Sie es dort.
    .joined = hier fehlt ein Zeilenumbruch, Crawler lesen `{ $value }` deshalb als einen Wert
    .fix-split = jede Anweisung in eine eigene Zeile schreiben

line-too-long = Eine Zeile ist länger als 16.663 Bytes.
    .explanation = Google ignoriert den Rest einer solchen Zeile, und ein abgeschnittenes Muster kann weit mehr treffen als beabsichtigt. Andere Crawler kürzen sie womöglich an anderer Stelle oder verwerfen sie.
    .remedy = Schreiben Sie jede Regel in eine eigene Zeile, und kürzen Sie lange Muster mit einer Wildcard.
    .cut = Google liest nur die ersten 16.663 Bytes dieser Zeile

missing-sitemap = Die Datei nennt keine Sitemap.
    .explanation = Eine `Sitemap`-Zeile zeigt allen Suchmaschinen, wo die Liste Ihrer Seiten liegt. Sie ist optional und wird bei einer leeren Datei oder gesperrten Website nicht angemahnt.
    .remedy = Hat die Website eine Sitemap, ergänzen Sie eine `Sitemap:`-Zeile mit deren vollständiger URL.
    .none = die Datei nennt keine Sitemap

missing-slash = Ein Muster beginnt weder mit `/` noch mit `*`.
    .explanation = Jeder Pfad beginnt mit `/`. Muster wie `admin/` oder `.pdf` treffen deshalb keine URL.
    .remedy = Beginnen Sie das Muster mit `/`, wenn der Pfad so anfängt (`/admin/`), oder mit `/*`, wenn der Text irgendwo im Pfad stehen kann (`/*.pdf`). Ein Hostname gehört nicht ins Muster.
    .matches-nothing = diese Regel greift nie: Ein Muster muss mit `/` oder `*` beginnen
    .fix-slash = Schrägstrich voranstellen

misspelt-crawler = Ein Crawler-Name enthält vermutlich einen Tippfehler.
    .explanation = Eine Gruppe für `Gooblebot` spricht niemanden an. Der Googlebot folgt stattdessen der Gruppe für `*`.
    .remedy = Korrigieren Sie den Namen. Prüfen Sie vorher die Regeln der Gruppe, denn sie werden damit wirksam.
    .typo = `{ $value }` ist kein bekannter Crawler; falls `{ $token }` gemeint ist, gilt diese Gruppe für ihn nicht
    .fix-name = Namen korrigieren

misspelt-key = Eine Anweisung ist falsch geschrieben, oder ihr Doppelpunkt fehlt.
    .explanation = Google toleriert einige Schreibfehler wie `Disalow` und einen fehlenden Doppelpunkt zwischen genau zwei Wörtern, andere Crawler womöglich nicht. Bei jedem anderen Schreibfehler überspringen alle Crawler die Zeile.
    .remedy = Korrigieren Sie die Schreibweise der Anweisung, und setzen Sie direkt dahinter einen Doppelpunkt.
    .skipped = Crawler überspringen diese Zeile; statt `{ $key }` muss es `{ $name }` heißen
    .split-in-url = hinter `{ $name }` fehlt der Doppelpunkt, Crawler trennen die Zeile deshalb am Doppelpunkt der URL
    .no-colon = der Doppelpunkt fehlt; Google liest trotzdem `{ $name }:`, andere Crawler überspringen die Zeile womöglich
    .tolerated = Google liest `{ $key }` als `{ $name }`, andere Crawler überspringen die Zeile womöglich
    .fix-spelling = Anweisung korrigieren
    .fix-colon = Doppelpunkt ergänzen

no-rules = Die Datei enthält Text, aber keine Gruppe mit Regeln.
    .explanation = Oft wird statt der robots.txt eine Fehlermeldung, ein Platzhalter oder eine andere Datei ausgeliefert. Crawler finden darin keine `User-agent`-Zeile und dürfen alles abrufen. Auch eine Website, die statt der Datei mit einem Statuscode wie 403 oder 404 antwortet, wird hier gemeldet.
    .remedy = Liefern Sie unter dieser Adresse eine echte robots.txt aus. Dürfen Crawler alles abrufen, genügt eine leere Datei.
    .refused = die Website antwortet mit { $status }, ihre Datei wurde daher nicht geprüft; ein Crawler, der ebenso abgewiesen wird, darf alles abrufen
    .refused-remedy = Sorgen Sie dafür, dass weder Firewall noch Bot-Schutz oder Login den Abruf von /robots.txt verhindern, und prüfen Sie erneut.
    .absent = die Website antwortet mit { $status } statt mit einer Datei, es gab also nichts zu prüfen; Crawler dürfen alles abrufen
    .absent-remedy = Dürfen Crawler alles abrufen, müssen Sie nichts ändern. Andernfalls legen Sie eine robots.txt im Stammverzeichnis der Website an.
    .foreign = das ist keine robots.txt: Sie enthält weder eine `User-agent`-Zeile noch eine Regel, Crawler dürfen also alles abrufen
    .no-user-agent = die Datei hat keine `User-agent`-Zeile, deshalb gilt keine ihrer Regeln und kein Crawl-delay
    .no-user-agent-remedy = Um alle Crawler anzusprechen, schreiben Sie `User-agent: *` über diese Zeilen.

odd-pattern = Ein Muster enthält ein Leerzeichen, einen doppelten Schrägstrich oder ein `$` vor dem Ende.
    .explanation = In einer URL steht `%20` für ein Leerzeichen, ein Muster mit echtem Leerzeichen greift bei Google daher nie. Eine Zeile nimmt nur ein Muster auf. `//admin` trifft nur URLs, die wirklich zwei Schrägstriche haben. `$` markiert das Ende der URL nur als letztes Zeichen; an anderer Stelle legen Crawler es verschieden aus.
    .remedy = Schreiben Sie pro Zeile ein Muster, und zwar wie in der URL, mit `%20` für ein Leerzeichen.
    .several = wegen des Leerzeichens greift diese Regel bei Google nie; eine Zeile nimmt nur ein Muster auf
    .space = diese Regel greift bei Google nie, weil ein Leerzeichen in URLs als `%20` geschrieben wird
    .space-remedy = Ersetzen Sie jedes Leerzeichen im Muster durch `%20`.
    .two-slashes = diese Regel trifft nur URLs, deren Pfad mit zwei Schrägstrichen beginnt
    .two-slashes-remedy = Entfernen Sie einen Schrägstrich, sofern Ihre URLs nicht wirklich zwei haben.
    .inner-dollar = `$` markiert das Ende der URL nur als letztes Zeichen des Musters; hier sucht Google nach einem echten Dollarzeichen
    .inner-dollar-remedy = Entfernen Sie das `$` oder den Rest dahinter. Enthalten Ihre URLs hier wirklich ein Dollarzeichen, kann die Regel so bleiben.
    .fix-space = `%20` schreiben

pattern-encoding = Sonderzeichen in einem Muster sind anders kodiert als in der URL.
    .explanation = Browser und Crawler senden `ü` als `%C3%BC`, also in UTF-8, und eine Regel greift nur bei denselben Bytes. Das scheitert, wenn die Datei in Windows-1252 gespeichert ist, wenn der Umlaut wie in macOS-Dateinamen aus `u` und separaten Punkten besteht oder wenn er doppelt konvertiert wurde und als `Ã¼` erscheint. Enthalten die URLs einer Website wirklich solche Bytes, schreiben Sie sie prozentkodiert, etwa `%FC`.
    .remedy = Kopieren Sie den Pfad aus der Adresszeile Ihres Browsers in die Regel, und speichern Sie die Datei als UTF-8.
    .legacy-query = die Parameter dieser Regel sind nicht in UTF-8 kodiert, sie trifft daher nur Links auf Seiten mit derselben Kodierung
    .not-utf-8 = diese Regel ist nicht in UTF-8 kodiert und trifft deshalb keine URL, die ein Browser sendet
    .separate-accents = in dieser Regel sind Buchstabe und Akzent getrennte Zeichen, sie trifft deshalb nicht die URL, die ein Browser für { $witness } sendet
    .lost-letter = bei einer Konvertierung ging ein Zeichen dieser Regel verloren, sie trifft deshalb keine URL, die ein Browser sendet
    .converted-twice = diese Regel wurde doppelt nach UTF-8 konvertiert und trifft { $witness } deshalb nicht
    .fix-encoding = wie im Browser kodieren

redundant-rule = Eine Regel ist überflüssig.
    .explanation = Ohne die Regel darf jeder Crawler genau dieselben URLs abrufen wie mit ihr. Das ist bewiesen, nach Googles Lesart wie nach dem Standard, und alle gemeldeten Regeln können zugleich entfallen. Regeln, die wegen eines Tippfehlers nie greifen, haben eigene Befunde. Das übliche `Allow: /` und ein leeres `Disallow:` werden nicht gemeldet.
    .remedy = Die Regel schadet nicht. Sie können sie entfernen, um die Datei zu kürzen; ist sie die einzige ihrer Gruppe, lassen Sie ein leeres `Disallow:` stehen.
    .no-effect = diese Regel ist überflüssig: Ohne sie sind dieselben URLs freigegeben und gesperrt
    .fix-remove = Regel entfernen

relative-sitemap = Eine `Sitemap`-Zeile enthält keine vollständige URL.
    .explanation = Crawler brauchen Protokoll und Host, etwa `https://example.com/sitemap.xml`. Ist die Adresse der Website bekannt, wird eine Korrektur angeboten.
    .remedy = Geben Sie die vollständige URL der Sitemap an, mit `https://` und dem Hostnamen der Website.
    .command-line = Die Adresse der Website geben Sie mit `botrules lint --origin URL` an.
    .empty = diese Zeile nennt keine Sitemap
    .empty-remedy = Ergänzen Sie die vollständige URL der Sitemap, oder entfernen Sie die Zeile.
    .not-absolute = Crawler überspringen diese Sitemap: Ihre URL muss absolut sein, mit Protokoll und Host
    .fix-absolute = URL vervollständigen

retired-crawler = Eine Gruppe gilt einem Namen, den kein Crawler mehr verwendet.
    .explanation = Eine solche Gruppe schadet nicht, erfüllt aber womöglich ihren Zweck nicht mehr. Anthropic verwendet `anthropic-ai` und `Claude-Web` nicht mehr. Berichten von 2024 zufolge beachtet ClaudeBot Gruppen mit diesen Namen, bestätigt ist das aber nicht. Eine Gruppe für `Googlebot-Mobile` gilt für niemanden: Googles Smartphone-Crawler liest die Gruppe für Googlebot. Cohere betreibt nach eigener Aussage keinen Crawler.
    .remedy = Der Name schadet nicht. Sie können ihn entfernen, samt seinen Regeln, sofern sie für keinen anderen Namen gelten.
    .google = `{ $value }` wird nicht mehr verwendet; Googles Smartphone-Crawler liest die Gruppe für Googlebot
    .disowned = { $operator } betreibt nach eigener Aussage keinen Crawler namens `{ $value }`, die Zeile ist also wirkungslos
    .successor-named = `{ $value }` wird nicht mehr verwendet; der Nachfolger { $successor } hat eine eigene Gruppe und folgt dieser
    .successor-unnamed = `{ $value }` wird nicht mehr verwendet, und ob der Nachfolger { $successor } diese Gruppe beachtet, ist nicht bestätigt
    .successor-unnamed-remedy = Ergänzen Sie direkt unter dieser Zeile `User-agent: { $successor }`.

rule-without-group = Über einer Regel fehlt die `User-agent`-Zeile.
    .explanation = Regeln vor der ersten `User-agent`-Zeile ignorieren Crawler. Die Zeile fehlt entweder oder ist vertippt, etwa als `User: *`.
    .remedy = Um alle Crawler anzusprechen, schreiben Sie `User-agent: *` über die Regeln.
    .ignored = Crawler ignorieren diese Regel, weil darüber keine `User-agent`-Zeile steht
    .fix-add-agent = `User-agent: *` darüber einfügen

sensitive-path = Die Datei verrät einen Pfad, der vertraulich aussieht.
    .explanation = Die robots.txt ist öffentlich und schützt nichts. Sie zeigt jedem, wo sich ein Blick lohnt, und auch eine gesperrte URL kann in den Suchergebnissen auftauchen. Übliche Pfade wie /wp-admin/ oder /user/password werden nicht gemeldet.
    .remedy = Ist der Inhalt vertraulich, schützen Sie ihn mit einem Login oder nehmen Sie ihn vom Server, und entfernen Sie danach die Regel.
    .advertised = die robots.txt ist öffentlich und schützt nichts; hier erfährt jeder von { $paths }

site-closed = Die Website ist für Suchmaschinen gesperrt.
    .explanation = Das `Disallow: /` einer Staging-Umgebung gerät beim Livegang oft mit auf die Website. Das ist ein Hinweis, es sei denn, die Website ist als öffentlich angegeben: Dann ist es ein Fehler, ebenso wie eine gesperrte Startseite.
    .remedy = Soll die Website in den Suchergebnissen erscheinen, ersetzen Sie diese Regel durch ein leeres `Disallow:`.
    .command-line = Mit `botrules lint --intent public` geben Sie eine Website als öffentlich an.
    .whole-site = die ganze Website ist für den Googlebot gesperrt
    .whole-site-remedy = Soll die Website in den Suchergebnissen erscheinen, entfernen Sie jede Regel, die sie komplett sperrt. Bleibt eine Gruppe dabei ohne Regeln, setzen Sie dort ein leeres `Disallow:` ein.
    .home-page = die Website soll öffentlich sein, ihre Startseite ist aber für den Googlebot gesperrt

site-open = Die Website ist für Crawler freigegeben, obwohl sie nicht öffentlich sein soll.
    .explanation = Staging-Umgebungen bleiben oft versehentlich offen. Geprüft wird das nur, wenn die Website als privat angegeben ist. Wirklich schützt nur ein Passwort; die robots.txt ist lediglich eine Bitte an Crawler.
    .remedy = Schützen Sie die Website mit einem Passwort. Bis dahin sollte die Datei nur aus `User-agent: *` und `Disallow: /` bestehen.
    .command-line = Mit `botrules lint --intent private` geben Sie eine Website als privat an.
    .open = die Website soll nicht öffentlich sein, aber `{ $agent }` darf { $witness } abrufen
    .undecided = die Website soll nicht öffentlich sein, doch dass sie für `{ $agent }` gesperrt ist, ließ sich nicht beweisen

sitemap-closed = Eine Regel sperrt eine Sitemap, die in der Datei genannt ist.
    .explanation = Die robots.txt gilt auch für Sitemaps, Suchmaschinen lesen diese also nie. Für eine Sitemap auf einem anderen Host zählt dessen robots.txt. Ist die Adresse der Website nicht bekannt, bleibt es deshalb bei einem Hinweis.
    .remedy = Geben Sie die Sitemap mit einer `Allow`-Regel frei, die länger ist als die sperrende Regel, oder verschieben Sie sie an einen freigegebenen Pfad.
    .on-own-host = { $agent } darf diese Sitemap nicht abrufen: `{ $rule }` (Zeile { $line }) sperrt sie
    .on-own-host-remedy = Solange die Sitemap gesperrt ist, können Suchmaschinen sie nicht lesen. { $advice }
    .if-own-host = falls dies die robots.txt von { $host } ist, darf { $agent } diese Sitemap nicht abrufen: `{ $rule }` (Zeile { $line }) sperrt sie
    .if-own-host-remedy = Liegt die Sitemap auf einem anderen Host, müssen Sie hier nichts ändern. { $advice }
    .advice = Mit `{ $allow }` unter Zeile { $line } geben Sie diese Sitemap für { $agent } frei.

sitemap-not-public = Eine `Sitemap`-Zeile nennt einen Host, den Crawler nicht erreichen.
    .explanation = Ein Build oder Proxy hat eine Adresse wie `localhost:3000` oder `10.0.0.5` in der Zeile hinterlassen. Läuft die Website selbst unter einer solchen Adresse, wird das nicht geprüft. Ist die Adresse der Website bekannt, wird eine Korrektur angeboten.
    .remedy = Tragen Sie die öffentliche Adresse der Website ein. Erzeugt ein CMS oder Build die Datei, ändern Sie die Adresse dort.
    .private-host = kein Crawler kann diese Sitemap abrufen, weil { $host } nicht öffentlich erreichbar ist
    .fix-own-address = Adresse der Website einsetzen

unknown-line = Crawler überspringen eine Zeile.
    .explanation = Die Zeile enthält keine Anweisung oder eine, die kein bekannter Crawler auswertet. Das schadet nicht, es sei denn, sie sollte etwas bewirken.
    .remedy = Soll die Zeile etwas bewirken, schreiben Sie sie als Anweisung wie `Disallow:` oder `Sitemap:`. Ist sie ein Kommentar, setzen Sie `#` davor.
    .command-line = Mit `botrules lint --known-key KEY` lassen Sie eine neuere Anweisung zu.
    .no-colon = Crawler überspringen diese Zeile, weil der Doppelpunkt fehlt
    .no-colon-remedy = Setzen Sie hinter die Anweisung einen Doppelpunkt, und schreiben Sie nur einen Wert in die Zeile.
    .no-directive = Crawler überspringen diese Zeile, weil sie weder Anweisung noch Kommentar ist
    .unknown-key = kein bekannter Crawler wertet `{ $key }` aus

unsupported-directive = Einige oder alle Crawler ignorieren eine Anweisung.
    .explanation =
        `Noindex` und `Nofollow` sind in der robots.txt wirkungslos. Soll eine Seite nicht in den Index, lassen Sie sie freigegeben und setzen `<meta name=robots content=noindex>` oder den Header `X-Robots-Tag: noindex`.

        `Crawl-delay` wird in Sekunden angegeben. Google ignoriert es, ebenso Amazon und Berichten zufolge Yandex und Apple. `Host` hat nur Yandex je ausgewertet, dem Vernehmen nach bis 2018.
    .remedy = Verlassen Sie sich nicht auf diese Zeile. Steuern Sie die Indexierung per Robots-Meta-Tag, den bevorzugten Host per Weiterleitung und die Zahl der Anfragen im Server.
    .host = kein großer Crawler wertet `Host` noch aus
    .host-remedy = Leiten Sie Ihre übrigen Hostnamen per 301 auf den bevorzugten weiter. Die Zeile kann dann entfallen.
    .noindex = Crawler ignorieren `Noindex` in der robots.txt, es hält also keine Seite aus dem Index heraus
    .noindex-remedy = Geben Sie diesen Seiten ein Robots-Meta-Tag mit `noindex` oder den Header `X-Robots-Tag: noindex`, und lassen Sie sie freigegeben, damit Crawler das sehen. Entfernen Sie danach die Zeile.
    .nofollow = Crawler ignorieren `Nofollow` in der robots.txt
    .nofollow-remedy = Versehen Sie die Links mit `rel=nofollow` oder die Seiten mit einem Robots-Meta-Tag mit `nofollow`. Entfernen Sie danach die Zeile.
    .delay-invalid = `{ $value }` ist keine Sekundenzahl, Crawler ignorieren dieses Crawl-delay deshalb
    .delay-invalid-remedy = Schreiben Sie nur die Zahl der Sekunden, ohne Einheit oder Klammern.
    .delay-for-google = dieses `Crawl-delay` richtet sich an Google, wird dort aber ignoriert
    .delay-for-google-remedy = Überlastet Google Ihren Server, antworten Sie vorübergehend mit Statuscode 429 oder 503. Dann crawlt Google langsamer.
    .delay-long = `Crawl-delay` zählt in Sekunden, ein Crawler darf also { $pages ->
        [0] weniger als eine Seite
        [one] nur eine Seite
       *[other] nur { $pages } Seiten
    } pro Tag abrufen; Google ignoriert es
    .delay-long-remedy = Ist das für Ihre Website zu wenig, senken Sie den Wert auf wenige Sekunden.
    .delay = Google ignoriert `Crawl-delay`; Bing und einige andere halten sich daran
    .delay-remedy = Sie müssen nichts ändern, es sei denn, Sie wollten Google bremsen. Dazu antworten Sie vorübergehend mit Statuscode 429 oder 503.

url-as-pattern = Ein Muster ist eine vollständige URL.
    .explanation = Ein Muster wird mit dem Pfad verglichen, und der beginnt mit `/`. `https://example.com/a` greift deshalb nie, `/a` dagegen schon. Eine Korrektur wird angeboten, wenn der Host der eigene oder der der Sitemap ist.
    .remedy = Lassen Sie nur den Pfad stehen, ab dem `/` hinter dem Hostnamen. Liegt die URL auf einem anderen Host, gehört die Regel in dessen robots.txt.
    .command-line = Die Adresse der Website geben Sie mit `botrules lint --origin URL` an.
    .matches-nothing = diese Regel greift nie: Ein Muster ist ein Pfad, keine URL
    .fix-path = nur den Pfad behalten

utf-16 = Die Datei ist als UTF-16 gespeichert oder mit gzip komprimiert.
    .explanation = Crawler lesen die robots.txt als UTF-8. In UTF-16, unter Windows „Unicode“ genannt, folgt auf jeden Buchstaben ein Nullbyte. Crawler erkennen dann keine Anweisung und dürfen alles abrufen. Dasselbe gilt für eine gzip-Datei.
    .remedy = Speichern Sie die Datei unkomprimiert als Text in UTF-8.
    .saved-as-utf-16 = die Datei ist als UTF-16 gespeichert, Crawler erkennen deshalb keine Regel und dürfen alles abrufen
    .gzipped = die Datei ist mit gzip komprimiert, Crawler erkennen deshalb keine Regel und dürfen alles abrufen
    .fix-convert = in UTF-8 umwandeln

wrong-file-name = Die Datei heißt nicht genau robots.txt.
    .explanation = Crawler rufen genau `/robots.txt` ab, kleingeschrieben und im Stammverzeichnis der Website. Auf den meisten Servern ist `Robots.TXT`, `robot.txt` oder `robots.txt.txt` eine andere Datei, und sie erhalten einen 404. Erkennbar andere Namen wie `entwurf.txt` werden nicht gemeldet.
    .remedy = Benennen Sie die Datei in `robots.txt` um, kleingeschrieben.
    .near-miss = Crawler rufen `robots.txt` ab und finden `{ $name }` womöglich nicht
