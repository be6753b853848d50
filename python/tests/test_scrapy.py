import gzip
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

RULES = b"User-agent: *\nDisallow: /\n\nUser-agent: mybot\nDisalow: /a\n"
FILE = (200, {}, RULES)
MIDDLEWARE = {
    "DOWNLOADER_MIDDLEWARES": {
        "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
        "botrules.scrapy.RobotsTxtMiddleware": 100,
    }
}


def crawl(settings, *urls):
    script = Path(__file__).with_name("crawl.py")
    args = [sys.executable, script, json.dumps(settings), *urls]
    done = subprocess.run(args, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "ERROR" not in done.stderr
    return json.loads(done.stdout)


def test_the_parser_decides_under_scrapys_middleware(serve):
    site = serve(FILE)
    stats = crawl(
        {"ROBOTSTXT_PARSER": "botrules.scrapy.RobotParser"}, f"{site.url}/%61", f"{site.url}/b"
    )
    assert (site.paths, stats["robotstxt/forbidden"]) == (["/robots.txt", "/b"], 1)


@pytest.mark.parametrize(
    "reactor", ["asyncioreactor.AsyncioSelectorReactor", "selectreactor.SelectReactor"]
)
def test_the_middleware_applies_the_access_policy(serve, reactor):
    elsewhere = serve(FILE).url.replace("127.0.0.1", "localhost")
    both, one, none = ["/a", "/b"], ["/b"], []
    cases = [
        (serve(FILE), one),
        (serve((200, {"Content-Encoding": "gzip"}, gzip.compress(RULES))), one),
        (serve((200, {}, RULES + b"#" * 3_000_000)), one),
        (serve((301, {"Location": f"{elsewhere}/robots.txt"}, b"")), one),
        (serve((302, {"Location": "/robots.txt"}, b"")), both),
        (serve((410, {}, RULES)), both),
        (serve((403, {}, RULES)), both),
        (serve((429, {}, b"")), none),
        (serve((503, {}, b"")), none),
        (serve((302, {}, b"")), none),
        (serve((302, {"Location": "file:///robots.txt"}, b"")), none),
        (serve((200, {"Content-Length": "999"}, RULES)), none),
    ]
    urls = [site.url + path for site, _ in cases for path in both]
    stats = crawl(MIDDLEWARE | {"TWISTED_REACTOR": f"twisted.internet.{reactor}"}, *urls)

    for site, expected in cases:
        assert sorted(set(site.paths) - {"/robots.txt"}) == expected, site.pages["/robots.txt"][:2]
    assert cases[0][0].paths.count("/robots.txt") == 1
    assert (stats["robotstxt/forbidden"], stats["robotstxt/unreachable"]) == (4, 10)
    assert stats["dropped"][f"{cases[-1][0].url}/a"] == "RobotsUnreachable"


def test_the_delay_is_capped_and_kept_after_a_slow_page(serve):
    def slow():
        time.sleep(1.5)
        return 200, {}, b""

    site = serve((200, {}, b"User-agent: *\nCrawl-delay: 3600"), a=slow)
    settings = {"BOTRULES_MOST_DELAY": 0.5, "CONCURRENT_REQUESTS_PER_DOMAIN": 1}
    settings |= {"AUTOTHROTTLE_ENABLED": True, "AUTOTHROTTLE_START_DELAY": 0}
    crawl(MIDDLEWARE | settings, *(f"{site.url}/{path}" for path in "abcde"))
    times = [at for _, at in site.log]
    assert len(times) == 6
    # Without the delay, the last three would come at once.
    assert times[-1] - times[-3] > 0.5


def test_an_expired_file_is_fetched_again(serve):
    def slow():
        time.sleep(1.1)
        return 200, {}, b"/a"

    answers = [(200, {"Cache-Control": "max-age=1"}, b""), FILE]
    site = serve(answers, first=slow)
    crawl(MIDDLEWARE | {"BOTRULES_LEAST_LIFETIME": 0}, f"{site.url}/first")
    assert site.paths == ["/robots.txt", "/first", "/robots.txt"]
