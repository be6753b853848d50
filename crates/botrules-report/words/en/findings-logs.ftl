### Findings about an access log.

## Shown by: logs

# Shown by: logs, generate
crawl-delay-ignored = A crawler's operator says that it ignores Crawl-delay.
    .remedy = Limit its rate in the web server, or answer 429 for a short time.
    .for-agents = Crawl-delay is ignored by { $agents }
    .for-everyone = Google ignores Crawl-delay, and Bing heeds it
