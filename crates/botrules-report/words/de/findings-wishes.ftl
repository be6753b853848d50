invalid-value = Ein Wert lässt sich nicht in eine robots.txt schreiben.
    .remedy = Korrigieren Sie den Wert. Bis dahin wird keine Datei erstellt.
    .explanation = Harmlose Versehen wie ein fehlender Schrägstrich werden automatisch korrigiert. Abgelehnt wird ein Wert, wenn er mehrdeutig ist oder andere Zeilen der Datei verändern würde.
    .line-break = `{ $typed }` enthält einen Zeilenumbruch; geben Sie jeden Wert einzeln an
    .invisible = `{ $typed }` enthält einen Tabulator oder ein unsichtbares Zeichen
    .invisible-remedy = Tippen Sie den Wert neu ein, statt ihn einzufügen.
    .hash = `{ $typed }` enthält ein `#`, mit dem in der robots.txt ein Kommentar beginnt
    .hash-remedy = Entfernen Sie das `#` und alles dahinter: Diesen Teil einer URL senden Crawler nie. Gehört das `#` zu einem Dateinamen, schreiben Sie `%23`.
    .too-long = `{ $typed }` ist länger als 16.000 Bytes
    .whole-line = `{ $typed }` ist eine ganze Zeile der robots.txt; geben Sie nur den Pfad an
    .no-path = `{ $typed }` ist weder ein Pfad noch eine URL
    .sitemap-relative = `{ $typed }` ist keine absolute URL; eine Sitemap braucht eine, etwa `https://example.com/sitemap.xml`
    .sitemap-scheme = `{ $typed }` beginnt nicht mit `https://`
    .sitemap-password = die URL der Sitemap enthält Zugangsdaten, und die robots.txt kann jeder lesen
    .several-urls = `{ $typed }` enthält mehrere URLs; geben Sie jede einzeln an
    .delay-negative = die Wartezeit `{ $typed }` ist negativ
    .delay-too-long = die Wartezeit wird in Sekunden angegeben, und `{ $typed }` ist mehr als ein Tag
    .delay-no-number = die Wartezeit `{ $typed }` ist keine Angabe in Sekunden
    .content-usage = `{ $typed }` ist kein gültiger Wert für Content-Usage; gültig wäre etwa `train-ai=n, search=y`
    .content-signal = `{ $typed }` ist kein gültiger Wert für Content-Signal; gültig wäre etwa `search=yes, ai-train=no`
    .agent = `{ $typed }` ist nicht der Name eines einzelnen Crawlers wie GPTBot

conflict = Zwei Vorgaben widersprechen sich.
    .remedy = Entfernen Sie eine der beiden Vorgaben. Bis dahin wird keine Datei erstellt.
    .agent = die Vorgaben für { $agent } widersprechen sich
    .label = `{ $label }` ist zweimal angegeben
    .preset = diese Vorlage sperrt die Website, laut Grundeinstellung soll sie aber freigegeben sein

cannot-merge = Die Vorgaben lassen sich nicht in diese Datei einarbeiten.
    .remedy = Prüfen Sie die Datei und beheben Sie zuerst ihre Fehler, oder erstellen Sie eine neue Datei.
    .explanation = Jede neue Datei wird für alle bekannten Crawler gegen die Vorgaben geprüft. Besteht sie diese Prüfung nicht, wird nichts geschrieben.
    .command-line = Die Fehler der Datei zeigt `botrules lint robots.txt`.
    .not-text = die Datei ist keine robots.txt aus reinem Text in UTF-8
    .not-text-remedy = Prüfen Sie, ob es die richtige Datei ist, und speichern Sie sie als reinen Text in UTF-8.
    .html = die Datei ist eine HTML-Seite, keine robots.txt
    .html-remedy = Verwenden Sie die echte robots.txt der Website. Gibt es keine, erstellen Sie eine neue Datei.
    .too-many-rules = die Datei ist zu komplex: Die Regeln aller Crawler ergeben zusammen mehr als fünf Millionen Zeilen
    .too-many-rules-remedy = Nennen Sie weniger Crawler, oder ersetzen Sie Listen einzelner URLs durch Verzeichnisse oder Wildcards.
    .name-confused = { $agent } bekäme die falschen Regeln, weil er den Namen eines anderen Crawlers für seinen eigenen hält
    .name-confused-remedy = Prüfen Sie die Namen der Crawler in den Vorgaben und in der Datei. Google liest einen Namen nur bis zum ersten Leerzeichen oder zur ersten Ziffer.
    .several-delays = für { $agent } gibt es mehrere Crawl-delay-Zeilen, und es würde die falsche gelten
    .several-delays-remedy = Lassen Sie für diesen Crawler nur eine Crawl-delay-Zeile stehen.
    .unmet = die Vorgaben für { $agent } ließen sich in dieser Datei nicht umsetzen

