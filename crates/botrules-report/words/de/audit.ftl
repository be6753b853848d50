site-finding =
    .rule = Zeile { $line }: { $rule }
    .rule-of-more = Zeile { $line }: { $rule }, sperrt noch { $more } { $more ->
        [one] weitere solche URL
       *[other] weitere solche URLs
    }
    .linked-from = gefunden auf { $url }{ $more ->
        [0] { "" }
        [one] { " " }und 1 weiteren Seite
       *[other] { " " }und { $more } weiteren Seiten
    }
    .more = und { $count } { $count ->
        [one] weiterer Befund
       *[other] weitere Befunde
    }; JSON und CSV enthalten alle
    .to-do = Empfehlung:{ " " }

audit-cause =
    .redirects = die Weiterleitungen führen ins Leere
    .other-origin = sie leitet auf { $target } weiter, also auf einen anderen Host oder ein anderes Protokoll
    .gzip = die gzip-Datei ist beschädigt
    .packed-twice = sie ist doppelt oder als ZIP-Archiv komprimiert
    .too-large = sie ist größer als 50 MB
    .too-many = sie hat mehr als 50.000 Einträge
    .relative = `{ $entry }` ist keine absolute URL
    .empty = sie enthält keine URL
    .other-root = sie beginnt mit `<{ $root }>` statt mit `<urlset>`
    .other-format = sie ist weder XML noch eine Liste von URLs
    .encoding = sie enthält Bytes, die nicht zu ihrer Zeichenkodierung passen; verlangt ist UTF-8
    .entity = `&{ $name };` ist in XML keine Entity; schreiben Sie das Zeichen selbst, oder `&amp;` für `&`
    .ampersand = Eintrag { $entry } enthält ein bloßes `&`, das in XML `&amp;` heißen muss
    .control = Eintrag { $entry } enthält ein Steuerzeichen, das XML nicht erlaubt
    .outside-root = vor oder nach ihrem XML steht Text oder ein zweites Dokument
    .prefix = sie verwendet das Präfix `{ $prefix }:`, ohne es mit `xmlns:{ $prefix }` zu deklarieren
    .namespace = ihr Namensraum ist `{ $namespace }`, Google akzeptiert aber nur `{ $right }`
    .no-namespace = sie deklariert keinen Namensraum, Google verlangt aber `xmlns="{ $right }"`
    .misplaced = sie enthält `<{ $name }>` innerhalb von `<{ $parent }>`, was das Protokoll nicht erlaubt
    .locs = Eintrag { $entry } hat { $count } `<loc>`-Elemente statt genau einem
    .nested-index = sie ist ein Index, den ein anderer Index nennt, und Google liest nur eine Ebene
    .noindex = die Seite kommt mit noindex
    .stub = die Seite hat { $bytes } Bytes, unter unserem eigenen Namen dagegen { $usual }
    .diverted = der Server leitet auf { $location } weiter
    .xml = ihr XML ist nach Eintrag { $entries } fehlerhaft ({ $cause })

audit-browser =
    .missing = --render braucht Chromium, im PATH wurde aber keines gefunden
    .no-program = das Programm { $name } gibt es nicht
    .does-not-start = Chromium startet nicht: { $cause }
    .get-it = installieren Sie Chromium oder Google Chrome, etwa mit `apt install chromium` oder von google.com/chrome, oder nennen Sie den Pfad mit --chromium
    .no-sandbox = als root läuft Chromium ohne Sandbox, eine schädliche Seite könnte also diesen Rechner übernehmen; verwenden Sie besser einen anderen Benutzer

