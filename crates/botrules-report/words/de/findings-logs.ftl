crawl-delay-ignored = Ein Crawler ignoriert laut seinem Betreiber das Crawl-delay.
    .remedy = Drosseln Sie ihn im Webserver, oder antworten Sie vorübergehend mit Statuscode 429.
    .for-agents = { $agents } { $agents ->
        [one] ignoriert
       *[other] ignorieren
    } das Crawl-delay
    .for-everyone = Google ignoriert das Crawl-delay, Bing beachtet es
