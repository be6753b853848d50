import gzip
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from answers import PATHS, allowed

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
    ("reactor", "cautious"),
    [("asyncioreactor.AsyncioSelectorReactor", False), ("selectreactor.SelectReactor", True)],
)
def test_the_table_of_answers(cases, reactor, cautious):
    for case in cases:
        case.site.log.clear()
    settings = {"TWISTED_REACTOR": f"twisted.internet.{reactor}", "BOTRULES_CAUTIOUS": cautious}
    stats = crawl(MIDDLEWARE | settings, *(url for case in cases for url in case.urls))

    found, expected, counts = {}, {}, Counter()
    for case in cases:
        why, allows = case.meaning("scrapy", cautious)
        refused = len(PATHS) - len(allows)
        counts["unreachable" if why == "unreachable" else "forbidden"] += refused
        error = "RobotsUnreachable" if why == "unreachable" else "IgnoreRequest"
        expected[case.name] = allows, [error] * refused, 1
        found[case.name] = (
            allowed(path in case.site.paths for path in PATHS),
            [stats["dropped"][url] for url in case.urls if url in stats["dropped"]],
            case.site.paths.count("/robots.txt"),
        )
    assert found == expected
    assert {key: stats[f"robotstxt/{key}"] for key in counts} == counts


def test_scrapys_cache_keeps_a_packed_file_and_no_cut_one(serve, tmp_path):
    packed = serve((200, {"Content-Encoding": "gzip"}, gzip.compress(RULES)))
    cut = serve([(200, {"Content-Length": "999"}, b"User-agent: *\n"), FILE])
    settings = MIDDLEWARE | {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
    for _ in range(2):
        stats = crawl(settings, f"{packed.url}/a", f"{cut.url}/a")
    assert stats["robotstxt/forbidden"] == 2
    assert (packed.paths, cut.paths) == (["/robots.txt"], ["/robots.txt"] * 2)


def test_a_cut_file_is_tried_again(serve):
    site = serve([(200, {"Content-Length": "999"}, b"User-agent: *\n"), FILE])
    crawl(MIDDLEWARE | {"RETRY_ENABLED": True}, f"{site.url}/a", f"{site.url}/b")
    assert site.paths == ["/robots.txt", "/robots.txt", "/b"]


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