honeypot-open = Ein Honeypot wäre nicht für alle Crawler gesperrt.
    .remedy = Entfernen Sie die Regel, die ihn freigibt, oder wählen Sie einen anderen Pfad für den Honeypot.
    .explanation = Ein Honeypot ist ein Pfad, den kein Crawler abrufen darf. Wer ihn trotzdem abruft, hat die robots.txt missachtet. Gibt eine Regel auch nur eine URL darin frei, gehen auch regeltreue Crawler in die Falle.
    .whole-site = die ganze Website kann kein Honeypot sein
    .whole-site-remedy = Wählen Sie einen Pfad, den die Website nicht nutzt, etwa `/falle/`.
    .opened = in den Honeypot `{ $path }` gerieten auch regeltreue Crawler, weil `{ $rule }` die URL { $witness } freigibt
    .undecided = die Datei ist zu komplex für einen Beweis, dass der Honeypot `{ $path }` gesperrt ist
    .undecided-remedy = Verwenden Sie weniger Wildcards in den freigegebenen Pfaden, oder wählen Sie einen anderen Pfad für den Honeypot.

corrected = Ein Wert wurde vor dem Schreiben korrigiert.
    .remedy = Prüfen Sie, ob der korrigierte Wert Ihrer Absicht entspricht.
    .whole-site = aus `{ $typed }` wird `/`, also die ganze Website
    .several-paths = `{ $typed }` gilt als ein einziger Pfad, `{ $value }`; geben Sie jeden Pfad einzeln an
    .accents = in `{ $typed }` sind Umlautpunkte oder Akzente als eigene Zeichen gespeichert; geschrieben wird `{ $value }`, wie in URLs üblich
    .accents-remedy = Enthalten Ihre URLs wirklich getrennte Akzente, kopieren Sie den Pfad prozentkodiert aus der Adresszeile des Browsers.
    .backslash = aus `{ $typed }` wird `{ $value }`, aber in URLs trennt `/` die Verzeichnisse, nicht `\`
    .perhaps-host = `{ $typed }` gilt als der Pfad `{ $value }`; für die ganze Website schreiben Sie `/`
    .quotes = aus `{ $typed }` wird `{ $value }`, ohne die Anführungszeichen
    .url = aus `{ $typed }` wird `{ $value }`, denn in einer Regel steht ein Pfad, keine URL
    .slash = aus `{ $typed }` wird `{ $value }`, denn ein Pfad beginnt mit `/`
    .encoded = aus `{ $typed }` wird `{ $value }`, denn so rufen Crawler die URL ab
    .delay = aus der Wartezeit `{ $typed }` wird `{ $value }` (in Sekunden)
    .agent = aus `{ $typed }` wird `{ $value }`, denn so heißt der Crawler in der robots.txt

duplicate = Ein Wert ist doppelt angegeben.
    .remedy = Sie müssen nichts tun: Der Wert steht nur einmal in der Datei.
    .value = `{ $typed }` ist doppelt angegeben und wird nur einmal übernommen

blank = Ein Wert ist leer.
    .remedy = Sie müssen nichts tun, sofern dort kein Wert stehen sollte.
    .left-out = ein leerer Wert wird übersprungen

preset-yields = Eine Regel der Vorlage entfällt, weil sie freigeben würde, was die bisherige Datei sperrt.
    .remedy = Soll ein solcher Pfad doch freigegeben werden, tragen Sie ihn selbst bei den freigegebenen Pfaden ein.
    .left-out = die { $paths ->
        [one] Regel der Vorlage für `{ $paths }` entfällt
       *[other] Regeln der Vorlage für `{ $paths }` entfallen
    }, weil sie bisher Gesperrtes freigeben { $paths ->
        [one] würde
       *[other] würden
    }

overlap = Ein freigegebener und ein gesperrter Pfad passen auf dieselbe URL; der längere gewinnt.
    .remedy = Ist das Ergebnis für diese URL nicht gewollt, entfernen Sie die Regel, die gewinnt, oder ergänzen Sie eine längere Regel für solche URLs.
    .explanation = Von allen Regeln, die auf eine URL passen, gilt die mit dem längsten Pfad. Sind ein `Allow` und ein `Disallow` gleich lang, gewinnt das `Allow`. Die Reihenfolge der Zeilen spielt keine Rolle.
    .allow-loses = `{ $path }` ist freigegeben, { $witness } aber gesperrt: `{ $rule }` ist länger und gewinnt
    .allow-loses-for = `{ $path }` ist freigegeben, { $witness } aber für { $agent } gesperrt: `{ $rule }` ist länger und gewinnt
    .disallow-loses = `{ $path }` ist gesperrt, { $witness } aber freigegeben: `{ $rule }` ist mindestens so lang und gewinnt
    .disallow-loses-for = `{ $path }` ist gesperrt, { $witness } aber für { $agent } freigegeben: `{ $rule }` gewinnt

first-parameter-only = Ein Muster erfasst einen URL-Parameter nur, wenn er an erster Stelle steht.
    .remedy = Sperren Sie zusätzlich dasselbe Muster mit `?*&` anstelle des `?`.
    .explanation = In einer URL steht nur der erste Parameter hinter einem `?`, jeder weitere hinter einem `&`. `/*?sort=` sperrt daher `/schuhe?sort=preis`, nicht aber `/schuhe?farbe=rot&sort=preis`. Dafür braucht es `/*?*&sort=`.
    .misses = `{ $path }` erfasst `{ $missed }` nicht, weil der Parameter dort nicht vorn steht; sperren Sie zusätzlich `{ $also }`
    .misses-remedy = Ergänzen Sie `{ $also }` bei den gesperrten Pfaden.

unconfirmed-token = Der Name eines Crawlers ist nur aus Drittquellen bekannt.
    .remedy = Sie müssen nichts tun: Der Eintrag schadet nicht. Ob sich der Crawler daran hält, zeigt das Logfile Ihres Servers.
    .command-line = `botrules logs` gleicht ein Logfile mit der robots.txt ab.
    .named = { $agents ->
        [one] der Name { $agents } ist
       *[other] die Namen { $agents } sind
    } nur aus Drittquellen bekannt; ob sich { $agents ->
        [one] dieser Crawler an die Regeln hält
       *[other] diese Crawler an die Regeln halten
    }, ist unbestätigt

unknown-crawler = Ein Name gehört zu keinem bekannten Crawler.
    .remedy = Vergleichen Sie die Schreibweise mit der Dokumentation des Betreibers.
    .explanation = Ein Crawler befolgt eine Gruppe nur, wenn sie genau seinen Namen nennt; Groß- und Kleinschreibung ist egal. Ein Tippfehler oder der Name des Betreibers bleibt wirkungslos.
    .command-line = Die bekannten Namen listet `botrules crawlers` auf.
    .spelling = { $agents } { $agents ->
        [one] steht
       *[other] stehen
    } nicht in der Liste der bekannten Crawler; prüfen Sie die Schreibweise
    .operator = eine Sperre für den Namen des Betreibers gilt nicht für { $agents }
    .operator-remedy = Sperren Sie { $agents } zusätzlich namentlich.

follows-group = Ein Crawler folgt der Gruppe des Haupt-Crawlers seines Betreibers.
    .remedy = Soll für einen solchen Crawler etwas anderes gelten, machen Sie für ihn eine eigene Vorgabe.
    .explanation = Manche Crawler befolgen die Gruppe eines verwandten Crawlers, wenn sie keine eigene haben. Googlebot-Image richtet sich dann zum Beispiel nach der Gruppe für Googlebot.
    .inherits = die Vorgaben für den Haupt-Crawler des Betreibers gelten auch für { $agents }

open-to-some = Eine grundsätzlich gesperrte Website ist für einzelne Crawler freigegeben.
    .remedy = Soll die Website für alle gesperrt sein, entfernen Sie die Vorgaben, die Crawler zulassen.
    .allowed = die Website ist grundsätzlich gesperrt, für { $agents } aber bis auf die gesperrten Pfade freigegeben

closed-by-paths = Ein Crawler ist zugelassen, wird aber weiter von gesperrten Pfaden ausgeschlossen.
    .remedy = Entfernen Sie `/` aus den gesperrten Pfaden, und sperren Sie die Website stattdessen über die Grundeinstellung.
    .explanation = Gesperrte Pfade gelten für jeden Crawler, auch für einen namentlich zugelassenen. Die Grundeinstellung gilt dagegen nur für Crawler ohne eigene Vorgabe.
    .command-line = Verwenden Sie `--default block` anstelle von `--disallow /`.
    .whole-site = die gesperrten Pfade umfassen die ganze Website, daher bleibt sie auch für { $agents } gesperrt; sperren Sie sie stattdessen über die Grundeinstellung
    .own-rules = ein Teil der Website bleibt für { $agents } gesperrt, und zwar durch Regeln, die in der Gruppe für `*` nicht stehen
    .own-rules-remedy = Soll auch dieser Teil freigegeben sein, entfernen Sie seine `Disallow`-Zeilen aus den Gruppen, die für { $agents } gelten.

draft = Eine Zeile folgt einem Entwurf oder einer Konvention, nicht dem Standard.
    .remedy = Verlassen Sie sich nicht allein darauf. Sollen KI-Crawler draußen bleiben, sperren Sie sie zusätzlich.
    .explanation = Eine solche Zeile erklärt, wofür Ihre Inhalte verwendet werden dürfen. Sie verbietet keinen Abruf, und Crawler, die sie nicht kennen, überspringen sie.
    .content-signal = Content-Signal ist eine Konvention von Cloudflare, kein Standard, und sperrt nichts
    .content-usage = Content-Usage ist ein Entwurf der IETF, kann sich noch ändern und sperrt nichts
    .training-group = die Gruppe `__usage_ai-training` ist ein Entwurf; sie erklärt nur, ob KI-Training erwünscht ist, und sperrt nichts

unnamed-trainers = Das Training wird nur den Crawlern verweigert, die in der Datei stehen.
    .remedy = Um es jedem Crawler zu verweigern, der den Entwurf übernimmt, sperren Sie auch die Trainingsgruppe.
    .explanation = Ein neuer Trainings-Crawler hat in Ihrer Datei erst dann eine Gruppe, wenn Sie eine hinzufügen. Ein Entwurf der IETF schlägt einen Namen für alle vor, `__usage_ai-training`. Mehrere große Betreiber sollen planen, ihn zu beachten, doch das ist unbestätigt; daher wird die Gruppe nur auf Wunsch geschrieben. Sie schadet nicht: Andere Crawler überspringen sie.
    .command-line = Ergänzen Sie `--training-group block`.
    .offer = gesperrt sind nur die heute bekannten Trainings-Crawler; die Entwurfsgruppe `__usage_ai-training` kann das Training allen verweigern, die sie übernehmen

not-access-control = Eine robots.txt schützt keine Staging-Website.
    .remedy = Schützen Sie die Website mit einem Passwort.
    .explanation = Die robots.txt ist nur eine Bitte an Crawler. Menschen und Crawler, die sie ignorieren, können weiter jede Seite öffnen. Außerdem kann eine gesperrte URL ohne Inhalt in den Suchergebnissen erscheinen, wenn eine andere Seite auf sie verlinkt.
    .staging = die robots.txt ist kein Zugriffsschutz, und auch gesperrte URLs können in Suchergebnissen erscheinen; schützen Sie eine Staging-Website mit einem Passwort

not-deindexing = Eine Sperre entfernt eine Website nicht aus dem Suchindex.
    .remedy = Sollen die Seiten aus dem Index verschwinden, lassen Sie die Website freigegeben und antworten Sie mit 404 oder 410, bis sie entfernt sind. Sperren Sie erst danach. Für /robots.txt muss der Server weiter mit 200 antworten.
    .explanation = Eine Suchmaschine entfernt eine Seite, wenn sie beim Abruf erfährt, dass es die Seite nicht mehr gibt. Eine gesperrte Seite ruft sie nicht ab, daher kann die URL im Index bleiben.
    .command-line = Ob ein Host dafür richtig eingerichtet ist, prüft `botrules retire --goal deindex`.
    .retired = diese Datei beendet die Anfragen der Crawler; sie erfahren so aber nicht, dass es die Seiten nicht mehr gibt, und die URLs können im Index bleiben
