diff =
    .equivalent = Gleichwertig
    .different = Unterschiedlich
    .undecided = Ungeklärt
    .not-compared = Nicht verglichen
    .no-robots-txt = Keine der beiden Eingaben ist eine robots.txt.
    .no-change = Jeder Crawler darf genau dieselben URLs abrufen wie vorher.
    .no-change-for = Für { $agents } sind genau dieselben URLs freigegeben wie vorher.
    .change-for = Der Zugriff ändert sich für { $changed } von { $all } { $all ->
        [one] Crawler
       *[other] Crawlern
    }.
    .change-and-perhaps-more = Der Zugriff ändert sich, womöglich stärker als hier aufgeführt.
    .gave-up = Es wurde keine Änderung gefunden, doch für einen Beweis sind die Dateien zu komplex.
    .search-loses = Für Suchmaschinen werden einige URLs gesperrt.
    .search-shut-out = Die Änderung sperrt { $what } für { $whom }.
    .search-gains = Suchmaschinen dürfen bisher gesperrte URLs crawlen.
    .search-loses-and-gains = Für Suchmaschinen werden einige URLs gesperrt und andere freigegeben.
    .search-unchanged = { $everyone ->
        [yes] Für Suchmaschinen ändert sich nichts.
       *[other] Für die gewählten Suchmaschinen ändert sich nichts.
    }
    .added = { $lines ->
        [one] Zeile { $lines } { $opens ->
            [yes] erlaubt
           *[other] sperrt
        }
       *[other] Die Zeilen { $lines } { $opens ->
            [yes] erlauben
           *[other] sperren
        }
    } { $what } für { $whom }.
    .removed = Das Entfernen der { $lines ->
        [one] alten Zeile
       *[other] alten Zeilen
    } { $lines } { $opens ->
        [yes] erlaubt
       *[other] sperrt
    } { $what } für { $whom }.
    .new-group = { $lines ->
        [one] Die neue Gruppe in Zeile { $lines } { $opens ->
            [yes] erlaubt
           *[other] sperrt
        }
       *[other] Die neuen Gruppen in den Zeilen { $lines } { $opens ->
            [yes] erlauben
           *[other] sperren
        }
    } { $what } für { $whom }, denn ein Crawler mit eigener Gruppe liest keine andere.
    .joined-group = { $lines ->
        [one] Zeile { $lines } nimmt einen
       *[other] Die Zeilen { $lines } nehmen
    } Namen in eine bestehende Gruppe auf; das { $opens ->
        [yes] erlaubt
       *[other] sperrt
    } { $what } für { $whom }.
    .lost-group = Der Wegfall der { $lines ->
        [one] Gruppe in der alten Zeile
       *[other] Gruppen in den alten Zeilen
    } { $lines } { $opens ->
        [yes] erlaubt
       *[other] sperrt
    } { $what } für { $whom }.
    .direction = { $opens ->
        [yes] jetzt erlaubt
       *[other] jetzt gesperrt
    }
    .rule = { $lines }: `{ $rule }`
    .no-rule = keine Regel greift
    .record = { $record }: { $what }
    .record-for = { $record } für { $whom }: { $what }
    .record-replaced = `{ $removed }` wird zu `{ $added }`
    .record-removed = `{ $removed }` entfernt
    .record-added = `{ $added }` ergänzt
    .record-removed-and-added = `{ $removed }` entfernt; `{ $added }` ergänzt
    .list-tally = Das Ergebnis ändert sich für { $flipped } von { $checked } { $checked ->
        [one] URL
       *[other] URLs
    } der Liste{ $flipped ->
        [0] .
       *[other] : { $opened } jetzt erlaubt, { $closed } jetzt gesperrt.
    }

