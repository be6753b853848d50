watch-event =
    .new = wird jetzt überwacht. { $what }
    .new-absent = wird jetzt überwacht. Es gibt keine robots.txt ({ $status }), daher ist alles freigegeben.
    .new-foreign = wird jetzt überwacht. Die ausgelieferte Datei ist keine robots.txt, daher ist alles freigegeben.
    .edited = die robots.txt hat einen anderen Text mit derselben Bedeutung
    .site = die gesamte Website ist jetzt { $opens ->
        [yes] freigegeben
       *[other] gesperrt
    } für { $whom }
    .part = die robots.txt { $opens ->
        [yes] öffnet
       *[other] sperrt
    } jetzt { $what } für { $whom }
    .records = in der robots.txt haben sich die Zeilen für { $records } geändert
    .undecided = die robots.txt hat sich geändert und ist zu komplex, um dieselbe Bedeutung nachzuweisen
    .html = statt der robots.txt kommt jetzt eine Webseite ohne Regeln, daher ist alles freigegeben
    .gone = die robots.txt antwortet jetzt mit { $status }, daher ist alles freigegeben
    .gone-in-loop = die robots.txt leitet jetzt endlos weiter, daher ist alles freigegeben
    .maybe-only-us = Weist eine Firewall nur diese Überwachung ab, erhalten Crawler die Datei weiterhin. Lassen Sie die Überwachung dann über ihre Adresse oder einen Header zu.
    .more-causes = { $count } { $count ->
        [one] weitere Änderung
       *[other] weitere Änderungen
    } zeigt `botrules history`.
    .more = … und { $count } weitere
    .alternating = die Server wechseln ständig zwischen zwei Dateien; mit einer davon gilt: { $what }
    .alternation-means = Jeder Crawler folgt der Datei, die er zufällig erhält. Suchen Sie nach einem Server oder Cache mit veralteter Datei. Weitere Wechsel werden nicht gemeldet, wohl aber, wenn die Server bei einer geänderten Datei bleiben.
    .settled = die Server liefern jetzt nur noch eine Datei: { $what }
    .failing = die robots.txt ist nicht erreichbar ({ $cause }), daher stoppt Google das Crawling
    .challenged = die Überwachung kann die robots.txt nicht lesen ({ $cause })
    .challenge-means = Google wird vermutlich durchgelassen und crawlt wie bisher. Änderungen bleiben aber unbemerkt, bis die Firewall die Überwachung über ihre Adresse oder einen Header zulässt.
    .recovered = die robots.txt ist wieder erreichbar
    .had-failed = Sie war seit { $time } ausgefallen: { $cause }.
    .network-down = zu keiner der { $count } Websites kommt eine Verbindung zustande, daher gilt das eigene Netz als ausgefallen ({ $cause })
    .network-means = Keine Website wird geprüft. Prüfen Sie Netzwerk, DNS und Proxy dieses Rechners. Liegen alle Websites auf einem Server, kann auch dieser ausgefallen sein.
    .network-up = die Websites sind wieder erreichbar
    .test = dies ist ein Test; Meldungen erreichen Sie auf diesem Weg
    .undone = { $what }, wie vor der letzten Änderung
    .back = die robots.txt ist wieder da, mit denselben Regeln wie zuvor
    .unsteady = Das tritt immer wieder auf und gilt daher erst nach { $rounds } fehlerfreien Runden in Folge als behoben.
    .dropped = die Liste der Websites enthält einen Fehler, den das Protokoll der Überwachung nennt. Nicht mehr überwacht: { $sites }
    .broken-down = die Überwachung ist gestört, Meldungen können daher ausbleiben: { $cause }
    .refused = die robots.txt antwortet mit { $status }; das gibt alles frei, sofern nicht nur diese Überwachung abgewiesen wird

