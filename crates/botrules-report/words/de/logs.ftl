logs-period =
    .time = { $day }.{ $month }.{ $year }, { $clock }
    .span = { $first } bis { $last } UTC
    .unknown = Das Logfile enthält keine Zeitangaben

logs-total =
    .all = { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } für { $urls } { $urls ->
        [one] URL
       *[other] verschiedene URLs
    }; nicht lesbare Zeilen: { $unparsed }.
    .small-size = { $bytes } Byte
    .size = { $bytes } Byte ({ $gb } GB, { $gib } GiB)
    .bytes = Datenvolumen laut Logfile (nicht der tatsächliche Netzwerkverkehr): { $size }.
    .what-if = Bei { $each } Byte je Antwort: { $size }, also { $percent } % { $is_more ->
        [yes] mehr
       *[other] weniger
    }.
    .crawlers = Crawler: { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } für { $urls } { $urls ->
        [one] URL
       *[other] verschiedene URLs
    }; { $repeats } { $repeats ->
        [one] Wiederholung
       *[other] Wiederholungen
    } ({ $percent } %).
    .list = IP-Liste { $name }, Stand { $date }.
    .undated-list = IP-Liste { $name }, ohne Datum.
    .other-lines = { $count } { $count ->
        [one] Zeile zählt
       *[other] Zeilen zählen
    } nicht mit: keine Anfrage eines Besuchers oder die Wiederholung einer solchen.
    .verified-only = { $count } { $count ->
        [one] Anfrage stammt
       *[other] Anfragen stammen
    } nicht von einem verifizierten Crawler und { $count ->
        [one] zählt
       *[other] zählen
    } nicht mit.

logs-label =
    .not-checked = ungeprüft
    .given-format = das angegebene Format
    .other-bots = (andere Bots)
    .verified = verifiziert
    .operator = IP eines Betreibers
    .to-deny = aussperren
    .spoofed = gefälscht
    .unverified = unbestätigt
    .percent = { $percent } %
    .before = vorher
    .after = nachher
    .new = neu
    .facets = { $count ->
        [1] 1 Filter
       *[other] { $count } Filter
    }
    .yes-or-no = { $holds ->
        [yes] ja
       *[other] nein
    }

logs-column =
    .crawler = Crawler
    .purpose = Zweck
    .requests = Anfragen
    .of-crawlers = Von Crawlern
    .verified = Verifiziert
    .spoofed = Gefälscht
    .unverified = Unbestätigt
    .violations = Verstöße
    .too-soon = Zu schnell
    .urls = URLs
    .repeats = Mehrfach
    .bytes = Byte
    .rule = Missachtete Regel
    .example = Beispiel
    .url = URL
    .address = IP-Adresse
    .client = Einordnung
    .log = Logfile
    .line = Zeile
    .text = Inhalt
    .folder = Verzeichnis
    .template = URL-Muster
    .parameter = Parameter
    .facets = Filter
    .share = Anteil
    .statuses = Statuscodes
    .status = Statuscode
    .period = Zeitraum
    .change = Veränderung
    .identity = Echtheit
    .claim = Nennt sich
    .arrivals = Aus der Suche
    .in-sitemap = In Sitemap
    .closed-to = Gesperrt für
    .closed-by = Gesperrt durch
    .days = Tage
    .before = Vorher, pro Tag
    .after = Nachher, pro Tag
    .per-day = Pro Tag

logs-section =
    .totals = Gesamtzahlen
    .statuses = { $of_crawlers ->
        [yes] Anfragen der Crawler
       *[other] Alle Anfragen
    } nach Statuscode
    .over-time = { $of_crawlers ->
        [yes] Anfragen der Crawler
       *[other] Alle Anfragen
    } im Zeitverlauf, bis zu { $peak } in { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    }
    .purposes = Anfragen nach Zweck
    .crawlers = Crawler
    .paths = Häufigste Pfade{ $of_crawlers ->
        [yes] { " " }der Crawler
       *[other] { "" }
    }
    .referrers = Häufigste Referrer{ $of_crawlers ->
        [yes] { " " }der Crawler
       *[other] { "" }
    }
    .parameters = URL-Parameter nach Anzahl der URLs
    .violations = Verstöße gegen die robots.txt
    .proposed = Von Suchmaschinen abgerufene URLs, die der Entwurf sperrt
    .honeypot = Clients im Honeypot: { $count }
    .unparsed = Beispiele für nicht lesbare Zeilen
    .legend = So lesen Sie die Tabelle
    .clients = Aktivste IP-Adressen
    .accidents = Versehen: erwünschte URLs, die der Entwurf sperrt
    .savings = Was der Entwurf einspart
    .comparison = Die { $before } Tage vor dem { $time } UTC und die { $after } Tage danach
    .accident-rules = Regeln, die erwünschte URLs sperren
    .first-rows = { $title } (die ersten { $count })

