error-url =
    .missing-scheme = am Anfang fehlt ein Protokoll wie `https://`
    .missing-host = der Hostname fehlt
    .invalid-host = der Hostname ist ungültig
    .invalid-port = der Port ist ungültig

error-client =
    .no-name = der User-Agent muss den Namen des Crawlers enthalten, etwa `MyBot/1.0`
    .header = der Header `{ $name }` enthält Zeichen, die HTTP nicht erlaubt
    .certificate = die Datei enthält kein Zertifikat im PEM-Format
    .setup = der HTTP-Client lässt sich nicht einrichten: { $cause }
    .interrupted = der Abruf wurde abgebrochen

error-tidy =
    .not-text = die Datei ist keine robots.txt aus reinem UTF-8-Text
    .crosses-limit = das Aufräumen würde Zeilen über die Grenze von 500 KiB verschieben und so ändern, was Crawler lesen
    .changes-meaning = das Aufräumen würde ändern, was Crawler lesen
    .undecided = es ließ sich nicht beweisen, dass beim Aufräumen jedes Ergebnis gleich bleibt

error-timeline =
    .no-start = die erste Antwort muss ab Tag 0 gelten
    .order = jede Antwort muss später beginnen als die vorige
    .too-long = eine Antwort beginnt erst nach mehr als zehn Jahren

error-site =
    .url = `{ $url }` ist keine URL, die mit http:// oder https:// beginnt
    .down = { $origin } ist nicht erreichbar: { $cause }

error-logs =
    .unknown-format = { $log } ist kein Access-Log in einem bekannten Format: { $diagnosis }
    .honeypot = der Honeypot `{ $path }` ist kein Pfad unterhalb der Startseite wie etwa /falle/
    .empty = das Logfile ist leer
    .no-hosts = in { $log } steht nicht, an welchen Host die Anfragen gingen
    .no-hosts-help = lassen Sie --host oder dieses Logfile weg
    .unknown-format-help = geben Sie das Logformat des Servers mit --log-format an oder die Schlüssel eines JSON- oder CSV-Logfiles mit --log-fields
    .unchangeable = es lassen sich keine Regeln ergänzen: { $causes }

error-survey =
    .read-help = geben Sie robots.txt-Dateien, WARC-Archive oder Ordner mit solchen Dateien an
    .scratch = die temporäre Datei lässt sich nicht nutzen: { $cause }
    .scratch-help = setzen Sie TMPDIR auf einen Ordner, der Platz für etwa 500 Bytes pro Website hat

error-log-diagnosis =
    .binary = die Datei ist binär und weder mit gzip noch mit zstd gepackt
    .error-log = die Datei sieht aus wie das Error-Log eines Servers
    .line = Zeile { $line } lautet `{ $text }`
    .no-requests = die Zeilen sind Firewall-Ereignisse, Build-Ausgaben oder interne Abrufe
