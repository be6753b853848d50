check =
    .default-agent = geprüft wird Googlebot; andere Crawler wählen Sie mit -a, --purpose oder --all-agents
    .file-as-url = { $file } ist eine Datei, keine URL
    .file-as-url-help = botrules check --robots { $file } /ein/pfad
    .no-robots = es ist weder eine robots.txt angegeben noch eine absolute URL, zu der sie sich abrufen ließe
    .no-robots-help = botrules check --robots robots.txt /ein/pfad oder botrules check https://example.com/ein/pfad
    .needs-urls = --explain und --only brauchen URLs
    .needs-urls-help = geben Sie URLs oder Pfade an oder eine Liste mit --urls DATEI
    .explain-as-csv = eine Erklärung lässt sich nicht als CSV ausgeben
    .explain-as-csv-help = verwenden Sie --format text, json oder jsonl
    .paths-help = um Pfade ohne Host zu prüfen, geben Sie die Datei mit --robots an
    .agent-help = prüfen Sie die Angabe zu -a
    .retry-help = versuchen Sie es noch einmal
    .tally = { $allowed } erlaubt, { $disallowed } gesperrt

check-heading =
    .verdict = ERGEBNIS
    .agent = CRAWLER
    .line = ZEILE
    .rule = REGEL
    .purpose = ZWECK
    .access = ZUGANG
    .crawlers = CRAWLER

check-verdict =
    .allow = erlaubt
    .disallow = gesperrt

check-no-rule =
    .no-file = es gibt keine robots.txt
    .unreachable = die robots.txt ist nicht erreichbar
    .ignores-star = keine Gruppe nennt ihn, und er ignoriert *
    .no-group = keine Gruppe gilt für ihn
    .robots-txt = /robots.txt ist immer erlaubt
    .no-match = keine Regel greift

check-label =
    .agent = Crawler
    .group = Gruppe
    .decides = Grund
    .note = Hinweis
    .lost = nachrangig

check-explanation =
    .agent = { $agent }, nach der Lesart { $dialect }
    .precedence = die längste Regel gewinnt, bei gleicher Länge Allow
    .index-page = bei Google gibt das Allow für eine Indexseite auch ihr Verzeichnis frei
    .cut-name = Google liest User-agent-Zeilen nur bis zur ersten Ziffer, zum Punkt oder Leerzeichen, daher passt keine zu diesem Namen
    .lines = { $lines ->
        [one] Zeile { $lines }
       *[other] Zeilen { $lines }, zusammengeführt
    }
    .fallback = { $token } ({ $lines }), ersatzweise, da keine Gruppe { $missed } nennt
    .ignores-star = keine, da keine Gruppe { $missed } nennt und er * ignoriert
    .no-group = keine, da keine Gruppe { $missed } nennt

check-overview =
    .open = freigegeben
    .partly-closed = teils gesperrt
    .closed = gesperrt
    .undecided = ohne Ergebnis
    .scope = Bewiesen für alle URLs außer /robots.txt.
    .ignores-star = ignoriert `User-agent: *`
    .may-ignore = hält sich möglicherweise nicht an die robots.txt
