import asyncio
import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from botrules import Client, Policy

FILE = (200, {}, b"User-agent: mybot\nDisallow: /a\nCrawl-delay: 0.2")


def test_threads_share_one_fetch(serve):
    site, client = serve(FILE), Client("MyBot/1.0")
    with ThreadPoolExecutor(8) as pool:
        assert (
            list(pool.map(client.allowed, [f"{site.url}/a", f"{site.url}/b"] * 8))
            == [False, True] * 8
        )
    verdict = asyncio.run(client.check_async(f"{site.url}/a"))
    assert (verdict.why, verdict.line, verdict.crawl_delay, verdict.status) == (
        "fetched",
        2,
        0.2,
        200,
    )
    assert pickle.loads(pickle.dumps(verdict)) == verdict
    assert site.paths == ["/robots.txt"]


@pytest.mark.parametrize(
    ("status", "cautious", "why"),
    [(403, False, "unavailable"), (403, True, "forbidden"), (429, False, "unreachable")],
)
def test_statuses_follow_the_policy(serve, status, cautious, why):
    verdict = Client("a", policy=Policy(cautious=cautious)).check(serve((status, {}, b"")).url)
    assert (verdict.why, bool(verdict)) == (why, why == "unavailable")


def test_paced_checks_keep_the_delay(serve):
    site, client, start = serve(FILE), Client("MyBot"), time.monotonic()
    assert all(client.check(f"{site.url}/b", paced=True) for _ in range(3))
    assert time.monotonic() - start >= 0.4


def test_a_pickled_client_shares_its_store(serve, tmp_path):
    site, client = serve(FILE), Client("MyBot", store=tmp_path)
    assert client.allowed(site.url)
    assert not pickle.loads(pickle.dumps(client)).allowed(f"{site.url}/a")
    assert site.paths == ["/robots.txt"]


def test_a_forked_client_still_fetches(serve):
    first, second, client = serve(FILE), serve(FILE), Client("MyBot")
    assert client.allowed(first.url)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(client.check(f"{second.url}/a").line), daemon=True
    )
    child.start()
    child.join(20)
    assert child.exitcode == 2


def test_ctrl_c_ends_a_wait(serve):
    released = threading.Event()

    def hang():
        os.kill(os.getpid(), signal.SIGUSR1)
        released.wait(20)
        released.set()
        return FILE

    signal.signal(signal.SIGUSR1, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        Client("MyBot").check(serve(hang).url)
    assert not released.is_set()
    released.set()
