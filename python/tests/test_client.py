import asyncio
import itertools
import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from botrules import Client, UrlError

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


def test_a_cached_async_check_needs_no_event_loop_unless_it_must_wait(serve):
    site, client = serve(FILE), Client("MyBot")
    fetched = client.check(f"{site.url}/a")
    with pytest.raises(StopIteration) as ended:
        client.check_async(f"{site.url}/a", paced=True).send(None)
    assert ended.value.value == fetched
    start = time.monotonic()
    assert all(asyncio.run(client.check_async(f"{site.url}/b", paced=True)) for _ in range(3))
    assert time.monotonic() - start >= 0.4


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


def test_waiting_async_checks_hold_nothing_up_and_can_be_cancelled(serve):
    slow, other = serve((200, {}, b"User-agent: *\nCrawl-delay: 60")), serve(FILE)
    client = Client("MyBot")

    async def crawl():
        assert await client.check_async(slow.url, paced=True)
        waiting = [asyncio.create_task(client.check_async(slow.url, paced=True)) for _ in range(99)]
        assert not await asyncio.wait_for(client.check_async(f"{other.url}/a"), 20)
        assert all(task.cancel() for task in waiting)
        with pytest.raises(UrlError):
            await client.check_async("/a")

    asyncio.run(crawl())


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"timeout": 0}, "more than zero"),
        ({"store": "rediss://127.0.0.1"}, "TLS"),
        ({"ca_cert": "missing.pem"}, "missing.pem"),
    ],
)
def test_bad_settings_are_named(setting, said):
    with pytest.raises((ValueError, FileNotFoundError), match=said):
        Client("MyBot", **setting)


def test_paced_checks_stay_apart_when_the_loop_is_busy(serve):
    site, client, times = serve(FILE), Client("MyBot"), []

    async def fetch():
        await client.check_async(f"{site.url}/b", paced=True)
        times.append(time.monotonic())
        if len(times) == 1:
            time.sleep(0.7)

    async def main():
        await asyncio.gather(*(fetch() for _ in range(5)))

    asyncio.run(main())
    assert min(b - a for a, b in itertools.pairwise(times)) > 0.18


def test_closing_ends_the_work_under_way(serve):
    site = serve((200, {}, b"User-agent: *\nCrawl-delay: 60"))

    async def main():
        async with Client("MyBot") as client:
            await client.check_async(site.url, paced=True)
            waiting = asyncio.create_task(client.check_async(site.url, paced=True))
            await asyncio.sleep(0.05)
        with pytest.raises(ValueError, match="closed"):
            await asyncio.wait_for(waiting, 30)
        return client

    client = asyncio.run(main())
    client.close()
    with pytest.raises(ValueError, match="closed"):
        client.allowed(site.url)
    assert pickle.loads(pickle.dumps(client)).allowed(site.url)
