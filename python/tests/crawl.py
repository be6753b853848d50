"""A real Scrapy crawl, in a process of its own: its settings and URLs in, its statistics out."""

import json
import sys

import scrapy
from scrapy.crawler import CrawlerProcess

settings, urls = json.loads(sys.argv[1]), sys.argv[2:]
dropped = {}


class Spider(scrapy.Spider):
    name = "test"
    allowed_domains = ("127.0.0.1",)

    async def start(self):
        for url in urls:
            # Each port stands for a host.
            yield scrapy.Request(url, errback=self.note, meta={"download_slot": url.split("/")[2]})

    def parse(self, response):
        if response.body.startswith(b"/"):
            yield response.follow(response.body.decode(), errback=self.note)

    def note(self, failure):
        dropped[failure.request.url] = failure.type.__name__


common = {"ROBOTSTXT_OBEY": True, "USER_AGENT": "MyBot/1.0", "TELNETCONSOLE_ENABLED": False}
process = CrawlerProcess(common | {"RETRY_ENABLED": False, "LOG_LEVEL": "WARNING"} | settings)
crawler = process.create_crawler(Spider)
process.crawl(crawler)
process.start()
json.dump({"dropped": dropped} | crawler.stats.get_stats(), sys.stdout, default=str)
