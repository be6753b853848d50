fetch =
    .file = robots.txt
    .not-saved = der Server liefert keine Datei, daher bleibt { $path } unverändert
    .not-followed = nicht gefolgt
    .size = { $count } { $count ->
        [one] Byte
       *[other] Bytes
    }
    .too-large = über 500 KiB; der Rest wird nicht gelesen
    .retried = nach { $count } { $unit ->
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
       *[other] { $count ->
            [one] Sekunde
           *[other] Sekunden
        }
    }
    .cached = für { $count } { $unit ->
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
       *[other] { $count ->
            [one] Sekunde
           *[other] Sekunden
        }
    }

fetch-label =
    .trouble = Problem
    .type = Typ
    .size = Größe
    .retried = neuer Abruf
    .cached = im Cache

fetch-outcome =
    .unreadable = Crawler finden in dieser Datei wenige oder gar keine Regeln.
    .unreadable-detail = Den Grund nennt `botrules lint` mit derselben URL.
    .refused = Crawler, die so abgewiesen werden, dürfen alles abrufen.
    .refused-detail = Falls der Server nur botrules abweist, versuchen Sie es mit --header oder --user-agent.
    .file = Crawler richten sich nach dieser Datei.
    .file-detail = Was sie erlaubt, zeigt `botrules check -r` mit derselben URL.
    .unreachable = Crawler rufen von dieser Website nichts ab: Die robots.txt ist nicht erreichbar.
    .unreachable-detail = Hält das an, greift Google nach 12 Stunden auf die letzte gültige Fassung zurück, ein Crawler nach RFC 9309 erst nach 30 Tagen. Den Verlauf zeigt `botrules simulate`.
    .absent = Crawler dürfen alles abrufen: Es gibt keine robots.txt.
    .absent-detail = Der Inhalt dieser Antwort wird nicht gelesen.