diff-text =
    .more-causes = Es gibt { $count ->
        [one] 1 weitere Ursache
       *[other] { $count } weitere Ursachen
    } mit geringerer oder ohne Wirkung auf Suchmaschinen.
    .more = und { $count } weitere
    .details = --details zeigt jede Änderung mit Beispiel-URL und den entscheidenden Regeln.
    .more-urls = und { $count } weitere; --details zeigt alle
    .section = Für { $whom } ({ $opened } { $opened ->
        [one] Freigabe
       *[other] Freigaben
    }, { $closed } { $closed ->
        [one] Sperre
       *[other] Sperren
    }):
    .before = vorher
    .after = nachher
    .likewise = ebenso
    .old-line = ALTE ZEILE
    .new-line = NEUE ZEILE
    .change = ÄNDERUNG
    .for = FÜR

diff-view =
    .title = Was die Änderung der robots.txt bewirkt
    .scope = Vorher: { $old }. Nachher: { $new }.
    .change = Änderung
    .cause = Ursache
    .causes = Alle Ursachen, die wichtigsten zuerst
    .example = Zum Beispiel
    .before = Vorher
    .after = Nachher
    .crawlers = Für
    .for = Für { $whom }
    .records = Weitere Änderungen, die nichts sperren oder freigeben
    .every-change = Jede Änderung mit Beispiel
    .listed-urls = Betroffene URLs aus der Liste
    .rows-left-out = { $count } weitere { $count ->
        [one] Zeile
       *[other] Zeilen
    } ausgelassen; `--format csv` enthält alle.
    .proved = Das ist für jede mögliche URL bewiesen, nicht nur für eine Stichprobe.
    .nothing-known = Das ist keine Entwarnung.
    .not-all-read = Allerdings lesen Crawler die neue Datei nicht vollständig.
    .records-change = Es ändern sich aber andere Angaben, etwa Sitemaps oder Pausen.
    .check-record = { $record ->
        [Sitemap] Prüfen Sie, ob die Datei weiterhin jede aktuelle Sitemap nennt. Darüber finden Suchmaschinen neue Seiten.
        [Crawl-delay] Prüfen Sie, ob die Pause gewollt ist. Bing wartet so viele Sekunden zwischen zwei Abrufen; Google ignoriert sie.
       *[other] Prüfen Sie, ob diese Änderung gewollt ist. Sie sperrt und erlaubt keine URL.
    }
    .see-causes = Prüfen Sie, ob jede der folgenden Änderungen gewollt ist.
    .check-search-closing = Stellen Sie sicher, dass dort keine Seite ranken soll. Gesperrte Seiten werden nicht mehr gecrawlt und verlieren ihre Rankings.
    .check-search-opening = Stellen Sie sicher, dass diese URLs gecrawlt werden sollen. Sie können jetzt in den Suchergebnissen erscheinen und verbrauchen Crawl-Budget.
    .check-other = Prüfen Sie, ob diese Crawler den Zugriff { $opens ->
        [yes] erhalten
       *[other] verlieren
    } sollen. Crawler von Suchmaschinen sind nicht darunter.
    .more-causes = Es gibt { $count ->
        [one] 1 weitere Ursache
       *[other] { $count } weitere Ursachen
    }.
    .read-causes = Gehen Sie die Tabelle der Ursachen durch.
    .compare-by-hand = Vergleichen Sie eine Liste Ihrer echten URLs (--urls) oder weniger Crawler auf einmal (-a).
    .file-fault = { $file }: { $fault }.
    .undecided-for = Für { $whom } ließen sich nicht alle Änderungen beweisen, weil die Dateien zu komplex sind.
    .only-for = Andere Crawler als { $agents }.
    .no-list = Welche echten URLs der Website betroffen sind: Die Beispiele sind aus den Regeln abgeleitet. Eine URL-Liste geben Sie mit --urls an.
    .nothing-to-compare = keine der beiden Eingaben ist eine robots.txt, es gibt also nichts zu vergleichen
    .ask-lint = `botrules lint` sagt, worum es sich jeweils handelt
