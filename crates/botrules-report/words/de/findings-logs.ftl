crawl-delay-ignored = Ein Crawler ignoriert laut seinem Betreiber das Crawl-delay.
    .remedy = Drosseln Sie solche Crawler im Webserver, oder antworten Sie vorübergehend mit Statuscode 429.
    .for-agents = { $agents } { $agents ->
        [one] ignoriert
       *[other] ignorieren
    } das Crawl-delay
    .for-everyone = Google ignoriert das Crawl-delay, Bing beachtet es
    .not-kept = { $agents } { $agents ->
        [one] hat
       *[other] haben
    } das Crawl-delay nicht eingehalten und { $agents ->
        [one] beachtet
       *[other] beachten
    } es laut Betreiber grundsätzlich nicht

violations = Crawler haben URLs abgerufen, die für sie gesperrt sind.
    .remedy = Prüfen Sie, ob diese Crawler echt sind und ob diese robots.txt damals schon galt. Wenn ja, sperren Sie unerwünschte Crawler im Webserver aus, aber keine Suchmaschine, in der Sie gefunden werden möchten.
    .by = { $agents } { $agents ->
        [one] hat
       *[other] haben
    } gesperrte URLs abgerufen

delay-breaches = Crawler haben das Crawl-delay nicht eingehalten.
    .remedy = Drosseln Sie diese Crawler im Webserver.
    .by = { $agents } { $agents ->
        [one] hat
       *[other] haben
    } das Crawl-delay nicht eingehalten

spoofed = Dritte haben sich als bekannter Crawler ausgegeben.
    .remedy = Sperren Sie nicht den Namen, denn das träfe auch den echten Crawler. Drosseln oder sperren Sie die IP-Adressen der Fälscher.
    .posed-as = Dritte haben sich als { $agents } ausgegeben; diese gefälschten Anfragen zählen nicht als Verstöße

mostly-distinct = Fast jede Anfrage der Crawler gilt einer neuen URL.
    .remedy = Sehen Sie sich im Bericht die Parameter und die häufigsten Pfade an, und sperren Sie diejenigen, die endlos neue URLs erzeugen.
    .new-urls = fast jede Anfrage der Crawler gilt einer neuen URL; das kann an der Größe der Website, an Parametern oder an einer Linkschleife liegen

damaged-log = Ein Logfile war nur teilweise lesbar.
    .remedy = Kopieren Sie das Logfile erneut vom Server. Der Bericht umfasst nur den lesbaren Teil.
    .in-part = { $file } war nur teilweise lesbar: { $cause }

unparsed-lines = Einige Zeilen des Logfiles lassen sich nicht als Anfragen lesen.
    .remedy = Einzelne abgeschnittene Zeilen sind normal. Sind es viele, hat sich das Format geändert: Werten Sie diesen Teil mit --log-format aus.
    .some = { $unparsed } von { $lines } Zeilen { $unparsed ->
        [one] war nicht lesbar, nämlich
       *[other] waren nicht lesbar, zuerst
    } Zeile { $line } in { $file }

damaged-list = Eine IP-Liste ist unbrauchbar.
    .remedy = Laden Sie sie mit `botrules ip-ranges` neu herunter.
    .unused = die IP-Liste { $file } wird nicht verwendet: { $cause }

no-user-agents = Das Logfile enthält keine User-Agents.
    .remedy = Stellen Sie den Server auf das Logformat „combined“ um.
    .none = das Logfile enthält keine User-Agents, daher lassen sich Crawler nicht von Menschen unterscheiden

no-sizes = Das Logfile enthält keine Antwortgrößen.
    .remedy = Wenn Sie das Datenvolumen interessiert, ergänzen Sie die Antwortgröße im Logformat des Servers.
    .none = das Logfile enthält keine Antwortgrößen

nothing-selected = Keine Anfrage passt zum gewählten Zeitraum, Host oder Crawler.
    .remedy = Prüfen Sie --since, --until, --host und die Schreibweise der Crawler.
    .time-or-host = keine Anfrage passt zu diesem Zeitraum und Host
    .agents = in keiner Anfrage { $agents ->
        [one] kommt
       *[other] kommen
    } { $agents } vor

several-hosts = Eine robots.txt wurde auf die Anfragen mehrerer Hosts angewendet.
    .remedy = Jeder Host hat seine eigene robots.txt. Wählen Sie mit --host einen Host aus.
    .mixed = dieselbe robots.txt wurde auf mehrere Hosts angewendet ({ $hosts })

not-judged = Einige Anfragen ließen sich nicht mit den Regeln oder dem Honeypot abgleichen.
    .remedy = Geben Sie mit --robots die robots.txt an, die damals galt.
    .no-rules = keine Anfrage wurde mit einer robots.txt abgeglichen
    .foreign-file = die als Regeln angegebene Datei ist keine robots.txt, daher gibt es auch keine Verstöße
    .too-early = Anfragen vor der ersten Fassung der robots.txt oder in deren Übergangsfrist wurden nicht geprüft
    .too-early-remedy = Geben Sie mit --robots auch die vorherige Fassung an, und zwar ohne Zeitangabe.
    .no-address = { $count } { $count ->
        [one] Anfrage im Honeypot ist
       *[other] Anfragen im Honeypot sind
    } nicht aufgeführt, weil im Logfile die IP-Adresse fehlt
    .no-address-remedy = Lassen Sie den Server die IP-Adresse jedes Clients protokollieren.

not-verified = Die Echtheit der Crawler wurde nicht geprüft.
    .remedy = Verifizieren Sie die Crawler anhand ihrer IP-Adressen, mit --ip-ranges oder --verify-dns.
    .unproved = die Crawler wurden nicht verifiziert, und jeder kann sich als Crawler ausgeben

dns-failed = Einige DNS-Abfragen sind fehlgeschlagen.
    .remedy = Versuchen Sie es erneut, oder geben Sie mit --dns-server einen anderen Server an.
    .some = einige DNS-Abfragen sind fehlgeschlagen; diese Anfragen gelten als nicht verifiziert

all-spoofed = Keine der geprüften Anfragen kam von einer IP-Adresse des genannten Crawlers.
    .remedy = Falls ein Proxy oder CDN vorgeschaltet ist, protokollieren Sie die weitergereichte IP-Adresse, und geben Sie den Proxy mit --trusted-proxy an.
    .none-verified = kein Crawler ließ sich verifizieren; womöglich enthält das Logfile die IP-Adressen eines Proxys

unverified-in-trap = Ein Client im Honeypot könnte ein echter Crawler sein.
    .remedy = Verifizieren Sie ihn mit --ip-ranges oder --verify-dns, bevor Sie ihn aussperren.
    .may-be-real = { $addresses ->
        [one] dieser Client im Honeypot gibt sich als bekannter Crawler aus, ließ sich nicht prüfen und könnte
       *[other] diese Clients im Honeypot geben sich als bekannte Crawler aus, ließen sich nicht prüfen und könnten
    } echt sein: { $addresses }

honeypot-full = Mehr als eine Million Clients sind in den Honeypot geraten.
    .remedy = Prüfen Sie, ob auch Besucher dorthin geleitet werden, oder werten Sie das Logfile mit --since und --until abschnittsweise aus.
    .cut = über eine Million Clients sind in den Honeypot geraten; die übrigen sind nicht aufgeführt
