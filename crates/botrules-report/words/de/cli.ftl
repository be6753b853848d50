cli-label-help = Tipp
cli-or = { " " }oder{ " " }

cli-progress =
    .urls = { $done } von bisher { $total } URLs, { $elapsed }
    .files = gelesene Dateien: { $done }, { $elapsed }
    .bytes-of = { $done } von { $total }, noch { $time }
    .bytes = { $done } gelesen

cli-undecided = kein Ergebnis für { $crawlers }: Die Datei ist zu komplex für einen Beweis
    .help = am aufwendigsten sind Regeln mit sehr vielen `*` und Tausende von Gruppen; es kann helfen, weniger Crawler zu prüfen

cli-content =
    .robots = die robots.txt
    .urls = die URL-Liste
    .certificates = die Zertifikate

cli-file =
    .stdin = Standardeingabe
    .stdin-twice = die Standardeingabe lässt sich nur einmal lesen
    .stdin-twice-help = geben Sie `-` nur für eine Datei an und für die andere den Dateinamen
    .folder = { $name } ist ein Ordner
    .folder-help = geben Sie die Datei darin an, die { $content } enthält
    .folder-with-robots-help = geben Sie die Datei darin an: { $path }
    .url = { $name } ist eine URL, botrules liest { $content } aber nur aus einer Datei
    .url-help = laden Sie die Datei herunter und geben Sie `-` für die Standardeingabe an: curl -sSL { $name } | botrules …
    .missing = { $name } existiert nicht
    .missing-help = geben Sie den Pfad der Datei an, die { $content } enthält, oder `-` für die Standardeingabe
    .missing-robots-help = geben Sie den Pfad der robots.txt an, `-` für die Standardeingabe oder die URL einer Website mit https://
    .too-large = { $name } ist größer als { $mebibytes } MiB
    .too-large-robots-help = Crawler lesen nur die ersten 500 KiB; kürzen Sie die Datei auf diese Größe
    .too-large-toml-help = geben Sie die TOML-Datei an, die { $content } enthält
    .not-replaceable = { $name } lässt sich nicht überschreiben
    .not-replaceable-help = geben Sie einen Dateinamen an
    .foreign = { $name } ist keine robots.txt und bleibt unverändert
    .see-lint = Näheres zeigt `botrules lint`
    .hard-links = { $name } hat weitere Hardlinks, die sich mit geändert haben
    .cannot-read = { $name } lässt sich nicht lesen: { $cause }
    .cannot-change = { $name } lässt sich nicht schreiben: { $cause }
    .cannot-write = die Ausgabe lässt sich nicht schreiben: { $cause }
    .place = { $name }, Zeile { $line }, Spalte { $column }
    .output-is-input = { $name } ist eine Eingabe und würde überschrieben
    .bad-output = { $name } ist keine Datei in einem vorhandenen Ordner
    .output-help = geben Sie den Namen einer neuen Datei an

cli-network =
    .unreachable = { $url } ließ sich nicht abrufen: { $cause }
    .unreachable-help = Crawler meiden jetzt die ganze Website; `botrules fetch` zeigt jeden Schritt des Abrufs
    .outage = { $url } ließ sich nicht abrufen: { $cause }; Crawler rufen dort dann gar nichts ab
    .absent = { $url }: { $cause }; Crawler werten das wie eine leere Datei und dürfen alles abrufen
    .refused-help = falls der Server nur botrules abweist, versuchen Sie es mit --header oder --user-agent
    .local = dieser Rechner kann die Anfrage an { $url } nicht senden: { $cause }
    .local-help = das sagt nichts über die Website aus; erhöhen Sie das Limit für offene Dateien mit `ulimit -n`
    .certificate = --ca-cert: { $cause }
    .certificate-help = die Datei muss die Zeile `-----BEGIN CERTIFICATE-----` enthalten
    .setup-help = prüfen Sie --header, --user-agent und --ca-cert
    .other-path = Crawler lesen nur { $url }, daher wird diese Datei abgerufen
    .password = Benutzername und Passwort aus der URL werden nicht gesendet; verwenden Sie --header "Authorization: …"
    .no-site = `{ $url }` ist keine URL einer Website: { $cause }
    .no-site-help = geben Sie eine URL an, die mit https://, http:// oder ftp:// beginnt
    .scheme = URLs mit `{ $scheme }:` lassen sich nicht abrufen
    .no-runtime = das Netzwerk lässt sich nicht nutzen: { $cause }
    .no-runtime-help = prüfen Sie die Limits des Systems mit `ulimit -a`

cli-agent =
    .alias = { $name } tritt auch als { $alias } auf und hat unter diesem Namen eine eigene Gruppe; ergänzen Sie -a '{ $alias }'
    .retired = kein Crawler meldet sich als `{ $name }`: { $description }
    .comma = `{ $name }` wird als ein einziger Name gelesen; geben Sie jeden Crawler einzeln an
    .purpose = `{ $name }` ist ein Zweck, wird hier aber als Name eines Crawlers gelesen
    .misspelt = `{ $name }` ist kein bekannter Crawler; meinten Sie { $likely }?
    .may-ignore = { $crawlers } { $crawlers ->
        [one] hält
       *[other] halten
    } sich möglicherweise nicht an die robots.txt; siehe `botrules crawlers`

tidy =
    .no-file = { $name } liefert keine Datei, die sich prüfen ließe
    .no-file-help = geben Sie den Pfad der Datei an
    .too-large = die Datei von { $name } ist größer als die 500 KiB, die abgerufen werden
    .too-large-help = laden Sie die Datei herunter und geben Sie ihren Pfad an
    .refused = { $name } bleibt unverändert: { $cause }
    .untidy = { $name } ist nicht aufgeräumt; --write ändert die Datei

ip-ranges-table =
    .list = LISTE
    .date = STAND
    .ranges = IP-BEREICHE
    .undated = unbekannt