watch-outage =
    .since = Sie fällt seit { $time } aus.
    .pause = Erhält Google dieselbe Antwort, ruft es 12 Stunden lang keine Seite ab, bis etwa { $until }.
    .copy = Danach crawlt es 30 Tage lang nach seiner letzten intakten Kopie der Datei, bis etwa { $until }.
    .gives-up = Anschließend crawlt es, als gäbe es keine robots.txt.
    .stays-away = Anschließend crawlt es nicht mehr, solange die Website ausfällt.

watch-promise =
    .headline = { $first }{ $more ->
        [0] { "" }
       *[other] { " " }(und { $more } weitere)
    }
    .broken = die Erwartung „{ $promise }“ ist verletzt: { $evidence }
    .kept = die Erwartung „{ $promise }“ ist wieder erfüllt
    .left = { $left } { $left ->
        [one] Erwartung ist
       *[other] Erwartungen sind
    } weiterhin verletzt.

watch-url =
    .broken = die wichtige URL { $url } { $fault }
    .closed = ist für { $agents } gesperrt
    .noindex = steht auf noindex
    .moved-to-closed = leitet auf die gesperrte URL { $target } weiter
    .unchecked = die wichtige URL { $url } ließ sich nicht auf noindex prüfen: { $cause }
    .kept = die wichtige URL { $url } ist wieder für die Suche freigegeben
    .unsteady = die wichtige URL { $url } { $fault }, aber nur zeitweise; das gilt erst nach { $rounds } fehlerfreien Runden in Folge als behoben
    .no-time = die wichtigen URLs der Website brauchten zu lange

watch-kind = { $kind ->
        [new] neu
        [edited] bearbeitet
        [changed] geändert
        [failing] ausgefallen
        [recovered] wieder da
        [gone] verschwunden
        [promise-broken] Erwartung verletzt
       *[other] Erwartung erfüllt
    }

watch-rank = { $rank ->
        [low] niedrig
        [medium] mittel
        [high] hoch
       *[other] kritisch
    }

watch-health = { $health ->
        [closed] für die Suche gesperrt
        [promise-broken] Erwartung verletzt
        [failing] ausgefallen
        [gone] robots.txt verschwunden
        [alternating] wechselnd
        [unchecked] nicht geprüft
       *[other] in Ordnung
    }

watch-sites =
    .at = Zeile { $line }: { $fault }
    .version = die Datei muss mit `version = 1` beginnen; diese Version kann dieses Programm lesen
    .twice = Name oder Host von { $name } kommen doppelt vor
    .no-url = `url` muss mit http:// oder https:// beginnen
    .many-urls = eine Website kann höchstens { $limit } wichtige URLs haben
    .foreign-url = die wichtige URL { $text } liegt nicht auf dem Host der Website
    .header = der Header { $name } enthält ein Zeichen, das sich nicht senden lässt
    .no-channel = kein Kanal heißt { $name }
    .channel-twice = zwei Kanäle heißen { $name }; geben Sie jedem mit `name` einen eigenen Namen
    .language = `lang` muss `en` oder `de` sein, nicht `{ $code }`
    .no-variable = die Umgebungsvariable { $name } ist nicht gesetzt

watch-channel =
    .fault = der Kanal { $name }: { $fault }
    .no-url = seine URL muss mit https:// oder http:// beginnen
    .no-topic = seine URL muss mit dem Topic enden, wie in https://ntfy.sh/TOPIC, und ein Token muss reiner Text sein
    .bad-secret = sein Schlüssel muss aus `whsec_` und Base64 bestehen, wie es `openssl rand -base64 32` ausgibt
    .no-secret = nur ein Webhook und ntfy haben ein `secret`
    .no-mail = nur E-Mail hat `from` und `to`
    .no-address = `{ $text }` ist keine E-Mail-Adresse
    .no-recipient = er hat keinen Empfänger
    .no-server = seine URL muss die Form smtp://BENUTZER:PASSWORT@HOST oder smtps://HOST haben, mit prozentkodierten Sonderzeichen
    .not-set-up = ein Kanal dieses Namens ist derzeit nicht eingerichtet

