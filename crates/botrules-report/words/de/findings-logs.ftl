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
    .posed-as = Dritte haben sich als { $agents } ausgegeben; diese gefälschten Anfragen werden dem echten Crawler nicht zugerechnet

mostly-distinct = Fast jede Anfrage der Crawler gilt einer neuen URL.
    .new-urls = fast jede Anfrage der Crawler gilt einer neuen URL; das kann an der Größe der Website, an Parametern oder an einer Linkschleife liegen
    .remedy = Sehen Sie sich das Crawl-Budget an. `botrules suggest` findet die Fallen, die endlos neue URLs erzeugen, und sichere Regeln dagegen.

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
    .none = das Logfile enthält keine User-Agents, daher lassen sich Crawler nicht von Menschen unterscheiden
    .in-one = { $file } enthält keine User-Agents, daher zählen die Crawler darin als Besucher
    .remedy = Lassen Sie den Server den User-Agent protokollieren, wie es das Format „combined“ tut. Traefik und HAProxy müssen Sie dazu eigens anweisen. Steht er an einer unüblichen Stelle, geben Sie diese mit --log-format oder --log-fields an, und prüfen Sie die Schreibweise des Schlüssels.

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
    .none-verified = keine Anfrage kam von einem verifizierten Crawler
    .none-verified-remedy = Ohne --verified-only sehen Sie den Grund. Ist ein Proxy vorgeschaltet, geben Sie ihn mit --trusted-proxy an.
    .one-period = es wurde nichts verglichen, weil das Logfile nicht auf beide Seiten dieses Zeitpunkts reicht
    .one-period-remedy = Geben Sie --compare einen Zeitpunkt innerhalb des Logfiles, oder ergänzen Sie die Logfiles davor oder danach.
    .no-search-crawler = die Sitemap wurde nicht mit den Anfragen abgeglichen, weil keine Suchmaschine kam
    .no-search-crawler-remedy = Verwenden Sie ein längeres Logfile. Ist es schon lang, prüfen Sie, ob die Website für Suchmaschinen erlaubt ist.

several-hosts = Eine robots.txt wurde auf die Anfragen mehrerer Hosts angewendet.
    .remedy = Jeder Host hat seine eigene robots.txt. Wählen Sie mit --host einen Host aus.
    .mixed = dieselbe robots.txt wurde auf mehrere Hosts angewendet ({ $hosts })

not-judged = Einige Anfragen ließen sich nicht mit den Regeln oder dem Honeypot abgleichen.
    .remedy = Geben Sie mit --robots die robots.txt an, die damals galt.
    .no-rules = keine Anfrage wurde mit einer robots.txt abgeglichen
    .foreign-file = die als Regeln angegebene Datei ist keine robots.txt, daher gibt es auch keine Verstöße
    .too-early = Anfragen vor der ersten Fassung der robots.txt oder in deren Übergangsfrist wurden nicht geprüft
    .too-early-remedy = Geben Sie mit --robots auch die vorherige Fassung an, und zwar ohne Zeitangabe. Bei --robots-history lassen Sie diese Anfragen mit --since aus.
    .no-address = { $count } { $count ->
        [one] Anfrage im Honeypot ist
       *[other] Anfragen im Honeypot sind
    } nicht aufgeführt, weil im Logfile die IP-Adresse fehlt
    .no-address-remedy = Lassen Sie den Server die IP-Adresse jedes Clients protokollieren.
    .other-hosts = { $count } { $count ->
        [one] URL der Sitemap liegt
       *[other] URLs der Sitemap liegen
    } auf anderen Hosts als denen des Logfiles und { $count ->
        [one] zählt
       *[other] zählen
    } nicht mit
    .other-hosts-remedy = Gleichen Sie sie mit den Logfiles ihrer eigenen Hosts ab.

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

