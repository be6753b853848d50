inspect =
    .not-covered = Nicht gelesen: die Bedingungen von RSL-Lizenzen, ai.txt, Metadaten in Bildern und PDFs, Tags, die erst Skripte einfügen, und die Nutzungsbedingungen einer Website.
    .no-advice = Das ist, was die Websites erklären, und keine Rechtsberatung. „ohne Angabe“ ist keine Zustimmung.
    .default-agent = geprüft wird als Googlebot; einen anderen Crawler wählen Sie mit -a
    .interrupted = abgebrochen; gezeigt werden nur die URLs, die fertig waren
    .ignored = Auf Ihren Wunsch nicht beachtet: { $signals }.
    .tally = { $count } URLs. Training: { $reserved } vorbehalten, { $permitted } erlaubt, { $unstated } ohne Angabe, { $unknown } unbekannt.
    .closed-to-us = nicht abgerufen, da robots.txt sie für botrules sperrt; --ignore-robots ruft sie trotzdem ab
    .closed = nicht abgerufen, da robots.txt sie sperrt; --ignore-robots ruft sie trotzdem ab
    .no-canonical = nicht angegeben
    .own-canonical = diese URL
    .other-canonicals = { $first }, aber auch { $others }; Suchmaschinen ignorieren dann womöglich alle
    .closed-hop = { $url }, und die ist gesperrt: { $reason }
    .place = { $source }, Zeile { $line }
    .of-other-url = { $place } von { $origin }
    .for = für { $crawlers }
    .more = und { $count } weitere; --format json enthält alle

inspect-label =
    .crawl = Crawlen
    .redirect = Umleitung
    .status = Status
    .index = Indexieren
    .canonical = Canonical
    .training = Training
    .ai-answers = KI-Antworten
    .search = Suche
    .also = außerdem

inspect-position =
    .reserved = vorbehalten
    .permitted = erlaubt
    .unstated = ohne Angabe
    .unknown = unbekannt

inspect-index =
    .no-objection = weder die Seite noch ihre Header verbieten es
    .noindex = die Seite oder ihre Header verbieten es
    .no-page = es gibt keine Seite
    .not-requested = die Seite wurde nicht gelesen; Suchmaschinen können eine gesperrte URL ohne ihren Inhalt aufführen
    .unread = die Seite ließ sich nicht lesen

inspect-source =
    .header = Header
    .page = Seite

inspect-maturity =
    .specification = eine Spezifikation, kein Standard
    .draft = ein Entwurf
    .convention = eine Konvention
    .unconfirmed = unbestätigt

inspect-remark =
    .unreachable = ließ sich nicht abrufen
    .not-requested = nicht abgerufen, da durch robots.txt gesperrt
    .malformed = nicht in der vorgeschriebenen Form
    .too-large = zu groß, um ganz gelesen zu werden
    .licence = die Bedingungen stehen in einer Lizenz, die nicht gelesen wird
    .ambiguous = es ist unklar, welcher Crawler gemeint ist
    .undated = die Antwort hat kein Date zum Vergleich
    .not-yet = dieses Datum liegt noch in der Zukunft
    .overridden = von einer anderen Angabe verdrängt
    .other-crawler = gilt nicht für diesen Crawler
    .no-meaning = sagt nichts über diese Nutzungen
    .limit = eine Begrenzung, kein Verbot
