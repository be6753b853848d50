### Why a request gave no usable answer.

## Shown by: audit, check, fetch, retire, watch

cause =
    .status = the server answers { $status }
    .challenge = a firewall answers with a challenge, status { $status }
    .local = this machine cannot make the request: { $cause }
    .timeout = no whole answer within { $time }
    .body = the body cannot be read: { $cause }
    .bad-redirect = a redirect leads nowhere (Location: { $location })
    .private-redirect = a redirect from a public address to a private one is refused: { $url }
    .too-many-redirects = more than five redirects, or a loop
    .scheme = no transport fetches `{ $scheme }:` URLs

# English keeps the words of the operating system, which can be searched for.
system-cause =
    .refused = { $cause }
    .dns-failing = { $cause }
    .unknown-host = { $cause }
    .reset = { $cause }
    .no-route = { $cause }
    .timed-out = { $cause }
    .open-files = { $cause }
    .certificate-expired = { $cause }
    .certificate-issuer = { $cause }
    .certificate-name = { $cause }
    .certificate = { $cause }
