promise =
    .sentence = { $what } ist { $open ->
        [yes] erlaubt
       *[other] gesperrt
    } für { $whom }
    .url = `{ $url }`
    .pattern = alles unter `{ $pattern }`
    .pattern-but = alles unter `{ $pattern }` außer `{ $except }`
    .purpose = Crawler der Kategorie „{ $purpose }“
    .everyone = alle
    .whom-but = { $whom } außer { $agents }
    .kept = erfüllt
    .broken = verletzt
    .undecided = ungeklärt
    .breach = `{ $path }` ist { $open ->
        [yes] erlaubt
       *[other] gesperrt
    } für { $agents }
    .breach-by = { $breach } ({ $rule })
    .rule = Zeile { $line }: `{ $rule }`
    .no-rule = keine Regel greift
    .ignored = die Datei sieht es so vor, aber ein hier genannter Crawler ignoriert sie
    .gave-up = für { $agents } ließ sich das nicht beweisen, weil die Datei zu komplex ist
    .ignore-star = Diese Crawler ignorieren `*` und haben keine eigene Gruppe, für sie ist also nichts gesperrt
    .ignore-robots-txt = Diese Crawler ignorieren die robots.txt, für sie ist also nichts gesperrt
    .may-ignore = Diese Crawler rufen gesperrte URLs unter Umständen trotzdem ab
    .totals = { $kept } erfüllt, { $broken } verletzt{ $undecided ->
        [0] { "" }
       *[other] , { $undecided } ungeklärt
    }

test-view =
    .title = Erfüllt die robots.txt die Erwartungen?
    .scope = { $robots }, geprüft gegen { $expectations }.
    .all-kept = Die robots.txt erfüllt { $all ->
        [one] die eine Erwartung
       *[other] alle { $all } Erwartungen
    }.
    .proved = Das ist für jede betroffene URL bewiesen, nicht nur für eine Stichprobe.
    .broken = Die robots.txt verletzt { $broken } von { $all } { $all ->
        [one] Erwartung
       *[other] Erwartungen
    }.
    .broken-means = Die robots.txt bewirkt also nicht, was von ihr erwartet wird.
    .undecided = { $undecided } von { $all } { $all ->
        [one] Erwartung
       *[other] Erwartungen
    } { $undecided ->
        [one] ließ
       *[other] ließen
    } sich nicht beweisen.
    .undecided-means = Ein Verstoß wurde nicht gefunden, eine Entwarnung ist das aber nicht.
    .expected = Erwartet: { $promise }.
    .mend = Tatsächlich gilt: { $evidence }. { $has_rule ->
        [yes] Ändern Sie diese Zeile der robots.txt
       *[other] Ergänzen Sie eine Regel in der Gruppe dieser Crawler
    }, oder passen Sie die Erwartung an.
    .refuse = Tatsächlich gilt: { $evidence }. Weisen Sie diesen Crawler im Webserver ab.
    .simplify = Ungeklärt: { $evidence }. Vereinfachen Sie Regeln mit vielen Wildcards.
    .more = { $count } weitere { $count ->
        [one] Erwartung ist
       *[other] Erwartungen sind
    } nicht erfüllt.
    .results = Alle Erwartungen
    .result = Ergebnis
    .expectation = Erwartung
    .only-these = URLs und Crawler, zu denen es keine Erwartung gibt. Was die ganze Datei bewirkt, zeigt `botrules describe`.
    .the-expectations = die Erwartungen
    .wrong-file = { $name } ist keine robots.txt und kann daher keine Erwartung erfüllen
    .refused = { $name } hat die robots.txt nicht herausgegeben, daher gilt keine Erwartung als erfüllt
    .swapped = { $name } ist eine robots.txt und keine Datei mit Erwartungen
    .annotation = Erwartung { $status }
    .actual = Tatsächlich gilt: { $evidence }.
