import gzip
import json
import subprocess
import sys
import threading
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
NO_WAIT = {"BOTRULES_OUTAGE_RETRIES": 0}
FIFO = {"SCHEDULER_PRIORITY_QUEUE": "scrapy.pqueues.ScrapyPriorityQueue"}
REACTORS = ["asyncioreactor.AsyncioSelectorReactor", "selectreactor.SelectReactor"]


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


@pytest.mark.parametrize(("reactor", "cautious"), [(REACTORS[0], False), (REACTORS[1], True)])
def test_the_table_of_answers(cases, reactor, cautious):
    for case in cases:
        case.site.log.clear()
    settings = {"TWISTED_REACTOR": f"twisted.internet.{reactor}", "BOTRULES_CAUTIOUS": cautious}
    stats = crawl(MIDDLEWARE | NO_WAIT | settings, *(url for case in cases for url in case.urls))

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
    settings = MIDDLEWARE | NO_WAIT | {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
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


DOWN = (503, {"Retry-After": "1"}, b"")
QUICK = MIDDLEWARE | {"BOTRULES_LEAST_LIFETIME": 0}


def test_scrapys_cache_does_not_make_an_outage_last(serve, tmp_path):
    cache = {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
    ours, theirs = serve([DOWN, FILE]), serve([DOWN, FILE])
    crawl(MIDDLEWARE | cache | NO_WAIT, f"{ours.url}/b")
    # Scrapy's own middleware leaves the 503 in the cache.
    crawl(cache, f"{theirs.url}/c")
    for _ in range(2):
        assert (
            crawl(MIDDLEWARE | cache | NO_WAIT, f"{ours.url}/b", f"{theirs.url}/b")["dropped"] == {}
        )
    assert ours.paths == ["/robots.txt", "/robots.txt", "/b"]


def test_a_file_in_scrapys_cache_expires_unless_the_crawl_is_a_replay(serve, tmp_path):
    site = serve([(200, {"Cache-Control": "max-age=1"}, b""), FILE])
    settings = QUICK | {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
    crawl(settings, f"{site.url}/a1")
    time.sleep(1)
    assert crawl(settings | {"HTTPCACHE_IGNORE_MISSING": True}, f"{site.url}/a1")["dropped"] == {}
    crawl(settings, f"{site.url}/a2")
    assert site.paths == ["/robots.txt", "/a1", "/robots.txt"]


def test_many_slow_files_hold_up_no_other_site(serve):
    is_done = threading.Event()
    quick = serve(FILE, b=lambda: is_done.set() or (200, {}, b""))
    slow = [serve(lambda: FILE if is_done.wait(20) else DOWN) for _ in range(5)]
    urls = [f"{site.url}/b" for site in (*slow, quick)]
    assert crawl(MIDDLEWARE | FIFO | NO_WAIT | {"CONCURRENT_REQUESTS": 2}, *urls)["dropped"] == {}


@pytest.mark.parametrize("reactor", REACTORS)
def test_requests_outlast_an_outage_within_a_bound(serve, reactor):
    brief, endless = serve([DOWN, DOWN, FILE]), serve(DOWN)
    long = serve((503, {"Retry-After": "3000"}, b""))
    urls = [f"{site.url}/{path}" for site in (brief, endless, long) for path in "abc"]
    stats = crawl(QUICK | {"TWISTED_REACTOR": f"twisted.internet.{reactor}"}, *urls)
    assert sorted(brief.paths) == ["/b", "/c"] + ["/robots.txt"] * 3
    assert (endless.paths, long.paths) == (["/robots.txt"] * 3, ["/robots.txt"])
    assert stats["dropped"] == {urls[0]: "IgnoreRequest"} | dict.fromkeys(
        urls[3:], "RobotsUnreachable"
    )


@pytest.mark.parametrize("reactor", REACTORS)
@pytest.mark.parametrize("slowness", ["file", "delay"])
def test_a_slow_site_holds_up_no_other(serve, slowness, reactor):
    quick, is_done = serve(FILE), threading.Event()
    quick.pages["/b9"] = lambda: is_done.set() or (200, {}, b"")

    def late():
        is_done.wait(20)
        return FILE

    slow = serve(late if slowness == "file" else (200, {}, b"User-agent: *\nCrawl-delay: 0.5"))
    urls = [f"{site.url}/b{n}" for site in (slow, quick) for n in range(10)]
    settings = {"CONCURRENT_REQUESTS": 3, "TWISTED_REACTOR": f"twisted.internet.{reactor}"}
    crawl(MIDDLEWARE | FIFO | settings, *urls)
    assert len(slow.log) == len(quick.log) == 11
    assert quick.log[-1][1] < slow.log[5][1] + (1 if slowness == "file" else 0)


def test_requests_that_waited_keep_to_the_limit_of_concurrency(serve):
    active, counts = [], []

    def page(answer):
        active.append(None)
        counts.append(len(active))
        time.sleep(0.5 if answer is FILE else 0.05)
        active.pop()
        return answer

    site = serve(lambda: page(FILE), **{f"b{n}": lambda: page((200, {}, b"")) for n in range(20)})
    settings = {"CONCURRENT_REQUESTS": 2, "CONCURRENT_REQUESTS_PER_DOMAIN": 20}
    crawl(MIDDLEWARE | settings, *(f"{site.url}/b{n}" for n in range(20)))
    assert (len(counts), max(counts)) == (21, 2)


def test_a_crawl_that_is_closed_keeps_the_waiting_requests(serve, tmp_path):
    site = serve([(503, {"Retry-After": "300"}, b""), FILE])
    settings = MIDDLEWARE | {"JOBDIR": str(tmp_path)}
    crawl(settings | {"CLOSESPIDER_TIMEOUT": 1}, f"{site.url}/b", f"{site.url}/c")
    crawl(settings)
    assert sorted(site.paths) == ["/b", "/c", "/robots.txt", "/robots.txt"]


def test_cached_pages_need_no_delay(serve, tmp_path):
    site = serve((200, {}, b"User-agent: *\nCrawl-delay: 600"))
    settings = MIDDLEWARE | {"HTTPCACHE_ENABLED": True, "HTTPCACHE_DIR": str(tmp_path)}
    for most_delay in (0, 600):
        stats = crawl(
            settings | {"BOTRULES_MOST_DELAY": most_delay}, *(f"{site.url}/{it}" for it in "abc")
        )
    assert stats["httpcache/hit"] == 4
