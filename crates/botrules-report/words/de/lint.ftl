lint-view =
    .title = Prüfung der robots.txt
    .scope = Gelesen aus { $files }.
    .has-errors = { $files ->
        [one] Die robots.txt enthält
       *[other] Die Dateien enthalten
    } { $errors } Fehler.
    .errors-mean = Crawler verhalten sich dadurch anders als beabsichtigt{ $warnings ->
        [0] .
        [one] ; außerdem sollte 1 Warnung geprüft werden.
       *[other] ; außerdem sollten { $warnings } Warnungen geprüft werden.
    }
    .has-warnings = { $files ->
        [one] Die robots.txt enthält
       *[other] Die Dateien enthalten
    } keinen Fehler, aber es gibt { $warnings } { $warnings ->
        [one] Warnung
       *[other] Warnungen
    }.
    .warnings-mean = Eine Warnung weist auf etwas hin, das vermutlich nicht beabsichtigt ist.
    .lacks-file = { $files ->
        [one] Die Website
       *[other] Eine der Websites
    } hat keine robots.txt, es gab also nichts zu prüfen.
    .lacks-file-means = Jeder Crawler darf dort jede URL abrufen.
    .clean-so-far = Im geprüften Umfang gibt es weder Fehler noch Warnungen.
    .has-gaps = Es wurde aber nicht alles geprüft; was fehlt, steht am Ende dieses Berichts.
    .silenced = Befunde, die Kommentare in der Datei unterdrücken: `{ $codes }`.
    .closed-means = Die Datei ist fehlerfrei, richtig ist das aber nur, wenn die Website nicht gefunden werden soll.
    .clean = In { $files ->
        [one] der robots.txt
       *[other] den Dateien
    } wurden weder Fehler noch Warnungen gefunden.
    .notes-mean = { $notes ->
        [0] Auch Hinweise gibt es keine.
        [one] Der Hinweis weiter unten dient nur der Information.
       *[other] Die { $notes } Hinweise weiter unten dienen nur der Information.
    }
    .step = { $problem }{ $others ->
        [0] .
        [one] { " " }(und an 1 weiteren Stelle).
       *[other] { " " }(und an { $others } weiteren Stellen).
    }
    .more-kinds = Es gibt { $count ->
        [one] 1 weitere Art
       *[other] { $count } weitere Arten
    } von Befunden.
    .read-findings = Gehen Sie die folgende Liste durch.
    .findings = Alle Befunde
    .severity = Schweregrad
    .finding = Befund und Empfehlung
    .place = Fundstelle
    .remedy-and-code = { $remedy } (`{ $code }`)

lint-text =
    .nothing = Nichts gefunden.
    .learn-more = { $tally }. Mehr dazu: `botrules explain { $code } --lang de`
    .likewise = ebenso: { $lines }
    .help = Tipp
    .fix = { $title } (--fix{ $safe ->
        [yes] { "" }
       *[other] { " " }--unsafe-fixes
    })
    .fixed = { $name }: { $codes } korrigiert
    .fix-unproved = { $name }: Die Korrektur für { $code } ließ sich nicht beweisen und wurde nicht angewendet
    .not-checked = nicht geprüft: { $what }
    .unselected = { $count } { $count ->
        [one] weiterer Code
       *[other] weitere Codes
    }; lassen Sie --select weg
    .ignored = { $codes }; lassen Sie --ignore weg
    .needs-intent = site-open; dafür ist --intent private nötig
    .unread = { $files }: nicht lesbar

explain =
    .code = CODE
    .finds = BEDEUTUNG
    .what-to-do = Was zu tun ist:
    .heading = Befunde
    .about = Diese Seite ist die Ausgabe von `botrules explain --all --lang de`.

wrong-code =
    .unknown = es gibt keinen Befund mit dem Code `{ $given }`
    .not-of-lint = `lint` prüft nicht auf `{ $given }`
    .nearest = meinten Sie `{ $code }`? `botrules explain --lang de` listet alle Codes auf
    .see-list = `botrules explain --lang de` listet alle Codes auf
    .see-code = `botrules explain { $given } --lang de` erklärt diesen Befund

generate =
    .the-wishes = die Vorgaben
    .changed = { $name } wurde geändert
    .nobody-to-refuse = keiner der gesperrten Crawler sendet einen eigenen Namen, der Server kann also keinen abweisen
    .block-by-token = Sperren Sie Crawler mit ihrem eigenen Namen, etwa mit --ai block.
    .both = { $name } ist zugleich gesperrt und erlaubt
    .drop-one = streichen Sie eine der beiden Angaben
    .more-notes = und { $count } { $count ->
        [one] weiterer Hinweis
       *[other] weitere Hinweise
    }; --details zeigt alle
    .old-is-empty = { $name } ist leer, es gibt also nichts zu übernehmen. Falls Sie die Ausgabe dorthin umgeleitet haben, hat die Shell die Datei geleert: Stellen Sie sie wieder her und nutzen Sie --write

server =
    .never-sent = { $agents } { $agents ->
        [one] ist nur ein Token und stellt nie selbst eine Anfrage; der Server kann es also nicht abweisen
       *[other] sind nur Tokens und stellen nie selbst eine Anfrage; der Server kann sie also nicht abweisen
    }. Die Regel in der robots.txt genügt.
    .sent-by-people = { $agents } weist der Server nicht ab, weil auch Browser und Apps von Besuchern { $agents ->
        [one] diesen Namen
       *[other] diese Namen
    } senden können.