audit-rule =
    .closes = Zeile { $line } sperrt { $what }
    .closes-there = Zeile { $line } von { $robots_url } sperrt { $what }
    .on-pages = { $what } auf { $pages } { $pages ->
        [one] Seite
       *[other] Seiten
    }
    .in-sheets = { $what } in { $sheets } { $sheets ->
        [one] CSS-Datei
       *[other] CSS-Dateien
    }
    .on-both = { $what } auf { $pages } { $pages ->
        [one] Seite
       *[other] Seiten
    } und in { $sheets } { $sheets ->
        [one] CSS-Datei
       *[other] CSS-Dateien
    }
    .start = die Startseite
    .pages = { $count } { $count ->
        [one] URL
       *[other] URLs
    } mit wichtigen Signalen für Crawler
    .listed = { $count } { $count ->
        [one] URL
       *[other] URLs
    } aus Sitemaps
    .sitemaps = { $count } { $count ->
        [one] Sitemap
       *[other] Sitemaps
    }
    .styles = { $count } { $count ->
        [one] CSS-Datei
       *[other] CSS-Dateien
    }
    .scripts = { $count } { $count ->
        [one] Skript
       *[other] Skripte
    }
    .data = { $count } { $count ->
        [one] Datenabruf
       *[other] Datenabrufe
    }
    .frames = { $count } { $count ->
        [one] Frame
       *[other] Frames
    }
    .fonts = { $count } { $count ->
        [one] Schrift
       *[other] Schriften
    }
    .images = { $count } { $count ->
        [one] Bild
       *[other] Bilder
    }
    .media = { $count } { $count ->
        [one] Mediendatei
       *[other] Mediendateien
    }

audit-mend =
    .remove = Entfernen Sie Zeile { $line }.
    .add = Ergänzen Sie nach Zeile { $line } { $count ->
        [one] diese Zeile
       *[other] diese Zeilen
    }.
    .step = { $first ->
        [yes] Die kleinste Änderung
       *[other] Außerdem
    }: { $step }
    .replace = Ersetzen Sie Zeile { $line } durch diese.
    .proved = Sie gibt diese URLs nachweislich frei. Insgesamt öffnet sie { $what } für { $whom }.
    .undecided = Sie gibt diese URLs nachweislich frei. Was sie außerdem freigibt, ließ sich nicht vollständig ermitteln.
    .overrides = Für manche URLs setzt sie auch `{ $rules }` außer Kraft.
    .also-opens = Von den übrigen gesperrten URLs aus dem Audit gibt sie `{ $urls }` frei.

audit-fix =
    .written = { $name } enthält jetzt die robots.txt mit den Änderungen für { $count } { $count ->
        [one] Regel
       *[other] Regeln
    }; lesen Sie die Datei, und testen Sie sie mit --robots, bevor Sie sie veröffentlichen
    .unchanged = keine Regel der robots.txt muss geändert werden, { $name } ist daher eine Kopie
    .left = { $count } { $count ->
        [one] Regel ist
       *[other] Regeln sind
    } dort nicht korrigiert, weil sie zur robots.txt eines anderen Hosts { $count ->
        [one] gehört
       *[other] gehören
    } oder das Limit von 100 erreicht ist
    .no-file = { $name } wurde nicht geschrieben, weil die Website keine robots.txt hat, die sich ändern ließe

audit-total = { $tally }; { $pages } { $pages ->
    [one] URL
   *[other] URLs
} abgerufen und für { $agent } { $draft ->
    [yes] anhand des Entwurfs{ " " }
   *[other] { "" }
}geprüft.

audit-partial =
    .interrupted = Dieser Bericht ist unvollständig: Der Crawl wurde abgebrochen.
    .pages = Dieser Bericht ist unvollständig: Der Crawl hat sein Seitenlimit erreicht (--max-pages).
    .bytes = Dieser Bericht ist unvollständig: Der Crawl hat sein Datenlimit erreicht (--max-bytes).
    .time = Dieser Bericht ist unvollständig: Der Crawl hat sein Zeitlimit erreicht (--max-time).
    .overload = Dieser Bericht ist unvollständig: Der Server hat wiederholt Anfragen abgewiesen oder Fehler gemeldet, daher endete der Crawl vorzeitig.

