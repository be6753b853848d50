trap-facets =
    .title = Kombinationen aus vielen Filtern
    .reason = Diese URLs kombinieren vier oder mehr Filter. Ihre Zahl ist endlos, und jede zeigt Artikel, die auch in kürzeren Listen stehen.
    .caution = Stehen solche Seiten im Index, setzen Sie zuerst `noindex`, und ergänzen Sie die Regel erst, wenn sie verschwunden sind. Denn `noindex` und Canonical einer gesperrten Seite werden nicht gelesen.

trap-sorting =
    .title = Sortierungen
    .reason = Diese URLs zeigen eine Liste in anderer Reihenfolge, und die Liste gibt es auch ohne den Parameter.
    .caution = Verlinken andere Websites auf sortierte Listen, ist ein Canonical auf die einfache Liste die bessere Lösung. Es erhält den Wert dieser Links, spart aber weniger Anfragen.

trap-layout =
    .title = Ansichten und Seitengrößen
    .reason = Diese URLs zeigen dieselben Einträge als Raster oder Liste oder in anderer Anzahl pro Seite.
    .caution = Ein Cookie oder ein Skript, das die Ansicht umschaltet, braucht gar keine URL. Stehen solche Seiten im Index, ist ein Canonical auf die einfache Seite die bessere Lösung.

trap-switch =
    .title = Theme-Umschalter und Druckansichten
    .reason = Diese URLs zeigen eine Seite noch einmal in einem anderen Theme oder für den Druck.
    .caution = Ist das die mobile Version der Website, muss Google sie abrufen können. Verwenden Sie dann ein Canonical statt dieser Regel.

trap-action =
    .title = Links zum Teilen, Antworten, Anmelden und für den Warenkorb
    .reason = Diese Links lösen eine Aktion aus und haben keinen eigenen Inhalt.
    .caution = Dauerhaft hilft eine Schaltfläche in einem Formular, denn ihr folgt kein Crawler. Stehen solche URLs im Index, entfernen Sie sie zuerst per Weiterleitung oder `noindex`.

trap-search =
    .title = Interne Suche
    .reason = Das sind Ergebnisseiten der eigenen Suche. Jedes Wort erzeugt eine neue.
    .caution = Stehen Ergebnisseiten im Index, setzen Sie zuerst `noindex`, und ergänzen Sie die Regel erst, wenn sie verschwunden sind. Denn das `noindex` einer gesperrten Seite wird nicht gelesen.

trap-session =
    .title = Session-IDs
    .reason = Jede Session gibt denselben Seiten neue URLs.
    .caution = Besser ist es, Sessions in Cookies zu führen und diese URLs mit 301 auf die einfachen weiterzuleiten. Crawler senden keine Cookies. Prüfen Sie daher vor der Sperre, ob sie auch Links ohne die ID erhalten.

trap-calendar =
    .title = Endloser Kalender
    .reason = Dieser Kalender hat Seiten für weit entfernte Jahre, und jede verlinkt auf die nächste.
    .caution = Diese Zeilen nennen Jahreszahlen. Erneuern Sie sie jährlich, sonst sperren sie irgendwann das laufende Jahr. Dauerhaft hilft es, ferne Monate mit 404 zu beantworten und nicht zu verlinken.

trap-history =
    .title = Versionsgeschichten und Bearbeitungsformulare
    .reason = Diese URLs zeigen alte Versionen, Vergleiche, Bearbeitungsformulare oder andere Werkzeuge zu einer Seite, nicht die Seite selbst.
    .caution = Wikis setzen auf diesen Seiten meist `noindex`, das nach der Sperre nicht mehr gelesen wird. Stehen einige im Index, warten Sie, bis sie verschwunden sind.

trap-loop =
    .title = Fehlerhafte relative Links
    .reason = Ein Link ohne führenden Schrägstrich hängt bei jedem Schritt dasselbe Verzeichnis erneut an.
    .caution = Die Regel stoppt nur die Schleife. Korrigieren Sie den Link, und beantworten Sie diese URLs mit 404 oder einer Weiterleitung.

suggest-verdict =
    .too-short = Mit { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } von Crawlern ist dieses Logfile zu kurz für ein Urteil.
    .not-judged = Es wurde weder nach Fallen gesucht noch eine Regel vorgeschlagen.
    .waste = { $wasted } von { $requests } Anfragen der Crawler ({ $percent } %) gingen in Fallen.
    .no-safe-rule = Es wird keine Regel vorgeschlagen, weil sich keine fand, die zugleich sicher und nützlich ist.
    .rules = { $lines } { $lines ->
        [one] neue Zeile sperrt
       *[other] neue Zeilen sperren
    } { $closed } Anfragen. Das spart höchstens { $saved } { $saved ->
        [one] Anfrage
       *[other] Anfragen
    } und { $size }; dabei zählen nur Crawler, die die robots.txt befolgen.
    .no-rule-needed = Daher wird keine Regel vorgeschlagen.
    .no-waste = In den { $requests } Anfragen der Crawler nach erlaubten URLs zeigt sich keine bekannte Falle.
    .few-judged = Nur { $judged } von { $requests } Anfragen der Crawler könnten eine Falle zeigen, zu wenige für ein Urteil. Die übrigen galten URLs, die Ihre Datei sperrt, oder kamen von Linkvorschauen und Ähnlichem.
    .unsure = Einige URLs sehen wie eine Falle aus, sind aber womöglich der einzige Weg zu ihren Seiten.

