block-all-defeated = Ein `Disallow: /` für alle Crawler sperrt die Website nicht vollständig.
    .remedy = Soll die Website ganz gesperrt sein, darf die Datei nur aus `User-agent: *` und `Disallow: /` bestehen.
    .despite-ban = trotz der Sperre ist { $witness } für { $agents } freigegeben
    .despite-ban-remedy = Entfernen Sie die übrigen Gruppen und die `Allow`-Regeln, oder liefern Sie die Datei von `botrules generate --preset retired` aus.

file-too-large = Die Datei ist größer als die 500 KiB, die Crawler lesen.
    .remedy = Ersetzen Sie Listen einzelner URLs durch Verzeichnisse oder Wildcards.
    .would-be = die Datei würde größer als die 500 KiB, die Crawler lesen

ignored-by-crawler = Ein genannter Crawler hält sich nicht zuverlässig an die robots.txt.
    .remedy = Wer ihn sicher aussperren will, muss ihn im Webserver abweisen.
    .command-line = Die Server-Regeln erzeugt `botrules generate --server nginx --merge robots.txt`. Quelle und Stand der Angabe zeigt `botrules crawlers -a NAME`.
    .blocked = { $agents } { $agents ->
        [one] hält
       *[other] halten
    } sich womöglich nicht an die robots.txt; sicher abweisen kann nur der Webserver
