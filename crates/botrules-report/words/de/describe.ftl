describe =
    .title = Was die robots.txt bewirkt
    .title-of = Was `{ $name }` bewirkt
    .scope = Quelle: { $name }.{ $is_proved ->
        [yes] { " " }Jede Aussage ist für alle möglichen URLs bewiesen.
       *[other] { "" }
    }
    .missing = Die Website hat keine robots.txt: Sie antwortet mit Statuscode { $status }.
    .missing-means = Damit darf jeder Crawler jede URL abrufen.
    .refused = Die Website gibt ihre robots.txt nicht heraus: Sie antwortet mit Statuscode { $status }.
    .refused-means = Ihre Regeln sind unbekannt; ein Crawler, der ebenfalls abgewiesen wird, darf alles abrufen.
    .file-unseen = Die Datei selbst. Wird nur dieses Tool abgewiesen, helfen --header oder --user-agent.
    .foreign = Das ist keine robots.txt.
    .foreign-means = Liefert eine Website das als robots.txt aus, finden Crawler keine Regel und dürfen alles abrufen.
    .reach = { $reach ->
        [all] die ganze Website
        [most] die Website bis auf die gesperrten Pfade
        [little] nur einzelne Pfade der Website
       *[other] die Website nicht
    }
    .search = Google und Bing dürfen { $what } crawlen.
    .search-differs = Google darf { $google } crawlen; Bing darf { $bing } crawlen.
    .search-undecided = Was Google und Bing crawlen dürfen, ließ sich nicht beweisen: Die Datei ist zu komplex.
    .ai-and-problems = { $ai }{ $problems ->
        [0] .
        [one] , und 1 Befund sollte geprüft werden.
       *[other] , und { $problems } Befunde sollten geprüft werden.
    }
    .ai-all = Alle { $all } bekannten KI-Crawler sind ausgesperrt
    .ai-some = { $kept_out ->
        [0] Keiner der { $all } bekannten KI-Crawler ist
        [one] Einer der { $all } bekannten KI-Crawler ist
       *[other] { $kept_out } der { $all } bekannten KI-Crawler sind
    } ausgesperrt
    .ai-limited = { $limited } der { $all } bekannten KI-Crawler { $limited ->
        [one] darf
       *[other] dürfen
    } nur einzelne Pfade abrufen
    .ai-some-and-limited = Von den { $all } bekannten KI-Crawlern { $kept_out ->
        [one] ist
       *[other] sind
    } { $kept_out } ausgesperrt und { $limited } auf einzelne Pfade beschränkt
    .ai-undecided = Was KI-Crawler abrufen dürfen, ließ sich nicht beweisen
    .kept-out-title = Ausgesperrt
    .kept-out = Die ganze Website ist gesperrt für { $whom }.
    .may-ignore = { $agents } { $agents ->
        [one] hält
       *[other] halten
    } sich nicht immer daran.
    .nobody-kept-out = Kein Crawler ist komplett ausgesperrt.
    .none-found = Bis zum Abbruch des Beweises wurde nichts gefunden.
    .closed-title = Gesperrte Pfade
    .paths = `{ $paths }`
    .closed-to-all = Für alle Crawler: { $what }
    .exceptions = { $paths ->
        [one] Ausnahme
       *[other] Ausnahmen
    }: `{ $paths }`
    .nothing-closed = Kein Pfad ist für alle Crawler gesperrt.
    .different-title = Sonderregeln
    .opened = Zusätzlich erlaubt für { $whom } ({ $lines }): { $opened }
    .also-closed = Zusätzlich gesperrt für { $whom } ({ $lines }): { $closed }
    .opened-and-closed = Zusätzlich erlaubt für { $whom } ({ $lines }): { $opened }; zusätzlich gesperrt: { $closed }
    .more-different = Sonderregeln gelten auch für { $agents }.
    .ignoring-star = Für { $agents } gilt `User-agent: *` nicht.
    .nobody-different = Kein zugelassener Crawler hat abweichende Regeln.
    .ai-title = KI-Crawler
    .ai-purpose = { $purpose ->
        [ai-training] Training
        [ai-search] KI-Suche
       *[other] Assistenten
    }
    .purpose-none = { $purpose }: alle { $all } zugelassen, etwa { $agents }.
    .purpose-all = { $purpose }: alle { $all } ausgesperrt.
    .purpose-some = { $purpose }: { $kept_out } von { $all } ausgesperrt, nicht aber { $agents }.
    .purpose-limited = { $purpose }: nur einzelne Pfade für { $agents }{ $kept_out ->
        [0] { "" }
       *[other] ; { $kept_out } ausgesperrt
    }{ $let_in ->
        [0] .
       *[other] ; { $let_in } zugelassen.
    }
    .purpose-undecided = { $purpose }: nicht bewiesen.
    .requests-title = Weitere Angaben
    .under-star = Crawler ohne eigene Regeln
    .delay = Bitte um { $seconds } { $one ->
        [yes] Sekunde
       *[other] Sekunden
    } Pause, für { $whom }. Google ignoriert das.
    .signal = `{ $record }: { $value }`, für { $whom }. Das sperrt nichts.
    .more-requests = Es gibt { $count } weitere Pausen oder Nutzungssignale.
    .sitemaps-title = Sitemaps
    .no-sitemap = Die Datei nennt keine.
    .problems-title = Befunde
    .problem = { $severity ->
        [error] Fehler
       *[other] Warnung
    }: { $problem }.
    .no-problem = Keine Fehler oder Warnungen{ $notes ->
        [0] .
        [one] ; `botrules lint` zeigt 1 Hinweis.
       *[other] ; `botrules lint` zeigt { $notes } Hinweise.
    }
    .more-problems = `botrules lint` zeigt { $count ->
        [one] einen weiteren Befund
       *[other] { $count } weitere Befunde
    }.
    .check-hidden = Soll die Website gefunden werden, geben Sie sie für Suchmaschinen frei: Gesperrte Seiten ranken nicht. Für eine Staging-Umgebung ist die Sperre richtig, privat bleibt sie aber nur mit Passwort.
    .gave-up = Die Datei ist zu komplex, um alles zu beweisen; die Listen können daher unvollständig sein.
    .not-checked = Nicht geprüft: die Seiten selbst (`botrules audit`) und das Verhalten der Crawler (`botrules logs`).
    .details = `--details` zeigt alle Listen vollständig.
    .closed-to-unnamed = Für Crawler ohne eigene Regeln: { $what }
    .closed-but-for-google = Laut Standard, aber nicht in Googles Lesart: { $what }
    .problem-at = { $severity ->
        [error] Fehler
       *[other] Warnung
    } in Zeile { $line }: { $problem }.
    .in-full = Vollständig: { $title }
    .closed-to = Gesperrt für { $whom }
    .except = { $what }, bis auf `{ $paths }`
    .exempt-from-star = Die Regeln für alle Crawler gelten nicht für { $agents }, denn { $agents ->
        [one] er ignoriert
       *[other] sie ignorieren
    } die Gruppe für `*`.
    .exempt-from-file = { $agents } { $agents ->
        [one] hält
       *[other] halten
    } sich nicht immer an die robots.txt.