unread-fields = Bei einigen Anfragen fehlt ein Feld, oder es ist nicht lesbar.
    .remedy = Sehen Sie sich diese Zeile an. Lassen Sie den Server das Feld protokollieren, oder geben Sie mit --log-format oder --log-fields an, wo es steht.
    .explanation = Eine solche Anfrage wird gezählt, aber nichts wird ergänzt. Ohne Zeit liegt sie außerhalb jedes gewählten Zeitraums. Ohne IP-Adresse lässt sie sich nicht verifizieren. Ohne Statuscode steht sie unter 0, und ohne Größe trägt sie keine Bytes bei.
    .time = bei { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } fehlt eine lesbare Zeitangabe, zuerst in Zeile { $line } von { $file }
    .address = bei { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } fehlt eine lesbare IP-Adresse, zuerst in Zeile { $line } von { $file }
    .status = bei { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } fehlt ein lesbarer Statuscode, zuerst in Zeile { $line } von { $file }
    .size = bei { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } fehlt eine lesbare Größe, zuerst in Zeile { $line } von { $file }
    .cut-agents = die User-Agents scheinen nach { $length } Byte abgeschnitten zu sein, wodurch der Name eines Crawlers fehlen kann
    .cut-agents-remedy = Setzen Sie in HAProxy `capture request header User-Agent len 512`.

no-referrers = Das Logfile enthält keine Referrer und zeigt daher nicht, wo Besucher aus der Suche einsteigen.
    .remedy = Lassen Sie den Server den Referer-Header protokollieren. Exportieren Sie bis dahin die Seiten mit Klicks aus der Search Console, und geben Sie diese Liste mit --sitemap an.
    .none = das Logfile enthält keine Referrer, daher können URLs mit Besuchern aus der Suche unbemerkt gesperrt werden

proposal-accidents = Ein Entwurf der robots.txt sperrt URLs, die Besucher aus der Suche haben oder in der Sitemap stehen.
    .remedy = Fassen Sie die Regeln enger, die sie sperren, oder ergänzen Sie `Allow`-Zeilen, bevor Sie die Datei veröffentlichen.
    .new = der Entwurf sperrt { $count } { $count ->
        [one] erwünschte URL, die jetzt erlaubt ist
       *[other] erwünschte URLs, die jetzt erlaubt sind
    }
    .old = { $count } { $count ->
        [one] erwünschte URL ist
       *[other] erwünschte URLs sind
    } sowohl jetzt als auch im Entwurf gesperrt
    .old-remedy = Geben Sie sie frei, wenn sie gefunden werden sollen. Nehmen Sie sie andernfalls aus der Sitemap.
    .resources = der Entwurf sperrt { $count } { $count ->
        [one] Bild, Stylesheet oder Skript
       *[other] Bilder, Stylesheets oder Skripte
    } aus den Abrufen der Suchmaschinen, etwa { $example }
    .resources-remedy = Lassen Sie sie erlaubt, denn eine Suchmaschine braucht sie, um Ihre Seiten darzustellen und zu verstehen.

deep-facets = Suchmaschinen verwenden viele Anfragen auf Kombinationen aus vier oder mehr Filtern.
    .remedy = `botrules suggest` findet Regeln, die diese Kombinationen sperren und die Einstiegsseiten erlaubt lassen.
    .share = { $percent } % der Anfragen von Suchmaschinen gelten Kombinationen aus vier oder mehr Filtern

log-too-short = Das Logfile enthält zu wenige Anfragen von Crawlern, um Fallen zu finden.
    .remedy = Geben Sie ein längeres Logfile oder mehrere an. Bei einer viel besuchten Website genügt eine Stunde, bei einer kleinen können Wochen nötig sein.
    .few = das Logfile ist zu kurz für ein Urteil: Es enthält { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } von Crawlern, nötig sind { $least }

short-period = Eine Seite eines Vergleichs ist kürzer als ein Tag.
    .remedy = Verwenden Sie ein Logfile mit mindestens einem Tag, besser einer Woche auf jeder Seite. Crawler kommen in Schüben und brauchen bis zu einem Tag, um eine neue robots.txt zu lesen.
    .under-a-day = einer der beiden Zeiträume ist kürzer als ein Tag, daher sind seine Anfragen pro Tag nur hochgerechnet