audit-unseen =
    .closed = { $count } gesperrte { $count ->
        [one] URL wurde
       *[other] URLs wurden
    } nicht abgerufen; ein noindex, ein 404 oder ein Directory Listing bliebe dort unbemerkt (--ignore-robots ruft auch gesperrte URLs ab).
    .too-deep = { $count } { $count ->
        [one] URL lag
       *[other] URLs lagen
    } zu viele Klicks von der Startseite entfernt (--max-depth).
    .traps = { $count } { $count ->
        [one] URL wurde
       *[other] URLs wurden
    } als mutmaßliche Crawler-Falle oder als zu viele Varianten eines Pfads ausgelassen (--max-variants).
    .failed = { $count } { $count ->
        [one] URL ließ
       *[other] URLs ließen
    } sich nicht abrufen.
    .external = { $count } { $count ->
        [one] URL eines anderen Hosts wurde
       *[other] URLs anderer Hosts wurden
    } nicht mit der dortigen robots.txt abgeglichen.
    .third-party = Ob die Seiten { $count ->
        [one] die gesperrte Datei einer fremden Domain
       *[other] die { $count } gesperrten Dateien fremder Domains
    } brauchen, wurde nicht geprüft.
    .scripts = JavaScript wurde nicht ausgeführt; was Skripte nachladen oder verlinken, ist nicht erfasst (--render führt es aus).
    .rendered = { $pages } { $pages ->
        [one] Seite wurde
       *[other] Seiten wurden
    } gerendert, als Stichprobe für { $covered } von { $templates } { $templates ->
        [one] URL-Muster
       *[other] URL-Mustern
    }{ $more ->
        [yes] { " " }(--max-rendered erlaubt mehr)
       *[other] { "" }
    }. Was Skripte auf anderen Seiten tun, ist nicht erfasst.
    .not-probed = Ob der Server oder sein CDN Crawler anhand ihres Namens abweist, wurde nicht getestet (--probe-agents testet das).
    .probed = Seiten wurden auch unter { $agents ->
        [one] dem
       *[other] den
    } Namen von { $agents } abgerufen, aber von der Adresse dieses Rechners aus. Was die echten Crawler erhalten, zeigt nur das Logfile (`botrules logs`).
    .other-crawlers = Die Seiten wurden für { $agent } geprüft. Für andere Crawler können andere Regeln gelten.
    .unlinked = Seiten, zu denen weder ein Link noch eine Sitemap führt, sind nicht erfasst.
    .finding = Nicht geprüft bei `{ $url }`: { $message }.

audit-verdict =
    .unreachable = Crawler können die robots.txt nicht abrufen und meiden die Website deshalb vorerst.
    .start-closed = { $draft ->
        [yes] Der Entwurf
       *[other] Die robots.txt
    } sperrt die Startseite für { $agent }.
    .problems = Das Audit hat { $count } { $count ->
        [one] Problem gefunden, um das
       *[other] Probleme gefunden, um die
    } Sie sich kümmern sollten.
    .start-noindex = Die Startseite weist Suchmaschinen an, sie nicht zu indexieren.
    .content-lost = { $agent } sieht den Hauptinhalt von Seiten nicht, weil die robots.txt sperrt, was sie laden.
    .nothing-read = Das Audit konnte die Seiten der Website nicht prüfen.
    .incomplete = Das Audit ist unvollständig, hat im geprüften Teil aber kein Problem gefunden.
    .fine = Auf den für { $agent } freigegebenen Seiten hat das Audit kein Problem gefunden.
    .no-pages = Es wurde keine Seite abgerufen; über die Seiten selbst sagt dieser Bericht daher nichts aus.
    .ended-early = Der Crawl endete nach { $pages } { $pages ->
        [one] URL
       *[other] URLs
    } vorzeitig; der Rest der Website kann also Fehler enthalten, die hier fehlen.
    .with-gaps = { $pages } { $pages ->
        [one] URL wurde
       *[other] URLs wurden
    } abgerufen, doch ein Teil der Website ließ sich nicht prüfen; Näheres steht am Ende des Berichts.
    .basis = Dafür { $pages ->
        [one] wurde
       *[other] wurden
    } { $pages } { $pages ->
        [one] URL
       *[other] URLs
    } abgerufen und mit { $draft ->
        [yes] dem Entwurf der
       *[other] der
    } robots.txt abgeglichen.

audit-step =
    .in-file = In Zeile { $line } der robots.txt: { $message }{ $more ->
        [0] { "" }
        [one] { " " }(und 1 ähnlicher Fall)
       *[other] { " " }(und { $more } ähnliche Fälle)
    }.
    .sentence = { $message }.
    .affected = { $remedy } Betroffen { $urls ->
        [one] ist
       *[other] sind
    } `{ $urls }`.
    .incomplete = Ein Teil der Website wurde nicht geprüft.
    .rule = { $summary }: `{ $rule }`
    .code = `{ $line }`
    .refused = Der Server weist Anfragen unter dem Namen von { $agents } ab, obwohl die robots.txt sie erlaubt.
    .complete-it = Die Gründe stehen am Ende des Berichts. Wenn dieser Teil wichtig ist, beheben Sie die Ursache und wiederholen Sie das Audit.

