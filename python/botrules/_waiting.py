"""Where Scrapy's requests wait for their site without holding up those for other sites."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.utils.asyncio import call_later
from scrapy.utils.defer import maybe_deferred_to_future
from twisted.internet.defer import Deferred, DeferredLock

_WAS_FILTERED = "_botrules_was_filtered"
# How long the end of a crawl may go unnoticed.
_NAP = 0.5
# Each takes a socket, so further fetches of robots.txt count towards CONCURRENT_REQUESTS.
_MOST_FETCHES = 100


class WaitingRoom:
    """Scrapy counts a request in a middleware towards CONCURRENT_REQUESTS, so each gets a place
    added while it waits here."""

    def __init__(self, crawler: Crawler, seats: int) -> None:
        self._crawler, self._seats = crawler, seats
        self._places = crawler.settings.getint("CONCURRENT_REQUESTS")
        self._seated = self._fetches = 0

    @property
    def is_full(self) -> bool:
        return self._seated >= self._seats

    @property
    def is_crowded(self) -> bool:
        """Whether more requests are on their way than CONCURRENT_REQUESTS allows."""
        return 0 < self._places < len(self._engine.downloader.active) - self._seated

    @asynccontextmanager
    async def turn(self, queue: DeferredLock) -> AsyncIterator[None]:
        """The block runs at the head of a site's `queue`."""
        seats = 0 if self.is_full else 1
        self._seat(seats)
        try:
            await maybe_deferred_to_future(queue.acquire())
            try:
                yield
            finally:
                # By then this request has reached the downloader, which the next must know.
                call_later(0, queue.release)
        finally:
            self._seat(-seats)

    @contextmanager
    def fetching(self) -> Iterator[None]:
        """The block downloads a robots.txt, which is a request besides the one that waits."""
        seats = 1 if self._fetches < _MOST_FETCHES else 0
        self._fetches += seats
        self._seat(seats)
        try:
            yield
        finally:
            self._fetches -= seats
            self._seat(-seats)

    async def sleep_until(self, end: float) -> bool:
        """False if the crawl is closed before that."""
        while (left := end - time.time()) > 0:
            if self._slot and self._slot.closing:
                return False
            alarm: Deferred[None] = Deferred()
            call_later(min(left, _NAP), alarm.callback, None)
            await maybe_deferred_to_future(alarm)
        return True

    def _seat(self, count: int) -> None:
        self._seated += count
        if self._places > 0:
            self._engine.downloader.total_concurrency += count
            # Otherwise the engine looks at its scheduler only when a download ends.
            if self._slot:
                self._slot.nextcall.schedule()

    @property
    def _slot(self) -> Any:
        """It is private. Should a later Scrapy lack it, waits only end later."""
        return getattr(self._engine, "_slot", None)

    @property
    def _engine(self) -> Any:
        return self._crawler.engine


def for_scheduler(request: Request) -> Request:
    """A copy that the filter of duplicates lets pass."""
    meta = request.meta | {_WAS_FILTERED: not request.dont_filter}
    return request.replace(dont_filter=True, meta=meta)


def take_back(request: Request) -> bool:
    """Whether it comes from `for_scheduler`. Its redirects are to be filtered as before."""
    was_filtered = request.meta.pop(_WAS_FILTERED, None)
    if was_filtered:
        request.dont_filter = False
    return was_filtered is not None
