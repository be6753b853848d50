html =
    .date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[other] Dezember
    } { $year }
    .next-steps = Nächste Schritte
    .nothing-to-do = Es besteht kein Handlungsbedarf.
    .not-checked = Was nicht geprüft wurde
    .rows-left-out = { $count } weitere { $count ->
        [one] Zeile fehlt
       *[other] Zeilen fehlen
    } hier; der Bericht im JSON-Format enthält alle.
    .filter = Filtern
    .made-with = Erstellt mit botrules

letterhead =
    .needs-html = --title, --logo und --site-name gelten nur für HTML-Berichte
    .add-html = ergänzen Sie --format html
    .the-logo = das Logo
    .no-image = { $name } ist kein Bild
    .too-large = { $name } ist größer als 5 MiB
    .give-image = geben Sie bei --logo eine PNG-, JPEG-, GIF-, WebP- oder SVG-Datei bis 5 MiB an

outage-view =
    .title = Die robots.txt ist nicht erreichbar
    .scope = Quelle: { $url }.
    .problem = Die robots.txt ließ sich nicht abrufen: { $cause }.
    .means = Ein Crawler, der dieselbe Antwort erhält, crawlt vorerst die ganze Website nicht mehr.
    .action = Sorgen Sie dafür, dass /robots.txt mit Statuscode 200 antwortet, oder mit 404, wenn die Website keine Regeln braucht.
    .rules-unseen = Die Regeln der Datei, und ob der Ausfall andauert oder nur unsere Verbindung betrifft.