watch-cli =
    .the-sites = die Liste der Websites
    .the-expectations = die Erwartungen
    .left-out = { $fault }; diese Website wird nicht überwacht
    .no-site = `{ $text }` wird nicht überwacht, weil es keine Adresse einer Website wie https://example.com ist
    .no-sites = es gibt keine Website, die sich überwachen ließe
    .total = { $sites } { $sites ->
        [one] Website
       *[other] Websites
    }, { $alerts } { $alerts ->
        [one] Meldung
       *[other] Meldungen
    }{ $troubled ->
        [0] { "" }
       *[other] ; gestört oder nicht geprüft: { $troubled }
    }.
    .undelivered = { $count } { $count ->
        [one] Meldung wartet
       *[other] Meldungen warten
    } auf den Kanal { $channel }; die Zustellung wird wiederholt: { $cause }
    .cannot-listen = { $address } lässt sich nicht öffnen: { $cause }
    .other-address = nennen Sie mit --listen einen anderen Port oder eine andere Adresse
    .listening = das Dashboard steht unter { $url }
    .no-login = das Dashboard hat keine Anmeldung und ist unter dieser Adresse von anderen Rechnern erreichbar
    .no-channel = es ist kein Kanal eingerichtet, Meldungen erscheinen daher nur hier
    .nothing-to-test = es ist kein Kanal eingerichtet
    .give-channel = nennen Sie einen, etwa mit --slack URL, oder eine TOML-Datei mit einem [[channel]]
    .tested = der Kanal { $name } hat die Testmeldung angenommen; prüfen Sie, ob sie angekommen ist
    .test-failed = der Kanal { $name } hat die Testmeldung nicht angenommen: { $cause }
    .no-email = ein Mailserver ist angegeben, aber kein --email; es wird daher keine E-Mail gesendet
    .empty-channel = die URL für { $name } ist leer; dieser Kanal wird daher nicht eingerichtet
    .dropped = { $count } wartende { $count ->
        [one] Meldung wurde
       *[other] Meldungen wurden
    } verworfen

watch-page =
    .title = robots.txt-Überwachung
    .sites = { $all } { $all ->
        [one] Website
       *[other] Websites
    }
    .scope = Der Zustand jeder Website, wer sie crawlen darf, und was sich geändert hat
    .no-round = Es wurde noch keine Runde abgeschlossen.
    .wait = Laden Sie diese Seite gleich noch einmal.
    .overdue = Die nächste Runde ist überfällig, diese Seite ist also womöglich veraltet.
    .network-down = Keine Website ist erreichbar, daher wird keine geprüft.
    .troubled = { $count } von { $all } { $all ->
        [one] Website
       *[other] Websites
    } { $count ->
        [one] braucht
       *[other] brauchen
    } Aufmerksamkeit.
    .fine = { $all ->
        [one] Die Website ist
       *[other] Alle { $all } Websites sind
    } erreichbar und für die Suche freigegeben oder wie erwartet eingerichtet.
    .last-round = Die letzte Runde war am { $time }.
    .pending = { $count } { $count ->
        [one] Meldung hat
       *[other] Meldungen haben
    } den Kanal { $channel } noch nicht erreicht.
    .try-channel = Bleibt das so, nennt das Protokoll der Überwachung die Ursache. `botrules watch --drop-pending` verwirft die wartenden Meldungen.
    .problem = { $site }: { $health }
    .action = { $health ->
        [closed] Stellen Sie die frühere robots.txt wieder her; `botrules history` gibt sie aus. Soll die Website gesperrt sein, halten Sie das in einer Erwartung fest.
        [promise-broken] Korrigieren Sie die Datei oder die Seite, oder ändern Sie die Erwartung.
        [failing] Sorgen Sie dafür, dass /robots.txt auch dieser Überwachung mit Statuscode 200 antwortet.
        [gone] Stellen Sie die Datei wieder her; `botrules history` gibt sie aus.
        [alternating] Suchen Sie nach einem Server oder Cache mit veralteter Datei.
       *[other] Lesen Sie die Anmerkung unten, und sehen Sie nach der nächsten Runde wieder nach.
    }
    .only-robots = Geprüft werden nur die robots.txt und die wichtigen URLs. Den Rest einer Website prüft `botrules audit`.
    .as-us = Gezeigt werden die Dateien, die diese Überwachung erhält. Ein Server kann Crawlern andere liefern.
    .shown = Die Verläufe enthalten die jüngsten Ereignisse von bis zu { $sites } Websites. Alle Versionen zeigt `botrules history`.
    .network = Die Überwachung selbst
    .timelines = Verlauf
    .site = Website
    .health = Zustand
    .remarks = Anmerkungen
    .changed = Letzte Änderung
    .versions = Versionen
    .matrix = Wie viel jeder Crawler abrufen darf
    .reach = { $reach ->
        [all] alles
        [most] fast alles
        [little] wenig
        [nothing] nichts
       *[other] unklar
    }
    .left-out = { $count } { $count ->
        [one] Zeile der Liste ist fehlerhaft, ihre Website wird
       *[other] Zeilen der Liste sind fehlerhaft, ihre Websites werden
    } daher nicht überwacht.
    .mend-list = Die Überwachung nennt beim Start jeden Fehler. Korrigieren Sie die Liste, und starten Sie sie neu.
    .alerts = Die letzten Meldungen
    .time = Zeit
    .event = Ereignis

