survey =
    .skipped = übersprungene beschädigte Einträge oder Dateien: { $count }
    .foreign = { $count } { $count ->
        [one] Datei ist keine robots.txt (etwa eine Fehlerseite) und zählt
       *[other] Dateien sind keine robots.txt (etwa Fehlerseiten) und zählen
    } als freigegeben
    .no-site = es gibt keine Website zum Auswerten
    .all-foreign = es gibt keine Website zum Auswerten, da keine der Dateien eine robots.txt ist
    .no-site-help = geben Sie robots.txt-Dateien an oder WARC-Archive mit Antworten auf /robots.txt
    .sites = { $count } { $count ->
        [one] Website
       *[other] Websites
    }
    .with-file = { $count } mit robots.txt
    .without-file = { $count } ohne robots.txt
    .unreachable = { $count } nicht erreichbar
    .unresolved = { $count }, deren Datei in keinem der Archive liegt
    .base = Die Anteile beziehen sich auf die { $count ->
        [one] eine Website
       *[other] { $count } Websites
    }, deren Regeln bekannt sind.
    .percent = { $number } %
    .signals = Das sind die Signale in robots.txt, für zumindest einige URLs. Header und Seiten werden nicht gelesen.
    .any-other = alle anderen
    .undecided = Bei manchen Crawlern { $count ->
        [one] ist
       *[other] sind
    } bis zu { $count } der Websites zu komplex für einen Beweis und in keinem Anteil enthalten.

survey-heading =
    .agent = CRAWLER
    .purpose = ZWECK
    .named = GENANNT
    .closed = GESPERRT
    .partly-closed = TEILS GESPERRT
    .open = FREIGEGEBEN
    .use = NUTZUNG
    .signal = SIGNAL
    .maturity = STATUS
    .reserved = VORBEHALTEN
    .permitted = ERLAUBT
    .unknown = UNBEKANNT
    .directive = ANWEISUNG
    .finding = BEFUND
    .sites = WEBSITES
    .meaning = BEDEUTUNG

survey-skip =
    .arc = das ist ein Archiv im ARC-Format, das nicht gelesen wird; wandeln Sie es zuerst in WARC um
    .packed = das ist ein ZIP- oder tar-Archiv; entpacken Sie es zuerst
    .url-list = das ist eine Liste von URLs oder Hosts, und survey ruft nichts ab; dafür gibt es `botrules check --urls`
    .binary = das ist weder Text noch ein WARC-Archiv (unkomprimiert oder mit gzip)
    .damaged = ein Eintrag ist beschädigt: { $damage }

survey-damage =
    .gzip = sein gzip-Block ist abgeschnitten oder defekt
    .no-magic = er beginnt nicht mit `WARC/`
    .cut = er ist kürzer als seine Content-Length
    .endless-head = sein Header hat kein Ende
    .no-length = ihm fehlt die Content-Length
    .wrong-length = er endet nicht dort, wo er laut Content-Length enden müsste
    .no-type = ihm fehlt der WARC-Type
    .no-target = ihm fehlt die WARC-Target-URI
    .bad-target = seine WARC-Target-URI ist keine URL
    .no-response = er enthält keine HTTP-Antwort
