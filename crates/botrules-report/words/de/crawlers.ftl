crawler-list =
    .unknown = `{ $name }` ist kein bekannter Crawler
    .misspelt-help = meinten Sie { $likely }?
    .unknown-help = `botrules crawlers` listet alle auf; die anderen Befehle akzeptieren jeden Namen
    .none = kein bekannter Crawler passt dazu
    .source = Das sind Angaben der Betreiber, keine Messungen; `?` markiert, was nur Dritte berichten.
    .details = Alles zu einem Crawler: botrules crawlers -a NAME

crawler-heading =
    .token = NAME
    .operator = BETREIBER
    .purpose = ZWECK
    .obeys = BEFOLGT REGELN
    .fallbacks = ERSATZGRUPPE
    .status = ANGABEN

crawler-status =
    .retired-community = eingestellt, laut Community
    .retired = eingestellt
    .community = laut Community
    .confirmed = bestätigt
    .unconfirmed = unbestätigt

crawler-stance =
    .yes = ja
    .partly = teilweise
    .no = nein
    .unknown = unbekannt

crawler-label =
    .aliases = Weitere Namen
    .operator = Betreiber
    .status = Status
    .purpose = Zweck
    .obeys = Befolgt Regeln
    .fallbacks = Ersatzgruppe
    .dialect = Lesart
    .in-requests = Im User-Agent
    .addresses = IP-Adressen
    .page = Infoseite
    .checked = Stand

crawler-fact =
    .unknown-operator = unbekannt
    .no-fallback = keine
    .doubted = { " " }(unbestätigt)
    .no-longer-sent = nicht mehr
    .ordinary-word = nicht erkennbar: Auch Apps und Geräte senden dieses Wort
    .never-sent = nie: Der Name wird nur in der robots.txt verwendet
    .confirmed = { $month }, laut Dokumentation des Betreibers
    .unconfirmed = { $month }, alles unbestätigt: nur von Dritten berichtet