audit-html =
    .title = robots.txt-Audit
    .scope = Gecrawlt ab { $url } nach den Regeln für { $agent }{ $draft ->
        [yes] , mit einem Entwurf anstelle der aktuellen robots.txt
       *[other] { "" }
    }
    .errors = Fehler
    .warnings = Warnungen
    .notes = Hinweise
    .requested = Abgerufene URLs
    .problems = Die Probleme im Einzelnen
    .both-ways = Was der Crawler sieht, und was Besucher sehen
    .visitor = Besucher
    .lost = Auf `{ $url }` fehlen dem Crawler { $percent } % des Haupttexts.
    .worth-knowing = Gut zu wissen
    .all-notes = Die Hinweise im Einzelnen
    .severity = Schweregrad
    .finding = Befund
    .cases = Fälle
    .url = URL
    .linked-from = Gefunden auf
    .rule = Zeile { $line } der robots.txt: `{ $rule }`
    .more-pages = und { $count } weitere

retire =
    .server-only = mit --server wird nichts geprüft; laden Sie die Konfiguration, und wiederholen Sie den Befehl dann ohne --server
    .only-other-origins = die Liste enthält nur URLs anderer Hosts, etwa von { $origin }
    .give-origin = geben Sie auch diesen Host an
    .other-origins = { $count } { $count ->
        [one] URL anderer Hosts wurde
       *[other] URLs anderer Hosts wurden
    } nicht abgerufen, etwa von { $origin }; geben Sie auch diesen Host an
    .interrupted = dieser Bericht ist unvollständig, weil die Prüfung abgebrochen wurde
    .outage = Was passiert, wenn die robots.txt dauerhaft ausfällt (hier mit 503 ab Tag 1)
    .total = { $tally }; { $pages } { $pages ->
        [one] URL
       *[other] URLs
    } von { $origins } abgerufen.
    .is-set-up = Soweit geprüft, ist der Host richtig eingerichtet, um { $goal ->
        [deindex] aus dem Index zu verschwinden
       *[other] die Last durch Crawler loszuwerden
    }.
    .steps = So { $goal ->
        [deindex] verschwindet der Host aus dem Index
       *[other] werden Sie die Last durch Crawler los
    }
    .what-to-expect = Womit Sie rechnen müssen

retire-step =
    .open = Liefern Sie unter jeder Adresse des Hosts (http und https, mit und ohne www) mit Statuscode 200 eine robots.txt aus, die alles freigibt.
    .answer-gone = Antworten Sie für jede Seite mit 404 oder 410, oder mit 301, wenn es eine Nachfolgeseite gibt.
    .remove-links = Entfernen Sie Links und Sitemap-Einträge, die auf den Host zeigen.
    .wait = Warten Sie, bis die Seiten aus dem Index verschwunden sind. Das sehen Sie in der Search Console und den Bing Webmaster Tools.
    .then-close = Sperren Sie den Host erst danach, falls die Last eine Rolle spielt: `botrules retire --goal unload`.
    .check-logs = Kontrollieren Sie die weiteren Zugriffe mit `botrules logs`.
    .deindex-first = Sollen die Seiten auch aus dem Index verschwinden, erledigen Sie das zuerst: `botrules retire --goal deindex`.
    .close = Liefern Sie unter jeder Adresse des Hosts (http und https, mit und ohne www) mit Statuscode 200 eine robots.txt aus, die alles sperrt.
    .exempt = Nehmen Sie /robots.txt von pauschalen Fehlerseiten und Weiterleitungen aus.
    .answer-small = Beantworten Sie alles andere mit einer kleinen 404- oder 410-Seite, und behalten Sie deren Security-Header bei.
    .limit = Drosseln Sie die Clients, die trotzdem noch kommen.

retire-expectation =
    .caches = Die Wirkung tritt verzögert ein: Crawler speichern die robots.txt etwa einen Tag lang, manche wochenlang.
    .still-fetched = Die robots.txt selbst wird weiterhin abgerufen.
    .uncooperative = Wer sich nicht an die Regeln hält, lässt sich nur durch Rate-Limits oder eine Firewall stoppen.
    .gone = Ein 410 garantiert keine schnellere Deindexierung als ein 404.
