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
