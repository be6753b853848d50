### `botrules crawlers`. The description of each crawler is in the registry.

## Shown by: crawlers

crawler-list =
    .unknown = `{ $name }` is no known crawler
    .misspelt-help = did you mean { $likely }?
    .unknown-help = `botrules crawlers` lists them; other commands take any name
    .none = no known crawler fits
    .source = This is what the operators say, not what was measured; `?` marks a fact known only from others.
    .details = For all about one crawler: botrules crawlers -a TOKEN

crawler-heading =
    .token = TOKEN
    .operator = OPERATOR
    .purpose = PURPOSE
    .obeys = OBEYS
    .fallbacks = FALLS BACK ON
    .status = FACTS

crawler-status =
    .retired-community = retired, community-listed
    .retired = retired
    .community = community-listed
    .confirmed = confirmed
    .unconfirmed = unconfirmed

crawler-stance =
    .yes = yes
    .partly = partly
    .no = no
    .unknown = unknown

crawler-label =
    .aliases = Also comes as
    .operator = Operator
    .status = Status
    .purpose = Purpose
    .obeys = Obeys
    .fallbacks = Falls back on
    .dialect = Dialect
    .in-requests = In requests
    .addresses = Addresses
    .page = Page
    .checked = Checked

crawler-fact =
    .unknown-operator = unknown
    .no-fallback = nothing
    .doubted = { " " }(unconfirmed)
    .no-longer-sent = no longer
    .ordinary-word = cannot be told: apps and devices send this word too
    .never-sent = never: the name is used only in robots.txt
    .confirmed = { $month }, in the operator's own text
    .unconfirmed = { $month }, all unconfirmed: known only from others