logs-legend =
    .identity = Verifiziert ist eine Anfrage, die vom Betreiber des Crawlers kam, gefälscht eine von anderswo. Bei unbestätigten Anfragen ist die Herkunft offen.
    .rules = Ein Verstoß ist der Abruf einer URL, die die robots.txt sperrt. „Zu schnell“ zählt Anfragen, die das Crawl-delay nicht einhielten.
    .counts = „URLs“ zählt verschiedene URLs, „Mehrfach“ deren erneute Abrufe und „robots.txt“ die Abrufe dieser Datei.
    .dash = Ein Strich bedeutet, dass dies nicht geprüft wurde.
    .spoofed = Gefälschte Anfragen zählen nur unter „Anfragen“ und „Gefälscht“, nicht in den übrigen Spalten, den Diagrammen und im Crawl-Budget.

logs-row =
    .rule = Zeile { $line }: { $rule }
    .violation = { $crawler }, Zeile { $line }: { $rule } (zum Beispiel { $witness })
    .more-crawlers = und { $count } { $count ->
        [one] weiterer
       *[other] weitere
    }; die anderen Formate enthalten alle
    .closing = Zeile { $line }: { $rule }{ $is_new ->
        [yes] { "" }
       *[other] { " " }(schon jetzt gesperrt)
    }
    .more-budgets = Alle Tabellen eines kleineren Crawlers zeigt -a { $name } oder --format html oder json.

logs-html =
    .title = Crawler im Logfile
    .sentence = { $message }.

logs-verdict =
    .no-requests = Das Logfile enthält keine Anfrage für den gewählten Zeitraum und Host.
    .no-user-agents = Aus dem Logfile geht nicht hervor, welche Anfragen von Crawlern kamen.
    .no-crawlers = Keine Anfrage im Logfile nennt { $is_chosen ->
        [yes] einen der ausgewählten Crawler
       *[other] einen Crawler
    }.
    .share = { $requests } von { $all } { $all ->
        [one] Anfrage
       *[other] Anfragen
    } ({ $percent } %) { $requests ->
        [one] kam
       *[other] kamen
    } unter dem Namen eines { $is_chosen ->
        [yes] der ausgewählten Crawler
       *[other] Crawlers
    }, am häufigsten { $busiest }.
    .nothing-to-judge = Wie sich Crawler auf der Website verhalten, sagt dieser Bericht daher nicht.
    .not-judged = Ob sich die Crawler an die robots.txt halten, wurde nicht geprüft.
    .violations = { $count } dieser Anfragen { $count ->
        [one] galt einer URL
       *[other] galten URLs
    }, die die robots.txt sperrt.
    .too-soon = Keine der geprüften Anfragen galt einer gesperrten URL, aber { $count } { $count ->
        [one] hielt
       *[other] hielten
    } das Crawl-delay nicht ein.
    .obeyed-in-part = Keine der geprüften Anfragen galt einer gesperrten URL, allerdings ließen sich nicht alle prüfen.
    .obeyed = Keine davon galt einer URL, die die robots.txt sperrt.

logs-unseen =
    .unverified = Bei { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } ist offen, ob der Name des Crawlers echt ist.
    .spoofed = { $count } gefälschte { $count ->
        [one] Anfrage wurde
       *[other] Anfragen wurden
    } nicht mit der robots.txt abgeglichen.
    .chosen = Gesucht wurde nur nach { $agents }.
    .disguised = Crawler, die sich als Browser ausgeben, wurden als Besucher gezählt.
    .cached = Anfragen, die dieses Logfile nie erreicht haben, etwa weil ein CDN sie beantwortet hat, fehlen.