watch-error =
    .no-state = in { $path } gibt es keinen gespeicherten Verlauf
    .not-state = { $path } ist kein Verlauf von `botrules watch` oder am Anfang beschädigt; die Datei wurde nicht verändert
    .later-state = { $path } hat Version { $version } des Formats und stammt von einem neueren botrules; die Datei wurde nicht verändert
    .in-use = eine andere Überwachung verwendet bereits { $path }
    .damaged = der Verlauf { $path } ist beschädigt ({ $cause })
    .full = der Datenträger mit { $path } ist voll
    .unusable = der Verlauf { $path } lässt sich nicht verwenden: { $cause }
    .no-sites = der Verlauf enthält noch keine Website
    .several-sites = in Frage kommen { $known }
    .no-site = der Verlauf enthält keine Website `{ $wanted }`, sondern { $known }
    .no-version = Version { $number } gibt es nicht; die Website hat { $count }

watch-help =
    .state = nennen Sie eine Datei, die `botrules watch` angelegt hat; bei einem neuen Namen legt der Befehl sie an
    .later-state = verwenden Sie jene oder eine neuere Version
    .in-use = beenden Sie diese zuerst, oder verwenden Sie eine eigene Datei
    .damaged = bewahren Sie die Datei auf, und machen Sie mit einer Sicherung oder einer neuen Datei weiter; der Befehl `.recover` von sqlite3 rettet, was lesbar ist
    .room = prüfen Sie, ob der Datenträger Platz hat und das Verzeichnis beschreibbar ist; der Verlauf bleibt erhalten, und die nächste Runde sieht erneut, was nicht gespeichert wurde
    .site = nennen Sie den Namen der Website oder ihre vollständige URL
    .version = `botrules history SITE --state FILE` zeigt die Versionen
    .settings = korrigieren Sie das, und starten Sie erneut; docs/watch.md beschreibt die Einstellungen

history =
    .title = { $site }: { $count } { $count ->
        [one] Version
       *[other] Versionen
    }
    .version = VERSION
    .seen = ZUERST GESEHEN
    .event = EREIGNIS
    .in-turns = eine der Dateien im Wechsel
    .lines = Entfernte und neue Zeilen:
    .no-file = die Website hatte damals keine Datei und antwortete mit { $status }
    .choose-site = wählen Sie eine mit `botrules logs --site NAME`
    .never-answered = { $site } hat der Überwachung nie geantwortet, die Regeln sind daher unbekannt
    .give-file = nennen Sie sie mit `botrules logs --robots FILE`
    .edits = { $count } Bearbeitungen seitdem, mit derselben Bedeutung; --format json nennt sie
