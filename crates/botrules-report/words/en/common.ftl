### Words that many reports share.

list =
    .and = { " " }and{ " " }
    .more = { " " }and { $count } more

lines = { $lines ->
    [one] line
   *[other] lines
} { $lines }
crawlers-any-other = any other crawler

severity =
    .error = error
    .warning = warning
    .note = note

severity-tally = { $errors } { $errors ->
    [one] error
   *[other] errors
}, { $warnings } { $warnings ->
    [one] warning
   *[other] warnings
}, { $notes } { $notes ->
    [one] note
   *[other] notes
}

# As a label, such as in a table. English has the names that flags take.
purpose =
    .search = search
    .ai-training = ai-training
    .ai-search = ai-search
    .ai-user = ai-user
    .ads = ads
    .service = service
    .seo = seo
    .archive = archive
    .preview = preview
    .unknown = unknown
