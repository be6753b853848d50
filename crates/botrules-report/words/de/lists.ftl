url-list =
    .empty = { $name } enthält keine URLs
    .empty-help = prüfen Sie, ob der Export oder Download fehlgeschlagen ist
    .row = { $name }, Zeile { $row }
    .missing-url = die URL fehlt
    .no-scheme = `{ $text }` ist keine URL: Am Anfang muss `/` oder ein Protokoll wie `https://` stehen
    .no-url = `{ $text }` ist keine URL: { $cause }
    .rejected = { $count } { $count ->
        [one] Zeile enthält keine URL und wurde
       *[other] Zeilen enthalten keine URL und wurden
    } nicht geprüft
    .origins = eine robots.txt gilt nur für einen Host mit seinem Protokoll und Port, hier kommen aber mehrere vor, etwa { $first } und { $second }

url-list-error =
    .binary = das ist keine URL-Liste: weder Text noch CSV, xlsx oder eine Sitemap
    .old-workbook = die Datei hat das alte .xls-Format oder ein Passwort; speichern Sie sie als ungeschützte xlsx-Datei oder als CSV
    .json = das ist JSON; möglich sind eine URL pro Zeile, CSV, xlsx oder eine Sitemap
    .no-table = das ist eine Sitemap, die weder Spalten noch Tabellenblätter hat
    .workbook = das ist ein ZIP-Archiv, aber keine lesbare xlsx-Datei ({ $cause }); entpacken Sie es oder speichern Sie die Liste als CSV
    .workbook-too-large = die Arbeitsmappe ist größer als { $mebibytes } MiB; speichern Sie sie als CSV
    .unknown-sheet = es gibt kein Tabellenblatt `{ $wanted }`, nur { $sheets }
    .unknown-column = es gibt keine Spalte `{ $wanted }`; in der ersten vollständigen Zeile steht: { $headings }
    .no-url-column = keine Spalte enthält URLs, die mit `/` oder einem Protokoll wie `https://` beginnen
    .column-help = geben Sie mit --column die Überschrift der Spalte oder ihre Nummer (ab 1) an
    .row-too-long = Zeile { $row } ist länger als { $mebibytes } MiB, oder ein Anführungszeichen darin wird nie geschlossen
    .unclosed-quote = ein Anführungszeichen in Zeile { $row } wird nie geschlossen
    .not-sitemap = die Datei beginnt mit <{ $root }> statt mit <urlset> und ist daher keine Sitemap
    .xml = die Sitemap ist nach Eintrag { $entries } beschädigt: { $cause }

url-list-note =
    .title = Zeile { $row } (`{ $text }`) ist keine URL und wurde als Titel gewertet
    .column = mehrere Spalten enthalten URLs, gelesen wird `{ $name }`; eine andere wählen Sie mit --column
    .sheet = mehrere Tabellenblätter enthalten URLs, gelesen wird `{ $name }`; ein anderes wählen Sie mit --sheet
    .whole-lines = es gibt keine Überschriften, daher gilt `{ $separator }` als Teil der URL; falls es eine Tabelle ist, geben Sie --column 1 an
    .split-lines = es gibt keine Überschriften, und `{ $separator }` gilt als Ende der URL; damit die URLs ganz bleiben, schreiben Sie `URL` in die erste Zeile
    .extra-cells = Zeile { $row } hat mehr Zellen als Überschriften; vielleicht fehlen Anführungszeichen um die URL
    .hidden-urls = eine Zelle in Zeile { $row } enthält weitere URLs, die nicht gelesen werden
    .windows-1252 = Zeile { $row } ist kein UTF-8 und wird als Windows-1252 gelesen; falls Umlaute falsch erscheinen, speichern Sie die Liste als UTF-8
    .summary = Zeile { $row } (`{ $label }`) betrifft keine einzelne Seite und wird übersprungen
    .sitemap-index = das ist ein Sitemap-Index: Er listet Sitemaps auf, keine Seiten

list-gap =
    .rows = { $count } { $count ->
        [one] Zeile der Liste enthält keine URL und wurde
       *[other] Zeilen der Liste enthalten keine URL und wurden
    } ausgelassen. Eine URL beginnt mit `https://` oder `/`.
    .other-columns = Die Liste hat weitere Spalten oder Blätter mit URLs; gelesen wurde nur `{ $name }`.
    .doubtful-row = Zeile { $row } der Liste scheint mehr zu enthalten, als gelesen wurde.
    .sitemap-index = Die Seiten der Website: Die Liste ist ein Sitemap-Index und nennt nur Sitemaps.
    .origins = Die Liste enthält URLs mehrerer Hosts, etwa { $first } und { $second }; eine robots.txt gilt aber nur für einen.
