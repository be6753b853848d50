site-finding =
    .rule = Zeile { $line }: { $rule }
    .linked-from = gefunden auf { $url }{ $more ->
        [0] { "" }
        [one] { " " }und 1 weiteren Seite
       *[other] { " " }und { $more } weiteren Seiten
    }
    .more = und { $count } { $count ->
        [one] weiterer Befund
       *[other] weitere Befunde
    }; die anderen Formate enthalten alle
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
    .xml = ihr XML ist nach Eintrag { $entries } fehlerhaft ({ $cause })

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
    } als mutmaßliche Crawler-Falle ausgelassen (--max-variants).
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
    .scripts = JavaScript wurde nicht ausgeführt; was Skripte nachladen oder verlinken, ist nicht erfasst.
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