logs-usage =
    .geo = --geo gibt es nur für nginx
    .geo-help = verwenden Sie es zusammen mit --deny-list nginx
    .csv = CSV enthält nur die Tabelle der Crawler; alles Weitere steht in den anderen Formaten
    .folder = { $path } ist ein Verzeichnis
    .folder-help = geben Sie die Logfiles darin an: '{ $pattern }'
    .no-match = { $path } ist keine Datei und passt auf keine
    .no-match-help = geben Sie die Pfade der Logfiles an oder `-` für die Standardeingabe
    .order = --until liegt nicht nach --since
    .order-help = vertauschen Sie die beiden Angaben
    .no-time = `{ $date }` ist keine Zeitangabe
    .no-time-help = schreiben Sie { $file }@2026-05-17
    .same-start = zwei Fassungen der robots.txt beginnen zur selben Zeit
    .same-start-help = datieren Sie alle außer der ersten: --robots neu.txt@2026-05-17
    .no-lists = { $folder } enthält keine brauchbare IP-Liste; `botrules ip-ranges` lädt sie herunter
    .dns = DNS ist nicht nutzbar: { $cause }
    .dns-help = geben Sie mit --dns-server einen Server an
    .format-no-request = in --log-format fehlt die Anfrage: $request, $request_uri, %r oder %U
    .format-ambiguous = zwischen zwei Feldern von --log-format steht kein Trennzeichen
    .format-help = geben Sie die Zeichenkette aus `log_format` oder `LogFormat` an
    .nothing-verifies = --verified-only braucht ein Verfahren zur Verifizierung
    .nothing-verifies-help = ergänzen Sie --ip-ranges DIR oder --verify-dns
    .index = { $name } ist ein Sitemap-Index und enthält daher keine Seiten der Website
    .index-help = laden Sie die darin genannten Sitemaps herunter, und geben Sie jede mit --sitemap an
    .bad-list = { $name } enthält Zeilen, die keine URL sind
    .bad-list-help = korrigieren oder entfernen Sie diese Zeilen
    .fields-unknown = `{ $part }` in --log-fields ist kein FELD=SCHLÜSSEL mit einem bekannten Feld
    .fields-no-url = --log-fields nennt keinen Schlüssel für `url`
    .fields-help = schreiben Sie etwa url=req.path,client=ip,time=ts,status=code,agent=ua; die Felder sind { $fields }

logs-proposed =
    .accidents = Der Entwurf sperrt zusätzlich { $count ->
        [0] keine URL
        [one] 1 URL
       *[other] { $count } URLs
    } { $sources ->
        [both] aus der Sitemap oder mit Besuchern aus der Suche
        [arrivals] mit Besuchern aus der Suche
       *[other] aus der Sitemap
    }.
    .no-sitemap = Die URLs der Sitemap wurden nicht mit ihm abgeglichen; das übernimmt --sitemap.
    .unknown-harm = Ob der Entwurf erwünschte URLs sperrt, ist offen, denn das Logfile enthält keine Referrer, und --sitemap fehlt.
    .unchecked = Seine Einsparung ist offen, weil keine Anfrage ihren Crawler nennt.
    .saved = Er hätte höchstens { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } und { $size } eingespart. Das ist eine Obergrenze: Ein Crawler kann stattdessen andere URLs abrufen.
    .not-obeying = Nicht mitgezählt: { $count } { $count ->
        [one] Anfrage
       *[other] Anfragen
    } von { $agents }, da nicht feststeht, dass { $agents ->
        [one] dieser Crawler die robots.txt befolgt
       *[other] diese Crawler die robots.txt befolgen
    }.
    .search-urls = Er sperrt { $urls } { $urls ->
        [one] URL
       *[other] URLs
    }, die Suchmaschinen abgerufen haben.
    .resources = Außerdem sperrt er { $count } { $count ->
        [one] Bild, Stylesheet oder Skript
       *[other] Bilder, Stylesheets oder Skripte
    } aus den Abrufen der Suchmaschinen, etwa { $example }.
    .no-search-crawler = Ob er Bilder, Stylesheets oder Skripte sperrt, wurde nicht geprüft, weil keine Anfragen einer Suchmaschine gezählt wurden.

logs-budget =
    .title = Crawl-Budget von { $name }
    .total = { $requests } { $requests ->
        [one] Anfrage
       *[other] Anfragen
    } für { $urls } { $urls ->
        [one] URL
       *[other] verschiedene URLs
    }, ohne gefälschte.
    .sitemap = In diesem Logfile hat er { $never_crawled } von { $listed } { $listed ->
        [one] URL
       *[other] URLs
    } der Sitemap ({ $percent } %) nie abgerufen, dafür { $not_listed } { $not_listed ->
        [one] Seite, die dort fehlt
       *[other] Seiten, die dort fehlen
    }.
    .periods = { $name } vorher und nachher
    .folders = { $name } nach Verzeichnis
    .templates = { $name } nach URL-Muster
    .parameters = { $name } nach Parameter
    .facets = { $name } nach Anzahl der Filter
    .template-chart = Wohin die Anfragen von { $name } gehen
    .facet-chart = Wie viele Filter die Anfragen von { $name } kombinieren
    .server-errors = Häufigste Serverfehler für { $name }
    .client-errors = Fehlende oder verweigerte URLs, die { $name } am häufigsten abrief
    .redirects = Häufigste Weiterleitungen für { $name }
    .never-crawled = In der Sitemap, aber von { $name } nie abgerufen
    .not-listed = Von { $name } abgerufen, aber nicht in der Sitemap
    .ages = URLs der Sitemap nach Tagen vom letzten Besuch von { $name } bis zum Ende des Logfiles
    .oldest = URLs der Sitemap, die { $name } am längsten nicht besucht hat