suggest-rule =
    .keeps-url = Lässt diese eine URL erlaubt, weil sie gelistet ist, Besucher aus der Suche hat oder eine gewöhnliche Seite ist.
    .keeps-years = Lässt ein Jahr erlaubt, das nahe liegt oder Inhalte hat.
    .caution = Achtung:
    .code = `{ $rule }`
    .problem = { $kind }: { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    }.
    .effect = Sperrt { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } für { $urls } { $urls ->
        [one] URL
       *[other] URLs
    }. Spart höchstens { $saved } { $saved ->
        [one] Anfrage
       *[other] Anfragen
    } und { $size }.
    .action = { $reason } Ergänzen Sie { $lines } in der robots.txt. { $caution }

suggest-open =
    .title = { $kind }: { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    }
    .kept = Eine Regel würde auch { $url } sperren, { $why }. Verwenden Sie hier ein Canonical oder `noindex`.
    .answered = Die meisten davon werden mit 301, 404 oder 410 beantwortet. Das müssen Crawler sehen, um die URLs zu verwerfen.
    .tracking = Tracking-Parameter
    .tracking-why = Verwenden Sie ein Canonical, das den Wert der Links auf diese URLs erhält. Mit einer Regel ginge er verloren.
    .three-facets = Kombinationen aus drei Filtern
    .three-facets-why = Einige davon können Einstiegsseiten sein, daher liegt die Entscheidung bei Ihnen.
    .not-served = URLs ohne Seite
    .not-served-why = Sie lieferten nur Fehler oder vorübergehende Weiterleitungen. Crawler verwerfen eine URL schneller, wenn sie ihren 404 sehen, als wenn sie gesperrt ist.
    .no-rule = Keine kurze Regel sperrt genug davon: Sie sind zu verstreut, oder ein `Allow` Ihrer Datei hat Vorrang.
    .no-line-left = Eine Regel dafür passt nicht mehr in die Grenze von { $limit } Zeilen. Übernehmen Sie die anderen, und starten Sie den Befehl mit der neuen Datei erneut.
    .only-way = URLs mit dem Parameter einer Falle, die womöglich der einzige Weg zu ihren Seiten sind
    .only-way-why = Das Logfile zeigt diese Seiten kaum je ohne Sortierung, Seitengröße, Session-ID oder Suchbegriff. Verlinken Sie sie ohne diesen Parameter, dann lässt er sich sperren.

suggest-kept =
    .listed = die auf Ihrer Liste steht
    .arrivals = die Besucher aus der Suche hat
    .resource = die für die Darstellung von Seiten nötig ist
    .pagination = eine Folgeseite einer Liste
    .page = offenbar eine gewöhnliche Seite
    .only-way = die das Logfile kaum ohne diesen Parameter zeigt

suggest-proof =
    .groups = Die Zeilen kommen in die { $groups ->
        [one] Gruppe
       *[other] Gruppen
    } für { $groups }. Keine Zeile Ihrer Datei wird geändert.
    .opens-nothing = Es ist bewiesen, dass der Entwurf keinem Crawler eine URL freigibt.
    .arrivals = Er sperrt keine URL mit Besuchern aus der Suche; das Logfile enthält { $count }.
    .listed = Er sperrt keine gelistete URL; Ihre Listen enthalten { $count }.
    .pages = Er sperrt keine URL im Logfile, die wie eine gewöhnliche Seite, ein Bild, ein Stylesheet oder ein Skript aussieht. Folgeseiten einer Liste sperrt er nur mit dem Merkmal einer Falle.

suggest-unseen =
    .already-closed = { $count } { $count ->
        [one] Anfrage galt
       *[other] Anfragen galten
    } URLs, die Ihre Datei schon sperrt; dafür braucht es keine neue Regel.
    .other-urls = { $has_list ->
        [yes] URLs, die weder im Logfile noch in Ihren Listen stehen, wurden nicht geprüft.
       *[other] URLs, die nicht im Logfile stehen, wurden nicht geprüft. Geben Sie Ihre Sitemap mit --sitemap an und weitere URLs, die erlaubt bleiben müssen, mit --keep.
    }
    .indexed = Ein Logfile zeigt nicht, welche URLs im Index stehen, und eine Regel entfernt dort keine.
    .upper-bound = Die Einsparung ist eine Obergrenze: Ein Crawler kann stattdessen andere URLs abrufen.
    .other-traps = Fallen werden an Namen und Formen erkannt, eine unübliche kann also fehlen. `botrules logs` zeigt, wohin alle Anfragen gehen.

suggest-section =
    .title = Crawler-Fallen und ihre Behebung
    .chart = Anfragen der Crawler, die die neuen Regeln sperren
    .other-requests = Alle übrigen Anfragen
    .proof = Was geprüft wurde
    .left-open = Bleibt erlaubt
    .draft = Der Entwurf
    .rules = Vorgeschlagene Regeln und was jede höchstens spart

suggest-column =
    .rule = Regel
    .reason = Grund

suggest-usage =
    .saved = { $name } mit { $lines } { $lines ->
        [one] neuen Regel
       *[other] neuen Regeln
    } gespeichert
    .apply = --write ergänzt diese Zeilen in Ihrer Datei, --output FILE speichert den Entwurf als andere Datei
    .refused = { $name } verweigert seine robots.txt, daher lassen sich keine Regeln ergänzen
    .refused-help = geben Sie die Datei der Website mit --robots an
