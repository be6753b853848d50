list =
    .and = { " " }und{ " " }
    .more = { " " }und { $count } weitere

lines = { $lines ->
    [one] Zeile
   *[other] Zeilen
} { $lines }
crawlers-any-other = alle anderen Crawler

severity =
    .error = Fehler
    .warning = Warnung
    .note = Hinweis

severity-tally = { $errors } Fehler, { $warnings } { $warnings ->
    [one] Warnung
   *[other] Warnungen
}, { $notes } { $notes ->
    [one] Hinweis
   *[other] Hinweise
}

purpose =
    .search = Suche
    .ai-training = KI-Training
    .ai-search = KI-Suche
    .ai-user = KI-Assistent
    .ads = Werbung
    .service = Dienst
    .seo = SEO-Tool
    .archive = Archiv
    .preview = Link-Vorschau
    .unknown = unbekannt

finding-at-line = Zeile { $line }: { $message }

whom =
    .all = alle Crawler
    .all-that-heed-star = alle Crawler, die `User-agent: *` beachten
    .except = { $whom }, außer { $agents }
    .unknown = unbekannte Crawler
    .counted = { $count } { $group ->
        [search] Suchmaschinen-Crawler
        [ai] KI-Crawler
       *[other] { $first ->
            [yes] Crawler
           *[other] weitere Crawler
        }
    }
    .such-as = { $counted } (etwa { $agents })

area =
    .site = { $whole ->
        [yes] die ganze Website
       *[other] die Website (mit Ausnahmen)
    }
    .home-page = die Startseite
    .site-except = die ganze Website bis auf `{ $patterns }`
    .patterns = `{ $patterns }`{ $exceptions ->
        [none] { "" }
        [one] { " " }(mit Ausnahmen)
        [each] { " " }(jeweils mit Ausnahmen)
       *[other] { " " }(teils mit Ausnahmen)
    }
    .some-urls = { $more ->
        [yes] weitere
       *[other] einzelne
    } URLs wie `{ $witness }`

not-checked-by-file =
    .site = Die Website selbst: ob Seiten, CSS-Dateien und Sitemaps zu den Regeln passen. Das prüft `botrules audit`.
    .obedience = Ob sich die Crawler daran halten: Die robots.txt ist nur eine Bitte. Was wirklich abgerufen wurde, zeigt `botrules logs`.
